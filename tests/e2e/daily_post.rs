//! The daily post: once a day, silent, and never a loop.

use std::time::Duration;

use serde_json::json;

use crate::chat::{ANN, BOB, CHANNEL, CY, Chat, SERVER, stranger};
use crate::daily::{NOON, clear, go_to, play};
use crate::daily_together::{bonus, restart_on};
use crate::database::{Database, on_both_databases};
use crate::discord::{Fault, MANAGE_SERVER, Message, Route, eventually};
use crate::process::Process;

on_both_databases!(
    it_follows_the_day_and_crowns_a_years_last_month,
    a_kill_or_a_lost_reply_makes_no_second_post,
    two_processes_post_once_by_discords_clock,
    those_who_are_taken_off_leave_it,
    a_refusal_is_explained_and_holds_up_no_other_server,
);

const HERE: &str = "/pigadmin settings daily_post:here";
/// 2051-12-31, so that the real date is always earlier.
const NEW_YEARS_EVE: i64 = 9_162;
const DAY: i64 = 9_001;

async fn open_on(database: Database, day: i64) -> Chat {
    let mut chat = Chat::open(database).await;
    go_to(&mut chat, day, NOON);
    chat.manage(HERE).await.whispers("Daily post: in <#300>");
    turns(&chat, 1).await;
    chat
}

/// Waits until the bot has made so many calls for daily posts, and stored what came of them.
async fn turns(chat: &Chat, count: usize) {
    eventually("a turn", || (chat.bot.count("unasked message done") >= count).then_some(())).await;
}

/// A post can be read before its turn is over. Gives the number of turns, if there was no restart.
async fn finished_turns(chat: &Chat) -> usize {
    let begun = chat.discord.world().channel_calls.len();
    turns(chat, begun).await;
    begun
}

/// Lets time pass, and waits for the one call that is due then.
async fn after(chat: &mut Chat, seconds: u64) {
    let before = chat.bot.count("unasked message done");
    chat.wait(Duration::from_secs(seconds));
    chat.manage("/pigadmin settings").await;
    turns(chat, before + 1).await;
}

fn posts(chat: &Chat) -> Vec<Message> {
    let world = chat.discord.world();
    let is_post =
        |it: &&Message| it.channel == chat.channel && it.content.starts_with("🐷 **Pig daily");
    world.messages.values().filter(is_post).cloned().collect()
}

/// Waits for the latest post to read so, with time passing.
async fn reads(chat: &mut Chat, holds: impl Fn(&str) -> bool) -> String {
    for _ in 0..600 {
        if let Some(post) = posts(chat).pop().filter(|post| holds(&post.content)) {
            return post.content;
        }
        chat.wait(Duration::from_secs(4));
        chat.manage("/pigadmin settings").await;
        tokio::time::sleep(Duration::from_millis(60)).await;
    }
    panic!("{:?}", posts(chat).pop())
}

fn calls(chat: &Chat, channel: u64) -> Vec<String> {
    let world = chat.discord.world();
    world
        .channel_calls
        .iter()
        .filter(|it| it.channel == channel)
        .map(|it| it.method.clone())
        .collect()
}

async fn it_follows_the_day_and_crowns_a_years_last_month(database: Database) {
    let mut chat = open_on(database, NEW_YEARS_EVE).await;
    assert!(posts(&chat)[0].content.contains("Nobody here has finished"));
    chat.press(ANN, "Try it").await.whispers("question 1");
    play(&chat, ANN, "yyyyy").await;
    bonus(&chat, ANN, true).await;
    play(&chat, BOB, "yynyy").await;
    play(&chat, CY, "nnnyy").await;
    let eve = reads(&mut chat, |post| post.contains("3 played")).await;
    assert_eq!(eve, "🐷 **Pig daily #9162** · 3 played, average 3.7\n5/5 ⭐ Ann\n4/5 Bob");

    go_to(&mut chat, NEW_YEARS_EVE + 1, 0);
    play(&chat, BOB, "yyyyy").await;
    let expected = "🐷 **Pig daily #9163** · 1 played\n5/5 Bob 🔥2
-# Yesterday's best, with 5/5 ⭐: Ann.
-# Yesterday's question 3 was hardest: 33% got it right.
🏆 Champions of December 2051: Ann (daily five)";
    assert_eq!(reads(&mut chat, |post| post.contains("1 played")).await, expected);
    go_to(&mut chat, NEW_YEARS_EVE + 2, 0);
    assert!(!reads(&mut chat, |post| post.contains("#9164")).await.contains('🏆'));
    let all = posts(&chat);
    assert!(all.len() == 3 && all[0].content == eve && all.iter().all(|it| it.pings.is_empty()));

    // Nobody has played for three days.
    go_to(&mut chat, NEW_YEARS_EVE + 5, 0);
    chat.manage("/pigadmin settings").await.whispers("resting");
    chat.say(ANN, "/pig daily").await;
    reads(&mut chat, |post| post.contains("#9167")).await;
    chat.manage("/pigadmin settings daily_post:off").await.whispers("Daily post: off");
}

