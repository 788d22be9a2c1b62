//! A list to choose from, worked alike by keyboards, pads and phones.

use ratatui::layout::{Margin, Position, Rect};
use ratatui::style::{Color, Style, Stylize};
use ratatui::text::Line;
use ratatui::widgets::Widget;

use super::{Context, SizeClass, widgets};
use crate::devices::{DeviceEvent, MenuAction};
use crate::intent::Direction;
use crate::sound::Cue;
use crate::view::{Frame, Lettering, Look, ui};

/// The rows of an item in pixel letters.
const LETTERED_ROWS: u16 = 4;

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

    /// The label and any value, as a sentence for a phone.
    pub fn spoken(&self) -> String {
        if self.value.is_empty() {
            format!("{}.", self.label)
        } else {
            format!("{}: {}.", self.label, self.value)
        }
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
        for (item, selected, place) in self.shown(items, 1, area) {
            draw_item(item, selected, place, frame);
        }
    }

    /// The rows that `items` of them would like on `screen`, to be drawn by [`Self::draw_grown`].
    pub fn rows_wanted(items: usize, screen: Rect) -> u16 {
        match SizeClass::of(screen).pick([1, 2, LETTERED_ROWS, LETTERED_ROWS]) {
            1 => items as u16,
            2 => 2 * items as u16 + 1,
            rows => rows * items as u16,
        }
    }

    /// As large as `area` allows: in pixel letters with 4 rows an item and 4 columns a letter, or
    /// else on every other row, or else as [`Self::draw`].
    pub fn draw_grown(&self, items: &[MenuItem], area: Rect, frame: &mut Frame, look: Look) {
        let slot = Rect { height: LETTERED_ROWS, ..area };
        let is_lettered = items.len() as u16 * LETTERED_ROWS <= area.height
            && items.iter().all(|item| {
                let widest = format!("{}  {}", item.label, arrowed(item, true));
                Lettering::new(&widest, ui::TEXT, look).fits(letters_in(slot))
            });
        if !is_lettered {
            return self.draw_spaced(items, area, frame, look);
        }
        let area = widgets::centred(area, area.width, items.len() as u16 * LETTERED_ROWS);
        for (item, selected, place) in self.shown(items, LETTERED_ROWS, area) {
            draw_lettered(item, selected, place, frame, look);
        }
    }

    /// On every other row, under a thicker cursor, if they all fit so. Otherwise as [`Self::draw`].
    pub fn draw_spaced(&self, items: &[MenuItem], area: Rect, frame: &mut Frame, look: Look) {
        let rows = 2 * items.len() as u16 + 1;
        if rows > area.height {
            return self.draw(items, area, frame);
        }
        let area = widgets::centred(area, area.width, rows);
        for (item, selected, place) in self.shown(items, 2, area) {
            let line = widgets::row(place, 1);
            draw_item(item, selected, line, frame);
            if selected && !look.is_ascii() {
                thicken(line, cursor_colour(item), frame);
            }
        }
    }

    /// The items in view, whether each is under the cursor, and its `rows` of `area`.
    fn shown<'a>(
        &self,
        items: &'a [MenuItem],
        rows: u16,
        area: Rect,
    ) -> impl Iterator<Item = (&'a MenuItem, bool, Rect)> {
        let (room, cursor) = (area.height / rows, self.cursor);
        let first = cursor.saturating_sub(usize::from(room / 2)).min(items.len().saturating_sub(room.into()));
        let places = (0..room).map(move |slot| Rect { y: area.y + slot * rows, height: rows, ..area });
        items
            .iter()
            .enumerate()
            .skip(first)
            .zip(places)
            .map(move |((index, item), place)| (item, index == cursor, place))
    }
}

/// Adds half a row of `colour` above and below `line`.
pub fn thicken(line: Rect, colour: Color, frame: &mut Frame) {
    for x in line.left()..line.right() {
        for (y, half) in [(line.y.wrapping_sub(1), 1), (line.y + 1, 0)] {
            let at = Position::new(x, y);
            let Some(cell) = frame.cell(at) else { continue };
            let mut pixels = frame.pixels(at).unwrap_or([cell.bg; 2]);
            pixels[half] = colour;
            frame.set_pixels(at, pixels);
        }
    }
}

fn cursor_colour(item: &MenuItem) -> Color {
    if item.greyed { ui::MUTED } else { ui::ACCENT }
}

/// Of the label and of the value.
fn colours(item: &MenuItem, selected: bool) -> (Color, Color) {
    match (selected, item.greyed) {
        (true, _) => (ui::BACKGROUND, ui::BACKGROUND),
        (false, true) => (ui::FAINT, ui::FAINT),
        (false, false) => (ui::TEXT, ui::ACCENT),
    }
}

fn arrowed(item: &MenuItem, selected: bool) -> String {
    if selected && item.adjustable { format!("< {} >", item.value) } else { item.value.clone() }
}

/// Where the letters go in an item's place. The cursor's bar shows half a row above them.
fn letters_in(place: Rect) -> Rect {
    Rect { y: place.y + 1, height: LETTERED_ROWS - 1, ..place.inner(Margin::new(2, 0)) }
}

fn draw_lettered(item: &MenuItem, selected: bool, place: Rect, frame: &mut Frame, look: Look) {
    if selected {
        let bar = cursor_colour(item);
        for at in place.intersection(frame.area).positions() {
            let upper = if at.y == place.y { frame[at].bg } else { bar };
            frame.set_pixels(at, [upper, bar]);
        }
    }
    let (label, value) = colours(item, selected);
    Lettering::new(&item.label, label, look).render(letters_in(place), frame);
    Lettering::new(&arrowed(item, selected), value, look).right_aligned().render(letters_in(place), frame);
}

pub fn draw_item(item: &MenuItem, selected: bool, area: Rect, frame: &mut Frame) {
    let (label, value) = colours(item, selected);
    if selected {
        frame.set_style(area, Style::new().bg(cursor_colour(item)).bold());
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
