//! A small plan of a deck that does not fit the screen, for both looks.

use super::colour::Rgb;
use super::danger::shows_flood;
use super::palette::{self, danger, kreep};
use super::space::{Area, Pane, Px, Scale, px};
use crate::scene::{Deck, Scene, Seat, SiteKind, Tile, TilePos};

/// The map takes at most one part in this many of the screen's width and height.
const SHARE: Px = px(5, 3);
/// It gives way to a player who comes within this many tiles of it.
const CLEARANCE: i32 = 3;
/// One view that lacks at most this many tiles each way has no map.
const NEARLY_WHOLE: i32 = 4;

/// What a point of the map shows. Where several tiles share a point, the last of these wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Mark {
    /// Or a pit.
    Space,
    Floor,
    Wall,
    Flood,
    Kreep,
    Nest,
    /// Where a mission leads, or what it is about.
    Goal,
    Marine(Seat),
}

impl Mark {
    /// The part of the deck that is in view is lighter.
    pub fn colour(self, scene: &Scene, is_in_view: bool) -> Rgb {
        match (self, is_in_view) {
            (Self::Space, _) => palette::SPACE,
            (Self::Floor, false) => palette::PANEL,
            (Self::Floor, true) => Rgb(0x303a54),
            (Self::Wall, false) => Rgb(0x4a5474),
            (Self::Wall, true) => Rgb(0x707c9c),
            (Self::Flood, _) => danger::RIPPLE,
            (Self::Kreep, _) => kreep::FLESH,
            (Self::Nest, _) => kreep::LIGHT,
            (Self::Goal, _) => palette::SUPPLY[0],
            (Self::Marine(seat), _) => palette::kit(scene, seat).main,
        }
    }
}

#[derive(Debug)]
pub struct Minimap {
    size: Px,
    tiles: Px,
    /// Space, floor and walls, in reading order.
    terrain: Vec<Mark>,
}

impl Minimap {
    /// Whether it would show more than it hides.
    pub fn is_useful(deck: &Deck, scale: Scale, screen: Px, views: usize) -> bool {
        views > 1 || !scale.deck(deck).fits_in(screen + scale.0 * NEARLY_WHOLE)
    }

    /// For a `screen` on which a tile has the shape of `scale`.
    pub fn new(deck: &Deck, scale: Scale, screen: Px) -> Self {
        let (whole, room) = (scale.deck(deck), screen.zip(SHARE, |length, parts| length / parts));
        let tiles = Scale::square(1).deck(deck);
        let size = if whole.x * room.y > whole.y * room.x {
            whole * room.x / whole.x
        } else {
            whole * room.y / whole.y
        };
        // Walls would be of uneven thickness at a little over a point a tile.
        let size =
            size.zip(tiles, |size, tiles| if size > tiles { size / tiles * tiles } else { size.max(1) });
        let mut map = Self { size, tiles, terrain: Vec::new() };
        let terrain = |point| {
            let count = |wanted| map.tiles_at(point).filter(|&pos| deck.tiles.get(pos) == wanted).count();
            let (all, walls, outside) =
                (map.tiles_at(point).count(), count(Tile::Wall), count(Tile::Outside) + count(Tile::Pit));
            match all - walls - outside {
                0 if walls == 0 => Mark::Space,
                floor if floor > walls => Mark::Floor,
                _ => Mark::Wall,
            }
        };
        map.terrain = Area::sized(size).points().map(terrain).collect();
        map
    }

    /// Where it goes, with a frame of one point: in the top right corner, or where split views meet.
    /// Of the places that it could take, it has the first that hides none of `followed`.
    pub fn place(&self, scene: &Scene, followed: &[Seat], panes: &[Pane], scale: Scale, screen: Px) -> Area {
        let size = self.size + px(2, 2);
        let spare = screen - size;
        let meeting = match panes {
            [_] => None,
            [_, _] => Some(px(spare.x / 2, 0)),
            _ => Some(spare / 2),
        };
        let places = || meeting.into_iter().chain([px(spare.x, 0), px(0, 0), spare, px(0, spare.y)]);
        let hides_nobody = |&at: &Px| {
            let reach = Area { at: at - scale.0 * CLEARANCE, size: size + scale.0 * (2 * CLEARANCE) };
            panes.iter().all(|pane| {
                let own = followed.iter().filter(|&&seat| pane.seat.is_none_or(|owner| owner == seat));
                let mut on_screen = own.map(|&seat| scale.player(&scene.players[seat]) + pane.shift);
                !on_screen.any(|player| reach.overlap(pane.area).contains(player))
            })
        };
        Area { at: places().find(hides_nobody).or(places().next()).unwrap_or_default(), size }
    }

    /// Calls `visit` with each point, what it shows, and whether a pane shows it too.
    pub fn each(&self, scene: &Scene, panes: &[Pane], scale: Scale, mut visit: impl FnMut(Px, Mark, bool)) {
        let mut marks = self.terrain.clone();
        let mut add = |pos: TilePos, mark: Mark| {
            for at in self.points_of(pos, pos).overlap(Area::sized(self.size)).points() {
                let slot = &mut marks[(at.y * self.size.x + at.x) as usize];
                *slot = mark.max(*slot);
            }
        };
        for (pos, content) in scene.contents.iter().filter(|(_, content)| content.is_kreep()) {
            if scene.is_lit(pos.centre()) {
                add(pos, if content.is_nest() { Mark::Nest } else { Mark::Kreep });
            }
        }
        if scene.sudden_death.is_some() {
            let flooded = scene.deck.tiles.iter().filter(|&(pos, _)| shows_flood(scene, pos));
            flooded.for_each(|(pos, _)| add(pos, Mark::Flood));
        }
        let goals = scene.deck.sites_of(SiteKind::Airlock).chain(scene.deck.sites_of(SiteKind::Ward));
        goals.chain(scene.cargo().iter().map(|cargo| cargo.at)).for_each(|pos| add(pos, Mark::Goal));
        for (seat, marine) in scene.marines().filter(|(_, marine)| scene.is_lit(marine.at)) {
            add(marine.tile, Mark::Marine(seat));
        }
        let view = |pane: &Pane| {
            let [first, last] =
                [pane.area.at, pane.area.end() - px(1, 1)].map(|at| scale.tile_at(at - pane.shift));
            self.points_of(first, last)
        };
        let views: Vec<_> = panes.iter().map(view).collect();
        for (at, mark) in Area::sized(self.size).points().zip(marks) {
            visit(at, mark, views.iter().any(|view| view.contains(at)));
        }
    }

    /// The points that show a box of tiles.
    fn points_of(&self, first: TilePos, last: TilePos) -> Area {
        let point = |x, y| px(x * self.size.x / self.tiles.x, y * self.size.y / self.tiles.y);
        let at = point(first.x, first.y);
        let end = point(last.x + 1, last.y + 1).zip(point(last.x, last.y) + px(1, 1), i32::max);
        Area { at, size: end - at }
    }

    fn tiles_at(&self, point: Px) -> impl Iterator<Item = TilePos> + use<> {
        let tile = |point: Px| px(point.x * self.tiles.x / self.size.x, point.y * self.tiles.y / self.size.y);
        let size = (tile(point + px(1, 1)) - tile(point)).zip(px(1, 1), i32::max);
        Area { at: tile(point), size }.points().map(|at| TilePos::new(at.x, at.y))
    }
}
