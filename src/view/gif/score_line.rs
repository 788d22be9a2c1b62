//! The line under a GIF's deck: each side's colour and credits, then the KREEP and the clock.

use super::{DECK, PICTURE};
use crate::scene::{GameKind, Scene, Seat, TICKS_PER_SECOND};
use crate::view::art::font::Font;
use crate::view::canvas::Canvas;
use crate::view::colour::Rgb;
use crate::view::palette::{self, kreep};
use crate::view::space::px;
use crate::view::{status, teams};

const TOP: i32 = DECK.y + 2;
const MARGIN: i32 = 2;
/// A player's block of colour and the pixel after it.
const BLOCK: i32 = 4;
/// Between two scores, and between the clock, the KREEP and the scores.
const GAP: i32 = 2;
const WIDE_GAP: i32 = 5;
/// How long each page stays, when the scores are too long to show all at once.
const PAGE_TICKS: u32 = 2 * TICKS_PER_SECOND;

pub fn draw(picture: &mut Canvas, scene: &Scene) {
    picture.fill(px(0, DECK.y), PICTURE, palette::SPACE);
    let sides: Vec<Seat> = scene.info.sides().collect();
    let seats = sides.len() as i32;
    let is_crowded = seats > 5;
    let widest = sides.iter().map(|&seat| width(&credits(scene, seat))).max().unwrap_or(0);
    let notes = notes(scene, is_crowded);
    let room = |notes: &[(String, Rgb)]| {
        PICTURE.x - 2 * MARGIN - notes.iter().map(|(text, _)| width(text) + WIDE_GAP).sum::<i32>()
    };
    // Scores are never cut. Their blocks become underlines first, then the notes go, then they take turns.
    let roomy = (BLOCK + widest + GAP).max(if is_crowded { 13 } else { 18 });
    let has_blocks = seats * roomy - GAP <= room(&notes);
    let (pitch, gap) = if has_blocks { (roomy, GAP) } else { (widest + GAP + 1, GAP + 1) };
    let kept = (1..=notes.len()).rfind(|&kept| seats * pitch - gap <= room(&notes[..kept])).unwrap_or(0);
    let pages = sides.len().div_ceil(((room(&notes[..kept]) + gap) / pitch).max(1) as usize).max(1);
    let per_page = sides.len().div_ceil(pages);
    let first = (scene.tick / PAGE_TICKS) as usize % pages * per_page;

    for (&seat, column) in sides.iter().skip(first).take(per_page).zip(0..) {
        score(picture, scene, seat, MARGIN + column * pitch, has_blocks);
    }
    let mut right = PICTURE.x - MARGIN;
    for (text, colour) in &notes[..kept] {
        write(picture, right - width(text), text, *colour);
        right -= width(text) + WIDE_GAP;
    }
}

/// From the right: the clock, and the KREEP that is left.
fn notes(scene: &Scene, is_crowded: bool) -> Vec<(String, Rgb)> {
    if scene.info.kind == GameKind::Practice {
        return Vec::new();
    }
    if let Some(queen) = &scene.queen {
        let health = format!("QUEEN {}", queen.health);
        return vec![(crate::scene::clock(scene.tick as usize), palette::TEXT), (health, kreep::LIGHT)];
    }
    if let Some(mission) = &scene.mission {
        let progress = status::brief_progress(scene, mission);
        return vec![(crate::scene::clock(scene.tick as usize), palette::TEXT), (progress, kreep::LIGHT)];
    }
    let clock = match scene.extraction {
        Some(extraction) => (status::clock(extraction.ticks_left), palette::GOLD),
        None => (scene.time_left.map(status::clock).unwrap_or_default(), palette::TEXT),
    };
    vec![clock, (format!("{}{}", if is_crowded { "" } else { "KREEP " }, scene.kreep), kreep::LIGHT)]
}

/// A side's credits, after its letter if it is a team.
fn credits(scene: &Scene, seat: Seat) -> String {
    let letter = scene.info.team_of(seat).map(|team| format!("{team}:")).unwrap_or_default();
    format!("{letter}{}", scene.players[seat].credits)
}

/// A drone's colour is smaller than a marine's, and a marked player's credits are red.
fn score(picture: &mut Canvas, scene: &Scene, seat: Seat, left: i32, has_block: bool) {
    let player = &scene.players[seat];
    let credits = credits(scene, seat);
    let is_alive = scene.marines().any(|(other, _)| scene.info.same_side(seat, other));
    let (at, size) = match (has_block, is_alive) {
        (true, true) => (px(0, 0), px(3, 5)),
        (true, false) => (px(0, 2), px(3, 1)),
        (false, true) => (px(0, 6), px(width(&credits), 1)),
        (false, false) => (px(0, 6), px(2, 1)),
    };
    picture.fill(px(left, TOP) + at, size, teams::side_rgb(scene, seat));
    let colour = if player.marked { palette::ALARM } else { palette::TEXT };
    write(picture, if has_block { left + BLOCK } else { left }, &credits, colour);
}

fn width(text: &str) -> i32 {
    Font::SMALL.measure(text).x
}

fn write(picture: &mut Canvas, left: i32, text: &str, colour: Rgb) {
    Font::SMALL.trace(text, |at| picture.set(px(left, TOP) + at, colour));
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::scene::sketch::sketch;
    use crate::view::space::Area;

    /// Whether `text` is on the line, whole, with nothing drawn over it or touching its ends.
    fn shows(picture: &Canvas, text: &str, colour: Rgb) -> bool {
        let size = px(width(text) + 2, 5);
        let mut wanted = Canvas::new(size, palette::SPACE);
        Font::SMALL.trace(text, |at| wanted.set(at + px(1, 0), colour));
        let is_at =
            |left| Area::sized(size).points().all(|at| picture.get(px(left, TOP) + at) == wanted.get(at));
        (0..=PICTURE.x - size.x).any(is_at)
    }

    #[test]
    fn a_team_has_one_score_behind_its_letter() {
        use crate::scene::Team::{A, B, C, D};
        let mut scene = sketch("12345678*");
        crate::view::tests::info(&mut scene).teams = vec![A, B, C, D, D, C, B, A];
        scene.players.iter_mut().zip([11, 12, 13, 14]).for_each(|(player, credits)| player.credits = credits);
        let mut picture = Canvas::new(PICTURE, palette::SPACE);
        draw(&mut picture, &scene);
        assert!(["A:11", "B:12", "C:13", "D:14"].iter().all(|score| shows(&picture, score, palette::TEXT)));
    }

    #[test]
    fn every_score_is_whole_at_any_length_and_table() {
        for (seats, credits) in
            (1..=8).flat_map(|seats| [0, 80, 800, 8000, 80_000, 800_000].map(|c| (seats, c)))
        {
            let mut scene = Scene { kreep: 888, ..sketch(&"12345678*"[..seats]) };
            (0..).zip(&mut scene.players).for_each(|(extra, player)| player.credits = credits + extra);
            let pages = [0, PAGE_TICKS].map(|tick| {
                let mut picture = Canvas::new(PICTURE, palette::SPACE);
                draw(&mut picture, &Scene { tick, ..scene.clone() });
                picture
            });
            let pages = &pages[..if credits < 10_000 { 1 } else { 2 }];
            for score in scene.players.iter().map(|player| player.credits.to_string()) {
                assert!(pages.iter().any(|page| shows(page, &score, palette::TEXT)), "{score} of {seats}");
            }
            let has_notes = shows(&pages[0], "2:30", palette::TEXT) && shows(&pages[0], "888", kreep::LIGHT);
            assert!(has_notes || credits > 1000, "{credits} of {seats}");
        }
    }
}
