//! The point that a touch pad sends a drone to. A finger can land anywhere, so it never jumps.

use crate::intent::{Beacon, Finger};
use crate::scene::{Deck, TILE, TilePos, WorldPos};

#[derive(Clone, Copy, Debug, Default)]
pub struct Blend {
    /// Where the beacon was when the finger landed, and the ticks since.
    started: Option<(WorldPos, u32)>,
}

impl Blend {
    /// The beacon's next position. The old position's weight falls to nothing over `ticks`, so it
    /// has caught up by then however the finger moves.
    pub fn follow(&mut self, beacon: WorldPos, finger: Finger, deck: &Deck, ticks: u32) -> WorldPos {
        let (from, elapsed) = match self.started {
            Some((from, elapsed)) if !finger.landed => (from, ticks.min(elapsed + 1)),
            _ => (beacon, 0),
        };
        self.started = Some((from, elapsed));
        under(finger.on, deck).map_or(beacon, |target| from.toward(target, elapsed as i32, ticks as i32))
    }
}

fn under(finger: Beacon, deck: &Deck) -> Option<WorldPos> {
    let (width, height) = (deck.tiles.width(), deck.tiles.height());
    let span = i32::from(Beacon::TOUCH_SPAN);
    let across = |part: u16, tiles: i32| i32::from(part).min(span) * (tiles * TILE - 1) / span;
    match finger {
        Beacon::Tile { x, y } => {
            Some(TilePos::new(i32::from(x).min(width - 1), i32::from(y).min(height - 1)).centre())
        }
        Beacon::Touch { x, y } => Some(WorldPos::new(across(x, width), across(y, height))),
        Beacon::Lift => None,
    }
}
