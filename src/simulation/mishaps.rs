//! What goes wrong on a larger scale than one call.

use std::sync::Arc;
use std::time::Duration;

use tokio::time::{Instant, advance, sleep};

use super::chance::{any_of, below, seconds};
use super::world::{SHARDS, Trouble, World};
use crate::store::sql;

/// When it returns, all is well again and one process runs.
pub async fn storm(world: &Arc<World>, length: Duration) {
    let ends = Instant::now() + length;
    world.state().is_stormy = true;
    while Instant::now() < ends {
        sleep(seconds(2, 25)).await;
        if world.state().bots.is_empty() {
            world.start_process().await;
        } else {
            strike(world).await;
        }
    }
    world.state().is_stormy = false;
    set_disk_full(world, false).await;
    let last = world
        .state()
        .troubles
        .iter()
        .filter(|it| it.0 != Trouble::NoProcess)
        .map(|it| it.1.end)
        .max();
    sleep(last.map_or(Duration::ZERO, |end| end.since(world.now()))).await;
    while world.state().bots.len() > 1 {
        kill_one(world).await;
    }
    if world.state().bots.is_empty() {
        world.start_process().await;
    }
}

async fn strike(world: &Arc<World>) {
    let shard = below(SHARDS as u64) as usize;
    let (trouble, length) = match below(22) {
        0 => (Trouble::ShardDown(shard), seconds(1, 40)),
        1 => (Trouble::ShardSilent(shard), seconds(10, 70)),
        2 => (Trouble::Blocked, seconds(20, 70)),
        3 => (Trouble::Outage, seconds(5, 180)),
        4 => (Trouble::Frozen, seconds(3, 40)),
        5 => return kill_one(world).await,
        // A rolling deploy.
        6 | 7 if world.state().bots.len() == 1 => return world.start_process().await,
        8 => return set_disk_full(world, true).await,
        9 | 10 => return delete_a_message(world),
        _ => return set_disk_full(world, false).await,
    };
    world.begin(trouble, world.now().plus(length));
    if trouble == Trouble::Frozen {
        advance(length).await;
    }
}

async fn kill_one(world: &World) {
    let bot = any_of(world.state().bots.iter().cloned());
    bot.expect("one is running").chat.kill().await;
}

async fn set_disk_full(world: &World, is_full: bool) {
    world.store.rows(sql!("UPDATE disk SET is_full = $1", is_full)).await.unwrap();
}

fn delete_a_message(world: &World) {
    let boards = world
        .state()
        .messages
        .values()
        .filter(|it| it.only_for.is_none() && !it.screen.buttons.is_empty())
        .map(|it| (it.id, it.channel))
        .collect::<Vec<_>>();
    if let Some((id, channel)) = any_of(boards.into_iter().rev().take(8)) {
        world.change(id, |_| None);
        world.state().deletions.push(channel);
    }
}
