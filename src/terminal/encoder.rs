//! A frame into the fewest bytes that turn the last one into it.
//!
//! A colour costs up to 19 bytes and a cursor move about 6, so the changed cells are tried both in
//! reading order and grouped by colour, and the shorter is sent.

use ratatui::buffer::Buffer;
use ratatui::layout::Size;
use ratatui::style::Modifier;

use super::glyph::{Glyph, Ink, Limits, Symbol};

const BEGIN_UPDATE: &[u8] = b"\x1b[?2026h";
const END_UPDATE: &[u8] = b"\x1b[?2026l";
const CLEAR: &[u8] = b"\x1b[0m\x1b[2J";
const STYLES: [(Modifier, u8); 8] = [
    (Modifier::BOLD, 1),
    (Modifier::DIM, 2),
    (Modifier::ITALIC, 3),
    (Modifier::UNDERLINED, 4),
    (Modifier::SLOW_BLINK, 5),
    (Modifier::REVERSED, 7),
    (Modifier::HIDDEN, 8),
    (Modifier::CROSSED_OUT, 9),
];

#[derive(Default)]
pub struct Encoder {
    /// What the terminal shows, if that is known.
    size: Option<Size>,
    shown: Vec<Glyph>,
    changed: Vec<((Ink, Ink), usize)>,
    in_order: Pen,
    by_colour: Pen,
}

impl Encoder {
    /// Makes the next frame a full repaint.
    pub fn forget(&mut self) {
        self.size = None;
    }

    /// One synchronized update, or nothing if nothing changed.
    pub fn encode(&mut self, frame: &Buffer, limits: Limits) -> &[u8] {
        let size = frame.area.as_size();
        let repaint = self.size.replace(size) != Some(size);
        if repaint {
            self.shown.clear();
            self.shown.resize(frame.content.len(), Glyph::BLANK);
        }
        self.find_changes(frame, limits);
        if self.changed.is_empty() && !repaint {
            return &[];
        }
        let width = usize::from(size.width);
        self.in_order.draw(&self.changed, &self.shown, width, repaint);
        self.changed.sort_unstable();
        self.by_colour.draw(&self.changed, &self.shown, width, repaint);
        let (best, other) = if self.by_colour.bytes.len() < self.in_order.bytes.len() {
            (&self.by_colour, &mut self.in_order)
        } else {
            (&self.in_order, &mut self.by_colour)
        };
        other.colours = best.colours;
        &best.bytes
    }

