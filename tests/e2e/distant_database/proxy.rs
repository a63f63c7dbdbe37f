//! A proxy that reads PostgreSQL's messages, so that a test can act on what is said and not on time.

use std::io;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, Mutex};

use tokio::io::{AsyncRead, AsyncReadExt, AsyncWriteExt};
use tokio::net::{TcpListener, TcpStream};
use url::Url;

const READY: u8 = b'Z';
const IDLE: &[u8] = b"Z\0\0\0\x05I";
/// A simple query and a sync, each of which is answered up to a [`READY`].
const REQUEST_ENDS: [u8; 2] = *b"QS";
const STARTING_UP: &[u8] = b"E\0\0\0\x1dSFATAL\0C57P03\0Mstarting\0\0";

#[derive(Default)]
pub struct Proxy {
    /// Logs in under a name of its own, and loses the answers that are due when a transaction ends.
    is_lossy_pooler: bool,
    pub lost_answers: AtomicUsize,
    /// Turns new connections away, as a server does while it starts.
    pub is_starting: AtomicBool,
    /// Leaves new connections waiting, as a serverless database does while it wakes.
    pub waking: tokio::sync::RwLock<()>,
    /// The next connection to send this text hears nothing more.
    pub goes_silent_at: Mutex<Option<&'static str>>,
    /// Connections with a lower number hear nothing in the middle of a transaction.
    counted: AtomicUsize,
    connections: AtomicUsize,
    pub round_trips: AtomicUsize,
}

impl Proxy {
    pub fn pooler_if(is_lossy_pooler: bool) -> Self {
        Self { is_lossy_pooler, ..Self::default() }
    }

    /// Also gives the database's URL by way of the proxy.
    pub async fn before(self, database_url: &str) -> (Arc<Self>, String) {
        let (proxy, mut url) = (Arc::new(self), Url::parse(database_url).unwrap());
        let (listener, port) =
            (TcpListener::bind("127.0.0.1:0").await.unwrap(), url.port().unwrap());
        url.set_port(Some(listener.local_addr().unwrap().port())).unwrap();
        url.set_query(Some("sslmode=disable"));
        let serving = proxy.clone();
        tokio::spawn(async move {
            while let Ok((client, _)) = listener.accept().await {
                tokio::spawn(serving.clone().serve(client, port));
            }
        });
        (proxy, url.into())
    }

    /// From now on the open connections hear only of whole transactions, which are counted.
    pub fn count_round_trips(&self) {
        self.round_trips.store(0, Relaxed);
        self.counted.store(self.connections.load(Relaxed), Relaxed);
    }

    async fn serve(self: Arc<Self>, mut client: TcpStream, port: u16) -> io::Result<()> {
        let number = self.connections.fetch_add(1, Relaxed);
        let mut greeting = read_message(&mut client, 0).await?;
        if self.is_starting.load(Relaxed) {
            return client.write_all(STARTING_UP).await;
        }
        drop(self.waking.read().await);
        let mut server = TcpStream::connect(("127.0.0.1", port)).await?;
        client.set_nodelay(true).and(server.set_nodelay(true))?;
        if self.is_lossy_pooler {
            let key = b"application_name\0";
            let name = greeting.windows(key.len()).position(|it| it == key).unwrap() + key.len();
            greeting[name] = b'_';
        }
        server.write_all(&greeting).await?;
        let ((mut from_client, mut to_client), (mut from_server, mut to_server)) =
            (client.split(), server.split());
        let (unanswered, is_silent) = (AtomicUsize::new(1), AtomicBool::new(false));
        let requests = async {
            loop {
                let message = read_message(&mut from_client, 1).await?;
                unanswered.fetch_add(REQUEST_ENDS.contains(&message[0]).into(), Relaxed);
                let is_sent = |text: &mut &str| String::from_utf8_lossy(&message).contains(*text);
                let ends = self.goes_silent_at.lock().unwrap().take_if(is_sent).is_some();
                is_silent.fetch_or(ends, Relaxed);
                to_server.write_all(&message).await?;
            }
        };
        let answers = async {
            let (mut held, mut to_lose) = (Vec::new(), 0);
            loop {
                let message = read_message(&mut from_server, 1).await?;
                let is_ready = usize::from(message[0] == READY);
                let still_due = unanswered.fetch_sub(is_ready, Relaxed) - is_ready;
                if to_lose > 0 || is_silent.load(Relaxed) {
                    to_lose -= is_ready.min(to_lose);
                    continue;
                }
                if self.is_lossy_pooler && message == IDLE {
                    to_lose = still_due;
                    self.lost_answers.fetch_add(still_due, Relaxed);
                }
                held.extend(&message);
                let is_counted = number < self.counted.load(Relaxed);
                if !is_counted || message == IDLE {
                    self.round_trips.fetch_add(is_counted.into(), Relaxed);
                    to_client.write_all(&std::mem::take(&mut held)).await?;
                }
            }
        };
        tokio::select! { ended = requests => ended, ended = answers => ended }
    }
}

/// A message is a kind, a length that counts itself, and a body. The first of all has no kind.
async fn read_message(from: &mut (impl AsyncRead + Unpin), kind: usize) -> io::Result<Vec<u8>> {
    let mut message = vec![0; kind + 4];
    from.read_exact(&mut message).await?;
    message.resize(kind + u32::from_be_bytes(*message.last_chunk().unwrap()) as usize, 0);
    from.read_exact(&mut message[kind + 4..]).await?;
    Ok(message)
}
