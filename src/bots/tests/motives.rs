//! Betrayal, revenge and forgiveness.

use super::*;
use crate::scene::{Cause, Direction};

/// Seat 1 can shoot seat 2 at once. The KREEP is a long job for the bot in seat 3.
const MURDER: &str = "
    #########
    #1..2...#
    #.......#
    #.......#
    #3.....N#
    #.......#
    #......N#
    #########
    #4#######";

fn after_the_shot(map: &str) -> Game {
    let mut game = Game::new(plan(map, &[PERSON, PERSON, LOYAL, PERSON]));
    game.hold(0, Button::Fire, 1).run(360);
    assert!(!game.is_alive(1));
    game
}

#[test]
fn avenges_a_murder_and_stays_unmarked() {
    let game = after_the_shot(MURDER);
    assert!(!game.is_alive(0) && !game.scene().players[2].marked);
}

#[test]
fn forgives_a_shot_that_had_the_kreep_behind_it() {
    assert!(after_the_shot(&MURDER.replace("2...#", "2..*#")).is_alive(0));
}

#[test]
fn does_not_forgive_twice() {
    let mut game = Game::new(plan(
        &MURDER.replace("#4#", "###").replace("2...#", "24.*#"),
        &[PERSON, PERSON, LOYAL, PERSON],
    ));
    assert!(!game.hold(0, Button::Fire, 20).run(360).is_alive(0));
}

#[test]
fn shoots_back_at_an_unmarked_marine_who_keeps_trying_to_kill_it() {
    let map = "
        1...............|2#
        #################_#
        #################_#
        #################N#";
    let shoots_back = |again: bool| {
        let mut game = Game::new(with(Mutator::Shield, plan(map, &[PERSON, LOYAL])));
        game.hold(0, Button::Fire, 1).run(60);
        if again {
            game.hold(0, Button::Fire, 1);
        }
        game.run(60).first(|event| *event == Event::Shot { seat: 1, direction: Direction::Left }).is_some()
    };
    assert!(!shoots_back(false));
    assert!(shoots_back(true));
}

#[test]
fn a_murdered_bot_harries_its_killer() {
    let mut game = Game::new(plan(MURDER, &[PERSON, LOYAL, PERSON, PERSON]));
    game.hold(0, Button::Fire, 1).run(300);
    assert!(game.first(|event| matches!(event, Event::Stunned { seat: 0, by: 1 })).is_some());
}

const HALL: &str = "
    ###########
    #1.......2#
    #.........#
    #.........#
    #...NNN...#
    #.........#
    #.........#
    #3........#
    ###########";

fn among_sleepers(character: Character, sleepers: usize) -> Game {
    let mut seats = vec![normal(character)];
    seats.resize(sleepers + 1, PERSON);
    let mut game = Game::new(plan(HALL, &seats));
    game.run(3600);
    game
}

#[test]
fn a_loyal_bot_purges_and_a_traitor_delivers() {
    assert_eq!(among_sleepers(Character::Loyal, 2).scene().outcome, Some(Outcome::Purged));
    let game = among_sleepers(Character::Traitor, 1);
    assert_eq!(game.scene().players[0].credits, game.scene().info.stakes.bounty);
}

#[test]
fn a_greedy_bot_turns_when_one_shot_would_win_the_bounty() {
    assert_eq!(among_sleepers(Character::Greedy, 2).scene().outcome, Some(Outcome::Purged));
    assert_eq!(among_sleepers(Character::Greedy, 1).scene().outcome, Some(Outcome::Delivered));
}

#[test]
fn a_coward_hides_until_one_rival_is_left() {
    assert!(!among_sleepers(Character::Coward, 2).has_fired(0));
    let game = among_sleepers(Character::Coward, 1);
    assert!(
        game.first(|event| matches!(event, Event::Death { cause: Cause::Shot, by: Some(0), .. })).is_some()
    );
}

#[test]
fn every_character_pulls_its_weight_under_a_truce() {
    for character in [Character::Traitor, Character::Coward] {
        Game::new(with(Mutator::Truce, plan("1...2\n.....\n..*..", &[normal(character), PERSON]))).purges();
    }
}
