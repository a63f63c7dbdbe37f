//! Pig against the computer.

use std::time::Duration;

use serde_json::json;

use crate::audit::{audit, numbers};
use crate::chat::{ANN, BOB, CHANNEL, COMMITMENT, Chat};
use crate::database::{Database, on_both_databases};
use crate::discord::{Interaction, USE_EXTERNAL_APPS, User};

on_both_databases!(
    a_turn_is_one_message_edited_in_place,
    a_whole_game_plays_by_commands_alone,
    a_whole_game_plays_by_buttons_alone_through_a_restart,
    bad_requests_get_an_answer_and_change_nothing,
    double_clicks_and_repeats_move_once,
    rolling_to_a_total_is_plain_rolls_made_once,
    a_result_has_at_most_one_piece_of_news,
    giving_up_asks_first_and_counts_as_a_loss,
    each_place_has_its_own_game,
    every_roll_can_be_a_message_of_its_own,
    names_stay_text,
);

async fn a_turn_is_one_message_edited_in_place(database: Database) {
    let chat = Chat::open(database).await;
    let opening = chat.start_known_game(ANN).await;
    let opening = opening
        .shows("Pig to 100: Ann vs the computer (perfect)")
        .shows("Reach 100 and finish ahead")
        .shows(COMMITMENT)
        .shows(
            "Computer rolled 4 2 3 3 1: bust, no points\n▱▱▱▱▱▱▱▱▱▱ 0 Computer\n▱▱▱▱▱▱▱▱▱▱ 0 Ann",
        )
        .offers(&["Roll", "(Hold)", "Roll to 15", "Hint", "Rules"]);
    assert!(opening.text().chars().count() <= 333, "{}", opening.text());
    chat.press(BOB, "Rules").await.whispers("A 1 is a bust");

    let rolled =
        chat.press(ANN, "Roll").await.shows("Ann rolled 4: 4 at stake. Holding puts Ann 4 ahead.");
    assert_eq!(
        rolled.offers(&["Roll", "Hold +4", "Roll to 15", "Hint", "Rules"]).last().id,
        opening.last().id
    );

    let bust = chat
        .press(ANN, "Roll")
        .await
        .shows("Ann rolled 4 1: bust")
        .shows("Computer rolled 5 3 3 5 2");
    let [finished, board] = &bust.messages[..] else { panic!("{bust:?}") };
    assert_eq!((finished.id, finished.buttons.len()), (opening.last().id, 0));
    assert!(board.id > finished.id && bust.pings().is_empty());
}

/// Every turn of the computer stays in the channel, in order, and the result matches the record.
async fn assert_game_was_shown(chat: &Chat, result: &str) {
    let [record] = &audit(chat, ANN).await[..] else { panic!("one game") };
    let channel: String =
        chat.discord.world().messages.values().map(|message| message.text() + "\n").collect();
    let mut rest = channel.as_str();
    for turn in record["turns"].as_array().unwrap() {
        let faces: Vec<_> = numbers(&turn["rolls"]).iter().map(i64::to_string).collect();
        let who = if turn["seat"] == 0 { "Computer" } else { "Ann" };
        let end = if turn["end"] == "bust" { ": bust" } else { " and holds" };
        rest = rest
            .split_once(&format!("{who} rolled {}{end}", faces.join(" ")))
            .expect("each turn is shown")
            .1;
    }
    let [theirs, own] = numbers(&record["scores"])[..] else { panic!("two scores") };
    let verb = if own > theirs { "won" } else { "lost to the computer" };
    assert!(
        result.contains(&format!("Ann {verb} by {} ({own} to {theirs})", own.abs_diff(theirs))),
        "{result}"
    );
}

async fn a_whole_game_plays_by_commands_alone(database: Database) {
    let chat = Chat::open(database).await;
    let board = chat.say(ANN, "/pig start level:steady").await.last();
    let result = chat.play_out(ANN, board, false).await.offers(&[
        "Play again",
        "Review",
        "Verify",
        "Daily five",
    ]);
    assert_game_was_shown(&chat, &result.text()).await;
    chat.say(ANN, "/pig roll").await.whispers("Your last one:").whispers(" by ").offers(&["Start"]);
    chat.say(BOB, "/pig stats").await.shows("No finished games yet");
    chat.send(chat.command(BOB, "/pig stats").naming(ANN, false))
        .await
        .shows("Against the steady computer: 1 game");
}

async fn a_whole_game_plays_by_buttons_alone_through_a_restart(database: Database) {
    let mut chat = Chat::open(database).await;
    chat.say(BOB, "/pigdice help").await.whispers("/pig challenge");
    chat.double_click(BOB, "Pig").await.shows("(perfect)");
    chat.say(ANN, "/pig start level:easy").await;
    let board = chat.press(ANN, "Roll").await.last();
    chat.kill_and_restart().await;
    let result = chat.play_out(ANN, board, true).await;
    assert_game_was_shown(&chat, &result.text()).await;

    chat.press(BOB, "Play again").await.whispers("someone else's").offers(&["Start"]);
    let again = chat.press(ANN, "Play again").await.shows("(easy)").shows("Roll to collect points");
    assert!(again.last().button("Rules").is_none(), "the rules are offered in a first game");
}

