//! Finds the parts of a picture that have only moved, as when a view scrolls or shakes.

use std::ops::Range;

use crate::terminal::glyph::Glyph;

/// The furthest moves that are looked for.
const MOST_COLUMNS: isize = 8;
const MOST_ROWS: isize = 4;
/// A shift costs about as much as drawing this many cells.
const PRICE: i32 = 4;
/// A row with fewer changes is not searched, and neither is a frame with less than two rows of them.
const BUSY_ROW: usize = 8;
/// After a search of every move has found nothing new, so many rows try only the moves already found.
const RESTING_ROWS: usize = 3;

/// Cells of one row that move sideways, or whole rows that move up or down.
pub struct Shift {
    pub row: Option<usize>,
    /// The columns or rows that change, with those that are left empty.
    pub span: Range<usize>,
    /// Left and up are negative.
    pub by: isize,
}

/// Makes the shifts that bring `shown` nearer to `wanted`, and returns them.
pub fn apply(shown: &mut [Glyph], wanted: &[Glyph], changed: &[usize], width: usize) -> Vec<Shift> {
    let mut shifts = Vec::new();
    if changed.len() < 2 * width {
        return shifts;
    }
    let mut search = Search::default();
    shifts.extend(shift_rows(shown, wanted, width));
    for (row, (shown, wanted)) in shown.chunks_mut(width).zip(wanted.chunks(width)).enumerate() {
        // Terminals disagree on what becomes of half a wide character.
        if shown.iter().any(|glyph| glyph.is_wide()) {
            continue;
        }
        while let Some((span, by)) = search.shift_columns(shown, wanted, row) {
            shifts.push(Shift { row: Some(row), span, by });
        }
    }
    shifts
}

fn shift_rows(shown: &mut [Glyph], wanted: &[Glyph], width: usize) -> Option<Shift> {
    // Every other column is enough to tell.
    let matches = |to: usize, from: usize| {
        let pairs = wanted[to * width..][..width].iter().zip(&shown[from * width..]).step_by(2);
        2 * pairs.filter(|(wanted, shown)| wanted == shown).count() as i32
    };
    let in_place: Vec<_> = (0..shown.len() / width).map(|row| matches(row, row)).collect();
    let best =
        both_ways(MOST_ROWS).map(|by| best_span(&in_place, by, matches)).max_by_key(|found| found.gain)?;
    (best.gain > width as i32 / 2).then(|| {
        move_within(&mut shown[best.span.start * width..best.span.end * width], best.by * width as isize);
        Shift { row: None, span: best.span, by: best.by }
    })
}

/// The search for sideways moves through one frame.
#[derive(Default)]
struct Search {
    /// They are tried first, since the rows of one view all move alike.
    moves_found: Vec<isize>,
    rests_until_row: usize,
}

impl Search {
    fn shift_columns(
        &mut self,
        shown: &mut [Glyph],
        wanted: &[Glyph],
        row: usize,
    ) -> Option<(Range<usize>, isize)> {
        let matches = |to: usize, from: usize| i32::from(wanted[to] == shown[from]);
        let changes = wanted.iter().zip(&*shown).filter(|(wanted, shown)| wanted != shown).count();
        if changes < BUSY_ROW {
            return None;
        }
        let in_place: Vec<_> = (0..shown.len()).map(|x| matches(x, x)).collect();
        let try_move = |by| best_span(&in_place, by, matches);
        let mut best = self.moves_found.iter().copied().map(try_move).max_by_key(|found| found.gain);
        let gain = best.as_ref().map_or(0, |found| found.gain);
        if gain <= changes as i32 / 3 && row >= self.rests_until_row {
            let others = both_ways(MOST_COLUMNS).filter(|by| !self.moves_found.contains(by));
            match others.map(try_move).max_by_key(|found| found.gain) {
                Some(found) if found.gain > gain.max(PRICE) => {
                    self.moves_found.push(found.by);
                    best = Some(found);
                }
                _ => self.rests_until_row = row + RESTING_ROWS,
            }
        }
        let best = best.filter(|found| found.gain > PRICE)?;
        move_within(&mut shown[best.span.clone()], best.by);
        Some((best.span, best.by))
    }
}

/// The nearest come last, and so win a tie.
fn both_ways(most: isize) -> impl Iterator<Item = isize> {
    (1..=most).rev().flat_map(|by| [by, -by])
}

struct Found {
    span: Range<usize>,
    by: isize,
    /// How many more cells are right after it.
    gain: i32,
}

/// The span whose shift `by` so many places gains most. `in_place` says how many cells of each place
/// are right already, and `matches` how many would be if it were filled from another.
fn best_span(in_place: &[i32], by: isize, matches: impl Fn(usize, usize) -> i32) -> Found {
    let (count, length) = (by.unsigned_abs(), in_place.len());
    // Moving a span from `start` to `end` fills the places from `start + lead` to `end - count + lead`.
    let lead = if by < 0 { 0 } else { count };
    let mut best = Found { span: 0..0, by, gain: 0 };
    let (mut start, mut gain) = (0, 0);
    for place in 0..length.saturating_sub(count) {
        if gain <= 0 {
            (start, gain) = (place, 0);
        }
        gain += matches(place + lead, place + count - lead) - in_place[place + lead];
        // A span that reaches the edge needs one command instead of two.
        let end = place + count + 1;
        let bonus = i32::from(end == length);
        if gain + bonus > best.gain {
            best = Found { span: start..end, by, gain: gain + bonus };
        }
    }
    if !best.span.is_empty() {
        let emptied = if by < 0 { best.span.end - count } else { best.span.start };
        best.gain -= in_place[emptied..][..count].iter().sum::<i32>();
    }
    best
}

fn move_within(cells: &mut [Glyph], by: isize) {
    let (count, length) = (by.unsigned_abs(), cells.len());
    if by < 0 {
        cells.copy_within(count.., 0);
        cells[length - count..].fill(Glyph::UNKNOWN);
    } else {
        cells.copy_within(..length - count, count);
        cells[..count].fill(Glyph::UNKNOWN);
    }
}
