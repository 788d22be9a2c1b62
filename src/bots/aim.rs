//! What a shot is good for, and whether it could hurt a friend.

use super::danger::around;
use super::memory::Sighting;
use super::motive::Stance;
use super::sight::Sight;
use crate::scene::{
    Direction, Marine, Motion, Mutator, STEP_TICKS, TILE, Terrain, TileContent, TilePos, WorldPos,
};

// Worth is in ticks: a bot walks 12 ticks farther for a line of fire that is worth 12 more.
const FIRST_CELL: i32 = 40;
const FURTHER_CELL: i32 = 8;
const MOST_CELLS: i32 = 5;
const CRATE_IN_THE_WAY: i32 = 14;
pub const NEST: i32 = 220;
pub const BEST_WITHOUT_NEST: i32 = FIRST_CELL + FURTHER_CELL * MOST_CELLS;

/// A line of fire with something in it.
#[derive(Clone, Copy, Debug)]
pub struct Target {
    pub worth: i32,
    /// Tiles to the first thing that a bolt would hit.
    pub distance: i32,
}

/// The KREEP that holding fire from `from` would burn, within `range` tiles.
pub fn target(sight: &Sight, from: TilePos, direction: Direction, range: i32) -> Option<Target> {
    let (mut cells, mut crates, mut nest, mut first) = (0, 0, false, None);
    for distance in 1..=range {
        let pos = from.moved(direction, distance);
        // A door opens for the marine beside it.
        if sight.tile(pos).is_opaque() || distance > 1 && sight.stops_bolts(pos) {
            break;
        }
        match sight.content(pos) {
            TileContent::Nothing => continue,
            TileContent::Cell | TileContent::Bud { .. } => cells += 1,
            TileContent::Nest { .. } => nest = true,
            prop if !sight.explodes(prop) => crates += 1,
            _ if first.is_some() || distance == 1 => break,
            _ => {
                cells = around(pos).into_iter().filter(|&near| sight.content(near).is_kreep()).count() as i32;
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
        (false, _) => FIRST_CELL + FURTHER_CELL * (cells - 1).min(MOST_CELLS),
    };
    // Two to five tiles off is out of the buds' reach, and leaves friends little line to stray into.
    Some(Target { worth: worth - CRATE_IN_THE_WAY * crates - 4 * (distance - 5).max(0), distance })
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
    check(direction) && (!sight.has(Mutator::TailGun) || check(direction.opposite()))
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
            flight.meets_wall |= sight.stops_bolts(pos);
            match sight.content(pos) {
                _ if sight.tile(pos).is_opaque() => break,
                TileContent::Nothing => {}
                content if sight.explodes(content) => flight.explosive = flight.explosive.or(Some(pos)),
                // What is only remembered may have been burned since.
                _ if !sight.scene.is_lit(pos.centre()) => {}
                TileContent::Nest { health } if health > 20 => break,
                TileContent::Cell | TileContent::Bud { .. } if sight.has(Mutator::Piercing) => {}

                _ => cover -= 1,
            }
        }
        flight.length = from.bearing(direction, pos.centre()).0;
        flight
    }

    fn is_safe(&self, sight: &Sight, stance: &Stance) -> bool {
        let mut friends = sight
            .scene
            .marines()
            .filter(|&(seat, _)| seat != sight.seat && !stance.enemies[seat] && sight.may_harm(seat));
        !friends.any(|(_, friend)| self.endangers(sight, friend))
            && self.explosive.is_none_or(|first| self.blast_is_safe(sight, stance, first))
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
        let pace = if matches!(friend.motion, Motion::Leaping { .. }) { 2 } else { 1 };
        let horizon = (ticks_to(ahead) + STEP_TICKS as i32 / 2) * pace;
        let way_is_open = |pos: TilePos| !sight.tile(pos).is_solid();
        let mut moments = (1..=horizon / 6 + 1).map(|n| n as u32 * 6);
        if seen.course.is_some() && moments.any(|ticks| is_near(seen.after(ticks, way_is_open), TILE)) {
            return true;
        }
        let mut gates = sight.scene.deck.teleporters.iter().flat_map(|&[a, b]| [(a, b), (b, a)]);
        gates.any(|(entry, exit)| friend.tile.distance(entry) <= 1 && is_near(exit.centre(), TILE / 2))
    }

    /// Follows the chain from `first`. Friends get a tile's margin, since they may walk into it.
    fn blast_is_safe(&self, sight: &Sight, stance: &Stance, first: TilePos) -> bool {
        let within =
            |a: TilePos, b: TilePos, tiles: i32| (a.x - b.x).abs() <= tiles && (a.y - b.y).abs() <= tiles;
        let mut chain = vec![first];
        let mut done = 0;
        while let Some(&blast) = chain.get(done) {
            done += 1;
            let is_caught = |(seat, marine): (usize, &Marine)| match seat {
                _ if seat == sight.seat => {
                    let walking_in = marine.at == self.from && marine.motion != Motion::Standing;
                    within(self.from.tile(), blast, if walking_in { 3 } else { 1 })
                }
                _ => !stance.enemies[seat] && sight.may_harm(seat) && within(marine.tile, blast, 2),
            };
            if sight.scene.marines().any(is_caught) {
                return false;
            }
            for near in around(blast) {
                if sight.explodes(sight.content(near)) && !chain.contains(&near) {
                    chain.push(near);
                }
            }
        }
        true
    }
}
