//! The buttons of a game of Pig that has started.

use std::str::FromStr;

use crate::game::pig::{Ask, Goal, Move};
use crate::game::{GameId, GameVersion};
use crate::view::button::{self, Button, Codes, Style};
use crate::view::language::{Words, say};

/// What a board shows above the scores. Its buttons carry this, so that an edit shows no less.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    /// No turn, since the message before shows it.
    Bare,
    /// The previous turn.
    Plain,
    /// The player's own last turn too.
    Latest,
    /// The same, with whatever a lost reply to a command would have shown.
    Recap,
    /// The title, one line of rules and the commitment.
    Opening,
    /// The same for a newcomer, with a button for the rules in full.
    Welcome,
}

const MOVES: Codes<Move> = Codes(&[
    (Move::Roll, "roll"),
    (Move::RollTo(Goal::USUAL), "roll15"),
    (Move::Hold, "hold"),
    (Move::Skip, "skip"),
]);
const LAYOUTS: Codes<Layout> = Codes(&[
    (Layout::Bare, "b"),
    (Layout::Plain, "p"),
    (Layout::Latest, "l"),
    (Layout::Recap, "r"),
    (Layout::Opening, "o"),
    (Layout::Welcome, "w"),
]);

#[derive(Clone, Copy)]
pub enum Press {
    Move(Move, GameVersion, Layout),
    Hint(GameId),
    Review(GameId),
    PlayAgain(GameId),
    GiveUp(GameId),
    KeepPlaying(GameId),
    Rules,
}

impl Press {
    pub fn button(self, words: Words) -> Button {
        let (label, style) = match self {
            Self::Move(Move::Roll, ..) => (say!(words, "pig-button-roll"), Style::Primary),
            Self::Move(Move::RollTo(_), ..) => {
                (say!(words, "pig-button-roll-to"), Style::Secondary)
            }
            Self::Move(Move::Hold, ..) => (say!(words, "pig-button-hold"), Style::Success),
            Self::Move(Move::Skip, ..) => (say!(words, "pig-button-skip"), Style::Secondary),
            Self::Hint(_) => (say!(words, "pig-button-hint"), Style::Secondary),
            Self::Review(_) => (say!(words, "pig-button-review"), Style::Secondary),
            Self::PlayAgain(_) => (say!(words, "pig-button-play-again"), Style::Primary),
            Self::GiveUp(_) => (say!(words, "pig-button-give-up"), Style::Danger),
            Self::KeepPlaying(_) => (say!(words, "pig-button-keep-playing"), Style::Primary),
            Self::Rules => (say!(words, "pig-button-rules"), Style::Secondary),
        };
        Button::new(self.id(), label, style)
    }

    pub fn ask(self) -> Ask {
        match self {
            Self::Move(chosen, version, _) => Ask::Move(chosen, Some(version)),
            Self::Hint(game) => Ask::Hint(Some(game)),
            Self::Review(game) => Ask::Review(Some(game)),
            Self::PlayAgain(game) => Ask::PlayAgain(game),
            Self::GiveUp(game) => Ask::GiveUp(game),
            Self::KeepPlaying(game) => Ask::KeepPlaying(game),
            Self::Rules => Ask::Rules,
        }
    }

    fn id(self) -> String {
        match self {
            Self::Move(chosen, GameVersion { game, revision }, layout) => {
                format!("pig:{}:{game}:{revision}:{}", MOVES.code(chosen), LAYOUTS.code(layout))
            }
            Self::Hint(game) => format!("pig:hint:{game}"),
            Self::Review(game) => format!("pig:review:{game}"),
            Self::PlayAgain(game) => format!("pig:again:{game}"),
            Self::GiveUp(game) => format!("pig:quit:{game}"),
            Self::KeepPlaying(game) => format!("pig:keep:{game}"),
            Self::Rules => "pig:rules".into(),
        }
    }
}

impl FromStr for Press {
    type Err = ();

    fn from_str(id: &str) -> Result<Self, ()> {
        Ok(match button::parts(id)[..] {
            ["pig", chosen, game, revision, layout] => Self::Move(
                MOVES.value(chosen)?,
                button::version(game, revision)?,
                LAYOUTS.value(layout)?,
            ),
            ["pig", "hint", game] => Self::Hint(game.parse()?),
            ["pig", "review", game] => Self::Review(game.parse()?),
            ["pig", "again", game] => Self::PlayAgain(game.parse()?),
            ["pig", "quit", game] => Self::GiveUp(game.parse()?),
            ["pig", "keep", game] => Self::KeepPlaying(game.parse()?),
            ["pig", "rules"] => Self::Rules,
            _ => return Err(()),
        })
    }
}
