//! Changes to games and slots, as SQL.

use super::rows::{kind_and_moves, people};
use crate::kit::saved::Write;
use crate::kit::{Game, GameId, GameVersion, Header, PlayerId, RequestId, SlotKey, TablePace};
use crate::store::{Statement, sql, tables, values};

pub fn statements(write: &Write, request: RequestId) -> Vec<Statement> {
    vec![match *write {
        Write::Create(ref game) => return with_seats(create(game), game),
        Write::Update(ref game) => update(game, request),
        Write::Reseat(ref game) => return with_seats(unseat(game.header().id), game),
        Write::Rename { ref player, place } => {
            // `+ 0` keeps the database from going through every seat that the player ever had.
            let sql = "UPDATE seats SET name = $3 WHERE player + 0 = $1 AND name <> $3
                AND game IN (SELECT live_game FROM slots WHERE player = $1 AND place = $2
                   UNION ALL SELECT last_game FROM slots WHERE player = $1 AND place = $2)";
            sql!(sql, player.id, place, player.name)
        }
        Write::Remove(GameVersion { game, revision }) => {
            let delete = sql!("DELETE FROM games WHERE id = $1 AND revision = $2", game, revision);
            return vec![delete.must_change_a_row(), unseat(game)];
        }
        Write::Claim { slot: SlotKey { player, place, kind }, game, promised: None } => {
            let sql = "INSERT INTO slots (player, place, kind, live_game) VALUES ($1, $2, $3, $4)
                       ON CONFLICT (player, place, kind) DO UPDATE SET live_game = $4
                       WHERE slots.live_game IS NULL AND slots.next_seed IS NULL";
            sql!(sql, player, place, kind, game).must_change_a_row()
        }
        Write::Claim { slot: SlotKey { player, place, kind }, game, promised: Some(seed) } => {
            let sql = "UPDATE slots SET live_game = $4, next_seed = NULL WHERE player = $1
                       AND place = $2 AND kind = $3 AND live_game IS NULL AND next_seed = $5";
            sql!(sql, player, place, kind, game, seed).must_change_a_row()
        }
        Write::Release { slot: SlotKey { player, place, kind }, last, next_seed } => {
            let sql = "UPDATE slots SET live_game = NULL, last_game = COALESCE($4, last_game),
                       next_seed = $5 WHERE player = $1 AND place = $2 AND kind = $3";
            sql!(sql, player, place, kind, last, next_seed)
        }
        Write::Promise { slot: SlotKey { player, place, kind }, seed } => {
            let sql = "INSERT INTO slots (player, place, kind, next_seed) VALUES ($1, $2, $3, $4)
                       ON CONFLICT (player, place, kind) DO UPDATE SET next_seed = $4
                       WHERE slots.live_game IS NULL AND slots.next_seed IS NULL";
            sql!(sql, player, place, kind, seed).must_change_a_row()
        }
        Write::RequireFree(SlotKey { player, place, kind }) => {
            let sql = "SELECT 1 FROM slots
                       WHERE player = $1 AND place = $2 AND kind = $3 AND live_game IS NOT NULL";
            sql!(sql, player, place, kind).must_find_nothing()
        }
        Write::CountHint(GameVersion { game, revision }) => {
            let sql = "UPDATE games SET hints = hints + CASE WHEN hinted = $2 THEN 0 ELSE 1 END,
                       hinted = $2 WHERE id = $1 AND revision = $2";
            sql!(sql, game, revision).must_change_a_row()
        }
        Write::RequireUnchanged(GameVersion { game, revision }) => {
            let sql = "SELECT 1 FROM games WHERE id = $1 AND revision = $2";
            sql!(sql, game, revision).must_find_a_row()
        }
        Write::RequireSeated(game, player) => {
            // An update, since its lock makes a forget in another transaction see this change.
            let sql = "UPDATE seats SET name = name WHERE game = $1 AND player + 0 = $2";
            sql!(sql, game, player).must_change_a_row()
        }
        Write::ForgetGames(player, ref games) => {
            let begun = "INSERT INTO forgetting (player) VALUES ($1) ON CONFLICT DO NOTHING";
            let erase = tables().flat_map(|table| table.erase_from(games, player));
            return erase.chain([sql!(begun, player)]).collect();
        }
        Write::Forget(player) => return forget(player),
    }]
}

/// A statement whose first six parameters are a game's version, kind, salt, moves and time.
fn on_game(sql: &'static str, game: &Game) -> Statement {
    let (header, (kind, moves)) = (game.header(), kind_and_moves(game));
    sql!(sql, header.id, header.revision, kind, game.salt().to_owned(), moves, header.moved_at)
}

fn create(game: &Game) -> Statement {
    let sql = "INSERT INTO games (id, revision, kind, salt, moves, moved_at, level, place, channel,
            seed, language, private, relaxed, promised)
        VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14)
        ON CONFLICT DO NOTHING";
    let level = game.as_pig().and_then(|game| game.solo_level()).map(|level| level.to_string());
    let Header { place, channel, seed, language, private, pace, was_promised, .. } = *game.header();
    let rest = values![level, place, channel, seed, language, private, pace == TablePace::Relaxed];
    on_game(sql, game).with(rest).with(values![was_promised]).must_change_a_row()
}

fn update(game: &Game, request: RequestId) -> Statement {
    let sql = "UPDATE games SET revision = $2, kind = $3, salt = $4, moves = $5, moved_at = $6,
               last_mover = $7, ended_by = $8 WHERE id = $1 AND revision = $2 - 1";
    let last_mover = game.as_pig().and_then(|game| game.last_mover).map(|seat| seat.0);
    let ended_by = game.is_over().then_some(request);
    on_game(sql, game).with(values![last_mover, ended_by]).must_change_a_row()
}

fn with_seats(first: Statement, game: &Game) -> Vec<Statement> {
    let sql = "INSERT INTO seats (game, seat, player, name) VALUES ($1, $2, $3, $4)";
    let id = game.header().id;
    let seats = people(game).into_iter().map(|(seat, it)| sql!(sql, id, seat, it.id, it.name));
    [first].into_iter().chain(seats).collect()
}

fn unseat(game: GameId) -> Statement {
    sql!("DELETE FROM seats WHERE game = $1", game)
}

fn forget(player: PlayerId) -> Vec<Statement> {
    let seats = [
        "SELECT 1 FROM slots WHERE player = $1 AND kind = 'table' AND live_game IS NOT NULL",
        "SELECT 1 FROM games WHERE id IN (SELECT game FROM seats WHERE player = $1) AND kind = 'duel'",
    ];
    let has_left = seats.map(|sql| sql!(sql, player).must_find_nothing());
    let erase = tables().flat_map(|table| table.erase(player));
    let check = tables().filter_map(|table| table.check_erased(player));
    has_left.into_iter().chain(erase).chain(check).collect()
}
