//! A nest's eye.

use super::*;

const NEST: TilePos = TilePos::new(3, 0);

fn wary(map: &str) -> Play {
    on(map).quiet().tuned(|plan| plan.rules.fight.eye_hits = 3)
}

fn wounds(story: &Story) -> Vec<u32> {
    story.ticks_of(|event| matches!(event, Event::Burned { .. }))
}

#[test]
fn the_fourth_bolt_from_one_side_glances_off() {
    let story = wary("1..N").hold(Fire, 0).run(100);
    assert_eq!(wounds(&story), [7, 25, 43]);
    assert_eq!(story.ticks_of(|event| *event == Event::EyeShut { at: NEST }), [43]);
    assert_eq!(story.ticks_of(|event| matches!(event, Event::Glanced { .. })), [61, 79, 97]);
    assert_eq!(story.content(3, 0), TileContent::Nest { health: 58 });
}

#[test]
fn a_shut_side_opens_after_six_seconds() {
    let hits_with_a_shot_at = |tick| wounds(&wary("1..N").tap(Fire, 0, 40).tap(Fire, tick, 0).run(420)).len();
    assert_eq!([hits_with_a_shot_at(395), hits_with_a_shot_at(396)], [3, 4]);
}

#[test]
fn a_hit_from_another_side_opens_it_at_once() {
    let friend = wary("1..N\n....\n...2").hold(Fire, 0).seat(1).tap(Fire, 62, 2).tap(Up, 63, 0);
    // The friend's first shot goes off to the right as they turn.
    let story = friend.tap(Fire, 82, 0).run(110);
    assert_eq!(story.ticks_of(|event| *event == Event::Flanked { by: 1, at: NEST }), [86]);
    assert_eq!(wounds(&story), [7, 25, 43, 86, 97]);
}

#[test]
fn two_who_take_turns_from_two_sides_never_see_it_shut() {
    let story = wary("1..N..2x").hold(Fire, 27).seat(1).hold(Fire, 0).tap(Left, 1, 0).run(90);
    assert_eq!(story.ticks_of(|event| matches!(event, Event::EyeShut { .. })), [0; 0]);
    assert_eq!(story.endings()[0].1.0, Outcome::Purged);
}
