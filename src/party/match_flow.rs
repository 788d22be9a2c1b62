//! Starting, ticking, pausing and ending the party's match.

use std::sync::Arc;

use super::live_match::TickOutcome;
use super::{Lesson, LiveMatch, Party, PartyEvent, StartedFrom, rumble};
use crate::devices::Device;
use crate::game::Level;
use crate::scene::{GameKind, Seat};
use crate::store::{FileError, Recorder};

impl Party {
    pub fn live_match(&self) -> Option<&LiveMatch> {
        self.live_match.as_ref()
    }

    /// Whether the loop should play [`FAST_FORWARD`](super::FAST_FORWARD) ticks in the time of one.
    pub fn is_fast_forwarding(&self) -> bool {
        self.live_match().is_some_and(LiveMatch::is_fast_forwarding)
    }

    /// Why a match cannot start from the lobby.
    pub fn why_not_ready(&self) -> Option<String> {
        match self.seats.devices().next() {
            None => Some("Nobody has joined yet: press fire".to_owned()),
            Some(_) if self.seats.len() > self.most_seats() => {
                Some(format!("A crew is at most {}: free a seat in Seats and shields", self.most_seats()))
            }
            Some(_) if self.setup.is_one_team(&self.seats) => {
                Some("Everyone is on one team: move somebody in Teams".to_owned())
            }
            Some(_) => self.seats.why_unplayable(self.setup.arena.as_ref()?),
        }
    }

    pub fn start_match(&mut self, entry: StartedFrom) {
        self.note_setup();
        self.begin_match(entry, true);
    }

    /// The same table, from the first round and with no briefing.
    pub fn restart_match(&mut self) {
        if let Some(entry) = self.live_match().map(|live| live.entry) {
            self.begin_match(entry, false);
        }
    }

    /// Goes back to the lobby, if the match came from there.
    pub fn end_match(&mut self) {
        self.drop_match();
        self.refresh_lobby();
    }

    /// Fire was pressed between rounds. Returns whether that moved the match on to its next phase.
    pub fn skip(&mut self) -> bool {
        self.live_match.as_mut().is_some_and(|live| live.skip(&mut self.events))
    }

    /// Moves the vote of whoever holds `device` by this many cards, or with 0 casts it. Returns whether it counted.
    pub fn vote(&mut self, device: Device, by: isize) -> bool {
        // A lone player at a keyboard can use either half.
        let seat = self.seats.seat_of(device).or_else(|| match device {
            Device::Keys(terminal, _) => {
                self.seats.seat_of(Device::Keys(terminal, self.seats.lone_keyboard(terminal)?))
            }
            _ => None,
        });
        match (self.live_match.as_mut().filter(|live| live.ballot().is_some()), seat) {
            (Some(live), Some(seat)) if by == 0 => live.cast(seat),
            (Some(live), Some(seat)) => live.point(seat, by),
            _ => false,
        }
    }

    /// A button was pressed on the match's result. Returns whether that has shown for long enough to act on it.
    pub fn press_on_result(&mut self) -> bool {
        self.live_match.as_mut().is_some_and(LiveMatch::press_on_result)
    }

    /// With no `opener`, the game paused by itself, or either of two players on a keyboard did.
    pub fn pause(&mut self, opener: Option<Device>) {
        if self.live_match.as_mut().is_some_and(|live| live.pause_for(opener, &self.seats)) {
            self.events.push(PartyEvent::Paused);
        }
    }

    /// A bot stands in for the seat that the match was waiting for.
    pub fn resume(&mut self) {
        if self.waits_for_host() {
            return;
        }
        self.awaited_seat().into_iter().for_each(|seat| self.call_stand_in(seat));
        if let Some(live) = &mut self.live_match {
            live.pause = None;
        }
        self.follow_seats();
    }

    /// The process stood still for a while, suspended or stalled.
    pub fn interrupt(&mut self) {
        // Practice, a finished match and a table of bots go on without a pause menu.
        let is_at_stake = |live: &LiveMatch| live.scene().info.kind != GameKind::Practice && !live.is_over();
        if self.seats.people() > 0 && self.live_match().is_some_and(is_at_stake) {
            self.pause(None);
        }
    }

