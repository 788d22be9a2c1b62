//! Everything that the editor can be told to do, the key and pad button for each, and doing it.

use std::sync::Arc;

use strum::VariantArray;
use toml_edit::Value;

use super::brushes::{Brush, ERASER, brush_for, palette};
use super::dialogs::{self, Details, Palette, ShareCode, TextEntry};
use super::disk::DiskJob;
use super::judge::Judge;
use super::playtest::Playtest;
use super::shapes::{Mirror, Tool};
use super::words::sentence;
use super::{AddCode, Editor};
use crate::devices::KeyPress;
use crate::devices::keyboard::Key;
use crate::devices::pads::PadButton;
use crate::game::Level;
use crate::scene::Direction;
use crate::screens::menu::{cycled, turned};
use crate::screens::{Context, Next};
use crate::store::{Draft, DraftSource, SaveMode};
use crate::view::ui;

#[derive(Clone, Debug)]
pub enum Action {
    Menu,
    Palette,
    Details,
    UseBrush(&'static Brush),
    /// This many places along the palette.
    TurnBrush(isize),
    PickBrush,
    UseTool(Tool),
    TurnTool,
    UseMirror(Mirror),
    TurnMirror,
    Erase,
    Undo,
    Redo,
    Set(String, Option<Value>),
    MoveEdge(Direction, i32),
    NextProblem,
    /// This and the next two wait until the draft has been checked.
    Play,
    Judge,
    Share,
    ToggleReport,
    UseSuggestedGrowth,
    Save(SaveMode),
    NameAndSave(String),
    Reread,
    ListLevels,
    Open(DraftSource),
    AddCode,
    /// It asks first if there is unsaved work.
    Close,
    SaveAndClose,
    KeepAndClose,
    DiscardAndClose,
}

/// The letters that are not tiles.
pub const LETTER_KEYS: [(char, Action); 21] = [
    ('p', Action::Play),
    ('j', Action::Judge),
    ('r', Action::ToggleReport),
    ('g', Action::UseSuggestedGrowth),
    ('s', Action::Save(SaveMode::IfUnchanged)),
    ('c', Action::Share),
    ('e', Action::Details),
    ('w', Action::NextProblem),
    ('z', Action::Undo),
    ('y', Action::Redo),
    ('i', Action::PickBrush),
    ('m', Action::TurnMirror),
    ('d', Action::UseTool(Tool::Draw)),
    ('l', Action::UseTool(Tool::Line)),
    ('b', Action::UseTool(Tool::Box)),
    ('k', Action::UseTool(Tool::Block)),
    ('f', Action::UseTool(Tool::Fill)),
    ('q', Action::Close),
    ('?', Action::Menu),
    ('[', Action::TurnBrush(-1)),
    (']', Action::TurnBrush(1)),
];

/// For the buttons that do not confirm or pause. All of these are in the menu or the palette too.
pub const PAD_BUTTONS: [(PadButton, Action); 6] = [
    (PadButton::West, Action::Undo),
    (PadButton::North, Action::Redo),
    (PadButton::LeftBumper, Action::TurnBrush(-1)),
    (PadButton::RightBumper, Action::TurnBrush(1)),
    (PadButton::LeftTrigger, Action::TurnTool),
    (PadButton::Select, Action::Play),
];

impl Action {
    /// A letter's action. Under a layout with no Latin letters, the key in that letter's place has it.
    pub fn of_letter(press: KeyPress) -> Option<Self> {
        let typed = press.typed.map_or(press.key, Key::from);
        LETTER_KEYS.iter().find(|(letter, _)| typed.is(*letter)).map(|(_, action)| action.clone())
    }
}

impl Editor {
    pub(super) fn act(&mut self, action: Action, cx: &mut Context) -> Next {
        // Any action drops a line or a box that has only one end.
        self.easel.let_go();
        (self.held, self.note) = (None, None);
        let (draft, is_mission) = (self.easel.draft().clone(), self.easel.is_mission());
        match action {
            Action::Menu => self.open(dialogs::menu(self, cx)),
            Action::Palette => self.open(Palette::new(&self.easel)),
            Action::Details => self.open(Details::default()),
            Action::UseBrush(brush) => self.easel.brush = brush,
            Action::TurnBrush(by) => {
                let (brushes, index) = (palette(is_mission), self.easel.brush.index(is_mission));
                self.easel.brush = &brushes[turned(index, by, brushes.len())];
            }
            Action::PickBrush => {
                let under =
                    draft.map.get(self.easel.cursor()).and_then(|symbol| brush_for(symbol, is_mission));
                self.easel.brush = under.unwrap_or(self.easel.brush);
            }
            Action::UseTool(tool) => self.easel.tool = tool,
            Action::TurnTool => self.easel.tool = cycled(Tool::VARIANTS, &self.easel.tool, 1),
            Action::UseMirror(mirror) => self.easel.mirror = mirror,
            Action::TurnMirror => {
                self.easel.mirror = cycled(Mirror::VARIANTS, &self.easel.mirror, 1);
                self.say(self.easel.mirror.about(), ui::TEXT);
            }
            Action::Erase => {
                self.easel.begin(ERASER, Tool::Draw);
                self.easel.end();
            }
            Action::Undo if !self.easel.undo() => self.say("There is nothing to undo.", ui::MUTED),
            Action::Redo if !self.easel.redo() => self.say("There is nothing to redo.", ui::MUTED),
            Action::Undo | Action::Redo => self.show_change_from(&draft),
            Action::Set(field, value) => self.easel.change(draft.with(&field, value)),
            Action::MoveEdge(edge, tiles) => {
                let mut resized = draft;
                resized.map.move_edge(edge, tiles);
                self.easel.change(resized);
            }
            Action::NextProblem => self.show_next_problem(),
            Action::Play | Action::Judge | Action::Share => self.awaiting_check = Some(action),
            Action::ToggleReport if self.judge.is_none() => {
                self.say("The bots have not judged it yet.", ui::MUTED)
            }
            Action::ToggleReport => self.shows_report ^= true,
            Action::UseSuggestedGrowth => match self.judge.as_ref().and_then(Judge::suggestion) {
                Some(growth) => {
                    self.easel.change(draft.with("growth", Some(i64::from(growth).into())));
                    self.say(format!("The growth is now {growth}."), ui::GOOD);
                }
                None => self.say("The bots have not suggested another growth.", ui::MUTED),
            },
            Action::Save(_) if self.file.is_none() && draft.is_untitled() => {
                self.open(TextEntry::first_name())
            }
            Action::Save(mode) => self.save(mode),
            Action::NameAndSave(name) => {
                self.easel.change(draft.with("name", Some(name.into())));
                self.save(SaveMode::IfUnchanged);
            }
            Action::Reread => self.wait_for(DiskJob::Reread),
            Action::ListLevels => self.wait_for(DiskJob::ListKept),
            Action::Open(source) => self.wait_for(DiskJob::Open(source)),
            Action::AddCode => return Next::open(AddCode::new(None)),
            Action::Close if self.is_modified() => self.open(dialogs::unsaved(self.keep_fault.is_none())),
            Action::Close | Action::KeepAndClose => return Next::Close,
            Action::SaveAndClose => {
                self.closes_once_saved = true;
                return self.act(Action::Save(SaveMode::IfUnchanged), cx);
            }
            Action::DiscardAndClose => {
                self.easel.change(self.saved.clone());
                return Next::Close;
            }
        }
        Next::Stay
    }

