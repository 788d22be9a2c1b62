//! Fighting the KREEP, and staying alive.

use strum::VariantArray;

use super::*;
use crate::scene::Burn;

#[test]
fn goes_for_the_nest_before_a_nearer_cell() {
    let mut game = alone(
        "
        1.......
        ........
        ........
        .*......
        .......N",
    );
    let (_, first) = game.run(300).events.iter().find(|(_, e)| matches!(e, Event::Burned { .. })).unwrap();
    assert!(matches!(first, Event::Burned { what: Burn::NestHit, .. }), "{first:?}");
}

#[test]
fn shoots_through_a_grille() {
    alone("1.\n..\n--\n.*").purges();
}

#[test]
fn takes_a_shot_from_afar_when_there_is_no_other() {
    alone("1.\n#.______________*").purges();
}

#[test]
fn steps_off_a_bud_no_sooner_than_a_person_could() {
    for &skill in Skill::VARIANTS {
        let mut game = Game::new(plan("...1N", &[Some(Profile { character: Character::Loyal, skill })]));
        let step = game.run(60).first(|event| matches!(event, Event::Step { .. })).unwrap();
        assert!(step >= 12 && game.is_alive(0), "{skill} stepped on tick {step}");
    }
}

#[test]
fn dodges_a_bolt_from_across_the_deck_but_not_one_from_close_by() {
    let survives = |gap: usize| {
        let (lane, beside) = (".".repeat(gap), "#".repeat(gap));
        let map = format!("1{lane}2____N\n#{beside}.\n3");
        let mut game = Game::new(plan(&map, &[PERSON, LOYAL, PERSON]));
        game.run(60).hold(0, Button::Fire, 1).run(70).is_alive(1)
    };
    assert!(survives(16));
    assert!(!survives(3));
}

#[test]
fn in_a_blackout_sees_only_what_is_lit_and_goes_looking() {
    let corridor = "1..................*";
    let where_it_first_fires = |plan: Plan| {
        let mut game = Game::new(plan);
        while !game.has_fired(0) && game.scene().tick < 600 {
            game.run(1);
        }
        let x = game.tile(0).x;
        game.purges();
        x
    };
    assert!(where_it_first_fires(plan(corridor, &[LOYAL])) <= 12);
    assert!(where_it_first_fires(with(Mutator::Blackout, plan(corridor, &[LOYAL]))) >= 14);
}

#[test]
fn flies_its_drone_round_a_wall_to_burn_all_but_the_last_cell() {
    let map = "
        1_.#*.*
        ##.#...
        ##....*
        #######
        2#3####";
    let mut game = Game::new(plan(map, &[PERSON; 3]));
    game.hold(0, Button::Right, 30).runner.stand_in(0, LOYAL);
    assert!(!game.is_alive(0));
    assert_eq!(game.run(600).scene().kreep, 1);
}
