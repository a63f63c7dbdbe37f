//! Duels and open tables.

use std::time::Duration;

use serde_json::json;

use crate::audit::audit;
use crate::chat::{ANN, BOB, CY, Chat, SEED, Seen, dice_codes, sensible_move, stranger};
use crate::database::{Database, on_both_databases};
use crate::discord::{Message, USE_EXTERNAL_APPS, User};

on_both_databases!(
    a_duel_is_played_to_its_end_and_offers_a_rematch,
    a_duel_ends_with_the_pairs_record_in_its_server,
    a_challenge_binds_nobody_and_pings_once,
    a_player_pings_three_people_in_fifteen_minutes,
    a_closed_invitation_loses_its_buttons_where_no_token_reaches_it,
    a_table_seats_six_and_no_more,
    an_idle_player_is_skipped_and_then_out,
    a_table_can_be_quit_from_anywhere_in_the_server,
    a_table_lapses_after_an_hour,
    a_relaxed_table_waits_for_days_and_so_does_its_rematch,
    a_lost_board_traps_nobody,
    commands_in_a_tables_channel_leave_the_other_game_alone,
    a_quit_from_elsewhere_calls_the_next_player_at_the_next_press,
    a_rematch_names_the_same_people_and_keeps_no_seat,
    two_who_press_play_again_at_once_get_one_duel,
    six_who_press_play_again_at_once_get_one_table,
    a_profile_has_a_challenge_on_its_menu,
    a_group_dm_is_not_named_as_a_channel,
    no_table_is_opened_or_joined_unseen,
);

/// The player whom the newest board calls, and the others.
fn called(seen: &Seen, players: &[User]) -> (User, Vec<User>) {
    let [id] = seen.pings()[..] else { panic!("a turn pings one player: {seen:#?}") };
    let (mover, others): (Vec<_>, Vec<_>) = players.iter().partition(|player| player.id == id);
    (mover[0], others)
}

/// From now on the dice of the running table are the known ones. Who goes first is still by lot.
async fn plant_dice(chat: &Chat) {
    let sql = format!("UPDATE games SET seed = '{SEED}', salt = 'pig' WHERE kind = 'table'");
    chat.database.execute(&sql).await;
}

pub async fn duel(chat: &Chat, players: [User; 2]) -> (User, User) {
    chat.challenge(players[0], players[1]).await;
    let (first, others) = called(&chat.press(players[1], "Accept").await, &players);
    (first, others[0])
}

async fn a_duel_is_played_to_its_end_and_offers_a_rematch(database: Database) {
    let chat = Chat::open(database).await;
    let invitation = chat
        .challenge(ANN, BOB)
        .await
        .shows("Ann challenges Bob")
        .offers(&["Accept", "Decline", "Withdraw"]);
    assert_eq!(invitation.pings(), [BOB.id]);
    chat.press(CY, "Accept").await.whispers("for other players").offers(&["Start"]);
    chat.press(ANN, "Accept").await.whispers("your own challenge");

    let mut seen = chat.press(BOB, "Accept").await.shows("Reach 100").shows(":R>").offers(&[
        "Roll",
        "(Hold)",
        "Roll to 15",
        "Skip",
        "Rules",
    ]);
    plant_dice(&chat).await;
    let (mut mover, others) = called(&seen, &[ANN, BOB]);
    chat.press(others[0], "Roll").await.whispers("not yours");
    chat.say(mover, "/pig hint").await.whispers("only for games against the computer");
    chat.say(ANN, "/pig challenge").await.shows("Pig to 100");
    for step in 0.. {
        let label = sensible_move(&seen.last());
        seen = match step % 3 {
            0 => chat.say(mover, &format!("/pig {}", label.to_lowercase())).await,
            _ => chat.press(mover, label).await,
        };
        match seen.last().button("Hold") {
            Some(hold) if hold.disabled => mover = called(&seen, &[ANN, BOB]).0,
            Some(_) => assert!(seen.pings().is_empty()),
            None => break,
        }
    }
    seen.shows(" won by ").offers(&["Play again", "Review", "Verify", "Daily five"]);
    let records = audit(&chat, ANN).await;
    assert_eq!(records, audit(&chat, BOB).await);
    assert_eq!(chat.press(ANN, "Play again").await.shows("Ann challenges Bob").pings(), [BOB.id]);
    chat.press(BOB, "Decline").await;

    // A rematch does not disband a table that others have joined.
    chat.say(BOB, "/pig challenge").await;
    chat.press(CY, "Join").await;
    let rematch = chat.click(BOB, &chat.latest_with(BOB, "Play again"), "Play again");
    chat.send(rematch.shifted(3_000)).await.whispers("has not started");
}

