//! Duels and open tables, up to the moment when play starts.

use std::time::Duration;

use super::pig_play::{Play, stale};
use super::{
    Company, Context, Decision, Game, Invitation, InvitationEvent, Kind, Moment, Outcome, PigEvent,
    PigGame, Player, PlayerId, Refusal, Response, Seat, SlotKey, Write,
};
use crate::rules::pig::{Pig, SEATS};

/// How long an invitation stands, and how long a challenged player is spared a second ping.
pub const STANDS_FOR: Duration = Duration::from_mins(15);

pub fn lapses_at(invitation: &Invitation) -> Moment {
    invitation.header.moved_at.plus(STANDS_FOR)
}

/// Opens a duel or a table, replacing the asker's earlier invitation. `seat` is where they sit now.
pub fn open(
    cx: Context,
    challenged: Option<Player>,
    seat: Option<Game>,
    last_ping: Option<Moment>,
) -> Result<Decision, Refusal> {
    let (host, place, now) = (cx.request.player.clone(), cx.request.place, cx.request.at);
    if challenged.as_ref().is_some_and(|player| player.id == host.id) {
        return Err(Refusal::ChallengeSelf);
    }
    if cx.request.company == Company::Alone {
        return Err(Refusal::NobodyToChallenge);
    }
    if let Some(Game::Invitation(earlier)) = &seat
        && cx.request.by_button
        && earlier.host.id == host.id
        && earlier.header.is_double_click(now)
    {
        return Ok(Outcome::DoubleClick.into());
    }
    // A command replaces the asker's invitation, but a stray rematch button unseats nobody.
    let replaces = |earlier: &Invitation| {
        earlier.host.id == host.id && (earlier.guests.is_empty() || !cx.request.by_button)
    };
    let mut writes = stand_up(seat, replaces)?;

    let to_ping =
        challenged.as_ref().filter(|_| last_ping.is_none_or(|at| now.since(at) >= STANDS_FOR));
    writes.extend(to_ping.map(|to| Write::Ping { from: host.id, to: to.id, place, at: Some(now) }));
    let event = InvitationEvent::Opened { ping: to_ping.is_some() };

    let invitation = Invitation { header: cx.new_header(None), host, guests: vec![], challenged };
    writes.push(claim(&invitation, invitation.host.id));
    writes.push(Write::Create(Game::Invitation(invitation.clone())));
    Ok(Decision { writes, outcome: Outcome::Invitation { invitation, event } })
}

/// A press of one of the invitation's buttons. `newcomer` is whether anyone concerned is new to Pig.
pub fn respond(
    cx: Context,
    response: Response,
    invitation: Invitation,
    seat: Option<Game>,
    newcomer: bool,
) -> Result<Decision, Refusal> {
    let id = cx.request.player.id;
    let hosts = invitation.host.id == id;
    let seated = invitation.seated().any(|player| player.id == id);
    let challenged = invitation.challenged.as_ref().is_some_and(|player| player.id == id);
    let open_table = invitation.challenged.is_none();
    match response {
        Response::Accept if challenged => accept(cx, invitation, seat, newcomer),
        Response::Accept if hosts => Err(Refusal::OwnChallenge),
        Response::Decline if challenged => Ok(close(invitation, InvitationEvent::Declined)),
        Response::Decline | Response::Withdraw if hosts => {
            Ok(close(invitation, InvitationEvent::Withdrawn))
        }
        Response::Withdraw => Err(Refusal::NotHost),
        Response::Join if seated => Err(Refusal::AlreadyJoined),
        Response::Join if open_table => join(cx, invitation, seat),
        Response::Accept | Response::Decline | Response::Join => {
            Err(Refusal::NotYours(Kind::Table))
        }
        Response::Leave | Response::Start if !seated => Err(Refusal::NotJoined),
        Response::Leave => Ok(leave(invitation, id)),
        Response::Start => start(cx, invitation, Vec::new(), newcomer),
    }
}

/// A press of an invitation's button after play has started.
pub fn too_late(cx: Context, table: PigGame) -> Outcome {
    match table.seat_of(cx.request.player.id) {
        Some(seat) => stale(cx, table, seat),
        None => Outcome::Refused(Refusal::AlreadyStarted),
    }
}

pub(super) fn close(invitation: Invitation, event: InvitationEvent) -> Decision {
    let mut writes = vec![Write::Remove(invitation.header.pin())];
    writes.extend(invitation.seated().map(|player| release(&invitation, player.id)));
    Decision { writes, outcome: Outcome::Invitation { invitation, event } }
}

