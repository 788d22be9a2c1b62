//! The dialogs that are a list of actions: the menu, the levels to open, and the questions.

use std::path::Path;

use ratatui::layout::Rect;
use ratatui::text::{Line, Text};
use ratatui::widgets::Widget;

use super::list::List;
use super::{Answer, Dialog};
use crate::devices::phones::PhonePrompt;
use crate::devices::{Device, DeviceEvent, MenuAction};
use crate::screens::editor::Editor;
use crate::screens::editor::actions::Action;
use crate::screens::editor::easel::Easel;
use crate::screens::editor::judge::Judge;
use crate::screens::editor::words::paragraph;
use crate::screens::labels::MenuKeys;
use crate::screens::menu::{MenuItem, Pick};
use crate::screens::{Context, widgets};
use crate::store::{Catalogue, CatalogueEntry, DraftSource, KeptDraft, SaveMode};
use crate::text::shown;
use crate::view::{Frame, shortened, ui};

const WIDTH: u16 = 50;
const LONGEST_LABEL: usize = 30;

pub struct Choices {
    title: &'static str,
    question: Vec<Line<'static>>,
    items: Vec<MenuItem>,
    actions: Vec<Action>,
    /// Whether the editor's letters work here too.
    has_shortcuts: bool,
    list: List,
}

impl Choices {
    fn new(title: &'static str, question: &str, rows: impl IntoIterator<Item = (MenuItem, Action)>) -> Self {
        let (items, actions) = rows.into_iter().unzip();
        let question = if question.is_empty() { Vec::new() } else { paragraph(question, ui::TEXT, WIDTH) };
        Self { title, question, items, actions, has_shortcuts: false, list: List::default() }
    }
}

pub fn menu(editor: &Editor, cx: &Context) -> Choices {
    let has_keys = matches!(cx.viewer.last_device, Device::Keys(..));
    let row = |label: &str, key: &str, action| {
        (MenuItem::new(label).showing(if has_keys { key } else { "" }), action)
    };
    let is_judging = |judge: &Judge| judge.draft == *editor.easel.draft() && judge.report.progress.is_some();
    let judging = if editor.judge.as_ref().is_some_and(is_judging) {
        "Stop the bots"
    } else {
        "Have the bots judge it"
    };
    let toggle = if editor.shows_report { "Hide the bots' report" } else { "Show the bots' report" };
    let report = editor.judge.is_some().then(|| row(toggle, "R", Action::ToggleReport));
    let suggestion = editor.judge.as_ref().and_then(Judge::suggestion);
    let growth =
        suggestion.map(|growth| row(&format!("Set the growth to {growth}"), "G", Action::UseSuggestedGrowth));
    let rows = [row("Play it", "P", Action::Play), row(judging, "J", Action::Judge)]
        .into_iter()
        .chain(report)
        .chain(growth)
        .chain([
            row("Save", "S", Action::Save(SaveMode::IfUnchanged)),
            row("Share as a code", "C", Action::Share),
            row("Name, size and details", "E", Action::Details),
            row("Tiles, tools and mirror", "Tab", Action::Palette),
            row("Undo", "Z", Action::Undo),
            row("Redo", "Y", Action::Redo),
            row("Take the tile under the cursor", "I", Action::PickBrush),
            row("Go to the next warning", "W", Action::NextProblem),
            row("Open, or start a new level", "", Action::ListLevels),
            row("Add a code", "", Action::AddCode),
            row("Close the editor", "Q", Action::Close),
        ]);
    Choices { has_shortcuts: true, ..Choices::new("Editor", "", rows) }
}

