//! Pixel art at a size that it was not drawn for.
//!
//! Whole lines of pixels are repeated or merged, never blended, so colours stay exact. They are chosen
//! alike on both sides of the middle, so whatever is symmetric stays so.

use std::ops::Range;

/// A length of `from` pixels shown in `to`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stretch {
    pub from: i32,
    pub to: i32,
}

impl Stretch {
    /// From the art that serves a tile of `size` pixels. An odd size takes the next larger art, whose
    /// two middle lines become one: that keeps its detail, and gives it a true centre.
    pub fn to_tile(size: i32) -> Self {
        Self { from: (size + size % 2).clamp(4, 8), to: size }
    }

    /// Where pixel `index` shows. Pixels outside the length keep their size. The two in the middle
    /// share the centre of an odd length, so that a line through either of them is never lost.
    #[inline]
    pub fn span(self, index: i32) -> Range<i32> {
        let Self { from, to } = self;
        if index < 0 || from == to {
            index..index + 1
        } else if index >= from {
            index - from + to..index - from + to + 1
        } else {
            self.start(index)..to - self.start(from - 1 - index)
        }
    }

    /// The pixel that shows at `place`, from 0 to `to`, twice; or the two that share it.
    pub fn sources(self, place: i32) -> [i32; 2] {
        let last = |place| (0..self.from).rfind(|&index| self.start(index) <= place).unwrap_or(0);
        [self.from - 1 - last(self.to - 1 - place), last(place)]
    }

    /// A place on the very boundary goes to the pixel nearer the middle.
    fn start(self, index: i32) -> i32 {
        let Self { from, to } = self;
        (2 * index * to + from - i32::from(2 * index <= from)) / (2 * from)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_line_shows_every_place_is_filled_and_a_mirror_image_stays_one() {
        for stretch in (4..=32).map(Stretch::to_tile) {
            let Stretch { from, to } = stretch;
            for index in -2..from + 2 {
                let (span, mirrored) = (stretch.span(index), stretch.span(from - 1 - index));
                assert!(!span.is_empty(), "{index} is lost in {stretch:?}");
                assert_eq!(span, to - mirrored.end..to - mirrored.start, "{stretch:?}");
            }
            assert!(
                (0..to).all(|place| stretch
                    .sources(place)
                    .iter()
                    .all(|&index| stretch.span(index).contains(&place))),
                "{stretch:?}"
            );
        }
    }
}