async fn bad_requests_get_an_answer_and_change_nothing(database: Database) {
    let chat = Chat::open(database).await;
    chat.say(ANN, "/pig roll").await.whispers("no game").offers(&["Start"]);
    chat.say(ANN, "/pig quit").await.whispers("no game");
    let board = chat.start_known_game(ANN).await.last();
    let before = chat.fingerprint().await;

    chat.say(ANN, "/pig hold").await.whispers("Roll first");
    chat.say(ANN, "/pig start").await.shows("Computer rolled 4 2 3 3 1").shows(COMMITMENT);
    let unused = chat.say(ANN, "/pig start level:easy").await.shows("(perfect)").last();
    assert!(unused.only_for.is_some() && unused.content.contains("options were not used"));
    chat.press(BOB, "Roll").await.whispers("someone else's").offers(&["Start"]);
    for line in ["/pig dance", "/cow start", "/pig start level:godlike"] {
        chat.say(ANN, line).await.whispers("do not know that command");
    }
    chat.say(BOB, &format!("/pig start lucky:{}", "x".repeat(33)))
        .await
        .whispers("1 to 32 characters");
    for (id, answer) in [
        ("r", "do not know"),
        ("pig:roll:💥:1:p", "do not know"),
        ("pig:roll:zzzzzzzzzz:0:p", "no longer exists"),
    ] {
        chat.send(Interaction::press(ANN, chat.guild, CHANNEL, board.id, id))
            .await
            .whispers(answer);
    }
    chat.send(chat.command(ANN, "/pig roll").with("channel_id", json!([])))
        .await
        .whispers("could not read");
    chat.send(chat.command(ANN, "/pig roll").with("member", json!(null)))
        .await
        .whispers("could not read");
    chat.bot.logs("could not be read").await;
    chat.say(ANN, "/pig rules").await.whispers("if you reach 100 first, it gets none");
    assert_eq!(chat.fingerprint().await, before);
}

async fn double_clicks_and_repeats_move_once(database: Database) {
    let mut chat = Chat::open(database).await;
    let opening = chat.start_known_game(ANN).await.last();
    let click = chat.click(ANN, &opening, "Roll");
    let mut clicks = chat.at_once([click.clone(), click.shifted(1)]).await;
    clicks.sort_by_key(|seen| seen.messages.len());
    let [second, first] = clicks;
    first.shows("4 at stake");
    second.says_nothing();

    chat.wait(Duration::from_secs(3));
    let stale = chat.send(chat.click(ANN, &opening, "Roll")).await.offers(&[
        "Roll",
        "Hold +4",
        "Roll to 15",
        "Hint",
    ]);
    assert!(
        stale.messages[0].buttons.is_empty()
            && stale.messages.iter().all(|m| m.text().contains("4 at stake"))
    );

    chat.ahead = 0;
    let hold = chat.command(ANN, "/pig hold");
    let [held, _] = chat.at_once([hold.clone(), hold]).await;
    assert_eq!(
        held.shows("Ann rolled 4 and holds: +4").shows("Computer rolled 1: bust").calls.len(),
        1
    );

    // Only the database remembers this one, and Discord has forgotten that it was answered.
    let roll = chat.command(ANN, "/pig roll");
    chat.send(roll.clone()).await.shows("5 at stake");
    chat.kill_and_restart().await;
    chat.discord.world().exchanges.clear();
    chat.send(roll).await;
    chat.say(ANN, "/pig roll").await.shows("Ann rolled 5 3: 8 at stake");
}

async fn rolling_to_a_total_is_plain_rolls_made_once(database: Database) {
    let chat = Chat::open(database).await;
    chat.start_known_game(ANN).await;
    let before = chat.fingerprint().await;
    for total in [1, 0, -5, 101, 1_i64 << 32 | 15] {
        chat.say(ANN, &format!("/pig roll to:{total}")).await.whispers("from 2 to 100");
    }
    chat.say(ANN, "/pig roll to:many").await.whispers("nothing changed");
    assert_eq!(chat.fingerprint().await, before);

    chat.say(ANN, "/pig roll to:2").await.shows("Ann rolled 4: 4 at stake");
    let board = chat.say(ANN, "/pig hold").await.last();
    let click = chat.click(ANN, &board, "Roll to 15");
    let mut clicks = chat.at_once([click.clone(), click.shifted(1)]).await;
    clicks.sort_by_key(|seen| seen.messages.len());
    let [second, first] = clicks;
    second.says_nothing();
    first.shows("Ann rolled 5 3 3 5: 16 at stake").offers(&[
        "Roll",
        "Hold +16",
        "(Roll to 15)",
        "Hint",
    ]);
    chat.give_up(ANN).await;
    assert_eq!(audit(&chat, ANN).await[0]["turns"][3]["rolls"], json!([5, 3, 3, 5]));
}

