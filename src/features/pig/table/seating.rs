//! Who may open, join, leave and start a table.

use super::invitation::with_new_seats;
use super::{
    Event, Invitation, Outcome, Refusal, Response, Write, close_if_lapsed, pings, seat_of_asker,
};
use crate::features::pig::play::Play;
use crate::features::pig::{Lineup, PigGame};
use crate::features::{self, stats};
use crate::kit::{
    ChatKind, Context, Decided, Decision, Game, GameId, Header, Kind, Player, SlotKey, TablePace,
    refuse, saved,
};
use crate::rules::pig::{Pig, SEATS};

type Writes = Vec<features::Write>;

/// Opens a duel or a table, replacing the asker's earlier invitation.
pub fn open(
    cx: Context,
    challenged: Option<&Player>,
    pace: TablePace,
    rematch_of: Option<GameId>,
) -> Decided {
    let (host, seat) = (cx.request.player.clone(), seat_of_asker(cx)?);
    if challenged.is_some_and(|player| player.id == host.id) {
        return refuse(Refusal::ChallengeSelf);
    }
    if cx.request.chat == ChatKind::WithBot {
        return refuse(Refusal::NobodyToChallenge);
    }
    if cx.request.replies_private {
        return refuse(Refusal::RepliesArePrivate);
    }
    // A command replaces the asker's invitation, but a stray rematch button unseats nobody.
    let replaces = |earlier: &Invitation| {
        earlier.host.id == host.id && (earlier.guests.is_empty() || !cx.request.by_button)
    };
    let mut writes = match stand_up(cx, seat, replaces) {
        Ok(writes) => writes,
        Err(refusal) => return refuse(refusal),
    };

    if let Some(other) = challenged {
        let slot = SlotKey { player: other.id, ..cx.request.slot(Kind::Table) };
        let theirs = close_if_lapsed(cx, cx.facts.saved.running.get(slot)?.as_ref())?;
        // They may sit at the invitation that this one replaces.
        let stays = |game: &&Game| Some(game.header().id) != seat.map(|own| own.header().id);
        if stand_up(cx, theirs.filter(stays), is_given_up_by_joining).is_err() {
            return refuse(Refusal::SeatedElsewhere(other.clone()));
        }
    }
    let ping = challenged.map_or(Ok(None), |to| pings::allowed(cx, to.id))?;
    writes.extend(ping.map(|ping| Write::Ping(host.id, ping).into()));
    let (header, challenged) = (Header { pace, ..cx.new_header(None) }, challenged.cloned());
    let invitation = Invitation { header, host, guests: vec![], challenged, rematch_of };
    writes.extend([invitation.claim(invitation.host.id), stats::keep_name(cx)]);
    writes.push(saved::Write::Create(Game::Invitation(invitation.clone())).into());
    Ok(Decision::new(writes, Outcome::new(invitation, Event::Opened { ping: ping.is_some() })))
}

/// A press of one of the invitation's buttons.
pub fn respond(cx: Context, response: Response, mut invitation: Invitation) -> Decided {
    let (id, seat) = (cx.request.player.id, seat_of_asker(cx)?);
    let hosts = invitation.host.id == id;
    let seated = invitation.seated().any(|player| player.id == id);
    let challenged = invitation.challenged.as_ref().is_some_and(|player| player.id == id);
    match response {
        Response::Accept if challenged => match sit_down(cx, &mut invitation, seat) {
            Ok(writes) => accept(cx, invitation, writes),
            Err(refusal) => refuse(refusal),
        },
        Response::Accept if hosts => refuse(Refusal::OwnChallenge),
        Response::Decline if challenged => Ok(invitation.close(Event::Declined)),
        Response::Decline | Response::Withdraw if hosts => Ok(invitation.close(Event::Withdrawn)),
        Response::Withdraw => refuse(Refusal::NotHost),
        Response::Join if seated => refuse(Refusal::AlreadyJoined),
        Response::Join if invitation.challenged.is_none() => sit_down(cx, &mut invitation, seat)
            .map(|writes| invitation.reseat(writes))
            .or_else(refuse),
        Response::Accept | Response::Decline | Response::Join => refuse(Refusal::NotYours),
        Response::Leave | Response::Start if !seated => refuse(Refusal::NotJoined),
        Response::Leave => Ok(invitation.without(id)),
        Response::Start if !hosts && cx.request.at < invitation.anyone_starts_from() => {
            refuse(Refusal::OnlyHostStarts { until: invitation.anyone_starts_from() })
        }
        Response::Start => start(cx, invitation, Vec::new()),
    }
}

fn accept(cx: Context, invitation: Invitation, mut writes: Writes) -> Decided {
    let (from, to, place) = (invitation.host.id, cx.request.player.id, invitation.header.place);
    writes.push(Write::PingAccepted { from, to, place }.into());
    start(cx, invitation, writes)
}

fn sit_down(
    cx: Context,
    invitation: &mut Invitation,
    seat: Option<&Game>,
) -> Result<Writes, Refusal> {
    if cx.request.replies_private {
        return Err(Refusal::RepliesArePrivate);
    }
    if invitation.seated().count() >= *SEATS.end() {
        return Err(Refusal::Full);
    }
    let mut writes = stand_up(cx, seat, is_given_up_by_joining)?;
    writes.extend([invitation.claim(cx.request.player.id), stats::keep_name(cx)]);
    invitation.guests.push(cx.request.player.clone());
    Ok(writes)
}

fn is_given_up_by_joining(own: &Invitation) -> bool {
    own.guests.is_empty()
}

/// Frees the asker's seat by closing the invitation that they sit at, if `may_close` allows.
fn stand_up(
    cx: Context,
    seat: Option<&Game>,
    may_close: impl Fn(&Invitation) -> bool,
) -> Result<Writes, Refusal> {
    match seat {
        None => Ok(Vec::new()),
        Some(Game::Invitation(earlier)) if may_close(earlier) => {
            Ok(earlier.clone().close(Event::Withdrawn).writes)
        }
        Some(Game::Invitation(earlier)) => Err(Refusal::WaitingAtTable(earlier.header.id)),
        Some(table) => {
            let channel = table.header().channel;
            Err(Refusal::PlayingAtTable((channel != cx.request.channel).then_some(channel)))
        }
    }
}

fn start(cx: Context, invitation: Invitation, writes: Writes) -> Decided {
    let mut players: Vec<_> = invitation.seated().cloned().map(Some).collect();
    let Ok(pig) = Pig::new(players.len()) else { return refuse(Refusal::TooFewToStart) };
    let new: Vec<_> =
        invitation.seated().map(|player| stats::is_new_to_pig(cx, player.id)).collect();
    let newcomer = new.into_iter().collect::<Result<Vec<_>, _>>()?.contains(&true);
    cx.entropy.draw_lots(&mut players);

    let mut header = invitation.header.clone();
    header.revision += 1;
    header.moved_at = cx.request.at;
    let lineup = Lineup::Table(players);
    let mut game = PigGame { header, salt: cx.salt(None), lineup, pig, last_mover: None, hints: 0 };
    game.last_mover = game.seat_of(cx.request.player.id);

    let writes = with_new_seats(Game::Pig(game.clone()), writes);
    let writes = Play::new(cx, game.clone()).finish(writes)?.writes;
    let event = Event::Started { game: Box::new(game), newcomer };
    Ok(Decision::new(writes, Outcome::new(invitation, event)))
}
