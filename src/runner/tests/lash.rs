//! The lash.

use super::*;
use crate::game::Difficulty;
use crate::scene::{Attacker, Lane};

const RANGE: &str = "
    ......
    1....N";

/// Three bolts down the lane. On [`RANGE`] the last lands on tick 49.
fn provoked(map: &str) -> Play {
    on(map).quiet().tuned(|plan| plan.rules.fight.lash_bolts = 3).tap(Fire, 0, 40)
}

fn lashes(story: &Story) -> Vec<(u32, (i32, i32))> {
    story.pick(|event| {
        if let Event::Lash { lane: Lane { from, to, .. } } = event { Some((from.x, to.x)) } else { None }
    })
}

#[test]
fn a_lane_that_has_carried_three_bolts_is_lit_for_40_ticks_and_then_struck() {
    let story = provoked(RANGE).run(200);
    assert_eq!(story.ticks_of(|event| matches!(event, Event::LashWarning { .. })), [49]);
    assert_eq!(lashes(&story), [(89, (4, 0))]);
    assert_eq!(
        (story.deaths(), story.attackers()),
        (vec![(89, (0, Cause::Kreep, None))], vec![Attacker::Lash])
    );
}

#[test]
fn two_bolts_or_three_far_apart_are_not_answered() {
    let firing_at = |ticks: &[u32]| {
        let play = on(RANGE).quiet().tuned(|plan| plan.rules.fight.lash_bolts = 3);
        lashes(&ticks.iter().fold(play, |play, &tick| play.tap(Fire, tick, 0)).run(500)).len()
    };
    assert_eq!([firing_at(&[0, 18]), firing_at(&[0, 18, 169]), firing_at(&[0, 18, 168])], [0, 0, 1]);
}

#[test]
fn a_step_begun_on_the_tick_of_the_strike_is_the_last_in_time() {
    let dead = |tick| provoked(RANGE).tap(Up, tick, 3).run(200).dead();
    assert_eq!((dead(89), dead(90)), (vec![], vec![0]));
}

#[test]
fn on_easy_the_warning_is_60_ticks() {
    let easy = |plan: &mut Plan| (plan.rules.difficulty, plan.rules.kreep.easy) = (Difficulty::Easy, 0);
    let dead = |tick| provoked(RANGE).tuned(easy).tap(Up, tick, 3).run(200).dead();
    assert_eq!((dead(109), dead(110)), (vec![], vec![0]));
}

#[test]
fn the_tendril_stays_for_six_ticks() {
    // A marine who steps down is in the lane from the sixth tick of the step.
    let dead = |tick| provoked(RANGE).tap(Up, 60, 3).tap(Down, tick, 3).run(200).dead();
    assert_eq!((dead(89), dead(90)), (vec![0], vec![]));
}

#[test]
fn a_leap_clears_it() {
    assert_eq!(provoked(RANGE).tap(Leap, 85, 0).run(110).dead(), NOBODY);
}

#[test]
fn it_reaches_eight_tiles() {
    let dead = |gap: usize| provoked(&format!("1{}N", ".".repeat(gap))).run(200).dead();
    assert_eq!((dead(7), dead(8)), (vec![0], vec![]));
}

#[test]
fn it_crosses_a_pit_and_stops_at_a_grille_a_crate_a_barrel_or_a_wall() {
    assert_eq!(provoked("1._..N").run(200).dead(), [0]);
    assert_eq!(lashes(&provoked("1.|..N").run(200)), [(89, (4, 3))]);
    for prop in ["x", "o", "#"] {
        assert_eq!(lashes(&provoked(&format!(".{prop}1....N")).run(200)), [(89, (6, 2))], "{prop}");
    }
}

#[test]
fn it_takes_friends_too_and_leaves_no_mark() {
    let story = provoked("2.1..N").run(200);
    assert_eq!((story.dead(), story.scene.players[0].marked), (vec![0, 1], false));
}

#[test]
fn a_shield_takes_the_whole_strike() {
    let story = provoked(RANGE).with(Mutator::Shield).run(200);
    assert_eq!((story.dead(), story.marine(0).shield), (vec![], false));
}

#[test]
fn none_strikes_during_the_safe_start() {
    let story = on(RANGE).tuned(|plan| plan.rules.kreep.normal = 0).hold(Fire, 0).run(400);
    assert_eq!(lashes(&story)[0].0, 305);
}

/// Each is still firing when the lane lights up on tick 49, and needs a slow person's 20 ticks to react.
#[test]
fn there_is_time_to_dodge_with_every_keyboard_and_from_a_phone() {
    const REACTED: u32 = 49 + 20;
    const PHONE_DELAY: u32 = 5;
    let firing = || on(RANGE).quiet().tuned(|plan| plan.rules.fight.lash_bolts = 3);
    // With fire still down, the first eight ticks of a press are a pivot.
    assert_eq!(firing().hold(Fire, 0).hold(Up, REACTED + PHONE_DELAY).run(120).dead(), NOBODY);
    for scheme in [Scheme::Steer, Scheme::Step] {
        let play = [0, 18, 36, 54]
            .into_iter()
            .fold(firing(), |play, tick| play.input(tick, Input::Stroke(Fire, scheme)));
        let dodge = [REACTED, REACTED + 12]
            .into_iter()
            .fold(play, |play, tick| play.input(tick, Input::Stroke(Up, scheme)));
        assert_eq!(dodge.run(120).dead(), NOBODY, "{scheme:?}");
    }
}

#[test]
fn a_tap_on_the_run_saves_a_marine_only_under_a_resolver_that_serves_it() {
    let dead = |resolver| {
        let play = provoked("........\n1......N").resolver(resolver);
        play.hold(Right, 62).tap(Up, 75, 3).run(110).dead()
    };
    assert_eq!((dead(Resolver::Intent), dead(Resolver::Recent)), (vec![], vec![0]));
}
