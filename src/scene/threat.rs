//! The KREEP's other answers: a nest's eye, the lash and sudden death.

use super::{Deck, Direction, Scene, TICKS_PER_SECOND, TilePos};

/// A straight run of tiles, with both ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lane {
    pub from: TilePos,
    pub to: TilePos,
    pub direction: Direction,
}

impl Lane {
    /// The tiles beyond `start` that are `open`, at most `most` of them, if there are any.
    pub fn beyond(
        start: TilePos,
        direction: Direction,
        most: i32,
        open: impl Fn(TilePos) -> bool,
    ) -> Option<Self> {
        let tiles = (1..=most).map(|tiles| start.moved(direction, tiles));
        let to = tiles.take_while(|&pos| open(pos)).last()?;
        Some(Self { from: start.next(direction), to, direction })
    }

    pub fn contains(self, pos: TilePos) -> bool {
        self.from.distance(pos) + pos.distance(self.to) == self.from.distance(self.to)
    }

    pub fn tiles(self) -> impl Iterator<Item = TilePos> {
        (0..=self.from.distance(self.to)).map(move |tiles| self.from.moved(self.direction, tiles))
    }
}

/// A nest's eye, which follows the side that the nest was last hit from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Eye {
    pub nest: TilePos,
    /// From the nest toward the gun.
    pub side: Direction,
    /// The hits that this side will still take. With none it is shut, and bolts glance off.
    pub hits_left: u8,
    /// Ticks until it forgets this side.
    pub timer: u32,
}

/// A lane that is lit until `age` reaches `strikes_at`, and then holds a tendril for [`Lash::STRIKE`] ticks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lash {
    pub lane: Lane,
    pub age: u32,
    pub strikes_at: u32,
}

impl Lash {
    pub const STRIKE: u32 = 6;

    pub fn is_striking(self) -> bool {
        self.age >= self.strikes_at
    }
}

/// The KREEP floods the deck from its edges. A flooded tile kills and blocks marines, and bolts fly over it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SuddenDeath {
    /// The next ring to flood. See [`Deck::ring_of`].
    pub ring: i32,
    /// Ticks until it does, and then between rings.
    pub timer: u32,
    pub period: u32,
}

impl SuddenDeath {
    /// A tile is marked for this long before it floods.
    pub const WARNING: u32 = 2 * TICKS_PER_SECOND;
}

/// A ring beyond any deck's last.
const NEVER_FLOODS: i32 = 1 << 20;
/// A wave is quick, so it marks only this many rings ahead.
const WAVE_MARKS: u32 = 3;

impl Deck {
    /// How many tiles lie between `pos` and the wave's start, or with no wave the nearest edge of the map.
    pub fn ring_of(&self, pos: TilePos) -> i32 {
        if let Some(wave) = &self.wave {
            return wave.get(pos).map_or(NEVER_FLOODS, |ring| ring as i32);
        }
        pos.x.min(pos.y).min(self.tiles.width() - 1 - pos.x).min(self.tiles.height() - 1 - pos.y)
    }
}

impl Scene {
    pub fn eye_of(&self, nest: TilePos) -> Option<&Eye> {
        self.eyes.iter().find(|eye| eye.nest == nest)
    }

    /// Whether the nest on `nest` has shut the side that a shot heading that way would hit.
    pub fn is_shut_against(&self, nest: TilePos, heading: Direction) -> bool {
        self.eye_of(nest).is_some_and(|eye| eye.hits_left == 0 && eye.side == heading.opposite())
    }

    #[inline]
    pub fn is_flooded(&self, pos: TilePos) -> bool {
        self.sudden_death.is_some_and(|flood| self.deck.ring_of(pos) < flood.ring)
    }

    /// The ticks until `pos` floods, while it is marked.
    #[inline]
    pub fn floods_in(&self, pos: TilePos) -> Option<u32> {
        let flood = self.sudden_death?;
        let rings = u32::try_from(self.deck.ring_of(pos).checked_sub(flood.ring)?).ok()?;
        Some(flood.timer.saturating_add(rings.saturating_mul(flood.period))).filter(|&ticks| {
            ticks <= SuddenDeath::WARNING && (self.deck.wave.is_none() || rings < WAVE_MARKS)
        })
    }
}
