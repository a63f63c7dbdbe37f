//! The party. Its dice come after real seconds, so each test shows as much as it can.

use serde_json::{Value, json};

use crate::chat::{ANN, BOB, CY, Chat, SEED, dice_codes, stranger};
use crate::database::{Database, on_both_databases};
use crate::discord::{MANAGE_SERVER, Message, User, eventually};
use crate::modes::{open_in, with_button};

on_both_databases!(
    a_party_is_played_recorded_ranked_and_forgotten,
    there_is_room_for_just_a_thousand_however_they_crowd_in,
);

/// The first round is 6 6 4 6 1. The next five open with 16, 16, 17, 16 and 14.
pub const BUSTS_SOON: u64 = 9_000_000_000_000_511_190;
/// The first round is 6 5 2 4 4 3 2 5 4 4 2 6 4 6 4 5 2.
pub const NEVER_BUSTS: u64 = 9_000_000_000_000_000_013;

/// Starts the waiting party on known dice, as if its minute were over.
pub async fn start_with(chat: &Chat, salt: u64) -> Message {
    let plant = format!(
        "UPDATE parties SET seed = '{SEED}', salt = {salt}, opened_at = 0 WHERE rolls = ''"
    );
    chat.database.execute(&plant).await;
    // The dice code changes with the seed.
    chat.discord.world().watches_edits = false;
    let invitation = chat.latest_with(ANN, "Join");
    chat.discord.send(&chat.click(ANN, &invitation, "Rules"));
    board_with(chat, "round 1").await
}

/// Waits until the newest public message with buttons says this.
pub async fn board_with(chat: &Chat, text: &str) -> Message {
    let newest = || {
        let world = chat.discord.world();
        let mut public = world.messages.values().filter(|it| it.only_for.is_none());
        public.rfind(|it| !it.buttons.is_empty()).filter(|it| it.text().contains(text)).cloned()
    };
    eventually(&format!("a board with {text:?}"), newest).await
}

fn parties(chat: &Chat, user: User) -> Vec<Value> {
    let export = chat.run(&["export", "--user", &user.id.to_string()]).stdout;
    chat.verified(&export);
    serde_json::from_slice::<Value>(&export).unwrap()["parties"].as_array().unwrap().clone()
}

