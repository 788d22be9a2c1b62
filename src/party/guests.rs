//! What the party knows of the ssh door and of who has come through it. The loop works the door.

use std::collections::BTreeMap;
use std::net::IpAddr;
use std::time::Duration;

use super::{Party, PartyEvent};
use crate::devices::network::Address;
use crate::devices::{Device, TerminalId};

#[derive(Default)]
pub struct Guests {
    /// While the door is open.
    pub sign: Option<DoorSign>,
    pub present: BTreeMap<TerminalId, Guest>,
    /// What the host has asked for since the last tick.
    pub requests: Vec<DoorRequest>,
}

/// What a friend needs to know to come in.
#[derive(Clone, Debug)]
pub struct DoorSign {
    /// Never empty. The first is the one on show.
    pub addresses: Vec<Address>,
    pub port: u16,
    pub code: String,
    pub fingerprint: String,
}

#[derive(Clone, Copy, Debug)]
pub struct Guest {
    pub address: IpAddr,
    /// `None` while nothing is heard from them.
    pub round_trip: Option<Duration>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DoorRequest {
    Open,
    /// Every guest goes too.
    Close,
    /// It also changes the code.
    Remove(TerminalId),
}

impl DoorSign {
    pub fn command(&self) -> String {
        format!("ssh -p {} {}@{}", self.port, self.code, self.addresses[0].ip)
    }
}

impl Guests {
    /// As in `12 ms`, where `device` is a guest's keyboard.
    pub fn round_trip(&self, device: Device) -> Option<String> {
        let round_trip = self.present.get(&device.terminal())?.round_trip;
        Some(round_trip.map_or("silent".to_owned(), |time| format!("{} ms", time.as_micros().div_ceil(1000))))
    }
}

impl Party {
    /// The door has opened, or its code has changed. The address that the host chose stays on show.
    pub fn post_sign(&mut self, mut sign: DoorSign) {
        if let Some(old) = self.guests.sign.take() {
            sign.addresses = old.addresses;
        }
        if let Err(error) = self.files.log_ssh(&sign) {
            self.events.push(PartyEvent::Fault(format!("The log has stopped: {error}")));
        }
        self.guests.sign = Some(sign);
    }
}
