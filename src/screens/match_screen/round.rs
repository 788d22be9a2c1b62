//! The reminder of each player's controls, during the first round.

use crate::scene::{GameKind, Scene, TICKS_PER_SECOND};
use crate::screens::labels::{MenuKeys, PlayKeys};
use crate::screens::{Context, widgets};
use crate::view::{Frame, Renderer};

/// Each player at this terminal is reminded for this long, one after another.
const REMINDER_TICKS: u32 = 3 * TICKS_PER_SECOND;

pub fn draw_reminder(scene: &Scene, renderer: &Renderer, frame: &mut Frame, cx: &Context) {
    // Somebody practising alone has nothing to hurry for, and keeps the line.
    let lasts = scene.info.kind == GameKind::Practice && cx.party.seats.people() == 1;
    let turn = if lasts { 0 } else { (scene.tick / REMINDER_TICKS) as usize };
    let mut here = cx.party.seats.devices().filter(|(_, device)| device.terminal() == cx.viewer.terminal);
    if let Some((seat, device)) = here.nth(turn).filter(|_| scene.round == 1) {
        let keys = PlayKeys::of(device, cx);
        let mut line =
            widgets::hints(keys.hints().into_iter().chain([(MenuKeys::on(device, cx).pause, "pause")]));
        line.spans.insert(0, widgets::seat_tag(seat, "", 3));
        renderer.draw_note(line, frame);
    }
}
