//! The order of a match's arenas.

use std::sync::Arc;

use rand::SeedableRng;
use rand::seq::SliceRandom;

use super::{Dice, Level};

/// Deals every arena once before any comes again, and never the same one twice running.
#[derive(Clone, Debug)]
pub struct Rotation {
    /// The match's random stream. Each round's spawns, lots and dice are drawn from it too.
    pub dice: Dice,
    undealt: Vec<usize>,
    last: Option<usize>,
}

impl Rotation {
    pub fn new(seed: u64) -> Self {
        Self { dice: Dice::seed_from_u64(seed), undealt: Vec::new(), last: None }
    }

    /// Starts on a new list of levels, in which the one being played is at `current`.
    pub fn restart(&mut self, current: Option<usize>) {
        (self.undealt, self.last) = (Vec::new(), current);
    }

    /// An index into `levels`.
    pub fn deal(&mut self, levels: &[Arc<Level>]) -> usize {
        if self.undealt.is_empty() {
            self.undealt = (0..levels.len()).collect();
            self.undealt.shuffle(&mut self.dice);
            // A match opens on a plain deck, or failing that on one that everyone can see whole.
            let merit = |level: usize| match (self.last, &levels[level].deck) {
                (Some(last), _) => u8::from(last != level),
                (None, deck) => u8::from(deck.is_plain()) + u8::from(deck.is_standard_size()),
            };
            if let Some(leader) = (0..levels.len()).max_by_key(|&place| merit(self.undealt[place])) {
                self.undealt.swap(leader, levels.len() - 1);
            }
        }
        self.last = self.undealt.pop();
        self.last.unwrap_or(0)
    }
}
