//! When the daily post calls Discord, with the time handed in.

use std::time::Duration;

use super::Day;
use super::post::{Activity, Post, State};
use crate::bot::host::tests::solver;
use crate::features::subjects::{Live, Subject};
use crate::features::{Facts, Write, daily};
use crate::kit::command::ChannelKind;
use crate::kit::timed::{Fate, Keeper, NotShown, Obstacle, Report, Tick, Timed};
use crate::kit::view::live::Address;
use crate::kit::{Channel, Moment, Place};

struct Server(Post, Activity);

fn at(day: u64, seconds: u64) -> Moment {
    Day::numbered(day).unwrap().start(Default::default()).plus(Duration::from_secs(seconds))
}

impl Server {
    /// It was turned on on day 10.
    fn new() -> Self {
        let post = Post::turned_on(
            None,
            (Channel(1), ChannelKind::Ordinary),
            None,
            Day::numbered(10).unwrap(),
        );
        Self(post, Activity { changes: 0, played_on: 9 })
    }

    fn ask<T: Timed>(&mut self, timed: T) -> T::Answer {
        let mut facts = Facts::default();
        loop {
            if let Ok((writes, answer)) = timed.decide(&facts, solver()) {
                if let [Write::Daily(daily::Write::Post(_, post))] = writes[..] {
                    self.0 = post;
                }
                return answer;
            }
            facts.daily.post.supply(|_| Some(Some((self.0, self.1))));
            facts.server.settings.supply(|_| Some(Default::default()));
            facts.daily.groups.supply(|_| Some(Vec::new()));
            facts.stats.top.supply(|_| Some(Vec::new()));
        }
    }

    /// Where it calls at that moment, if it does.
    fn call(&mut self, at: Moment, fate: Fate) -> Option<Address> {
        let (subject, keeper) = (Subject::DailyPost(Place(1)), Keeper { id: 1, started_at: at });
        let tick = Tick {
            subject,
            at,
            keeper,
            entropy: crate::fair::Entropy::FIXED,
            waited_for: None,
            is_paused: false,
            follows_a_failure: false,
        };
        let live = self.ask(tick).shows?;
        self.ask(Report { live: &live, at, fate });
        let Live::DailyPost(call) = live else { panic!("{live:?}") };
        Some(call.address())
    }

    /// The seconds of a day at which it calls, if each call has this fate and there is always news.
    fn calls(&mut self, day: u64, until: u64, fate: Fate) -> Vec<u64> {
        let calls = (0..until).filter(|&second| {
            self.1.changes += 1;
            self.call(at(day, second), fate).is_some()
        });
        calls.collect()
    }

    fn turn_on_in(&mut self, channel: u64) {
        self.0 = Post::turned_on(
            Some(self.0),
            (Channel(channel), ChannelKind::Ordinary),
            None,
            self.0.day,
        );
    }
}

const SHOWN: Fate = Ok(Some(7));

#[test]
fn it_edits_once_in_ten_seconds_and_rests_after_three_quiet_days() {
    let mut server = Server::new();
    assert_eq!(server.calls(10, 31, SHOWN), [0, 10, 20, 30]);
    assert_eq!([11, 12, 13, 14].map(|day| server.calls(day, 1, SHOWN).len()), [1, 1, 0, 0]);
    server.1.played_on = 14;
    assert_eq!([14, 13].map(|day| server.calls(day, 1, SHOWN).len()), [1, 0]);
}

#[test]
fn whatever_fails_is_tried_until_the_day_ends_with_one_nonce() {
    let not_yet = Err(NotShown::NotYet(Duration::from_secs(30)));
    assert_eq!(
        Server::new().calls(10, 400, Err(NotShown::Unknown)),
        [0, 10, 30, 70, 150, 270, 390]
    );
    assert_eq!(Server::new().calls(10, 400, not_yet), [0, 30, 60, 100, 180, 300]);
    let (mut server, refused) = (Server::new(), Err(NotShown::Refused(Obstacle::Locked)));
    assert_eq!(server.calls(10, 3_601, refused), [0, 1_800, 3_600]);
    let nonces = [40_000, 86_399].map(|second| match server.call(at(10, second), refused) {
        Some(Address::NewPost { nonce, .. }) => nonce,
        _ => panic!("no post at {second}"),
    });
    assert_eq!(nonces[0], nonces[1]);
}

#[test]
fn turning_it_off_and_on_again_posts_no_second() {
    let mut server = Server::new();
    server.calls(10, 1, SHOWN);
    server.0 = server.0.turned_off();
    assert_eq!(server.calls(11, 60, SHOWN), [0; 0]);
    server.turn_on_in(1);
    assert!(matches!(server.call(at(10, 1), SHOWN), Some(Address::Message { id: 7, .. })));
    server.turn_on_in(2);
    assert!(matches!(server.call(at(10, 2), SHOWN), Some(Address::NewPost { .. })));
}

#[test]
fn a_deleted_post_stays_deleted_until_a_manager_asks_for_it() {
    for is_noticed_first in [true, false] {
        let (mut server, gone) = (Server::new(), Err(NotShown::MessageGone));
        let Some(Address::NewPost { nonce: first, .. }) = server.call(at(10, 0), SHOWN) else {
            panic!()
        };
        if is_noticed_first {
            assert_eq!((server.calls(10, 600, gone), server.0.state), (vec![10], State::Deleted));
            server.turn_on_in(1);
        } else {
            server.turn_on_in(1);
            assert!(server.call(at(10, 600), gone).is_some());
        }
        let again = server.call(at(10, 600), SHOWN);
        assert!(matches!(again, Some(Address::NewPost { nonce, .. }) if nonce != first));
    }
}

#[test]
fn a_manager_can_bring_back_a_post_that_was_deleted_before_it_was_confirmed() {
    let mut server = Server::new();
    server.call(at(10, 0), Err(NotShown::Unknown));
    server.turn_on_in(1);
    // The chat knows the nonce, and answers with the message that is gone.
    server.call(at(10, 1), SHOWN);
    server.call(at(10, 11), Err(NotShown::MessageGone));
    assert!(matches!(server.call(at(10, 11), SHOWN), Some(Address::NewPost { .. })));
}
