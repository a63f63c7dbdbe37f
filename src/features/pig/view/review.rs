//! Accuracy, luck and mistakes in a finished game.

use super::chart;
use super::lines::{Lines, level_name};
use crate::coach::{Accuracy, COMPUTER, CostlyTurn, GoodMove, Grade, PLAYER, Review, Roll};
use crate::features::pig::{PigGame, Seat};
use crate::features::training::{self, SecondSeatPosition};
use crate::kit::view::drawing::EncodingError;
use crate::kit::view::{Audience, File, LONGEST_MESSAGE, Pressable, Screen, Words, say, why};
use crate::rules::pig::{Pig, Presence};
use crate::solver::{Choice, Level, Position};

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
    // Long names in a wordy language can leave no room for every costly turn.
    while let [kept @ .., _] = report.costliest
        && text.encode_utf16().count() > LONGEST_MESSAGE
    {
        report.costliest = kept;
        text = report.text(words, picture.is_some());
    }
    let file = |bytes| {
        let (alt_text, legend) =
            (chart::alt_text(words, review), Some(chart::legend(words, review)));
        File { name: "review.png".into(), alt_text, bytes: Vec::into(bytes), legend }
    };
    // Training knows only the player's seat against the computer.
    let mistake = costliest
        .iter()
        .map(|it| it.worst)
        .find(training::is_a_mistake)
        .filter(|_| !game.is_table());
    Screen { files: picture.into_iter().map(file).collect(), ..Screen::private(text) }
        .with(mistake.map(|it| training::Ask::Practise(SecondSeatPosition(it.at)).button(words)))
}

