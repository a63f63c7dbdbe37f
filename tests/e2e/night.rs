//! Game night, and the server's own day. The simulation takes both through the calendar.

use std::time::Duration;

use serde_json::json;

use crate::chat::{ANN, BOB, CY, Chat, SERVER, Seen};
use crate::daily::{NOON, go_to};
use crate::daily_together::restart_on;
use crate::database::{Database, on_both_databases};
use crate::discord::{Fault, MANAGE_SERVER, Message, Route, eventually};
use crate::party::board_with;
use crate::process::Process;

on_both_databases!(
    the_invitation_pings_once_and_its_party_starts_at_the_hour,
    nobody_comes_four_times_and_it_rests_until_a_party,
);

const ROLE: u64 = 77;
/// Sunday 2051-07-23, so that the real date is always earlier.
const DAY: i64 = 9_001;
/// 20:00 in Berlin on that day, in minutes of UTC's day and in seconds since 1970.
const EIGHT: i64 = 18 * 60;
const EIGHT_THAT_DAY: i64 = 2_573_748_000;
const MENTION_EVERYONE: u64 = 1 << 17;

async fn in_berlin(database: Database) -> Chat {
    let mut chat = Chat::open(database).await;
    go_to(&mut chat, DAY, NOON);
    chat.manage("/pigadmin settings timezone:berlin").await.whispers("where it is 14:00 now");
    chat
}

async fn plan(chat: &Chat, options: &str) -> Seen {
    let command = chat.command(CY, &format!("/pigadmin night {options}"));
    chat.send(command.pinging(ROLE, true).permitted(MANAGE_SERVER)).await
}

fn pings(chat: &Chat) -> Vec<Message> {
    chat.discord.world().history.iter().filter(|it| it.pings == [ROLE]).cloned().collect()
}

async fn someone_reads(chat: &Chat, id: u64, text: &str) -> Message {
    let read =
        || chat.discord.world().messages.get(&id).filter(|it| it.text().contains(text)).cloned();
    eventually(text, read).await
}

/// Moves Discord's clock, and lets the bot know.
async fn pass_to(chat: &mut Chat, day: i64, minute: i64) -> Seen {
    go_to(chat, day, minute);
    chat.discord.world().ahead = chat.ahead;
    chat.manage("/pigadmin settings").await
}

async fn the_invitation_pings_once_and_its_party_starts_at_the_hour(database: Database) {
    let mut chat = in_berlin(database).await;
    plan(&chat, "day:sunday time:8pm seconds:3").await.whispers(&format!("<t:{EIGHT_THAT_DAY}:F>"));
    restart_on(&mut chat, DAY, EIGHT - 5).await;
    let other = Process::ready(&mut chat.program()).await;
    let invitation = board_with(&chat, "🎉 <@&77> Game night!").await;
    assert!(invitation.content.contains(&format!("starts at <t:{EIGHT_THAT_DAY}:t>")));
    drop(other);
    plan(&chat, "day:sunday time:20.00").await.whispers(&format!("<t:{EIGHT_THAT_DAY}:F>"));

    let by_a_manager = |label| chat.click(CY, &invitation, label).permitted(MANAGE_SERVER);
    assert!(chat.send(by_a_manager("Start")).await.text().contains("Press Join"));
    chat.press(ANN, "Join").await;
    assert!(chat.press(ANN, "Start").await.text().contains("Only the host or a manager"));
    board_with(&chat, "Playing: Ann").await;

    // With no press since the restart, it has no message to write.
    restart_on(&mut chat, DAY, EIGHT + 1).await;
    board_with(&chat, "Paused").await;
    chat.press(BOB, "Join").await;
    board_with(&chat, "round 1 · 2 playing").await;
    assert_eq!(pings(&chat).len(), 1);
    let next_week = EIGHT_THAT_DAY + 7 * 86_400;
    chat.manage("/pigadmin settings").await.whispers(&format!("<t:{next_week}:F>"));
}

async fn nobody_comes_four_times_and_it_rests_until_a_party(database: Database) {
    let mut chat = in_berlin(database).await;
    plan(&chat, "day:daily").await;
    // A night that the bot has missed is not made up.
    restart_on(&mut chat, DAY, EIGHT + 1).await;
    for night in 1..=4 {
        restart_on(&mut chat, DAY + night, EIGHT - 5).await;
        let invitation = board_with(&chat, "Game night!").await;
        chat.bot.logs("unasked message done").await;
        restart_on(&mut chat, DAY + night, EIGHT + 1).await;
        assert!(someone_reads(&chat, invitation.id, "nobody joined").await.buttons.is_empty());
        chat.bot.logs("unasked message done").await;
    }
    pass_to(&mut chat, DAY + 5, NOON).await.whispers("nobody came four times");
    assert_eq!(pings(&chat).len(), 4);
    chat.say(ANN, "/pig party").await;
    chat.press(ANN, "Start").await;
    let tonight = EIGHT_THAT_DAY + 5 * 86_400;
    chat.manage("/pigadmin settings").await.whispers(&format!("<t:{tonight}:F>"));
    chat.manage("/pigadmin night day:off").await.whispers("Game night: off");
}

