//! What never changes in a round: space, floor, walls and pits. It is painted once and kept.

use crate::scene::{Deck, Direction, Tile, TilePos};
use crate::view::canvas::Canvas;
use crate::view::colour::Rgb;
use crate::view::look::Depth;
use crate::view::noise::roll;
use crate::view::palette;
use crate::view::space::{Area, Pane, Px, Scale, px};
use crate::view::theme::{ThemeColours, wall_grain};

/// The warning paint around a pit.
const BRINK: Rgb = Rgb(0x5c501e);
/// One pixel of space in this many is a star.
const STAR_RARITY: i32 = 170;

/// Empty space.
pub fn stars(size: Px) -> Canvas {
    let mut canvas = Canvas::new(size, palette::SPACE);
    for n in 0..size.x * size.y / STAR_RARITY {
        canvas.set(px(roll(n, 1, size.x), roll(n, 2, size.y)), star(n));
    }
    canvas
}

fn star(n: i32) -> Rgb {
    if n % 4 == 0 { Rgb(0x444c68) } else { Rgb(0x1e2234) }
}

pub fn backdrop(deck: &Deck, size: i32, depth: Depth) -> Canvas {
    let mut canvas = stars(Scale::square(size).deck(deck));
    let whole = Pane::new(Area::sized(canvas.size()), Px::default());
    ground_in(whole, deck, size, depth, &mut canvas);
    canvas
}

/// Paints the tiles that show in `pane`.
pub fn ground_in(pane: Pane, deck: &Deck, size: i32, depth: Depth, canvas: &mut Canvas) {
    let scale = Scale::square(size);
    let colours = ThemeColours::new(deck.theme, depth);
    let tiles = pane.tiles(scale, deck).map(|pos| (pos, deck.tiles.get(pos)));
    for (pos, tile) in tiles.filter(|&(_, tile)| tile != Tile::Outside) {
        let spot = TilePainter { deck, colours, pos, size };
        for at in Area::sized(scale.0).points() {
            let colour = match tile {
                Tile::Wall => spot.wall(at),
                Tile::Pit => spot.pit(at),
                _ => spot.floor(at),
            };
            canvas.set(scale.tile(pos) + pane.shift + at, colour);
        }
    }
}

struct TilePainter<'a> {
    deck: &'a Deck,
    colours: ThemeColours,
    pos: TilePos,
    size: i32,
}

impl TilePainter<'_> {
    fn beside(&self, direction: Direction) -> Tile {
        self.deck.tiles.get(self.pos.next(direction))
    }

    /// How many rows of a wall are its face.
    fn face(&self) -> i32 {
        self.size / 2 - 1
    }

    /// Whether a pixel, counted from this tile's corner, is the top of any wall.
    fn is_top(&self, at: Px) -> bool {
        let scale = Scale::square(self.size);
        let pos = scale.tile_at(scale.tile(self.pos) + at);
        let is_wall = |pos| self.deck.tiles.get(pos) == Tile::Wall;
        is_wall(pos)
            && (at.y.rem_euclid(self.size) < self.size - self.face() || is_wall(pos.next(Direction::Down)))
    }

    fn wall(&self, at: Px) -> Rgb {
        let Self { colours, pos, size, .. } = *self;
        if !self.is_top(at) {
            let is_long = [Direction::Left, Direction::Right].map(|way| self.beside(way)) == [Tile::Wall; 2];
            let has_lamp =
                is_long && roll(pos.x, pos.y, 4) == 0 && self.beside(Direction::Down) != Tile::Outside;
            let lamp_row = size - self.face() + i32::from(size >= 8);
            return match at {
                _ if has_lamp && at.y == lamp_row && (at.x - size / 2 + 1) as u32 <= u32::from(size > 4) => {
                    colours.lamp
                }
                _ if size >= 6 && at.y == size - 1 => colours.face.mix(colours.shadow, 45),
                _ if size >= 6 && at.x == size - 1 => colours.face.mix(colours.shadow, 45),
                _ => colours.face,
            };
        }
        // The light comes from the upper left.
        if !self.is_top(at - px(0, 1)) || size > 4 && !self.is_top(at - px(1, 0)) {
            colours.edge
        } else if !self.is_top(at + px(1, 0)) {
            colours.groove
        } else {
            wall_grain(self.deck.theme, &colours, pos.x * size + at.x, pos.y * size + at.y, size)
        }
    }

    fn floor(&self, at: Px) -> Rgb {
        let Self { colours, pos, size, .. } = *self;
        if self.touches(at, |tile| tile == Tile::Pit) {
            // Stripes need room, or they are only noise.
            let is_gap = size > 4 && ((pos.x + pos.y) * size + at.x + at.y) / 2 % 2 == 0;
            return if is_gap { colours.face } else { BRINK };
        }
        let shaded = at.y < size / 4 && self.beside(Direction::Up) == Tile::Wall
            || at.x < size / 6 && self.beside(Direction::Left) == Tile::Wall;
        let drain = size >= 8
            && roll(pos.x, pos.y, 19) == 0
            && (2..size - 2).contains(&at.x)
            && (at.y - size / 2).abs() == 1;
        // Every edge costs output when the view scrolls, so a large deck has larger chequers.
        let plate = if self.deck.is_standard_size() { 1 } else { 3 };
        if shaded || drain {
            colours.shadow
        } else {
            colours.floor[(pos.x / plate + pos.y / plate) as usize % 2]
        }
    }

    /// Whether a tile that `is_wanted` lies next to a pixel.
    fn touches(&self, at: Px, is_wanted: impl Fn(Tile) -> bool) -> bool {
        let scale = Scale::square(self.size);
        let tile = |way| self.deck.tiles.get(scale.tile_at(scale.tile(self.pos) + at + Px::toward(way)));
        Direction::ALL.into_iter().map(tile).any(is_wanted)
    }

    /// Black, with the far side of the shaft fading into it.
    fn pit(&self, at: Px) -> Rgb {
        match (self.beside(Direction::Up), at.y * 8 / self.size) {
            // A belt covers the floor's warning, just where it is needed most.
            _ if self.touches(at, |tile| matches!(tile, Tile::Conveyor(_))) => BRINK,
            (Tile::Pit, _) => Rgb::BLACK,
            (_, 0..=1) => self.colours.shadow,
            _ => Rgb::BLACK,
        }
    }
}
