//! Accuracy, luck and mistakes in a finished game.

use super::chart;
use super::lines::{Lines, level_name};
use crate::coach::{Accuracy, COMPUTER, CostlyTurn, Grade, PLAYER, Review, Roll};
use crate::game::pig::{PigGame, Seat};
use crate::game::training;
use crate::rules::pig::{End, Pig};
use crate::solver::{Choice, Level, Position};
use crate::view::audience::Audience;
use crate::view::drawing::EncodingError;
use crate::view::language::{Words, say};
use crate::view::press::Press;
use crate::view::screen::{File, LONGEST_MESSAGE, Screen};
use crate::view::why::why;

/// All that a review tells.
pub struct Report<'a> {
    pub game: &'a Pig,
    pub opponent: Opponent,
    pub hints: u64,
    pub review: &'a Review,
    pub costliest: &'a [CostlyTurn],
}

pub enum Opponent {
    Computer(Level),
    /// Their name is ready to be shown.
    Person {
        seat: Seat,
        name: String,
    },
}

pub fn screen(
    to: &Audience,
    game: &PigGame,
    own: Seat,
    review: &Review,
    costliest: &[CostlyTurn],
) -> Screen {
    let (words, seat) = (to.private_words(), Seat(1 - own.0));
    let person = || Opponent::Person { seat, name: Lines { words, game }.name(seat) };
    let opponent = game.solo_level().map_or_else(person, Opponent::Computer);
    let mut report = Report { game: &game.pig, opponent, hints: game.hints, review, costliest };
    let picture = to.may_attach.then(|| report.chart().ok()).flatten();
    let mut text = report.text(words, picture.is_some());
    // Long names in a wordy language can leave no room for the third turn.
    if text.encode_utf16().count() > LONGEST_MESSAGE {
        report.costliest = &costliest[..costliest.len().min(2)];
        text = report.text(words, picture.is_some());
    }
    let file = |bytes| {
        let (alt_text, legend) = (chart::alt_text(words, review), Some(chart::legend(words)));
        File { name: "review.png".into(), alt_text, bytes, legend }
    };
    Screen { files: picture.into_iter().map(file).collect(), ..Screen::private(text) }
        .with([Press::Training(training::Ask::Open).button(words)])
}

