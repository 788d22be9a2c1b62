//! Keys coming up, as the terminal reports it and as the desktop sees it.

use std::time::{Duration, Instant};

use super::{Down, SOONEST_REPEAT, Tracker};
use crate::devices::keyboard::desktop::watcher::WatchDuty;
use crate::devices::keyboard::desktop::{KeySource, SeenKey};
use crate::devices::keyboard::report::KeyReport;
use crate::devices::keyboard::{Key, Mode};

/// No finger lets go this soon after a press.
const SHORTEST_TAP: Duration = Duration::from_millis(15);

impl Tracker {
    pub(super) fn release(&mut self, report: &KeyReport, at: Instant) {
        // Windows's console makes up a release for every press where the terminal sends none. A
        // terminal that promised releases has real ones, even if a slow link delivers both together.
        let is_real = self.evidence.released
            || self.evidence.promised
            || self.last_press.is_some_and(|pressed| at >= pressed + SHORTEST_TAP);
        if !is_real {
            return self.lift(|down| down.seen.is_none() && down.report.is_same_key(report), at);
        }
        let is_known = self.down.iter().any(|down| down.report.is_same_key(report));
        let renamed = |pressed: &KeyReport| {
            pressed.can_be_renamed()
                && report.can_be_renamed()
                && (!is_known || pressed.named_by_shift != report.named_by_shift)
        };
        self.lift(|down| down.report.is_same_key(report) || renamed(&down.report), at);
        self.learn(at, |evidence| evidence.released = true);
    }

    /// Forgets the keys that `is_up` picks, and releases what they held.
    pub(super) fn lift(&mut self, is_up: impl Fn(&Down) -> bool, at: Instant) {
        while let Some(index) = self.down.iter().position(&is_up) {
            if let Some(binding) = self.down.remove(index).holds
                && self.evidence.working().scheme().is_none()
            {
                self.release_unless_held(binding, at);
            }
        }
    }

    /// Asks the desktop which key typed this. The keys that typed something else are not it.
    pub(super) fn find_on_desktop(&mut self, report: &KeyReport) -> Option<SeenKey> {
        let others = self.down.iter().filter(|down| !down.report.is_same_key(report));
        let taken: Vec<SeenKey> = others.filter_map(|down| down.seen).collect();
        self.desktop.find(report, &taken)
    }

    /// Counts a new press for the desktop or against it.
    pub(super) fn judge_desktop(&mut self, report: &KeyReport, seen: Option<SeenKey>, at: Instant) {
        self.source_name = seen.and_then(|key| self.desktop.source_name(key)).or(self.source_name);
        // Esc is reported late, and a desktop that sees another of our keys only missed a quick tap.
        if seen.is_none() && (report.key == Key::Escape || self.is_watching()) {
            return;
        }
        self.unseen_press = seen.is_none();
        self.learn(at, |evidence| evidence.desktop_saw(seen.is_some()));
    }

    pub fn add_source(&mut self, source: Box<dyn KeySource>) {
        if source.is_likely() {
            self.evidence.desktop_likely = true;
            self.source_name.get_or_insert(source.name());
        }
        self.desktop.add(source);
    }

    pub fn close_sources(&mut self) -> Vec<Box<dyn KeySource>> {
        self.desktop.take_sources()
    }

    pub fn duty(&self) -> WatchDuty {
        if !self.evidence.wants_desktop() {
            WatchDuty::Close
        } else if self.is_watching() {
            WatchDuty::Watch
        } else if self.unseen_press {
            WatchDuty::Search
        } else {
            WatchDuty::Wait
        }
    }

    fn is_watching(&self) -> bool {
        self.evidence.working() == Mode::Desktop && self.down.iter().any(|down| down.seen.is_some())
    }

    pub fn look_for_releases(&mut self, at: Instant) {
        if !self.is_watching() {
            return;
        }
        let watched = self.down.iter().filter_map(|down| Some((down.seen?, down.report, down.since)));
        for (key, report, since) in watched.collect::<Vec<_>>() {
            if !self.desktop.is_down(key) {
                if at >= since + SOONEST_REPEAT {
                    self.lifted = Some((report, at));
                }
                self.lift(|down| down.seen == Some(key), at);
            }
        }
    }

    /// The source that last saw a press, or else one that is expected to.
    pub fn source_name(&self) -> Option<&'static str> {
        self.source_name
    }
}
