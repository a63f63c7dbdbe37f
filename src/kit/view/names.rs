//! Names, shown so that nobody is taken for someone else and no number changes sides.

use super::{Words, say};
use crate::kit::{Name, Player};

impl Words {
    /// A name that is shown with no other player's.
    pub fn name(self, name: &Name) -> String {
        let mut shown = self.literal(name.as_str());
        // Only where it is needed, since some fonts draw the marks.
        if shown.contains(runs_right_to_left) {
            shown = format!("\u{2068}{shown}\u{2069}");
        }
        let taken = [say!(self, "pig-computer"), say!(self, "pig-forgotten-player")];
        match taken.iter().any(|taken| name.looks_like(taken)) {
            true => say!(self, "name-of-a-person", player = shown),
            false => shown,
        }
    }

    /// Names in a list. Those that look alike are numbered, in this order.
    pub fn names<'a>(self, names: impl IntoIterator<Item = &'a Name>) -> Vec<String> {
        let names: Vec<_> = names.into_iter().collect();
        let shown = names.iter().zip(numbers(&names));
        shown.map(|(name, number)| self.numbered(self.name(name), number)).collect()
    }

    /// The name of one of `people`. Those that look alike are numbered in order of id, so that a
    /// number is the same in an invitation and in its game.
    pub fn name_among<'a>(
        self,
        player: &Player,
        people: impl IntoIterator<Item = &'a Player>,
    ) -> String {
        self.numbered(self.name(&player.name), number_among(player, people))
    }

    /// Also for a mention, which Discord draws as the name.
    pub fn numbered(self, player: String, number: Option<usize>) -> String {
        match number {
            Some(number) => say!(self, "name-numbered", player, number),
            None => player,
        }
    }
}

pub fn number_among<'a>(
    player: &Player,
    people: impl IntoIterator<Item = &'a Player>,
) -> Option<usize> {
    let mut people: Vec<_> = people.into_iter().collect();
    people.sort_by_key(|other| other.id);
    people.dedup_by_key(|other| other.id);
    let index = people.iter().position(|other| other.id == player.id)?;
    numbers(&people.iter().map(|other| &other.name).collect::<Vec<_>>())[index]
}

fn numbers(names: &[&Name]) -> Vec<Option<usize>> {
    let has_twin =
        |name: &Name| names.iter().filter(|other| other.looks_like(name.as_str())).count() > 1;
    // Someone who is called "Sam (2)" must not pass for the second Sam.
    let any_twins = names.iter().any(|name| has_twin(name));
    let needs_one =
        |name: &Name| any_twins && (has_twin(name) || name.as_str().contains(char::is_numeric));
    let mut counter = 1..;
    names.iter().map(|name| needs_one(name).then(|| counter.next()).flatten()).collect()
}

/// The blocks that Unicode keeps for such scripts, and the right-to-left mark.
fn runs_right_to_left(c: char) -> bool {
    #[rustfmt::skip]
    let inside = matches!(c,
        '\u{590}'..='\u{8ff}' | '\u{200f}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefe}'
        | '\u{10800}'..='\u{10fff}' | '\u{1e800}'..='\u{1efff}'
    );
    inside
}

#[cfg(test)]
mod tests {
    use unicode_bidi::{BidiClass, bidi_class};

    use super::*;
    use crate::kit::PlayerId;
    use crate::kit::view::Language;

    #[test]
    fn every_character_that_could_turn_a_line_round_is_known() {
        let turns =
            |c: &char| matches!(bidi_class(*c), BidiClass::R | BidiClass::AL | BidiClass::AN);
        assert_eq!(('\0'..=char::MAX).filter(turns).find(|&c| !runs_right_to_left(c)), None);
    }

    #[test]
    fn names_that_look_alike_are_told_apart() {
        let shown = |names: &[&str]| {
            let person =
                |(id, name): (u64, &&str)| Player { id: PlayerId(id), name: Name::new(name) };
            let people: Vec<_> = (1..).zip(names).map(person).collect();
            let show = |player| Language::ENGLISH.for_discord().name_among(player, &people);
            people.iter().map(show).collect::<Vec<_>>().join(", ")
        };
        assert_eq!(shown(&["Sam", "Ann", "R2"]), "Sam, Ann, R2");
        assert_eq!(shown(&["Sam", "Ann", "sam\u{200b}"]), "Sam (1), Ann, sam\u{200b} (2)");
        assert_eq!(shown(&["Sam (2)", "Sam", "Sam"]), "Sam (2) (1), Sam (2), Sam (3)");
        assert_eq!(shown(&["COMPUTER", "Someone"]), "COMPUTER (player), Someone (player)");
    }
}
