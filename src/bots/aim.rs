//! What a shot is good for, and whether it could hurt a friend.

use super::memory::Sighting;
use super::motive::Stance;
use super::sight::Sight;
use super::weapons;
use crate::scene::{
    Activity, Creature, CreatureKind, Direction, Marine, Motion, Mutator, STEP_TICKS, TILE, Terrain,
    TileContent, TilePos, WorldPos,
};

// Worth is in ticks: a bot walks 12 ticks farther for a line of fire that is worth 12 more.
const FIRST_CELL: i32 = 40;
const FURTHER_CELL: i32 = 8;
const MOST_CELLS: i32 = 5;
const CRATE_IN_THE_WAY: i32 = 14;
pub const NEST: i32 = 220;
/// In tiles: how near a creature must come to be worth a shot, and how far off a pod is safe to burst.
const CREATURE_RANGE: i32 = 5;
const POD_RANGE: i32 = 3;
/// Nobody is expected to keep running one way for more ticks than this.
const LONGEST_GUESS: i32 = 150;
/// A longer chain of blasts is not followed, and not risked.
const LONGEST_CHAIN: usize = 96;
pub const BEST_WITHOUT_NEST: i32 = FIRST_CELL + FURTHER_CELL * MOST_CELLS;

/// A line of fire with something in it.
#[derive(Clone, Copy, Debug)]
pub struct Prospect {
    pub worth: i32,
    /// Tiles to the first thing that a bolt would hit.
    pub distance: i32,
}

pub fn worth_of_cells(cells: i32) -> i32 {
    FIRST_CELL + FURTHER_CELL * (cells - 1).min(MOST_CELLS)
}

/// The KREEP that holding fire from `from` would burn, within `range` tiles.
pub fn target(sight: &Sight, from: TilePos, direction: Direction, range: i32) -> Option<Prospect> {
    let by_gun = || gun_target(sight, from, direction, range);
    let Some(kind) = sight.weapon() else { return by_gun() };
    // Where a weapon can reach nothing, spending it brings the gun back.
    weapons::target(sight, kind, from, direction)
        .or_else(|| by_gun().map(|target| Prospect { worth: -NEST, ..target }))
}

fn gun_target(sight: &Sight, from: TilePos, direction: Direction, range: i32) -> Option<Prospect> {
    let (mut cells, mut crates, mut nest, mut first) = (0, 0, false, None);
    for distance in 1..=range {
        let pos = from.moved(direction, distance);
        // A door opens for the marine beside it.
        if sight.scene.stops_bolts(pos) && (distance > 1 || sight.tile(pos).is_opaque()) {
            break;
        }
        match sight.content(pos) {
            _ if sight.scene.has_queen_on(pos) && !sight.can_wound_queen(Some(direction)) => break,
            _ if sight.scene.has_queen_on(pos) => nest = true,
            TileContent::Nothing => continue,
            TileContent::Cell | TileContent::Bud { .. } => cells += 1,
            TileContent::Nest { .. } if sight.scene.is_shut_against(pos, direction) => break,
            TileContent::Nest { .. } => nest = true,
            prop if !sight.explodes(prop) => crates += 1,
            _ if first.is_some() || distance == 1 => break,
            _ => {
                cells =
                    pos.square().into_iter().filter(|&near| sight.content(near).is_kreep()).count() as i32;
                first = Some(distance);
                break;
            }
        }
        first.get_or_insert(distance);
        if nest {
            break;
        }
    }
    let distance = first?;
    let worth = match (nest, cells) {
        (true, _) => NEST - FURTHER_CELL * cells,
        (false, 0) => return None,
        (false, _) => worth_of_cells(cells),
    };
    // Two to five tiles off is out of the buds' reach, and leaves friends little line to stray into.
    Some(Prospect { worth: worth - CRATE_IN_THE_WAY * crates - 4 * (distance - 5).max(0), distance })
}

/// The tiles to the nearest creature that is worth a shot from `from`, and that one would kill.
/// It may still be up to `slack` to one side, on its way into the line.
pub fn creature_in_line(sight: &Sight, from: WorldPos, direction: Direction, slack: i32) -> Option<i32> {
    let distance_to = |creature: &Creature| {
        let (ahead, aside) = from.bearing(direction, creature.at());
        if ahead <= 0 || aside > TILE / 2 + slack {
            return None;
        }
        let tiles = (ahead + TILE / 2) / TILE;
        let is_worth_it = match creature.kind {
            CreatureKind::Pod => (POD_RANGE..=CREATURE_RANGE).contains(&tiles),
            _ => tiles <= CREATURE_RANGE || creature.activity == Activity::Dazed,
        };
        // One that is leaving the line will be gone when the bolt arrives.
        let stays_in_line = from.bearing(direction, creature.tile().centre()).1 <= TILE / 2;
        let is_hit = || match sight.weapon() {
            Some(kind) => {
                sight.scene.weapon_reach(kind, from.tile(), direction).any(|pos| pos == creature.at().tile())
            }
            None => !creature.deflects(direction) && tiles <= sight.clear_run(from.tile(), direction) + 1,
        };
        (stays_in_line && is_worth_it && is_hit()).then_some(tiles)
    };
    sight.creatures().filter_map(distance_to).min()
}

/// Whether the first thing that a bolt from `from` would hit is a prop.
pub fn faces_prop(sight: &Sight, from: TilePos, direction: Direction) -> bool {
    let first = from.moved(direction, sight.clear_run(from, direction) + 1);
    matches!(sight.content(first), TileContent::Crate | TileContent::Barrel)
}

/// Whether a bolt fired now from `from` should meet an enemy, as far as the bot can judge.
pub fn lines_up_enemy(sight: &Sight, stance: &Stance, from: WorldPos, direction: Direction) -> bool {
    let spread = sight.reflexes.misjudgement;
    sight.others().filter(|&(seat, _)| stance.enemies[seat]).any(|(seat, enemy)| {
        let error =
            (sight.roll(sight.scene.tick / 32, seat as i32) % (2 * spread + 1)) as i32 - spread as i32;
        let flight = from.bearing(direction, sight.expect(&enemy, 0)).0.max(0)
            / sight.scene.info.mutators.bolt_speed();
        let (ahead, aside) = from.bearing(direction, sight.expect(&enemy, flight.min(24) + error));
        ahead > 0 && aside <= TILE / 2 && ahead <= sight.clear_run(from.tile(), direction) * TILE + TILE / 2
    })
}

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
    let ahead = sight.weapon().map_or_else(
        || check(direction),
        |kind| weapons::is_safe(sight, stance, kind, from.tile(), direction),
    );
    ahead && (!sight.has(Mutator::TailGun) || check(direction.opposite()))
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
pub fn blast_is_safe(sight: &Sight, stance: &Stance, gun: WorldPos, first: TilePos) -> bool {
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
