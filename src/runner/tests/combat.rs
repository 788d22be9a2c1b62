//! Bolts, leaps, crates and barrels.

use super::*;

#[test]
fn a_bolt_flies_a_tile_in_three_ticks_and_kills() {
    let death = |map| on(map).quiet().tap(Fire, 0, 0).run(40).deaths()[0];
    assert_eq!(death("1..2"), (7, (1, Cause::Shot, Some(0))));
    assert_eq!(death("1...2").0, 10);
}

#[test]
fn bolts_pass_through_marines_for_the_first_five_seconds() {
    // The bolt is within reach on the seventh to the ninth tick after the shot.
    let dead = |fire| on("1..2").tap(Fire, fire, 0).run(340).dead();
    assert_eq!(dead(290), NOBODY);
    assert_eq!(dead(291), [1]);
}

#[test]
fn opposed_bolts_cancel_at_any_distance() {
    for gap in 0..6 {
        let facing = on(&format!("1{}2x", ".".repeat(gap))).quiet().tap(Fire, 18, 0);
        let story = facing.seat(1).tap(Fire, 0, 19).tap(Left, 5, 0).run(60);
        assert_eq!(story.dead(), NOBODY, "{gap} tiles apart");
    }
}

#[test]
fn a_leap_clears_a_bolt() {
    let story = on("1....2..").quiet().tap(Fire, 0, 0).seat(1).tap(Left, 6, 0).tap(Leap, 6, 0).run(40);
    assert_eq!((story.dead(), story.marine(1).tile), (vec![], TilePos::new(3, 0)));
}

#[test]
fn a_leap_clears_a_pit_or_a_cell_and_nothing_taller() {
    let lands = |map| !on(map).quiet().tap(Leap, 0, 0).run(5).leaps().is_empty();
    assert!(["1..", "1_.", "1*."].into_iter().all(lands));
    assert!(
        !["1#.", "1x.", "1o.", "1|.", "12.", "1N.", "1.#", "1.x", "1.2", "1.*", "1."].into_iter().any(lands)
    );
}

#[test]
fn a_refused_leap_spends_nothing() {
    assert_eq!(on("..1#").tap(Leap, 0, 0).tap(Left, 2, 0).tap(Leap, 2, 0).run(20).leaps(), [(2, (0, 0))]);
}

#[test]
fn a_bolt_breaks_one_crate() {
    let story = on("1.xx").tap(Fire, 0, 0).run(30);
    assert_eq!((story.content(2, 0), story.content(3, 0)), (TileContent::Nothing, TileContent::Crate));
}

#[test]
fn a_barrel_blasts_the_eight_tiles_around_it_and_chains() {
    let map = "
        ...x..x
        1...o..
        .....o.
        ......2";
    let story = on(map).quiet().tap(Fire, 0, 0).run(30);
    assert_eq!(story.deaths()[0].1, (1, Cause::Blast, Some(0)));
    assert_eq!(
        [story.content(3, 0), story.content(5, 2), story.content(6, 0)],
        [TileContent::Nothing, TileContent::Nothing, TileContent::Crate]
    );
}

#[test]
fn a_seeded_coin_settles_a_tile_that_two_want() {
    let first_wins = |seed| {
        let story = on("1.2").tuned(|plan| plan.seed = seed).tap(Right, 0, 0).seat(1).tap(Left, 0, 0).run(20);
        assert_eq!(story.ticks_of(|event| matches!(event, Event::Step { .. })), [0]);
        story.path() == "R"
    };
    let wins = (0..100).filter(|&seed| first_wins(seed)).count();
    assert!((35..=65).contains(&wins), "seat 1 won {wins} of 100");
}

#[test]
fn in_practice_the_dead_respawn_and_nothing_ends() {
    let story = on("1_").tap(Right, 0, 0).run(10_000);
    assert_eq!(story.ticks_of(|event| matches!(event, Event::Spawn { .. })), [0, 76]);
    assert_eq!((story.endings(), story.scene.time_left), (vec![], None));
}

#[test]
fn a_blast_during_the_safe_start_kills_only_whoever_set_it_off() {
    assert_eq!(on("1o2").tap(Fire, 0, 0).run(30).dead(), [0]);
}

#[test]
fn a_chain_of_thousands_of_barrels_goes_off_whole_and_a_bounded_part_in_each_tick() {
    let map = format!("1...{}\n{}", "o".repeat(60), format!("####{}\n", "o".repeat(60)).repeat(59));
    let blasts = on(&map).tap(Fire, 0, 0).run(400).ticks_of(|event| matches!(event, Event::Blast { .. }));
    assert_eq!((blasts.len(), blasts.chunk_by(|a, b| a == b).map(<[u32]>::len).max()), (3600, Some(64)));
}
