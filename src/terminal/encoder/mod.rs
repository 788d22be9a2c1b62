//! A frame into the fewest bytes that turn the last one into it.
//!
//! Whatever has only moved is shifted by the terminal itself. A colour costs up to 19 bytes and a
//! cursor move about 6, so the remaining cells are tried both in reading order and grouped by colour,
//! and the shorter is sent.

mod order;
mod pen;
mod shifts;
#[cfg(test)]
mod tests;

use ratatui::layout::Size;

use super::glyph::{Clusters, Glyph, Restrictions};
use super::layers::Layers;
use super::probe;
use order::ColourOrder;
use pen::Pen;

const BEGIN_UPDATE: &[u8] = b"\x1b[?2026h";
const END_UPDATE: &[u8] = b"\x1b[?2026l";

#[derive(Default)]
pub struct Encoder {
    /// What the terminal shows, if that is known.
    size: Option<Size>,
    shown: Vec<Glyph>,
    wanted: Vec<Glyph>,
    clusters: Clusters,
    /// The cells in which `shown` differs from `wanted`.
    changed: Vec<usize>,
    /// Whether the last frame left some of them undrawn.
    is_behind: bool,
    /// The row at which the last frame was cut short. The next starts there, so that no row starves.
    resume_row: usize,
    pen: Pen,
    in_order: Pen,
    by_colour: Pen,
    colour_order: ColourOrder,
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

    /// One synchronized update, or nothing if nothing changed. Rows that would take it past
    /// `most_bytes` are left for the frames that follow.
    pub fn encode(&mut self, frame: &Layers, limits: Restrictions, most_bytes: Option<usize>) -> &[u8] {
        if self.clusters.is_full() {
            (self.clusters, self.size) = Default::default();
        }
        let size = frame.text.area.as_size();
        let (width, height) = (usize::from(size.width), usize::from(size.height));
        let only_ascii = limits.only_ascii || frame.only_ascii;
        let was_ascii = self.was_ascii.replace(only_ascii).unwrap_or(only_ascii);
        let repaint = self.size.replace(size) != Some(size) || was_ascii != only_ascii;
        let has_wide = self.read(frame, Restrictions { only_ascii, ..limits });
        self.pen.begin(BEGIN_UPDATE);
        if repaint {
            self.resume_row = 0;
            self.shown.clear();
            self.shown.resize(self.wanted.len(), Glyph::BLANK);
            if only_ascii && !was_ascii {
                self.pen.bytes.extend(probe::UNPROTECT);
            }
            self.pen.clear_screen();
            if self.probes && !only_ascii && height > 1 {
                self.pen.bytes.extend(probe::QUESTION);
            }
        }
        if std::mem::take(&mut self.is_behind) || repaint || has_wide {
            self.find_changes();
        }
        if !repaint {
            if self.changed.is_empty() {
                return &[];
            }
            let shifts = shifts::apply(&mut self.shown, &self.wanted, &self.changed, width);
            shifts.iter().for_each(|shift| self.pen.shift(shift, width, height));
            if !shifts.is_empty() {
                self.find_changes();
            }
        }
        self.draw_within(most_bytes.unwrap_or(usize::MAX), width);
        self.pen.bytes.extend(END_UPDATE);
        &self.pen.bytes
    }

    /// Lists the cells that differ from the last frame, and returns whether a wide character spoils that list.
    fn read(&mut self, frame: &Layers, limits: Restrictions) -> bool {
        let cells = frame.text.content.iter().zip(&frame.pixels);
        let (is_unlimited, mut has_wide) = (limits == Restrictions::default(), false);
        self.wanted.resize(cells.len(), Glyph::BLANK);
        self.changed.clear();
        for (index, (wanted, (cell, &pixels))) in self.wanted.iter_mut().zip(cells).enumerate() {
            let glyph = match Glyph::of_true_pixels(cell, pixels).filter(|_| is_unlimited) {
                Some(glyph) => glyph,
                None => Glyph::of(cell, pixels, limits, &mut self.clusters),
            };
            has_wide |= glyph.is_wide();
            if glyph != *wanted {
                *wanted = glyph;
                self.changed.push(index);
            }
        }
        if has_wide {
            self.wanted.chunks_mut(frame.text.area.width.into()).for_each(cover_beside_wide);
        }
        has_wide
    }

    fn find_changes(&mut self) {
        self.changed.clear();
        for (index, (shown, wanted)) in self.shown.iter().zip(&self.wanted).enumerate() {
            if shown != wanted {
                self.changed.push(index);
            }
        }
    }

    /// Draws as many whole rows of changes as fit, and at least one.
    fn draw_within(&mut self, most_bytes: usize, width: usize) {
        let resumed = self.changed.partition_point(|&index| index < self.resume_row * width);
        self.changed.rotate_left(resumed);
        self.resume_row = 0;
        loop {
            let (length, changed) = (self.try_both_orders(width), &self.changed);
            if length <= most_bytes {
                break;
            }
            let share = changed.len() * most_bytes / length;
            let starts_a_row = |&place: &usize| changed[place] / width != changed[place - 1] / width;
            let cut = (1..=share).rfind(starts_a_row).or_else(|| (1..changed.len()).find(starts_a_row));
            let Some(cut) = cut else { break };
            (self.resume_row, self.is_behind) = (changed[cut] / width, true);
            self.changed.truncate(cut);
        }
        let is_grouped = self.by_colour.bytes.len() < self.in_order.bytes.len();
        std::mem::swap(&mut self.pen, if is_grouped { &mut self.by_colour } else { &mut self.in_order });
        self.changed.iter().for_each(|&index| self.shown[index] = self.wanted[index]);
    }

    /// Returns the shorter length.
    fn try_both_orders(&mut self, width: usize) -> usize {
        let grouped = self.colour_order.of(&self.changed, &self.wanted, self.pen.fg());
        let mut shortest = usize::MAX;
        for (pen, cells) in [(&mut self.by_colour, grouped), (&mut self.in_order, &self.changed[..])] {
            pen.follow(&self.pen);
            for &index in cells.iter().filter(|&&index| self.wanted[index] != Glyph::COVERED) {
                pen.put(self.wanted[index], index % width, index / width, width, &self.clusters);
                if pen.bytes.len() > shortest {
                    break;
                }
            }
            shortest = shortest.min(pen.bytes.len());
        }
        shortest + END_UPDATE.len()
    }
}

/// A wide character covers the next cell, and is left out where the row has none.
fn cover_beside_wide(row: &mut [Glyph]) {
    for x in 0..row.len() {
        if row[x].is_wide() && row[x] != Glyph::COVERED {
            match row.get_mut(x + 1) {
                Some(next) => *next = Glyph::COVERED,
                None => row[x] = Glyph::BLANK,
            }
        }
    }
}
