//! Servers around the world, through both changes of summer time and the month's end after each.
//! What is expected is written out in UTC, so that it does not rest on the zones under test.

use std::sync::Arc;
use std::time::Duration;

use jiff::Timestamp;
use tokio::time::{advance, sleep};

use super::chance::one_in;
use super::members::Server;
use super::simulate;
use super::world::World;
use crate::features::daily::Day;
use crate::kit::Moment;
use crate::store::sql;

const STEP: Duration = Duration::from_mins(30);
const DAYS: u32 = 9;
/// The last server's zone changes after so many steps, back by 25 hours and then forward again.
const MOVES: [(u32, &str); 2] = [(100, "pago pago"), (230, "kiritimati")];

/// Each server's settings, and how many minutes after midnight UTC a date begins there. Berlin's
/// is for winter.
const SERVERS: [(&str, i64); 6] = [
    ("", 0),
    ("timezone:Europe/Berlin daily_hour:2", 60),
    ("timezone:kolkata daily_hour:6", 30),
    ("timezone:kiritimati", -14 * 60),
    ("timezone:pago pago", 11 * 60),
    ("timezone:kiritimati", -14 * 60),
];
const BERLIN: usize = 1;
const KOLKATA: usize = 2;
/// The same person plays in these two.
const AHEAD: usize = 3;
const BEHIND: usize = 4;
const MOVER: usize = 5;

