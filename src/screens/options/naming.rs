//! The box in which a seat or a profile is named: typed on a keyboard, or spelled out on a pad or phone.

use ratatui::layout::Rect;
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use crate::devices::keyboard::Key;
use crate::devices::{Device, DeviceEvent, KeyPress, MenuAction};
use crate::screens::labels::MenuKeys;
use crate::screens::menu::turned;
use crate::screens::{Context, widgets};
use crate::sound::Cue;
use crate::store::LONGEST_NAME;
use crate::text::printable;
use crate::view::{Frame, ui};

const COLUMNS: usize = 13;
/// Below them is one more row, which saves.
const LETTERS: [&[u8; COLUMNS]; 5] =
    [b"ABCDEFGHIJKLM", b"NOPQRSTUVWXYZ", b"abcdefghijklm", b"nopqrstuvwxyz", b"0123456789-. "];

pub struct Naming {
    title: String,
    name: String,
    /// The old name is still there whole, and the first letter replaces it.
    untouched: bool,
    column: usize,
    row: usize,
}

pub enum Named {
    NotYet,
    Cancelled,
    Saved(String),
}

impl Naming {
    pub fn new(title: String, name: &str) -> Self {
        Self { title, name: name.to_owned(), untouched: true, column: 0, row: 0 }
    }

    pub fn event(&mut self, event: &DeviceEvent, cx: &mut Context) -> Named {
        if let DeviceEvent::Paste(text) = event {
            text.trim().chars().take(LONGEST_NAME).for_each(|letter| self.write(letter));
        }
        match (event.key(), event.menu()) {
            (Some(KeyPress { key: Key::Escape, .. }), _) => return Named::Cancelled,
            (Some(KeyPress { key: Key::Enter, .. }), _) => return self.save(cx),
            (Some(KeyPress { key: Key::Backspace, .. }), _) => self.erase(),
            (Some(KeyPress { typed: Some(letter), .. }), _) if !letter.is_control() => self.write(letter),
            (_, Some((Device::Pad(_) | Device::Phone(_), action))) => match (action, LETTERS.get(self.row)) {
                (MenuAction::Move(direction), _) => {
                    let (across, down) = direction.delta();
                    self.column = turned(self.column, across as isize, COLUMNS);
                    self.row = turned(self.row, down as isize, LETTERS.len() + 1);
                }
                (MenuAction::Confirm, Some(letters)) => self.write(letters[self.column].into()),
                (MenuAction::Confirm | MenuAction::Start, _) => return self.save(cx),
                _ if self.untouched || self.name.is_empty() => return Named::Cancelled,
                _ => self.erase(),
            },
            _ => return Named::NotYet,
        }
        cx.viewer.sound.cue(Cue::Move);
        Named::NotYet
    }

    fn write(&mut self, letter: char) {
        if std::mem::take(&mut self.untouched) {
            self.name.clear();
        }
        if self.name.chars().count() < LONGEST_NAME {
            self.name += &printable(&letter.to_string());
        }
    }

    fn erase(&mut self) {
        self.untouched = false;
        self.name.pop();
    }

    fn save(&self, cx: &mut Context) -> Named {
        cx.viewer.sound.cue(Cue::Confirm);
        Named::Saved(self.name.clone())
    }

    pub fn draw(&self, area: Rect, frame: &mut Frame, cx: &Context) {
        let typing = matches!(cx.viewer.last_device, Device::Keys(..));
        // One row down, to clear the page tabs.
        let outside = widgets::centred(Rect { y: area.y + 1, ..area }, 48, if typing { 5 } else { 12 });
        let inside = widgets::bordered(&self.title, ui::ACCENT, outside, frame);
        let name = self.name.clone().fg(ui::TEXT).bold();
        let field = if self.untouched { vec![name.reversed()] } else { vec![name, "_".fg(ui::ACCENT)] };
        Line::from(field).centered().render(widgets::row(inside, 1), frame);
        let keys = MenuKeys::of(cx);
        if typing {
            return widgets::footer(
                [("Type", "a name"), (keys.confirm, "save"), (keys.back, "cancel")],
                area,
                frame,
            );
        }
        for (row, letters) in LETTERS.iter().enumerate() {
            let cells = letters.iter().enumerate().map(|(column, &letter)| {
                let shown = if letter == b' ' { '_' } else { letter.into() };
                choice(format!(" {shown} "), (row, column) == (self.row, self.column))
            });
            Line::from_iter(cells).centered().render(widgets::row(inside, 3 + row as u16), frame);
        }
        let save = choice("  Save  ".to_owned(), self.row == LETTERS.len());
        Line::from(save).centered().render(widgets::row(inside, 4 + LETTERS.len() as u16), frame);
        let back = if self.untouched || self.name.is_empty() { "cancel" } else { "erase" };
        let hints = [("↑↓←→", "move"), (keys.confirm, "choose"), (keys.back, back), (keys.pause, "save")];
        widgets::footer(hints, area, frame);
    }
}

fn choice(text: String, selected: bool) -> Span<'static> {
    let style =
        if selected { Style::new().fg(ui::BACKGROUND).bg(ui::ACCENT).bold() } else { ui::TEXT.into() };
    Span::styled(text, style)
}
