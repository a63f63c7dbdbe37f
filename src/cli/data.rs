//! The commands that read the bot's database: `export` and `backup`.

use super::settings::{self, Settings};
use super::{Ended, Exit, say};
use crate::game::{PlayerId, record};
use crate::store::{self, Location, OpenError};

pub fn unusable(database: &Location, error: &OpenError) -> Exit {
    let message = format!("the database at {database} cannot be used: {error}");
    if error.is_transient() { Exit::Failed(message) } else { Exit::Wrong(message) }
}

fn existing_database() -> Result<Location, Exit> {
    let database = Settings::database_only()?;
    if database.is_missing() {
        return Err(Exit::Failed(format!(
            "there is no database at {database}. Run this where the bot runs, or set DATABASE_URL"
        )));
    }
    Ok(database)
}

pub async fn export(user: u64) -> Ended {
    let database = existing_database()?;
    let played = store::export(&database, PlayerId(user)).await;
    let played = played.map_err(|error| unusable(&database, &error))?;
    let played =
        played.map_err(|error| Exit::Failed(format!("the games cannot be read: {error}")))?;
    say(record::write(&played.export()).trim_end())
}

pub async fn backup(destination: &str) -> Ended {
    let destination = match destination.contains("://") || destination.starts_with("sqlite:") {
        true => destination
            .parse()
            .map_err(|why| Exit::Wrong(format!("the destination is not usable: {why}")))?,
        false => Location::File(destination.into()),
    };
    settings::refuse_unread(&destination).map_err(Exit::Wrong)?;
    let source = existing_database()?;
    let warning = store::backup(&source, &destination).await.map_err(|error| {
        match error.needs_mending() {
            true => Exit::Wrong(error.to_string()),
            false => Exit::Failed(error.to_string()),
        }
    })?;
    say(format_args!("Copied {source} to {destination}."))?;
    warning.map_or(Ok(()), say)
}
