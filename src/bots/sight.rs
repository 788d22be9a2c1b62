//! The scene as a bot knows it: late by a reaction time, and under `blackout` only where it was lit.

use std::cell::Cell;

use super::memory::{Memory, Sighting};
use super::missions::has_outrun;
use super::motive::Stance;
use super::profile::Reflexes;
use crate::scene::{
    Activity, Bolt, Creature, Direction, Marine, Mutator, PickupKind, Pose, Scene, Seat, Terrain, Tile,
    TileContent, TilePos, WorldPos,
};

pub struct Sight<'a> {
    pub scene: &'a Scene,
    pub seat: Seat,
    pub reflexes: Reflexes,
    pub memory: &'a Memory,
    pub seed: u64,
    /// How many tiles it has read in this tick, which bounds a search without a clock.
    pub reads: Cell<u32>,
}

impl Terrain for Sight<'_> {
    fn scene(&self) -> &Scene {
        self.scene
    }

    #[inline]
    fn content(&self, pos: TilePos) -> TileContent {
        self.count_reads(1);
        let content = match &self.memory.glimpses {
            Some(glimpses) => glimpses.get(pos).content,
            None => self.scene.contents.get(pos),
        };
        match content {
            TileContent::Bud { age, .. } if u32::from(age) < self.reflexes.reaction => TileContent::Nothing,
            _ => content,
        }
    }
}

impl Sight<'_> {
    /// Returns the total so far.
    pub fn count_reads(&self, more: u32) -> u32 {
        self.reads.set(self.reads.get() + more);
        self.reads.get()
    }

    #[inline]
    pub fn weapon(&self) -> Option<PickupKind> {
        Some(self.scene.players[self.seat].marine()?.weapon?.kind)
    }

    /// The marines that it must take care not to hit, where they are now.
    pub fn friends(&self, stance: &Stance) -> impl Iterator<Item = &Marine> {
        let is_friend = |seat: Seat| seat != self.seat && !stance.enemies[seat] && self.may_harm(seat);
        self.scene.marines().filter(move |&(seat, _)| is_friend(seat)).map(|(_, marine)| marine)
    }

    /// The creatures that it has had time to notice.
    pub fn creatures(&self) -> impl Iterator<Item = &Creature> {
        let is_new = |creature: &Creature| {
            creature.activity == Activity::Hatching && creature.age < self.reflexes.reaction
        };
        self.scene.creatures.iter().filter(move |creature| !is_new(creature) && !has_outrun(self, creature))
    }

    /// Whether a queen is standing still, and open to a shot that is heading that way.
    pub fn can_wound_queen(&self, heading: Option<Direction>) -> bool {
        self.scene
            .queen
            .as_ref()
            .is_some_and(|queen| queen.pose != Pose::Rushing && queen.is_open_to(heading))
    }

    /// Whether anything on the deck might call for a lane change.
    pub fn has_moving_threats(&self) -> bool {
        !self.scene.lashes.is_empty()
            || !self.scene.strikes.is_empty()
            || self.scene.creatures.iter().any(|creature| creature.charge().is_some())
            || self.bolts().next().is_some()
    }

    /// Whether `seat` plays for another score than this bot's.
    #[inline]
    pub fn is_rival(&self, seat: Seat) -> bool {
        !self.scene.info.same_side(self.seat, seat)
    }

    pub fn rivals(&self) -> impl Iterator<Item = Seat> {
        (0..self.scene.players.len()).filter(|&seat| self.is_rival(seat))
    }

    /// Whether this bot could hurt `seat`.
    pub fn may_harm(&self, seat: Seat) -> bool {
        self.scene.info.may_harm(self.seat, seat)
    }

    /// Whether `seat` could hurt this bot.
    pub fn may_be_harmed_by(&self, seat: Seat) -> bool {
        self.scene.info.may_harm(seat, self.seat)
    }

    pub fn explodes(&self, content: TileContent) -> bool {
        self.scene.info.mutators.explodes(content)
    }

    pub fn has(&self, mutator: Mutator) -> bool {
        self.scene.has(mutator)
    }

    #[inline]
    pub fn tile(&self, pos: TilePos) -> Tile {
        self.scene.deck.tiles.get(pos)
    }

    /// Whether a marine could stand on `pos`, other marines aside.
    #[inline]
    pub fn is_open(&self, pos: TilePos) -> bool {
        self.tile(pos).is_footing()
            && self.content(pos) == TileContent::Nothing
            && !self.scene.is_flooded(pos)
            && !self.scene.has_queen_on(pos)
    }

    /// Whether a marine standing on `pos` would have a bud grow under them.
    #[inline]
    pub fn is_beside_kreep(&self, pos: TilePos) -> bool {
        pos.neighbours().into_iter().any(|next| self.content(next).is_alive())
    }

    /// How many empty tiles a bolt from `from` would cross.
    pub fn clear_run(&self, from: TilePos, direction: Direction) -> i32 {
        let is_clear = |&tiles: &i32| {
            let pos = from.moved(direction, tiles);
            let content = self.content(pos);
            let pierced =
                self.has(Mutator::Piercing) && matches!(content, TileContent::Cell | TileContent::Bud { .. });
            !self.scene.stops_bolts(pos)
                && !self.scene.has_queen_on(pos)
                && (content == TileContent::Nothing || pierced)
        };
        (1..).take_while(is_clear).count() as i32
    }

    /// Whether the bot has noticed a bud on `pos`, which is its own tile and so always lit.
    pub fn feels_bud(&self, pos: TilePos) -> bool {
        let TileContent::Bud { age, .. } = self.scene.contents.get(pos) else { return false };
        self.notices(u32::from(age), pos)
    }

    /// Other players' bolts that the bot has had time to notice.
    pub fn bolts(&self) -> impl Iterator<Item = &Bolt> {
        let noticed = |bolt: &&Bolt| {
            bolt.owner != self.seat
                && self.may_be_harmed_by(bolt.owner)
                && self.notices(bolt.age, TilePos::new(bolt.owner as i32, -1))
        };
        self.scene.bolts.iter().filter(noticed)
    }

    /// The other living marines, as they were a reaction time ago.
    pub fn others(&self) -> impl Iterator<Item = (Seat, Sighting)> {
        let seats = self.scene.marines().map(|(seat, _)| seat).filter(|&seat| seat != self.seat);
        seats.filter_map(|seat| Some((seat, self.memory.sighting(seat)?)))
    }

    /// Where a marine will be `ticks` from now, if it has not changed course since it was seen.
    pub fn expect(&self, sighting: &Sighting, ticks: i32) -> WorldPos {
        sighting.after(self.reflexes.reaction.saturating_add_signed(ticks), |pos| self.is_open(pos))
    }

    /// A number that looks random, and is the same whenever this bot asks about the same things.
    pub fn roll(&self, when: u32, what: i32) -> u32 {
        let key = self.seed ^ u64::from(when) << 32 ^ u64::from(what as u32);
        let stir = |bits: u64| (bits ^ bits >> 31).wrapping_mul(0x9E37_79B9_7F4A_7C15);
        (stir(stir(key)) >> 32) as u32
    }

    /// Whether it has noticed something of this age, known by where it began. People are usually a little slower than
    /// their best, and now and then a lot slower.
    pub fn notices(&self, age: u32, place: TilePos) -> bool {
        let Some(late) = age.checked_sub(self.reflexes.reaction) else { return false };
        let roll = self.roll(self.scene.tick.wrapping_sub(age), place.x + (place.y << 8));
        let spread = if roll.is_multiple_of(16) { 24 } else { 6 };
        late >= roll / 16 % spread
    }
}
