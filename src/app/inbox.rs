//! The one queue that every device's thread and every terminal's delivers to.

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::{Duration, Instant};

use crate::devices::{DeviceEvent, Sink, Stamped, TerminalId};
use crate::terminal::Signal;

/// However fast events come, a frame is drawn after this many.
const MOST_EVENTS_A_FRAME: usize = 256;
/// The longest that an event waits to be seen on Windows. Its stamp is taken before that.
const POLL_PERIOD: Duration = Duration::from_millis(1);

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
        let first = if cfg!(windows) {
            poll(&self.receiver, deadline)
        } else {
            self.receiver.recv_timeout(deadline.saturating_duration_since(Instant::now())).ok()
        };
        first.into_iter().chain(self.receiver.try_iter()).take(MOST_EVENTS_A_FRAME)
    }
}

/// Windows rounds a channel's timeout up to its 15.6 ms timer, which makes 16.7 ms frames uneven.
/// `thread::sleep` uses a high-resolution timer there.
fn poll<T>(receiver: &Receiver<T>, deadline: Instant) -> Option<T> {
    loop {
        if let Ok(event) = receiver.try_recv() {
            return Some(event);
        }
        thread::sleep(deadline.checked_duration_since(Instant::now())?.min(POLL_PERIOD));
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn polling_ends_with_an_event_or_at_the_deadline_and_never_before() {
        let (sender, receiver) = mpsc::channel();
        let deadline = Instant::now() + 5 * POLL_PERIOD;
        assert_eq!(poll(&receiver, deadline), None);
        assert!(Instant::now() >= deadline);

        sender.send("waiting").unwrap();
        assert_eq!(poll(&receiver, deadline), Some("waiting"));
        thread::spawn(move || sender.send("later"));
        assert_eq!(poll(&receiver, deadline + Duration::from_secs(3600)), Some("later"));
    }
}
