//! How far every tile is from the marines, for creatures to follow and for drops to be fair.

use super::round::Round;
use crate::scene::{Deck, Grid, Scene, TilePos};

/// Ticks for which a map of distances is trusted.
const FRESH: u32 = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Travel {
    /// Over floor and the KREEP's cells.
    Ground,
    /// Over everything but walls.
    Air,
}

impl Travel {
    #[inline]
    pub fn crosses(self, scene: &Scene, pos: TilePos) -> bool {
        let tile = scene.deck.tiles.get(pos);
        match self {
            _ if scene.has_queen_on(pos) => false,
            Self::Ground => tile.is_footing() && scene.contents.get(pos).is_low(),
            Self::Air => !tile.is_opaque(),
        }
    }
}

/// The steps from each tile to the nearest of `starts`, or `None` where there is no way of `most` steps.
pub fn distances(
    deck: &Deck,
    starts: &[TilePos],
    most: u16,
    crosses: impl Fn(TilePos) -> bool,
) -> Grid<Option<u16>> {
    let mut steps = Grid::new(deck.tiles.width(), deck.tiles.height());
    let mut queue = Vec::with_capacity((steps.width() * steps.height()) as usize);
    for &start in starts {
        steps[start] = Some(0);
        queue.push((start, 0));
    }
    let mut done = 0;
    while let Some(&(pos, so_far)) = queue.get(done).filter(|&&(_, so_far)| so_far < most) {
        done += 1;
        for next in pos.neighbours() {
            if steps.contains(next) && steps[next].is_none() && crosses(next) {
                steps[next] = Some(so_far + 1);
                queue.push((next, so_far + 1));
            }
        }
    }
    steps
}

/// For one way of travelling: the distances to marines and wards, and the tick that they were measured on.
#[derive(Clone, Debug, Default)]
pub struct PreyMap {
    steps: Grid<Option<u16>>,
    tick: Option<u32>,
}

impl Round {
    /// The steps from `pos` to the nearest marine or ward, if there is a way.
    pub fn steps_to_prey(&mut self, pos: TilePos, travel: Travel) -> Option<u16> {
        let (scene, map) = (&self.scene, &mut self.prey_maps[travel as usize]);
        if map.tick.is_none_or(|tick| scene.tick - tick >= FRESH) {
            let wards = scene.wards().iter().map(|ward| ward.at);
            let prey: Vec<TilePos> = scene.marines().map(|(_, marine)| marine.tile).chain(wards).collect();
            let steps = distances(&scene.deck, &prey, u16::MAX, |pos| travel.crosses(scene, pos));
            *map = PreyMap { steps, tick: Some(scene.tick) };
        }
        map.steps.get(pos)
    }
}
