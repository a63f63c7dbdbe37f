//! Changes to parties, as SQL. A press changes only its own player's row.

use crate::features::party::{Outline, Write};
use crate::features::stats::store::add_to_lines_of_guests;
use crate::kit::saved::notation::encode_rolls;
use crate::kit::{GameId, GameVersion, Header, Player, RequestId};
use crate::rules::party::MOST_PLAYERS;
use crate::store::{Statement, sql, values};

/// Joins in transactions that cannot see each other could together pass the limit. So from this
/// many players on, which leaves room for all that PostgreSQL's writers have under way, they take turns.
const JOINS_TAKE_TURNS_FROM: u64 = 480;

pub fn statements(write: &Write, _: RequestId) -> Vec<Statement> {
    vec![match *write {
        Write::Create(ref outline) => create(outline),
        Write::RestOn(GameVersion { game, revision }) => {
            let sql = "SELECT 1 FROM parties WHERE id = $1 AND revision = $2";
            sql!(sql, game, revision).must_keep_a_row()
        }
        Write::Join { party, ref player, request, is_late } => {
            return join(party, player, request, is_late);
        }
        Write::Pressed { party, player, round } => {
            let sql = "UPDATE party_guests SET pressed_round = $3 WHERE party = $1 AND player = $2";
            sql!(sql, party, player, round)
        }
        Write::Hold { party, player, round, after, points, at } => {
            let sql = "UPDATE party_guests
                SET held_round = $3, pressed_round = $3, holds = holds || $4, score = score + $5, held_at = $6
                WHERE party = $1 AND player = $2 AND held_round < $3";
            let hold = format!(" {round}:{after}");
            sql!(sql, party, player, round, hold, points, at).must_change_a_row()
        }
        Write::Salt(GameVersion { game, revision }, salt) => {
            let sql = "UPDATE parties SET salt = $3 WHERE id = $1 AND revision = $2";
            sql!(sql, game, revision, salt).must_change_a_row()
        }
        Write::Step(ref outline) => step(outline),
        Write::RequireTotals { party, players, points, pressed_rounds } => {
            let sql = "SELECT COUNT(*) FROM party_guests WHERE party = $1
                       HAVING COUNT(*) = $2 AND COALESCE(SUM(score), 0) = $3 AND COALESCE(SUM(pressed_round), 0) = $4";
            sql!(sql, party, players, points, pressed_rounds).must_find_a_row()
        }
        Write::TakeOver { party, from, to, at } => {
            let sql = "UPDATE parties SET keeper = $3, moved_at = $4
                       WHERE id = $1 AND keeper IS NOT DISTINCT FROM $2";
            sql!(sql, party, from, to, at).must_change_a_row()
        }
        Write::Shown(party, shown, at) => {
            let sql = "UPDATE parties SET shown = $2, moved_at = $3 WHERE id = $1 AND shown < $2";
            sql!(sql, party, shown, at)
        }
        Write::AddToLines { party, score, board, add } => {
            add_to_lines_of_guests(board, party, score, add)
        }
        Write::CountWin { party, score } => {
            sql!("UPDATE party_guests SET won = 1 WHERE party = $1 AND score = $2", party, score)
        }
    }]
}

fn create(&Outline { ref header, pace, notice, host, .. }: &Outline) -> Statement {
    let sql = "INSERT INTO parties (id, revision, place, channel, language, seconds, seed,
            salt, opened_by, opened_at, moved_at, minutes, role, phase, rolls, stake)
        VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $8, $9, $9, $10, $11, 'resting', '', 0) ON CONFLICT DO NOTHING";
    let Header { id, revision, place, channel, language, seed, moved_at, .. } = *header;
    sql!(
        sql,
        id,
        revision,
        place,
        channel,
        language,
        pace,
        seed,
        host.opened_by(),
        moved_at,
        notice
    )
    .with(values![host.role()])
    .must_change_a_row()
}

fn join(party: GameId, player: &Player, request: RequestId, is_late: bool) -> Vec<Statement> {
    // The first guest's row serves as the lock, since every press shares the party's.
    let take_turns = "UPDATE party_guests SET won = won
        WHERE party = $1 AND joined_by = (SELECT MIN(joined_by) FROM party_guests WHERE party = $1)
        AND (SELECT COUNT(*) FROM party_guests WHERE party = $1) >= $2";
    let insert = "INSERT INTO party_guests (party, player, name, joined_by, came_late)
        SELECT $1, $2, $3, $4, $6
        WHERE (SELECT COUNT(*) FROM party_guests WHERE party = $1) < $5 ON CONFLICT DO NOTHING";
    vec![
        sql!(take_turns, party, JOINS_TAKE_TURNS_FROM).must_get_its_turn(),
        sql!(insert, party, player.id, player.name, request, MOST_PLAYERS, is_late)
            .must_change_a_row(),
    ]
}

fn step(outline @ Outline { header, rounds, .. }: &Outline) -> Statement {
    let sql = "UPDATE parties SET revision = $2, salt = $3, phase = $4, rolls = $5, stake = $6,
        keeper = $7, moved_at = $8, ended_at = $9, best = $10, asks_the_absent = $11
        WHERE id = $1 AND revision = $2 - 1";
    let rolls = Vec::from_iter(rounds.iter().map(|it| String::from_iter(encode_rolls(&it.rolls))));
    let ended_at = outline.is_over().then_some(header.moved_at);
    sql!(sql, header.id, header.revision, outline.salt, outline.phase, rolls.join(" "))
        .with(values![outline.stake(), outline.keeper, header.moved_at, ended_at])
        .with(values![outline.best, outline.asks_the_absent])
        .must_change_a_row()
}
