//! What the news under a result needs to know of earlier games.

use super::driver::Statement;
use super::saved::{games, select_games};
use super::{Result, Store, read_wanted};
use crate::game::pig::Seat;
use crate::game::pig::news::{Facts, News, Pair, Write};
use crate::game::{Game, GameId, PlayerId};

pub(super) async fn load(store: &Store, facts: &mut Facts) -> Result<usize> {
    read_wanted!(store, facts, {
        wins_in_a_row: wins_in_a_row,
        duels_won: duels_won,
        told: told,
    })
}

pub(super) fn statements(Write(game, news): &Write) -> Vec<Statement> {
    let sql = "UPDATE games SET news = $2 WHERE id = $1";
    vec![Statement::new(sql).text(game).text(serde_json::json!(news))]
}

async fn told(store: &Store, game: GameId) -> Result<Option<News>> {
    let row = store.row(Statement::new("SELECT news FROM games WHERE id = $1").text(game)).await?;
    Ok(row.and_then(|row| serde_json::from_str(row.text("news").ok()?).ok()))
}

/// Most runs are short, so it looks further back only while it finds nothing but wins.
async fn wins_in_a_row(store: &Store, player: PlayerId) -> Result<u64> {
    let mut limit = 3;
    loop {
        let query = select_games!(
            "WHERE g.id IN (SELECT game FROM grades WHERE player = $1 ORDER BY ended_by DESC LIMIT $2)
             ORDER BY g.ended_by DESC, g.id"
        );
        let latest = games(store, query.number(player.0).number(limit)).await?;
        let winners = latest.iter().filter_map(Game::as_pig).map(|game| game.pig.winner());
        let run = winners.take_while(|&winner| winner == Some(Seat::PLAYER.0)).count() as u64;
        if run < limit {
            return Ok(run);
        }
        limit *= 8;
    }
}

async fn duels_won(store: &Store, Pair { players, place }: Pair) -> Result<[u64; 2]> {
    // Going by the first seat passes over all their games against the computer.
    let query = select_games!(
        "WHERE g.id IN (SELECT game FROM seats first WHERE seat = 0 AND player IN ($1, $2)
             AND (SELECT player FROM seats WHERE game = first.game AND seat = 1) IN ($1, $2))
         AND g.kind = 'table' AND g.place = $3 ORDER BY g.id, s.seat"
    );
    let shared = games(store, query.number(players[0].0).number(players[1].0).number(place.0));
    let shared = shared.await?;
    let duels = shared.iter().filter_map(Game::as_pig).filter(|game| game.pig.seats() == 2);
    let winners = duels.filter_map(|duel| Some(duel.player(Seat(duel.pig.winner()?))?.id));
    Ok(players.map(|player| winners.clone().filter(|&winner| winner == player).count() as u64))
}