impl Report<'_> {
    pub fn accuracy(&self) -> Accuracy {
        Accuracy::of_game(self.review.player_cost, self.hints)
    }

    pub fn chart(&self) -> Result<Vec<u8>, EncodingError> {
        chart::chart(self.review)
    }

    pub fn text(&self, words: Words, with_legend: bool) -> String {
        let (review, accuracy) = (self.review, words.accuracy(self.accuracy()));
        let mut lines = Vec::from_iter(review.has_chosen.then(|| match self.hints {
            0 => say!(words, "pig-review-accuracy", accuracy),
            hints => say!(words, "pig-review-accuracy-with-hints", accuracy, hints),
        }));
        lines.extend(self.result(words));
        lines.extend(review.key_roll.map(|roll| self.key_roll(words, roll)));
        let was_sound =
            |good: &GoodMove| self.costliest.iter().all(|it| it.worst.turn != good.turn);
        lines.extend(review.best_move.filter(was_sound).map(|good| self.best_move(words, good)));
        lines.extend(match (self.costliest, &review.slips[..]) {
            ([], _) if !review.has_chosen => None,
            (_, []) => Some(say!(words, "pig-review-flawless")),
            ([], _) => Some(say!(words, "pig-review-nothing-costly")),
            _ => Some(say!(words, "pig-review-costliest")),
        });
        let entry = |(number, turn)| format!("{number}. {}", self.costly_turn(words, turn));
        lines.extend((1..).zip(self.costliest).map(entry));
        lines.extend(self.causes(words));
        lines.extend(with_legend.then(|| chart::legend(words, review)));
        lines.join("\n")
    }

    /// `None` if the player gave up, which is among their costly turns.
    fn result(&self, words: Words) -> Option<String> {
        let (game, won) = (self.game, self.review.won);
        let has_quit = |seat| game.presence(seat) == Some(Presence::Quit);
        let (other, opponent) = match &self.opponent {
            Opponent::Person { seat, name } => (seat.0, name),
            &Opponent::Computer(level) => {
                let (own, theirs) = (game.score(PLAYER), game.score(COMPUTER));
                let level = level_name(words, level);
                return (!has_quit(PLAYER)).then(|| match won {
                    true => say!(words, "pig-review-won", level, own, theirs),
                    false => say!(words, "pig-review-lost", level, own, theirs),
                });
            }
        };
        let (own, theirs) = (game.score(1 - other), game.score(other));
        Some(match game.winner().map(|winner| 1 - winner) {
            None => say!(words, "pig-review-lapsed", opponent, own, theirs),
            Some(loser) => match (won, has_quit(loser), game.ran_out_of_time(loser)) {
                (true, _, true) => say!(words, "pig-review-won-on-time", opponent),
                (true, true, _) => say!(words, "pig-review-won-by-forfeit", opponent),
                (true, ..) => say!(words, "pig-review-won-duel", opponent, own, theirs),
                (false, _, true) => say!(words, "pig-review-lost-on-time", opponent),
                (false, true, _) => return None,
                (false, ..) => say!(words, "pig-review-lost-duel", opponent, own, theirs),
            },
        })
    }

    /// `None` for the computer, which has messages of its own, since it is no name.
    fn person(&self) -> Option<&String> {
        if let Opponent::Person { name, .. } = &self.opponent { Some(name) } else { None }
    }

    fn scores(&self, words: Words, Position { mine: own, theirs, .. }: Position) -> String {
        match self.person() {
            Some(opponent) => say!(words, "pig-review-scores", own, opponent, theirs),
            None => say!(words, "pig-review-scores-computer", own, theirs),
        }
    }

    fn key_roll(&self, words: Words, roll: Roll) -> String {
        let (turn, face, points) = (roll.turn, roll.face.pips(), roll.at_stake);
        let what = match self.person() {
            _ if roll.by_player => say!(words, "pig-review-own-roll", turn, face, points),
            Some(opponent) => say!(words, "pig-review-their-roll", turn, opponent, face, points),
            None => say!(words, "pig-review-computers-roll", turn, face, points),
        };
        let (before, after) = (words.chance(roll.before), words.chance(roll.after));
        say!(words, "pig-review-key-roll", what, before, after)
    }

    fn best_move(&self, words: Words, GoodMove { turn, at, chose, worth }: GoodMove) -> String {
        let (points, percent) = (at.turn_total, words.percent(worth));
        let what = match chose {
            Choice::Roll => say!(words, "pig-review-best-roll", points, percent),
            Choice::Hold => say!(words, "pig-review-best-hold", points, percent),
        };
        words.sentences([say!(words, "pig-review-best-move", turn), self.scores(words, at), what])
    }

    fn costly_turn(&self, words: Words, costly: &CostlyTurn) -> String {
        let (slip, percent) = (costly.worst, words.percent(costly.cost));
        let (turn, points) = (slip.turn, slip.at.turn_total);
        let cost = match (costly.slips, Grade::of(costly.cost)) {
            (moves @ 2.., _) => say!(words, "pig-slip-several", turn, percent, moves),
            (_, Grade::Blunder) => say!(words, "pig-slip-blunder", turn, percent),
            (_, Grade::Mistake) => say!(words, "pig-slip-mistake", turn, percent),
            _ => say!(words, "pig-slip-inaccuracy", turn, percent),
        };
        let what = match slip.chose {
            Some(Choice::Roll) => say!(words, "pig-slip-rolled", points),
            Some(Choice::Hold) => say!(words, "pig-slip-held", points),
            None => say!(words, "pig-slip-gave-up"),
        };
        let why = costly.why.map(|reason| why(words, reason));
        words.sentences([cost, self.scores(words, slip.at), what].into_iter().chain(why))
    }

    /// What moved the chance to win. Whatever did not is left out.
    fn causes(&self, words: Words) -> Option<String> {
        let Review { opening, luck, player_cost, opponent_cost, clock, .. } = *self.review;
        let causes = [
            signed(words, luck).map(|change| say!(words, "pig-cause-dice", change)),
            signed(words, -player_cost).map(|change| say!(words, "pig-cause-own", change)),
            signed(words, opponent_cost).map(|change| match self.person() {
                Some(opponent) => say!(words, "pig-cause-opponent", opponent, change),
                None => say!(words, "pig-cause-computer", change),
            }),
            signed(words, clock).map(|change| say!(words, "pig-cause-clock", change)),
        ];
        let causes = String::from_iter(causes.iter().flatten().map(|it| format!("\n- {it}")));
        let heading = say!(words, "pig-review-causes", opening = words.percent(opening));
        (!causes.is_empty()).then(|| heading + &causes)
    }
}

/// `None` for what would read as zero.
fn signed(words: Words, fraction: f64) -> Option<String> {
    let sign = if fraction < 0.0 { '-' } else { '+' };
    (fraction.abs() >= 0.0005).then(|| format!("{sign}{}", words.percent(fraction.abs())))
}
