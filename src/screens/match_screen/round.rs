//! A round being played.

use ratatui::layout::Rect;

use super::session::LiveMatch;
use super::slow_motion::SlowMotion;
use super::{Act, Kind, Then};
use crate::scene::{GameKind, TICKS_PER_SECOND};
use crate::screens::labels::{MenuKeys, PlayKeys};
use crate::screens::{Shell, widgets};
use crate::view::Frame;

/// The first round names each player's controls for this long, one player after another.
const REMINDER_TICKS: u32 = 3 * TICKS_PER_SECOND;

pub struct Round;

impl Round {
    /// What follows the tick just played.
    pub fn then(session: &LiveMatch) -> Then {
        match session.scene().outcome {
            Some(outcome) => Then::act(SlowMotion::new(outcome, session)),
            None => Then::act(Self),
        }
    }
}

impl Act for Round {
    fn tick(&mut self, session: &mut LiveMatch, shell: &mut Shell) -> Then {
        session.play_tick(shell);
        Self::then(session)
    }

    fn draw(&mut self, session: &mut LiveMatch, area: Rect, frame: &mut Frame, shell: &Shell) {
        session.draw(area, frame);
        let scene = session.scene();
        // Somebody practising alone has nothing to hurry for, and keeps the line.
        let lasts = scene.info.kind == GameKind::Practice && shell.party.people() == 1;
        let turn = if lasts { 0 } else { (scene.tick / REMINDER_TICKS) as usize };
        // A vacant seat is announced on the same row.
        let is_wanted = scene.round == 1 && session.vacancy(shell).is_none();
        if let Some((seat, device)) = shell.party.devices().nth(turn).filter(|_| is_wanted) {
            let keys = PlayKeys::of(device, shell);
            let mut line = widgets::hints(
                keys.hints().into_iter().chain([(MenuKeys::on(device, shell).pause, "pause")]),
            );
            line.spans.insert(0, widgets::seat_tag(seat, "", 3));
            session.renderer.draw_note(line, frame);
        }
    }

    fn kind(&self) -> Kind {
        Kind::Play
    }
}
