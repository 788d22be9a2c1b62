//! The reading thread: gilrs's events, gathered into each pad's whole reports.

use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use gilrs::ff::{BaseEffect, BaseEffectType, Effect, EffectBuilder};
use gilrs::{Axis, Button, Event, EventType, GamepadId, Gilrs, GilrsBuilder};

use super::pad::Pad;
use super::stick::Tilt;
use super::{Connected, PadButton, PadId, Pads, Settings};
use crate::devices::Sink;
use crate::intent::{Buttons, Direction};

/// How far a trigger travels to fire, and back to let go. gilrs's three quarters feels late.
const TRIGGER: (f32, f32) = (0.35, 0.2);
/// Events this close together are one report. Pads report at most once a millisecond.
const SAME_REPORT: Duration = Duration::from_micros(700);
/// Events carry wall-clock times, which can jump. None is believed to be older than this.
const OLDEST_EVENT: Duration = Duration::from_millis(250);
/// A pad that has died without being unplugged wakes gilrs at once, for ever.
const EMPTY_WAKINGS_BEFORE_A_NAP: u32 = 50;
const NAP: Duration = Duration::from_millis(4);

/// A pad, and the report that is being gathered for it. Its axes arrive as separate events, and
/// half of a report can point anywhere.
struct Gathering {
    pad: Pad,
    dpad: Buttons,
    delivered: Buttons,
    tilt: Tilt,
    since: Option<Instant>,
    latest: Instant,
}

impl Gathering {
    fn deliver(&mut self, settings: &Settings) {
        if let Some(at) = self.since.take() {
            self.pad.moved(self.dpad, self.tilt, at, settings);
            self.delivered = self.dpad;
        }
    }

    fn take(&mut self, event: EventType, at: Instant, settings: &Settings) {
        let at = at.max(self.latest);
        self.latest = at;
        if self.since.is_some_and(|since| at > since + SAME_REPORT) {
            self.deliver(settings);
        }
        let mut dpad = self.dpad;
        let mut set_axis = |low: Direction, value: f32| {
            dpad.set(low, value < -0.5);
            dpad.set(low.opposite(), value > 0.5);
        };
        match event {
            EventType::AxisChanged(Axis::LeftStickX, value, _) => self.tilt.x = value,
            EventType::AxisChanged(Axis::LeftStickY, value, _) => self.tilt.y = -value,
            EventType::AxisChanged(Axis::DPadX, value, _) => set_axis(Direction::Left, value),
            EventType::AxisChanged(Axis::DPadY, value, _) => set_axis(Direction::Down, value),
            EventType::ButtonPressed(button, _) | EventType::ButtonReleased(button, _) => {
                let down = matches!(event, EventType::ButtonPressed(..));
                let Some(direction) = dpad_direction(button) else {
                    return self.button(button, down, at, settings);
                };
                dpad.set(direction, down);
            }
            _ => return,
        }
        // However close together, a press and its release are two reports.
        if self.dpad.iter().any(|direction| !dpad.contains(direction) && !self.delivered.contains(direction))
        {
            self.deliver(settings);
        }
        self.dpad = dpad;
        self.since.get_or_insert(at);
    }

    fn button(&mut self, button: Button, down: bool, at: Instant, settings: &Settings) {
        let Some(button) = pad_button(button) else { return };
        // A turn made just before a shot comes first.
        self.deliver(settings);
        if down { self.pad.pressed(button, at, settings) } else { self.pad.released(button, at) }
    }
}

/// Reads for ever, unless pads cannot be read at all.
pub fn read(pads: &Pads, sink: &Sink) {
    let builder = GilrsBuilder::new().with_default_filters(false).set_axis_to_btn(TRIGGER.0, TRIGGER.1);
    let gilrs = match builder.build() {
        Ok(gilrs) => gilrs,
        Err(error) => return pads.finish_scan(Err(error.to_string())),
    };
    let mut reader = Reader { pads, sink, gilrs, gatherings: BTreeMap::new() };
    for id in reader.gilrs.gamepads().map(|(id, _)| id).collect::<Vec<_>>() {
        reader.connect(id);
    }
    pads.finish_scan(Ok(()));
    let mut empty_wakings = 0;
    loop {
        empty_wakings = if reader.wake() { 0 } else { EMPTY_WAKINGS_BEFORE_A_NAP.min(empty_wakings + 1) };
        if empty_wakings == EMPTY_WAKINGS_BEFORE_A_NAP {
            std::thread::sleep(NAP);
        }
    }
}

