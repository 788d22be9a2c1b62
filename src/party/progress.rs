//! The party's progress. What screens show of it has always been on the disk first.

use super::files::DiskReport;
use super::{Party, PartyEvent};
use crate::store::{FileError, Progress, Records};

#[derive(Default)]
pub struct KeptProgress {
    /// What the disk has been seen to hold.
    pub saved: Progress,
    /// All that this run of the game has won. Each save writes the whole of it, and so mends one that failed.
    pub won: Progress,
    pub is_loaded: bool,
    /// Nothing has been played on this machine yet.
    pub is_newcomer: bool,
    saves_under_way: u32,
    has_asked: bool,
}

pub(super) enum ProgressReport {
    Loaded { progress: Result<Progress, FileError>, has_records: bool },
    Saved(Result<Progress, FileError>),
}

impl KeptProgress {
    pub fn is_saving(&self) -> bool {
        self.saves_under_way > 0
    }
}

impl Party {
    /// Starts reading the file, the first time that it is called.
    pub(super) fn load_progress(&mut self) {
        if !self.files.keeps_players() {
            self.progress.is_loaded = true;
        } else if !std::mem::replace(&mut self.progress.has_asked, true) {
            self.files.start_save("progress", || {
                let has_records = !Records::load().is_ok_and(|records| records.value == Records::default());
                let progress = Progress::load().map(|loaded| loaded.value);
                DiskReport::Progress(ProgressReport::Loaded { progress, has_records })
            });
        }
    }

    pub(super) fn save_progress(&mut self) {
        if !self.files.keeps_players() {
            return;
        }
        let won = self.progress.won.clone();
        self.progress.is_newcomer = false;
        self.progress.saves_under_way += 1;
        self.files.start_save("progress", move || DiskReport::Progress(ProgressReport::Saved(won.save())));
    }

    pub(super) fn hear_of_progress(&mut self, report: ProgressReport) {
        let kept = &mut self.progress;
        let (progress, failure) = match report {
            ProgressReport::Loaded { progress, has_records } => {
                let is_empty = |progress: &Progress| *progress == Progress::default();
                kept.is_newcomer =
                    !has_records && progress.as_ref().is_ok_and(is_empty) && is_empty(&kept.won);
                kept.is_loaded = true;
                (progress, "The medals cannot be shown")
            }
            ProgressReport::Saved(progress) => {
                kept.saves_under_way -= 1;
                (progress, NOT_SAVED)
            }
        };
        match progress {
            Ok(progress) => {
                kept.saved.merge(&progress);
                self.find_ghost();
            }
            Err(fault) => self.events.push(PartyEvent::Fault(format!("{failure}: {fault}"))),
        }
    }
}

pub(super) const NOT_SAVED: &str = "The progress was not saved";
