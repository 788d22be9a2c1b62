//! The mortar: a shell over walls and everything else, and a blast where it lands.

use super::Arms;
use crate::game::round::Round;
use crate::scene::{Direction, Event, Seat, Shell, TilePos};

pub const ARMS: Arms = Arms { shots: 4, period: 40, fire };

/// Long enough to walk out of the marked tiles.
const FLIGHT: u32 = 45;

fn fire(round: &mut Round, owner: Seat, from: TilePos, direction: Direction) {
    let to = round.scene.deck.mortar_target(from, direction);
    round.scene.shells.push(Shell { owner, from, to, age: 0, lands_at: FLIGHT });
    round.emit(Event::Lobbed { seat: owner });
}

impl Round {
    pub fn fly_shells(&mut self) {
        for shell in std::mem::take(&mut self.scene.shells) {
            if shell.age < shell.lands_at {
                self.scene.shells.push(Shell { age: shell.age + 1, ..shell });
            } else {
                self.detonate(shell.to, shell.owner);
            }
        }
    }
}
