//! The daily five, with time skipped by minted ids.

use std::time::{Duration, UNIX_EPOCH};

use serde_json::{Value, json};

use crate::chat::{ANN, BOB, CHANNEL, CY, Chat, SERVER, Seen};
use crate::database::{Database, on_both_databases};
use crate::discord::{Interaction, MANAGE_SERVER, Message, User};
use crate::offline::Shell;
use crate::scaling::{done_by, pair};

on_both_databases!(
    five_questions_in_one_message_end_in_a_card,
    the_first_answer_stands,
    two_processes_count_one_answer,
    a_streak_forgives_one_missed_day,
    yesterdays_can_be_finished_until_todays_are_opened,
    answers_are_exported_and_forgotten,
    being_forgotten_gives_no_second_ranked_try,
    right_answers_count_wherever_the_five_were_opened,
    cleared_answers_stay_off_the_leaderboard,
);

const DAY: i64 = 24 * 60 * 60 * 1000;
/// 2026-11-30T00:00Z.
const DAY_ZERO: i64 = 1_795_996_800_000;
pub const NOON: i64 = 12 * 60;

/// Sets Discord's clock to this minute of the day with this number.
pub fn go_to(chat: &mut Chat, day: i64, minute: i64) {
    let now = UNIX_EPOCH.elapsed().unwrap().as_millis() as i64;
    chat.ahead = DAY_ZERO + day * DAY + minute * 60_000 - now;
}

/// The player's score, the opponent's and the turn total, which a question gives in bold.
pub fn position(question: &Message) -> [u32; 3] {
    let bold = question.content.split("**").filter_map(|part| part.parse().ok());
    bold.collect::<Vec<_>>().try_into().unwrap()
}

/// Presses the right button of a question, or the wrong one.
pub async fn answer(chat: &Chat, user: User, question: &Message, rightly: bool) -> Seen {
    use pigdice::solver::{Choice, Position, Seat, Solver};
    static SOLVER: std::sync::LazyLock<Solver> = std::sync::LazyLock::new(Solver::standard);

    let [mine, theirs, turn_total] = position(question);
    let odds = SOLVER.odds(Position { seat: Seat::Second, mine, theirs, turn_total }).unwrap();
    let label = if (odds.best() == Choice::Roll) == rightly { "Roll" } else { "Hold" };
    chat.send(chat.click(user, question, label)).await.whispers(if rightly { "✅" } else { "❌" })
}

/// Answers rightly for each `y` and wrongly for each `n`, and gives what Next shows after the last.
pub async fn go_on(chat: &Chat, user: User, mut seen: Seen, answers: &str) -> Seen {
    for rightly in answers.chars() {
        let verdict = answer(chat, user, &seen.last(), rightly == 'y').await;
        seen = chat.send(chat.click(user, &verdict.last(), "Next")).await;
    }
    seen
}

pub async fn play(chat: &Chat, user: User, answers: &str) -> Seen {
    go_on(chat, user, chat.say(user, "/pig daily").await, answers).await
}

