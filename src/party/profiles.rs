//! The list of profiles and the seats' names in the settings, and every change to them.

use super::{Identity, Party, PartyEvent};
use crate::scene::Seat;
use crate::store::{
    MOST_PROFILES, PlayerProfile, ProfileChange, ProfileId, Profiles, SettingChange, Settings,
    is_colour_name, tidy_name,
};
use crate::text::same_person;

impl Party {
    /// Plays with these profiles, and from now on saves them and the records.
    pub fn keep_profiles(&mut self, profiles: Profiles) {
        self.profiles = profiles;
        self.files.keep_players();
        for seat in 0..self.seats.len() {
            match self.seats[seat].occupant.device() {
                Some(device) => self.greet(seat, device, true),
                None => self.play_as(seat, self.seats[seat].identity.clone()),
            }
        }
    }

    pub fn profiles(&self) -> &Profiles {
        &self.profiles
    }

    /// Its records follow it. The error is what to tell the player.
    pub fn rename_profile(&mut self, id: ProfileId, name: &str) -> Result<(), String> {
        let (Some(old), name) = (self.profiles().get(id).cloned(), tidy_name(name)) else { return Ok(()) };
        // A guest at the table may have a name that is in neither list.
        let is_taken = self.preset_named(&name).is_some()
            || self.profiles().named(&name).is_some()
            || !self.is_free(&self.identity_named(&name), None);
        if name.is_empty() {
            return Err("A profile needs a name".to_owned());
        }
        if is_colour_name(&name) || is_taken && !same_person(&name, &old.name) {
            return Err(format!("The name {name} is taken"));
        }
        let preset = self.preset_named(&old.name);
        self.save_profile(PlayerProfile { name: name.clone(), ..old });
        if let Some(number) = preset {
            self.save_preset_name(number, name);
        }
        self.follow_seats();
        Ok(())
    }

    /// Names one of `[players]` in the settings. An empty name is its colour's. The error is what to tell the player.
    pub fn rename_preset(&mut self, number: usize, name: &str) -> Result<(), String> {
        let name = Some(tidy_name(name)).filter(|name| !name.is_empty());
        let name = name.unwrap_or_else(|| Settings::built_in().players[number].name.clone());
        let seat = self.seats.iter().position(|config| config.identity == Identity::Preset(number));
        if !self.is_free(&self.identity_named(&name), seat) {
            return Err(format!("{name} is at the table already"));
        }
        self.save_preset_name(number, name);
        Ok(())
    }

    fn save_preset_name(&mut self, number: usize, name: String) {
        self.settings.players[number].name.clone_from(&name);
        self.save_settings(&[SettingChange::new(format!("players.{}.name", number + 1), name)]);
    }

    /// Its records stay, for whoever takes its first name again.
    pub fn delete_profile(&mut self, id: ProfileId) {
        let is_it = |identity: &Identity| matches!(identity, Identity::Profile(profile) if profile.id == id);
        self.change_profiles(ProfileChange::Remove(id));
        self.roster.forget(is_it);
        if let Some(seat) = self.seats.iter().position(|config| is_it(&config.identity)) {
            self.play_as(seat, self.nameless(seat));
            self.follow_seats();
        }
    }

    /// What a guest chooses is not kept, and nor is what a colour's name wears.
    pub(super) fn edit_profile(&mut self, seat: Seat, change: impl FnOnce(&mut PlayerProfile)) {
        let profile =
            self.profile_of(&self.seats[seat].identity).filter(|_| !self.seats[seat].occupant.is_guest());
        if let Some(mut profile) = profile.filter(|profile| !is_colour_name(&profile.name)) {
            change(&mut profile);
            self.save_profile(profile);
        }
    }

    pub(super) fn save_profile(&mut self, profile: PlayerProfile) {
        for config in self.seats.iter_mut() {
            if matches!(&config.identity, Identity::Profile(old) if old.id == profile.id) {
                config.identity = Identity::Profile(profile.clone());
            }
        }
        self.change_profiles(ProfileChange::Put(profile));
    }

    fn change_profiles(&mut self, change: ProfileChange) {
        if self.profiles.apply(&change) {
            self.files.save_profile(change);
        } else {
            let refusal = format!(
                "There are {MOST_PROFILES} profiles, so this one is not saved. Delete one in Options."
            );
            self.events.push(PartyEvent::Fault(refusal));
        }
    }
}
