//! The thread that opens the sources and watches the keys that are down, so that a slow or missing
//! source never delays a press.

use std::thread::{self, Thread};
use std::time::{Duration, Instant};

use super::{Finder, connect_in_background};
use crate::devices::keyboard::Keyboard;

/// How often a key that is down is asked about: four times a tick.
const PERIOD: Duration = Duration::from_millis(4);
/// Presses that no source saw start a search for new keyboards at most this often.
const SEARCH_PERIOD: Duration = Duration::from_secs(1);

/// What the tracker needs of the thread.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WatchDuty {
    /// The terminal reports releases, or the player chose a mode that needs none.
    Close,
    /// No source saw the last press: its keyboard may be a new one.
    Search,
    Watch,
    Wait,
}

/// Unpark the result whenever the duty may have changed.
pub fn start(keyboard: Keyboard) -> Thread {
    thread::spawn(move || run(&keyboard)).thread().clone()
}

fn run(keyboard: &Keyboard) {
    // While the sources are open: what finds more of them, and when it last looked.
    let mut open: Option<(Finder, Instant)> = None;
    loop {
        let duty = keyboard.tracker().duty();
        match (duty, &mut open) {
            (WatchDuty::Close, _) => {
                let sources = keyboard.tracker().close_sources();
                drop((sources, open.take()));
            }
            (_, None) => {
                let owner = keyboard.clone();
                connect_in_background(move |source| owner.tracker().add_source(source));
                let (finder, _) = open.insert((Finder::default(), Instant::now()));
                search(finder, keyboard);
            }
            (WatchDuty::Search, Some((finder, searched))) if searched.elapsed() >= SEARCH_PERIOD => {
                search(finder, keyboard);
                *searched = Instant::now();
            }
            (WatchDuty::Watch, _) => {
                keyboard.tracker().look_for_releases(Instant::now());
                thread::sleep(PERIOD);
                continue;
            }
            (WatchDuty::Search | WatchDuty::Wait, _) => {}
        }
        thread::park();
    }
}

fn search(finder: &mut Finder, keyboard: &Keyboard) {
    for source in finder.new_sources() {
        keyboard.tracker().add_source(source);
    }
}
