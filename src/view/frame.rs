//! What a screen draws on: a grid of cells, each of which shows either text or two pixels.

use std::ops::{Deref, DerefMut};

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::{Position, Rect};
use ratatui::style::Color;

use super::palette::ui;

/// The upper and the lower pixel of a cell.
pub type Pixels = [Color; 2];

/// One picture for one terminal: a layer of text over a layer of pixels.
///
/// It dereferences to the text, so any ratatui widget can draw on it. What was drawn last in a cell
/// shows. Setting a style alone leaves pixels as they are.
#[derive(Clone, Debug)]
pub struct Frame {
    /// A cell whose symbol is empty lets its pixels show.
    text: Buffer,
    pixels: Vec<Pixels>,
    /// Whether the terminal is to be sent ASCII in place of other characters.
    pub only_ascii: bool,
}

/// What one cell shows.
pub(super) enum Content<'a> {
    Text(&'a mut Cell),
    Pixels(&'a mut Pixels),
}

impl Frame {
    #[cfg(test)]
    pub fn empty(area: Rect) -> Self {
        Self::from_layers(Buffer::empty(area), Vec::new())
    }

    /// `pixels` is only storage to use again, and may have any length.
    pub fn from_layers(text: Buffer, mut pixels: Vec<Pixels>) -> Self {
        pixels.resize(text.content.len(), Pixels::default());
        Self { text, pixels, only_ascii: false }
    }

    pub fn into_layers(self) -> (Buffer, Vec<Pixels>) {
        (self.text, self.pixels)
    }

    /// `None` where the cell shows text, or is outside the frame.
    pub fn pixels(&self, at: Position) -> Option<Pixels> {
        self.text.cell(at).filter(|cell| shows_pixels(cell))?;
        Some(self.pixels[self.text.index_of(at.x, at.y)])
    }

    /// Does nothing outside the frame. An unset colour is the background.
    pub fn set_pixels(&mut self, at: Position, pixels: Pixels) {
        if self.text.area.contains(at) {
            let index = self.text.index_of(at.x, at.y);
            put_pixels(&mut self.text.content[index], &mut self.pixels[index], pixels.map(or_background));
        }
    }

    /// Draws along a row from `at`, for at most `width` cells, which must lie inside the frame. A
    /// pixel that is `None` keeps the colour that was there.
    pub(super) fn set_row(
        &mut self,
        at: Position,
        width: u16,
        row: impl Iterator<Item = [Option<Color>; 2]>,
    ) {
        let start = self.text.index_of(at.x, at.y);
        let cells = self.text.content[start..][..width.into()].iter_mut().zip(&mut self.pixels[start..]);
        for ((cell, pixels), new) in cells.zip(row) {
            let new = match new {
                [None, None] => continue,
                [Some(upper), Some(lower)] => [upper, lower],
                [upper, lower] => {
                    let old = if shows_pixels(cell) { *pixels } else { [or_background(cell.bg); 2] };
                    [upper.unwrap_or(old[0]), lower.unwrap_or(old[1])]
                }
            };
            put_pixels(cell, pixels, new);
        }
    }

    /// As [`Self::set_row`], and quicker, where no pixel is clear.
    pub(super) fn fill_row(&mut self, at: Position, width: u16, row: impl Iterator<Item = Pixels>) {
        let start = self.text.index_of(at.x, at.y);
        let cells = self.text.content[start..][..width.into()].iter_mut().zip(&mut self.pixels[start..]);
        cells.zip(row).for_each(|((cell, pixels), new)| put_pixels(cell, pixels, new));
    }

    /// Calls `change` with each cell of `area`.
    pub(super) fn change_cells(&mut self, area: Rect, mut change: impl FnMut(Content)) {
        let area = area.intersection(self.text.area);
        for y in (area.top()..area.bottom()).filter(|_| !area.is_empty()) {
            let start = self.text.index_of(area.x, y);
            let cells = &mut self.text.content[start..][..area.width.into()];
            for (cell, pixels) in cells.iter_mut().zip(&mut self.pixels[start..]) {
                if shows_pixels(cell) {
                    change(Content::Pixels(pixels));
                    cell.bg = pixels[1];
                } else {
                    change(Content::Text(cell));
                }
            }
        }
    }
}

fn or_background(colour: Color) -> Color {
    if colour == Color::Reset { ui::BACKGROUND } else { colour }
}

fn shows_pixels(cell: &Cell) -> bool {
    cell.symbol().is_empty()
}

#[inline]
fn put_pixels(cell: &mut Cell, pixels: &mut Pixels, new: Pixels) {
    *cell = const { Cell::new("") };
    // Text that is written here with no background of its own then stands on the picture.
    cell.bg = new[1];
    *pixels = new;
}

impl Deref for Frame {
    type Target = Buffer;

    fn deref(&self) -> &Buffer {
        &self.text
    }
}

impl DerefMut for Frame {
    fn deref_mut(&mut self) -> &mut Buffer {
        &mut self.text
    }
}

/// Pixels that text hides do not count.
impl PartialEq for Frame {
    fn eq(&self, other: &Self) -> bool {
        self.text == other.text && self.area.positions().all(|at| self.pixels(at) == other.pixels(at))
    }
}

#[cfg(test)]
mod tests {
    use ratatui::style::Color::{Blue, Green, Red};
    use ratatui::style::Style;
    use ratatui::widgets::{Clear, Widget};

    use super::*;

    fn painted() -> Frame {
        let mut frame = Frame::empty(Rect::new(0, 0, 3, 1));
        frame.area.positions().for_each(|at| frame.set_pixels(at, [Red, Blue]));
        frame
    }

    fn pixels(frame: &Frame) -> Vec<Option<Pixels>> {
        frame.area.positions().map(|at| frame.pixels(at)).collect()
    }

    #[test]
    fn what_was_drawn_last_shows() {
        let mut frame = painted();
        frame.set_string(0, 0, "a", Style::new());
        Clear.render(Rect::new(1, 0, 1, 1), &mut frame);
        assert_eq!(pixels(&frame), [None, None, Some([Red, Blue])]);
        assert_eq!((frame[(0, 0)].symbol(), frame[(0, 0)].bg), ("a", Blue));
        frame.set_pixels(Position::ORIGIN, [Green, Red]);
        assert_eq!(frame.pixels(Position::ORIGIN), Some([Green, Red]));
    }

    #[test]
    fn a_style_does_not_stain_pixels() {
        let mut frame = painted();
        frame.set_style(Rect::new(0, 0, 3, 1), Style::new().fg(Green).bg(Green));
        assert_eq!(pixels(&frame), [Some([Red, Blue]); 3]);
    }

    #[test]
    fn a_clear_pixel_keeps_what_was_under_it() {
        let mut frame = painted();
        frame.set_string(1, 0, "a", Style::new().bg(Red));
        let row = [[None, Some(Green)], [Some(Green), None], [None, None]];
        frame.set_row(Position::ORIGIN, 3, row.into_iter());
        assert_eq!(pixels(&frame), [Some([Red, Green]), Some([Green, Red]), Some([Red, Blue])]);
    }
}
