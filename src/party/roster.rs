//! Who each device plays as.

use std::collections::BTreeMap;

use super::{Identity, Party, SeatConfig};
use crate::devices::{Device, TerminalId};
use crate::scene::{Outfit, Seat};
use crate::store::{LONGEST_NAME, PlayerProfile, ProfileId, is_colour_name, tidy_name};
use crate::text::same_person;

#[derive(Default)]
pub struct Roster {
    /// Each device's seat, as it last was tonight.
    last: BTreeMap<Device, SeatConfig>,
    /// The name in each phone's field.
    typed: BTreeMap<Device, String>,
    /// The profile that each device has made and not yet played as. A phone that corrects the name replaces it.
    unplayed: BTreeMap<Device, ProfileId>,
}

impl Roster {
    /// No device is offered a player that `is_gone`.
    pub(super) fn forget(&mut self, is_gone: impl Fn(&Identity) -> bool) {
        self.last.retain(|_, last| !is_gone(&last.identity));
    }
}

impl Party {
    /// Whose records a seat plays for. A bot has none.
    pub fn profile_id(&self, seat: Seat) -> Option<ProfileId> {
        let config = self.seats.get(seat).filter(|config| config.occupant.is_for_a_person())?;
        Some(self.profile_of(&config.identity)?.id)
    }

    /// The names of the players who have no seat, in order.
    pub fn free_profile_names(&self) -> Vec<String> {
        self.free_players(None).iter().map(|identity| identity.name(&self.settings)).collect()
    }

    /// Makes a newcomer whoever their device was last, or else a preset. `keeps_preset` is for a seat
    /// from the command line, which has the name that the settings give it.
    pub(super) fn greet(&mut self, seat: Seat, device: Device, keeps_preset: bool) {
        let tonight =
            self.roster.last.get(&device).cloned().filter(|last| self.is_free(&last.identity, Some(seat)));
        let key = self.device_key(device);
        let stored =
            self.profiles().iter().find(|profile| key.iter().any(|key| profile.devices.contains(key)));
        let stored = stored.map(|profile| self.identity_named(&profile.name));
        let usual = if keeps_preset { self.seats[seat].identity.clone() } else { self.usual(seat) };
        match (tonight, self.roster.typed.get(&device).cloned()) {
            (Some(last), _) => {
                self.play_as(seat, last.identity);
                self.dress(seat, last.outfit);
                self.seats[seat].guest_resolver = last.guest_resolver;
            }
            (None, Some(name)) => {
                self.play_as(seat, usual);
                self.take_name(seat, device, &name);
            }
            (None, None) => {
                self.play_as(
                    seat,
                    stored.filter(|identity| self.is_free(identity, Some(seat))).unwrap_or(usual),
                );
            }
        }
    }

    /// A phone sends its name again each time that it connects, which must not undo a later pick.
    pub(super) fn hear_name(&mut self, device: Device, name: &str) {
        let name = Some(tidy_name(name)).filter(|name| !name.is_empty());
        let before = match &name {
            Some(name) => self.roster.typed.insert(device, name.clone()),
            None => self.roster.typed.remove(&device),
        };
        if before != name {
            self.roster.last.remove(&device);
            if let Some(seat) = self.seats.seat_of(device).or(self.seats.kept_for(device)) {
                let (outfit, id) = (self.outfit(seat), self.profile_id(seat));
                if let Some(mistyped) = self.roster.unplayed.remove(&device).filter(|&made| id == Some(made))
                {
                    self.delete_profile(mistyped);
                    self.dress(seat, outfit);
                }
                self.take_name(seat, device, &name.unwrap_or_default());
            }
        }
    }

