//! The daily five and training, for a database of any size.

use crate::crowd::exchange_privately;
use crate::discord::{Discord, Interaction, Message, User};
use crate::median;

pub const ROWS: [&str; 4] = ["/pig daily", "a daily answer", "/pig train", "a training answer"];

/// For each of the `played` games, a day of answers (never today's) and a learned mistake.
pub const FILL: &str = "
    INSERT INTO daily_progress SELECT player, 1, 1, 1, 1, 0, COUNT(*) FROM played GROUP BY player;
    INSERT INTO daily_answers
        SELECT player, 100000 + n, 'roll hold roll hold roll' FROM played;
    INSERT INTO daily_points SELECT player, n, 1 FROM played;
    INSERT INTO standings SELECT player, place, era, 'daily', period, score, 0, 0
        FROM standings WHERE ranking = 'wins';
    INSERT INTO training_latest SELECT player, COUNT(*), '0-0-20', 'roll' FROM played GROUP BY player;
    INSERT INTO training_learned SELECT player, n, '0-0-20' FROM played;";

/// Milliseconds for each of [`ROWS`]. A player has only five daily answers, so each is a median of five.
pub async fn times(discord: &Discord, user: User, server: u64) -> Vec<f64> {
    let roll = |question: &Message| {
        let button = question.button("Roll").expect("a question");
        Interaction::press(user, Some(server), 1, question.id, &button.id)
    };
    let mut medians = Vec::new();
    for line in ["/pig daily", "/pig train"] {
        let (mut openings, mut answers) = (Vec::new(), Vec::new());
        for _ in 0..5 {
            let command = Interaction::command(user, Some(server), 1, line);
            let (question, took) = exchange_privately(discord, command).await;
            openings.push(took);
            let (verdict, took) = exchange_privately(discord, roll(&question)).await;
            assert!(verdict.button("Next").is_some(), "{}", verdict.content);
            answers.push(took);
        }
        medians.extend([median(openings), median(answers)]);
    }
    medians
}
