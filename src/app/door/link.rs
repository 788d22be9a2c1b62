//! A guest's terminal as the loop sees it: bytes both ways, a size, and how the link is doing.

use std::collections::BTreeMap;
use std::io;
use std::net::IpAddr;
use std::sync::mpsc::Receiver;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use ratatui::layout::Size;
use tokio::sync::{mpsc, watch};

use crate::terminal::Stream;

const LARGEST: Size = Size::new(500, 150);
/// Room for all that taking a terminal over writes, so that doing it never waits for the guest.
const QUEUED_WRITES: usize = 3;

/// A guest who has just logged in.
pub struct Arrival {
    pub link: Arc<Link>,
    pub keys: Receiver<Vec<u8>>,
    /// `TERM`, and what else the guest's client said of its terminal.
    pub variables: BTreeMap<&'static str, String>,
    /// Whether the client sends keys on a 20 ms grid unless told not to.
    pub delays_keys: bool,
}

pub struct Link {
    pub address: IpAddr,
    frames: mpsc::Sender<Vec<u8>>,
    farewell: watch::Sender<Option<Farewell>>,
    state: Mutex<LinkState>,
}

#[derive(Clone, Copy)]
pub(super) struct Farewell {
    pub text: &'static str,
    /// The client then exits with 1.
    pub is_refusal: bool,
}

pub(super) struct LinkState {
    size: Size,
    pub last_heard: Instant,
    pub round_trip: Option<Duration>,
    pub is_flooding: bool,
    pub is_closed: bool,
}

impl Link {
    /// Also returns what the game writes.
    pub(super) fn new(address: IpAddr) -> (Arc<Self>, mpsc::Receiver<Vec<u8>>) {
        let (frames, written) = mpsc::channel(QUEUED_WRITES);
        let state = LinkState {
            size: Size::ZERO,
            last_heard: Instant::now(),
            round_trip: None,
            is_flooding: false,
            is_closed: false,
        };
        (
            Arc::new(Self { address, frames, farewell: watch::Sender::default(), state: Mutex::new(state) }),
            written,
        )
    }

    pub fn round_trip(&self) -> Option<Duration> {
        self.state().round_trip
    }

    /// A client that is alive answers at least once a second.
    pub fn silence(&self) -> Duration {
        self.state().last_heard.elapsed()
    }

    /// Whether it has sent more than anyone types or pastes.
    pub fn is_flooding(&self) -> bool {
        self.state().is_flooding
    }

    pub fn is_closed(&self) -> bool {
        self.state().is_closed || self.frames.is_closed()
    }

    /// Sends what has been written, then `text` as a last line, and ends the connection. It never waits.
    pub fn hang_up(&self, text: &'static str) {
        self.farewell.send_replace(Some(Farewell { text, is_refusal: false }));
    }

    /// As [`Self::hang_up`], for a guest who was never let in.
    pub fn refuse(&self, text: &'static str) {
        self.farewell.send_replace(Some(Farewell { text, is_refusal: true }));
    }

    pub(super) async fn farewell(&self) -> Farewell {
        let mut changes = self.farewell.subscribe();
        let farewell = changes.wait_for(Option::is_some).await.ok().and_then(|farewell| *farewell);
        farewell.expect("the sender is in self")
    }

    pub(super) fn resize(&self, columns: u32, rows: u32) {
        let within = |cells: u32, most: u16| cells.min(most.into()) as u16;
        self.state().size = Size::new(within(columns, LARGEST.width), within(rows, LARGEST.height));
    }

    pub(super) fn state(&self) -> MutexGuard<'_, LinkState> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Stream for Arc<Link> {
    fn send(&self, bytes: &[u8]) -> io::Result<()> {
        self.frames.blocking_send(bytes.to_vec()).map_err(|_| io::ErrorKind::BrokenPipe.into())
    }

    fn size(&self) -> Size {
        self.state().size
    }
}
