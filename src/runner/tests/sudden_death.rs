//! Sudden death.

use super::*;

const ROOM: &str = "
    #########
    #1......#
    #.......#
    #...2...#
    #.......#
    #......*#
    #########";

fn closing(map: &str) -> Play {
    on(map).quiet().tuned(|plan| plan.rules.sudden_death = true)
}

fn begins(story: &Story) -> Vec<u32> {
    story.ticks_of(|event| *event == Event::SuddenDeath)
}

#[test]
fn it_is_announced_at_60_seconds_and_takes_a_ring_at_a_time() {
    let story = closing(ROOM).with(Mutator::Truce).run(9000);
    assert_eq!(begins(&story), [3600]);
    assert_eq!(story.ticks_of(|event| *event == Event::Flooded), [3720, 4020, 4320]);
    assert_eq!(story.deaths(), [(3720, (0, Cause::Kreep, None)), (4320, (1, Cause::Kreep, None))]);
}

#[test]
fn a_ring_is_marked_for_two_seconds_before_it_floods() {
    let mut marked = Vec::new();
    closing(ROOM).watch(4100, |scene| marked.extend(scene.floods_in(TilePos::new(2, 2)).map(|_| scene.tick)));
    assert_eq!(marked, (3900..4020).collect::<Vec<_>>());
}

#[test]
fn a_step_inward_begun_as_the_ring_floods_is_the_last_in_time() {
    let dead = |tick| closing(ROOM).tap(Right, 0, 3).tap(Down, tick, 3).run(3800).dead();
    assert_eq!((dead(3720), dead(3721)), (vec![], vec![0]));
}

#[test]
fn the_flood_blocks_a_step_and_not_a_bolt_so_the_purge_can_still_be_finished() {
    let map = ROOM.replace("2...", "2..*").replace(".*#\n    ###", "..#\n    ###");
    let story = closing(&map).seat(1).hold(Up, 3730).tap(Down, 3800, 3).input(3790, Input::Release(Up));
    let story = story.tap(Fire, 3830, 20).tap(Right, 3831, 0).run(3860);
    assert_eq!((story.dead(), story.endings()[0].1.0), (vec![0], Outcome::Purged));
}

#[test]
fn no_alcove_shield_or_spare_life_outlasts_it() {
    let alcove = "#########\n#.......#\n#..###..#\n#..#1#.*#\n#..|.|..#\n#.......#\n#########";
    let story = closing(alcove).with(Mutator::Shield).with(Mutator::Clones).run(9000);
    assert!(
        matches!(story.endings()[..], [(tick, (Outcome::Overrun, _))] if tick < 90 * 60),
        "{:?}",
        story.endings()
    );
}

#[test]
fn it_comes_later_on_a_large_deck_and_never_in_practice_or_switched_off() {
    let wide = format!("1{}*", ".".repeat(60));
    assert_eq!(begins(&closing(&wide).run(9000)), [5904]);
    assert_eq!([begins(&closing("1..").run(4000)), begins(&on(ROOM).quiet().run(4000))], [[0; 0]; 2]);
}

#[test]
fn in_survival_a_destroyed_nest_puts_it_off_by_ten_seconds() {
    let begins_on = |map| begins(&closing(map).tap(Fire, 0, 140).run(4300));
    assert_eq!([begins_on("1..N\n-\n*"), begins_on("1..N\n2\n-\n*")], [[4200], [3600]]);
}

#[test]
fn the_clock_counts_down_to_it_and_then_to_its_last_ring() {
    let clock = |ticks| closing(ROOM).with(Mutator::Truce).run(ticks).scene.time_left;
    assert_eq!([1, 3600, 3601, 4320, 4321].map(clock), [3600, 1, 720, 1, 0].map(Some));
    assert_eq!(on(ROOM).quiet().run(1).scene.time_left, Some(9000));
}
