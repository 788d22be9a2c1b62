//! A queen's name, health and phase, and what the caption says of her.

use ratatui::text::{Line, Span};

use super::{fitting, strong, text};
use crate::scene::{Pose, Queen};
use crate::view::art::queens;
use crate::view::palette::ui;

/// The cells of the bar for each phase, from the fullest wording to the shortest.
const CELLS: [u32; 5] = [14, 10, 7, 6, 3];
const HITS_TO_LEARN: u32 = 5;

/// The bar has a part for each phase, and empties from the right.
pub fn bar(queen: &Queen, brevity: usize) -> Vec<Span<'static>> {
    let (art, cells) = (queens::of(queen.kind), CELLS[brevity.min(CELLS.len() - 1)]);
    let full = (queen.health * cells * Queen::PHASES).div_ceil(queen.full_health.max(1));
    let mut spans = vec![strong(format!("{} ", art.name.to_uppercase()), art.colour.colour())];
    for part in 0..Queen::PHASES {
        let filled = full.saturating_sub(part * cells).min(cells);
        spans.push(strong("■".repeat(filled as usize), ui::DANGER));
        spans.push(text("·".repeat((cells - filled) as usize) + " ", ui::MUTED));
    }
    spans.push(strong(format!("Phase {}/{}", queen.phase, Queen::PHASES), ui::TEXT));
    spans
}

/// Her advice stays from her arrival or her roar until her second move, and until the crew is seen to hurt her.
pub fn advice(queen: &Queen, width: usize) -> Option<Line<'static>> {
    let art = queens::of(queen.kind);
    let advice = art.advice.get(queen.phase as usize - 1)?;
    let at_first = queen.full_health * (Queen::PHASES + 1 - queen.phase) / Queen::PHASES;
    let is_new = (queen.moves <= 1 || queen.health + HITS_TO_LEARN > at_first) && queen.pose != Pose::Dying;
    is_new.then(|| {
        fitting(width, 1, |brevity| {
            let name = (brevity == 0).then(|| strong(format!("{}: ", art.name), art.colour.colour()));
            Line::from_iter(name.into_iter().chain([text(*advice, ui::ACCENT)]))
        })
    })
}
