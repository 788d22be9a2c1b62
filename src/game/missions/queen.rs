//! `queen`: burn out the queen's lair.

use super::{GoalRules, purge};
use crate::scene::{MissionGoal, SiteKind};

pub const RULES: GoalRules =
    GoalRules { goal: MissionGoal::Queen, needs: &[SiteKind::Queen], ..purge::RULES };
