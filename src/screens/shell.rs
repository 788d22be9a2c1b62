//! What every screen shares: the settings, the devices, the table and the notices.

use std::collections::{BTreeMap, VecDeque};
use std::fmt::Display;
use std::net::SocketAddr;
use std::path::PathBuf;

use super::{Launch, Occupant, Party};
use crate::devices::keyboard::{KeySet, Keyboard, Mode, ModeChoice};
use crate::devices::pads::Pads;
use crate::devices::phones::{PhoneId, Phones};
use crate::devices::{Device, DeviceEvent, Sink};
use crate::intent::{Buttons, Input};
use crate::runner::Runner;
use crate::scene::{Scene, TICKS_PER_SECOND};
use crate::sound::Sound;
use crate::store::{Catalogue, Change, EventLog, LiveFile, Settings, printable};
use crate::terminal::{ColourSupport, Terminal};
use crate::view::{Colours, Depth, Look};

/// A notice stays for this long, and a tick more for each character, so that it can be read.
const NOTICE_TICKS: u32 = 2 * TICKS_PER_SECOND;
const MOST_NOTICES: usize = 4;

pub struct Shell {
    /// After changing them, call [`Shell::save`].
    pub settings: Settings,
    pub config: Option<PathBuf>,
    pub catalogue: Catalogue,
    pub party: Party,
    pub look: Look,
    pub sound: Sound,
    pub keyboard: Keyboard,
    pub pads: Pads,
    pub phones: Option<Phones>,
    /// The phones that are connected now.
    pub phones_present: Vec<PhoneId>,
    /// Whatever last worked a menu. Hints name its buttons.
    pub last_device: Device,
    /// Since launch.
    pub ticks: u32,
    pub(super) terminal: Terminal,
    log: Option<EventLog<LiveFile>>,
    sink: Sink,
    refused_mode: Option<ModeChoice>,
    /// What each device has down.
    held: BTreeMap<Device, Buttons>,
    /// The first is on show, for as many more ticks as it says.
    notices: VecDeque<(String, u32)>,
}

impl Shell {
    pub(super) fn new(launch: Launch, terminal: Terminal, sink: Sink) -> anyhow::Result<Self> {
        let Launch { settings, config, catalogue, party, log, phones } = launch;
        let mut shell = Self {
            keyboard: Keyboard::start(&settings.keyboard, sink.clone(), terminal.answers()),
            pads: Pads::start(&settings.pads, sink.clone()),
            sound: Sound::new(&settings.sound),
            look: choose_look(&settings, &terminal),
            phones: None,
            phones_present: Vec::new(),
            last_device: Device::local_keys(KeySet::Arrows),
            ticks: 0,
            refused_mode: None,
            held: BTreeMap::new(),
            notices: VecDeque::new(),
            settings,
            config,
            catalogue,
            party,
            terminal,
            log,
            sink,
        };
        shell.seating_changed();
        for fault in shell.catalogue.skipped.clone() {
            shell.announce(format!("Skipped {fault}"));
        }
        if let Some(address) = phones {
            shell.start_phones(address)?;
        }
        Ok(shell)
    }

    /// Puts `settings` into effect, and writes `changes` to the player's file. A disk that refuses
    /// costs a notice.
    pub fn save(&mut self, changes: &[Change]) {
        self.look = choose_look(&self.settings, &self.terminal);
        self.keyboard.reconfigure(&self.settings.keyboard);
        self.pads.reconfigure(&self.settings.pads);
        self.sound.apply(&self.settings.sound);
        if let Err(fault) = Settings::save(self.config.as_deref(), changes) {
            self.announce(format!("Changed for now, but not saved: {fault}"));
        }
    }

    /// Shows a line over whatever screen is up, for long enough to read it.
    pub fn announce(&mut self, notice: impl Display) {
        let text = printable(&notice.to_string());
        if self.notices.len() < MOST_NOTICES && self.notices.iter().all(|(waiting, _)| *waiting != text) {
            let ticks = NOTICE_TICKS + text.len() as u32;
            self.notices.push_back((text, ticks));
        }
    }

    pub fn seating_changed(&self) {
        self.keyboard.set_lone_player(self.party.lone_keyboard());
    }

