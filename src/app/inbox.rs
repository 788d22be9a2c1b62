//! The one queue that every device's thread and every terminal's delivers to.

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Instant;

use crate::devices::{DeviceEvent, Sink, Stamped, TerminalId};
use crate::terminal::Signal;

/// However fast events come, a frame is drawn after this many.
const MOST_EVENTS_A_FRAME: usize = 256;

pub struct Inbox {
    sender: Sender<(TerminalId, Stamped)>,
    receiver: Receiver<(TerminalId, Stamped)>,
}

impl Inbox {
    pub fn new() -> Self {
        let (sender, receiver) = mpsc::channel();
        Self { sender, receiver }
    }

    /// Where the devices at `terminal` deliver.
    pub fn sink(&self, terminal: TerminalId) -> Sink {
        let sender = self.sender.clone();
        Arc::new(move |stamped| _ = sender.send((terminal, stamped)))
    }

    /// Waits for an event until `deadline`, and gives it with those that are right behind it.
    pub fn wait_until(&self, deadline: Instant) -> impl Iterator<Item = (TerminalId, Stamped)> {
        let first = self.receiver.recv_timeout(deadline.saturating_duration_since(Instant::now()));
        first.into_iter().chain(self.receiver.try_iter()).take(MOST_EVENTS_A_FRAME)
    }
}

/// Delivers a terminal's signals along with its devices' events.
pub fn signals_to(sink: Sink) -> impl Fn(Signal) + Send + Sync {
    move |signal| {
        let event = match signal {
            Signal::Quit => DeviceEvent::Quit,
            Signal::Suspend => DeviceEvent::Suspend,
            Signal::Resized => DeviceEvent::Resized,
        };
        sink(Stamped { at: Instant::now(), event });
    }
}