async fn a_duel_ends_with_the_pairs_record_in_its_server(database: Database) {
    let mut chat = Chat::open(database).await;
    for (guild, other, loser, record) in [
        (200, BOB, BOB, "Ann 1, Bob 0"),
        (200, CY, ANN, "Cy 1, Ann 0"),
        (201, BOB, ANN, "Bob 1, Ann 0"),
        (200, BOB, BOB, "Ann 2, Bob 0"),
        (200, BOB, ANN, "Ann 2, Bob 1"),
    ] {
        chat.guild = Some(guild);
        duel(&chat, [ANN, other]).await;
        chat.give_up(loser).await.shows(&format!("Wins against each other: {record}."));
    }
}

async fn a_challenge_binds_nobody_and_pings_once(database: Database) {
    let mut chat = Chat::open(database).await;
    chat.challenge(ANN, ANN).await.whispers("cannot challenge yourself");
    chat.send(chat.command(ANN, "/pig challenge").naming(BOB, true)).await.whispers("Bots cannot");

    let replaced = chat.challenge(ANN, BOB).await.last();
    assert_eq!(chat.challenge(ANN, CY).await.pings(), [CY.id]);
    let closed = chat.send(chat.click(BOB, &replaced, "Accept")).await;
    assert!(closed.last().only_for == Some(BOB.id) && closed.text().contains("has closed"));
    assert!(closed.messages[0].id == replaced.id && closed.messages[0].buttons.is_empty());
    assert!(chat.challenge(ANN, BOB).await.pings().is_empty());
    chat.press(BOB, "Withdraw").await.whispers("Only the player who");
    chat.press(BOB, "Decline").await.shows("Bob declined.").offers(&[]);
    assert!(chat.challenge(ANN, BOB).await.pings().is_empty());
    chat.press(ANN, "Withdraw").await.shows("Ann withdrew");

    let waiting = chat.challenge(ANN, BOB).await.last();
    chat.say(BOB, "/pig challenge").await.shows("Bob opens a table");
    chat.wait(Duration::from_mins(15));
    chat.send(chat.click(BOB, &waiting, "Accept")).await.shows("invitation is over");
    let fresh = chat.challenge(ANN, BOB).await;
    assert_eq!(fresh.pings(), [BOB.id]);

    // Accepting withdraws an invitation of one's own that nobody has joined.
    chat.challenge(BOB, ANN).await;
    chat.send(chat.click(BOB, &fresh.last(), "Accept")).await.shows("The game has started");
    chat.guild = None;
    chat.say(CY, "/pig challenge").await.whispers("Nobody else can join");
    chat.send(chat.command(CY, "/pig challenge").with("context", json!(2)))
        .await
        .shows("Cy opens a table");
}

async fn a_player_pings_three_people_in_fifteen_minutes(database: Database) {
    let mut chat = Chat::open(database).await;
    duel(&chat, [ANN, BOB]).await;
    chat.give_up(BOB).await;
    let mut pinged = Vec::new();
    for (guild, minutes, other) in
        [(201, 1, CY), (202, 0, stranger(1)), (200, 13, stranger(2)), (200, 1, stranger(3))]
    {
        chat.guild = Some(guild);
        chat.wait(Duration::from_mins(minutes));
        let invitation = chat.challenge(ANN, other).await;
        assert_eq!(invitation.text().contains("without a ping"), invitation.pings().is_empty());
        pinged.extend(invitation.pings());
    }
    assert_eq!(pinged, [CY.id, stranger(1).id, stranger(3).id]);
}

