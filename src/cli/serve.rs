//! Running the bot.

use std::mem::ManuallyDrop;
use std::sync::Arc;
use std::time::Duration;

use backon::{ExponentialBuilder, Retryable};

use super::settings::Settings;
use super::{Ended, Exit, block_on, data, logging, private, runtime, setup, signals, trial};
use crate::bot::host::Host;
use crate::discord::{self, Api, Config, Fatal, Token, has_registered, until_answered};
use crate::solver::Solver;
use crate::store::{Location, OpenError, Store};

const CLOSE_WITHIN: Duration = Duration::from_millis(600);

pub fn serve() -> Ended {
    // Before anything can end the start.
    let guarded = private::guard_secrets();
    let settings = Settings::load()?;
    let token = match settings.discord_token.clone() {
        None => setup::obtain_token(settings.discord_api_url.as_ref())?,
        token => token,
    };
    let Some(token) = token else {
        return block_on(trial::try_in_a_browser(trial::Args::default()))?;
    };
    let _log = logging::start(settings.rust_log.clone().unwrap_or_else(logging::default_levels));
    if let Err(error) = guarded {
        tracing::warn!("other users may read .env, and it cannot be made private: {error}");
    }
    #[cfg(unix)]
    allow_enough_sockets();
    // It lasts as long as the process, since a shard's thread would panic if it outlived it.
    let runtime = ManuallyDrop::new(runtime()?);
    runtime.block_on(run(settings, token))
}

async fn run(settings: Settings, token: Token) -> Ended {
    let (stop, database) = (signals::stop()?, settings.database());
    let checked = stop.run_until_cancelled(check_folder(&settings, token.clone())).await;
    let Some(()) = checked.transpose()? else { return Ok(()) };
    let config = Config {
        token,
        guild: settings.discord_guild_id,
        messages: settings.pig_messages.unwrap_or_default(),
        shards: settings.shards(),
        metrics: settings.metrics_addr,
        api_url: settings.discord_api_url,
    };
    tracing::info!("pigdice {} keeps its games in {database}", env!("CARGO_PKG_VERSION"));
    let solving = tokio::task::spawn_blocking(Solver::standard);
    let Some(store) = stop.run_until_cancelled(open(&database)).await else { return Ok(()) };
    let store = store.map_err(|error| data::unusable(&database, &error))?;
    let solver = solving.await.map_err(|error| Exit::Failed(error.to_string()))?;

    let host = Arc::new(Host::new(store.clone(), Arc::new(solver)));
    let served = discord::serve(config, host, stop).await;
    let _ = tokio::time::timeout(CLOSE_WITHIN, store.close()).await;
    Ok(served?)
}

async fn check_folder(settings: &Settings, token: Token) -> Ended {
    if settings.would_begin_anew().await {
        let api = Api::new(settings.discord_api_url.as_ref(), token);
        if until_answered(|| has_registered(&api, settings.discord_guild_id)).await? {
            return Err(data::wrong_folder(&settings.database()));
        }
    }
    Ok(())
}

impl From<Fatal> for Exit {
    fn from(fatal: Fatal) -> Self {
        Self::Wrong(fatal.to_string())
    }
}

/// At boot, the database's server may well start after the bot.
async fn open(database: &Location) -> Result<Store, OpenError> {
    (|| Store::open(database))
        .retry(
            ExponentialBuilder::new().with_max_delay(Duration::from_secs(30)).without_max_times(),
        )
        .when(OpenError::is_transient)
        .notify(|error, wait| {
            tracing::warn!("the database is not available: {error}. Trying again in {wait:.0?}")
        })
        .await
}

/// Each reply under way holds a socket, and the usual limit of 1,024 is too low for a busy bot.
#[cfg(unix)]
fn allow_enough_sockets() {
    use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
    const WANTED: u64 = 8192;
    const ENOUGH: u64 = 4096;

    let Rlimit { current, maximum } = getrlimit(Resource::Nofile);
    if current.is_some_and(|current| current < WANTED) {
        let current = Some(maximum.unwrap_or(WANTED).min(WANTED));
        let _ = setrlimit(Resource::Nofile, Rlimit { current, maximum });
    }
    if let Some(limit @ ..ENOUGH) = getrlimit(Resource::Nofile).current {
        tracing::warn!(
            "this process may open only {limit} files and sockets, so replies could be lost in a rush. Raise the limit to {WANTED} (ulimit -n, or LimitNOFILE under systemd)"
        );
    }
}
