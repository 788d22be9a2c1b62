//! An order for changed cells in which colours change seldom.

use std::ops::Range;

use crate::terminal::glyph::{Glyph, Ink};

/// Its lists are kept from frame to frame only for their storage.
#[derive(Default)]
pub struct ColourOrder {
    /// Each cell behind its background and foreground, as one number that sorts quickly.
    keyed: Vec<u128>,
    groups: Vec<Group>,
    /// Those still to be drawn, each a run of `groups`.
    backgrounds: Vec<Range<usize>>,
    order: Vec<usize>,
}

/// The cells that have the same two colours.
#[derive(Clone)]
struct Group {
    bg: Ink,
    /// Spaces need none.
    fg: Option<Ink>,
    /// A run of `keyed`.
    cells: Range<usize>,
}

impl ColourOrder {
    /// Background by background, and within each, foreground by foreground. A background starts with the
    /// foreground that is already set and ends with one that the next needs, where it can.
    pub fn of(&mut self, cells: &[usize], glyphs: &[Glyph], mut fg: Ink) -> &[usize] {
        self.group(cells, glyphs);
        let Self { keyed, groups, backgrounds, order } = self;
        let needs = |groups: &[Group], fg: Ink| groups.iter().position(|group| group.fg == Some(fg));
        order.clear();
        while !backgrounds.is_empty() {
            let next = backgrounds.iter().position(|run| needs(&groups[run.clone()], fg).is_some());
            let run = backgrounds.swap_remove(next.unwrap_or(0));
            let mut inked = run.start + usize::from(groups[run.start].fg.is_none())..run.end;
            // Spaces take any foreground, so they go with the first.
            let mixed = run.start..run.end.min(inked.start + 1);
            if let Some(place) = needs(&groups[inked.clone()], fg) {
                groups.swap(inked.start, inked.start + place);
                inked.start += 1;
            }
            let is_needed_later = |&place: &usize| {
                let is_needed =
                    |fg| backgrounds.iter().any(|later| needs(&groups[later.clone()], fg).is_some());
                groups[place].fg.is_some_and(is_needed)
            };
            if let Some(place) = inked.find(is_needed_later) {
                groups.swap(place, run.end - 1);
            }
            let first = order.len();
            for place in run.clone() {
                order.extend(keyed[groups[place].cells.clone()].iter().map(|&key| key as u32 as usize));
                if place + 1 == mixed.end && mixed.len() > 1 {
                    order[first..].sort_unstable();
                }
            }
            fg = groups[run.end - 1].fg.unwrap_or(fg);
        }
        order
    }

    fn group(&mut self, cells: &[usize], glyphs: &[Glyph]) {
        let key = |&cell: &usize| {
            let fg = glyphs[cell].needed_fg().map_or(0, |fg| fg.number() + 1);
            u128::from(glyphs[cell].bg.number()) << 96 | u128::from(fg) << 64 | cell as u128
        };
        self.keyed.clear();
        self.keyed.extend(cells.iter().map(key));
        self.keyed.sort_unstable();
        self.groups.clear();
        let mut start = 0;
        for same in self.keyed.chunk_by(|a, b| a >> 64 == b >> 64) {
            let glyph = glyphs[same[0] as u32 as usize];
            let place = self.groups.len();
            match self.backgrounds.last_mut().filter(|run| self.groups[run.start].bg == glyph.bg) {
                Some(run) => run.end += 1,
                None => self.backgrounds.push(place..place + 1),
            }
            self.groups.push(Group { bg: glyph.bg, fg: glyph.needed_fg(), cells: start..start + same.len() });
            start += same.len();
        }
    }
}
