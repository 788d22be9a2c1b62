//! A round's ending: a second to take it in, and then the deciding moment again, slowly.

use ratatui::layout::Rect;
use ratatui::style::Stylize;

use super::highlight::Moment;
use super::match_result::MatchResult;
use super::round_result::RoundResult;
use super::session::LiveMatch;
use super::{Act, Then};
use crate::devices::MenuAction;
use crate::scene::{Outcome, TICKS_PER_SECOND};
use crate::screens::{Shell, widgets};
use crate::view::ui;
use crate::view::{Banner, Frame};

/// Everyone is still pressing fire, so for this long it skips nothing.
const HUSH: u32 = TICKS_PER_SECOND;
const SLOWNESS: u32 = 3;
/// The last scene is held while its sparks fly, for this many slow ticks.
const LINGER: u32 = 14;

pub struct SlowMotion {
    outcome: Outcome,
    moment: Option<Moment>,
    age: u32,
    lingered: u32,
}

impl SlowMotion {
    pub fn new(outcome: Outcome, session: &LiveMatch) -> Self {
        let mut moment = session.highlights.deciding(outcome);
        if let Some(moment) = &mut moment {
            moment.renderer.aim(moment.focus);
        }
        Self { outcome, moment, age: 0, lingered: 0 }
    }

    fn results(&self, session: &mut LiveMatch, shell: &mut Shell) -> Then {
        match session.runner.is_over() {
            true => Then::act(MatchResult::new(session, shell)),
            false => Then::act(RoundResult::new(self.outcome)),
        }
    }
}

impl Act for SlowMotion {
    fn tick(&mut self, session: &mut LiveMatch, shell: &mut Shell) -> Then {
        self.age += 1;
        session.idle_tick();
        if self.age < HUSH || !(self.age - HUSH).is_multiple_of(SLOWNESS) {
            return Then::Stay;
        }
        let Some(moment) = self.moment.as_mut().filter(|_| self.lingered < LINGER) else {
            return self.results(session, shell);
        };
        if moment.scenes.len() == 1 {
            self.lingered += 1;
        } else if self.age > HUSH {
            moment.scenes.pop_front();
        }
        moment.renderer.observe(&moment.scenes[0]);
        Then::Stay
    }

    fn menu(&mut self, action: MenuAction, session: &mut LiveMatch, shell: &mut Shell) -> Then {
        if action == MenuAction::Confirm && self.age >= HUSH {
            self.results(session, shell)
        } else {
            Then::Stay
        }
    }

    fn draw(&mut self, session: &mut LiveMatch, area: Rect, frame: &mut Frame, shell: &Shell) {
        match self.moment.as_mut().filter(|_| self.age >= HUSH) {
            Some(moment) => {
                moment.renderer.look = shell.look;
                moment.renderer.draw(&moment.scenes[0], area, frame);
                let mut note = widgets::hints([("Fire", "skip")]);
                note.spans.insert(0, "● SLOW MOTION   ".fg(ui::DANGER).bold());
                moment.renderer.draw_note(note, frame);
            }
            None => {
                session.draw(area, frame);
                let rows = if widgets::is_spacious(area) { 10 } else { 5 };
                Banner::of(self.outcome, shell.look).render(widgets::centred(area, area.width, rows), frame);
            }
        }
    }
}
