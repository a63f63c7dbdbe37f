//! Stands between the bot and PostgreSQL on loopback, to put the server far away or take it away.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::tcp::{OwnedReadHalf, OwnedWriteHalf};
use tokio::net::{TcpListener, TcpStream};
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep_until};

pub struct Relay {
    /// The database's, by way of the relay.
    pub url: String,
    shared: Arc<Shared>,
}

#[derive(Default)]
struct Shared {
    /// `None` while the server is down.
    connections: Mutex<Option<JoinSet<()>>>,
    /// For each connection, whether it has stopped passing on requests, and answers.
    silences: Mutex<Vec<Arc<[AtomicBool; 2]>>>,
    round_trips: AtomicUsize,
    unheard: AtomicUsize,
}

impl Relay {
    /// Each round trip takes `delay` longer.
    pub async fn to(database_url: &str, delay: Duration) -> Self {
        let mut url = url::Url::parse(database_url).unwrap();
        let port = url.port().unwrap_or(5432);
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        url.set_port(Some(listener.local_addr().unwrap().port())).unwrap();
        let relay = Self { url: url.into(), shared: Arc::default() };
        relay.set_up(true);
        let shared = relay.shared.clone();
        tokio::spawn(async move {
            while let Ok((client, _)) = listener.accept().await {
                if let Some(connections) = &mut *shared.connections.lock().unwrap() {
                    connections.spawn(shared.clone().serve(client, port, delay));
                }
            }
        });
        relay
    }

    /// Either way, open connections are closed.
    pub fn set_up(&self, up: bool) {
        *self.shared.connections.lock().unwrap() = up.then(JoinSet::new);
    }

    /// Open connections stay open and pass on no more answers, nor requests unless `still_hears`.
    pub fn go_silent(&self, still_hears: bool) {
        for silence in self.shared.silences.lock().unwrap().drain(..) {
            silence[0].store(!still_hears, Relaxed);
            silence[1].store(true, Relaxed);
        }
    }

    /// How often the bot has sent something on a connection that passes on no requests.
    pub fn unheard(&self) -> usize {
        self.shared.unheard.load(Relaxed)
    }

    /// How often the bot has sent something after hearing from the server.
    #[allow(dead_code, reason = "only the benchmark asks")]
    pub fn round_trips(&self) -> usize {
        self.shared.round_trips.load(Relaxed)
    }
}

impl Shared {
    async fn serve(self: Arc<Self>, client: TcpStream, port: u16, delay: Duration) {
        let server = TcpStream::connect(("127.0.0.1", port)).await.unwrap();
        let _ = (client.set_nodelay(true), server.set_nodelay(true));
        let silence = Arc::<[AtomicBool; 2]>::default();
        self.silences.lock().unwrap().push(silence.clone());
        let ((from_client, to_client), (from_server, to_server)) =
            (client.into_split(), server.into_split());
        let answered = AtomicBool::new(true);
        let requests = pass(from_client, to_server, Duration::ZERO, || {
            self.round_trips.fetch_add(answered.swap(false, Relaxed).into(), Relaxed);
            self.unheard.fetch_add(silence[0].load(Relaxed).into(), Relaxed);
            !silence[0].load(Relaxed)
        });
        let answers = pass(from_server, to_client, delay, || {
            answered.store(true, Relaxed);
            !silence[1].load(Relaxed)
        });
        tokio::join!(requests, answers);
    }
}

async fn pass(
    mut from: OwnedReadHalf,
    mut to: OwnedWriteHalf,
    delay: Duration,
    passes: impl Fn() -> bool,
) {
    let (sender, mut on_the_way) = tokio::sync::mpsc::unbounded_channel();
    let read = async move {
        let mut buffer = vec![0; 1 << 16];
        while let Ok(length @ 1..) = from.read(&mut buffer).await {
            let _ = sender.send((Instant::now() + delay, buffer[..length].to_vec()));
        }
    };
    let write = async move {
        while let Some((due, bytes)) = on_the_way.recv().await {
            if due > Instant::now() {
                sleep_until(due).await;
            }
            if passes() && to.write_all(&bytes).await.is_err() {
                break;
            }
        }
    };
    tokio::join!(read, write);
}
