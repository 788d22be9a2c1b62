//! Getting about.

use strum::VariantArray;

use super::*;
use crate::intent::Resolver;

const COURSE: &str = "
    ###########
    #1.#..._..#
    #..+..##..#
    #######...#
    #*......###
    ###########";

#[test]
fn goes_through_doors_and_over_pits_under_every_resolver() {
    for &resolver in Resolver::VARIANTS {
        let mut plan = plan(COURSE, &[LOYAL]);
        plan.seats[0].resolver = resolver;
        assert!(Game::new(plan).purges().first(|event| matches!(event, Event::Leap { .. })).is_some());
    }
}

#[test]
fn never_turns_into_a_pit_to_aim_across_it() {
    for &resolver in Resolver::VARIANTS {
        let mut plan = plan("#####\n#...#\n#.1.#\n##_##\n##_##\n##*##", &[LOYAL]);
        plan.seats[0].resolver = resolver;
        Game::new(plan).purges();
    }
}

#[test]
fn takes_a_teleporter() {
    alone(
        "
        ###########
        #1.A#A....#
        #########.#
        #########.#
        #########*#",
    )
    .purges();
}

#[test]
fn shoots_its_way_out_of_crates() {
    alone("1xx.\n###.\n###.\n###*").purges();
}

#[test]
fn blows_up_a_barrel_in_its_way_from_a_safe_distance() {
    alone("...1o.\n#####.\n#####.\n#####*").purges();
}

#[test]
fn gets_off_a_belt_that_ends_in_a_pit() {
    alone(
        "
        #########
        #1#######
        #v#######
        #<<<...*#
        #_#######",
    )
    .purges();
}

#[test]
fn strolls_about_a_practice_level_and_shoots_nobody() {
    let mut game = Game::new(plan("1......\n.......\n......2", &[normal(Character::Traitor), PERSON]));
    game.run(1200);
    let steps = game.events.iter().filter(|(_, event)| matches!(event, Event::Step { .. }));
    assert!((5..60).contains(&steps.count()), "it should neither freeze nor scurry");
    assert!(!game.has_fired(0));
}

#[test]
fn stands_in_for_a_player_in_mid_round() {
    let mut game = Game::new(plan(COURSE, &[PERSON]));
    game.runner.send(0, Input::Press(Button::Down));
    game.run(7).runner.stand_in(0, LOYAL);
    game.purges();
}

#[test]
fn a_copy_plays_the_same() {
    let mut game = alone(COURSE);
    let mut copy = game.run(40).runner.clone();
    while game.scene().outcome.is_none() {
        assert_eq!(game.runner.tick(), copy.tick());
    }
}