impl Report<'_> {
    pub fn accuracy(&self) -> Accuracy {
        Accuracy::of_game(self.review.player_cost, self.hints)
    }

    pub fn chart(&self) -> Result<Vec<u8>, EncodingError> {
        chart::chart(self.review, self.key_roll())
    }

    pub fn text(&self, words: Words, with_legend: bool) -> String {
        let accuracy = words.accuracy(self.accuracy());
        let mut lines = vec![match self.hints {
            0 => say!(words, "pig-review-accuracy", accuracy),
            hints => say!(words, "pig-review-accuracy-with-hints", accuracy, hints),
        }];
        // The scores of a game that was given up do not say who won it.
        if self.was_played_out() || self.game.winner().is_none() {
            lines.push(self.result(words));
        }
        lines.extend(self.key_roll().map(|roll| self.tell_of(words, roll)));
        lines.push(match (self.costliest, &self.review.slips[..]) {
            (_, []) => say!(words, "pig-review-flawless"),
            ([], _) => say!(words, "pig-review-nothing-costly"),
            _ => say!(words, "pig-review-costliest"),
        });
        let entry = |(number, turn)| format!("{number}. {}", self.costly_turn(words, turn));
        lines.extend((1..).zip(self.costliest).map(entry));
        lines.push(self.luck_and_skill(words));
        lines.extend(self.game.winner().map(|_| self.verdict(words)));
        lines.extend(with_legend.then(|| chart::legend(words)));
        lines.join("\n")
    }

    /// No roll decided a game that was given up, or that lapsed.
    fn was_played_out(&self) -> bool {
        self.game.turns().iter().all(|turn| !matches!(turn.end, End::Quit | End::Unfinished))
            && self.game.winner().is_some()
    }

    fn key_roll(&self) -> Option<&Roll> {
        if self.was_played_out() { self.review.deciding_roll() } else { self.review.biggest_roll() }
    }

    fn opponents_name(&self, words: Words) -> String {
        match &self.opponent {
            Opponent::Computer(_) => say!(words, "pig-computer"),
            Opponent::Person { name, .. } => name.clone(),
        }
    }

    fn result(&self, words: Words) -> String {
        let (own, theirs) = match self.opponent {
            Opponent::Computer(_) => (PLAYER, COMPUTER),
            Opponent::Person { seat, .. } => (1 - seat.0, seat.0),
        };
        let (own, theirs) = (self.game.score(own), self.game.score(theirs));
        let opponent = self.opponents_name(words);
        match (&self.opponent, self.game.winner().map(|_| self.review.won)) {
            (_, None) => say!(words, "pig-review-lapsed", opponent, own, theirs),
            (&Opponent::Computer(level), Some(true)) => {
                say!(words, "pig-review-won", level = level_name(words, level), own, theirs)
            }
            (&Opponent::Computer(level), Some(false)) => {
                say!(words, "pig-review-lost", level = level_name(words, level), own, theirs)
            }
            (_, Some(true)) => say!(words, "pig-review-won-duel", opponent, own, theirs),
            (_, Some(false)) => say!(words, "pig-review-lost-duel", opponent, own, theirs),
        }
    }

    fn tell_of(&self, words: Words, roll: &Roll) -> String {
        let (turn, face, points) = (roll.turn, roll.face.pips(), roll.at_stake);
        let what = match roll.by_player {
            true => say!(words, "pig-review-own-roll", turn, face, points),
            false => say!(
                words,
                "pig-review-their-roll",
                turn,
                opponent = self.opponents_name(words),
                face,
                points
            ),
        };
        let (before, after) = (words.chance(roll.before), words.chance(roll.after));
        match self.was_played_out() {
            true => say!(words, "pig-review-deciding-roll", what, before, after),
            false => say!(words, "pig-review-biggest-roll", what, before, after),
        }
    }

    fn costly_turn(&self, words: Words, costly: &CostlyTurn) -> String {
        let (slip, percent) = (costly.worst, words.percent(costly.cost));
        let (turn, opponent) = (slip.turn, self.opponents_name(words));
        let cost = match (costly.slips, Grade::of(costly.cost)) {
            (moves @ 2.., _) => say!(words, "pig-slip-several", turn, percent, moves),
            (_, Grade::Blunder) => say!(words, "pig-slip-blunder", turn, percent),
            (_, Grade::Mistake) => say!(words, "pig-slip-mistake", turn, percent),
            _ => say!(words, "pig-slip-inaccuracy", turn, percent),
        };
        let Position { mine: own, theirs, turn_total: points, .. } = slip.at;
        let what = match slip.chose {
            _ if slip.skipped => say!(words, "pig-slip-skipped", own, opponent, theirs, points),
            Some(Choice::Roll) => say!(words, "pig-slip-rolled", own, opponent, theirs, points),
            Some(Choice::Hold) => say!(words, "pig-slip-held", own, opponent, theirs, points),
            None => say!(words, "pig-slip-gave-up", own, opponent, theirs),
        };
        let why = costly.why.map(|reason| why(words, reason));
        Vec::from_iter([cost, what].into_iter().chain(why)).join(" ")
    }

    fn luck_and_skill(&self, words: Words) -> String {
        let Review { opening, luck, player_cost, opponent_cost, .. } = *self.review;
        let [luck, yours, theirs] = [luck, -player_cost, opponent_cost].map(|it| signed(words, it));
        let (opening, opponent) = (words.percent(opening), self.opponents_name(words));
        say!(words, "pig-review-sums", opening, luck, yours, opponent, theirs)
    }

    fn verdict(&self, words: Words) -> String {
        let review = self.review;
        let sound = Grade::of(review.player_cost) < Grade::Blunder
            && review.slips.iter().all(|slip| slip.grade() < Grade::Mistake);
        let gave_up = review.slips.first().is_some_and(|slip| slip.chose.is_none());
        let outplayed = review.opponent_cost - review.player_cost > review.luck;
        let far_better = review.player_cost < review.opponent_cost / 2.0;
        let own_fault = review.player_cost > -review.luck;
        match review.won {
            true if !self.was_played_out() => say!(words, "pig-verdict-forfeit"),
            true if outplayed && far_better => say!(words, "pig-verdict-skill"),
            true if outplayed => say!(words, "pig-verdict-lesser-mistakes"),
            true if sound => say!(words, "pig-verdict-sound-win"),
            true => say!(words, "pig-verdict-lucky-win"),
            false if own_fault && gave_up => say!(words, "pig-verdict-gave-up"),
            false if own_fault => say!(words, "pig-verdict-own-loss"),
            false if sound => say!(words, "pig-verdict-sound-loss"),
            false => say!(words, "pig-verdict-unlucky-loss"),
        }
    }
}

fn signed(words: Words, fraction: f64) -> String {
    match fraction {
        ..=-0.0005 => format!("-{}", words.percent(-fraction)),
        0.0005.. => format!("+{}", words.percent(fraction)),
        _ => words.percent(0.0),
    }
}
