//! `queen`: kill the queen. Her own rules are in `game/queens`.

use super::{GoalRules, Mission, MissionEnding};
use crate::game::round::Round;
use crate::scene::{MissionGoal, SiteKind};

pub const RULES: GoalRules =
    GoalRules { goal: MissionGoal::Queen, needs: &[SiteKind::Queen], ends_with_the_kreep: true, open, tick };

fn open(round: &mut Round, mission: &Mission) {
    let at = round.scene.deck.sites_of(SiteKind::Queen).next().expect("the map was checked");
    round.summon_queen(mission.queen, at);
}

fn tick(round: &mut Round, mission: &Mission) -> Option<MissionEnding> {
    round.hatch_near_the_crew(mission.hatch_period);
    round.scene.is_purged().then_some(MissionEnding::Won)
}
