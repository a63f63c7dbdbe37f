//! Ranks the games that were stored before leaderboards had months. It is part of the migration
//! that gave them months, and so knows the tables as that one left them.

use std::collections::BTreeMap;

use futures_util::TryStreamExt;

use super::standings::{with_board, with_line};
use crate::game::saved::{Seat, notation};
use crate::game::stats::{Board, Cost, Line, Period, Ranking, Results, is_ranked, ranked_as_win};
use crate::game::{Moment, Place, PlayerId};
use crate::store::driver::{Connection, DriverResult, Row, Statement, placeholders};

const ROWS_PER_INSERT: usize = 200;

/// Each person in each game that started. A table that still runs may hold the loss of a quitter.
const SEATS: &str = "
    SELECT s.player, s.seat, s.name, g.place, g.moved_at, grades.thrown, grades.hints,
        g.level, CASE WHEN g.kind <> 'dice' THEN g.moves END AS moves,
        CASE WHEN g.kind = 'table' THEN (SELECT COUNT(*) FROM seats WHERE game = g.id) END AS seats
    FROM seats s JOIN games g ON g.id = s.game LEFT JOIN grades ON grades.game = s.game
    WHERE s.player IS NOT NULL AND g.kind IN ('pig', 'table', 'dice')";

/// What one player did in one place.
#[derive(Default)]
struct History {
    name: Option<(Moment, String)>,
    periods: Vec<(Period, Counted)>,
}

#[derive(Default)]
struct Counted {
    results: Results,
    /// Of the games against `perfect`.
    costs: Vec<(Moment, Cost)>,
}

pub async fn rank(connection: &Connection) -> DriverResult<()> {
    let mut histories = BTreeMap::<_, History>::new();
    let mut seats = connection.stream(Statement::new(SEATS)).await?;
    while let Some(seat) = seats.try_next().await? {
        let key = (PlayerId(seat.number("player")?), Place(seat.number("place")?));
        histories.entry(key).or_default().add(&seat)?;
    }
    drop(seats);

    let (mut names, mut lines) = (Vec::new(), Vec::new());
    for ((player, place), history) in histories {
        names.extend(history.name.map(|(_, name)| (player, place, name)));
        for (period, counted) in history.periods {
            lines.extend(
                counted.lines().map(|(by, line)| (Board { place, by, period }, player, line)),
            );
        }
    }
    let columns = ["player", "place", "name", "named_by"];
    insert(connection, "names", &columns, &names, |values, (player, place, name)| {
        values.number(player.0).number(place.0).text(name).number(0)
    })
    .await?;
    let columns = ["place", "ranking", "period", "era", "player", "score", "losses", "games"];
    insert(connection, "standings", &columns, &lines, |values, &(board, player, line)| {
        with_line(with_board(values, board).number(0).number(player.0), line)
    })
    .await
}

impl History {
    fn add(&mut self, seat: &Row) -> DriverResult<()> {
        let at = Moment(seat.number("moved_at")?);
        if self.name.as_ref().is_none_or(|(named_at, _)| *named_at <= at) {
            self.name = Some((at, seat.text("name")?.to_owned()));
        }
        let is_ranked = seat.maybe_parse("level").is_ok_and(is_ranked);
        let Some(moves) = seat.maybe_text("moves")?.filter(|_| is_ranked) else { return Ok(()) };
        let (seats, own) = (seat.maybe_number("seats")?.unwrap_or(2), seat.number("seat")?);
        // A damaged game counts for nothing, and must not keep the bot from starting.
        let pig = notation::decode_turns(seats as usize, moves);
        let Some(won) = pig.and_then(|pig| ranked_as_win(&pig, Seat(own as usize))) else {
            return Ok(());
        };
        let grade = seat.maybe_number("thrown")?.zip(seat.maybe_number("hints")?);
        for period in Period::around(at) {
            let counted = self.counted_in(period);
            counted.results.add(won);
            counted.costs.extend(grade.map(|(thrown, hints)| (at, Cost(thrown).with_hints(hints))));
        }
        Ok(())
    }

    fn counted_in(&mut self, period: Period) -> &mut Counted {
        let index = self.periods.iter().position(|(known, _)| *known == period);
        let index = index.unwrap_or_else(|| {
            self.periods.reserve_exact(1);
            self.periods.push((period, Counted::default()));
            self.periods.len() - 1
        });
        &mut self.periods[index].1
    }
}

impl Counted {
    fn lines(mut self) -> impl Iterator<Item = (Ranking, Line)> {
        self.costs.sort_by_key(|(at, _)| *at);
        let skill = Line::of_skill(self.costs.len() as u64, self.costs.iter().rev().map(|it| it.1));
        let lines = [(Ranking::Wins, Line::of_results(self.results)), (Ranking::Skill, skill)];
        lines.into_iter().filter(|(_, line)| line.games > 0)
    }
}

async fn insert<T>(
    connection: &Connection,
    table: &str,
    columns: &[&str],
    rows: &[T],
    add_values: impl Fn(Statement, &T) -> Statement,
) -> DriverResult<()> {
    let (width, columns) = (columns.len(), columns.join(", "));
    for chunk in rows.chunks(ROWS_PER_INSERT) {
        let tuples = (0..chunk.len()).map(|row| placeholders(row * width + 1..=(row + 1) * width));
        let tuples = tuples.collect::<Vec<_>>().join("), (");
        let sql = format!("INSERT INTO {table} ({columns}) VALUES ({tuples})");
        connection.rows(chunk.iter().fold(Statement::new(sql), &add_values)).await?;
    }
    Ok(())
}
