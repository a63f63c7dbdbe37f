//! pigdice beside the two floors, and any rivals. They take turns in short spells, since a machine's speed drifts.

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

struct Contender {
    name: String,
    target: Target,
    /// The contenders that it is set against.
    bases: Vec<usize>,
}

async fn contenders() -> Vec<Contender> {
    let contender = |name: &str, target, bases: &[usize]| Contender {
        name: name.into(),
        target,
        bases: bases.into(),
    };
    let mut all = vec![
        contender("floor", Target::floor(false).await, &[]),
        contender("+ a row", Target::floor(true).await, &[]),
    ];
    let rivals = std::env::var_os("PIGDICE_RIVALS");
    let postgres = std::env::var_os("PIGDICE_TEST_POSTGRES").map(|_| "Postgres");
    for name in ["SQLite"].into_iter().chain(postgres) {
        let is_sqlite = name == "SQLite";
        let database =
            async || if is_sqlite { Database::sqlite() } else { Database::postgres().await };
        let (own, floors) = (all.len(), if is_sqlite { &[0, 1][..] } else { &[0] });
        all.push(contender(name, Target::pigdice(database().await).await, floors));
        for (number, program) in (1..).zip(rivals.iter().flat_map(std::env::split_paths)) {
            let target = Target::rival(&program, database().await).await;
            all.push(contender(&format!("rival {number}"), target, &[own]));
        }
    }
    all
}

pub async fn compare() {
    // How much of a program's code the system maps in differs from one start to the next.
    let mut starts = Vec::new();
    for _ in 0..SPELLS {
        starts.push(Vec::from_iter(contenders().await.iter().map(|it| it.target.megabytes())));
    }
    let idle = |who: usize| median(starts.iter().map(|start| start[who]).collect());
    let targets = contenders().await;
    let crowds = Vec::from_iter(targets.iter().map(|it| Crowd::new(&it.target, PLAYERS)));
    let mut spells = vec![Vec::new(); crowds.len()];
    for crowd in &crowds {
        crowd.saturate(PLAYERS * 2).await;
    }
    for _ in 0..SPELLS {
        for (crowd, spells) in crowds.iter().zip(&mut spells) {
            spells.push(spell(crowd).await);
        }
    }
    let pairs =
        (0..).zip(&targets).flat_map(|(other, it)| it.bases.iter().map(move |&base| (base, other)));
    for (base, other) in pairs {
        heading(&format!("Median of {SPELLS} spells"), &targets[base].name, &targets[other].name);
        row("memory when idle, MB", idle(base), idle(other));
        for (index, what) in FIGURES.into_iter().enumerate() {
            let of = |who: usize| median(spells[who].iter().map(|spell| spell[index]).collect());
            row(what, of(base), of(other));
        }
    }
}
