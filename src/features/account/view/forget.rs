//! Deleting a player's data.

use crate::features::account::buttons::Press;
use crate::kit::view::{File, Pressable, Reply, Screen, Words, say, seed};
use crate::kit::{Game, PlayerId};

/// As many seeds as are sure to fit one message.
const SEEDS_PER_MESSAGE: usize = 10;
/// Where only a user has installed the bot Discord allows no more, so a file has them all.
const SURE_FOLLOW_UPS: usize = 5;

pub fn question(words: Words, player: PlayerId) -> Screen {
    Screen::private(say!(words, "account-forget-question"))
        .with([Press::DeleteData(player), Press::KeepData].map(|press| press.button(words)))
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
        let bytes = erased.iter().map(line).collect::<String>().into();
        first.files.push(File { name, alt_text, bytes, legend: None });
    }
    Reply::replace(first).then(pages.map(Screen::private))
}
