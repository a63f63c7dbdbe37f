//! A game of Pig in a few bytes, as in `0:4231b 1:55h 0:6`. The database holds this form.
//!
//! Each turn is a word: its seat, a colon, its rolls, and a letter for its end if it has ended.

use crate::rules::pig::{Action, End, Face, Pig, Turn};

/// Most games fit in so many bytes.
const USUAL_LENGTH: usize = 192;
const ENDINGS: [(End, char); 5] = [
    (End::Hold, 'h'),
    (End::Bust, 'b'),
    (End::Skip, 's'),
    (End::Quit, 'q'),
    (End::Unfinished, 'u'),
];

pub fn encode_rolls(rolls: &[Face]) -> impl Iterator<Item = char> {
    rolls.iter().map(|face| char::from(b'0' + face.pips()))
}

pub fn decode_rolls(digits: &str) -> Option<Vec<Face>> {
    digits.bytes().map(|digit| Face::new(digit.wrapping_sub(b'0'))).collect()
}

pub fn encode_turns(pig: &Pig) -> String {
    let finished = pig.turns().iter().map(|turn| (turn.seat, &turn.rolls[..], Some(turn.end)));
    let mut text = String::with_capacity(USUAL_LENGTH);
    for (seat, rolls, end) in finished.chain(pig.mover().map(|seat| (seat, pig.rolls(), None))) {
        text.extend([char::from(b'0' + seat as u8), ':']);
        text.extend(encode_rolls(rolls));
        text.extend(ENDINGS.iter().find(|it| Some(it.0) == end).map(|it| it.1));
        text.push(' ');
    }
    text.pop();
    text
}

pub fn decode_turns(seats: usize, text: &str) -> Option<Pig> {
    let (mut turns, mut under_way) = (Vec::new(), Vec::new());
    for word in text.split(' ') {
        let (seat, rest) = word.split_once(':')?;
        match ENDINGS.iter().find_map(|&(end, letter)| Some((rest.strip_suffix(letter)?, end))) {
            Some((rolls, end)) => {
                turns.push(Turn { seat: seat.parse().ok()?, rolls: decode_rolls(rolls)?, end })
            }
            None => under_way = decode_rolls(rest)?,
        }
    }
    let mut pig = Pig::replay(seats, &turns).ok()?;
    for face in under_way {
        pig.apply(Action::Roll, &mut || face).ok()?;
    }
    Some(pig)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn turns_survive_being_stored() {
        for text in ["0:", "0:4231b 1:55h 2:s 0:6", "2:q 0:33", "1:q 2:q 0:45u", "0:2h 1:66u"] {
            assert_eq!(decode_turns(3, text).map(|pig| encode_turns(&pig)).as_deref(), Some(text));
        }
    }

    #[test]
    fn damaged_turns_are_refused() {
        for text in ["", "0:7h", "1:4h", "0:41h", "x:4h", "0:4é", "9:q"] {
            assert_eq!(decode_turns(2, text), None, "{text}");
        }
    }
}
