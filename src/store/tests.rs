//! The writer's promises, on both databases.

#[path = "../../tests/common/database.rs"]
mod database;
#[allow(dead_code, reason = "the end-to-end tests use the rest")]
#[path = "../../tests/common/relay.rs"]
mod relay;

use std::time::Duration;

use database::{Database, on_both_databases};
use futures_util::future::join_all;

use super::*;
use crate::fair::Entropy;
use crate::features::Facts;
use crate::features::pig::table;
use crate::features::stats::{self, DiceTally, Scope};
use crate::kit::{GameId, Kind, Moment, Place, PlayerId, SlotKey, saved};
use crate::rules::three_dice::Score;

on_both_databases!(
    a_change_that_fails_takes_only_itself_from_its_batch,
    a_promised_seed_is_taken_once,
    a_change_reported_as_not_made_is_never_made,
    old_marks_are_pruned,
    backup_and_forget_miss_no_table,
);

const ANN: PlayerId = PlayerId(u64::MAX);
const SLOT: SlotKey = SlotKey { player: ANN, place: Place(1), kind: Kind::ThreeDice };

async fn open(database: &Database) -> Store {
    Store::open(&database.url.parse().unwrap()).await.unwrap()
}

async fn commit(store: &Store, request: u64, writes: impl Into<Vec<Write>>) -> Result<()> {
    let (request, writes) = (RequestId(request), writes.into());
    store.commit(&Change { request, spends_request: true, writes }).await
}

fn wins(won: u64) -> Write {
    let score = Score { won, ..Score::default() };
    let add = DiceTally { score, best_run: won, ..DiceTally::default() };
    stats::Write::CountDice((ANN, Place(won % 3), None), add).into()
}

fn claim(promised: Option<crate::fair::Seed>) -> Write {
    saved::Write::Claim { slot: SLOT, game: GameId::new(Entropy::SYSTEM), promised }.into()
}

fn ping(to: u64, at: u64) -> Write {
    let ping =
        table::Ping { to: PlayerId(to), place: Place(1), at: Moment(at), was_accepted: false };
    table::Write::Ping(ANN, ping).into()
}

async fn a_change_that_fails_takes_only_itself_from_its_batch(database: Database) {
    let store = open(&database).await;
    database.execute("DROP TABLE pings").await;
    // The lock holds the writer up, so that the changes queue and share a batch.
    let lock = database.lock().await;
    let changes = [
        (1, vec![wins(1)]),
        (2, vec![wins(2), claim(None)]),
        (3, vec![wins(2), claim(None)]),
        (4, vec![wins(8), ping(1, 1)]),
        (1, vec![wins(1)]),
        (5, vec![wins(32)]),
    ];
    let (results, ()) = tokio::join!(
        join_all(changes.map(|(id, writes)| commit(&store, id, writes))),
        lock.release()
    );

    // Of two that cannot both be stored, either may come first.
    let one_of = |[a, b]: [usize; 2], error: Error| {
        [&results[a], &results[b]].contains(&&Ok(()))
            && [&results[a], &results[b]].contains(&&Err(error))
    };
    assert!(one_of([0, 4], Error::Repeated) && one_of([1, 2], Error::Conflict), "{results:?}");
    assert!(matches!(results[..], [.., Err(Error::Failed(_)), _, Ok(())]), "{results:?}");
    let mut facts = Facts::default();
    assert!(facts.stats.dice_tally.get(Scope::all_of(ANN)).is_err());
    assert_eq!(read_at_once(crate::features::readings(&store, &mut facts)).await, Ok(()));
    let tally = facts.stats.dice_tally.get(Scope::all_of(ANN)).unwrap().clone().unwrap();
    assert_eq!((tally.score.won, tally.best_run), (1 + 2 + 32, 32));
    assert!(!store.has_handled(RequestId(4)).await.unwrap());
}

async fn a_promised_seed_is_taken_once(database: Database) {
    let store = open(&database).await;
    let [seed, other] = [(); 2].map(|()| Entropy::SYSTEM.seed());
    assert_eq!(
        commit(&store, 1, [saved::Write::Promise { slot: SLOT, seed }.into()]).await,
        Ok(())
    );
    for refused in
        [saved::Write::Promise { slot: SLOT, seed: other }.into(), claim(None), claim(Some(other))]
    {
        assert_eq!(commit(&store, 2, [refused]).await, Err(Error::Conflict));
    }
    let release = saved::Write::Release { slot: SLOT, last: None, next_seed: None }.into();
    assert_eq!(commit(&store, 2, [claim(Some(seed)), release]).await, Ok(()));
    assert_eq!(commit(&store, 3, [claim(Some(seed))]).await, Err(Error::Conflict));
}

