//! The lane-change table, cell by cell and in every direction.

use super::*;
use crate::bots::REAL_TAPS;

const TABLE: [(Resolver, [usize; 13], u32); 4] = [
    (Resolver::Fixed, [0; 13], 0),
    (Resolver::Recent, [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12], 44),
    (Resolver::Buffered, [0, 2, 4, 6, 8, 10, 10, 10, 10, 10, 10, 11, 12], 74),
    (Resolver::Intent, [12; 13], 100),
];

fn changes(field: &Play, run: Direction, side: Direction, length: u32) -> usize {
    let moves_one_lane = |&start: &u32| {
        let steps = field.clone().hold(run, 0).tap(side, start, length).run(60).steps();
        steps.len() == 5 && steps.iter().filter(|&&(_, way)| way == side).count() == 1
    };
    (13..=24).filter(moves_one_lane).count()
}

#[test]
fn every_cell_of_the_table_holds_in_every_direction() {
    for (resolver, row, _) in TABLE {
        let field = field().resolver(resolver);
        for run in Direction::ALL {
            for side in run.sides() {
                let measured: Vec<_> = (0..=12).map(|length| changes(&field, run, side, length)).collect();
                assert_eq!(measured, row, "{resolver}, running {run}, tapping {side}");
            }
        }
    }
}

#[test]
fn real_taps_succeed_as_often_as_the_table_says() {
    for (resolver, _, percent) in TABLE {
        let field = field().resolver(resolver);
        let at = |length| changes(&field, Direction::Right, Direction::Up, length);
        // A tap anywhere in its bin covers one of two whole numbers of ticks, each half of the time.
        let served: usize =
            (1..).zip(REAL_TAPS).map(|(bin, taps)| taps as usize * (at(bin - 1) + at(bin))).sum();
        let all = 24 * REAL_TAPS.iter().sum::<u32>() as usize;
        assert_eq!((100 * served + all / 2) / all, percent as usize, "{resolver}");
    }
}

#[test]
fn a_held_direction_steps_every_twelve_ticks() {
    for (resolver, ..) in TABLE {
        let steps = field().resolver(resolver).hold(Right, 0).run(30).steps();
        assert_eq!(steps, [0, 12, 24].map(|tick| (tick, Direction::Right)));
    }
}

#[test]
fn fixed_prefers_up_and_ignores_walls_while_recent_goes_around() {
    let corridor = || on("###\n1..").hold(Right, 0).hold(Up, 0);
    assert_eq!(corridor().resolver(Resolver::Fixed).run(20).path(), "");
    assert_eq!(corridor().resolver(Resolver::Recent).run(20).path(), "RR");
}

#[test]
fn the_missed_tap_window_ends_at_ten_ticks() {
    let path = |start| field().resolver(Resolver::Buffered).hold(Right, 0).tap(Up, start, 6).run(36).path();
    assert_eq!(path(15), "RRU");
    assert_eq!(path(14), "RRR");
}

#[test]
fn the_polled_resolvers_forgive_nothing() {
    let recent = || on("1_....").resolver(Resolver::Recent);
    assert_eq!(recent().tap(Fire, 0, 0).tap(Fire, 5, 1).tap(Fire, 20, 1).run(40).shot_ticks(), [5]);
    let over_the_edge = recent().tap(Right, 0, 1).tap(Leap, 5, 1).run(20);
    assert_eq!(over_the_edge.deaths(), [(12, (0, Cause::Pit, None))]);
    assert_eq!(recent().tap(Leap, 0, 1).run(20).leaps(), [(0, (2, 0))]);
}
