//! The commands that copy the bot's data: `export`, `backup` and `restore`.

use std::io::{self, BufWriter, Write};
use std::path::Path;

use futures_util::TryStreamExt;

use super::settings::{self, Settings};
use super::{Ended, Exit, forget, say};
use crate::features;
use crate::kit::{PlayerId, export};
use crate::store::{self, BackupError, Location, OpenError, Restoration, Snapshot};

pub fn unusable(database: &Location, error: &OpenError) -> Exit {
    let message = format!("the database at {database} cannot be used: {error}");
    if error.is_transient() { Exit::Failed(message) } else { Exit::Wrong(message) }
}

/// For a start that would serve the players of a database elsewhere from a new, empty one.
pub fn wrong_folder(database: &Location) -> Exit {
    Exit::Wrong(format!(
        "this bot has run before, but there is no database at {database}. To go on with its games, start it in the folder that has its pigdice.db, or restore a backup. To begin anew here, set DATABASE_URL=sqlite://pigdice.db"
    ))
}

pub async fn existing_database() -> Result<Location, Exit> {
    let database = Settings::database_only()?;
    if store::is_blank(&database).await {
        return Err(Exit::Failed(format!(
            "there is no database at {database}. Run this where the bot runs, or set DATABASE_URL"
        )));
    }
    Ok(database)
}

pub async fn export(user: u64) -> Ended {
    let database = existing_database().await?;
    let snapshot = Snapshot::of_any_version(&database).await;
    let snapshot = snapshot.map_err(|error| unusable(&database, &error))?;
    let (mut entries, mut writer) =
        (features::exported(&snapshot, PlayerId(user)), export::Writer::default());
    let mut output = BufWriter::new(io::stdout());
    let unreadable = |error| Exit::Failed(format!("the games cannot be read: {error}"));
    while let Some(entry) = entries.try_next().await.map_err(unreadable)? {
        output.write_all(writer.add(&entry).as_bytes())?;
    }
    output.write_all(writer.end().as_bytes())?;
    Ok(output.flush()?)
}

pub async fn backup(destination: &str) -> Ended {
    let destination = match destination.contains("://") || destination.starts_with("sqlite:") {
        true => destination
            .parse()
            .map_err(|why| Exit::Wrong(format!("the destination is not usable: {why}")))?,
        false => Location::File(destination.into()),
    };
    settings::refuse_unread(&destination).map_err(Exit::Wrong)?;
    let source = existing_database().await?;
    store::backup(&source, &destination).await?;
    say(format_args!("Copied {source} to {destination}."))
}

pub async fn restore(file: &Path) -> Ended {
    let database = Settings::database_only()?;
    let mut restoration = Restoration::begin(file, &database).await?;
    let (store, forgotten) = restoration.open_copy().await?;
    let erased = forget::erase(store, forgotten.as_deref().unwrap_or_default()).await?;
    let aside = restoration.finish().await?;
    say(format_args!("Restored {} to {database}.", file.display()))?;
    if let Some(aside) = aside {
        say(format_args!("The database that it replaced is kept as {}.", aside.display()))?;
    }
    match forgotten {
        Some(_) => {
            say(format_args!("Players who were forgotten since, and are erased again: {erased}."))
        }
        None => say(
            "There was no database left to say who has been forgotten since. If you know of anyone, run: pigdice forget --user ID",
        ),
    }
}

impl From<BackupError> for Exit {
    fn from(error: BackupError) -> Self {
        if error.needs_mending() {
            Self::Wrong(error.to_string())
        } else {
            Self::Failed(error.to_string())
        }
    }
}
