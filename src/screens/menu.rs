//! A list to choose from, worked alike by keyboards, pads and phones.

use ratatui::layout::Rect;
use ratatui::style::{Style, Stylize};
use ratatui::text::Line;
use ratatui::widgets::Widget;

use super::{Context, widgets};
use crate::devices::{DeviceEvent, MenuAction};
use crate::intent::Direction;
use crate::sound::Cue;
use crate::view::{Frame, ui};

#[derive(Clone, Debug, Default)]
pub struct MenuItem {
    pub label: String,
    /// Shown at the right.
    pub value: String,
    /// Left and right change the value.
    pub adjustable: bool,
    pub greyed: bool,
}

impl MenuItem {
    pub fn new(label: impl Into<String>) -> Self {
        Self { label: label.into(), ..Self::default() }
    }

    pub fn showing(self, value: impl ToString) -> Self {
        Self { value: value.to_string(), ..self }
    }

    pub fn set_to(self, value: impl ToString) -> Self {
        Self { adjustable: true, ..self.showing(value) }
    }
}

/// What was done to the item under the cursor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pick {
    Choose,
    /// Left is -1 and right is 1.
    Adjust(isize),
    Back,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Menu {
    pub cursor: usize,
}

impl Menu {
    /// Moves the cursor among `items` of them, with its sounds. Start chooses, like Confirm.
    pub fn event(&mut self, event: &DeviceEvent, items: usize, cx: &Context) -> Option<Pick> {
        let (_, action) = event.menu()?;
        let (cue, pick, moved) = match action {
            MenuAction::Move(Direction::Up) => (Cue::Move, None, -1),
            MenuAction::Move(Direction::Down) => (Cue::Move, None, 1),
            MenuAction::Move(Direction::Left) => (Cue::Move, Some(Pick::Adjust(-1)), 0),
            MenuAction::Move(Direction::Right) => (Cue::Move, Some(Pick::Adjust(1)), 0),
            MenuAction::Confirm | MenuAction::Start => (Cue::Confirm, Some(Pick::Choose), 0),
            MenuAction::Back | MenuAction::Escape => (Cue::Back, Some(Pick::Back), 0),
        };
        self.cursor = turned(self.cursor, moved, items);
        cx.viewer.sound.cue(cue);
        pick
    }

    /// One item a row, scrolled to keep the cursor in view.
    pub fn draw(&self, items: &[MenuItem], area: Rect, frame: &mut Frame) {
        let rows = usize::from(area.height);
        let first = self.cursor.saturating_sub(rows / 2).min(items.len().saturating_sub(rows));
        for ((index, item), y) in items.iter().enumerate().skip(first).zip(0..area.height) {
            draw_item(item, index == self.cursor, widgets::row(area, y), frame);
        }
    }
}

pub fn draw_item(item: &MenuItem, selected: bool, area: Rect, frame: &mut Frame) {
    let (label, value) = match (selected, item.greyed) {
        (true, _) => (ui::BACKGROUND, ui::BACKGROUND),
        (false, true) => (ui::FAINT, ui::FAINT),
        (false, false) => (ui::TEXT, ui::ACCENT),
    };
    if selected {
        frame.set_style(area, Style::new().bg(if item.greyed { ui::MUTED } else { ui::ACCENT }).bold());
    }
    if !item.value.is_empty() {
        let shown = if selected && item.adjustable {
            format!("◂ {} ▸", item.value)
        } else {
            format!("{}  ", item.value)
        };
        Line::from(shown.fg(value)).right_aligned().render(area, frame);
    }
    Line::from(format!("{} {} ", if selected { "▸" } else { " " }, item.label).fg(label)).render(area, frame);
}

/// `index` moved `by` places around a ring of `length`.
pub fn turned(index: usize, by: isize, length: usize) -> usize {
    (index as isize + by).rem_euclid(length.max(1) as isize) as usize
}

/// The choice `by` places on from `current`, around the ring.
pub fn cycled<T: Clone + PartialEq>(choices: &[T], current: &T, by: isize) -> T {
    let index = choices.iter().position(|choice| choice == current).unwrap_or(0);
    choices[turned(index, by, choices.len())].clone()
}
