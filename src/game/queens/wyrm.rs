//! The Wyrm hunts from under the floor, with spikes at every marine's heels, and bursts up beneath one of them.
//! While she is up she turns her armoured beak on them and spits, and can be hurt from any other side.

use super::shapes::{REACH, ring, spot, square, swathe};
use super::{Breed, Lair, fits};
use crate::game::round::Round;
use crate::scene::{Pose, Queen, QueenKind, StrikeKind, Theme};

pub const BREED: Breed = Breed {
    kind: QueenKind::Wyrm,
    health: 51,
    act,
    is_open: |_, queen, side| side != queen.facing,
    lair: Lair {
        name: "The Thin Ice",
        theme: Theme::Ice,
        growth: 0,
        map: [
            "###################",
            "#__.............__#",
            "#_.1.....5.....3._#",
            "#.................#",
            "#.................#",
            "#..7...........8..#",
            "#.................#",
            "#.................#",
            "#_.4.....6.....2._#",
            "#__.............__#",
            "###################",
        ],
    },
};

/// How often she spits before she dives, and her rest after each.
const SPITS: u32 = 2;
const REST: [u32; 3] = [70, 62, 54];
/// How long she stays under, and the ticks between spikes.
const HUNT: [u32; 3] = [150, 190, 220];
const SPIKE_PERIOD: [u32; 3] = [30, 24, 20];
/// The last spikes are over before she comes up.
const LULL: u32 = 30;

fn act(round: &mut Round, queen: &mut Queen) {
    match queen.pose {
        Pose::Burrowed if !queen.is_done() => hunt(round, queen),
        _ if !queen.is_done() => {}
        Pose::Burrowed => tunnel(round, queen),
        Pose::Tunnelling => surface(round, queen),
        Pose::Rearing => queen.begin(Pose::Waiting, queen.by_phase(REST)),
        _ => {
            // A new phase opens with a dive.
            if queen.moves.is_multiple_of(SPITS + 1) {
                queen.begin(Pose::Burrowed, queen.by_phase(HUNT));
            } else {
                spit(round, queen);
            }
            queen.moves += 1;
        }
    }
}

fn hunt(round: &mut Round, queen: &Queen) {
    if queen.age.is_multiple_of(queen.by_phase(SPIKE_PERIOD)) && queen.age + LULL <= queen.lasts {
        round.announce(queen, StrikeKind::Spikes, round.marine_tiles().into_iter().map(spot).collect());
    }
}

/// Makes for the place nearest to a marine that she fits.
fn tunnel(round: &mut Round, queen: &mut Queen) {
    let (scene, marines) = (&round.scene, round.marine_tiles());
    let prey =
        marines.get((queen.moves / (SPITS + 1)) as usize % marines.len().max(1)).unwrap_or(&queen.from);
    let places = scene.contents.iter().map(|(pos, _)| pos);
    let to = places
        .filter(|&pos| pos.distance(*prey) <= REACH && fits(&scene.deck, &scene.contents, pos))
        .min_by_key(|pos| pos.centre().distance_squared(prey.centre()))
        .unwrap_or(queen.from);
    let warning = round.announce(queen, StrikeKind::Spikes, square(scene, to));
    queen.begin(Pose::Tunnelling, warning);
    queen.to = to;
}

fn surface(round: &mut Round, queen: &mut Queen) {
    queen.begin(Pose::Waiting, queen.by_phase(REST));
    face_prey(round, queen);
    // The way out from under her rocks is measured round her body.
    round.scene.queen = Some(queen.clone());
    if queen.phase > 1 {
        round.lay_eggs(queen);
    }
    if queen.phase == Queen::PHASES {
        round.announce(queen, StrikeKind::Rocks, ring(&round.scene, queen.from, 2));
    }
}

fn spit(round: &mut Round, queen: &mut Queen) {
    face_prey(round, queen);
    let lanes = swathe(&round.scene, queen.from.moved(queen.facing, 2), queen.facing, REACH);
    let warning = round.announce(queen, StrikeKind::Acid, lanes);
    queen.begin(Pose::Rearing, warning);
}

fn face_prey(round: &Round, queen: &mut Queen) {
    queen.facing = round.prey_of(queen).map_or(queen.facing, |prey| queen.way_to(prey));
}