async fn a_closed_invitation_loses_its_buttons_where_no_token_reaches_it(database: Database) {
    let mut chat = Chat::open(database).await;
    let replaced = chat.challenge(ANN, BOB).await.last();
    chat.challenge(ANN, CY).await;
    chat.kill_and_restart().await;
    let closed = chat.send(chat.click(BOB, &replaced, "Accept").by_user_install()).await;
    assert!(closed.last().only_for == Some(BOB.id) && closed.text().contains("has closed"));
    assert!(
        closed.messages[0].content == replaced.content && closed.messages[0].buttons.is_empty()
    );
}

async fn a_table_seats_six_and_no_more(database: Database) {
    let chat = Chat::open(database).await;
    let open =
        chat.say(ANN, "/pig challenge").await.offers(&["Join", "Leave", "Start", "Withdraw"]);
    assert!(open.pings().is_empty());
    let (open, guests) = (open.last(), [1, 2, 3, 4].map(stranger));
    let press = async |user, label| chat.send(chat.click(user, &open, label)).await;
    press(ANN, "Start").await.whispers("at least two");
    press(ANN, "Join").await.whispers("already seated");
    press(BOB, "Start").await.whispers("not seated");
    press(BOB, "Join").await.shows("Seated: Ann and Bob.");
    chat.say(BOB, "/pig challenge").await.whispers("has not started").offers(&["Leave"]);
    chat.press(BOB, "Leave").await.whispers("You left");
    chat.at_once(guests.map(|guest| chat.click(guest, &open, "Join"))).await;

    let race = chat.at_once([BOB, CY].map(|user| chat.click(user, &open, "Join"))).await;
    let refused = race.map(|seen| seen.text().contains("table is full"));
    assert!(refused[0] != refused[1], "exactly one gets the last seat");
    let (seated, left_out) = if refused[0] { (CY, BOB) } else { (BOB, CY) };
    chat.press(left_out, "Start a party").await.shows("invites everyone to a Pig party");
    press(ANN, "Leave").await.shows("Seated: P");
    press(ANN, "Join").await;
    press(ANN, "Start").await.whispers("only the host can start");
    let late = chat.click(ANN, &open, "Start").shifted(120_000);
    let started = chat.send(late).await.shows("in that order");
    assert!(press(left_out, "Join").await.last().text().contains("already started"));

    let (mover, others) = called(&started, &[&guests[..], &[ANN, seated]].concat());
    for other in others {
        chat.give_up(other).await.shows(&format!("{} gave up", other.name));
    }
    let [record] = &audit(&chat, mover).await[..] else { panic!("one game") };
    assert_eq!((record["seats"].as_array().unwrap().len(), &record["winner"]), (6, &json!(0)));
    chat.press(mover, "Play again").await.shows("opens a table");
}

async fn an_idle_player_is_skipped_and_then_out(database: Database) {
    let mut chat = Chat::open(database).await;
    let (idle, keen) = duel(&chat, [ANN, BOB]).await;
    chat.wait(Duration::from_secs(100));
    chat.press(keen, "Skip").await.whispers("too early");
    chat.wait(Duration::from_secs(20));
    chat.press(idle, "Skip").await.whispers("your own turn");
    chat.press(CY, "Skip").await.whispers("for other players");
    assert_eq!(
        chat.press(keen, "Skip").await.shows(&format!("{} was skipped.", idle.name)).pings(),
        [keen.id]
    );

    plant_dice(&chat).await;
    chat.press(keen, "Roll").await.shows("4 at stake");
    chat.press(keen, "Hold").await.shows("A second skip puts this player out");
    chat.wait(Duration::from_mins(2));
    chat.press(keen, "Skip")
        .await
        .shows(&format!("{} won, as the last one in the game.", keen.name));
    let result = chat.latest_with(idle, "Review").text();
    assert!(result.contains("(ran out of time)") && !result.contains("gave up"), "{result}");
    // Training has only positions against the computer, so it could not lead to this mistake.
    chat.press(keen, "Review").await.whispers("You held with 4 at stake").offers(&[]);
    let turns = &audit(&chat, idle).await[0]["turns"];
    assert_eq!((&turns[0]["end"], &turns[2]["end"]), (&json!("skip"), &json!("quit")));
}

