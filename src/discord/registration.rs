//! Registering the commands, in exactly one scope.

use std::cell::Cell;
use std::num::NonZeroU64;

use backon::Retryable;
use reqwest::Method;
use serde_json::Value;

use super::commands::definitions;
use super::localization::in_every_language;
use super::{
    ASSETS, Api, ApiError, Application, Bot, Fatal, Installs, patient_backoff, respect_rate_limit,
};
use crate::bot::host::{Host, StoreError};
use crate::kit::view::Language;

/// A server, or everywhere.
type Scope = Option<NonZeroU64>;

pub fn path(application: u64, scope: Scope) -> String {
    let guild = scope.map(|guild| format!("/guilds/{guild}")).unwrap_or_default();
    format!("/applications/{application}{guild}/commands")
}

#[derive(Debug, thiserror::Error)]
enum RegistrationError {
    #[error(transparent)]
    Discord(#[from] ApiError),
    #[error(transparent)]
    Database(#[from] StoreError),
}

/// Keeps trying, since the usual cure, inviting the bot, needs no restart.
pub async fn register(bot: &Bot, application: u64, scope: Scope) -> Result<Installs, Fatal> {
    let registrar =
        Registrar { api: &bot.chat.api, host: &bot.host, application, installs: Cell::default() };
    let how_to_add = || registrar.installs.get().how_to_add(application, scope);
    (|| registrar.move_to(scope))
        .retry(patient_backoff())
        .when(|problem| !matches!(problem, RegistrationError::Discord(failure) if failure.has_status(401)))
        .adjust(|problem, wait| match problem {
            RegistrationError::Discord(failure) => respect_rate_limit(failure, wait),
            RegistrationError::Database(_) => wait,
        })
        .notify(|problem, wait| match (problem, scope) {
            (RegistrationError::Discord(failure), Some(guild)) if !failure.is_transient() => tracing::error!(
                "the commands cannot be registered in server {guild}: {failure}. Check DISCORD_GUILD_ID, and that the bot is there. Trying again in {wait:.0?}. {}",
                how_to_add(),
            ),
            _ => tracing::warn!("the commands could not be registered: {problem}. Trying again in {wait:.0?}. {}", how_to_add()),
        })
        .await
        .map_err(|_| Fatal::Token(""))?;
    Ok(registrar.installs.get())
}

/// Whether a pigdice has run for this application before, as far as Discord shows it.
pub async fn has_registered(api: &Api, guild: Scope) -> Result<bool, ApiError> {
    let Some(application) = unless_absent(Application::fetch(api).await, &[404])? else {
        return Ok(false);
    };
    for scope in [None].into_iter().chain(guild.map(Some)) {
        let listed = api.get::<Vec<Value>>(&path(application.id(), scope)).await;
        let listed = unless_absent(listed, &[403, 404])?.unwrap_or_default();
        // Another program may well have a command of one of the other names.
        if listed.iter().any(|command| identity(command).0 == "pigdice") {
            return Ok(true);
        }
    }
    Ok(false)
}

struct Registrar<'a> {
    api: &'a Api,
    host: &'a Host,
    application: u64,
    /// As last heard.
    installs: Cell<Installs>,
}

impl Registrar<'_> {
    async fn move_to(&self, scope: Scope) -> Result<(), RegistrationError> {
        let name = format!("commands:{}", self.application);
        let remembered: Scope =
            self.host.upkeep().note(&name).await?.and_then(|guild| guild.parse().ok());
        if remembered != scope {
            if remembered.is_some() {
                // A server that the bot has left has lost its commands already.
                unless_absent(self.replace_ours(remembered, Vec::new()).await, &[403, 404])?;
            }
            // Noted first, so that no crash can leave commands where nobody remembers them.
            let value = scope.map_or_else(|| "global".into(), |guild| guild.to_string());
            self.host.upkeep().set_note(&name, &value).await?;
        }

        let application = unless_absent(Application::fetch(self.api).await, &[404])?;
        if let Some(application) = &application {
            application.faults(scope).for_each(|fault| tracing::error!("{fault}"));
            application.limit().inspect(|limit| tracing::info!("{limit}"));
            if let Some(url) = application.privacy_policy() {
                ASSETS.learn_privacy_policy(url.into());
            }
        }
        self.installs.set(application.as_ref().map(Application::installs).unwrap_or_default());
        let installs = scope.is_none().then(|| self.installs.get());
        let commands = in_every_language(|words| definitions(words, installs));
        let registered = self.replace_ours(scope, commands).await?;
        ASSETS.learn_commands(command_ids(&registered));
        if scope.is_some() {
            self.replace_ours(None, Vec::new()).await?;
        }
        Ok(())
    }

    /// Discord takes only a scope's whole list, so the commands of other programs are sent back.
    async fn replace_ours(&self, scope: Scope, mut all: Vec<Value>) -> Result<Value, ApiError> {
        let path = path(self.application, scope);
        let listed = self.api.get::<Vec<Value>>(&format!("{path}?with_localizations=true")).await;
        let known = definitions(Language::ENGLISH.for_discord(), None);
        let (ours, others): (Vec<_>, Vec<_>) = unless_absent(listed, &[404])?
            .into_iter()
            .flatten()
            .partition(|command| known.iter().any(|own| identity(own) == identity(command)));
        if !others.is_empty() {
            let names: Vec<_> = others.iter().map(|command| identity(command).0).collect();
            tracing::warn!(
                "the application has commands that are not pigdice's: {}. They are kept, but pigdice tells whoever uses one that it does not know it. If their program still runs, give pigdice an application of its own",
                names.join(", ")
            );
        }
        if ours.is_empty() && all.is_empty() {
            return Ok(Value::Null);
        }
        all.extend(others);
        self.api.store((Method::PUT, &path), all.into()).await
    }
}

/// Discord tells commands apart by name and type.
fn identity(command: &Value) -> (&str, u64) {
    const SLASH_COMMAND: u64 = 1;
    let name = command["name"].as_str().unwrap_or_default();
    (name, command["type"].as_u64().unwrap_or(SLASH_COMMAND))
}

/// The whole name of each subcommand in Discord's answer, with its command's id.
fn command_ids(registered: &Value) -> Vec<(String, u64)> {
    let ids = registered.as_array().into_iter().flatten().flat_map(|command| {
        command["options"].as_array().into_iter().flatten().filter_map(move |subcommand| {
            let name = format!("{} {}", command["name"].as_str()?, subcommand["name"].as_str()?);
            Some((name, command["id"].as_str()?.parse().ok()?))
        })
    });
    ids.collect()
}

fn unless_absent<T>(result: Result<T, ApiError>, statuses: &[u16]) -> Result<Option<T>, ApiError> {
    match result {
        Err(failure) if statuses.iter().any(|&status| failure.has_status(status)) => Ok(None),
        result => result.map(Some),
    }
}
