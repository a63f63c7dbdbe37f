//! The daily five and training, for a database of any size.

use crate::crowd::exchange_privately;
use crate::discord::{Discord, Interaction, Message, User};
use crate::median;

pub const ROWS: [&str; 10] = [
    "/pig daily",
    "a daily answer",
    "its Next",
    "the card's Share",
    "the card's Answers",
    "the card's Bonus",
    "a bonus answer",
    "/pig train",
    "a training answer",
    "its Next",
];

/// For each of the `played` games, a day of answers (never today's) and a learned mistake. Every
/// player counts as having finished today's.
pub const FILL: &str = "
    INSERT INTO daily_progress SELECT player, 1, 1, 1, 1, 0, COUNT(*), 0, 0 FROM played GROUP BY player;
    INSERT INTO daily_answers
        SELECT player, 100000 + n, 'roll hold roll hold roll' FROM played;
    INSERT INTO daily_points SELECT player, n, 1 FROM played;
    INSERT INTO standings SELECT player, place, era, 'daily', period, score, 0, 0
        FROM standings WHERE ranking = 'wins';
    INSERT INTO daily_entries
        SELECT player, CAST(julianday('now') - julianday('2026-11-30') AS INT), place, 0,
            IIF(player / 10 % 2, 'roll', 'hold') || IIF(player / 20 % 2, ' roll', ' hold') || ' roll hold roll',
            player / 10 % 12, 1 FROM played GROUP BY player;
    INSERT INTO training_latest SELECT player, COUNT(*), '0-0-20', 'roll', 0 FROM played GROUP BY player;
    INSERT INTO training_learned SELECT player, n, '0-0-20' FROM played;";

/// Milliseconds for each of [`ROWS`]. A player has only five daily answers, so each is a median of five,
/// but for those of the card.
pub async fn times(discord: &Discord, user: User, server: u64) -> Vec<f64> {
    let press = async |message: &Message, label: &str| {
        let button = message.button(label).unwrap_or_else(|| panic!("{}", message.content));
        let press = Interaction::press(user, Some(server), 1, message.id, &button.id);
        exchange_privately(discord, press).await
    };
    let mut medians = Vec::new();
    for line in ["/pig daily", "/pig train"] {
        let (mut times, mut card) = ([const { Vec::new() }; 3], Vec::new());
        for _ in 0..5 {
            let command = Interaction::command(user, Some(server), 1, line);
            let (question, opening) = exchange_privately(discord, command).await;
            let (verdict, answer) = press(&question, "Roll").await;
            let (following, next) = press(&verdict, "Next").await;
            times.iter_mut().zip([opening, answer, next]).for_each(|(all, took)| all.push(took));
            if following.button("Share").is_some() {
                card.push(press(&following, "Share").await.1);
                card.push(press(&following, "Answers").await.1);
                let (bonus, took) = press(&following, "Bonus").await;
                card.extend([took, press(&bonus, &bonus.buttons[0].label).await.1]);
            }
        }
        medians.extend(times.map(median).into_iter().chain(card));
    }
    assert_eq!(medians.len(), ROWS.len());
    medians
}