struct Reader<'a> {
    pads: &'a Pads,
    sink: &'a Sink,
    gilrs: Gilrs,
    gatherings: BTreeMap<PadId, Gathering>,
}

impl Reader<'_> {
    /// Sleeps until there is something to do, and does it. Returns whether there was.
    fn wake(&mut self) -> bool {
        let settings = self.pads.shared().settings.clone();
        let deadline =
            self.gatherings.values().filter_map(|gathering| gathering.pad.deadline(&settings)).min();
        // gilrs rounds down to whole milliseconds, which would spin through the last one.
        let timeout =
            deadline.map(|at| at.saturating_duration_since(Instant::now()) + Duration::from_millis(1));
        let mut next = self.gilrs.next_event_blocking(timeout);
        let busy = next.is_some() || deadline.is_some_and(|deadline| deadline <= Instant::now());
        let settings = self.pads.shared().settings.clone();
        while let Some(event) = next {
            self.take(event, &settings);
            next = self.gilrs.next_event();
        }
        let now = Instant::now();
        for gathering in self.gatherings.values_mut() {
            gathering.deliver(&settings);
            gathering.pad.settle(now, &settings);
        }
        busy
    }

    fn take(&mut self, Event { id, event, time, .. }: Event, settings: &Settings) {
        let now = Instant::now();
        let at = now.checked_sub(time.elapsed().unwrap_or_default().min(OLDEST_EVENT)).unwrap_or(now);
        match (event, self.gatherings.get_mut(&PadId(id.into()))) {
            (EventType::Connected, None) => self.connect(id),
            (EventType::Disconnected, _) => self.disconnect(PadId(id.into())),
            (_, Some(gathering)) => gathering.take(event, at, settings),
            (_, None) => {}
        }
    }

    fn connect(&mut self, id: GamepadId) {
        let (now, pad_id) = (Instant::now(), PadId(id.into()));
        let name = self.gilrs.gamepad(id).name().replace(char::is_control, "");
        let connected = Connected { name, motor: motor(&mut self.gilrs, id), rumbling: (0.0, now) };
        self.pads.shared().connected.insert(pad_id, connected);
        let pad = Pad::connected(pad_id, self.sink.clone(), now);
        let gathering = Gathering {
            pad,
            dpad: Buttons::NONE,
            delivered: Buttons::NONE,
            tilt: Tilt::default(),
            since: None,
            latest: now,
        };
        self.gatherings.insert(pad_id, gathering);
    }

    fn disconnect(&mut self, id: PadId) {
        self.pads.shared().connected.remove(&id);
        if let Some(gathering) = self.gatherings.remove(&id) {
            gathering.pad.disconnected(Instant::now());
        }
    }
}

fn motor(gilrs: &mut Gilrs, id: GamepadId) -> Option<Effect> {
    let full = |kind| BaseEffect { kind, ..BaseEffect::default() };
    EffectBuilder::new()
        .add_effect(full(BaseEffectType::Strong { magnitude: u16::MAX }))
        .add_effect(full(BaseEffectType::Weak { magnitude: u16::MAX }))
        .gamepads(&[id])
        .finish(gilrs)
        .ok()
}

fn dpad_direction(button: Button) -> Option<Direction> {
    match button {
        Button::DPadUp => Some(Direction::Up),
        Button::DPadDown => Some(Direction::Down),
        Button::DPadLeft => Some(Direction::Left),
        Button::DPadRight => Some(Direction::Right),
        _ => None,
    }
}

fn pad_button(button: Button) -> Option<PadButton> {
    Some(match button {
        Button::South => PadButton::South,
        Button::East => PadButton::East,
        Button::West => PadButton::West,
        Button::North => PadButton::North,
        Button::LeftTrigger => PadButton::LeftBumper,
        Button::RightTrigger => PadButton::RightBumper,
        Button::LeftTrigger2 => PadButton::LeftTrigger,
        Button::RightTrigger2 => PadButton::RightTrigger,
        Button::LeftThumb => PadButton::LeftStick,
        Button::RightThumb => PadButton::RightStick,
        Button::Select => PadButton::Select,
        Button::Start => PadButton::Start,
        _ => return None,
    })
}
