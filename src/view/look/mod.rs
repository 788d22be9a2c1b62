//! How much colour the terminal has, and the last pass that fits a frame to it.

mod reduce;
#[cfg(test)]
mod tests;

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::Rect;
use ratatui::style::{Color, Modifier};
use strum::Display;

use super::colour::Rgb;
use super::palette::{self, ui};
use super::{Colours, Settings};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display)]
pub enum Depth {
    #[strum(serialize = "truecolour")]
    Truecolor,
    #[strum(serialize = "256 colours")]
    Indexed,
    /// Two characters a tile, in the 16 basic colours.
    #[strum(serialize = "ASCII")]
    Ascii,
    /// The same characters with no colour.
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
    pub fn finish(self, buffer: &mut Buffer) {
        let cells = buffer.content.iter_mut();
        match self.depth {
            Depth::Truecolor => cells.for_each(fill_unset),
            Depth::Indexed => {
                let mut nearest = reduce::Nearest::default();
                for cell in cells {
                    fill_unset(cell);
                    (cell.fg, cell.bg) = (nearest.to(cell.fg), nearest.to(cell.bg));
                }
            }
            Depth::Ascii | Depth::Plain => cells.for_each(|cell| to_ascii(cell, self.depth == Depth::Ascii)),
        }
    }
}

fn fill_unset(cell: &mut Cell) {
    if cell.bg == Color::Reset {
        cell.bg = ui::BACKGROUND;
    }
    if cell.fg == Color::Reset && (cell.symbol() != " " || !cell.modifier.is_empty()) {
        cell.fg = ui::TEXT;
    }
}

/// The terminal's own background stays, and a bright fill becomes reverse video, which needs no colour.
fn to_ascii(cell: &mut Cell, coloured: bool) {
    if !cell.symbol().is_ascii() {
        cell.set_char(cell.symbol().chars().next().map_or(' ', reduce::ascii_for));
    }
    if Rgb::of(cell.bg).is_some_and(reduce::is_bright) {
        cell.fg = cell.bg;
        cell.modifier.toggle(Modifier::REVERSED);
    }
    cell.bg = Color::Reset;
    if cell.symbol() == " " && cell.modifier.is_empty() {
        cell.fg = Color::Reset;
    }
    cell.fg = Rgb::of(cell.fg).map_or(cell.fg, reduce::basic_for);
    if !coloured {
        if cell.fg == Color::DarkGray {
            cell.modifier.insert(Modifier::DIM);
        }
        cell.fg = Color::Reset;
    }
}

/// Darkens what is already drawn in `area`, so that a menu can lie over it.
pub fn dim(area: Rect, buffer: &mut Buffer) {
    let darker = |colour| Rgb::of(colour).map_or(colour, |rgb| rgb.mix(palette::SPACE, 56).colour());
    for position in area.intersection(buffer.area).positions() {
        let cell = &mut buffer[position];
        (cell.fg, cell.bg) = (darker(cell.fg), darker(cell.bg));
        cell.modifier = Modifier::empty();
    }
}
