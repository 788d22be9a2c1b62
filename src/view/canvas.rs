//! A rectangle of pixels.

use ratatui::layout::{Position, Rect};

use super::colour::Rgb;
use super::frame::Frame;
use super::space::{Area, Px, px};
use super::stretch::Stretch;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Canvas {
    size: Px,
    pixels: Vec<Rgb>,
    /// Drawing outside this does nothing.
    clip: Area,
}

impl Canvas {
    pub fn new(size: Px, colour: Rgb) -> Self {
        Self { size, pixels: vec![colour; (size.x * size.y) as usize], clip: Area::sized(size) }
    }

    pub fn size(&self) -> Px {
        self.size
    }

    pub fn pixels(&self) -> &[Rgb] {
        &self.pixels
    }

    pub fn clip_to(&mut self, area: Area) {
        self.clip = area.overlap(Area::sized(self.size));
    }

    fn offset(&self, at: Px) -> usize {
        (at.y * self.size.x + at.x) as usize
    }

    #[inline]
    pub fn get(&self, at: Px) -> Rgb {
        if Area::sized(self.size).contains(at) { self.pixels[self.offset(at)] } else { Rgb::CLEAR }
    }

    #[inline]
    pub fn set(&mut self, at: Px, colour: Rgb) {
        if colour != Rgb::CLEAR && self.clip.contains(at) {
            let offset = self.offset(at);
            self.pixels[offset] = colour;
        }
    }

    /// Moves a pixel `percent` of the way to `colour`.
    #[inline]
    pub fn tint(&mut self, at: Px, colour: Rgb, percent: i32) {
        let under = self.get(at);
        if under != Rgb::CLEAR {
            self.set(at, under.mix(colour, percent));
        }
    }

    pub fn fill(&mut self, at: Px, size: Px, colour: Rgb) {
        let area = self.clip.overlap(Area { at, size });
        for y in (area.at.y..area.end().y).filter(|_| area.size.x > 0) {
            let start = self.offset(px(area.at.x, y));
            self.pixels[start..][..area.size.x as usize].fill(colour);
        }
    }

    /// Copies all of `other`, with its top left corner at `at`.
    pub fn copy(&mut self, other: &Self, at: Px) {
        self.merge_rows(&other.pixels, Area { at, size: other.size }, <[Rgb]>::copy_from_slice);
    }

    /// Fills `place` with `pixels`, row by row. Where one is clear, the colour here stays.
    #[inline]
    pub fn stamp(&mut self, pixels: &[Rgb], place: Area) {
        self.merge_rows(pixels, place, |row, over| {
            for x in 0..row.len() {
                row[x] = if over[x] == Rgb::CLEAR { row[x] } else { over[x] };
            }
        });
    }

    #[inline]
    fn merge_rows(&mut self, pixels: &[Rgb], place: Area, merge: impl Fn(&mut [Rgb], &[Rgb])) {
        let area = self.clip.overlap(place);
        let width = area.size.x as usize;
        for y in (area.at.y..area.end().y).filter(|_| width > 0) {
            let from = ((y - place.at.y) * place.size.x + area.at.x - place.at.x) as usize;
            let to = self.offset(px(area.at.x, y));
            merge(&mut self.pixels[to..][..width], &pixels[from..][..width]);
        }
    }

    /// The same picture with each pixel `zoom` times as wide and high.
    pub fn enlarged(self, zoom: i32) -> Self {
        if zoom == 1 {
            return self;
        }
        let size = self.size * zoom;
        let mut pixels = Vec::with_capacity((size.x * size.y) as usize);
        for row in self.pixels.chunks(self.size.x.max(1) as usize) {
            let start = pixels.len();
            pixels.extend(row.iter().flat_map(|&pixel| std::iter::repeat_n(pixel, zoom as usize)));
            for _ in 1..zoom {
                pixels.extend_from_within(start..start + size.x as usize);
            }
        }
        Self { size, pixels, clip: Area::sized(size) }
    }

    /// A picture of `size` in which each tile is stretched alike. The corner of one tile, at `from`
    /// here, comes at `to`.
    pub fn stretched(&self, tile: Stretch, from: Px, to: Px, size: Px) -> Self {
        let sources = |length: i32, from: i32, to: i32, limit: i32| -> Vec<[usize; 2]> {
            let sources = |place: i32| {
                let corner = from + place.div_euclid(tile.to) * tile.from;
                tile.sources(place.rem_euclid(tile.to))
                    .map(|index| (corner + index).clamp(0, limit - 1) as usize)
            };
            (0..length).map(|place| sources(place - to)).collect()
        };
        // Where two pixels share a place the brighter shows, whichever side it is on.
        let brighter = |a: Rgb, b: Rgb| if a == b || (a.luma(), a.0) > (b.luma(), b.0) { a } else { b };
        let columns = sources(size.x, from.x, to.x, self.size.x);
        let mut pixels = Vec::with_capacity((size.x * size.y) as usize);
        for rows in sources(size.y, from.y, to.y, self.size.y) {
            let [upper, lower] = rows.map(|y| &self.pixels[y * self.size.x as usize..]);
            let pixel = |&[left, right]: &[usize; 2]| {
                brighter(brighter(upper[left], upper[right]), brighter(lower[left], lower[right]))
            };
            pixels.extend(columns.iter().map(pixel));
        }
        Self { size, pixels, clip: Area::sized(size) }
    }

    /// Surrounds everything drawn on a clear canvas with a line of `colour`.
    pub fn outline(&mut self, colour: Rgb) {
        let drawn = self.clone();
        let around = Area { at: px(-1, -1), size: px(3, 3) };
        for at in Area::sized(self.size).points().filter(|&at| drawn.get(at) == Rgb::CLEAR) {
            if around.points().any(|step| drawn.get(at + step) != Rgb::CLEAR) {
                self.set(at, colour);
            }
        }
    }

    /// Draws it from the top left of `area`, two pixels to a cell.
    pub fn show(&self, area: Rect, frame: &mut Frame) {
        let shown = area.intersection(frame.area);
        let mut rows = self.pixels.chunks(self.size.x.max(1) as usize);
        for y in (shown.top()..shown.bottom()).filter(|_| !shown.is_empty()) {
            let Some(upper) = rows.next() else { break };
            let lower = rows.next().unwrap_or_default();
            let at = Position::new(shown.x, y);
            if !lower.is_empty()
                && !upper.iter().chain(lower).fold(false, |any, &rgb| any | (rgb == Rgb::CLEAR))
            {
                frame.fill_row(
                    at,
                    shown.width,
                    upper.iter().zip(lower).map(|(upper, lower)| [upper.colour(), lower.colour()]),
                );
                continue;
            }
            let colour =
                |pixel: Option<&Rgb>| pixel.filter(|&&rgb| rgb != Rgb::CLEAR).map(|rgb| rgb.colour());
            let row = (0..upper.len()).map(|x| [colour(upper.get(x)), colour(lower.get(x))]);
            frame.set_row(at, shown.width, row);
        }
    }

    /// Draws it in the middle of `area`.
    pub fn show_centred(&self, area: Rect, frame: &mut Frame) {
        self.show(centred(area, px(self.size.x, (self.size.y + 1) / 2)), frame);
    }
}

/// The middle of `area`, at most `cells` in size.
pub fn centred(area: Rect, cells: Px) -> Rect {
    let (width, height) = (area.width.min(cells.x as u16), area.height.min(cells.y as u16));
    Rect::new(area.x + (area.width - width) / 2, area.y + (area.height - height) / 2, width, height)
}
