//! One connection to PostgreSQL, on which a whole transaction takes one round trip.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::error::Error;
use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use futures_util::future::{BoxFuture, join_all};
use futures_util::stream::BoxStream;
use futures_util::{FutureExt, StreamExt, TryStreamExt};
use parking_lot::{Mutex, MutexGuard};
use tokio_postgres::error::SqlState;
use tokio_postgres::types::{ToSql, Type};
use tokio_postgres::{Client, Config, RowStream};
use tokio_postgres_rustls::MakeRustlsConnect;
use tokio_util::task::AbortOnDropHandle;

use crate::store::driver::Value;
use crate::store::driver::statement::Condition;
use crate::store::{Cause, DriverError, DriverResult, Row, Statement};

/// A change that meets a lock gives way at once, and is tried again alone. The second setting
/// frees the locks of a process that froze halfway through sending.
const BEGIN: &str = "BEGIN; SET LOCAL lock_timeout = '5ms';
    SET LOCAL idle_in_transaction_session_timeout = '3s'";

/// The server's process, if it was started for this very connection. A pooler starts its own, and
/// gives them a client's name afterwards or not at all.
const OWN_PROCESS: &str = "SELECT pg_backend_pid() FROM pg_settings
    WHERE name = 'application_name' AND source = 'client' AND setting = $1";

/// The change that failed, if it was one of them, and why.
pub type Rollback = (Option<usize>, DriverError);

pub struct Session {
    client: Client,
    /// The server's process for it. `None` behind a pooler such as PgBouncer, where the next
    /// transaction may meet another, and a statement's name there stand for someone else's.
    process: Option<u64>,
    prepared: Mutex<Prepared>,
    failed: AtomicBool,
    _socket: AbortOnDropHandle<()>,
}

/// Some of the SQL is kilobytes long, and is compared much faster than it is hashed.
type Prepared = BTreeMap<Cow<'static, str>, tokio_postgres::Statement>;

impl Session {
    pub async fn open(config: &Config, tls: MakeRustlsConnect) -> DriverResult<Self> {
        let (client, socket) = config.connect(tls).await.map_err(connect_error)?;
        let _socket = AbortOnDropHandle::new(tokio::spawn(socket.map(drop)));
        let name = config.get_application_name();
        let own = client.query_typed_opt(OWN_PROCESS, &[(&name, Type::TEXT)]).await?;
        let process = own.and_then(|row| row.try_get::<_, i32>(0).ok()?.try_into().ok());
        if process.is_some() {
            // Or a read that was given up would wait at the server for as long as the lock lasts.
            client.batch_execute("SET lock_timeout = '1s'").await?;
        }
        Ok(Self { client, process, prepared: Mutex::default(), failed: false.into(), _socket })
    }

    pub fn process(&self) -> Option<u64> {
        self.process
    }

    /// Whether anything may be sent while an earlier transaction is unanswered. Some poolers lend
    /// the server to someone else as soon as one ends, and lose the answers that follow.
    pub fn may_overlap(&self) -> bool {
        self.process.is_some()
    }

    pub fn give_up(&self) {
        self.failed.store(true, Ordering::Relaxed);
    }

    pub fn is_sound(&self) -> bool {
        !self.failed.load(Ordering::Relaxed) && !self.client.is_closed()
    }

    pub async fn run(&self, script: &str) -> DriverResult<()> {
        Ok(self.client.batch_execute(script).await?)
    }

    pub async fn rows(&self, query: &Statement) -> DriverResult<Vec<Row>> {
        let reading = async {
            self.prepare([query].into_iter()).await?;
            decode(self.send(query).await?).try_collect().await
        };
        reading.await.inspect_err(|error| self.note(error))
    }

