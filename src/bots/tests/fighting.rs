//! Lashes, eyes, creatures, pickups and sudden death.

use strum::VariantArray;

use super::*;
use crate::intent::Resolver;
use crate::scene::{Activity, Creature, CreatureKind, Direction, Pickup, PickupKind};

const YARD: &str = "
    ...........
    ...........
    ...........
    1.......N..
    ...........
    ...........
    ...........";

impl Game {
    fn count(&self, wanted: impl Fn(&Event) -> bool) -> usize {
        self.events.iter().filter(|(_, event)| wanted(event)).count()
    }
}

#[test]
fn runs_round_a_nest_that_has_shut_its_side() {
    let mut game = alone(YARD);
    assert!(game.purges().count(|event| matches!(event, Event::Flanked { .. })) > 0);
}

#[test]
fn changes_lane_on_the_run_with_a_tap_that_only_some_resolvers_always_serve() {
    let deaths = |resolver: Resolver| {
        let dies = |&seed: &u64| {
            let mut plan = Plan { seed, ..plan(&YARD.replace("1.......N..", "1........NN"), &[LOYAL]) };
            (plan.seats[0].resolver, plan.rules.fight.lash_bolts, plan.rules.fight.eye_hits) =
                (resolver, 1, 0);
            !Game::new(plan).run(110).is_alive(0)
        };
        (0..60).filter(dies).count()
    };
    let [intent, recent] = [Resolver::Intent, Resolver::Recent].map(deaths);
    assert!(intent <= 3 && recent >= intent + 10, "{intent} and {recent} of 60");
}

#[test]
fn gets_its_work_done_past_each_creature_and_shoots_a_crawler() {
    for &kind in CreatureKind::VARIANTS {
        let mut game = alone(YARD);
        let creature = Creature::new(kind, TilePos::new(4, 0), Direction::Down, Activity::Hatching, 40);
        game.runner.scene_mut().creatures.push(creature);
        let kills = game.purges().count(|event| matches!(event, Event::Slain { by: Some(0), .. }));
        assert!(kills == 1 || kind != CreatureKind::Crawler, "{kind}");
    }
}

#[test]
fn fetches_each_pickup_and_burns_with_it() {
    for &kind in PickupKind::VARIANTS {
        let mut game = alone(YARD);
        game.runner.scene_mut().pickups.push(Pickup {
            kind,
            at: TilePos::new(0, 1),
            age: 60,
            lands_at: 0,
            fades_at: 600,
        });
        let taken = game.purges().first(|event| *event == Event::PickedUp { seat: 0, kind });
        assert!(
            taken.is_some_and(|tick| Some(tick)
                < game.first(|event| matches!(event, Event::Burned { what: crate::scene::Burn::Nest, .. }))),
            "{kind}"
        );
    }
}

#[test]
fn keeps_ahead_of_the_flood_for_as_long_as_there_is_floor() {
    let mut plan = plan(YARD, &[LOYAL]);
    (plan.rules.fight.sudden_death_at, plan.rules.kreep.nest_hits) = (60, 100);
    let mut game = Game::new(plan);
    let death = game.run(2000).first(|event| matches!(event, Event::Death { .. }));
    assert_eq!((game.count(|event| *event == Event::Flooded), death), (4, Some(1080)));
}

#[test]
fn plain_bots_are_dealt_other_characters_in_each_match_and_reveal_them_at_its_end() {
    let revealed = |seed| {
        let mut plan =
            Plan { seed, ..plan("1234\n....\n..*.", &[LOYAL, LOYAL, normal(Character::Coward), PERSON]) };
        (plan.seats[0].secret, plan.seats[1].secret) = (true, true);
        (plan.rules.round_limit, plan.rules.credits.most_rounds) = (1, 1);
        match Game::new(plan).run(2).events.pop() {
            Some((_, Event::MatchEnd { characters, .. })) => characters,
            other => panic!("{other:?}"),
        }
    };
    let deals: Vec<_> = (0..40).map(revealed).collect();
    assert!(deals.iter().all(|deal| deal[2..] == [Some(Character::Coward), None]));
    for character in [Character::Loyal, Character::Greedy, Character::Traitor] {
        assert!((0..2).all(|seat| deals.iter().any(|deal| deal[seat] == Some(character))), "{character}");
    }
}

#[test]
fn a_traitor_bides_its_time_and_spares_some_arenas() {
    let hall = "1.........2\n...........\n...N...N...\n...........\n3.........4";
    let first_murder = |seed| {
        let mut plan = Plan { seed, ..plan(hall, &[normal(Character::Traitor), PERSON, PERSON, PERSON]) };
        (plan.rules.kreep.nest_hits, plan.rules.fight.lash_bolts) = (20, 0);
        Game::new(plan).run(1800).first(|event| matches!(event, Event::Marked { .. }))
    };
    let murders: Vec<u32> = (0..12).filter_map(first_murder).collect();
    assert!((2..=10).contains(&murders.len()) && murders.iter().all(|&tick| tick >= 480), "{murders:?}");
}

#[test]
fn in_a_blackout_an_unlit_nest_makes_no_difference_to_where_it_goes() {
    let route = |nest: usize| {
        let mut rows = vec![".".repeat(41); 3];
        rows[1].replace_range(20..21, "1");
        rows[1].replace_range(nest..=nest, "N");
        let mut game = Game::new(with(Mutator::Blackout, plan(&rows.join("\n"), &[LOYAL])));
        game.run(120).events.clone()
    };
    assert_eq!(route(0), route(40));
}
