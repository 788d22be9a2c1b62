//! A box for a line of text: typed or pasted on a keyboard, or spelled from a grid on a pad or a phone.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;
use unicode_width::UnicodeWidthChar;

use super::labels::MenuKeys;
use super::menu::turned;
use super::{Context, widgets};
use crate::devices::keyboard::Key;
use crate::devices::phones::PhonePrompt;
use crate::devices::{Device, DeviceEvent, KeyPress, MenuAction};
use crate::sound::Cue;
use crate::text::printable;
use crate::view::{Frame, ui};

const WIDTH: u16 = 60;
const LETTERS: &[&str] =
    &["ABCDEFGHIJKLM", "NOPQRSTUVWXYZ", "abcdefghijklm", "nopqrstuvwxyz", "0123456789-. ", ",:;!?'\"()&/+#"];
const DIGITS: &[&str] = &["0123456789"];
/// Text that is longer than this is corrected, and not typed again.
const LONGEST_REPLACED: usize = 24;

pub struct TextBox {
    title: String,
    text: Vec<char>,
    caret: usize,
    most: usize,
    /// The old text is selected, and the first letter replaces it.
    is_selected: bool,
    /// Below them is one more row, which finishes.
    letters: &'static [&'static str],
    column: usize,
    row: usize,
}

pub enum TextOutcome {
    Open,
    Cancelled,
    /// Trimmed.
    Done(String),
}

impl TextBox {
    /// For at most `most` characters.
    pub fn new(title: &str, old: &str, most: usize) -> Self {
        let text: Vec<char> = printable(old).chars().take(most).collect();
        let is_selected = (1..=LONGEST_REPLACED).contains(&text.len());
        Self {
            title: title.to_owned(),
            caret: text.len(),
            text,
            most,
            is_selected,
            letters: LETTERS,
            column: 0,
            row: 0,
        }
    }

    pub fn for_digits(title: &str, old: &str, most: usize) -> Self {
        Self { letters: DIGITS, ..Self::new(title, old, most) }
    }

    pub fn event(&mut self, event: &DeviceEvent, cx: &mut Context) -> TextOutcome {
        match (event, event.key(), event.menu()) {
            (DeviceEvent::Paste(text), ..) => self.write(text.trim()),
            (_, Some(press), _) => return self.key(press),
            // The Enter or the letter that opened this may still be down.
            (&DeviceEvent::KeyRepeat(press), ..)
                if matches!(press.key, Key::Backspace | Key::Delete | Key::Left | Key::Right) =>
            {
                return self.key(press);
            }
            (_, _, Some((Device::Pad(_) | Device::Phone(_), action))) => {
                cx.viewer.sound.cue(Cue::Move);
                return self.button(action);
            }
            _ => {}
        }
        TextOutcome::Open
    }

    /// In the middle of `area`, with its hints in the last row.
    pub fn draw(&self, area: Rect, frame: &mut Frame, cx: &Context) {
        let (keys, lines) = (MenuKeys::of(cx), self.lines());
        let is_typing = matches!(cx.viewer.last_device, Device::Keys(..));
        let top = lines.len() as u16 + 2;
        let grid_rows = if is_typing { 0 } else { self.letters.len() as u16 + 1 };
        let inside = widgets::panel(&self.title, WIDTH, top + grid_rows, area, frame);
        let is_short = lines.len() == 1;
        for (line, y) in lines.into_iter().zip(1..) {
            if is_short { line.centered() } else { line }.render(widgets::row(inside, y), frame);
        }
        if is_typing {
            return widgets::footer(
                [("Type", "or paste"), ("Ctrl+U", "clear"), (keys.confirm, "done"), (keys.back, "cancel")],
                area,
                frame,
            );
        }
        for (row, letters) in self.letters.iter().enumerate() {
            let cells = letters.chars().enumerate().map(|(column, letter)| {
                marked(
                    format!(" {} ", if letter == ' ' { '_' } else { letter }),
                    (row, column) == (self.row, self.column),
                )
            });
            Line::from_iter(cells).centered().render(widgets::row(inside, top + row as u16), frame);
        }
        Line::from(marked("  Done  ".to_owned(), self.row == self.letters.len()))
            .centered()
            .render(widgets::last_row(inside), frame);
        let back = if self.goes_back() { "cancel" } else { "erase" };
        widgets::footer(
            [("↑↓←→", "move"), (keys.confirm, "choose"), (keys.back, back), (keys.pause, "done")],
            area,
            frame,
        );
    }

