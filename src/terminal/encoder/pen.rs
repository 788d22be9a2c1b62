//! Escape sequences, each in its shortest form that every terminal knows.

use ratatui::style::Modifier;

use super::shifts::Shift;
use crate::terminal::glyph::{Clusters, Glyph, Ink};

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
#[derive(Clone, Default)]
pub struct Pen {
    pub bytes: Vec<u8>,
    attributes: Attributes,
    cursor: Option<(usize, usize)>,
}

impl Pen {
    /// Carries on from where `other` is, in its own storage.
    pub fn follow(&mut self, other: &Self) {
        self.bytes.clone_from(&other.bytes);
        (self.attributes, self.cursor) = (other.attributes, other.cursor);
    }

    /// Starts a frame, with the attributes that the last one left.
    pub fn begin(&mut self, opening: &[u8]) {
        self.bytes.clear();
        self.bytes.extend(opening);
        self.cursor = None;
    }

    pub fn clear_screen(&mut self) {
        self.bytes.extend(b"\x1b[0m\x1b[2J");
        self.attributes = Attributes::default();
    }

    pub fn fg(&self) -> Ink {
        self.attributes.fg
    }

    /// Deleting cells at one end and inserting as many at the other leaves all else in place, and
    /// needs no scroll margins, which few terminals have for columns.
    pub fn shift(&mut self, shift: &Shift, width: usize, height: usize) {
        let count = shift.by.unsigned_abs();
        let (delete, insert, edge) =
            if shift.row.is_some() { (b'P', b'@', width) } else { (b'M', b'L', height) };
        let (near, far) =
            (Some(shift.span.start), Some(shift.span.end - count).filter(|_| shift.span.end < edge));
        let places = if shift.by < 0 { [near, far] } else { [far, near] };
        for (place, command) in places.into_iter().zip([delete, insert]) {
            let Some(place) = place else { continue };
            let (x, y) = shift.row.map_or((0, place), |row| (place, row));
            self.move_to(x, y);
            self.sequence(count, command);
        }
    }

    pub fn put(&mut self, glyph: Glyph, x: usize, y: usize, width: usize, clusters: &Clusters) {
        self.move_to(x, y);
        let kept_fg = if self.attributes.style.is_empty() { self.attributes.fg } else { Ink::DEFAULT };
        self.select(Attributes {
            fg: glyph.needed_fg().unwrap_or(kept_fg),
            bg: glyph.bg,
            style: glyph.style(),
        });
        clusters.write(glyph.shape, &mut self.bytes);
        self.cursor = (glyph.shape.advances_by_one() && x + 1 < width).then_some((x + 1, y));
    }

    fn move_to(&mut self, x: usize, y: usize) {
        let Some((column, row)) = self.cursor.replace((x, y)) else { return self.jump_to(x, y) };
        let absolute = 3 + digits(y + 1) + if x == 0 { 0 } else { 1 + digits(x + 1) };
        let length = |steps: usize| match steps {
            0 => 0,
            1 => 3,
            _ => 3 + digits(steps),
        };
        let backspaces = column.checked_sub(x).filter(|&steps| steps < 4);
        if length(y.abs_diff(row)) + backspaces.unwrap_or(length(x.abs_diff(column))) >= absolute {
            return self.jump_to(x, y);
        }
        if y != row {
            self.sequence(y.abs_diff(row), if y < row { b'A' } else { b'B' });
        }
        match backspaces {
            Some(steps) => self.bytes.extend_from_slice(&b"\x08\x08\x08"[..steps]),
            None => self.sequence(x.abs_diff(column), if x < column { b'D' } else { b'C' }),
        }
    }

    fn jump_to(&mut self, x: usize, y: usize) {
        if x == 0 {
            return self.sequence(y + 1, b'H');
        }
        self.sequence(y + 1, b';');
        self.number(x + 1);
        self.bytes.push(b'H');
    }

    fn select(&mut self, wanted: Attributes) {
        let mut now = std::mem::replace(&mut self.attributes, wanted);
        if now == wanted {
            return;
        }
        self.introduce();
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

    #[inline]
    fn parameters(&mut self, codes: &[u8]) {
        for &code in codes {
            self.number(code.into());
            self.bytes.push(b';');
        }
    }

    fn sequence(&mut self, parameter: usize, end: u8) {
        self.introduce();
        if parameter != 1 || end == b';' {
            self.number(parameter);
        }
        self.bytes.push(end);
    }

    fn number(&mut self, number: usize) {
        if number >= 1000 {
            self.number(number / 1000);
        }
        for place in [100, 10] {
            if number >= place {
                self.bytes.push(b'0' + (number / place % 10) as u8);
            }
        }
        self.bytes.push(b'0' + (number % 10) as u8);
    }

    fn introduce(&mut self) {
        self.bytes.push(b'\x1b');
        self.bytes.push(b'[');
    }
}

fn digits(number: usize) -> usize {
    number.max(1).ilog10() as usize + 1
}
