//! A throwaway database of either kind, and a way to run one test on both.

use std::path::PathBuf;

use rusqlite::types::Value;
use tempfile::TempDir;
use tokio_postgres::{NoTls, SimpleQueryMessage};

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
        Self::postgres_with("").await
    }

    /// With options for `CREATE DATABASE`.
    pub async fn postgres_with(options: &str) -> Self {
        let server =
            std::env::var("PIGDICE_TEST_POSTGRES").expect("PIGDICE_TEST_POSTGRES is not set");
        let mut database = Self { url: server, folder: TempDir::new().unwrap() };
        let unique = database.folder.path().file_name().unwrap().to_string_lossy().replace('.', "");
        database.execute(&format!("CREATE DATABASE \"pigdice_{unique}\" {options}")).await;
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

    pub async fn connect(&self) -> Connection {
        if let Some(path) = self.url.strip_prefix("sqlite:") {
            return Connection::Sqlite(rusqlite::Connection::open(path).unwrap().into());
        }
        let (client, socket) = tokio_postgres::connect(&self.url, NoTls).await.unwrap();
        tokio::spawn(socket);
        Connection::Postgres(client)
    }

    pub async fn execute(&self, sql: &str) {
        self.connect().await.execute(sql).await;
    }

    pub async fn rows(&self, sql: &str) -> Vec<Row> {
        self.connect().await.rows(sql).await
    }

    pub async fn number(&self, sql: &str) -> i64 {
        self.rows(sql).await[0][0].1.parse().unwrap()
    }

    /// Keeps every writer out until the connection is released.
    pub async fn lock(&self) -> Connection {
        let connection = self.connect().await;
        let lock = if self.is_postgres() {
            "BEGIN; LOCK TABLE handled, notes IN EXCLUSIVE MODE"
        } else {
            "BEGIN IMMEDIATE"
        };
        connection.execute(lock).await;
        connection
    }
}

/// Each column's name, and its value as text. A NULL is empty.
pub type Row = Vec<(String, String)>;

pub enum Connection {
    Sqlite(std::sync::Mutex<rusqlite::Connection>),
    Postgres(tokio_postgres::Client),
}

impl Connection {
    pub async fn execute(&self, sql: &str) {
        self.try_execute(sql).await.unwrap();
    }

    pub async fn try_execute(&self, sql: &str) -> Result<(), String> {
        match self {
            Self::Sqlite(connection) => {
                connection.lock().unwrap().execute_batch(sql).map_err(|error| error.to_string())
            }
            Self::Postgres(client) => {
                client.batch_execute(sql).await.map_err(|error| format!("{error:?}"))
            }
        }
    }

    pub async fn rows(&self, sql: &str) -> Vec<Row> {
        match self {
            Self::Sqlite(connection) => {
                let connection = connection.lock().unwrap();
                let mut query = connection.prepare(sql).unwrap();
                let names: Vec<_> = query.column_names().map(str::to_owned).collect();
                let text = |value| match value {
                    Value::Integer(number) => number.to_string(),
                    Value::Text(text) => text,
                    Value::Blob(bytes) => format!("\\x{}", hex::encode(bytes)),
                    _ => String::new(),
                };
                let rows = query.query_map([], |row| {
                    names.iter().map(|name| Ok((name.clone(), text(row.get(&**name)?)))).collect()
                });
                rows.unwrap().map(Result::unwrap).collect()
            }
            Self::Postgres(client) => {
                let messages = client.simple_query(sql).await.unwrap();
                let rows = messages.into_iter().filter_map(|message| {
                    let SimpleQueryMessage::Row(row) = message else { return None };
                    let names = row.columns().iter().map(|column| column.name());
                    Some(
                        names
                            .map(|name| (name.into(), row.get(name).unwrap_or("").into()))
                            .collect(),
                    )
                });
                rows.collect()
            }
        }
    }

    /// Ends the transaction that holds a lock.
    pub async fn release(self) {
        self.execute("ROLLBACK").await;
    }
}
