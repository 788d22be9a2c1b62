//! Who is at the table.

use std::ops::{Deref, DerefMut, Range};

use strum::VariantArray;

use super::{Absence, Identity, Picker};
use crate::bots::{Character, Skill};
use crate::devices::keyboard::KeySet;
use crate::devices::{Device, TerminalId};
use crate::game::Level;
use crate::intent::Resolver;
use crate::scene::{MAX_SEATS, Outfit, Seat, SuitColour};

/// The camera splits into at most this many views, so more people get only decks that fit.
pub const MOST_VIEWS: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Occupant {
    Person(Device),
    /// Named on the command line, and not connected yet.
    AwaitingPad,
    AwaitingPhone,
    AwaitingGuest,
    Away(Absence),
    Script,
    /// With no character it is a plain bot, which is dealt one in secret for each match.
    Bot {
        character: Option<Character>,
        skill: Skill,
    },
}

impl Occupant {
    pub const PLAIN_BOT: Self = Self::Bot { character: None, skill: Skill::Normal };

    /// The seat that waits for the first device of this one's kind.
    pub(super) fn awaiting(device: Device) -> Option<Self> {
        match device {
            Device::Pad(_) => Some(Self::AwaitingPad),
            Device::Phone(_) => Some(Self::AwaitingPhone),
            Device::Keys(TerminalId::LOCAL, _) | Device::Keys(_, KeySet::Wasd) => None,
            Device::Keys(..) => Some(Self::AwaitingGuest),
        }
    }

    pub fn is_for_a_person(self) -> bool {
        !matches!(self, Self::Script | Self::Bot { .. })
    }

    pub fn is_bot(self) -> bool {
        matches!(self, Self::Bot { .. })
    }

    /// Nothing that a guest chooses is written to the host's files.
    pub(super) fn is_guest(self) -> bool {
        self.owner().is_some_and(|device| device.terminal() != TerminalId::LOCAL)
    }

    pub fn device(self) -> Option<Device> {
        if let Self::Person(device) = self { Some(device) } else { None }
    }

    pub fn absence(self) -> Option<Absence> {
        if let Self::Away(absence) = self { Some(absence) } else { None }
    }

