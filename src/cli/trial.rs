//! `pigdice try`: the bot in a browser, with no settings and a database that is thrown away.

use std::net::Ipv4Addr;

use tokio::net::TcpListener;

use super::{Ended, Exit, offline, say, signals};
use crate::solver::Solver;
use crate::web;

#[derive(Default, clap::Args)]
pub struct Args {
    /// The port on 127.0.0.1 [default: any free one]
    #[arg(long, value_name = "N")]
    port: Option<u16>,
    /// Only print the address, and start no browser
    #[arg(long)]
    no_open: bool,
}

pub async fn try_in_a_browser(Args { port, no_open }: Args) -> Ended {
    let (stop, port) = (signals::stop()?, port.unwrap_or(0));
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port)).await.map_err(|error| {
        Exit::Wrong(format!(
            "port {port} cannot be used: {error}. Choose another, or leave out --port"
        ))
    })?;
    let (host, address) = (offline::host(Solver::standard()).await?, listener.local_addr()?);
    let address = format!("http://{address}/");
    say(&address)?;
    say(
        "Play at that address. A closed tab loses nothing. Ctrl+C stops pigdice, which then keeps nothing.",
    )?;
    if !no_open && open::that_detached(&address).is_err() {
        say("No browser could be started, so open the address yourself.")?;
    }
    Ok(web::serve(listener, host, stop).await?)
}
