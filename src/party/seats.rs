//! Who is at the table.

use std::collections::BTreeMap;
use std::ops::{Deref, DerefMut};

use crate::bots::{Character, Skill};
use crate::devices::keyboard::KeySet;
use crate::devices::{Device, TerminalId};
use crate::game::Level;
use crate::scene::{MAX_SEATS, Outfit, Seat};
use crate::store::Settings;

/// The camera splits into at most this many views, so more people get only decks that fit.
pub const MOST_VIEWS: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Occupant {
    Person(Device),
    /// Named on the command line, and not connected yet.
    AwaitingPad,
    AwaitingPhone,
    /// Its pad was pulled out, or its terminal has gone. The seat is kept, since names and colours go by seat.
    Unplugged,
    Script,
    /// With no character it is a plain bot, which is dealt one in secret for each match.
    Bot {
        character: Option<Character>,
        skill: Skill,
    },
}

impl Occupant {
    pub const PLAIN_BOT: Self = Self::Bot { character: None, skill: Skill::Normal };

    pub fn is_for_a_person(self) -> bool {
        matches!(self, Self::Person(_) | Self::AwaitingPad | Self::AwaitingPhone | Self::Unplugged)
    }

    pub fn is_bot(self) -> bool {
        matches!(self, Self::Bot { .. })
    }

