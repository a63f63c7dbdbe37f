//! Which token posted each recent board. A press that is answered with a new message cannot reach
//! the old one with its own.

use std::collections::HashMap;

use parking_lot::Mutex;

use super::webhook::Posted;
use crate::features::Press;
use crate::kit::view::{Pressable, Screen};

/// Of buttons, in each half.
const MOST: usize = 7_000;

/// The newer half and the older. A board is found by its buttons, since Discord does not say what
/// id a first answer gets.
#[derive(Default)]
pub struct Posters(Mutex<[HashMap<String, Posted>; 2]>);

impl Posters {
    pub fn remember(&self, screen: &Screen, posted: &Posted) {
        let [newer, older] = &mut *self.0.lock();
        if newer.len() + screen.buttons.len() > MOST {
            std::mem::swap(newer, older);
            newer.clear();
        }
        let presses = screen.buttons.iter().map(|button| button.press);
        newer.extend(
            presses
                .filter(|press| press.may_end_its_board())
                .map(|press| (press.id(), posted.clone())),
        );
    }

    pub fn find(&self, press: Press) -> Option<Posted> {
        let found = self.0.lock().iter().find_map(|half| half.get(&press.id())).cloned();
        found.filter(|posted| !posted.webhook.has_expired())
    }

    pub fn drop_expired(&self) {
        for half in &mut *self.0.lock() {
            half.retain(|_, posted| !posted.webhook.has_expired());
            half.shrink_to_fit();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::discord::webhook::Webhook;
    use crate::kit::view::Language;

    #[test]
    fn only_the_latest_boards_are_remembered() {
        let posters = Posters::default();
        let press =
            |revision| Press::with_id(&format!("dice:again:abcde12345:{revision}")).unwrap();
        for revision in 0..=2 * MOST {
            let button = press(revision).button(Language::ENGLISH.for_discord());
            let board = Screen::public(String::new()).with([button]);
            posters.remember(&board, &Webhook::new(1, "token".into()).original());
        }
        let is_found = [MOST - 1, MOST, 2 * MOST].map(|it| posters.find(press(it)).is_some());
        assert_eq!(is_found, [false, true, true]);
    }
}
