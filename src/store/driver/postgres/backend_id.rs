//! The process id that a server announces to a new connection. A pooler makes one up, which is how
//! it is told from PostgreSQL itself.
//!
//! tokio-postgres shows the id only inside a request to cancel a query, so it is asked to write
//! one to a stand-in for a socket. Nothing is sent.

use std::future::{Ready, ready};
use std::io;
use std::pin::Pin;
use std::task::{Context, Poll};

use tokio::io::{AsyncRead, AsyncWrite, ReadBuf};
use tokio_postgres::Client;
use tokio_postgres::tls::{ChannelBinding, TlsConnect, TlsStream};

pub(super) async fn announced_to(client: &Client) -> Option<i32> {
    let mut written = Vec::new();
    client.cancel_token().cancel_query_raw(Recorder(&mut written), NoEncryption).await.ok()?;
    // The request ends with the id and a key, of four bytes each.
    written.last_chunk::<8>()?.first_chunk().copied().map(i32::from_be_bytes)
}

struct Recorder<'a>(&'a mut Vec<u8>);

impl AsyncRead for Recorder<'_> {
    /// The one thing read is the server's yes to encryption.
    fn poll_read(self: Pin<&mut Self>, _: &mut Context, to: &mut ReadBuf) -> Poll<io::Result<()>> {
        to.put_slice(b"S");
        Poll::Ready(Ok(()))
    }
}

impl AsyncWrite for Recorder<'_> {
    fn poll_write(self: Pin<&mut Self>, _: &mut Context, bytes: &[u8]) -> Poll<io::Result<usize>> {
        self.get_mut().0.extend(bytes);
        Poll::Ready(Ok(bytes.len()))
    }

    fn poll_flush(self: Pin<&mut Self>, _: &mut Context) -> Poll<io::Result<()>> {
        Poll::Ready(Ok(()))
    }

    fn poll_shutdown(self: Pin<&mut Self>, _: &mut Context) -> Poll<io::Result<()>> {
        Poll::Ready(Ok(()))
    }
}

impl TlsStream for Recorder<'_> {
    fn channel_binding(&self) -> ChannelBinding {
        ChannelBinding::none()
    }
}

struct NoEncryption;

impl<'a> TlsConnect<Recorder<'a>> for NoEncryption {
    type Stream = Recorder<'a>;
    type Error = io::Error;
    type Future = Ready<io::Result<Recorder<'a>>>;

    fn connect(self, recorder: Recorder<'a>) -> Self::Future {
        ready(Ok(recorder))
    }
}