    pub fn phone_prompt(&self) -> PhonePrompt {
        let back = if self.goes_back() { "Cancel" } else { "Erase" };
        PhonePrompt::new(&self.title, "Choose each letter with the stick.")
            .buttons("Choose", back)
            .pause("Done")
    }

    fn write(&mut self, text: &str) {
        for letter in
            printable(text).chars().filter(|letter| self.letters != DIGITS || letter.is_ascii_digit())
        {
            if std::mem::take(&mut self.is_selected) {
                (self.text, self.caret) = (Vec::new(), 0);
            }
            if self.text.len() < self.most {
                self.text.insert(self.caret, letter);
                self.caret += 1;
            }
        }
    }

    /// Erases up to `count` characters before the caret, or all that is selected.
    fn erase(&mut self, count: usize) {
        let start = if std::mem::take(&mut self.is_selected) { 0 } else { self.caret.saturating_sub(count) };
        self.text.drain(start..self.caret);
        self.caret = start;
    }

    fn move_caret(&mut self, to: usize) {
        (self.caret, self.is_selected) = (to.min(self.text.len()), false);
    }

    fn finished(&self) -> TextOutcome {
        TextOutcome::Done(String::from_iter(&self.text).trim().to_owned())
    }

    fn key(&mut self, press: KeyPress) -> TextOutcome {
        match (press.key, press.typed) {
            (Key::Escape, _) => return TextOutcome::Cancelled,
            (Key::Enter, _) => return self.finished(),
            (Key::Backspace, _) => self.erase(1),
            (Key::Delete, _) if self.is_selected || self.caret < self.text.len() => {
                self.caret = (self.caret + 1).min(self.text.len());
                self.erase(1);
            }
            (Key::Left, _) => self.move_caret(self.caret.saturating_sub(1)),
            (Key::Right, _) => self.move_caret(self.caret + 1),
            (Key::Home, _) => self.move_caret(0),
            (Key::End, _) => self.move_caret(usize::MAX),
            (_, Some(letter)) => self.write(&letter.to_string()),
            // Ctrl+U, as in a shell.
            (Key::Char('u'), None) => self.erase(usize::MAX),
            _ => {}
        }
        TextOutcome::Open
    }

    fn button(&mut self, action: MenuAction) -> TextOutcome {
        match (action, self.letters.get(self.row)) {
            (MenuAction::Move(way), _) => {
                let (across, down) = way.delta();
                self.column = turned(self.column, across as isize, self.letters[0].len());
                self.row = turned(self.row, down as isize, self.letters.len() + 1);
            }
            (MenuAction::Confirm, Some(letters)) => self.write(&letters[self.column..=self.column]),
            (MenuAction::Confirm | MenuAction::Start, _) => return self.finished(),
            _ if self.goes_back() => return TextOutcome::Cancelled,
            _ => self.erase(1),
        }
        TextOutcome::Open
    }

    /// Whether Back leaves, as there is nothing for it to erase.
    fn goes_back(&self) -> bool {
        self.is_selected || self.text.is_empty()
    }

    /// The text with its caret, in lines that fit.
    fn lines(&self) -> Vec<Line<'static>> {
        let mut lines = vec![Line::default()];
        for (index, &letter) in self.text.iter().chain(&[' ']).enumerate() {
            // A word stays whole if a line can hold it.
            let starts_word = index > 0 && self.text[index - 1] == ' ';
            let word = self.text[index..].iter().take_while(|&&letter| starts_word && letter != ' ');
            let whole = word.filter_map(|letter| letter.width()).sum::<usize>() + 1;
            let needed = letter.width().unwrap_or(0).max(if whole < WIDTH.into() { whole } else { 0 });
            if lines.last().is_some_and(|line| line.width() + needed > WIDTH.into()) {
                lines.push(Line::default());
            }
            let is_marked = if self.is_selected { index < self.caret } else { index == self.caret };
            lines
                .last_mut()
                .into_iter()
                .for_each(|line| line.push_span(marked(letter.to_string(), is_marked)));
        }
        lines
    }
}

fn marked(text: String, is_marked: bool) -> Span<'static> {
    Span::styled(
        text,
        if is_marked { Style::new().fg(ui::BACKGROUND).bg(ui::ACCENT).bold() } else { ui::TEXT.into() },
    )
}
