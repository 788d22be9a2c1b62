//! What each seat is called, and what it wears.

use super::Seats;
use crate::intent::Resolver;
use crate::scene::{MAX_SEATS, Outfit, Seat, SuitColour};
use crate::store::{PlayerProfile, Settings};
use crate::text::same_person;

/// Twice as many as there are seats, so that one is free whatever the people are called.
const BOT_NAMES: [&str; 2 * MAX_SEATS] = [
    "Rivet", "Cog", "Servo", "Gizmo", "Piston", "Dynamo", "Ratchet", "Gasket", "Sprocket", "Widget", "Diode",
    "Winch", "Relay", "Flange", "Spigot", "Tappet",
];

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Identity {
    /// One of the eight in `[players]` in the settings, which has its name and resolver.
    Preset(usize),
    Profile(PlayerProfile),
    /// One of [`BOT_NAMES`].
    Bot(usize),
}

impl Identity {
    pub(super) fn bot(number: usize) -> Self {
        Self::Bot(number % BOT_NAMES.len())
    }

    pub fn name(&self, settings: &Settings) -> String {
        match self {
            Self::Bot(number) => BOT_NAMES[*number].to_owned(),
            Self::Profile(profile) => profile.name.clone(),
            Self::Preset(number) => {
                let name = &settings.players[*number].name;
                let earlier = settings.players[..*number].iter();
                match earlier.filter(|other| same_person(&other.name, name)).count() {
                    0 => name.clone(),
                    namesakes => format!("{name} {}", namesakes + 1),
                }
            }
        }
    }

    fn has_bots_name(&self, number: usize, settings: &Settings) -> bool {
        match self {
            Self::Bot(own) => *own == number,
            _ => same_person(&self.name(settings), BOT_NAMES[number]),
        }
    }

    /// `None` is the one in `[controls]`.
    pub fn resolver(&self, settings: &Settings) -> Option<Resolver> {
        match self {
            Self::Preset(number) => settings.players[*number].resolver,
            Self::Profile(profile) => profile.resolver,
            Self::Bot(_) => None,
        }
    }
}

impl Seats {
    pub fn name(&self, seat: Seat, settings: &Settings) -> String {
        self.get(seat).map_or(&Identity::Preset(seat), |config| &config.identity).name(settings)
    }

    pub fn outfit(&self, seat: Seat) -> Outfit {
        self.get(seat).map_or(Outfit::of_seat(seat), |config| config.outfit)
    }

    pub fn own_resolver(&self, seat: Seat, settings: &Settings) -> Option<Resolver> {
        let config = self.get(seat)?;
        config.guest_resolver.unwrap_or_else(|| config.identity.resolver(settings))
    }

    pub(super) fn wearer(&self, colour: SuitColour) -> Option<Seat> {
        self.iter().position(|config| config.outfit.colour == colour)
    }

    /// Gives `seat` a colour, unless another person has it. A bot that has it swaps, if `bots_give_way`.
    pub(super) fn wear(&mut self, seat: Seat, colour: SuitColour, bots_give_way: bool) -> bool {
        match self.wearer(colour).filter(|&other| other != seat) {
            Some(other) if bots_give_way && self[other].occupant.is_bot() => {
                self[other].outfit = Outfit::of_seat(self[seat].outfit.colour as usize);
            }
            Some(_) => return false,
            None => {}
        }
        self[seat].outfit.colour = colour;
        true
    }

    /// The presets that no other seat has, beginning with the one that is named after the colour of `seat`.
    pub(super) fn free_presets(&self, seat: Seat) -> impl Iterator<Item = usize> {
        let first = self[seat].outfit.colour as usize;
        (first..first + MAX_SEATS).map(|number| number % MAX_SEATS).filter(move |&number| {
            (0..self.len()).all(|other| other == seat || self[other].identity != Identity::Preset(number))
        })
    }

    pub(super) fn free_preset(&self, seat: Seat) -> usize {
        self.free_presets(seat).next().expect("there is a preset for each seat")
    }

    /// Finds another name for any bot that has a person's.
    pub(super) fn rename_namesake_bots(&mut self, settings: &Settings) {
        for seat in 0..self.len() {
            while let Identity::Bot(number) = self[seat].identity
                && (0..self.len())
                    .any(|other| other != seat && self[other].identity.has_bots_name(number, settings))
            {
                self[seat].identity = Identity::bot(number + 1);
            }
        }
    }
}
