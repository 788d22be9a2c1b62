//! Where marines can get to on a deck, given all the time and bolts that they want.

use crate::intent::Direction;
use crate::scene::{Deck, Grid, Tile, TileContent, TilePos};

/// The tiles that can be stood on from `starts`. Props and KREEP can be shot away, so they do not count.
fn reach(deck: &Deck, starts: &[TilePos], leaps: bool) -> Grid<bool> {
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

/// The first cell or nest that is in no line of fire from anywhere that a marine can stand.
pub fn unreachable_kreep(deck: &Deck, contents: &Grid<TileContent>, spawns: &[TilePos]) -> Option<TilePos> {
    let reached = reach(deck, spawns, true);
    // A door that nobody can walk up to stays shut.
    let lets_bolts_by = |&pos: &TilePos| match deck.tiles.get(pos) {
        Tile::Door(_) => reached.get(pos),
        tile => !tile.is_opaque(),
    };
    let in_a_line_of_fire = |target: TilePos| {
        Direction::ALL.into_iter().any(|direction| {
            let line = (1..).map(|tiles| target.moved(direction, tiles));
            line.take_while(lets_bolts_by).any(|pos| reached.get(pos))
        })
    };
    let mut kreep = contents.iter().filter(|(_, content)| content.is_alive()).map(|(pos, _)| pos);
    kreep.find(|&pos| !in_a_line_of_fire(pos))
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
    let needs_no_leap = |&spawn: &TilePos| reach(deck, &[spawn], false) == reach(deck, &[spawn], true);
    floor.all(|(pos, _)| in_a_block(pos)) && spawns.iter().all(needs_no_leap)
}

#[cfg(test)]
mod tests {
    use crate::game::Level;

    #[test]
    fn fittings_need_no_block_of_floor_and_complete_none() {
        assert!(Level::from_map("1.#..\n..+..").roomy);
        assert!(!Level::from_map("1..\n>>>").roomy);
    }
}
