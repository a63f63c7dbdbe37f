//! `pigdice doctor`: checks everything that a start depends on, and says how to mend it.

use std::fmt::Display;

use super::settings::{BadSettings, Settings};
use super::{Ended, Exit, data, say, setup};
use crate::discord::{Api, Application, Fatal, Installs, Token, has_registered, probe_gateway};
use crate::store::{self, Location};

#[derive(Default)]
struct Report {
    problems: usize,
    /// Whether any of them needs the host to change something.
    wrong: bool,
}

impl Report {
    fn fine(&self, what: &str, detail: impl Display) -> Ended {
        say(format_args!("ok    {what}: {detail}"))
    }

    /// For what the host should know, though the bot works.
    fn note(&self, what: &str, detail: impl Display) -> Ended {
        say(format_args!("note  {what}: {detail}"))
    }

    fn problem(&mut self, what: &str, problem: Exit) -> Ended {
        self.problems += 1;
        self.wrong |= matches!(problem, Exit::Wrong(_));
        let (Exit::Wrong(cure) | Exit::Failed(cure)) = problem;
        say(format_args!("FAIL  {what}: {cure}"))
    }

    async fn discord(&mut self, settings: &Settings, token: Token) -> Ended {
        let api = Api::new(settings.discord_api_url.as_ref(), token);
        let application = match Application::fetch(&api).await {
            Ok(application) => application,
            Err(failure) if failure.has_status(401) => {
                return self.problem("token", Exit::Wrong(Fatal::Token("").to_string()));
            }
            Err(failure) => return self.problem("token", Exit::Failed(failure.with_advice())),
        };
        self.fine("token", format_args!("Discord knows it as {}", application.name))?;
        match probe_gateway(&api).await {
            Ok(()) => self.fine("gateway", "it says Hello")?,
            Err(why) => self.problem("gateway", Exit::Failed(why))?,
        }
        let (id, installs) = (application.id(), application.installs());
        let faults: Vec<_> = application.faults(settings.discord_guild_id).collect();
        if faults.is_empty() {
            let who = match installs {
                Installs::Users => "users",
                Installs::Servers => "servers",
                Installs::Both => "servers and users",
            };
            self.fine("application", format_args!("commands reach the bot; {who} can install it"))?;
        }
        for fault in faults {
            self.problem("application", Exit::Wrong(fault.into()))?;
        }
        for note in application.limit().into_iter().chain(application.gaps()) {
            self.note("application", note)?;
        }
        if let Some(guild) = settings.discord_guild_id {
            match application.reach(&api, guild).await {
                Ok(()) => self.fine("server", format_args!("the bot is in {guild}"))?,
                Err(failure) if failure.is_transient() => {
                    self.problem("server", Exit::Failed(failure.with_advice()))?
                }
                Err(failure) => {
                    let cure = format!(
                        "{guild} is closed to the bot ({failure}). Check DISCORD_GUILD_ID, and invite the bot there"
                    );
                    self.problem("server", Exit::Wrong(cure))?;
                }
            }
        }
        if settings.would_begin_anew().await
            && has_registered(&api, settings.discord_guild_id).await.is_ok_and(|it| it)
        {
            self.problem("folder", data::wrong_folder(&settings.database()))?;
        }
        let links = [
            ("invite", installs.invite_link(id)),
            ("user-install", installs.user_link(id, settings.discord_guild_id)),
        ];
        links.into_iter().try_for_each(|(kind, link)| {
            link.map_or(Ok(()), |link| say(format_args!("      {kind} link: {link}")))
        })
    }

    async fn database(&mut self, database: &Location) -> Ended {
        match store::examine(database).await {
            Ok(()) if database.is_missing() => {
                self.fine("database", format_args!("{database} will be created at the first start"))
            }
            Ok(()) => self.fine("database", format_args!("{database} is sound and takes writes")),
            Err(error) => self.problem("database", data::unusable(database, &error)),
        }
    }
}

pub async fn doctor() -> Ended {
    let mut report = Report::default();
    match Settings::load() {
        Ok(settings) => {
            report.fine("settings", "all valid")?;
            match settings.discord_token.clone() {
                Some(token) => report.discord(&settings, token).await?,
                None => {
                    let cure = format!(
                        "{}\n  3. Run pigdice, and paste it when asked.",
                        setup::HOW_TO_GET_A_TOKEN
                    );
                    report.problem("token", Exit::Wrong(cure))?;
                }
            }
        }
        Err(BadSettings(problems)) => {
            problems
                .into_iter()
                .try_for_each(|problem| report.problem("settings", Exit::Wrong(problem)))?;
        }
    }
    if let Ok(database) = Settings::database_only() {
        report.database(&database).await?;
    }
    let summary = "mend what is marked FAIL, then run doctor again".to_owned();
    match report {
        Report { problems: 0, .. } => Ok(()),
        Report { wrong: true, .. } => Err(Exit::Wrong(summary)),
        Report { wrong: false, .. } => Err(Exit::Failed(summary)),
    }
}