    /// Does what was waiting for the draft to be checked, once it has been.
    pub(super) fn act_on_check(&mut self, cx: &mut Context) -> Next {
        let Some(level) = self.checker.of(self.easel.draft()).map(|checked| checked.level.clone()) else {
            return Next::Stay;
        };
        match (self.awaiting_check.take(), level) {
            (None, _) => {}
            (Some(_), None) => {
                self.show_next_problem();
                self.note.iter_mut().for_each(|note| note.text.insert_str(0, "Not yet. "));
            }
            (Some(Action::Play), Some(level)) => return Next::open(Playtest::new(Level::clone(&level), cx)),
            (Some(Action::Judge), Some(level)) => self.toggle_judge(level, cx),
            (Some(_), Some(_)) => self.open(ShareCode::new(self.easel.draft().clone())),
        }
        Next::Stay
    }

    /// Judging the same draft again would give the same report, so then it only shows that.
    fn toggle_judge(&mut self, level: Arc<Level>, cx: &Context) {
        let draft = self.easel.draft();
        match &self.judge {
            Some(judge) if judge.draft == *draft && judge.report.progress.is_none() => {
                self.shows_report = true
            }
            Some(judge) if judge.draft == *draft => {
                self.judge = None;
                self.say("The bots have stopped.", ui::MUTED);
            }
            _ if level.is_practice() => {
                self.say("With no KREEP a round never ends. Paint a nest first.", ui::ACCENT)
            }
            _ => {
                self.judge = Some(Judge::start(draft.clone(), level, cx.party.settings.clone()));
                self.shows_report = true;
            }
        }
    }

    /// Makes sure that a step through the history is seen.
    fn show_change_from(&mut self, old: &Draft) {
        let map = &self.easel.draft().map;
        let changed: Vec<_> = map.differences(&old.map).collect();
        if *map == old.map {
            self.say("That step was a change to the details.", ui::MUTED);
        } else if let Some(&first) =
            changed.first().filter(|_| !changed.iter().any(|&at| self.viewport.shows(at)))
        {
            self.move_cursor(first);
        }
    }

    fn show_next_problem(&mut self) {
        let problems = self.checker.latest().map_or(&[][..], |checked| &checked.problems);
        let here = problems.iter().position(|problem| problem.at == Some(self.easel.cursor()));
        let Some(problem) = problems.get(here.map_or(0, |here| turned(here, 1, problems.len()))).cloned()
        else {
            return self.say("The checks find nothing wrong.", ui::GOOD);
        };
        problem.at.into_iter().for_each(|at| self.move_cursor(at));
        self.say(sentence(&problem.message), ui::ACCENT);
    }

    fn save(&mut self, mode: SaveMode) {
        self.wait_for(DiskJob::Save(self.easel.draft().clone(), mode));
    }
}