async fn five_questions_in_one_message_end_in_a_card(database: Database) {
    let mut chat = Chat::open(database).await;
    go_to(&mut chat, 0, NOON);
    chat.say(ANN, "/pig daily").await.whispers("begin on 1 December 2026");
    go_to(&mut chat, 25, NOON);
    let help = chat.say(ANN, "/pigdice help").await.whispers("`/pig daily`").last();
    let first = chat.press(ANN, "Daily five").await.whispers("#25: question 1 of 5");
    let first = first.offers(&["Roll", "Hold"]).last();
    assert_eq!((position(&first), first.id == help.id), ([56, 49, 19], false));

    let verdict = chat.press(ANN, "Roll").await.whispers("You chose Roll, but Hold is better");
    let odds = chat.run(&["odds", "56", "49", "19", "--seat", "second", "--json"]).stdout;
    let odds: Value = serde_json::from_slice(&odds).unwrap();
    let [roll, hold] = ["roll", "hold"].map(|key| odds[key].as_f64().unwrap() * 100.0);
    verdict
        .whispers(&format!("{roll:.2}% after Roll, and {hold:.2}% after Hold"))
        .whispers("Holding puts you 26 ahead")
        .offers(&["Next"]);

    let line = "Ann · Pig daily #25 ❌✅✅❌✅ 3/5 · 🔥 1 day";
    let card = go_on(&chat, ANN, chat.press(ANN, "Next").await, "yyny").await.whispers(line);
    let card = card.whispers("<t:1798243200:R>").offers(&["Share", "Bonus", "Answers"]).last();
    assert_eq!(card.id, first.id);
    let unseen = chat.click(ANN, &card, "Share").by_user_install();
    chat.send(unseen).await.whispers("nobody else would see");
    let shares = chat.at_once([(); 2].map(|()| chat.click(ANN, &card, "Share"))).await;
    let mut shown = shares.map(|seen| (seen.last().only_for, seen.text()));
    shown.sort();
    assert_eq!(shown[0], (None, line.into()));
    assert!(shown[1].0.is_some() && shown[1].1.contains("already shared"));

    let own = chat.press(BOB, "Try it").await.whispers("question 1 of 5").last();
    assert_eq!((own.only_for, position(&own)), (Some(BOB.id), [56, 49, 19]));
    chat.press(ANN, "Try it").await.whispers(line);
    chat.channel = CHANNEL + 1;
    chat.say(ANN, "/pig daily").await.whispers(line);
    chat.press(ANN, "Share").await.shows(line).offers(&["Try it"]);
}

async fn the_first_answer_stands(database: Database) {
    let mut chat = Chat::open(database).await;
    go_to(&mut chat, 25, NOON);
    let here = chat.say(ANN, "/pig daily").await.last();
    chat.send(chat.click(BOB, &here, "Hold")).await.whispers("belong to someone else");
    let twice = chat.at_once([(); 2].map(|()| chat.click(ANN, &here, "Roll"))).await;
    twice.into_iter().for_each(|seen| drop(seen.whispers("question 1").whispers("❌")));
    chat.send(chat.click(ANN, &here, "Hold")).await.whispers("❌").whispers("first answer counts");

    let here = chat.press(ANN, "Next").await.whispers("question 2").last();
    let in_server = chat.click(ANN, &here, "Roll");
    (chat.guild, chat.channel) = (None, CHANNEL + 1);
    let there = chat.say(ANN, "/pig daily").await.whispers("question 2").last();
    let [one, other] = chat.at_once([in_server, chat.click(ANN, &there, "Hold")]).await;
    assert_eq!(one.text().contains('✅'), other.text().contains('✅'));
    assert_ne!(one.text().contains("first answer"), other.text().contains("first answer"));

    chat.kill_and_restart().await;
    (chat.guild, chat.channel) = (Some(SERVER), CHANNEL);
    let third = chat.say(ANN, "/pig daily").await.whispers("question 3").last();
    for ahead in ["daily:roll:{}:25:3", "daily:roll:{}:26:0", "daily:share:{}:25"] {
        let id = ahead.replace("{}", &ANN.id.to_string());
        let press = Interaction::press(ANN, chat.guild, CHANNEL, third.id, &id);
        chat.send(press.shifted(chat.ahead)).await.whispers("closed");
    }
    assert_eq!(exported(&chat, ANN)[0]["answers"].as_array().unwrap().len(), 2);
}

async fn two_processes_count_one_answer(database: Database) {
    let (mut chat, other) = pair(database, "2", ["0", "1"]).await;
    go_to(&mut chat, 25, NOON);
    let in_both = async |asked: [Interaction; 2]| {
        asked.iter().for_each(|it| chat.discord.send(it));
        done_by(&chat.bot, &asked[0]).await;
        done_by(&other, &asked[1]).await;
        asked.map(|it| chat.seen(&it).last())
    };
    // A server on each shard.
    let from = |side: usize, it| Interaction { guild: Some((2 + side as u64) << 22), ..it };
    let mut counted = Vec::new();
    for number in 1..=5 {
        let shown = in_both([0, 1].map(|side| from(side, chat.command(ANN, "/pig daily")))).await;
        assert!(shown.iter().all(|it| it.content.contains(&format!("question {number}"))));
        let press = |side: usize| from(side, chat.click(ANN, &shown[side], ["Roll", "Hold"][side]));
        let late = in_both([0, 1].map(press)).await.map(|it| it.content.contains("first answer"));
        assert_ne!(late[0], late[1]);
        counted.push(if late[0] { "hold" } else { "roll" });
    }
    assert_eq!(exported(&chat, ANN)[0]["answers"], json!(counted));
}

