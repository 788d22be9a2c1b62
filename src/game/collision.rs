//! A drone's box against the deck.
//!
//! The whole box is solid, because rays cast from its corners would miss a thin collider and let
//! it end up inside.

use crate::scene::{Axis, Drone, Scene, TILE, Tile, TilePos, WorldPos};

const THIN: i32 = TILE / 8;
/// Less than a thin collider's thickness, so that no speed can tunnel.
const SUB_STEP: i32 = THIN / 2;
/// A box smaller than a tile touches at most four colliders.
const MOST_CONTACTS: usize = 4;

#[derive(Clone, Copy, Debug)]
struct Rect {
    centre: WorldPos,
    half_width: i32,
    half_height: i32,
}

/// How far a drone is inside a collider, along each axis.
#[derive(Clone, Copy, Debug)]
struct Overlap {
    depth: WorldPos,
    /// From the collider's middle to the drone's.
    offset: WorldPos,
}

impl Rect {
    fn of(tile: Tile, pos: TilePos) -> Option<Self> {
        let (width, height) = match tile {
            Tile::Outside | Tile::Wall => (TILE, TILE),
            Tile::Grille(Axis::Horizontal) | Tile::Door(Axis::Horizontal) => (TILE, THIN),
            Tile::Grille(Axis::Vertical) | Tile::Door(Axis::Vertical) => (THIN, TILE),
            _ => return None,
        };
        Some(Self { centre: pos.centre(), half_width: width / 2, half_height: height / 2 })
    }

    fn overlap(self, drone: WorldPos) -> Option<Overlap> {
        let offset = WorldPos::new(drone.x - self.centre.x, drone.y - self.centre.y);
        let depth = WorldPos::new(
            self.half_width + Drone::HALF - offset.x.abs(),
            self.half_height + Drone::HALF - offset.y.abs(),
        );
        (depth.x > 0 && depth.y > 0).then_some(Overlap { depth, offset })
    }
}

impl Overlap {
    /// Of two wall tiles at a seam the one that covers more is undone first, which clears the other.
    fn area(self) -> i32 {
        self.depth.x.min(2 * Drone::HALF) * self.depth.y.min(2 * Drone::HALF)
    }

    /// The shortest way out. For a box that is also straight away from the collider's closest side.
    fn undo(self, at: WorldPos) -> WorldPos {
        let away = |offset: i32, depth: i32| if offset < 0 { -depth } else { depth };
        if self.depth.x < self.depth.y {
            WorldPos::new(at.x + away(self.offset.x, self.depth.x), at.y)
        } else {
            WorldPos::new(at.x, at.y + away(self.offset.y, self.depth.y))
        }
    }
}

fn deepest_overlap(scene: &Scene, at: WorldPos) -> Option<Overlap> {
    let first = WorldPos::new(at.x - Drone::HALF, at.y - Drone::HALF).tile();
    let last = WorldPos::new(at.x + Drone::HALF - 1, at.y + Drone::HALF - 1).tile();
    let touched = (first.y..=last.y).flat_map(|y| (first.x..=last.x).map(move |x| TilePos::new(x, y)));
    let overlaps = touched.filter_map(|pos| match scene.deck.tiles.get(pos) {
        Tile::Door(_) if !scene.is_shut_door(pos) => None,
        tile => Rect::of(tile, pos)?.overlap(at),
    });
    overlaps.max_by_key(|overlap| overlap.area())
}

/// The place near `at` where a drone overlaps nothing, if there is one.
pub fn pushed_clear(scene: &Scene, mut at: WorldPos) -> Option<WorldPos> {
    for _ in 0..=MOST_CONTACTS {
        match deepest_overlap(scene, at) {
            Some(overlap) => at = overlap.undo(at),
            None => return Some(at),
        }
    }
    None
}

/// `travel` cut into pieces no longer than a sub-step, as the distance covered after each.
fn sub_steps(travel: WorldPos) -> impl Iterator<Item = WorldPos> {
    let pieces = (travel.x.abs().max(travel.y.abs()) + SUB_STEP - 1) / SUB_STEP;
    (1..=pieces).map(move |piece| WorldPos::default().toward(travel, piece, pieces))
}

/// Where a drone at `at` ends up after trying to move by `travel`, sliding along what it meets.
pub fn slide(scene: &Scene, mut at: WorldPos, travel: WorldPos) -> WorldPos {
    let mut before = WorldPos::default();
    for done in sub_steps(travel) {
        let tried = WorldPos::new(at.x + done.x - before.x, at.y + done.y - before.y);
        at = pushed_clear(scene, tried).unwrap_or(at);
        before = done;
    }
    at
}

/// How far along `travel` a drone gets before it touches anything, or `None` if it never does.
pub fn first_contact(scene: &Scene, at: WorldPos, travel: WorldPos) -> Option<i32> {
    let touches =
        |done: &WorldPos| deepest_overlap(scene, WorldPos::new(at.x + done.x, at.y + done.y)).is_some();
    sub_steps(travel).find(touches).map(length)
}

pub fn is_in_doorway(scene: &Scene, drone: WorldPos, door: TilePos) -> bool {
    Rect::of(scene.deck.tiles.get(door), door).is_some_and(|rect| rect.overlap(drone).is_some())
}

pub fn length(vector: WorldPos) -> i32 {
    vector.distance_squared(WorldPos::default()).isqrt() as i32
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::scene::sketch::sketch;

    /// The thin colliders seal off everything right of x = 5 and below y = 4.
    const PEN: &str = "
        1....|..
        .#.-.+..
        ..#..|..
        .|...|..
        --+--#..
        ........";

    fn any_travel() -> impl Strategy<Value = WorldPos> {
        (-900..=900, -900..=900).prop_map(|(x, y)| WorldPos::new(x, y))
    }

    proptest! {
        #![proptest_config(crate::seeds::config(256))]

        #[test]
        fn a_drone_never_ends_inside_a_collider_or_beyond_a_thin_one(path in prop::collection::vec(any_travel(), 30)) {
            let scene = sketch(PEN);
            let mut at = TilePos::new(0, 0).centre();
            for travel in path {
                at = slide(&scene, at, travel);
                let mut colliders = scene.deck.tiles.iter().filter_map(|(pos, tile)| Rect::of(tile, pos));
                prop_assert!(colliders.all(|collider| collider.overlap(at).is_none()), "inside at {at:?}");
                let pen = TilePos::new(5, 4).centre();
                prop_assert!((0..pen.x).contains(&at.x) && (0..pen.y).contains(&at.y), "escaped to {at:?}");
            }
        }

        #[test]
        fn a_drone_pressed_into_a_corner_is_perfectly_still(x in 1..300, y in 1..300, right in any::<bool>(), down in any::<bool>()) {
            for map in ["####\n#1.#\n#..#\n####", "#--#\n|1.+\n|..|\n#+-#"] {
                let scene = sketch(map);
                let travel = WorldPos::new(if right { x } else { -x }, if down { y } else { -y });
                let corner = (0..600 / x.min(y) + 2).fold(WorldPos::new(2 * TILE, 2 * TILE), |at, _| slide(&scene, at, travel));
                prop_assert_eq!(slide(&scene, corner, travel), corner);
            }
        }
    }
}
