//! Which part of a deck is shown, when it is larger than the screen.

mod follow;
pub mod split;
mod stops;
#[cfg(test)]
mod tests;

use follow::{Follower, Subject, Window};

use super::space::{Area, Pane, Px, Scale, px};
use crate::scene::{Body, Event, Scene, Seat, WorldPos};

/// A split lasts at least this many ticks, and ends only with this many tiles to spare.
const SHORTEST_SPLIT: u32 = 90;
const REJOIN_SLACK: i32 = 2;
/// With nobody to follow, the camera stays with one marine for at least this many ticks.
const SHORTEST_FEATURE: u32 = 300;
/// Once every person is a drone and none has flown for this many ticks, the camera turns to the living.
const IDLE_DRONES: u32 = 90;

/// The room on screen that the camera fills.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Viewport {
    pub scale: Scale,
    pub size: Px,
}

/// Whom a view follows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Following {
    Humans,
    Seat(Seat),
    Action,
}

#[derive(Clone, Debug)]
struct View {
    following: Following,
    area: Area,
    follower: Follower,
}

#[derive(Clone, Debug, Default)]
pub struct Camera {
    /// The seats that play at this terminal. With none given, every person does.
    pub own_seats: Option<Vec<Seat>>,
    /// Known once something has been drawn.
    viewport: Option<Viewport>,
    /// None while the whole deck fits.
    views: Vec<View>,
    ticks_since_cut: u32,
    /// How many people were being followed at the last cut.
    humans: usize,
    /// The marine that a view of the action follows, and for how long it has.
    featured: Seat,
    featured_ticks: u32,
    /// Where the people's drones were on the last tick, and for how long none has moved.
    drones: Vec<WorldPos>,
    idle_ticks: u32,
}

impl Camera {
    /// Forgets all but whom it is for.
    pub fn reset(&mut self) {
        *self = Self { own_seats: self.own_seats.take(), ..Self::default() };
    }

    /// Follows one tick of play.
    pub fn observe(&mut self, scene: &Scene) {
        self.choose_featured(scene);
        self.watch_drones(scene);
        let Some(viewport) = self.viewport.filter(|_| !self.views.is_empty()) else { return };
        self.ticks_since_cut += 1;
        let must_cut = if self.humans == 0 {
            false
        } else if self.views.len() == 1 {
            !self.can_share(scene, viewport, 0)
        } else {
            self.ticks_since_cut >= SHORTEST_SPLIT && self.can_share(scene, viewport, REJOIN_SLACK)
        };
        if must_cut || self.people_to_follow(scene) != self.humans {
            self.cut(scene, viewport);
        }
        for index in 0..self.views.len() {
            let View { following, area, .. } = self.views[index];
            let subject = self.subject(scene, viewport.scale, following);
            self.views[index]
                .follower
                .advance(subject, Window { deck: &scene.deck, scale: viewport.scale, size: area.size });
        }
    }

    /// The views in which to draw `scene`, which may be a little ahead of the last one observed.
    pub fn panes(&mut self, scene: &Scene, viewport: Viewport) -> Vec<Pane> {
        let deck = viewport.scale.deck(&scene.deck);
        if deck.fits_in(viewport.size) {
            (self.viewport, self.views) = (None, Vec::new());
            return vec![Pane::new(Area::sized(viewport.size), (viewport.size - deck) / 2)];
        }
        if self.viewport != Some(viewport) {
            self.cut(scene, viewport);
        }
        let pane = |view: &View| {
            let window = Window { deck: &scene.deck, scale: viewport.scale, size: view.area.size };
            let mut follower = view.follower;
            follower.keep_up(self.subject(scene, viewport.scale, view.following), window);
            let seat = if let Following::Seat(seat) = view.following { Some(seat) } else { None };
            let lone = seat.or_else(|| self.humans(scene).next().filter(|_| self.humans == 1));
            let carried = lone.filter(|_| follower.is_carrying());
            Pane { area: view.area, shift: view.area.at - follower.corner(window), seat, carried }
        };
        self.views.iter().map(pane).collect()
    }

    /// One view with `point` as near its middle as the deck's edges allow.
    pub fn aimed(scene: &Scene, viewport: Viewport, point: WorldPos) -> Pane {
        let window = Window { deck: &scene.deck, scale: viewport.scale, size: viewport.size };
        let corner = stops::within_edges(viewport.scale.point(point) - viewport.size / 2, window);
        Pane::new(Area::sized(viewport.size), Px::default() - corner)
    }

