//! A conversation with the running bot.

use std::collections::BTreeSet;
use std::process::{Command, Output};
use std::time::Duration;

use serde_json::{Value, json};

use crate::database::Database;
use crate::discord::{
    Discord, Fault, Interaction, MANAGE_SERVER, Message, Route, TOKEN, User, eventually,
};
use crate::process::{Process, configured};

pub const ANN: User = User { id: 810_000_000_000_000_401, name: "Ann" };
pub const BOB: User = User { id: 810_000_000_000_000_402, name: "Bob" };
pub const CY: User = User { id: 810_000_000_000_000_403, name: "Cy" };

pub const SERVER: u64 = 200;
pub const CHANNEL: u64 = 300;

/// With the salt `pig`, its Pig dice begin 4 2 3 3 1 4 1 5 3 3 5 2, and its Three Dice 375 557 222 255.
pub const SEED: &str = "000102030405060708090a0b0c0d0e0f101112131415161718191a1b1c1d1e1f";
/// As much of its commitment as is shown in public.
pub const COMMITMENT: &str = "630dcd2966c4336691125448bbb25b4f";

pub fn stranger(number: u64) -> User {
    User { id: 820_000_000_000_000_000 + number, name: format!("P{number}").leak() }
}

pub struct Chat {
    pub bot: Process,
    pub discord: Discord,
    pub database: Database,
    pub settings: Vec<(&'static str, String)>,
    pub guild: Option<u64>,
    pub channel: u64,
    /// How far Discord's clock is ahead of the bot's, in milliseconds.
    pub ahead: i64,
}

impl Chat {
    pub async fn open(database: Database) -> Self {
        Self::open_with(database, &[]).await
    }

