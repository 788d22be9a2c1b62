//! Who is at the table and what they have chosen, and the match that comes of it.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::Arc;

use crate::bots::{Character, Profile, Skill};
use crate::devices::Device;
use crate::devices::keyboard::KeySet;
use crate::game::Level;
use crate::intent::Resolver;
use crate::runner::{Plan, SeatPlan};
use crate::scene::{MAX_SEATS, Mutators, Seat};
use crate::store::{Catalogue, Settings};

/// The camera splits into at most this many views, so more people get only decks that fit.
pub const MOST_VIEWS: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Occupant {
    Person(Device),
    /// Named on the command line, and not connected yet.
    AwaitingPad,
    AwaitingPhone,
    /// Its pad was pulled out. The seat is kept, since names and colours go by seat.
    Unplugged,
    Script,
    /// With no character it is a plain bot, whose character goes by its place among the others.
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
}

impl SeatConfig {
    pub fn new(occupant: Occupant) -> Self {
        Self { occupant, shield: false }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Party {
    /// By seat. In the lobby, people come before bots.
    pub places: Vec<SeatConfig>,
    /// Bots fill the table up to this many seats.
    pub table_size: usize,
    pub mutators: Mutators,
    /// Every round is played here, if one is chosen.
    pub arena: Option<Arc<Level>>,
    /// Where `arena` was read from, to read it again when it is saved.
    pub arena_file: Option<PathBuf>,
    /// The next match's. Without one, each is random.
    pub seed: Option<u64>,
    /// In place of each seat's own.
    pub resolver: Option<Resolver>,
    /// Names typed on phones.
    pub names: BTreeMap<Device, String>,
}

impl Party {
    pub fn seat_of(&self, device: Device) -> Option<Seat> {
        self.seats_of(Occupant::Person(device)).next()
    }

    /// Until it has a seat, a phone can only ask for one.
    pub fn is_unseated_phone(&self, device: Device) -> bool {
        matches!(device, Device::Phone(_)) && self.seat_of(device).is_none()
    }

    pub fn seats_of(&self, occupant: Occupant) -> impl Iterator<Item = Seat> {
        (0..self.places.len()).filter(move |&seat| self.places[seat].occupant == occupant)
    }

    /// Gives a device that has just connected the first seat that was waiting for its kind.
    pub fn greet(&mut self, device: Device) {
        let awaited =
            if matches!(device, Device::Pad(_)) { Occupant::AwaitingPad } else { Occupant::AwaitingPhone };
        let seat = self.seats_of(awaited).next();
        if let Some(seat) = seat.filter(|_| self.seat_of(device).is_none()) {
            self.places[seat].occupant = Occupant::Person(device);
        }
    }

    /// The last bot's, which any new one shares.
    pub fn bot_skill(&self) -> Skill {
        let skill = self.places.iter().rev().find_map(|place| match place.occupant {
            Occupant::Bot { skill, .. } => Some(skill),
            _ => None,
        });
        skill.unwrap_or(Skill::Normal)
    }

    pub fn devices(&self) -> impl Iterator<Item = (Seat, Device)> {
        self.places.iter().enumerate().filter_map(|(seat, place)| Some((seat, place.occupant.device()?)))
    }

    pub fn people(&self) -> usize {
        self.places.iter().filter(|place| place.occupant.is_for_a_person()).count()
    }

    pub fn bots(&self) -> usize {
        self.places.iter().filter(|place| place.occupant.is_bot()).count()
    }

    /// Who may also fire with Space: the one keyboard player, or whoever would be the first.
    pub fn lone_keyboard(&self) -> Option<KeySet> {
        match KeySet::ALL.map(|set| self.seat_of(Device::local_keys(set)).is_some()) {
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
        let seat = self.next_seat()?;
        match self.places.get_mut(seat).filter(|place| place.occupant == Occupant::Unplugged) {
            Some(place) => place.occupant = Occupant::Person(device),
            None => self.places.insert(seat, SeatConfig::new(Occupant::Person(device))),
        }
        self.fill_to(self.table_size);
        Some(seat)
    }

    /// A bot takes a person's place. A bot's place stays empty.
    pub fn remove(&mut self, seat: Seat) {
        let was_bot = self.places.remove(seat).occupant.is_bot();
        self.fill_to(if was_bot { self.places.len() } else { self.table_size });
    }

    /// Adds or removes bots until the table has `seats`, or nobody but people.
    pub fn fill_to(&mut self, seats: usize) {
        self.table_size = seats.min(MAX_SEATS);
        let bot = Occupant::Bot { character: None, skill: self.bot_skill() };
        // Latecomers to a match took bots' seats, wherever those were.
        self.places.sort_by_key(|place| place.occupant.is_bot());
        self.places.resize(self.table_size.max(self.people()), SeatConfig::new(bot));
    }

    pub fn name(&self, seat: Seat, settings: &Settings) -> String {
        let typed = self.places.get(seat).and_then(|place| self.names.get(&place.occupant.device()?));
        typed.unwrap_or(&settings.players[seat].name).clone()
    }

    pub fn resolver_of(&self, seat: Seat, settings: &Settings) -> Resolver {
        let own = match self.places.get(seat) {
            Some(place) if place.occupant.is_bot() => settings.controls.resolver,
            _ => settings.resolver_of(seat),
        };
        self.resolver.unwrap_or(own)
    }

    pub fn fits(&self, level: &Level) -> bool {
        self.misfit(level).is_none()
    }

    /// Why not everyone could have a spawn on `level`, and see their own marine.
    pub fn misfit(&self, level: &Level) -> Option<String> {
        let (name, spawns, seats) = (&level.deck.name, level.spawns.len(), self.places.len());
        if spawns < seats {
            return Some(format!(
                "{name} has spawns for {spawns}, not for {seats} seats; seat fewer, or choose another level"
            ));
        }
        (self.people() > MOST_VIEWS && !level.deck.is_standard_size())
            .then(|| format!("{name} is too large for more than {MOST_VIEWS} people to see; choose a level of at most 20x11"))
    }

    pub fn plan(&self, settings: &Settings, catalogue: &Catalogue) -> Plan {
        let mut plain_bots = 0..;
        let seats = self.places.iter().enumerate().map(|(seat, place)| SeatPlan {
            name: self.name(seat, settings),
            bot: match place.occupant {
                Occupant::Bot { character, skill } => {
                    let plain = || Character::of_plain_bot(plain_bots.next().unwrap_or(0));
                    Some(Profile { character: character.unwrap_or_else(plain), skill })
                }
                _ => None,
            },
            resolver: self.resolver_of(seat, settings),
            shield: place.shield,
        });
        Plan {
            seats: seats.collect(),
            levels: self.arena.clone().map_or_else(|| self.rotation(catalogue), |arena| vec![arena]),
            mutators: self.mutators,
            seed: self.seed.unwrap_or_else(rand::random),
            controls: settings.controls,
            forgiveness: settings.forgiveness,
            rules: settings.rules,
        }
    }

    /// A phone's delay makes narrow places hard, so with one seated only roomy arenas come up.
    fn rotation(&self, catalogue: &Catalogue) -> Vec<Arc<Level>> {
        let is_phone = |place: &SeatConfig| {
            matches!(place.occupant, Occupant::Person(Device::Phone(_)) | Occupant::AwaitingPhone)
        };
        let arenas = || catalogue.levels().filter(|level| !level.is_practice() && self.fits(level));
        let roomy_only = self.places.iter().any(is_phone) && arenas().any(|level| level.roomy);
        arenas().filter(|level| level.roomy || !roomy_only).cloned().map(Arc::new).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::devices::pads::PadId;
    use crate::devices::phones::PhoneId;

    fn table_of_four() -> Party {
        let mut party = Party::default();
        party.fill_to(4);
        party
    }

    fn plan(party: &Party) -> Plan {
        party.plan(&Settings::built_in(), &Catalogue::built_in())
    }

    #[test]
    fn people_take_the_bots_places_and_then_new_ones_up_to_eight() {
        let mut party = table_of_four();
        let joined = (0..9).map(|pad| (party.join(Device::Pad(PadId(pad))), party.places.len()));
        let sizes: Vec<_> = joined.map(|(seat, size)| (seat.is_some(), size)).collect();
        assert_eq!(sizes[..8], [4, 4, 4, 4, 5, 6, 7, 8].map(|size| (true, size)));
        assert_eq!(sizes[8], (false, 8));
    }

    #[test]
    fn a_bot_replaces_a_person_who_leaves_but_a_removed_bot_stays_away() {
        let mut party = table_of_four();
        party.join(Device::local_keys(KeySet::Wasd));
        party.remove(3);
        assert_eq!((party.people(), party.bots()), (1, 2));
        party.remove(0);
        assert_eq!((party.people(), party.bots()), (0, 3));
    }

    #[test]
    fn an_unplugged_seat_goes_to_the_next_who_joins_and_nobody_moves() {
        let mut party = table_of_four();
        let pads = [0, 1, 2].map(|pad| Device::Pad(PadId(pad)));
        party.join(pads[0]);
        party.join(pads[1]);
        party.places[0].occupant = Occupant::Unplugged;
        assert_eq!((party.join(pads[2]), party.seat_of(pads[1]), party.bots()), (Some(0), Some(1), 2));
    }

    #[test]
    fn every_third_plain_bot_is_greedy() {
        let mut party = table_of_four();
        party.join(Device::local_keys(KeySet::Wasd));
        let characters: Vec<_> =
            plan(&party).seats.iter().filter_map(|seat| Some(seat.bot?.character)).collect();
        assert_eq!(characters, [Character::Loyal, Character::Loyal, Character::Greedy]);
    }

    #[test]
    fn a_seated_phone_gets_roomy_arenas() {
        let mut party = table_of_four();
        assert!(plan(&party).levels.iter().any(|level| !level.roomy));
        party.join(Device::Phone(PhoneId(0)));
        let levels = plan(&party).levels;
        assert!(levels.len() >= 8 && levels.iter().all(|level| level.roomy));
    }

    #[test]
    fn more_than_four_people_get_only_decks_that_fit() {
        let mut party = table_of_four();
        (0..8).for_each(|phone| _ = party.join(Device::Phone(PhoneId(phone))));
        let levels = plan(&party).levels;
        assert!(
            levels.len() >= 2
                && levels.iter().all(|level| level.deck.is_standard_size() && level.spawns.len() == 8)
        );
    }
}
