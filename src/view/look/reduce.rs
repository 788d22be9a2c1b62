//! The nearest thing that a lesser terminal has to a colour.

use ratatui::style::Color;

use crate::view::colour::{CUBE_LEVELS, Rgb};

/// Finds entries of the 256-colour palette, and remembers them, since a frame has few colours.
pub struct Nearest([(Rgb, u8); 64]);

impl Default for Nearest {
    fn default() -> Self {
        Self([(Rgb::CLEAR, 0); 64])
    }
}

impl Nearest {
    pub fn to(&mut self, colour: Color) -> Color {
        let Some(rgb) = Rgb::of(colour) else { return colour };
        let slot = &mut self.0[(rgb.0.wrapping_mul(0x9e37_79b1) >> 26) as usize];
        if slot.0 != rgb {
            *slot = (rgb, index_for(rgb));
        }
        Color::Indexed(slot.1)
    }
}

/// Never one of the first 16 entries, which every terminal's theme redefines.
pub fn index_for(rgb: Rgb) -> u8 {
    let level = |value: u8| (0..6u8).min_by_key(|&n| CUBE_LEVELS[n as usize].abs_diff(value)).unwrap_or(0);
    let [r, g, b] = rgb.channels().map(level);
    let cube = 16 + 36 * r + 6 * g + b;
    let grey = 232 + ((rgb.luma() - 3) / 10).clamp(0, 23) as u8;
    // Losing a colour's hue is worse than missing its brightness.
    let grey_cost = rgb.distance(Rgb::indexed(grey)) * if is_bright(rgb) { 2 } else { 1 };
    if grey_cost < rgb.distance(Rgb::indexed(cube)) { grey } else { cube }
}

/// Nothing that has been dimmed is.
pub fn is_bright(rgb: Rgb) -> bool {
    rgb.channels().iter().any(|&channel| channel >= 123)
}

/// One of the 16 basic colours, for use on black. Dark red, blue and magenta cannot be read there.
pub fn basic_for(rgb: Rgb) -> Color {
    let channels = rgb.channels().map(i32::from);
    let (low, high) = channels.iter().fold((255, 0), |(low, high), &c| (c.min(low), c.max(high)));
    if !is_bright(rgb) {
        return Color::DarkGray;
    }
    let is_light = high >= 210;
    if (high - low) * 10 < high * 3 {
        return if is_light { Color::White } else { Color::Gray };
    }
    // Dark yellow is the nearest thing to orange.
    let is_orange = (channels[1] - low) * 3 < (high - low) * 2;
    match channels.map(|channel| (channel - low) * 2 > high - low) {
        [true, false, false] => Color::LightRed,
        [true, false, true] => Color::LightMagenta,
        [false, false, _] => Color::LightBlue,
        [true, true, _] if is_light && !is_orange => Color::LightYellow,
        [true, true, _] => Color::Yellow,
        [false, true, false] if is_light => Color::LightGreen,
        [false, true, false] => Color::Green,
        [false, true, true] if is_light => Color::LightCyan,
        // Jade is nearer to cyan, but its name says green.
        [false, true, true] if (channels[2] - low) * 5 < (high - low) * 4 => Color::Green,
        [false, true, true] => Color::Cyan,
    }
}
