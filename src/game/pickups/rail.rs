//! The rail: the whole lane at once, through cells, armour, a shut eye and friends.

use super::Arms;
use crate::game::harm::Hit;
use crate::game::round::Round;
use crate::scene::{Direction, Event, Seat, TilePos};

pub const ARMS: Arms = Arms { shots: 4, period: 36, fire };

fn fire(round: &mut Round, seat: Seat, from: TilePos, direction: Direction) {
    if let Some(lane) = round.scene.rail(from, direction) {
        round.emit(Event::Rail { seat, lane });
        round.sweep(lane, Hit { by: seat, nest_hits: 2, heading: None });
    }
}
