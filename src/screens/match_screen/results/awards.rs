//! The awards of a match, in as many columns as fit. Those that find no room take turns.

use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Line;
use ratatui::widgets::Widget;

use crate::game::Award;
use crate::party::LiveMatch;
use crate::scene::TICKS_PER_SECOND;
use crate::screens::widgets;
use crate::view::{Frame, ui};

const WIDTH: u16 = 72;
const TURN_TICKS: u32 = 4 * TICKS_PER_SECOND;

fn columns(width: u16) -> u16 {
    (width / WIDTH).clamp(1, 2)
}

/// The rows that show them all at once.
pub fn rows(awards: &[Award], width: u16) -> u16 {
    (awards.len() as u16).div_ceil(columns(width))
}

pub fn draw(awards: &[Award], live: &LiveMatch, area: Rect, frame: &mut Frame) {
    if area.is_empty() || awards.is_empty() {
        return;
    }
    let columns = columns(area.width).min(awards.len() as u16);
    let turns = awards.chunks(usize::from(columns * area.height));
    let turn = (live.phase_age / TURN_TICKS) as usize % turns.len();
    let table = widgets::centred(area, columns * WIDTH, area.height);
    for (award, place) in turns.skip(turn).take(1).flatten().zip(0..) {
        let line = Line::from(vec![
            widgets::fitted(&format!("★ {}", award.title), 19).fg(ui::ACCENT).bold(),
            widgets::member_tag(live.scene(), award.seat, 14),
            format!(" {}", award.reason).fg(ui::TEXT),
        ]);
        let row = widgets::row(table, place / columns);
        line.render(
            Rect { x: row.x + place % columns * WIDTH, width: WIDTH, ..row }.intersection(row),
            frame,
        );
    }
}
