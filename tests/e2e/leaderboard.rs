//! A server's leaderboards.

use std::time::{Duration, UNIX_EPOCH};

use crate::chat::{ANN, BOB, CY, Chat, SERVER, stranger};
use crate::database::{Database, on_both_databases};
use crate::discord::User;
use crate::tables::duel;

on_both_databases!(
    wins_rank_ten_and_the_asker,
    a_forfeit_hands_out_no_win,
    skill_is_the_accuracy_of_the_last_twenty_games,
    a_month_ends_at_midnight_and_its_winner_is_named,
    a_name_is_the_one_last_played_under,
);

/// 2031-01-01, 00:00 UTC.
pub const NEW_YEAR: i64 = 1_924_992_000_000;
pub const DAY: i64 = 86_400_000;

pub fn set_clock(chat: &mut Chat, to: i64) {
    chat.ahead = to - UNIX_EPOCH.elapsed().unwrap().as_millis() as i64;
}

pub async fn in_mid_december(database: Database) -> Chat {
    let mut chat = Chat::open(database).await;
    set_clock(&mut chat, NEW_YEAR - 15 * DAY);
    chat
}

/// A duel that is given up at 50 to 50.
pub async fn beat(chat: &Chat, winner: User, loser: User) {
    duel(chat, [winner, loser]).await;
    let halfway = "UPDATE games SET moves = '0:666666662h 1:666666662h 0:'
                   WHERE kind = 'table' AND ended_by IS NULL";
    chat.database.execute(halfway).await;
    chat.give_up(loser).await;
}

/// On the known dice, every such game throws away the same: the chance at 0 to 0.
pub async fn resign(chat: &Chat, user: User) {
    chat.start_known_game(user).await;
    chat.give_up(user).await;
}

/// The accuracy of games that cost this many percentage points each.
fn accuracy(points: f64) -> String {
    format!("accuracy {:.1}", 100.0 * 0.5_f64.powf(points / 10.0))
}

const RESIGNING_COSTS: f64 = 60.2644;

async fn wins_rank_ten_and_the_asker(database: Database) {
    let mut chat = in_mid_december(database).await;
    chat.say(ANN, "/pig leaderboard").await.shows("Nobody is ranked yet").shows("Ann needs 1 win");
    for number in 0..10 {
        beat(&chat, stranger(number), ANN).await;
    }
    beat(&chat, stranger(7), ANN).await;
    beat(&chat, ANN, BOB).await;

    for (period, title) in [("month", "this month"), ("all", "all time")] {
        let board = chat.say(ANN, &format!("/pig leaderboard by:wins period:{period}")).await;
        let board = board
            .shows(title)
            .shows("#1 P7: 2 wins in 2 games\n#2 P0: 1 win in 1 game\n#2 P1")
            .shows("…\n#11 Ann: 1 win in 12 games");
        assert!(board.pings().is_empty());
    }
    assert!(!chat.say(stranger(9), "/pig leaderboard").await.text().contains('…'));
    chat.say(ANN, "/pig leaderboard period:week").await.whispers("do not know");
    chat.guild = Some(SERVER + 1);
    chat.say(ANN, "/pig leaderboard").await.shows("Nobody is ranked yet");
    chat.guild = None;
    chat.say(ANN, "/pig leaderboard").await.whispers("belong to servers");
}

async fn a_forfeit_hands_out_no_win(database: Database) {
    let chat = in_mid_december(database).await;
    duel(&chat, [ANN, BOB]).await;
    chat.give_up(BOB).await;
    chat.say(ANN, "/pig leaderboard").await.shows("Nobody is ranked yet");
    chat.say(ANN, "/pig stats").await.shows("1 game, 1 won");

    beat(&chat, ANN, CY).await;
    beat(&chat, BOB, CY).await;
    let board = chat.say(ANN, "/pig leaderboard").await;
    board.shows("#1 Ann: 1 win in 1 game\n#2 Bob: 1 win in 2 games");
}