async fn a_table_can_be_quit_from_anywhere_in_the_server(database: Database) {
    let mut chat = Chat::open(database).await;
    let (mover, waiting) = duel(&chat, [ANN, BOB]).await;
    let invitation = chat.discord.world().messages.values().next().unwrap().text();
    chat.channel += 1;
    chat.say(waiting, "/pig roll").await.whispers("Your table is in <#300>");
    chat.start_known_game(waiting).await;
    chat.say(waiting, "/pig roll").await.shows("4 at stake");
    let questions = chat
        .say(waiting, "/pig quit")
        .await
        .whispers("against the computer")
        .whispers("at the table of");
    chat.send(chat.click(waiting, &questions.messages[1], "Give up"))
        .await
        .whispers("when they next press");

    chat.channel -= 1;
    chat.press(mover, "Roll")
        .await
        .shows(&format!("{} won, as the last one in the game.", mover.name));
    let turns = json!([{ "seat": 1, "rolls": [], "end": "quit" }, { "seat": 0, "rolls": [], "end": "unfinished" }]);
    let record = &audit(&chat, mover).await[0];
    assert_eq!(record["turns"], turns);
    assert!(record["commitment"].as_str().unwrap().starts_with(&dice_codes(&invitation)[0]));
}

async fn a_table_lapses_after_an_hour(database: Database) {
    let mut chat = Chat::open(database).await;
    let (mover, waiting) = duel(&chat, [ANN, BOB]).await;
    chat.wait(Duration::from_mins(59));
    assert!(chat.challenge(waiting, CY).await.text().contains("already have a game running"));
    chat.wait(Duration::from_mins(1));
    chat.challenge(waiting, CY).await.shows("challenges Cy");
    chat.press(mover, "Roll").await.shows("ended after an hour");
    assert_eq!(audit(&chat, mover).await[0]["winner"], json!(null));
    chat.say(mover, "/pig stats").await.shows("No finished games");
}

async fn a_relaxed_table_waits_for_days_and_so_does_its_rematch(database: Database) {
    let (mut chat, almost_a_day) = (Chat::open(database).await, Duration::from_mins(24 * 60 - 1));
    chat.say(ANN, "/pig challenge pace:slow").await.whispers("`quick` or `relaxed`");
    let challenge = chat.command(ANN, "/pig challenge pace:relaxed").naming(BOB, false);
    chat.send(challenge).await.shows("Relaxed pace");
    chat.wait(almost_a_day);
    let (idle, others) = called(&chat.press(BOB, "Accept").await, &[ANN, BOB]);
    chat.kill_and_restart().await;
    chat.wait(almost_a_day);
    chat.press(others[0], "Skip").await.whispers("too early");
    chat.wait(Duration::from_mins(1));
    chat.press(others[0], "Skip").await.shows("was skipped");

    chat.wait(almost_a_day * 7);
    assert!(chat.challenge(idle, CY).await.text().contains("already have a game running"));
    chat.wait(Duration::from_mins(7));
    chat.challenge(idle, CY).await.shows("challenges Cy");
    chat.press(others[0], "Roll").await.shows("ended after a week");
    chat.press(others[0], "Play again").await.shows("Relaxed pace");
    chat.wait(Duration::from_hours(24));
    chat.press(idle, "Accept").await.shows("invitation is over");
}

async fn a_lost_board_traps_nobody(database: Database) {
    let mut chat = Chat::open(database).await;
    let (idle, keen) = duel(&chat, [ANN, BOB]).await;
    chat.discord.world().messages.clear();
    chat.wait(Duration::from_mins(2));
    chat.say(keen, "/pig roll").await.whispers("not yours").offers(&["Skip"]);
    let board = chat.press(keen, "Skip").await.shows(&format!("{} was skipped.", idle.name));
    board.offers(&["Roll", "(Hold)", "Roll to 15", "Skip"]);
}