async fn a_streak_forgives_one_missed_day(database: Database) {
    let mut chat = Chat::open(database).await;
    // #31 is the last day of 2026. Day 37 is begun and not finished.
    for (day, minute, answers, expected) in [
        (31, 24 * 60 - 2, "nnnnn", "0/5 · 🔥 1 day\n"),
        (32, 0, "yyyyy", "5/5 · 🔥 2 days"),
        (34, 24 * 60 - 2, "nynyn", "🔥 3 days"),
        (36, 0, "nynyn", "🔥 4 days"),
        (37, NOON, "yyyy", "question 5"),
        (39, 0, "nynyn", "🔥 1 day\n"),
    ] {
        go_to(&mut chat, day, minute);
        play(&chat, ANN, answers).await.whispers(&format!("#{day}")).whispers(expected);
    }
}

async fn yesterdays_can_be_finished_until_todays_are_opened(database: Database) {
    let mut chat = Chat::open(database).await;
    go_to(&mut chat, 31, 24 * 60 - 2);
    let (anns, bobs) = (play(&chat, ANN, "yy").await, play(&chat, BOB, "yy").await.last());
    chat.wait(Duration::from_secs(300));
    let card = go_on(&chat, ANN, anns, "yyn").await.whispers("#31 ✅✅✅✅❌ 4/5 · 🔥 1 day");
    card.whispers("Today's are ready");
    chat.press(ANN, "Share").await.shows("#31");
    go_on(&chat, ANN, chat.press(ANN, "Daily five").await, "yyyyy").await.whispers("🔥 2 days");

    chat.press(BOB, "Try it").await.whispers("not finished yesterday's");
    let todays = chat.press(BOB, "Today's five").await.whispers("#32: question 1").last();
    chat.send(chat.click(BOB, &bobs, "Roll")).await.whispers("closed");
    go_to(&mut chat, 34, 0);
    chat.send(chat.click(BOB, &todays, "Roll")).await.whispers("closed");
    chat.press(BOB, "Daily five").await.whispers("#34: question 1");
}

pub fn exported(chat: &Chat, user: User) -> Value {
    let export = chat.run(&["export", "--user", &user.id.to_string()]).stdout;
    chat.verified(&export);
    serde_json::from_slice::<Value>(&export).unwrap()["daily"].take()
}

async fn answers_are_exported_and_forgotten(database: Database) {
    let mut chat = Chat::open(database).await;
    go_to(&mut chat, 1, NOON);
    play(&chat, ANN, "yyyyn").await;
    chat.press(ANN, "Share").await;
    go_to(&mut chat, 25, NOON);
    let second = play(&chat, ANN, "y").await.last();
    let expected = json!([
        { "date": "2026-12-01", "answers": ["hold", "roll", "hold", "roll", "hold"] },
        { "date": "2026-12-25", "answers": ["hold"] },
    ]);
    assert_eq!(exported(&chat, ANN), expected);

    let small = chat.command(ANN, "/pigdice export").with("attachment_size_limit", json!(150));
    let files = chat.send(small).await.whispers("daily five for 2 days").last().files;
    assert!(files.len() == 2 && files.iter().all(|file| file.bytes.len() <= 150));
    let parts = files.iter().map(|file| serde_json::from_slice::<Value>(&file.bytes).unwrap());
    assert_eq!(Value::from_iter(parts.map(|part| part["daily"][0].clone())), expected);

    chat.say(ANN, "/pigdice forget").await;
    chat.press(ANN, "Delete").await;
    chat.send(chat.click(ANN, &second, "Roll")).await.whispers("closed");
    let rows = "SELECT (SELECT COUNT(*) FROM daily_progress) + (SELECT COUNT(*) FROM daily_answers)
                + (SELECT COUNT(*) FROM daily_shares) + (SELECT COUNT(*) FROM daily_points)
                + (SELECT COUNT(*) FROM standings) + (SELECT COUNT(*) FROM names)";
    assert_eq!(chat.database.number(rows).await, 0);
}

