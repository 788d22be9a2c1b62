//! The Ram lines up on a marine, and charges three lanes wide until she hits a wall. Her back is always soft, and
//! so are her flanks while she lies dazed. Later each crash brings the ceiling down, and then she charges twice.

use super::shapes::{square, swathe};
use super::strikes::CHARGE_PACE;
use super::{Breed, Lair, fits};
use crate::game::round::Round;
use crate::scene::{Direction, Event, Lane, Pose, Queen, QueenKind, Scene, StrikeKind, Theme, TilePos};

pub const BREED: Breed = Breed {
    kind: QueenKind::Ram,
    health: 54,
    act,
    is_open: |_, queen, side| {
        side == queen.facing.opposite() || queen.pose == Pose::Dazed && side != queen.facing
    },
    lair: Lair {
        name: "The Bullring",
        theme: Theme::Rust,
        growth: 0,
        map: [
            "###################",
            "#.................#",
            "#.1..x...5...x..3.#",
            "#.................#",
            "#....o.......o....#",
            "#.7.............8.#",
            "#.................#",
            "#.................#",
            "#.4..x...6...x..2.#",
            "#.................#",
            "###################",
        ],
    },
};

const DAZE: [u32; 3] = [170, 170, 160];
/// Between lining up and charging, and between two charges.
const BREATH: u32 = 14;
const LONGEST_CHARGE: i32 = 24;

fn act(round: &mut Round, queen: &mut Queen) {
    match queen.pose {
        _ if !queen.is_done() => {}
        Pose::Rearing => {
            let tiles = queen.from.distance(queen.to) as u32;
            (queen.pose, queen.age, queen.lasts) = (Pose::Rushing, 0, CHARGE_PACE * tiles);
        }
        Pose::Rushing if run(&round.scene, queen.to, queen.facing) == 0 => crash(round, queen),
        Pose::Rushing => queen.begin(Pose::Waiting, BREATH),
        _ => {
            // She lines up only once for each charge.
            let sidestep = (queen.pose == Pose::Dazed).then(|| line_up(round, queen)).flatten();
            let (way, tiles) = sidestep.unwrap_or_else(|| best_charge(round, queen));
            let lanes = path(&round.scene, queen.from, way, tiles);
            // Whoever hides where she cannot go is stoned instead.
            if queen.pose != Pose::Dazed && !catches_a_marine(round, &lanes) {
                drop_rocks(round, queen);
            }
            let warning = round.announce(queen, StrikeKind::Charge, lanes);
            queen.begin(Pose::Rearing, warning);
            (queen.facing, queen.to) = (way, queen.from.moved(way, tiles));
        }
    }
}

fn crash(round: &mut Round, queen: &mut Queen) {
    round.emit(Event::Crashed { at: queen.to.next(queen.facing).centre() });
    queen.moves += 1;
    if queen.phase == Queen::PHASES && !queen.moves.is_multiple_of(2) {
        return queen.begin(Pose::Waiting, BREATH);
    }
    queen.begin(Pose::Dazed, queen.by_phase(DAZE));
    if queen.phase > 1 {
        drop_rocks(round, queen);
    }
}

fn drop_rocks(round: &mut Round, queen: &Queen) {
    let lanes = round.marine_tiles().into_iter().flat_map(|pos| square(&round.scene, pos)).collect();
    round.announce(queen, StrikeKind::Rocks, lanes);
}

/// How many tiles she could go.
fn run(scene: &Scene, from: TilePos, way: Direction) -> i32 {
    let has_room = |&tiles: &i32| fits(&scene.deck, &scene.contents, from.moved(way, tiles));
    (1..=LONGEST_CHARGE).take_while(has_room).count() as i32
}

/// The tiles that her body would come onto.
fn path(scene: &Scene, from: TilePos, way: Direction, tiles: i32) -> Vec<Lane> {
    swathe(scene, from.moved(way, 2), way, tiles)
}

fn catches_a_marine(round: &Round, lanes: &[Lane]) -> bool {
    round.scene.marines().any(|(_, marine)| lanes.iter().any(|lane| lane.contains(marine.tile)))
}

/// One that runs a marine down, or else the longest.
fn best_charge(round: &Round, queen: &Queen) -> (Direction, i32) {
    let charges = Direction::ALL.map(|way| (way, run(&round.scene, queen.from, way)));
    let merit = |&(way, tiles): &(Direction, i32)| {
        (catches_a_marine(round, &path(&round.scene, queen.from, way, tiles)), tiles)
    };
    charges.into_iter().max_by_key(merit).unwrap_or(charges[0])
}

/// The shortest move that gives her a charge at her prey, unless she has one already.
fn line_up(round: &Round, queen: &Queen) -> Option<(Direction, i32)> {
    let (scene, prey) = (&round.scene, round.prey_of(queen)?);
    let has_charge = |from: TilePos| {
        let lanes = Direction::ALL.into_iter().flat_map(|way| path(scene, from, way, run(scene, from, way)));
        lanes.into_iter().any(|lane| lane.contains(prey))
    };
    let moves = Direction::ALL
        .into_iter()
        .filter(|_| !has_charge(queen.from))
        .flat_map(|way| (1..=run(scene, queen.from, way)).map(move |tiles| (way, tiles)));
    moves.filter(|&(way, tiles)| has_charge(queen.from.moved(way, tiles))).min_by_key(|&(_, tiles)| tiles)
}
