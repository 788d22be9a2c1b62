//! The announced dangers that a bot has noticed: lit lanes, coming blasts, a queen's strikes, the flood and creatures.

use std::cell::OnceCell;

use super::sight::Sight;
use crate::scene::{Activity, Creature, CreatureKind, Direction, Lane, Mine, Strike, Terrain, TilePos};

/// The risk of a tile that is about to be struck.
pub const DEADLY: i32 = 100;
/// How many steps ahead a bot looks for a way out of a queen's strike.
const FARTHEST_REFUGE: i32 = 5;

pub struct Threats<'a> {
    sight: &'a Sight<'a>,
    lanes: Vec<Lane>,
    /// The middles of blasts to come.
    blasts: Vec<TilePos>,
    strikes: Vec<&'a Strike>,
    /// The creatures that harm by coming close.
    pursuers: OnceCell<Vec<TilePos>>,
}

impl<'a> Threats<'a> {
    pub fn new(sight: &'a Sight<'a>) -> Self {
        let scene = sight.scene;
        let lashes = scene.lashes.iter().filter(|lash| sight.notices(lash.age, lash.lane.from));
        let is_noticed = |charger: &&Creature| {
            charger.activity == Activity::Rushing || sight.notices(charger.age, charger.from)
        };
        let charges = scene.creatures.iter().filter(is_noticed).filter_map(Creature::charge);
        let shells = scene.shells.iter().filter(|shell| {
            shell.owner == sight.seat
                || sight.may_be_harmed_by(shell.owner) && sight.notices(shell.age, shell.to)
        });
        // Its own mine is safe to pass until something trips it.
        let is_live = |mine: &&Mine| match mine.owner == sight.seat {
            true => mine.arming_timer > 0 || mine.fuse_timer.is_some(),
            false => sight.may_be_harmed_by(mine.owner) && mine.arming_timer < sight.reflexes.thought,
        };
        let mines = scene.mines.iter().filter(is_live).map(|mine| mine.at);
        Self {
            sight,
            lanes: lashes.map(|lash| lash.lane).chain(charges).collect(),
            blasts: shells.map(|shell| shell.to).chain(mines).collect(),
            strikes: scene
                .strikes
                .iter()
                .filter(|strike| sight.notices(strike.age, strike.lanes[0].from))
                .collect(),
            pursuers: OnceCell::new(),
        }
    }

    /// Whether `pos` is marked for a strike.
    #[inline]
    pub fn cover(&self, pos: TilePos) -> bool {
        self.lanes.iter().any(|lane| lane.contains(pos))
            || self.blasts.iter().any(|blast| blast.touches(pos))
            // The answer to a wave is to keep running, and not to dodge.
            || self.sight.scene.deck.wave.is_none() && self.sight.scene.floods_in(pos).is_some()
            || self.is_under_a_strike(pos)
    }

    fn is_under_a_strike(&self, pos: TilePos) -> bool {
        self.strikes.iter().any(|strike| strike.ticks_until(pos).is_some())
    }

    /// The steps from `pos` to open floor that nothing is marked to strike.
    fn steps_to_refuge(&self, pos: TilePos) -> i32 {
        let (mut tiles, mut done) = (vec![(pos, 0)], 0);
        while let Some(&(pos, steps)) = tiles.get(done).filter(|&&(_, steps)| steps < FARTHEST_REFUGE) {
            if !self.cover(pos) {
                return steps;
            }
            done += 1;
            for next in pos.neighbours() {
                let is_free =
                    self.sight.is_open(next) && !self.sight.is_held_by_another(self.sight.seat, next);
                if is_free && tiles.iter().all(|&(seen, _)| seen != next) {
                    tiles.push((next, steps + 1));
                }
            }
        }
        FARTHEST_REFUGE
    }

    /// Whether a marine on `pos` who is running `way` is running along a lit lane.
    pub fn run_along(&self, pos: TilePos, way: Direction) -> bool {
        let struck = self
            .strikes
            .iter()
            .filter(|strike| strike.ticks_until(pos).is_some())
            .flat_map(|strike| &strike.lanes);
        self.lanes
            .iter()
            .chain(struck)
            .any(|lane| lane.contains(pos) && !lane.direction.is_perpendicular_to(way))
    }

    /// The steps from `pos` to the nearest creature that harms by coming close.
    pub fn nearest_pursuer(&self, pos: TilePos) -> i32 {
        let pursues = |creature: &&Creature| {
            creature.kind == CreatureKind::Crawler || creature.activity == Activity::Swelling
        };
        let pursuers = self
            .pursuers
            .get_or_init(|| self.sight.creatures().filter(pursues).map(Creature::tile).collect());
        pursuers.iter().map(|tile| tile.distance(pos)).min().unwrap_or(i32::MAX)
    }

    /// How bad it would be to stand on `pos` now. It falls toward the edge of a marked area.
    pub fn risk(&self, pos: TilePos) -> i32 {
        let marked = match self.cover(pos) {
            true if self.is_under_a_strike(pos) => DEADLY * (1 + self.steps_to_refuge(pos)) / 2,
            true if pos.neighbours().into_iter().all(|next| self.cover(next)) => DEADLY * 3 / 2,
            true => DEADLY,
            false => 0,
        };
        let pursued = match self.nearest_pursuer(pos) {
            0 => 2 * DEADLY,
            1 => DEADLY * 2 / 3,
            2 => DEADLY / 6,
            _ => 0,
        };
        marked + pursued
    }
}
