//! What one viewer's screens share: its look, sound, keyboard and notices.

use std::collections::VecDeque;
use std::fmt::Display;

use super::music;
use crate::devices::keyboard::{self, KeySet, Keyboard, ModeChoice};
use crate::devices::{Device, DeviceEvent, TerminalId};
use crate::intent::{Input, Scheme};
use crate::party::{Party, PartyEvent};
use crate::scene::{Event, Scene, TICKS_PER_SECOND};
use crate::sound::{Cue, Sound};
use crate::store::{SettingChange, Settings};
use crate::text::printable;
use crate::view::{self, Colours, Look};

/// A notice stays for this long, and a tick more for each character, so that it can be read.
const NOTICE_TICKS: u32 = 2 * TICKS_PER_SECOND;
const MOST_NOTICES: usize = 4;

pub struct ViewerState {
    pub terminal: TerminalId,
    pub look: Look,
    /// Silent until it is given a speaker, which only the host has.
    pub sound: Sound,
    pub keyboard: Keyboard,
    /// Whatever last worked a menu. Hints name its buttons.
    pub last_device: Device,
    /// Since the viewer came.
    pub ticks: u32,
    /// Set it to offer text to this terminal's clipboard. No terminal says whether it took it, so show it too.
    pub to_copy: Option<String>,
    /// The host's are in the settings, which say nothing of a guest's terminal.
    pub(super) guest_choices: GuestChoices,
    /// The keyboard mode that the player has been told does not work.
    failed_mode: Option<ModeChoice>,
    /// The first is on show, for as many more ticks as it says.
    notices: VecDeque<(String, u32)>,
}

#[derive(Clone, Copy)]
pub(super) struct GuestChoices {
    pub view: view::Settings,
    pub mode: ModeChoice,
    fallback: Scheme,
}

impl ViewerState {
    pub fn new(
        terminal: TerminalId,
        keyboard: Keyboard,
        settings: &Settings,
        look_for: impl Fn(view::Settings) -> Look,
    ) -> Self {
        let view = view::Settings { colours: Colours::Auto, ..settings.view };
        let guest_choices =
            GuestChoices { view, mode: ModeChoice::Auto, fallback: settings.keyboard.fallback };
        let look = look_for(if terminal == TerminalId::LOCAL { settings.view } else { view });
        let viewer = Self {
            terminal,
            look,
            sound: Sound::new(&settings.sound),
            keyboard,
            last_device: Device::Keys(terminal, KeySet::Arrows),
            ticks: 0,
            to_copy: None,
            guest_choices,
            failed_mode: None,
            notices: VecDeque::new(),
        };
        viewer.apply(settings);
        viewer
    }

    /// Only the host may reach this machine's options and files, or end the game.
    pub fn is_host(&self) -> bool {
        self.terminal == TerminalId::LOCAL
    }

    pub fn view_settings(&self, settings: &Settings) -> view::Settings {
        if self.is_host() { settings.view } else { self.guest_choices.view }
    }

    /// One half of this viewer's keyboard.
    pub fn keys(&self, set: KeySet) -> Device {
        Device::Keys(self.terminal, set)
    }

    /// Shows a line over whatever screen is up, for long enough to read it.
    pub fn announce(&mut self, notice: impl Display) {
        let text = printable(&notice.to_string());
        if self.notices.len() < MOST_NOTICES && self.notices.iter().all(|(waiting, _)| *waiting != text) {
            let ticks = NOTICE_TICKS + text.len() as u32;
            self.notices.push_back((text, ticks));
        }
    }

    pub(super) fn notice(&self) -> Option<&str> {
        self.notices.front().map(|(text, _)| text.as_str())
    }

    pub fn tick(&mut self) {
        self.ticks = self.ticks.wrapping_add(1);
        if let Some((_, ticks)) = self.notices.front_mut() {
            *ticks -= 1;
        }
        self.notices.retain(|&(_, ticks)| ticks > 0);
    }

