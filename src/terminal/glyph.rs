//! A cell reduced to how it looks, so that cells which look the same compare the same.

use ratatui::buffer::Cell;
use ratatui::style::{Color, Modifier};
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use super::ascii::ascii_for;

/// A colour packed into a number, to compare and sort quickly.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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

    pub fn number(self) -> u32 {
        self.0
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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Glyph {
    pub bg: Ink,
    /// The upper pixel of a half block.
    pub fg: Ink,
    pub shape: Shape,
    /// The bits of its style, and [`WIDE`]. As four whole words, two glyphs compare in one step.
    flags: u32,
}

const WIDE: u32 = 1 << 16;

/// A character, a place in [`Clusters`], or one of the constants.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shape(u32);

impl Shape {
    const SPACE: Self = Self(' ' as u32);
    const HALF_BLOCK: Self = Self('▀' as u32);
    const FIRST_CLUSTER: u32 = char::MAX as u32 + 1;

    /// Whether every terminal moves the cursor by one column for it.
    pub fn advances_by_one(self) -> bool {
        matches!(char::from_u32(self.0), Some(' '..='~' | '─'..='▟'))
    }
}

/// The characters with combining marks that have been seen, so that a glyph can stay a few numbers.
#[derive(Default)]
pub struct Clusters(Vec<Box<str>>);

impl Clusters {
    pub fn is_full(&self) -> bool {
        self.0.len() > 1000
    }

    /// Also says whether it is wide.
    fn shape_of(&mut self, text: &str, only_ascii: bool) -> (Shape, bool) {
        if let &[letter @ b' '..=b'~'] = text.as_bytes() {
            return (Shape(letter.into()), false);
        }
        let mut chars = text.chars();
        match (chars.next().unwrap_or(' '), chars.next()) {
            _ if text.contains(char::is_control) => (Shape::SPACE, false),
            (first, _) if only_ascii && !first.is_ascii() => (Shape(ascii_for(first).into()), false),
            (_, Some(_)) if !only_ascii => {
                let place = self.0.iter().position(|known| **known == *text).unwrap_or_else(|| {
                    self.0.push(text.into());
                    self.0.len() - 1
                });
                (Shape(Shape::FIRST_CLUSTER + place as u32), text.width() > 1)
            }
            (first, _) => (Shape(first.into()), first.width() == Some(2)),
        }
    }

    pub fn write(&self, shape: Shape, bytes: &mut Vec<u8>) {
        match char::from_u32(shape.0) {
            Some(character) => bytes.extend_from_slice(character.encode_utf8(&mut [0; 4]).as_bytes()),
            None => bytes.extend_from_slice(self.0[(shape.0 - Shape::FIRST_CLUSTER) as usize].as_bytes()),
        }
    }
}

impl Glyph {
    pub const BLANK: Self = Self::pixels(Ink::DEFAULT, Ink::DEFAULT);
    /// The right half of a wide character.
    pub const COVERED: Self = Self { shape: Shape(u32::MAX), flags: WIDE, ..Self::BLANK };
    /// What a shift leaves behind, which differs between terminals. No frame holds it.
    pub const UNKNOWN: Self = Self { shape: Shape(u32::MAX - 1), ..Self::BLANK };

    /// As [`Self::of`] with no restrictions, and quicker, for two pixels in truecolour. Nearly every cell is that.
    #[inline]
    pub fn of_true_pixels(cell: &Cell, pixels: [Color; 2]) -> Option<Self> {
        let [top @ Color::Rgb(..), bottom @ Color::Rgb(..)] = pixels else { return None };
        cell.symbol().is_empty().then(|| Self::pixels(Ink::of(top), Ink::of(bottom)))
    }

    /// `pixels` show where `cell` has no symbol.
    #[inline(never)]
    pub fn of(cell: &Cell, pixels: [Color; 2], limits: Restrictions, clusters: &mut Clusters) -> Self {
        let ink = |colour| if limits.no_colour { Ink::DEFAULT } else { Ink::of(colour) };
        let unseen_on_a_space = Modifier::BOLD | Modifier::DIM | Modifier::ITALIC;
        match cell.symbol() {
            // With no half block to draw with, a cell can have only one colour.
            "" => Self::pixels(ink(pixels[0]), ink(pixels[usize::from(!limits.only_ascii)])),
            " " if unseen_on_a_space.contains(cell.modifier) => Self::pixels(ink(cell.bg), ink(cell.bg)),
            text => {
                let (shape, is_wide) = clusters.shape_of(text, limits.only_ascii);
                let flags = u32::from(cell.modifier.bits()) | if is_wide { WIDE } else { 0 };
                Self { bg: ink(cell.bg), fg: ink(cell.fg), shape, flags }
            }
        }
    }

    /// One colour is a space, since some terminals leave gaps around a full block. Two are never the
    /// lower half with the colours swapped, though that can be shorter: where the font draws it, as in
    /// xterm, it stops short of the cell's edge and leaves a bright seam.
    const fn pixels(top: Ink, bottom: Ink) -> Self {
        let shape = if top.0 == bottom.0 { Shape::SPACE } else { Shape::HALF_BLOCK };
        Self { bg: bottom, fg: top, shape, flags: 0 }
    }

    pub fn style(self) -> Modifier {
        Modifier::from_bits_retain(self.flags as u16)
    }

    /// Whether it takes two cells, or is the second of them.
    pub fn is_wide(self) -> bool {
        self.flags & WIDE != 0
    }

    /// The foreground, unless any would do.
    pub fn needed_fg(self) -> Option<Ink> {
        (self.shape != Shape::SPACE || !self.style().is_empty()).then_some(self.fg)
    }
}