    /// Makes `seat` the profile called `name`, which is made if need be. A name that is in use is
    /// numbered, and an empty one is a colour's.
    pub(super) fn take_name(&mut self, seat: Seat, device: Device, name: &str) {
        let (name, Outfit { colour, helmet }) = (tidy_name(name), self.outfit(seat));
        let numbered =
            (2..).map(|n| format!("{} {n}", name.chars().take(LONGEST_NAME - 2).collect::<String>()));
        let mut candidates =
            std::iter::once(name.clone()).chain(numbered).map(|name| self.identity_named(&name));
        let free =
            candidates.find(|identity| self.is_free(identity, Some(seat))).filter(|_| !name.is_empty());
        let identity = match free.unwrap_or_else(|| self.nameless(seat)) {
            Identity::Profile(new) if self.profiles().get(new.id).is_none() => {
                let resolver = self.seats.own_resolver(seat, &self.settings);
                let profile = PlayerProfile { colour: Some(colour), helmet: Some(helmet), resolver, ..new };
                if !self.seats[seat].occupant.is_guest() {
                    self.roster.unplayed.insert(device, profile.id);
                    self.save_profile(profile.clone());
                }
                Identity::Profile(profile)
            }
            known => known,
        };
        self.play_as(seat, identity);
    }

    /// Gives `seat` an identity, and as much of its outfit as is free.
    pub(super) fn play_as(&mut self, seat: Seat, identity: Identity) {
        let usual = match identity {
            Identity::Preset(number) => Outfit::of_seat(number),
            _ => self.outfit(seat),
        };
        let profile = self.profile_of(&identity).unwrap_or_default();
        self.seats[seat].identity = match identity {
            Identity::Profile(_) => Identity::Profile(profile.clone()),
            other => other,
        };
        self.seats[seat].guest_resolver = None;
        let (colour, helmet) =
            (profile.colour.unwrap_or(usual.colour), profile.helmet.unwrap_or(usual.helmet));
        self.dress(seat, Outfit { colour, helmet });
    }

    /// Notes who `seat` is, to offer that to its device next time.
    pub(super) fn remember(&mut self, seat: Seat) {
        let Some(device) = self.seats[seat].occupant.owner() else { return };
        self.roster.last.insert(device, self.seats[seat].clone());
    }

    /// Like [`Party::remember`], and for later launches too.
    pub(super) fn remember_for_good(&mut self, seat: Seat) {
        self.remember(seat);
        let Some(key) = self.seats[seat].occupant.device().and_then(|device| self.device_key(device)) else {
            return;
        };
        let id = self.profile_id(seat);
        let former = self.profiles().iter().find(|profile| profile.devices.contains(&key)).cloned();
        if former.as_ref().map(|profile| profile.id) != id {
            if let Some(mut former) = former {
                former.devices.retain(|other| *other != key);
                self.save_profile(former);
            }
            self.edit_profile(seat, |profile| profile.devices.push(key));
        }
    }

    /// Everyone with a name of their own who has no seat but `seat`, by name.
    pub(super) fn free_players(&self, seat: Option<Seat>) -> Vec<Identity> {
        let presets = self.settings.players.iter().map(|player| &player.name);
        let mut names: Vec<_> = presets.chain(self.profiles().iter().map(|profile| &profile.name)).collect();
        names.retain(|name| !is_colour_name(name));
        names.sort_by_cached_key(|name| name.to_lowercase());
        names.dedup_by(|a, b| same_person(a, b));
        let identities = names.into_iter().map(|name| self.identity_named(name));
        identities.filter(|identity| self.is_free(identity, seat)).collect()
    }

    /// A colour's name for `seat`, unless the settings have left none.
    pub(super) fn nameless(&self, seat: Seat) -> Identity {
        let is_nameless = |&number: &usize| is_colour_name(&self.settings.players[number].name);
        self.seats.free_presets(seat).find(is_nameless).map_or_else(|| self.usual(seat), Identity::Preset)
    }

    /// Closes every picker, as a match begins or the lobby closes.
    pub(super) fn settle_profiles(&mut self) {
        (0..self.seats.len()).for_each(|seat| self.close_picker(seat));
        self.keep_new_profiles();
    }

