//! A press as its button's id, and back. The ids of the last release are on running games, so they stay.

use std::{fmt, str::FromStr};

use super::Press;
use crate::features::daily::{Ask as Daily, Attempt, Day};
use crate::features::party::Pace;
use crate::features::pig::{Goal, Move};
use crate::features::server::clearing::Question;
use crate::features::share::Ask as Share;
use crate::features::training::{Ask as Training, Exercise};
use crate::kit::{GameVersion, Moment, PlayerId, RequestId};

#[derive(Debug, PartialEq)]
pub enum BadButton {
    /// No button begins so, or has that many parts.
    Unknown,
    GarbledPart,
}

const MOVES: [(Move, &str); 4] = [
    (Move::Roll, "roll"),
    (Move::RollTo(Goal::USUAL), "roll15"),
    (Move::Hold, "hold"),
    (Move::Skip, "skip"),
];

impl fmt::Display for Press {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let whose = |Attempt { player, day }| format!("{}:{}", player.0, day.number());
        match *self {
            Self::Move(chosen, GameVersion { game, revision }, layout) => {
                let code = MOVES.iter().find(|it| it.0 == chosen).map_or("", |it| it.1);
                write!(f, "pig:{code}:{game}:{revision}:{layout}")
            }
            Self::Hint(game) => write!(f, "pig:hint:{game}"),
            Self::Review(game) => write!(f, "pig:review:{game}"),
            Self::PlayAgain(game) => write!(f, "pig:again:{game}"),
            Self::GiveUp(game) => write!(f, "pig:quit:{game}"),
            Self::KeepPlaying(game) => write!(f, "pig:keep:{game}"),
            Self::Rules => write!(f, "pig:rules"),
            Self::StartSolo(None) => write!(f, "pig:start"),
            Self::StartSolo(Some(level)) => write!(f, "pig:start:{}", level.name()),
            Self::Respond(response, game) => write!(f, "table:{response}:{game}"),
            Self::StandUp(game) => write!(f, "table:stand:{game}"),
            Self::StartSitting { private: false } => write!(f, "dice:start"),
            Self::StartSitting { private: true } => write!(f, "dice:start:private"),
            Self::NextRound(at) => write!(f, "dice:again:{}:{}", at.game, at.revision),
            Self::Stop(game) => write!(f, "dice:stop:{game}"),
            Self::Party(action, party, round) => {
                write!(f, "party:{action}:{party}:{round}")
            }
            Self::PartyAgain(pace) => write!(f, "party:again:{}", pace.interval().as_secs()),
            Self::Daily(Daily::Open) => write!(f, "daily:open"),
            Self::Daily(Daily::Next(attempt)) => write!(f, "daily:next:{}", whose(attempt)),
            Self::Daily(Daily::OpenTodays) => write!(f, "daily:today"),
            Self::Daily(Daily::Answers(attempt)) => write!(f, "daily:answers:{}", whose(attempt)),
            Self::Daily(Daily::Bonus(attempt, None)) => write!(f, "bonus:open:{}", whose(attempt)),
            Self::Daily(Daily::Bonus(attempt, Some(points))) => {
                write!(f, "bonus:{points}:{}", whose(attempt))
            }
            Self::Share(Share::Card(attempt)) => write!(f, "daily:share:{}", whose(attempt)),
            Self::Daily(Daily::Answer { attempt, index, answer }) => {
                write!(f, "daily:{answer}:{}:{index}", whose(attempt))
            }
            Self::Training(Training::Open) => write!(f, "train:open"),
            Self::Training(Training::Next) => write!(f, "train:next"),
            Self::Training(Training::Answer(exercise, answer)) => {
                let Exercise { player, number, position, source } = exercise;
                write!(f, "train:{answer}:{}:{number}:{position}:{source}", player.0)
            }
            Self::Share(Share::Result(game)) => write!(f, "share:{game}"),
            Self::Verify(game) => write!(f, "fair:verify:{game}"),
            Self::DeleteData(player) => write!(f, "data:delete:{}", player.0),
            Self::KeepData => write!(f, "data:cancel"),
            Self::Clear(Question { id, asked_at, about }, answer) => {
                let about = about.map_or("all".into(), |player| player.0.to_string());
                write!(f, "clear:{answer}:{about}:{}:{}", id.0, asked_at.0)
            }
        }
    }
}

impl FromStr for Press {
    type Err = BadButton;

