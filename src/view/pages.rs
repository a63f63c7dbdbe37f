//! Text that is the same for everyone: rules and help.

use super::markup::Markup;
use super::{Button, Press, Screen};
use crate::solver::Level;

const PIG_TURN: &str = "\
- Roll a die as often as you dare. Each 2 to 6 adds to your turn total.
- A 1 is a bust: it wipes the turn total and ends your turn.
- Hold to bank the turn total. You must roll once first, and nobody holds for you.";

const PIG_END: &str = "\
- The target is 100, and the round is always finished. The computer goes first, so if it reaches 100 you get one more turn; if you reach 100 first, it gets none.
- The higher score wins. Tied at 100 or more, you each take another turn.";

const TABLE: &str = "\
- The round is always finished, and the highest score of 100 or more wins. If several share it, only they play on.
- After two minutes without a move the others may Skip the mover, which banks their turn total. Two skips running are a quit.
- Whoever quits has lost, and the last one in wins. A table with no move for an hour lapses, with no winner.";

const LEVELS: &str = "\
- easy holds at a turn total of 10 and steady at 20, or as soon as that reaches 100.
- perfect always makes the move with the best chance to win. No level can see the dice to come.";

const DICE: &str = "\
You and the computer each roll three dice with the faces 2, 3, 5 and 7. The better hand wins. From best to worst:
- Triple: three alike. The higher wins.
- Straight: 3-5-7 beats 2-3-5, in any order.
- Pair: the higher pair wins, then the higher odd die.
- Junk: 2-3-7 or 2-5-7. Any Junk ties any Junk.
Equal hands tie. Play as many rounds as you like, then stop for a summary.";

pub const DICE_IN_A_LINE: &str = "A Triple beats a Straight, which beats a Pair, which beats Junk.";

/// The rules with which a game of Pig opens.
pub fn instructions(at_table: bool, in_full: bool) -> String {
    let basics = "Roll to build a turn total, Hold to bank it. A 1 wipes it.";
    match (at_table, in_full) {
        (false, true) => format!("{PIG_TURN}\n{PIG_END}"),
        (true, true) => format!("{PIG_TURN}\n{TABLE}"),
        (false, false) => format!("{basics} The computer goes first; you get the last turn."),
        (true, false) => format!("{basics} The round is always finished."),
    }
}

pub fn pig_rules(markup: Markup) -> String {
    let [title, levels, table] =
        ["Pig to 100", "The computer's levels", "With 2 to 6 people"].map(|text| markup.bold(text));
    format!("{title}\n{}\n{levels}\n{LEVELS}\n{table}\n{TABLE}", instructions(false, true))
}

pub fn dice_rules(markup: Markup) -> String {
    format!("{}\n{DICE}", markup.bold("Three Dice"))
}

pub fn help() -> Screen {
    let text = "\
**Two dice games. Press a button to play.**
**Pig** is a race to 100: roll as often as you dare, but a 1 wipes your turn.
- `/pig start` plays the computer, and `/pig challenge` your friends.
- Move with the buttons, or with `/pig roll` and `/pig hold`. `/pig quit` gives up.
- `/pig hint` gives your odds, and `/pig review` tells luck from skill afterwards.
- Also `/pig rules`, `/pig stats` and `/pig leaderboard`.
**Three Dice** is pure luck: your three dice against the computer's.
- `/dice round` plays and `/dice stop` sums up. Also `/dice rules` and `/dice stats`.
**Your dice and data**
- `/pigdice fair` shows how to check every roll.
- `/pigdice export` gives you your games, and `/pigdice forget` deletes them.";
    let starts = [
        ("Pig: easy", Press::StartPig(Some(Level::Easy))),
        ("Pig: steady", Press::StartPig(Some(Level::Steady))),
        ("Pig: perfect", Press::StartPig(Some(Level::Perfect))),
        ("Three Dice", Press::StartDice),
    ];
    Screen::private(text).with(starts.map(|(label, press)| Button { label, ..press.button() }))
}
