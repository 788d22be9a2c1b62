//! The queens and their strikes, at every size and in every look.

use strum::VariantArray;

use super::*;
use crate::scene::{Lane, Queen, QueenKind, Strike, StrikeKind};

const HALL: &str = "
    ###################
    #1................#
    #.................#
    #.................#
    #.................#
    #.................#
    #.................#
    #.................#
    #.................#
    #.................#
    ###################";
const SCREENS: [(Rect, Depth); 5] = [
    (SMALL, Depth::Truecolor),
    (Rect::new(0, 0, 120, 30), Depth::Indexed),
    (Rect::new(0, 0, 211, 56), Depth::Truecolor),
    (SMALL, Depth::Ascii),
    (SMALL, Depth::Plain),
];

fn with_queen(kind: QueenKind, open: &[Direction]) -> Scene {
    let at = TilePos::new(9, 5);
    let queen =
        Queen { lasts: 60, health: 30, phase: 2, open: open.to_vec(), moves: 5, ..Queen::new(kind, at, 60) };
    Scene { queen: Some(queen), ..underway(HALL) }
}

#[track_caller]
fn assert_all_look_different(scenes: &[Scene]) {
    for (area, depth) in SCREENS {
        let cells =
            |frame: Frame| Vec::from_iter(area.positions().map(|at| (frame[at].clone(), frame.pixels(at))));
        let frames: Vec<_> =
            scenes.iter().map(|scene| cells(deck(&mut renderer(depth), scene, area))).collect();
        for (index, frame) in frames.iter().enumerate() {
            assert!(!frames[..index].contains(frame), "scene {index} at {area} in {depth:?}");
        }
    }
}

#[test]
fn each_queen_and_her_soft_side_can_be_told_apart() {
    let queens = QueenKind::VARIANTS.iter().map(|&kind| with_queen(kind, &[]));
    let sides = Direction::ALL.map(|side| with_queen(QueenKind::Matriarch, &[side]));
    assert_all_look_different(&Vec::from_iter(queens.chain(sides).chain([underway(HALL)])));
}

#[test]
fn every_strike_shows_from_its_first_tick_and_again_as_it_nears() {
    let lane = Lane { from: TilePos::new(2, 2), to: TilePos::new(6, 2), direction: Direction::Right };
    for &kind in StrikeKind::VARIANTS {
        let at = |age| Scene {
            strikes: vec![Strike { kind, lanes: vec![lane], age, strikes_at: 48, pace: 0, holds: 6 }],
            ..underway(HALL)
        };
        assert_all_look_different(&[underway(HALL), at(0), at(44)]);
    }
}

#[test]
fn the_status_row_names_her_and_her_phase() {
    for (area, depth) in SCREENS {
        let text = rows(&drawn(&mut renderer(depth), &with_queen(QueenKind::Wyrm, &[]), area)).concat();
        assert!(text.contains("THE WYRM") && text.contains("Phase 2/3"), "{text}");
    }
}

#[test]
fn her_advice_stays_until_the_crew_has_hurt_her() {
    let is_advised = |health| {
        let mut scene = with_queen(QueenKind::Matriarch, &[]);
        scene.queen.as_mut().unwrap().health = health;
        rows(&drawn(&mut renderer(Depth::Truecolor), &scene, SMALL)).concat().contains("She lays eggs")
    };
    assert_eq!([40, 36, 35].map(is_advised), [true, true, false]);
}
