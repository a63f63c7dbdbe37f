//! Duels and open tables. Once started, a table is played by [`super`].

pub mod buttons;
pub mod commands;
mod invitation;
mod lapse;
mod pings;
mod rematch;
mod seating;
pub mod store;
pub mod view;

pub use lapse::{close_if_lapsed, lapsed_game, notice_lapse, seat_of_asker};
pub use pings::Ping;
pub use rematch::rematch;

use super::{PigGame, moves};
pub use crate::kit::saved::Invitation;
use crate::kit::{
    Channel, Context, Decided, Game, GameId, Lookup, Manner, Moment, Pending, Place, Player,
    PlayerId, Readers, TablePace, answer, refuse,
};

#[derive(Clone, Debug)]
pub enum Ask {
    /// With nobody named, it opens a table that anyone may join.
    Challenge(Option<Player>, TablePace),
    ChallengeBot,
    UnknownPace,
    Respond(Response, GameId),
}

impl Ask {
    pub fn manner(&self) -> Manner {
        Manner::for_readers(Readers::Everyone)
    }
}

/// The buttons of an invitation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum Response {
    Accept,
    Decline,
    Join,
    Leave,
    Start,
    Withdraw,
}

#[derive(Clone, Debug)]
pub struct Outcome {
    pub invitation: Invitation,
    pub event: Event,
    /// For a rematch, those who played the table before.
    pub earlier_players: Vec<Player>,
}

impl Outcome {
    fn new(invitation: Invitation, event: Event) -> Self {
        Self { invitation, event, earlier_players: Vec::new() }
    }
}

#[derive(Clone, Debug)]
pub enum Event {
    Opened { ping: bool },
    SeatsChanged,
    Started { game: Box<PigGame>, newcomer: bool },
    Declined,
    Withdrawn,
    Lapsed,
}

#[derive(Clone, Debug)]
pub enum Refusal {
    NotYours,
    /// The button's invitation has closed.
    Gone,
    NotStarted,
    ChallengeSelf,
    ChallengeBot,
    UnknownPace,
    NobodyToChallenge,
    /// The others would see nothing that is posted for the asker.
    RepliesArePrivate,
    AlreadyJoined,
    AlreadyStarted,
    Full,
    NotJoined,
    NotHost,
    OwnChallenge,
    TooFewToStart,
    OnlyHostStarts {
        until: Moment,
    },
    /// With its channel, unless that is this one.
    PlayingAtTable(Option<Channel>),
    WaitingAtTable(GameId),
    /// The challenged player could not accept.
    SeatedElsewhere(Player),
}

#[derive(Clone, Debug)]
pub enum Write {
    /// From this player.
    Ping(PlayerId, Ping),
    /// Marks the ping of a challenge, if it had one.
    PingAccepted { from: PlayerId, to: PlayerId, place: Place },
    /// Names a finished table's rematch, if it still names `before`.
    Rematch { of: GameId, before: Option<GameId>, next: GameId },
}

#[derive(Default)]
pub struct Facts {
    /// In every place.
    pub pings_from: Lookup<PlayerId, Vec<Ping>>,
    /// The latest game that a finished table's **Play again** has opened.
    pub rematch: Lookup<GameId, Option<GameId>>,
}

pub fn decide(cx: Context, ask: &Ask) -> Decided {
    match *ask {
        Ask::Challenge(ref challenged, pace) => challenge(cx, challenged.as_ref(), pace),
        Ask::UnknownPace => refuse(Refusal::UnknownPace),
        Ask::ChallengeBot => refuse(Refusal::ChallengeBot),
        Ask::Respond(response, id) => respond(cx, response, id),
    }
}

/// Someone who is playing at a table here is shown its board again.
fn challenge(cx: Context, challenged: Option<&Player>, pace: TablePace) -> Decided {
    match seat_of_asker(cx)? {
        Some(Game::Pig(table)) if table.header.channel == cx.request.channel => {
            let unused_options = challenged.is_some_and(|it| table.seat_of(it.id).is_none());
            let (game, event) = (table.clone(), super::Event::AlreadyRunning { unused_options });
            answer(super::Outcome::Board { game, event, ending: Default::default() })
        }
        _ => seating::open(cx, challenged, pace, None),
    }
}

fn respond(cx: Context, response: Response, id: GameId) -> Decided {
    let game = cx.game(id)?;
    match (lapse::lapse(cx, game)?, game) {
        (Some(lapse), _) => Ok(lapse),
        (None, Some(Game::Invitation(open))) => {
            rematch::name_earlier_players(cx, seating::respond(cx, response, open.clone())?)
        }
        (None, Some(Game::Pig(table))) => match table.seat_of(cx.request.player.id) {
            Some(seat) => moves::stale(cx, table, seat),
            None => refuse(Refusal::AlreadyStarted),
        },
        (None, _) => refuse(Refusal::Gone),
    }
}

/// Takes the asker out of a table or an invitation that names them.
pub fn walk_away(cx: Context, game: &Game) -> Result<Vec<crate::features::Write>, Pending> {
    let decision = match (lapse::lapse(cx, Some(game))?, game.clone()) {
        (Some(lapse), _) => lapse,
        (None, Game::Invitation(duel)) if duel.challenged.is_some() => duel.close(Event::Withdrawn),
        (None, Game::Invitation(open)) => open.without(cx.request.player.id),
        (None, Game::Pig(table)) => moves::give_up(cx, &table)?,
        (None, _) => return Ok(Vec::new()),
    };
    Ok(decision.writes)
}
