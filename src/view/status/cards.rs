//! Each player's face and credits, large, in the room that a wide window has beside the deck.

use ratatui::layout::Rect;

use super::{clear, name_of, shortened, strong, write_centred};
use crate::scene::{GameKind, Scene, Seat};
use crate::view::palette::{seat_colour, ui};
use crate::view::{Frame, Lettering, Look, Portrait, dim};

const NARROWEST: u16 = 8;
/// A narrower card has a whole marine for a face, which with no credits below it looks like one in play.
const NARROWEST_WITHOUT_CREDITS: u16 = 12;
const WIDEST: u16 = 26;
const LOWEST_DECK: u16 = 24;

/// `deck` is the part of `area` that the deck takes. The first half of the seats go on its left.
pub fn draw(scene: &Scene, area: Rect, deck: Rect, look: Look, frame: &mut Frame) {
    let width = (deck.x - area.x).saturating_sub(2).min(WIDEST);
    let narrowest = if scene.info.kind == GameKind::Party { NARROWEST } else { NARROWEST_WITHOUT_CREDITS };
    if width < narrowest || deck.height < LOWEST_DECK || scene.info.kind == GameKind::Practice {
        return;
    }
    let each_side = scene.players.len().div_ceil(2).max(1);
    let height = deck.height / each_side as u16;
    for seat in 0..scene.players.len() {
        let x = if seat < each_side { deck.x - 1 - width } else { deck.right() + 1 };
        card(
            scene,
            seat,
            Rect::new(x, deck.y + (seat % each_side) as u16 * height, width, height),
            look,
            frame,
        );
    }
}

fn card(scene: &Scene, seat: Seat, room: Rect, look: Look, frame: &mut Frame) {
    let (player, colour) = (&scene.players[seat], seat_colour(scene, seat));
    let score_rows = match room.width {
        _ if scene.info.kind != GameKind::Party => 0,
        ..11 => 3,
        23.. if room.height > 20 => 7,
        _ => 4,
    };
    let portrait_rows =
        (room.height - 1 - score_rows).min(if room.width < 12 { 4 } else { room.width / 12 * 6 });
    let portrait_rows = if portrait_rows < 3 { 0 } else { portrait_rows };
    let top = room.y + (room.height - portrait_rows - 1 - score_rows) / 2;
    let portrait = Rect { y: top, height: portrait_rows, ..room };
    if !portrait.is_empty() {
        Portrait { seat, outfit: scene.info.outfit(seat), look }.render(portrait, frame);
        if player.marine().is_none() {
            dim(portrait, frame);
        }
    }
    let label = Rect { y: portrait.bottom(), height: 1, ..room };
    let name = name_of(scene, seat);
    clear(label, frame);
    write_centred(&strong(shortened(name, room.width.into()), colour).into(), label, frame);
    if score_rows > 0 {
        let colour = if scene.is_on_match_point(seat) { ui::ACCENT } else { ui::TEXT };
        let score = Rect { y: label.bottom(), height: score_rows, ..room };
        Lettering::new(&player.credits.to_string(), colour, look).centred().render(score, frame);
    }
}
