//! One tile or thing, drawn by the same code as in play, for explaining the game.

use std::sync::Arc;

use ratatui::layout::Rect;

use crate::scene::{
    Body, Deck, Door, Drone, GameKind, Grid, Marine, MatchInfo, Mutators, Player, Scene, Stakes, Tile,
    TileContent, TilePos, WorldPos,
};
use crate::view::ascii::AsciiRenderer;
use crate::view::canvas::{Canvas, centred};
use crate::view::colour::Rgb;
use crate::view::effects::Effects;
use crate::view::frame::Frame;
use crate::view::layout::pixels_in;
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
    /// A marine who has killed. Its mark takes a pixel more all round.
    Marked,
    Drone,
}

/// It takes 4x2 cells, or 6x3 or 8x4 where its area has them.
#[derive(Clone, Copy, Debug)]
pub struct Icon {
    pub symbol: Symbol,
    pub look: Look,
}

impl Icon {
    pub fn render(self, area: Rect, frame: &mut Frame) {
        let (scene, effects) = (&self.symbol.scene(), &Effects::default());
        let margin = i32::from(self.symbol == Symbol::Marked);
        let pane = |scale: Scale, corner: Px, size: Px| Pane {
            area: Area::sized(size),
            shift: corner - scale.tile(SPOT),
            seat: None,
        };
        if self.look.is_ascii() {
            let size = Scale::ASCII.0 + px(0, margin);
            if size.fits_in(px(area.width.into(), area.height.into())) {
                let (area, pane) = (centred(area, size), pane(Scale::ASCII, px(0, margin), size));
                AsciiRenderer { buffer: frame, area, scene, effects, pane, calm: true }.write();
            }
            return;
        }
        let whole = |size: i32| px(1, 1) * (size + 2 * margin);
        let size = [8, 6].into_iter().find(|&size| whole(size).fits_in(pixels_in(area))).unwrap_or(4);
        let mut canvas = Canvas::new(whole(size), Rgb::CLEAR);
        let pane = pane(Scale::square(size), px(margin, margin), whole(size));
        let backdrop = paint::backdrop(&scene.deck, size, self.look.depth);
        Painter { canvas: &mut canvas, scene, effects, pane, size, calm: true }.paint(&backdrop);
        canvas.show_centred(area, frame);
    }
}

impl Symbol {
    fn scene(self) -> Scene {
        let (mut tiles, mut contents) = (Grid::new(3, 3), Grid::new(3, 3));
        Area::sized(px(3, 3)).points().for_each(|at| tiles[TilePos::new(at.x, at.y)] = Tile::Floor);
        match self {
            Self::Tile(tile) => tiles[SPOT] = tile,
            Self::TileContent(content) => contents[SPOT] = content,
            Self::Marine | Self::Marked | Self::Drone => {}
        }
        let stakes = Stakes { purge: 0, top_burner: 0, bounty: 0, to_win: 0 };
        let player = |body| Player {
            body,
            credits: 0,
            marked: self == Self::Marked,
            burned: 0,
            spare_lives: 0,
            buttons: Default::default(),
        };
        Scene {
            info: Arc::new(MatchInfo {
                members: Vec::new(),
                kind: GameKind::Practice,
                mutators: Mutators::default(),
                stakes,
            }),
            deck: Arc::new(Deck { tiles, ..Deck::default() }),
            round: 1,
            tick: 1,
            time_left: None,
            contents,
            kreep: 0,
            doors: vec![Door { pos: SPOT, gap: 0 }],
            players: self.body().map(player).into_iter().collect(),
            bolts: Vec::new(),
            spores: Vec::new(),
            nests: 0,
            creatures: Vec::new(),
            eyes: Vec::new(),
            lashes: Vec::new(),
            pickups: Vec::new(),
            shells: Vec::new(),
            mines: Vec::new(),
            sudden_death: None,
            fires: Vec::new(),
            extraction: None,
            outcome: None,
            events: Vec::new(),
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
            Self::Tile(_) | Self::TileContent(_) => None,
        }
    }
}
