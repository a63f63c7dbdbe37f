//! The commands that need no Discord: `play`, `odds`, `review` and `verify`.

use std::io::{Read, Write};
use std::process::{Command, Stdio};

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::chat::SEED;

pub struct Shell(pub TempDir);

impl Shell {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    /// Gives the exit code, and all that was printed.
    pub fn run(&self, line: &str, typed: &[u8]) -> (i32, String) {
        let mut command = Command::new(crate::process::binary());
        command.args(line.split(' ')).current_dir(&self.0);
        let mut child = command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        // It may end before it has read everything.
        let _ = child.stdin.take().unwrap().write_all(typed);
        let output = child.wait_with_output().unwrap();
        (
            output.status.code().unwrap(),
            String::from_utf8([output.stdout, output.stderr].concat()).unwrap(),
        )
    }

    #[track_caller]
    pub fn says(&self, line: &str, code: i32, text: &str) {
        let (found, said) = self.run(line, b"");
        assert!(
            found == code && said.contains(text),
            "`{line}` exited {found}, and did not say {text:?}: {said}"
        );
    }

    fn save(&self, contents: impl AsRef<[u8]>) {
        std::fs::write(self.0.path().join("game.json"), contents).unwrap();
    }

    /// Plays on the known dice, and gives the transcript and the export.
    pub fn play(&self, game: &str, typed: &[u8]) -> (String, Value) {
        let (code, transcript) =
            self.run(&format!("play {game} --seed {SEED} --lucky pig --record game.json"), typed);
        assert_eq!(code, 0, "{transcript}");
        (
            transcript,
            serde_json::from_slice(&std::fs::read(self.0.path().join("game.json")).unwrap())
                .unwrap(),
        )
    }

    fn whole_game(&self) -> (String, Value) {
        self.play("pig", "y\ny\ny\nn\n".repeat(50).as_bytes())
    }
}

#[test]
fn a_game_of_pig_reads_well_and_so_does_its_review() {
    let shell = Shell::new();
    insta::assert_snapshot!("pig", shell.whole_game().0);
    assert_eq!(std::fs::read_dir(&shell.0).unwrap().count(), 1, "no database file is made");
    insta::assert_snapshot!("review", shell.run("review game.json --chart chart.png", b"").1);
    assert!(std::fs::read(shell.0.path().join("chart.png")).unwrap().starts_with(b"\x89PNG"));

    let review: Value = serde_json::from_str(&shell.run("review game.json --json", b"").1).unwrap();
    let [result, opening, luck, own, theirs] =
        ["result", "opening", "luck", "player_cost", "computer_cost"]
            .map(|name| review[name].as_f64().unwrap());
    assert!((opening + luck - own + theirs - result).abs() < 1e-9 && own > 0.0);
    assert!((review["accuracy"].as_f64().unwrap() - 100.0 * 0.5_f64.powf(own * 10.0)).abs() < 1e-9);
}

#[test]
fn only_yes_and_no_are_answers() {
    let (transcript, export) = Shell::new().play("dice", b"\n maybe\n\xff\n  Yes please\r\nNo\n");
    insta::assert_snapshot!("dice", transcript);
    assert_eq!(
        export["games"][0]["rounds"][0],
        json!({ "computer": [3, 7, 5], "player": [5, 5, 7], "result": "loss" })
    );
}

#[test]
fn roll_and_hold_are_answers_too() {
    let play = |typed: &str| {
        Shell::new().play("pig", typed.repeat(99).as_bytes()).1["games"][0]["turns"].take()
    };
    let turns = play("y\nn\ny\nn\n");
    assert!(turns.as_array().unwrap().len() > 9);
    assert_eq!(play("r\nhelp\nH\n Roll\r\nhold\n"), turns);
}

#[test]
fn a_question_mark_gives_a_hint_and_a_game_ends_with_its_review() {
    let shell = Shell::new();
    let (transcript, export) = shell.play("pig", b"?\n ?\nn\n");
    let hint = shell.run("odds 0 0 4 --seat second", b"").1;
    assert_eq!(
        transcript.matches(&format!("{hint}This hint counts as")).count(),
        2,
        "{transcript}"
    );
    assert_eq!(transcript.matches("nothing more.\nRoll again?").count(), 2, "{transcript}");
    assert!(transcript.ends_with(&shell.run("review game.json", b"").1), "{transcript}");
    let game = &export["games"][0];
    assert_eq!((&game["hints"], &game["turns"][1]["rolls"]), (&json!(1), &json!([4])));
    assert!(shell.play("dice", b"?\nn\n").0.contains("Please answer y or n"));
}