async fn commands_in_a_tables_channel_leave_the_other_game_alone(database: Database) {
    let mut chat = Chat::open(database).await;
    let (mover, _) = duel(&chat, [ANN, BOB]).await;
    chat.start_known_game(mover).await;
    chat.say(mover, "/pig hint").await.whispers("only for games against the computer");
    chat.say(mover, "/pig roll").await.shows("for others to Skip it");
    chat.wait(Duration::from_hours(1));
    chat.say(mover, "/pig roll").await.whispers("ended after an hour");
    chat.say(mover, "/pig roll").await.shows("rolled 4: 4 at stake");
}

async fn a_quit_from_elsewhere_calls_the_next_player_at_the_next_press(database: Database) {
    let mut chat = Chat::open(database).await;
    chat.say(ANN, "/pig challenge").await;
    chat.press(BOB, "Join").await;
    chat.press(CY, "Join").await;
    let started = chat.press(ANN, "Start").await;
    let (quitter, mut others) = called(&started, &[ANN, BOB, CY]);
    others.sort_by_key(|player| started.last().content.find(player.name));
    assert!(started.text().contains(&format!("{} (next)", others[0].name)));
    chat.channel += 1;
    chat.give_up(quitter).await.whispers("when they next press");
    chat.channel -= 1;
    let board = chat.press(others[1], "Skip").await.shows(&format!("{} gave up", quitter.name));
    assert_eq!(board.pings(), [others[0].id]);
}

async fn no_table_is_opened_or_joined_unseen(database: Database) {
    let chat = Chat::open(database).await;
    let challenge = || chat.command(ANN, "/pig challenge").by_user_install();
    chat.send(challenge()).await.whispers("Only you can see my replies");
    assert_eq!(chat.database.number("SELECT COUNT(*) FROM games").await, 0);
    let open = chat.send(challenge().permitted(USE_EXTERNAL_APPS)).await.shows("Ann opens").last();
    let join = || chat.click(BOB, &open, "Join").by_user_install();
    chat.send(join()).await.whispers("Only you can see my replies");
    chat.send(join().permitted(USE_EXTERNAL_APPS)).await.shows("Ann and Bob");
}

async fn a_rematch_names_the_same_people_and_keeps_no_seat(database: Database) {
    let mut chat = Chat::open(database).await;
    chat.say(ANN, "/pig challenge").await;
    chat.press(BOB, "Join").await;
    chat.press(CY, "Join").await;
    chat.press(ANN, "Start").await;
    chat.give_up(BOB).await;
    chat.give_up(CY).await;
    let named = |seen: Seen| {
        assert!(seen.pings().is_empty());
        let line =
            seen.text().lines().find(|line| line.contains("Another game")).unwrap().to_owned();
        [ANN, BOB, CY].map(|player| line.split([' ', ',', '?']).any(|word| word == player.name))
    };
    assert_eq!(named(chat.press(ANN, "Play again").await.shows("Seated: Ann.")), [true; 3]);

    chat.say(CY, "/pigdice forget").await;
    chat.press(CY, "Delete").await;
    chat.kill_and_restart().await;
    let joined = chat.press(stranger(1), "Join").await.shows("Seated: Ann and P1.");
    assert_eq!(named(joined), [true, true, false]);
    chat.say(BOB, "/pig challenge").await.shows("Bob opens a table");
}

/// The messages in the channel that have this button.
fn with_button(chat: &Chat, label: &str) -> Vec<Message> {
    let world = chat.discord.world();
    world.messages.values().filter(|it| it.button(label).is_some()).cloned().collect()
}

