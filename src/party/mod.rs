//! Everything that the players share, whichever terminal they look at: the seats and profiles, the
//! lobby's warm-up, the lesson, the campaign, the live match and the files.
//!
//! The loop tells a [`Party`] of every device event with [`Party::note`], and calls [`Party::tick`]
//! sixty times a second. Screens read it, and call its methods for the presses that they accept.
//! What viewers should show or sound comes out of [`Party::take_events`].

mod absence;
mod campaign;
mod daily;
mod devices;
mod editing;
mod files;
mod guests;
mod identity;
mod lesson;
mod lineup;
mod live_match;
mod match_flow;
mod name_field;
mod picker;
mod profile_saver;
mod profiles;
mod progress;
mod room;
mod roster;
mod rumble;
mod seating;
mod seats;
mod settings_saver;
mod setup;
mod setup_memory;
mod tally;
#[cfg(test)]
mod tests;
mod views;
mod warm_up;

use std::net::SocketAddr;

pub use absence::Absence;
use campaign::Campaign;
pub use campaign::{Attempt, Debrief, DebriefChoice};
pub use devices::Devices;
use files::DiskReport;
pub use files::{Files, LastSaves};
pub use guests::{DoorRequest, DoorSign, Guest, Guests};
use identity::Identity;
pub use lesson::{Hint, Lesson, LessonPhase, Step};
pub use live_match::{
    FAST_FORWARD, Highlight, Highlights, LiveMatch, MatchPhase, StartedFrom, Verdict, earnings,
};
pub use name_field::{NameField, NameOutcome};
pub use picker::{Picker, PickerRow};
use progress::KeptProgress;
pub use room::{LARGEST_CREW, Room};
use roster::Roster;
pub use seats::{Occupant, SeatConfig, Seats};
pub use setup::MatchSetup;
use setup_memory::SetupMemory;
pub use tally::NightTally;
use views::Views;
use warm_up::WarmUp;

use crate::devices::{Device, Sink, TerminalId};
use crate::intent::Input;
use crate::scene::{GameKind, Outfit, Scene, Seat};
use crate::store::{Catalogue, FileWarning, Profiles, SettingChange, Settings};

/// Each takes several seconds to read.
const MOST_FILE_WARNINGS: usize = 3;

/// Something that happened to the party, for each viewer to show or sound.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PartyEvent {
    /// A tick was played, and [`Party::scene`] holds it.
    Played,
    Notice(String),
    /// A notice about this machine's files, which is not for guests.
    Fault(String),
    SettingsChanged,
    SeatTaken(Seat),
    /// Something changed in a player's picker.
    Picked,
    Paused,
    /// One number of the countdown.
    CountedDown,
    /// One credit of a round's pay.
    CountedCredit,
    /// The match's result, or the lesson's ending, is now on show.
    MatchDecided,
}

pub struct Party {
    /// After changing them, call [`Party::save_settings`].
    pub settings: Settings,
    pub catalogue: Catalogue,
    pub seats: Seats,
    pub setup: MatchSetup,
    pub tally: NightTally,
    pub devices: Devices,
    pub guests: Guests,
    pub views: Views,
    /// The host has opened a screen of its own, such as the editor, over the room or the match.
    pub is_covered_at_host: bool,
    profiles: Profiles,
    roster: Roster,
    /// Guests who are watching, in the order in which they get free seats.
    guests_in_line: Vec<Device>,
    files: Files,
    memory: SetupMemory,
    /// While the lobby is open. It waits during a match.
    warm_up: Option<WarmUp>,
    live_match: Option<LiveMatch>,
    lesson: Option<Lesson>,
    campaign: Campaign,
    pub progress: KeptProgress,
    /// What the last daily run that was left came to.
    daily_line: Option<String>,
    events: Vec<PartyEvent>,
}

impl Party {
    /// Starts reading the pads. They, and any phones, report to `sink`.
    pub fn new(
        settings: Settings,
        catalogue: Catalogue,
        seats: Seats,
        setup: MatchSetup,
        files: Files,
        sink: Sink,
    ) -> Self {
        let skipped = catalogue.skipped.iter().map(|fault| PartyEvent::Fault(format!("Skipped {fault}")));
        Self {
            events: skipped.collect(),
            devices: Devices::start(&settings, sink),
            guests: Guests::default(),
            settings,
            catalogue,
            seats,
            setup,
            files,
            tally: NightTally::default(),
            memory: SetupMemory::default(),
            views: Views::default(),
            is_covered_at_host: false,
            profiles: Profiles::default(),
            roster: Roster::default(),
            guests_in_line: Vec::new(),
            warm_up: None,
            live_match: None,
            lesson: None,
            campaign: Campaign::default(),
            progress: KeptProgress::default(),
            daily_line: None,
        }
    }

    /// Shows these ahead of any other notice.
    pub fn warn_of_files(&mut self, warnings: &[FileWarning]) {
        let more = warnings.len().saturating_sub(MOST_FILE_WARNINGS);
        let rest = (more > 0).then(|| format!("And {more} more: `termkreep doctor` lists every warning."));
        let notices = warnings.iter().take(MOST_FILE_WARNINGS).map(FileWarning::brief).chain(rest);
        self.events.splice(..0, notices.map(PartyEvent::Fault));
        self.warn_of_arena();
    }

