//! Choosing who to be, in one's own card of the lobby. Every choice takes effect at once.

use strum::{Display, VariantArray};

use super::{Identity, NameField, NameOutcome, Party, PartyEvent};
use crate::devices::{Device, DeviceEvent, MenuAction, TerminalId};
use crate::intent::{Direction, Input, Resolver};
use crate::scene::{Helmet, Seat, SuitColour};
use crate::store::{DEFAULT_RESOLVER, SettingChange};

#[derive(Clone, Copy, Debug, Default, Display, PartialEq, Eq, VariantArray)]
pub enum PickerRow {
    #[default]
    Player,
    Colour,
    Helmet,
    Resolver,
    Leave,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Picker {
    pub row: PickerRow,
    /// The first row has been turned to a player who is yet to be named.
    pub is_on_new: bool,
    pub naming: Option<NameField>,
}

impl Party {
    pub fn picker(&self, device: Device) -> Option<&Picker> {
        self.seats[self.seats.seat_of(device)?].picker.as_ref()
    }

    pub fn open_picker(&mut self, seat: Seat) {
        if let Some(device) = self.seats[seat].occupant.device().filter(|_| self.seats[seat].picker.is_none())
        {
            self.play(device, Input::ReleaseAll);
            self.seats[seat].picker = Some(Picker::default());
            self.events.push(PartyEvent::Picked);
        }
    }

    /// The seat whose name is being typed at `terminal`.
    pub fn typist(&self, terminal: TerminalId) -> Option<Seat> {
        let is_typing = |&(seat, device): &(Seat, Device)| {
            matches!(device, Device::Keys(at, _) if at == terminal)
                && self.seats[seat].picker.as_ref().is_some_and(|picker| picker.naming.is_some())
        };
        self.seats.devices().find(is_typing).map(|(seat, _)| seat)
    }

    /// The next helmet that the campaign's medals will give `seat`.
    pub fn next_helmet(&self, seat: Seat) -> Option<Helmet> {
        Helmet::VARIANTS.get(self.helmets(seat).len()).copied()
    }

    /// Gives an event from `terminal`, or from a pad or phone beside it, to the picker that it is for.
    /// Returns whether it was used up. Fire closes a picker, and is still a shot.
    pub fn pick(&mut self, event: &DeviceEvent, terminal: TerminalId) -> bool {
        let typist = self.typist(terminal).filter(|_| NameField::takes_from_keyboard(event));
        let presser = event.press().and_then(|press| self.seats.seat_of(press.device));
        let Some(seat) = typist.or(presser) else { return false };
        let Some(mut picker) = self.seats[seat].picker.clone() else { return false };
        let action = event.menu().map(|(_, action)| action);
        if let Some(field) = &mut picker.naming {
            let outcome = field.event(event);
            picker.is_on_new &= outcome == NameOutcome::Open;
            picker.naming.take_if(|_| outcome == NameOutcome::Cancelled);
            self.seats[seat].picker = Some(picker);
            if outcome == NameOutcome::Saved {
                self.finish_naming(seat);
            }
        } else if let Some(MenuAction::Move(way)) = action {
            self.move_in_picker(seat, picker, way);
        } else if action != Some(MenuAction::Confirm) && !event.fires() {
            return false;
        } else if let (PickerRow::Leave, Some(device)) = (picker.row, self.seats[seat].occupant.device()) {
            self.leave(device);
        } else if picker.is_on_new {
            self.seats[seat].picker = Some(Picker { naming: Some(NameField::default()), ..picker });
        } else {
            self.close_picker(seat);
            return false;
        }
        self.events.push(PartyEvent::Picked);
        self.follow_seats();
        true
    }

    /// Keeps whatever has been chosen or typed.
    pub fn close_picker(&mut self, seat: Seat) {
        self.finish_naming(seat);
        if self.seats[seat].picker.take().is_some() {
            self.remember_for_good(seat);
        }
    }

