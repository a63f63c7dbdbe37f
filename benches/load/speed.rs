//! pigdice beside the two floors. They take turns in short spells, since a machine's speed drifts.

use std::time::Duration;

use crate::crowd::Crowd;
use crate::database::Database;
use crate::target::Target;
use crate::{PLAYERS, heading, median, row};

const SPELLS: usize = 9;

const FIGURES: [&str; 7] = [
    "moves a second at saturation",
    "CPU an interaction at saturation, ms",
    "CPU an interaction at 300 a second, ms",
    "p50 time to answer at 300 a second, ms",
    "p50 time to answer at 1,000 a second, ms",
    "p99 time to answer at 1,000 a second, ms",
    "slowest answer at 1,000 a second, ms",
];

async fn spell(crowd: &Crowd<'_>) -> [f64; 7] {
    let full = crowd.saturate(6_000).await;
    let calm = crowd.pace(300, Duration::from_secs(3)).await;
    let busy = crowd.pace(1_000, Duration::from_secs(1)).await;
    let [p50, p99, slowest] = [0.5, 0.99, 1.0].map(|share| busy.percentile(share));
    [full.per_second(), full.cpu_each(), calm.cpu_each(), calm.percentile(0.5), p50, p99, slowest]
}

async fn contenders() -> Vec<(&'static str, Target)> {
    let mut targets = vec![
        ("floor", Target::floor(false).await),
        ("+ a row", Target::floor(true).await),
        ("SQLite", Target::pigdice(Database::sqlite()).await),
    ];
    if std::env::var_os("PIGDICE_TEST_POSTGRES").is_some() {
        targets.push(("Postgres", Target::pigdice(Database::postgres().await).await));
    }
    targets
}

pub async fn compare() {
    // How much of a program's code the system maps in differs from one start to the next.
    let mut starts = Vec::new();
    for _ in 0..SPELLS {
        starts.push(Vec::from_iter(contenders().await.iter().map(|(_, it)| it.megabytes())));
    }
    let idle = |who: usize| median(starts.iter().map(|start| start[who]).collect());
    let targets = contenders().await;
    let crowds = Vec::from_iter(targets.iter().map(|(_, target)| Crowd::new(target, PLAYERS)));
    let mut spells = vec![Vec::new(); crowds.len()];
    for crowd in &crowds {
        crowd.saturate(PLAYERS * 2).await;
    }
    for _ in 0..SPELLS {
        for (crowd, spells) in crowds.iter().zip(&mut spells) {
            spells.push(spell(crowd).await);
        }
    }
    for [base, other] in [[0, 2], [1, 2], [0, 3]].into_iter().filter(|it| it[1] < targets.len()) {
        heading(&format!("Median of {SPELLS} spells"), targets[base].0, targets[other].0);
        row("memory when idle, MB", idle(base), idle(other));
        for (index, what) in FIGURES.into_iter().enumerate() {
            let of = |who: usize| median(spells[who].iter().map(|spell| spell[index]).collect());
            row(what, of(base), of(other));
        }
    }
}