    pub async fn stream(&self, query: Statement) -> DriverResult<BoxStream<'_, DriverResult<Row>>> {
        Ok(decode(self.send(&query).await?))
    }

    /// Takes a round trip only if some of the statements are new to this connection.
    pub async fn prepare(&self, statements: impl Iterator<Item = &Statement>) -> DriverResult<()> {
        let new: BTreeMap<_, _> = match self.prepared() {
            Some(known) => statements
                .filter(|statement| !known.contains_key(&statement.sql))
                .map(|statement| (&statement.sql, statement))
                .collect(),
            None => return Ok(()),
        };
        let prepare = async |statement: &Statement| {
            let types: Vec<_> = statement.values.iter().map(|value| typed(value).1).collect();
            let prepared = self.client.prepare_typed(&checked_sql(statement), &types).await?;
            self.prepared().map(|mut known| known.insert(statement.sql.clone(), prepared));
            Ok(())
        };
        let preparing: Vec<_> = new.into_values().map(|one| prepare(one).boxed()).collect();
        join_all(preparing).await.into_iter().collect()
    }

    /// Sends `BEGIN`, every statement and `COMMIT` now. The server checks the conditions: after
    /// one fails it skips the rest, and the `COMMIT` rolls back.
    pub fn send_transaction(
        &self,
        changes: Vec<Arc<[Statement]>>,
    ) -> impl Future<Output = Result<(), Rollback>> + Send {
        let statements = changes.into_iter().enumerate().flat_map(|(index, change)| {
            (0..change.len()).map(move |at| (Some(index), self.execute(change.clone(), at).boxed()))
        });
        let steps = [(None, self.run(BEGIN).boxed())].into_iter().chain(statements);
        let steps = steps.chain([(None, self.run("COMMIT").boxed())]);

        let mut sent: Vec<(Option<usize>, BoxFuture<_>)> = Vec::new();
        for (change, mut step) in steps {
            // A step is sent when it is first polled. If one cannot be, no `COMMIT` may follow it.
            let ended = match self.is_sound() {
                true => (&mut step).now_or_never(),
                false => Some(Err(Cause::Unreachable.error("the connection was lost"))),
            };
            if let Some(Err(error)) = ended {
                self.give_up();
                sent = vec![(change, async { Err(error) }.boxed())];
                break;
            }
            sent.push((change, ended.map_or(step, |ended| async { ended }.boxed())));
        }
        async move {
            let (commit, mut ended) = (sent.len().saturating_sub(1), Ok(()));
            // Every answer is waited for, so that the connection is idle afterwards.
            for (number, (change, step)) in sent.into_iter().enumerate() {
                let (Err(error), Ok(())) = (step.await, &ended) else { continue };
                let (change, error) = match error.cause {
                    Cause::NoAnswer => (None, error),
                    _ if number == commit && number > 0 => (None, Cause::NoAnswer.error(error)),
                    _ => (change, error),
                };
                self.note(&error);
                ended = Err((change, error));
            }
            ended
        }
    }

    async fn execute(&self, change: Arc<[Statement]>, index: usize) -> DriverResult<()> {
        let statement = &change[index];
        let executing = async { self.send(statement).await?.try_for_each(async |_| Ok(())).await };
        executing.await.map_err(|error| match (statement.condition, error.code()) {
            (Some(Condition::IsNew), Some(&SqlState::UNIQUE_VIOLATION)) => {
                Cause::Duplicate.error(DriverError::from(error))
            }
            (Some(_), Some(&SqlState::INVALID_TEXT_REPRESENTATION)) => {
                Cause::Condition.error("another change came first")
            }
            _ => error.into(),
        })
    }

    async fn send(&self, statement: &Statement) -> Result<RowStream, tokio_postgres::Error> {
        let values = statement.values.iter().map(typed);
        let prepared = self.prepared().and_then(|known| known.get(&statement.sql).cloned());
        match prepared {
            Some(prepared) => {
                let values: Vec<_> = values.map(|(value, _)| value).collect();
                self.client.query_raw(&prepared, values).await
            }
            None => {
                self.client.query_typed_raw(&checked_sql(statement), Vec::from_iter(values)).await
            }
        }
    }

    /// After an unexpected error, such as a server that has turned read-only, a new connection may
    /// do better.
    fn note(&self, error: &DriverError) {
        if !matches!(error.cause, Cause::Condition | Cause::Duplicate | Cause::Locked) {
            self.give_up();
        }
    }

    fn prepared(&self) -> Option<MutexGuard<'_, Prepared>> {
        self.process.map(|_| self.prepared.lock())
    }
}

