//! Mappings for pads that the database does not know.

use gilrs_core::{EvCode, native_ev_codes as native};

use super::PadButton::{self, *};
use super::hardware::{Hardware, PadControls, System, linux_axis, linux_button};
use super::mapping::{AxisPart, ControlRole, Mapping, PadControl};
use crate::intent::Direction::{self, Down, Left, Right, Up};

pub const SONY: u16 = 0x054c;
pub const NINTENDO: u16 = 0x057e;
const LEFT_JOY_CON: (u16, u16) = (NINTENDO, 0x2006);
const RIGHT_JOY_CON: (u16, u16) = (NINTENDO, 0x2007);

const NAMED_BUTTONS: [(EvCode, PadButton); 12] = [
    (native::BTN_SOUTH, South),
    (native::BTN_EAST, East),
    (native::BTN_WEST, West),
    (native::BTN_NORTH, North),
    (native::BTN_LT, LeftBumper),
    (native::BTN_RT, RightBumper),
    (native::BTN_LT2, LeftTrigger),
    (native::BTN_RT2, RightTrigger),
    (native::BTN_LTHUMB, LeftStick),
    (native::BTN_RTHUMB, RightStick),
    (native::BTN_SELECT, Select),
    (native::BTN_START, Start),
];
const NAMED_DPAD: [(EvCode, Direction); 4] = [
    (native::BTN_DPAD_UP, Up),
    (native::BTN_DPAD_DOWN, Down),
    (native::BTN_DPAD_LEFT, Left),
    (native::BTN_DPAD_RIGHT, Right),
];
/// Linux's driver for wireless Xbox pads reports the d-pad as these.
const XPAD_DPAD: [(u32, Direction); 4] = [(0x2c0, Left), (0x2c1, Right), (0x2c2, Up), (0x2c3, Down)];
/// The order that most pads with numbered buttons have.
const USUAL_ORDER: [PadButton; 12] = [
    South,
    East,
    West,
    North,
    LeftBumper,
    RightBumper,
    LeftTrigger,
    RightTrigger,
    Select,
    Start,
    LeftStick,
    RightStick,
];

/// The mapping of a pad whose driver says what each control is: XInput, or one of Linux's for a
/// particular pad. Linux's generic driver hands out the same codes in a row, C and Z among them.
pub fn from_driver(hardware: &Hardware, controls: &PadControls) -> Option<Mapping> {
    let has = |code: EvCode| controls.button(code.into_u32()).is_some();
    let mapping = match hardware.system {
        System::MacOs => return None,
        _ if hardware.guid.product() == Some(LEFT_JOY_CON) && !has(native::BTN_SOUTH) => {
            left_joy_con(controls)
        }
        // Its driver names the controls of one held upright, and the database those of one held sideways.
        _ if hardware.guid.product() == Some(RIGHT_JOY_CON) => return None,
        _ if has(native::BTN_C) || !has(native::BTN_START) => return None,
        _ => {
            let mut mapping = by_names(hardware, controls);
            add_triggers(&mut mapping, hardware, controls);
            mapping
        }
    };
    let has_buttons = [South, East].iter().all(|&button| mapping.control_of(button).is_some());
    (has_buttons && mapping.moves_every_way()).then_some(mapping)
}

/// For a pad of which nothing is known.
pub fn blind(hardware: &Hardware, controls: &PadControls) -> Mapping {
    // Pads made for Android declare all fifteen of Linux's gamepad codes, and mean them.
    let declares_all = (0x130..=0x13e).all(|number| controls.button(linux_button(number)).is_some());
    if hardware.system == System::Linux && declares_all {
        return by_names(hardware, controls);
    }
    let mut mapping = directions(hardware, controls);
    let free: Vec<_> = (0..controls.buttons.len())
        .map(PadControl::Button)
        .filter(|&control| !mapping.uses(control))
        .collect();
    mapping.0.extend(USUAL_ORDER.map(ControlRole::Button).into_iter().zip(free));
    mapping
}

/// Gives a mapping that lacks a direction or a second button the controls that it leaves unused.
pub fn complete(mapping: &mut Mapping, hardware: &Hardware, controls: &PadControls) {
    let (lacks_direction, given) = (!mapping.moves_every_way(), mapping.clone());
    let unused = |&(_, control): &(ControlRole, PadControl)| lacks_direction && !given.uses(control);
    mapping.0.extend(directions(hardware, controls).0.into_iter().filter(unused));
    for button in [South, East] {
        let count = USUAL_ORDER.iter().filter(|&&other| mapping.control_of(other).is_some()).count();
        let free =
            (0..controls.buttons.len()).map(PadControl::Button).find(|&control| !mapping.uses(control));
        if let Some(free) = free.filter(|_| count < 2 && mapping.control_of(button).is_none()) {
            mapping.0.push((ControlRole::Button(button), free));
        }
    }
}