async fn two_who_press_play_again_at_once_get_one_duel(database: Database) {
    let mut chat = Chat::open(database).await;
    duel(&chat, [ANN, BOB]).await;
    let result = chat.give_up(BOB).await.last();
    let both = chat.at_once([ANN, BOB].map(|it| chat.click(it, &result, "Play again"))).await;
    assert_eq!(both.iter().filter(|seen| seen.text().contains("in that order")).count(), 1);
    chat.wait(Duration::from_secs(3));
    chat.send(chat.click(ANN, &result, "Play again")).await.whispers("already playing");

    // Once that game is over, the same result leads to another.
    chat.give_up(BOB).await;
    chat.send(chat.click(BOB, &result, "Play again")).await.shows("Bob challenges Ann");
    let invitations = with_button(&chat, "Accept").len();
    chat.send(chat.click(ANN, &result, "Play again")).await.shows("in that order");
    assert_eq!(with_button(&chat, "Accept").len(), invitations - 1);
    assert_eq!(with_button(&chat, "Review").len(), 2);
}

async fn six_who_press_play_again_at_once_get_one_table(database: Database) {
    let (chat, players) = (Chat::open(database).await, [1, 2, 3, 4, 5, 6].map(stranger));
    chat.say(players[0], "/pig challenge").await;
    for &guest in &players[1..] {
        chat.press(guest, "Join").await;
    }
    chat.press(players[0], "Start").await;
    for &guest in &players[1..] {
        chat.give_up(guest).await;
    }
    let result = chat.latest_with(ANN, "Play again");
    chat.at_once(players.map(|player| chat.click(player, &result, "Play again"))).await;
    let seats = "SELECT COUNT(*) FROM slots WHERE live_game = (SELECT MAX(rematch) FROM games)";
    assert_eq!(chat.database.number(seats).await, 6);

    // One at a time, each press surely finds the invitation before it, and takes its place.
    let (last, lobbies) = (players[5], with_button(&chat, "Join").len());
    chat.press(last, "Leave").await;
    let joined = chat.send(chat.click(last, &result, "Play again")).await.shows("and P6. The host");
    assert!(joined.last().id != result.id && with_button(&chat, "Join").len() == lobbies);
}

async fn a_profile_has_a_challenge_on_its_menu(database: Database) {
    let (chat, name) = (Chat::open(database).await, "Challenge to Pig");
    let commands = chat.discord.world().commands[&None].clone();
    let command = commands.iter().find(|it| it["name"] == name && it["type"] == 2).unwrap();
    assert!(command["name_localizations"]["de"].is_string());
    let choose = async |whom, bot| {
        chat.send(chat.command(ANN, "/pig challenge").naming(whom, bot).on_profile(name)).await
    };
    choose(ANN, false).await.whispers("cannot challenge yourself");
    choose(CY, true).await.whispers("Bots cannot");
    assert_eq!(choose(BOB, false).await.shows("Ann challenges Bob").pings(), [BOB.id]);
}

async fn a_group_dm_is_not_named_as_a_channel(database: Database) {
    let mut chat = Chat::open(database).await;
    chat.guild = None;
    let in_group = |line| chat.command(ANN, line).with("context", json!(2));
    chat.send(in_group("/pig challenge").naming(BOB, false)).await;
    chat.press(BOB, "Accept").await;
    assert!(!chat.send(in_group("/pig quit")).await.whispers("at the table").text().contains("<#"));
}

#[tokio::test(flavor = "multi_thread")]
async fn a_challenge_shows_the_seated_their_board_and_pings_nobody_who_could_not_accept() {
    let mut chat = Chat::open(Database::sqlite()).await;
    chat.send(chat.command(ANN, "/pig challenge pace:relaxed").naming(BOB, false)).await;
    let (mover, _) = called(&chat.press(BOB, "Accept").await, &[ANN, BOB]);
    let again = chat.say(ANN, "/pig challenge").await;
    assert!(again.pings().is_empty() && again.last().only_for.is_none());
    chat.send(chat.click(mover, &again.last(), "Roll")).await.shows("rolled");

    let refused = chat.challenge(CY, BOB).await.whispers("Bob is at another table");
    assert!(refused.pings().is_empty());
    chat.wait(Duration::from_hours(24 * 30));
    assert_eq!(chat.challenge(CY, BOB).await.pings(), [BOB.id]);
}
