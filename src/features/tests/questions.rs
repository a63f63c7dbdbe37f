//! The daily five, training and Share.

use super::*;
use crate::features::daily::{Attempt, Day, Progress};
use crate::features::training::{Exercise, Latest};
use crate::kit::Moment;
use crate::kit::question::Answer;

fn day(number: u64) -> Day {
    Day::numbered(number).unwrap()
}

/// Player 1 has given so many answers on day 25, all of them Roll.
fn progress(answers: usize) -> Progress {
    let (answers, last_finished) = (vec![Answer::ROLL; answers], (answers == 5).then(|| day(25)));
    Progress {
        revision: 3,
        day: day(25),
        answers,
        bonus: None,
        last_finished,
        streak: 1,
        streak_until: Moment(0),
        right_in_month: 0,
        right_ever: 0,
        is_second_try: false,
    }
}

#[test]
fn a_daily_answer_counts_once_in_order_and_until_the_next_day_is_over() {
    for (player, today, index, expected, is_stored) in [
        (1, 25, 2, "Daily", true),
        (1, 26, 2, "Daily", true),
        (1, 25, 1, "Daily", false),
        (1, 25, 3, "Closed", false),
        (1, 27, 2, "Closed", false),
        (2, 25, 2, "NotYours", false),
    ] {
        let attempt = Attempt { player: PlayerId(1), day: day(25) };
        let ask = daily::Ask::Answer { attempt, index, answer: Answer::HOLD };
        let request = Request { at: day(today).start(Default::default()), ..request(player, ask) };
        let decision =
            decided_with(&request, |it| it.daily.progress.supply(|_| Some(Some(progress(2)))));
        assert_eq!(!decision.as_ref().unwrap().writes.is_empty(), is_stored, "{today}, {index}");
        assert_eq!(result(decision), expected);
    }
}

#[test]
fn a_training_answer_is_stored_once_and_the_first_one_stands() {
    let position = "35-48-18".parse().unwrap();
    let answer = |number| {
        let exercise =
            Exercise { player: PlayerId(1), number, position, source: training::Source::New };
        let latest = Latest { number: 4, position, answer: Answer::ROLL, run: 0 };
        let request = request(1, training::Ask::Answer(exercise, Answer::HOLD));
        decided_with(&request, |it| it.training.latest.supply(|_| Some(Some(latest))))
    };
    for (number, counted, writes) in [(5, Answer::HOLD, 1), (4, Answer::ROLL, 0)] {
        let decision = answer(number).unwrap();
        let Outcome::Training(training::Outcome::Answered { answered, .. }) = decision.outcome
        else {
            panic!("no answer")
        };
        assert_eq!((answered.answer, decision.writes.len()), (counted, writes));
    }
    assert_eq!([3, 6].map(answer).map(result), ["OutOfDate"; 2]);
}

#[test]
fn a_result_and_a_card_are_shared_alike() {
    let solo = |turns| pig_game(Lineup::Solo { level: Level::Easy, player: person(1) }, turns);
    let share = |player, is_finished, is_shared, replies_private| {
        let card = share::Ask::Card(Attempt { player: PlayerId(1), day: day(25) });
        [share::Ask::Result(header().id), card].map(|ask| {
            let request = Request {
                at: day(25).start(Default::default()),
                replies_private,
                ..request(player, ask)
            };
            result(decided_with(&request, |it| {
                let (turns, answers) = if is_finished { ("0:1b 1:q", 5) } else { ("0:1b 1:", 4) };
                it.saved.game.supply(|_| Some(Some(solo(turns))));
                it.daily.progress.supply(|_| Some(Some(progress(answers))));
                it.share.is_shared.supply(|_| Some(is_shared));
            }))
        })
    };
    assert_eq!(share(1, true, false, false), ["Share"; 2]);
    assert_eq!(share(1, true, true, false), ["AlreadyShared"; 2]);
    assert_eq!(share(1, true, false, true), ["RepliesArePrivate"; 2]);
    assert_eq!(share(1, false, false, false), ["NoResult", "Closed"]);
    assert_eq!(share(2, true, false, false), ["NoResult", "NotYours"]);
}

#[test]
fn a_timid_players_training_asks_for_either_answer_whatever_the_last_was() {
    let timid = "0:1b 1:4h 0:1b 1:5h 0:1b 1:6h 0:1b 1:q";
    let game = pig_game(Lineup::Solo { level: Level::Easy, player: person(1) }, timid);
    let asked = (1..=400).map(|number| {
        let latest =
            Latest { number, position: "0-0-2".parse().unwrap(), answer: Answer::ROLL, run: 0 };
        let decision = decided_with(&request(1, training::Ask::Next), |it| {
            it.training.latest.supply(|_| Some(Some(latest)));
            it.training.recent_games.supply(|_| Some(vec![game.clone()]));
            it.training.learned.supply(|_| Some(Vec::new()));
            it.daily.latest_days.supply(|_| Some(Vec::new()));
        });
        let Outcome::Training(training::Outcome::Question { exercise, question, .. }) =
            decision.unwrap().outcome
        else {
            panic!("no question")
        };
        (question.is_right(Answer::ROLL), exercise.source == training::Source::OwnGame)
    });
    let asked = Vec::from_iter(asked);
    let rolls = asked.iter().filter(|it| it.0).count();
    let repeats = asked.windows(2).filter(|pair| pair[0].0 == pair[1].0).count();
    assert!([rolls, repeats].iter().all(|it| (170..230).contains(it)), "{rolls}, {repeats}");
    assert!((120..180).contains(&asked.iter().filter(|it| it.1).count()));
}