    /// Tells a new runner which directions are already down, since no device will press them again.
    pub fn hand_over_held(&self, runner: &mut Runner) {
        for (seat, device) in self.party.devices() {
            let down = self.held.get(&device).copied().unwrap_or_default();
            let directions = down.iter().filter(|button| button.direction().is_some());
            runner.send_while_stopped(seat, Input::Held(directions.collect()));
        }
    }

    pub fn start_phones(&mut self, address: Option<SocketAddr>) -> anyhow::Result<()> {
        let phones = Phones::start(address, &self.settings.phones, self.sink.clone())?;
        if let (Some(log), Some(address)) = (&mut self.log, phones.addresses().first()) {
            log.phones(&phones.url(address))?;
        }
        self.phones = Some(phones);
        Ok(())
    }

    pub fn log(&mut self, scene: &Scene) {
        if let Some(Err(error)) = self.log.as_mut().map(|log| log.write(scene)) {
            self.announce(format!("The log has stopped: {error}"));
        }
    }

    pub(super) fn notice(&self) -> Option<&str> {
        self.notices.front().map(|(text, _)| text.as_str())
    }

    pub(super) fn tick(&mut self) {
        // A shake repaints the whole screen, which takes a slow link over a second.
        self.look.calm = self.settings.view.calm || self.terminal.is_slow();
        self.ticks = self.ticks.wrapping_add(1);
        if let Some((_, ticks)) = self.notices.front_mut() {
            *ticks -= 1;
        }
        self.notices.retain(|&(_, ticks)| ticks > 0);
    }

    /// For this run only.
    pub(super) fn toggle_mute(&mut self) {
        self.settings.sound.mute ^= true;
        self.sound.apply(&self.settings.sound);
        self.notices.retain(|(text, _)| !text.starts_with("Sound "));
        self.announce(if self.settings.sound.mute { "Sound off: M brings it back" } else { "Sound on" });
    }

    /// Says, once, that the keyboard mode which the player chose does not work.
    fn own_up_to_steering(&mut self) {
        let chosen = self.settings.keyboard.mode;
        if matches!(chosen, ModeChoice::Hold | ModeChoice::X11)
            && self.refused_mode.replace(chosen) != Some(chosen)
        {
            self.announce(format!("Keyboard {chosen} does not work here. {}", Mode::Steer.how_to_play()));
        }
    }

    /// Keeps track of devices, whichever screen is up.
    pub(super) fn note(&mut self, event: &DeviceEvent) {
        if let Some((device, _)) = event.menu() {
            self.last_device = device;
        }
        if let Some((device, input)) = event.input() {
            let down = self.held.entry(device).or_default();
            match input {
                Input::Press(button) => down.set(button, true),
                Input::Release(button) => down.set(button, false),
                Input::Held(buttons) => *down = buttons,
                Input::ReleaseAll | Input::Stroke(_) => *down = Buttons::NONE,
                Input::Stick(_) | Input::Beacon(_) => {}
            }
            if matches!(input, Input::Stroke(_)) {
                self.own_up_to_steering();
            }
        }
        match *event {
            DeviceEvent::Named(device, ref name) => _ = self.party.names.insert(device, name.clone()),
            DeviceEvent::Connected(device) => {
                if let Device::Phone(phone) = device {
                    self.phones_present.push(phone);
                }
                self.party.greet(device);
            }
            DeviceEvent::Disconnected(Device::Phone(phone)) => {
                self.phones_present.retain(|&other| other != phone)
            }
            // Identical pads can swap ids, so the seat waits for a press and not for this id.
            DeviceEvent::Disconnected(pad) => {
                if let Some(seat) = self.party.seat_of(pad) {
                    self.party.places[seat].occupant = Occupant::Unplugged;
                }
            }
            _ => {}
        }
    }
}

fn choose_look(settings: &Settings, terminal: &Terminal) -> Look {
    terminal.set_look_chosen(settings.view.colours != Colours::Auto);
    let best = match terminal.colours() {
        _ if terminal.environment().no_color => Depth::Plain,
        ColourSupport::Truecolour => Depth::Truecolor,
        ColourSupport::Indexed => Depth::Indexed,
        ColourSupport::Ascii => Depth::Ascii,
    };
    Look::new(settings.view, best)
}
