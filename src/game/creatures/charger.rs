//! The charger rears at a marine in line with it, rushes until it hits something, and lies dazed.
//! It harms only by a rush, and only on the tiles that it showed while rearing.

use super::{Fate, PAUSE, Species};
use crate::game::lash::{is_caught_in, is_open_lane};
use crate::game::paths::Travel;
use crate::game::round::Round;
use crate::scene::{
    Activity, Attacker, Creature, CreatureKind, Direction, Event, Lane, Seat, TILE, Tile, TileContent,
    TilePos,
};

pub const SPECIES: Species = Species {
    kind: CreatureKind::Charger,
    first_round: 2,
    weight: 2,
    brood: 1..=1,
    travel: Travel::Ground,
    pace: 18,
    pickup_odds: 2,
    act,
    die: |_, _| {},
};

const REARING: u32 = 30;
/// Ticks to cross a tile in a rush.
const RUSH_PACE: u32 = 4;
const DAZE: u32 = 100;
/// In tiles: how far off it notices a marine, and the longest rush.
const EYESIGHT: i32 = 7;
const LONGEST_RUSH: i32 = 18;
const HORNS: i32 = TILE * 3 / 4;

fn act(round: &mut Round, charger: &mut Creature) -> Fate {
    match charger.activity {
        Activity::Rushing => return rush(round, charger),
        _ if !charger.is_done() => {}
        Activity::Rearing => {
            let lasts = RUSH_PACE * charger.from.distance(charger.to) as u32;
            *charger = Creature { activity: Activity::Rushing, age: 0, lasts, ..*charger };
            round.emit(Event::Rushed { at: charger.from });
        }
        _ => match sight_prey(round, charger.to) {
            Some((prey, lane)) => {
                charger.begin(Activity::Rearing, round.warning(REARING));
                (charger.to, charger.facing, charger.prey) = (lane.to, lane.direction, Some(prey));
                round.emit(Event::Reared { lane });
            }
            None => walk(round, charger),
        },
    }
    Fate::Lives
}

fn walk(round: &mut Round, charger: &mut Creature) {
    round.pursue(charger);
    if round.scene.holder_of(charger.to).is_some() {
        charger.to = charger.from;
        charger.begin(Activity::Waiting, PAUSE);
    }
}

/// The nearest marine in line with `from`, and the rush that would run them down.
fn sight_prey(round: &Round, from: TilePos) -> Option<(Seat, Lane)> {
    let scene = &round.scene;
    let is_open = |pos: TilePos| is_open_lane(scene, pos);
    let sightings = Direction::ALL.into_iter().filter_map(|way| {
        let view = Lane::beyond(from, way, EYESIGHT, is_open)?;
        let seen = scene.marines().filter(|(_, marine)| marine.safe_timer == 0 && view.contains(marine.tile));
        seen.map(|(seat, marine)| (marine.tile.distance(from), way, seat)).min()
    });
    let (_, way, prey) = sightings.min()?;
    // It sees across a pit, and its rush ends in it.
    let follows_floor = |pos: TilePos| scene.deck.tiles.get(pos.next(way.opposite())) != Tile::Pit;
    Some((prey, Lane::beyond(from, way, LONGEST_RUSH, |pos| is_open(pos) && follows_floor(pos))?))
}

fn rush(round: &mut Round, charger: &mut Creature) -> Fate {
    let (at, way) = (charger.at(), charger.facing);
    let shown = Lane { from: charger.from.next(way), to: charger.to, direction: way };
    let gored = round.scene.marines().find(|(_, marine)| {
        is_caught_in(shown, marine) && (-TILE / 2..=HORNS).contains(&at.bearing(way, marine.at).0)
    });
    if let Some((seat, _)) = gored {
        if round.maul(seat, Attacker::Creature(charger.kind)) && charger.prey != Some(seat) {
            credit_lure(round, charger);
        }
        charger.to = at.tile();
    } else if !charger.is_done() {
        return Fate::Lives;
    }
    if round.scene.deck.tiles.get(charger.to) == Tile::Pit {
        credit_lure(round, charger);
        round.emit(Event::Slain { kind: charger.kind, at, by: None });
        return Fate::Gone;
    }
    round.emit(Event::Crashed { at });
    if charger.is_done() {
        ram(round, charger);
    }
    charger.begin(Activity::Dazed, DAZE);
    Fate::Lives
}

/// Breaks or sets off the prop that ended a rush.
fn ram(round: &mut Round, charger: &Creature) {
    let (ahead, Some(prey)) = (charger.to.next(charger.facing), charger.prey) else { return };
    let content = round.scene.contents.get(ahead);
    if round.scene.info.mutators.explodes(content) {
        round.set_off_by_accident(ahead, prey);
        credit_lure(round, charger);
    } else if content == TileContent::Crate {
        round.break_crate(ahead, prey);
    }
}

fn credit_lure(round: &mut Round, charger: &Creature) {
    if let Some(seat) = charger.prey {
        round.emit(Event::Lured { seat });
    }
}
