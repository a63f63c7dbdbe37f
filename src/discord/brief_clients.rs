//! A listener whose clients are few and brief, since they share the process's sockets with the
//! players' replies. axum by itself keeps an idle one for ever.

use std::collections::VecDeque;
use std::io;
use std::net::{Shutdown, SocketAddr};
use std::time::Duration;

use axum::serve::Listener;
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::oneshot;
use tokio::time::timeout;

const MOST: usize = 32;
const LEAVES_WITHIN: Duration = Duration::from_secs(10);

pub struct BriefClients {
    listener: TcpListener,
    /// Oldest first. Dropping one cuts its client off.
    latest: VecDeque<oneshot::Sender<()>>,
}

impl BriefClients {
    pub fn of(listener: TcpListener) -> Self {
        Self { listener, latest: VecDeque::new() }
    }

    fn admit(&mut self, socket: TcpStream) -> io::Result<TcpStream> {
        let (socket, (stays, pushed_out)) = (socket.into_std()?, oneshot::channel());
        let handle = socket.try_clone()?;
        tokio::spawn(async move {
            let _ = timeout(LEAVES_WITHIN, pushed_out).await;
            handle.shutdown(Shutdown::Both)
        });
        // The oldest makes way, so that idle clients cannot keep a health check waiting.
        if self.latest.len() == MOST {
            self.latest.pop_front();
        }
        self.latest.push_back(stays);
        TcpStream::from_std(socket)
    }
}

impl Listener for BriefClients {
    type Io = TcpStream;
    type Addr = SocketAddr;

    async fn accept(&mut self) -> (TcpStream, SocketAddr) {
        loop {
            // Lets the one that was pushed out close first.
            tokio::task::yield_now().await;
            let (socket, address) = Listener::accept(&mut self.listener).await;
            if let Ok(socket) = self.admit(socket) {
                return (socket, address);
            }
        }
    }

    fn local_addr(&self) -> io::Result<SocketAddr> {
        self.listener.local_addr()
    }
}
