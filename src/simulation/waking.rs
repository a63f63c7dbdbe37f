//! A run of bad luck that the storms bring too seldom to count on.

use std::time::Duration;

use tokio::time::sleep;

use super::members::Server;
use super::promises::has_button;
use super::simulate;
use super::world::{NEVER, Trouble, World};
use crate::features::daily::Day;

#[test]
fn one_press_on_an_old_board_wakes_a_party_whose_new_board_never_arrived() {
    simulate(1, async {
        let world = World::open(Day::numbered(400).unwrap().start(Default::default())).await;
        let server = Server::new(world.clone(), 0);
        server.manage("/pig party").await;
        let first_run = world.state().bots[0].clone();
        first_run.chat.kill().await;
        world.start_process().await;

        world.begin(Trouble::Outage, NEVER);
        server.press("party:start").await;
        server.manage("/pig party").await;
        world.end(Trouble::Outage);
        server.press("party:rules").await;
        sleep(Duration::from_mins(1)).await;

        let state = world.state();
        let has_woken = state.history.iter().any(|it| has_button(&it.0, "party:hold"));
        assert!(has_woken, "{}", state.story(server.channel));
    });
}
