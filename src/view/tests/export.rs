//! GIFs, read back with a decoder.

use std::io::{self, Write};

use super::*;
use crate::scene::TilePos;
use crate::view::canvas::Canvas;
use crate::view::gif::GifWriter;
use crate::view::space::Area;

/// The last picture, and each frame's delay and size.
fn decode(bytes: &[u8]) -> (Canvas, Vec<(u16, Px)>) {
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let mut decoder = options.read_info(bytes).unwrap();
    let mut picture = Canvas::new(px(decoder.width().into(), decoder.height().into()), Rgb::CLEAR);
    let mut frames = Vec::new();
    while let Some(frame) = decoder.read_next_frame().unwrap() {
        let area = Area {
            at: px(frame.left.into(), frame.top.into()),
            size: px(frame.width.into(), frame.height.into()),
        };
        for (at, pixel) in area.points().zip(frame.buffer.chunks(4)).filter(|(_, pixel)| pixel[3] > 0) {
            picture.set(at, Rgb::new([pixel[0], pixel[1], pixel[2]]));
        }
        frames.push((frame.delay, area.size));
    }
    (picture, frames)
}

#[test]
fn a_gif_ends_on_the_picture_that_the_terminal_shows_and_keeps_time() {
    let (mut scene, mut renderer) = (underway(EVERYTHING), renderer(Depth::Truecolor));
    let mut gif = GifWriter::new(Vec::new(), 2).unwrap();
    for tick in 0..61 {
        let blast = [Event::Blast { by: 0, at: TilePos::new(3, 6) }];
        next_tick(&mut scene, if tick == 20 { &blast } else { &[] });
        stride(&mut scene, 7, Direction::Down, tick.min(11) + 1);
        renderer.observe(&scene);
        gif.add(&scene).unwrap();
    }
    let (picture, frames) = decode(&gif.finish().unwrap());
    assert_eq!(picture.size(), px(320, 194));
    let terminal = drawn(&mut renderer, &scene, LARGE);
    // The burn counts lie over the top wall.
    for at in (Area { at: px(0, 4), size: px(160, 40) }).points() {
        let shown = (picture.get(px(at.x * 2, at.y * 4)), picture.get(px(at.x * 2 + 1, at.y * 4 + 3)));
        assert_eq!(shown, colours_at(&terminal, (at.x as u16, at.y as u16 + 1).into()), "{at:?}");
    }
    // A second and a tick of play, and the hold before the loop.
    assert_eq!(frames.iter().map(|(delay, _)| delay).sum::<u16>(), 101 + 100);
}

#[test]
fn a_gif_stores_only_what_changes() {
    let mut scene = underway("#1.......#");
    let mut gif = GifWriter::new(Vec::new(), 1).unwrap();
    (0..300).for_each(|_| gif.add(&scene).unwrap());
    marine(&mut scene, 0).facing = Direction::Up;
    gif.add(&scene).unwrap();
    let (_, frames) = decode(&gif.finish().unwrap());
    assert_eq!((frames.len(), frames[0]), (2, (500, px(160, 97))));
    assert!(frames[1].1.fits_in(px(20, 20)), "{frames:?}");
}

#[test]
fn a_full_disk_is_reported_as_itself() {
    struct Full(usize);
    impl Write for Full {
        fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
            self.0 = self.0.checked_sub(bytes.len()).ok_or(io::ErrorKind::StorageFull)?;
            Ok(bytes.len())
        }

        fn flush(&mut self) -> io::Result<()> {
            Ok(())
        }
    }
    let mut gif = GifWriter::new(Full(100), 1).unwrap();
    gif.add(&underway(EVERYTHING)).unwrap();
    assert_eq!(gif.finish().err().map(|error| error.kind()), Some(io::ErrorKind::StorageFull));
}