/// The ranked lines of this month's leaderboard, and of all time's.
pub async fn ranked(chat: &Chat) -> [String; 2] {
    let lines = async |period| {
        let board =
            chat.say(CY, &format!("/pig leaderboard by:daily period:{period}")).await.text();
        let lines = board.lines().filter(|line| line.starts_with(['#', '🏆']));
        lines.filter_map(|line| line.split(" right").next()).collect::<Vec<_>>().join(", ")
    };
    [lines("month").await, lines("all").await]
}

async fn right_answers_count_wherever_the_five_were_opened(database: Database) {
    let mut chat = Chat::open(database).await;
    go_to(&mut chat, 30, NOON);
    play(&chat, BOB, "yyyn").await;
    chat.guild = None;
    play(&chat, ANN, "yyn").await;
    chat.guild = Some(SERVER);
    assert_eq!(ranked(&chat).await, ["#1 Bob: 3"; 2]);
    chat.say(ANN, "/pig leaderboard by:daily").await.shows("Ann needs to open");
    chat.say(ANN, "/pig daily").await;
    assert_eq!(ranked(&chat).await, ["#1 Bob: 3, #2 Ann: 2"; 2]);

    // The last five of 2026 are finished in 2027, in another server and under another name.
    let annie = User { name: "Annie", ..ANN };
    chat.guild = Some(SERVER + 1);
    go_to(&mut chat, 31, 24 * 60 - 2);
    chat.say(annie, "/pig daily").await;
    let begun = go_on(&chat, annie, chat.press(annie, "Today's five").await, "y").await;
    go_to(&mut chat, 32, 2);
    go_on(&chat, annie, begun, "yy").await;
    chat.say(annie, "/pig daily").await;
    go_on(&chat, annie, chat.press(annie, "Today's five").await, "y").await;
    let winner = "🏆 Last month's winner:";
    assert_eq!(
        ranked(&chat).await,
        [format!("#1 Annie: 1, {winner} Annie"), format!("#1 Annie: 6, {winner} Annie")]
    );
    chat.guild = Some(SERVER);
    assert_eq!(
        ranked(&chat).await,
        [format!("{winner} Ann"), format!("#1 Ann: 6, #2 Bob: 3, {winner} Ann")]
    );
    chat.say(User { name: "Anna", ..ANN }, "/pig daily").await;
    assert_eq!(ranked(&chat).await[0], format!("#1 Anna: 1, {winner} Anna"));
}

pub async fn clear(chat: &Chat, command: Interaction, label: &str) {
    let question = chat.send(command.permitted(MANAGE_SERVER)).await.last();
    chat.send(chat.click(CY, &question, label).permitted(MANAGE_SERVER)).await.whispers("Done");
}

async fn cleared_answers_stay_off_the_leaderboard(database: Database) {
    let mut chat = Chat::open(database).await;
    go_to(&mut chat, 25, NOON);
    play(&chat, BOB, "y").await;
    let begun = play(&chat, ANN, "yyy").await;
    clear(&chat, chat.command(CY, "/pigadmin remove").naming(ANN, false), "Remove").await;
    chat.say(ANN, "/pig daily").await;
    assert_eq!(ranked(&chat).await, ["#1 Bob: 1"; 2]);
    go_on(&chat, ANN, begun, "yy").await;
    assert_eq!(ranked(&chat).await, ["#1 Ann: 2, #2 Bob: 1"; 2]);

    let begun = chat.say(BOB, "/pig daily").await;
    clear(&chat, chat.command(CY, "/pigadmin reset"), "Reset").await;
    assert_eq!(ranked(&chat).await, [""; 2]);
    go_on(&chat, BOB, begun, "y").await;
    go_to(&mut chat, 26, NOON);
    chat.guild = Some(SERVER + 1);
    play(&chat, ANN, "yyynn").await.whispers("🔥 2 days");
    assert_eq!(ranked(&chat).await, ["#1 Ann: 8"; 2]);
    chat.guild = Some(SERVER);
    chat.say(ANN, "/pig daily").await;
    assert_eq!(ranked(&chat).await, ["#1 Ann: 3, #2 Bob: 1"; 2]);
}

