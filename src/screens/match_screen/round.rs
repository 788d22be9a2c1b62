//! The note over a round: each player's controls at first, and how to fast-forward once all are drones.

use ratatui::style::Stylize;
use ratatui::text::Line;

use crate::devices::Device;
use crate::party::{FAST_FORWARD, LiveMatch};
use crate::scene::{GameKind, Scene, TICKS_PER_SECOND};
use crate::screens::labels::{MenuKeys, PlayKeys};
use crate::screens::{Context, widgets};
use crate::view::{Frame, Renderer, ui};

/// Each player at this terminal is reminded for this long, one after another.
const REMINDER_TICKS: u32 = 3 * TICKS_PER_SECOND;

pub fn draw_note(live: &LiveMatch, renderer: &Renderer, frame: &mut Frame, cx: &Context) {
    if live.is_fast_forwarding() {
        renderer.draw_note(format!("▶▶ {FAST_FORWARD}× SPEED").fg(ui::ACCENT).bold(), frame);
    } else if live.can_fast_forward() {
        renderer.draw_note(fast_forward_hint(cx), frame);
    } else {
        draw_reminder(live.scene(), renderer, frame, cx);
    }
}

/// It names the leap button, where everyone at this terminal has the same one.
fn fast_forward_hint(cx: &Context) -> Line<'static> {
    let here = cx.party.seats.devices().filter(|(_, device)| device.terminal() == cx.viewer.terminal);
    let label = |device| match device {
        Device::Phone(_) => "FASTER".to_owned(),
        _ => PlayKeys::of(device, cx).leap,
    };
    let mut labels: Vec<_> = here.map(|(_, device)| label(device)).collect();
    labels.dedup();
    let button = if let [only] = &labels[..] { only } else { "leap" };
    widgets::hints([(format!("Hold {button}").as_str(), format!("for {FAST_FORWARD}× speed").as_str())])
}

fn draw_reminder(scene: &Scene, renderer: &Renderer, frame: &mut Frame, cx: &Context) {
    // In solo practice the reminder stays up.
    let lasts = scene.info.kind == GameKind::Practice && cx.party.seats.people() == 1;
    let turn = if lasts { 0 } else { (scene.tick / REMINDER_TICKS) as usize };
    let mut here = cx.party.seats.devices().filter(|(_, device)| device.terminal() == cx.viewer.terminal);
    if let Some((seat, device)) = here.nth(turn).filter(|_| scene.round == 1) {
        let keys = PlayKeys::of(device, cx);
        let mut line =
            widgets::hints(keys.hints().into_iter().chain([(MenuKeys::on(device, cx).pause, "pause")]));
        line.spans.insert(0, widgets::seat_tag(seat, "", scene.info.outfit(seat).colour, 3));
        renderer.draw_note(line, frame);
    }
}
