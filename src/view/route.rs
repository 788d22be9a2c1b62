//! The way from a wave to the airlock, which both looks mark on the floor.

use crate::scene::{Direction, Scene, SiteKind, Tile, TileContent, TilePos};

/// In tiles.
const SPACING: i32 = 4;

/// The bare tiles that get a mark, and the way that each points.
pub fn marks(scene: &Scene) -> Vec<(TilePos, Direction)> {
    let deck = &scene.deck;
    // On the way in to fetch cargo, they would point backward.
    let is_time_to_run = deck.wave.is_some() && (scene.cargo().is_empty() || scene.sudden_death.is_some());
    let airlocks: Vec<TilePos> = deck.sites_of(SiteKind::Airlock).filter(|_| is_time_to_run).collect();
    let Some(&airlock) = airlocks.get(airlocks.len() / 2) else { return Vec::new() };
    // Traced back from the airlock, in legs as long as can be.
    let step_back = |&(pos, way): &(TilePos, Direction)| {
        let ways = std::iter::once(way).chain(Direction::ALL);
        let mut before = ways.map(|way| (pos.next(way.opposite()), way));
        let is_nearer = |pos_before: TilePos| deck.ring_of(pos_before) == deck.ring_of(pos) - 1;
        let gate = deck.exit_from(pos).filter(|&entry| is_nearer(entry)).map(|entry| (entry, way));
        before.find(|&(pos_before, _)| is_nearer(pos_before)).or(gate)
    };
    let is_marked = |&(pos, _): &(TilePos, Direction)| {
        deck.ring_of(pos) % SPACING == 0
            && deck.tiles.get(pos) == Tile::Floor
            && scene.contents.get(pos) == TileContent::Nothing
            && !scene.is_flooded(pos)
            && scene.floods_in(pos).is_none()
    };
    std::iter::successors(Some((airlock, Direction::Right)), step_back).skip(2).filter(is_marked).collect()
}
