//! The pod drifts over pits and grilles to a marine, and bursts into buds there or where it is shot.

use super::{Fate, Species};
use crate::game::paths::Travel;
use crate::game::round::Round;
use crate::scene::{Activity, Creature, CreatureKind, Event};

pub const SPECIES: Species = Species {
    kind: CreatureKind::Pod,
    first_round: 3,
    weight: 2,
    brood: 1..=1,
    travel: Travel::Air,
    pace: 20,
    pickup_odds: 6,
    act,
    die: burst,
};

const SWELLING: u32 = 20;

fn act(round: &mut Round, pod: &mut Creature) -> Fate {
    let has_arrived = round.scene.marines().any(|(_, marine)| marine.tile.distance(pod.to) <= 1)
        || round.scene.wards().iter().any(|ward| ward.at.distance(pod.to) <= 1);
    match pod.activity {
        _ if !pod.is_done() => {}
        Activity::Swelling => {
            round.emit(pod.slain(None));
            burst(round, pod);
            return Fate::Gone;
        }
        _ if has_arrived => {
            pod.begin(Activity::Swelling, round.warning(SWELLING));
            round.emit(Event::Swelled { at: pod.to });
        }
        _ => round.pursue(pod),
    }
    Fate::Lives
}

fn burst(round: &mut Round, pod: &Creature) {
    let middle = pod.at().tile();
    for pos in std::iter::once(middle).chain(middle.neighbours()) {
        round.sow(pos, Some(pod.kind));
    }
}
