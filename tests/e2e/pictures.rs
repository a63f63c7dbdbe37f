//! Pictures of dice and clickable commands, and play without them.

use std::collections::HashSet;

use crate::chat::{ANN, Chat};
use crate::database::Database;
use crate::discord::{Discord, Fault, Route, User};

const READY: &str = "the dice have their pictures";
const KEYCAPS: &str = "4\u{fe0f}\u{20e3} 2\u{fe0f}\u{20e3}";

/// A bot whose application has no emoji yet, and will meet these faults.
pub async fn first_start(faults: &[(Route, Fault)]) -> Chat {
    let discord = Discord::start().await;
    discord.world().emoji.clear();
    discord.world().faults.extend(faults);
    let chat = Chat::launch(discord, Database::sqlite(), &[]);
    chat.bot.logs("ready as").await;
    chat
}

async fn assert_pictures(chat: &Chat) {
    chat.bot.logs(READY).await;
    chat.plant(ANN, "dice").await;
    let shown = chat.start_known_game(ANN).await.last().content
        + &chat.say(ANN, "/dice round lucky:pig").await.last().content;
    for row in [["pig_3", "pig_3", "pig_1"], ["dice_3", "dice_7", "dice_5"]] {
        let row = row.map(|name| chat.discord.world().emoji_markup(name)).join(" ");
        assert!(shown.contains(&row), "{row} is not in {shown}");
    }
    assert_eq!(chat.discord.world().emoji.len(), 10);
}

#[tokio::test(flavor = "multi_thread")]
async fn ten_different_dice_are_uploaded_once() {
    let mut chat = first_start(&[]).await;
    chat.bot.logs(READY).await;
    let pictures: HashSet<_> = chat.discord.world().emoji.iter().map(|it| it.1.clone()).collect();
    assert_eq!(pictures.len(), 10);

    chat.fail(Route::UploadEmoji, Fault::Hang, 1);
    chat.kill_and_restart().await;
    assert_pictures(&chat).await;
    assert_eq!(chat.discord.world().faults.len(), 1, "nothing is uploaded again");
}

#[tokio::test(flavor = "multi_thread")]
async fn rate_limits_and_lost_answers_only_delay_the_pictures() {
    let mut faults = vec![(Route::ListEmoji, Fault::Refuse(502, 0))];
    faults.extend([(Route::UploadEmoji, Fault::RateLimit(0.05)); 5]);
    faults.push((Route::UploadEmoji, Fault::DropAfter));
    assert_pictures(&first_start(&faults).await).await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_name_that_another_process_has_just_taken_is_used() {
    // The first upload is held back until the other process has made them all.
    let chat = first_start(&[(Route::UploadEmoji, Fault::RateLimit(1.0))]).await;
    chat.discord.until("an upload", |world| world.faults.is_empty()).await;
    let made_by_the_other = Discord::start().await.world().emoji.clone();
    chat.discord.world().emoji = made_by_the_other;
    assert_pictures(&chat).await;
}

#[tokio::test(flavor = "multi_thread")]
async fn keycaps_serve_while_discord_refuses_or_delays() {
    for (route, fault, logged) in [
        (Route::ListEmoji, Fault::Refuse(403, 50001), "shown as digits"),
        (Route::UploadEmoji, Fault::Refuse(403, 50013), "shown as digits"),
        (Route::UploadEmoji, Fault::Refuse(400, 30008), "shown as digits"),
        (Route::UploadEmoji, Fault::RateLimit(3600.0), "no pictures yet"),
        (Route::ListEmoji, Fault::Hang, "ready as"),
    ] {
        let chat = first_start(&[(route, fault); 4]).await;
        chat.bot.logs(logged).await;
        assert!(chat.start_known_game(ANN).await.last().content.contains(KEYCAPS), "{fault:?}");
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn the_longest_turns_at_the_fullest_table_fall_back_to_keycaps() {
    let chat = Chat::open(Database::sqlite()).await;
    chat.bot.logs(READY).await;
    let name = "_".repeat(31) + "א";
    let players = [0, 1, 2, 3, 4, 5].map(|at| User { id: ANN.id + at, name: name.clone().leak() });
    chat.say(players[0], "/pig challenge").await;
    for guest in &players[1..] {
        chat.press(*guest, "Join").await;
    }
    let board = chat.press(players[0], "Start").await.last();
    let turn = "42".repeat(25);
    let moves = format!("0:{turn}h 1:{turn}");
    chat.database.execute(&format!("UPDATE games SET moves = '{moves}', revision = 99")).await;
    let late = chat.send(chat.click(players[0], &board, "Roll").shifted(5_000)).await;
    let late = late.shows("and holds: +150").shows("150 at stake").last();
    assert!(late.content.contains(KEYCAPS) && !late.content.contains("<:"));
}

#[tokio::test(flavor = "multi_thread")]
async fn commands_are_clickable_once_they_are_registered() {
    let chat = Chat::open(Database::sqlite()).await;
    let help = chat.say(ANN, "/pigdice help").await.last().content;
    assert!(help.contains("</pig start:1300000000000000500>") && !help.contains("`/"), "{help}");
    let unknown = chat.say(ANN, "/pig dance").await.last().content;
    assert!(unknown.contains("</pigdice help:1300000000000000502>"), "{unknown}");
    let trickster = User { name: "`/pig quit`", ..ANN };
    assert!(!chat.say(trickster, "/pig start").await.last().content.contains("</"));

    let discord = Discord::start().await;
    discord.world().faults.extend([(Route::Register, Fault::Refuse(403, 50001)); 9]);
    let chat = Chat::launch(discord, Database::sqlite(), &[]);
    chat.bot.logs("could not be registered").await;
    assert!(chat.say(ANN, "/pigdice help").await.last().content.contains("`/pig start`"));
}
