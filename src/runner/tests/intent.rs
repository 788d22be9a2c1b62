//! The five rules of the `intent` resolver.

use proptest::prelude::*;

use super::*;

const JUNCTION: &str = "
    ##.###
    1.....";

#[test]
fn two_presses_wait_and_may_be_the_same() {
    assert_eq!(field().tap(Right, 0, 1).tap(Up, 3, 1).tap(Up, 6, 1).run(60).path(), "RUU");
}

#[test]
fn a_press_replaces_waiting_opposites() {
    assert_eq!(field().tap(Right, 0, 1).tap(Up, 2, 1).tap(Up, 4, 1).tap(Down, 6, 1).run(60).path(), "RD");
}

#[test]
fn a_third_press_replaces_the_oldest() {
    assert_eq!(
        field().tap(Right, 0, 1).tap(Up, 2, 1).tap(Right, 4, 1).tap(Right, 6, 1).run(60).path(),
        "RRR"
    );
}

#[test]
fn a_later_opposite_masks_a_held_direction_even_against_a_wall() {
    let story = on("..1#").hold(Left, 0).hold(Right, 5).run(60);
    assert_eq!(story.path(), "LR");
    assert_eq!(story.marine(0).facing, Direction::Right);
}

#[test]
fn a_tap_toward_a_wall_or_a_crate_only_turns() {
    for map in ["#\n1", "x\n1"] {
        let story = on(map).tap(Up, 4, 0).run(30);
        assert_eq!((story.path().as_str(), story.faces()), ("", vec![(4, Direction::Up)]));
    }
}

#[test]
fn an_early_turn_waits_sixteen_ticks_and_no_more() {
    let path = |tap| on(JUNCTION).hold(Right, 0).tap(Up, tap, 1).run(36).path();
    assert_eq!(path(8), "RRU");
    assert_eq!(path(7), "RRR");
}

#[test]
fn an_early_turn_is_dropped_when_the_marine_stops() {
    assert_eq!(on(JUNCTION).tap(Right, 0, 1).tap(Up, 11, 0).tap(Right, 13, 0).run(60).path(), "RR");
}

#[test]
fn a_late_turn_takes_back_a_step_for_three_ticks_and_no_more() {
    let story = |tap| on(JUNCTION).hold(Right, 0).tap(Up, tap, 1).run(36);
    assert_eq!(story(27).steps()[2..], [(24, Direction::Right), (27, Direction::Up)]);
    assert_eq!(story(27).marine(0).tile, TilePos::new(2, 0));
    assert_eq!(story(28).path(), "RRR");
}

#[test]
fn a_turn_that_is_open_ahead_is_never_late() {
    assert_eq!(field().hold(Right, 0).tap(Up, 1, 1).run(13).steps()[1], (12, Direction::Up));
}

#[test]
fn a_late_turn_is_never_itself_taken_back() {
    let story = on("#.#\n.1.").tap(Right, 0, 1).tap(Up, 1, 0).tap(Left, 2, 0).run(40);
    assert_eq!(story.path(), "RU");
}

#[test]
fn a_late_turn_needs_the_tile_just_left() {
    let story = on("#.#\n21.").tap(Right, 0, 1).tap(Up, 3, 0).seat(1).hold(Right, 0).run(10);
    assert_eq!(story.path(), "R");
}

#[test]
fn a_firing_marine_pivots_and_walks_only_if_the_direction_is_held_eight_ticks_later() {
    let story = |held| field().hold(Fire, 0).tap(Up, 5, held).run(24);
    assert_eq!(story(8).faces(), [(5, Direction::Up)]);
    assert_eq!(story(8).path(), "");
    assert_eq!(story(9).steps(), [(13, Direction::Up)]);
}

#[test]
fn a_running_marine_turns_at_once_while_firing() {
    assert_eq!(field().hold(Fire, 0).hold(Right, 0).tap(Up, 5, 1).run(30).path(), "RUR");
}

#[test]
fn a_release_with_no_press_does_nothing() {
    let story = field().input(0, Input::Release(Fire)).input(1, Input::Release(Up)).run(30);
    assert!(story.events.iter().all(|&(tick, _)| tick == 0) && story.shots().is_empty());
}

#[test]
fn a_new_round_empties_the_queue_and_keeps_what_is_held() {
    let map = "...\n1.*\n...";
    let waiting = on(map).quiet().tap(Fire, 0, 0).tap(Right, 0, 0).tap(Up, 2, 0).run(40);
    assert_eq!((waiting.endings().len(), waiting.path().as_str()), (1, "R"));
    let held = on(map).quiet().tap(Fire, 0, 0).hold(Down, 1).run(8);
    assert_eq!(held.steps(), [(1, Direction::Down), (held.endings()[0].0 + 1, Direction::Down)]);
}

fn any_direction() -> impl Strategy<Value = Direction> {
    prop::sample::select(Direction::ALL.to_vec())
}

proptest! {
    #![proptest_config(crate::seeds::config(200))]

    #[test]
    fn one_tap_from_standing_is_exactly_one_step(way in any_direction(), at in 0..30u32, length in 0..=12u32) {
        prop_assert_eq!(field().tap(way, at, length).run(80).steps(), [(at, way)]);
    }

    #[test]
    fn no_step_happens_that_nobody_asked_for(
        taps in prop::collection::vec((any_direction(), 0..14u32, 0..30u32), 1..25),
        firing in any::<bool>(),
    ) {
        let mut play = on(".......\n.#.#.#.\n...1...\n.#x#.#.\n.......").hold(if firing { Fire } else { Leap }, if firing { 0 } else { 9999 });
        let (mut now, mut free_from, mut presses) = (0, [0; 4], Vec::new());
        for (way, gap, length) in taps {
            now = (now + gap).max(free_from[way as usize]);
            free_from[way as usize] = now + length + 1;
            play = play.tap(way, now, length);
            presses.push((way, now, now + length, false));
        }
        for (tick, way) in play.run(now + 90).steps() {
            let held = presses.iter().any(|&(w, down, up, _)| w == way && (down..up).contains(&tick));
            // A press is served once, and waits through at most two steps.
            let unserved = presses.iter_mut().find(|(w, down, _, served)| *w == way && !served && (*down..=down + 24).contains(&tick));
            match unserved {
                Some(press) if !held || press.2 > tick => press.3 = true,
                _ => prop_assert!(held, "an unasked step {way} on tick {tick}"),
            }
        }
    }
}
