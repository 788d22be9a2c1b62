//! A party that is worked by device events and read as text, with no waiting and no clock.

use std::sync::{Arc, LazyLock};

use tempfile::TempDir;

use super::*;
use crate::devices::keyboard::Key;
use crate::devices::pads::PadId;
use crate::devices::phones::PhoneId;
use crate::devices::{KeyPress, MenuAction, Press, Pressed};
use crate::game::Level;
use crate::intent::{Button, Input};
use crate::party::LiveMatch;
use crate::scene::TICKS_PER_SECOND;

pub const ARROWS: Device = Device::local_keys(KeySet::Arrows);
pub const WASD: Device = Device::local_keys(KeySet::Wasd);
pub const SECOND: u32 = TICKS_PER_SECOND;

/// One shot from the first spawn ends a round.
const GALLERY: &str = "
    ########
    #5.1..*#
    #6.2...#
    #7.3...#
    #8.4...#
    ########";

static CATALOGUE: LazyLock<Catalogue> = LazyLock::new(Catalogue::built_in);

pub const fn pad(number: usize) -> Device {
    Device::Pad(PadId(number))
}

pub const fn phone(number: usize) -> Device {
    Device::Phone(PhoneId(number))
}

/// `number` is from 1.
pub const fn guest(number: usize) -> Device {
    Device::Keys(TerminalId(number), KeySet::Arrows)
}

pub struct Sofa {
    pub app: App,
    inbox: Inbox,
    ends: Vec<FarEnd>,
    connected: BTreeSet<Device>,
    _settings_folder: TempDir,
}

impl Sofa {
    pub fn at_the_title() -> Self {
        let (inbox, mut settings, folder) = (Inbox::new(), Settings::built_in(), TempDir::new().unwrap());
        // Calm mode stops the title's demo.
        (settings.replays.keep_megabytes, settings.view.calm) = (0, true);
        let (end, mut host) = FarEnd::connect(TerminalId::LOCAL, SIZES[HOST], &inbox, &settings);
        let files = Files::new(Some(folder.path().join("config.toml")), None, None);
        let (seats, setup) = (Seats::default(), MatchSetup::default());
        let mut party = Party::new(settings, CATALOGUE.clone(), seats, setup, files, Arc::new(drop));
        // Otherwise choosing Phones would listen on every interface.
        party.start_phones(Some(([127, 0, 0, 1], 0).into())).unwrap();
        host.begin(&mut party, |cx| Next::open(Title::new(cx)));
        let mut app = App::new(party);
        app.join(host);
        while !app.party.progress.is_loaded {
            app.tick();
            std::thread::yield_now();
        }
        Self { app, inbox, ends: vec![end], connected: [ARROWS, WASD].into(), _settings_folder: folder }
    }

    /// With `players` seated in order and their pickers closed, and bots up to four.
    pub fn in_the_lobby(players: &[Device]) -> Self {
        let mut sofa = Self::at_the_title();
        sofa.choose(ARROWS, "Party");
        sofa.hide_phone_code();
        for &player in players {
            sofa.join(player);
            sofa.tap(player, Button::Fire);
        }
        sofa
    }

    /// On a little deck where the first seat wins the match with one shot.
    pub fn in_a_match(players: &[Device]) -> Self {
        let mut sofa = Self::in_the_lobby(players);
        sofa.use_the_gallery();
        sofa.app.party.setup.to_win = Some(4);
        sofa.start();
        sofa
    }

    /// With the server on, a lobby opens with its code on show. The hints stay with the device in use.
    pub fn hide_phone_code(&mut self) {
        let in_use = self.app.viewers[&TerminalId::LOCAL].state.last_device;
        self.key(Key::Char('p'));
        self.app.viewers.get_mut(&TerminalId::LOCAL).unwrap().state.last_device = in_use;
    }

    pub fn use_the_gallery(&mut self) {
        self.app.party.setup.arena = Some(Arc::new(Level::from_map(GALLERY)));
    }

    /// Starts the match and plays its first tick.
    pub fn start(&mut self) {
        self.key(Key::Char('b'));
        self.until(LiveMatch::is_playing);
    }

    pub fn party(&self) -> &Party {
        &self.app.party
    }

    pub fn live(&self) -> &LiveMatch {
        self.party().live_match().expect("a match is on")
    }

    pub fn seat(&self, device: Device) -> Option<Seat> {
        self.party().seats.seat_of(device)
    }

    #[track_caller]
    pub fn name(&self, device: Device) -> String {
        self.party().name(self.seat(device).expect("it has a seat"))
    }

    pub fn profile_names(&self) -> Vec<&str> {
        self.party().profiles().iter().map(|profile| profile.name.as_str()).collect()
    }

    pub fn is_connected(&self, device: Device) -> bool {
        self.connected.contains(&device) && self.app.viewers.contains_key(&device.terminal())
    }

    pub fn send(&mut self, device: Device, event: DeviceEvent) {
        self.app.handle(device.terminal(), event);
    }

