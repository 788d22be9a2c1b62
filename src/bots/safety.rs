//! Whether a shot could hurt a friend, or the bot itself.

use super::memory::Sighting;
use super::motive::Stance;
use super::sight::Sight;
use crate::scene::{
    Direction, Marine, Motion, Mutator, PickupKind, STEP_TICKS, TILE, Terrain, TileContent, TilePos, WorldPos,
};

/// Nobody is expected to keep running one way for more ticks than this.
const LONGEST_GUESS: i32 = 150;
/// A longer chain of blasts is not followed, and not risked.
const LONGEST_CHAIN: usize = 96;

/// Whether a shot from `from` could harm neither a friend nor the bot itself.
pub fn is_safe(sight: &Sight, stance: &Stance, from: WorldPos, direction: Direction) -> bool {
    let check = |direction: Direction| {
        let flight = BoltPath::new(sight, from, direction);
        let returning = (flight.meets_wall && sight.has(Mutator::Ricochet)).then(|| BoltPath {
            delay: 2 * flight.length,
            ..BoltPath::new(sight, from, direction.opposite())
        });
        flight.is_safe(sight, stance) && returning.is_none_or(|back| back.is_safe(sight, stance))
    };
    let ahead = sight
        .weapon()
        .map_or_else(|| check(direction), |kind| weapon_is_safe(sight, stance, kind, from.tile(), direction));
    ahead && (!sight.has(Mutator::TailGun) || check(direction.opposite()))
}

/// Friends get a tile's margin, since they may walk into it.
fn weapon_is_safe(sight: &Sight, stance: &Stance, kind: PickupKind, from: TilePos, way: Direction) -> bool {
    sight.scene.weapon_reach(kind, from, way).all(|pos| {
        pos != from
            && sight.friends(stance).all(|friend| friend.tile.distance(pos) > 1)
            && (!sight.explodes(sight.content(pos)) || blast_is_safe(sight, stance, from.centre(), pos))
    })
}

/// The farthest that a bolt might go.
struct BoltPath {
    from: WorldPos,
    direction: Direction,
    /// In [`WorldPos`] units, as is `delay`, the way flown before this leg.
    length: i32,
    delay: i32,
    meets_wall: bool,
    explosive: Option<TilePos>,
}

impl BoltPath {
    fn new(sight: &Sight, from: WorldPos, direction: Direction) -> Self {
        // Whatever is aimed at may be gone when the bolt arrives, above all with others on the way.
        let in_line = |at: WorldPos| matches!(from.bearing(direction, at), (ahead, aside) if ahead > 0 && aside < TILE / 2);
        let mut cover = 2 + sight.scene.bolts.iter().filter(|bolt| in_line(bolt.at)).count();
        let mut flight = Self { from, direction, length: 0, delay: 0, meets_wall: false, explosive: None };
        let mut pos = from.tile();
        while cover > 0 {
            pos = pos.next(direction);
            // A shut door is no cover: it opens for a friend on the other side.
            flight.meets_wall |= sight.scene.stops_bolts(pos);
            match sight.content(pos) {
                _ if sight.tile(pos).is_opaque() => break,
                TileContent::Nothing => {}
                content if sight.explodes(content) => flight.explosive = flight.explosive.or(Some(pos)),
                // What is only remembered may have been burned since.
                _ if !sight.memory.is_in_view(pos, sight.scene.tick) => {}
                TileContent::Nest { health } if health > 40 => break,
                TileContent::Cell | TileContent::Bud { .. } if sight.has(Mutator::Piercing) => {}
                _ => cover -= 1,
            }
        }
        flight.length = from.bearing(direction, pos.centre()).0;
        flight
    }

    fn is_safe(&self, sight: &Sight, stance: &Stance) -> bool {
        !sight.friends(stance).any(|friend| self.endangers(sight, friend))
            && self.explosive.is_none_or(|first| blast_is_safe(sight, stance, self.from, first))
    }

    /// Whether `friend` is in the line, beside it, or heading for it in time to be hit.
    fn endangers(&self, sight: &Sight, friend: &Marine) -> bool {
        let ticks_to = |ahead: i32| (self.delay + ahead.max(0)) / sight.scene.info.mutators.bolt_speed();
        if friend.safe_timer as i32 > ticks_to(self.length) + 3 {
            return false;
        }
        let is_near = |at: WorldPos, margin: i32| {
            let (ahead, aside) = self.from.bearing(self.direction, at);
            // Whoever stands on a bud at the end of the line is hit before the bud is.
            let reach = if aside <= TILE / 2 { self.length + TILE / 2 } else { self.length - 1 };
            ahead > TILE / 4 && ahead <= reach && aside <= margin
        };
        let (ahead, aside) = self.from.bearing(self.direction, friend.at);
        // From beside the line, a friend needs a way into it.
        let abreast = self.from.moved(self.direction, ahead).tile();
        let walled_off = aside > TILE / 2 && sight.tile(abreast).is_solid();
        if is_near(friend.at, TILE) && !walled_off {
            return true;
        }
        let seen = Sighting::of(friend);
        let pace = if friend.is_leaping() { 2 } else { 1 };
        let horizon = ((ticks_to(ahead) + STEP_TICKS as i32 / 2) * pace).min(LONGEST_GUESS);
        sight.count_reads(horizon as u32 / 2);
        let way_is_open = |pos: TilePos| !sight.tile(pos).is_solid();
        let mut moments = (1..=horizon / 6 + 1).map(|n| n as u32 * 6);
        if seen.course.is_some() && moments.any(|ticks| is_near(seen.after(ticks, way_is_open), TILE)) {
            return true;
        }
        let mut gates = sight.scene.deck.teleporters.iter().flat_map(|&[a, b]| [(a, b), (b, a)]);
        gates.any(|(entry, exit)| friend.tile.distance(entry) <= 1 && is_near(exit.centre(), TILE / 2))
    }
}

/// Follows the chain from `first`, shot from `gun`. Friends get a tile's margin, since they may walk into it.
fn blast_is_safe(sight: &Sight, stance: &Stance, gun: WorldPos, first: TilePos) -> bool {
    let me = sight.scene.players[sight.seat].marine();
    let walking_in = me.is_some_and(|me| me.at == gun && me.motion != Motion::Standing);
    let mut chain = vec![first];
    let mut done = 0;
    while let Some(&blast) = chain.get(done) {
        done += 1;
        if done > LONGEST_CHAIN
            || gun.tile().box_distance(blast) <= if walking_in { 3 } else { 1 }
            || sight.friends(stance).any(|friend| friend.tile.box_distance(blast) <= 2)
        {
            return false;
        }
        sight.count_reads(chain.len() as u32);
        for near in blast.square() {
            if sight.explodes(sight.content(near)) && !chain.contains(&near) {
                chain.push(near);
            }
        }
    }
    true
}