    fn finish_naming(&mut self, seat: Seat) {
        let field = self.seats[seat].picker.as_mut().and_then(|picker| picker.naming.take());
        let name = field.map(|field| field.name()).filter(|name| !name.is_empty());
        if let Some((name, device)) = name.zip(self.seats[seat].occupant.device()) {
            let before = self.profile_of(&self.seats[seat].identity);
            self.take_name(seat, device, &name);
            self.pass_on_medals(before, seat);
        }
    }

    fn move_in_picker(&mut self, seat: Seat, mut picker: Picker, way: Direction) {
        let (across, down) = way.delta();
        match picker.row {
            // The rows do not wrap, so that up and fire from the first is never Leave.
            row if down != 0 => {
                let next = PickerRow::VARIANTS.get((row as usize).saturating_add_signed(down as isize));
                (picker.row, picker.is_on_new) = (next.copied().unwrap_or(row), false);
            }
            PickerRow::Player => picker.is_on_new = self.turn_player(seat, picker.is_on_new, across),
            PickerRow::Colour => {
                let mut colour = cycled(SuitColour::VARIANTS, &self.outfit(seat).colour, across);
                while !self.seats.wear(seat, colour, true) {
                    colour = cycled(SuitColour::VARIANTS, &colour, across);
                }
                self.edit_profile(seat, |profile| profile.colour = Some(colour));
            }
            PickerRow::Helmet => {
                let helmet = cycled(self.helmets(seat), &self.outfit(seat).helmet, across);
                self.seats[seat].outfit.helmet = helmet;
                self.edit_profile(seat, |profile| profile.helmet = Some(helmet));
            }
            PickerRow::Resolver => self.turn_resolver(seat, across),
            PickerRow::Leave => {}
        }
        self.seats[seat].picker = Some(picker);
    }

    /// The ring is a colour's name, each free player, and a new one. Returns whether it is now on the new one.
    fn turn_player(&mut self, seat: Seat, is_on_new: bool, by: i32) -> bool {
        let (mut players, own) = (self.free_players(Some(seat)), self.seats[seat].identity.clone());
        let first = if players.contains(&own) { self.nameless(seat) } else { own.clone() };
        if !players.contains(&first) {
            players.insert(0, first);
        }
        let ring: Vec<_> = players.into_iter().map(Some).chain([None]).collect();
        let Some(next) = cycled(&ring, &Some(own.clone()).filter(|_| !is_on_new), by) else { return true };
        if next != own {
            self.play_as(seat, next);
        }
        false
    }

    fn turn_resolver(&mut self, seat: Seat, by: i32) {
        let ring: Vec<_> = [None].into_iter().chain(Resolver::VARIANTS.iter().copied().map(Some)).collect();
        let resolver = cycled(&ring, &self.seats.own_resolver(seat, &self.settings), by);
        match self.seats[seat].identity {
            _ if self.seats[seat].occupant.is_guest() => self.seats[seat].guest_resolver = Some(resolver),
            Identity::Preset(number) => {
                self.settings.players[number].resolver = resolver;
                let name = resolver.map_or(DEFAULT_RESOLVER.to_owned(), |resolver| resolver.to_string());
                self.save_settings(&[SettingChange::new(format!("players.{}.resolver", number + 1), name)]);
            }
            _ => self.edit_profile(seat, |profile| profile.resolver = resolver),
        }
    }

    fn helmets(&self, seat: Seat) -> &'static [Helmet] {
        let medals = self.profile_id(seat).map_or(0, |profile| self.progress.saved.campaign_medals(profile));
        &Helmet::VARIANTS[..Helmet::VARIANTS.partition_point(|helmet| helmet.medals() <= medals)]
    }
}

/// The choice `by` places on from `current`, around the ring.
fn cycled<T: Clone + PartialEq>(ring: &[T], current: &T, by: i32) -> T {
    let index = ring.iter().position(|choice| choice == current).unwrap_or(0);
    ring[(index as i32 + by).rem_euclid(ring.len() as i32) as usize].clone()
}
