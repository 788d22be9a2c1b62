//! What both looks point out: muzzle flashes, numbered markers, and things out of view.

use super::art::missions::WARD_LIGHT;
use super::colour::Rgb;
use super::effects::{EffectKind, Effects};
use super::palette::{self, kreep};
use super::space::{Area, Pane, Px, Scale, px};
use crate::scene::{
    Body, Direction, Event, MAX_SEATS, MissionGoal, Scene, Seat, SiteKind, TileContent, WorldPos,
};

/// A pane is small when it is fewer than this many tiles high.
const SMALL_PANE: i32 = 8;
/// A creature gets an arrow within this many tiles of a pane.
const PROWLING: i32 = 4;
const MOST_WARDS: usize = 3;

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
            EffectKind::Muzzle(shooter, direction) if shooter == seat => Some((direction, effect.age)),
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
    let has_marker = |seat: Seat| is_countdown(scene) || effects.has_marker(seat);
    if !(0..scene.players.len()).any(has_marker) {
        return Vec::new();
    }
    let places: Vec<_> = scene.players.iter().map(|player| scale.player(player) + pane.shift).collect();
    let wanted = |&seat: &Seat| has_marker(seat) && pane.area.contains(places[seat]);
    let is_on_deck = |&seat: &Seat| !matches!(scene.players[seat].body, Body::Respawning { .. });
    let mut seats: Vec<_> = (0..places.len()).filter(wanted).filter(is_on_deck).collect();
    // From the top down, so that each keeps clear of the markers that hang from the players above.
    seats.sort_by_key(|&seat| places[seat].y);
    let mut markers: Vec<Marker> = Vec::new();
    for seat in seats {
        let at = places[seat];
        let is_above =
            |other: Px, by: i32| (other.x - at.x).abs() < scale.0.x && (1..=by).contains(&(at.y - other.y));
        let hangs_there = |other: &Marker| other.points == Direction::Up && is_above(other.at, 2 * room - 3);
        let cramped = at.y - room < pane.area.at.y
            || places.iter().any(|&other| is_above(other, room))
            || markers.iter().any(hangs_there) && pane.area.contains(at + px(0, room));
        markers.push(Marker { seat, at, points: if cramped { Direction::Up } else { Direction::Down } });
    }
    markers
}

/// An arrow at a pane's edge.
#[derive(Clone, Copy, Debug)]
pub struct Pointer {
    pub at: Px,
    pub direction: Direction,
    pub target: Target,
}

