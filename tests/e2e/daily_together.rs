//! How the others did, the bonus, titles, and streaks that outlast the host's absence.

use serde_json::Value;

use crate::chat::{ANN, BOB, CY, Chat, SERVER, Seen, stranger};
use crate::daily::{NOON, answer, clear, exported, go_on, go_to, play, position, ranked};
use crate::database::{Database, on_both_databases};
use crate::discord::User;
use crate::training::learn_all;

on_both_databases!(
    the_others_here_are_counted_from_three,
    a_star_decides_between_equal_scores,
    missed_questions_come_back_in_training,
    titles_follow_from_the_leaderboards,
    a_streak_outlasts_days_when_the_bot_was_off,
    a_streak_is_not_over_while_yesterdays_are_open,
);

/// Answers the bonus of the card that `user` sees.
pub async fn bonus(chat: &Chat, user: User, rightly: bool) -> Seen {
    use pigdice::solver::{Choice, Position, Seat, Solver};
    static SOLVER: std::sync::LazyLock<Solver> = std::sync::LazyLock::new(Solver::standard);

    let asked = chat.press(user, "Bonus").await.whispers("first become").last();
    let bold = Vec::from_iter(asked.content.split("**").filter_map(|part| part.parse().ok()));
    let at =
        |turn_total| Position { seat: Seat::Second, mine: bold[0], theirs: bold[1], turn_total };
    let first = (2..).find(|&it| SOLVER.odds(at(it)).unwrap().best() == Choice::Hold).unwrap();
    let button =
        asked.buttons.iter().find(|it| (it.label == first.to_string()) == rightly).unwrap();
    chat.send(chat.click(user, &asked, &button.label)).await
}

async fn the_others_here_are_counted_from_three(database: Database) {
    let mut chat = Chat::open(database).await;
    go_to(&mut chat, 25, NOON);
    play(&chat, ANN, "yyyyy").await.whispers("first to finish here");
    play(&chat, BOB, "nyyyn").await.whispers("Finished here: 2 · best 5/5");
    assert!(
        !answer(&chat, CY, &chat.say(CY, "/pig daily").await.last(), false)
            .await
            .text()
            .contains("here")
    );

    // Those who play elsewhere count once they have opened the five here.
    chat.guild = None;
    assert!(!play(&chat, stranger(1), "ynnnn").await.text().contains("here"));
    chat.guild = Some(SERVER);
    let question = chat.say(stranger(2), "/pig daily").await.last();
    answer(&chat, stranger(2), &question, true).await.whispers("2 of 3 here chose Roll");
    chat.say(stranger(1), "/pig daily").await.whispers("here: 3 · average 3.0 · best 5/5");
    answer(&chat, stranger(2), &question, true).await.whispers("2 of 4 here chose Roll");

    let card = chat.latest_with(BOB, "Answers");
    let all =
        chat.press(BOB, "Answers").await.whispers("❌ ~~Roll~~ Hold with 19 at stake, at 56 to 49");
    assert!(all.last().id != card.id && all.text().matches('✅').count() == 3);

    clear(&chat, chat.command(CY, "/pigadmin remove").naming(ANN, false), "Remove").await;
    assert!(!chat.say(ANN, "/pig daily").await.text().contains("here"));
    chat.say(BOB, "/pig daily").await.whispers("Finished here: 2 · best 3/5");
}

async fn a_star_decides_between_equal_scores(database: Database) {
    let mut chat = Chat::open(database).await;
    go_to(&mut chat, 25, NOON);
    let listed = chat.run(&["daily", "--date", "2026-12-25", "--json"]).stdout;
    let listed = serde_json::from_slice::<Value>(&listed).unwrap()["bonus"].take();
    for user in [ANN, BOB, CY] {
        play(&chat, user, "yyyyn").await;
    }
    let (card, cys) = (chat.latest_with(ANN, "Bonus"), chat.latest_with(CY, "Bonus"));
    let asked = chat.send(chat.click(ANN, &card, "Bonus")).await.last();
    let choices = Vec::from_iter(asked.buttons.iter().map(|it| it.label.parse::<u32>().unwrap()));
    assert_eq!(listed["choices"], Value::from(choices));
    chat.say(ANN, "/pig daily").await;
    assert!(!bonus(&chat, ANN, false).await.whispers("❌ You chose").text().contains('⭐'));
    for button in &asked.buttons {
        chat.send(chat.click(ANN, &asked, &button.label)).await.whispers("❌ You chose");
    }
    assert!(listed["choices"].as_array().unwrap().contains(&exported(&chat, ANN)[0]["bonus"]));

    bonus(&chat, BOB, true).await.whispers("✅ Right").whispers("4/5 ⭐ · 🔥 1 day");
    chat.press(BOB, "Share").await.shows("4/5 ⭐");
    assert_eq!(ranked(&chat).await, ["#1 Bob: 4, #2 Ann: 4, #2 Cy: 4"; 2]);
    chat.guild = Some(SERVER + 1);
    chat.say(BOB, "/pig daily").await;
    chat.say(CY, "/pig leaderboard by:daily").await.shows("4 right answers · ⭐1");

    go_to(&mut chat, 26, 1);
    chat.send(chat.click(CY, &cys, "Bonus")).await.whispers("only on its own day");
}

