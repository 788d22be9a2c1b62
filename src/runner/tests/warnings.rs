//! Whatever is played, the lash and the charger kill only on tiles that showed their whole warning.

use std::collections::BTreeMap;

use proptest::prelude::*;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use strum::VariantArray;

use super::*;
use crate::bots::{Character, Profile, Skill};
use crate::scene::{Activity, Attacker, CreatureKind};

const DECK: &str = "
    1.A.....x...2
    ...*..._.....
    .>.N*..o..*..
    3...|....*N.4
    ..+#....A....";

/// Two slow bots and two who mash, under random mutators, with short rounds and many broods.
fn brawl(seed: u64) -> Play {
    let mut dice = rand::rngs::Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut play = on(DECK).tuned(|plan| {
        plan.seed = seed;
        plan.mutators = Mutator::VARIANTS.iter().copied().filter(|_| dice.random_ratio(1, 5)).collect();
        (plan.rules.safe_start, plan.rules.round_limit, plan.rules.fight.hatch_period) = (0, 500, 40);
        plan.rules.kreep.nest_rate = 20;
        for seat in &mut plan.seats[..2] {
            seat.bot = Some(Profile { character: Character::Loyal, skill: Skill::Easy });
        }
    });
    for tick in (0..2500).step_by(4) {
        let button = *Button::ALL.choose(&mut dice).unwrap();
        let input = if dice.random() { Input::Press(button) } else { Input::Release(button) };
        play.script.push((tick, dice.random_range(2..4), input));
    }
    play
}

/// For each death by `attacker`, the ticks running for which the victim's tile had been shown to be in danger.
fn warnings_before_deaths(play: Play, attacker: Attacker) -> Vec<u32> {
    let (mut shown_for, mut warnings) = (BTreeMap::<TilePos, u32>::new(), Vec::new());
    play.watch(2500, |scene| {
        for event in &scene.events {
            if let Event::Death { at, kind, .. } = *event
                && kind == Some(attacker)
            {
                warnings.push(shown_for.get(&at.tile()).copied().unwrap_or(0));
            }
        }
        let lanes: Vec<_> = match attacker {
            Attacker::Lash => scene.lashes.iter().map(|lash| lash.lane).collect(),
            _ => scene.creatures.iter().filter_map(|creature| creature.charge()).collect(),
        };
        // A rushing charger covers the tile that it is leaving too.
        let rushing = scene.creatures.iter().filter(|creature| creature.activity == Activity::Rushing);
        let behind = rushing.map(|charger| charger.tile().next(charger.facing.opposite()));
        let shown = lanes
            .into_iter()
            .flat_map(|lane| lane.tiles())
            .chain(behind.filter(|_| attacker != Attacker::Lash));
        shown_for = shown.map(|pos| (pos, shown_for.get(&pos).map_or(1, |ticks| ticks + 1))).collect();
    });
    warnings
}

const WARNINGS: [(Attacker, u32); 2] =
    [(Attacker::Lash, 40), (Attacker::Creature(CreatureKind::Charger), 30)];

proptest! {
    #![proptest_config(crate::seeds::config(16))]

    #[test]
    fn the_lash_and_the_charger_never_kill_without_their_full_warning(seed in any::<u64>()) {
        for (attacker, full) in WARNINGS {
            let warnings = warnings_before_deaths(brawl(seed), attacker);
            prop_assert!(warnings.iter().all(|&ticks| ticks >= full), "{attacker:?}: {warnings:?}");
        }
    }
}

#[test]
fn the_brawls_hold_such_deaths_and_a_short_warning_would_be_seen() {
    for (attacker, _) in WARNINGS {
        assert!(
            (0..16).any(|seed| !warnings_before_deaths(brawl(seed), attacker).is_empty()),
            "{attacker:?}"
        );
    }
    let hasty = |seed| brawl(seed).tuned(|plan| plan.rules.fight.lash_warning = 12);
    assert!(
        (0..16).flat_map(|seed| warnings_before_deaths(hasty(seed), Attacker::Lash)).any(|ticks| ticks < 40)
    );
}
