//! A board that could not be posted, and was added to the end of an earlier message.
//!
//! Its buttons' ids end in the number of lines above it, so that later edits leave those alone.

use crate::view::Screen;

/// No view puts this in an id.
const MARK: char = '^';

/// `screen` below `above`. It will be sent as an edit, which can ping nobody.
pub fn join(above: &str, mut screen: Screen) -> Screen {
    let lines = above.lines().count();
    for button in &mut screen.buttons {
        button.id = format!("{}{MARK}{lines}", button.id);
    }
    Screen { text: format!("{above}\n\n{}", screen.text), ping: None, ..screen }
}

/// A pressed button's id as its view wrote it, and the number of lines above its board.
pub fn split_id(id: &str) -> (&str, usize) {
    let marked = id.rsplit_once(MARK).and_then(|(id, lines)| Some((id, lines.parse().ok()?)));
    marked.unwrap_or((id, 0))
}

/// The first `lines` of a message, if there are any and something follows them.
pub fn above(text: &str, lines: usize) -> Option<&str> {
    text.match_indices('\n').nth(lines.checked_sub(1)?).map(|(end, _)| &text[..end])
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::view::{Button, Style};

    #[test]
    fn what_is_above_a_board_is_found_whatever_blank_lines_either_has() {
        let button = Button::new("pig:start".into(), "Start".into(), Style::Primary);
        let joined = join("one\n\ntwo", Screen::public("title\n\nscores".into()).with([button]));
        let (id, lines) = split_id(&joined.buttons[0].id);
        assert_eq!((id, above(&joined.text, lines)), ("pig:start", Some("one\n\ntwo")));
        assert_eq!(above(&joined.text, split_id("pig:start").1), None);
        assert_eq!(above("", lines), None);
    }
}
