//! Commitments, exports and being forgotten.

use serde_json::json;

use crate::audit::audit;
use crate::chat::{ANN, BOB, CY, Chat, SEED, dice_codes, hashes, stranger};
use crate::database::{Database, on_both_databases};
use crate::discord::{Fault, Interaction, Route, User, eventually};
use crate::scaling::done_by;
use crate::tables::duel;

on_both_databases!(
    verify_says_that_a_code_came_before_play_only_if_it_did,
    each_game_keeps_the_commitment_made_before_it,
    verify_keeps_a_running_games_seed_and_notices_a_changed_record,
    an_export_holds_finished_games_in_files_that_fit,
    a_forgotten_player_leaves_only_an_anonymous_seat,
    the_host_can_forget_a_player_while_the_bot_runs,
    nothing_is_left_of_a_player_whose_opponent_presses_at_that_moment,
);

async fn each_game_keeps_the_commitment_made_before_it(database: Database) {
    let chat = Chat::open(database).await;
    let promised = hashes(
        &chat.say(ANN, "/pigdice fair").await.whispers("Next Pig game").whispers("None yet").text(),
    );
    assert_eq!(hashes(&chat.say(ANN, "/pigdice fair").await.text()), promised);
    assert_eq!(dice_codes(&chat.say(ANN, "/dice round").await.text()), [&promised[1][..32]]);

    let start = chat.command(ANN, "/pig start");
    assert_eq!(dice_codes(&chat.send(start.clone()).await.text()), [&promised[0][..32]]);
    assert_eq!(dice_codes(&chat.say(ANN, "/pig roll").await.text()), [""; 0]);
    assert_eq!(
        hashes(&chat.say(ANN, "/pigdice fair").await.whispers("Running Pig game").text()),
        promised
    );
    let next = &dice_codes(&chat.give_up(ANN).await.text())[0];
    let proof = chat.press(BOB, "Verify").await.whispers("passed the check").whispers(&promised[0]);
    let seed = &hashes(&proof.whispers(&format!("Salt: {}", start.id)).text())[1];

    let record = &chat.records(ANN)[0];
    assert_eq!(
        [&record["commitment"], &record["seed"], &record["salt"]],
        [&promised[0], seed, &start.id.to_string()]
    );
    chat.say(ANN, "/pigdice fair").await.whispers(seed).whispers(next);
    chat.press(ANN, "Play again").await.shows(next);

    chat.start_known_game(BOB).await;
    chat.say(BOB, "/pig roll").await;
    let fair = chat
        .say(BOB, "/pigdice fair")
        .await
        .whispers("you 0.2, computer 0.8")
        .whispers("3 you 0, computer 2\n4 you 1, computer 1");
    assert!(!fair.whispers("A few rolls prove little").text().contains(SEED));
}

async fn verify_keeps_a_running_games_seed_and_notices_a_changed_record(database: Database) {
    let chat = Chat::open(database).await;
    let running = chat.start_known_game(ANN).await.last();
    for board in
        [running, chat.say(ANN, "/dice round").await.last(), chat.challenge(ANN, BOB).await.last()]
    {
        let id = format!("fair:verify:{}", board.buttons[0].id.split(':').nth(2).unwrap());
        let early =
            chat.send(Interaction::press(ANN, chat.guild, chat.channel, board.id, &id)).await;
        assert_eq!(hashes(&early.whispers("not over yet").text()), [""; 0]);
    }

    chat.give_up(ANN).await;
    chat.press(CY, "Verify").await.whispers("passed the check").whispers(SEED);
    chat.database.execute("UPDATE games SET salt = 'hog'").await;
    chat.press(CY, "Verify").await.whispers("failed the check");
    chat.say(ANN, "/pigdice forget").await;
    chat.press(ANN, "Delete").await;
    chat.press(CY, "Verify").await.whispers("has been deleted");
}

async fn an_export_holds_finished_games_in_files_that_fit(database: Database) {
    let chat = Chat::open(database).await;
    chat.start_known_game(ANN).await;
    chat.say(ANN, "/pigdice export").await.whispers("no finished games");
    for _ in 0..12 {
        chat.say(ANN, "/dice round").await;
        chat.say(ANN, "/dice stop").await;
    }
    let records = chat.records(ANN);
    let whole = chat.say(ANN, "/pigdice export").await.whispers("12 finished games").last().files;
    assert_eq!((whole.len(), chat.verified(&whole[0].bytes)), (1, records.clone()));

    let split = chat
        .send(chat.command(ANN, "/pigdice export").with("attachment_size_limit", json!(500)))
        .await;
    let files: Vec<_> =
        split.whispers("12 files").messages.into_iter().flat_map(|message| message.files).collect();
    assert!(files.iter().all(|file| file.bytes.len() <= 500));
    assert_eq!(
        files.iter().flat_map(|file| chat.verified(&file.bytes)).collect::<Vec<_>>(),
        records
    );

    chat.fail(Route::Original, Fault::Refuse(403, 50013), 1);
    chat.say(ANN, "/pigdice export").await.whispers("did not accept the file");
}