#[test]
fn the_end_of_input_gives_up_politely() {
    let shell = Shell::new();
    let (transcript, export) = shell.play("pig --level easy", b"");
    assert!(transcript.contains("Thanks for playing") && transcript.contains("gave up"));
    assert!(!transcript.contains("Accuracy"), "there was no choice to grade: {transcript}");
    assert!(Shell::new().play("pig --level easy", b"n\n").0.contains("Accuracy"));
    assert_eq!(
        export["games"][0]["turns"][0],
        json!({ "seat": 0, "rolls": [4, 2, 3, 3], "end": "hold" })
    );
    shell.says("verify game.json", 0, "1 record verified");
    shell.says("play dice", 0, "salt: terminal");
}

#[test]
fn a_game_that_is_broken_off_leaves_its_record_file_as_it_was() {
    let shell = Shell::new();
    shell.play("dice", b"n\n");
    let earlier = std::fs::read_to_string(shell.0.path().join("game.json")).unwrap();
    for (file, before) in [("game.json", Some(&*earlier)), ("new.json", None)] {
        let mut command = Command::new(crate::process::binary());
        command.args(["play", "dice", "--record", file]).current_dir(&shell.0);
        let mut game = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        game.stdout.as_mut().unwrap().read_exact(&mut [0]).unwrap();
        game.kill().unwrap();
        game.wait().unwrap();
        assert_eq!(std::fs::read_to_string(shell.0.path().join(file)).ok().as_deref(), before);
    }
}

#[test]
fn a_command_replaces_only_its_own_kind_of_file() {
    let shell = Shell::new();
    let (record, path) = (shell.whole_game().1, shell.0.path().join("precious"));
    let [mut several, mut a_players, mut with_answers] = [(); 3].map(|()| record.clone());
    several["games"] = json!([record["games"][0], record["games"][0]]);
    a_players["games"][0]["seats"][1]["player"] = json!("80351110224678912");
    with_answers["daily"] = json!([{ "date": "2026-12-25", "answers": ["roll"] }]);
    let exports = [several, a_players, with_answers].map(|it| it.to_string().into_bytes());
    let others = [
        include_bytes!("../fixtures/released_1/pigdice.sqlite").to_vec(),
        include_bytes!("../../docs/party.png").to_vec(),
        b"DISCORD_TOKEN=a.b.c".to_vec(),
    ];
    for precious in exports.into_iter().chain(others) {
        std::fs::write(&path, &precious).unwrap();
        for line in ["play pig --record precious", "review game.json --chart precious"] {
            shell.says(line, 2, "left untouched");
            assert!(std::fs::read(&path).unwrap() == precious);
        }
    }
    shell.says("review game.json --chart game.json", 2, "left untouched");
    for _ in 0..2 {
        shell.says("review game.json --chart chart.png", 0, "The chart shows");
        shell.says("play pig --record game.json", 0, "gave up");
    }
    shell.says("play pig --record chart.png", 2, "left untouched");
}

#[test]
fn odds_come_as_words_or_json() {
    let shell = Shell::new();
    shell.says("odds 90 90 14 --seat first", 0, "Hold is better");
    let json = |line| serde_json::from_str::<Value>(&shell.run(line, b"").1).unwrap();
    let opening = json("odds 0 0 --seat first --classic --json");
    assert!((opening["roll"].as_f64().unwrap() - 0.5305927253).abs() < 1e-9);
    assert_eq!((&opening["hold"], &opening["best"]), (&json!(null), &json!("roll")));
    assert_eq!(json("odds 8 0 2 --seat second --target 10 --json")["hold"], 1.0);
    assert_eq!(json("odds 90 95 6 --json"), json("odds 90 95 6 --seat second --json"));
    assert_ne!(json("odds 90 95 6 --json"), json("odds 90 95 6 --seat first --json"));
    assert_eq!(
        json("odds 90 95 6 --classic --json"),
        json("odds 90 95 6 --classic --seat first --json")
    );
}

#[test]
fn wrong_usage_exits_2_and_says_why() {
    let shell = Shell::new();
    for (line, why) in [
        ("odds 100 50 --seat first", "game would be over"),
        ("odds 0 0 1 --seat first", "rolling a 1 scores nothing"),
        ("odds -5 0 --seat first", "not in 0..="),
        ("odds 0 0 --seat first --target 501", "from 2 to 500"),
        ("odds 0 0 --seat third", "--seat"),
        ("play pig --seed 12", "64 hexadecimal digits"),
        ("play pig --level godlike", "easy, steady and perfect"),
        ("play dice --level easy", "no levels"),
        ("export --user me", "--user"),
    ] {
        shell.says(line, 2, why);
    }
    shell.says("play pig --record no/such/folder.json", 1, "cannot be written");
}

