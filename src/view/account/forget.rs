//! Deleting a player's data.

use std::str::FromStr;

use crate::game::account::Ask;
use crate::game::{Game, PlayerId};
use crate::view::button::{self, Button, Style};
use crate::view::language::{Words, say};
use crate::view::screen::{File, Reply, Screen};
use crate::view::seed;

/// As many seeds as are sure to fit one message.
const SEEDS_PER_MESSAGE: usize = 10;
/// Where only a user has installed the bot Discord allows no more, so a file has them all.
const SURE_FOLLOW_UPS: usize = 5;

pub fn question(words: Words, player: PlayerId) -> Screen {
    Screen::private(say!(words, "account-forget-question"))
        .with([Press::Delete(player), Press::Cancel].map(|press| press.button(words)))
}

/// Reveals every seed, in as many messages as that takes.
pub fn done(words: Words, erased: &[Game]) -> Reply {
    let seed = |game: &Game| seed::revealed(words, game.header(), game.salt());
    let seeds: Vec<_> = erased.iter().map(seed).collect();
    let mut pages = seeds.chunks(SEEDS_PER_MESSAGE).map(|page| page.join("\n"));
    let Some(first) = pages.next() else {
        return Reply::replace(Screen::private(say!(words, "account-forgotten")));
    };
    let mut first =
        Screen::private(format!("{}\n{first}", say!(words, "account-forgotten-with-seeds")));
    if pages.len() > SURE_FOLLOW_UPS {
        let (name, alt_text) = ("pigdice-seeds.txt".into(), say!(words, "account-seeds-file"));
        let line = |game: &Game| format!("{} {}\n", game.header().seed.reveal(), game.salt());
        let bytes = erased.iter().map(line).collect::<String>().into_bytes();
        first.files.push(File { name, alt_text, bytes });
    }
    Reply::replace(first).then(pages.map(Screen::private))
}

#[derive(Clone, Copy)]
pub enum Press {
    Delete(PlayerId),
    Cancel,
}

impl Press {
    pub fn button(self, words: Words) -> Button {
        let (id, label, style) = match self {
            Self::Delete(PlayerId(id)) => {
                (format!("data:delete:{id}"), say!(words, "account-button-delete"), Style::Danger)
            }
            Self::Cancel => {
                ("data:cancel".into(), say!(words, "account-button-cancel"), Style::Secondary)
            }
        };
        Button::new(id, label, style)
    }

    pub fn ask(self) -> Ask {
        match self {
            Self::Delete(player) => Ask::ConfirmForget(player),
            Self::Cancel => Ask::CancelForget,
        }
    }
}

impl FromStr for Press {
    type Err = ();

    fn from_str(id: &str) -> Result<Self, ()> {
        match button::parts(id)[..] {
            ["data", "delete", player] => Ok(Self::Delete(PlayerId(player.parse().map_err(drop)?))),
            ["data", "cancel"] => Ok(Self::Cancel),
            _ => Err(()),
        }
    }
}
