//! Which part of a deck is shown, when it is larger than the screen.

mod follow;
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
    /// Follows one tick of play.
    pub fn observe(&mut self, scene: &Scene) {
        self.choose_featured(scene);
        self.watch_drones(scene);
        let Some(viewport) = self.viewport.filter(|_| !self.views.is_empty()) else { return };
        self.ticks_since_cut += 1;
        let must_cut = if self.humans == 0 {
            false
        } else if self.views.len() == 1 {
            !can_share(scene, viewport, 0)
        } else {
            self.ticks_since_cut >= SHORTEST_SPLIT && can_share(scene, viewport, REJOIN_SLACK)
        };
        if must_cut || self.people_to_follow(scene) != self.humans {
            self.cut(scene, viewport);
        }
        for view in &mut self.views {
            let window = Window { deck: &scene.deck, scale: viewport.scale, size: view.area.size };
            view.follower.advance(subject(scene, viewport.scale, view.following, self.featured), window);
        }
    }

    /// The views in which to draw `scene`, which may be a little ahead of the last one observed.
    pub fn panes(&mut self, scene: &Scene, viewport: Viewport) -> Vec<Pane> {
        let deck = viewport.scale.deck(&scene.deck);
        if deck.fits_in(viewport.size) {
            (self.viewport, self.views) = (None, Vec::new());
            return vec![Pane {
                area: Area::sized(viewport.size),
                shift: (viewport.size - deck) / 2,
                seat: None,
            }];
        }
        if self.viewport != Some(viewport) {
            self.cut(scene, viewport);
        }
        let pane = |view: &View| {
            let window = Window { deck: &scene.deck, scale: viewport.scale, size: view.area.size };
            let mut follower = view.follower;
            follower.keep_up(subject(scene, viewport.scale, view.following, self.featured), window);
            let seat = if let Following::Seat(seat) = view.following { Some(seat) } else { None };
            Pane { area: view.area, shift: view.area.at - follower.corner(window), seat }
        };
        self.views.iter().map(pane).collect()
    }

    /// One view with `point` as near its middle as the deck's edges allow.
    pub fn aimed(scene: &Scene, viewport: Viewport, point: WorldPos) -> Pane {
        let window = Window { deck: &scene.deck, scale: viewport.scale, size: viewport.size };
        let corner = stops::within_edges(viewport.scale.point(point) - viewport.size / 2, window);
        Pane { area: Area::sized(viewport.size), shift: Px::default() - corner, seat: None }
    }

    /// Starts afresh, with one view or with one for each human.
    fn cut(&mut self, scene: &Scene, viewport: Viewport) {
        self.humans = self.people_to_follow(scene);
        let mut followed_by_view: Vec<_> = match self.humans {
            0 => vec![Following::Action],
            _ if can_share(scene, viewport, 0) => vec![Following::Humans],
            _ => humans(scene).map(Following::Seat).collect(),
        };
        let grid = match followed_by_view.len() as i32 {
            count @ ..=2 => px(count, 1),
            count => px((count + 1) / 2, 2),
        };
        followed_by_view.resize((grid.x * grid.y) as usize, Following::Action);
        // A line of one pixel runs between views.
        let pitch = (viewport.size + px(1, 1)).zip(grid, |length, parts| length / parts);
        let view = |(following, cell): (Following, Px)| {
            let area = Area { at: cell.zip(pitch, |n, pitch| n * pitch), size: pitch - px(1, 1) };
            let window = Window { deck: &scene.deck, scale: viewport.scale, size: area.size };
            View {
                following,
                area,
                follower: Follower::new(subject(scene, viewport.scale, following, self.featured), window),
            }
        };
        self.views = followed_by_view.into_iter().zip(Area::sized(grid).points()).map(view).collect();
        self.viewport = Some(viewport);
        self.ticks_since_cut = 0;
    }

    fn people_to_follow(&self, scene: &Scene) -> usize {
        if self.idle_ticks >= IDLE_DRONES { 0 } else { humans(scene).count() }
    }

    /// Someone who flies their drone gets the camera back.
    fn watch_drones(&mut self, scene: &Scene) {
        let drone_of = |seat: Seat| match scene.players[seat].body {
            Body::Drone(drone) => Some(drone.at),
            _ => None,
        };
        let drones: Vec<_> = humans(scene).map(drone_of).collect::<Option<_>>().unwrap_or_default();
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
}

pub fn humans(scene: &Scene) -> impl Iterator<Item = Seat> {
    let members = scene.info.members.iter().take(scene.players.len()).enumerate();
    members.filter(|(_, member)| member.human).map(|(seat, _)| seat)
}

fn subject(scene: &Scene, scale: Scale, following: Following, featured: Seat) -> Subject {
    let followed = |seat: &Seat| match following {
        Following::Humans => scene.info.members.get(*seat).is_some_and(|member| member.human),
        Following::Seat(own) => *seat == own,
        Following::Action => *seat == featured,
    };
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
fn can_share(scene: &Scene, viewport: Viewport, slack: i32) -> bool {
    let Subject { low, high, .. } = subject(scene, viewport.scale, Following::Humans, 0);
    let window = Window { deck: &scene.deck, scale: viewport.scale, size: viewport.size };
    let needed = high - low + window.margin() * 2 + viewport.scale.0 * slack;
    humans(scene).count() < 2 || needed.zip(viewport.scale.deck(&scene.deck), i32::min).fits_in(viewport.size)
}
