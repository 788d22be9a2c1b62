//! How much room a screen has.

use ratatui::layout::Rect;

/// Screens are designed for 80x24, 120x30, 160x46 and 211x56. A window takes the largest design
/// that it has room for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum SizeClass {
    Small,
    /// From 110x30.
    Medium,
    /// From 150x42.
    Large,
    /// From 200x52.
    Huge,
}

impl SizeClass {
    /// `area` is the whole screen.
    pub fn of(area: Rect) -> Self {
        match (area.width, area.height) {
            (200.., 52..) => Self::Huge,
            (150.., 42..) => Self::Large,
            (110.., 30..) => Self::Medium,
            _ => Self::Small,
        }
    }

    /// One of four values, listed from the smallest class up.
    pub fn pick<T: Copy>(self, values: [T; 4]) -> T {
        values[self as usize]
    }

    /// The rows for a `Banner` that is the main thing on screen.
    pub fn banner_rows(self) -> u16 {
        self.pick([5, 5, 10, 15])
    }

    /// The rows for a line of `Lettering`, such as a name or a score.
    pub fn lettering_rows(self) -> u16 {
        self.pick([1, 1, 3, 4])
    }

    /// The room inside a panel that is the whole page.
    pub fn page_width(self) -> u16 {
        self.pick([76, 104, 140, 184])
    }
}
