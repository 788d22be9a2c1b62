//! The row of players: colour, number, name, credits and state.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Color, Stylize};
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use super::{strong, text};
use crate::scene::{Body, GameKind, Scene, Seat};
use crate::view::canvas::centred;
use crate::view::palette::{seat_colour, ui};
use crate::view::space::px;

/// A player takes no more of the row than this.
const WIDEST: u16 = 40;
/// The columns from which a player's states are words, and from which credits are also a bar.
const WORDS_FROM: usize = 19;
const BAR_FROM: usize = 36;
const BAR: u32 = 12;

pub fn draw(scene: &Scene, row: Rect, buffer: &mut Buffer) {
    let count = scene.players.len() as u16;
    let each = (row.width / count.max(1)).min(WIDEST);
    let row = centred(row, px((each * count).into(), 1));
    for seat in 0..count {
        let area = Rect { x: row.x + seat * each, width: each, ..row };
        chip(scene, seat.into(), each.saturating_sub(1).into()).render(area, buffer);
    }
}

fn chip(scene: &Scene, seat: Seat, width: usize) -> Line<'static> {
    let (player, colour) = (&scene.players[seat], seat_colour(seat));
    let number = format!(" {} ", seat + 1);
    let badge = match player.body {
        Body::Marine(_) => strong(number, ui::BACKGROUND).bg(colour),
        _ => text(format!("({})", seat + 1), colour),
    };
    let mut score = match scene.info.kind {
        GameKind::Practice => Vec::new(),
        _ if scene.is_on_match_point(seat) => vec![strong(format!(" {}★", player.credits), ui::ACCENT)],
        _ => vec![strong(format!(" {}", player.credits), ui::ACCENT)],
    };
    if width >= BAR_FROM && scene.info.kind == GameKind::Party {
        let full = (player.credits * BAR / scene.info.stakes.to_win.max(1)).min(BAR) as usize;
        score.push(text(format!(" {}", "■".repeat(full)), ui::ACCENT));
        score.push(text("·".repeat(BAR as usize - full), ui::FAINT));
    }
    let used = |spans: &[Span]| spans.iter().map(Span::width).sum::<usize>();
    let name = scene.info.members.get(seat).map_or("", |member| &member.name);
    let room = width.saturating_sub(badge.width() + used(&score));
    // A state matters more than its full wording, and both more than the end of a name.
    let fits = |states: &Vec<Span>| width >= WORDS_FROM && used(states) + 1 + name.width().min(5) <= room;
    let worded = (1..=3).rev().map(|words| states(scene, seat, words)).find(fits);
    let states = worded.unwrap_or_else(|| states(scene, seat, 0));
    let name_room = room.saturating_sub(used(&states) + 1);
    let mut spans = vec![badge];
    if width >= 12 && name_room >= name.width().min(3) {
        let alive = player.marine().is_some();
        spans.push(text(format!(" {}", shortened(name, name_room)), if alive { colour } else { ui::MUTED }));
    }
    let line = Line::from_iter(spans.into_iter().chain(score).chain(states));
    if line.width() <= width { line } else { tight_chip(scene, seat, width) }
}

/// The number and the credits, and then as many whole signs as fit. The colours keep them apart.
fn tight_chip(scene: &Scene, seat: Seat, width: usize) -> Line<'static> {
    let (player, colour) = (&scene.players[seat], seat_colour(seat));
    let number = (seat + 1).to_string();
    let badge = if player.marine().is_some() {
        strong(number, ui::BACKGROUND).bg(colour)
    } else {
        text(number, colour)
    };
    let mut line = Line::from(badge);
    if scene.info.kind != GameKind::Practice {
        line.push_span(strong(format!(" {}", player.credits), ui::ACCENT));
    }
    let star = scene.is_on_match_point(seat).then(|| strong("★", ui::ACCENT));
    for sign in star.into_iter().chain(states(scene, seat, 0)) {
        let sign = Span::styled(sign.content.trim_start().to_owned(), sign.style);
        if line.width() + sign.width() <= width {
            line.push_span(sign);
        }
    }
    line
}

/// Most important first. The first `words` of them are words, and the rest signs.
fn states(scene: &Scene, seat: Seat, words: usize) -> Vec<Span<'static>> {
    let player = &scene.players[seat];
    let mut states: Vec<(String, String, Color)> = Vec::new();
    if player.marked {
        states.push(("MARKED".into(), "!".into(), ui::DANGER));
    }
    match player.body {
        Body::Drone(_) => states.push(("drone".into(), "~".into(), ui::MUTED)),
        Body::Respawning { .. } => states.push(("down".into(), "…".into(), ui::MUTED)),
        Body::Marine(marine) => states.extend(marine.ammo.map(|ammo| match ammo {
            0 => ("reload".into(), "|0".into(), ui::DANGER),
            _ => (format!("ammo {ammo}"), format!("|{ammo}"), ui::TEXT),
        })),
    }
    if player.spare_lives > 0 {
        let hearts = "♥".repeat(player.spare_lives.into());
        states.push((hearts.clone(), hearts, ui::GOOD));
    }
    let span = |(index, (word, sign, colour))| match (index < words, index) {
        (true, _) => strong(format!(" {word}"), colour),
        (false, 0) => strong(format!(" {sign}"), colour),
        (false, _) => strong(sign, colour),
    };
    states.into_iter().enumerate().map(span).collect()
}

/// As much of `name` as fits `width` columns.
pub fn shortened(name: &str, width: usize) -> String {
    let mut used = 0;
    let fits = |letter: &char| {
        used += letter.width().unwrap_or(0);
        used <= width
    };
    name.chars().take_while(fits).collect()
}
