//! The Matriarch never moves. Only her eye can be hurt, and after a few hits she turns it to another side.
//! Meanwhile her tendrils strike through every marine, and down the very lanes that she can be shot from.

use rand::seq::IndexedRandom;

use super::shapes::{REACH, line_through, ring, swathe};
use super::{Breed, Lair};
use crate::game::round::Round;
use crate::scene::{Direction, Event, Lane, Pose, Queen, QueenKind, Scene, StrikeKind, Theme};

pub const BREED: Breed = Breed {
    kind: QueenKind::Matriarch,
    health: 60,
    act,
    is_open: |_, queen, side| side == queen.facing,
    lair: Lair {
        name: "The Brood Chamber",
        theme: Theme::Garden,
        growth: 0,
        map: [
            "  ###############  ",
            " ##.............## ",
            "##.5...........7.##",
            "#....x.......x....#",
            "#.1.............3.#",
            "#.................#",
            "#.4.............2.#",
            "#....x.......x....#",
            "##.8...........6.##",
            " ##.............## ",
            "  ###############  ",
        ],
    },
};

/// The hits from a lone marine that make her turn.
const PATIENCE: u32 = 4;
/// She also turns after this many moves, in case nobody can get at her eye.
const MOVES_A_TURN: u32 = 8;
const REST: [u32; 3] = [80, 66, 56];

#[derive(Clone, Copy)]
enum Attack {
    /// The line from her through each marine.
    Whip,
    /// Each marine's row and column.
    Cross,
    /// Three lanes wide, from each of her sides.
    Arms,
    /// A ring around her through each marine.
    Coil,
    Brood,
}

const ATTACKS: [&[Attack]; 3] = {
    use Attack::{Arms, Brood, Coil, Cross, Whip};
    [&[Whip, Whip, Arms], &[Brood, Cross, Whip, Arms, Cross], &[Coil, Cross, Brood, Arms, Coil, Whip]]
};

fn act(round: &mut Round, queen: &mut Queen) {
    if queen.hits >= round.for_the_crew(PATIENCE) {
        turn(round, queen);
    }
    match queen.pose {
        _ if !queen.is_done() => {}
        Pose::Rearing => queen.begin(Pose::Waiting, queen.by_phase(REST)),
        _ => {
            let attacks = queen.by_phase(ATTACKS);
            let next = attacks[queen.moves as usize % attacks.len()];
            if matches!(next, Attack::Brood) {
                round.lay_eggs(queen);
            }
            let warning = round.announce(queen, StrikeKind::Tendril, lanes(&round.scene, queen, next));
            queen.begin(Pose::Rearing, warning);
            queen.moves += 1;
            if queen.moves.is_multiple_of(MOVES_A_TURN) && queen.hits == 0 {
                turn(round, queen);
            }
        }
    }
}

fn lanes(scene: &Scene, queen: &Queen, next: Attack) -> Vec<Lane> {
    let at = queen.tile();
    let marines = scene.marines().map(|(_, marine)| marine.tile);
    let line = |pos, way| line_through(scene, pos, way);
    match next {
        Attack::Whip => marines.filter_map(|pos| line(pos, queen.way_to(pos))).collect(),
        Attack::Cross => marines
            .flat_map(|pos| [line(pos, Direction::Right), line(pos, Direction::Down)])
            .flatten()
            .collect(),
        Attack::Arms => {
            Direction::ALL.into_iter().flat_map(|way| swathe(scene, at.moved(way, 2), way, REACH)).collect()
        }
        Attack::Coil => marines.flat_map(|pos| ring(scene, at, pos.box_distance(at))).collect(),
        Attack::Brood => Vec::new(),
    }
}

/// A quarter turn at first, and later perhaps a half.
fn turn(round: &mut Round, queen: &mut Queen) {
    let [left, right] = queen.facing.sides();
    let sides = [left, right, queen.facing.opposite()];
    queen.facing = sides[..queen.by_phase([2, 3, 3])].choose(&mut round.dice).copied().unwrap_or(left);
    queen.hits = 0;
    round.emit(Event::EyeShut { at: queen.tile() });
}
