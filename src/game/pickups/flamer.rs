//! The flamer: short, three lanes wide, and no armour keeps it out.

use super::Arms;
use crate::game::harm::Hit;
use crate::game::round::Round;
use crate::scene::{Direction, Event, Lane, Seat, TilePos};

pub const ARMS: Arms = Arms { shots: 6, period: 24, fire };

fn fire(round: &mut Round, seat: Seat, from: TilePos, direction: Direction) {
    let lanes: Vec<Lane> = round.scene.flame(from, direction).collect();
    for lane in lanes {
        round.emit(Event::Flame { seat, lane });
        round.sweep(lane, Hit { by: seat, nest_hits: 1, heading: Some(direction) });
    }
}
