//! A slow server is not a dead one. Each delay here lasts at least as long as it says.

use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use futures_util::future::join_all;
use tokio::time::sleep;

use super::proxy::Proxy;
use super::{assert_all_show, behind_a_proxy, rounds};
use crate::chat::{ANN, Chat, stranger};
use crate::database::Database;
use crate::process::Process;
use crate::scaling::done_by;

/// Longer than a lock or a silence is put up with.
const A_LONG_TIME: Duration = Duration::from_secs(5);

/// A move's `COMMIT` then waits until there is a row in `go_on`.
const STALL_COMMITS: &str = "CREATE TABLE go_on ();
    CREATE FUNCTION stall() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
        WHILE NOT EXISTS (SELECT FROM go_on) LOOP PERFORM pg_sleep(0.05); END LOOP; RETURN NULL;
    END $$;
    CREATE CONSTRAINT TRIGGER stall AFTER INSERT ON handled INITIALLY DEFERRED
        FOR EACH ROW EXECUTE FUNCTION stall()";
const GO_ON: &str = "INSERT INTO go_on DEFAULT VALUES";

/// More moves, one after another, than there are writers.
async fn staggered_rounds_show(chat: &Chat, round: u64) {
    let rounds = (0..12).map(async |number| {
        sleep(Duration::from_millis(100 * number)).await;
        chat.say(stranger(number), "/dice round").await
    });
    assert_all_show(join_all(rounds).await, round);
}

async fn end_all_connections(database: &Database) {
    let end = "SELECT pg_terminate_backend(pid, 60000) FROM pg_stat_activity
               WHERE datname = current_database() AND pid <> pg_backend_pid()";
    database.execute(end).await;
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs a PostgreSQL server at PIGDICE_TEST_POSTGRES"]
async fn moves_wait_for_a_database_that_is_waking_or_starting() {
    let (chat, proxy) = behind_a_proxy(Proxy::default()).await;
    let waking = proxy.waking.write().await;
    end_all_connections(&chat.database).await;
    tokio::join!(staggered_rounds_show(&chat, 1), async {
        sleep(A_LONG_TIME).await;
        drop(waking);
    });

    proxy.is_starting.store(true, Relaxed);
    end_all_connections(&chat.database).await;
    tokio::join!(staggered_rounds_show(&chat, 2), async {
        sleep(A_LONG_TIME).await;
        proxy.is_starting.store(false, Relaxed);
    });
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs a PostgreSQL server at PIGDICE_TEST_POSTGRES"]
async fn connect_timeout_ends_the_wait_for_a_database_to_wake() {
    let (chat, proxy) = behind_a_proxy(Proxy::default()).await;
    let waking = proxy.waking.write().await;
    let url = format!("{}&connect_timeout=1", chat.settings[1].1);
    let mut export =
        Process::spawn(chat.program().env("DATABASE_URL", url).args(["export", "--user", "1"]));
    export.logs("longer than connect_timeout, 1s").await;
    assert_ne!(export.exit_code().await, Some(0));
    drop(waking);
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs a PostgreSQL server at PIGDICE_TEST_POSTGRES"]
async fn stalled_commits_show_late_and_pile_up_no_connections() {
    for is_lossy_pooler in [false, true] {
        let (chat, _) = behind_a_proxy(Proxy::pooler_if(is_lossy_pooler)).await;
        assert_all_show(rounds(&chat, 0..12).await, 1);
        chat.database.execute(STALL_COMMITS).await;
        let ((), stalled) = tokio::join!(staggered_rounds_show(&chat, 2), async {
            sleep(A_LONG_TIME).await;
            let stalled = "SELECT COUNT(*) FROM pg_stat_activity
                           WHERE datname = current_database() AND query = 'COMMIT' AND state = 'active'";
            let stalled = chat.database.number(stalled).await;
            chat.database.execute(GO_ON).await;
            stalled
        });
        assert!((1..=4).contains(&stalled), "{stalled} connections for four writers");
    }
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs a PostgreSQL server at PIGDICE_TEST_POSTGRES"]
async fn no_process_denies_a_move_that_another_is_slow_to_commit() {
    let chat = Chat::open(Database::postgres().await).await;
    let url = format!("{}?application_name=other", chat.database.url);
    let other = Process::ready(chat.program().env("DATABASE_URL", url)).await;
    chat.say(ANN, "/dice round").await;
    chat.database.execute(STALL_COMMITS).await;
    // First the loser meets the winner's lock. Then one of them fails for a reason of its own.
    let fail_the_other = "DELETE FROM go_on;
        CREATE FUNCTION fail() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN RAISE 'read only'; END $$;
        CREATE TRIGGER fail BEFORE INSERT ON handled FOR EACH ROW
            WHEN (current_setting('application_name') = 'other') EXECUTE FUNCTION fail()";
    for (round, trouble) in [(2, ""), (3, fail_the_other)] {
        chat.database.execute(trouble).await;
        let asked = chat.command(ANN, "/dice round");
        chat.discord.send(&asked);
        sleep(A_LONG_TIME).await;
        chat.database.execute(GO_ON).await;
        for process in [&chat.bot, &other] {
            done_by(process, &asked).await;
            assert_eq!(process.count("outcome=\"database_error\""), 0);
        }
        // Both defer, and whichever came first answers.
        let answer = chat.seen(&asked).text();
        assert!(
            answer.contains(&format!("Round {round}:")) || answer.contains("already done"),
            "{answer}"
        );
        assert_eq!(chat.database.number("SELECT won + tied + lost FROM dice_tallies").await, round);
    }
}
