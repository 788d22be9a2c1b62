//! `escape`: outrun the wave, and get everyone who is alive to the airlock.

use super::{GoalRules, Mission, MissionEnding};
use crate::game::round::Round;
use crate::scene::{MissionGoal, SiteKind, TilePos};

pub const RULES: GoalRules = GoalRules {
    goal: MissionGoal::Escape,
    needs: &[SiteKind::Airlock, SiteKind::Wave],
    ends_with_the_kreep: false,
    open,
    tick,
};

/// With one marine on the airlock, friends who queue this many steps from it are aboard too.
const QUEUE: i32 = 3;

fn open(round: &mut Round, _: &Mission) {
    let deck = &round.scene.deck;
    let airlock = deck.sites_of(SiteKind::Airlock).map(|at| deck.ring_of(at)).min().unwrap_or(0);
    round.state().total = airlock.max(1) as u32;
}

fn tick(round: &mut Round, mission: &Mission) -> Option<MissionEnding> {
    round.hatch_near_the_crew(mission.hatch_period);
    let (scene, deck) = (&round.scene, &round.scene.deck);
    let tiles = || scene.marines().map(|(_, marine)| marine.at.tile());
    // The ring keeps a marine on the far side of a wall from counting.
    let is_aboard = |pos: TilePos, airlock: TilePos| {
        pos.distance(airlock) <= QUEUE && deck.ring_of(airlock) - deck.ring_of(pos) <= QUEUE
    };
    let is_out = tiles().any(|pos| deck.is_site(SiteKind::Airlock, pos))
        && tiles().all(|pos| deck.sites_of(SiteKind::Airlock).any(|airlock| is_aboard(pos, airlock)));
    let foremost = tiles().map(|pos| deck.ring_of(pos) as u32).max();
    let state = round.state();
    state.done = foremost.unwrap_or(state.done).min(state.total);
    is_out.then_some(MissionEnding::Won)
}
