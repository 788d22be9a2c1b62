//! A frame into the fewest bytes that turn the last one into it.
//!
//! A colour costs up to 19 bytes and a cursor move about 6, so the changed cells are tried both in
//! reading order and grouped by colour, and the shorter is sent.

use ratatui::layout::Size;
use ratatui::style::Modifier;

use super::glyph::{Glyph, Grapheme, Ink, Restrictions};
use super::layers::Layers;
use super::probe;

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
    probes: bool,
    /// Whether the last frame was limited to ASCII.
    was_ascii: Option<bool>,
}

impl Encoder {
    /// One that puts the probe's question in each repaint that is not limited to ASCII.
    pub fn probing() -> Self {
        Self { probes: true, ..Self::default() }
    }

    /// Makes the next frame a full repaint.
    pub fn forget(&mut self) {
        self.size = None;
    }

    /// One synchronized update, or nothing if nothing changed.
    pub fn encode(&mut self, frame: &Layers, limits: Restrictions) -> &[u8] {
        let size = frame.text.area.as_size();
        let only_ascii = limits.only_ascii || frame.only_ascii;
        let was_ascii = self.was_ascii.replace(only_ascii).unwrap_or(only_ascii);
        let repaint = self.size.replace(size) != Some(size) || was_ascii != only_ascii;
        if repaint {
            self.shown.clear();
            self.shown.resize(frame.text.content.len(), Glyph::BLANK);
        }
        self.find_changes(frame, Restrictions { only_ascii, ..limits });
        if self.changed.is_empty() && !repaint {
            return &[];
        }
        let opening: &[&[u8]] = match (repaint, only_ascii) {
            (false, _) => &[],
            (true, false) if self.probes && size.height > 1 => &[CLEAR, probe::QUESTION],
            (true, true) if !was_ascii => &[probe::UNPROTECT, CLEAR],
            (true, _) => &[CLEAR],
        };
        let width = usize::from(size.width);
        self.in_order.draw(&self.changed, &self.shown, width, opening);
        self.changed.sort_unstable();
        self.by_colour.draw(&self.changed, &self.shown, width, opening);
        let (best, other) = if self.by_colour.bytes.len() < self.in_order.bytes.len() {
            (&self.by_colour, &mut self.in_order)
        } else {
            (&self.in_order, &mut self.by_colour)
        };
        other.attributes = best.attributes;
        &best.bytes
    }

    fn find_changes(&mut self, frame: &Layers, limits: Restrictions) {
        self.changed.clear();
        let width = usize::from(frame.text.area.width);
        let mut covered = false;
        let cells = frame.text.content.iter().zip(&frame.pixels);
        for (index, ((cell, &pixels), shown)) in cells.zip(&mut self.shown).enumerate() {
            let mut glyph = if covered { Glyph::Covered } else { Glyph::of(cell, pixels, limits) };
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
struct Attributes {
    fg: Ink,
    bg: Ink,
    style: Modifier,
}

impl Default for Attributes {
    fn default() -> Self {
        Self { fg: Ink::DEFAULT, bg: Ink::DEFAULT, style: Modifier::empty() }
    }
}

/// Bytes, and the state that they leave the terminal in.
#[derive(Default)]
struct Pen {
    bytes: Vec<u8>,
    attributes: Attributes,
    cursor: Option<(usize, usize)>,
}

impl Pen {
    /// `opening` is empty, or clears the screen and resets the attributes.
    fn draw(&mut self, cells: &[((Ink, Ink), usize)], screen: &[Glyph], width: usize, opening: &[&[u8]]) {
        self.bytes.clear();
        self.bytes.extend(BEGIN_UPDATE);
        self.cursor = None;
        if !opening.is_empty() {
            self.bytes.extend(opening.concat());
            self.attributes = Attributes::default();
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
        let now = self.attributes;
        let style = Modifier::empty();
        match *glyph {
            // A space, since some terminals leave gaps around a full block.
            Glyph::Pixels { top, bottom } if top == bottom => {
                let fg = if now.style.is_empty() { now.fg } else { Ink::DEFAULT };
                self.select(Attributes { fg, bg: top, style });
                self.bytes.push(b' ');
                true
            }
            // Never the lower half with the colours swapped, though that can be shorter: where the
            // font draws it, as in xterm, it stops short of the cell's edge and leaves a bright seam.
            Glyph::Pixels { top, bottom } => {
                self.select(Attributes { fg: top, bg: bottom, style });
                self.bytes.extend("▀".as_bytes());
                true
            }
            Glyph::Text { ref grapheme, fg, bg, style } => {
                self.select(Attributes { fg, bg, style });
                match grapheme {
                    Grapheme::Char(c) => self.bytes.extend(c.encode_utf8(&mut [0; 4]).as_bytes()),
                    Grapheme::Cluster(text) => self.bytes.extend(text.as_bytes()),
                }
                matches!(grapheme, Grapheme::Char(' '..='~' | '─'..='▟'))
            }
            Glyph::Covered => false,
        }
    }

    fn select(&mut self, wanted: Attributes) {
        let mut now = std::mem::replace(&mut self.attributes, wanted);
        if now == wanted {
            return;
        }
        self.bytes.extend(b"\x1b[");
        if !wanted.style.contains(now.style) {
            self.parameters(&[0]);
            now = Attributes::default();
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
mod tests;