async fn missed_questions_come_back_in_training(database: Database) {
    let mut chat = Chat::open(database).await;
    go_to(&mut chat, 25, NOON);
    play(&chat, ANN, "nyyyy").await;
    let missed = chat.say(ANN, "/pig train").await.whispers("missed in the daily five");
    assert_eq!(position(&missed.last()), [56, 49, 19]);
    let asked = learn_all(&chat, go_on(&chat, ANN, missed, "n").await).await;
    assert_eq!(asked.last(), Some(&[56, 49, 19]));
}

async fn titles_follow_from_the_leaderboards(database: Database) {
    let mut chat = Chat::open(database).await;
    let titles = async |chat: &Chat, user| {
        let stats = chat.say(user, "/pig stats").await.text();
        String::from_iter(stats.lines().filter(|line| line.starts_with('🏆')))
    };
    let december = "🏆 Champion here, December 2026: daily five";
    go_to(&mut chat, 31, NOON);
    play(&chat, ANN, "yyy").await;
    play(&chat, BOB, "yy").await;
    assert_eq!(titles(&chat, ANN).await, "");
    go_to(&mut chat, 70, NOON);
    assert_eq!([titles(&chat, ANN).await, titles(&chat, BOB).await], [december, ""]);
    clear(&chat, chat.command(CY, "/pigadmin remove").naming(ANN, false), "Remove").await;
    assert_eq!([titles(&chat, ANN).await, titles(&chat, BOB).await], ["", december]);
    chat.guild = Some(SERVER + 1);
    assert_eq!(titles(&chat, BOB).await, "");
    chat.guild = Some(SERVER);
    clear(&chat, chat.command(CY, "/pigadmin reset"), "Reset").await;
    assert_eq!(titles(&chat, BOB).await, "");
}

/// Starts the bot again at that minute of that day, by the dates of Discord's replies too.
pub async fn restart_on(chat: &mut Chat, day: i64, minute: i64) {
    go_to(chat, day, minute);
    chat.discord.world().ahead = chat.ahead;
    chat.kill_and_restart().await;
}

async fn a_streak_outlasts_days_when_the_bot_was_off(database: Database) {
    let mut chat = Chat::open(database).await;
    // Far enough ahead that the real date is none of these days.
    restart_on(&mut chat, 9_001, NOON).await;
    play(&chat, BOB, "yyyyy").await;
    go_to(&mut chat, 9_002, NOON);
    play(&chat, ANN, "yyyyy").await;
    restart_on(&mut chat, 9_006, NOON).await;
    chat.say(BOB, "/pig stats").await.shows("🔥 1 day");
    go_to(&mut chat, 9_007, NOON);
    play(&chat, ANN, "yyyyy").await.whispers("🔥 2 days");
    chat.say(BOB, "/pig stats").await.shows("No daily streak");
}

async fn a_streak_is_not_over_while_yesterdays_are_open(database: Database) {
    let mut chat = Chat::open(database).await;
    go_to(&mut chat, 40, NOON);
    play(&chat, ANN, "yyyyy").await;
    go_to(&mut chat, 42, 24 * 60 - 2);
    chat.say(ANN, "/pig daily").await;
    go_to(&mut chat, 43, 2);
    chat.say(ANN, "/pig stats").await.shows("🔥 1 day");
    chat.say(ANN, "/pig daily").await.offers(&["Finish yesterday's", "Today's five"]);
    let card = go_on(&chat, ANN, chat.press(ANN, "Finish yesterday's").await, "yyyyy").await;
    card.whispers("#42").whispers("🔥 2 days").offers(&["Share", "Answers", "Daily five"]);
    play(&chat, ANN, "yyyyy").await.whispers("🔥 3 days");
}
