//! A whole game of each kind, and every page, in each language.
//!
//! What was shown is left in `target/tmp/languages/`, for whoever works on a translation.

use std::collections::BTreeSet;
use std::path::Path;
use std::time::Duration;

use crate::chat::{ANN, BOB, CY, Chat, SEED, Seen};
use crate::database::Database;
use crate::discord::{Interaction, MANAGE_SERVER, Message, User, eventually};
use crate::offline::Shell;

/// Each language's tag and the text of its file.
fn languages() -> Vec<(String, String)> {
    let folders = Path::new(env!("CARGO_MANIFEST_DIR")).join("locales").read_dir().unwrap();
    let read = |folder: std::fs::DirEntry| {
        let source = std::fs::read_to_string(folder.path().join("pigdice.ftl")).unwrap();
        (folder.file_name().into_string().unwrap(), source)
    };
    folders.map(Result::unwrap).map(read).collect()
}

/// Players whose Discord is in one language. They find buttons by id, since the labels differ.
struct Tour {
    chat: Chat,
    locale: String,
    /// What was typed or pressed, and what was shown for it.
    steps: Vec<(String, String)>,
}

impl Tour {
    async fn open(locale: &str) -> Self {
        Self { chat: Chat::open(Database::sqlite()).await, locale: locale.into(), steps: vec![] }
    }

    async fn send(&mut self, what: String, interaction: Interaction) -> Seen {
        let seen = self.chat.send(interaction.with("locale", self.locale.clone().into())).await;
        self.steps.push((what, seen.messages.iter().map(show).collect()));
        seen
    }

    async fn say(&mut self, user: User, line: &str) -> Seen {
        let command = self.chat.command(user, line).permitted(MANAGE_SERVER);
        self.send(format!("{}: {line}", user.name), command).await
    }

    async fn press(&mut self, user: User, message: &Message, id: &str) -> Seen {
        let label = label(message, id).unwrap_or_else(|| panic!("no {id} on {message:?}"));
        let press = self.chat.click(user, message, label.split(" +").next().unwrap());
        self.send(format!("{}: {label}", user.name), press).await
    }

    /// Everyone rolls to 15 and holds. Gives the result.
    async fn play_out(&mut self, players: &[User], mut seen: Seen) -> Message {
        let mut mover = players[0];
        while label(&seen.last(), "pig:roll:").is_some() {
            let called = players.iter().find(|player| seen.pings().contains(&player.id));
            mover = called.copied().unwrap_or(mover);
            let next = ["pig:roll15:", "pig:hold:"]
                .into_iter()
                .find(|id| label(&seen.last(), id).is_some());
            seen = self.press(mover, &seen.last(), next.unwrap()).await;
        }
        seen.last()
    }

    async fn against_the_computer(&mut self) {
        self.say(ANN, "/pig hold").await;
        self.chat.plant(ANN, "pig").await;
        let opening = self.say(ANN, "/pig start lucky:pig").await;
        self.press(ANN, &opening.last(), "pig:rules").await;
        self.press(BOB, &opening.last(), "pig:roll:").await;
        let rolled = self.press(ANN, &opening.last(), "pig:roll:").await;
        self.press(ANN, &rolled.last(), "pig:hint").await;
        let held = self.press(ANN, &rolled.last(), "pig:hold").await;
        let result = self.play_out(&[ANN], held).await;
        self.press(ANN, &result, "fair:verify").await;
        let review = self.press(ANN, &result, "pig:review").await.last();
        let question = self.press(ANN, &review, "train:open").await.last();
        let verdict = self.press(ANN, &question, "train:roll").await.last();
        let question = self.press(ANN, &verdict, "train:next").await.last();
        self.press(ANN, &question, "train:hold").await;

        self.say(BOB, "/pig start level:easy private:true").await;
        let question = self.say(BOB, "/pig quit").await.last();
        let result = self.press(BOB, &question, "pig:quit").await.last();
        self.press(BOB, &result, "share:").await;
    }

    async fn at_tables(&mut self) {
        let challenge = self.chat.command(ANN, "/pig challenge").naming(BOB, false);
        let invitation = self.send("Ann: /pig challenge @Bob".into(), challenge).await.last();
        let started = self.press(BOB, &invitation, "table:accept").await;
        let result = self.play_out(&[ANN, BOB], started).await;
        self.press(BOB, &result, "pig:review").await;

        // A relaxed duel, which one of the two never comes back to.
        let challenge = self.chat.command(ANN, "/pig challenge pace:relaxed").naming(CY, false);
        let invitation =
            self.send("Ann: /pig challenge @Cy pace:relaxed".into(), challenge).await.last();
        let mut board = self.press(CY, &invitation, "table:accept").await;
        let (away, waiting) = if board.pings() == [ANN.id] { (ANN, CY) } else { (CY, ANN) };
        while label(&board.last(), "pig:skip").is_some() {
            let mut id =
                if label(&board.last(), "pig:hold").is_some() { "pig:hold" } else { "pig:roll:" };
            if board.pings() == [away.id] {
                self.chat.wait(Duration::from_hours(25));
                id = "pig:skip";
            }
            board = self.press(waiting, &board.last(), id).await;
        }
        self.press(away, &board.last(), "pig:review").await;
        self.press(waiting, &board.last(), "pig:review").await;

        let invitation = self.say(CY, "/pig challenge").await.last();
        self.press(CY, &invitation, "table:start").await;
        self.press(ANN, &invitation, "table:join").await;
        self.press(BOB, &invitation, "table:join").await;
        self.press(BOB, &invitation, "table:start").await;
        let started = self.press(CY, &invitation, "table:start").await;
        let waiting = [ANN, BOB].into_iter().find(|it| !started.pings().contains(&it.id)).unwrap();
        self.press(waiting, &started.last(), "pig:roll:").await;
        self.press(waiting, &started.last(), "pig:skip").await;
        self.chat.wait(Duration::from_secs(121));
        self.press(waiting, &started.last(), "pig:skip").await;
        for quitter in [ANN, BOB] {
            let question = self.say(quitter, "/pig quit").await.last();
            self.press(quitter, &question, "pig:quit").await;
        }
    }