async fn a_party_is_played_recorded_ranked_and_forgotten(database: Database) {
    let chat = Chat::open(database).await;
    let invitation = chat
        .say(ANN, "/pig party seconds:3")
        .await
        .offers(&["Join", "Start", "Cancel", "Rules"])
        .last();
    chat.press(BOB, "Join").await.whispers("You are in");
    chat.press(BOB, "Join").await.whispers("already in");
    chat.press(BOB, "Start").await.whispers("Only the host");
    chat.press(CY, "Rules").await.whispers("three dice");
    board_with(&chat, "Ann and Bob").await;

    let first = start_with(&chat, BUSTS_SOON).await;
    assert!(
        first.text().contains("6 6 4\n### 16 at stake")
            && first.button("Hold").unwrap().label == "Hold +16"
    );
    let hold = |user, board: &Message| chat.click(user, board, "Hold");
    let [one, other] = chat.at_once([hold(BOB, &first), hold(BOB, &first)]).await;
    let answers = one.whispers("+16").text() + &other.whispers("+16").text();
    assert!(answers.contains("You now have 16.") && answers.contains("already held"));
    chat.send(hold(CY, &first)).await.whispers("+16!");
    chat.send(chat.click(stranger(1), &invitation, "Join")).await.whispers("already started");
    chat.say(ANN, "/pig hold").await.whispers("buttons on its board");
    chat.say(stranger(1), "/pig roll").await.whispers("no game");

    // The button showed 16, and banks what is at stake by now.
    assert_eq!(board_with(&chat, "22 at stake").await.id, first.id);
    chat.press(ANN, "My score").await.whispers("You have 0.\nYou are still in");
    chat.send(hold(ANN, &first)).await.whispers("+22! You now have 22.");
    let ended = board_with(&chat, "Everyone has held").await;
    assert!(ended.id == first.id && ended.button("Hold").unwrap().disabled);
    chat.send(hold(stranger(1), &first)).await.whispers("Too late");
    chat.press(BOB, "My score").await.whispers("#2 of 3");

    chat.say(CY, "/pigdice forget").await;
    chat.press(CY, "Delete").await.whispers("are deleted");
    // From here on, each round is over at its first die.
    let script = "UPDATE party_guests SET score = score + 65, holds = holds || ' 2:3 3:3 4:3 5:3', held_round = 5, pressed_round = 5";
    let rolls = "UPDATE parties SET rolls = '6646 565 655 566 466', revision = revision + 1";
    chat.database.execute(&format!("BEGIN; {rolls}; {script}; COMMIT")).await;
    let last = board_with(&chat, "round 6").await;
    chat.send(hold(stranger(1), &first)).await.whispers("Too late");
    chat.send(hold(ANN, &last)).await.whispers("You now have 101");
    chat.send(hold(BOB, &last)).await.whispers("You now have 95.");
    board_with(&chat, "81 Someone, needs 21").await;
    board_with(&chat, "That was the last round").await;

    let podium = board_with(&chat, "party is over").await;
    assert!(
        podium.text().ends_with("🥈 Bob · 95\n### 🥉 Someone · 81\n🔥 Boldest Hold: +22, by Ann"),
        "{podium:?}"
    );
    chat.discord
        .until("one live board", |it| {
            it.messages.values().filter(|it| it.button("Hold").is_some()).count() == 0
        })
        .await;
    chat.press(BOB, "My score").await.whispers("finished with 95, as #2 of 3");
    chat.press(BOB, "Standings").await.whispers("#1 Ann · 101\n#2 Bob · 95\n#3 Someone · 81");
    chat.press(CY, "Verify").await.whispers("passed the check").whispers(SEED);
    chat.say(ANN, "/pig stats").await.shows("Parties: 1 played, 1 won");
    chat.say(BOB, "/pig stats").await.shows("Parties: 1 played, 0 won");
    chat.say(CY, "/pig leaderboard by:party")
        .await
        .shows("#1 Ann: 2 players beaten\n#2 Bob: 1 player beaten");

    let [record] = &parties(&chat, BOB)[..] else { panic!("one party") };
    let holds =
        json!([{ "seat": 1, "after": 3 }, { "seat": 2, "after": 3 }, { "seat": 0, "after": 4 }]);
    assert_eq!(record["rounds"][0], json!({ "rolls": [6, 6, 4, 6], "holds": holds }));
    assert_eq!(
        json!([record["seat"], record["scores"], record["winners"]]),
        json!([1, [101, 95, 81], [0]])
    );
    assert!(parties(&chat, CY).is_empty() && !record.to_string().contains(&ANN.id.to_string()));
    for (path, forged, why) in [
        ("/rounds/0/rolls/3", 5, "round 1, roll 4"),
        ("/rounds/0/holds/1/after", 4, "holds add up to"),
        ("/winners/0", 1, "the winners are"),
        ("/seat", 3, "no seat 3"),
    ] {
        let mut record = record.clone();
        *record.pointer_mut(path).unwrap() = forged.into();
        let export = json!({ "format": 1, "games": [], "parties": [record] });
        std::fs::write(chat.database.file("forged.json"), export.to_string()).unwrap();
        let verdict = chat.run(&["verify", "forged.json"]);
        assert!(String::from_utf8_lossy(&verdict.stderr).contains(why), "{verdict:?}");
    }

    let again = chat.at_once([ANN, BOB].map(|user| chat.click(user, &podium, "Play again"))).await;
    assert_eq!(again.iter().filter(|seen| seen.text().contains("You are in")).count(), 1);
    assert_eq!(with_button(&chat, "Join"), 1);
    chat.manage("/pigadmin reset").await;
    let reset = chat.click(CY, &chat.latest_with(CY, "Reset"), "Reset");
    chat.send(reset.permitted(MANAGE_SERVER)).await;
    chat.say(ANN, "/pig leaderboard by:party").await.shows("Nobody is ranked");
    for user in [ANN, BOB] {
        chat.say(user, "/pigdice forget").await;
        chat.press(user, "Delete").await;
    }
    let left = "SELECT (SELECT COUNT(*) FROM parties) + (SELECT COUNT(*) FROM party_guests)";
    assert_eq!(chat.database.number(left).await, 0);
    assert_eq!(chat.discord.world().over_ration, 0);
}

