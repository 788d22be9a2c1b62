//! Where marines can get to on a deck, given all the time and bolts that they want.

use super::Level;
use crate::intent::Direction;
use crate::scene::{Deck, Grid, Tile, TileContent, TilePos};

/// The tiles that can be stood on from `starts`. Props and KREEP can be shot away, so they do not count.
pub fn reach(deck: &Deck, starts: &[TilePos], leaps: bool) -> Grid<bool> {
    let tiles = &deck.tiles;
    let mut reached = Grid::new(tiles.width(), tiles.height());
    let mut frontier = starts.to_vec();
    while let Some(pos) = frontier.pop() {
        if !tiles.get(pos).is_footing() || std::mem::replace(&mut reached[pos], true) {
            continue;
        }
        frontier.extend(deck.exit_from(pos));
        for direction in Direction::ALL {
            let over_a_pit = leaps && tiles.get(pos.next(direction)) == Tile::Pit;
            frontier.push(pos.moved(direction, if over_a_pit { 2 } else { 1 }));
        }
    }
    reached
}

/// The separate areas that the spawns lie in. Every way can be taken back, so they never overlap.
pub fn areas(deck: &Deck, spawns: &[TilePos], leaps: bool) -> Vec<Grid<bool>> {
    let mut areas: Vec<Grid<bool>> = Vec::new();
    for &spawn in spawns {
        if !areas.iter().any(|area| area[spawn]) {
            areas.push(reach(deck, &[spawn], leaps));
        }
    }
    areas
}

/// Marks and returns the tiles that `is_open` joins to `starts`, side by side. Marked tiles count as shut.
pub fn flood(
    marked: &mut Grid<bool>,
    starts: impl IntoIterator<Item = TilePos>,
    is_open: impl Fn(TilePos) -> bool,
) -> Vec<TilePos> {
    let (mut frontier, mut flooded) = (Vec::from_iter(starts), Vec::new());
    while let Some(pos) = frontier.pop() {
        if marked.contains(pos) && !marked[pos] && is_open(pos) {
            marked[pos] = true;
            flooded.push(pos);
            frontier.extend(pos.neighbours());
        }
    }
    flooded
}

/// The tiles that a bolt can hit, fired from some other tile of `reached`.
pub fn in_line_of_fire(deck: &Deck, reached: &Grid<bool>) -> Grid<bool> {
    // A door that nobody can walk up to stays shut.
    let stops_bolts = |tile: Tile| tile.is_opaque() || matches!(tile, Tile::Door(_));
    let mut exposed = Grid::new(reached.width(), reached.height());
    for (shooter, _) in reached.iter().filter(|&(_, reached)| reached) {
        for direction in Direction::ALL {
            let mut pos = shooter.next(direction);
            while exposed.contains(pos) {
                exposed[pos] = true;
                // A shot from the next reached tile covers the rest, so each line is walked once.
                if reached[pos] || stops_bolts(deck.tiles[pos]) {
                    break;
                }
                pos = pos.next(direction);
            }
        }
    }
    exposed
}

/// The first `wanted` thing that is in no line of fire from anywhere that a marine can stand.
pub fn first_out_of_reach(level: &Level, wanted: fn(TileContent) -> bool) -> Option<TilePos> {
    let exposed = in_line_of_fire(&level.deck, &reach(&level.deck, &level.spawns, true));
    level.contents.iter().find(|&(pos, content)| wanted(content) && !exposed[pos]).map(|(pos, _)| pos)
}

/// Whether every floor tile is part of a 2x2 block of floor, and no leap is needed to get around.
pub fn is_roomy(deck: &Deck, spawns: &[TilePos]) -> bool {
    let in_a_block = |pos: TilePos| {
        [(-1, -1), (-1, 1), (1, -1), (1, 1)].into_iter().any(|(dx, dy)| {
            let rest = [(dx, 0), (0, dy), (dx, dy)].map(|(x, y)| TilePos::new(pos.x + x, pos.y + y));
            rest.into_iter().all(|pos| deck.tiles.get(pos) == Tile::Floor)
        })
    };
    let mut floor = deck.tiles.iter().filter(|&(_, tile)| tile == Tile::Floor);
    floor.all(|(pos, _)| in_a_block(pos)) && areas(deck, spawns, false) == areas(deck, spawns, true)
}