fn bind(mapping: &mut Mapping, role: ControlRole, button: Option<usize>) {
    mapping.0.extend(button.map(|index| (role, PadControl::Button(index))));
}

/// The first two axes, the first hat, and any buttons that are named as a d-pad.
fn directions(hardware: &Hardware, controls: &PadControls) -> Mapping {
    let mut mapping = Mapping::default();
    let codes = [native::AXIS_LSTICKX, native::AXIS_LSTICKY].map(|code| controls.axis(code.into_u32()));
    // Beside a hat, axes with other codes are more likely pedals or triggers than a stick.
    let first_two = (controls.hats.is_empty() && controls.axes.len() >= 2).then_some((0, 1));
    if let Some((x, y)) = codes[0].zip(codes[1]).or(first_two) {
        let inverted = hardware.system == System::Windows;
        mapping.0.push((ControlRole::Stick(Right), PadControl::axis(x, AxisPart::Whole)));
        mapping
            .0
            .push((ControlRole::Stick(Down), PadControl::Axis { index: y, part: AxisPart::Whole, inverted }));
    }
    if !controls.hats.is_empty() {
        mapping.0.extend(Direction::ALL.map(|way| (ControlRole::Dpad(way), PadControl::Hat(0, way))));
    } else if hardware.system != System::MacOs {
        for (code, way) in NAMED_DPAD {
            bind(&mut mapping, ControlRole::Dpad(way), controls.button(code.into_u32()));
        }
    }
    mapping
}

fn by_names(hardware: &Hardware, controls: &PadControls) -> Mapping {
    let mut mapping = directions(hardware, controls);
    // Linux calls X north and Y west. Only Sony's and Nintendo's drivers go by the place.
    let by_place =
        hardware.system != System::Linux || matches!(hardware.guid.product(), Some((SONY | NINTENDO, _)));
    for (code, button) in NAMED_BUTTONS {
        let button = match button {
            West if !by_place => North,
            North if !by_place => West,
            _ => button,
        };
        bind(&mut mapping, ControlRole::Button(button), controls.button(code.into_u32()));
    }
    if !mapping.has(|role| matches!(role, ControlRole::Dpad(_))) {
        for (number, way) in XPAD_DPAD {
            bind(&mut mapping, ControlRole::Dpad(way), controls.button(linux_button(number)));
        }
    }
    mapping
}

fn add_triggers(mapping: &mut Mapping, hardware: &Hardware, controls: &PadControls) {
    const BRAKE_AND_GAS: [u32; 2] = [linux_axis(0x0a), linux_axis(0x09)];
    let mut pairs = vec![[native::AXIS_LT2, native::AXIS_RT2].map(EvCode::into_u32), BRAKE_AND_GAS];
    // Without a right stick of its own, a Linux pad has that stick on the Z axes.
    if hardware.system == System::Linux && controls.axis(native::AXIS_RSTICKX.into_u32()).is_some() {
        pairs.push([native::AXIS_LEFTZ, native::AXIS_RIGHTZ].map(EvCode::into_u32));
    }
    let found = pairs.iter().find_map(|&[left, right]| controls.axis(left).zip(controls.axis(right)));
    for (button, index) in
        found.into_iter().flat_map(|(left, right)| [(LeftTrigger, left), (RightTrigger, right)])
    {
        if mapping.control_of(button).is_none() {
            mapping.0.push((ControlRole::Button(button), PadControl::axis(index, AxisPart::Whole)));
        }
    }
}

/// Held sideways. The database's entry is for an older driver, which declared both halves' buttons.
fn left_joy_con(controls: &PadControls) -> Mapping {
    let mut mapping = Mapping::parse("leftx:a1,lefty:a0~");
    for (code, button) in [
        (native::BTN_DPAD_LEFT, South),
        (native::BTN_DPAD_DOWN, East),
        (native::BTN_DPAD_UP, West),
        (native::BTN_DPAD_RIGHT, North),
        (native::BTN_RT, LeftBumper),
        (native::BTN_RT2, RightBumper),
        (native::BTN_LTHUMB, LeftStick),
        (native::BTN_Z, Select),
        (native::BTN_SELECT, Start),
    ] {
        bind(&mut mapping, ControlRole::Button(button), controls.button(code.into_u32()));
    }
    mapping
}
