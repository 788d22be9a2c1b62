//! One tile or thing, drawn by the same code as in play, for explaining the game.

use std::sync::Arc;

use ratatui::layout::Rect;

use crate::scene::{
    Activity, Body, Creature, CreatureKind, Deck, Direction, Drone, Eye, Grid, Lane, Lash, Marine, MatchInfo,
    Mine, Pickup, PickupKind, Player, Scene, SuddenDeath, Tile, TileContent, TilePos, WorldPos,
};
use crate::view::art::creatures;
use crate::view::ascii::AsciiRenderer;
use crate::view::canvas::{Canvas, centred};
use crate::view::colour::Rgb;
use crate::view::effects::Effects;
use crate::view::frame::Frame;
use crate::view::layout::{TileSize, pixels_in};
use crate::view::look::Look;
use crate::view::paint::{self, Painter};
use crate::view::space::{Area, Pane, Px, Scale, px};

/// The tile shown, in the middle of a little deck of floor.
const SPOT: TilePos = TilePos::new(1, 1);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Symbol {
    Tile(Tile),
    TileContent(TileContent),
    Marine,
    /// A marine who has killed.
    Marked,
    Drone,
    /// The stripes on a tile that is about to kill.
    Warning,
    /// The mouth that a lash comes out of.
    Lash,
    ShutNest,
    Creature(CreatureKind, Activity),
    Flood,
    SupplyDrop,
    Pickup(PickupKind),
    Mine,
}

/// It takes 4x2 cells, or 6x3, 8x4 and more where its area has them.
#[derive(Clone, Copy, Debug)]
pub struct Icon {
    pub symbol: Symbol,
    pub look: Look,
}

impl Icon {
    pub fn render(self, area: Rect, frame: &mut Frame) {
        let (scene, effects) = (&self.symbol.scene(), &Effects::default());
        let margin = i32::from(self.symbol.overflows());
        let pane =
            |scale: Scale, corner: Px, size: Px| Pane::new(Area::sized(size), corner - scale.tile(SPOT));
        if self.look.is_ascii() {
            let above = i32::from(self.symbol == Symbol::Marked);
            let size = Scale::ASCII.0 + px(i32::from(self.symbol == Symbol::ShutNest), above);
            if size.fits_in(px(area.width.into(), area.height.into())) {
                let (area, pane) = (centred(area, size), pane(Scale::ASCII, px(0, above), size));
                AsciiRenderer { buffer: frame, area, scene, effects, pane, calm: true }.write();
            }
            return;
        }
        let whole = |size: i32| px(1, 1) * (size + 2 * margin);
        let zooms = TileSize::even().filter_map(|size| Some((size.painted, size.zoom()?)));
        let mut sizes = zooms.filter(|(size, _)| [4, 6, 8].contains(size));
        let (size, zoom) =
            sizes.rfind(|&(size, zoom)| (whole(size) * zoom).fits_in(pixels_in(area))).unwrap_or((4, 1));
        let mut canvas = Canvas::new(whole(size), Rgb::CLEAR);
        let pane = pane(Scale::square(size), px(margin, margin), whole(size));
        let backdrop = paint::backdrop(&scene.deck, size, self.look.depth);
        Painter { canvas: &mut canvas, scene, effects, pane, size, calm: true }.paint(&backdrop);
        canvas.enlarged(zoom).show_centred(area, frame);
    }
}

impl Symbol {
    /// Whether its picture takes a pixel more than its tile all round.
    fn overflows(self) -> bool {
        match self {
            Self::Creature(kind, _) => creatures::of(kind).floats,
            _ => matches!(
                self,
                Self::Marked | Self::ShutNest | Self::Flood | Self::SupplyDrop | Self::Pickup(_)
            ),
        }
    }

    fn scene(self) -> Scene {
        let mut tiles = Grid::new(3, 3);
        Area::sized(px(3, 3)).points().for_each(|at| tiles[TilePos::new(at.x, at.y)] = Tile::Floor);
        if let Self::Tile(tile) = self {
            tiles[SPOT] = tile;
        }
        let player = |body| Player { marked: self == Self::Marked, ..Player::new(body) };
        let (info, deck) = (MatchInfo::for_show(Vec::new()), Deck { tiles, ..Deck::default() });
        let players = self.body().map(player).into_iter().collect();
        let mut scene =
            Scene { tick: 1, ..Scene::new(Arc::new(info), Arc::new(deck), Grid::new(3, 3), players) };
        self.place_in(&mut scene);
        scene
    }

    fn place_in(self, scene: &mut Scene) {
        let facing = Direction::Right;
        let lash = |from| Lash { lane: Lane { from, to: from, direction: facing }, age: 20, strikes_at: 40 };
        let pickup =
            |kind, lands_at| Pickup { kind, at: SPOT, age: lands_at - 1, lands_at, fades_at: u32::MAX };
        match self {
            Self::TileContent(content) => scene.contents[SPOT] = content,
            Self::Warning => scene.lashes.push(lash(SPOT)),
            Self::Lash => scene.lashes.push(lash(SPOT.next(facing))),
            Self::ShutNest => {
                scene.contents[SPOT] = TileContent::Nest { health: 100 };
                scene.eyes.push(Eye { nest: SPOT, side: facing, hits_left: 0, timer: 1 });
            }
            Self::Creature(kind, activity) => {
                scene.creatures.push(Creature { age: 1, ..Creature::new(kind, SPOT, facing, activity, 2) });
            }
            Self::Flood => scene.sudden_death = Some(SuddenDeath { ring: 2, timer: 1, period: 1 }),
            Self::SupplyDrop => scene.pickups.push(pickup(PickupKind::Shield, 9)),
            Self::Pickup(kind) => scene.pickups.push(Pickup { age: 1, ..pickup(kind, 1) }),
            Self::Mine => scene.mines.push(Mine { owner: 0, at: SPOT, arming_timer: 0, fuse_timer: None }),
            Self::Tile(_) | Self::Marine | Self::Marked | Self::Drone => {}
        }
    }

    fn body(self) -> Option<Body> {
        let at = SPOT.centre();
        match self {
            Self::Marine | Self::Marked => Some(Body::Marine(Marine::new(SPOT))),
            Self::Drone => Some(Body::Drone(Drone {
                at,
                heading: WorldPos::default(),
                dashing: false,
                dash_timer: 0,
                beacon: None,
            })),
            _ => None,
        }
    }
}
