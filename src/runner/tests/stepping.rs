//! The `step` scheme: a tap is one step, holding walks, and letting go stops.

use super::*;

/// The wait before the first repeat and the time between repeats, in ms, as X11, GNOME, macOS and
/// Windows have them by default, and at their quickest.
const KEYBOARDS: [(u32, u32); 6] = [(660, 40), (500, 30), (500, 84), (500, 33), (250, 33), (170, 15)];

impl Play {
    /// A key under `step`.
    fn step_key(self, button: Button, at: u32) -> Self {
        self.input(at, Input::Stroke(button, Scheme::Step))
    }

    /// What a terminal sends for a key that is down from one tick until another.
    fn lean_on(self, button: Button, from: u32, until: u32, (delay, period): (u32, u32)) -> Self {
        let repeats = (0..).map(|count| from + (delay + count * period) * 60 / 1000);
        repeats
            .take_while(|&tick| tick < until)
            .fold(self.step_key(button, from), |play, at| play.step_key(button, at))
    }
}

fn corridor() -> Play {
    on(&format!("{0}.\n1{0}", ".".repeat(30)))
}

#[test]
fn a_tap_is_one_step_at_once() {
    assert_eq!(field().step_key(Right, 3).run(90).steps(), [(3, Direction::Right)]);
}

#[test]
fn every_tap_is_a_step_at_any_pace_that_the_marine_can_follow() {
    for gap in 8..40 {
        let play = (0..4).fold(field(), |play, tap| play.step_key(Right, tap * gap));
        assert_eq!(play.run(200).path(), "RRRR", "{gap}");
    }
}

#[test]
fn two_taps_that_arrive_together_are_two_steps() {
    assert_eq!(field().step_key(Up, 5).step_key(Up, 5).run(60).path(), "UU");
    assert_eq!(field().step_key(Up, 0).step_key(Up, 70).step_key(Up, 70).run(120).path(), "UUU");
}

#[test]
fn holding_walks_without_a_stall_once_the_key_repeats_and_letting_go_stops() {
    for keyboard @ (_, period) in KEYBOARDS {
        for until in 120..132 {
            let steps = corridor().lean_on(Right, 0, until, keyboard).run(240).steps();
            assert!(steps[1..].windows(2).all(|pair| pair[1].0 - pair[0].0 == 12), "{keyboard:?}: {steps:?}");
            let (last, _) = steps[steps.len() - 1];
            let noticed_in = (period * 60).div_ceil(1000).max(2) + 1;
            assert!(last < until + noticed_in && last + 12 >= until - noticed_in, "{keyboard:?}: {steps:?}");
        }
    }
}

#[test]
fn a_key_that_repeats_from_the_start_leaves_no_steps_waiting() {
    assert_eq!(corridor().lean_on(Right, 0, 16, (33, 33)).run(90).path(), "RR");
}

#[test]
fn a_tap_across_a_walk_is_one_lane_and_then_the_marine_stands() {
    for tap in 60..72 {
        let path = corridor().lean_on(Right, 0, tap, (500, 30)).step_key(Up, tap).run(200).path();
        assert_eq!(path.trim_start_matches('R'), "U", "{tap}");
    }
}

#[test]
fn a_lane_change_that_presses_the_old_way_again_loses_no_tick() {
    let story = corridor().lean_on(Right, 0, 56, (500, 30)).step_key(Up, 56).step_key(Right, 64).run(120);
    assert_eq!(story.steps()[3..], [(54, Direction::Right), (66, Direction::Up), (78, Direction::Right)]);
}

#[test]
fn a_shot_on_the_move_is_fired_and_the_walk_ends_with_the_repeats() {
    let story = corridor().lean_on(Right, 0, 58, (500, 30)).step_key(Fire, 58).run(200);
    assert_eq!((story.path().as_str(), story.shot_ticks()), ("RRRR", vec![58]));
}

#[test]
fn holding_fire_keeps_shooting() {
    assert_eq!(field().lean_on(Fire, 0, 72, (500, 30)).run(200).shot_ticks(), [0, 30, 48, 66]);
}

#[test]
fn after_a_shot_a_tap_turns_and_the_next_steps() {
    let story = field().step_key(Fire, 0).step_key(Up, 5).step_key(Up, 14).run(60);
    assert_eq!((story.faces(), story.steps()), (vec![(5, Direction::Up)], vec![(14, Direction::Up)]));
}

#[test]
fn a_held_key_stops_at_a_ledge_from_which_a_leap_crosses_and_a_tap_falls() {
    let at_the_ledge = || on("1...._..").lean_on(Right, 0, 100, (500, 30));
    assert_eq!(at_the_ledge().run(150).path(), "RRRR");
    assert_eq!(at_the_ledge().step_key(Leap, 100).run(150).leaps(), [(100, (6, 0))]);
    assert_eq!(at_the_ledge().step_key(Right, 110).run(150).dead(), [0]);
}

#[test]
fn a_tap_flies_a_drone_a_short_way() {
    let flown = |play: Play| play.quiet().tap(Right, 0, 0).run(120).drone(0).at.x;
    let hall = || on("1_..........\n............\n2.3......|.*");
    assert_eq!(flown(hall().step_key(Right, 30)), flown(hall().tap(Right, 30, 12)));
    assert!(flown(hall().step_key(Right, 30)) > flown(hall()));
}

#[test]
fn losing_focus_ends_the_walk() {
    let story = corridor().lean_on(Right, 0, 54, (500, 30)).input(54, Input::ReleaseAll).run(120);
    assert_eq!(story.path(), "RRR");
}

#[test]
fn changing_scheme_ends_a_steered_walk() {
    assert_eq!(field().stroke(Right, 0).step_key(Up, 15).run(90).path(), "RRU");
}

#[test]
fn every_resolver_takes_single_steps_and_walks() {
    for resolver in [Resolver::Fixed, Resolver::Recent, Resolver::Buffered] {
        let play = corridor().resolver(resolver).step_key(Right, 0).step_key(Up, 3);
        assert_eq!(play.lean_on(Right, 40, 100, (500, 30)).run(200).path(), "RURRRR", "{resolver}");
    }
}
