//! Checks the draft on another thread, one version at a time, so that painting never waits.

use crate::store::{Checked, Draft, Task};

#[derive(Default)]
pub struct Checker {
    running: Option<Task<(Draft, Checked)>>,
    latest: Option<(Draft, Checked)>,
}

impl Checker {
    /// Call it on every tick.
    pub fn follow(&mut self, draft: &Draft) {
        if let Some(done) = self.running.as_ref().and_then(Task::poll) {
            (self.running, self.latest) = (None, Some(done));
        }
        if self.running.is_none() && self.of(draft).is_none() {
            let draft = draft.clone();
            self.running = Some(Task::start("check", move || {
                let checked = draft.check();
                (draft, checked)
            }));
        }
    }

    /// It may be a few edits behind.
    pub fn latest(&self) -> Option<&Checked> {
        self.latest.as_ref().map(|(_, checked)| checked)
    }

    /// `None` until this very version has been checked.
    pub fn of(&self, draft: &Draft) -> Option<&Checked> {
        self.latest.as_ref().filter(|(checked, _)| checked == draft).map(|(_, checked)| checked)
    }
}
