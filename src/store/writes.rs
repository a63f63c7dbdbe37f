//! Each kind of write, as SQL that both databases accept.

use sqlx::any::AnyArguments;
use sqlx::query::Query;
use sqlx::{Any, AnyConnection, query};

use super::games::{columns, people, slot_kind};
use super::{Error, int, standings, tallies};
use crate::game::{Change, Game, GameId, Pin, PlayerId, RequestId, SlotKey, Write};

/// Why a change must be rolled back.
pub(super) enum Rejection {
    Conflict,
    Repeated,
    Database(sqlx::Error),
}

impl From<sqlx::Error> for Rejection {
    fn from(error: sqlx::Error) -> Self {
        Self::Database(error)
    }
}

impl From<Rejection> for Error {
    fn from(rejection: Rejection) -> Self {
        match rejection {
            Rejection::Conflict => Self::Conflict,
            Rejection::Repeated => Self::Repeated,
            Rejection::Database(error) => error.into(),
        }
    }
}

type Applied = Result<(), Rejection>;
type Statement<'a> = Query<'a, Any, AnyArguments>;

/// Applies a change within the caller's transaction.
pub(super) async fn apply(connection: &mut AnyConnection, change: &Change) -> Applied {
    let mut writing = Writing { connection, request: change.request };
    if change.spends_request {
        let mark = query("INSERT INTO handled (request) VALUES ($1) ON CONFLICT DO NOTHING");
        if writing.run(mark.bind(int(change.request.0))).await? == 0 {
            return Err(Rejection::Repeated);
        }
    }
    for write in &change.writes {
        writing.write(write).await?;
    }
    Ok(())
}