#[tokio::test(flavor = "multi_thread")]
async fn nobody_is_named_while_a_better_score_is_only_counted_and_results_has_the_rest() {
    let mut chat = open_on(Database::sqlite(), DAY).await;
    for (numbers, answers) in [(0..12, "yyyyy"), (12..23, "yyyyn"), (23..25, "yyynn")] {
        for number in numbers {
            play(&chat, stranger(number), answers).await;
        }
    }
    play(&chat, ANN, "ynnnn").await;
    let post = reads(&mut chat, |post| post.contains("26 played")).await;
    let named =
        |text: &str| Vec::from_iter(text.lines().skip(1).map(|it| it.matches(" P").count()));
    assert!(named(&post) == [12, 8] && post.ends_with("and 3 more"), "{post}");
    let results = chat.press(ANN, "Results").await.whispers("You: 1/5, #26 of 26");
    assert_eq!(named(&results.text()), [12, 11, 2, 0]);
    chat.press(stranger(13), "Results").await.whispers("You: 4/5, #13 of 26");
    chat.press(BOB, "Results").await.whispers("You have not finished");
}

#[tokio::test(flavor = "multi_thread")]
async fn stars_push_nobody_off_a_small_servers_post() {
    let mut chat = open_on(Database::sqlite(), DAY).await;
    for (number, answers) in (0..6).zip(["yyyyy", "yyyyn", "yyynn"].repeat(2)) {
        play(&chat, stranger(number), answers).await;
        bonus(&chat, stranger(number), number >= 3).await;
    }
    reads(&mut chat, |post| post.ends_with("3/5 ⭐ P5\n3/5 P2")).await;
}

async fn a_kill_or_a_lost_reply_makes_no_second_post(database: Database) {
    let mut chat = open_on(database, DAY).await;
    chat.fail(Route::InChannel, Fault::DropAfter, 1);
    after(&mut chat, 86_400).await;
    after(&mut chat, 11).await;
    chat.fail(Route::InChannel, Fault::Slow(Duration::from_secs(60)), 1);
    go_to(&mut chat, DAY + 2, NOON);
    reads(&mut chat, |post| post.contains("#9003")).await;
    restart_on(&mut chat, DAY + 2, NOON + 1).await;
    turns(&chat, 1).await;
    play(&chat, ANN, "yyyyy").await;
    reads(&mut chat, |post| post.contains("5/5 Ann")).await;
    assert_eq!(calls(&chat, CHANNEL), ["POST", "POST", "POST", "POST", "POST", "PATCH"]);

    // A long outage at midnight, and then an archived thread.
    chat.fail(Route::InChannel, Fault::Refuse(503, 0), 6);
    go_to(&mut chat, DAY + 3, 0);
    reads(&mut chat, |post| post.contains("#9004")).await;
    chat.fail(Route::InChannel, Fault::Refuse(400, 50083), 2);
    play(&chat, BOB, "yyyyy").await;
    reads(&mut chat, |post| post.contains("5/5 Bob")).await;
    assert_eq!(posts(&chat).len(), 4);
}

async fn two_processes_post_once_by_discords_clock(database: Database) {
    let mut chat = open_on(database, DAY).await;
    // No interaction tells either of them that it is midnight.
    go_to(&mut chat, DAY + 1, 0);
    chat.ahead -= 2_000;
    chat.discord.world().ahead = chat.ahead;
    chat.kill_and_restart().await;
    let _other = Process::ready(&mut chat.program()).await;
    eventually("the next post", || posts(&chat).pop().filter(|it| it.content.contains("#9002")))
        .await;
    tokio::time::sleep(Duration::from_secs(6)).await;
    assert_eq!(calls(&chat, CHANNEL), ["POST", "POST"]);
}

async fn those_who_are_taken_off_leave_it(database: Database) {
    let mut chat = open_on(database, DAY).await;
    for user in [ANN, BOB, CY] {
        play(&chat, user, "yyyyy").await;
    }
    reads(&mut chat, |post| post.ends_with("5/5 Ann, Bob and Cy")).await;
    clear(&chat, chat.command(CY, "/pigadmin remove").naming(ANN, false), "Remove").await;
    chat.say(ANN, "/pig daily").await;
    reads(&mut chat, |post| post.ends_with("2 played\n5/5 Bob and Cy")).await;
    chat.say(BOB, "/pigdice forget").await;
    chat.press(BOB, "Delete").await;
    reads(&mut chat, |post| post.ends_with("1 played\n5/5 Cy")).await;
    clear(&chat, chat.command(CY, "/pigadmin reset"), "Reset").await;
    reads(&mut chat, |post| post.contains("Nobody here")).await;
}

