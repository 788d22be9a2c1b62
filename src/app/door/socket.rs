//! A connection that is read no faster than a guest could need, whatever its bytes turn out to mean.

use std::io;
use std::pin::Pin;
use std::sync::Arc;
use std::task::{Context, Poll, ready};
use std::time::{Duration, Instant};

use tokio::io::{AsyncRead, AsyncWrite, ReadBuf};
use tokio::net::TcpStream;
use tokio::time::{Sleep, sleep};

use super::Link;
use crate::app::allowance::Allowance;

const BYTES_A_SECOND: u32 = 256 * 1024;
const REST: Duration = Duration::from_millis(20);

pub struct Socket {
    stream: TcpStream,
    link: Arc<Link>,
    bytes: Allowance,
    rest: Option<Pin<Box<Sleep>>>,
}

impl Socket {
    pub fn new(stream: TcpStream, link: Arc<Link>) -> Self {
        Self { stream, link, bytes: Allowance::new(BYTES_A_SECOND, BYTES_A_SECOND / 4), rest: None }
    }
}

impl AsyncRead for Socket {
    fn poll_read(mut self: Pin<&mut Self>, cx: &mut Context, buffer: &mut ReadBuf) -> Poll<io::Result<()>> {
        while self.rest.is_some() || self.bytes.is_spent(Instant::now()) {
            ready!(self.rest.get_or_insert_with(|| Box::pin(sleep(REST))).as_mut().poll(cx));
            self.rest = None;
        }
        let before = buffer.filled().len();
        ready!(Pin::new(&mut self.stream).poll_read(cx, buffer))?;
        self.bytes.spend(buffer.filled().len() - before);
        self.link.state().last_heard = Instant::now();
        Poll::Ready(Ok(()))
    }
}

impl AsyncWrite for Socket {
    fn poll_write(mut self: Pin<&mut Self>, cx: &mut Context, bytes: &[u8]) -> Poll<io::Result<usize>> {
        Pin::new(&mut self.stream).poll_write(cx, bytes)
    }

    fn poll_flush(mut self: Pin<&mut Self>, cx: &mut Context) -> Poll<io::Result<()>> {
        Pin::new(&mut self.stream).poll_flush(cx)
    }

    fn poll_shutdown(mut self: Pin<&mut Self>, cx: &mut Context) -> Poll<io::Result<()>> {
        Pin::new(&mut self.stream).poll_shutdown(cx)
    }
}
