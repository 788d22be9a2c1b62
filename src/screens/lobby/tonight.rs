//! The lobby's side panels, where the window has room: the arenas to come, and below them the
//! night's wins, or until there are any, each arena's idea.

use ratatui::layout::{Constraint, Layout, Margin, Rect, Size};
use ratatui::style::Stylize;
use ratatui::text::{Line, Text};
use ratatui::widgets::Widget;

use crate::scene::TICKS_PER_SECOND;
use crate::screens::arenas::ArenaPicture;
use crate::screens::{Context, tally, widgets};
use crate::view::{Frame, Lettering, shortened, suit_colour, ui};

/// Each arena that may be dealt is shown for this long.
const TURN_TICKS: u32 = 4 * TICKS_PER_SECOND;

pub fn draw(picture: &mut ArenaPicture, area: Rect, frame: &mut Frame, cx: &Context) {
    // A standard deck at two pixels a tile, or at one, and the border.
    let picture_rows = if area.width >= 42 { 13 } else { 8 };
    let [arena, rest] = Layout::vertical([Constraint::Length(picture_rows), Constraint::Fill(1)]).areas(area);
    let levels = cx.party.setup.levels(&cx.party.seats, &cx.party.catalogue);
    let turn = cx.party.scene().map_or(0, |scene| scene.tick / TURN_TICKS) as usize;
    let Some(level) = levels.get(turn % levels.len().max(1)) else { return };
    widgets::bordered(&shortened(&level.deck.name, usize::from(area.width) - 4), ui::BORDER, arena, frame);
    picture.draw(level, arena.inner(Margin::new(1, 1)), frame, cx);
    if !cx.party.tally.winners.is_empty() {
        draw_wins(rest, frame, cx);
    } else {
        let inside = widgets::bordered("The idea", ui::BORDER, rest, frame);
        let lines = widgets::wrapped(level.description.as_deref().unwrap_or_default(), inside.width.into());
        let place = widgets::middle(inside, lines.len() as u16);
        Text::from_iter(lines).fg(ui::MUTED).centered().render(place, frame);
    }
}

fn draw_wins(area: Rect, frame: &mut Frame, cx: &Context) {
    let (winners, inside) =
        (&cx.party.tally.winners, widgets::bordered("Wins tonight", ui::BORDER, area, frame));
    let names: Vec<_> = winners.iter().map(|winner| &winner.name).collect();
    let rows = if inside.width >= 40 { (inside.height / winners.len() as u16).min(3) } else { 1 };
    let each = Lettering::common_size(&names, Size::new(inside.width - 8, rows), cx.viewer.look).height;
    let pitch = if (each + 1) * winners.len() as u16 <= inside.height { each + 1 } else { each };
    for (winner, place) in winners.iter().zip(0..inside.height.div_ceil(pitch)) {
        let row = Rect { y: inside.y + place * pitch, height: each, ..inside };
        let [name, wins] =
            Layout::horizontal([Constraint::Fill(1), Constraint::Length(if each > 1 { 8 } else { 4 })])
                .areas(row);
        Lettering::new(&winner.name, suit_colour(winner.colour), cx.viewer.look).render(name, frame);
        if each > 1 {
            Lettering::new(&winner.wins.to_string(), ui::ACCENT, cx.viewer.look)
                .right_aligned()
                .render(wins, frame);
        } else {
            Line::from(tally::stars(winner.wins)).right_aligned().render(wins, frame);
        }
    }
}
