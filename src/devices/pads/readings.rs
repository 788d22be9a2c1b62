//! Where each of a pad's controls is now, and what a mapping makes of that.

use super::PadButton;
use super::hardware::PadControls;
use super::mapping::{AxisPart, ControlRole, Mapping, PadControl};
use super::stick::Tilt;
use crate::intent::{Buttons, Direction};

/// How far an axis travels to press a button, and back to let go. A trigger feels late at any more.
const BUTTON_TRAVEL: (f32, f32) = (0.35, 0.2);
const DPAD_TRAVEL: (f32, f32) = (0.5, 0.35);
/// The same for an axis whose use is not known.
const UNKNOWN_TRAVEL: (f32, f32) = (0.6, 0.35);
/// A switch on an axis reports no further than this from an end or the middle.
pub const SWITCH_SLACK: f32 = 0.03;

/// What gilrs reports, with its code for the control.
#[derive(Clone, Copy, Debug)]
pub enum Reading {
    Button(u32, bool),
    Axis(u32, i32),
}

/// A pad in the game's terms.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct PadState {
    pub buttons: Vec<PadButton>,
    pub dpad: Buttons,
    pub tilt: Tilt,
}

pub struct Readings {
    /// The buttons, hat directions and halves of axes that are pushed.
    pushed: Vec<PadControl>,
    /// From -1 to 1. gilrs does not say where an axis is until it moves.
    axes: Vec<Option<f32>>,
    /// An axis is ignored until it has been seen in the middle. Pressing a button ends that.
    distrusts_axes: bool,
}

impl Readings {
    pub fn new(controls: &PadControls, distrusts_axes: bool) -> Self {
        Self { pushed: Vec::new(), axes: vec![None; controls.axes.len()], distrusts_axes }
    }

    pub fn pushed(&self) -> &[PadControl] {
        &self.pushed
    }

    pub fn take(&mut self, reading: Reading, controls: &PadControls) {
        match reading {
            Reading::Button(code, down) => {
                let Some(index) = controls.button(code) else { return };
                self.distrusts_axes &= !down;
                self.set(PadControl::Button(index), down);
            }
            Reading::Axis(code, value) => {
                if let Some(index) = controls.axis(code) {
                    return self.move_axis(index, controls.axes[index].position(value));
                }
                for (index, hat) in controls.hats.iter().enumerate() {
                    for (axis, upper) in hat.iter().zip([Direction::Right, Direction::Down]) {
                        let Some(axis) = axis.filter(|axis| axis.code == code) else { continue };
                        self.set(PadControl::Hat(index, upper), axis.position(value) > DPAD_TRAVEL.0);
                        self.set(
                            PadControl::Hat(index, upper.opposite()),
                            axis.position(value) < -DPAD_TRAVEL.0,
                        );
                    }
                }
            }
        }
    }

    fn move_axis(&mut self, index: usize, position: f32) {
        let (before, (push, let_go)) = (self.axes[index], UNKNOWN_TRAVEL);
        if self.distrusts_axes && before.is_none() && position.abs() > let_go {
            return;
        }
        self.axes[index] = Some(position);
        for (part, sign) in [(AxisPart::Lower, -1.0), (AxisPart::Upper, 1.0)] {
            let (half, now) = (PadControl::axis(index, part), position * sign);
            // An axis first seen near an end is a trigger leaving its rest. A switch lands right on the end.
            let arrived =
                before.map_or(now > 1.0 - SWITCH_SLACK / 10.0, |was| was * sign <= push && now > push);
            self.set(half, arrived || (self.pushed.contains(&half) && now > let_go));
        }
    }

    fn set(&mut self, control: PadControl, pushed: bool) {
        if !pushed {
            self.pushed.retain(|&other| other != control);
        } else if !self.pushed.contains(&control) {
            self.pushed.push(control);
        }
    }

    /// How far a control is through its travel, from 0 to 1, if it is within it.
    fn travel(&self, control: PadControl) -> Option<f32> {
        let PadControl::Axis { index, part, inverted } = control else {
            return self.pushed.contains(&control).then_some(1.0);
        };
        let position = (*self.axes.get(index)?)?;
        let travel = match part {
            AxisPart::Whole => (position + 1.0) / 2.0,
            AxisPart::Lower => -position,
            AxisPart::Upper => position,
        };
        (travel >= 0.0).then_some(if inverted { 1.0 - travel } else { travel })
    }

    /// What was pressed `before` stays pressed through a small tremble.
    pub fn report(&self, mapping: &Mapping, before: &PadState) -> PadState {
        let mut report = PadState::default();
        for &(role, control) in &mapping.0 {
            let Some(travel) = self.travel(control) else { continue };
            let is_past = |(press, release), was_pressed| travel > if was_pressed { release } else { press };
            match role {
                ControlRole::Button(button) if is_past(BUTTON_TRAVEL, before.buttons.contains(&button)) => {
                    report.buttons.extend(Some(button).filter(|_| !report.buttons.contains(&button)));
                }
                ControlRole::Dpad(way) if is_past(DPAD_TRAVEL, before.dpad.contains(way)) => {
                    report.dpad.set(way, true)
                }
                ControlRole::Stick(way) => report.tilt.push(way, travel * 2.0 - 1.0),
                ControlRole::HalfStick(way) => report.tilt.push(way, travel),
                ControlRole::Button(_) | ControlRole::Dpad(_) => {}
            }
        }
        report
    }
}
