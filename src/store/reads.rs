//! Reading games, and what is kept about them.

use futures_util::TryStreamExt;

use super::driver::{Access, Connection, Row, Statement};
use super::games::{decode, select_games, slot_kind};
use super::{Error, Location, OpenError, Result, Store, schema};
use crate::game::{
    Game, GameId, Moment, Place, PlayerId, RECENT_GAMES, RequestId, Share, Slot, SlotKey,
};

impl Store {
    async fn games(&self, query: Statement) -> Result<Vec<Game>> {
        self.rows(query).await?.chunk_by(is_same_game).map(decode).collect()
    }

    pub async fn game(&self, id: GameId) -> Result<Option<Game>> {
        Ok(self.games(select_games!("WHERE g.id = $1 ORDER BY s.seat").text(id)).await?.pop())
    }

    pub async fn live_game(&self, key: SlotKey) -> Result<Option<Game>> {
        let query = select_games!(
            "JOIN slots ON slots.live_game = g.id
             WHERE slots.player = $1 AND slots.place = $2 AND slots.kind = $3 ORDER BY s.seat"
        );
        let query = query.number(key.player.0).number(key.place.0).text(slot_kind(key.kind));
        Ok(self.games(query).await?.pop())
    }

    pub async fn slot(&self, key: SlotKey) -> Result<Slot> {
        let query = Statement::new(
            "SELECT live_game, last_game, next_seed FROM slots
             WHERE player = $1 AND place = $2 AND kind = $3",
        );
        let query = query.number(key.player.0).number(key.place.0).text(slot_kind(key.kind));
        let Some(row) = self.row(query).await? else { return Ok(Slot::default()) };
        let live = match row.maybe_parse("live_game")? {
            // If it ended between the two reads, the rest of the row is out of date too.
            Some(id) => {
                Some(self.game(id).await?.filter(|game| !game.is_over()).ok_or(Error::Conflict)?)
            }
            None => None,
        };
        Ok(Slot {
            live,
            last: row.maybe_parse("last_game")?,
            next_seed: row.maybe_parse("next_seed")?,
        })
    }

    /// A player's finished games in every place, oldest first.
    pub async fn finished_games(&self, player: PlayerId) -> Result<Vec<Game>> {
        read_finished(&self.location, player).await
    }

    /// The running games and open invitations that name a player, in every place.
    pub async fn unfinished_games(&self, player: PlayerId) -> Result<Vec<Game>> {
        let query = select_games!(
            "JOIN seats own ON own.game = g.id
             WHERE own.player = $1 AND g.ended_by IS NULL ORDER BY g.id, s.seat"
        );
        self.games(query.number(player.0)).await
    }

    /// A player's last finished game against the computer, in any place.
    pub async fn last_graded_game(&self, player: PlayerId) -> Result<Option<Game>> {
        let query = select_games!(
            "WHERE g.id = (SELECT game FROM grades WHERE player = $1 ORDER BY ended_by DESC LIMIT 1)"
        );
        Ok(self.games(query.number(player.0)).await?.pop())
    }

    /// The winning chance thrown away per game, over a player's latest games against the computer.
    pub async fn thrown_lately(&self, player: PlayerId) -> Result<Option<Share>> {
        let query = "SELECT thrown FROM grades WHERE player = $1 ORDER BY ended_by DESC LIMIT $2";
        let games = self.rows(Statement::new(query).number(player.0).number(RECENT_GAMES)).await?;
        let total: u64 = games.iter().map(|row| row.number("thrown")).sum::<Result<_, _>>()?;
        Ok(total.checked_div(games.len() as u64).map(Share))
    }

    pub async fn last_ping(
        &self,
        from: PlayerId,
        to: PlayerId,
        place: Place,
    ) -> Result<Option<Moment>> {
        let query = Statement::new(
            "SELECT pinged_at FROM pings WHERE challenger = $1 AND challenged = $2 AND place = $3",
        );
        let row = self.row(query.number(from.0).number(to.0).number(place.0)).await?;
        Ok(row.map(|row| row.number("pinged_at")).transpose()?.map(Moment))
    }

    pub async fn has_handled(&self, request: RequestId) -> Result<bool> {
        let query = Statement::new("SELECT request FROM handled WHERE request = $1");
        Ok(self.row(query.number(request.0)).await?.is_some())
    }

    pub async fn count_live_games(&self) -> Result<i64> {
        let query =
            "SELECT COUNT(DISTINCT live_game) AS live FROM slots WHERE live_game IS NOT NULL";
        let row = self.row(Statement::new(query)).await?;
        Ok(row.map_or(Ok(0), |row| row.number("live"))?.cast_signed())
    }

    pub async fn note(&self, name: &str) -> Result<Option<String>> {
        let row = self.row(Statement::new("SELECT value FROM notes WHERE name = $1").text(name));
        Ok(row.await?.map(|row| row.parse("value")).transpose()?)
    }
}

fn is_same_game(one: &Row, other: &Row) -> bool {
    one.text("id").ok() == other.text("id").ok()
}

/// A player's finished games, from a database of any version, which is only read.
pub async fn finished_games(
    location: &Location,
    player: PlayerId,
) -> Result<Result<Vec<Game>>, OpenError> {
    Ok(match schema::look(location, 0).await? {
        0 => Ok(Vec::new()),
        _ => read_finished(location, player).await,
    })
}

/// There may be very many, so they get a connection of their own.
async fn read_finished(location: &Location, player: PlayerId) -> Result<Vec<Game>> {
    let query = select_games!(
        "JOIN seats own ON own.game = g.id
         WHERE own.player = $1 AND g.ended_by IS NOT NULL ORDER BY g.ended_by, g.id, s.seat"
    );
    let connection = Connection::open(location, Access::Read).await?;
    let mut rows = connection.stream(query.number(player.0)).await?;
    let (mut games, mut seats) = (Vec::new(), Vec::new());
    while let Some(row) = rows.try_next().await? {
        if seats.first().is_some_and(|first| !is_same_game(first, &row)) {
            games.push(decode(&std::mem::take(&mut seats))?);
        }
        seats.push(row);
        // A long export must not keep the thread from other players.
        tokio::task::coop::consume_budget().await;
    }
    if !seats.is_empty() {
        games.push(decode(&seats)?);
    }
    Ok(games)
}
