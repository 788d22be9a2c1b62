//! `purge`: burn every nest and cell.

use super::{GoalRules, Mission, MissionEnding};
use crate::game::round::Round;
use crate::scene::MissionGoal;

pub const RULES: GoalRules =
    GoalRules { goal: MissionGoal::Purge, needs: &[], ends_with_the_kreep: true, open, tick };

fn open(round: &mut Round, _: &Mission) {
    round.state().total = round.scene.nests;
}

fn tick(round: &mut Round, mission: &Mission) -> Option<MissionEnding> {
    round.hatch_near_the_crew(mission.hatch_period);
    round.state().done = round.nests.destroyed;
    (round.scene.kreep == 0).then_some(MissionEnding::Won)
}