/// A host who leaves hands the table to whoever joined first.
pub(super) fn leave(mut invitation: Invitation, leaver: PlayerId) -> Decision {
    if invitation.guests.is_empty() {
        return close(invitation, InvitationEvent::Withdrawn);
    }
    if invitation.host.id == leaver {
        invitation.host = invitation.guests.remove(0);
    }
    invitation.guests.retain(|guest| guest.id != leaver);
    let writes = vec![release(&invitation, leaver)];
    reseat(invitation, writes)
}

fn join(cx: Context, mut invitation: Invitation, seat: Option<Game>) -> Result<Decision, Refusal> {
    if invitation.seated().count() >= *SEATS.end() {
        return Err(Refusal::TableFull);
    }
    let writes = sit_down(cx, &mut invitation, seat)?;
    Ok(reseat(invitation, writes))
}

fn accept(
    cx: Context,
    mut invitation: Invitation,
    seat: Option<Game>,
    newcomer: bool,
) -> Result<Decision, Refusal> {
    let mut writes = sit_down(cx, &mut invitation, seat)?;
    // A challenge that was taken up was no pestering, so a rematch may ping again.
    let (from, to, place) = (invitation.host.id, cx.request.player.id, invitation.header.place);
    writes.push(Write::Ping { from, to, place, at: None });
    start(cx, invitation, writes, newcomer)
}

fn sit_down(
    cx: Context,
    invitation: &mut Invitation,
    seat: Option<Game>,
) -> Result<Vec<Write>, Refusal> {
    let mut writes = stand_up(seat, |earlier| earlier.guests.is_empty())?;
    writes.push(claim(invitation, cx.request.player.id));
    invitation.guests.push(cx.request.player.clone());
    Ok(writes)
}

/// Frees the asker's seat by closing the invitation that they sit at, if `may_close` allows.
fn stand_up(
    seat: Option<Game>,
    may_close: impl Fn(&Invitation) -> bool,
) -> Result<Vec<Write>, Refusal> {
    match seat {
        None => Ok(Vec::new()),
        Some(Game::Invitation(earlier)) if may_close(&earlier) => {
            Ok(close(earlier, InvitationEvent::Withdrawn).writes)
        }
        Some(Game::Invitation(earlier)) => Err(Refusal::WaitingAtTable(earlier.header.id)),
        Some(table) => Err(Refusal::PlayingAtTable(table.header().channel)),
    }
}

fn reseat(mut invitation: Invitation, writes: Vec<Write>) -> Decision {
    invitation.header.revision += 1;
    let writes = with_new_seats(Game::Invitation(invitation.clone()), writes);
    let event = InvitationEvent::SeatsChanged;
    Decision { writes, outcome: Outcome::Invitation { invitation, event } }
}

fn start(
    cx: Context,
    invitation: Invitation,
    writes: Vec<Write>,
    newcomer: bool,
) -> Result<Decision, Refusal> {
    let mut seats: Vec<_> = invitation.seated().cloned().map(Seat::Player).collect();
    let pig = Pig::new(seats.len()).map_err(|_| Refusal::TooFewToStart)?;
    cx.entropy.draw_lots(&mut seats);

    let mut header = invitation.header.clone();
    header.revision += 1;
    header.moved_at = cx.request.at;
    let mut game = PigGame { header, salt: cx.salt(None), seats, pig, last_mover: None, hints: 0 };
    game.last_mover = game.seat_of(cx.request.player.id);

    let writes = with_new_seats(Game::Pig(game.clone()), writes);
    let writes = Play::new(cx, game.clone()).decide(writes, PigEvent::Opened { newcomer }).writes;
    let event = InvitationEvent::Started { game: Box::new(game), newcomer };
    Ok(Decision { writes, outcome: Outcome::Invitation { invitation, event } })
}

fn with_new_seats(game: Game, writes: Vec<Write>) -> Vec<Write> {
    [Write::Update(game.clone()), Write::Reseat(game)].into_iter().chain(writes).collect()
}

fn slot(invitation: &Invitation, player: PlayerId) -> SlotKey {
    SlotKey { player, place: invitation.header.place, kind: Kind::Table }
}

fn claim(invitation: &Invitation, player: PlayerId) -> Write {
    Write::Claim { slot: slot(invitation, player), game: invitation.header.id, promised: None }
}

fn release(invitation: &Invitation, player: PlayerId) -> Write {
    Write::Release { slot: slot(invitation, player), last: None, next_seed: None }
}