    fn find_changes(&mut self, frame: &Buffer, limits: Limits) {
        self.changed.clear();
        let width = usize::from(frame.area.width);
        let mut covered = false;
        for (index, (cell, shown)) in frame.content.iter().zip(&mut self.shown).enumerate() {
            let mut glyph = if covered { Glyph::Covered } else { Glyph::of(cell, limits) };
            covered = glyph.is_wide();
            if covered && (index + 1) % width == 0 {
                (glyph, covered) = (Glyph::BLANK, false);
            }
            if glyph != *shown {
                if glyph != Glyph::Covered {
                    self.changed.push((glyph.inks(), index));
                }
                *shown = glyph;
            }
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
struct Colours {
    fg: Ink,
    bg: Ink,
    style: Modifier,
}

impl Default for Colours {
    fn default() -> Self {
        Self { fg: Ink::DEFAULT, bg: Ink::DEFAULT, style: Modifier::empty() }
    }
}

/// Bytes, and the state that they leave the terminal in.
#[derive(Default)]
struct Pen {
    bytes: Vec<u8>,
    colours: Colours,
    cursor: Option<(usize, usize)>,
}

impl Pen {
    fn draw(&mut self, cells: &[((Ink, Ink), usize)], screen: &[Glyph], width: usize, clear: bool) {
        self.bytes.clear();
        self.bytes.extend(BEGIN_UPDATE);
        self.cursor = None;
        if clear {
            self.bytes.extend(CLEAR);
            self.colours = Colours::default();
        }
        for &(_, index) in cells {
            let (x, y) = (index % width, index / width);
            self.move_to(x, y);
            let advance_is_sure = self.put(&screen[index]);
            self.cursor = (advance_is_sure && x + 1 < width).then_some((x + 1, y));
        }
        self.bytes.extend(END_UPDATE);
    }

    fn move_to(&mut self, x: usize, y: usize) {
        match self.cursor {
            Some(at) if at == (x, y) => {}
            Some((from, row)) if row == y && from < x => self.sequence(x - from, b'C'),
            Some((column, from)) if column == x && from < y => self.sequence(y - from, b'B'),
            _ if x == 0 => self.sequence(y + 1, b'H'),
            _ => {
                self.sequence(y + 1, b';');
                self.number(x + 1);
                self.bytes.push(b'H');
            }
        }
    }

    /// Returns whether every terminal moves the cursor by one column for it.
    fn put(&mut self, glyph: &Glyph) -> bool {
        let now = self.colours;
        let style = Modifier::empty();
        match *glyph {
            // A space, since some terminals leave gaps around a full block.
            Glyph::Pixels { top, bottom } if top == bottom => {
                let fg = if now.style.is_empty() { now.fg } else { Ink::DEFAULT };
                self.select(Colours { fg, bg: top, style });
                self.bytes.push(b' ');
                true
            }
            // Never the lower half with the colours swapped, though that can be shorter: where the
            // font draws it, as in xterm, it stops short of the cell's edge and leaves a bright seam.
            Glyph::Pixels { top, bottom } => {
                self.select(Colours { fg: top, bg: bottom, style });
                self.bytes.extend("▀".as_bytes());
                true
            }
            Glyph::Text { ref symbol, fg, bg, style } => {
                self.select(Colours { fg, bg, style });
                match symbol {
                    Symbol::Char(c) => self.bytes.extend(c.encode_utf8(&mut [0; 4]).as_bytes()),
                    Symbol::Cluster(text) => self.bytes.extend(text.as_bytes()),
                }
                matches!(symbol, Symbol::Char(' '..='~' | '─'..='▟'))
            }
            Glyph::Covered => false,
        }
    }

    fn select(&mut self, wanted: Colours) {
        let mut now = std::mem::replace(&mut self.colours, wanted);
        if now == wanted {
            return;
        }
        self.bytes.extend(b"\x1b[");
        if !wanted.style.contains(now.style) {
            self.parameters(&[0]);
            now = Colours::default();
        }
        for (style, code) in STYLES {
            if wanted.style.contains(style) && !now.style.contains(style) {
                self.parameters(&[code]);
            }
        }
        for (from, to, background) in [(now.fg, wanted.fg, false), (now.bg, wanted.bg, true)] {
            if from != to {
                to.parameters(background, |codes| self.parameters(codes));
            }
        }
        // With no parameter the sequence would be a reset, so it is taken back whole.
        if self.bytes.pop() == Some(b';') {
            self.bytes.push(b'm');
        } else {
            self.bytes.pop();
        }
    }

    fn parameters(&mut self, codes: &[u8]) {
        for &code in codes {
            self.number(code.into());
            self.bytes.push(b';');
        }
    }

    fn sequence(&mut self, parameter: usize, end: u8) {
        self.bytes.extend(b"\x1b[");
        if parameter != 1 || end == b';' {
            self.number(parameter);
        }
        self.bytes.push(end);
    }

    fn number(&mut self, number: usize) {
        if number >= 10 {
            self.number(number / 10);
        }
        self.bytes.push(b'0' + (number % 10) as u8);
    }
}

#[cfg(test)]
mod tests {
    use rand::rngs::Xoshiro256PlusPlus;
    use rand::{RngExt, SeedableRng};
    use ratatui::layout::Rect;
    use ratatui::style::{Color, Style};

    use super::*;

    const COLOURS: [(Color, vt100::Color); 5] = [
        (Color::Reset, vt100::Color::Default),
        (Color::LightRed, vt100::Color::Idx(9)),
        (Color::Indexed(200), vt100::Color::Idx(200)),
        (Color::Rgb(0, 10, 255), vt100::Color::Rgb(0, 10, 255)),
        (Color::Rgb(99, 100, 9), vt100::Color::Rgb(99, 100, 9)),
    ];

    fn emulator(columns: u16, rows: u16) -> vt100::Parser {
        vt100::Parser::new(rows.try_into().unwrap(), columns.try_into().unwrap(), 0)
    }

    /// What a person sees of a cell.
    fn look(symbol: &str, fg: vt100::Color, bg: vt100::Color, bold: bool, inverse: bool) -> String {
        let (fg, bg) = (format!("{fg:?}").replace("Default", "Text"), format!("{bg:?}"));
        match symbol {
            "" | " " if !inverse => format!("{bg} {bg}"),
            "█" if !inverse && !bold => format!("{fg} {fg}"),
            "▀" if !inverse && !bold => format!("{fg} {bg}"),
            "▄" if !inverse && !bold => format!("{bg} {fg}"),
            _ => format!("{symbol} {fg} {bg} {bold} {inverse}"),
        }
    }

    #[test]
    fn a_terminal_shows_every_frame_of_a_random_film_exactly() {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
        let mut frame = Buffer::empty(Rect::new(0, 0, 14, 12));
        let (mut encoder, mut terminal) = (Encoder::default(), emulator(14, 12));
        for number in 0..300 {
            for _ in 0..random.random_range(0..90) {
                let symbol = ["▀", "▀", "▄", "█", " ", "a", "─", "é"][random.random_range(0..8)];
                let [fg, bg] = [(); 2].map(|()| COLOURS[random.random_range(0..5)].0);
                let cell = &mut frame[(random.random_range(0..14), random.random_range(0..12))];
                cell.set_symbol(symbol).set_fg(fg).set_bg(bg).modifier = match random.random_range(0..12) {
                    0 => Modifier::BOLD,
                    1 => Modifier::REVERSED,
                    _ => Modifier::empty(),
                };
            }
            if number % 50 == 49 {
                terminal.process(b"\x1b[31;7mnoise");
                encoder.forget();
            }
            terminal.process(encoder.encode(&frame, Limits::default()));
            for position in frame.area.positions() {
                let (drawn, seen) =
                    (&frame[position], terminal.screen().cell(position.y, position.x).unwrap());
                let [fg, bg] =
                    [drawn.fg, drawn.bg].map(|c| COLOURS.iter().find(|pair| pair.0 == c).unwrap().1);
                let has = |style| drawn.modifier.contains(style);
                assert_eq!(
                    look(seen.contents(), seen.fgcolor(), seen.bgcolor(), seen.bold(), seen.inverse()),
                    look(drawn.symbol(), fg, bg, has(Modifier::BOLD), has(Modifier::REVERSED)),
                    "frame {number} at {position}"
                );
            }
        }
    }

    #[test]
    fn wide_characters_can_move_by_half_their_width() {
        let (mut encoder, mut terminal) = (Encoder::default(), emulator(8, 1));
        for text in ["a日本b..", "日本語c.", "ab日e\u{301}本.", "abcdefgh"] {
            terminal.process(encoder.encode(&Buffer::with_lines([text]), Limits::default()));
            assert_eq!(terminal.screen().contents(), text);
        }
    }

    #[test]
    fn a_frame_that_looks_the_same_costs_nothing() {
        let mut encoder = Encoder::default();
        let mut frame = Buffer::with_lines(["▀ "]);
        frame[(0, 0)].set_fg(Color::Red).set_bg(Color::Blue);
        assert!(encoder.encode(&frame, Limits::default()).starts_with(BEGIN_UPDATE));
        frame[(0, 0)].set_symbol("▄").set_fg(Color::Blue).set_bg(Color::Red);
        frame[(1, 0)].set_fg(Color::Green);
        assert_eq!(encoder.encode(&frame, Limits::default()), b"");
    }

    #[test]
    fn each_colour_is_sent_once_when_that_is_shorter() {
        let mut frame = Buffer::empty(Rect::new(0, 0, 40, 1));
        for x in 0..40 {
            frame[(x, 0)].set_bg(Color::Rgb(200, 200, 200 + (x % 2) as u8));
        }
        let bytes = Encoder::default().encode(&frame, Limits::default()).to_vec();
        assert_eq!(String::from_utf8(bytes).unwrap().matches("48;2").count(), 2);
    }

    #[test]
    fn limits_and_control_characters_never_reach_the_terminal() {
        let mut frame = Buffer::empty(Rect::new(0, 0, 6, 1));
        frame.set_string(0, 0, "┌─ж", Style::new().fg(Color::Red));
        frame[(3, 0)].set_symbol("\x07");
        frame[(4, 0)].set_symbol("\x1b]");
        let bytes = Encoder::default().encode(&frame, Limits { no_colour: true, only_ascii: true }).to_vec();
        assert_eq!(bytes, [BEGIN_UPDATE, CLEAR, b"\x1b[H+-?", END_UPDATE].concat());
    }
}
