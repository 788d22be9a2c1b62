//! Saves changes to the profiles in order, off the game's thread.

use std::time::Instant;

use crate::store::{FileError, ProfileChange, Profiles, Task};

#[derive(Default)]
pub struct ProfileSaver {
    /// In order. Those whose save failed stay, to be tried again with the next change and on quitting.
    unsaved: Vec<ProfileChange>,
    /// A save of so many of the first of them.
    saving: Option<(usize, Task<Result<(), FileError>>)>,
}

impl ProfileSaver {
    pub fn save(&mut self, change: ProfileChange) {
        self.unsaved.push(change);
        if self.saving.is_none() {
            self.start();
        }
    }

    /// Moves on to the next save if one has ended, and returns why that one failed.
    pub fn poll(&mut self) -> Option<FileError> {
        let outcome = self.saving.as_ref()?.1.poll()?;
        let (count, _) = self.saving.take()?;
        let has_more = self.unsaved.len() > count;
        if outcome.is_ok() {
            self.unsaved.drain(..count);
        }
        if has_more {
            self.start();
        }
        outcome.err()
    }

    /// Saves all that is left, and blocks meanwhile. `None` if a save was still running at `deadline`.
    pub fn finish(mut self, deadline: Instant) -> Option<Result<(), FileError>> {
        if let Some((count, saving)) = self.saving
            && saving.wait_until(deadline)?.is_ok()
        {
            self.unsaved.drain(..count);
        }
        Some(if self.unsaved.is_empty() { Ok(()) } else { Profiles::save(&self.unsaved) })
    }

    fn start(&mut self) {
        let changes = self.unsaved.clone();
        self.saving = Some((changes.len(), Task::start("profiles", move || Profiles::save(&changes))));
    }
}