#[tokio::test(flavor = "multi_thread")]
async fn what_cannot_work_is_refused_and_changes_nothing() {
    let chat = in_berlin(Database::sqlite()).await;
    let ask = |role, mentionable, permissions| {
        let command = chat.command(CY, "/pigadmin night day:friday").pinging(role, mentionable);
        command.permitted(permissions)
    };
    let bot_may = |permissions: u64| json!((permissions | 1 << 10).to_string());
    let (any_role, send) = (MANAGE_SERVER | MENTION_EVERYONE, 1 << 11);
    for (command, why) in [
        (ask(ROLE, true, 0), "Manage Server"),
        (ask(SERVER, true, any_role), "I do not ping everyone"),
        (ask(ROLE, false, MANAGE_SERVER), "mention that role"),
        (ask(ROLE, false, any_role).with("app_permissions", bot_may(send)), "mention that role"),
        (ask(ROLE, true, any_role).with("app_permissions", bot_may(0)), "Send Messages"),
    ] {
        chat.send(command).await.whispers(why);
    }
    plan(&chat, "day:friday time:25:00").await.whispers("cannot read that time");
    plan(&chat, "day:friday seconds:2").await.whispers("3 to 10");
    chat.manage("/pigadmin settings timezone:Berln").await.whispers("`Europe/Berlin`");
    chat.manage("/pigadmin settings daily_hour:24").await.whispers("0 to 23");
    chat.manage("/pigadmin settings")
        .await
        .whispers("00:00 in `Europe/Berlin`")
        .whispers("night: off");

    let both_may =
        ask(ROLE, false, any_role).with("app_permissions", bot_may(send | MENTION_EVERYONE));
    chat.send(both_may).await.whispers("every Friday at 20:00").whispers("pings <@&77>");
    chat.manage("/pigadmin settings timezone:default").await.whispers("in `UTC`");
}

#[tokio::test(flavor = "multi_thread")]
async fn a_refused_invitation_is_explained_and_leaves_the_channel_free() {
    let mut chat = in_berlin(Database::sqlite()).await;
    chat.discord.world().closed_channels.insert(chat.channel, (403, 50013));
    pass_to(&mut chat, DAY, EIGHT - 4).await;
    plan(&chat, "day:daily").await;
    chat.bot.logs("unasked message done").await;
    pass_to(&mut chat, DAY, EIGHT - 3).await.whispers("I may not see that channel or write there");

    chat.discord.world().closed_channels.clear();
    plan(&chat, "day:daily").await;
    board_with(&chat, "Game night!").await;
    assert_eq!(pings(&chat).len(), 1);
}

#[tokio::test(flavor = "multi_thread")]
async fn an_edit_that_is_overtaken_by_the_start_leaves_no_buttons() {
    let mut chat = in_berlin(Database::sqlite()).await;
    plan(&chat, "day:sunday").await;
    restart_on(&mut chat, DAY, EIGHT - 5).await;
    let invitation = board_with(&chat, "Game night!").await;
    chat.press(ANN, "Join").await;

    chat.fail(Route::InChannel, Fault::Late(Duration::from_secs(3)), 1);
    restart_on(&mut chat, DAY, EIGHT + 1).await;
    chat.discord.until("the edit that says Paused", |world| world.faults.is_empty()).await;
    chat.press(BOB, "Join").await;
    board_with(&chat, "round 1 · 2 playing").await;
    chat.bot.logs("unasked message done").await;
    assert!(someone_reads(&chat, invitation.id, "has started").await.buttons.is_empty());
}

#[tokio::test(flavor = "multi_thread")]
async fn a_night_that_rests_after_refusals_does_not_blame_the_members() {
    let mut chat = in_berlin(Database::sqlite()).await;
    chat.discord.world().closed_channels.insert(chat.channel, (403, 50013));
    plan(&chat, "day:daily").await;
    for night in 0..4 {
        restart_on(&mut chat, DAY + night, EIGHT - 5).await;
        chat.bot.logs("unasked message done").await;
    }
    let settings = pass_to(&mut chat, DAY + 4, NOON).await.whispers("could not be posted");
    assert!(!settings.text().contains("nobody came"));
}

#[tokio::test(flavor = "multi_thread")]
async fn the_log_says_when_due_nights_cannot_be_read() {
    let mut chat = Chat::open(Database::sqlite()).await;
    chat.database.execute("ALTER TABLE game_nights RENAME TO mislaid").await;
    chat.kill_and_restart().await;
    chat.bot.logs("has to wait for the database: no such table: game_nights").await;
}
