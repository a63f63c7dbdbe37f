//! The last turn: the second seat rolls until it is ahead or busts.

/// Beyond this deficit the chance is below 1e-19, which `1.0 - chance` cannot tell from none.
const LONGEST: usize = 1024;

/// The chance to come from behind in one turn, for every deficit.
#[derive(Clone, Debug)]
pub(super) struct Chase {
    chance: Vec<f64>,
    /// By lead: the most that one safe roll can add to the leader's chance, here or further on.
    best_gain: Vec<f64>,
}

impl Chase {
    pub fn new() -> Self {
        let mut chase = Self { chance: Vec::with_capacity(LONGEST), best_gain: vec![0.0; LONGEST] };
        // Level with the leader, rolling (5/6) beats holding for a tie-break (under 0.7), so a
        // chaser never stops short of the lead.
        for deficit in 0..LONGEST as i64 {
            chase.chance.push(chase.after_safe_rolls(deficit));
        }
        let mut best = 0.0_f64;
        for lead in (0..LONGEST).rev() {
            let further: f64 = (2..=6).map(|pips| chase.chance(lead as i64 + pips)).sum();
            best = best.max(chase.chance[lead] - further / 6.0);
            chase.best_gain[lead] = best;
        }
        chase
    }

    /// The chaser's chance when `deficit` behind, counting the turn total.
    pub fn chance(&self, deficit: i64) -> f64 {
        match usize::try_from(deficit) {
            Ok(deficit) => self.chance.get(deficit).copied().unwrap_or(0.0),
            Err(_) if deficit < 0 => 1.0,
            Err(_) => 0.0,
        }
    }

    /// The part of the chaser's chance that comes from a next roll of 2 to 6.
    pub fn after_safe_rolls(&self, deficit: i64) -> f64 {
        (2..=6).map(|pips| self.chance(deficit - pips)).sum::<f64>() / 6.0
    }

    /// A lead from which holding is always right for a leader whose chance after a bust is `bust`.
    pub fn safe_lead(&self, bust: f64) -> usize {
        let risk = (1.0 - bust) / 6.0;
        self.best_gain.partition_point(|&gain| gain > risk)
    }

    pub fn heap_bytes(&self) -> usize {
        size_of_val(&*self.chance) + size_of_val(&*self.best_gain)
    }
}
