//! A database in which other programs have tables, and other users have rights.

use url::Url;

use crate::chat::{ANN, Chat};
use crate::database::{Database, on_both_databases};
use crate::discord::Discord;
use crate::process::{Process, configured};
use crate::upgrade::fill;

on_both_databases!(a_taken_name_stops_an_upgrade_and_the_games_can_be_moved_out);

const FOREIGN_TABLE: &str = "CREATE TABLE servers (address TEXT); INSERT INTO servers VALUES ('a')";

/// The exit code of a command, and all that it printed.
async fn run(database: &Database, arguments: &[&str]) -> (Option<i32>, String) {
    let output = configured(database, &Discord::start().await).args(arguments).output().unwrap();
    (output.status.code(), String::from_utf8([output.stdout, output.stderr].concat()).unwrap())
}

async fn assert_start_and_doctor_refuse(database: &Database, cure: &str) {
    let (code, said) = run(database, &["doctor"]).await;
    assert!(code == Some(2) && said.contains(cure), "{said}");
    let mut bot = Process::spawn(&mut configured(database, &Discord::start().await));
    assert_eq!(bot.exit_code().await, Some(2));
    assert!(bot.log().contains(cure), "{}", bot.log());
}

async fn assert_it_takes_no_backup(database: &Database, cure: &str) {
    let source = Database::sqlite();
    fill(&source, 1).await;
    let (code, said) = run(&source, &["backup", &database.url]).await;
    assert!(code == Some(2) && said.contains(cure), "{said}");
}

/// Roles belong to the whole server, so each is named after its test's database.
async fn new_role(database: &Database) -> String {
    let role = Url::parse(&database.url).unwrap().path().replace('/', "role_").to_lowercase();
    database.execute(&format!("CREATE ROLE {role} LOGIN PASSWORD 'hunter2'")).await;
    role
}

fn as_role(database: &Database, role: &str) -> Database {
    let mut url = Url::parse(&database.url).unwrap();
    url.set_username(role).and(url.set_password(Some("hunter2"))).unwrap();
    Database { url: url.into(), ..Database::sqlite() }
}

