//! The editor's own thread for the disk. It does each job in turn, and outlives the editor to finish them.

use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Duration;

use crate::party::Party;
use crate::store::{
    Catalogue, Draft, DraftFile, DraftSource, FileError, Folders, KeptDraft, OpenedDraft, SaveMode,
};
use crate::text::printable;

/// After keeping a draft, so that a long stroke is a few writes and not hundreds.
const REST: Duration = Duration::from_millis(100);

pub enum DiskJob {
    Open(DraftSource),
    /// The unsaved work, or `None` when there is none.
    Keep(Option<Draft>),
    Save(Draft, SaveMode),
    Reread,
    ListKept,
}

pub enum DiskNews {
    Opened(OpenedDraft),
    Kept(Result<(), FileError>),
    Saved {
        draft: Draft,
        file: PathBuf,
        catalogue: Box<Catalogue>,
    },
    ChangedOnDisk,
    Reread(Draft),
    Listed(Vec<KeptDraft>),
    /// What did not happen, and why.
    Failed(&'static str, FileError),
}

pub struct Disk {
    jobs: Sender<DiskJob>,
    news: Receiver<DiskNews>,
}

impl Disk {
    pub fn start(party: &mut Party) -> Self {
        let ((jobs, inbox), (report, news)) = (mpsc::channel(), mpsc::channel());
        party.finish_before_quitting("drafts", move || work(&inbox, &report));
        Self { jobs, news }
    }

    pub fn send(&self, job: DiskJob) {
        let _ = self.jobs.send(job);
    }

    pub fn poll(&self) -> Option<DiskNews> {
        self.news.try_recv().ok()
    }
}

/// # Errors
/// The editor has gone with work that no file holds. The message has all of that work.
fn work(inbox: &Receiver<DiskJob>, report: &Sender<DiskNews>) -> Result<(), String> {
    let mut file = DraftFile::new(Folders::find());
    let (mut unkept, mut next) = (None, None);
    while let Some(job) = next.take().or_else(|| inbox.recv().ok()) {
        let news = match job {
            DiskJob::Keep(draft) => {
                next = inbox.try_recv().ok();
                if matches!(next, Some(DiskJob::Keep(_))) {
                    continue;
                }
                let kept = file.keep(draft.as_ref());
                unkept = draft.filter(|_| kept.is_err());
                std::thread::sleep(if next.is_none() { REST } else { Duration::ZERO });
                DiskNews::Kept(kept)
            }
            // Turning to another level would lose work that could not be kept.
            DiskJob::Open(source) => match unkept.as_ref().map_or(Ok(()), |draft| file.keep(Some(draft))) {
                Err(fault) => DiskNews::Failed("This level could not be kept, so it stays open", fault),
                Ok(()) => {
                    unkept = None;
                    file.open(&source)
                        .map_or_else(|fault| DiskNews::Failed("Not opened", fault), DiskNews::Opened)
                }
            },
            DiskJob::Save(draft, mode) => match file.save(&draft, mode) {
                Ok(Some(file)) => {
                    unkept = None;
                    DiskNews::Saved { draft, file, catalogue: Box::new(Catalogue::load()) }
                }
                Ok(None) => DiskNews::ChangedOnDisk,
                Err(fault) => DiskNews::Failed("Not saved", fault),
            },
            DiskJob::Reread => {
                file.reread().map_or_else(|fault| DiskNews::Failed("Not read", fault), DiskNews::Reread)
            }
            DiskJob::ListKept => DiskNews::Listed(file.others_kept()),
        };
        let _ = report.send(news);
    }
    let Some(draft) = unkept else { return Ok(()) };
    file.keep(Some(&draft)).map_err(|fault| {
        let lines: Vec<String> = draft.text().lines().map(printable).collect();
        format!("Your level was not saved: {fault}\nHere it is, to copy into a file:\n{}", lines.join("\n"))
    })
}
