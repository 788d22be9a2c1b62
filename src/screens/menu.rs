//! A list to choose from, worked alike by keyboards, pads and phones.

use std::ops::Range;

use ratatui::layout::{Margin, Position, Rect};
use ratatui::style::{Color, Style, Stylize};
use ratatui::text::Line;
use ratatui::widgets::Widget;

use super::labels::MenuKeys;
use super::{Context, SizeClass, widgets};
use crate::devices::{DeviceEvent, MenuAction};
use crate::intent::Direction;
use crate::sound::Cue;
use crate::view::{Frame, Lettering, Look, ui};

/// In characters, with its value, on a page of settings.
const LONGEST_SETTING: usize = 24;

/// How large a list's items are drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum ItemSize {
    Line,
    /// On every other row, under a thicker cursor.
    Spaced,
    /// In pixel letters of 4 columns.
    Lettered,
    /// In pixel letters of 6 columns.
    LargeLettered,
}

impl ItemSize {
    /// For a list of `items` that may take `rows` of `screen`. In pixel letters it may have to scroll.
    pub fn on(screen: Rect, look: Look, items: usize, rows: u16) -> Self {
        match SizeClass::of(screen) {
            SizeClass::Small => Self::Line,
            SizeClass::Huge if !look.is_ascii() => Self::LargeLettered,
            SizeClass::Large if !look.is_ascii() => Self::Lettered,
            _ if Self::Spaced.rows(items, u16::MAX) <= rows => Self::Spaced,
            _ => Self::Line,
        }
    }

    pub fn is_lettered(self) -> bool {
        self >= Self::Lettered
    }

    /// The rows that as many of `items` take as fit in `most`.
    pub fn rows(self, items: usize, most: u16) -> u16 {
        let margin = u16::from(self == Self::Spaced);
        let room = most.saturating_sub(margin) / self.pitch();
        items.min(room.into()) as u16 * self.pitch() + margin
    }

    /// The columns that an item of so many characters needs.
    pub fn columns(self, characters: usize) -> u16 {
        // A few of the small letters are broader than the rest.
        characters as u16 * [4, 4, 17, 24][self as usize] / 4 + 4
    }

    /// Where the words go in an item's place. The cursor's bar shows half a row above them.
    pub fn content(self, place: Rect) -> Rect {
        let above = u16::from(self != Self::Line);
        Rect { y: place.y + above, height: self.pitch() - above, ..place.inner(Margin::new(2, 0)) }
    }

    fn pitch(self) -> u16 {
        [1, 2, 4, 5][self as usize]
    }
}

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
    /// For drawing a list from its top, while the cursor is somewhere else.
    pub const NO_CURSOR: Self = Self { cursor: usize::MAX };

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

    /// A whole screen of a few settings, with `help` for the one under the cursor.
    pub fn draw_page(
        &self,
        title: &str,
        items: &[MenuItem],
        help: &str,
        area: Rect,
        frame: &mut Frame,
        cx: &Context,
    ) {
        let size = ItemSize::on(area, cx.viewer.look, items.len(), area.height).max(ItemSize::Spaced);
        let (width, rows) = (size.columns(LONGEST_SETTING).max(36), size.rows(items.len(), area.height));
        let inside = widgets::page(title, width.max(72), rows + 3, area, frame, cx);
        let list = Rect { y: inside.y + 1, ..widgets::centred(inside, width, rows) };
        self.draw_sized(items, size, list, frame, cx.viewer.look);
        Line::from(help).fg(ui::MUTED).centered().render(widgets::last_row(inside), frame);
        let keys = MenuKeys::of(cx);
        widgets::footer([(keys.up_down, "move"), (keys.confirm, "change"), (keys.back, "done")], area, frame);
    }

    /// From the top of `area`. A list that scrolls has a bar in the column to the right of it.
    pub fn draw_sized(&self, items: &[MenuItem], size: ItemSize, area: Rect, frame: &mut Frame, look: Look) {
        let places: Vec<_> = self.places(items.len(), size, area).collect();
        // One item that is too long for the large letters keeps them all to the small ones.
        let is_cramped = |item| size.columns(widest(item).chars().count()) > area.width;
        let has_small_letters = size == ItemSize::LargeLettered && items.iter().any(is_cramped);
        for &(index, place) in &places {
            let (item, selected) = (&items[index], index == self.cursor);
            if size.is_lettered() {
                let content = size.content(place);
                let letters = Rect { height: content.height - u16::from(has_small_letters), ..content };
                draw_lettered(item, selected, letters, frame, look);
                continue;
            }
            let line = widgets::last_row(place);
            draw_item(item, selected, line, frame);
            if selected && size == ItemSize::Spaced && !look.is_ascii() {
                thicken(line, cursor_colour(item), frame);
            }
        }
        if let Some(&(first, _)) = places.first().filter(|_| places.len() < items.len()) {
            draw_scroll_bar(first..first + places.len(), items.len(), area, frame);
        }
    }

    /// The items in view, out of `items`, and the part of `area` that each has.
    pub fn places(
        &self,
        items: usize,
        size: ItemSize,
        area: Rect,
    ) -> impl Iterator<Item = (usize, Rect)> + use<> {
        let (pitch, room) = (size.pitch(), size.rows(items, area.height) / size.pitch());
        let cursor = if self.cursor < items { self.cursor } else { 0 };
        let first = cursor.saturating_sub(usize::from(room / 2)).min(items - usize::from(room));
        (first..).zip((0..room).map(move |slot| Rect { y: area.y + slot * pitch, height: pitch, ..area }))
    }
}

fn draw_scroll_bar(shown: Range<usize>, items: usize, list: Rect, frame: &mut Frame) {
    let rows = usize::from(list.height);
    let thumb = shown.start * rows / items..(shown.end * rows).div_ceil(items);
    let track = Rect { x: list.right(), width: 1, ..list }.intersection(frame.area);
    for (row, at) in track.positions().enumerate() {
        let (symbol, colour) = if thumb.contains(&row) { ('█', ui::MUTED) } else { ('│', ui::BORDER) };
        frame[at].set_char(symbol).set_fg(colour);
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
pub fn colours(item: &MenuItem, selected: bool) -> (Color, Color) {
    match (selected, item.greyed) {
        (true, _) => (ui::BACKGROUND, ui::BACKGROUND),
        (false, true) => (ui::MUTED, ui::MUTED),
        (false, false) => (ui::TEXT, ui::ACCENT),
    }
}

fn arrowed(item: &MenuItem, selected: bool) -> String {
    if selected && item.adjustable { format!("< {} >", item.value) } else { item.value.clone() }
}

fn widest(item: &MenuItem) -> String {
    format!("{}  {}", item.label, arrowed(item, true)).trim_end().to_owned()
}

fn draw_lettered(item: &MenuItem, selected: bool, letters: Rect, frame: &mut Frame, look: Look) {
    if selected {
        let bar = letters.outer(Margin::new(2, 0));
        thicken(widgets::row(bar, 0), cursor_colour(item), frame);
        bar.positions().for_each(|at| frame.set_pixels(at, [cursor_colour(item); 2]));
    }
    let (label, value) = colours(item, selected);
    Lettering::new(&item.label, label, look).render(letters, frame);
    Lettering::new(&arrowed(item, selected), value, look).right_aligned().render(letters, frame);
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
