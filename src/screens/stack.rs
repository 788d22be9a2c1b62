//! One viewer's screens, each over the one that opened it.

use ratatui::layout::Rect;

use super::lobby::Lobby;
use super::match_screen::MatchScreen;
use super::pad_setup::SetupOffers;
use super::{Context, Next, Screen, widgets};
use crate::devices::DeviceEvent;
use crate::view::Frame;

#[derive(Default)]
pub struct ScreenStack {
    screens: Vec<Box<dyn Screen>>,
    /// Where the screens of the party's lobby and match are, while it has them.
    lobby_at: Option<usize>,
    match_at: Option<usize>,
    has_quit: bool,
    setup_offers: SetupOffers,
}

impl ScreenStack {
    pub fn top(&mut self) -> Option<&mut (dyn Screen + 'static)> {
        self.screens.last_mut().map(Box::as_mut)
    }

    /// Whether the viewer has left. A guest with no screens is only waiting for the host.
    pub fn is_finished(&self, is_host: bool) -> bool {
        self.has_quit || is_host && self.screens.is_empty()
    }

    pub fn event(&mut self, event: &DeviceEvent, cx: &mut Context) {
        let is_listening = self.top().is_some_and(|screen| screen.wants_every_key());
        let offered = if is_listening { None } else { self.setup_offers.event(event, cx) };
        let next = offered.unwrap_or_else(|| self.top().map_or(Next::Stay, |screen| screen.event(event, cx)));
        self.go(next, cx);
    }

    pub fn tick(&mut self, cx: &mut Context) {
        let next = self.top().map_or(Next::Stay, |screen| screen.tick(cx));
        self.go(next, cx);
    }

    pub fn draw(&mut self, area: Rect, frame: &mut Frame, cx: &Context) {
        match self.top() {
            Some(screen) => screen.draw(area, frame, cx),
            None => widgets::placeholder("", "Waiting for the host to open the lobby.", area, frame),
        }
        if let Some(notice) = cx.viewer.notice() {
            widgets::notice(notice, area, frame);
        }
    }

    pub fn go(&mut self, next: Next, cx: &mut Context) {
        match next {
            Next::Stay => {}
            Next::Open(screen) => self.screens.push(screen),
            Next::Close => self.close_down_to(self.screens.len().saturating_sub(1), cx),
            Next::Quit => self.has_quit = true,
        }
    }

    /// Opens and closes the lobby's and the match's screens as the party has, whoever asked it to.
    /// Nothing stays over a match that is not paused.
    pub fn follow_party(&mut self, cx: &mut Context) {
        let closed_lobby = self.lobby_at.take_if(|_| !cx.party.is_lobby_open());
        let kept = match cx.party.live_match() {
            None => closed_lobby.or(self.match_at.take()),
            Some(live) if live.pause.is_some() && self.match_at.is_some() => None,
            Some(_) => self.match_at.or(self.lobby_at).map(|at| at + 1),
        };
        self.close_down_to(kept.unwrap_or(usize::MAX), cx);
        if cx.party.is_lobby_open() && self.lobby_at.is_none() {
            self.lobby_at = Some(self.screens.len());
            self.screens.push(Box::new(Lobby::new(cx)));
        }
        if let Some(live) = cx.party.live_match().filter(|_| self.match_at.is_none()) {
            self.match_at = Some(self.screens.len());
            self.screens.push(Box::new(MatchScreen::new(live, cx)));
        }
    }

    fn close_down_to(&mut self, length: usize, cx: &mut Context) {
        if length < self.screens.len() {
            self.screens.truncate(length);
            self.top().into_iter().for_each(|screen| screen.uncover(cx));
        }
    }
}
