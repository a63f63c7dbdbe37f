//! Setting up and running: settings, doctor, backups, metrics and stopping.

use std::process::Output;
use std::time::Duration;

use serde_json::json;

use crate::chat::{ANN, Chat};
use crate::database::{Database, on_both_databases};
use crate::discord::{Discord, Fault, Frame, Route, TOKEN};
use crate::process::{Process, pigdice};

on_both_databases!(a_backup_of_a_running_bot_plays_on, health_follows_the_gateway_and_the_database,);

/// An empty folder, as a new host has.
struct Newcomer {
    discord: Discord,
    folder: tempfile::TempDir,
}

impl Newcomer {
    async fn arrive() -> Self {
        Self { discord: Discord::start().await, folder: tempfile::tempdir().unwrap() }
    }

    fn save(&self, name: &str, contents: impl AsRef<[u8]>) {
        std::fs::write(self.folder.path().join(name), contents).unwrap();
    }

    fn run(&self, arguments: &[&str]) -> (Option<i32>, String) {
        let Output { status, stdout, stderr } =
            pigdice(self.folder.path(), &self.discord).args(arguments).output().unwrap();
        (status.code(), String::from_utf8([stdout, stderr].concat()).unwrap())
    }

    #[track_caller]
    fn is_told(&self, arguments: &[&str], code: i32, text: &str) -> String {
        let (found, said) = self.run(arguments);
        assert!(found == Some(code) && said.contains(text), "exit {found:?}: {said}");
        said
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_bad_token_or_setting_ends_the_program_with_its_cure() {
    let host = Newcomer::arrive().await;
    assert!(host.is_told(&[], 2, "Reset Token").contains("pigdice play pig"));
    host.save(".env.txt", "");
    host.is_told(&[], 2, "Rename it to .env");
    for (line, cure) in [
        ("DISCORD_TOKEN=s3cret value", "not a bot token"),
        ("DISCORD_TOKEN=s3cret.is.wrong", "Discord rejected DISCORD_TOKEN"),
        ("DISCORD_TOKEN=s3cret-of-the-client-0123456789a", "client secret"),
        ("DATABASE_URL=postgres://u:s3cret$x@h/d", "DATABASE_URL on .env line 2: it has a bare $"),
        ("DISCORD_GUILD_ID=s3cret", "DISCORD_GUILD_ID on .env line 2"),
        ("DATABASE_URL=mysql://u:s3cret@h/d", "sqlite:// or postgres://"),
        ("PIG_MESSAGES=s3cret", "turn or roll"),
        ("SHARD_COUNT=0", "SHARD_COUNT on .env line 2"),
        ("SHARD_IDS=0", "needs a SHARD_COUNT above 0"),
        ("METRICS_ADDR=9464", "127.0.0.1:9464"),
        ("RUST_LOG=lots", "RUST_LOG on .env line 2"),
    ] {
        host.save(".env", format!("# Mine\n{line}\n"));
        assert!(!host.is_told(&[], 2, cure).contains("s3cret"), "{line}");
        assert!(!host.is_told(&["doctor"], 2, cure).contains("s3cret"), "{line}");
    }
    assert!(host.discord.world().gateway.identifies.is_empty());
}

#[tokio::test(flavor = "multi_thread")]
async fn a_dot_env_from_windows_starts_the_bot() {
    let host = Newcomer::arrive().await;
    let text = format!(
        "\u{feff}export DISCORD_TOKEN = \"Bot {TOKEN}\"\r\nDATABASE_URL=sqlite://my gämes.db\r\nPIG_MESSAGES=neither\r\n"
    );
    host.save(".env", text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>());
    let bot =
        Process::ready(pigdice(host.folder.path(), &host.discord).env("PIG_MESSAGES", "roll"))
            .await;
    assert!(bot.log().contains("my gämes.db") && bot.log().contains("client_id=100"));
    let header = std::fs::read(host.folder.path().join("my gämes.db")).unwrap();
    assert_eq!(header[18..20], [2, 2], "the database is in WAL mode");
}

#[cfg(unix)]
#[tokio::test(flavor = "multi_thread")]
async fn a_dot_env_of_its_own_that_holds_a_secret_is_made_private() {
    use std::os::unix::fs::{PermissionsExt, chown};

    let host = Newcomer::arrive().await;
    let path = host.folder.path().join(".env");
    let mode_after_a_start = |line| {
        host.save(".env", line);
        std::fs::set_permissions(&path, std::fs::Permissions::from_mode(0o664)).unwrap();
        host.run(&[]);
        path.metadata().unwrap().permissions().mode() & 0o777
    };
    for secret in ["DISCORD_TOKEN=a.b.c", "DATABASE_URL=postgres://u:pw@db/games", "a.b.c"] {
        assert_eq!(mode_after_a_start(secret), 0o600, "{secret}");
    }
    assert_eq!(mode_after_a_start("DISCORD_TOKEN=\nDATABASE_URL=sqlite://games.db"), 0o664);
    if rustix::process::geteuid().is_root() {
        chown(&path, Some(1), None).unwrap();
        assert_eq!(mode_after_a_start("DISCORD_TOKEN=a.b.c"), 0o664);
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn other_programs_lines_are_passed_over_and_an_undecodable_setting_is_refused() {
    let host = Newcomer::arrive().await;
    let others = format!("DISCORD_TOKEN=Bot {TOKEN}\rRUST_LIB=1\nTOKEN=x\nKEY='one\ntwo'\n# ");
    let windows_1251 = b"\xe8\xe3\xf0\xfb.db";
    host.save(".env", [others.as_bytes(), windows_1251].concat());
    host.is_told(&["doctor"], 0, "all valid");
    host.save(".env", [b"DATABASE_URL=sqlite://".as_slice(), windows_1251].concat());
    host.is_told(&["doctor"], 2, "DATABASE_URL on .env line 1: it is not UTF-8");
    host.is_told(&["--help"], 0, "  METRICS_ADDR      Where to serve");
}

#[tokio::test(flavor = "multi_thread")]
async fn a_dot_env_that_docker_put_in_the_environment_means_the_same() {
    let host = Newcomer::arrive().await;
    host.save(".env", format!("DISCORD_TOKEN={TOKEN}"));
    for (name, value, code, text) in [
        ("DATABASE_URL", r#""sqlite://games.db""#, 0, "games.db will be created"),
        ("DATABASE_URL", "'sqlite://pa$s #2.db'", 0, "pa$s #2.db will be created"),
        (
            "DATABASE_URL",
            "sqlite://games.db # mine",
            2,
            "DATABASE_URL in the environment: it ends in a # comment",
        ),
        ("DATABASE_URL", "'sqlite://games.db'\t#mine", 2, "ends in a # comment"),
        ("DATABASE_URL", " # none", 2, "ends in a # comment"),
        ("PIG_MESSAGES", "roll # every one", 2, "ends in a # comment"),
        ("DISCORD_TOKEN", r#""""#, 0, "knows it as Piggy"),
    ] {
        let mut program = pigdice(host.folder.path(), &host.discord);
        let output = program.env(name, value).arg("doctor").output().unwrap();
        let said = String::from_utf8(output.stdout).unwrap();
        assert!(output.status.code() == Some(code) && said.contains(text), "{value}: {said}");
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn doctor_finds_what_would_keep_the_bot_silent() {
    let host = Newcomer::arrive().await;
    host.is_told(&["doctor"], 2, "DISCORD_TOKEN is not set");
    host.save(".env", format!("DISCORD_TOKEN={TOKEN}"));
    assert!(host.is_told(&["doctor"], 0, "&permissions=32768\n").contains("will be created"));
    assert!(!host.folder.path().join("pigdice.db").exists());

    host.discord.world().faults = vec![(Route::AsBot, Fault::Refuse(503, 0)); 4];
    host.is_told(&["doctor"], 1, "Discord is unreachable");
    host.discord.world().application["interactions_endpoint_url"] =
        json!("https://example.com/hook");
    host.is_told(&["doctor"], 2, "Interactions Endpoint URL");
    host.save(".env", format!("DISCORD_TOKEN={TOKEN}\nDATABASE_URL=sqlite://no/such/folder.db"));
    host.is_told(&["doctor"], 2, "its folder exists");
    host.is_told(&[], 2, "its folder exists");
    host.is_told(&["export", "--user", "1"], 1, "there is no database");
}

#[tokio::test(flavor = "multi_thread")]
async fn a_bot_that_has_run_before_does_not_begin_anew_in_another_folder_unasked() {
    for guild in ["", "7"] {
        let first = Newcomer::arrive().await;
        let other =
            Newcomer { discord: first.discord.clone(), folder: tempfile::tempdir().unwrap() };
        let settings = format!("DISCORD_TOKEN={TOKEN}\nDISCORD_GUILD_ID={guild}\n");
        [&first, &other].iter().for_each(|host| host.save(".env", &settings));
        first
            .discord
            .world()
            .commands
            .insert(None, vec![json!({ "name": "dice", "description": "Theirs" })]);
        for _ in 0..2 {
            Process::ready(&mut pigdice(first.folder.path(), &first.discord)).await;
        }

        first.discord.world().faults = vec![(Route::AsBot, Fault::Refuse(503, 0)); 5];
        assert!(other.is_told(&[], 2, "start it in the folder").contains("set DATABASE_URL"));
        assert!(!other.folder.path().join("pigdice.db").exists());
        other.save("pigdice.db", "");
        for arguments in [&[][..], &["doctor"]] {
            other.is_told(arguments, 2, "has run before");
        }
        other.is_told(&["backup", "copy.db"], 1, "there is no database");
        other.save(".env", settings + "DATABASE_URL=sqlite://pigdice.db");
        Process::ready(&mut pigdice(other.folder.path(), &other.discord)).await;
    }
}

async fn a_backup_of_a_running_bot_plays_on(database: Database) {
    let mut chat = Chat::open(database).await;
    let board = chat.start_known_game(ANN).await.last();
    assert!(chat.run(&["backup", "it's a copy.db"]).status.success());
    chat.say(ANN, "/pig roll").await.shows("Ann rolled 4:");
    for refused in ["it's a copy.db", "no/such/folder.db"] {
        assert_eq!(chat.run(&["backup", refused]).status.code(), Some(1));
    }

    chat.settings.push(("DATABASE_URL", "sqlite://it's a copy.db".into()));
    chat.kill_and_restart().await;
    chat.send(chat.click(ANN, &board, "Roll")).await.shows("Ann rolled 4:");
}

async fn health_follows_the_gateway_and_the_database(database: Database) {
    let chat = Chat::open_with(database, &[("METRICS_ADDR", "127.0.0.1:0")]).await;
    let log = chat.bot.log();
    let address = log.split("/healthz on ").nth(1).and_then(|rest| rest.lines().next()).unwrap();
    let client = reqwest::Client::builder().no_proxy().build().unwrap();
    let get =
        async |path: &str| client.get(format!("http://{address}{path}")).send().await.unwrap();

    chat.fail(Route::Callback, Fault::Refuse(500, 0), 1);
    chat.say(ANN, "/dice round").await;
    chat.say(ANN, "/pig hold").await;
    let metrics = get("/metrics").await.text().await.unwrap();
    for line in [
        r#"pigdice_interactions_total{outcome="served"} 1"#,
        r#"pigdice_interactions_total{outcome="refused"} 1"#,
        r#"pigdice_rest_errors_total{kind="lost"} 1"#,
        "pigdice_answer_seconds_count 2",
        "pigdice_live_games 1",
        "pigdice_shards_connected 1",
    ] {
        assert!(metrics.lines().any(|found| found == line), "no {line} in {metrics}");
    }

    let (began, mut trials) = (std::time::Instant::now(), std::collections::HashSet::new());
    for _ in 0..20 {
        assert_eq!(get("/healthz").await.status(), 200);
        trials.insert(chat.database.rows("SELECT value FROM notes WHERE name = 'health'").await);
    }
    assert!(trials.len() as u64 <= 1 + began.elapsed().as_secs() / 5, "{trials:?}");

    let health_becomes = async |status: u16| {
        let asking = async {
            while get("/healthz").await.status() != status {
                tokio::time::sleep(Duration::from_millis(100)).await;
            }
        };
        tokio::time::timeout(Duration::from_secs(60), asking).await.unwrap();
    };
    let lock = chat.database.lock().await;
    health_becomes(503).await;
    lock.release().await;
    health_becomes(200).await;
    chat.discord.world().gateway.remaining = 1;
    chat.discord.world().gateway.interrupt(&Frame::Json(json!({ "op": 9, "d": false })));
    health_becomes(503).await;
    assert!(get("/healthz").await.text().await.unwrap().contains("gateway is not connected"));
}

#[cfg(unix)]
#[tokio::test(flavor = "multi_thread")]
async fn a_signal_finishes_the_move_under_way() {
    use rustix::process::Signal;

    for signal in [Signal::TERM, Signal::INT, Signal::HUP] {
        let mut chat = Chat::open_with(Database::sqlite(), &[("PIG_MESSAGES", "roll")]).await;
        chat.plant(ANN, "pig").await;
        let start = chat.command(ANN, "/pig start lucky:pig");
        // The lock keeps the move under way until the signal has been heard.
        let lock = chat.database.lock().await;
        chat.discord.send(&start);
        chat.bot.logs("about to commit").await;
        chat.bot.signal(signal);
        chat.bot.logs("stopping").await;
        lock.release().await;
        assert_eq!(chat.bot.exit_code().await, Some(0));
        assert!(!chat.database.file("pigdice.db-wal").exists());
        chat.seen(&start).shows("Computer rolled 4 2 3 3 1: bust").offers(&[
            "Roll",
            "(Hold)",
            "Roll to 15",
            "Hint",
        ]);
    }
}

#[cfg(unix)]
#[tokio::test(flavor = "multi_thread")]
async fn under_nohup_a_closed_terminal_stops_nothing() {
    let mut chat = Chat::open(Database::sqlite()).await;
    chat.bot.kill();
    chat.bot = Process::ready(&mut chat.program_under("nohup", &[])).await;
    chat.bot.signal(rustix::process::Signal::HUP);
    chat.say(ANN, "/dice round").await.shows("Round 1:");
    assert_eq!(chat.bot.count("stopping"), 0);
}

#[cfg(unix)]
#[tokio::test(flavor = "multi_thread")]
async fn a_paused_console_holds_up_neither_play_nor_a_stop() {
    let mut chat = Chat::open(Database::sqlite()).await;
    chat.bot.kill();
    let (mut bot, _console) = Process::on_paused_console(&mut chat.program());
    chat.discord.until("a login", |world| world.gateway.identifies.len() == 2).await;
    chat.discord.world().gateway.interrupt(&Frame::Json(json!({ "op": 7 })));
    let round = chat.command(ANN, "/dice round");
    chat.discord.send(&round);
    let is_shown = || chat.seen(&round).text().contains("Round 1:").then_some(());
    crate::discord::eventually("the round", is_shown).await;

    // Each repeat is a line, and these are more than may wait.
    (0..11_000).for_each(|_| chat.discord.send(&round));
    let last = chat.command(ANN, "/dice rules");
    chat.discord.send(&last);
    chat.discord.until("the last", |world| !world.exchanges[&last.id].calls.is_empty()).await;
    bot.signal(rustix::process::Signal::TERM);
    assert_eq!(bot.exit_code().await, Some(0));

    let (mut bot, _console) =
        Process::on_paused_console(chat.program().env("DISCORD_TOKEN", "a.wrong.token"));
    assert_eq!(bot.exit_code().await, Some(2));
}

#[cfg(target_os = "linux")]
#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs util-linux's `script`, for a console"]
async fn a_first_start_in_a_console_asks_for_the_token_and_saves_it() {
    use std::io::Write;
    use std::os::unix::fs::PermissionsExt;
    use std::process::{Command, Stdio};

    let host = Newcomer::arrive().await;
    host.save(".env", "DISCORD_TOKEN=\nPIG_MESSAGES=roll\n");
    let mut script =
        crate::process::isolated(Command::new("script"), host.folder.path(), &host.discord);
    script.args(["--quiet", "--flush", "--command", r#"tty > device; exec "$PROGRAM""#, "screen"]);
    script.env("PROGRAM", crate::process::binary());
    let mut console = script.stdin(Stdio::piped()).stdout(Stdio::null()).spawn().unwrap();
    let read = |name| std::fs::read_to_string(host.folder.path().join(name)).unwrap_or_default();
    let hides_typing = || {
        let modes = Command::new("stty").args(["--file", read("device").trim()]).output().unwrap();
        String::from_utf8_lossy(&modes.stdout).split_whitespace().any(|mode| mode == "-echo")
    };

    for (asked, answer) in (1..).zip(["s3cret.is.wrong", TOKEN]) {
        // The prompt is shown just before echo is turned off.
        crate::discord::eventually("the prompt", || {
            (read("screen").matches("Token (or").count() == asked && hides_typing()).then_some(())
        })
        .await;
        writeln!(console.stdin.as_mut().unwrap(), "{answer}").unwrap();
    }
    crate::discord::eventually("ready", || read("screen").contains("ready as").then_some(())).await;
    console.stdin.as_mut().unwrap().write_all(b"\x03").unwrap();
    console.wait().unwrap();

    let screen = read("screen");
    assert!(
        screen.contains("Discord rejected it")
            && !screen.contains("s3cret")
            && !screen.contains(TOKEN),
        "{screen}"
    );
    assert_eq!(read(".env"), format!("PIG_MESSAGES=roll\nDISCORD_TOKEN={TOKEN}\n"));
    assert_eq!(
        host.folder.path().join(".env").metadata().unwrap().permissions().mode() & 0o777,
        0o600
    );
}
