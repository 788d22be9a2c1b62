//! The reading thread. It sleeps in gilrs until a pad reports or a filter's time is up.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::{Duration, Instant, SystemTime};

use gilrs_core::{Event, EventType, Gilrs};

use super::hardware::{Hardware, System};
use super::identity::{KnownPads, PadIdentity};
use super::model::Model;
use super::readings::Reading;
use super::rescan::Rescan;
use super::translator::Translator;
use super::{PadId, Pads, database};
use crate::devices::Sink;

/// Events carry wall-clock times, which can jump. None is believed to be older than this.
const OLDEST_EVENT: Duration = Duration::from_millis(250);
/// A pad that has died wakes gilrs at once, with nothing, until the system removes it. Only after
/// this many such wakings in a row does the thread nap between them.
const EMPTY_WAKINGS_BEFORE_A_NAP: u32 = 50;
const AT_ONCE: Duration = Duration::from_micros(200);
const NAP: Duration = Duration::from_millis(4);

/// Reads for ever, unless pads cannot be read at all.
pub fn read(pads: &Pads, sink: &Sink) {
    let gilrs = match Gilrs::new() {
        Ok(gilrs) => gilrs,
        Err(error) => return pads.finish_scan(Err(error.to_string())),
    };
    let (open, known, rescan) = Default::default();
    let (environment, first_scan) =
        (database::from_environment(), Some(FirstScan::new(System::THIS, Instant::now())));
    let mut reader = Reader { pads, sink, gilrs, environment, open, known, rescan, first_scan };
    reader.connect_the_rest();
    let mut empty_wakings = 0_u32;
    loop {
        if reader.first_scan.take_if(|scan| scan.ends <= Instant::now()).is_some() {
            pads.finish_scan(Ok(()));
        }
        empty_wakings = if reader.wake() { 0 } else { empty_wakings.saturating_add(1) };
        if empty_wakings > EMPTY_WAKINGS_BEFORE_A_NAP {
            std::thread::sleep(NAP);
        }
    }
}

/// On macOS the list of pads starts empty and fills later, with no sign that it is whole. It is
/// taken to be when no pad has come for a while.
pub struct FirstScan {
    quiet: Duration,
    pub ends: Instant,
}

impl FirstScan {
    pub fn new(system: System, now: Instant) -> Self {
        let quiet = Duration::from_millis(if system == System::MacOs { 500 } else { 0 });
        Self { quiet, ends: now + quiet }
    }

    pub fn found_one(&mut self, now: Instant) {
        self.ends = now + self.quiet;
    }
}

struct OpenPad {
    id: PadId,
    translator: Translator,
    /// The system's time of its latest event.
    heard: SystemTime,
}

struct Reader<'a> {
    pads: &'a Pads,
    sink: &'a Sink,
    gilrs: Gilrs,
    environment: String,
    /// By gilrs's index, which changes with each rescan.
    open: BTreeMap<usize, OpenPad>,
    known: KnownPads,
    rescan: Rescan,
    first_scan: Option<FirstScan>,
}

impl Reader<'_> {
    /// Sleeps until there is something to do, and does it. Returns false if it woke at once for nothing.
    fn wake(&mut self) -> bool {
        let filters = self.open.values().filter_map(|pad| pad.translator.deadline());
        let scans = self.rescan.deadline().into_iter().chain(self.first_scan.as_ref().map(|scan| scan.ends));
        let deadline = filters.chain(scans).min();
        // gilrs rounds down to whole milliseconds, which would spin through the last one.
        let timeout =
            deadline.map(|at| at.saturating_duration_since(Instant::now()) + Duration::from_millis(1));
        let asleep = Instant::now();
        let mut next = self.gilrs.next_event_blocking(timeout);
        let now = Instant::now();
        let busy = next.is_some() || now > asleep + AT_ONCE;
        for pad in self.open.values_mut() {
            if let Some(layout) = self.pads.layout(pad.id) {
                pad.translator.adopt(&layout, now);
            }
        }
        while let Some(event) = next {
            self.take(event);
            next = self.gilrs.next_event();
        }
        if let Some(fresh) = self.rescan.advance() {
            self.replace_gilrs(fresh);
        }
        let now = Instant::now();
        self.open.values_mut().for_each(|pad| pad.translator.settle(now));
        busy
    }

    fn take(&mut self, Event { id: index, event, time, .. }: Event) {
        let reading = match event {
            EventType::ButtonPressed(code) => Reading::Button(code.into_u32(), true),
            EventType::ButtonReleased(code) => Reading::Button(code.into_u32(), false),
            EventType::AxisValueChanged(value, code) => Reading::Axis(code.into_u32(), value),
            EventType::Connected => {
                self.connect(index);
                return self.rescan.request();
            }
            EventType::Disconnected => {
                if let Some(pad) = self.open.remove(&index) {
                    self.disconnect(pad);
                }
                return self.rescan.request();
            }
            _ => return,
        };
        let Some(pad) = self.open.get_mut(&index) else { return };
        let now = Instant::now();
        let at = now.checked_sub(time.elapsed().unwrap_or_default().min(OLDEST_EVENT)).unwrap_or(now);
        pad.heard = time;
        pad.translator.take(reading, at);
    }

    /// Pads that both have open go on as they were, with whatever they hold.
    fn replace_gilrs(&mut self, fresh: Gilrs) {
        let old = std::mem::replace(&mut self.gilrs, fresh);
        // Closing a device takes milliseconds.
        std::thread::spawn(move || drop(old));
        let found: Vec<_> = (0..).map_while(|index| self.gilrs.gamepad(index)).map(PadIdentity::of).collect();
        for pad in std::mem::take(&mut self.open).into_values() {
            match found.iter().position(|identity| identity == self.known.identity(pad.id)) {
                Some(index) => _ = self.open.insert(index, pad),
                None => self.disconnect(pad),
            }
        }
        let heard: BTreeMap<_, _> = self.open.iter().map(|(&index, pad)| (index, pad.heard)).collect();
        self.connect_the_rest();
        // While both were open, both were sent every event. One with no time restates where a control is.
        while let Some(event) = self.gilrs.next_event() {
            let is_repeat = heard.get(&event.id).is_some_and(|&heard| event.time <= heard);
            if !is_repeat || event.time == SystemTime::UNIX_EPOCH {
                self.take(event);
            }
        }
    }

    fn connect_the_rest(&mut self) {
        (0..self.gilrs.last_gamepad_hint()).for_each(|index| self.connect(index));
    }

    fn connect(&mut self, index: usize) {
        let is_new =
            |gamepad: &&gilrs_core::Gamepad| gamepad.is_connected() && !self.open.contains_key(&index);
        let Some(gamepad) = self.gilrs.gamepad(index).filter(is_new) else { return };
        let id = self.known.admit(PadIdentity::of(gamepad), |id| self.open.values().any(|pad| pad.id == id));
        let model = Arc::new(Model::recognise(Hardware::of(gamepad), &self.environment));
        let motors = gamepad.is_ff_supported().then(|| gamepad.ff_device()).flatten();
        let (layout, now) = (self.pads.add(id, model, motors), Instant::now());
        let translator = Translator::connected(id, layout, self.sink.clone(), now);
        self.open.insert(index, OpenPad { id, translator, heard: SystemTime::UNIX_EPOCH });
        self.first_scan.iter_mut().for_each(|scan| scan.found_one(now));
    }

    fn disconnect(&self, pad: OpenPad) {
        self.pads.remove(pad.id);
        pad.translator.disconnected(Instant::now());
    }
}