async fn a_forgotten_player_leaves_only_an_anonymous_seat(database: Database) {
    let chat = Chat::open(database).await;
    let gone = User { name: "Zebedee Quux", ..ANN };
    // Among many others, so that the rows are moved from page to page before they are deleted.
    for number in 0..60 {
        for user in [stranger(number), gone] {
            chat.say(user, "/pig start lucky:zebedees-word").await;
            chat.give_up(user).await;
        }
    }
    chat.say(gone, "/dice round").await;
    let board = chat.start_known_game(gone).await.last();
    let challenge = chat.challenge(CY, gone).await.last();
    duel(&chat, [gone, BOB]).await;

    chat.say(gone, "/pigdice forget")
        .await
        .whispers("Delete all your data")
        .offers(&["Delete", "Cancel"]);
    chat.press(gone, "Cancel").await.whispers("Nothing was deleted");
    let question = chat.say(gone, "/pigdice forget").await.last();
    chat.send(chat.click(BOB, &question, "Delete")).await.whispers("for someone else");
    chat.press(gone, "Delete").await.whispers("are deleted").whispers(SEED);

    for file in std::fs::read_dir(chat.database.folder.path()).unwrap() {
        let bytes = std::fs::read(file.unwrap().path()).unwrap();
        for trace in [gone.name.as_bytes(), &gone.id.to_be_bytes(), gone.id.to_string().as_bytes()]
        {
            assert!(
                !bytes.windows(trace.len()).any(|window| window == trace),
                "{trace:?} is still on disk"
            );
        }
    }
    assert_eq!(chat.database.number("SELECT COUNT(*) FROM games").await, 61);
    assert!(audit(&chat, gone).await.is_empty());
    let [table] = &audit(&chat, BOB).await[..] else { panic!("one game") };
    assert!(table["seats"].as_array().unwrap().contains(&json!({ "player": null })));

    chat.send(chat.click(gone, &board, "Roll")).await.whispers("no longer exists");
    assert!(chat.send(chat.click(gone, &challenge, "Accept")).await.text().contains("has closed"));
    chat.say(BOB, "/pig roll").await.whispers("0 Someone (gave up)");
    chat.say(gone, "/dice round").await.shows("Any Junk ties").shows("Round 1:");
}

async fn nothing_is_left_of_a_player_whose_opponent_presses_at_that_moment(database: Database) {
    let chat = Chat::open(database).await;
    let delete =
        async |user| chat.click(user, &chat.say(user, "/pigdice forget").await.last(), "Delete");
    // The lock lets both be decided on what was there before either is stored.
    let race = async |presses: [Interaction; 2]| {
        let (lock, before) = (chat.database.lock().await, chat.bot.count("about to commit"));
        for (count, press) in (before + 1..).zip(&presses) {
            chat.discord.send(press);
            eventually("a decision", || (chat.bot.count("about to commit") >= count).then_some(()))
                .await;
        }
        lock.release().await;
        for press in &presses {
            done_by(&chat.bot, press).await;
        }
    };
    for number in 0..6 {
        let [gone, other] = [2 * number, 2 * number + 1].map(stranger);
        duel(&chat, [gone, other]).await;
        let result = chat.give_up(gone).await.last();
        match number % 2 {
            0 => race([delete(gone).await, chat.click(other, &result, "Play again")]).await,
            _ => race([delete(gone).await, delete(other).await]).await,
        }
        let id = gone.id;
        let left = format!(
            "SELECT (SELECT COUNT(*) FROM seats WHERE player = {id})
                  + (SELECT COUNT(*) FROM pings WHERE challenged = {id})
                  + (SELECT COUNT(*) FROM games
                     WHERE id NOT IN (SELECT game FROM seats WHERE player IS NOT NULL))"
        );
        assert_eq!(chat.database.number(&left).await, 0);
    }
}

async fn the_host_can_forget_a_player_while_the_bot_runs(database: Database) {
    let chat = Chat::open(database).await;
    let board = chat.start_known_game(ANN).await.last();
    duel(&chat, [ANN, BOB]).await;
    for said in ["Erased", "Nothing is stored"] {
        let output = chat.run(&["forget", "--user", &ANN.id.to_string()]);
        assert!(
            output.status.success() && output.stdout.starts_with(said.as_bytes()),
            "{output:?}"
        );
    }
    chat.send(chat.click(ANN, &board, "Roll")).await.whispers("no longer exists");
    chat.say(BOB, "/pig roll").await.whispers("Someone (gave up)");
    assert_eq!(chat.database.number("SELECT COUNT(*) FROM forgotten").await, 1);
}

async fn verify_says_that_a_code_came_before_play_only_if_it_did(database: Database) {
    let mut chat = Chat::open(database).await;
    chat.say(BOB, "/pigdice fair").await;
    for (player, was_shown) in [(ANN, false), (ANN, true), (BOB, true)] {
        for start in ["/pig start", "/dice round"] {
            chat.say(player, start).await;
            chat.kill_and_restart().await;
            match start {
                "/pig start" => chat.give_up(player).await,
                _ => chat.say(player, "/dice stop").await,
            };
            let page = chat.press(player, "Verify").await.text();
            assert_eq!(page.contains("shown before play"), was_shown, "{page}");
            assert_eq!(page.contains("does not prove"), !was_shown, "{page}");
        }
    }
    crate::tables::duel(&chat, [CY, ANN]).await;
    chat.give_up(CY).await;
    chat.press(CY, "Verify").await.whispers("shown before play");
}
