//! The editor: paint a level, see what `check` says of it, play it, and have the bots judge it.
//!
//! Presses become an [`Action`] or move the [`Easel`]. Checking, judging and the disk each have a
//! thread, and [`Screen::tick`] takes in what they have finished.

mod actions;
mod add_code;
mod brushes;
mod checker;
mod dialogs;
mod disk;
mod easel;
mod hotspots;
mod input;
mod judge;
mod page;
mod playtest;
mod shapes;
mod sidebar;
mod swatches;
#[cfg(test)]
mod tests;
mod viewport;
mod words;

use std::path::{Path, PathBuf};

use ratatui::layout::Rect;
use ratatui::style::Color;

use super::{Context, Next, Screen};
use crate::devices::phones::PhonePrompt;
use crate::devices::{Device, DeviceEvent};
use crate::scene::{TICKS_PER_SECOND, TilePos};
use crate::sound::{Cue, Music};
use crate::store::{Draft, DraftSource, FileError, OpenedDraft};
use crate::terminal::MouseUse;
use crate::text::shown;
use crate::view::{Frame, ui};
use actions::Action;
pub use add_code::AddCode;
use checker::Checker;
use dialogs::{Answer, Dialog};
use disk::{Disk, DiskJob, DiskNews};
use easel::Easel;
use hotspots::Hotspots;
use input::StrokeHolder;
use judge::Judge;
use swatches::Swatches;
use viewport::EditorViewport;

/// A note stays for this long, and two ticks more for each character.
const NOTE_TICKS: u32 = 2 * TICKS_PER_SECOND;
/// The tiles kept in view around a cursor that keys or a pad move.
const SCROLL_MARGIN: i32 = 2;

pub struct Editor {
    easel: Easel,
    /// The level as its file has it, or as it began.
    saved: Draft,
    file: Option<PathBuf>,
    is_copy: bool,
    has_opened: bool,
    disk: Disk,
    /// While the disk has a job other than keeping, presses wait here for its answer.
    waiting: Option<Vec<DeviceEvent>>,
    /// The unsaved work that the disk was last given.
    kept: Option<Draft>,
    keep_fault: Option<FileError>,
    closes_once_saved: bool,
    checker: Checker,
    awaiting_check: Option<Action>,
    judge: Option<Judge>,
    shows_report: bool,
    /// The last is on top.
    dialogs: Vec<Box<dyn Dialog>>,
    note: Option<Note>,
    held: Option<StrokeHolder>,
    viewport: EditorViewport,
    swatches: Swatches,
    hotspots: Hotspots,
}

struct Note {
    text: String,
    colour: Color,
    timer: u32,
}

impl Editor {
    pub fn new(source: DraftSource, cx: &mut Context) -> Self {
        let mut editor = Self {
            easel: Easel::new(Draft::new_arena()),
            saved: Draft::new_arena(),
            file: None,
            is_copy: false,
            has_opened: false,
            disk: Disk::start(cx.party),
            waiting: None,
            kept: None,
            keep_fault: None,
            closes_once_saved: false,
            checker: Checker::default(),
            awaiting_check: None,
            judge: None,
            shows_report: false,
            dialogs: Vec::new(),
            note: None,
            held: None,
            viewport: EditorViewport::default(),
            swatches: Swatches::default(),
            hotspots: Hotspots::default(),
        };
        editor.wait_for(DiskJob::Open(source));
        editor
    }

    fn is_modified(&self) -> bool {
        *self.easel.draft() != self.saved
    }

    fn say(&mut self, text: impl Into<String>, colour: Color) {
        let text = text.into();
        self.note = Some(Note { timer: NOTE_TICKS + 2 * text.len() as u32, text, colour });
    }

    fn open(&mut self, dialog: impl Dialog + 'static) {
        self.dialogs.push(Box::new(dialog));
    }

    fn move_cursor(&mut self, to: TilePos) {
        self.easel.move_to(to);
        self.viewport.bring_into_view(self.easel.cursor(), SCROLL_MARGIN);
    }

    fn wait_for(&mut self, job: DiskJob) {
        self.keep();
        self.disk.send(job);
        self.waiting = Some(Vec::new());
    }

    /// Has the drafts folder hold whatever is unsaved.
    fn keep(&mut self) {
        let unsaved = Some(self.easel.draft()).filter(|_| self.is_modified());
        if unsaved != self.kept.as_ref() {
            self.kept = unsaved.cloned();
            self.disk.send(DiskJob::Keep(self.kept.clone()));
        }
    }

    fn dialog_event(&mut self, mut dialog: Box<dyn Dialog>, event: &DeviceEvent, cx: &mut Context) -> Next {
        match dialog.event(event, &self.easel, cx) {
            Answer::Stay => self.dialogs.push(dialog),
            Answer::Close => self.closes_once_saved = false,
            Answer::Open(next) => self.dialogs.extend([dialog, next]),
            Answer::Do(action) => return self.act(action, cx),
            Answer::DoAndStay(action) => {
                self.dialogs.push(dialog);
                return self.act(action, cx);
            }
        }
        Next::Stay
    }

