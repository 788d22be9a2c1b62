//! A whole deck as a round begins, at any size, for choosing one.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};

use crate::scene::Scene;
use crate::view::canvas::Canvas;
use crate::view::colour::Rgb;
use crate::view::frame::Frame;
use crate::view::layout::pixels_in;
use crate::view::look::Look;
use crate::view::renderer::Renderer;
use crate::view::space::{Area, Px, Scale, px};

/// The smallest tile that the renderer draws. A smaller picture is shrunk from that.
const SMALLEST_TILE: i32 = 4;

pub struct DeckPicture {
    scene: Scene,
    renderer: Renderer,
    /// The room that it was shrunk for, and the result.
    shrunk: Option<(Px, Canvas)>,
}

impl DeckPicture {
    pub fn new(scene: Scene, look: Look) -> Self {
        // Past the countdown, whose markers would hide the deck.
        Self {
            scene: Scene { tick: 1, ..scene },
            renderer: Renderer::new(Look { calm: true, ..look }),
            shrunk: None,
        }
    }

    pub fn render(&mut self, area: Rect, frame: &mut Frame) {
        let (room, tiles) = (pixels_in(area), Scale::square(1).deck(&self.scene.deck));
        if area.is_empty() || self.renderer.look.is_ascii() || (tiles * SMALLEST_TILE).fits_in(room) {
            return self.renderer.draw_deck(&self.scene, area, frame);
        }
        let shrunk = match self.shrunk.take() {
            Some((kept_for, canvas)) if kept_for == room => canvas,
            _ => self.shrink(tiles, room),
        };
        shrunk.show_centred(area, frame);
        self.shrunk = Some((room, shrunk));
    }

    /// Each pixel is the mean of those that it stands for.
    fn shrink(&mut self, tiles: Px, room: Px) -> Canvas {
        let full = tiles * SMALLEST_TILE;
        let cells = Rect::new(0, 0, full.x as u16, full.y as u16 / 2);
        let mut painted = Frame::from_layers(Buffer::empty(cells), Vec::new());
        self.renderer.draw_deck(&self.scene, cells, &mut painted);
        let pixel =
            |at: Px| Rgb::of(painted.pixels(Position::new(at.x as u16, at.y as u16 / 2))?[at.y as usize % 2]);
        let step = (2..).find(|&step| (full / step).fits_in(room)).unwrap_or(1);
        let mut canvas = Canvas::new(full / step, Rgb::CLEAR);
        for at in Area::sized(full / step).points() {
            let block = Area::sized(px(step, step)).points().filter_map(|part| pixel(at * step + part));
            let mean = block.zip(1..).fold(Rgb::BLACK, |mean, (colour, count)| mean.mix(colour, 100 / count));
            canvas.set(at, mean);
        }
        canvas
    }
}
