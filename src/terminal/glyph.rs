//! A cell reduced to how it looks, so that cells which look the same compare the same.

use ratatui::buffer::Cell;
use ratatui::style::{Color, Modifier};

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
pub struct Limits {
    pub no_colour: bool,
    pub only_ascii: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Glyph {
    /// Two pixels. Only when they are alike can they be the default colour.
    Pixels {
        top: Ink,
        bottom: Ink,
    },
    Text {
        symbol: Symbol,
        fg: Ink,
        bg: Ink,
        style: Modifier,
    },
    /// The right half of a wide character.
    Covered,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Symbol {
    Char(char),
    /// A character with combining marks.
    Cluster(Box<str>),
}

impl Glyph {
    pub const BLANK: Self = Self::Pixels { top: Ink::DEFAULT, bottom: Ink::DEFAULT };

    #[inline]
    pub fn of(cell: &Cell, limits: Limits) -> Self {
        // Nearly every cell of every frame is one of these, and this is the frame thread's hottest path.
        if limits == Limits::default() && cell.modifier.is_empty() {
            match (cell.symbol(), cell.fg, cell.bg) {
                (" ", _, bg) => return Self::Pixels { top: Ink::of(bg), bottom: Ink::of(bg) },
                ("▀", top @ Color::Rgb(..), bottom @ Color::Rgb(..)) => {
                    return Self::Pixels { top: Ink::of(top), bottom: Ink::of(bottom) };
                }
                _ => {}
            }
        }
        Self::of_any(cell, limits)
    }

    fn of_any(cell: &Cell, limits: Limits) -> Self {
        let ink = |colour| if limits.no_colour { Ink::DEFAULT } else { Ink::of(colour) };
        let (fg, bg, style) = (ink(cell.fg), ink(cell.bg), cell.modifier);
        let mut chars = cell.symbol().chars();
        let symbol = match (chars.next().unwrap_or(' '), chars.next()) {
            (first, _) if limits.only_ascii && !cell.symbol().is_ascii() => Symbol::Char(in_ascii(first)),
            (only, None) if !only.is_control() => Symbol::Char(only),
            _ if cell.symbol().contains(char::is_control) => Symbol::Char(' '),
            _ => Symbol::Cluster(cell.symbol().into()),
        };
        let unseen_on_a_space = Modifier::BOLD | Modifier::DIM | Modifier::ITALIC;
        let solid = style.is_empty() && fg != Ink::DEFAULT;
        match symbol {
            Symbol::Char(' ') if unseen_on_a_space.contains(style) => Self::Pixels { top: bg, bottom: bg },
            Symbol::Char('█') if solid => Self::Pixels { top: fg, bottom: fg },
            Symbol::Char('▀') if solid && bg != Ink::DEFAULT => Self::Pixels { top: fg, bottom: bg },
            Symbol::Char('▄') if solid && bg != Ink::DEFAULT => Self::Pixels { top: bg, bottom: fg },
            _ => Self::Text { symbol, fg, bg, style },
        }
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
            Self::Text { symbol: Symbol::Char(c), .. } => c.width() == Some(2),
            Self::Text { symbol: Symbol::Cluster(text), .. } => text.width() > 1,
            _ => false,
        }
    }
}

fn in_ascii(symbol: char) -> char {
    match symbol {
        '─' | '━' | '═' | '–' | '—' => '-',
        '│' | '┃' | '║' => '|',
        '─'..='╿' => '+',
        '▀'..='▟' => '#',
        '·' | '…' => '.',
        '←' | '◀' | '◂' | '‹' => '<',
        '→' | '▶' | '▸' | '›' => '>',
        '↑' | '▲' | '▴' => '^',
        '↓' | '▼' | '▾' => 'v',
        '•' | '●' | '◆' | '★' => '*',
        '×' => 'x',
        _ => '?',
    }
}
