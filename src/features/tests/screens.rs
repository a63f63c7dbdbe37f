//! Boards in positions that are hard to reach by play.

use super::header;
use crate::bot::host::tests::solver;
use crate::features::pig::Outcome::Board;
use crate::features::pig::{Event as PigEvent, Lineup, PigGame, Seat};
use crate::features::{Outcome, reply};
use crate::kit::settings::Messages;
use crate::kit::view::*;
use crate::kit::{Channel, Name, Player, PlayerId};
use crate::rules::pig::{Action, Face, Pig};
use crate::solver::Level;

pub fn person(id: u64, name: &str) -> Player {
    Player { id: PlayerId(id), name: Name::new(name) }
}

/// In `script` a digit is a roll, `h` a hold, `s` a skip, `q` a quit by seat 0, and `*` is 48 points.
pub fn game(lineup: Lineup, script: &str) -> PigGame {
    let seats = if let Lineup::Table(players) = &lineup { players.len() } else { 2 };
    let mut pig = Pig::new(seats).unwrap();
    for step in script.replace('*', "66666666").replace(' ', "").bytes() {
        let action = match step {
            b'h' => Action::Hold,
            b's' => Action::Skip,
            b'q' => Action::Quit(0),
            _ => Action::Roll,
        };
        pig.apply(action, &mut || Face::new(step - b'0').unwrap()).unwrap();
    }
    PigGame { header: header(), salt: "pig".into(), lineup, pig, last_mover: None, hints: 0 }
}

pub fn audience() -> Audience {
    Audience {
        asker: person(1, "Mika"),
        channel: Channel(1),
        private_language: Language::ENGLISH,
        server_language: None,
        pressed: None,
        pressed_private: None,
        asked_private: false,
        messages: Messages::Turn,
        replies_private: false,
        few_follow_ups: false,
        assets: Language::ENGLISH.for_discord().assets,
        may_attach: true,
    }
}

fn shown(game: PigGame, event: PigEvent) -> String {
    let posts =
        reply(&audience(), &Outcome::Pig(Board { game, event, ending: Default::default() })).posts;
    posts.into_iter().map(|screen| screen.text).collect()
}

fn boards(seats: &Lineup, scripts: &[&str]) -> String {
    let board = |script: &&str| {
        shown(game(seats.clone(), script), PigEvent::Stale).replace("\u{fe0f}\u{20e3}", "")
    };
    scripts.iter().map(board).collect::<Vec<_>>().join("\n\n")
}

#[test]
fn the_end_of_a_game_is_spelt_out() {
    let seats = Lineup::Solo { level: Level::Perfect, player: person(1, "Mika") };
    let level = "*h *h *h *h";
    insta::assert_snapshot!(boards(
        &seats,
        &[
            "1 *h 666662h",
            "*664h *66h 666662h",
            &format!("{level} 43h"),
            &format!("{level} 43h 6"),
            &format!("{level} 43h 52"),
            &format!("{level} 43h 62"),
            &format!("{level} 43h 52h 1"),
            &format!("{level} 43h 52h 66h 5"),
            &format!("{level} 43h 62h"),
            &format!("{level} 43h 61"),
        ]
    ));
}

#[test]
fn the_buttons_keep_their_places_and_say_what_holding_does() {
    let seats = Lineup::Solo { level: Level::Easy, player: person(1, "Mika") };
    let buttons = |script| {
        let game = game(seats.clone(), script);
        let board = Board { game, event: PigEvent::Stale, ending: Default::default() };
        let describe = |button: &Button| match button.enabled {
            true => format!("{} {:?}", button.label, button.style),
            false => format!("({})", button.label),
        };
        let posts = reply(&audience(), &Outcome::Pig(board)).posts;
        posts[0].buttons[..3].iter().map(describe).collect::<Vec<_>>().join(", ")
    };
    for (script, expected) in [
        ("1", "Roll Primary, (Hold), Roll to 15 Secondary"),
        ("1 662", "Roll Primary, Hold +14 Success, Roll to 15 Secondary"),
        ("1 663", "Roll Primary, Hold +15 Success, (Roll to 15)"),
        ("1 **h 1 4", "Roll Secondary, Hold +4 🏆 Success, (Roll to 15)"),
        ("**4h 66", "Roll Primary, Hold +12 🏳️ Danger, Roll to 15 Secondary"),
    ] {
        assert_eq!(buttons(script), expected);
    }
}

#[test]
fn a_table_says_who_is_still_in() {
    let seats = Lineup::Table(
        [(1, "Ann"), (2, "Bob"), (3, "Cy")].map(|(id, name)| Some(person(id, name))).into(),
    );
    insta::assert_snapshot!(boards(
        &seats,
        &["45s 1 1", "4h 55 q", "**4h 66", "5h **4h **4h", "5h **4h **4h 1 2h"]
    ));
}

#[test]
fn a_board_is_in_the_public_language_and_a_note_in_the_askers() {
    let seats = Lineup::Solo { level: Level::Easy, player: person(1, "Mika") };
    let event = PigEvent::AlreadyRunning { unused_options: true };
    let outcome = Outcome::Pig(Board { game: game(seats, "1"), event, ending: Default::default() });
    let roll_and_note = |to: Audience| {
        let posts = reply(&to, &outcome).posts;
        format!("{} / {:.12}", posts[0].buttons[0].label, posts[1].text)
    };
    let other = Language::of("eo");
    assert_eq!(
        roll_and_note(Audience { server_language: Some(other), ..audience() }),
        "Ĵeti / You already "
    );
    assert_eq!(
        roll_and_note(Audience {
            private_language: other,
            server_language: Some(Language::ENGLISH),
            ..audience()
        }),
        "Roll / Vi jam ludas"
    );
}

#[test]
fn a_review_names_what_ended_a_duel_and_grades_no_absence() {
    let seats = Lineup::Table(vec![Some(person(1, "Ann")), Some(person(2, "Bob"))]);
    let reviews = ["s 6663h s", "4h 55h q"].into_iter().flat_map(|script| {
        let game = game(seats.clone(), script);
        [0, 1].map(|seat| {
            let review = crate::coach::review_seat(solver(), &game.pig, seat).unwrap();
            let costliest = review.costliest_turns(solver());
            crate::features::pig::view::review::screen(
                &audience(),
                &game,
                Seat(seat),
                &review,
                &costliest,
            )
            .text
        })
    });
    insta::assert_snapshot!(Vec::from_iter(reviews).join("\n\n"));
}

#[test]
fn a_charts_description_counts_costly_moves_only_if_it_marks_any() {
    let seats = Lineup::Table(vec![Some(person(1, "Ann")), Some(person(2, "Bob"))]);
    let described = |seat| {
        let review =
            crate::coach::review_seat(solver(), &game(seats.clone(), "1 6663h q").pig, seat);
        crate::features::pig::view::chart::alt_text(
            Language::ENGLISH.for_discord(),
            &review.unwrap(),
        )
    };
    assert!(described(0).ends_with("ends at 0.0%. It marks 1 costly move of yours."));
    assert!(described(1).ends_with("ends at 100.0%."));
}

#[test]
fn a_newcomers_first_board_at_a_table_is_short() {
    let seats = Lineup::Table(vec![Some(person(1, "Ann")), Some(person(2, "Bob"))]);
    let text = shown(game(seats, ""), PigEvent::Opened { newcomer: true });
    assert!(text.contains("about 20") && text.chars().count() <= 480, "{text}");
}
