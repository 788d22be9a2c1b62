//! Signs that lie over the deck: numbered markers, and arrows to what is out of view.

use super::Painter;
use crate::scene::Direction;
use crate::scene::Scene;
use crate::view::art::font::Font;
use crate::view::art::props;
use crate::view::canvas::Canvas;
use crate::view::cues::{self, Marker, Target};
use crate::view::palette;
use crate::view::space::{Px, px};

const BADGE: Px = px(5, 7);

impl Painter<'_> {
    pub fn pointers(&mut self) {
        // Where there is room, arrows keep clear of the rows that text may cover.
        let inset = if self.pane.area.size.y > 30 { px(2, 3) } else { px(2, 2) };
        for pointer in cues::pointers(self.scene, self.scale(), self.pane, inset) {
            let ink = |ink| match ink {
                b'm' => pointer.target.colour(self.scene),
                b'e' => palette::kreep::ACID,
                _ => palette::SPACE,
            };
            let frame = usize::from(pointer.target == Target::Creature);
            props::ARROW.frame(frame).facing(pointer.direction).draw_centred(self.canvas, pointer.at, ink);
        }
    }
}

/// How far above a player's middle a marker reaches. Where `lettered`, its number is a character.
pub fn marker_room(size: i32, lettered: bool) -> i32 {
    size / 2 + 3 + if lettered { 2 } else { BADGE.y }
}

/// Draws a marker, and returns the middle of its number. Where `lettered`, the caller writes the
/// number there, since at the smallest size a pixel digit would hide two tiles.
pub fn badge(canvas: &mut Canvas, scene: &Scene, marker: Marker, size: i32, lettered: bool) -> Px {
    let colour = palette::kit(scene, marker.seat).main;
    let away = if marker.points == Direction::Down { -1 } else { 1 };
    let tip = marker.at + px(0, away * (size / 2 + 1) + away.min(0));
    canvas.set(tip, colour);
    if lettered {
        canvas.fill(tip + px(-1, away), px(3, 1), colour);
        return tip + px(0, away * 2);
    }
    let middle = tip + px(0, away * (1 + BADGE.y / 2));
    canvas.fill(middle - BADGE / 2, BADGE, colour);
    let corner = middle - BADGE / 2 + px(1, 1);
    Font::SMALL.trace(&(marker.seat + 1).to_string(), |at| canvas.set(corner + at, palette::SPACE));
    middle
}
