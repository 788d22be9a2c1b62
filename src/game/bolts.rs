//! Bolts in flight, and what they hit.

use super::harm::{Blow, Hit};
use super::round::Round;
use crate::intent::Direction;
use crate::scene::{Bolt, Event, Mutator, Seat, TILE, TileContent, TilePos, WorldPos};

/// A marine's sprite fills its tile, so a bolt this near its middle visibly overlaps it.
const REACH: i32 = TILE / 2;

#[derive(Clone, Copy, Debug)]
pub struct Flight {
    bolt: Bolt,
    /// The shooter's own tile, until a bounce. A bud underfoot must not soak up every shot.
    muzzle: Option<TilePos>,
    bounces: u8,
    spent: bool,
    /// A piercing bolt counts toward a lash only once.
    has_provoked: bool,
}

impl Round {
    pub fn launch_bolt(&mut self, owner: Seat, at: WorldPos, direction: Direction) {
        let speed = self.scene.info.mutators.bolt_speed();
        self.flights.push(Flight {
            bolt: Bolt { owner, at, direction, speed, age: 0 },
            muzzle: Some(at.tile()),
            bounces: u8::from(self.has(Mutator::Ricochet)),
            spent: false,
            has_provoked: false,
        });
        self.emit(Event::Shot { seat: owner, direction });
    }

    pub fn fly_bolts(&mut self) {
        let mut flights = std::mem::take(&mut self.flights);
        for Flight { bolt, .. } in &mut flights {
            bolt.at = bolt.at.moved(bolt.direction, bolt.speed);
        }
        // Of two bolts that reach a cell together, the lot decides which burns it.
        flights.sort_by_key(|flight| self.players[flight.bolt.owner].lot);
        self.cancel_opposed(&mut flights);
        flights.retain_mut(|flight| {
            let Bolt { at, direction, owner, .. } = flight.bolt;
            !(flight.spent
                || self.hit_creature(at, direction, owner)
                || self.hit_queen(at, Some(direction), owner, 1)
                || self.hit_marine(&flight.bolt)
                || self.hit_tile(flight))
        });
        self.scene.bolts.clear();
        self.scene.bolts.extend(flights.iter().map(|flight| flight.bolt));
        for flight in &mut flights {
            flight.bolt.age += 1;
        }
        self.flights = flights;
    }

    fn cancel_opposed(&mut self, mut flights: &mut [Flight]) {
        while let Some((first, rest)) = flights.split_first_mut() {
            if !first.spent
                && let Some(second) =
                    rest.iter_mut().find(|other| !other.spent && have_met(&first.bolt, &other.bolt))
            {
                (first.spent, second.spent) = (true, true);
                self.emit(Event::Spark { at: first.bolt.at.toward(second.bolt.at, 1, 2) });
            }
            flights = rest;
        }
    }

    fn hit_marine(&mut self, bolt: &Bolt) -> bool {
        let exposed = self.scene.marines().filter(|&(seat, marine)| {
            marine.at.box_distance(bolt.at) <= REACH && self.is_exposed_to(bolt.owner, seat)
        });
        let nearest = exposed.min_by_key(|(_, marine)| marine.at.distance_squared(bolt.at));
        let Some((victim, _)) = nearest else { return false };
        self.strike(victim, Blow::shot_by(bolt.owner));
        true
    }

    /// Whether the bolt ends on the tile that it is over.
    fn hit_tile(&mut self, flight: &mut Flight) -> bool {
        let bolt = &mut flight.bolt;
        let pos = bolt.at.tile();
        if flight.muzzle == Some(pos) {
            return false;
        }
        let content = self.scene.contents.get(pos);
        if content != TileContent::Nothing {
            self.damage(pos, Hit { by: bolt.owner, nest_hits: 1, heading: Some(bolt.direction) });
            if content.is_kreep() && !std::mem::replace(&mut flight.has_provoked, true) {
                self.provoke_lash(pos, bolt.direction);
            }
            return !(self.has(Mutator::Piercing)
                && matches!(content, TileContent::Cell | TileContent::Bud { .. }));
        }
        if !self.scene.stops_bolts(pos) {
            return false;
        }
        self.emit(Event::Spark { at: bolt.at });
        if flight.bounces == 0 {
            return true;
        }
        (flight.bounces, flight.muzzle) = (flight.bounces - 1, None);
        bolt.direction = bolt.direction.opposite();
        bolt.at = bolt.at.moved(bolt.direction, bolt.speed);
        false
    }
}

/// Whether two players' bolts, flying at each other along one lane, met or crossed in this tick.
fn have_met(a: &Bolt, b: &Bolt) -> bool {
    let (ahead, aside) = a.at.bearing(a.direction, b.at);
    a.owner != b.owner
        && b.direction == a.direction.opposite()
        && aside < REACH
        && (1 - a.speed - b.speed..=0).contains(&ahead)
}
