//! The leaderboards.

use crate::game::stats::{
    Chance, GAMES_TO_RANK, HINT_COST, Leaderboard, OwnRank, RECENT_GAMES, Ranking, Results,
    Standing,
};
use crate::game::{Name, Place, Player, PlayerId};
use crate::store::driver::{Row, Statement};
use crate::store::{Result, Store};

pub(super) fn add_result(player: &Player, place: Place, won: bool) -> Statement {
    Statement::new(
        "INSERT INTO standings (player, place, name, won, lost, skill) VALUES ($1, $2, $3, $4, $5, (
             SELECT CASE WHEN COUNT(*) >= $6 THEN CAST(SUM(cost) AS BIGINT) / COUNT(*) END
             FROM (SELECT thrown + hints * $7 AS cost FROM grades
                   WHERE player = $1 AND place = $2 AND level = 'perfect'
                   ORDER BY ended_by DESC LIMIT $8) AS latest))
         ON CONFLICT (player, place) DO UPDATE SET name = excluded.name, skill = excluded.skill,
             won = standings.won + excluded.won, lost = standings.lost + excluded.lost",
    )
    .number(player.id.0)
    .number(place.0)
    .text(player.name.as_str())
    .number(u64::from(won))
    .number(u64::from(!won))
    .number(GAMES_TO_RANK)
    .number(HINT_COST.0)
    .number(RECENT_GAMES)
}

/// A place's top ten, and where `asker` stands.
pub(super) async fn leaderboard(
    store: &Store,
    (place, by, asker): (Place, Ranking, PlayerId),
) -> Result<Leaderboard> {
    let top_ten = match by {
        Ranking::Wins => {
            "SELECT player, name, won, lost, skill FROM standings WHERE place = $1 AND won > 0
             ORDER BY won DESC, lost, player LIMIT 10"
        }
        Ranking::Skill => {
            "SELECT player, name, won, lost, skill FROM standings
             WHERE place = $1 AND skill IS NOT NULL ORDER BY skill, player LIMIT 10"
        }
    };
    let rows = store.rows(Statement::new(top_ten).number(place.0)).await?;
    let (mut top, mut in_top) = (Vec::<Standing>::new(), false);
    for (position, row) in (1..).zip(&rows) {
        let mut line = standing(row, position)?;
        let equal = top.last().filter(|above| match by {
            Ranking::Wins => above.results == line.results,
            Ranking::Skill => above.skill == line.skill,
        });
        line.rank = equal.map_or(position, |above| above.rank);
        in_top |= row.number("player")? == asker.0;
        top.push(line);
    }
    let own = if in_top { OwnRank::InTop } else { own_rank(store, place, by, asker).await? };
    Ok(Leaderboard { top, own })
}

async fn own_rank(store: &Store, place: Place, by: Ranking, asker: PlayerId) -> Result<OwnRank> {
    let ranked = match by {
        Ranking::Wins => {
            "SELECT name, won, lost, skill,
                 (SELECT COUNT(*) FROM standings WHERE place = $1 AND won > own.won) +
                 (SELECT COUNT(*) FROM standings
                  WHERE place = $1 AND won = own.won AND lost < own.lost) AS ahead
             FROM standings own WHERE place = $1 AND player = $2 AND won > 0"
        }
        Ranking::Skill => {
            "SELECT name, won, lost, skill,
                 (SELECT COUNT(*) FROM standings WHERE place = $1 AND skill < own.skill) AS ahead
             FROM standings own WHERE place = $1 AND player = $2 AND skill IS NOT NULL"
        }
    };
    let about_asker = |sql| store.row(Statement::new(sql).number(place.0).number(asker.0));
    if let Some(row) = about_asker(ranked).await? {
        return Ok(OwnRank::Below(standing(&row, row.number("ahead")? + 1)?));
    }
    if by == Ranking::Wins {
        return Ok(OwnRank::NeedsWin);
    }
    let played = "SELECT COUNT(*) AS games FROM grades
                  WHERE place = $1 AND player = $2 AND level = 'perfect'";
    let played = about_asker(played).await?.map_or(Ok(0), |row| row.number("games"))?;
    Ok(OwnRank::NeedsGames(GAMES_TO_RANK.saturating_sub(played)))
}

fn standing(row: &Row, rank: u64) -> Result<Standing> {
    Ok(Standing {
        name: Name::new(row.text("name")?),
        results: Results { won: row.number("won")?, lost: row.number("lost")? },
        skill: row.maybe_number("skill")?.map(Chance),
        rank,
    })
}
