//! A lane change as a person makes it: one direction held, and a brief tap across it. Whether the tap
//! counts is up to the resolver, and a bot learns of a lost one only a reaction time later.

use super::sight::Sight;
use crate::scene::Direction;

/// How many real taps were of each length in ticks, rounded up, from 1.
pub const REAL_TAPS: [u32; 12] = [9, 32, 182, 429, 537, 656, 444, 159, 34, 31, 54, 53];

#[derive(Clone, Copy, Debug)]
pub struct LaneChange {
    pub run: Direction,
    pub side: Direction,
    /// The ticks on which the tap ends, and on which it would be plain that it was lost.
    release_at: u32,
    missed_at: u32,
}

impl LaneChange {
    /// A tap that begins now, `to_decision` ticks before the step under way ends.
    pub fn new(sight: &Sight, run: Direction, side: Direction, to_decision: u32) -> Self {
        let tick = sight.scene.tick;
        let (release_at, missed_at) =
            (tick + length(sight.roll(tick, 7)), tick + to_decision + sight.reflexes.reaction);
        Self { run, side, release_at, missed_at }
    }

    pub fn is_down(self, tick: u32) -> bool {
        tick < self.release_at
    }

    pub fn is_plainly_lost(self, tick: u32) -> bool {
        tick >= self.missed_at
    }
}

/// A tap anywhere in its bin covers one of two whole numbers of ticks, each half of the time.
fn length(roll: u32) -> u32 {
    let nth = roll / 2 % REAL_TAPS.iter().sum::<u32>();
    let totals = REAL_TAPS.iter().scan(0, |total, taps| {
        *total += taps;
        Some(*total)
    });
    (totals.take_while(|&total| total <= nth).count() as u32 + roll % 2).max(1)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn taps_are_as_long_as_real_ones() {
        let all = 2 * REAL_TAPS.iter().sum::<u32>();
        let of_length = |ticks: u32| (0..all).filter(|&roll| length(roll) == ticks).count() as u32;
        assert_eq!([of_length(5), of_length(12), of_length(13)], [537 + 656, 53, 0]);
    }
}
