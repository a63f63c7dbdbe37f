//! Buttons and their ids. An id that has been released must parse for ever.

use std::{fmt, str::FromStr};

use crate::game::{Ask, GameId, Move, Pin, PlayerId, Response};
use crate::solver::Level;

#[derive(Clone, Debug)]
pub struct Button {
    pub label: &'static str,
    pub press: Press,
    pub style: Style,
    pub enabled: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    Primary,
    Secondary,
    Success,
    Danger,
}

/// What a board shows above the scores. Its buttons carry this, so that an edit shows no less.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    /// The previous turn.
    Plain,
    /// The player's own last turn too.
    Recap,
    /// The title, one line of rules and the commitment.
    Opening,
    /// The same, with the rules in full.
    Welcome,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Press {
    Move(Move, Pin, Layout),
    Hint(GameId),
    Review(GameId),
    PlayAgain(GameId),
    GiveUp(GameId),
    KeepPlaying(GameId),
    Respond(Response, GameId),
    /// Leaves an invitation from a private note, not from its own message.
    StandUp(GameId),
    NextRound(Pin),
    Stop(GameId),
    StartPig(Option<Level>),
    StartDice,
    Delete(PlayerId),
    Cancel,
}

impl Press {
    pub fn button(self) -> Button {
        use Style::{Danger, Primary, Secondary, Success};
        let (label, style) = match self {
            Self::Move(Move::Roll, ..) => ("Roll", Primary),
            Self::Move(Move::Hold, ..) => ("Hold", Success),
            Self::Move(Move::Skip, ..) => ("Skip", Secondary),
            Self::Hint(_) => ("Hint", Secondary),
            Self::Review(_) => ("Review", Secondary),
            Self::PlayAgain(_) | Self::NextRound(_) => ("Play again", Primary),
            Self::GiveUp(_) => ("Give up", Danger),
            Self::KeepPlaying(_) => ("Keep playing", Primary),
            Self::Respond(Response::Accept, _) => ("Accept", Success),
            Self::Respond(Response::Decline, _) => ("Decline", Secondary),
            Self::Respond(Response::Join, _) => ("Join", Primary),
            Self::Respond(Response::Leave, _) | Self::StandUp(_) => ("Leave", Secondary),
            Self::Respond(Response::Start, _) => ("Start", Success),
            Self::Respond(Response::Withdraw, _) => ("Withdraw", Secondary),
            Self::Stop(_) => ("Stop", Secondary),
            Self::StartPig(_) | Self::StartDice => ("Start", Primary),
            Self::Delete(_) => ("Delete", Danger),
            Self::Cancel => ("Cancel", Secondary),
        };
        Button { label, press: self, style, enabled: true }
    }

    pub fn ask(self) -> Ask {
        match self {
            Self::Move(chosen, pin, _) => Ask::Move(chosen, Some(pin)),
            Self::Hint(game) => Ask::Hint(Some(game)),
            Self::Review(game) => Ask::Review(Some(game)),
            Self::PlayAgain(game) => Ask::PlayAgain(game),
            Self::GiveUp(game) => Ask::GiveUp(game),
            Self::KeepPlaying(_) => Ask::KeepPlaying,
            Self::Respond(response, game) => Ask::Respond(response, game),
            Self::StandUp(game) => Ask::Respond(Response::Leave, game),
            Self::NextRound(pin) => Ask::NextRound(pin),
            Self::Stop(game) => Ask::Stop(Some(game)),
            Self::StartPig(level) => Ask::StartPig { level, lucky: None },
            Self::StartDice => Ask::Round { lucky: None },
            Self::Delete(player) => Ask::ConfirmForget(player),
            Self::Cancel => Ask::CancelForget,
        }
    }
}

const MOVES: [(Move, &str); 3] = [(Move::Roll, "roll"), (Move::Hold, "hold"), (Move::Skip, "skip")];
const LAYOUTS: [(Layout, &str); 4] =
    [(Layout::Plain, "p"), (Layout::Recap, "r"), (Layout::Opening, "o"), (Layout::Welcome, "w")];
const RESPONSES: [(Response, &str); 6] = [
    (Response::Accept, "accept"),
    (Response::Decline, "decline"),
    (Response::Join, "join"),
    (Response::Leave, "leave"),
    (Response::Start, "start"),
    (Response::Withdraw, "withdraw"),
];

