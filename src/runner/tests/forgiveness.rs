//! Forgiveness for actions, each on its last accepted and first rejected tick.

use super::*;

#[test]
fn held_fire_shoots_every_eighteen_ticks() {
    assert_eq!(field().hold(Fire, 0).run(40).shot_ticks(), [0, 18, 36]);
}

#[test]
fn fire_is_buffered_for_eight_ticks_and_makes_one_shot() {
    let shots = |again| field().tap(Fire, 0, 0).tap(Fire, again, 0).run(60).shot_ticks();
    assert_eq!(shots(10), [0, 18]);
    assert_eq!(shots(9), [0]);
}

#[test]
fn leap_is_buffered_for_eight_ticks_and_makes_one_leap() {
    let leaps = |again| field().tap(Leap, 0, 0).hold(Leap, again).run(120).leaps();
    assert_eq!(leaps(37), [(0, (9, 7)), (45, (11, 7))]);
    assert_eq!(leaps(36), [(0, (9, 7))]);
}

#[test]
fn a_leap_pressed_during_a_step_goes_the_way_chosen_at_its_end() {
    assert_eq!(field().tap(Right, 0, 1).tap(Leap, 1, 0).tap(Up, 9, 0).run(40).leaps(), [(12, (8, 5))]);
}

#[test]
fn ledge_grace_lasts_until_the_sixteenth_tick() {
    let story = |leap| on("1_..").tap(Right, 0, 1).tap(Leap, leap, 0).run(40);
    assert_eq!((story(15).leaps(), story(15).dead()), (vec![(15, (2, 0))], vec![]));
    assert_eq!(story(16).deaths(), [(16, (0, Cause::Pit, None))]);
    let from_the_ledge = Event::Leap { seat: 0, from: TilePos::new(0, 0), to: TilePos::new(2, 0) };
    assert!(story(2).events.contains(&(2, from_the_ledge)));
}

#[test]
fn a_marine_over_a_pit_makes_no_other_decision() {
    let story = on(".#.\n1_.").hold(Right, 0).tap(Up, 2, 0).run(17);
    assert_eq!((story.path().as_str(), story.dead()), ("R", vec![0]));
}

#[test]
fn fire_waits_for_a_waiting_turn_and_goes_that_way() {
    assert_eq!(field().hold(Right, 0).tap(Up, 1, 0).tap(Fire, 1, 15).run(25).shots(), [(12, Direction::Up)]);
}

#[test]
fn aimed_fire_waits_no_longer_than_its_setting() {
    let short = |plan: &mut Plan| plan.forgiveness.aimed_fire = 5;
    let shots = |fire| field().tuned(short).hold(Right, 0).tap(Up, 1, 0).tap(Fire, fire, 0).run(25).shots();
    assert_eq!(shots(7), [(12, Direction::Up)]);
    assert_eq!(shots(6), [(6, Direction::Right)]);
}

#[test]
fn fire_does_not_wait_when_held_or_for_a_solid_turn() {
    let held = field().hold(Right, 0).hold(Fire, 0).tap(Up, 14, 0).run(20);
    assert_eq!(held.shots(), [(0, Direction::Right), (18, Direction::Right)]);
    let along_a_wall = on("####\n1...").hold(Right, 0).tap(Up, 4, 0).tap(Fire, 5, 0).run(20);
    assert_eq!(along_a_wall.shots(), [(5, Direction::Right)]);
}

#[test]
fn each_window_follows_its_setting() {
    let strict = |plan: &mut Plan| {
        (plan.forgiveness.action_buffer, plan.forgiveness.ledge_grace) = (0, 12);
        (plan.controls.late_turn, plan.controls.early_turn, plan.controls.pivot) = (0, 0, 0);
    };
    assert_eq!(field().tuned(strict).tap(Fire, 0, 0).tap(Fire, 17, 0).run(40).shot_ticks(), [0]);
    assert_eq!(on("1_.").tuned(strict).tap(Right, 0, 0).run(20).deaths()[0].0, 12);
    assert_eq!(on("#.##\n1...").tuned(strict).hold(Right, 0).tap(Up, 13, 0).run(30).path(), "RRR");
    assert_eq!(on("##.#\n1...").tuned(strict).hold(Right, 0).tap(Up, 12, 0).run(30).path(), "RRR");
    assert_eq!(field().tuned(strict).hold(Fire, 0).tap(Up, 3, 0).run(20).path(), "U");
}

#[test]
fn a_leap_into_a_pit_has_no_ledge_to_leap_from_again() {
    let play = on("1._.").tuned(|plan| plan.rules.leap_recharge = 12);
    let story = play.tap(Leap, 0, 0).tap(Leap, 13, 0).run(30);
    assert_eq!((story.leaps().len(), story.dead()), (1, vec![0]));
}