async fn there_is_room_for_just_a_thousand_however_they_crowd_in(database: Database) {
    let chat = Chat::open(database).await;
    chat.say(ANN, "/pig party seconds:10").await;
    let fill = "INSERT INTO party_guests (party, joined_by, player, name)
                WITH RECURSIVE numbers(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < 969)
                SELECT id, opened_by + n, n, 'Guest' FROM numbers, parties";
    chat.database.execute(fill).await;
    let board = start_with(&chat, NEVER_BUSTS).await;
    let holds: [_; 60] =
        std::array::from_fn(|number| chat.click(stranger(number as u64), &board, "Hold"));
    let answers = chat.at_once(holds).await.map(|seen| seen.text());
    let count = |text| answers.iter().filter(|answer| answer.contains(text)).count();
    assert_eq!([count("You now have"), count("is full")], [30, 30]);
    board_with(&chat, "1000 playing").await;
    board_with(&chat, "and 28 more").await;
    chat.manage("/pigadmin stop").await;
    board_with(&chat, "A manager ended it").await;
    let standings = chat.press(ANN, "Standings").await.whispers("…\n#31 Ann · 0").text();
    assert_eq!(standings.matches("#1 ").count(), 20);
    assert_eq!(chat.discord.world().over_ration, 0);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_party_is_refused_where_it_cannot_work() {
    let mut chat = Chat::open(Database::sqlite()).await;
    for seconds in [2, 11, -6, i64::MAX] {
        chat.say(ANN, &format!("/pig party seconds:{seconds}")).await.whispers("from 3 to 10");
    }
    for minutes in [0, 11] {
        chat.say(ANN, &format!("/pig party minutes:{minutes}")).await.whispers("from 1 to 10");
    }
    chat.send(chat.command(ANN, "/pig party").by_user_install())
        .await
        .whispers("nobody else would see");
    chat.guild = None;
    chat.say(ANN, "/pig party").await.whispers("Nobody else can join");
    assert_eq!(chat.database.number("SELECT COUNT(*) FROM parties").await, 0);
}

#[tokio::test(flavor = "multi_thread")]
async fn start_is_the_salt_and_asking_again_moves_the_board_but_not_the_count() {
    let chat = Chat::open(Database::sqlite()).await;
    let invitation = chat.say(ANN, "/pig party seconds:10").await.last();
    let start = chat.click(ANN, &invitation, "Start");
    assert!(chat.send(start.clone()).await.answered);
    let board = board_with(&chat, "Next roll: <t:").await;
    assert_eq!(chat.database.number("SELECT salt FROM parties").await, start.id as i64);

    chat.say(BOB, "/pig party").await.shows("round 1");
    chat.discord.until("the old board to go", |it| !it.messages.contains_key(&board.id)).await;
    assert_eq!(board_with(&chat, "Next roll: <t:").await.content, board.content);
    let closed = chat.discord.world().messages[&invitation.id].clone();
    assert!(
        closed.buttons.is_empty() && dice_codes(&closed.content) == dice_codes(&invitation.content)
    );
}

#[tokio::test(flavor = "multi_thread")]
async fn earlier_rounds_stay_or_go_as_the_mode_says_and_a_group_dm_has_one_message() {
    let play = async |mode, in_a_group| {
        let mut chat = open_in(Database::sqlite(), mode).await;
        let mut command = chat.command(ANN, "/pig party seconds:3");
        if in_a_group {
            (chat.guild, command.guild) = (None, None);
            command = command.with("context", json!(2)).by_user_install();
        }
        chat.send(command).await;
        start_with(&chat, BUSTS_SOON).await;
        let bust = board_with(&chat, "6 6 4 6 1\n### 💥 A 1! 22 points are gone").await;
        chat.send(chat.click(ANN, &bust, "Hold")).await.whispers("Too late");
        board_with(&chat, "round 2").await;
        eventually("one live board", || (with_button(&chat, "Hold") == 1).then_some(())).await;
        let world = chat.discord.world();
        let public = || world.messages.values().filter(|it| it.only_for.is_none());
        (public().count(), public().any(|it| it.text().contains("6 6 4 6 1 💥\nNobody has held")))
    };
    let left = tokio::join!(play("turn", false), play("board", false), play("turn", true));
    assert_eq!(left, ((3, true), (2, false), (1, false)));
}

#[tokio::test(flavor = "multi_thread")]
async fn its_host_or_a_manager_calls_a_party_off_and_the_channel_is_free_again() {
    let mut chat = Chat::open(Database::sqlite()).await;
    chat.manage("/pigadmin stop").await.whispers("No party");
    for (user, permissions) in [(ANN, 0), (CY, MANAGE_SERVER)] {
        let invitation = chat.say(ANN, "/pig party minutes:10").await.last();
        chat.press(BOB, "Cancel").await.whispers("Only the host or a manager");
        chat.send(chat.click(user, &invitation, "Cancel").permitted(permissions)).await;
        let is_closed = |it: &Message| it.buttons.is_empty() && it.content.contains("called off");
        chat.discord.until("its end", |world| is_closed(&world.messages[&invitation.id])).await;
        chat.send(chat.click(BOB, &invitation, "Join")).await.whispers("is over");
    }
    let invitation = chat.say(ANN, "/pig party").await.last();
    chat.send(chat.click(CY, &invitation, "Start").permitted(MANAGE_SERVER)).await;
    board_with(&chat, "round 1").await;
    let again = chat.say(BOB, "/pig party seconds:9").await.shows("A roll every 6 seconds");
    assert!(again.last().only_for.is_some() && again.last().content.contains("ignored"));
    chat.press(ANN, "Hold").await;
    chat.say(BOB, "/pigadmin stop").await.whispers("Manage Server");
    chat.kill_and_restart().await;
    chat.manage("/pigadmin stop").await;
    board_with(&chat, "A manager ended it, so nobody wins").await;
    assert_eq!(parties(&chat, ANN)[0]["winners"], json!([]));
    chat.say(BOB, "/pig party").await.shows("Bob invites");
}

#[tokio::test(flavor = "multi_thread")]
async fn a_die_costs_one_edit_and_an_absent_player_is_asked_before_the_round_ends() {
    let chat = Chat::open(Database::sqlite()).await;
    chat.say(ANN, "/pig party seconds:3").await;
    chat.press(BOB, "Join").await;
    let first = start_with(&chat, NEVER_BUSTS).await;
    let writes = || chat.discord.world().history.iter().filter(|it| it.id == first.id).count();
    board_with(&chat, "17 at stake").await;
    let before = writes();
    chat.press(ANN, "Hold").await;
    board_with(&chat, "21 at stake").await;
    assert_eq!(writes(), before + 1);

    // Bob has pressed nothing since he joined.
    chat.database
        .execute("UPDATE party_guests SET holds = ' 1:3', score = 13 WHERE score > 0")
        .await;
    let skip = "UPDATE parties SET rolls = '6521 4431 254', revision = revision + 1";
    chat.database.execute(skip).await;
    let third = board_with(&chat, "round 3").await;
    chat.send(chat.click(ANN, &third, "Hold")).await.whispers("+11");
    board_with(&chat, "Bob: still there?").await;
    chat.press(BOB, "Stay in").await.whispers("still in");
    assert!(board_with(&chat, "21 at stake").await.button("Stay in").is_none());
}

#[tokio::test(flavor = "multi_thread")]
async fn help_and_the_rules_lead_to_a_party() {
    let chat = Chat::open(Database::sqlite()).await;
    chat.say(ANN, "/pig rules").await;
    chat.press(ANN, "Party rules").await.whispers("three dice");
    chat.say(ANN, "/pigdice help").await.whispers("daily post").whispers("`/pigadmin night`");
    chat.press(ANN, "Start a party").await.shows("Ann invites everyone");
}
