//! Before a round: the goal and everyone's controls if it is the first, and then 3, 2, 1.

use ratatui::layout::{Rect, Size};
use ratatui::style::Stylize;
use ratatui::text::{Line, Text};
use ratatui::widgets::{Clear, Widget};

use super::results;
use crate::devices::Device;
use crate::party::LiveMatch;
use crate::scene::{Scene, Seat};
use crate::screens::labels::{MenuKeys, PlayKeys};
use crate::screens::{Context, SizeClass, widgets};
use crate::view::{Banner, Frame, Lettering, Portrait, Renderer, seat_colour, starfield, team_tag, ui};

/// A card holds a player's name and three keys, under a portrait.
const CARD_WIDTH: u16 = 18;
const KEY_ROWS: u16 = 3;

pub fn draw(live: &LiveMatch, renderer: &mut Renderer, area: Rect, frame: &mut Frame, cx: &Context) {
    renderer.draw(live.scene(), area, frame);
    let Some(number) = live.countdown_number() else {
        Clear.render(area, frame);
        starfield(cx.viewer.look, area, frame);
        return draw_briefing(live.scene(), area, frame, cx);
    };
    let rows = SizeClass::of(area).pick([5, 10, 15, 20]);
    Banner { text: &number.to_string(), colour: ui::TEXT, look: cx.viewer.look }
        .render(widgets::centred(area, 4 * rows, rows), frame);
}

fn draw_briefing(scene: &Scene, area: Rect, frame: &mut Frame, cx: &Context) {
    let class = SizeClass::of(area);
    let (slogan, goal) = results::view_of(scene.info.kind).orders(scene, cx);
    let goal = Text::from(goal).centered();
    let people: Vec<(Seat, Device)> = cx.party.seats.devices().collect();
    let has_keyboard = people.iter().any(|(_, device)| matches!(device, Device::Keys(..)));
    let how =
        has_keyboard.then(|| Line::from(cx.viewer.keyboard.mode().how_to_play()).fg(ui::MUTED).centered());

    let inside = results::page::open("Orders", area, frame);
    let (count, words) = (people.len() as u16, goal.height() as u16 + u16::from(how.is_some()));
    let banner_rows = if words + count + 7 <= inside.height { class.banner_rows() } else { 0 };
    let room = inside.height.saturating_sub(banner_rows + words + 3);
    let card_width = (inside.width / count.max(1)).min(3 * CARD_WIDTH);
    let names: Vec<_> = people.iter().map(|&(seat, _)| &scene.info.members[seat].name).collect();
    let name_room = Size::new(card_width.saturating_sub(2), class.lettering_rows());
    let name_rows = Lettering::common_size(&names, name_room, cx.viewer.look).height;
    let face_rows = [18, 12, 6, 4, 3]
        .into_iter()
        .find(|&rows| 2 * rows + 2 <= card_width && rows + 1 + name_rows + KEY_ROWS <= room);
    let face_rows = face_rows.filter(|_| card_width >= CARD_WIDTH);
    let spacing = if 2 * count <= room { 2 } else { 1 };
    let table_rows = face_rows
        .map_or((count * spacing + 1).saturating_sub(spacing), |rows| rows + 1 + name_rows + KEY_ROWS);
    let [top, middle, table, foot] = results::page::parts(
        [banner_rows, goal.height() as u16, table_rows, u16::from(how.is_some())],
        inside,
    );

    if banner_rows > 0 {
        Banner { text: &slogan, colour: ui::ACCENT, look: cx.viewer.look }.render(top, frame);
    }
    goal.render(middle, frame);
    let cards = widgets::centred(table, card_width * count, table.height);
    for (&(seat, device), place) in people.iter().zip(0..) {
        let keys = PlayKeys::of(device, cx);
        let Some(face_rows) = face_rows else {
            let mut line = widgets::hints(keys.hints()).left_aligned();
            let team = scene.info.team_of(seat).map_or("   ".into(), team_tag);
            line.spans.splice(0..0, [team, " ".into(), widgets::member_tag(scene, seat, 19)]);
            line.render(widgets::centred(widgets::row(table, place * spacing), 66, 1), frame);
            continue;
        };
        let card = Rect { x: cards.x + place * card_width, width: card_width, ..cards };
        let (outfit, look) = (scene.info.outfit(seat), cx.viewer.look);
        Portrait { seat, outfit, look }.render(Rect { height: face_rows, ..card }, frame);
        let mut tag = Line::from_iter(scene.info.team_of(seat).map(team_tag));
        tag.push_span(format!(" seat {} ", seat + 1).fg(ui::MUTED));
        tag.centered().render(widgets::row(card, face_rows), frame);
        Lettering::new(&scene.info.members[seat].name, seat_colour(scene, seat), look)
            .centred()
            .render(Rect::new(card.x + 1, card.y + face_rows + 1, name_room.width, name_rows), frame);
        for (hint, row) in keys.hints().into_iter().zip(face_rows + 1 + name_rows..) {
            widgets::hints([hint]).render(widgets::row(card, row), frame);
        }
    }
    how.render(foot, frame);
    let keys = MenuKeys::of(cx);
    widgets::footer([(keys.go_on, "ready"), (keys.pause, "pause")], area, frame);
}
