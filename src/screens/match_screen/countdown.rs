//! Before a round: the goal and everyone's controls if it is the first, and then 3, 2, 1.

use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::{Line, Text};
use ratatui::widgets::Widget;

use crate::devices::Device;
use crate::party::LiveMatch;
use crate::scene::{GameKind, Scene};
use crate::screens::labels::{MenuKeys, PlayKeys};
use crate::screens::{Context, widgets};
use crate::view::{Banner, Frame, Renderer, dim, ui};

pub fn draw(live: &LiveMatch, renderer: &mut Renderer, area: Rect, frame: &mut Frame, cx: &Context) {
    renderer.draw(live.scene(), area, frame);
    let Some(number) = live.countdown_number() else {
        dim(area, frame);
        return draw_briefing(live.scene(), area, frame, cx);
    };
    let rows = if widgets::is_spacious(area) { 10 } else { 5 };
    Banner { text: &number.to_string(), colour: ui::TEXT, look: cx.viewer.look }
        .render(widgets::centred(area, 20, rows), frame);
}

fn draw_briefing(scene: &Scene, area: Rect, frame: &mut Frame, cx: &Context) {
    let mut lines = vec![Line::default()];
    lines.extend(goal(scene).map(Line::centered));
    lines.push(Line::default());
    for (seat, device) in cx.party.seats.devices() {
        let mut line = widgets::hints(PlayKeys::of(device, cx).hints()).left_aligned();
        line.spans.splice(0..0, ["   ".into(), widgets::member_tag(scene, seat, 20)]);
        lines.push(line);
    }
    if cx.party.seats.devices().any(|(_, device)| matches!(device, Device::Keys(..))) {
        lines.extend([
            Line::default(),
            Line::from(cx.viewer.keyboard.mode().how_to_play()).fg(ui::MUTED).centered(),
        ]);
    }
    let inside = widgets::panel("Orders", 66, lines.len() as u16 + 1, area, frame);
    Text::from(lines).render(inside, frame);
    let keys = MenuKeys::of(cx);
    widgets::footer([("Fire", "ready"), (keys.pause, "pause")], area, frame);
}

fn goal(scene: &Scene) -> [Line<'static>; 3] {
    let pay = scene.info.stakes;
    let burn = "Burn out the KREEP".fg(ui::KREEP).bold();
    if scene.info.kind == GameKind::Survival {
        return [
            Line::from(vec![burn, ", deck after deck.".fg(ui::TEXT)]),
            Line::from("It grows faster each time, and buds under anyone beside it.").fg(ui::TEXT),
            Line::from("The run ends when it overruns you.").fg(ui::MUTED),
        ];
    }
    [
        Line::from(vec![burn, format!(" together, for {} credits each...", pay.purge).fg(ui::TEXT)]),
        Line::from(vec![
            "...or be the ".fg(ui::TEXT),
            "last marine alive".fg(ui::ACCENT).bold(),
            format!(" and sell it, for {}.", pay.bounty).fg(ui::TEXT),
        ]),
        Line::from(format!("One shot kills. The first to {} credits wins.", pay.to_win)).fg(ui::MUTED),
    ]
}