async fn a_taken_name_stops_an_upgrade_and_the_games_can_be_moved_out(database: Database) {
    fill(&database, 1).await;
    database.execute(FOREIGN_TABLE).await;
    assert_start_and_doctor_refuse(&database, "already exists). It was left untouched").await;
    assert_eq!(database.number("SELECT MAX(version) FROM _sqlx_migrations").await, 1);

    if database.is_postgres() {
        let own = Database::postgres().await;
        assert_eq!(run(&database, &["backup", &own.url]).await.0, Some(0));
        assert_eq!(Chat::open(own).await.records(ANN).len(), 1);
    }
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs pgbouncer, and a PostgreSQL server at PIGDICE_TEST_POSTGRES"]
async fn a_taken_name_is_no_obstacle_in_another_schema() {
    let database = Database::postgres().await;
    database.execute(FOREIGN_TABLE).await;
    assert_start_and_doctor_refuse(&database, "a database of its own").await;
    assert_it_takes_no_backup(&database, "a database of its own").await;

    // The manual's recipe, which has to work behind a pooler too.
    database.execute("CREATE SCHEMA AUTHORIZATION CURRENT_USER").await;
    #[cfg(unix)]
    let pooler = crate::distant_database::pgbouncer::PgBouncer::before(&database, "").await;
    #[cfg(unix)]
    let database = Database { url: pooler.url.to_string(), ..database };
    Chat::open(database).await.say(ANN, "/dice round").await.shows("Round 1:");
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs a PostgreSQL server at PIGDICE_TEST_POSTGRES"]
async fn a_user_who_may_not_create_tables_is_told_the_cure() {
    const CURE: &str =
        "ALTER DATABASE <database> OWNER TO <user>; GRANT ALL ON SCHEMA public TO <user>";
    let admin = Database::postgres().await;
    let role = new_role(&admin).await;
    let user = as_role(&admin, &role);
    for right in ["CREATE", "USAGE"] {
        admin.execute(&format!("REVOKE {right} ON SCHEMA public FROM PUBLIC")).await;
        assert_start_and_doctor_refuse(&user, CURE).await;
        assert_it_takes_no_backup(&user, CURE).await;
    }

    let name = Url::parse(&admin.url).unwrap().path().replace('/', "");
    admin.execute(&CURE.replace("<database>", &format!("{name:?}")).replace("<user>", &role)).await;
    Chat::open(user).await.say(ANN, "/dice round").await.shows("Round 1:");
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs a PostgreSQL server at PIGDICE_TEST_POSTGRES"]
async fn a_user_who_may_write_but_not_upgrade_is_told_so() {
    let admin = Database::postgres().await;
    fill(&admin, 1).await;
    let role = new_role(&admin).await;
    let grant = "GRANT ALL ON SCHEMA public TO {}; GRANT ALL ON ALL TABLES IN SCHEMA public TO {}";
    admin.execute(&grant.replace("{}", &role)).await;
    assert_start_and_doctor_refuse(&as_role(&admin, &role), "should own").await;
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs a PostgreSQL server at PIGDICE_TEST_POSTGRES"]
async fn rights_that_came_by_default_are_taken_away_and_no_others() {
    let source = Database::sqlite();
    fill(&source, 1).await;
    for (beginning, schema) in
        [("new", "IN SCHEMA public"), ("backup", ""), ("upgrade", "IN SCHEMA public")]
    {
        let database = Database::postgres().await;
        let role = new_role(&database).await;
        let grant =
            format!("ALTER DEFAULT PRIVILEGES {schema} GRANT ALL ON TABLES TO {role}, PUBLIC");
        database.execute(&format!("{grant}; CREATE TABLE recipes (name TEXT)")).await;
        let open_tables = async |database: &Database, role: &str| {
            let open = format!(
                "SELECT tablename FROM pg_tables WHERE schemaname = 'public' AND has_table_privilege(
                     '{role}', format('%I.%I', schemaname, tablename), 'SELECT, INSERT, UPDATE, DELETE, TRUNCATE, TRIGGER')
                 ORDER BY 1"
            );
            Vec::from_iter(database.rows(&open).await.concat().into_iter().map(|(_, name)| name))
        };
        if beginning == "backup" {
            assert_eq!(run(&source, &["backup", &database.url]).await.0, Some(0));
            assert_eq!(open_tables(&database, &role).await, ["recipes"]);
        } else if beginning == "upgrade" {
            fill(&database, 10).await;
            database.execute("GRANT SELECT ON names TO pg_monitor").await;
        }
        let mut chat = Chat::open(database).await;
        assert_eq!(open_tables(&chat.database, &role).await, ["recipes"], "{beginning}");
        let is_kept = open_tables(&chat.database, "pg_monitor").await.contains(&"names".into());
        assert_eq!(is_kept, beginning == "upgrade");

        chat.database.execute(&format!("GRANT SELECT ON standings TO {role}")).await;
        chat.kill_and_restart().await;
        assert_eq!(open_tables(&chat.database, &role).await, ["recipes", "standings"]);
    }
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs a PostgreSQL server at PIGDICE_TEST_POSTGRES"]
async fn a_database_that_cannot_hold_every_name_is_refused_and_can_be_moved_out() {
    let encoded = async |name| {
        Database::postgres_with(&format!("ENCODING '{name}' LOCALE 'C' TEMPLATE template0")).await
    };
    for name in ["LATIN1", "WIN1251", "EUC_JP"] {
        let narrow = encoded(name).await;
        assert_it_takes_no_backup(&narrow, "cannot hold every").await;
        fill(&narrow, 1).await;
        assert_start_and_doctor_refuse(&narrow, &format!("its encoding is {name}")).await;
        assert_eq!(run(&narrow, &["backup", &Database::postgres().await.url]).await.0, Some(0));
    }
    let chat = Chat::open(encoded("SQL_ASCII").await).await;
    let user = crate::discord::User { name: "Жи🐷豚", ..ANN };
    chat.say(user, "/pig start").await;
    assert_eq!(chat.database.rows("SELECT name FROM seats").await[0][0].1, user.name);
}
