//! `hold`: keep the wards alive through every swarm. The next swarm comes when the last is dead, so quick
//! work beats the par time.

use super::{GoalRules, Mission, MissionEnding};
use crate::game::round::Round;
use crate::scene::{Activity, MissionEvent, MissionGoal, SiteKind, TICKS_PER_SECOND, TilePos, Ward};

pub const RULES: GoalRules = GoalRules {
    goal: MissionGoal::Hold,
    needs: &[SiteKind::Ward, SiteKind::Vent],
    ends_with_the_kreep: false,
    open,
    tick,
};

/// From the alarm to the first wound, and between wounds.
const GNAWING: u32 = 50;
const BETWEEN_SWARMS: u32 = 2 * TICKS_PER_SECOND;

fn open(round: &mut Round, mission: &Mission) {
    let health = mission.ward_health;
    let ward = |at| Ward { at, health, full_health: health, wound_timer: None };
    round.state().wards = round.scene.deck.sites_of(SiteKind::Ward).map(ward).collect();
    round.state().total = mission.swarms;
}

fn tick(round: &mut Round, mission: &Mission) -> Option<MissionEnding> {
    for index in 0..round.scene.wards().len() {
        round.state().wards[index] = gnaw(round, round.scene.wards()[index]);
    }
    send_swarms(round, mission);
    if round.scene.wards().iter().any(|ward| ward.health == 0) {
        return Some(MissionEnding::Lost);
    }
    (round.state().done == mission.swarms).then_some(MissionEnding::Won)
}

fn gnaw(round: &mut Round, ward: Ward) -> Ward {
    let (at, period) = (ward.at, round.warning(GNAWING));
    match ward.wound_timer {
        _ if !is_attacked(round, at) => Ward { wound_timer: None, ..ward },
        Some(timer @ 2..) => Ward { wound_timer: Some(timer - 1), ..ward },
        Some(_) => {
            round.report(MissionEvent::WardWounded { at });
            Ward { health: ward.health - 1, wound_timer: Some(period), ..ward }
        }
        None => {
            round.report(MissionEvent::WardAttacked { at });
            Ward { wound_timer: Some(period), ..ward }
        }
    }
}

/// Whether a creature or grown KREEP is beside it.
fn is_attacked(round: &Round, ward: TilePos) -> bool {
    let mut creatures =
        round.scene.creatures.iter().filter(|creature| creature.activity != Activity::Hatching);
    creatures.any(|creature| creature.at().tile().distance(ward) <= 1)
        || ward.neighbours().into_iter().any(|pos| round.scene.contents.get(pos).is_alive())
}

fn send_swarms(round: &mut Round, mission: &Mission) {
    let (tick, beaten) = (round.scene.tick, round.state().done);
    match round.mission_timers.unhatched {
        Some(0) if round.scene.creatures.is_empty() => {
            round.state().done += 1;
            (round.mission_timers.unhatched, round.next_hatch) = (None, tick + BETWEEN_SWARMS);
        }
        Some(0) => {}
        _ if tick < round.next_hatch => {}
        Some(left) => {
            let hatched = round.hatch_within(u16::MAX, mission.hatch_period);
            round.mission_timers.unhatched = Some(left.saturating_sub(hatched));
        }
        None => {
            round.mission_timers.unhatched =
                Some((mission.swarm_size + beaten) * round.crew_pressure() / 100);
            round.report(MissionEvent::Swarm { number: beaten + 1 });
        }
    }
}