struct Season {
    /// A Thursday, at noon.
    begins: &'static str,
    /// Of nights at 02:35 there, to which nobody comes.
    invitations: [&'static str; 4],
}

fn moment(utc: &str) -> Moment {
    Moment(format!("{utc}Z").parse::<Timestamp>().unwrap().as_millisecond() as u64)
}

fn day(date: &str) -> u64 {
    date.parse::<Day>().unwrap().number()
}

/// The number after `#`.
fn day_named(text: &str) -> u64 {
    let digits = text.split_once('#').expect(text).1.split(|c: char| !c.is_ascii_digit()).next();
    digits.unwrap().parse().unwrap()
}

/// Each daily post of a server, with when it was made.
fn posts(world: &World, server: &Server) -> Vec<(u64, Moment)> {
    let state = world.state();
    let is_post = |text: &str| text.starts_with("🐷");
    let all = state
        .messages
        .values()
        .filter(|it| it.channel == server.channel && is_post(&it.screen.text));
    let made = |id| state.history.iter().find(|it| it.0.id == id).unwrap().1.start;
    all.map(|it| (day_named(&it.screen.text), made(it.id))).collect()
}

fn assert_on_time(came: Moment, due: Moment, what: &str) {
    assert!(
        due <= came && came.since(due) < Duration::from_mins(1),
        "{what}: {came:?}, not {due:?}"
    );
}

async fn live_through(season: Season) {
    let world = World::open(moment(season.begins)).await;
    let mut servers = Vec::from_iter((0..6).map(|number| Server::new(world.clone(), number)));
    servers[BEHIND].first_member = servers[AHEAD].first_member;
    for (server, (settings, _)) in servers.iter().zip(SERVERS) {
        server.manage(&format!("/pigadmin settings daily_post:here {settings}")).await;
    }
    servers[BERLIN].manage("/pigadmin night day:daily time:2.35 ping:players").await;
    servers[KOLKATA].manage("/pigadmin night day:monday time:12:05 AM ping:players").await;

    let mut seen = [0; SERVERS.len()];
    for step in 1..=48 * DAYS {
        advance(STEP * step - world.began.elapsed()).await;
        change_processes(&world).await;
        sleep(Duration::from_secs(8)).await;
        if let Some((_, zone)) = MOVES.iter().find(|it| it.0 == step) {
            servers[MOVER].manage(&format!("/pigadmin settings timezone:{zone}")).await;
        }
        // Each post is answered, in the order in which dates begin.
        for (index, server) in servers.iter().enumerate() {
            let (today, _) = *posts(&world, server).last().unwrap();
            if std::mem::replace(&mut seen[index], today) != today && (index, step) != (BEHIND, 1) {
                let page = server.answer_the_daily_five().await;
                assert_eq!(day_named(&page), today, "{page}");
                assert_eq!(page.contains('🔥'), index == BEHIND, "only there is it a card: {page}");
            }
        }
        // Those invitations close at five past the half hour.
        if world.state().pings.last().is_some_and(|it| world.now().since(it.1) < STEP) {
            advance(Duration::from_mins(6)).await;
            sleep(Duration::from_secs(8)).await;
        }
    }
    check_posts(&world, &servers).await;
    check_nights(&world, &servers, &season);
}

/// There are one or two, and now and then a new one.
async fn change_processes(world: &Arc<World>) {
    if one_in(20) {
        world.start_process().await;
        let bots = world.state().bots.clone();
        for bot in &bots[..bots.len() - if one_in(2) { 1 } else { 2 }] {
            bot.chat.kill().await;
        }
    }
}

async fn check_posts(world: &World, servers: &[Server]) {
    // On these dates two o'clock in Berlin is an hour earlier.
    let summer = day("2030-04-01")..=day("2030-10-27");
    for (index, (server, (settings, minutes))) in servers.iter().zip(SERVERS).enumerate() {
        let posts = posts(world, server);
        assert!(posts.len() as u32 >= DAYS, "{settings}: {posts:?}");
        for pair in posts.windows(2) {
            let ((before, _), (number, made)) = (pair[0], pair[1]);
            assert!(number == before + 1 || (index == MOVER && number > before), "{posts:?}");
            let minutes =
                minutes - if index == BERLIN && summer.contains(&number) { 60 } else { 0 };
            let midnight = Day::numbered(number).unwrap().start(Default::default());
            if index != MOVER {
                assert_on_time(
                    made,
                    Moment(midnight.0.strict_add_signed(minutes * 60_000)),
                    settings,
                );
            }
        }
        let streak = sql!("SELECT streak FROM daily_progress WHERE player = $1", server.faithful());
        let played = *servers[if index == BEHIND { AHEAD } else { index }].days_played.lock();
        assert_eq!(world.store.value(streak).await, Ok(Some(played)), "{settings}");

        // The month's champion is named once, on its first day here.
        let state = world.state();
        let crowning = state.messages.values().filter(|it| it.channel == server.channel);
        let crowning = crowning.filter(|it| it.screen.text.contains('🏆'));
        let dates =
            crowning.map(|it| Day::numbered(day_named(&it.screen.text)).unwrap().to_string());
        let dates = Vec::from_iter(dates);
        assert!(dates.len() == 1 && dates[0].ends_with("-01"), "{settings}: {dates:?}");
    }
}

fn check_nights(world: &World, servers: &[Server], season: &Season) {
    let pings = |index: usize| {
        let all = world.state().pings.clone().into_iter();
        Vec::from_iter(all.filter(|it| it.0 == servers[index].channel).map(|it| it.1))
    };
    assert_eq!(pings(BERLIN).len(), 4, "it rests after four");
    for (came, due) in pings(BERLIN).into_iter().zip(season.invitations) {
        assert_on_time(came, moment(due), "Berlin's night");
    }
    // Midnight between Sunday and Monday there.
    let monday = moment(season.begins).plus(Duration::from_mins((3 * 24 + 6) * 60 + 30));
    assert_eq!(pings(KOLKATA).len(), 1);
    assert_on_time(pings(KOLKATA)[0], monday, "Kolkata's night");
}

#[test]
fn an_hour_that_is_skipped_comes_just_after() {
    let invitations =
        ["2030-03-29T01:30", "2030-03-30T01:30", "2030-03-31T01:30", "2030-04-01T00:30"];
    simulate(1, live_through(Season { begins: "2030-03-28T12:00", invitations }));
}

#[test]
fn an_hour_that_comes_twice_counts_the_first_time() {
    let invitations =
        ["2030-10-25T00:30", "2030-10-26T00:30", "2030-10-27T00:30", "2030-10-28T01:30"];
    simulate(2, live_through(Season { begins: "2030-10-24T12:00", invitations }));
}
