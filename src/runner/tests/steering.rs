//! The `steer` scheme: a tap keeps the marine walking.

use super::*;
use crate::intent::Buttons;

#[test]
fn one_key_keeps_walking_and_its_repeats_change_nothing() {
    let repeating = (30..60).step_by(2).fold(field().stroke(Right, 0), |play, tick| play.stroke(Right, tick));
    assert_eq!(repeating.run(84).steps(), field().hold(Right, 0).run(84).steps());
}

#[test]
fn fire_is_a_shot_and_never_stops_the_walk() {
    let story = field().stroke(Left, 0).stroke(Left, 2).stroke(Fire, 5).stroke(Fire, 30).run(60);
    assert_eq!((story.path().as_str(), story.shot_ticks()), ("LLLLL", vec![5, 30]));
}

#[test]
fn up_then_right_changes_lane() {
    assert_eq!(field().stroke(Right, 0).stroke(Up, 14).stroke(Right, 17).run(60).path(), "RRURR");
}

#[test]
fn the_opposite_key_stops_and_faces_and_then_walks() {
    let story = field().stroke(Right, 0).stroke(Left, 15).stroke(Left, 50).run(70);
    assert_eq!(story.faces(), [(24, Direction::Left)]);
    assert_eq!(story.path(), "RRLL");
}

#[test]
fn a_marine_who_is_held_up_walks_away_on_the_first_key() {
    for map in ["..1#", "..1x"] {
        assert_eq!(on(map).stroke(Right, 0).stroke(Left, 10).run(40).path(), "LL");
    }
}

#[test]
fn the_old_heading_continues_while_a_turn_waits_and_after_it_is_dropped() {
    let path = |up| on("##.###\n1.....").stroke(Right, 0).stroke(Up, up).run(60).path();
    assert_eq!(path(8), "RRU");
    assert_eq!(path(2), "RRRRR");
}

#[test]
fn a_ledge_stops_the_walk_and_its_key_until_another_is_pressed() {
    let at_the_ledge = || on("1._..").stroke(Right, 0).stroke(Right, 20).stroke(Right, 22);
    assert_eq!(at_the_ledge().run(60).path(), "R");
    assert_eq!(at_the_ledge().stroke(Leap, 30).run(60).leaps(), [(30, (3, 0))]);
    assert_eq!(at_the_ledge().stroke(Fire, 30).stroke(Right, 31).run(60).dead(), [0]);
}

#[test]
fn a_leap_pressed_before_the_ledge_carries_the_walk_across() {
    let story = on("1._...").stroke(Right, 0).stroke(Leap, 8).run(60);
    assert_eq!((story.leaps(), story.path().as_str()), (vec![(12, (3, 0))], "RRR"));
}

#[test]
fn a_late_turn_never_steers_into_a_pit() {
    assert_eq!(on("_##\n1..").stroke(Right, 0).stroke(Up, 2).run(40).dead(), NOBODY);
}

#[test]
fn a_shot_makes_a_pivot_until_the_gun_recharges() {
    let story = |up| field().stroke(Fire, 0).stroke(Up, up).run(40);
    assert_eq!((story(17).faces(), story(17).path().as_str()), (vec![(17, Direction::Up)], ""));
    assert_eq!(story(18).path(), "UU");
}

#[test]
fn at_the_first_release_the_keys_that_are_down_count_as_held() {
    let right: Buttons = [Right].into_iter().collect();
    let lane_change = field().stroke(Right, 0).stroke(Up, 14).input(17, Input::Held(right));
    assert_eq!(lane_change.input(50, Input::Release(Right)).run(90).path(), "RRURR");
    assert_eq!(field().stroke(Right, 0).input(4, Input::Held(Buttons::NONE)).run(60).path(), "R");
}

#[test]
fn losing_focus_ends_the_heading() {
    assert_eq!(field().stroke(Right, 0).input(15, Input::ReleaseAll).run(60).path(), "RR");
}

#[test]
fn every_resolver_can_be_steered() {
    for resolver in [Resolver::Fixed, Resolver::Recent, Resolver::Buffered] {
        let story = field()
            .resolver(resolver)
            .stroke(Right, 0)
            .stroke(Fire, 3)
            .stroke(Up, 15)
            .stroke(Down, 40)
            .run(80);
        assert_eq!((story.path().as_str(), story.shot_ticks()), ("RRUU", vec![3]), "{resolver}");
    }
}
