//! What both looks point out: muzzle flashes, numbered markers, and things out of view.

use super::colour::Rgb;
use super::effects::{Effects, Kind};
use super::palette::{self, kreep};
use super::space::{Pane, Px, Scale};
use crate::scene::{Body, Direction, Event, Point, Scene, Seat, Thing};

/// Whether play has yet to begin.
pub fn is_countdown(scene: &Scene) -> bool {
    scene.tick == 0 && scene.events.is_empty()
}

/// The way that a seat's gun is flashing, and for how many ticks it has. A shot in the scene itself
/// counts, since a preview is never observed.
pub fn muzzle(scene: &Scene, effects: &Effects, seat: Seat) -> Option<(Direction, u32)> {
    let fresh = scene.events.iter().filter(|_| scene.outcome.is_none()).find_map(|event| match *event {
        Event::Shot { seat: shooter, direction } if shooter == seat => Some((direction, 0)),
        _ => None,
    });
    fresh.or_else(|| {
        effects.live.iter().find_map(|effect| match effect.kind {
            Kind::Muzzle(shooter, direction) if shooter == seat => Some((direction, effect.age)),
            _ => None,
        })
    })
}

/// A numbered marker.
#[derive(Clone, Copy, Debug)]
pub struct Marker {
    pub seat: Seat,
    /// The middle of the player on screen.
    pub at: Px,
    /// `Down` from above the player, or `Up` where there is no room above.
    pub points: Direction,
}

/// The markers in a pane, each needing `room` above a player's middle.
pub fn markers(scene: &Scene, effects: &Effects, scale: Scale, pane: Pane, room: i32) -> Vec<Marker> {
    let places: Vec<_> = scene.players.iter().map(|player| scale.player(player) + pane.shift).collect();
    let marker = |seat: Seat| {
        let at = places[seat];
        let covers =
            |other: &Px| (other.x - at.x).abs() < scale.0.x && (1..=room).contains(&(at.y - other.y));
        let cramped = at.y - room < pane.area.at.y || places.iter().any(covers);
        Marker { seat, at, points: if cramped { Direction::Up } else { Direction::Down } }
    };
    let wanted =
        |&seat: &Seat| (is_countdown(scene) || effects.has_marker(seat)) && pane.area.contains(places[seat]);
    let is_on_deck = |&seat: &Seat| !matches!(scene.players[seat].body, Body::Respawning { .. });
    (0..places.len()).filter(wanted).filter(is_on_deck).map(marker).collect()
}

/// An arrow at a pane's edge.
#[derive(Clone, Copy, Debug)]
pub struct Pointer {
    pub at: Px,
    pub direction: Direction,
    pub colour: Rgb,
    /// A marine, or else the KREEP.
    pub seat: Option<Seat>,
}

/// Arrows to the marines and nests that a pane does not show, and to the nearest cell once no nest is
/// left and none is in view. They stand `inset` from the edge.
pub fn pointers(scene: &Scene, scale: Scale, pane: Pane, inset: Px) -> Vec<Pointer> {
    if scale.deck(&scene.deck).fits_in(pane.area.size) {
        return Vec::new();
    }
    let on_screen = |point: Point| scale.point(point) + pane.shift;
    let middle = pane.area.at + pane.area.size / 2;
    let mut targets = Vec::new();
    let mut nearest: Option<(i32, Point)> = None;
    for (pos, thing) in scene.things.iter().filter(|(_, thing)| thing.is_alive()) {
        let at = on_screen(pos.centre());
        let distance = if pane.area.contains(at) { 0 } else { (at - middle).reach() };
        if matches!(thing, Thing::Nest { .. }) {
            targets.push((pos.centre(), None));
        } else if nearest.is_none_or(|(least, _)| distance < least) {
            nearest = Some((distance, pos.centre()));
        }
    }
    if targets.is_empty() {
        targets.extend(nearest.map(|(_, point)| (point, None)));
    }
    targets.extend(scene.marines().map(|(seat, marine)| (marine.at, Some(seat))));
    targets.retain(|&(point, _)| !pane.area.contains(on_screen(point)) && scene.is_lit(point));
    let pointer = |(point, seat): (Point, Option<Seat>)| {
        let at = pane.area.pin(on_screen(point), inset);
        let colour = seat.map_or(kreep::LIGHT, |seat| palette::kit(seat).main);
        Pointer { at, direction: (on_screen(point) - at).heading(), colour, seat }
    };
    targets.into_iter().map(pointer).collect()
}
