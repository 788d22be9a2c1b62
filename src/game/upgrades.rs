//! A survival run's upgrades. Each is a row of [`UPGRADES`], and serves the whole crew for the rest of the run.

use super::harm::Hit;
use super::round::Round;
use crate::scene::{
    Burn, Direction, Event, Lane, Marine, PickupKind, STEP_TICKS, Seat, StepKind, TilePos, Upgrade, Weapon,
};

pub struct UpgradeInfo {
    pub upgrade: Upgrade,
    pub name: &'static str,
    pub help: &'static str,
    /// It can be taken again, and adds up.
    pub repeats: bool,
    hook: Hook,
}

/// When an upgrade acts.
enum Hook {
    /// Before each deck's first tick.
    Opening(fn(&mut Round)),
    /// For each event so far in a tick, once its shots and blasts have landed.
    Answer(fn(&mut Round, &Event)),
    /// In the rule that it bends.
    Elsewhere,
}

/// In the order of [`Upgrade`].
pub const UPGRADES: [UpgradeInfo; 13] = {
    use Hook::{Answer, Elsewhere, Opening};
    const fn once(upgrade: Upgrade, name: &'static str, help: &'static str, hook: Hook) -> UpgradeInfo {
        UpgradeInfo { upgrade, name, help, repeats: false, hook }
    }
    const fn again(upgrade: Upgrade, name: &'static str, help: &'static str, hook: Hook) -> UpgradeInfo {
        UpgradeInfo { upgrade, name, help, repeats: true, hook }
    }
    [
        once(Upgrade::Drill, "Drill", "Bolts burn through a whole row of cells", Elsewhere),
        once(Upgrade::Broadside, "Broadside", "Every shot also fires to both sides", Answer(broadside)),
        once(Upgrade::JumpJets, "Jump jets", "A leap scorches all around where you land", Answer(jump_jets)),
        once(Upgrade::RunAndGun, "Run and gun", "Every step you take reloads the gun", Answer(run_and_gun)),
        once(Upgrade::Bloodlust, "Bloodlust", "Each burn speeds up your gun for 2 s", Elsewhere),
        once(Upgrade::Plating, "Plating", "Start every deck with a shield", Opening(plating)),
        once(Upgrade::Scavenger, "Scavenger", "Finish a nest and get a flamer", Answer(scavenger)),
        once(Upgrade::Railgun, "Railgun", "Start every deck with a rail of 8 shots", Opening(railgun)),
        once(Upgrade::ChainBurn, "Chain burn", "A dead nest or creature sets fire all around", Answer(chain)),
        once(Upgrade::SixthSense, "Sixth sense", "Warnings last a third longer", Elsewhere),
        again(Upgrade::SpareClone, "Spare clone", "One more life each, kept until it is needed", Elsewhere),
        again(Upgrade::HairTrigger, "Hair trigger", "The gun fires a tenth faster", Opening(hair_trigger)),
        again(Upgrade::Weedkiller, "Weedkiller", "Nests bud a tenth slower", Opening(weedkiller)),
    ]
};

const RAILGUN_SHOTS: u8 = 8;
/// The least that the settings allow.
const SHORTEST_FIRE_PERIOD: u32 = 3;

impl Upgrade {
    pub fn info(self) -> &'static UpgradeInfo {
        let info = &UPGRADES[self as usize];
        debug_assert_eq!(info.upgrade, self);
        info
    }
}

impl Round {
    /// Gives a round that has yet to begin the run's upgrades.
    pub fn fit_upgrades(&mut self, upgrades: Vec<Upgrade>) {
        for upgrade in &upgrades {
            if let Hook::Opening(apply) = upgrade.info().hook {
                apply(self);
            }
        }
        self.scene.upgrades = upgrades;
    }

    /// What one upgrade does sets off no other, so a chain always ends.
    pub fn work_upgrades(&mut self) {
        let events = self.scene.events.len();
        for index in 0..self.scene.upgrades.len() {
            let Hook::Answer(answer) = self.scene.upgrades[index].info().hook else { continue };
            for event in 0..events {
                answer(self, &self.scene.events[event].clone());
            }
        }
    }

    /// Burns the growth and the creatures on `middle` and around it. Barrels are left alone.
    fn scorch(&mut self, middle: TilePos, seat: Seat) {
        let tiles = middle.square().into_iter().filter(|&pos| !self.scene.stops_bolts(pos));
        for pos in tiles.collect::<Vec<_>>() {
            self.emit(Event::Flame { seat, lane: Lane { from: pos, to: pos, direction: Direction::Up } });
            self.slay_creatures_on(pos, seat);
            if self.scene.contents.get(pos).is_kreep() {
                self.damage(pos, Hit { by: seat, nest_hits: 1, heading: None });
            }
        }
    }

    fn for_each_marine(&mut self, change: fn(&mut Marine)) {
        for seat in self.seats() {
            self.marine_mut(seat).into_iter().for_each(change);
        }
    }
}

fn broadside(round: &mut Round, event: &Event) {
    let Event::Shot { seat, direction } = *event else { return };
    let Some(marine) = round.marine(seat).filter(|marine| marine.facing == direction) else { return };
    for side in direction.sides() {
        // Not into a barrel whose blast would take the gunner too.
        let beside = round.scene.contents.get(marine.at.tile().next(side));
        if !round.scene.info.mutators.explodes(beside) {
            round.launch_bolt(seat, marine.at, side);
        }
    }
}

fn jump_jets(round: &mut Round, event: &Event) {
    if let Event::Leap { seat, to, .. } = *event {
        round.scorch(to, seat);
    }
}

fn run_and_gun(round: &mut Round, event: &Event) {
    if let Event::Step { seat, kind: StepKind::Walk, .. } = *event
        && let Some(marine) = round.marine_mut(seat).filter(|marine| marine.weapon.is_none())
    {
        marine.gun_timer = marine.gun_timer.min(STEP_TICKS / 2);
    }
}

fn scavenger(round: &mut Round, event: &Event) {
    if let Event::Burned { by, what: Burn::Nest, .. } = *event {
        round.equip(by, PickupKind::Flamer);
    }
}

fn chain(round: &mut Round, event: &Event) {
    match *event {
        Event::Burned { by, at, what: Burn::Nest } => round.scorch(at, by),
        Event::Slain { by: Some(by), at, .. } => round.scorch(at.tile(), by),
        _ => {}
    }
}

fn plating(round: &mut Round) {
    round.for_each_marine(|marine| marine.shield = true);
}

fn railgun(round: &mut Round) {
    round.for_each_marine(|marine| {
        marine.weapon = Some(Weapon { kind: PickupKind::Rail, shots: RAILGUN_SHOTS });
    });
}

fn hair_trigger(round: &mut Round) {
    round.rules.fire_period = ((round.rules.fire_period * 10 + 5) / 11).max(SHORTEST_FIRE_PERIOD);
}

fn weedkiller(round: &mut Round) {
    round.rules.kreep.nest_rate = round.rules.kreep.nest_rate * 9 / 10;
}

#[cfg(test)]
mod tests {
    use strum::VariantArray;

    use super::*;

    #[test]
    fn every_upgrade_has_its_own_row_and_three_never_run_out() {
        assert_eq!(UPGRADES.map(|row| row.upgrade), Upgrade::VARIANTS);
        assert!(UPGRADES.iter().filter(|row| row.repeats).count() >= 3);
    }
}