    async fn three_dice_and_the_daily_five(&mut self) {
        self.chat.plant(ANN, "dice").await;
        let mut round = self.say(ANN, "/dice round lucky:pig").await.last();
        for _ in 0..5 {
            round = self.press(ANN, &round, "dice:again").await.last();
        }
        self.press(ANN, &round, "dice:stop").await;

        let mut question = self.say(ANN, "/pig daily").await.last();
        while label(&question, "daily:roll").is_some() {
            let answer = self.press(ANN, &question, "daily:roll").await.last();
            question = self.press(ANN, &answer, "daily:next").await.last();
        }
        self.press(ANN, &question, "daily:answers").await;
        let bonus = self.press(ANN, &question, "bonus:open").await.last();
        let card = self.press(ANN, &bonus, "bonus:").await.last();
        self.press(ANN, &card, "daily:share").await;
    }

    async fn at_a_party(&mut self) {
        let invitation = self.say(ANN, "/pig party seconds:10").await.last();
        for (user, id) in
            [(BOB, "party:join"), (BOB, "party:start"), (BOB, "party:rules"), (ANN, "party:start")]
        {
            self.press(user, &invitation, id).await;
        }
        let board = self.live_board("party:hold").await;
        self.press(BOB, &board, "party:hold").await;
        // As if many sixes had come.
        let sixes = "UPDATE parties SET rolls = rolls || '6666666666666666', stake = stake + 96, revision = revision + 1";
        self.chat.database.execute(sixes).await;
        self.press(ANN, &board, "party:score").await;
        self.press(ANN, &board, "party:hold").await;
        let podium = self.live_board("party:again").await;
        self.press(BOB, &podium, "party:score").await;
    }

    /// Waits for a message with this button, which comes by itself.
    async fn live_board(&mut self, id: &str) -> Message {
        let find = || {
            self.chat.discord.world().messages.values().rfind(|it| label(it, id).is_some()).cloned()
        };
        let board = eventually(id, find).await;
        self.steps.push(("the party goes on".into(), show(&board)));
        board
    }

    async fn pages(&mut self) {
        for line in [
            "/pigdice help",
            "/dice rules",
            "/pig stats",
            "/dice stats",
            "/pig leaderboard",
            "/pig leaderboard by:skill",
            "/pig leaderboard by:daily period:all",
            "/pig leaderboard by:party",
            "/pigdice fair",
            "/pigdice export",
            "/pigadmin settings messages:board",
            "/pigadmin settings daily_post:here",
            "/pigadmin night day:friday time:8pm",
            "/pigadmin reset",
        ] {
            self.say(ANN, line).await;
        }
        let question = self.say(ANN, "/pigdice forget").await.last();
        self.press(ANN, &question, "data:delete").await;
    }

    fn in_the_terminal(&mut self, tag: &str) {
        let (shell, answers) = (Shell::new(), "?\nx\n".to_owned() + &"y\ny\nn\n".repeat(60));
        for line in [
            format!("play pig --seed {SEED} --lucky pig --record game.json"),
            format!("play dice --seed {SEED} --lucky pig"),
            "review game.json".into(),
            "daily --date 2026-12-25".into(),
        ] {
            let (code, said) = shell.run(&format!("{line} --language {tag}"), answers.as_bytes());
            assert_eq!(code, 0, "{said}");
            self.steps.push((format!("pigdice {line}"), said));
        }
    }
}

fn show(message: &Message) -> String {
    let labels = message.buttons.iter().map(|button| format!("[{}] ", button.label));
    let pictures = message.files.iter().map(|file| format!("({})\n", file.alt_text));
    format!("{}\n{}\n", message.text(), String::from_iter(pictures.chain(labels)))
}

/// That of the button whose id begins so, unless it is disabled.
fn label(message: &Message, id: &str) -> Option<String> {
    let found = message.buttons.iter().find(|button| button.id.starts_with(id) && !button.disabled);
    found.map(|button| button.label.clone())
}

