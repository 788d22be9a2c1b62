//! A match on screen: a run of [`Act`]s over one [`LiveMatch`], any of which can be paused.

mod countdown;
mod highlight;
mod match_result;
mod pause;
mod record;
mod round;
mod round_result;
mod seating;
mod session;
mod slow_motion;

use ratatui::layout::Rect;

use super::{Next, Screen, Shell, widgets};
use crate::devices::{Device, DeviceEvent, MenuAction};
use crate::intent::Input;
use crate::scene::{GameKind, Scene};
use crate::view::{Frame, dim, ui};
use countdown::Countdown;
use pause::{Pause, Verdict};
use session::LiveMatch;

/// How the players got here.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Entry {
    Lobby,
    /// From the command line, so no screen may wait for a press.
    Direct,
}

/// One stretch of a match, such as a countdown or a round's result.
trait Act {
    fn tick(&mut self, session: &mut LiveMatch, shell: &mut Shell) -> Then;

    fn draw(&mut self, session: &mut LiveMatch, area: Rect, frame: &mut Frame, shell: &Shell);

    fn menu(&mut self, _action: MenuAction, _session: &mut LiveMatch, _shell: &mut Shell) -> Then {
        Then::Stay
    }

    fn kind(&self) -> Kind {
        Kind::Interlude
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    /// The rules are running.
    Play,
    Interlude,
    /// The match is over, so there is nothing to pause.
    Epilogue,
}

enum Then {
    Stay,
    Act(Box<dyn Act>),
    Rematch,
    Leave,
}

impl Then {
    fn act(act: impl Act + 'static) -> Self {
        Self::Act(Box::new(act))
    }
}

pub struct MatchScreen {
    session: LiveMatch,
    act: Box<dyn Act>,
    pause: Option<Pause>,
}

impl MatchScreen {
    pub fn new(shell: &mut Shell, entry: Entry) -> Self {
        let session = LiveMatch::new(shell, entry);
        Self { act: Countdown::opening(&session, true), session, pause: None }
    }

    fn restart(&mut self, shell: &mut Shell) {
        self.session.restart(shell);
        self.act = Countdown::opening(&self.session, false);
    }

    fn follow(&mut self, then: Then, shell: &mut Shell) -> Next {
        match then {
            Then::Stay => return Next::Stay,
            Then::Act(act) => self.act = act,
            Then::Rematch => self.restart(shell),
            Then::Leave => return Next::Close,
        }
        Next::Consumed
    }

    fn pause(&mut self, opener: Option<Device>, shell: &Shell) -> Next {
        if self.pause.is_none() && self.act.kind() != Kind::Epilogue {
            self.session.release_all(shell);
            self.pause = Some(Pause::new(opener, shell));
        }
        Next::Consumed
    }

    fn paused_event(&mut self, event: &DeviceEvent, shell: &mut Shell) -> Next {
        // A direction pressed during the pause is held when play resumes. The fire that resumed it is not.
        if let Some((device, input)) = event.input()
            && !matches!(input, Input::Stroke(_))
            && !matches!(input, Input::Press(button) if button.direction().is_none())
        {
            self.session.send(device, input, false, shell);
        }
        let Some(pause) = &mut self.pause else { return Next::Stay };
        match pause.event(event, &mut self.session, shell) {
            Verdict::Show(next) => return next,
            Verdict::Resume => {}
            Verdict::Restart => self.restart(shell),
        }
        self.pause = None;
        Next::Consumed
    }
}

impl Screen for MatchScreen {
    fn event(&mut self, event: &DeviceEvent, shell: &mut Shell) -> Next {
        let was_waiting = self.session.unplugged(shell).is_some();
        if self.session.vacated(shell).is_some() && self.session.reseat(event, shell) {
            if was_waiting && self.session.unplugged(shell).is_none() {
                self.pause = None;
            }
            return Next::Consumed;
        }
        let next = match event.menu() {
            _ if self.pause.is_some() => self.paused_event(event, shell),
            Some((device, MenuAction::Escape | MenuAction::Start)) if self.act.kind() != Kind::Epilogue => {
                // Esc belongs to neither half of the keyboard.
                let opener = match device {
                    Device::Keys(..) => shell.party.lone_keyboard().map(Device::local_keys),
                    _ => Some(device),
                };
                self.pause(opener, shell)
            }
            Some((_, action)) => {
                let then = self.act.menu(action, &mut self.session, shell);
                self.follow(then, shell)
            }
            None => Next::Stay,
        };
        if matches!(next, Next::Stay)
            && !self.session.reseat(event, shell)
            && let Some((device, input)) = event.input().filter(|_| self.pause.is_none())
        {
            self.session.send(device, input, self.act.kind() == Kind::Play, shell);
        }
        next
    }

    fn tick(&mut self, shell: &mut Shell) -> Next {
        if self.session.reload_level(shell) {
            self.restart(shell);
        }
        if self.session.unplugged(shell).is_some() {
            self.pause(None, shell);
        }
        if self.pause.is_some() {
            return Next::Stay;
        }
        let then = self.act.tick(&mut self.session, shell);
        self.follow(then, shell)
    }

    fn draw(&mut self, area: Rect, frame: &mut Frame, shell: &Shell) {
        self.session.renderer.look = shell.look;
        match &self.pause {
            Some(pause) => {
                self.session.draw(area, frame);
                dim(area, frame);
                pause.draw(&self.session, area, frame, shell);
            }
            None => {
                self.act.draw(&mut self.session, area, frame, shell);
                self.session.draw_vacancy(area, frame, shell);
            }
        }
        if let Some(fault) = &self.session.level_fault {
            widgets::message("The level was not reloaded", &fault.to_string(), ui::DANGER, area, frame);
        }
    }

    fn has_news(&mut self) -> bool {
        self.pause.is_some() || self.act.kind() != Kind::Play || self.session.look_ahead()
    }

    fn interrupt(&mut self, shell: &mut Shell) {
        // Where nobody has anything to lose, a menu would only be in the way.
        let is_at_stake =
            self.session.scene().info.kind != GameKind::Practice && !self.session.runner.is_over();
        if shell.party.people() > 0 && is_at_stake {
            self.pause(None, shell);
        }
    }

    fn uncover(&mut self, shell: &mut Shell) {
        self.session.follow_settings(shell);
    }

    fn has_room(&self, shell: &Shell) -> bool {
        self.session.vacated(shell).or(self.session.bot_seat(shell)).is_some()
    }

    fn playing(&self) -> Option<&Scene> {
        (self.pause.is_none() && self.act.kind() != Kind::Epilogue).then(|| self.session.scene())
    }
}
