//! One viewer's screens, each over the one that opened it.

use ratatui::layout::Rect;

use super::campaign::MapScreen;
use super::lesson::LessonScreen;
use super::lobby::Lobby;
use super::match_screen::MatchScreen;
use super::pad_setup::SetupOffers;
use super::{Context, Next, Screen, music, widgets};
use crate::devices::{Device, DeviceEvent, MenuAction};
use crate::party::{Party, Room};
use crate::sound::Music;
use crate::view::Frame;

#[derive(Default)]
pub struct ScreenStack {
    screens: Vec<Box<dyn Screen>>,
    /// Where the screens of the party's room and match are, while it has them.
    room_at: Option<(Room, usize)>,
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
        let is_for_anyone = cx.party.typist(cx.viewer.terminal).is_none()
            && (event.key().is_some_and(|key| !key.bound)
                || matches!(event.menu(), Some((_, MenuAction::Escape))));
        let device = event.press().map(|press| press.device).or(event.input().map(|(device, _)| device));
        let screen = match device.filter(|_| !is_for_anyone).and_then(|device| self.keeper(device, cx)) {
            Some(keeper) => self.screens.get_mut(keeper),
            None => self.screens.last_mut(),
        };
        // Where there is a table, a phone with no seat cannot work a menu, so it joins on any screen.
        let joiner = event
            .press()
            .filter(|press| cx.party.has_table() && cx.party.seats.is_unseated_phone(press.device));
        let next = offered.unwrap_or_else(|| screen.map_or(Next::Stay, |screen| screen.event(event, cx)));
        self.go(next, cx);
        if let Some(press) = joiner {
            cx.party.offer_seat(press);
        }
    }

    /// The screen that gets the presses of `device`.
    pub fn screen_for(&self, device: Device, cx: &Context) -> Option<&dyn Screen> {
        self.keeper(device, cx).map(|at| &self.screens[at]).or(self.screens.last()).map(Box::as_ref)
    }

    /// The room's screen, if it goes on for `device` under a panel that someone else has opened.
    fn keeper(&self, device: Device, cx: &Context) -> Option<usize> {
        let top = self.screens.last()?;
        let is_wanted =
            top.wants_every_key() || top.is_for_all_players() && cx.party.seats.seat_of(device).is_some();
        let is_panel = self.match_at.is_none() && !is_wanted;
        let room_at = self.room_at.map(|(_, at)| at);
        room_at.filter(|&at| is_panel && self.screens.get(at).is_some_and(|room| room.keeps(device, cx)))
    }

    pub fn music(&self, party: &Party) -> Option<Music> {
        self.screens.iter().fold(music::for_party(party), |underneath, screen| screen.music(underneath))
    }

    pub fn tick(&mut self, cx: &mut Context) {
        let next = self.top().map_or(Next::Stay, |screen| screen.tick(cx));
        self.go(next, cx);
    }

    pub fn draw(&mut self, area: Rect, frame: &mut Frame, cx: &Context) {
        match self.top() {
            Some(screen) => screen.draw(area, frame, cx),
            None => widgets::waiting_room(area, frame, cx),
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

    /// Opens and closes the room's and the match's screens as the party has, whoever asked it to.
    /// Nothing stays over a match that is not paused.
    pub fn follow_party(&mut self, cx: &mut Context) {
        if let Some((_, at)) = self.room_at.take_if(|(room, _)| Some(*room) != cx.party.room()) {
            self.match_at = None;
            self.close_down_to(at, cx);
        }
        let kept = match cx.party.live_match() {
            None => self.match_at.take(),
            Some(live) if live.pause.is_some() && self.match_at.is_some() => None,
            Some(_) => self.match_at.or(self.room_at.map(|(_, at)| at)).map(|at| at + 1),
        };
        self.close_down_to(kept.unwrap_or(usize::MAX), cx);
        if let Some(room) = cx.party.room().filter(|_| self.room_at.is_none()) {
            self.room_at = Some((room, self.screens.len()));
            self.screens.push(match room {
                Room::Lobby => Box::new(Lobby::new(cx)),
                Room::Lesson => Box::new(LessonScreen::new(cx)),
                Room::Map => Box::<MapScreen>::default(),
            });
        }
        if let Some(live) = cx.party.live_match().filter(|_| self.match_at.is_none()) {
            self.match_at = Some(self.screens.len());
            self.screens.push(Box::new(MatchScreen::new(live, cx)));
        }
        if cx.viewer.is_host() {
            let table_at = self.match_at.or(self.room_at.map(|(_, at)| at));
            cx.party.is_covered_at_host = table_at.is_some_and(|at| at + 1 < self.screens.len());
        }
    }

    fn close_down_to(&mut self, length: usize, cx: &mut Context) {
        if length < self.screens.len() {
            self.screens.truncate(length);
            self.top().into_iter().for_each(|screen| screen.uncover(cx));
        }
    }
}
