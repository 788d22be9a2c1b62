//! `carry`: bring every sample or survivor to the airlock, one to a marine.

use super::{GoalRules, Mission, MissionEnding};
use crate::game::round::Round;
use crate::scene::{Cargo, CargoKind, MissionEvent, MissionGoal, SiteKind};

pub const RULES: GoalRules = GoalRules {
    goal: MissionGoal::Carry,
    needs: &[SiteKind::Cargo, SiteKind::Airlock],
    ends_with_the_kreep: false,
    open,
    tick,
};

fn open(round: &mut Round, mission: &Mission) {
    let piece = |at| Cargo { kind: mission.cargo, at, carrier: None };
    // A larger crew has more to bring, except where a wave leaves time for only one trip.
    let deck = &round.scene.deck;
    let on_each = if deck.wave.is_some() { 1 } else { (round.crew_pressure() as usize + 50) / 100 };
    let cargo: Vec<Cargo> = deck.sites_of(SiteKind::Cargo).flat_map(|at| vec![piece(at); on_each]).collect();
    let state = round.state();
    (state.total, state.cargo) = (cargo.len() as u32, cargo);
}

fn tick(round: &mut Round, mission: &Mission) -> Option<MissionEnding> {
    let mut index = 0;
    while let Some(&cargo) = round.scene.cargo().get(index) {
        if let Some(cargo) = handle(round, cargo) {
            round.state().cargo[index] = cargo;
            index += 1;
        } else {
            round.state().cargo.remove(index);
            round.state().done += 1;
        }
    }
    let scene = &round.scene;
    let is_roused =
        scene.cargo().iter().any(|cargo| cargo.kind == CargoKind::Sample && cargo.carrier.is_some());
    let is_drowned = |cargo: &Cargo| cargo.carrier.is_none() && scene.is_flooded(cargo.at);
    if scene.cargo().iter().any(is_drowned) {
        return Some(MissionEnding::Lost);
    }
    round.hatch_near_the_crew(mission.hatch_period / if is_roused { 2 } else { 1 });
    round.scene.cargo().is_empty().then_some(MissionEnding::Won)
}

/// The cargo after this tick, or `None` once it is on the airlock.
fn handle(round: &mut Round, cargo: Cargo) -> Option<Cargo> {
    let Some(seat) = cargo.carrier else {
        let scene = &round.scene;
        let finders = scene.marines().filter(|(_, marine)| marine.at.tile() == cargo.at);
        let carrier = finders.map(|(seat, _)| seat).find(|&seat| scene.carried_by(seat).is_none());
        if let Some(seat) = carrier {
            round.report(MissionEvent::Lifted { seat, kind: cargo.kind });
        }
        return Some(Cargo { carrier, ..cargo });
    };
    let Some(at) = round.marine(seat).map(|marine| marine.at.tile()) else {
        round.report(MissionEvent::CargoDropped { at: cargo.at });
        return Some(Cargo { carrier: None, ..cargo });
    };
    if round.scene.deck.is_site(SiteKind::Airlock, at) {
        round.report(MissionEvent::BroughtOut { seat, at });
        return None;
    }
    // It is never dropped down a pit.
    Some(if round.scene.deck.tiles.get(at).is_footing() { Cargo { at, ..cargo } } else { cargo })
}
