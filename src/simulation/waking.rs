//! Runs of bad luck that the storms bring too seldom to count on. One press must still wake the party.

use std::sync::Arc;
use std::time::Duration;

use tokio::time::sleep;

use super::members::Server;
use super::promises::has_button;
use super::simulate;
use super::world::{NEVER, Trouble, World};
use crate::features::daily::Day;

async fn at_midnight() -> (Arc<World>, Server) {
    let world = World::open(Day::numbered(400).unwrap().start(Default::default())).await;
    (world.clone(), Server::new(world, 0))
}

async fn restart(world: &Arc<World>) {
    let running = world.state().bots[0].clone();
    running.chat.kill().await;
    world.start_process().await;
}

async fn assert_a_press_on_the_invitation_wakes_it(world: &World, server: &Server) {
    server.press("party:rules").await;
    sleep(Duration::from_mins(1)).await;
    let state = world.state();
    let has_woken = state.history.iter().any(|it| has_button(&it.0, "party:hold"));
    assert!(has_woken, "{}", state.story(server.channel));
}

#[test]
fn a_board_that_never_arrived_does_not_stand_in_the_way() {
    simulate(1, async {
        let (world, server) = at_midnight().await;
        server.manage("/pig party").await;
        restart(&world).await;

        world.begin(Trouble::Outage, NEVER);
        server.press("party:start").await;
        server.manage("/pig party").await;
        world.end(Trouble::Outage);
        assert_a_press_on_the_invitation_wakes_it(&world, &server).await;
    });
}

#[test]
fn a_nights_invitation_stays_open_while_its_party_has_no_board() {
    simulate(1, async {
        let (world, server) = at_midnight().await;
        server.manage("/pigadmin night day:daily time:0:06").await;
        sleep(Duration::from_mins(2)).await;
        server.press("party:join").await;
        restart(&world).await;

        world.begin(Trouble::Outage, NEVER);
        sleep(Duration::from_mins(5)).await;
        server.press("party:start").await;
        world.end(Trouble::Outage);
        sleep(Duration::from_mins(1)).await;
        assert_a_press_on_the_invitation_wakes_it(&world, &server).await;
    });
}