/// The words that could be English. Seeds and dice codes are none.
fn latin_words(text: &str) -> BTreeSet<String> {
    let words = text.split(|c: char| !c.is_ascii_alphanumeric());
    words
        .filter(|word| word.len() > 2 && !word.contains(char::is_numeric))
        .map(str::to_lowercase)
        .collect()
}

/// The words of a file's messages, without those of its comments, ids and arguments.
fn vocabulary(source: &str) -> BTreeSet<String> {
    let lines = source.lines().filter(|line| !line.starts_with('#'));
    let values = lines.map(|line| line.split_once(" = ").map_or(line, |(_, value)| value));
    let outside_braces =
        values.flat_map(|value| value.split('}').filter_map(|it| it.split('{').next()));
    outside_braces.flat_map(latin_words).collect()
}

#[tokio::test(flavor = "multi_thread")]
async fn every_game_and_page_is_wholly_in_each_language() {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("languages");
    std::fs::create_dir_all(&folder).unwrap();
    let messages =
        |file: &str| file.lines().filter(|it| it.starts_with(char::is_alphabetic)).count();
    let mut tours = Vec::new();
    for (tag, _) in languages() {
        let mut tour = Tour::open(&tag).await;
        tour.against_the_computer().await;
        tour.at_tables().await;
        tour.three_dice_and_the_daily_five().await;
        tours.push(tour);
    }
    // A party is mostly waiting.
    futures_util::future::join_all(tours.iter_mut().map(Tour::at_a_party)).await;
    for (mut tour, (tag, source)) in tours.into_iter().zip(languages()) {
        tour.pages().await;
        tour.in_the_terminal(&tag);

        let steps = tour.steps.iter().map(|(what, shown)| format!("> {what}\n{shown}\n"));
        std::fs::write(folder.join(format!("{tag}.txt")), String::from_iter(steps)).unwrap();
        // What a partial translation lacks is said in English. `tests/locales.rs` says which may be.
        if messages(&source) < messages(include_str!("../../locales/en/pigdice.ftl")) {
            continue;
        }
        let known = &vocabulary(&source) | &latin_words("Ann Bob pig UTC");
        for (what, shown) in &tour.steps {
            let foreign = &latin_words(shown) - &known;
            let is_clean = foreign.is_empty() && !shown.contains(['{', '\u{2068}']);
            assert!(is_clean, "{foreign:?} in {tag}, after {what}: {shown}");
        }
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_shared_board_keeps_its_starters_language_until_the_server_sets_one() {
    let mut tour = Tour::open("de").await;
    let roll = |board: &Seen| board.last().buttons[0].label.clone();
    let in_language = |tag: &str| {
        let (_, source) = languages().into_iter().find(|(found, _)| found == tag).unwrap();
        source.lines().find_map(|line| line.strip_prefix("pig-button-roll = ")).unwrap().to_owned()
    };
    let invitation = tour.say(ANN, "/pig challenge").await.last();
    tour.locale = "ja".into();
    tour.press(BOB, &invitation, "table:join").await;
    tour.chat.wait(Duration::from_secs(121));
    let board = tour.press(BOB, &invitation, "table:start").await;
    assert_eq!(roll(&board), in_language("de"));

    tour.say(CY, "/pigadmin settings language:pt-BR").await;
    let mover = if board.pings() == [ANN.id] { ANN } else { BOB };
    assert_eq!(roll(&tour.press(mover, &board.last(), "pig:roll:").await), in_language("pt-BR"));
    assert_eq!(roll(&tour.say(CY, "/pig start private:true").await), in_language("ja"));
    tour.say(CY, "/pigadmin settings language:default").await;
    assert_eq!(roll(&tour.say(ANN, "/pig start").await), in_language("ja"));
    for (locale, tag) in [("es-419", "es"), ("es-ES", "es"), ("zh-CN", "zh-CN"), ("zh-TW", "en")] {
        tour.locale = locale.into();
        assert_eq!(roll(&tour.say(CY, "/pig daily").await), in_language(tag), "{locale}");
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn all_that_is_public_is_in_the_servers_language() {
    let mut tour = Tour::open("en-US").await;
    tour.say(CY, "/pigadmin settings language:ru").await;
    tour.against_the_computer().await;
    tour.three_dice_and_the_daily_five().await;
    tour.pages().await;
    for message in &tour.chat.discord.world().history {
        let is_russian =
            message.content.replace("Русский", "").contains(|c| matches!(c, 'а'..='я'));
        assert!(message.thinking || is_russian == message.only_for.is_none(), "{message:?}");
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn commands_are_described_in_every_language() {
    let chat = Chat::open(Database::sqlite()).await;
    chat.discord.until("the commands", |world| world.commands.contains_key(&None)).await;
    let pig = chat.discord.world().commands[&None][0].clone();
    let locales = pig["description_localizations"].as_object().unwrap().keys().cloned();
    let mut wanted = BTreeSet::from_iter(languages().into_iter().map(|(tag, _)| tag));
    wanted.retain(|tag| tag != "en" && tag != "es");
    wanted.extend(["es-ES", "es-419"].map(String::from));
    assert_eq!(BTreeSet::from_iter(locales), wanted);
}
