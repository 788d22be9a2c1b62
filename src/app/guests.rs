//! Guests coming through the door, falling silent, and going.

use std::collections::BTreeMap;
use std::net::{IpAddr, SocketAddr};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use super::allowance::Allowance;
use super::door::{Arrival, Door, Link};
use super::inbox::signals_to;
use super::{App, Inbox, Viewer};
use crate::devices::keyboard::{KeySet, Keyboard};
use crate::devices::{Device, DeviceEvent, Sink, TerminalId};
use crate::party::{DoorRequest, Guest};
use crate::store::Task;
use crate::terminal::{Environment, Terminal};

const MOST_GUESTS: usize = 16;
/// A guest who is silent for this long counts as dropped until they are heard again.
const SILENCE: Duration = Duration::from_secs(3);
/// After this long, someone who connects from the same place is taken to be that guest.
const SILENCE_OF_A_DEAD_LINK: Duration = Duration::from_secs(10);
/// Several times what two players can press.
const EVENTS_A_SECOND: u32 = 200;
/// How long quitting waits for guests to take their last bytes, once their terminals are given back.
const LAST_WAIT: Duration = Duration::from_millis(500);

const KEYS_ARE_DELAYED: &str =
    "Your ssh holds each key for up to 20 ms. Add -o ObscureKeystrokeTiming=no to stop that.";

#[derive(Default)]
pub struct Doorway {
    /// Where the door opens. Without one, on every interface.
    pub address: Option<SocketAddr>,
    door: Option<Door>,
    opening: Option<Task<anyhow::Result<Door>>>,
    visits: BTreeMap<TerminalId, Visit>,
    /// Those whose link was lost, latest last. Each comes back under the same id, and so to the same seat.
    dropped: Vec<(TerminalId, Origin)>,
    guests_so_far: usize,
    /// Threads that are giving terminals back.
    goodbyes: Vec<(JoinHandle<()>, Arc<Link>)>,
}

struct Visit {
    link: Arc<Link>,
    origin: Origin,
    is_silent: bool,
    /// Its threads outlive it, and must not speak for the next guest with its id.
    is_over: Arc<AtomicBool>,
}

/// All that tells one guest from another, since they share the code.
#[derive(Clone, PartialEq)]
struct Origin {
    address: IpAddr,
    term: Option<String>,
}

impl App {
    pub(super) fn keep_door(&mut self, door: Door) {
        self.party.post_sign(door.sign());
        self.doorway.door = Some(door);
    }

    /// Does what the host has asked, lets in who has come, and sees how each link is doing.
    pub(super) fn tend_door(&mut self, inbox: &Inbox) {
        for request in std::mem::take(&mut self.party.guests.requests) {
            self.grant(request);
        }
        if let Some(opened) = self.doorway.opening.as_ref().and_then(Task::poll) {
            self.doorway.opening = None;
            match opened {
                Ok(door) => self.keep_door(door),
                Err(error) => self.tell(TerminalId::LOCAL, format!("{error:#}")),
            }
        }
        while let Some(arrival) = self.doorway.door.as_ref().and_then(Door::next_arrival) {
            self.admit(arrival, inbox);
        }
        for terminal in self.doorway.visits.keys().copied().collect::<Vec<_>>() {
            self.watch_link(terminal);
        }
        self.doorway.goodbyes.retain(|(_, link)| !link.is_closed());
    }

    /// A guest's viewer has finished, because they chose to leave or because their link has gone.
    pub(super) fn see_off(&mut self, terminal: TerminalId) {
        match self.doorway.visits.get(&terminal).filter(|visit| visit.link.is_closed()) {
            Some(visit) => {
                self.doorway.dropped.push((terminal, visit.origin.clone()));
                self.doorway.dropped.drain(..self.doorway.dropped.len().saturating_sub(MOST_GUESTS));
            }
            None => self.party.remove_guest(terminal),
        }
        self.end_visit(terminal, "you have left the game.");
    }

    /// Gives every guest their terminal back. The door shuts when the result is dropped.
    pub(super) fn close_door(&mut self, farewell: &'static str) -> ClosingDoor {
        for terminal in self.doorway.visits.keys().copied().collect::<Vec<_>>() {
            self.party.remove_guest(terminal);
            self.end_visit(terminal, farewell);
        }
        (self.party.guests.sign, self.doorway.opening) = (None, None);
        ClosingDoor { goodbyes: std::mem::take(&mut self.doorway.goodbyes), _door: self.doorway.door.take() }
    }

    fn grant(&mut self, request: DoorRequest) {
        match (request, &self.doorway.door) {
            (DoorRequest::Open, None) => {
                let address = self.doorway.address;
                self.doorway.opening.get_or_insert_with(|| Task::start("door", move || Door::open(address)));
            }
            (DoorRequest::Close, _) => {
                let closing = self.close_door("the host has closed the door.");
                thread::spawn(move || drop(closing));
            }
            (DoorRequest::Remove(terminal), Some(door)) => {
                door.change_code();
                self.party.post_sign(door.sign());
                self.party.remove_guest(terminal);
                self.end_visit(terminal, "the host has removed you.");
            }
            _ => {}
        }
    }