/// A statement whose first three parameters are a slot's key.
fn on_slot(sql: &'static str, slot: &SlotKey) -> Statement<'static> {
    query(sql).bind(int(slot.player.0)).bind(int(slot.place.0)).bind(slot_kind(slot.kind))
}

/// A statement whose first two parameters are a game and its revision.
fn on_pin(sql: &'static str, pin: &Pin) -> Statement<'static> {
    query(sql).bind(pin.game.to_string()).bind(int(pin.revision))
}

struct Writing<'a> {
    connection: &'a mut AnyConnection,
    request: RequestId,
}

impl Writing<'_> {
    async fn run(&mut self, statement: Statement<'_>) -> sqlx::Result<u64> {
        Ok(statement.execute(&mut *self.connection).await?.rows_affected())
    }

    async fn always(&mut self, statement: Statement<'_>) -> Applied {
        Ok(self.run(statement).await.map(drop)?)
    }

    /// Runs a statement that changes a row exactly when the write's condition holds.
    async fn guarded(&mut self, statement: Statement<'_>) -> Applied {
        if self.run(statement).await? == 1 { Ok(()) } else { Err(Rejection::Conflict) }
    }

    async fn write(&mut self, write: &Write) -> Applied {
        match write {
            Write::Create(game) => self.create(game).await,
            Write::Update(game) => self.update(game).await,
            Write::Reseat(game) => {
                self.unseat(game.header().id).await?;
                self.seat(game).await
            }
            Write::Remove(pin) => {
                self.guarded(on_pin("DELETE FROM games WHERE id = $1 AND revision = $2", pin))
                    .await?;
                self.unseat(pin.game).await
            }
            Write::Claim { slot, game, promised: None } => {
                let sql =
                    "INSERT INTO slots (player, place, kind, live_game) VALUES ($1, $2, $3, $4)
                           ON CONFLICT (player, place, kind) DO UPDATE SET live_game = $4
                           WHERE slots.live_game IS NULL AND slots.next_seed IS NULL";
                self.guarded(on_slot(sql, slot).bind(game.to_string())).await
            }
            Write::Claim { slot, game, promised: Some(seed) } => {
                let sql = "UPDATE slots SET live_game = $4, next_seed = NULL
                           WHERE player = $1 AND place = $2 AND kind = $3
                           AND live_game IS NULL AND next_seed = $5";
                self.guarded(on_slot(sql, slot).bind(game.to_string()).bind(seed.reveal())).await
            }
            Write::Release { slot, last, next_seed } => {
                let sql = "UPDATE slots
                           SET live_game = NULL, last_game = COALESCE($4, last_game), next_seed = $5
                           WHERE player = $1 AND place = $2 AND kind = $3";
                let statement = on_slot(sql, slot).bind(last.map(|id| id.to_string()));
                self.always(statement.bind(next_seed.map(|seed| seed.reveal()))).await
            }
            Write::Promise { slot, seed } => {
                let sql =
                    "INSERT INTO slots (player, place, kind, next_seed) VALUES ($1, $2, $3, $4)
                           ON CONFLICT (player, place, kind) DO UPDATE SET next_seed = $4
                           WHERE slots.live_game IS NULL AND slots.next_seed IS NULL";
                self.guarded(on_slot(sql, slot).bind(seed.reveal())).await
            }
            Write::Hint(pin) => {
                let sql = "UPDATE games
                           SET hints = hints + CASE WHEN hinted = $2 THEN 0 ELSE 1 END, hinted = $2
                           WHERE id = $1 AND revision = $2";
                self.guarded(on_pin(sql, pin)).await
            }
            Write::CountPig { player, place, add } => {
                Ok(tallies::add(self.connection, *player, *place, add).await?)
            }
            Write::CountDice { player, place, add } => {
                Ok(tallies::add(self.connection, *player, *place, add).await?)
            }
            Write::Grade { game, player, thrown } => {
                let sql = "INSERT INTO grades (game, player, place, level, ended_by, thrown, hints)
                           SELECT id, $2, place, level, ended_by, $3, hints FROM games WHERE id = $1";
                let statement = query(sql).bind(game.to_string()).bind(int(player.0));
                self.always(statement.bind(int(thrown.0))).await
            }
            Write::Rank { player, place, won } => {
                Ok(standings::add_result(self.connection, player, *place, *won).await?)
            }
            Write::Ping { from, to, place, at } => {
                let sql = "INSERT INTO pings VALUES ($1, $2, $3, $4)
                           ON CONFLICT (challenger, challenged, place) DO UPDATE SET pinged_at = $4";
                let statement = query(sql).bind(int(from.0)).bind(int(to.0)).bind(int(place.0));
                self.always(statement.bind(at.map_or(0, |at| int(at.0)))).await
            }
            Write::Forget(player) => self.forget(*player).await,
            Write::Prune { before, at } => {
                self.always(query("DELETE FROM handled WHERE request < $1").bind(int(before.0)))
                    .await?;
                self.always(query("DELETE FROM pings WHERE pinged_at < $1").bind(int(at.0))).await
            }
            Write::Note { name, value } => {
                let sql =
                    "INSERT INTO notes VALUES ($1, $2) ON CONFLICT (name) DO UPDATE SET value = $2";
                self.always(query(sql).bind(name.as_str()).bind(value.as_str())).await
            }
        }
    }

    async fn create(&mut self, game: &Game) -> Applied {
        let (header, columns) = (game.header(), columns(game));
        let sql = "INSERT INTO games (id, revision, kind, level, place, channel, seed, salt, moves, moved_at)
                   VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10) ON CONFLICT DO NOTHING";
        let statement = on_pin(sql, &header.pin())
            .bind(columns.kind)
            .bind(columns.level)
            .bind(int(header.place.0))
            .bind(int(header.channel.0))
            .bind(header.seed.reveal())
            .bind(columns.salt)
            .bind(columns.moves)
            .bind(int(header.moved_at.0));
        self.guarded(statement).await?;
        self.seat(game).await
    }

    async fn update(&mut self, game: &Game) -> Applied {
        let (header, columns) = (game.header(), columns(game));
        let sql = "UPDATE games SET revision = $2, kind = $3, salt = $4, moves = $5, moved_at = $6,
                                    last_mover = $7, ended_by = $8
                   WHERE id = $1 AND revision = $2 - 1";
        let statement = on_pin(sql, &header.pin())
            .bind(columns.kind)
            .bind(columns.salt)
            .bind(columns.moves)
            .bind(int(header.moved_at.0))
            .bind(columns.last_mover)
            .bind(game.is_over().then_some(int(self.request.0)));
        self.guarded(statement).await
    }

    async fn seat(&mut self, game: &Game) -> Applied {
        for (seat, player) in people(game) {
            let statement =
                query("INSERT INTO seats (game, seat, player, name) VALUES ($1, $2, $3, $4)")
                    .bind(game.header().id.to_string())
                    .bind(seat as i64)
                    .bind(int(player.id.0))
                    .bind(player.name.as_str());
            self.always(statement).await?;
        }
        Ok(())
    }

    async fn unseat(&mut self, game: GameId) -> Applied {
        self.always(query("DELETE FROM seats WHERE game = $1").bind(game.to_string())).await
    }

    async fn forget(&mut self, player: PlayerId) -> Applied {
        let about = |sql| query(sql).bind(int(player.0));
        let still_seated = about(
            "SELECT 1 FROM slots WHERE player = $1 AND kind = 'table' AND live_game IS NOT NULL
             UNION ALL
             SELECT 1 FROM seats JOIN games ON id = game WHERE player = $1 AND kind = 'duel'",
        );
        if still_seated.fetch_optional(&mut *self.connection).await?.is_some() {
            return Err(Rejection::Conflict);
        }
        for sql in [
            // Games in which nobody else is left go whole, and the others keep an anonymous seat.
            "DELETE FROM games WHERE id IN (SELECT game FROM seats WHERE player = $1)
             AND NOT EXISTS (SELECT 1 FROM seats WHERE game = games.id AND player <> $1)",
            "DELETE FROM seats WHERE game IN (SELECT game FROM seats WHERE player = $1)
             AND NOT EXISTS (SELECT 1 FROM games WHERE id = seats.game)",
            "UPDATE seats SET player = NULL, name = NULL WHERE player = $1",
            "DELETE FROM slots WHERE player = $1",
            "DELETE FROM pig_tallies WHERE player = $1",
            "DELETE FROM dice_tallies WHERE player = $1",
            "DELETE FROM grades WHERE player = $1",
            "DELETE FROM standings WHERE player = $1",
            "DELETE FROM pings WHERE challenger = $1 OR challenged = $1",
        ] {
            self.always(about(sql)).await?;
        }
        Ok(())
    }
}