    /// From now on, a phone that changes its name leaves its old profile in place.
    pub(super) fn keep_new_profiles(&mut self) {
        self.roster.unplayed.clear();
    }

    /// In a match, the seat that `device` left to a bot. Any other bot's would come with another score.
    pub(super) fn seat_left_by(&self, device: Device) -> Option<Seat> {
        let last = self.roster.last.get(&device).filter(|_| self.live_match.is_some())?;
        self.seats.wearer(last.outfit.colour).filter(|&seat| self.seats[seat].occupant.is_bot())
    }

    pub(super) fn forget_device(&mut self, device: Device) {
        self.roster.last.remove(&device);
    }

    /// The preset that a newcomer to `seat` is offered.
    fn usual(&self, seat: Seat) -> Identity {
        // A player called Azure should wear it.
        let misleads = |number: usize| {
            let wearer = self.seats.wearer(Outfit::of_seat(number).colour).filter(|&other| other != seat);
            is_colour_name(&self.settings.players[number].name)
                && wearer.is_some_and(|other| !self.seats[other].occupant.is_bot())
        };
        let is_taken = |number| !self.is_free(&Identity::Preset(number), Some(seat));
        let best = self.seats.free_presets(seat).min_by_key(|&number| (is_taken(number), misleads(number)));
        Identity::Preset(best.unwrap_or(seat))
    }

    /// Nobody's colour changes during a match, a bot's included.
    fn dress(&mut self, seat: Seat, outfit: Outfit) {
        let bots_give_way = self.live_match.is_none();
        self.seats.wear(seat, outfit.colour, bots_give_way);
        self.seats[seat].outfit.helmet = outfit.helmet;
        self.seats.rename_namesake_bots(&self.settings);
    }

    /// Whether no person has that name, `seat` aside.
    pub(super) fn is_free(&self, identity: &Identity, seat: Option<Seat>) -> bool {
        let name = self.profile_name(identity);
        let mut others = self.seats.iter().enumerate().filter(|&(other, _)| Some(other) != seat);
        !others.any(|(_, other)| {
            !other.occupant.is_bot() && same_person(&self.profile_name(&other.identity), &name)
        })
    }

    fn profile_name(&self, identity: &Identity) -> String {
        match identity {
            Identity::Preset(number) => self.settings.players[*number].name.clone(),
            other => other.name(&self.settings),
        }
    }

    pub(super) fn preset_named(&self, name: &str) -> Option<usize> {
        self.settings.players.iter().position(|player| same_person(&player.name, name))
    }

    pub(super) fn identity_named(&self, name: &str) -> Identity {
        self.preset_named(name)
            .map_or_else(|| Identity::Profile(self.profiles().named_or_new(name)), Identity::Preset)
    }

    /// As it is now, whether or not it has been saved.
    pub(super) fn profile_of(&self, identity: &Identity) -> Option<PlayerProfile> {
        match identity {
            Identity::Preset(_) => Some(self.profiles().named_or_new(&self.profile_name(identity))),
            Identity::Profile(profile) => Some(self.profiles().get(profile.id).unwrap_or(profile).clone()),
            Identity::Bot(_) => None,
        }
    }

    /// What a device is known by from one launch to the next. A phone sends its own name, and a guest is a stranger.
    fn device_key(&self, device: Device) -> Option<String> {
        match device {
            Device::Keys(TerminalId::LOCAL, set) => Some(set.to_string()),
            Device::Pad(pad) => {
                let (model, pads) =
                    (self.devices.pads.layout(pad)?.model.name.clone(), self.devices.pads.connected());
                let number =
                    pads.iter().filter(|other| other.layout.model.name == model && other.id <= pad).count();
                Some(format!("{model} {number}"))
            }
            Device::Keys(..) | Device::Phone(_) => None,
        }
    }
}
