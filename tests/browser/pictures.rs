//! The README's pictures. `docs/make-pictures` runs this with a folder to keep them in.

use std::path::PathBuf;

use crate::driver::{PHONE, Tab};
use crate::fits_its_width;
use crate::trial::Trial;

#[tokio::test]
#[ignore = "needs Chromium"]
async fn a_first_visit_is_in_a_party_after_three_taps() {
    let trial = Trial::start();
    let folder =
        std::env::var_os("PIGDICE_PICTURES").map_or(trial.folder.path().into(), PathBuf::from);
    let tab = Tab::open(&trial.address).await;
    tab.press("Add guests").await;
    tab.shows("20 played").await;
    tab.photograph(&folder.join("daily-post.png")).await;

    tab.press("Start a party").await;
    tab.shows("and 13 more").await;
    tab.click("//button[.='Start']").await;
    tab.look(PHONE, "dark").await;
    // A screenshot is worth waiting for the scores.
    let rounds = if folder == trial.folder.path() { 1 } else { 3 };
    for round in 1..=rounds {
        tab.shows(&format!("round {round}")).await;
    }
    tab.photograph(&folder.join("party.png")).await;
    assert!(fits_its_width(&tab).await);
}
