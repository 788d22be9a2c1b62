//! Tests of whole frames, and the helpers that the rest of the view's tests share.

mod export;
mod fight;
mod missions;
mod play;
mod queens;
mod rows;
mod sizes;
mod teams;
mod window;

use std::sync::Arc;

use ratatui::layout::{Position, Rect};

use super::colour::Rgb;
use super::space::{Px, px};
use super::{Depth, Frame, Look, Renderer};
use crate::scene::sketch::sketch;
use crate::scene::{
    Activity, Body, Creature, CreatureKind, Direction, Drone, Event, Marine, MatchInfo, Motion, STEP_TICKS,
    Scene, Seat, TilePos, WorldPos,
};

pub const SMALL: Rect = Rect::new(0, 0, 80, 24);
pub const MEDIUM: Rect = Rect::new(0, 0, 120, 35);
pub const LARGE: Rect = Rect::new(0, 0, 160, 46);
pub const DEPTHS: [Depth; 4] = [Depth::Truecolor, Depth::Indexed, Depth::Ascii, Depth::Plain];

/// A standard arena with eight players and one of everything.
pub const EVERYTHING: &str = "
    ####################
    #..........>>v..__.#
    #.1..2..3..^<<..__.#
    #..................#
    #..4..5..6..7..8...#
    #..................#
    #.xo.#+#-#..A.B.C..#
    #....+...|.........#
    #.**.#####..A.B.C..#
    #.*N*..............#
    ####################";

/// `map` in mid-round, when nothing is being announced.
pub fn underway(map: &str) -> Scene {
    Scene { tick: 600, ..sketch(map) }
}

pub fn renderer(depth: Depth) -> Renderer {
    Renderer::new(Look { depth, calm: false })
}

pub fn drawn(renderer: &mut Renderer, scene: &Scene, area: Rect) -> Frame {
    let mut frame = Frame::empty(area);
    renderer.draw(scene, area, &mut frame);
    renderer.look.finish(&mut frame);
    frame
}

/// The text of each row, with `▀` for a cell of pixels.
pub fn rows(frame: &Frame) -> Vec<String> {
    let rows = frame.content.chunks(frame.area.width.into());
    rows.map(|row| {
        row.iter().map(|cell| if cell.symbol().is_empty() { "▀" } else { cell.symbol() }).collect()
    })
    .collect()
}

/// The upper and the lower colour of a cell. Under text, both are its background.
pub fn colours_at(frame: &Frame, at: Position) -> (Rgb, Rgb) {
    let [upper, lower] = frame.pixels(at).unwrap_or([frame[at].bg; 2]).map(|colour| Rgb::of(colour).unwrap());
    (upper, lower)
}

/// The pixels of one colour between the status rows.
pub fn pixels_of(frame: &Frame, colour: Rgb) -> Vec<Px> {
    let cells = frame.area.positions().filter(|at| at.y > 0 && at.y < frame.area.height - 1);
    let pixels = cells.flat_map(|at| {
        let ((upper, lower), top) = (colours_at(frame, at), px(at.x.into(), i32::from(at.y) * 2));
        [(top, upper), (top + px(0, 1), lower)]
    });
    pixels.filter(|&(_, found)| found == colour).map(|(at, _)| at).collect()
}

pub fn marine(scene: &mut Scene, seat: Seat) -> &mut Marine {
    let Body::Marine(marine) = &mut scene.players[seat].body else { panic!("seat {seat} is dead") };
    marine
}

pub fn info(scene: &mut Scene) -> &mut MatchInfo {
    Arc::make_mut(&mut scene.info)
}

pub fn drone(at: WorldPos) -> Drone {
    Drone { at, heading: WorldPos::new(240, 0), dashing: false, dash_timer: 0, beacon: None }
}

/// Facing right, and a tenth of the way through its activity.
pub fn creature(kind: CreatureKind, activity: Activity, at: TilePos) -> Creature {
    Creature { kind, activity, from: at, to: at, facing: Direction::Right, age: 3, lasts: 30, prey: None }
}

/// The deck alone, so that a change in the status rows does not count.
pub fn deck(renderer: &mut Renderer, scene: &Scene, area: Rect) -> Frame {
    let mut frame = Frame::empty(area);
    renderer.draw_deck(scene, area, &mut frame);
    renderer.look.finish(&mut frame);
    frame
}

/// Moves on to the next tick, on which `events` happen.
pub fn next_tick(scene: &mut Scene, events: &[Event]) {
    scene.tick += 1;
    scene.events = events.to_vec();
}

/// Puts a marine on tick `ticks` of a step, as the rules would.
pub fn stride(scene: &mut Scene, seat: Seat, way: Direction, ticks: u32) {
    let marine = marine(scene, seat);
    if ticks == 1 {
        marine.tile = marine.tile.next(way);
    }
    let from = marine.tile.next(way.opposite());
    marine.at = from.centre().toward(marine.tile.centre(), ticks as i32, STEP_TICKS as i32);
    (marine.facing, marine.motion) = (way, Motion::Stepping { from, ticks });
}