    fn from_str(id: &str) -> Result<Self, BadButton> {
        let version =
            |game, revision| Ok(GameVersion { game: part(game)?, revision: part(revision)? });
        let attempt = |player, day| {
            let day = Day::numbered(part(day)?).ok_or(BadButton::GarbledPart)?;
            Ok(Attempt { player: PlayerId(part(player)?), day })
        };
        Ok(match id.split(':').collect::<Vec<_>>()[..] {
            ["pig", code, game, revision, layout] => {
                let (chosen, _) =
                    MOVES.iter().find(|it| it.1 == code).ok_or(BadButton::GarbledPart)?;
                Self::Move(*chosen, version(game, revision)?, part(layout)?)
            }
            ["pig", "hint", game] => Self::Hint(part(game)?),
            ["pig", "review", game] => Self::Review(part(game)?),
            ["pig", "again", game] => Self::PlayAgain(part(game)?),
            ["pig", "quit", game] => Self::GiveUp(part(game)?),
            ["pig", "keep", game] => Self::KeepPlaying(part(game)?),
            ["pig", "rules"] => Self::Rules,
            ["pig", "start"] => Self::StartSolo(None),
            ["pig", "start", level] => Self::StartSolo(Some(part(level)?)),
            ["table", "stand", game] => Self::StandUp(part(game)?),
            ["table", response, game] => Self::Respond(part(response)?, part(game)?),
            ["dice", "start"] => Self::StartSitting { private: false },
            ["dice", "start", "private"] => Self::StartSitting { private: true },
            ["dice", "again", game, revision] => Self::NextRound(version(game, revision)?),
            ["dice", "stop", game] => Self::Stop(part(game)?),
            ["party", action, party, round] => {
                Self::Party(part(action)?, part(party)?, part(round)?)
            }
            ["party", "again", seconds] => {
                Self::PartyAgain(Pace::new(part(seconds)?).ok_or(BadButton::GarbledPart)?)
            }
            ["daily", "open"] => Self::Daily(Daily::Open),
            ["daily", "next", player, day] => Self::Daily(Daily::Next(attempt(player, day)?)),
            ["daily", "today"] => Self::Daily(Daily::OpenTodays),
            ["daily", "answers", player, day] => Self::Daily(Daily::Answers(attempt(player, day)?)),
            ["bonus", points, player, day] => {
                let points = (points != "open").then(|| part(points)).transpose()?;
                Self::Daily(Daily::Bonus(attempt(player, day)?, points))
            }
            ["daily", "share", player, day] => Self::Share(Share::Card(attempt(player, day)?)),
            ["daily", answer, player, day, index] => {
                let (attempt, index, answer) = (attempt(player, day)?, part(index)?, part(answer)?);
                Self::Daily(Daily::Answer { attempt, index, answer })
            }
            ["train", "open"] => Self::Training(Training::Open),
            ["train", "next"] => Self::Training(Training::Next),
            ["train", answer, player, number, position, source] => {
                let (player, source) = (PlayerId(part(player)?), part(source)?);
                let exercise =
                    Exercise { player, number: part(number)?, position: part(position)?, source };
                Self::Training(Training::Answer(exercise, part(answer)?))
            }
            ["share", game] => Self::Share(Share::Result(part(game)?)),
            ["fair", "verify", game] => Self::Verify(part(game)?),
            ["data", "delete", player] => Self::DeleteData(PlayerId(part(player)?)),
            ["data", "cancel"] => Self::KeepData,
            ["clear", answer, about, id, asked_at] => {
                let about = (about != "all").then(|| part(about).map(PlayerId)).transpose()?;
                let (id, asked_at) = (RequestId(part(id)?), Moment(part(asked_at)?));
                Self::Clear(Question { id, asked_at, about }, part(answer)?)
            }
            _ => return Err(BadButton::Unknown),
        })
    }
}

fn part<T: FromStr>(text: &str) -> Result<T, BadButton> {
    text.parse().map_err(|_| BadButton::GarbledPart)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// One of each kind. `G` stands for a game.
    const IDS: &str = "
        pig:roll:G:0:o pig:roll:G:0:w pig:roll15:G:7:p pig:hold:G:7:p pig:hold:G:7:l
        pig:skip:G:7:r pig:hint:G pig:review:G pig:again:G pig:quit:G pig:keep:G pig:rules
        pig:start pig:start:easy pig:start:steady pig:start:perfect table:accept:G
        table:decline:G table:join:G table:leave:G table:start:G table:withdraw:G table:stand:G
        dice:again:G:3 dice:stop:G dice:start dice:start:private share:G fair:verify:G
        party:join:G:0 party:start:G:0 party:rules:G:0 party:hold:G:7 party:score:G:7
        party:again:6 daily:today daily:answers:401:25 bonus:open:401:25 bonus:24:401:25
        daily:open daily:roll:401:25:0 daily:hold:401:25:4 daily:next:401:25 daily:share:401:25
        train:open train:next train:roll:401:7:35-48-18:own train:hold:401:7:35-48-18:new
        data:delete:401 data:cancel clear:confirm:401:9:5 clear:confirm:all:9:5
        clear:cancel:all:9:5";

    #[test]
    fn every_kind_of_id_comes_back_and_fits_whatever_it_names() {
        let largest = u64::MAX.to_string();
        for id in IDS.split_whitespace() {
            let vary = |part| match part {
                "G" => "abcde12345",
                "401" | "7" | "9" => largest.as_str(),
                part => part,
            };
            let id = Vec::from_iter(id.split(':').map(vary)).join(":");
            assert!(id.len() <= 100, "{id}");
            assert_eq!(id.parse::<Press>().map(|press| press.to_string()), Ok(id));
        }
    }

    #[test]
    fn garbled_ids_ask_nothing() {
        for id in ["", ":", "pig", "pig:hint"] {
            assert_eq!(id.parse::<Press>(), Err(BadButton::Unknown), "{id}");
        }
        let games = ["pig:hint:short", "pig:hint:ABCDE12345", "pig:hint:ééééé"];
        for id in games.into_iter().chain(["dice:again:abcde12345:-1", "pig:roll:abcde12345:1:x"]) {
            assert_eq!(id.parse::<Press>(), Err(BadButton::GarbledPart), "{id}");
        }
    }
}
