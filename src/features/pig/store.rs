//! What the news under a result needs to know of earlier games, and the news itself.

use super::Seat;
use super::news::{News, Pair};
pub use super::{Facts, Write};
use crate::kit::{Game, GameId, PlayerId, RequestId};
use crate::store::saved::{games, latest_graded, select_games};
use crate::store::{Result, Statement, Store, Table, loads, sql};

/// The news is a column of `games`.
pub const TABLES: &[Table] = &[];

loads!(wins_in_a_row, duels_won, told);

pub fn statements(&Write(game, news): &Write, _: RequestId) -> Vec<Statement> {
    let json = serde_json::to_string(&news).ok();
    vec![sql!("UPDATE games SET news = $2 WHERE id = $1", game, json)]
}

async fn told(store: &Store, game: GameId) -> Result<Option<News>> {
    let json = store.value::<String>(sql!("SELECT news FROM games WHERE id = $1", game)).await?;
    Ok(json.and_then(|json| serde_json::from_str(&json).ok()))
}

/// Most runs are short, so it looks further back only while it finds nothing but wins.
async fn wins_in_a_row(store: &Store, player: PlayerId) -> Result<u64> {
    let mut limit = 3;
    loop {
        let latest = latest_graded(store, player, limit).await?;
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
    let which = "WHERE g.id IN (SELECT game FROM seats first WHERE seat = 0 AND player IN ($1, $2)
            AND (SELECT player FROM seats WHERE game = first.game AND seat = 1) IN ($1, $2))
        AND g.kind = 'table' AND g.place = $3 ORDER BY g.id, s.seat";
    let shared = games(store, sql!(select_games(which), players[0], players[1], place)).await?;
    let duels = shared.iter().filter_map(Game::as_pig).filter(|game| game.pig.seats() == 2);
    let winners = duels.filter_map(|duel| Some(duel.player(Seat(duel.pig.winner()?))?.id));
    Ok(players.map(|player| winners.clone().filter(|&winner| winner == player).count() as u64))
}