async fn a_refusal_is_explained_and_holds_up_no_other_server(database: Database) {
    let mut chat = open_on(database, DAY).await;
    let refusals = [
        (0, (403, 50013), "may not see that channel or write"),
        (0, (403, 50001), "without its bot"),
        (12, (403, 50001), "private thread"),
        (2, (403, 50013), "Connect"),
        (11, (400, 160005), "is locked"),
        (0, (404, 10003), "channel is gone"),
        (0, (400, 200000), "AutoMod"),
    ];
    for (number, (kind, refusal, why)) in (1..).zip(refusals) {
        (chat.guild, chat.channel) = (Some(SERVER + number), CHANNEL + number);
        chat.discord.world().closed_channels.insert(chat.channel, refusal);
        let channel = json!({ "id": chat.channel.to_string(), "type": kind });
        let here = chat.command(CY, HERE).permitted(MANAGE_SERVER).with("channel", channel);
        chat.send(here.clone()).await;
        eventually(why, || chat.seen(&here).text().contains(why).then_some(())).await;
        turns(&chat, 1 + number as usize).await;
        chat.manage("/pigadmin settings").await.whispers(why);
    }
    chat.database
        .execute(&format!(
            "UPDATE daily_posts SET not_before = not_before + 3600000 WHERE place <> {SERVER}"
        ))
        .await;
    (chat.guild, chat.channel) = (Some(SERVER), CHANNEL);
    for (user, fault, wait) in
        [(ANN, Fault::RateLimit(600.0), 600), (BOB, Fault::RateLimit(90.0), 90)]
    {
        chat.fail(Route::InChannel, fault, 1);
        let (before, began) = (finished_turns(&chat).await, chat.ahead);
        play(&chat, user, "yyyyy").await;
        chat.wait(Duration::from_secs(11));
        chat.manage("/pigadmin settings").await;
        turns(&chat, before + 1).await;
        chat.wait(Duration::from_secs(wait - 30));
        reads(&mut chat, |post| post.contains(user.name)).await;
        assert!(chat.ahead - began >= 1_000 * (wait as i64 - 10));
    }
    let id = posts(&chat)[0].id;
    chat.discord.world().messages.remove(&id);
    let before = finished_turns(&chat).await;
    play(&chat, CY, "yyyyy").await;
    chat.wait(Duration::from_secs(11));
    chat.manage("/pigadmin settings").await;
    turns(&chat, before + 1).await;
    chat.manage("/pigadmin settings").await.whispers("was deleted");
    chat.manage(HERE).await;
    reads(&mut chat, |post| post.contains("3 played")).await;

    chat.discord.world().closed_channels.clear();
    go_to(&mut chat, DAY + 1, 0);
    chat.manage("/pigadmin settings").await;
    turns(&chat, before + 10).await;
    assert_eq!(
        calls(&chat, CHANNEL),
        ["POST", "PATCH", "PATCH", "PATCH", "PATCH", "PATCH", "POST", "POST"]
    );
    (1..=7).for_each(|number| assert_eq!(calls(&chat, CHANNEL + number), ["POST"; 2]));
}

#[tokio::test(flavor = "multi_thread")]
async fn only_a_manager_turns_it_on_and_only_where_the_bot_may_write() {
    let mut chat = Chat::open(Database::sqlite()).await;
    go_to(&mut chat, DAY, NOON);
    let manager = || chat.command(CY, HERE).permitted(MANAGE_SERVER);
    let may = |bits: u64| manager().with("app_permissions", bits.to_string().into());
    let in_thread = may(3072).with("channel", json!({ "id": "300", "type": 11 }));
    chat.send(may(2048)).await.whispers("View Channel");
    chat.send(may(1024)).await.whispers("Send Messages permission");
    chat.send(in_thread).await.whispers("Send Messages in Threads");
    chat.say(ANN, HERE).await.whispers("Manage Server");
    chat.send(manager().by_user_install()).await.whispers("nothing changed");
    chat.guild = None;
    chat.manage(HERE).await.whispers("nothing changed");
    assert_eq!(chat.database.number("SELECT COUNT(*) FROM daily_posts").await, 0);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_refusal_that_overtakes_the_commands_answer_is_explained_too() {
    let mut chat = open_on(Database::sqlite(), DAY).await;
    (chat.guild, chat.channel) = (Some(SERVER + 1), CHANNEL + 1);
    chat.discord.world().closed_channels.insert(chat.channel, (403, 50013));
    let here = chat.command(CY, HERE).permitted(MANAGE_SERVER);
    chat.fail(Route::Callback, Fault::Slow(Duration::from_secs(1)), 1);
    chat.discord.send(&here);
    eventually("the answer", || chat.seen(&here).text().contains("Daily post").then_some(())).await;
    // Another server's command has the bot look for all that is due.
    chat.guild = Some(SERVER);
    chat.manage("/pigadmin settings").await;
    eventually("the cause", || chat.seen(&here).text().contains("may not see").then_some(())).await;
}
