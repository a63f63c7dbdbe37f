//! Changes to games and slots, as SQL.

use super::rows::{columns, people, with_slot};
use crate::game::saved::Write;
use crate::game::{Game, GameId, GameVersion, PlayerId, RequestId, SlotKey, TablePace};
use crate::store::driver::Statement;
use crate::store::tables;

pub fn statements(write: &Write, request: RequestId) -> Vec<Statement> {
    match write {
        Write::Create(game) => [create(game)].into_iter().chain(seat(game)).collect(),
        Write::Update(game) => vec![update(game, request)],
        Write::Reseat(game) => [unseat(game.header().id)].into_iter().chain(seat(game)).collect(),
        Write::Rename { player, place } => {
            // `+ 0` keeps the database from going through every seat that the player ever had.
            let sql =
                "UPDATE seats SET name = $3 WHERE player + 0 = $1 AND name <> $3 AND game IN (
                           SELECT live_game FROM slots WHERE player = $1 AND place = $2
                           UNION ALL SELECT last_game FROM slots WHERE player = $1 AND place = $2)";
            vec![Statement::new(sql).number(player.id.0).number(place.0).text(player.name.as_str())]
        }
        Write::Remove(version) => {
            vec![
                on_version("DELETE FROM games WHERE id = $1 AND revision = $2", version)
                    .must_change_a_row(),
                unseat(version.game),
            ]
        }
        Write::Claim { slot, game, promised: None } => {
            let sql = "INSERT INTO slots (player, place, kind, live_game) VALUES ($1, $2, $3, $4)
                       ON CONFLICT (player, place, kind) DO UPDATE SET live_game = $4
                       WHERE slots.live_game IS NULL AND slots.next_seed IS NULL";
            vec![on_slot(sql, slot).text(game).must_change_a_row()]
        }
        Write::Claim { slot, game, promised: Some(seed) } => {
            let sql = "UPDATE slots SET live_game = $4, next_seed = NULL
                       WHERE player = $1 AND place = $2 AND kind = $3
                       AND live_game IS NULL AND next_seed = $5";
            vec![on_slot(sql, slot).text(game).text(seed.reveal()).must_change_a_row()]
        }
        Write::Release { slot, last, next_seed } => {
            let sql = "UPDATE slots
                       SET live_game = NULL, last_game = COALESCE($4, last_game), next_seed = $5
                       WHERE player = $1 AND place = $2 AND kind = $3";
            vec![
                on_slot(sql, slot)
                    .maybe_text(*last)
                    .maybe_text(next_seed.map(|seed| seed.reveal())),
            ]
        }
        Write::Promise { slot, seed } => {
            let sql = "INSERT INTO slots (player, place, kind, next_seed) VALUES ($1, $2, $3, $4)
                       ON CONFLICT (player, place, kind) DO UPDATE SET next_seed = $4
                       WHERE slots.live_game IS NULL AND slots.next_seed IS NULL";
            vec![on_slot(sql, slot).text(seed.reveal()).must_change_a_row()]
        }
        Write::RequireFree(slot) => {
            let sql = "SELECT 1 FROM slots
                       WHERE player = $1 AND place = $2 AND kind = $3 AND live_game IS NOT NULL";
            vec![on_slot(sql, slot).must_find_nothing()]
        }
        Write::CountHint(version) => {
            let sql = "UPDATE games
                       SET hints = hints + CASE WHEN hinted = $2 THEN 0 ELSE 1 END, hinted = $2
                       WHERE id = $1 AND revision = $2";
            vec![on_version(sql, version).must_change_a_row()]
        }
        Write::RequireUnchanged(version) => {
            vec![
                on_version("SELECT 1 FROM games WHERE id = $1 AND revision = $2", version)
                    .must_find_a_row(),
            ]
        }
        Write::RequireSeated(game, player) => {
            // An update, since its lock makes a forget in another transaction see this change.
            let sql = "UPDATE seats SET name = name WHERE game = $1 AND player + 0 = $2";
            vec![Statement::new(sql).text(game).number(player.0).must_change_a_row()]
        }
        Write::ForgetGames(player, games) => {
            let begun = "INSERT INTO forgetting (player) VALUES ($1) ON CONFLICT DO NOTHING";
            let erase = tables().flat_map(|table| table.erase_from(games, *player));
            erase.chain([Statement::new(begun).number(player.0)]).collect()
        }
        Write::Forget(player) => forget(*player),
    }
}

/// A statement whose first three parameters are a slot's key.
fn on_slot(sql: &'static str, slot: &SlotKey) -> Statement {
    with_slot(Statement::new(sql), slot)
}

/// A statement whose first two parameters are a game and its revision.
fn on_version(sql: &'static str, version: &GameVersion) -> Statement {
    Statement::new(sql).text(version.game).number(version.revision)
}

/// A statement whose first six parameters are a game's version, kind, salt, moves and time.
fn on_game(sql: &'static str, game: &Game) -> Statement {
    let (header, columns) = (game.header(), columns(game));
    on_version(sql, &header.version())
        .text(columns.kind)
        .text(columns.salt)
        .text(columns.moves)
        .number(header.moved_at.0)
}

fn create(game: &Game) -> Statement {
    let sql = "INSERT INTO games (id, revision, kind, salt, moves, moved_at, level, place, channel,
                                  seed, language, private, relaxed)
               VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13) ON CONFLICT DO NOTHING";
    let (header, level) = (game.header(), game.as_pig().and_then(|game| game.solo_level()));
    let statement =
        on_game(sql, game).maybe_text(level).number(header.place.0).number(header.channel.0);
    statement
        .text(header.seed.reveal())
        .maybe_text(header.language)
        .number(u64::from(header.private))
        .number(u64::from(header.pace == TablePace::Relaxed))
        .must_change_a_row()
}

fn update(game: &Game, request: RequestId) -> Statement {
    let sql = "UPDATE games SET revision = $2, kind = $3, salt = $4, moves = $5, moved_at = $6,
                                last_mover = $7, ended_by = $8
               WHERE id = $1 AND revision = $2 - 1";
    let last_mover = game.as_pig().and_then(|game| game.last_mover).map(|seat| seat.0 as u64);
    on_game(sql, game)
        .number(last_mover)
        .number(game.is_over().then_some(request.0))
        .must_change_a_row()
}

fn seat(game: &Game) -> impl Iterator<Item = Statement> {
    people(game).into_iter().map(|(seat, player)| {
        let statement =
            Statement::new("INSERT INTO seats (game, seat, player, name) VALUES ($1, $2, $3, $4)");
        statement
            .text(game.header().id)
            .number(seat as u64)
            .number(player.id.0)
            .text(player.name.as_str())
    })
}

fn unseat(game: GameId) -> Statement {
    Statement::new("DELETE FROM seats WHERE game = $1").text(game)
}

fn forget(player: PlayerId) -> Vec<Statement> {
    let seats = [
        "SELECT 1 FROM slots WHERE player = $1 AND kind = 'table' AND live_game IS NOT NULL",
        "SELECT 1 FROM games WHERE id IN (SELECT game FROM seats WHERE player = $1) AND kind = 'duel'",
    ];
    let has_left = seats.map(|sql| Statement::new(sql).number(player.0).must_find_nothing());
    let erase = tables().flat_map(|table| table.erase(player));
    let check = tables().filter_map(|table| table.check_erased(player));
    has_left.into_iter().chain(erase).chain(check).collect()
}
