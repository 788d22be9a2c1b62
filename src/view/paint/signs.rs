//! Signs that lie over the deck: numbered markers, arrows to what is out of view, and the minimap.

use ratatui::style::Stylize;
use ratatui::text::Span;

use super::Painter;
use crate::scene::{Direction, Scene};
use crate::view::art::font::Font;
use crate::view::art::props;
use crate::view::canvas::Canvas;
use crate::view::cues::{self, Pointer, Target};
use crate::view::minimap::Minimap;
use crate::view::palette;
use crate::view::space::{Area, Pane, Px, Scale, px};

const BADGE: Px = px(5, 7);
/// Below this tile size a painted arrow would hide too much, and a character stands in.
const PAINTED_ARROWS_FROM: i32 = 6;

/// Text to be written over the picture, and the pixel in the middle of each piece.
type Labels = Vec<(Px, Span<'static>)>;

impl Painter<'_> {
    /// They keep off `minimap`. Without `labels`, nothing can be written over the picture.
    pub fn pointers(&mut self, minimap: Area, mut labels: Option<&mut Labels>) {
        // Where there is room, arrows keep clear of the rows that text may cover.
        let inset = if self.pane.area.size.y > 30 { px(2, 3) } else { px(2, 2) };
        for pointer in cues::pointers(self.scene, self.scale(), self.pane, inset) {
            let pointer = pointer.clear_of(minimap, self.pane, px(4, 4));
            let colour = pointer.target.colour(self.scene);
            let ink = |ink| match ink {
                b'm' => colour,
                b'e' => palette::kreep::ACID,
                _ => palette::SPACE,
            };
            let back = Px::toward(pointer.direction.opposite());
            let name = if let Target::Player(seat) = pointer.target {
                (seat + 1).to_string()
            } else {
                String::new()
            };
            let label = |text: String| text.fg(colour.colour()).bg(palette::SPACE.colour()).bold();
            match &mut labels {
                _ if pointer.target == Target::Creature => {
                    props::PROWLER.frame(0).facing(pointer.direction).draw_centred(
                        self.canvas,
                        pointer.at,
                        ink,
                    );
                }
                Some(labels) if self.size < PAINTED_ARROWS_FROM => {
                    labels.push((pointer.at, label(written(pointer, &name))))
                }
                labels => {
                    props::ARROW.frame(0).facing(pointer.direction).draw_centred(
                        self.canvas,
                        pointer.at + back * 2,
                        ink,
                    );
                    if let Some(labels) = labels.as_mut().filter(|_| !name.is_empty()) {
                        labels.push((pointer.at + back * 7, label(name)));
                    }
                }
            }
        }
    }

    /// With `labels` the numbers are characters, since at a small size a pixel digit would hide two tiles.
    pub fn markers(&mut self, mut labels: Option<&mut Labels>) {
        let room = self.size / 2 + 3 + if labels.is_some() { 2 } else { BADGE.y };
        for marker in cues::markers(self.scene, self.effects, self.scale(), self.pane, room) {
            let (colour, number) = (palette::kit(self.scene, marker.seat).main, marker.seat + 1);
            let away = if marker.points == Direction::Down { -1 } else { 1 };
            let tip = marker.at + px(0, away * (self.size / 2 + 1) + away.min(0));
            self.canvas.set(tip, colour);
            if let Some(labels) = &mut labels {
                self.canvas.fill(tip + px(-1, away), px(3, 1), colour);
                let label = format!(" {number} ").fg(palette::SPACE.colour()).bg(colour.colour()).bold();
                labels.extend(
                    Some((tip + px(0, away * 2), label)).filter(|&(at, _)| self.pane.area.contains(at)),
                );
            } else {
                let corner = tip + px(0, away * (1 + BADGE.y / 2)) - BADGE / 2;
                self.canvas.fill(corner, BADGE, colour);
                Font::SMALL
                    .trace(&number.to_string(), |at| self.canvas.set(corner + px(1, 1) + at, palette::SPACE));
            }
        }
    }
}

fn written(pointer: Pointer, name: &str) -> String {
    match pointer.direction {
        Direction::Left => format!("◄{name} "),
        Direction::Right => format!(" {name}►"),
        Direction::Up => format!(" ▲{name}"),
        Direction::Down => format!(" ▼{name}"),
    }
}

/// `place` includes its frame.
pub fn minimap(
    canvas: &mut Canvas,
    minimap: &Minimap,
    place: Area,
    scene: &Scene,
    panes: &[Pane],
    scale: Scale,
) {
    canvas.clip_to(place);
    canvas.fill(place.at, place.size, palette::SPACE);
    minimap.each(scene, panes, scale, |at, mark, is_in_view| {
        canvas.set(place.at + px(1, 1) + at, mark.colour(scene, is_in_view));
    });
}
