//! What must hold however the buttons are mashed.

use proptest::prelude::*;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use strum::VariantArray;

use super::*;
use crate::intent::Stick;

const EVERYTHING: &str = "
    1.A>>v.x.2
    3._.^<o..4
    ##+#-..#+#
    5.B.|*N..6
    7.A..*.B_8";

fn mashed(seed: u64, ticks: u32) -> Play {
    let mut dice = rand::rngs::Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut play = on(EVERYTHING);
    play.plan.seed = seed;
    play.plan.mutators = Mutator::VARIANTS.iter().copied().filter(|_| dice.random_ratio(1, 3)).collect();
    for seat in &mut play.plan.seats {
        seat.resolver = *Resolver::VARIANTS.choose(&mut dice).unwrap();
    }
    for tick in 0..ticks {
        let button = *Button::ALL.choose(&mut dice).unwrap();
        let stick = Input::Stick(Stick { x: dice.random(), y: dice.random() });
        let input = [
            Input::Press(button),
            Input::Release(button),
            Input::Stroke(button, Scheme::Steer),
            Input::Stroke(button, Scheme::Step),
            stick,
        ];
        play.script.push((tick, dice.random_range(0..8), *input.choose(&mut dice).unwrap()));
    }
    play
}

proptest! {
    #![proptest_config(crate::seeds::config(24))]

    #[test]
    fn no_two_marines_share_a_tile_and_none_is_inside_anything(seed in any::<u64>()) {
        mashed(seed, 2000).watch(2000, |scene| {
            for (seat, marine) in scene.marines() {
                assert_eq!(scene.marines().filter(|(_, other)| other.tile == marine.tile).count(), 1, "seat {seat}");
                assert!(!scene.deck.tiles.get(marine.tile).is_solid());
                assert!(matches!(scene.contents.get(marine.tile), TileContent::Nothing | TileContent::Bud { .. }));
            }
            assert_eq!(scene.kreep as usize, scene.contents.iter().filter(|(_, content)| content.is_alive()).count());
        });
    }

    #[test]
    fn a_round_always_ends(seed in any::<u64>()) {
        let one_round = |plan: &mut Plan| (plan.rules.credits.most_rounds, plan.rules.credits.most_purges) = (1, 1);
        prop_assert_eq!(mashed(seed, 9001).tuned(one_round).run(9001).endings().len(), 1);
    }
}

#[test]
fn the_same_seed_and_presses_give_the_same_match_and_another_seed_does_not() {
    let events = |seed| mashed(1, 1500).tuned(|plan| plan.seed = seed).run(1500).events;
    assert_eq!(events(5), events(5));
    assert_ne!(events(5), events(6));
}
