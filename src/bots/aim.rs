//! What a shot is good for.

use super::motive::Stance;
use super::sight::Sight;
use crate::scene::{
    Activity, Creature, CreatureKind, Direction, PickupKind, TILE, Terrain, TileContent, TilePos, WorldPos,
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
pub const BEST_WITHOUT_NEST: i32 = FIRST_CELL + FURTHER_CELL * MOST_CELLS;

/// A line of fire with something in it.
#[derive(Clone, Copy, Debug)]
pub struct Prospect {
    pub worth: i32,
    /// Tiles to the first thing that a bolt would hit.
    pub distance: i32,
}

fn worth_of_cells(cells: i32) -> i32 {
    FIRST_CELL + FURTHER_CELL * (cells - 1).min(MOST_CELLS)
}

/// The KREEP that holding fire from `from` would burn, within `range` tiles.
pub fn target(sight: &Sight, from: TilePos, direction: Direction, range: i32) -> Option<Prospect> {
    let by_gun = || gun_target(sight, from, direction, range);
    let Some(kind) = sight.weapon() else { return by_gun() };
    // Where a weapon can reach nothing, spending it brings the gun back.
    weapon_target(sight, kind, from, direction)
        .or_else(|| by_gun().map(|target| Prospect { worth: -NEST, ..target }))
}

/// The KREEP that one shot of a picked-up weapon would burn.
fn weapon_target(sight: &Sight, kind: PickupKind, from: TilePos, way: Direction) -> Option<Prospect> {
    let (mut cells, mut nest, mut distance) = (0, false, i32::MAX);
    for pos in sight.scene.weapon_reach(kind, from, way) {
        let content = sight.content(pos);
        let heading = (kind == PickupKind::Flamer).then_some(way);
        let is_queen = sight.scene.has_queen_on(pos) && sight.can_wound_queen(heading);
        if content.is_kreep() || is_queen {
            cells += 1;
            nest |= content.is_nest() || is_queen;
            distance = distance.min(pos.distance(from));
        }
    }
    let worth = if nest { NEST } else { worth_of_cells(cells) };
    (cells > 0).then_some(Prospect { worth, distance })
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
