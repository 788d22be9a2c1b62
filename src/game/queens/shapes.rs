//! The shapes that a queen's strikes mark, as lanes.

use crate::scene::{Direction, Lane, Scene, TilePos};

/// A line reaches this far each way, which is across any standard deck.
pub const REACH: i32 = 18;

/// The `length` tiles from `from` on, less those off the map. Walls give no shelter.
fn span(scene: &Scene, from: TilePos, direction: Direction, length: i32) -> Option<Lane> {
    let mut tiles =
        (0..length).map(|tiles| from.moved(direction, tiles)).filter(|&pos| scene.deck.tiles.contains(pos));
    let from = tiles.next()?;
    Some(Lane { from, to: tiles.next_back().unwrap_or(from), direction })
}

/// The row or the column that holds `pos`.
pub fn line_through(scene: &Scene, pos: TilePos, direction: Direction) -> Option<Lane> {
    span(scene, pos.moved(direction, -REACH), direction, 2 * REACH + 1)
}

/// Three lanes side by side, with the middle one starting on `from`.
pub fn swathe(scene: &Scene, from: TilePos, direction: Direction, length: i32) -> Vec<Lane> {
    let [left, right] = direction.sides().map(|side| from.next(side));
    [from, left, right].into_iter().filter_map(|start| span(scene, start, direction, length)).collect()
}

/// `middle` and the eight tiles around it.
pub fn square(scene: &Scene, middle: TilePos) -> Vec<Lane> {
    swathe(scene, middle.next(Direction::Up), Direction::Down, 3)
}

/// The outline of the square that reaches `radius` tiles from `middle`, clockwise.
pub fn ring(scene: &Scene, middle: TilePos, radius: i32) -> Vec<Lane> {
    use Direction::{Down, Left, Right, Up};
    let side = |(out, along): (Direction, Direction)| {
        span(scene, middle.moved(out, radius).moved(along, -radius), along, 2 * radius)
    };
    [(Up, Right), (Right, Down), (Down, Left), (Left, Up)].into_iter().filter_map(side).collect()
}

pub fn spot(pos: TilePos) -> Lane {
    Lane { from: pos, to: pos, direction: Direction::Up }
}
