//! The replay browser: its presses, and the jobs that they give the disk.

mod page;

use std::collections::VecDeque;

use ratatui::layout::Rect;

use super::menu::{Menu, Pick};
use super::playback::Playback;
use super::{Context, Next, Screen};
use crate::devices::phones::PhonePrompt;
use crate::devices::{Device, DeviceEvent, MenuAction};
use crate::intent::Direction;
use crate::scene::Scene;
use crate::sound::Cue;
use crate::store::{FileError, Folders, Replay, Shelf, Shelved, Task};
use crate::view::{Frame, Renderer};

/// The most rows that the list ever shows.
const MOST_ROWS: usize = 18;

pub struct Replays {
    /// `None` until the folder has been listed.
    entries: Option<Vec<ListedReplay>>,
    menu: Menu,
    renderer: Renderer,
    /// What the disk is doing. It does one thing at a time, so that no file moves while it is read.
    job: Option<Task<Result<JobResult, FileError>>>,
    /// Presses that are waiting for the disk, in order.
    waiting: VecDeque<DeviceEvent>,
}

/// The result of a job. Each number is an entry's.
enum JobResult {
    Listed(Vec<Shelved>),
    Summarised(usize, Box<Result<ReplaySummary, FileError>>),
    Moved(usize, Shelved),
    Opened(Box<Replay>),
}

struct ListedReplay {
    file: Shelved,
    /// Read only once the entry is near the cursor, since there may be thousands.
    summary: Option<Result<ReplaySummary, FileError>>,
}

struct ReplaySummary {
    frames: usize,
    last: Scene,
}

impl Replays {
    pub fn new(cx: &mut Context) -> Self {
        let mut replays = Self {
            entries: None,
            menu: Menu::default(),
            renderer: Renderer::new(cx.viewer.look),
            job: None,
            waiting: VecDeque::new(),
        };
        replays.start(|| Ok(JobResult::Listed(shelf()?.list())));
        replays
    }

    fn start(&mut self, job: impl FnOnce() -> Result<JobResult, FileError> + Send + 'static) {
        self.job = Some(Task::start("replays", job));
    }

    /// Acts on the waiting presses, as far as the disk allows.
    fn take_presses(&mut self, cx: &mut Context) -> Next {
        while let Some((event, entries)) = self.waiting.front().cloned().zip(self.entries.as_ref()) {
            let only_moves =
                matches!(event.menu(), Some((_, MenuAction::Move(Direction::Up | Direction::Down))));
            if self.job.is_some() && !only_moves {
                break;
            }
            self.waiting.pop_front();
            let pick = self.menu.event(&event, entries.len(), cx);
            let index = self.menu.cursor;
            match (pick, entries.get(index).map(|entry| entry.file.clone())) {
                (None, _) => self.renderer = Renderer::new(cx.viewer.look),
                (Some(Pick::Choose), None) => return Next::Close,
                (Some(Pick::Choose), Some(file)) => {
                    self.start(move || Ok(JobResult::Opened(Box::new(Replay::open(&file.path)?))));
                }
                // Right keeps and Left stops keeping, so that a held direction does not toggle.
                (Some(Pick::Adjust(by)), Some(mut file)) if file.kept != (by > 0) => {
                    self.start(move || {
                        shelf()?.set_kept(&mut file, by > 0).map(|()| JobResult::Moved(index, file))
                    });
                }
                _ => {}
            }
        }
        Next::Stay
    }

    /// Starts reading the unread entry that is nearest the cursor.
    fn summarise_next(&mut self) {
        let cursor = self.menu.cursor;
        let near = self
            .entries
            .iter()
            .flatten()
            .enumerate()
            .skip(cursor.saturating_sub(MOST_ROWS))
            .take(2 * MOST_ROWS);
        let unread = near.filter(|(_, entry)| entry.summary.is_none());
        if let Some((index, entry)) = unread.min_by_key(|(index, _)| index.abs_diff(cursor)) {
            let file = entry.file.clone();
            self.start(move || Ok(JobResult::Summarised(index, Box::new(summarise(&file)))));
        }
    }
}

fn shelf() -> Result<Shelf, FileError> {
    Ok(Shelf::new(&Folders::find()?))
}

fn summarise(file: &Shelved) -> Result<ReplaySummary, FileError> {
    let mut replay = Replay::open(&file.path)?;
    let frames = replay.frames();
    let last = replay.scene(frames - 1).cloned().unwrap_or_else(|_| replay.opening().clone());
    Ok(ReplaySummary { frames, last })
}

impl Screen for Replays {
    fn event(&mut self, event: &DeviceEvent, cx: &mut Context) -> Next {
        match event.menu() {
            None => Next::Stay,
            // Leaving never waits for the disk.
            Some((_, MenuAction::Back | MenuAction::Escape)) => {
                cx.viewer.sound.cue(Cue::Back);
                Next::Close
            }
            Some(_) => {
                self.waiting.push_back(event.clone());
                self.take_presses(cx)
            }
        }
    }

    fn tick(&mut self, cx: &mut Context) -> Next {
        if let Some(done) = self.job.as_ref().and_then(Task::poll) {
            self.job = None;
            let entries = self.entries.get_or_insert_default();
            match done {
                Ok(JobResult::Listed(files)) => {
                    entries.extend(files.into_iter().map(|file| ListedReplay { file, summary: None }))
                }
                Ok(JobResult::Summarised(index, summary)) => entries[index].summary = Some(*summary),
                Ok(JobResult::Moved(index, file)) => entries[index].file = file,
                Ok(JobResult::Opened(replay)) => {
                    self.waiting.clear();
                    return Next::open(Playback::new(*replay, cx));
                }
                Err(fault) => cx.viewer.announce(fault),
            }
        }
        let next = self.take_presses(cx);
        if self.job.is_none() {
            self.summarise_next();
        }
        next
    }

    fn draw(&mut self, area: Rect, frame: &mut Frame, cx: &Context) {
        self.draw_page(area, frame, cx);
    }

    fn phone_prompt(&self, _: Device, _: &Context) -> Option<PhonePrompt> {
        Some(match self.entries.as_ref().is_some_and(|entries| entries.is_empty()) {
            true => PhonePrompt::new("Replays", "There are none yet.").buttons("Back", "Back"),
            false => PhonePrompt::new("Replays", "Up and down choose one. Right keeps it.")
                .buttons("Watch", "Back"),
        })
    }
}
