//! `pigdice try`: one channel in a browser, as another chat for the same bot.

mod asking;
mod chat;
mod guests;
mod room;
mod routes;
mod shown;

use std::io;
use std::sync::Arc;

use chat::Page;
use room::Room;
use tokio::net::TcpListener;
use tokio_util::sync::CancellationToken;

use crate::bot::host::Host;
use crate::features;
use crate::kit::view::{Assets, Die};

static ASSETS: Assets = Assets::none();

type Bot = crate::bot::Bot<Page>;

/// Serves the page until `stop` is cancelled.
pub async fn serve(listener: TcpListener, host: Host, stop: CancellationToken) -> io::Result<()> {
    // The page goes by their names, so they need no ids.
    ASSETS.learn_dice(Die::all().map(|die| (die, 0)));
    ASSETS.learn_commands(features::commands().map(|it| (it.typed()[1..].to_owned(), 0)));
    let page = Page::new(Room::new(host.entropy.number()));
    let bot = Arc::new(Bot::new(page.into(), host.into(), stop.clone()));
    let routes = routes::all(bot.clone(), listener.local_addr()?.port());
    tokio::select! {
        () = stop.cancelled() => Ok(()),
        ended = axum::serve(listener, routes) => ended,
        never = bot.reconciler.look_for_the_unasked() => match never {},
    }
}
