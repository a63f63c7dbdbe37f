//! When the daily post calls Discord, with the time handed in.

use super::*;
use crate::features::daily::Day;
use crate::features::daily::post::{Activity, Call, Fate, Post, Report, State, Stop, Turn};
use crate::kit::timed::Timed;

struct Server(Post, Activity);

fn at(day: u64, seconds: u64) -> Moment {
    Day::numbered(day).unwrap().start().plus(Duration::from_secs(seconds))
}

impl Server {
    /// It was turned on on day 10.
    fn new() -> Self {
        let post = Post::turned_on(None, Channel(1), None, Day::numbered(10).unwrap());
        Self(post, Activity { changes: 0, played_on: 9, server_language: None })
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
            facts.daily.groups.supply(|_| Some(Vec::new()));
            facts.stats.top.supply(|_| Some(Vec::new()));
        }
    }

    /// The seconds of a day at which it calls, if each call has this fate and there is always news.
    fn calls(&mut self, day: u64, until: u64, fate: Fate) -> Vec<u64> {
        let calls = (0..until).filter(|&second| {
            self.1.changes += 1;
            let call: Option<Call> = self.ask(Turn { place: Place(1), at: at(day, second) });
            call.inspect(|call| self.ask(Report { call, at: call.at, fate })).is_some()
        });
        calls.collect()
    }
}

const SHOWN: Fate = Fate::Shown { message: 7 };

#[test]
fn it_edits_once_in_ten_seconds_and_rests_after_three_quiet_days() {
    let mut server = Server::new();
    assert_eq!(server.calls(10, 31, SHOWN), [0, 10, 20, 30]);
    assert_eq!([11, 12, 13, 14].map(|day| server.calls(day, 1, SHOWN).len()), [1, 1, 0, 0]);
    server.1.played_on = 14;
    assert_eq!([14, 13].map(|day| server.calls(day, 1, SHOWN).len()), [1, 0]);
}

#[test]
fn a_post_of_unknown_fate_is_tried_for_two_minutes() {
    let mut server = Server::new();
    assert_eq!(server.calls(10, 3_600, Fate::Unknown), [0, 10, 30, 70]);
    assert_eq!(server.0.state, State::Stopped(Stop::Refused, None));
}

#[test]
fn one_that_surely_failed_is_tried_ever_more_rarely() {
    let calls = Server::new().calls(10, 3_600, Fate::NotYet(Duration::from_secs(30)));
    assert_eq!(calls, [0, 30, 60, 100, 180, 340, 660, 1_300, 2_580]);
}

#[test]
fn turning_it_off_and_on_again_posts_no_second() {
    let mut server = Server::new();
    server.calls(10, 1, SHOWN);
    server.0 = server.0.turned_off();
    assert_eq!(server.calls(11, 60, SHOWN), [0; 0]);
    let again =
        |channel| Post::turned_on(Some(server.0), Channel(channel), None, server.0.day).state;
    assert_eq!([1, 2].map(again), [State::Posted(7), State::Unsent]);
}

#[test]
fn a_post_whose_channel_was_closed_for_a_while_is_edited_again() {
    let mut server = Server::new();
    server.calls(10, 1, SHOWN);
    assert_eq!(server.calls(10, 600, Fate::Stopped(Stop::ChannelClosed)), [10]);
    assert_eq!(
        Post::turned_on(Some(server.0), Channel(1), None, server.0.day).state,
        State::Posted(7)
    );
}
