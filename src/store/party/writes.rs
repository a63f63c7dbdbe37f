//! Changes to parties, as SQL. A press changes only its own player's row.

use super::PHASES;
use crate::game::party::{Outline, Write};
use crate::game::{GameId, GameVersion, Player, RequestId};
use crate::rules::party::{MOST_PLAYERS, Round};
use crate::store::driver::Statement;
use crate::store::stats::add_to_lines_of_guests;

/// Joins in transactions that cannot see each other could together pass the limit. So from this
/// many players on, which leaves room for all that PostgreSQL's writers have under way, they take turns.
const JOINS_TAKE_TURNS_FROM: u64 = 480;

pub fn statements(write: &Write) -> Vec<Statement> {
    vec![match *write {
        Write::Create(ref outline) => create(outline),
        Write::RestOn(version) => {
            on_version("SELECT 1 FROM parties WHERE id = $1 AND revision = $2", version)
                .must_keep_a_row()
        }
        Write::Join { party, ref player, request } => return join(party, player, request),
        Write::Hold { party, ref player, round, after, points, at } => {
            let sql = "UPDATE party_guests
                       SET name = $3, held_round = $4, holds = holds || $5, score = score + $6, held_at = $7
                       WHERE party = $1 AND player = $2 AND held_round < $4";
            let statement =
                on_guest(sql, party, player).number(round as u64).text(format!(" {round}:{after}"));
            statement.number(u64::from(points)).number(at.0).must_change_a_row()
        }
        Write::Salt(version, salt) => {
            let sql = "UPDATE parties SET salt = $3 WHERE id = $1 AND revision = $2";
            on_version(sql, version).number(salt.0).must_change_a_row()
        }
        Write::Step(ref outline) => step(outline),
        Write::RequireTotals { party, players, points } => {
            let sql = "SELECT COUNT(*) FROM party_guests WHERE party = $1
                       HAVING COUNT(*) = $2 AND SUM(score) = $3";
            Statement::new(sql)
                .text(party)
                .number(players as u64)
                .number(u64::from(points))
                .must_find_a_row()
        }
        Write::TakeOver { party, from, to, at } => {
            let sql = "UPDATE parties SET keeper = $3, moved_at = $4
                       WHERE id = $1 AND keeper IS NOT DISTINCT FROM $2";
            Statement::new(sql).text(party).number(from).number(to).number(at.0).must_change_a_row()
        }
        Write::AddToLines { party, score, board, add } => {
            add_to_lines_of_guests(board, party, score, add)
        }
        Write::CountWin { party, score } => {
            let sql = "UPDATE party_guests SET won = 1 WHERE party = $1 AND score = $2";
            Statement::new(sql).text(party).number(u64::from(score))
        }
    }]
}

fn on_version(sql: &'static str, version: GameVersion) -> Statement {
    Statement::new(sql).text(version.game).number(version.revision)
}

fn on_guest(sql: &'static str, party: GameId, player: &Player) -> Statement {
    Statement::new(sql).text(party).number(player.id.0).text(player.name.as_str())
}

fn create(Outline { header, pace, opened_by, .. }: &Outline) -> Statement {
    let sql = "INSERT INTO parties (id, revision, place, channel, language, seconds, seed,
                                    salt, opened_by, opened_at, moved_at, phase, rolls, stake)
               VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $8, $9, $9, 'resting', '', 0) ON CONFLICT DO NOTHING";
    on_version(sql, header.version())
        .number(header.place.0)
        .number(header.channel.0)
        .maybe_text(header.language)
        .number(pace.interval().as_secs())
        .text(header.seed.reveal())
        .number(opened_by.0)
        .number(header.moved_at.0)
        .must_change_a_row()
}

fn join(party: GameId, player: &Player, request: RequestId) -> Vec<Statement> {
    // The host's row serves as the lock, since every press shares the party's.
    let take_turns = "UPDATE party_guests SET won = won
                      WHERE party = $1 AND joined_by = (SELECT opened_by FROM parties WHERE id = $1)
                      AND (SELECT COUNT(*) FROM party_guests WHERE party = $1) >= $2";
    let insert = "INSERT INTO party_guests (party, player, name, joined_by) SELECT $1, $2, $3, $4
                  WHERE (SELECT COUNT(*) FROM party_guests WHERE party = $1) < $5 ON CONFLICT DO NOTHING";
    vec![
        Statement::new(take_turns).text(party).number(JOINS_TAKE_TURNS_FROM).must_get_its_turn(),
        on_guest(insert, party, player)
            .number(request.0)
            .number(MOST_PLAYERS as u64)
            .must_change_a_row(),
    ]
}

fn step(outline: &Outline) -> Statement {
    let sql = "UPDATE parties SET revision = $2, salt = $3, phase = $4, rolls = $5, stake = $6,
                                  keeper = $7, moved_at = $8, ended_at = $9
               WHERE id = $1 AND revision = $2 - 1";
    let digits = |round: &Round| {
        String::from_iter(round.rolls.iter().map(|it| char::from(b'0' + it.pips())))
    };
    let (rolls, at) =
        (Vec::from_iter(outline.rounds.iter().map(digits)), outline.header.moved_at.0);
    on_version(sql, outline.header.version())
        .number(outline.salt.0)
        .maybe_text(PHASES.iter().find(|(phase, _)| *phase == outline.phase).map(|(_, name)| name))
        .text(rolls.join(" "))
        .number(u64::from(outline.stake()))
        .number(outline.keeper)
        .number(at)
        .number(outline.is_over().then_some(at))
        .must_change_a_row()
}
