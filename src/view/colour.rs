//! One colour, and the little arithmetic that painting needs.

use ratatui::style::Color;

/// A colour written `0xRRGGBB`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rgb(pub u32);

/// The six levels of each channel in a terminal's colour cube.
pub const CUBE_LEVELS: [u8; 6] = [0, 95, 135, 175, 215, 255];

impl Rgb {
    pub const BLACK: Self = Self(0x000000);
    pub const WHITE: Self = Self(0xffffff);
    /// No colour at all: what lies beneath shows through.
    pub const CLEAR: Self = Self(u32::MAX);

    pub const fn new([r, g, b]: [u8; 3]) -> Self {
        Self(u32::from_be_bytes([0, r, g, b]))
    }

    /// Entry 16 to 255 of the standard 256-colour palette.
    pub const fn indexed(index: u8) -> Self {
        if index >= 232 {
            return Self::new([8 + 10 * (index - 232); 3]);
        }
        let cube = (index - 16) as usize;
        Self::new([CUBE_LEVELS[cube / 36], CUBE_LEVELS[cube / 6 % 6], CUBE_LEVELS[cube % 6]])
    }

    pub fn of(colour: Color) -> Option<Self> {
        match colour {
            Color::Rgb(r, g, b) => Some(Self::new([r, g, b])),
            _ => None,
        }
    }

    pub const fn channels(self) -> [u8; 3] {
        let [_, r, g, b] = self.0.to_be_bytes();
        [r, g, b]
    }

    #[inline]
    pub const fn colour(self) -> Color {
        let [r, g, b] = self.channels();
        Color::Rgb(r, g, b)
    }

    /// This colour, `percent` of the way to `other`.
    #[inline]
    pub const fn mix(self, other: Self, percent: i32) -> Self {
        const fn channel(from: u8, to: u8, percent: i32) -> u8 {
            (from as i32 + (to as i32 - from as i32) * percent / 100) as u8
        }
        let (a, b) = (self.channels(), other.channels());
        Self::new([channel(a[0], b[0], percent), channel(a[1], b[1], percent), channel(a[2], b[2], percent)])
    }

    /// How bright it looks, from 0 to 255.
    pub fn luma(self) -> i32 {
        let [r, g, b] = self.channels().map(i32::from);
        (r * 77 + g * 150 + b * 29) >> 8
    }

    /// How different two colours look, squared.
    pub fn distance(self, other: Self) -> i32 {
        let (a, b) = (self.channels().map(i32::from), other.channels().map(i32::from));
        3 * (a[0] - b[0]).pow(2) + 4 * (a[1] - b[1]).pow(2) + 2 * (a[2] - b[2]).pow(2)
    }
}

impl From<Rgb> for Color {
    fn from(rgb: Rgb) -> Self {
        rgb.colour()
    }
}
