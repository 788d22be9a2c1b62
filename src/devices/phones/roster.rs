//! Every phone that the server knows, and which connection speaks for each.

use std::time::Instant;

use tokio::sync::watch;

use super::wire::CloseReason;
use super::{PhoneId, PhoneStatus};
use crate::devices::network::MOST_CONNECTIONS;
use crate::devices::{Device, DeviceEvent, Sink, Stamped};
use crate::intent::Input;

/// The other connections are kept for pages that are loading.
pub const MOST_PHONES: usize = MOST_CONNECTIONS - 4;

/// Past this, the unseated phone that came longest ago is forgotten.
const MOST_REMEMBERED: usize = 256;

/// What a connection has yet to pass on. Only the latest matters, so a stalled phone costs no memory.
#[derive(Clone, Default)]
pub struct Outbox {
    pub status: PhoneStatus,
    /// How many buzzes there have been, and the length of the last.
    pub buzzes: u64,
    pub buzz_milliseconds: u32,
    pub close_reason: Option<CloseReason>,
}

/// One connection's right to speak for a phone. It lapses when the phone connects again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ticket {
    pub phone: PhoneId,
    visit: u64,
}

struct Phone {
    /// The secret by which its page is recognised.
    key: String,
    ticket: Ticket,
    status: PhoneStatus,
    /// The way to its connection, while it has one.
    line: Option<watch::Sender<Outbox>>,
    /// Whether the game was last told `Connected`.
    present: bool,
}

pub struct PhoneRoster {
    phones: Vec<Phone>,
    next_id: usize,
    visits: u64,
    has_ended: bool,
    sink: Sink,
}

impl PhoneRoster {
    pub fn new(sink: Sink) -> Self {
        Self { phones: Vec::new(), next_id: 0, visits: 0, has_ended: false, sink }
    }

    /// Gives a connection its phone. A `borrowed` key, which a new tab found in its browser, takes
    /// over a phone only if no other page is playing as it.
    pub fn connect(
        &mut self,
        key: &str,
        borrowed: bool,
    ) -> Result<(Ticket, watch::Receiver<Outbox>), CloseReason> {
        if self.has_ended {
            return Err(CloseReason::Ended);
        }
        let known = self.phones.iter().position(|phone| phone.key == key);
        if let Some(index) = known.filter(|&index| self.phones[index].line.is_some()) {
            if borrowed {
                return Err(CloseReason::KeyInUse);
            }
            self.cut(index, Some(CloseReason::Replaced));
        }
        if self.phones.iter().filter(|phone| phone.line.is_some()).count() >= MOST_PHONES {
            let seated = known.is_some_and(|index| self.phones[index].status.is_seated());
            let onlooker = self.phones.iter().rposition(|p| p.line.is_some() && !p.status.is_seated());
            self.cut(onlooker.filter(|_| seated).ok_or(CloseReason::Crowded)?, Some(CloseReason::Crowded));
        }
        let index = known.unwrap_or_else(|| self.enrol(key));
        let phone = &mut self.phones[index];
        self.visits += 1;
        phone.ticket.visit = self.visits;
        let (line, outbox) = watch::channel(Outbox { status: phone.status.clone(), ..Outbox::default() });
        phone.line = Some(line);
        let ticket = phone.ticket;
        if !std::mem::replace(&mut phone.present, true) {
            self.emit(DeviceEvent::Connected(Device::Phone(ticket.phone)));
        }
        Ok((ticket, outbox))
    }

    pub fn report(&self, ticket: Ticket, events: impl IntoIterator<Item = DeviceEvent>) {
        if self.holder(ticket).is_some_and(|index| self.phones[index].line.is_some()) {
            let at = Instant::now();
            events.into_iter().for_each(|event| (self.sink)(Stamped { at, event }));
        }
    }

    /// The connection is over, so its buttons come up.
    pub fn hang_up(&mut self, ticket: Ticket) {
        if let Some(index) = self.holder(ticket) {
            self.cut(index, None);
        }
    }

    /// Tells the game that the phone has gone, unless it has come back.
    pub fn report_gone(&mut self, ticket: Ticket) {
        if let Some(index) = self.holder(ticket) {
            self.phones[index].present = false;
            self.emit(DeviceEvent::Disconnected(Device::Phone(ticket.phone)));
        }
    }

    /// Sends every phone away, and any that comes later.
    pub fn end(&mut self) {
        self.has_ended = true;
        (0..self.phones.len()).for_each(|index| self.cut(index, Some(CloseReason::Ended)));
    }

    pub fn show(&mut self, id: PhoneId, status: PhoneStatus) {
        if let Some(phone) = self.phones.iter_mut().find(|phone| phone.ticket.phone == id) {
            phone.status = status.clone();
            if let Some(line) = &phone.line {
                line.send_modify(|outbox| outbox.status = status);
            }
        }
    }

    pub fn buzz(&self, id: PhoneId, milliseconds: u32) {
        let phone = self.phones.iter().find(|phone| phone.ticket.phone == id);
        if let Some(line) = phone.and_then(|phone| phone.line.as_ref()) {
            line.send_modify(|outbox| {
                outbox.buzzes += 1;
                outbox.buzz_milliseconds = milliseconds;
            });
        }
    }

    fn enrol(&mut self, key: &str) -> usize {
        if self.phones.len() >= MOST_REMEMBERED
            && let Some(index) = self.phones.iter().position(|p| p.line.is_none() && !p.status.is_seated())
            && let Phone { present: true, ticket, .. } = self.phones.remove(index)
        {
            self.emit(DeviceEvent::Disconnected(Device::Phone(ticket.phone)));
        }
        let ticket = Ticket { phone: PhoneId(self.next_id), visit: 0 };
        self.next_id += 1;
        let status = PhoneStatus::default();
        self.phones.push(Phone { key: key.to_owned(), ticket, status, line: None, present: false });
        self.phones.len() - 1
    }

    fn cut(&mut self, index: usize, close_reason: Option<CloseReason>) {
        if let Some(line) = self.phones[index].line.take() {
            line.send_modify(|outbox| outbox.close_reason = close_reason);
            self.emit(DeviceEvent::Input(Device::Phone(self.phones[index].ticket.phone), Input::ReleaseAll));
        }
    }

    fn holder(&self, ticket: Ticket) -> Option<usize> {
        self.phones.iter().position(|phone| phone.ticket == ticket)
    }

    fn emit(&self, event: DeviceEvent) {
        (self.sink)(Stamped { at: Instant::now(), event });
    }
}
