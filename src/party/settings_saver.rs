//! Saves changed settings in order, off the game's thread.

use std::path::{Path, PathBuf};
use std::time::Instant;

use crate::store::{FileError, SettingChange, Settings, Task};

pub struct SettingsSaver {
    /// `--config`.
    config: Option<PathBuf>,
    /// Changes that were made during a save. They go together in the next.
    waiting: Vec<SettingChange>,
    /// Changes whose save failed. They are tried again with the next, and on quitting.
    refused: Vec<SettingChange>,
    saving: Option<Task<SaveOutcome>>,
}

#[derive(Default)]
struct SaveOutcome {
    refused: Vec<SettingChange>,
    fault: Option<FileError>,
}

impl SettingsSaver {
    pub fn new(config: Option<PathBuf>) -> Self {
        Self { config, waiting: Vec::new(), refused: Vec::new(), saving: None }
    }

    pub fn save(&mut self, changes: &[SettingChange]) {
        self.waiting.extend_from_slice(changes);
        self.start_next();
    }

    /// Moves on to the next save if one has ended, and returns why that one failed.
    pub fn poll(&mut self) -> Option<FileError> {
        let attempt = self.saving.as_ref()?.poll()?;
        (self.saving, self.refused) = (None, attempt.refused);
        self.start_next();
        attempt.fault
    }

    /// Saves all that is left, and blocks meanwhile. `None` if a save was still running at `deadline`.
    pub fn finish(self, deadline: Instant) -> Option<Result<(), FileError>> {
        let refused = match self.saving {
            Some(saving) => saving.wait_until(deadline)?.refused,
            None => self.refused,
        };
        Some(attempt(self.config.as_deref(), refused, &self.waiting).fault.map_or(Ok(()), Err))
    }

    fn start_next(&mut self) {
        if self.saving.is_none() && !self.waiting.is_empty() {
            let (refused, fresh) = (std::mem::take(&mut self.refused), std::mem::take(&mut self.waiting));
            let config = self.config.clone();
            self.saving = Some(Task::start("settings", move || attempt(config.as_deref(), refused, &fresh)));
        }
    }
}

fn attempt(config: Option<&Path>, refused: Vec<SettingChange>, fresh: &[SettingChange]) -> SaveOutcome {
    let is_mixed = !refused.is_empty() && !fresh.is_empty();
    let all = [refused, fresh.to_vec()].concat();
    match Settings::save(config, &all) {
        Ok(()) => SaveOutcome::default(),
        // An old change that clashes with the file must not keep the new ones out.
        Err(_) if is_mixed => SaveOutcome { refused: all, fault: Settings::save(config, fresh).err() },
        Err(fault) => SaveOutcome { refused: all, fault: Some(fault) },
    }
}
