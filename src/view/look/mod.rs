//! How much colour the terminal has, and the last pass that fits a frame to it.

mod reduce;
#[cfg(test)]
mod tests;
#[cfg(test)]
mod vision_tests;

use ratatui::buffer::Cell;
use ratatui::layout::Rect;
use ratatui::style::{Color, Modifier};
use strum::Display;

use super::colour::Rgb;
use super::frame::{Content, Frame};
use super::palette::{self, ui};
use super::{Colours, Settings};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display)]
pub enum Depth {
    #[strum(serialize = "truecolour")]
    Truecolor,
    #[strum(serialize = "256 colours")]
    Indexed,
    /// Two characters a tile, in the 16 basic colours on black.
    #[strum(serialize = "ASCII")]
    Ascii,
    /// The same characters in the terminal's own two colours.
    #[strum(serialize = "ASCII without colour")]
    Plain,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Look {
    pub depth: Depth,
    /// No shake, flashes or ambient animation.
    pub calm: bool,
}

impl Look {
    /// The look that `settings` ask for, on a terminal that can show `best`.
    pub fn new(settings: Settings, best: Depth) -> Self {
        let depth = match settings.colours {
            Colours::Auto => best,
            Colours::Truecolor => Depth::Truecolor,
            Colours::Indexed => Depth::Indexed,
            Colours::Ascii if best == Depth::Plain => Depth::Plain,
            Colours::Ascii => Depth::Ascii,
        };
        Self { depth, calm: settings.calm }
    }

    pub fn is_ascii(self) -> bool {
        matches!(self.depth, Depth::Ascii | Depth::Plain)
    }

    /// Fits a whole frame to the terminal. Before it, a screen may use any RGB colour, and arrows,
    /// box lines, bullets and blocks. Unset colours become the game's own text and background.
    pub fn finish(self, frame: &mut Frame) {
        frame.only_ascii = self.is_ascii();
        match self.depth {
            Depth::Truecolor => frame.content.iter_mut().for_each(set_unset_colours),
            Depth::Indexed => {
                frame.content.iter_mut().for_each(set_unset_colours);
                let mut nearest = reduce::Nearest::default();
                frame.change_cells(frame.area, |content| match content {
                    Content::Pixels(pixels) => *pixels = pixels.map(|pixel| nearest.to(pixel)),
                    Content::Text(cell) => (cell.fg, cell.bg) = (nearest.to(cell.fg), nearest.to(cell.bg)),
                });
            }
            Depth::Ascii => frame.content.iter_mut().for_each(to_basic_colours),
            Depth::Plain => frame.content.iter_mut().for_each(to_no_colour),
        }
    }
}

/// Gives a cell's unset colours the game's own. Pixels are never unset.
fn set_unset_colours(cell: &mut Cell) {
    if cell.fg == Color::Reset {
        cell.fg = ui::TEXT;
    }
    if cell.bg == Color::Reset {
        cell.bg = ui::BACKGROUND;
    }
}

/// Few of the 16 colours can be read on both white and black, so the background is always black.
/// A bright fill becomes reverse video, which needs no colour.
fn to_basic_colours(cell: &mut Cell) {
    if cell.symbol().is_empty() {
        cell.set_char(' ');
    }
    if Rgb::of(cell.bg).is_some_and(reduce::is_bright) {
        cell.fg = cell.bg;
        cell.modifier.toggle(Modifier::REVERSED);
    }
    cell.bg = Color::Black;
    cell.fg = match cell.fg {
        Color::Reset => Color::White,
        colour => Rgb::of(colour).map_or(colour, reduce::basic_for),
    };
}

fn to_no_colour(cell: &mut Cell) {
    to_basic_colours(cell);
    if cell.fg == Color::DarkGray {
        cell.modifier.insert(Modifier::DIM);
    }
    (cell.fg, cell.bg) = (Color::Reset, Color::Reset);
}

/// Darkens what is already drawn in `area`, so that a menu can lie over it.
pub fn dim(area: Rect, frame: &mut Frame) {
    let darker = |colour| Rgb::of(colour).map_or(colour, |rgb| rgb.mix(palette::SPACE, 56).colour());
    frame.change_cells(area, |content| match content {
        Content::Pixels(pixels) => *pixels = pixels.map(darker),
        Content::Text(cell) => {
            (cell.fg, cell.bg, cell.modifier) = (darker(cell.fg), darker(cell.bg), Modifier::empty());
        }
    });
}