    /// Keeps track of this viewer's devices, whichever screen is up.
    pub fn note(&mut self, event: &DeviceEvent, settings: &Settings) {
        if let Some((device, _)) = event.menu() {
            self.last_device = device;
        } else if event.key().is_some() && !matches!(self.last_device, Device::Keys(..)) {
            // A shortcut has no meaning in a menu, but what it opens should name keys.
            self.last_device = self.keys(KeySet::Arrows);
        }
        if let Some((_, Input::Stroke(..))) = event.input() {
            self.warn_of_failed_mode(self.chosen_mode(settings));
        }
    }

    /// Shows or sounds something that happened to the party.
    pub fn react(&mut self, event: &PartyEvent, party: &Party) {
        match event {
            PartyEvent::Played => {
                let is_heard = |scene: &&Scene| !party.is_fast_forwarding() || is_turning_point(scene);
                party.scene().into_iter().filter(is_heard).for_each(|scene| self.sound.observe(scene));
            }
            PartyEvent::Fault(_) if !self.is_host() => {}
            PartyEvent::Notice(text) | PartyEvent::Fault(text) => self.announce(text),
            PartyEvent::SettingsChanged => self.apply(&party.settings),
            PartyEvent::SeatTaken(seat) => self.sound.cue(Cue::Join(*seat)),
            PartyEvent::Paused => {
                self.keyboard.forget_held();
                self.sound.cue(Cue::Back);
            }
            PartyEvent::CountedDown => self.sound.cue(Cue::Countdown),
            PartyEvent::CountedCredit | PartyEvent::Picked => self.sound.cue(Cue::Move),
            PartyEvent::MatchDecided if party.live_match().is_none_or(music::is_won) => {
                self.sound.cue(Cue::Victory)
            }
            PartyEvent::MatchDecided => {}
        }
    }

    /// For this run only.
    pub fn toggle_mute(&mut self, settings: &mut Settings) {
        settings.sound.mute ^= true;
        self.sound.apply(&settings.sound);
        self.notices.retain(|(text, _)| !text.starts_with("Sound "));
        self.announce(if settings.sound.mute { "Sound off: M brings it back" } else { "Sound on" });
    }

    /// Plays by `scheme` wherever this keyboard's releases are not known. The host's choice is saved.
    pub fn switch_scheme(&mut self, scheme: Scheme, party: &mut Party) {
        if !self.is_host() {
            let own = &mut self.guest_choices;
            (own.mode, own.fallback) = (own.mode.scheme().map_or(own.mode, |_| scheme.into()), scheme);
            return self.apply(&party.settings);
        }
        let keyboard = &mut party.settings.keyboard;
        let setting = if keyboard.mode.scheme().is_some() {
            keyboard.mode = scheme.into();
            "keyboard.mode"
        } else {
            keyboard.fallback = scheme;
            "keyboard.fallback"
        };
        party.save_settings(&[SettingChange::new(setting, scheme.to_string())]);
    }

    pub(super) fn apply(&self, settings: &Settings) {
        let mode = self.chosen_mode(settings);
        let fallback = if self.is_host() { settings.keyboard.fallback } else { self.guest_choices.fallback };
        self.keyboard.reconfigure(&keyboard::Settings { mode, fallback, ..settings.keyboard.clone() });
        self.sound.apply(&settings.sound);
    }

    fn chosen_mode(&self, settings: &Settings) -> ModeChoice {
        if self.is_host() { settings.keyboard.mode } else { self.guest_choices.mode }
    }

    /// Says, once, that the keyboard has no releases although the player chose a mode that needs them.
    fn warn_of_failed_mode(&mut self, chosen: ModeChoice) {
        if chosen.needs_releases() && self.failed_mode.replace(chosen) != Some(chosen) {
            let how = self.keyboard.mode().how_to_play();
            self.announce(format!("Keyboard {chosen} does not work here. {how}"));
        }
    }
}

/// At speed only these ticks are heard, since every shot and step would run together into noise.
fn is_turning_point(scene: &Scene) -> bool {
    scene.events.iter().any(|event| matches!(event, Event::Death { .. } | Event::SuddenDeath))
}
