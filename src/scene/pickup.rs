//! What lies on the floor, what it arms a marine with, and where each weapon reaches.

use strum::{Display, VariantArray};

use super::{Deck, Direction, Lane, Scene, Seat, Tile, TileContent, TilePos};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum PickupKind {
    Flamer,
    Rail,
    Mortar,
    Mines,
    Shield,
    RapidFire,
}

/// Its tile is only marked until `age` reaches `lands_at`. It is gone at `fades_at`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pickup {
    pub kind: PickupKind,
    pub at: TilePos,
    pub age: u32,
    pub lands_at: u32,
    pub fades_at: u32,
}

impl Pickup {
    pub fn has_landed(self) -> bool {
        self.age >= self.lands_at
    }
}

/// It replaces the gun until its shots are gone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Weapon {
    pub kind: PickupKind,
    pub shots: u8,
}

/// A mortar's shell in the air. It blasts `to` and the eight tiles around it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shell {
    pub owner: Seat,
    pub from: TilePos,
    pub to: TilePos,
    pub age: u32,
    pub lands_at: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mine {
    pub owner: Seat,
    pub at: TilePos,
    /// Ticks until it can be tripped.
    pub arming_timer: u32,
    /// Once tripped, the ticks until it blasts its tile and the eight around it.
    pub fuse_timer: Option<u32>,
}

const FLAME_LENGTH: i32 = 3;
const MORTAR_RANGE: i32 = 5;
const MINE_SLIDE: i32 = 4;

impl Deck {
    /// Where a shell lands: at full range, or short of it if that is not on the deck.
    pub fn mortar_target(&self, from: TilePos, direction: Direction) -> TilePos {
        let mut tiles = (1..=MORTAR_RANGE).rev().map(|tiles| from.moved(direction, tiles));
        // It never falls so short that the blast reaches the gunner.
        let lands = |pos: &TilePos| pos.distance(from) > 1 && !self.tiles.get(*pos).is_opaque();
        tiles.find(lands).unwrap_or(from.moved(direction, 2))
    }
}

impl Scene {
    /// Every tile that one shot of a weapon would strike.
    pub fn weapon_reach(
        &self,
        kind: PickupKind,
        from: TilePos,
        way: Direction,
    ) -> impl Iterator<Item = TilePos> {
        // A blast's square is three rows.
        let square = |TilePos { x, y }| {
            [y - 1, y, y + 1].map(|y| {
                Some(Lane {
                    from: TilePos::new(x - 1, y),
                    to: TilePos::new(x + 1, y),
                    direction: Direction::Right,
                })
            })
        };
        let lanes = match kind {
            PickupKind::Flamer => {
                let mut lanes = self.flame(from, way);
                [lanes.next(), lanes.next(), lanes.next()]
            }
            PickupKind::Rail => [self.rail(from, way), None, None],
            PickupKind::Mortar => square(self.deck.mortar_target(from, way)),
            PickupKind::Mines => square(self.mine_target(from, way)),
            PickupKind::Shield | PickupKind::RapidFire => [None; 3],
        };
        lanes.into_iter().flatten().flat_map(Lane::tiles)
    }

    /// A flame covers the three lanes ahead, each as far as a wall.
    pub fn flame(&self, from: TilePos, direction: Direction) -> impl Iterator<Item = Lane> {
        let [left, right] = direction.sides().map(|side| from.next(side));
        let has_room = !self.stops_bolts(from.next(direction));
        let starts = [from, left, right].into_iter().filter(move |_| has_room);
        starts.filter_map(move |start| {
            Lane::beyond(start, direction, FLAME_LENGTH, |pos| !self.stops_bolts(pos))
        })
    }

    /// A rail goes through everything, as far as a wall.
    pub fn rail(&self, from: TilePos, direction: Direction) -> Option<Lane> {
        Lane::beyond(from, direction, i32::MAX, |pos| !self.stops_bolts(pos))
    }

    /// A mine slides until something is in its way, and stops short of a pit.
    pub fn mine_target(&self, from: TilePos, direction: Direction) -> TilePos {
        let is_open = |pos: TilePos| {
            !self.stops_bolts(pos)
                && !matches!(self.deck.tiles.get(pos), Tile::Pit | Tile::Grille(_))
                && self.contents.get(pos) == TileContent::Nothing
                && !self.has_queen_on(pos)
                && self.mines.iter().all(|mine| mine.at != pos)
        };
        Lane::beyond(from, direction, MINE_SLIDE, is_open).map_or(from, |lane| lane.to)
    }
}