/// Plain SQL cannot raise an error, so a condition that fails casts a sentence to a number.
fn checked_sql(statement: &Statement) -> String {
    let sql = &statement.sql;
    let (ending, fails) = match statement.condition {
        None | Some(Condition::IsNew) => return sql.to_string(),
        Some(Condition::GetsItsTurn) => {
            return format!("{sql} AND set_config('lock_timeout', '250ms', TRUE) <> ''");
        }
        Some(Condition::ChangesARow) => (" RETURNING 1", "= 0"),
        Some(Condition::FindsARow) => ("", "= 0"),
        Some(Condition::KeepsARow) => (" FOR SHARE", "= 0"),
        Some(Condition::FindsNothing) => ("", "> 0"),
    };
    format!(
        "WITH found AS ({sql}{ending})
         SELECT CAST('harmless: another change came first, rows: ' || COUNT(*) AS BIGINT)
         FROM found HAVING COUNT(*) {fails}"
    )
}

fn typed(value: &Value) -> (&(dyn ToSql + Sync), Type) {
    match value {
        Value::Number(number) => (number, Type::INT8),
        Value::Text(text) => (text, Type::TEXT),
    }
}

fn decode(rows: RowStream) -> BoxStream<'static, DriverResult<Row>> {
    let mut names: Option<Arc<[String]>> = None;
    let decode_row = move |row: Result<tokio_postgres::Row, _>| {
        let row = row?;
        let values =
            row.columns().iter().enumerate().map(|(index, column)| match *column.type_() {
                Type::TEXT => row.try_get(index).map(Value::Text),
                _ => row.try_get(index).map(Value::Number),
            });
        let values = values.collect::<Result<_, _>>().map_err(|error| Cause::Other.error(error))?;
        let columns = names.get_or_insert_with(|| {
            row.columns().iter().map(|column| column.name().into()).collect()
        });
        Ok(Row { columns: columns.clone(), values })
    };
    rows.map(decode_row).boxed()
}

/// Tells a server that cannot be reached from one that the settings will never accept.
fn connect_error(error: tokio_postgres::Error) -> DriverError {
    let Some(source) = error.source().filter(|_| error.as_db_error().is_none()) else {
        return error.into();
    };
    let cure = match source.downcast_ref::<io::Error>().map(|error| error.get_ref()) {
        None => {
            "The URL must have the password, and the server must offer what sslmode and channel_binding ask for. With no sslmode, a server on the internet must offer TLS: sslmode=disable does without, and lets others read all that is sent"
        }
        Some(inner) => match inner.and_then(|inner| inner.downcast_ref::<rustls::Error>()) {
            Some(rustls::Error::InvalidCertificate(_)) => {
                "The server's certificate must be of X.509 version 3, in date, for the host in the URL (as an alternative name), and from a trusted authority. Add sslrootcert=FILE to the URL, with your provider's authority. If there is none, sslmode=require encrypts without the check"
            }
            Some(rustls::Error::AlertReceived(rustls::AlertDescription::InternalError)) => {
                return error.into();
            }
            Some(rustls::Error::AlertReceived(_) | rustls::Error::PeerIncompatible(_)) => {
                "The server must accept sslcert, and TLS 1.2 or 1.3"
            }
            _ => return error.into(),
        },
    };
    Cause::Denied.error(format_args!("{error}: {source}. {cure}"))
}

impl From<tokio_postgres::Error> for DriverError {
    fn from(error: tokio_postgres::Error) -> Self {
        let Some(reported) = error.as_db_error() else {
            return match error.source() {
                Some(source) => Cause::NoAnswer.error(format_args!("{error}: {source}")),
                None => Cause::NoAnswer.error(error),
            };
        };
        let cause = match reported.code().code() {
            // A lock's timeout, which may show as a cancellation; a deadlock; a serialization failure
            "55P03" | "57014" | "40P01" | "40001" => Cause::Locked,
            // A wrong role, password or database
            "28000" | "28P01" | "3D000" => Cause::Denied,
            // A missing privilege, or no schema that the user may use
            "42501" | "3F000" => Cause::NoRight,
            "42P07" | "42710" => Cause::NameTaken,
            "57P03" => Cause::Starting,
            // The server is stopping or full, or ended this session
            "57P01" | "57P02" | "53300" | "25P03" => Cause::Unreachable,
            // A pooler that lost its server cannot know how far that got
            code if code.starts_with("08") => Cause::NoAnswer,
            _ => Cause::Other,
        };
        cause.error(reported.message())
    }
}
