//! A SQLite file that is deleted, unwritable, half written, or restored the wrong way.

use std::fs::read;

use crate::chat::{ANN, Chat};
use crate::database::Database;
use crate::database_faults::{assert_moves_are_refused, assert_play_goes_on_from_round_one};
use crate::discord::{Discord, eventually};
use crate::process::{Process, configured};
use crate::released::restore;

fn remove(chat: &Chat, names: &[&str]) {
    names.iter().for_each(|name| std::fs::remove_file(chat.database.file(name)).unwrap());
}

async fn assert_start_is_refused(command: &mut std::process::Command, cure: &str) {
    let mut bot = Process::spawn(command);
    assert_eq!(bot.exit_code().await, Some(2));
    assert!(bot.log().contains(cure), "{}", bot.log());
}

#[cfg(unix)]
#[tokio::test(flavor = "multi_thread")]
async fn a_deleted_file_is_noticed_and_rescued() {
    for deleted in ["pigdice.db", "pigdice.db-wal"] {
        let mut chat =
            Chat::open_with(Database::sqlite(), &[("METRICS_ADDR", "127.0.0.1:0")]).await;
        assert_eq!(chat.bot.count("a new, empty one is created"), 1);
        std::fs::write(chat.database.file("pigdice.db.rescued"), "from an earlier time").unwrap();
        chat.say(ANN, "/dice round").await;
        remove(&chat, &[deleted]);
        chat.bot.logs(&format!("{deleted} was deleted or replaced")).await;
        assert_moves_are_refused(&chat).await;
        let log = chat.bot.log();
        let address = log.split("/healthz on ").nth(1).unwrap().lines().next().unwrap();
        let client = reqwest::Client::builder().no_proxy().build().unwrap();
        let health = client.get(format!("http://{address}/healthz")).send().await.unwrap();
        assert_eq!(health.status(), 503);

        chat.bot.kill();
        for name in ["pigdice.db-wal", "pigdice.db-shm"] {
            let _ = std::fs::remove_file(chat.database.file(name));
        }
        std::fs::rename(
            chat.database.file("pigdice.db.rescued2"),
            chat.database.file("pigdice.db"),
        )
        .unwrap();
        chat.kill_and_restart().await;
        assert_eq!(chat.bot.count("a new, empty one is created"), 0);
        assert_play_goes_on_from_round_one(&chat).await;
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_backup_beside_a_leftover_log_is_named_as_such() {
    let mut chat = Chat::open(Database::sqlite()).await;
    chat.say(ANN, "/dice round").await;
    assert!(chat.run(&["backup", "copy.db"]).status.success());
    chat.say(ANN, "/pig start").await;
    chat.bot.kill();
    copy(&chat, "copy.db", "pigdice.db");
    assert_start_is_refused(&mut chat.program(), "pigdice.db-wal does not belong to it").await;

    remove(&chat, &["pigdice.db-wal", "pigdice.db-shm"]);
    chat.kill_and_restart().await;
    assert_play_goes_on_from_round_one(&chat).await;
}

#[tokio::test(flavor = "multi_thread")]
async fn soon_after_the_last_move_the_file_alone_is_whole() {
    let chat = Chat::open(Database::sqlite()).await;
    let reader = chat.database.connect().await;
    reader.execute("BEGIN; SELECT COUNT(*) FROM games").await;
    for _ in 0..20 {
        chat.say(ANN, "/dice round").await;
    }
    // The first try meets a reader, such as a backup.
    tokio::time::sleep(std::time::Duration::from_secs(4)).await;
    reader.execute("COMMIT").await;
    let rounds_in_a_copy = || {
        let copy = Database::sqlite();
        std::fs::copy(chat.database.file("pigdice.db"), copy.file("pigdice.db")).unwrap();
        let copy = rusqlite::Connection::open(copy.file("pigdice.db")).ok()?;
        copy.query_row("SELECT won + tied + lost FROM dice_tallies", [], |row| row.get(0)).ok()
    };
    eventually("a whole file", || rounds_in_a_copy().filter(|&rounds: &i64| rounds == 20)).await;
}

fn copy(chat: &Chat, from: &str, to: &str) {
    std::fs::copy(chat.database.file(from), chat.database.file(to)).unwrap();
}

/// Kills the bot. Opening and closing its database then leaves a single file, as a clean stop does.
async fn stop(chat: &mut Chat) {
    chat.bot.kill();
    chat.database.number("SELECT COUNT(*) FROM games").await;
    assert!(!chat.database.file("pigdice.db-wal").exists());
}

#[tokio::test(flavor = "multi_thread")]
async fn a_hand_copy_beside_the_log_of_a_later_crash_is_refused() {
    for later_runs in [1, 2] {
        let mut chat = Chat::open(Database::sqlite()).await;
        chat.say(ANN, "/dice round").await;
        stop(&mut chat).await;
        copy(&chat, "pigdice.db", "copy.db");
        for _ in 0..later_runs {
            stop(&mut chat).await;
            chat.kill_and_restart().await;
            chat.say(ANN, "/dice round").await;
        }
        chat.bot.kill();
        copy(&chat, "copy.db", "pigdice.db");

        let files = || ["pigdice.db", "pigdice.db-wal"].map(|it| read(chat.database.file(it)).ok());
        let (before, ann) = (files(), ANN.id.to_string());
        for arguments in [&["doctor"][..], &["export", "--user", &ann], &["backup", "other.db"]] {
            let output = chat.run(arguments);
            let said = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
            assert!(output.status.code() == Some(2) && said.contains("not belong to it"), "{said}");
        }
        assert_start_is_refused(&mut chat.program(), "pigdice.db-wal does not belong to it").await;
        assert!(files() == before, "the files were changed");

        remove(&chat, &["pigdice.db-wal", "pigdice.db-shm"]);
        chat.kill_and_restart().await;
        chat.say(ANN, "/dice stats").await.shows("All time: 1 round");
        chat.say(ANN, "/dice round").await.shows("Round 2:");
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_hand_copy_from_before_an_upgrade_is_refused_beside_a_later_log() {
    let database = Database::sqlite();
    restore(&database).await;
    let mut chat = Chat::open(database).await;
    chat.say(ANN, "/dice round").await;
    chat.bot.kill();
    restore(&chat.database).await;
    assert_start_is_refused(&mut chat.program(), "pigdice.db-wal does not belong to it").await;
}

/// SQLite begins the log anew after each checkpoint, unless a reader is still using it.
#[tokio::test(flavor = "multi_thread")]
async fn a_file_fits_its_own_log_and_no_other_through_checkpoints() {
    let chat = Chat::open(Database::sqlite()).await;
    let (reader, mut moments) = (chat.database.connect().await, Vec::new());
    let checkpoint = "PRAGMA wal_checkpoint(PASSIVE)";
    for (round, is_being_read) in (1..).zip([false, false, true, true, false, false]) {
        chat.say(ANN, "/dice round").await;
        let files = || ["pigdice.db", "pigdice.db-wal"].map(|it| read(chat.database.file(it)));
        let mut keep = || moments.push((round, files().map(Result::unwrap)));
        keep();
        let _ = reader.try_execute("COMMIT").await;
        if is_being_read {
            reader.execute("BEGIN; SELECT COUNT(*) FROM games").await;
        }
        chat.database.rows(checkpoint).await;
        keep();
    }

    let backup_of = |file: &[u8], log: &[u8]| {
        let (copy, backup) = (Database::sqlite(), Database::sqlite());
        std::fs::write(copy.file("pigdice.db"), file).unwrap();
        std::fs::write(copy.file("pigdice.db-wal"), log).unwrap();
        let output = configured(&copy, &chat.discord).args(["backup", &backup.url]).output();
        output.unwrap().status.success().then_some(backup)
    };
    for (round, [file, log]) in &moments {
        let backup = backup_of(file, log).expect("a file was refused beside its own log");
        assert_eq!(backup.number("SELECT won + tied + lost FROM dice_tallies").await, *round);
    }
    let [(_, [early_file, early_log]), .., (_, [late_file, late_log])] = &moments[2..] else {
        unreachable!()
    };
    assert!(backup_of(early_file, late_log).is_none() && backup_of(late_file, early_log).is_none());
}

/// The first release's database as a backup, with the files that a kill leaves during a write.
async fn half_written() -> Database {
    let (writing, killed) = (Database::sqlite(), Database::sqlite());
    restore(&writing).await;
    let writer = writing.connect().await;
    let spills = "PRAGMA journal_mode = DELETE; PRAGMA cache_size = 1; BEGIN; DELETE FROM seats;
                  INSERT INTO notes VALUES ('filler', hex(zeroblob(500000)))";
    writer.execute(spills).await;
    for name in ["pigdice.db", "pigdice.db-journal"] {
        std::fs::copy(writing.file(name), killed.file(name)).unwrap();
    }
    killed
}

#[tokio::test(flavor = "multi_thread")]
async fn every_command_undoes_a_write_that_was_cut_short() {
    let (discord, ann) = (Discord::start().await, ANN.id.to_string());
    for arguments in [&["doctor"][..], &["export", "--user", &ann], &["backup", "copy.db"]] {
        let database = half_written().await;
        let output = configured(&database, &discord).args(arguments).output().unwrap();
        assert!(output.status.success(), "{output:?}");
    }
    assert_eq!(Chat::open(half_written().await).await.records(ANN).len(), 2);
}

#[cfg(target_os = "linux")]
#[tokio::test(flavor = "multi_thread")]
async fn what_may_not_be_written_stops_the_start() {
    use std::fs::{Permissions, set_permissions};
    use std::os::unix::fs::PermissionsExt;

    for (name, mode) in [("pigdice.db", 0o400), ("", 0o500)] {
        let mut chat = Chat::open(Database::sqlite()).await;
        stop(&mut chat).await;
        set_permissions(chat.database.file(name), Permissions::from_mode(mode)).unwrap();
        let mut command = chat.program();
        if rustix::process::geteuid().is_root() {
            // Root may write anything, unless it gives that right up.
            command = chat.program_under("setpriv", &["--bounding-set=-dac_override"]);
        }
        assert_start_is_refused(&mut command, "it may not be written").await;
        set_permissions(chat.database.file(name), Permissions::from_mode(0o700)).unwrap();
    }
}
