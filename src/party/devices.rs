//! The pads and phones, and what every device is holding down.

use std::collections::{BTreeMap, BTreeSet};
use std::net::SocketAddr;

use super::Seats;
use crate::devices::pads::{PadId, Pads};
use crate::devices::phones::{PhoneId, Phones};
use crate::devices::{Device, DeviceEvent, Sink};
use crate::intent::{Buttons, Input};
use crate::runner::Runner;
use crate::store::Settings;

pub struct Devices {
    pub pads: Pads,
    /// `None` while the server is off.
    pub phones: Option<Phones>,
    /// The phones that are connected now.
    pub phones_present: Vec<PhoneId>,
    unplugged: BTreeSet<PadId>,
    held: BTreeMap<Device, Buttons>,
    sink: Sink,
}

impl Devices {
    pub(super) fn start(settings: &Settings, sink: Sink) -> Self {
        // A pad that is really plugged in must not play in a unit test.
        let pads =
            if cfg!(test) { Pads::unread(&settings.pads) } else { Pads::start(&settings.pads, sink.clone()) };
        Self {
            pads,
            phones: None,
            phones_present: Vec::new(),
            unplugged: BTreeSet::new(),
            held: BTreeMap::new(),
            sink,
        }
    }

    pub fn is_unplugged(&self, device: Device) -> bool {
        matches!(device, Device::Pad(pad) if self.unplugged.contains(&pad))
    }

    pub(super) fn start_phones(
        &mut self,
        address: Option<SocketAddr>,
        settings: &Settings,
    ) -> anyhow::Result<&Phones> {
        let phones = Phones::start(address, &settings.phones, settings.controls.pivot, self.sink.clone())?;
        Ok(self.phones.insert(phones))
    }

    pub(super) fn note(&mut self, event: &DeviceEvent) {
        if let Some((device, input)) = event.input() {
            let down = self.held.entry(device).or_default();
            match input {
                Input::Press(button) => down.set(button, true),
                Input::Release(button) => down.set(button, false),
                Input::Held(buttons) => *down = buttons,
                Input::ReleaseAll | Input::Stroke(..) => *down = Buttons::NONE,
                Input::Stick(_) | Input::Beacon(_) => {}
            }
        }
        match *event {
            DeviceEvent::Connected(Device::Phone(phone)) => self.phones_present.push(phone),
            DeviceEvent::Connected(Device::Pad(pad)) => _ = self.unplugged.remove(&pad),
            DeviceEvent::Disconnected(device) => {
                if let Device::Pad(pad) = device {
                    self.unplugged.insert(pad);
                }
                self.held.remove(&device);
                self.phones_present.retain(|&phone| Device::Phone(phone) != device);
            }
            _ => {}
        }
    }

    /// Tells a new runner which directions are already down, since no device will press them again.
    pub(super) fn hand_over_held(&self, seats: &Seats, runner: &mut Runner) {
        for (seat, device) in seats.devices() {
            let down = self.held.get(&device).copied().unwrap_or_default();
            let directions = down.iter().filter(|button| button.direction().is_some());
            runner.send_while_stopped(seat, Input::Held(directions.collect()));
        }
    }
}
