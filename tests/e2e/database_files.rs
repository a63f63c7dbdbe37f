//! A SQLite file that is deleted, unwritable, half written, or restored the wrong way.

use crate::chat::{ANN, Chat};
use crate::database::Database;
use crate::database_faults::{assert_moves_are_refused, assert_play_goes_on_from_round_one};
use crate::discord::Discord;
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
    std::fs::copy(chat.database.file("copy.db"), chat.database.file("pigdice.db")).unwrap();
    assert_start_is_refused(&mut chat.program(), "pigdice.db-wal does not belong to it").await;

    remove(&chat, &["pigdice.db-wal", "pigdice.db-shm"]);
    chat.kill_and_restart().await;
    assert_play_goes_on_from_round_one(&chat).await;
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
    use std::process::Command;

    for (name, mode) in [("pigdice.db", 0o400), ("", 0o500)] {
        let mut chat = Chat::open(Database::sqlite()).await;
        chat.bot.kill();
        // Opening and closing it leaves a single file, as a clean stop does.
        chat.database.number("SELECT COUNT(*) FROM games").await;
        set_permissions(chat.database.file(name), Permissions::from_mode(mode)).unwrap();
        let mut command = chat.program();
        if rustix::process::geteuid().is_root() {
            // Root may write anything, unless it gives that right up.
            let (usual, folder) = (command, chat.database.folder.path());
            command = crate::process::isolated(Command::new("setpriv"), folder, &chat.discord);
            command.arg("--bounding-set=-dac_override").arg(usual.get_program());
            command.envs(usual.get_envs().filter_map(|(name, value)| Some((name, value?))));
        }
        assert_start_is_refused(&mut command, "it may not be written").await;
        set_permissions(chat.database.file(name), Permissions::from_mode(0o700)).unwrap();
    }
}