#[test]
fn the_terminal_asks_the_same_five() {
    let shell = Shell::new();
    let (code, transcript) = shell.run("daily --date 2026-12-25", b"n\nwhat\ny\nn\ny\ny\n");
    assert_eq!(code, 0);
    insta::assert_snapshot!("terminal", transcript);

    let listed = |line| serde_json::from_str::<Value>(&shell.run(line, b"").1).unwrap();
    let day = listed("daily --date 2026-12-25 --json --language en");
    assert_eq!((&day["number"], &day["date"]), (&json!(25), &json!("2026-12-25")));
    assert_eq!(day["positions"].as_array().unwrap().len(), 5);
    assert_eq!(day["positions"][0], json!({ "mine": 56, "theirs": 49, "turn_total": 19 }));

    shell.says("daily --date 9999-12-31", 0, "No more input");
    shell.says("daily --date 2026-11-30", 2, "began on 2026-12-01");
    shell.says("daily --date 2027-02-29", 2, "YYYY-MM-DD, such as");
    shell.says("daily --language xx", 2, "one of these languages: en");
}

#[tokio::test(flavor = "multi_thread")]
async fn a_result_leads_to_the_five_until_its_players_have_finished_todays() {
    let mut chat = Chat::open(Database::sqlite()).await;
    let offers = |result: Seen| result.last().button("Daily five").is_some();
    let results = async |chat: &Chat| {
        chat.say(ANN, "/dice round").await;
        let dice = offers(chat.say(ANN, "/dice stop").await);
        chat.challenge(ANN, BOB).await;
        chat.press(BOB, "Accept").await;
        let duel = offers(chat.give_up(ANN).await);
        chat.say(ANN, "/pig start").await;
        [dice, duel, offers(chat.give_up(ANN).await)]
    };
    go_to(&mut chat, 0, NOON);
    assert_eq!(results(&chat).await, [false; 3]);
    go_to(&mut chat, 25, NOON);
    assert_eq!(results(&chat).await, [true; 3]);

    let result = chat.latest_with(ANN, "Daily five");
    let opened = chat.press(ANN, "Daily five").await.whispers("question 1 of 5");
    assert!(opened.messages.iter().all(|message| message.id != result.id));
    go_on(&chat, ANN, opened, "yynyy").await;
    chat.wait(std::time::Duration::from_secs(5));
    assert_eq!(results(&chat).await, [false, true, false]);
    go_to(&mut chat, 26, NOON);
    assert_eq!(results(&chat).await, [true; 3]);
}

async fn being_forgotten_gives_no_second_ranked_try(database: Database) {
    let mut chat = Chat::open(database).await;
    let ranks = async |chat: &Chat| chat.say(BOB, "/pig leaderboard by:daily").await;
    go_to(&mut chat, 25, NOON);
    play(&chat, ANN, "yynnn").await;
    chat.say(ANN, "/pigdice forget").await;
    chat.press(ANN, "Delete").await;
    play(&chat, ANN, "yyyyy").await.whispers("5/5").whispers("not ranked");
    chat.press(ANN, "Bonus").await;
    chat.press(ANN, "44").await.whispers("⭐");
    ranks(&chat).await.shows("Nobody is ranked");
    play(&chat, BOB, "ynnnn").await.whispers("the first to finish");

    // Nor does it count where she first plays on the next day.
    go_to(&mut chat, 26, NOON);
    for guild in [SERVER + 1, SERVER] {
        chat.guild = Some(guild);
        let answers = if guild == SERVER { "" } else { "yynnn" };
        play(&chat, ANN, answers).await.whispers("first to finish");
        let ranks = ranks(&chat).await.shows("#1 Ann: 2").text();
        assert!(!ranks.contains('⭐'), "{ranks}");
    }
}
