//! An order for changed cells in which colours change seldom.

use crate::terminal::glyph::{Glyph, Ink};

/// Background by background, and within each, foreground by foreground. A background starts with the
/// foreground that is already set and ends with one that the next needs, where it can.
pub fn by_colour(cells: &[usize], glyphs: &[Glyph], mut fg: Ink) -> Vec<usize> {
    let mut keyed: Vec<_> =
        cells.iter().map(|&cell| (glyphs[cell].bg, glyphs[cell].needed_fg(), cell)).collect();
    keyed.sort_unstable();
    let mut backgrounds: Vec<Vec<_>> =
        keyed.chunk_by(|a, b| a.0 == b.0).map(|same| same.chunk_by(|a, b| a.1 == b.1).collect()).collect();
    let mut order = Vec::with_capacity(cells.len());
    let needs = |groups: &[&[(Ink, Option<Ink>, usize)]], fg: Ink| {
        groups.iter().position(|group| group[0].1 == Some(fg))
    };
    while !backgrounds.is_empty() {
        let next = backgrounds.iter().position(|groups| needs(groups, fg).is_some()).unwrap_or(0);
        let mut groups = backgrounds.swap_remove(next);
        // Spaces take any foreground, so they go with the first.
        let spaces = if groups[0][0].1.is_none() { groups.remove(0) } else { &[] };
        let start = needs(&groups, fg).inspect(|&place| groups.swap(0, place)).map_or(0, |_| 1);
        let is_needed_later = |&place: &usize| {
            groups[place][0].1.is_some_and(|fg| backgrounds.iter().any(|later| needs(later, fg).is_some()))
        };
        if let Some(place) = (start..groups.len()).find(is_needed_later) {
            let last = groups.len() - 1;
            groups.swap(place, last);
        }
        let first = order.len();
        order.extend(spaces.iter().chain(groups.first().copied().unwrap_or_default()).map(|keyed| keyed.2));
        order[first..].sort_unstable();
        order.extend(groups.iter().skip(1).flat_map(|group| group.iter().map(|keyed| keyed.2)));
        fg = groups.last().and_then(|group| group[0].1).unwrap_or(fg);
    }
    order
}
