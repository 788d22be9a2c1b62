//! A queen, and the strikes that are her only way to harm a marine.

use strum::{Display, VariantArray};

use super::{Direction, Lane, Scene, Seat, TilePos, WorldPos};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum QueenKind {
    Matriarch,
    Ram,
    Wyrm,
    Empress,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pose {
    Arriving,
    Waiting,
    /// A strike of hers is on its way.
    Rearing,
    Rushing,
    Dazed,
    /// Under the floor, and then on her way to where she will come up.
    Burrowed,
    Tunnelling,
    /// Between two phases.
    Roaring,
    Dying,
}

/// She is three tiles square, and her positions are those of the middle one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Queen {
    pub kind: QueenKind,
    pub pose: Pose,
    /// Where the pose began and where it leads.
    pub from: TilePos,
    pub to: TilePos,
    pub facing: Direction,
    /// Ticks since the pose began. It ends when this reaches `lasts`.
    pub age: u32,
    pub lasts: u32,
    /// In hits.
    pub health: u32,
    pub full_health: u32,
    /// From 1 to [`Queen::PHASES`].
    pub phase: u32,
    /// The sides that bolts wound. With none, nothing does.
    pub open: Vec<Direction>,
    /// The moves that she has made in this phase.
    pub moves: u32,
    /// The hits that she has taken since she last turned.
    pub hits: u32,
    /// Where the nests nearest to her stood when she came.
    pub roots: Vec<TilePos>,
}

impl Queen {
    pub const PHASES: u32 = 3;

    /// Unhurt, shut on every side, and waiting on `at`.
    pub fn new(kind: QueenKind, at: TilePos, health: u32) -> Self {
        Self {
            kind,
            pose: Pose::Waiting,
            from: at,
            to: at,
            facing: Direction::Down,
            age: 0,
            lasts: 1,
            health,
            full_health: health,
            phase: 1,
            open: Vec::new(),
            moves: 0,
            hits: 0,
            roots: Vec::new(),
        }
    }

    /// The middle of the body.
    pub fn at(&self) -> WorldPos {
        match self.pose {
            Pose::Rushing | Pose::Tunnelling => {
                let lasts = self.lasts.max(1);
                self.from.centre().toward(self.to.centre(), self.age.min(lasts) as i32, lasts as i32)
            }
            _ => self.from.centre(),
        }
    }

    pub fn tile(&self) -> TilePos {
        self.at().tile()
    }

    pub fn is_underground(&self) -> bool {
        matches!(self.pose, Pose::Burrowed | Pose::Tunnelling)
    }

    /// Whether her body is on `pos`.
    pub fn covers(&self, pos: TilePos) -> bool {
        !self.is_underground() && self.tile().touches(pos)
    }

    /// Whether a shot that is heading that way wounds her. A blast or a rail has no `heading`, and needs only
    /// some side to be open.
    pub fn is_open_to(&self, heading: Option<Direction>) -> bool {
        heading.map_or(!self.open.is_empty(), |heading| self.open.contains(&heading.opposite()))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum StrikeKind {
    Tendril,
    Charge,
    Rocks,
    Spikes,
    Acid,
    Tide,
}

/// Marked lanes. The first tile of each is struck when `age` reaches `strikes_at`, and each later one `pace`
/// ticks after the one before. A tile then kills for `holds` ticks.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Strike {
    pub kind: StrikeKind,
    pub lanes: Vec<Lane>,
    pub age: u32,
    pub strikes_at: u32,
    pub pace: u32,
    pub holds: u32,
}

impl Strike {
    /// The ticks until `pos` is struck, or 0 while it is. `None` once the strike has passed, or if it never comes.
    pub fn ticks_until(&self, pos: TilePos) -> Option<u32> {
        let lanes = self.lanes.iter().filter(|lane| lane.contains(pos));
        lanes.filter_map(|&lane| self.ticks_in(lane, pos)).min()
    }

    /// Every tile that is marked or being struck, with its lane's direction and [`Strike::ticks_until`].
    pub fn tiles(&self) -> impl Iterator<Item = (TilePos, Direction, u32)> {
        self.lanes.iter().flat_map(move |&lane| {
            lane.tiles().filter_map(move |pos| Some((pos, lane.direction, self.ticks_in(lane, pos)?)))
        })
    }

    fn ticks_in(&self, lane: Lane, pos: TilePos) -> Option<u32> {
        let due = self.strikes_at + self.pace * lane.from.distance(pos) as u32;
        (self.age < due + self.holds).then(|| due.saturating_sub(self.age))
    }
}

impl Scene {
    /// Whether a queen's body is on `pos`.
    #[inline]
    pub fn has_queen_on(&self, pos: TilePos) -> bool {
        self.queen.as_ref().is_some_and(|queen| queen.covers(pos))
    }

    /// A marine whom she has come down on, and who lives, can walk out from under her.
    #[inline]
    pub fn queen_blocks(&self, seat: Seat, pos: TilePos) -> bool {
        self.has_queen_on(pos)
            && !self.players[seat].marine().is_some_and(|marine| self.has_queen_on(marine.tile))
    }
}
