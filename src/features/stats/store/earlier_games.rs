//! Ranks the games that were stored before leaderboards had months. It is part of the migration
//! that gave them months, and so knows the tables as that one left them.

use std::collections::BTreeMap;

use futures_util::TryStreamExt;

use super::{cost, standings};
use crate::features::stats::{
    Board, Cost, Line, Month, Period, Ranking, Results, is_ranked, ranked_as_win,
};
use crate::kit::saved::{Seat, notation};
use crate::kit::settings::Calendar;
use crate::kit::{Moment, Place, PlayerId};
use crate::store::{Connection, DriverResult, Row, Statement, values};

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
    let mut histories = BTreeMap::<(PlayerId, Place), History>::new();
    let mut seats = connection.stream(Statement::new(SEATS)).await?;
    while let Some(seat) = seats.try_next().await? {
        let key = (seat.get("player")?, seat.get("place")?);
        histories.entry(key).or_default().add(&seat)?;
    }
    drop(seats);

    let (mut names, mut lines) = (Vec::new(), Vec::new());
    for ((player, place), history) in histories {
        names.extend(history.name.map(|(_, name)| (player, place, name)));
        for (period, counted) in history.periods {
            let board = |by| Board { place, by, period };
            lines.extend(counted.lines().map(|(by, line)| (board(by), player, line)));
        }
    }
    let names =
        names.into_iter().map(|(player, place, name)| values![player, place, name, 0_u64].into());
    connection.insert("names (player, place, name, named_by)", names).await?;
    let lines = lines.into_iter().map(|(board, player, Line { score, losses, games })| {
        [standings::key(board, player), values![0_u64, score, losses, games]].concat()
    });
    let into = "standings (place, ranking, period, player, era, score, losses, games)";
    connection.insert(into, lines).await
}

impl History {
    fn add(&mut self, seat: &Row) -> DriverResult<()> {
        let at = seat.get("moved_at")?;
        if self.name.as_ref().is_none_or(|(named_at, _)| *named_at <= at) {
            self.name = Some((at, seat.get("name")?));
        }
        let level = seat.get::<Option<String>>("level")?.map(|name| name.parse()).transpose();
        let moves = seat.get::<Option<String>>("moves")?.filter(|_| level.is_ok_and(is_ranked));
        let (seats, own) = (seat.get::<Option<_>>("seats")?.unwrap_or(2), Seat(seat.get("seat")?));
        // A damaged game counts for nothing, and must not keep the bot from starting.
        let pig = moves.and_then(|moves| notation::decode_turns(seats, &moves));
        let Some(won) = pig.and_then(|pig| ranked_as_win(&pig, own)) else { return Ok(()) };

        for period in Period::around(Month::at(at, Calendar::default())) {
            let counted = self.counted_in(period);
            counted.results.add(won);
            counted.costs.extend(cost(seat)?.map(|cost| (at, cost)));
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
