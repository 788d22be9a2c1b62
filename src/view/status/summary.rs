//! The row on the round: the KREEP that is left, the clock, and what the table plays for.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::{clock, fitting, strong, text};
use crate::scene::{GameKind, Scene, Stakes, TICKS_PER_SECOND};
use crate::view::palette::ui;

/// The clock turns red with this many seconds left.
const HURRY: u32 = 20;
const GAP: &str = "   ";

pub fn draw(scene: &Scene, row: Rect, buffer: &mut Buffer) {
    let line = fitting(row.width.into(), 3, |brevity| {
        let mut spans = Vec::new();
        if brevity == 0 && scene.info.kind != GameKind::Practice {
            spans.push(text(format!("{}{GAP}", scene.deck.name), ui::MUTED));
        }
        if scene.info.kind != GameKind::Practice {
            // Padded, so that the row does not shift as the count changes.
            spans.push(strong(format!("KREEP {:<3} ", scene.kreep), ui::KREEP));
        }
        if let Some(ticks) = scene.time_left {
            let colour = if ticks <= HURRY * TICKS_PER_SECOND { ui::DANGER } else { ui::TEXT };
            spans.push(strong(format!("{}{GAP}", clock(ticks)), colour));
        }
        spans.extend(goal(scene, brevity.saturating_sub(1)));
        Line::from(spans)
    });
    line.centered().render(row, buffer);
}

/// `brevity` is 0, 1 or 2.
fn goal(scene: &Scene, brevity: usize) -> Vec<Span<'static>> {
    let Stakes { purge, top_burner, bounty, to_win } = scene.info.stakes;
    let say = |wordings: [&'static str; 3]| text(wordings[brevity], ui::MUTED);
    let pay = |credits: u32| strong(format!("+{credits}"), ui::ACCENT);
    match scene.info.kind {
        GameKind::Party => {
            let mut spans =
                vec![say(["Purge it: ", "Purge ", "Purge "]), pay(purge), say([" each, ", " each", ""])];
            if brevity == 0 {
                spans.extend([pay(top_burner), text(" for most burned", ui::MUTED)]);
            }
            spans.extend([
                say(["   Company offer: ", " · Company offer ", " · Offer "]),
                pay(bounty),
                say([" to the last marine if the KREEP lives", " to the last alive", " if last"]),
                say(["   First to ", " · Win ", " · Win "]),
                strong(to_win.to_string(), ui::TEXT),
            ]);
            spans
        }
        GameKind::Survival => vec![
            strong("Survival", ui::GOOD),
            say([": purge deck after deck until you are overrun.", ": purge deck after deck.", "."]),
            text(" Purged so far: ", ui::MUTED),
            strong(scene.purges().to_string(), ui::ACCENT),
        ],
        GameKind::Practice => vec![
            strong("Practice", ui::GOOD),
            say([": no KREEP, no clock, and the dead come back", ": no clock, and the dead come back", ""]),
        ],
    }
}