    fn admit(&mut self, Arrival { link, keys, variables, delays_keys }: Arrival, inbox: &Inbox) {
        if self.doorway.visits.len() >= MOST_GUESTS {
            return link.refuse("there are 16 guests already. Try again when one has left.");
        }
        let origin = Origin { address: link.address, term: variables.get("TERM").cloned() };
        let (id, is_over) = (self.id_for(&origin), Arc::<AtomicBool>::default());
        let sink = limited(inbox.sink(id), Arc::clone(&is_over));
        let environment = Environment::read(|name| variables.get(name).cloned(), || None);
        let terminal = Terminal::new(Arc::clone(&link), environment, signals_to(sink.clone()));
        if terminal.start().is_err() {
            return link.refuse("the host cannot take another guest.");
        }
        let keyboard = Keyboard::over(keys, id, &self.party.settings.keyboard, sink, terminal.answers());
        self.doorway.visits.insert(id, Visit { link, origin, is_silent: false, is_over });
        self.watch_link(id);
        self.join(Viewer::new(id, terminal, keyboard, &self.party.settings));
        self.handle(id, DeviceEvent::Connected(Device::Keys(id, KeySet::Arrows)));
        if delays_keys {
            self.tell(id, KEYS_ARE_DELAYED);
        }
    }

    fn id_for(&mut self, origin: &Origin) -> TerminalId {
        if let Some(index) = self.doorway.dropped.iter().rposition(|(_, dropped)| dropped == origin) {
            return self.doorway.dropped.remove(index).0;
        }
        let is_dead =
            |visit: &Visit| visit.origin == *origin && visit.link.silence() > SILENCE_OF_A_DEAD_LINK;
        if let Some((&terminal, _)) = self.doorway.visits.iter().find(|(_, visit)| is_dead(visit)) {
            self.end_visit(terminal, "you have connected again from another window.");
            return terminal;
        }
        self.doorway.guests_so_far += 1;
        TerminalId(self.doorway.guests_so_far)
    }

    fn watch_link(&mut self, terminal: TerminalId) {
        let Some(visit) = self.doorway.visits.get_mut(&terminal) else { return };
        if visit.link.is_flooding() {
            self.party.remove_guest(terminal);
            return self.end_visit(terminal, "your terminal sent far more than anyone types.");
        }
        let is_silent = visit.link.silence() > SILENCE;
        let round_trip = visit.link.round_trip().filter(|_| !is_silent);
        self.party.guests.present.insert(terminal, Guest { address: visit.origin.address, round_trip });
        match (std::mem::replace(&mut visit.is_silent, is_silent), is_silent) {
            (false, true) => self.unplug_keyboard(terminal),
            (true, false) => {
                self.handle(terminal, DeviceEvent::Connected(Device::Keys(terminal, KeySet::Arrows)))
            }
            _ => {}
        }
    }

    /// Gives the terminal back on another thread, since one that has stalled takes seconds.
    fn end_visit(&mut self, terminal: TerminalId, farewell: &'static str) {
        self.unplug_keyboard(terminal);
        self.party.guests.present.remove(&terminal);
        self.party.views.set(terminal, None);
        let Some(screen) = self.viewers.remove(&terminal).map(Viewer::into_terminal) else { return };
        let Some(Visit { link, is_over, .. }) = self.doorway.visits.remove(&terminal) else {
            thread::spawn(move || drop(screen));
            return;
        };
        is_over.store(true, Ordering::Relaxed);
        let to_hang_up = Arc::clone(&link);
        let goodbye = thread::spawn(move || {
            drop(screen);
            to_hang_up.hang_up(farewell);
        });
        self.doorway.goodbyes.push((goodbye, link));
    }

    fn unplug_keyboard(&mut self, terminal: TerminalId) {
        self.party.release_all_at(terminal);
        for set in KeySet::ALL {
            self.party.note(&DeviceEvent::Disconnected(Device::Keys(terminal, set)));
        }
    }

    fn tell(&mut self, terminal: TerminalId, notice: impl std::fmt::Display) {
        if let Some(viewer) = self.viewers.get_mut(&terminal) {
            viewer.state.announce(notice);
        }
    }
}

/// Dropping it waits for the guests' last bytes, a few seconds at most, and then shuts the door.
pub struct ClosingDoor {
    goodbyes: Vec<(JoinHandle<()>, Arc<Link>)>,
    _door: Option<Door>,
}

impl Drop for ClosingDoor {
    fn drop(&mut self) {
        let mut links = Vec::new();
        for (goodbye, link) in self.goodbyes.drain(..) {
            let _ = goodbye.join();
            links.push(link);
        }
        let deadline = Instant::now() + LAST_WAIT;
        while Instant::now() < deadline && !links.iter().all(|link| link.is_closed()) {
            thread::sleep(Duration::from_millis(2));
        }
    }
}

/// `sink`, for no more events than people make, and for none once the visit is over.
fn limited(sink: Sink, is_over: Arc<AtomicBool>) -> Sink {
    let events = Mutex::new(Allowance::new(EVENTS_A_SECOND, EVENTS_A_SECOND));
    Arc::new(move |stamped| {
        let mut events = events.lock().unwrap_or_else(PoisonError::into_inner);
        let is_allowed = stamped.event == DeviceEvent::Quit || !events.is_spent(stamped.at);
        if is_allowed && !is_over.load(Ordering::Relaxed) {
            events.spend(1);
            sink(stamped);
        }
    })
}
