//! Missions. Each goal is a file and a row of [`GOALS`], and `orders.rs` is what a mission's file says.

mod carry;
mod escape;
mod hatching;
mod hold;
mod orders;
mod purge;
mod queen;
mod revival;
mod supplies;
mod wave;

use std::sync::Arc;

pub use orders::Mission;

use super::round::Round;
use crate::scene::{
    Event, MAX_SEATS, Medals, MissionEvent, MissionGoal, MissionState, Outcome, SiteKind, TICKS_PER_SECOND,
};

/// In the order of [`MissionGoal`].
const GOALS: [GoalRules; 5] = [purge::RULES, escape::RULES, hold::RULES, carry::RULES, queen::RULES];

/// How hard the KREEP presses, in percent of what one marine faces, by the number who are standing.
const CREW_PRESSURE: [u32; 5] = [100, 100, 170, 230, 280];
/// The pace of growth for one marine, in percent of a party of four's.
const LONE_PACE: u32 = 22;

pub struct GoalRules {
    goal: MissionGoal,
    /// The map must have at least one of each.
    pub needs: &'static [SiteKind],
    /// Whether the last cell's end is the end of every creature, bud and lash.
    pub ends_with_the_kreep: bool,
    /// Sets up the scene before the first tick.
    open: fn(&mut Round, &Mission),
    /// What the goal does on every tick, after everything else has moved. `Some` ends the mission.
    tick: fn(&mut Round, &Mission) -> Option<MissionEnding>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum MissionEnding {
    Won,
    Lost,
}

pub fn rules_of(goal: MissionGoal) -> &'static GoalRules {
    let rules = &GOALS[goal as usize];
    debug_assert_eq!(rules.goal, goal);
    rules
}

/// What the rules know of a mission beyond what the scene shows.
#[derive(Clone, Debug, Default)]
pub struct MissionTimers {
    /// By seat: how often each has been revived.
    revived: [u32; MAX_SEATS],
    /// How many of the present swarm have yet to hatch. `None` between swarms.
    unhatched: Option<u32>,
}

impl Mission {
    /// Before its goal has set anything up.
    pub fn opening_state(&self) -> MissionState {
        MissionState {
            goal: self.goal,
            par: self.par * TICKS_PER_SECOND,
            feat: self.feat,
            deeds: 0,
            is_eased: self.is_eased,
            spare_lives: self.lives - 1,
            done: 0,
            total: 0,
            wards: Vec::new(),
            cargo: Vec::new(),
            revivals: Vec::new(),
            medals: Medals::default(),
        }
    }
}

impl Round {
    pub fn open_mission(&mut self, mission: &Arc<Mission>) {
        self.mission = Some(Arc::clone(mission));
        self.scene.mission = Some(mission.opening_state());
        self.scene.time_left = Some(self.rules.round_limit);
        self.state().feat = mission.feat.for_a_crew_of(self.players.len());
        (rules_of(mission.goal).open)(self, mission);
    }

    /// The end of a mission's tick, in place of a party's judging.
    pub fn run_mission(&mut self, mission: &Mission) {
        self.advance_wave(mission);
        self.restock(mission);
        self.revive_friends();
        self.clear_the_way_back();
        let ending = (rules_of(mission.goal).tick)(self, mission);
        let deeds = self.scene.events.iter().filter(|event| mission.feat.deed.is_done_by(event)).count();
        self.state().deeds += deeds as u32;
        self.scene.time_left = Some(self.rules.round_limit.saturating_sub(self.scene.tick));
        let is_hopeless = self.contenders().next().is_none() || self.scene.time_left == Some(0);
        if let Some(ending) = ending.or(is_hopeless.then_some(MissionEnding::Lost)) {
            self.end_mission(ending);
        }
    }

    fn end_mission(&mut self, ending: MissionEnding) {
        let (tick, finish) = (self.scene.tick, ending == MissionEnding::Won);
        let state = self.state();
        let in_full = finish && !state.is_eased;
        let medals = Medals {
            finish,
            par: in_full && tick <= state.par,
            feat: in_full && state.feat.is_met_by(state.deeds),
        };
        state.medals = medals;
        let outcome = if finish { Outcome::Purged } else { Outcome::Overrun };
        self.scene.outcome = Some(outcome);
        self.emit(Event::RoundEnd { outcome, credits: vec![0; self.players.len()] });
        self.report(MissionEvent::End { medals });
    }

    /// Whether creatures, buds and lashes die with the last cell.
    pub fn ends_with_the_kreep(&self) -> bool {
        self.mission.as_ref().is_none_or(|mission| rules_of(mission.goal).ends_with_the_kreep)
    }

    /// How fast the KREEP grows, in percent of a party of four's pace, if this is a mission.
    pub fn mission_pace(&self) -> Option<u32> {
        self.mission.as_ref().map(|_| LONE_PACE * self.crew_pressure() / 100)
    }

    fn crew_pressure(&self) -> u32 {
        CREW_PRESSURE[self.contenders().count().min(CREW_PRESSURE.len() - 1)]
    }

    fn state(&mut self) -> &mut MissionState {
        self.scene.mission.as_mut().expect("only a mission's rules ask for its state")
    }

    fn report(&mut self, event: MissionEvent) {
        self.emit(Event::Mission(event));
    }
}