    pub async fn open_with(database: Database, settings: &[(&'static str, &str)]) -> Self {
        let chat = Self::launch(Discord::start().await, database, settings);
        chat.bot.logs("ready as").await;
        chat
    }

    /// Starts the bot without waiting for it.
    pub fn launch(discord: Discord, database: Database, settings: &[(&'static str, &str)]) -> Self {
        let settings = [("RUST_LOG", "trace")]
            .iter()
            .chain(settings)
            .map(|&(name, value)| (name, value.to_owned()));
        let settings: Vec<_> = settings.collect();
        let bot = Process::spawn(configured(&database, &discord).envs(settings.clone()));
        Self { bot, discord, database, settings, guild: Some(SERVER), channel: CHANNEL, ahead: 0 }
    }

    pub fn program(&self) -> Command {
        let mut command = configured(&self.database, &self.discord);
        command.envs(self.settings.clone());
        command
    }

    /// The program, as the last argument of another that starts it.
    #[cfg(unix)]
    pub fn program_under(&self, starter: &str, arguments: &[&str]) -> Command {
        let (program, folder) = (self.program(), self.database.folder.path());
        let mut command = crate::process::isolated(Command::new(starter), folder, &self.discord);
        command.args(arguments).arg(program.get_program());
        command.envs(program.get_envs().filter_map(|(name, value)| Some((name, value?))));
        command
    }

    pub async fn kill_and_restart(&mut self) {
        self.bot.kill();
        self.check_log();
        self.bot = Process::ready(&mut self.program()).await;
    }

    /// Chooses the dice of a player's next game here. `kind` is `pig` or `dice`.
    pub async fn plant(&self, user: User, kind: &str) {
        let (player, place) = (user.id, self.guild.unwrap_or(self.channel));
        let sql = format!(
            "INSERT INTO slots (player, place, kind, next_seed) VALUES ({player}, {place}, '{kind}', '{SEED}')
             ON CONFLICT (player, place, kind) DO UPDATE SET next_seed = '{SEED}'"
        );
        self.database.execute(&sql).await;
    }

    /// A game on the known dice in which the computer has bust, and the player will roll 4 and 1.
    pub async fn start_known_game(&self, user: User) -> Seen {
        self.plant(user, "pig").await;
        self.say(user, "/pig start lucky:pig").await
    }

    pub fn wait(&mut self, time: Duration) {
        self.ahead += time.as_millis() as i64;
    }

    pub fn fail(&self, route: Route, fault: Fault, times: usize) {
        self.discord.world().faults.extend(std::iter::repeat_n((route, fault), times));
    }

    pub fn command(&self, user: User, line: &str) -> Interaction {
        Interaction::command(user, self.guild, self.channel, line).shifted(self.ahead)
    }

    /// A press of a button as `message` showed it, whatever it shows now.
    pub fn click(&self, user: User, message: &Message, label: &str) -> Interaction {
        let button = message.button(label).unwrap_or_else(|| panic!("no {label} on {message:?}"));
        Interaction::press(user, self.guild, message.channel, message.id, &button.id)
            .shifted(self.ahead)
    }

    /// The newest message that `user` can see here with this button.
    pub fn latest_with(&self, user: User, label: &str) -> Message {
        let world = self.discord.world();
        let mut visible = world
            .messages
            .values()
            .filter(|m| m.channel == self.channel && m.only_for.is_none_or(|id| id == user.id));
        visible
            .rfind(|message| message.button(label).is_some())
            .unwrap_or_else(|| panic!("no {label} button"))
            .clone()
    }

    pub async fn say(&self, user: User, line: &str) -> Seen {
        self.send(self.command(user, line)).await
    }

    /// A command from someone who may manage the server.
    pub async fn manage(&self, line: &str) -> Seen {
        self.send(self.command(CY, line).permitted(MANAGE_SERVER)).await
    }

    pub async fn press(&self, user: User, label: &str) -> Seen {
        self.send(self.click(user, &self.latest_with(user, label), label)).await
    }

    /// Presses twice, with ids a millisecond apart however long the first takes.
    pub async fn double_click(&self, user: User, label: &str) -> Seen {
        let click = self.click(user, &self.latest_with(user, label), label);
        let first = self.send(click.clone()).await;
        let before = self.discord.world().history.len();
        assert!(self.send(click.shifted(1)).await.answered);
        assert_eq!(self.discord.world().history.len(), before, "the second click showed something");
        first
    }

    pub async fn challenge(&self, user: User, other: User) -> Seen {
        self.send(self.command(user, "/pig challenge").naming(other, false)).await
    }

    pub async fn give_up(&self, user: User) -> Seen {
        self.say(user, "/pig quit").await;
        self.press(user, "Give up").await
    }

    /// Delivers an interaction, and waits until the bot is done with it.
    pub async fn send(&self, interaction: Interaction) -> Seen {
        let [seen] = self.at_once([interaction]).await;
        seen
    }

    pub async fn at_once<const N: usize>(&self, interactions: [Interaction; N]) -> [Seen; N] {
        let before = interactions.each_ref().map(|it| self.times_done(it));
        interactions.iter().for_each(|it| self.discord.send(it));
        for (it, before) in interactions.iter().zip(before) {
            let copies = interactions.iter().filter(|other| other.id == it.id).count();
            eventually("the end of a reply", || {
                (self.times_done(it) >= before + copies).then_some(())
            })
            .await;
        }
        interactions.map(|it| self.seen(&it))
    }

    pub fn times_done(&self, interaction: &Interaction) -> usize {
        self.bot.count(&format!("interaction done id={}", interaction.id))
    }

    pub fn seen(&self, interaction: &Interaction) -> Seen {
        let world = self.discord.world();
        let exchange = &world.exchanges[&interaction.id];
        // Another token may have tidied up the pressed message.
        let changes = &world.history[exchange.history_before..];
        let was_tidied = |id: &u64| changes.iter().any(|it| it.id == *id && it.buttons.is_empty());
        let ids = exchange.touched.iter().copied().chain(interaction.message.filter(was_tidied));
        let ids = BTreeSet::from_iter(ids);
        Seen {
            messages: ids.iter().filter_map(|id| world.messages.get(id)).cloned().collect(),
            calls: exchange.calls.iter().map(|(route, at)| (*route, *at - exchange.sent)).collect(),
            answered: exchange.answered.is_some(),
        }
    }

    /// Plays a game against the computer from `board` to its end, holding at 20 unless that loses.
    pub async fn play_out(&self, user: User, mut board: Message, by_buttons: bool) -> Seen {
        loop {
            let label = sensible_move(&board);
            let seen = match by_buttons {
                true => self.send(self.click(user, &board, label)).await,
                false => self.say(user, &format!("/pig {}", label.to_lowercase())).await,
            };
            board = seen.last();
            if board.button("Roll").is_none() {
                return seen;
            }
        }
    }

    pub fn run(&self, arguments: &[&str]) -> Output {
        self.program().args(arguments).output().unwrap()
    }

    /// A player's finished games, which must all verify.
    pub fn records(&self, user: User) -> Vec<Value> {
        let export = self.run(&["export", "--user", &user.id.to_string()]);
        assert!(export.status.success(), "{export:?}");
        self.verified(&export.stdout)
    }

    pub fn verified(&self, export: &[u8]) -> Vec<Value> {
        let mut rest: Value = serde_json::from_slice(export).unwrap();
        let games = rest["games"].as_array().unwrap().clone();
        // Tests plant one seed again and again, so each record that has it is checked by itself.
        let mut exports = Vec::new();
        for list in ["games", "parties"] {
            for planted in
                rest[list].as_array_mut().unwrap().extract_if(.., |it| it["seed"] == SEED)
            {
                exports.push(json!({ "format": 1, "games": [] }));
                exports.last_mut().unwrap()[list] = json!([planted]);
            }
        }
        for export in exports.into_iter().chain([rest]) {
            std::fs::write(self.database.file("export.json"), export.to_string()).unwrap();
            let verdict = self.run(&["verify", "export.json"]);
            assert!(verdict.status.success(), "{verdict:?}");
        }
        games
    }

    /// Every stored revision and counted roll, to show that something changed nothing.
    pub async fn fingerprint(&self) -> i64 {
        let sum = "SELECT CAST((SELECT COALESCE(SUM(revision + 1 + hints), 0) FROM games)
                   + (SELECT COALESCE(SUM(won + tied + lost), 0) FROM dice_tallies)
                   + (SELECT COALESCE(SUM(own_1 + own_2 + own_3 + own_4 + own_5 + own_6), 0) FROM pig_tallies) AS BIGINT)";
        self.database.number(sum).await
    }

    fn check_log(&self) {
        let log = self.bot.log();
        let url = url::Url::parse(&self.database.url).ok();
        let password = url.as_ref().and_then(|url| url.password());
        for secret in [TOKEN, "interaction-secret", "panicked"].into_iter().chain(password) {
            assert!(!log.contains(secret), "the log holds {secret}");
        }
        assert_eq!(hashes(&log), [""; 0], "the log holds what may be a seed");
    }
}

/// Every conversation ends with the same checks.
impl Drop for Chat {
    fn drop(&mut self) {
        if !std::thread::panicking() {
            self.check_log();
            let world = self.discord.world();
            assert_eq!(world.violations, [""; 0]);
            for public in world.history.iter().filter(|message| message.only_for.is_none()) {
                assert_eq!(hashes(&public.content), [""; 0], "a seed in public: {public:?}");
            }
        }
    }
}

pub fn sensible_move(board: &Message) -> &'static str {
    let text = board.text();
    let latest = text.rsplit("\n\n").next().unwrap_or_default();
    let enough = board.at_stake() >= 20 && !latest.contains("Holding loses");
    if enough || latest.contains("Holding wins") { "Hold" } else { "Roll" }
}

/// The seeds and whole commitments in a text, in order.
pub fn hashes(text: &str) -> Vec<String> {
    hex_words(text, 64)
}

/// The commitments in a text that are cut to their public half.
pub fn dice_codes(text: &str) -> Vec<String> {
    hex_words(text, 32)
}

fn hex_words(text: &str, length: usize) -> Vec<String> {
    text.split(|c: char| !c.is_ascii_hexdigit())
        .filter(|word| word.len() == length)
        .map(str::to_owned)
        .collect()
}

/// What one interaction left on the screen.
#[derive(Debug)]
pub struct Seen {
    pub messages: Vec<Message>,
    /// The calls that the bot made for it, and how long after it was sent.
    pub calls: Vec<(Route, Duration)>,
    pub answered: bool,
}

impl Seen {
    pub fn last(&self) -> Message {
        self.messages.last().unwrap_or_else(|| panic!("nothing was shown: {self:?}")).clone()
    }

    pub fn text(&self) -> String {
        self.messages.iter().map(Message::text).collect::<Vec<_>>().join("\n")
    }

    pub fn routes(&self) -> Vec<Route> {
        self.calls.iter().map(|(route, _)| *route).collect()
    }

    pub fn pings(&self) -> Vec<u64> {
        self.messages.iter().flat_map(|message| message.pings.clone()).collect()
    }

    /// Everyone can read this.
    #[track_caller]
    pub fn shows(self, text: &str) -> Self {
        let found = self.messages.iter().any(|m| m.only_for.is_none() && m.text().contains(text));
        assert!(found, "{text:?} is not shown in {:#?}", self.messages);
        self
    }

    /// Only the asker can read this, and nobody else was shown anything.
    #[track_caller]
    pub fn whispers(self, text: &str) -> Self {
        let private = self.messages.iter().all(|message| message.only_for.is_some());
        assert!(
            private && self.text().contains(text),
            "{text:?} is not whispered in {:#?}",
            self.messages
        );
        self
    }

    /// The last message has exactly these buttons. Brackets mark a disabled one.
    #[track_caller]
    pub fn offers(self, labels: &[&str]) -> Self {
        let buttons = self.last().buttons.into_iter();
        let found: Vec<_> =
            buttons.map(|b| if b.disabled { format!("({})", b.label) } else { b.label }).collect();
        assert_eq!(found, labels);
        self
    }

    #[track_caller]
    pub fn says_nothing(self) {
        assert!(self.answered && self.messages.is_empty(), "{self:#?}");
    }
}
