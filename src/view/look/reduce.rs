//! The nearest thing that a lesser terminal has to a colour or a glyph.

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

pub fn is_bright(rgb: Rgb) -> bool {
    rgb.channels().iter().any(|&channel| channel >= 120)
}

/// One of the 16 basic colours. White is the terminal's own text colour, which suits a light theme too.
pub fn basic_for(rgb: Rgb) -> Color {
    let channels = rgb.channels().map(i32::from);
    let (low, high) = channels.iter().fold((255, 0), |(low, high), &c| (c.min(low), c.max(high)));
    if !is_bright(rgb) {
        return Color::DarkGray;
    }
    if (high - low) * 3 < high {
        return Color::Reset;
    }
    let (dark, light) = match channels.map(|channel| (channel - low) * 2 > high - low) {
        [true, false, false] => (Color::Red, Color::LightRed),
        [false, true, false] => (Color::Green, Color::LightGreen),
        [true, true, _] => (Color::Yellow, Color::LightYellow),
        [true, false, true] => (Color::Magenta, Color::LightMagenta),
        [false, true, true] => (Color::Cyan, Color::LightCyan),
        [false, false, _] => (Color::Blue, Color::LightBlue),
    };
    // Dark yellow is the nearest thing to orange.
    let is_orange = dark == Color::Yellow && (channels[1] - low) * 3 < (high - low) * 2;
    if high >= 210 && !is_orange { light } else { dark }
}

pub fn ascii_for(glyph: char) -> char {
    match glyph {
        '←' | '◀' | '◄' | '◂' | '‹' | '«' => '<',
        '→' | '▶' | '►' | '▸' | '›' | '»' => '>',
        '↑' | '▲' | '▴' => '^',
        '↓' | '▼' | '▾' => 'v',
        '─' | '╌' | '┄' | '–' | '—' | '−' | '·' | '↔' => '-',
        '━' | '═' | '▬' => '=',
        '│' | '┃' | '║' | '╎' | '┆' | '┊' | '▏' | '▕' | '▌' | '▐' | '↕' => '|',
        '\u{2500}'..='\u{257f}' | '♥' | '✓' | '✔' => '+',
        '▀' | '“' | '”' => '"',
        '▄' | '▁' | '▂' | '▃' => '_',
        '░' | '▒' => ':',
        '\u{2580}'..='\u{259f}' | '■' | '▮' => '#',
        '•' | '●' | '◆' | '★' | '▪' => '*',
        '○' | '◦' | '◇' | '☆' | '°' => 'o',
        '□' | '▫' | '▯' | '…' => '.',
        '×' | '✕' | '✗' | '✘' => 'x',
        '‘' | '’' => '\'',
        '\u{a0}' => ' ',
        _ => '?',
    }
}