    pub fn device(self) -> Option<Device> {
        if let Self::Person(device) = self { Some(device) } else { None }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SeatConfig {
    pub occupant: Occupant,
    /// The handicap.
    pub shield: bool,
    /// The device that was last unplugged from it.
    pub left_by: Option<Device>,
    /// It went to a pad just for being plugged in, and that pad has pressed nothing yet.
    pub unproven: bool,
}

impl SeatConfig {
    pub fn new(occupant: Occupant) -> Self {
        Self { occupant, shield: false, left_by: None, unproven: false }
    }
}

/// Each seat's [`SeatConfig`], by seat. In the lobby, people come before bots.
#[derive(Clone, Debug, Default)]
pub struct Seats {
    configs: Vec<SeatConfig>,
    /// Bots fill the table up to this many seats.
    table_size: usize,
    /// Names typed on phones.
    pub typed_names: BTreeMap<Device, String>,
}

impl Deref for Seats {
    type Target = [SeatConfig];

    fn deref(&self) -> &[SeatConfig] {
        &self.configs
    }
}

impl DerefMut for Seats {
    fn deref_mut(&mut self) -> &mut [SeatConfig] {
        &mut self.configs
    }
}

impl FromIterator<Occupant> for Seats {
    fn from_iter<I: IntoIterator<Item = Occupant>>(occupants: I) -> Self {
        Self { configs: occupants.into_iter().map(SeatConfig::new).collect(), ..Self::default() }
    }
}

impl Seats {
    pub fn seat_of(&self, device: Device) -> Option<Seat> {
        self.seats_of(Occupant::Person(device)).next()
    }

    /// Until it has a seat, a phone can only ask for one.
    pub fn is_unseated_phone(&self, device: Device) -> bool {
        matches!(device, Device::Phone(_)) && self.seat_of(device).is_none()
    }

    pub fn seats_of(&self, occupant: Occupant) -> impl Iterator<Item = Seat> {
        (0..self.configs.len()).filter(move |&seat| self.configs[seat].occupant == occupant)
    }

    /// Gives a device that has just connected the first seat that was waiting for its kind.
    pub fn seat_if_awaited(&mut self, device: Device) {
        let awaited =
            if matches!(device, Device::Pad(_)) { Occupant::AwaitingPad } else { Occupant::AwaitingPhone };
        let seat = self.seats_of(awaited).next();
        if let Some(seat) = seat.filter(|_| self.seat_of(device).or(self.kept_for(device)).is_none()) {
            self.configs[seat].occupant = Occupant::Person(device);
            self.configs[seat].unproven = awaited == Occupant::AwaitingPad;
        }
    }

    /// The seat that `device` was unplugged from, while nobody else has taken it.
    pub fn kept_for(&self, device: Device) -> Option<Seat> {
        self.seats_of(Occupant::Unplugged).find(|&seat| self.configs[seat].left_by == Some(device))
    }

    /// The last bot's, which any new one shares.
    pub fn bot_skill(&self) -> Skill {
        let skill = self.configs.iter().rev().find_map(|config| match config.occupant {
            Occupant::Bot { skill, .. } => Some(skill),
            _ => None,
        });
        skill.unwrap_or(Skill::Normal)
    }

    pub fn devices(&self) -> impl Iterator<Item = (Seat, Device)> {
        self.configs.iter().enumerate().filter_map(|(seat, config)| Some((seat, config.occupant.device()?)))
    }

    pub fn people(&self) -> usize {
        self.configs.iter().filter(|config| config.occupant.is_for_a_person()).count()
    }

    pub fn bots(&self) -> usize {
        self.configs.iter().filter(|config| config.occupant.is_bot()).count()
    }

    /// Who may also fire with Space: the one player on a keyboard, or whoever would be its first.
    pub fn lone_keyboard(&self, terminal: TerminalId) -> Option<KeySet> {
        match KeySet::ALL.map(|set| self.seat_of(Device::Keys(terminal, set)).is_some()) {
            [true, true] => None,
            [true, false] => Some(KeySet::Wasd),
            [false, _] => Some(KeySet::Arrows),
        }
    }

    /// Where the next to join would sit: an unplugged seat, a bot's or a new one.
    pub fn next_seat(&self) -> Option<Seat> {
        self.seats_of(Occupant::Unplugged).next().or(Some(self.people()).filter(|&seat| seat < MAX_SEATS))
    }

    /// Returns `None` when eight people sit.
    pub fn join(&mut self, device: Device) -> Option<Seat> {
        let seat = self.kept_for(device).or(self.next_seat())?;
        match self.configs.get_mut(seat).filter(|config| config.occupant == Occupant::Unplugged) {
            Some(config) => config.occupant = Occupant::Person(device),
            None => self.configs.insert(seat, SeatConfig::new(Occupant::Person(device))),
        }
        self.refill();
        Some(seat)
    }

    /// A bot takes a person's seat. A bot's seat stays empty.
    pub fn remove(&mut self, seat: Seat) {
        let was_bot = self.configs.remove(seat).occupant.is_bot();
        self.fill_to(if was_bot { self.configs.len() } else { self.table_size });
    }

    /// Puts people before bots, and brings the table back to the size that was asked for.
    pub fn refill(&mut self) {
        self.fill_to(self.table_size);
    }

    /// Adds or removes bots until the table has `seats`, or nobody but people.
    pub fn fill_to(&mut self, seats: usize) {
        self.table_size = seats.min(MAX_SEATS);
        let bot = Occupant::Bot { character: None, skill: self.bot_skill() };
        // Latecomers to a match took bots' seats, wherever those were.
        self.configs.sort_by_key(|config| config.occupant.is_bot());
        self.configs.resize(self.table_size.max(self.people()), SeatConfig::new(bot));
    }

    pub fn name(&self, seat: Seat, settings: &Settings) -> String {
        let typed =
            self.configs.get(seat).and_then(|config| self.typed_names.get(&config.occupant.device()?));
        typed.unwrap_or(&settings.players[seat].name).clone()
    }

    pub fn outfit(&self, seat: Seat) -> Outfit {
        Outfit::of_seat(seat)
    }

    pub fn fits(&self, level: &Level) -> bool {
        self.why_unplayable(level).is_none()
    }

    /// Why not everyone could have a spawn on `level`, and see their own marine.
    pub fn why_unplayable(&self, level: &Level) -> Option<String> {
        let (name, spawns, seats) = (&level.deck.name, level.spawns.len(), self.configs.len());
        if spawns < seats {
            return Some(format!(
                "{name} has spawns for {spawns}, not for {seats} seats; seat fewer, or choose another level"
            ));
        }
        (self.people() > MOST_VIEWS && !level.deck.is_standard_size())
            .then(|| format!("{name} is too large for more than {MOST_VIEWS} people to see; choose a level of at most 20x11"))
    }
}