async fn a_change_reported_as_not_made_is_never_made(database: Database) {
    let store = open(&database).await;
    let lock = database.lock().await;
    let staggered = (0..5).map(async |request| {
        tokio::time::sleep(Duration::from_millis(100 * request)).await;
        commit(&store, request, [wins(1)]).await
    });
    assert!(join_all(staggered).await.iter().all(|result| matches!(result, Err(Error::Failed(_)))));
    lock.release().await;
    commit(&store, 9, [wins(2)]).await.unwrap();
    assert_eq!(database.number("SELECT CAST(SUM(won) AS BIGINT) FROM dice_tallies").await, 2);
}

#[tokio::test]
#[ignore = "needs a PostgreSQL server at PIGDICE_TEST_POSTGRES"]
async fn a_change_whose_answer_is_lost_is_unconfirmed_and_made_once() {
    let database = Database::postgres().await;
    let relay = relay::Relay::to(&database.url, Duration::ZERO).await;
    let store = Store::open(&relay.url.parse().unwrap()).await.unwrap();
    commit(&store, 1, [wins(1)]).await.unwrap();
    relay.go_silent(true);
    assert!(matches!(commit(&store, 2, [wins(2)]).await, Err(Error::Unconfirmed(_))));
    assert_eq!(database.number("SELECT SUM(won) FROM dice_tallies").await, 3);
}

#[tokio::test]
#[ignore = "needs a PostgreSQL server at PIGDICE_TEST_POSTGRES"]
async fn the_victim_of_a_deadlock_is_tried_again_and_made_once() {
    let database = Database::postgres().await;
    let store = open(&database).await;
    commit(&store, 1, [wins(1), wins(2)]).await.unwrap();
    // A change gives way long before the server would look for a deadlock, so one is staged.
    let stage = "CREATE SEQUENCE tries;
        CREATE FUNCTION stage() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
            IF nextval('tries') = 1 THEN RAISE deadlock_detected; END IF; RETURN NULL; END $$;
        CREATE TRIGGER stage AFTER UPDATE ON dice_tallies
            FOR EACH ROW WHEN (NEW.place = 2) EXECUTE FUNCTION stage()";
    database.execute(stage).await;
    assert_eq!(commit(&store, 2, [wins(1), wins(2)]).await, Ok(()));
    assert_eq!(database.number("SELECT last_value FROM tries").await, 2);
    assert_eq!(database.number("SELECT SUM(won) FROM dice_tallies").await, 6);
}

async fn old_marks_are_pruned(database: Database) {
    let store = open(&database).await;
    for number in [1, 5] {
        commit(&store, number, [ping(number, number)]).await.unwrap();
    }
    store.upkeep().prune(RequestId(5), Moment(5)).await.unwrap();
    assert_eq!(database.number("SELECT MIN(request) FROM handled").await, 5);
    assert_eq!(database.number("SELECT MIN(pinged_at) FROM pings").await, 5);
}

async fn backup_and_forget_miss_no_table(database: Database) {
    let connection = opening::prepare_to_serve(&database.url.parse().unwrap()).await.unwrap();
    let mut live = schema::table_names(&connection).await.unwrap();
    live.retain(|name| name != "_sqlx_migrations");
    let mut declared: Vec<_> = tables().map(|table| table.name).collect();
    live.sort();
    declared.sort_unstable();
    assert_eq!(live, declared, "each table is declared once");

    for table in tables() {
        let columns = match database.is_postgres() {
            true => "SELECT column_name FROM information_schema.columns WHERE table_name = '{}'",
            false => "SELECT name FROM pragma_table_info('{}')",
        };
        let columns = database.rows(&columns.replace("{}", table.name)).await.concat();
        assert!(!columns.is_empty());
        for (_, column) in columns {
            // A column that holds a player's id says so in its name.
            let holds_a_player = column.contains("player") || column.starts_with("challenge");
            let is_declared = table.player_columns().contains(&&*column);
            assert_eq!(holds_a_player, is_declared, "{}.{column}", table.name);
            let goes_all_at_once = matches!(table.holds, declaration::Holds::RowsOf(_));
            assert!(column != "game" || !goes_all_at_once, "{} holds rows of games", table.name);
        }
    }
}

#[tokio::test]
async fn sqlite_syncs_every_commit_and_zeroes_what_it_deletes() {
    let database = Database::sqlite();
    open(&database).await.close().await;
    assert!(!database.file("pigdice.db-wal").exists());
    let location = database.url.parse().unwrap();
    let connection = driver::Connection::open(&location, driver::Access::Write).await.unwrap();
    for (pragma, expected) in [("synchronous", 2), ("fullfsync", 1), ("secure_delete", 1)] {
        let rows = connection.rows(Statement::new(format!("PRAGMA {pragma}"))).await.unwrap();
        assert_eq!(rows[0].get::<u64>(pragma).unwrap(), expected);
    }
}