async fn a_result_has_at_most_one_piece_of_news(database: Database) {
    let chat = Chat::open(database).await;
    // `*` is 102 points. Rolling on at 100, or holding at 4, is a mistake.
    let (big, small) = ("0:1b 1:*2", "0:1b 1:66666h 0:1b 1:66666h 0:1b 1:66666h 0:1b 1:66");
    let (chase, lost) = ("0:*h 1:*2", "0:*h 1:4");
    for (level, moves, news) in [
        ("easy", big, "A first win against the easy computer!"),
        ("easy", big, "104 points in one turn: Ann has never scored more."),
        ("easy", small, "That is 3 wins in a row against the computer."),
        ("easy", big, "That is 4 wins in a row against the computer."),
        ("perfect", chase, "A first win against the perfect computer!"),
        ("perfect", chase, "A comeback: the chance to win was down to 1%."),
        ("easy", lost, ""),
        ("easy", small, ""),
        ("easy", chase, "Every move that Ann made was the best one."),
    ] {
        chat.say(ANN, &format!("/pig start level:{level}")).await;
        let moves = moves.replace('*', &"6".repeat(17));
        let set =
            format!("UPDATE games SET moves = '{moves}', revision = 9 WHERE ended_by IS NULL");
        chat.database.execute(&set).await;
        let result = chat.say(ANN, "/pig hold").await.text();
        let after = result.lines().skip_while(|line| !line.starts_with("Accuracy")).skip(1);
        let told: String = after.take_while(|line| !line.contains("Next dice code")).collect();
        assert_eq!(told, news, "{result}");
    }
}

async fn giving_up_asks_first_and_counts_as_a_loss(database: Database) {
    let chat = Chat::open(database).await;
    chat.start_known_game(ANN).await;
    chat.say(ANN, "/pig quit")
        .await
        .whispers("against the computer (perfect)")
        .offers(&["Give up", "Keep playing"]);
    chat.press(ANN, "Keep playing").await.whispers("Play on").offers(&[]);
    chat.say(ANN, "/pig quit").await;
    chat.press(ANN, "Roll").await;
    chat.press(ANN, "Give up").await.shows("Ann gave up and lost").offers(&[
        "Play again",
        "Review",
        "Verify",
        "Daily five",
    ]);
    chat.say(ANN, "/pig stats").await.shows("Against the perfect computer: 1 game, 0 won, 1 lost");
    assert_eq!(
        audit(&chat, ANN).await[0]["turns"][1],
        json!({ "seat": 1, "rolls": [4], "end": "quit" })
    );
}

async fn each_place_has_its_own_game(database: Database) {
    let mut chat = Chat::open(database).await;
    chat.start_known_game(ANN).await;
    chat.channel += 1;
    chat.say(ANN, "/pig roll").await.shows("Ann rolled 4");
    chat.guild = None;
    chat.say(ANN, "/pig roll").await.whispers("no game");
    chat.press(ANN, "Start").await.shows("Pig to 100: Ann").shows("Roll to collect points");
}

async fn every_roll_can_be_a_message_of_its_own(database: Database) {
    let chat = Chat::open_with(database, &[("PIG_MESSAGES", "roll")]).await;
    let opening = chat.start_known_game(ANN).await.shows(COMMITMENT).offers(&[
        "Roll",
        "(Hold)",
        "Roll to 15",
        "Hint",
    ]);
    assert!(opening.messages[0].button("Rules").is_some());
    let rolls: Vec<_> = opening.messages[1..6].iter().map(|message| message.text()).collect();
    assert_eq!(rolls, [4, 2, 3, 3, 1].map(|face| format!("🤖 Computer rolled {face} against Ann")));

    chat.say(ANN, "/pig roll").await;
    let held = chat
        .say(ANN, "/pig hold")
        .await
        .shows("Ann rolled 4 and holds")
        .shows("Computer rolled 1 against Ann");
    assert_eq!(held.messages.len(), 3);

    chat.plant(BOB, "pig").await;
    let limited = chat
        .send(
            chat.command(BOB, "/pig start lucky:pig")
                .by_user_install()
                .permitted(USE_EXTERNAL_APPS),
        )
        .await;
    assert_eq!(limited.shows("Computer rolled 4 2 3 3 1: bust").messages.len(), 1);
}

async fn names_stay_text(database: Database) {
    let chat = Chat::open(database).await;
    let trickster = User { name: "@everyone\n# <@1> _x_'; --", ..ANN };
    chat.say(trickster, "/pig start lucky:||`x`")
        .await
        .shows(r"\@everyone\# \<\@1\> \_x\_'; \-\- vs");
    chat.give_up(trickster).await;
    chat.press(BOB, "Verify").await.whispers(r"Salt: \|\|\`x\`");
    assert_eq!(chat.records(ANN)[0]["salt"], "||`x`");
}