    /// Starts afresh, with one view or with one for each human.
    fn cut(&mut self, scene: &Scene, viewport: Viewport) {
        self.humans = self.people_to_follow(scene);
        let followed_by_view: Vec<_> = match self.humans {
            0 => vec![Following::Action],
            _ if self.can_share(scene, viewport, 0) => vec![Following::Humans],
            _ => self.humans(scene).map(Following::Seat).collect(),
        };
        let view = |(index, area): (usize, Area)| {
            let following = followed_by_view.get(index).copied().unwrap_or(Following::Action);
            let window = Window { deck: &scene.deck, scale: viewport.scale, size: area.size };
            View {
                following,
                area,
                follower: Follower::new(self.subject(scene, viewport.scale, following), window),
            }
        };
        self.views = split::areas(viewport, followed_by_view.len()).enumerate().map(view).collect();
        self.viewport = Some(viewport);
        self.ticks_since_cut = 0;
    }

    fn people_to_follow(&self, scene: &Scene) -> usize {
        if self.idle_ticks >= IDLE_DRONES { 0 } else { self.humans(scene).count() }
    }

    /// Someone who flies their drone gets the camera back.
    fn watch_drones(&mut self, scene: &Scene) {
        let drone_of = |seat: Seat| match scene.players[seat].body {
            Body::Drone(drone) => Some(drone.at),
            _ => None,
        };
        let drones: Vec<_> = self.humans(scene).map(drone_of).collect::<Option<_>>().unwrap_or_default();
        let is_idle = !drones.is_empty() && drones == self.drones && scene.marines().next().is_some();
        (self.idle_ticks, self.drones) =
            (if is_idle { self.idle_ticks.saturating_add(1) } else { 0 }, drones);
    }

    fn choose_featured(&mut self, scene: &Scene) {
        self.featured_ticks += 1;
        let is_alive = |seat: Seat| scene.players.get(seat).is_some_and(|player| player.marine().is_some());
        let busy = scene.events.iter().filter_map(|event| match *event {
            Event::Burned { by, .. } | Event::Marked { seat: by } => Some(by),
            _ => None,
        });
        let next = if !is_alive(self.featured) {
            scene.marines().next().map(|(seat, _)| seat)
        } else {
            busy.filter(|&seat| is_alive(seat))
                .find(|&seat| seat == self.featured || self.featured_ticks > SHORTEST_FEATURE)
        };
        if let Some(seat) = next {
            (self.featured, self.featured_ticks) = (seat, 0);
        }
    }

    /// The people who play at this terminal.
    pub fn humans(&self, scene: &Scene) -> impl Iterator<Item = Seat> {
        let members = scene.info.members.iter().take(scene.players.len()).enumerate();
        let is_own = |seat: &Seat| self.own_seats.as_ref().is_none_or(|own| own.contains(seat));
        members.filter(|(_, member)| member.human).map(|(seat, _)| seat).filter(is_own)
    }

    /// Everyone who must stay in sight.
    pub fn followed(&self, scene: &Scene) -> Vec<Seat> {
        let is_followed =
            |&seat: &Seat| self.views.iter().any(|view| self.follows(scene, view.following, seat));
        (0..scene.players.len()).filter(is_followed).collect()
    }

    fn follows(&self, scene: &Scene, following: Following, seat: Seat) -> bool {
        match following {
            Following::Humans => self.humans(scene).any(|human| human == seat),
            Following::Seat(own) => seat == own,
            Following::Action => seat == self.featured,
        }
    }

    fn subject(&self, scene: &Scene, scale: Scale, following: Following) -> Subject {
        let followed = |&seat: &Seat| self.follows(scene, following, seat);
        let players = || (0..scene.players.len()).filter(followed).map(|seat| &scene.players[seat]);
        let places = || players().map(|player| scale.player(player));
        Subject {
            low: places().reduce(|a, b| a.zip(b, i32::min)).unwrap_or_default(),
            high: places().reduce(|a, b| a.zip(b, i32::max)).unwrap_or_default(),
            travel: players().fold(Px::default(), |sum, player| sum + px(player.at().x, player.at().y)),
            glides: following != Following::Action,
        }
    }

    /// Whether one view holds every human, with `slack` tiles to spare.
    fn can_share(&self, scene: &Scene, viewport: Viewport, slack: i32) -> bool {
        let Subject { low, high, .. } = self.subject(scene, viewport.scale, Following::Humans);
        let window = Window { deck: &scene.deck, scale: viewport.scale, size: viewport.size };
        let needed = (high - low + window.margin() * 2 + viewport.scale.0 * slack)
            .zip(viewport.scale.deck(&scene.deck), i32::min);
        self.humans(scene).count() < 2 || needed.fits_in(viewport.size)
    }
}
