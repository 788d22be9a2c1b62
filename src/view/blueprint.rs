//! A deck that stands still, for the editor: the game's own painters, and marks on single tiles.

use ratatui::layout::{Position, Rect};
use ratatui::style::{Color, Modifier, Style};

use super::ascii::AsciiRenderer;
use super::canvas::Canvas;
use super::colour::Rgb;
use super::effects::Effects;
use super::frame::Frame;
use super::layout::pixels_in;
use super::look::Look;
use super::paint::{self, Painter};
use super::palette::ui;
use super::space::{Area, Pane, Px, Scale, px};
use crate::scene::{Scene, TilePos};

/// Even, so that every cell belongs to one tile and the mouse can tell them apart.
const TILE_SIZES: [i32; 3] = [4, 6, 8];

/// Where a deck's tiles are on screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TileGrid {
    pub area: Rect,
    look: Look,
    /// A tile's size, in cells.
    tile: Px,
    /// The cell of the deck's top left corner, from that of `area`.
    shift: Px,
}

impl TileGrid {
    /// The largest tiles that show a whole deck of this size, in the middle of `area`. If none do, the smallest.
    pub fn fit(width: i32, height: i32, area: Rect, look: Look) -> Self {
        let fits = |&size: &i32| (px(width, height) * size).fits_in(pixels_in(area));
        let size = TILE_SIZES.into_iter().rfind(fits).unwrap_or(TILE_SIZES[0]);
        let tile = if look.is_ascii() { Scale::ASCII.0 } else { px(size, size / 2) };
        let spare = px(area.width.into(), area.height.into())
            - tile.zip(px(width, height), |cells, tiles| cells * tiles);
        Self { area, look, tile, shift: (spare / 2).zip(Px::default(), i32::max) }
    }

    /// With `first` in place of the deck's top left tile.
    pub fn scrolled_to(self, first: TilePos) -> Self {
        Self { shift: self.shift - Scale(self.tile).tile(first), ..self }
    }

    /// How many whole tiles there is room for, across and down.
    pub fn room(&self) -> (i32, i32) {
        (i32::from(self.area.width) / self.tile.x, i32::from(self.area.height) / self.tile.y)
    }

    /// It may be off the deck.
    pub fn tile_at(&self, cell: Position) -> TilePos {
        Scale(self.tile).tile_at(px(cell.x.into(), cell.y.into()) - self.corner(TilePos::default()))
    }

    /// Empty for a tile that is out of view.
    pub fn cells_of(&self, pos: TilePos) -> Rect {
        let whole = Area {
            at: px(self.area.x.into(), self.area.y.into()),
            size: px(self.area.width.into(), self.area.height.into()),
        };
        let Area { at, size } = whole.overlap(Area { at: self.corner(pos), size: self.tile });
        Rect::new(at.x as u16, at.y as u16, size.x as u16, size.y as u16)
    }

    /// Moves a tile's pixels `percent` of the way to `colour`. The ASCII look has none.
    pub fn tint(&self, pos: TilePos, colour: Color, percent: i32, frame: &mut Frame) {
        let mixed =
            |old| Rgb::of(old).zip(Rgb::of(colour)).map_or(old, |(old, new)| old.mix(new, percent).colour());
        for at in self.cells_of(pos).positions() {
            if let Some(pixels) = frame.pixels(at) {
                frame.set_pixels(at, pixels.map(mixed));
            }
        }
    }

    /// Writes one character in a tile's last cell.
    pub fn label(&self, pos: TilePos, letter: char, colour: Color, frame: &mut Frame) {
        if let Some(cell) = self.cells_of(pos).positions().last().and_then(|at| frame.cell_mut(at)) {
            cell.reset();
            cell.set_char(letter)
                .set_style(Style::new().fg(colour).bg(ui::BACKGROUND).add_modifier(Modifier::BOLD));
        }
    }

    /// A line of pixels just outside a tile, or in the ASCII look, the tile reversed.
    pub fn outline(&self, pos: TilePos, colour: Color, frame: &mut Frame) {
        if self.look.is_ascii() {
            return frame
                .set_style(self.cells_of(pos), Style::new().fg(colour).add_modifier(Modifier::REVERSED));
        }
        let (corner, side) = (self.corner(pos), self.tile.x);
        let tile = Area { at: px(corner.x, 2 * corner.y), size: px(side, side) };
        let around = Area { at: tile.at - px(1, 1), size: tile.size + px(2, 2) };
        let seen =
            Area { at: px(self.area.x.into(), 2 * i32::from(self.area.y)), size: pixels_in(self.area) };
        // At the edge of the view the line moves inside the tile.
        let ring = if tile.overlap(seen).size == tile.size { around.overlap(seen) } else { Area::default() };
        let within = Area { at: ring.at + px(1, 1), size: ring.size - px(2, 2) };
        for pixel in ring.points().filter(|&pixel| !within.contains(pixel)) {
            let at = Position::new(pixel.x as u16, pixel.y as u16 / 2);
            if let Some(mut pixels) = frame.pixels(at) {
                pixels[pixel.y as usize % 2] = colour;
                frame.set_pixels(at, pixels);
            }
        }
    }

    /// A tile's top left cell on screen.
    fn corner(&self, pos: TilePos) -> Px {
        px(self.area.x.into(), self.area.y.into()) + self.shift + Scale(self.tile).tile(pos)
    }
}

/// Only the tiles in view are painted, so a change to a large deck costs no more than one to a small.
pub struct Blueprint {
    scene: Scene,
    effects: Effects,
    painted: Option<(TileGrid, Canvas)>,
}

impl Blueprint {
    pub fn new(scene: Scene) -> Self {
        Self { effects: Effects::new(&scene), scene, painted: None }
    }

    pub fn scene(&self) -> &Scene {
        &self.scene
    }

    pub fn draw(&mut self, grid: TileGrid, frame: &mut Frame) {
        let (scene, effects, area) = (&self.scene, &self.effects, grid.area);
        if grid.look.is_ascii() {
            let pane = Pane::new(Area::sized(px(area.width.into(), area.height.into())), grid.shift);
            return AsciiRenderer { buffer: frame, area, scene, effects, pane, calm: true }.write();
        }
        self.painted.take_if(|(painted_for, _)| *painted_for != grid);
        let (_, canvas) = self.painted.get_or_insert_with(|| {
            let (size, mut canvas) = (grid.tile.x, paint::stars(pixels_in(area)));
            let pane = Pane::new(Area::sized(pixels_in(area)), px(grid.shift.x, 2 * grid.shift.y));
            paint::ground_in(pane, &scene.deck, size, grid.look.depth, &mut canvas);
            Painter { canvas: &mut canvas, scene, effects, pane, size, calm: true }.paint(&Canvas::default());
            (grid, canvas)
        });
        canvas.show(area, frame);
    }
}
