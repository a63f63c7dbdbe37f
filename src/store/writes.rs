//! Each kind of write, as SQL that both databases accept.

use super::declaration::{Holds, Table};
use super::driver::Statement;
use super::games::{columns, people, slot_kind};
use super::{standings, tables, tallies};
use crate::game::{Change, Game, GameId, Pin, PlayerId, RequestId, SlotKey, Write};

pub(super) const TABLES: &[Table] = &[
    // Games in which nobody else is left go whole, and the others keep an anonymous seat.
    Table {
        name: "games",
        holds: Holds::SharedRows {
            column: None,
            erase: &["DELETE FROM games WHERE id IN (SELECT game FROM seats WHERE player = $1)
                      AND NOT EXISTS (SELECT 1 FROM seats WHERE game = games.id AND player <> $1)"],
        },
    },
    Table {
        name: "seats",
        holds: Holds::SharedRows {
            column: Some("player"),
            erase: &[
                "DELETE FROM seats WHERE game IN (SELECT game FROM seats WHERE player = $1)
                 AND NOT EXISTS (SELECT 1 FROM games WHERE id = seats.game)",
                "UPDATE seats SET player = NULL, name = NULL WHERE player = $1",
            ],
        },
    },
    Table { name: "slots", holds: Holds::RowsOf(&["player"]) },
    Table { name: "handled", holds: Holds::NothingPersonal },
    Table { name: "pig_tallies", holds: Holds::RowsOf(&["player"]) },
    Table { name: "dice_tallies", holds: Holds::RowsOf(&["player"]) },
    Table { name: "grades", holds: Holds::RowsOf(&["player"]) },
    Table { name: "standings", holds: Holds::RowsOf(&["player"]) },
    Table { name: "pings", holds: Holds::RowsOf(&["challenger", "challenged"]) },
    Table { name: "notes", holds: Holds::NothingPersonal },
];

pub(super) fn statements(change: &Change) -> Vec<Statement> {
    let mark = change.spends_request.then(|| {
        let sql = "INSERT INTO handled (request) VALUES ($1)";
        Statement::new(sql).number(change.request.0).must_be_new()
    });
    mark.into_iter()
        .chain(change.writes.iter().flat_map(|write| of(write, change.request)))
        .collect()
}

fn of(write: &Write, request: RequestId) -> Vec<Statement> {
    match write {
        Write::Create(game) => [create(game)].into_iter().chain(seat(game)).collect(),
        Write::Update(game) => vec![update(game, request)],
        Write::Reseat(game) => [unseat(game.header().id)].into_iter().chain(seat(game)).collect(),
        Write::Remove(pin) => {
            vec![
                on_pin("DELETE FROM games WHERE id = $1 AND revision = $2", pin)
                    .must_change_a_row(),
                unseat(pin.game),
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
        Write::Hint(pin) => {
            let sql = "UPDATE games
                       SET hints = hints + CASE WHEN hinted = $2 THEN 0 ELSE 1 END, hinted = $2
                       WHERE id = $1 AND revision = $2";
            vec![on_pin(sql, pin).must_change_a_row()]
        }
        Write::CountPig { player, place, add } => vec![tallies::add(*player, *place, add)],
        Write::CountDice { player, place, add } => vec![tallies::add(*player, *place, add)],
        Write::Grade { game, player, thrown } => {
            let sql = "INSERT INTO grades (game, player, place, level, ended_by, thrown, hints)
                       SELECT id, $2, place, level, ended_by, $3, hints FROM games WHERE id = $1";
            vec![Statement::new(sql).text(game).number(player.0).number(thrown.0)]
        }
        Write::Rank { player, place, won } => vec![standings::add_result(player, *place, *won)],
        Write::Ping { from, to, place, at } => {
            let sql = "INSERT INTO pings (challenger, challenged, place, pinged_at) VALUES ($1, $2, $3, $4)
                       ON CONFLICT (challenger, challenged, place) DO UPDATE SET pinged_at = $4";
            vec![
                Statement::new(sql)
                    .number(from.0)
                    .number(to.0)
                    .number(place.0)
                    .number(at.map_or(0, |at| at.0)),
            ]
        }
        Write::Forget(player) => forget(*player),
        Write::Prune { before, at } => vec![
            Statement::new("DELETE FROM handled WHERE request < $1").number(before.0),
            Statement::new("DELETE FROM pings WHERE pinged_at < $1").number(at.0),
        ],
        Write::Note { name, value } => {
            let sql = "INSERT INTO notes (name, value) VALUES ($1, $2) ON CONFLICT (name) DO UPDATE SET value = $2";
            vec![Statement::new(sql).text(name).text(value)]
        }
    }
}

/// A statement whose first three parameters are a slot's key.
fn on_slot(sql: &'static str, slot: &SlotKey) -> Statement {
    Statement::new(sql).number(slot.player.0).number(slot.place.0).text(slot_kind(slot.kind))
}

/// A statement whose first two parameters are a game and its revision.
fn on_pin(sql: &'static str, pin: &Pin) -> Statement {
    Statement::new(sql).text(pin.game).number(pin.revision)
}

/// A statement whose first six parameters are a game's pin, kind, salt, moves and time.
fn on_game(sql: &'static str, game: &Game) -> Statement {
    let (header, columns) = (game.header(), columns(game));
    on_pin(sql, &header.pin())
        .text(columns.kind)
        .text(columns.salt)
        .text(columns.moves)
        .number(header.moved_at.0)
}

fn create(game: &Game) -> Statement {
    let sql =
        "INSERT INTO games (id, revision, kind, salt, moves, moved_at, level, place, channel, seed)
               VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10) ON CONFLICT DO NOTHING";
    let (header, level) = (game.header(), game.as_pig().and_then(|game| game.level()));
    let statement =
        on_game(sql, game).maybe_text(level).number(header.place.0).number(header.channel.0);
    statement.text(header.seed.reveal()).must_change_a_row()
}

fn update(game: &Game, request: RequestId) -> Statement {
    let sql = "UPDATE games SET revision = $2, kind = $3, salt = $4, moves = $5, moved_at = $6,
                                last_mover = $7, ended_by = $8
               WHERE id = $1 AND revision = $2 - 1";
    let last_mover = game.as_pig().and_then(|game| game.last_mover).map(|seat| seat as u64);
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
