//! The page of `pigdice try` in a real browser. The dice are real too.
#![cfg(unix)]

mod driver;
mod pictures;
#[path = "../common/trial.rs"]
mod trial;

use driver::{DOWN, ENTER, Tab};
use trial::Trial;

const SELECT_ALL: &str = "\u{e009}a\u{e000}";

/// Makes one move, and waits for what comes of it.
async fn play(tab: &Tab, label: &str) {
    let log = "document.getElementById('log').innerHTML.replace(/<time.*?time>/g, '')";
    let before = tab.read(log).await;
    tab.press(label).await;
    tab.until("an answer", async || (tab.read(log).await != before).then_some(())).await;
}

async fn make_a_move(tab: &Tab) {
    let can_roll_to = "!!document.querySelector('[value^=\"pig:roll15\"][aria-disabled=false]')";
    play(tab, if tab.read(can_roll_to).await == true { "Roll to 15" } else { "Hold" }).await;
}

async fn fits_its_width(tab: &Tab) -> bool {
    let parts = "[document.documentElement, ...document.querySelectorAll('header, main, footer')]";
    tab.read(&format!("{parts}.every(it => it.scrollWidth <= it.clientWidth)")).await == true
}

#[tokio::test]
#[ignore = "needs Chromium"]
async fn a_whole_game_of_pig_is_reviewed_exported_and_outlasts_a_reload() {
    let trial = Trial::start();
    let tab = Tab::open(&trial.address).await;
    play(&tab, "Pig").await;
    tab.shows("Ada vs the computer").await;
    while !tab.text().await.contains("Play again") {
        make_a_move(&tab).await;
    }
    tab.press("Review").await;
    let chart = "document.querySelector('.private img[alt^=\"Line chart\"]')?.naturalWidth > 0";
    tab.until("the chart", async || (tab.read(chart).await == true).then_some(())).await;
    assert!(fits_its_width(&tab).await);

    let before = tab.text().await;
    tab.post("/refresh", serde_json::json!({})).await.unwrap();
    tab.until("the same page", async || (tab.text().await == before).then_some(())).await;

    tab.say("/pigdice export").await;
    tab.click("//a[@download]").await;
    let find = || {
        tab.downloads
            .path()
            .read_dir()
            .unwrap()
            .map(|it| it.unwrap().path())
            .find(|it| it.extension() == Some("json".as_ref()))
    };
    let export = tab.until("the download", async || find()).await;
    let verdict = std::process::Command::new(env!("CARGO_BIN_EXE_pigdice"))
        .arg("verify")
        .arg(export)
        .output();
    assert!(verdict.unwrap().stdout.starts_with(b"1 record verified"));
}

#[tokio::test]
#[ignore = "needs Chromium"]
async fn three_dice_is_played_by_keyboard_in_any_language_until_the_program_stops() {
    let trial = Trial::start();
    let tab = Tab::open(&trial.address).await;
    tab.type_into("line", "/").await;
    tab.shows("/pigadmin reset").await;
    tab.type_into("line", &format!("dice ro{DOWN}{ENTER}priv{DOWN}{ENTER}{DOWN}{ENTER}{ENTER}"))
        .await;
    tab.shows("/dice round private:true").await;
    tab.shows("Only you can see this").await;
    play(&tab, "Play again").await;
    tab.shows("Round 2:").await;
    assert!(tab.read("document.querySelectorAll('img.die[alt]').length").await.as_u64() >= Some(6));

    tab.click("//option[.='Deutsch']").await;
    tab.shows("Nur du siehst das").await;
    tab.say("/dice rules").await;
    tab.shows("Würfel").await;
    drop(trial);
    tab.shows("pigdice läuft nicht mehr").await;
}

#[tokio::test]
#[ignore = "needs Chromium"]
async fn two_tabs_fight_a_duel_with_names_that_stay_text_and_answers_that_stay_private() {
    const NAME: &str = "<img src=x onerror=alert(1)>**";

    let trial = Trial::start();
    let tabs = [Tab::open(&trial.address).await, Tab::open(&format!("{}#2", trial.address)).await];
    let [ada, ben] = &tabs;
    ben.type_into("name", &format!("{SELECT_ALL}{NAME}{ENTER}")).await;
    ben.say("/pig rules").await;
    ben.shows("With 2 to 6 people").await;
    ada.say(&format!("/pig challenge player:{NAME}")).await;
    ben.shows(&format!("Ada challenges {NAME} to Pig\n\n@{NAME}, will you play?")).await;
    play(ben, "Accept").await;

    let has_the_move = "!![...document.querySelectorAll('article:has(.row)')].at(-1).matches('.pings:has(button[value^=\"pig:roll\"])')";
    loop {
        let mover = ada.until("a turn", async || {
            match (ada.read(has_the_move).await, ben.read(has_the_move).await) {
                _ if ada.text().await.contains("Play again") => Some(None),
                (hers, his) => (hers != his).then_some(Some(if hers == true { ada } else { ben })),
            }
        });
        let Some(mover) = mover.await else { break };
        make_a_move(mover).await;
    }
    for tab in &tabs {
        tab.shows(" won by ").await;
        assert_eq!(tab.read("document.querySelectorAll('img:not(.die)').length").await, 0);
        assert!(fits_its_width(tab).await);
    }
    assert!(!ada.text().await.contains("With 2 to 6 people"));
}

#[tokio::test]
#[ignore = "needs Chromium"]
async fn guests_fill_a_party_that_is_played_to_its_end() {
    let trial = Trial::start();
    let tab = Tab::open(&trial.address).await;
    tab.say("/pig party seconds:3").await;
    tab.press("Add guests").await;
    tab.shows("and 13 more").await;
    tab.click("//button[.='Start']").await;
    tab.shows("21 playing").await;
    while !tab.text().await.contains("The party is over") {
        let board = "[...document.querySelectorAll('article:not(.private):has(.row) .text')].at(-1).innerHTML.replace(/<time.*?time>/g, '')";
        let before = tab.read(board).await;
        tab.try_to_press("Hold").await;
        tab.until("the next die", async || (tab.read(board).await != before).then_some(())).await;
    }
    tab.shows("🥇").await;
    tab.press("My score").await;
    tab.shows("of 21").await;
    assert!(fits_its_width(&tab).await);
}

#[tokio::test]
#[ignore = "needs Chromium"]
async fn guests_accept_a_challenge_and_the_daily_post_follows_a_skipped_day() {
    let trial = Trial::start();
    let tab = Tab::open(&trial.address).await;
    tab.press("Add guests").await;
    tab.shows("20 played").await;
    tab.press("Skip a day").await;
    tab.shows("Yesterday's best").await;
    tab.shows("🔥2").await;
    assert_eq!(tab.text().await.matches("Pig daily #").count(), 2);

    tab.say("/pig challenge player:Guest 7").await;
    tab.shows("@Ada, it is your turn").await;
    while !tab.text().await.contains("Guest 7 rolled") {
        make_a_move(&tab).await;
    }
}
