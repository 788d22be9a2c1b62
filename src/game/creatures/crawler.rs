//! The crawler walks at the nearest marine, and dies of its own bite.

use super::{Fate, Species};
use crate::game::paths::Travel;
use crate::game::round::Round;
use crate::scene::{Activity, Attacker, Creature, CreatureKind, Marine};

pub const SPECIES: Species = Species {
    kind: CreatureKind::Crawler,
    first_round: 1,
    weight: 3,
    brood: 2..=3,
    travel: Travel::Ground,
    pace: 16,
    pickup_odds: 12,
    act,
    die: |_, _| {},
};

fn act(round: &mut Round, crawler: &mut Creature) -> Fate {
    if crawler.is_done() {
        round.pursue(crawler);
    }
    let is_in_reach = |marine: &Marine| marine.is_exposed() && crawler.touches(marine.at);
    let victim = round.scene.marines().find(|(_, marine)| is_in_reach(marine)).map(|(seat, _)| seat);
    let Some(seat) = victim.filter(|_| crawler.activity != Activity::Hatching) else { return Fate::Lives };
    round.maul(seat, Attacker::Creature(crawler.kind));
    round.emit(crawler.slain(None));
    Fate::Gone
}
