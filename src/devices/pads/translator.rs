//! One pad's readings, through its layout and gathered into whole reports.

use std::sync::Arc;
use std::time::{Duration, Instant};

use super::layout::PadLayout;
use super::mapping::{ControlRole, PadControl};
use super::pad::Pad;
use super::readings::{PadState, Reading, Readings, SWITCH_SLACK};
use super::{PadEvent, PadId};
use crate::devices::Sink;
use crate::intent::{Buttons, Direction};

/// Readings this close together are one report. Pads report at most once a millisecond.
const SAME_REPORT: Duration = Duration::from_micros(700);
/// How long two buttons are held to pause, and to ask for the set-up.
const HOLD_TO_PAUSE: Duration = Duration::from_secs(1);
const HOLD_TO_SET_UP: Duration = Duration::from_secs(3);

#[derive(Clone, Copy)]
enum Hold {
    Pause,
    SetUp,
}

pub struct Translator {
    pad: Pad,
    layout: Arc<PadLayout>,
    readings: Readings,
    report: PadState,
    /// Arcade sticks and cheap d-pads put four switches on a stick's axes. Read as an analogue stick,
    /// a tap of Up while Right is held would be a wobble on the diagonal, and be lost.
    stick_is_switches: bool,
    /// Axes arrive one by one, and half of a report can point anywhere, so directions wait for the
    /// rest. This is when the first arrived.
    gathering_since: Option<Instant>,
    /// The switches that the pad was last given.
    delivered: Buttons,
    latest: Instant,
    /// What holding two buttons does next, and when.
    hold: Option<(Hold, Instant)>,
}

impl Translator {
    pub fn connected(id: PadId, layout: Arc<PadLayout>, sink: Sink, at: Instant) -> Self {
        Self {
            pad: Pad::connected(id, sink, at),
            readings: Readings::new(&layout.model.controls, layout.is_doubtful()),
            report: PadState::default(),
            stick_is_switches: may_have_switches(&layout),
            gathering_since: None,
            delivered: Buttons::NONE,
            latest: at,
            hold: None,
            layout,
        }
    }

    pub fn disconnected(self, at: Instant) {
        self.pad.disconnected(at);
    }

    pub fn adopt(&mut self, layout: &Arc<PadLayout>, at: Instant) {
        if Arc::ptr_eq(&self.layout, layout) {
            return;
        }
        if std::mem::replace(&mut self.layout, layout.clone()).mapping != layout.mapping {
            self.stick_is_switches = may_have_switches(layout);
            self.follow_readings(at);
        }
    }

    pub fn take(&mut self, reading: Reading, at: Instant) {
        let at = at.max(self.latest);
        self.latest = at;
        if self.gathering_since.is_some_and(|since| at > since + SAME_REPORT) {
            self.deliver();
        }
        let before = self.readings.pushed().to_vec();
        self.readings.take(reading, &self.layout.model.controls);
        self.follow_readings(at);
        let after = self.readings.pushed();
        if after == before {
            return;
        }
        for &control in before.iter().filter(|control| !after.contains(control)) {
            self.pad.tell(PadEvent::LetGo(control), at);
        }
        for &control in after.iter().filter(|control| !before.contains(control)) {
            self.pad.tell(PadEvent::Pushed(control), at);
        }
        let is_plain_button = |&&control: &&PadControl| {
            let moves = |&(role, other): &_| other == control && !matches!(role, ControlRole::Button(_));
            matches!(control, PadControl::Button(_)) && !self.layout.mapping.0.iter().any(moves)
        };
        // An axis that is not in use may be noise, which must not keep the hold from counting.
        if after.iter().chain(&before).any(|&control| {
            after.contains(&control) != before.contains(&control)
                && (control.axis_index().is_none() || self.layout.mapping.uses(control))
        }) {
            let holds_two = after.iter().filter(is_plain_button).count() >= 2;
            self.hold = holds_two.then(|| (Hold::Pause, at + HOLD_TO_PAUSE));
        }
    }

    /// When [`Self::settle`] has something to do.
    pub fn deadline(&self) -> Option<Instant> {
        self.pad.deadline(&self.layout.settings).into_iter().chain(self.hold.map(|(_, due)| due)).min()
    }

    /// Call it when no more readings are waiting.
    pub fn settle(&mut self, now: Instant) {
        self.deliver();
        self.pad.settle(now, &self.layout.settings);
        match self.hold.take_if(|&mut (_, due)| due <= now) {
            Some((Hold::Pause, due)) => {
                self.hold = Some((Hold::SetUp, due + HOLD_TO_SET_UP - HOLD_TO_PAUSE));
                if self.layout.pauses_on_two_buttons() {
                    self.pad.pause_if_still(now);
                }
            }
            Some((Hold::SetUp, _)) => self.pad.tell(PadEvent::AsksForSetUp, now),
            None => {}
        }
    }

    fn follow_readings(&mut self, at: Instant) {
        let report = self.readings.report(&self.layout.mapping, &self.report);
        if (report.dpad, report.tilt) != (self.report.dpad, self.report.tilt) {
            // However close together, a press and its release are two reports.
            let (gathered, next) = (self.switches(&self.report), self.switches(&report));
            if gathered.iter().any(|way| !next.contains(way) && !self.delivered.contains(way)) {
                self.deliver();
            }
            let is_between = |value: f32| (SWITCH_SLACK..1.0 - SWITCH_SLACK).contains(&value.abs());
            self.stick_is_switches &= !is_between(report.tilt.x) && !is_between(report.tilt.y);
            self.gathering_since.get_or_insert(at);
        }
        let before = std::mem::replace(&mut self.report, report).buttons;
        if before == self.report.buttons {
            return;
        }
        // A turn made just before a shot comes first.
        self.deliver();
        for &button in before.iter().filter(|button| !self.report.buttons.contains(button)) {
            self.pad.released(button, at);
        }
        for &button in self.report.buttons.iter().filter(|button| !before.contains(button)) {
            self.pad.pressed(button, self.layout.confirm, at, &self.layout.settings);
        }
    }

    /// The d-pad, and the stick if it is made of switches.
    fn switches(&self, report: &PadState) -> Buttons {
        let mut closed = report.dpad;
        for way in Direction::ALL.into_iter().filter(|&way| report.tilt.along(way) > 0.5) {
            closed.set(way, self.stick_is_switches || closed.contains(way));
        }
        closed
    }

    fn deliver(&mut self) {
        if let Some(at) = self.gathering_since.take() {
            self.delivered = self.switches(&self.report);
            self.pad.stick_steers = !self.stick_is_switches;
            self.pad.moved(self.delivered, self.report.tilt, at, &self.layout.settings);
        }
    }
}

/// A fine axis beside a d-pad is surely analogue. Any other is, once it is seen part of the way out.
fn may_have_switches(layout: &PadLayout) -> bool {
    const COARSE: i64 = 256;
    let is_fine = |&(role, control): &(ControlRole, PadControl)| {
        role.is_stick()
            && control.axis_index().is_some_and(|index| layout.model.controls.axes[index].range() > COARSE)
    };
    !(layout.mapping.0.iter().any(is_fine) && layout.mapping.has(|role| matches!(role, ControlRole::Dpad(_))))
}
