//! One pad's buttons, d-pad and stick into device events.

use std::time::Instant;

use super::dpad::DpadFilter;
use super::layout::back_beside;
use super::stick::{StickFilter, Tilt};
use super::{PadButton, PadEvent, PadId, Settings};
use crate::devices::{
    Device, DeviceEvent, MENU_REPEAT_DELAY, MENU_REPEAT_PERIOD, MenuAction, Press, Pressed, Sink, Stamped,
};
use crate::intent::{Button, Buttons, Direction, Input, Stick};

pub struct Pad {
    id: PadId,
    sink: Sink,
    dpad: DpadFilter,
    stick: StickFilter,
    /// False for a stick that is made of switches, whose directions come as the d-pad's.
    pub stick_steers: bool,
    /// The button that last went back in a menu, while it is down.
    backing: Option<PadButton>,
    /// What each button holds down, as it was bound when pressed.
    down: Vec<(PadButton, Button)>,
    directions: Vec<Direction>,
    position: Stick,
    repeat: Option<(Direction, Instant)>,
}

impl Pad {
    pub fn connected(id: PadId, sink: Sink, at: Instant) -> Self {
        let (dpad, stick) = Default::default();
        let pad = Self {
            id,
            sink,
            dpad,
            stick,
            stick_steers: true,
            backing: None,
            down: Vec::new(),
            directions: Vec::new(),
            position: Stick::CENTRE,
            repeat: None,
        };
        pad.send(DeviceEvent::Connected(Device::Pad(id)), at);
        pad
    }

    pub fn disconnected(self, at: Instant) {
        self.input(Input::ReleaseAll, at);
        self.send(DeviceEvent::Disconnected(Device::Pad(self.id)), at);
    }

    pub fn tell(&self, event: PadEvent, at: Instant) {
        self.send(DeviceEvent::Pad(self.id, event), at);
    }

    /// A player who is walking holds fire and leap to play, not to pause.
    pub fn pause_if_still(&self, at: Instant) {
        if self.directions.is_empty() {
            self.press(Press::in_menu(Device::Pad(self.id), MenuAction::Start), at);
        }
    }

    /// `confirm` is the button that this pad's maker confirms with.
    pub fn pressed(&mut self, pressed: PadButton, confirm: PadButton, at: Instant, settings: &Settings) {
        let uses = [(&settings.fire, Button::Fire), (&settings.leap, Button::Leap)];
        let button = uses.into_iter().find(|(bound, _)| bound.contains(&pressed)).map(|(_, button)| button);
        let menu = match button {
            _ if settings.pause.contains(&pressed) => Some(MenuAction::Start),
            _ if pressed == confirm => Some(MenuAction::Confirm),
            _ if pressed == back_beside(confirm) => Some(MenuAction::Back),
            Some(Button::Leap) => Some(MenuAction::Back),
            other => other.map(|_| MenuAction::Confirm),
        };
        // Confirm is ignored while back is down. On the title, holding both would otherwise quit.
        let menu = menu.filter(|&action| action != MenuAction::Confirm || self.backing.is_none());
        if menu == Some(MenuAction::Back) {
            self.backing = Some(pressed);
        }
        if let Some(button) = button {
            self.down.retain(|&(down, _)| down != pressed);
            self.down.push((pressed, button));
        }
        let (device, pressed) = (Device::Pad(self.id), Some(Pressed::PadButton(pressed)));
        self.press(Press { device, pressed, menu, input: button.map(Input::Press) }, at);
    }

    pub fn released(&mut self, released: PadButton, at: Instant) {
        self.backing.take_if(|&mut button| button == released);
        let Some(index) = self.down.iter().position(|&(down, _)| down == released) else { return };
        let (_, button) = self.down.remove(index);
        if !self.down.iter().any(|&(_, other)| other == button) {
            self.input(Input::Release(button), at);
        }
    }

    /// Takes one whole report of the d-pad and the stick.
    pub fn moved(&mut self, dpad: Buttons, tilt: Tilt, at: Instant, settings: &Settings) {
        self.settle(at, settings);
        let tap = self.dpad.changed(dpad, at, settings);
        self.stick.moved(tilt, at, settings);
        if let Some(tap) = tap {
            self.publish(Some(tap), at);
        }
        self.publish(None, at);
    }

    /// When [`Self::settle`] has something to do.
    pub fn deadline(&self, settings: &Settings) -> Option<Instant> {
        let deadlines = [self.dpad.deadline(settings), self.stick.deadline(), self.repeat.map(|(_, at)| at)];
        deadlines.into_iter().flatten().min()
    }

    pub fn settle(&mut self, now: Instant, settings: &Settings) {
        self.dpad.settle(now, settings);
        self.stick.settle(now, settings);
        self.publish(None, now);
        if let Some((direction, _)) = self.repeat.filter(|&(_, due)| due <= now) {
            self.press(Press::in_menu(Device::Pad(self.id), MenuAction::Move(direction)), now);
            self.repeat = Some((direction, now + MENU_REPEAT_PERIOD));
        }
    }

    /// Sends the difference between what the filters hold and what the game was last told.
    fn publish(&mut self, tap: Option<Direction>, at: Instant) {
        let stick = self.stick.direction().filter(|_| self.stick_steers);
        let held: Vec<_> = tap.into_iter().chain(self.dpad.held()).chain(stick).collect();
        for &gone in self.directions.iter().filter(|direction| !held.contains(direction)) {
            self.input(Input::Release(gone.into()), at);
        }
        self.directions.retain(|direction| held.contains(direction));
        self.repeat.take_if(|(direction, _)| !held.contains(direction));
        // Before the presses, so that a drone never flies a tick along the grid by mistake.
        if self.stick.position() != self.position {
            self.position = self.stick.position();
            self.input(Input::Stick(self.position), at);
        }
        for direction in held {
            if !self.directions.contains(&direction) {
                self.directions.push(direction);
                self.repeat = Some((direction, at + MENU_REPEAT_DELAY));
                self.press(Press::of_button(Device::Pad(self.id), direction.into()), at);
            }
        }
    }

    fn press(&self, press: Press, at: Instant) {
        self.send(DeviceEvent::Press(press), at);
    }

    fn input(&self, input: Input, at: Instant) {
        self.send(DeviceEvent::Input(Device::Pad(self.id), input), at);
    }

    fn send(&self, event: DeviceEvent, at: Instant) {
        (self.sink)(Stamped { at, event });
    }
}
