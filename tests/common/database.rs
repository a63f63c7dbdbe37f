//! A throwaway database of either kind, and a way to run one test on both.

use std::path::PathBuf;

use sqlx::{AnyConnection, AssertSqlSafe, Connection, Executor};
use tempfile::TempDir;

/// Makes a module for each named `async fn(Database)`, with a test for each kind of database.
macro_rules! on_both_databases {
    ($($test:ident),* $(,)?) => {$(
        mod $test {
            use super::Database;

            #[tokio::test(flavor = "multi_thread", worker_threads = 2)]
            async fn sqlite() {
                super::$test(Database::sqlite()).await;
            }

            #[tokio::test(flavor = "multi_thread", worker_threads = 2)]
            #[ignore = "needs a PostgreSQL server at PIGDICE_TEST_POSTGRES"]
            async fn postgres() {
                super::$test(Database::postgres().await).await;
            }
        }
    )*};
}
pub(crate) use on_both_databases;

pub struct Database {
    pub url: String,
    /// Holds the SQLite file, and is the bot's working folder either way.
    pub folder: TempDir,
}

impl Database {
    pub fn sqlite() -> Self {
        let folder = TempDir::new().unwrap();
        let path = folder.path().join("pigdice.db");
        Self { url: format!("sqlite:{}", path.display().to_string().replace('\\', "/")), folder }
    }

    /// A new database on the server, which is expected to be thrown away as a whole.
    pub async fn postgres() -> Self {
        let server =
            std::env::var("PIGDICE_TEST_POSTGRES").expect("PIGDICE_TEST_POSTGRES is not set");
        let mut database = Self { url: server, folder: TempDir::new().unwrap() };
        let unique = database.folder.path().file_name().unwrap().to_string_lossy().replace('.', "");
        database.execute(&format!("CREATE DATABASE \"pigdice_{unique}\"")).await;
        let mut url = url::Url::parse(&database.url).unwrap();
        url.set_path(&format!("pigdice_{unique}"));
        database.url = url.into();
        database
    }

    pub fn is_postgres(&self) -> bool {
        self.url.starts_with("postgres")
    }

    pub fn file(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub async fn connect(&self) -> AnyConnection {
        sqlx::any::install_default_drivers();
        let create = if self.is_postgres() { "" } else { "?mode=rwc" };
        AnyConnection::connect(&format!("{}{create}", self.url)).await.unwrap()
    }

    pub async fn execute(&self, sql: &str) {
        let mut connection = self.connect().await;
        connection.execute(AssertSqlSafe(sql)).await.unwrap();
        connection.close().await.unwrap();
    }

    pub async fn number(&self, sql: &str) -> i64 {
        let mut connection = self.connect().await;
        let number =
            sqlx::query_scalar(AssertSqlSafe(sql)).fetch_one(&mut connection).await.unwrap();
        connection.close().await.unwrap();
        number
    }

    /// Keeps every writer out until the connection is closed.
    pub async fn lock(&self) -> AnyConnection {
        let mut connection = self.connect().await;
        let lock = if self.is_postgres() {
            "BEGIN; LOCK TABLE handled, notes IN EXCLUSIVE MODE"
        } else {
            "BEGIN IMMEDIATE"
        };
        connection.execute(lock).await.unwrap();
        connection
    }
}
