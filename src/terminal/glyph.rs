//! A cell reduced to how it looks, so that cells which look the same compare the same.

use ratatui::buffer::Cell;
use ratatui::style::{Color, Modifier};

use super::ascii::ascii_for;

/// A colour packed into a number, to compare and sort quickly.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Ink(u32);

impl Ink {
    pub const DEFAULT: Self = Self(0);
    const NAMED: u32 = 1;
    const INDEXED: u32 = 2;
    const RGB: u32 = 3;

    #[inline]
    fn of(colour: Color) -> Self {
        let named = |code: u32| Self(Self::NAMED << 24 | code);
        match colour {
            Color::Reset => Self::DEFAULT,
            Color::Rgb(r, g, b) => Self(Self::RGB << 24 | u32::from_be_bytes([0, r, g, b])),
            Color::Indexed(index) => Self(Self::INDEXED << 24 | u32::from(index)),
            Color::Black => named(30),
            Color::Red => named(31),
            Color::Green => named(32),
            Color::Yellow => named(33),
            Color::Blue => named(34),
            Color::Magenta => named(35),
            Color::Cyan => named(36),
            Color::Gray => named(37),
            Color::DarkGray => named(90),
            Color::LightRed => named(91),
            Color::LightGreen => named(92),
            Color::LightYellow => named(93),
            Color::LightBlue => named(94),
            Color::LightMagenta => named(95),
            Color::LightCyan => named(96),
            Color::White => named(97),
        }
    }

    /// Gives the parameters that select this colour.
    pub fn parameters(self, background: bool, mut give: impl FnMut(&[u8])) {
        let layer = if background { 10 } else { 0 };
        let [kind, r, g, b] = self.0.to_be_bytes();
        match u32::from(kind) {
            Self::RGB => give(&[38 + layer, 2, r, g, b]),
            Self::INDEXED => give(&[38 + layer, 5, b]),
            Self::NAMED => give(&[b + layer]),
            _ => give(&[39 + layer]),
        }
    }
}

/// What the terminal must not be sent.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Restrictions {
    pub no_colour: bool,
    pub only_ascii: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Glyph {
    /// Two pixels, or a space.
    Pixels {
        top: Ink,
        bottom: Ink,
    },
    Text {
        grapheme: Grapheme,
        fg: Ink,
        bg: Ink,
        style: Modifier,
    },
    /// The right half of a wide character.
    Covered,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Grapheme {
    Char(char),
    /// A character with combining marks.
    Cluster(Box<str>),
}

impl Grapheme {
    fn of(text: &str, only_ascii: bool) -> Self {
        let mut chars = text.chars();
        match (chars.next().unwrap_or(' '), chars.next()) {
            _ if text.contains(char::is_control) => Self::Char(' '),
            (first, _) if only_ascii && !first.is_ascii() => Self::Char(ascii_for(first)),
            (_, Some(_)) if !only_ascii => Self::Cluster(text.into()),
            (first, _) => Self::Char(first),
        }
    }
}

impl Glyph {
    pub const BLANK: Self = Self::solid(Ink::DEFAULT);

    /// `pixels` show where `cell` has no symbol.
    #[inline]
    pub fn of(cell: &Cell, pixels: [Color; 2], limits: Restrictions) -> Self {
        let ink = |colour| if limits.no_colour { Ink::DEFAULT } else { Ink::of(colour) };
        let unseen_on_a_space = Modifier::BOLD | Modifier::DIM | Modifier::ITALIC;
        match cell.symbol() {
            // With no half block to draw with, a cell can have only one colour.
            "" if limits.only_ascii => Self::solid(ink(pixels[0])),
            "" => Self::Pixels { top: ink(pixels[0]), bottom: ink(pixels[1]) },
            " " if unseen_on_a_space.contains(cell.modifier) => Self::solid(ink(cell.bg)),
            text => Self::Text {
                grapheme: Grapheme::of(text, limits.only_ascii),
                fg: ink(cell.fg),
                bg: ink(cell.bg),
                style: cell.modifier,
            },
        }
    }

    const fn solid(ink: Ink) -> Self {
        Self::Pixels { top: ink, bottom: ink }
    }

    /// The background and the foreground that draw it.
    pub fn inks(&self) -> (Ink, Ink) {
        match *self {
            Self::Pixels { top, bottom } => (bottom, top),
            Self::Text { fg, bg, .. } => (bg, fg),
            Self::Covered => (Ink::DEFAULT, Ink::DEFAULT),
        }
    }

    pub fn is_wide(&self) -> bool {
        use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};
        match self {
            Self::Text { grapheme: Grapheme::Char(c), .. } => c.width() == Some(2),
            Self::Text { grapheme: Grapheme::Cluster(text), .. } => text.width() > 1,
            _ => false,
        }
    }
}