async fn skill_is_the_accuracy_of_the_last_twenty_games(database: Database) {
    let mut chat = in_mid_december(database).await;
    for games in 0..5 {
        let needs = format!("Bob needs {} more game", 5 - games);
        chat.say(BOB, "/pig leaderboard by:skill").await.shows(&needs);
        resign(&chat, BOB).await;
    }
    // Ann's past games become ones that cost 3 points and a hint, but for the first two.
    for game in 0..22 {
        let thrown = if game <= 2 { 900_000_000 } else { 30_000_000 };
        let latest = format!(
            "UPDATE grades SET thrown = {thrown}, hints = 1 WHERE player = {}
             AND ended_by = (SELECT MAX(ended_by) FROM grades)",
            ANN.id
        );
        chat.database.execute(&latest).await;
        resign(&chat, ANN).await;
    }
    chat.say(CY, "/pig start level:easy").await;
    chat.give_up(CY).await;
    let (ann, bob) = (accuracy((19.0 * 4.0 + RESIGNING_COSTS) / 20.0), accuracy(RESIGNING_COSTS));
    let both = format!("#1 Ann: {ann}\n#2 Bob: {bob}\nCy needs 5 more games");
    chat.say(CY, "/pig leaderboard by:skill").await.shows("this month").shows(&both);
    chat.say(CY, "/pig leaderboard by:skill period:all").await.shows(&both);
    chat.say(ANN, "/pig stats").await.shows(&format!("{} over the last 20 games", &ann[1..]));

    set_clock(&mut chat, NEW_YEAR);
    for games in 0..5 {
        let board = chat.say(ANN, "/pig leaderboard by:skill period:month").await;
        board.shows(&format!("Ann needs {} more game", 5 - games)).shows("winner: Ann");
        resign(&chat, ANN).await;
    }
    chat.say(ANN, "/pig leaderboard by:skill").await.shows(&format!("#1 Ann: {bob}"));
    let ever = accuracy((14.0 * 4.0 + 6.0 * RESIGNING_COSTS) / 20.0);
    chat.say(ANN, "/pig leaderboard by:skill period:all").await.shows(&format!("#1 Ann: {ever}"));
}

async fn a_month_ends_at_midnight_and_its_winner_is_named(database: Database) {
    let mut chat = in_mid_december(database).await;
    beat(&chat, ANN, BOB).await;
    set_clock(&mut chat, NEW_YEAR - 60_000);
    beat(&chat, ANN, BOB).await;
    beat(&chat, BOB, CY).await;
    let december = chat.say(CY, "/pig leaderboard").await.shows("this month").shows("Ann: 2 wins");
    assert!(!december.text().contains("Last month"));

    // A game counts for the month in which it ends.
    chat.start_known_game(CY).await;
    set_clock(&mut chat, NEW_YEAR);
    chat.give_up(CY).await;
    chat.say(CY, "/pig leaderboard").await.shows("all time").shows("#1 Ann: 2 wins");
    chat.say(CY, "/pig leaderboard period:month")
        .await
        .shows("Nobody is ranked yet")
        .shows("Last month's winner: Ann\n");

    beat(&chat, CY, ANN).await;
    beat(&chat, BOB, ANN).await;
    resign(&chat, BOB).await;
    chat.say(CY, "/pig leaderboard")
        .await
        .shows("this month\n#1 Bob: 1 win in 2 games\n#1 Cy: 1 win in 2 games\n")
        .shows("Last month's winner: Ann\n");
    chat.say(CY, "/pig leaderboard period:all").await.shows("#1 Ann: 2 wins in 4 games");

    chat.wait(Duration::from_hours(31 * 24));
    chat.say(CY, "/pig leaderboard period:month").await.shows("winners: Bob and Cy");
    chat.wait(Duration::from_hours(28 * 24));
    assert!(!chat.say(CY, "/pig leaderboard period:month").await.text().contains("Last month"));
}

async fn a_name_is_the_one_last_played_under(database: Database) {
    let mut chat = in_mid_december(database).await;
    beat(&chat, ANN, BOB).await;
    chat.start_known_game(ANN).await;
    for (name, line) in [
        ("Rude", "/dice round"),
        ("Ann", "/pig roll"),
        ("Anna", "/dice round"),
        ("Annie", "/dice stop"),
        ("Nan", "/pig hold"),
    ] {
        chat.say(User { name, ..ANN }, line).await;
        chat.say(BOB, "/pig leaderboard").await.shows(&format!("#1 {name}: 1 win"));
    }
    chat.guild = Some(SERVER + 1);
    chat.say(User { name: "Elsewhere", ..ANN }, "/dice round").await;
    chat.guild = Some(SERVER);
    set_clock(&mut chat, NEW_YEAR);
    chat.say(BOB, "/pig leaderboard period:month").await.shows("winner: Nan");
}

#[tokio::test(flavor = "multi_thread")]
async fn it_opens_on_a_ranking_with_people_and_buttons_lead_to_the_others() {
    let chat = Chat::open(Database::sqlite()).await;
    crate::daily::play(&chat, ANN, "yyyyy").await;
    let shown = chat.say(BOB, "/pig leaderboard").await.shows("#1 Ann");
    let public = shown.offers(&["Wins", "Skill", "Parties", "All time"]).last();
    let own = chat.press(BOB, "Wins").await.whispers("Nobody is ranked").last();
    let next = chat.press(BOB, "Daily five").await.whispers("#1 Ann");
    assert_eq!(next.offers(&["Wins", "Skill", "Parties", "This month"]).last().id, own.id);
    assert_eq!(chat.discord.world().messages[&public.id].content, public.content);
}