impl Pointer {
    /// Slid along its edge until it is `gap` clear of `obstacle`.
    pub fn clear_of(self, obstacle: Area, pane: Pane, gap: Px) -> Self {
        let reach = Area { at: obstacle.at - gap, size: obstacle.size + gap * 2 };
        if obstacle.size == Px::default() || !reach.contains(self.at) {
            return self;
        }
        let (before, after) = (reach.at, reach.end());
        let places = match self.direction {
            Direction::Left | Direction::Right => [px(self.at.x, after.y), px(self.at.x, before.y)],
            Direction::Up | Direction::Down => [px(after.x, self.at.y), px(before.x, self.at.y)],
        };
        Self { at: places.into_iter().find(|&at| pane.area.contains(at)).unwrap_or(self.at), ..self }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    Kreep,
    Player(Seat),
    /// It is about to come into view.
    Creature,
    Cargo,
    Airlock,
    Ward,
}

impl Target {
    pub fn colour(self, scene: &Scene) -> Rgb {
        match self {
            Self::Kreep => kreep::LIGHT,
            Self::Player(seat) => palette::kit(scene, seat).main,
            Self::Creature => kreep::HOT,
            Self::Cargo => palette::GOLD,
            Self::Airlock => palette::SUPPLY[0],
            Self::Ward => WARD_LIGHT,
        }
    }
}

/// Arrows to the marines and nests that a pane does not show, or to the nearest cell once no nest is
/// left, to a mission's goal, and to creatures just outside it. They stand `inset` from the edge.
/// A small pane has room only for the most urgent.
pub fn pointers(scene: &Scene, scale: Scale, pane: Pane, inset: Px) -> Vec<Pointer> {
    if scale.deck(&scene.deck).fits_in(pane.area.size) {
        return Vec::new();
    }
    let on_screen = |point: WorldPos| scale.point(point) + pane.shift;
    let middle = pane.area.at + pane.area.size / 2;
    let distance = |point: WorldPos| (on_screen(point) - middle).zip(scale.0, |far, tile| far / tile).reach();
    let needs_arrow = |point: WorldPos| !pane.area.contains(on_screen(point)) && scene.is_lit(point);
    let (most_kreep, most_marines) =
        if pane.area.size.y < SMALL_PANE * scale.0.y { (1, 1) } else { (3, MAX_SEATS) };

    let must_burn = |goal| matches!(goal, MissionGoal::Purge | MissionGoal::Queen);
    let most_kreep = if scene.mission.iter().all(|mission| must_burn(mission.goal)) { most_kreep } else { 0 };
    let mut goals = goals(scene, |marine| pane.area.contains(on_screen(marine)));
    goals.sort_by_key(|&(point, _)| distance(point));
    let nearest = |wanted| goals.iter().copied().find(|&(_, target)| target == wanted);
    let wards = goals.iter().copied().filter(|&(_, target)| target == Target::Ward).take(MOST_WARDS);
    let goals = [Target::Cargo, Target::Airlock].into_iter().filter_map(nearest).chain(wards);
    let goals = goals.filter(|&(point, _)| !pane.area.contains(on_screen(point)));

    let living = || scene.contents.iter().filter(|(_, content)| content.is_alive());
    let nests = living().filter(|(_, content)| matches!(content, TileContent::Nest { .. }));
    let mut growth: Vec<_> = nests.map(|(pos, _)| pos.centre()).collect();
    growth.extend(scene.queen.as_ref().map(|queen| queen.at()));
    if growth.is_empty() {
        growth.extend(living().map(|(pos, _)| pos.centre()).min_by_key(|&point| distance(point)));
    }
    growth.sort_by_key(|&point| distance(point));
    let growth = growth.into_iter().take(most_kreep).filter(|&point| needs_arrow(point));

    let mut marines: Vec<_> = scene.marines().filter(|(_, marine)| needs_arrow(marine.at)).collect();
    marines.sort_by_key(|&(seat, marine)| (!scene.players[seat].marked, distance(marine.at)));
    let marines =
        marines.into_iter().take(most_marines).map(|(seat, marine)| (marine.at, Target::Player(seat)));

    let is_prowling = |&point: &WorldPos| {
        let outside = on_screen(point) - pane.area.pin(on_screen(point), Px::default());
        outside != Px::default() && outside.zip(scale.0, |far, tile| far / tile).reach() < PROWLING
    };
    let creatures = scene.creatures.iter().map(|creature| creature.at()).filter(is_prowling);
    let creatures = creatures.map(|point| (point, Target::Creature));

    let pointer = |(point, target): (WorldPos, Target)| {
        let at = pane.area.pin(on_screen(point), inset);
        Pointer { at, direction: (on_screen(point) - at).heading(), target }
    };
    growth
        .map(|point| (point, Target::Kreep))
        .chain(goals)
        .chain(marines)
        .chain(creatures)
        .map(pointer)
        .collect()
}

/// The wards, and where the marines that are in view could go next with cargo or for it.
fn goals(scene: &Scene, is_in_view: impl Fn(WorldPos) -> bool) -> Vec<(WorldPos, Target)> {
    // A wave's corridors wind, so there the marks on the floor show the way.
    let marines = || scene.marines().filter(|(_, marine)| scene.deck.wave.is_none() && is_in_view(marine.at));
    let [has_laden, has_free] =
        [true, false].map(|laden| marines().any(|(seat, _)| scene.carried_by(seat).is_some() == laden));
    let loose = scene.cargo().iter().filter(|cargo| has_free && cargo.carrier.is_none());
    let airlocks = scene.deck.sites_of(SiteKind::Airlock).filter(|_| has_laden);
    let wards = scene.wards().iter().map(|ward| (ward.at, Target::Ward));
    let all = loose.map(|cargo| (cargo.at, Target::Cargo)).chain(airlocks.map(|at| (at, Target::Airlock)));
    all.chain(wards).map(|(at, target)| (at.centre(), target)).collect()
}
