//! Which tiles are about to kill whoever stands on them, and how soon. Both looks stripe them in the same
//! way whatever the threat is, so that a player has one sign to learn.

use super::space::{Area, Scale, px};
use crate::scene::{Activity, Creature, Scene, Tile, TileContent, TilePos};

/// How long a rammed barrel takes to go off.
const RAMMED_FUSE: u32 = 12;

/// A warning only ever moves down this list, so it never flickers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Urgency {
    Early,
    Coming,
    Soon,
    Now,
    /// The threat itself is there, and the stripes give way to it.
    Struck,
}

impl Urgency {
    fn with(ticks_left: u32) -> Self {
        match ticks_left {
            0 => Self::Struck,
            1..=10 => Self::Now,
            11..=24 => Self::Soon,
            25..=60 => Self::Coming,
            _ => Self::Early,
        }
    }
}

pub struct Warnings<'a> {
    scene: &'a Scene,
    /// In order, so the soonest for a tile comes first. The flood is left out, since it can mark thousands of tiles.
    ticks_left: Vec<(TilePos, u32)>,
}

impl<'a> Warnings<'a> {
    pub fn of(scene: &'a Scene) -> Self {
        let mut warnings = Self { scene, ticks_left: Vec::new() };
        for lash in &scene.lashes {
            warnings.add(lash.lane.tiles(), lash.strikes_at.saturating_sub(lash.age));
        }
        for (pos, _, ticks) in scene.strikes.iter().flat_map(|strike| strike.tiles()) {
            warnings.add([pos], ticks);
        }
        for creature in &scene.creatures {
            warnings.add_charge(creature);
        }
        for shell in &scene.shells {
            warnings.add(shell.to.square(), shell.lands_at.saturating_sub(shell.age) + 1);
        }
        for (at, ticks) in scene.mines.iter().filter_map(|mine| Some((mine.at, mine.fuse_timer?))) {
            warnings.add(at.square(), ticks);
        }
        warnings.ticks_left.sort_unstable();
        warnings
    }

    /// A box of tiles, outside which nothing is marked or flooded.
    pub fn reach(&self) -> Area {
        if self.scene.sudden_death.is_some() {
            return Area::sized(Scale::square(1).deck(&self.scene.deck));
        }
        let tiles = self.ticks_left.iter().map(|(pos, _)| px(pos.x, pos.y));
        let corners =
            tiles.map(|at| (at, at)).reduce(|a, b| (a.0.zip(b.0, i32::min), a.1.zip(b.1, i32::max)));
        corners.map_or(Area::default(), |(at, last)| Area { at, size: last - at + px(1, 1) })
    }

    #[inline]
    pub fn on(&self, pos: TilePos) -> Option<Urgency> {
        let marked = self.ticks_left.get(self.ticks_left.partition_point(|&(other, _)| other < pos));
        let marked = marked.filter(|&&(other, _)| other == pos).map(|&(_, ticks)| ticks);
        let soonest = marked.into_iter().chain(self.scene.floods_in(pos)).min()?;
        (!self.scene.deck.tiles.get(pos).is_solid() && !self.scene.is_flooded(pos))
            .then(|| Urgency::with(soonest))
    }

    fn add(&mut self, tiles: impl IntoIterator<Item = TilePos>, ticks: u32) {
        self.ticks_left.extend(tiles.into_iter().map(|pos| (pos, ticks)));
    }

    /// The lane of a rush, and the blast of a barrel at the end of it.
    fn add_charge(&mut self, creature: &Creature) {
        let ticks = match creature.activity {
            Activity::Rearing => creature.lasts.saturating_sub(creature.age).max(1),
            Activity::Rushing => 1,
            Activity::Dazed if creature.age < RAMMED_FUSE => 1,
            _ => return,
        };
        self.add(creature.charge().into_iter().flat_map(|lane| lane.tiles()), ticks);
        if creature.activity == Activity::Rushing {
            self.add([creature.tile()], 0);
        }
        let ahead = creature.to.next(creature.facing);
        if self.scene.info.mutators.explodes(self.scene.contents.get(ahead)) {
            let fuse = if creature.activity == Activity::Dazed { 0 } else { RAMMED_FUSE };
            self.add(ahead.square(), ticks + fuse);
        }
    }
}

/// Whether the flood shows on `pos`. Walls stand above it.
#[inline]
pub fn shows_flood(scene: &Scene, pos: TilePos) -> bool {
    scene.is_flooded(pos) && !scene.deck.tiles.get(pos).is_opaque()
}

/// Where the buds of swelling pods and of spores in the air will come down.
pub fn coming_buds(scene: &Scene) -> impl Iterator<Item = TilePos> {
    let pods = scene.creatures.iter().filter(|creature| creature.activity == Activity::Swelling);
    let has_room = |&pos: &TilePos| {
        let tile = scene.deck.tiles.get(pos);
        tile.is_footing() && !matches!(tile, Tile::Door(_)) && scene.contents.get(pos) == TileContent::Nothing
    };
    pods.flat_map(|pod| pod.to.neighbours()).filter(has_room).chain(scene.spores.iter().map(|spore| spore.to))
}
