//! The way through the ship, with each mission's number and medals.

use ratatui::layout::{Position, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::text::Line;
use ratatui::widgets::{Clear, Widget};

use super::medals;
use crate::scene::{MissionGoal, Theme};
use crate::screens::{Context, SizeClass, widgets};
use crate::store::MissionKey;
use crate::view::{Frame, Portrait, Voyage, ui};

/// The missions of one sector, and the sectors that are shown at a time.
pub const SECTOR: usize = 4;
const SHOWN: usize = 6;

pub fn draw(size: SizeClass, area: Rect, frame: &mut Frame, cx: &Context) {
    let (missions, cursor) = (cx.party.missions(), cx.party.map_cursor());
    // The player's own missions follow the campaign, and the ship scrolls to them.
    let first = (cursor / SECTOR + 1).saturating_sub(SHOWN) * SECTOR;
    let shown = &missions[first..missions.len().min(first + SHOWN * SECTOR)];
    let sectors: Vec<Theme> = shown.chunks(SECTOR).map(|sector| sector[0].level.deck.theme).collect();

    let stop_width = size.pick([3, 3, 5, 7]);
    let sector_width = (area.width - 2) / SHOWN as u16;
    let pitch = sector_width / SECTOR as u16;
    let ship = widgets::centred(
        Rect { y: area.y + 1, height: area.height - 1, ..area },
        sector_width * sectors.len() as u16,
        area.height,
    );
    let margin = size.pick([1, 2, 3, 4]);
    let stop = |place: usize| {
        let (sector, number) = ((place / SECTOR) as u16, (place % SECTOR) as u16);
        let x = ship.x + sector * sector_width + (sector_width - 1 - 3 * pitch) / 2 + number * pitch;
        Position::new(x, if number % 2 == 0 { ship.y + margin + 1 } else { ship.bottom() - margin - 1 })
    };
    let stops: Vec<Position> = (0..shown.len()).map(stop).collect();
    let is_campaigns = |place: &usize| shown[*place].file.is_none();
    let last_open = (0..shown.len()).filter(is_campaigns).rfind(|place| cx.party.is_unlocked(first + place));
    let reached = last_open.map_or(0, |place| place + 1);
    let way = &stops[..(0..shown.len()).filter(is_campaigns).count()];
    Voyage { sectors: &sectors, stops: way, reached, look: cx.viewer.look }.render(ship, frame);

    for (sector, place) in shown.chunks(SECTOR).zip(0..) {
        let name = if sector[0].file.is_some() {
            "yours".to_owned()
        } else {
            sector[0].level.deck.theme.to_string()
        };
        let is_here = usize::from(place) == (cursor - first) / SECTOR;
        let line = Line::from(name.to_uppercase()).fg(if is_here { ui::TEXT } else { ui::MUTED }).bold();
        let row = Rect { x: ship.x + place * sector_width, width: sector_width, height: 1, ..area };
        Clear.render(row, frame);
        line.centered().render(row, frame);
    }
    let more = [(first > 0, "◂", area.x), (first + shown.len() < missions.len(), "▸", area.right() - 1)];
    for (_, arrow, x) in more.into_iter().filter(|&(is_more, ..)| is_more) {
        frame.set_string(x, ship.y + ship.height / 2, arrow, Style::new().fg(ui::ACCENT).bold());
    }

    for ((listed, at), index) in shown.iter().zip(stops).zip(first..) {
        let has_queen =
            listed.level.mission.as_ref().is_some_and(|mission| mission.goal == MissionGoal::Queen);
        let (number, fill) = match (index == cursor, cx.party.is_unlocked(index)) {
            (true, _) => (ui::BACKGROUND, ui::ACCENT),
            _ if has_queen => (ui::BACKGROUND, ui::KREEP),
            (false, true) => (ui::TEXT, ui::BORDER),
            (false, false) => (ui::MUTED, ui::PANEL),
        };
        let plate = Rect::new(at.x - stop_width / 2, at.y - 1, stop_width, 2);
        // The first of the crew stands by the cursor, between it and the hull.
        if index == cursor && margin >= if cx.viewer.look.is_ascii() { 3 } else { 2 } {
            let y = if index % 2 == 0 { ship.y } else { plate.bottom() };
            let place = Rect::new(at.x.saturating_sub(margin), y, 2 * margin + 2, margin);
            Portrait { seat: 0, outfit: cx.party.outfit(0), look: cx.viewer.look }.render(place, frame);
        }
        Clear.render(plate, frame);
        Line::from((index + 1).to_string())
            .fg(number)
            .bg(fill)
            .bold()
            .centered()
            .render(widgets::row(plate, 0), frame);
        let won = cx.party.crew_win(&MissionKey::of(listed)).medals;
        let gap = if stop_width > 3 { " " } else { "" };
        let stars =
            medals::each(won).into_iter().flat_map(|is_won| [gap.into(), medals::star(is_won)]).skip(1);
        stars.collect::<Line>().bg(ui::PANEL).centered().render(widgets::row(plate, 1), frame);
    }
}
