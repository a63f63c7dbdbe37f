//! Names in any script, with nothing to see, alike, or changed.

use serde_json::json;
use unicode_bidi::{BidiInfo, Level};

use crate::chat::{ANN, BOB, CY, Chat};
use crate::database::{Database, on_both_databases};
use crate::discord::User;
use crate::tables::duel;

on_both_databases!(a_board_shows_the_name_last_played_under_in_its_server);

/// A line from left to right, as it is drawn. `None` lets its first letter set the direction.
fn drawn(line: &str, direction: Option<Level>) -> String {
    let info = BidiInfo::new(line, direction);
    let paragraph = &info.paragraphs[0];
    info.reorder_line(paragraph, paragraph.range.clone()).replace(['\u{2068}', '\u{2069}'], "")
}

#[tokio::test(flavor = "multi_thread")]
async fn numbers_stay_with_names_that_run_from_right_to_left() {
    let chat = Chat::open(Database::sqlite()).await;
    let (first, second) =
        duel(&chat, [User { name: "אבג", ..ANN }, User { name: "سام", ..BOB }]).await;
    chat.database.execute("UPDATE games SET moves = '0:2h 1:5h 0:4'").await;
    chat.press(first, "Hold").await;
    chat.give_up(second).await;
    for line in ["/dice round", "/pig stats", "/pig leaderboard"] {
        chat.say(first, line).await;
    }

    let history = chat.discord.world().history.clone();
    let shown: String = history.iter().map(|message| message.text() + "\n").collect();
    assert!(shown.contains(", 1 behind") && shown.contains("Wins against each other"), "{shown}");
    for line in shown.lines().filter(|line| !line.is_empty()) {
        // Only the letters of each name are turned round.
        let expected =
            line.replace(['\u{2068}', '\u{2069}'], "").replace("אבג", "גבא").replace("سام", "ماس");
        for direction in [None, Some(Level::ltr())] {
            assert_eq!(drawn(line, direction), expected);
        }
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_nickname_with_nothing_to_see_gives_way_to_the_username() {
    let chat = Chat::open(Database::sqlite()).await;
    let user = json!({ "id": ANN.id.to_string(), "username": "ann_b", "global_name": "\u{2800}" });
    let member = json!({ "user": user, "nick": "\u{3164}" });
    chat.send(chat.command(ANN, "/pig start").with("member", member)).await.shows(r"0 ann\_b");
}

#[tokio::test(flavor = "multi_thread")]
async fn two_sams_and_a_player_called_computer_are_told_apart() {
    let chat = Chat::open(Database::sqlite()).await;
    let sams = [ANN, BOB].map(|user| User { name: "Sam", ..user });
    chat.challenge(sams[1], sams[0]).await.shows("Sam (2) challenges Sam (1)");
    let started = chat.press(sams[0], "Accept").await.shows("0 Sam (1)").shows("0 Sam (2)");
    let mover = started.pings()[0];
    let started = started.shows("Sam (2) challenges Sam (1)");
    started.shows(&format!("<@{mover}> ({})", mover - ANN.id + 1));
    let waiting = sams[usize::from(mover == ANN.id)];
    chat.press(waiting, "Roll").await.whispers(&format!("Sam ({})'s turn", mover - ANN.id + 1));
    chat.give_up(sams[0]).await.shows("Sam (2) won");
    for winner in [sams[0], User { name: "Sam", ..CY }] {
        duel(&chat, [winner, sams[1]]).await;
        let fifty =
            "UPDATE games SET moves = '0:666666666h 1:666666666h 0:' WHERE ended_by IS NULL";
        chat.database.execute(fifty).await;
        chat.give_up(sams[1]).await;
    }
    chat.say(sams[0], "/pig leaderboard")
        .await
        .shows("#1 Sam (1): 1 win")
        .shows("#2 Sam (2): 1 win");
    chat.say(sams[1], "/pig leaderboard").await.shows("Sam (3) needs");

    let computer = User { name: "Computer", ..ANN };
    chat.start_known_game(computer).await.shows("0 Computer\n").shows("0 Computer (player)");
    chat.say(computer, "/dice round").await.shows("🎲 Computer (player) ");
}

async fn a_board_shows_the_name_last_played_under_in_its_server(database: Database) {
    let mut chat = Chat::open(database).await;
    let called = |name| User { name, ..ANN };
    chat.start_known_game(called("Rude")).await;
    let open = chat.say(called("Rude"), "/pig challenge").await.last();

    let moved = chat.press(called("Nice"), "Roll").await.shows("Nice rolled 4");
    assert!(!moved.text().contains("Rude"));
    chat.send(chat.click(BOB, &open, "Join")).await.shows("Nice opens a table");

    chat.say(called("Nicer"), "/dice round").await;
    chat.guild = None;
    chat.say(called("Elsewhere"), "/dice round").await;
    chat.guild = Some(crate::chat::SERVER);
    chat.send(chat.click(CY, &open, "Join")).await.shows("Nicer opens a table");
    chat.send(chat.click(called("Nicest"), &open, "Start")).await.shows("0 Nicest");
    chat.say(ANN, "/dice round").await.shows("🎲 Ann ");
    chat.give_up(BOB).await.shows("0 Ann");
}
