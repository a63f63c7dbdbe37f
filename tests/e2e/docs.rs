//! What the docs show is what the program does.

use crate::chat::{ANN, Chat};
use crate::database::Database;
use crate::discord::User;

/// The contents of each fenced block in this language.
fn blocks<'a>(page: &'a str, language: &str) -> Vec<&'a str> {
    let fenced = page.split("```").skip(1).step_by(2);
    fenced.filter_map(|block| block.strip_prefix(language)?.strip_prefix('\n')).collect()
}

#[tokio::test(flavor = "multi_thread")]
async fn the_readmes_transcript_is_real() {
    let chat = Chat::open(Database::sqlite()).await;
    let board = chat.start_known_game(User { name: "Mika", ..ANN }).await.last();
    let buttons: Vec<_> = board.buttons.iter().map(|it| format!("[{}]", it.label)).collect();
    let shown = format!("/pig start\n{}\n{}\n", board.text().replace("-# ", ""), buttons.join(" "));
    assert_eq!(blocks(include_str!("../../README.md"), "text")[0], shown);
}

#[cfg(unix)]
#[test]
#[ignore = "needs openssl"]
fn the_openssl_recipe_gives_the_programs_dice() {
    let page = include_str!("../../docs/fair-dice.md");
    let output = std::process::Command::new("sh")
        .args(["-e", "-c", &blocks(page, "sh").concat()])
        .output()
        .unwrap();
    assert!(output.status.success(), "{output:?}");
    let printed = String::from_utf8(output.stdout).unwrap();

    let shell = crate::offline::Shell::new();
    let pig = &shell.play("pig", b"y\n").1["games"][0];
    let dice = &shell.play("dice", b"y\nn\n").1["games"][0];
    let digits = |lists: Vec<&serde_json::Value>| {
        lists
            .into_iter()
            .flat_map(crate::audit::numbers)
            .map(|face| format!("{face} "))
            .collect::<String>()
    };
    let turns =
        digits(pig["turns"].as_array().unwrap().iter().map(|turn| &turn["rolls"]).collect());
    let rounds = dice["rounds"].as_array().unwrap().iter();
    let rounds = digits(rounds.flat_map(|round| [&round["computer"], &round["player"]]).collect());
    for expected in [
        pig["commitment"].as_str().unwrap(),
        &format!("Pig: {turns}"),
        &format!("Three Dice: {rounds}"),
    ] {
        assert!(printed.contains(expected), "{expected} is not in {printed}");
    }
}

/// Docker cannot exempt an exit code from restarting, so the image's entry point does.
#[cfg(unix)]
#[tokio::test(flavor = "multi_thread")]
async fn the_container_stays_down_after_exit_2_and_stops_on_a_signal() {
    use crate::discord::{Discord, TOKEN};
    use crate::process::{Process, isolated};

    let (discord, folder) = (Discord::start().await, tempfile::tempdir().unwrap());
    let binaries = std::path::Path::new(env!("CARGO_BIN_EXE_pigdice")).parent().unwrap();
    for (token, sign, code) in
        [("a.wrong.token", "will not be restarted", 2), (TOKEN, "ready as", 0)]
    {
        let mut command = isolated(std::process::Command::new("/bin/sh"), folder.path(), &discord);
        command.arg(concat!(env!("CARGO_MANIFEST_DIR"), "/deploy/entrypoint.sh"));
        command
            .env("PATH", format!("{}:/usr/bin:/bin", binaries.display()))
            .env("DISCORD_TOKEN", token);
        let mut container = Process::spawn(&mut command);
        container.logs(sign).await;
        container.signal(rustix::process::Signal::TERM);
        assert_eq!(container.exit_code().await, Some(code));
    }
}

/// Runs the manual's commands with the system's folders moved into the test's, and as one user.
#[cfg(target_os = "linux")]
#[tokio::test(flavor = "multi_thread")]
async fn the_systemd_recipe_takes_the_first_evenings_games_along() {
    use crate::process::{Process, isolated, pigdice};

    let mut chat = Chat::open(Database::sqlite()).await;
    let (home, discord) = (chat.database.folder.path().to_owned(), chat.discord.clone());
    chat.bot.kill();
    std::fs::write(home.join(".env"), format!("DISCORD_TOKEN={}", crate::discord::TOKEN)).unwrap();
    chat.bot = Process::ready(pigdice(&home, &discord).env("RUST_LOG", "debug")).await;
    chat.say(ANN, "/dice round").await.shows("Round 1:");
    chat.bot.kill();

    let page = include_str!("../../docs/hosting.md");
    let mut recipe =
        blocks(page.split("\n### ").find(|it| it.contains("useradd")).unwrap(), "sh").concat();
    for folder in ["/usr/local/bin", "/var/lib", "/etc/systemd/system"] {
        let moved = format!("{}{folder}", home.display());
        std::fs::create_dir_all(&moved).unwrap();
        recipe = recipe.replace(folder, &moved);
    }
    let stand_ins = r#"ln -s "$0" pigdice; ln -s "$1" deploy
        sudo() { case $1 in -u) shift 2; "$@";; install|cp|mv) "$@";; esac; }"#;
    let output = isolated(std::process::Command::new("/bin/sh"), &home, &discord)
        .args(["-ec", &format!("{stand_ins}\n{recipe}")])
        .arg(chat.program().get_program())
        .arg(concat!(env!("CARGO_MANIFEST_DIR"), "/deploy"))
        .output()
        .unwrap();
    assert!(output.status.success() && home.join("copy.db").exists(), "{output:?}");

    let stale = pigdice(&home, &discord).args(["backup", "stale.db"]).output().unwrap();
    assert!(String::from_utf8_lossy(&stale.stderr).contains("there is no database"), "{stale:?}");

    let service = home.join("var/lib/pigdice");
    chat.bot = Process::ready(pigdice(&service, &discord).env("RUST_LOG", "debug")).await;
    chat.say(ANN, "/dice round").await.shows("Round 2:");
}
