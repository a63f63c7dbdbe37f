//! What a backup must not bring back.

use crate::chat::{ANN, BOB, CY, Chat, hashes, stranger};
use crate::database::{Database, on_both_databases};
use crate::discord::User;
use crate::process::Process;
use crate::tables::duel;

on_both_databases!(seeds_from_a_backup_win_no_rank, a_restore_brings_back_nobody_who_was_forgotten);

const UNRANKED: &str = "counts for no leaderboard";

/// Goes on from a backup in a new database of the same kind.
async fn move_to_a_backup(chat: &mut Chat) {
    let copy = match chat.database.is_postgres() {
        true => Database::postgres().await,
        false => Database::sqlite(),
    };
    assert!(chat.run(&["backup", &copy.url]).status.success());
    chat.bot.kill();
    chat.database = copy;
    chat.bot = Process::ready(&mut chat.program()).await;
}

async fn seeds_from_a_backup_win_no_rank(database: Database) {
    let mut chat = Chat::open(database).await;
    let promises = async |chat: &Chat| hashes(&chat.say(CY, "/pigdice fair").await.text());
    let promised = promises(&chat).await;
    chat.say(ANN, "/pig start").await;
    duel(&chat, [BOB, stranger(1)]).await;
    chat.say(CY, "/pig party").await;
    move_to_a_backup(&mut chat).await;
    let anew = promises(&chat).await;
    assert!(anew.len() == 2 && anew.iter().all(|it| !promised.contains(it)));

    for player in [ANN, BOB] {
        chat.give_up(player).await.shows(UNRANKED);
    }
    assert_eq!(chat.database.number("SELECT COUNT(*) FROM standings").await, 0);
    assert_eq!(chat.database.number("SELECT restored FROM parties").await, 1);

    // Only the first start on a backup does this.
    chat.say(ANN, "/pig start").await;
    chat.kill_and_restart().await;
    assert_eq!(promises(&chat).await, anew);
    assert!(!chat.give_up(ANN).await.text().contains(UNRANKED));

    // The restored game lies among her last five, and is left out of their mean.
    let move_up = "UPDATE grades SET thrown = 0, ended_by = (SELECT MAX(ended_by) FROM grades) + 1
                   WHERE game IN (SELECT id FROM games WHERE restored = 1)";
    chat.database.execute(move_up).await;
    for _ in 0..4 {
        chat.say(ANN, "/pig start").await;
        chat.give_up(ANN).await;
    }
    let skill = "SELECT -score FROM standings WHERE ranking = 'skill' AND period = 0";
    let mean = "SELECT CAST(SUM(thrown) AS BIGINT) / 5 FROM grades";
    assert_eq!(chat.database.number(skill).await, chat.database.number(mean).await);
}

/// The exit code of a restore, and all that it printed.
fn restore(chat: &Chat, file: &str) -> (Option<i32>, String) {
    let output = chat.run(&["restore", file]);
    (output.status.code(), String::from_utf8([output.stdout, output.stderr].concat()).unwrap())
}

#[track_caller]
fn assert_restore_says(chat: &Chat, file: &str, code: i32, text: &str) {
    let (found, said) = restore(chat, file);
    assert!(found == Some(code) && said.contains(text), "exit {found:?}: {said}");
}

async fn forget(chat: &Chat, user: User) {
    chat.say(user, "/pigdice forget").await;
    chat.press(user, "Delete").await.whispers("are deleted");
}

async fn a_restore_brings_back_nobody_who_was_forgotten(database: Database) {
    let mut chat = Chat::open(database).await;
    // Cy was forgotten before the backup, and has come back by choice.
    chat.say(CY, "/dice round").await;
    forget(&chat, CY).await;
    for player in [ANN, BOB, CY] {
        chat.say(player, "/dice round").await;
    }
    duel(&chat, [ANN, BOB]).await;
    assert!(chat.run(&["backup", "copy.db"]).status.success());
    let backup = std::fs::read(chat.database.file("copy.db")).unwrap();
    forget(&chat, ANN).await;
    chat.say(BOB, "/dice round").await.shows("Round 2:");
    assert_restore_says(&chat, "copy.db", 1, "a bot is running");

    for aside in ["pigdice.db.replaced.", "pigdice.db.replaced2."] {
        chat.bot.kill();
        assert_restore_says(&chat, "missing.db", 1, "is no backup");
        let (code, said) = restore(&chat, "copy.db");
        assert!(
            code == Some(0) && said.contains(aside) && said.contains("erased again: 1."),
            "{said}"
        );
        chat.kill_and_restart().await;
        let left = format!("SELECT COUNT(*) FROM seats WHERE player = {} OR name = 'Ann'", ANN.id);
        assert_eq!(chat.database.number(&left).await, 0);
        for player in [BOB, CY] {
            chat.say(player, "/dice round").await.shows("Round 2:");
        }
    }
    assert!(std::fs::read(chat.database.file("copy.db")).unwrap() == backup);

    // What was kept aside is whole, though its bot was killed.
    chat.bot.kill();
    assert!(!chat.database.file("pigdice.db.replaced-wal").exists());
    assert_restore_says(&chat, "pigdice.db.replaced", 0, "erased again: 0.");
    chat.kill_and_restart().await;
    chat.say(BOB, "/dice round").await.shows("Round 3:");
}

#[tokio::test(flavor = "multi_thread")]
async fn a_restore_replaces_a_lost_or_damaged_database_but_not_another_programs() {
    let mut chat = Chat::open(Database::sqlite()).await;
    chat.say(ANN, "/dice round").await;
    assert!(chat.run(&["backup", "copy.db"]).status.success());
    let (file, copy) = (chat.database.file("pigdice.db"), chat.database.file("copy.db"));
    let damages: [&dyn Fn(); 3] = [
        &|| std::fs::remove_file(&file).unwrap(),
        &|| {
            std::fs::write(&file, "no database at all, but long enough to have a header".repeat(99))
                .unwrap()
        },
        &|| assert!(std::fs::copy(&copy, &file).is_ok()),
    ];
    for damage in damages {
        chat.say(ANN, "/dice round").await.shows("Round 2:");
        chat.bot.kill();
        damage();
        assert_restore_says(&chat, "copy.db", 0, "Restored");
        chat.kill_and_restart().await;
    }

    chat.bot.kill();
    chat.database = Database::sqlite();
    chat.database.execute("CREATE TABLE recipes (name TEXT)").await;
    let backup = Database::sqlite();
    crate::upgrade::fill(&backup, 1).await;
    assert_restore_says(&chat, &backup.file("pigdice.db").to_string_lossy(), 2, "another program");
    assert_eq!(chat.database.folder.path().read_dir().unwrap().count(), 1);
}