    /// The device that plays it, or that it is kept for.
    pub fn owner(self) -> Option<Device> {
        self.device().or(self.absence().map(|absence| absence.device))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SeatConfig {
    pub occupant: Occupant,
    /// The handicap.
    pub shield: bool,
    /// It went to a pad just for being plugged in, and that pad has pressed nothing yet.
    pub(super) unproven: bool,
    /// The command line named it for a guest, so the next to connect gets it whenever it is free.
    pub(super) is_for_guests: bool,
    pub(super) identity: Identity,
    /// No two seats have the same colour.
    pub(super) outfit: Outfit,
    /// A guest's choice, which may be the default, in place of the identity's. It is never saved.
    pub(super) guest_resolver: Option<Option<Resolver>>,
    /// While its player is choosing who to be.
    pub picker: Option<Picker>,
}

impl SeatConfig {
    fn new(occupant: Occupant, identity: Identity, outfit: Outfit) -> Self {
        let is_for_guests = occupant == Occupant::AwaitingGuest;
        Self {
            occupant,
            shield: false,
            unproven: false,
            is_for_guests,
            identity,
            outfit,
            guest_resolver: None,
            picker: None,
        }
    }
}

/// Each seat's [`SeatConfig`], by seat.
#[derive(Clone, Debug, Default)]
pub struct Seats {
    configs: Vec<SeatConfig>,
    /// Bots fill the table up to this many seats.
    table_size: usize,
    /// For a bot that comes to a table with no other.
    chosen_skill: Option<Skill>,
    /// For each seat that has been taken out, that seat and those that moved up into its place.
    shifts: Vec<Range<Seat>>,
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
        let config = |(seat, occupant): (Seat, Occupant)| {
            let identity = if occupant.is_bot() { Identity::Bot(seat) } else { Identity::Preset(seat) };
            SeatConfig::new(occupant, identity, Outfit::of_seat(seat))
        };
        Self { configs: occupants.into_iter().enumerate().map(config).collect(), ..Self::default() }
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

    /// The seat that `device` is away from, while nobody else has taken it.
    pub fn kept_for(&self, device: Device) -> Option<Seat> {
        self.absences().find(|(_, absence)| absence.device == device).map(|(seat, _)| seat)
    }

    pub fn absences(&self) -> impl Iterator<Item = (Seat, Absence)> {
        self.configs.iter().enumerate().filter_map(|(seat, config)| Some((seat, config.occupant.absence()?)))
    }

    /// The last bot's, which any new one shares.
    pub fn bot_skill(&self) -> Skill {
        let skill = self.configs.iter().rev().find_map(|config| match config.occupant {
            Occupant::Bot { skill, .. } => Some(skill),
            _ => None,
        });
        skill.or(self.chosen_skill).unwrap_or(Skill::Normal)
    }

    pub fn set_bot_skill(&mut self, chosen: Skill) {
        self.chosen_skill = Some(chosen);
        for config in &mut self.configs {
            if let Occupant::Bot { skill, .. } = &mut config.occupant {
                *skill = chosen;
            }
        }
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
        let has_seat = |device| self.seat_of(device).or(self.kept_for(device)).is_some();
        match KeySet::ALL.map(|set| has_seat(Device::Keys(terminal, set))) {
            [true, true] => None,
            [true, false] => Some(KeySet::Wasd),
            [false, _] => Some(KeySet::Arrows),
        }
    }

    /// Where the next to join would sit, among the first `room` seats. One that was dropped comes first, since
    /// its player may be back on another device. Then a bot's, a new one, and last one that was lent to a bot.
    pub(super) fn next_seat(&self, room: usize) -> Option<Seat> {
        let given_up = |is_chosen| {
            let absences = self.absences().filter(move |(_, gone)| gone.is_chosen == is_chosen);
            absences.filter(|(_, gone)| !gone.is_seat_kept()).map(|(seat, _)| seat)
        };
        let bots = (0..self.len()).filter(|&seat| self[seat].occupant.is_bot());
        given_up(false).chain(bots).chain([self.len()]).chain(given_up(true)).find(|&seat| seat < room)
    }

    /// Seats `device` under a seat's name from the settings. Returns `None` when eight people sit.
    #[cfg(test)]
    pub fn join(&mut self, device: Device) -> Option<Seat> {
        let seat = self.next_seat(MAX_SEATS)?;
        self.give(seat, device);
        Some(seat)
    }

    /// Makes `seat` a newcomer's. It may be one past the last.
    pub(super) fn give(&mut self, seat: Seat, device: Device) {
        if seat == self.configs.len() {
            self.add_bot();
        }
        let SeatConfig { outfit, is_for_guests, .. } = self.configs[seat];
        let identity = Identity::Preset(self.free_preset(seat));
        self.configs[seat] =
            SeatConfig { is_for_guests, ..SeatConfig::new(Occupant::Person(device), identity, outfit) };
    }

    /// The seat keeps its colour, and loses its name.
    pub(super) fn hand_to_bot(&mut self, seat: Seat) {
        let SeatConfig { outfit, is_for_guests, .. } = self.configs[seat];
        self.configs[seat] = SeatConfig { is_for_guests, ..self.new_bot(outfit.colour) };
    }

    /// A bot takes a person's seat, unless the table was larger than asked for. A bot's seat stays empty.
    pub fn remove(&mut self, seat: Seat) {
        if self.configs[seat].occupant.is_bot() {
            self.take_out(seat);
            self.table_size = self.configs.len();
        } else if self.configs.len() > self.table_size {
            self.take_out(seat);
        } else {
            self.hand_to_bot(seat);
        }
    }

    /// Brings the table back to the size that was asked for.
    pub fn refill(&mut self) {
        self.fill_to(self.table_size);
    }

    /// Adds or removes bots until the table has `seats`, or nobody but people.
    pub fn fill_to(&mut self, seats: usize) {
        self.table_size = seats.min(MAX_SEATS);
        while self.configs.len() > self.table_size
            && let Some(last) = self.configs.iter().rposition(|config| config.occupant.is_bot())
        {
            self.take_out(last);
        }
        while self.configs.len() < self.table_size {
            self.add_bot();
        }
    }

    /// The table as far as its last person.
    pub(super) fn up_to_last_person(&self) -> Self {
        Self { configs: self.configs[..self.past_last_person()].to_vec(), ..Self::default() }
    }

    pub(super) fn past_last_person(&self) -> Seat {
        self.configs.iter().rposition(|config| config.occupant.is_for_a_person()).map_or(0, |last| last + 1)
    }

    /// How the seats have closed up since the last call.
    pub(super) fn take_shifts(&mut self) -> Vec<Range<Seat>> {
        std::mem::take(&mut self.shifts)
    }

    fn take_out(&mut self, seat: Seat) {
        self.shifts.push(seat..self.configs.len());
        self.configs.remove(seat);
    }

    fn add_bot(&mut self) {
        let free = SuitColour::VARIANTS.iter().copied().find(|&colour| self.wearer(colour).is_none());
        self.configs.push(self.new_bot(free.expect("there is a colour for each seat")));
    }

    fn new_bot(&self, colour: SuitColour) -> SeatConfig {
        let occupant = Occupant::Bot { character: None, skill: self.bot_skill() };
        let names = (colour as usize..).map(Identity::bot);
        let mut free = names.filter(|name| self.configs.iter().all(|config| config.identity != *name));
        let identity = free.next().expect("bots have more names than there are seats");
        SeatConfig::new(occupant, identity, Outfit::of_seat(colour as usize))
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
        // Guests have screens of their own.
        let at_host = self.shown_at(TerminalId::LOCAL).filter(|&seat| self[seat].occupant.is_for_a_person());
        (at_host.count() > MOST_VIEWS && !level.deck.is_standard_size())
            .then(|| format!("{name} is too large for more than {MOST_VIEWS} people to see; choose a level of at most 20x11"))
    }
}