    /// Works out what the latest presses will do. Returns whether there is anything new to draw.
    pub fn look_ahead(&mut self) -> bool {
        self.live_match.as_mut().is_some_and(LiveMatch::look_ahead)
            || self.lesson.as_mut().is_some_and(Lesson::look_ahead)
    }

    pub(super) fn tick_match(&mut self) {
        if self.awaited_seat().is_some() {
            self.pause(None);
        }
        let Some(live) = &mut self.live_match else { return };
        live.tick_vote(&self.seats);
        match live.tick(&mut self.events) {
            TickOutcome::Waited => {}
            TickOutcome::Expired => self.end_match(),
            TickOutcome::Played(scene) => {
                live.fast_forward.observe(live.runner.scene(), &self.seats);
                if !live.is_fast_forwarding() {
                    rumble::rumble(live.scene(), &self.seats, &self.devices);
                }
                self.events.push(PartyEvent::Played);
                self.events.extend(self.files.record(scene).into_iter().map(PartyEvent::Fault));
                let is_over = live.is_over();
                if live.scene().outcome.is_some() {
                    self.keep_new_profiles();
                }
                // At once, since a player may well quit before the result is shown.
                if is_over {
                    self.add_to_records();
                    self.count_win();
                }
                self.follow_attempt();
            }
        }
    }

    /// A seat that a bot stood in for, or that nobody came to, is nobody's record.
    fn add_to_records(&mut self) {
        let Some(live) = &self.live_match else { return };
        let has_played =
            |&seat: &Seat| self.seats[seat].occupant.owner().is_some() && !live.lineup.is_played_by_bot(seat);
        let seats = (0..self.seats.len()).filter(has_played);
        let players =
            seats.filter_map(|seat| Some((seat, self.profile_of(&self.seats[seat].identity)?))).collect();
        self.files.finish_match(live.number, live.summary.report(live.scene(), players));
    }

    /// Starts again on the level as it was just saved, or keeps the reason not to.
    pub(super) fn reload_level(&mut self, saved: Result<Level, FileError>) {
        let Some(file) = &self.setup.arena_file else { return };
        let playable = saved.and_then(|level| match self.seats.why_unplayable(&level) {
            Some(reason) => Err(FileError::new(file, reason)),
            None => Ok(level),
        });
        let Some(live) = &mut self.live_match else { return };
        match playable {
            Err(fault) => live.level_fault = Some(fault),
            Ok(level) => {
                live.level_fault = None;
                self.setup.arena = Some(Arc::new(level));
                self.restart_match();
                self.warn_of_arena();
            }
        }
    }

    pub(super) fn drop_match(&mut self) -> Option<LiveMatch> {
        self.files.stop_recording();
        self.keep_new_profiles();
        self.daily_line = self.daily_line();
        self.live_match.take()
    }

    /// A pause and a level's fault outlast a restart.
    fn begin_match(&mut self, entry: StartedFrom, briefed: bool) {
        let previous = self.drop_match();
        self.settle_profiles();
        let mut plan = self.setup.plan(&self.seats, &self.settings, &self.catalogue);
        self.views.sift(&mut plan.levels, &self.seats);
        self.setup.seed = self.setup.seed.map(|seed| seed.wrapping_add(1));
        let number = self.files.start_recording(Recorder::automatic(&self.settings.replays));
        let mut live = LiveMatch::new(&plan, entry, number, briefed);
        live.summary.classify(&plan, &self.setup);
        if let Some(previous) = previous {
            (live.pause, live.level_fault) = (previous.pause, previous.level_fault);
        }
        self.devices.hand_over_held(&self.seats, &mut live.runner);
        self.live_match = Some(live);
        (0..self.seats.len()).for_each(|seat| self.call_stand_in(seat));
        self.follow_seats();
        self.begin_attempt();
    }
}
