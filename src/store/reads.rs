//! Reading games, and what is kept about them.

use sqlx::Row;

use super::games::{fetch, select_games, slot_kind};
use super::{Error, Result, Store, int};
use crate::game::{
    Game, GameId, Moment, Place, PlayerId, RECENT_GAMES, RequestId, Share, Slot, SlotKey,
};

impl Store {
    pub async fn game(&self, id: GameId) -> Result<Option<Game>> {
        let query = select_games!("WHERE g.id = $1 ORDER BY s.seat").bind(id.to_string());
        Ok(fetch(&self.readers, query).await?.pop())
    }

    pub async fn live_game(&self, key: SlotKey) -> Result<Option<Game>> {
        let query = select_games!(
            "JOIN slots ON slots.live_game = g.id
             WHERE slots.player = $1 AND slots.place = $2 AND slots.kind = $3 ORDER BY s.seat"
        );
        let query = query.bind(int(key.player.0)).bind(int(key.place.0)).bind(slot_kind(key.kind));
        Ok(fetch(&self.readers, query).await?.pop())
    }

    pub async fn slot(&self, key: SlotKey) -> Result<Slot> {
        let query = sqlx::query(
            "SELECT live_game, last_game, next_seed FROM slots
             WHERE player = $1 AND place = $2 AND kind = $3",
        );
        let query = query.bind(int(key.player.0)).bind(int(key.place.0)).bind(slot_kind(key.kind));
        let Some(row) = query.fetch_optional(&self.readers).await? else {
            return Ok(Slot::default());
        };
        let live = match parsed(row.try_get("live_game")?)? {
            // If it ended between the two reads, the rest of the row is out of date too.
            Some(id) => {
                Some(self.game(id).await?.filter(|game| !game.is_over()).ok_or(Error::Conflict)?)
            }
            None => None,
        };
        let last = parsed(row.try_get("last_game")?)?;
        Ok(Slot { live, last, next_seed: parsed(row.try_get("next_seed")?)? })
    }

    /// A player's finished games in every place, oldest first.
    pub async fn finished_games(&self, player: PlayerId) -> Result<Vec<Game>> {
        let query = select_games!(
            "JOIN seats own ON own.game = g.id
             WHERE own.player = $1 AND g.ended_by IS NOT NULL ORDER BY g.ended_by, g.id, s.seat"
        );
        fetch(&self.readers, query.bind(int(player.0))).await
    }

    /// The running games and open invitations that name a player, in every place.
    pub async fn unfinished_games(&self, player: PlayerId) -> Result<Vec<Game>> {
        let query = select_games!(
            "JOIN seats own ON own.game = g.id
             WHERE own.player = $1 AND g.ended_by IS NULL ORDER BY g.id, s.seat"
        );
        fetch(&self.readers, query.bind(int(player.0))).await
    }

    /// A player's last finished game against the computer, in any place.
    pub async fn last_graded_game(&self, player: PlayerId) -> Result<Option<Game>> {
        let query = select_games!(
            "WHERE g.id = (SELECT game FROM grades WHERE player = $1 ORDER BY ended_by DESC LIMIT 1)"
        );
        Ok(fetch(&self.readers, query.bind(int(player.0))).await?.pop())
    }

    /// The winning chance thrown away per game, over a player's latest games against the computer.
    pub async fn thrown_lately(&self, player: PlayerId) -> Result<Option<Share>> {
        let query = "SELECT thrown FROM grades WHERE player = $1 ORDER BY ended_by DESC LIMIT $2";
        let query = sqlx::query_scalar(query).bind(int(player.0)).bind(int(RECENT_GAMES));
        let games: Vec<i64> = query.fetch_all(&self.readers).await?;
        let total = games.iter().sum::<i64>().cast_unsigned();
        Ok(total.checked_div(games.len() as u64).map(Share))
    }

    pub async fn last_ping(
        &self,
        from: PlayerId,
        to: PlayerId,
        place: Place,
    ) -> Result<Option<Moment>> {
        let query = sqlx::query_scalar::<_, i64>(
            "SELECT pinged_at FROM pings WHERE challenger = $1 AND challenged = $2 AND place = $3",
        );
        let query = query.bind(int(from.0)).bind(int(to.0)).bind(int(place.0));
        Ok(query.fetch_optional(&self.readers).await?.map(|at| Moment(at.cast_unsigned())))
    }

    pub async fn has_handled(&self, request: RequestId) -> Result<bool> {
        let query =
            sqlx::query("SELECT request FROM handled WHERE request = $1").bind(int(request.0));
        Ok(query.fetch_optional(&self.readers).await?.is_some())
    }

    pub async fn count_live_games(&self) -> Result<i64> {
        let query = "SELECT COUNT(DISTINCT live_game) FROM slots WHERE live_game IS NOT NULL";
        Ok(sqlx::query_scalar(query).fetch_one(&self.readers).await?)
    }

    pub async fn note(&self, name: &str) -> Result<Option<String>> {
        let query = sqlx::query_scalar("SELECT value FROM notes WHERE name = $1").bind(name);
        Ok(query.fetch_optional(&self.readers).await?)
    }
}

fn parsed<T: std::str::FromStr>(text: Option<String>) -> Result<Option<T>> {
    let damaged = |_| Error::Failed("a stored slot is damaged".into());
    text.map(|text| text.parse().map_err(damaged)).transpose()
}
