//! Asking the desktop whether a key is still down, for terminals that never report a release.
//!
//! Presses always come from the terminal. A source is asked only about a key that the game uses and
//! that the terminal has just delivered, and then only until that key comes up.

#[cfg(target_os = "linux")]
mod evdev;
#[cfg(target_os = "macos")]
mod macos;
pub mod watcher;
#[cfg(windows)]
mod windows;
#[cfg(unix)]
mod x11;

use std::collections::BTreeMap;
use std::sync::mpsc;
use std::time::Duration;

use super::report::KeyReport;

/// How long a report waits for the display server.
const CONNECT_WAIT: Duration = Duration::from_secs(3);

/// Something on this machine that knows which keys are down.
pub trait KeySource: Send {
    /// As the player is told of it.
    fn name(&self) -> &'static str;

    /// Whether it probably has the keyboard that the terminal reads. That never makes it trusted.
    fn is_likely(&self) -> bool {
        !is_over_ssh()
    }

    /// Its own code for every key that could have typed this, the likeliest first.
    fn codes(&mut self, report: &KeyReport) -> Vec<u16>;

    /// `None` once the source has gone for good.
    fn is_down(&mut self, code: u16) -> Option<bool>;
}

/// One key of one source, which was seen down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SeenKey {
    source: usize,
    code: u16,
}

/// The sources that are open.
#[derive(Default)]
pub struct Desktop {
    sources: BTreeMap<usize, Box<dyn KeySource>>,
    added: usize,
}

impl Desktop {
    pub fn add(&mut self, source: Box<dyn KeySource>) {
        self.sources.insert(self.added, source);
        self.added += 1;
    }

    /// Takes the sources out, so that they can be closed with no lock held.
    pub fn take_sources(&mut self) -> Vec<Box<dyn KeySource>> {
        std::mem::take(&mut self.sources).into_values().collect()
    }

    /// Finds the key that typed `report`, among those that are down and not `taken` by another.
    pub fn find(&mut self, report: &KeyReport, taken: &[SeenKey]) -> Option<SeenKey> {
        let mut candidates = Vec::new();
        for (&source, open) in &mut self.sources {
            candidates.extend(open.codes(report).into_iter().map(|code| SeenKey { source, code }));
        }
        candidates.into_iter().find(|key| !taken.contains(key) && self.is_down(*key))
    }

    /// A source that has gone is dropped, and its keys are up.
    pub fn is_down(&mut self, key: SeenKey) -> bool {
        let state = self.sources.get_mut(&key.source).and_then(|source| source.is_down(key.code));
        if state.is_none() {
            self.sources.remove(&key.source);
        }
        state == Some(true)
    }

    pub fn source_name(&self, key: SeenKey) -> Option<&'static str> {
        Some(self.sources.get(&key.source)?.name())
    }
}

/// The name of a source that is there and probably has this keyboard, found without asking it anything.
pub fn likely_source() -> Option<&'static str> {
    let (send, connected) = mpsc::channel();
    connect_in_background(move |source| drop(send.send(source)));
    let sources = connected.recv_timeout(CONNECT_WAIT).into_iter().chain(Finder::default().new_sources());
    sources.filter(|source| source.is_likely()).map(|source| source.name()).next()
}

/// Whether this machine has keyboards that only a lack of permission keeps from being a source.
pub fn is_refused() -> bool {
    #[cfg(target_os = "linux")]
    return evdev::is_refused();
    #[cfg(target_os = "macos")]
    return !macos::is_allowed();
    #[cfg(not(any(target_os = "linux", target_os = "macos")))]
    false
}

pub fn is_over_ssh() -> bool {
    std::env::var_os("SSH_CONNECTION").is_some()
}

/// The display server may take any time to answer, or never do so.
fn connect_in_background(connected: impl FnOnce(Box<dyn KeySource>) + Send + 'static) {
    std::thread::spawn(|| connect().map(connected));
}

fn connect() -> Option<Box<dyn KeySource>> {
    #[cfg(unix)]
    return Some(Box::new(x11::XServer::connect()?));
    #[cfg(not(unix))]
    None
}

// Each system's `Finder::new_sources` gives the sources that it has not given before.
#[cfg(target_os = "linux")]
use evdev::Finder;
#[cfg(target_os = "macos")]
use macos::Finder;
#[cfg(windows)]
use windows::Finder;

#[cfg(not(any(target_os = "linux", target_os = "macos", windows)))]
#[derive(Default)]
struct Finder {}

#[cfg(not(any(target_os = "linux", target_os = "macos", windows)))]
impl Finder {
    fn new_sources(&mut self) -> Vec<Box<dyn KeySource>> {
        Vec::new()
    }
}
