//! Where it is unsafe to be: in a bolt's path, or in front of a gun that is firing.

use super::sight::Sight;
use crate::scene::{Bolt, Direction, MAX_SEATS, Mutator, STEP_TICKS, TILE, TilePos};

/// How far ahead bolts are followed, in ticks: a move, and long enough after it to make another.
const FORESIGHT: i32 = 2 * STEP_TICKS as i32;

/// Whether a noticed bolt would hit a marine who now steps or leaps from `from` to `to`, or who
/// stays, when they are the same.
pub fn meets_bolt(sight: &Sight, from: TilePos, to: TilePos) -> bool {
    let safe = sight.scene.players[sight.seat].marine().map_or(0, |me| me.safe_timer as i32);
    let harmless_until = if from.distance(to) == 2 { safe.max(STEP_TICKS as i32 - 1) } else { safe };
    let hits = |bolt: &Bolt| {
        let in_lane = |pos: TilePos| bolt.at.bearing(bolt.direction, pos.centre()).1 <= TILE / 2;
        if !in_lane(from) && !in_lane(to) {
            return false;
        }
        let run = sight.clear_run(bolt.at.tile(), bolt.direction);
        let range = bolt.at.bearing(bolt.direction, bolt.at.tile().moved(bolt.direction, run).centre()).0;
        let flight = (range + TILE / 2) / bolt.speed.max(1);
        (harmless_until + 1..=FORESIGHT.min(flight)).any(|ticks| {
            let me = from.centre().toward(to.centre(), ticks.min(STEP_TICKS as i32), STEP_TICKS as i32);
            let (ahead, aside) =
                bolt.at.moved(bolt.direction, bolt.speed * ticks).bearing(bolt.direction, me);
            ahead.abs() <= TILE / 2 && aside <= TILE / 2
        })
    };
    sight.bolts().any(hits)
}

pub const PLENTY_OF_ROOM: i32 = 10;

/// How many tiles a marine on `pos` can walk to without coming beside the KREEP, up to plenty.
pub fn room(sight: &Sight, pos: TilePos) -> i32 {
    let mut tiles = [pos; PLENTY_OF_ROOM as usize];
    let (mut done, mut found) = (0, 1);
    while done < found {
        for next in tiles[done].neighbours() {
            if found < tiles.len()
                && !tiles[..found].contains(&next)
                && sight.is_open(next)
                && !sight.is_beside_kreep(next)
            {
                tiles[found] = next;
                found += 1;
            }
        }
        done += 1;
    }
    found as i32
}

/// The tiles in front of a marine's gun, as the corners of a box one tile wide.
#[derive(Clone, Copy)]
struct LineOfFire {
    gun: TilePos,
    least: TilePos,
    most: TilePos,
    firing: bool,
}

/// The other marines' lines of fire.
#[derive(Default)]
pub struct LinesOfFire([Option<LineOfFire>; MAX_SEATS]);

impl LinesOfFire {
    pub fn new(sight: &Sight) -> Self {
        let mut lanes = Self::default();
        for (seat, other) in sight.others().filter(|&(seat, _)| sight.may_be_harmed_by(seat)) {
            let gun = sight.expect(&other, 0).tile();
            let end = |direction: Direction| gun.moved(direction, sight.clear_run(gun, direction));
            let back = if sight.has(Mutator::TailGun) { end(other.facing.opposite()) } else { gun };
            let front = end(other.facing);
            lanes.0[seat] =
                Some(LineOfFire { gun, least: back.min(front), most: back.max(front), firing: other.firing });
        }
        lanes
    }

    /// Whether anyone faces `pos`.
    pub fn cover(&self, pos: TilePos) -> bool {
        self.over(pos).next().is_some()
    }

    /// Whether anyone is firing across `pos`.
    #[inline]
    pub fn sweep(&self, pos: TilePos) -> bool {
        self.over(pos).any(|lane| lane.firing)
    }

    /// Whether a marine on `pos` would make someone who is firing hold back.
    pub fn flank(&self, pos: TilePos) -> bool {
        let mut lanes =
            pos.neighbours().into_iter().flat_map(|next| self.over(next).map(move |lane| (next, lane)));
        lanes.any(|(next, lane)| lane.firing && next != lane.gun)
    }

    fn over(&self, pos: TilePos) -> impl Iterator<Item = &LineOfFire> {
        self.0.iter().flatten().filter(move |LineOfFire { least, most, .. }| {
            (least.x..=most.x).contains(&pos.x) && (least.y..=most.y).contains(&pos.y)
        })
    }
}