pub fn levels(kept: &[KeptDraft], catalogue: &Catalogue) -> Choices {
    let row = |name: &str, kind: &str, source| {
        (MenuItem::new(shortened(name, LONGEST_LABEL)).showing(kind), Action::Open(source))
    };
    let listed = |entry: &CatalogueEntry| {
        let kind = match (&entry.file, &entry.level.mission) {
            (Some(_), None) => "yours",
            (Some(_), Some(_)) => "your mission",
            (None, None) => "copy",
            (None, Some(_)) => "copy a mission",
        };
        row(&entry.level.deck.name, kind, entry.source())
    };
    let unfinished = catalogue.skipped.iter().map(|fault| {
        let path = Path::new(&fault.file);
        row(
            &shown(path.file_name().unwrap_or_default().as_ref()),
            "not playable",
            DraftSource::File(path.to_owned()),
        )
    });
    let (own, built_in): (Vec<_>, Vec<_>) = catalogue.entries().partition(|entry| entry.file.is_some());
    let rows = [row("New arena", "", DraftSource::NewArena), row("New mission", "", DraftSource::NewMission)]
        .into_iter()
        .chain(
            kept.iter()
                .map(|kept| row(&kept.draft.name(), "unsaved draft", DraftSource::Kept(kept.path.clone()))),
        )
        .chain(own.into_iter().map(listed))
        .chain(unfinished)
        .chain(built_in.into_iter().map(listed));
    Choices::new("Open", "", rows)
}

/// `can_keep` says that the drafts folder has the work.
pub fn unsaved(can_keep: bool) -> Choices {
    let keep = can_keep.then_some(("Keep it as a draft, for next time", Action::KeepAndClose));
    let rows = [("Save it", Action::SaveAndClose)]
        .into_iter()
        .chain(keep)
        .chain([("Throw the changes away", Action::DiscardAndClose)]);
    Choices::new(
        "Close the editor",
        "This level has changes that are not saved.",
        rows.map(|(label, action)| (MenuItem::new(label), action)),
    )
}

pub fn changed_on_disk(file: &Path) -> Choices {
    let name = shortened(&shown(file.file_name().unwrap_or_default().as_ref()), LONGEST_LABEL);
    let rows = [
        ("Keep both: save mine beside it", Action::Save(SaveMode::Beside)),
        ("Look at that version", Action::Reread),
        ("Replace it with mine", Action::Save(SaveMode::Replace)),
    ];
    let question = format!("{name} has changed on disk since you opened it.");
    Choices::new("Not saved yet", &question, rows.map(|(label, action)| (MenuItem::new(label), action)))
}

impl Dialog for Choices {
    fn phone_prompt(&self) -> Option<PhonePrompt> {
        let chosen = &self.items[self.list.menu.cursor].label;
        Some(PhonePrompt::new(self.title, format!("OK is: {chosen}. The stick changes it.")))
    }

    fn event(&mut self, event: &DeviceEvent, _: &Easel, cx: &mut Context) -> Answer {
        if let Some(action) = event.key().and_then(Action::of_letter).filter(|_| self.has_shortcuts) {
            return Answer::Do(action);
        }
        match self.list.event(event, &self.items, cx) {
            // The button that opened the menu closes it.
            Some(Pick::Choose) if matches!(event.menu(), Some((_, MenuAction::Start))) => Answer::Close,
            Some(Pick::Choose) => match self.actions[self.list.menu.cursor].clone() {
                action @ (Action::Undo | Action::Redo) => Answer::DoAndStay(action),
                action => Answer::Do(action),
            },
            Some(Pick::Back) => Answer::Close,
            Some(Pick::Adjust(_)) | None => Answer::Stay,
        }
    }

    fn draw(&mut self, _: &Easel, area: Rect, frame: &mut Frame, cx: &Context) {
        let top = if self.question.is_empty() { 0 } else { self.question.len() as u16 + 1 };
        let rows = (self.items.len() as u16).min(area.height - 6 - top);
        let inside =
            widgets::panel(self.title, if self.has_shortcuts { 38 } else { WIDTH }, top + rows, area, frame);
        Text::from(self.question.clone()).render(inside, frame);
        self.list.draw(&self.items, Rect { y: inside.y + top, height: rows, ..inside }, frame);
        let keys = MenuKeys::of(cx);
        widgets::footer([(keys.up_down, "move"), (keys.confirm, "choose"), (keys.back, "back")], area, frame);
    }
}
