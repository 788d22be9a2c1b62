//! The night's wins, as one line for the lobby and the results.

use ratatui::style::Stylize;
use ratatui::text::{Line, Span};

use super::Context;
use crate::view::{suit_colour, ui};

/// More wins than this are a number.
const MOST_STARS: u32 = 3;

/// As many of the leaders as fit `width`. `None` until somebody has won.
pub fn line(width: u16, cx: &Context) -> Option<Line<'static>> {
    let winners = &cx.party.tally.winners;
    let mut line = Line::from("Wins tonight".fg(ui::MUTED)).centered();
    for (place, winner) in winners.iter().enumerate() {
        let entry = Line::from(vec![
            format!("  {} ", winner.name).fg(suit_colour(winner.colour)).bold(),
            stars(winner.wins),
        ]);
        let more = format!("  +{}", winners.len() - place);
        let kept_free = if place + 1 < winners.len() { more.len() } else { 0 };
        if line.width() + entry.width() + kept_free > usize::from(width) {
            line.push_span(more.fg(ui::MUTED));
            break;
        }
        line.extend(entry);
    }
    (!winners.is_empty()).then_some(line)
}

pub fn stars(wins: u32) -> Span<'static> {
    if wins <= MOST_STARS { "★".repeat(wins as usize) } else { format!("★{wins}") }.fg(ui::ACCENT)
}
