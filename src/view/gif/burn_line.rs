//! The line over a GIF's top wall: each player's burn count and weapon, and the nests that are left.

use super::DECK;
use crate::scene::{GameKind, Scene, Seat};
use crate::view::art::font::Font;
use crate::view::art::{creatures, kreep, pickups};
use crate::view::canvas::Canvas;
use crate::view::colour::Rgb;
use crate::view::palette::{self, SPACE};
use crate::view::space::px;

/// A label's height, with a pixel to spare all round its text.
const HEIGHT: i32 = 7;
const WIDEST: i32 = 32;
/// The side of the nest's picture.
const NEST: i32 = 4;

pub fn draw(picture: &mut Canvas, scene: &Scene) {
    if scene.info.kind == GameKind::Practice {
        return;
    }
    let nests = scene.nests.to_string();
    let left = DECK.x - width(&nests) - NEST - 1;
    picture.fill(px(left, 0), px(NEST + 1, HEIGHT), SPACE);
    let eye = |ink| if ink == b'e' { palette::kreep::EYE } else { creatures::ink(ink) };
    kreep::NEST.frame(NEST, 0).draw(picture, px(left + 1, 2), eye);
    label(picture, left + NEST + 1, &nests, [palette::kreep::LIGHT, SPACE]);

    let pitch = (left / scene.players.len().max(1) as i32).min(WIDEST);
    for (seat, column) in (0..scene.players.len()).zip(0..) {
        burns(picture, scene, seat, column * pitch, pitch);
    }
}

/// The leader's count is dark on the seat's colour. A weapon gets as much of `room` as the count leaves.
fn burns(picture: &mut Canvas, scene: &Scene, seat: Seat, left: i32, room: i32) {
    let (player, colour) = (&scene.players[seat], palette::kit(scene, seat).main);
    let count = if player.marked { "!".to_owned() } else { player.burned.to_string() };
    let count = scene
        .info
        .team_of(seat)
        .filter(|_| room >= WIDEST)
        .map_or(count.clone(), |team| format!("{team}:{count}"));
    let leads = scene.top_burner().is_some_and(|top| scene.info.same_side(top, seat));
    label(picture, left, &count, if leads { [SPACE, colour] } else { [colour, SPACE] });
    let Some(weapon) = player.marine().and_then(|marine| marine.weapon) else { return };
    let letter = &pickups::of(weapon.kind).letters[..1];
    let wordings = [format!("{letter}{}", weapon.shots), letter.to_owned()];
    if let Some(text) = wordings.iter().find(|text| width(&count) + width(text) <= room) {
        label(picture, left + width(&count), text, [palette::SUPPLY[0], SPACE]);
    }
}

fn width(text: &str) -> i32 {
    Font::SMALL.measure(text).x + 2
}

fn label(picture: &mut Canvas, left: i32, text: &str, [ink, ground]: [Rgb; 2]) {
    picture.fill(px(left, 0), px(width(text), HEIGHT), ground);
    Font::SMALL.trace(text, |at| picture.set(px(left + 1, 1) + at, ink));
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::scene::sketch::sketch;
    use crate::scene::{PickupKind, Weapon};
    use crate::view::space::Area;
    use crate::view::tests::marine;

    /// Whether the label is on the line, with nothing drawn over it.
    fn shows(picture: &Canvas, text: &str, colours: [Rgb; 2]) -> bool {
        let mut wanted = Canvas::new(px(width(text), HEIGHT), Rgb::CLEAR);
        label(&mut wanted, 0, text, colours);
        let is_at = |left| {
            Area::sized(wanted.size()).points().all(|at| picture.get(px(left, 0) + at) == wanted.get(at))
        };
        (0..DECK.x).any(is_at)
    }

    #[test]
    fn every_count_and_weapon_is_whole_at_any_table() {
        for seats in 1..=8 {
            let mut scene = Scene { nests: 12, ..sketch(&"12345678"[..seats]) };
            for seat in 0..seats {
                scene.players[seat].burned = 90 - seat as u32;
                marine(&mut scene, seat).weapon =
                    Some(Weapon { kind: PickupKind::Rail, shots: seat as u8 + 1 });
            }
            let mut picture = Canvas::new(DECK, Rgb::WHITE);
            draw(&mut picture, &scene);
            assert!(shows(&picture, "12", [palette::kreep::LIGHT, SPACE]));
            assert!(shows(&picture, "90", [SPACE, palette::kit(&scene, 0).main]), "the leader of {seats}");
            for seat in 1..seats {
                assert!(shows(&picture, &(90 - seat).to_string(), [palette::kit(&scene, seat).main, SPACE]));
                assert!(shows(&picture, &format!("R{}", seat + 1), [palette::SUPPLY[0], SPACE]), "{seats}");
            }
        }
    }
}
