//! Scenes into an animated GIF, through the same renderer as play.
//!
//! ```text
//! let mut gif = GifWriter::new(file, 4)?;
//! for scene in before_the_clip { gif.skip(scene) }   // from the round's start, for its stains
//! for scene in clip { gif.add(scene)? }              // every tick
//! gif.finish()?;
//! ```

mod burn_line;
mod score_line;

use std::borrow::Cow;
use std::collections::HashMap;
use std::io::{self, Write};

use ::gif::{DisposalMethod, Frame, Repeat};

use super::canvas::Canvas;
use super::colour::Rgb;
use super::look::{Depth, Look};
use super::palette;
use super::renderer::Renderer;
use super::space::{Area, Px, px};
use crate::scene::{Scene, TICKS_PER_SECOND};

/// A standard arena at 8 pixels a tile, and the score line under it.
const DECK: Px = px(160, 88);
const PICTURE: Px = px(DECK.x, DECK.y + 9);
/// Twenty frames a second, in each of which a marine walks exactly two pixels.
const TICKS_PER_FRAME: u32 = 3;
/// The last picture stays this much longer before the loop, in hundredths of a second.
const FINAL_HOLD: u16 = 100;
/// The colour index of a pixel that has not changed.
const UNCHANGED: u8 = 0;

pub struct GifWriter<W: Write> {
    gif: ::gif::Encoder<W>,
    renderer: Renderer,
    zoom: i32,
    ticks: u32,
    shown: Canvas,
    /// The latest frame and the tick that it began on. Its delay is known only when the next one differs.
    pending: Option<(Frame<'static>, u32)>,
}

impl<W: Write> GifWriter<W> {
    /// A GIF of 160x97 pixels, each drawn `zoom` times as large, from 1 to 16.
    pub fn new(writer: W, zoom: u8) -> io::Result<Self> {
        let zoom = i32::from(zoom.clamp(1, 16));
        let size = PICTURE * zoom;
        let mut gif = ::gif::Encoder::new(writer, size.x as u16, size.y as u16, &[]).map_err(to_io)?;
        gif.set_repeat(Repeat::Infinite).map_err(to_io)?;
        let renderer = Renderer::new(Look { depth: Depth::Truecolor, calm: false });
        Ok(Self { gif, renderer, zoom, ticks: 0, shown: Canvas::new(PICTURE, Rgb::CLEAR), pending: None })
    }

    /// Takes in a tick that comes before the clip.
    pub fn skip(&mut self, scene: &Scene) {
        self.renderer.observe(scene);
    }

    /// Adds one tick. Adding the same scene again holds it while its effects finish.
    pub fn add(&mut self, scene: &Scene) -> io::Result<()> {
        self.renderer.observe(scene);
        if self.ticks.is_multiple_of(TICKS_PER_FRAME) {
            let mut picture = Canvas::new(PICTURE, palette::SPACE);
            picture.copy(&self.renderer.paint(scene, DECK, false, true).canvas, px(0, 0));
            burn_line::draw(&mut picture, scene);
            score_line::draw(&mut picture, scene);
            if let Some(frame) = changes(&self.shown, &picture, self.zoom) {
                self.write_pending(0)?;
                (self.pending, self.shown) = (Some((frame, self.ticks)), picture);
            }
        }
        self.ticks += 1;
        Ok(())
    }

    /// Ends the file, and gives the writer back.
    pub fn finish(mut self) -> io::Result<W> {
        self.write_pending(FINAL_HOLD)?;
        self.gif.into_inner().map_err(to_io)
    }

    fn write_pending(&mut self, hold: u16) -> io::Result<()> {
        let Some((mut frame, since)) = self.pending.take() else { return Ok(()) };
        // Rounding the two ends, not the length, keeps the whole clip on time.
        let hundredths = |ticks: u32| u64::from(ticks) * 100 / u64::from(TICKS_PER_SECOND);
        frame.delay = u16::try_from(hundredths(self.ticks) - hundredths(since))
            .unwrap_or(u16::MAX)
            .saturating_add(hold);
        self.gif.write_frame(&frame).map_err(to_io)
    }
}

fn to_io(error: ::gif::EncodingError) -> io::Error {
    match error {
        ::gif::EncodingError::Io(error) => error,
        other => io::Error::other(other),
    }
}

/// The smallest frame that turns `before` into `after`, with a palette of its own.
fn changes(before: &Canvas, after: &Canvas, zoom: i32) -> Option<Frame<'static>> {
    let changed = || Area::sized(PICTURE).points().filter(|&at| before.get(at) != after.get(at));
    let low = changed().reduce(|a, b| a.zip(b, i32::min))?;
    let size = changed().reduce(|a, b| a.zip(b, i32::max))? - low + px(1, 1);
    let mut patch = Canvas::new(size, Rgb::CLEAR);
    changed().for_each(|at| patch.set(at - low, after.get(at)));

    let mut colours = vec![Rgb::BLACK];
    let mut indices = HashMap::new();
    let mut index_of = |colour: Rgb| {
        *indices.entry(colour).or_insert_with(|| match u8::try_from(colours.len()) {
            Ok(index) => {
                colours.push(colour);
                index
            }
            Err(_) => {
                (1..=u8::MAX).min_by_key(|&index| colours[usize::from(index)].distance(colour)).unwrap_or(1)
            }
        })
    };
    let patch = patch.enlarged(zoom);
    let buffer =
        patch.pixels().iter().map(|&pixel| if pixel == Rgb::CLEAR { UNCHANGED } else { index_of(pixel) });
    let buffer = Cow::Owned(buffer.collect());
    Some(Frame {
        left: (low.x * zoom) as u16,
        top: (low.y * zoom) as u16,
        width: patch.size().x as u16,
        height: patch.size().y as u16,
        dispose: DisposalMethod::Keep,
        transparent: Some(UNCHANGED),
        palette: Some(colours.iter().flat_map(|colour| colour.channels()).collect()),
        buffer,
        ..Frame::default()
    })
}
