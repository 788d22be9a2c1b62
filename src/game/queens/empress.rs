//! Nothing hurts the Empress while a nest stands, and she grows her two nearest again for each phase. All the
//! while she sends tides across the whole deck, which leave only some of its lanes dry.

use rand::seq::IndexedRandom;

use super::shapes::{REACH, line_through, spot};
use super::{Breed, Lair};
use crate::game::round::Round;
use crate::scene::{Direction, Pose, Queen, QueenKind, StrikeKind, Theme};

pub const BREED: Breed = Breed {
    kind: QueenKind::Empress,
    health: 66,
    act,
    is_open: |scene, _, _| scene.nests == 0,
    lair: Lair {
        name: "The Throne Room",
        theme: Theme::Void,
        growth: 50,
        map: [
            "###################",
            "#1......5.7......3#",
            "#.................#",
            "#.................#",
            "#.................#",
            "#...N.........N...#",
            "#.................#",
            "#.................#",
            "#.................#",
            "#4......8.6......2#",
            "###################",
        ],
    },
};

/// This many lanes side by side stay dry, so that a steered marine has two steps' time to stop.
const DRY: i32 = 2;
/// By phase: the dry lanes recur after this many.
const DRY_EVERY: [i32; 3] = [4, 5, 7];
/// Between tides, while her nests stand and once they are gone.
const SEALED_REST: [u32; 3] = [100, 84, 72];
const BARE_REST: [u32; 3] = [54, 44, 36];

fn act(round: &mut Round, queen: &mut Queen) {
    let is_regrowing = queen.phase > 1 && queen.moves == 0;
    match queen.pose {
        _ if !queen.is_done() => {}
        Pose::Rearing => {
            for &root in queen.roots.iter().filter(|_| is_regrowing) {
                round.plant_nest(root);
            }
            queen.moves += 1;
            let rest = queen.by_phase(if round.scene.nests > 0 { SEALED_REST } else { BARE_REST });
            queen.begin(Pose::Waiting, rest);
        }
        _ if is_regrowing => {
            let roots = queen.roots.iter().copied().map(spot).collect();
            let warning = round.announce(queen, StrikeKind::Spikes, roots);
            queen.begin(Pose::Rearing, warning);
        }
        _ => send_tide(round, queen),
    }
}

/// Her prey's lane is never a dry one.
fn send_tide(round: &mut Round, queen: &mut Queen) {
    let Some(prey) = round.prey_of(queen) else { return };
    let way = Direction::ALL.choose(&mut round.dice).copied().unwrap_or(queen.facing);
    let across = way.sides().choose(&mut round.dice).copied().unwrap_or(way);
    let wet = (-REACH..=REACH).filter(|lanes| (lanes - 1).rem_euclid(queen.by_phase(DRY_EVERY)) >= DRY);
    let lanes = wet.filter_map(|lanes| line_through(&round.scene, prey.moved(across, lanes), way)).collect();
    let warning = round.announce(queen, StrikeKind::Tide, lanes);
    queen.begin(Pose::Rearing, warning);
}