fn word<T: PartialEq>(words: &[(T, &'static str)], value: T) -> &'static str {
    words.iter().find(|(known, _)| *known == value).map_or("", |(_, word)| word)
}

fn value<T: Copy>(words: &[(T, &str)], word: &str) -> Result<T, ()> {
    words.iter().find(|(_, known)| *known == word).map(|(value, _)| *value).ok_or(())
}

impl fmt::Display for Press {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Move(chosen, Pin { game, revision }, layout) => {
                write!(
                    f,
                    "pig:{}:{game}:{revision}:{}",
                    word(&MOVES, chosen),
                    word(&LAYOUTS, layout)
                )
            }
            Self::Hint(game) => write!(f, "pig:hint:{game}"),
            Self::Review(game) => write!(f, "pig:review:{game}"),
            Self::PlayAgain(game) => write!(f, "pig:again:{game}"),
            Self::GiveUp(game) => write!(f, "pig:quit:{game}"),
            Self::KeepPlaying(game) => write!(f, "pig:keep:{game}"),
            Self::Respond(response, game) => {
                write!(f, "table:{}:{game}", word(&RESPONSES, response))
            }
            Self::StandUp(game) => write!(f, "table:stand:{game}"),
            Self::NextRound(Pin { game, revision }) => write!(f, "dice:again:{game}:{revision}"),
            Self::Stop(game) => write!(f, "dice:stop:{game}"),
            Self::StartPig(Some(level)) => write!(f, "pig:start:{level}"),
            Self::StartPig(None) => f.write_str("pig:start"),
            Self::StartDice => f.write_str("dice:start"),
            Self::Delete(PlayerId(player)) => write!(f, "data:delete:{player}"),
            Self::Cancel => f.write_str("data:cancel"),
        }
    }
}

impl FromStr for Press {
    type Err = ();

    fn from_str(id: &str) -> Result<Self, ()> {
        let number = |digits: &str| digits.parse::<u64>().map_err(drop);
        let pin =
            |game: &str, revision| Ok(Pin { game: game.parse()?, revision: number(revision)? });
        Ok(match id.split(':').collect::<Vec<_>>()[..] {
            ["pig", chosen, game, revision, layout] => {
                Self::Move(value(&MOVES, chosen)?, pin(game, revision)?, value(&LAYOUTS, layout)?)
            }
            ["pig", "hint", game] => Self::Hint(game.parse()?),
            ["pig", "review", game] => Self::Review(game.parse()?),
            ["pig", "again", game] => Self::PlayAgain(game.parse()?),
            ["pig", "quit", game] => Self::GiveUp(game.parse()?),
            ["pig", "keep", game] => Self::KeepPlaying(game.parse()?),
            ["table", "stand", game] => Self::StandUp(game.parse()?),
            ["table", response, game] => Self::Respond(value(&RESPONSES, response)?, game.parse()?),
            ["dice", "again", game, revision] => Self::NextRound(pin(game, revision)?),
            ["dice", "stop", game] => Self::Stop(game.parse()?),
            ["pig", "start", level] => Self::StartPig(Some(level.parse().map_err(drop)?)),
            ["pig", "start"] => Self::StartPig(None),
            ["dice", "start"] => Self::StartDice,
            ["data", "delete", player] => Self::Delete(PlayerId(number(player)?)),
            ["data", "cancel"] => Self::Cancel,
            _ => return Err(()),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Add to this list. Never change it: these ids are on messages in people's channels.
    const RELEASED: [(&str, &str); 23] = [
        ("pig:roll:abcde12345:0:o", "Roll"),
        ("pig:roll:abcde12345:0:w", "Roll"),
        ("pig:hold:abcde12345:7:p", "Hold"),
        ("pig:skip:abcde12345:7:r", "Skip"),
        ("pig:hint:abcde12345", "Hint"),
        ("pig:review:abcde12345", "Review"),
        ("pig:again:abcde12345", "Play again"),
        ("pig:quit:abcde12345", "Give up"),
        ("pig:keep:abcde12345", "Keep playing"),
        ("pig:start", "Start"),
        ("pig:start:easy", "Start"),
        ("table:accept:abcde12345", "Accept"),
        ("table:decline:abcde12345", "Decline"),
        ("table:join:abcde12345", "Join"),
        ("table:leave:abcde12345", "Leave"),
        ("table:start:abcde12345", "Start"),
        ("table:withdraw:abcde12345", "Withdraw"),
        ("table:stand:abcde12345", "Leave"),
        ("dice:again:abcde12345:3", "Play again"),
        ("dice:stop:abcde12345", "Stop"),
        ("dice:start", "Start"),
        ("data:delete:401", "Delete"),
        ("data:cancel", "Cancel"),
    ];

    #[test]
    fn every_released_id_keeps_its_meaning() {
        for (id, label) in RELEASED {
            let press: Press = id.parse().unwrap();
            assert_eq!((press.to_string().as_str(), press.button().label), (id, label));
        }
    }

    #[test]
    fn garbled_ids_are_refused() {
        for id in [
            "",
            ":",
            "pig",
            "pig:hint:short",
            "pig:hint:ABCDE12345",
            "pig:hint:ééééé",
            "dice:again:abcde12345:-1",
            "pig:roll:abcde12345:1:x",
        ] {
            assert_eq!(id.parse::<Press>(), Err(()), "{id}");
        }
    }
}
