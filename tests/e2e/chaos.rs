//! Fifty players, with double clicks, repeated events, REST faults and `kill -9`.
//!
//! The seed fixes what is tried. How it interleaves is up to the machine, and must not matter.

use std::collections::HashMap;
use std::time::Duration;

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng, rngs::StdRng};
use serde_json::Value;
use tokio::time::sleep;

use crate::audit::{audit, numbers};
use crate::chat::{CHANNEL, Chat, SERVER, sensible_move, stranger};
use crate::database::{Database, on_both_databases};
use crate::discord::{Discord, Fault, Interaction, Message, Route, User};

on_both_databases!(nothing_shown_is_lost_and_nothing_is_counted_twice);

const PLAYERS: u64 = 50;
const STEPS: usize = 50;

/// Neighbours share a channel, and challenge each other.
fn channel(player: u64) -> u64 {
    CHANNEL + player / 2
}

fn next_interaction(
    discord: &Discord,
    player: u64,
    user: User,
    random: &mut StdRng,
) -> Interaction {
    let command = |line| Interaction::command(user, Some(SERVER), channel(player), line);
    let world = discord.world();
    let mut here = world
        .messages
        .values()
        .rev()
        .filter(|m| m.channel == channel(player) && m.only_for.is_none());
    let own =
        here.find(|message| !message.buttons.is_empty() && message.content.contains(user.name));
    match (random.random_range(0..100), own) {
        (0..4, _) => command("/pig start"),
        (4..6, _) => command("/pig challenge").naming(named(player ^ 1), false),
        (6..16, _) => command("/dice round"),
        (16..17, _) => command("/dice stop"),
        (17..27, _) => command("/pig roll"),
        (27..30, _) => command("/pig hold"),
        (30..32, _) => command("/pig hint"),
        (_, Some(message)) => {
            let button = message.button(sensible_move(message)).unwrap_or(&message.buttons[0]);
            Interaction::press(user, Some(SERVER), channel(player), message.id, &button.id)
        }
        (_, None) => command("/pig start level:steady"),
    }
}

/// Two digits each, so that no name is part of another.
fn named(player: u64) -> User {
    stranger(10 + player)
}

async fn play(discord: Discord, player: u64) {
    let (user, mut random) = (named(player), StdRng::seed_from_u64(player));
    for _ in 0..STEPS {
        let interaction = next_interaction(&discord, player, user, &mut random);
        discord.send(&interaction);
        match random.random_range(0..10) {
            0 => discord.send(&interaction),
            1 => discord.send(&interaction.clone().shifted(30)),
            _ => {}
        }
        let progress = discord.world().exchanges[&interaction.id].progress.clone();
        let _ = tokio::time::timeout(Duration::from_secs(1), progress.notified()).await;
        sleep(Duration::from_millis(random.random_range(10..200))).await;
    }
}

async fn nothing_shown_is_lost_and_nothing_is_counted_twice(database: Database) {
    let mut chat = Chat::open_with(database, &[("RUST_LOG", "debug")]).await;
    // A board can be overtaken here by an older edit that was retried, which is Discord's doing.
    chat.discord.world().watches_edits = false;
    let players: Vec<_> =
        (0..PLAYERS).map(|player| tokio::spawn(play(chat.discord.clone(), player))).collect();

    let mut random = StdRng::seed_from_u64(5);
    let faults = [
        Fault::Refuse(500, 0),
        Fault::RateLimit(0.2),
        Fault::DropBefore,
        Fault::DropAfter,
        Fault::Refuse(404, 10062),
    ];
    let mut kills = 0;
    while !players.iter().all(tokio::task::JoinHandle::is_finished) {
        for _ in 0..random.random_range(10..50) {
            let route =
                *[Route::Callback, Route::Callback, Route::FollowUp].choose(&mut random).unwrap();
            chat.fail(route, *faults.choose(&mut random).unwrap(), 1);
            sleep(Duration::from_millis(50)).await;
        }
        chat.kill_and_restart().await;
        kills += 1;
    }
    chat.discord.world().faults.clear();

    let mut shown = 0;
    for player in 0..PLAYERS {
        chat.channel = channel(player);
        end_every_game(&chat, named(player)).await;
    }
    assert_eq!(chat.database.number("SELECT COUNT(*) FROM games WHERE ended_by IS NULL").await, 0);
    let mut history = std::mem::take(&mut chat.discord.world().history);
    // A message that has lost its buttons is still about the game that they named.
    let mut buttons = HashMap::new();
    for message in &mut history {
        let known = buttons.entry(message.id).or_default();
        if message.buttons.is_empty() {
            message.buttons.clone_from(known);
        } else {
            known.clone_from(&message.buttons);
        }
    }
    for player in 0..PLAYERS {
        let records = audit(&chat, named(player)).await;
        shown += history
            .iter()
            .map(|message| assert_recorded(message, named(player), &records))
            .sum::<usize>();
    }
    assert!(
        kills >= 2 && shown > 500,
        "too calm to prove much: {kills} kills, {shown} moves shown"
    );
}

async fn end_every_game(chat: &Chat, user: User) {
    chat.say(user, "/dice stop").await;
    for question in chat.say(user, "/pig quit").await.messages {
        if let Some(label) =
            ["Give up", "Leave"].into_iter().find(|label| question.button(label).is_some())
        {
            chat.send(chat.click(user, &question, label)).await;
        }
    }
    let waiting = chat.say(user, "/pig quit").await.last();
    if waiting.button("Leave").is_some() {
        chat.send(chat.click(user, &waiting, "Leave")).await;
    }
}

/// Finds the rolls that a message showed in the record of the game that its buttons name, and
/// gives their number.
fn assert_recorded(message: &Message, user: User, records: &[Value]) -> usize {
    // What stands above a board that had to be added to it is earlier in the history.
    let text = message.text().rsplit("\n\n").next().unwrap_or_default().to_owned();
    let is_named = |record: &&Value| {
        message.buttons.iter().any(|button| button.id.contains(record["id"].as_str().unwrap()))
    };
    let has_moves = text.contains(&format!("{} rolled ", user.name))
        || text.contains(&format!("{} wins:", user.name));
    let Some(record) = records.iter().find(is_named) else {
        assert!(!has_moves || message.buttons.len() < 2, "no record has the game of {text}");
        return 0;
    };
    let faces = |words: &str| -> Vec<i64> {
        words.split(':').next().unwrap().split(' ').map_while(|word| word.parse().ok()).collect()
    };

    if let Some(round) = text.split("Round ").nth(1).map(|rest| faces(rest)[0]) {
        let recorded = &record["rounds"][round as usize - 1];
        assert_eq!(
            faces(text.split("🤖 Computer ").nth(1).unwrap()),
            numbers(&recorded["computer"])
        );
        assert_eq!(
            faces(text.split(&format!("🎲 {} ", user.name)).nth(1).unwrap()),
            numbers(&recorded["player"])
        );
        return 1;
    }
    let mut turns = record["turns"].as_array().into_iter().flatten();
    let lines: Vec<_> = text
        .lines()
        .filter_map(|line| line.split_once(" rolled "))
        .filter(|(who, _)| !who.starts_with('-'))
        .collect();
    for (_, line) in &lines {
        let matches = |turn: &Value| match numbers(&turn["rolls"]) {
            rolls if line.contains("at stake") => rolls.starts_with(&faces(line)),
            rolls => {
                rolls == faces(&line.replace(',', " "))
                    && line.contains("holds") == (turn["end"] == "hold")
            }
        };
        assert!(turns.any(matches), "{line:?} was shown, but is not in {record}");
    }
    lines.len()
}