    fn hear_from_disk(&mut self, news: DiskNews, cx: &mut Context) -> Next {
        match news {
            DiskNews::Kept(outcome) => {
                if let (Err(fault), None) = (&outcome, &self.keep_fault) {
                    self.say(format!("Your changes are only in memory: {fault}"), ui::DANGER);
                }
                self.keep_fault = outcome.err();
                return Next::Stay;
            }
            DiskNews::Opened(opened) => self.begin(opened),
            DiskNews::Saved { draft, file, catalogue } => {
                cx.party.replace_catalogue(*catalogue);
                cx.viewer.sound.cue(Cue::Confirm);
                let is_refused = self.checker.of(&draft).is_some_and(|checked| checked.level.is_none());
                let caveat = if is_refused { ". It cannot be played yet." } else { "" };
                self.say(format!("Saved as {}{caveat}", shown(&file)), ui::GOOD);
                (self.saved, self.file, self.is_copy, self.kept, self.keep_fault) =
                    (draft, Some(file), false, None, None);
                if self.closes_once_saved {
                    self.note.iter().for_each(|note| cx.viewer.announce(&note.text));
                    return Next::Close;
                }
            }
            DiskNews::ChangedOnDisk => {
                self.open(dialogs::changed_on_disk(self.file.as_deref().unwrap_or(Path::new(""))))
            }
            DiskNews::Reread(draft) => {
                self.easel.change(draft.clone());
                // Until the next edit, the drafts folder goes on holding the other version.
                (self.saved, self.kept, self.closes_once_saved) = (draft, None, false);
                self.say("This is the file as it is now. Undo brings your version back.", ui::TEXT);
            }
            DiskNews::Listed(kept) => self.open(dialogs::levels(&kept, &cx.party.catalogue)),
            DiskNews::Failed(what, fault) => {
                (self.has_opened, self.closes_once_saved) = (true, false);
                self.say(format!("{what}: {fault}"), ui::DANGER);
            }
        }
        let waited = self.waiting.take().unwrap_or_default();
        waited
            .iter()
            .map(|event| self.event(event, cx))
            .find(|next| !matches!(next, Next::Stay))
            .unwrap_or(Next::Stay)
    }

    fn begin(&mut self, OpenedDraft { saved, recovered, file, is_copy }: OpenedDraft) {
        if recovered.is_some() {
            self.say("Your unsaved work is back. Undo goes back to before it.", ui::GOOD);
        } else if self.is_modified() {
            self.say(
                format!("{} is kept as a draft, under Open in the menu.", self.easel.draft().name()),
                ui::TEXT,
            );
        } else if is_copy {
            self.say("This is a copy. Saving makes it a level of your own.", ui::TEXT);
        }
        self.easel = Easel::new(saved.clone());
        recovered.iter().for_each(|draft| self.easel.change(draft.clone()));
        (self.saved, self.kept, self.file, self.is_copy) = (saved, recovered, file, is_copy);
        (self.checker, self.viewport) = Default::default();
        (self.judge, self.keep_fault, self.has_opened) = (None, None, true);
    }
}

impl Screen for Editor {
    fn event(&mut self, event: &DeviceEvent, cx: &mut Context) -> Next {
        if let Some(waiting) = &mut self.waiting {
            waiting.push(event.clone());
            return Next::Stay;
        }
        let next = match self.dialogs.pop() {
            Some(dialog) => self.dialog_event(dialog, event, cx),
            None => self.paint_event(event, cx),
        };
        self.keep();
        next
    }

    fn tick(&mut self, cx: &mut Context) -> Next {
        while let Some(news) = self.disk.poll() {
            let next = self.hear_from_disk(news, cx);
            if !matches!(next, Next::Stay) {
                return next;
            }
        }
        self.note.iter_mut().for_each(|note| note.timer -= 1);
        self.note.take_if(|note| note.timer == 0);
        self.dialogs.iter_mut().for_each(|dialog| dialog.tick(cx));
        if self.judge.as_mut().is_some_and(Judge::poll) {
            cx.viewer.sound.cue(Cue::Confirm);
        }
        self.checker.follow(self.easel.draft());
        self.act_on_check(cx)
    }

    fn draw(&mut self, area: Rect, frame: &mut Frame, cx: &Context) {
        if self.has_opened {
            self.draw_page(area, frame, cx);
        }
    }

    /// People work here for a long time.
    fn music(&self, _: Option<Music>) -> Option<Music> {
        None
    }

    fn mouse(&self) -> MouseUse {
        self.dialogs.last().map_or(MouseUse::Tracked, |dialog| dialog.mouse())
    }

    fn wants_every_key(&self) -> bool {
        true
    }

    fn phone_prompt(&self, _: Device, _: &Context) -> Option<PhonePrompt> {
        let (fire, leap) =
            if self.easel.anchor().is_some() { ("Finish", "Cancel") } else { ("Paint", "Tiles") };
        let advice = self.note.as_ref().map_or("Move the cursor with the stick.", |note| &note.text);
        let painting = || PhonePrompt::new("Editor", advice).buttons(fire, leap).pause("Menu");
        self.dialogs.last().map_or_else(|| Some(painting()), |dialog| dialog.phone_prompt())
    }
}