    pub fn connect(&mut self, device: Device) {
        if self.is_connected(device) {
            return;
        }
        let terminal = device.terminal();
        if !self.app.viewers.contains_key(&terminal) {
            let (end, viewer) = FarEnd::connect(terminal, SIZES[HOST], &self.inbox, &self.party().settings);
            self.ends.push(end);
            self.app.join(viewer);
        }
        let halves = halves(device);
        self.connected.extend(&halves);
        self.send(device, DeviceEvent::Connected(halves[0]));
    }

    /// A pad is pulled out, a page is closed, or a guest's link falls silent.
    pub fn disconnect(&mut self, device: Device) {
        for half in halves(device) {
            self.connected.remove(&half);
            self.send(half, DeviceEvent::Input(half, Input::ReleaseAll));
            self.send(half, DeviceEvent::Disconnected(half));
        }
    }

    /// Connects, and presses fire.
    pub fn join(&mut self, device: Device) {
        self.connect(device);
        self.tap(device, Button::Fire);
    }

    pub fn tap(&mut self, device: Device, button: Button) {
        let key = match device {
            Device::Keys(_, KeySet::Arrows) if button == Button::Fire => Some(Key::Enter),
            Device::Keys(_, set) => {
                self.party().settings.keyboard.bindings(set).keys(button).first().copied()
            }
            _ => None,
        };
        let pressed = key.map(|key| pressed(key, true));
        self.send(device, DeviceEvent::Press(Press { pressed, ..Press::of_button(device, button) }));
        self.send(device, DeviceEvent::Input(device, Input::Release(button)));
    }

    pub fn taps(&mut self, device: Device, buttons: &[Button]) {
        buttons.iter().for_each(|&button| self.tap(device, button));
    }

    /// A key of the host's that is not bound.
    pub fn key(&mut self, key: Key) {
        self.key_at(TerminalId::LOCAL, key);
    }

    pub fn key_at(&mut self, terminal: TerminalId, key: Key) {
        let (device, menu) =
            (Device::Keys(terminal, KeySet::Arrows), (key == Key::Escape).then_some(MenuAction::Escape));
        let press = Press { device, pressed: Some(pressed(key, false)), menu, input: None };
        self.send(device, DeviceEvent::Press(press));
    }

    /// Presses whatever opens the lobby's menu, or pauses.
    pub fn menu(&mut self, device: Device) {
        match device {
            Device::Keys(terminal, _) if self.party().live_match().is_some() => {
                self.key_at(terminal, Key::Escape)
            }
            Device::Keys(terminal, _) => self.key_at(terminal, Key::Tab),
            _ => self.send(device, DeviceEvent::Press(Press::in_menu(device, MenuAction::Start))),
        }
    }

    pub fn type_name(&mut self, phone: Device, name: &str) {
        self.send(phone, DeviceEvent::Named(phone, name.to_owned()));
    }

    /// Types `name` in the open picker of a keyboard whose first row is on the seat's own name.
    pub fn name_new_player(&mut self, keys: Device, name: &str) {
        self.taps(keys, &[Button::Left, Button::Fire]);
        self.send(keys, DeviceEvent::Paste(name.to_owned()));
        self.tap(keys, Button::Fire);
    }

    /// Moves down a menu to the row that begins with `label`.
    #[track_caller]
    pub fn point_at(&mut self, device: Device, label: &str) {
        for _ in 0..24 {
            if self.text_at(device.terminal()).contains(&format!("▸ {label}")) {
                return;
            }
            self.tap(device, Button::Down);
        }
        panic!("no row {label:?} in\n{}", self.text_at(device.terminal()));
    }

    #[track_caller]
    pub fn choose(&mut self, device: Device, label: &str) {
        self.point_at(device, label);
        self.tap(device, Button::Fire);
    }

    pub fn wait(&mut self, ticks: u32) {
        (0..ticks).for_each(|_| self.app.tick());
    }

    #[track_caller]
    pub fn until(&mut self, condition: impl Fn(&LiveMatch) -> bool) {
        for _ in 0..60 * SECOND {
            if condition(self.live()) {
                return;
            }
            self.app.tick();
        }
        panic!("a minute has passed on\n{}", self.text());
    }

    /// What the host shows.
    pub fn text(&mut self) -> String {
        self.text_at(TerminalId::LOCAL)
    }

    pub fn text_at(&mut self, terminal: TerminalId) -> String {
        let viewer = self.app.viewers.get_mut(&terminal);
        viewer.map(|viewer| viewer.text(&mut self.app.party)).unwrap_or_default()
    }

    #[track_caller]
    pub fn assert_shows(&mut self, words: &str) {
        let text = self.text();
        assert!(text.contains(words), "no {words:?} in\n{text}");
    }
}

/// The devices that come and go together with `device`.
fn halves(device: Device) -> Vec<Device> {
    match device {
        Device::Keys(terminal, _) => {
            [KeySet::Arrows, KeySet::Wasd].map(|set| Device::Keys(terminal, set)).into()
        }
        _ => vec![device],
    }
}

fn pressed(key: Key, bound: bool) -> Pressed {
    let typed = if let Key::Char(letter) = key { Some(letter) } else { None };
    Pressed::Key(KeyPress { key, typed, bound })
}