    /// A level that is asked for by name is probably being edited, so its warnings are shown.
    fn warn_of_arena(&mut self) {
        let own = self.setup.arena.iter().filter(|_| self.setup.arena_file.is_some());
        let first = own.flat_map(|arena| arena.warnings()).next();
        self.events.extend(first.map(|warning| PartyEvent::Fault(format!("Warning: {warning}"))));
    }

    /// Advances the match, or else the lesson or the warm-up.
    pub fn tick(&mut self) {
        self.load_progress();
        for report in self.files.reports() {
            self.hear_from_disk(report);
        }
        self.tick_seating();
        if self.live_match.is_some() {
            return self.tick_match();
        }
        self.note_setup();
        self.tick_lesson();
        // The first tick would sound like a round beginning.
        if let Some(scene) = self.warm_up.as_mut().map(WarmUp::tick).filter(|scene| scene.tick > 0) {
            rumble::rumble(scene, &self.seats, &self.devices);
            self.events.push(PartyEvent::Played);
        }
        if let Some(seat) = self.warm_up.as_ref().and_then(WarmUp::holder_of_leap) {
            self.open_picker(seat);
        }
    }

    /// What has happened since the last call, in order.
    pub fn take_events(&mut self) -> Vec<PartyEvent> {
        std::mem::take(&mut self.events)
    }

    /// The match's, or else the lesson's or the warm-up's.
    pub fn scene(&self) -> Option<&Scene> {
        self.live_match()
            .map(LiveMatch::scene)
            .or(self.lesson().map(Lesson::scene))
            .or(self.warm_up.as_ref().map(WarmUp::scene))
    }

    /// Gives an input to the marine of whoever holds `device`, if they have a seat.
    pub fn play(&mut self, device: Device, input: Input) {
        if let Some(lesson) = &mut self.lesson {
            return lesson.send(device, input);
        }
        match (&mut self.live_match, &mut self.warm_up, self.seats.seat_of(device)) {
            (Some(live), _, Some(seat)) => live.send(seat, input),
            (None, Some(warm_up), _) => warm_up.send(device, input),
            _ => {}
        }
    }

    /// Lets go of every button of the players at `terminal`, as when a menu opens there.
    pub fn release_all_at(&mut self, terminal: TerminalId) {
        let there =
            self.seats.devices().map(|(_, device)| device).filter(|device| device.terminal() == terminal);
        there.collect::<Vec<_>>().into_iter().for_each(|device| self.play(device, Input::ReleaseAll));
    }

    pub fn name(&self, seat: Seat) -> String {
        self.seats.name(seat, &self.settings)
    }

    pub fn outfit(&self, seat: Seat) -> Outfit {
        self.seats.outfit(seat)
    }

    /// The kind of game that would start now.
    pub fn kind(&self) -> GameKind {
        self.setup.kind(&self.seats)
    }

    pub fn is_lobby_open(&self) -> bool {
        self.warm_up.is_some()
    }

    /// Opens the lobby for a `kind` of game, with `first` seated in it.
    pub fn open_lobby(&mut self, kind: GameKind, first: Option<Device>) {
        self.recall_setup(kind);
        self.setup.ask_for(kind);
        self.seat_first(first);
    }

    fn seat_first(&mut self, first: Option<Device>) {
        self.warm_up = Some(WarmUp::new(self));
        if let Some(device) = first.filter(|&device| self.seats.seat_of(device).is_none()) {
            self.admit(device);
        }
    }

    /// Starts the warm-up afresh, with the seats in order and the settings as they are now.
    pub fn refresh_lobby(&mut self) {
        if self.is_lobby_open() && self.live_match.is_none() {
            self.seats.refill();
            self.follow_shifts();
            self.warm_up = Some(WarmUp::new(self));
        }
    }

    /// Everyone keeps their seat.
    pub fn close_lobby(&mut self) {
        self.settle_profiles();
        self.shelve_setup();
        self.setup.daily = None;
        self.warm_up = None;
    }

    /// Puts `settings` into effect, and has `changes` written to the player's file. A disk that
    /// refuses costs a notice.
    pub fn save_settings(&mut self, changes: &[SettingChange]) {
        self.devices.pads.reconfigure(&self.settings.pads);
        self.follow_seats();
        self.files.save_settings(changes);
        self.events.push(PartyEvent::SettingsChanged);
    }

    /// Opens the phone server on `address`, or else on every interface.
    pub fn start_phones(&mut self, address: Option<SocketAddr>) -> anyhow::Result<()> {
        let phones = self.devices.start_phones(address, &self.settings)?;
        if let Some(address) = phones.addresses().first() {
            self.files.log_phones(&phones.url(address))?;
        }
        Ok(())
    }

    /// Ends the party. Its last saves go on in the background.
    pub fn close(mut self) -> LastSaves {
        self.note_setup();
        self.drop_match();
        self.files.close()
    }

    fn hear_from_disk(&mut self, report: DiskReport) {
        match report {
            DiskReport::Saved => {}
            DiskReport::Failed(fault) => self.events.push(PartyEvent::Fault(fault)),
            DiskReport::Ranked { match_number, standing } => {
                if let Some(live) = self.live_match.as_mut().filter(|live| live.number == match_number) {
                    live.summary.standing = Some(*standing);
                }
            }
            DiskReport::Progress(report) => self.hear_of_progress(report),
            DiskReport::LevelSaved(level) => self.reload_level(*level),
        }
    }
}
