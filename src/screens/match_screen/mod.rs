//! One viewer's picture of the party's match. Each phase is drawn by a file of its own.

mod countdown;
mod pause;
mod results;
mod round;
mod round_end;
mod vacancy;

use ratatui::layout::Rect;
use ratatui::style::Stylize;

use super::phone_code::PhoneCode;
use super::{Context, Next, Screen, widgets};
use crate::devices::phones::PhonePrompt;
use crate::devices::{Device, DeviceEvent, MenuAction};
use crate::party::{LiveMatch, MatchPhase, Party};
use crate::terminal::MouseUse;
use crate::view::{Frame, Look, Renderer, dim, ui};
use pause::PauseMenu;
use round_end::SlowMotion;

pub struct MatchScreen {
    picture: RoundPicture,
    pause_menu: PauseMenu,
    phone_code: Option<PhoneCode>,
    shows_daily_line: bool,
}

/// What this viewer has seen of one round.
struct RoundPicture {
    /// The match's number, and the round's.
    round: (u32, u32),
    /// The match's ticks of play, when it was last looked at.
    ticks: u32,
    renderer: Renderer,
    slow_motion: SlowMotion,
}

impl RoundPicture {
    fn new(live: &LiveMatch, look: Look) -> Self {
        let mut renderer = Renderer::new(look);
        renderer.observe(live.scene());
        let (round, ticks) = ((live.number, live.scene().round), live.summary.ticks);
        Self { round, ticks, slow_motion: SlowMotion::new(&renderer), renderer }
    }

    fn tick(&mut self, live: &LiveMatch) {
        if std::mem::replace(&mut self.ticks, live.summary.ticks) != live.summary.ticks {
            self.slow_motion.follow_play(&live.highlights);
        }
        // Sparks and smoke finish while the rules stand still, until a result covers them.
        if !matches!(live.phase, MatchPhase::RoundResult(_) | MatchPhase::MatchResult(_)) {
            self.renderer.observe(live.scene());
        }
        if let MatchPhase::RoundEnd(_, Some(highlight)) = &live.phase
            && let Some(slow_ticks) = live.slow_ticks()
        {
            self.slow_motion.advance_to(slow_ticks, highlight);
        }
    }
}

impl MatchScreen {
    pub fn new(live: &LiveMatch, cx: &Context) -> Self {
        Self {
            picture: RoundPicture::new(live, cx.viewer.look),
            pause_menu: PauseMenu::default(),
            phone_code: PhoneCode::new(cx),
            shows_daily_line: false,
        }
    }

    /// Takes in a new round or the end of a pause, which any viewer can bring about between ticks.
    fn catch_up(&mut self, live: &LiveMatch, cx: &Context) {
        let look = cx.viewer.look;
        if self.picture.round != (live.number, live.scene().round) {
            self.picture = RoundPicture::new(live, look);
        }
        if live.pause.is_none() {
            self.pause_menu = PauseMenu::default();
        }
        self.picture.renderer.follow(cx.party.seats.shown_at(cx.viewer.terminal));
        self.shows_daily_line = live.is_decided() && live.summary.daily.is_some();
        // Shakes and flashes would come too often at speed.
        self.picture.renderer.look = Look { calm: look.calm || live.is_fast_forwarding(), ..look };
    }

    /// `None` if the press may still be played.
    fn menu(&mut self, event: &DeviceEvent, cx: &mut Context) -> Option<Next> {
        let live = cx.party.live_match()?;
        // A result has keys of its own, which mean nothing to a menu.
        if live.is_decided() && live.pause.is_none() {
            return results::view_of(live.scene().info.kind).match_menu(event, cx);
        }
        let (device, action) = event.menu()?;
        self.catch_up(live, cx);
        match action {
            _ if live.pause.is_some() => self.pause_menu.event(event, self.phone_code.as_mut(), cx),
            MenuAction::Escape | MenuAction::Start => {
                // Esc belongs to neither half of a keyboard.
                let opener = match device {
                    Device::Keys(terminal, _) => {
                        cx.party.seats.lone_keyboard(terminal).map(|set| cx.viewer.keys(set))
                    }
                    _ => Some(device),
                };
                cx.party.pause(opener);
                Some(Next::Stay)
            }
            _ if live.ballot().is_some() => results::upgrades::vote(event, cx),
            _ if action == MenuAction::Confirm || event.fires() => cx.party.skip().then_some(Next::Stay),
            _ => None,
        }
    }
}

