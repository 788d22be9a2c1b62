//! Which part of a deck is shown, when it is larger than the screen.

mod follow;
mod stops;
#[cfg(test)]
mod tests;

use follow::{Follower, Lens, Subject};

use super::space::{Area, Pane, Px, Scale, px};
use crate::scene::{Event, Scene, Seat, WorldPos};

/// A split lasts at least this many ticks, and ends only with this many tiles to spare.
const SHORTEST_SPLIT: u32 = 90;
const REJOIN_SLACK: i32 = 2;
/// With nobody to follow, the camera stays with one marine for at least this many ticks.
const ATTENTION_SPAN: u32 = 300;

/// The screen that the camera fills.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Screen {
    pub scale: Scale,
    pub size: Px,
}

/// Whom a view follows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Watch {
    Humans,
    Seat(Seat),
    Action,
}

#[derive(Clone, Debug)]
struct View {
    watch: Watch,
    area: Area,
    follower: Follower,
}

#[derive(Clone, Debug, Default)]
pub struct Camera {
    /// Known once something has been drawn.
    screen: Option<Screen>,
    /// None while the whole deck fits.
    views: Vec<View>,
    ticks_since_cut: u32,
    /// How many there were at the cut.
    humans: usize,
    /// The player who stands for the action, and for how long they have.
    star: Seat,
    star_ticks: u32,
}

impl Camera {
    /// Follows one tick of play.
    pub fn observe(&mut self, scene: &Scene) {
        self.choose_star(scene);
        let Some(screen) = self.screen.filter(|_| !self.views.is_empty()) else { return };
        self.ticks_since_cut += 1;
        let must_cut = if self.views.len() == 1 {
            !can_share(scene, screen, 0)
        } else {
            self.ticks_since_cut >= SHORTEST_SPLIT && can_share(scene, screen, REJOIN_SLACK)
        };
        if must_cut || humans(scene).count() != self.humans {
            self.cut(scene, screen);
        }
        for view in &mut self.views {
            let lens = Lens { deck: &scene.deck, scale: screen.scale, size: view.area.size };
            view.follower.advance(subject(scene, screen.scale, view.watch, self.star), lens);
        }
    }

    /// The views in which to draw `scene`, which may be a little ahead of the last one observed.
    pub fn panes(&mut self, scene: &Scene, screen: Screen) -> Vec<Pane> {
        let deck = screen.scale.deck(&scene.deck);
        if deck.fits_in(screen.size) {
            (self.screen, self.views) = (None, Vec::new());
            return vec![Pane {
                area: Area::sized(screen.size),
                shift: (screen.size - deck) / 2,
                seat: None,
            }];
        }
        if self.screen != Some(screen) {
            self.cut(scene, screen);
        }
        let pane = |view: &View| {
            let lens = Lens { deck: &scene.deck, scale: screen.scale, size: view.area.size };
            let mut follower = view.follower;
            follower.keep_up(subject(scene, screen.scale, view.watch, self.star), lens);
            let seat = if let Watch::Seat(seat) = view.watch { Some(seat) } else { None };
            Pane { area: view.area, shift: view.area.at - follower.corner(lens), seat }
        };
        self.views.iter().map(pane).collect()
    }

    /// One view with `point` as near its middle as the deck's edges allow.
    pub fn aimed(scene: &Scene, screen: Screen, point: WorldPos) -> Pane {
        let lens = Lens { deck: &scene.deck, scale: screen.scale, size: screen.size };
        let corner = stops::within_edges(screen.scale.point(point) - screen.size / 2, lens);
        Pane { area: Area::sized(screen.size), shift: Px::default() - corner, seat: None }
    }

    /// Starts afresh, with one view or with one for each human.
    fn cut(&mut self, scene: &Scene, screen: Screen) {
        self.humans = humans(scene).count();
        let mut watches: Vec<_> = match self.humans {
            0 => vec![Watch::Action],
            _ if can_share(scene, screen, 0) => vec![Watch::Humans],
            _ => humans(scene).map(Watch::Seat).collect(),
        };
        let grid = match watches.len() as i32 {
            count @ ..=2 => px(count, 1),
            count => px((count + 1) / 2, 2),
        };
        watches.resize((grid.x * grid.y) as usize, Watch::Action);
        // A line of one pixel runs between views.
        let pitch = (screen.size + px(1, 1)).zip(grid, |length, parts| length / parts);
        let view = |(watch, cell): (Watch, Px)| {
            let area = Area { at: cell.zip(pitch, |n, pitch| n * pitch), size: pitch - px(1, 1) };
            let lens = Lens { deck: &scene.deck, scale: screen.scale, size: area.size };
            View {
                watch,
                area,
                follower: Follower::new(subject(scene, screen.scale, watch, self.star), lens),
            }
        };
        self.views = watches.into_iter().zip(Area::sized(grid).points()).map(view).collect();
        self.screen = Some(screen);
        self.ticks_since_cut = 0;
    }

    fn choose_star(&mut self, scene: &Scene) {
        self.star_ticks += 1;
        let is_alive = |seat: Seat| scene.players.get(seat).is_some_and(|player| player.marine().is_some());
        let busy = scene.events.iter().filter_map(|event| match *event {
            Event::Burned { by, .. } | Event::Marked { seat: by } => Some(by),
            _ => None,
        });
        let next = if !is_alive(self.star) {
            scene.marines().next().map(|(seat, _)| seat)
        } else {
            busy.filter(|&seat| is_alive(seat))
                .find(|&seat| seat == self.star || self.star_ticks > ATTENTION_SPAN)
        };
        if let Some(seat) = next {
            (self.star, self.star_ticks) = (seat, 0);
        }
    }
}

pub fn humans(scene: &Scene) -> impl Iterator<Item = Seat> {
    let members = scene.info.members.iter().take(scene.players.len()).enumerate();
    members.filter(|(_, member)| member.human).map(|(seat, _)| seat)
}

fn subject(scene: &Scene, scale: Scale, watch: Watch, star: Seat) -> Subject {
    let followed = |seat: &Seat| match watch {
        Watch::Humans => scene.info.members.get(*seat).is_some_and(|member| member.human),
        Watch::Seat(own) => *seat == own,
        Watch::Action => *seat == star,
    };
    let players = || (0..scene.players.len()).filter(followed).map(|seat| &scene.players[seat]);
    let places = || players().map(|player| scale.player(player));
    Subject {
        low: places().reduce(|a, b| a.zip(b, i32::min)).unwrap_or_default(),
        high: places().reduce(|a, b| a.zip(b, i32::max)).unwrap_or_default(),
        travel: players().fold(Px::default(), |sum, player| sum + px(player.at().x, player.at().y)),
        glides: watch != Watch::Action,
    }
}

/// Whether one view holds every human, with `slack` tiles to spare.
fn can_share(scene: &Scene, screen: Screen, slack: i32) -> bool {
    let Subject { low, high, .. } = subject(scene, screen.scale, Watch::Humans, 0);
    let lens = Lens { deck: &scene.deck, scale: screen.scale, size: screen.size };
    let needed = high - low + lens.margin() * 2 + screen.scale.0 * slack;
    humans(scene).count() < 2 || needed.zip(screen.scale.deck(&scene.deck), i32::min).fits_in(screen.size)
}
