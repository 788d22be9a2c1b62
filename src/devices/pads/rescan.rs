//! A fresh look at what is plugged in, on Linux.
//!
//! gilrs handles one plug or unplug each time that it is woken, and several close together wake it
//! once. The rest stay queued behind it for good. So after any change, a new gilrs replaces the old.

use std::sync::mpsc::{self, Receiver, TryRecvError};
use std::time::{Duration, Instant};

use gilrs_core::Gilrs;

/// Changes this close together get one scan.
const QUIET: Duration = Duration::from_millis(30);
/// gilrs starts to listen for changes on a thread of its own. The old one listens until it surely has.
const OVERLAP: Duration = Duration::from_millis(100);
const CHECK_EVERY: Duration = Duration::from_millis(10);

#[derive(Default)]
pub enum Rescan {
    #[default]
    Idle,
    Due(Instant),
    /// On another thread, since opening devices would hold up the other players' presses.
    Running(Receiver<Gilrs>),
}

impl Rescan {
    /// A scan that is running may have missed this change, and is dropped.
    pub fn request(&mut self) {
        if cfg!(target_os = "linux") {
            *self = Self::Due(Instant::now() + QUIET);
        }
    }

    /// When to call [`Self::advance`].
    pub fn deadline(&self) -> Option<Instant> {
        match *self {
            Self::Idle => None,
            Self::Due(at) => Some(at),
            Self::Running(_) => Some(Instant::now() + CHECK_EVERY),
        }
    }

    /// Returns the new gilrs once it is ready.
    pub fn advance(&mut self) -> Option<Gilrs> {
        match self {
            Self::Due(at) if *at <= Instant::now() => {
                let (send, scanned) = mpsc::channel();
                std::thread::spawn(move || {
                    let Ok(gilrs) = Gilrs::new() else { return };
                    std::thread::sleep(OVERLAP);
                    _ = send.send(gilrs);
                });
                *self = Self::Running(scanned);
                None
            }
            Self::Running(scanned) => match scanned.try_recv() {
                Err(TryRecvError::Empty) => None,
                ended => {
                    *self = Self::Idle;
                    ended.ok()
                }
            },
            _ => None,
        }
    }
}