fn draw_dimmed_deck(live: &LiveMatch, renderer: &mut Renderer, area: Rect, frame: &mut Frame) {
    renderer.draw_deck(live.scene(), area, frame);
    dim(area, frame);
}

impl Screen for MatchScreen {
    fn event(&mut self, event: &DeviceEvent, cx: &mut Context) -> Next {
        // The press that takes a seat does nothing else, such as start a rematch.
        if event.press().is_some_and(|press| cx.party.offer_seat(press)) {
            return Next::Stay;
        }
        if let Some(next) = self.menu(event, cx) {
            return next;
        }
        if let Some((device, input)) = event.input() {
            cx.party.play(device, input);
        }
        Next::Stay
    }

    fn tick(&mut self, cx: &mut Context) -> Next {
        if let Some(live) = cx.party.live_match() {
            self.catch_up(live, cx);
            if live.pause.is_none() {
                self.picture.tick(live);
            }
        }
        Next::Stay
    }

    fn draw(&mut self, area: Rect, frame: &mut Frame, cx: &Context) {
        let Some(live) = cx.party.live_match() else { return };
        self.catch_up(live, cx);
        self.picture.renderer.ghost = cx.party.ghost();
        let (RoundPicture { renderer, slow_motion, .. }, code) =
            (&mut self.picture, self.phone_code.as_ref());
        if live.pause.is_some() {
            renderer.draw(&live.scene_to_draw(), area, frame);
            dim(area, frame);
            self.pause_menu.draw(live, code, area, frame, cx);
        } else {
            let mut vacancy = vacancy::note(code, cx);
            match &live.phase {
                MatchPhase::Countdown { .. } => countdown::draw(live, renderer, area, frame, cx),
                MatchPhase::Playing => {
                    renderer.draw(&live.scene_to_draw(), area, frame);
                    // A vacant seat is announced on the same row.
                    if vacancy.is_none() {
                        round::draw_note(live, renderer, frame, cx);
                    }
                }
                MatchPhase::RoundEnd(outcome, highlight) => {
                    if slow_motion.draw(highlight.as_ref(), area, frame, cx) {
                        // Slow motion has a note of its own.
                        vacancy = None;
                    } else {
                        round_end::draw_banner(*outcome, live, renderer, area, frame);
                    }
                }
                MatchPhase::RoundResult(outcome) => {
                    draw_dimmed_deck(live, renderer, area, frame);
                    results::view_of(live.scene().info.kind).draw_round(*outcome, live, area, frame, cx);
                }
                MatchPhase::MatchResult(verdict) => {
                    draw_dimmed_deck(live, renderer, area, frame);
                    results::view_of(live.scene().info.kind).draw_match(verdict, live, area, frame, cx);
                }
            }
            if let Some(code) = code.filter(|_| vacancy::awaits_first_phone(cx)) {
                code.draw(false, area, frame, cx);
            } else if let Some(note) = vacancy {
                renderer.draw_note(note.fg(ui::ACCENT), frame);
            }
        }
        if let Some(fault) = live.level_fault.as_ref().filter(|_| cx.viewer.is_host()) {
            widgets::message("The level was not reloaded", &fault.to_string(), ui::DANGER, area, frame);
        }
    }

    /// In play, the party knows whether a press shows before the next tick.
    fn needs_redraw(&mut self, party: &Party) -> bool {
        !party.live_match().is_some_and(LiveMatch::is_playing)
    }

    fn phone_prompt(&self, phone: Device, cx: &Context) -> Option<PhonePrompt> {
        self.pause_menu.phone_prompt(phone, cx).or_else(|| results::mission::phone_prompt(cx))
    }

    fn mouse(&self) -> MouseUse {
        if self.shows_daily_line { MouseUse::Selecting } else { MouseUse::Ignored }
    }

    fn is_menu(&self) -> bool {
        false
    }
}
