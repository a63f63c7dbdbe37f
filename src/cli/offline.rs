//! The commands that need neither Discord nor a database: `play`, `odds`, `review` and `verify`.

use std::collections::HashMap;
use std::fmt::Display;
use std::path::Path;
use std::sync::Arc;

use serde_json::{Value, json};

use super::args::{Game, Odds, Play, SeatOption};
use super::output::Output;
use super::{Ended, Exit, say, text};
use crate::bot::host::Host;
use crate::coach;
use crate::features::account::reading::{self, Export};
use crate::kit::record::Record;
use crate::kit::verify::{self, BadRecord};
use crate::kit::view::Language;
use crate::kit::{Kind, export};
use crate::solver::{self, Position, Solver, Variant};
use crate::store::{Location, Store};
use crate::terminal::{self, console};

const LARGEST_EXPORT_MB: u64 = 256;
/// A PNG's signature, size and kind of pixel, which are the same in every chart.
const PNG_HEADER: usize = 33;

/// Whether it is what `play --record` writes: one game of the terminal's player, and nothing else.
fn is_terminal_record(contents: &[u8]) -> bool {
    let export: Value = serde_json::from_slice(contents).unwrap_or_default();
    let lists = export.as_object().into_iter().flat_map(|it| it.values());
    let records = lists.filter_map(Value::as_array).flatten().count();
    let (game, own) = (&export["games"][0], terminal::PLAYER.0.to_string());
    records == 1 && [&game["player"], &game["seats"][1]["player"]].iter().any(|it| **it == own)
}

/// One that keeps nothing.
pub async fn host(solver: Solver) -> Result<Host, Exit> {
    let store = Store::open(&Location::memory()).await;
    Ok(Host::new(store.map_err(|error| Exit::Failed(error.to_string()))?, Arc::new(solver)))
}

pub async fn play(Play { game, level, seed, lucky, record, language }: Play) -> Ended {
    if game == Game::Dice && level.is_some() {
        return Err(Exit::Wrong(
            "Three Dice has no choices, and so no levels. Leave out --level".into(),
        ));
    }
    let kind = "the record of a game in the terminal";
    let output = record.as_deref().map(|path| Output { path, kind, is_own: is_terminal_record });
    // Found out now, and not once the game has been played.
    output.iter().try_for_each(Output::check)?;
    let host = host(Solver::standard()).await?;
    let mut terminal = terminal::attached(&host, language.for_terminal());
    if let Some(seed) = seed {
        terminal.plant(if game == Game::Pig { Kind::Solo } else { Kind::ThreeDice }, seed).await?;
    }
    let finished = match game {
        Game::Pig => terminal.play_pig(level, lucky).await?,
        Game::Dice => terminal.play_dice(lucky).await?,
    };
    let Some(output) = output else { return Ok(()) };
    let mut writer = export::Writer::default();
    let line =
        Record::of(&finished).map(|record| writer.add(&export::Section::GAMES.entry(&record)));
    output.write((line.unwrap_or_default() + &writer.end()).as_bytes())
}

pub fn odds(asked: &Odds) -> Ended {
    let seat =
        if asked.seat == SeatOption::Second { solver::Seat::Second } else { solver::Seat::First };
    let at =
        Position { seat, mine: asked.mine, theirs: asked.theirs, turn_total: asked.turn_total };
    let variant = if asked.classic { Variant::Classic } else { Variant::LastTurn };
    let odds = Solver::new(variant, asked.target).and_then(|solver| solver.odds(at));
    let odds = odds.map_err(|why| Exit::Wrong(format!("that position is impossible: {why}")))?;
    match asked.json {
        true => say(json!({ "roll": odds.roll, "hold": odds.hold, "best": odds.best() })),
        false => say(console::odds(Language::ENGLISH.for_terminal(), at, odds)),
    }
}

fn read_export(path: &Path) -> Result<Export, Exit> {
    let name = path.display();
    let unreadable = |why: &dyn Display| Exit::Failed(format!("{name} cannot be read: {why}"));
    let text = text::read(path, LARGEST_EXPORT_MB).map_err(|error| unreadable(&error))?;
    if !text.is_whole {
        return Err(unreadable(&text::NOT_UTF_8));
    }
    reading::read(&text.decoded).map_err(|why| {
        Exit::Failed(format!("{name} is not a valid pigdice export: {why}. Get one with /pigdice export, or with pigdice play --record"))
    })
}

pub fn verify(path: &Path) -> Ended {
    let (Export { games, parties }, solver) = (read_export(path)?, Solver::standard());
    let verdicts =
        (games.iter().map(|game| (game.id(), game.proof(), verify::verify(&solver, game))))
            .chain(parties.iter().map(|party| (&*party.id, &party.proof, party.verify())));
    let mut first_with_seed = HashMap::new();
    for (number, (id, proof, verdict)) in (1..).zip(verdicts) {
        let earlier = first_with_seed.insert(proof.seed.to_ascii_lowercase(), number);
        let verdict = verdict.and(earlier.map_or(Ok(()), |it| Err(BadRecord::SeedOf(it))));
        verdict.map_err(|why| Exit::Failed(console::bad_record(number, id, &why)))?;
    }
    say(console::verified(games.len() + parties.len()))
}

pub fn review(path: &Path, as_json: bool, chart: Option<&Path>, language: Language) -> Ended {
    let records = read_export(path)?.games;
    let against_computer =
        records.iter().enumerate().rev().find_map(|(index, record)| match record {
            Record::Pig(pig) => Some((index, pig, pig.level()?)),
            Record::Dice(_) => None,
        });
    let nothing = || {
        Exit::Failed(format!(
            "{} holds no finished game of Pig against the computer. Play one with pigdice play pig --record FILE",
            path.display()
        ))
    };
    let (index, record, level) = against_computer.ok_or_else(nothing)?;
    let game = verify::replay(record)
        .map_err(|why| Exit::Failed(console::bad_record(index + 1, &record.id, &why)))?;
    let solver = Solver::standard();
    let review = coach::review(&solver, &game).ok_or_else(nothing)?;
    let report = console::Report {
        game: &game,
        opponent: console::Opponent::Computer(level),
        hints: record.hints,
        review: &review,
        costliest: &review.costliest_turns(&solver),
    };

    if let Some(path) = chart {
        let png = report
            .chart()
            .map_err(|error| Exit::Failed(format!("the chart cannot be drawn: {error}")))?;
        let is_own = |old: &[u8]| old.get(..PNG_HEADER) == png.get(..PNG_HEADER);
        Output { path, kind: "a chart of pigdice's", is_own }.write(&png)?;
    }
    if !as_json {
        return say(report.text(language.for_terminal(), chart.is_some()));
    }
    let slips = review.slips.iter().map(|slip| {
        json!({
            "turn": slip.turn, "mine": slip.at.mine, "theirs": slip.at.theirs, "turn_total": slip.at.turn_total,
            "chose": slip.chose.map_or(json!("quit"), |choice| json!(choice)), "better": slip.better, "cost": slip.cost,
        })
    });
    say(json!({
        "id": record.id, "level": level, "result": u8::from(review.won), "opening": review.opening, "luck": review.luck,
        "player_cost": review.player_cost, "computer_cost": review.opponent_cost, "costly_moves": slips.collect::<Vec<_>>(),
        "accuracy": report.accuracy().0,
    }))
}