#[test]
fn any_change_to_a_record_is_found_and_placed() {
    let shell = Shell::new();
    let mut export = shell.whole_game().1;
    export["games"] = json!([export["games"][0], shell.play("dice", b"y\nn\n").1["games"][0]]);
    let winner = export["games"][0]["winner"].as_u64().unwrap();
    let turns = export["games"][0]["turns"].as_array().unwrap();
    // Honest dice and legal moves, by a computer that held just before its 1.
    let peeked = json!([
        { "seat": 0, "rolls": [4, 2, 3, 3], "end": "hold" }, { "seat": 1, "rolls": [1], "end": "bust" },
        { "seat": 0, "rolls": [4, 1], "end": "bust" }, { "seat": 1, "rolls": [], "end": "quit" },
    ]);
    for (place, value, found) in [
        ("0/commitment", json!("0".repeat(64)), "record 1 (id"),
        ("0/seed", json!("1".repeat(64)), "commitment is not"),
        ("0/salt", json!("hog"), "turn 1, roll"),
        ("0/target", json!(50), "target is 50"),
        ("0/turns/2/rolls/1", json!(9), "turn 3, roll 2: the record shows 9"),
        ("0/turns/1/end", json!("hold"), "turn 2: a turn is a bust"),
        ("0/turns/2/end", json!("skip"), "turn 3"),
        ("0/turns/2/seat", json!(1), "turn 3: seat 0 was to move"),
        ("0/turns", json!(turns[..4]), "before the game is over"),
        ("0/turns", json!([{ "seat": 1, "rolls": [], "end": "quit" }]), "turn 1: a game against"),
        ("0/turns", peeked, "turn 1: at a turn total of 12 the computer did not roll"),
        ("0/seats/0/computer", json!("easy"), "did not hold, as level easy does"),
        ("0/seats/0/computer", json!("hidden"), "games[0]"),
        ("0/seats/1", json!({ "computer": "easy" }), "the seats must be"),
        ("0/scores/1", json!(500), "the scores are"),
        ("0/winner", json!(1 - winner), "the winner is"),
        ("0/winner", json!(null), "the winner is nobody"),
        ("1/rounds/1/player/0", json!(7), "round 2: the player's dice"),
        ("1/rounds/0/result", json!("win"), "round 1: the result"),
    ] {
        let mut changed = export.clone();
        *changed.pointer_mut(&format!("/games/{place}")).unwrap() = value;
        shell.save(changed.to_string());
        shell.says("verify game.json", 1, found);
    }
}

#[test]
fn two_records_with_one_seed_are_refused() {
    let shell = Shell::new();
    let (mut export, mut other) = (shell.whole_game().1, shell.play("dice", b"n\n").1);
    other["games"][0]["seed"] = json!(SEED.to_uppercase());
    export["games"] = json!([export["games"][0], other["games"][0]]);
    shell.save(export.to_string());
    shell.says("verify game.json", 1, "it has the seed of record 1");
}

#[test]
fn an_export_verifies_however_it_was_handed_on() {
    let shell = Shell::new();
    let mut export = shell.whole_game().1;
    export["games"][0]["seats"][1]["note"] =
        json!("a field from a later version, with a [ and a \" in it");
    let text = format!("\u{feff}{export:#}").replace('\n', "\r\n");
    for bytes in
        [text.clone().into_bytes(), text.encode_utf16().flat_map(u16::to_le_bytes).collect()]
    {
        shell.save(bytes);
        shell.says("verify game.json", 0, "1 record verified");
    }
}

#[test]
fn what_is_no_export_is_refused() {
    let shell = Shell::new();
    shell.says("verify game.json", 1, "cannot be read");
    for (contents, why) in [
        (String::new(), "not a valid pigdice export"),
        (r#"{"name": "mine"}"#.into(), "missing field `format`"),
        (r#"{"format": 2, "games": 5}"#.into(), "in format 2"),
        (format!(r#"{{"format": 1, "games": [], "more": {}"#, "[".repeat(100_000)), "not a valid"),
        (
            format!(
                r#"{{"format": 1, "games": [{{"more": {}{}}}]}}"#,
                "[".repeat(100_000),
                "]".repeat(100_000)
            ),
            "recursion limit",
        ),
    ] {
        shell.save(contents);
        shell.says("verify game.json", 1, why);
        shell.says("review game.json", 1, why);
    }
    shell.save(b"{\"format\": 1, \"games\": [], \"note\": \"\xe9\"}");
    shell.says("verify game.json", 1, "Save the file as UTF-8");
    std::fs::remove_file(shell.0.path().join("game.json")).unwrap();
    shell.play("dice", b"n\n");
    shell.says("review game.json", 1, "no finished game of Pig");
    std::fs::File::create(shell.0.path().join("game.json")).unwrap().set_len(256_000_001).unwrap();
    shell.says("verify game.json", 1, "larger than 256 MB");
}
