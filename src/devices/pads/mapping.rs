//! Which control does what, in SDL's format: `GUID,name,a:b0,dpleft:-a0,lefty:a1~,dpup:h0.1`.

use std::fmt;

use super::PadButton;
use super::hardware::{Guid, PadControls};
use crate::intent::Direction::{self, Down, Left, Right, Up};

/// The part of an axis that is used.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AxisPart {
    Whole,
    Lower,
    Upper,
}

/// A control, by SDL's numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PadControl {
    Button(usize),
    Hat(usize, Direction),
    Axis { index: usize, part: AxisPart, inverted: bool },
}

const HAT_BITS: [(&str, Direction); 4] = [("1", Up), ("2", Right), ("4", Down), ("8", Left)];

impl PadControl {
    pub fn axis(index: usize, part: AxisPart) -> Self {
        Self::Axis { index, part, inverted: false }
    }

    fn parse(text: &str) -> Option<Self> {
        let (text, inverted) = text.strip_suffix('~').map_or((text, false), |rest| (rest, true));
        let (part, text) = match text.split_at_checked(1)? {
            ("-", rest) => (AxisPart::Lower, rest),
            ("+", rest) => (AxisPart::Upper, rest),
            _ => (AxisPart::Whole, text),
        };
        Some(match text.split_at_checked(1)? {
            ("b", index) => Self::Button(index.parse().ok()?),
            ("a", index) => Self::Axis { index: index.parse().ok()?, part, inverted },
            ("h", rest) => {
                let (index, bit) = rest.split_once('.')?;
                Self::Hat(index.parse().ok()?, HAT_BITS.iter().find(|(known, _)| *known == bit)?.1)
            }
            _ => return None,
        })
    }

    pub fn exists_on(self, controls: &PadControls) -> bool {
        match self {
            Self::Button(index) => index < controls.buttons.len(),
            Self::Hat(index, _) => index < controls.hats.len(),
            Self::Axis { index, .. } => index < controls.axes.len(),
        }
    }

    pub fn axis_index(self) -> Option<usize> {
        if let Self::Axis { index, .. } = self { Some(index) } else { None }
    }

    /// Whether they are the same control, or parts of one axis.
    pub fn shares_with(self, other: Self) -> bool {
        self == other || (self.axis_index().is_some() && self.axis_index() == other.axis_index())
    }

    /// The far half of a whole axis, which is not reached whether it rests at its middle or its start.
    pub fn far_half(self) -> Self {
        match self {
            Self::Axis { index, part: AxisPart::Whole, inverted } => {
                Self::axis(index, if inverted { AxisPart::Lower } else { AxisPart::Upper })
            }
            other => other,
        }
    }

    /// For a player, who counts from 1.
    pub fn in_words(self) -> String {
        match self {
            Self::Button(index) => format!("button {}", index + 1),
            Self::Hat(_, direction) => format!("hat {direction}"),
            Self::Axis { index, part, .. } => format!("axis {}{}", index + 1, part.sign()),
        }
    }
}

impl AxisPart {
    fn sign(self) -> &'static str {
        match self {
            Self::Whole => "",
            Self::Lower => "-",
            Self::Upper => "+",
        }
    }
}

impl fmt::Display for PadControl {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Button(index) => write!(out, "b{index}"),
            Self::Hat(index, direction) => write!(out, "h{index}.{}", name_in(&HAT_BITS, direction)),
            Self::Axis { index, part, inverted } => {
                write!(out, "{}a{index}{}", part.sign(), if inverted { "~" } else { "" })
            }
        }
    }
}

/// What a control does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ControlRole {
    Button(PadButton),
    Dpad(Direction),
    /// The stick from one side to the other, ending in this direction.
    Stick(Direction),
    /// The stick from its centre toward this direction.
    HalfStick(Direction),
}

/// The fields that the game uses. The right stick and the extra buttons do nothing.
const ROLES: [(&str, ControlRole); 22] = [
    ("a", ControlRole::Button(PadButton::South)),
    ("b", ControlRole::Button(PadButton::East)),
    ("x", ControlRole::Button(PadButton::West)),
    ("y", ControlRole::Button(PadButton::North)),
    ("leftshoulder", ControlRole::Button(PadButton::LeftBumper)),
    ("rightshoulder", ControlRole::Button(PadButton::RightBumper)),
    ("lefttrigger", ControlRole::Button(PadButton::LeftTrigger)),
    ("righttrigger", ControlRole::Button(PadButton::RightTrigger)),
    ("leftstick", ControlRole::Button(PadButton::LeftStick)),
    ("rightstick", ControlRole::Button(PadButton::RightStick)),
    ("back", ControlRole::Button(PadButton::Select)),
    ("start", ControlRole::Button(PadButton::Start)),
    ("dpup", ControlRole::Dpad(Up)),
    ("dpdown", ControlRole::Dpad(Down)),
    ("dpleft", ControlRole::Dpad(Left)),
    ("dpright", ControlRole::Dpad(Right)),
    ("leftx", ControlRole::Stick(Right)),
    ("lefty", ControlRole::Stick(Down)),
    ("-lefty", ControlRole::HalfStick(Up)),
    ("+lefty", ControlRole::HalfStick(Down)),
    ("-leftx", ControlRole::HalfStick(Left)),
    ("+leftx", ControlRole::HalfStick(Right)),
];

fn name_in<T: PartialEq>(table: &[(&'static str, T)], wanted: T) -> &'static str {
    table.iter().find(|(_, value)| *value == wanted).map_or("", |(name, _)| name)
}

impl ControlRole {
    pub fn is_stick(self) -> bool {
        matches!(self, Self::Stick(_) | Self::HalfStick(_))
    }

    fn moves(self, direction: Direction) -> bool {
        match self {
            Self::Button(_) => false,
            Self::Dpad(way) | Self::HalfStick(way) => way == direction,
            Self::Stick(way) => !way.is_perpendicular_to(direction),
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Mapping(pub Vec<(ControlRole, PadControl)>);

impl Mapping {
    /// Like SDL, it skips a field that it cannot read, and gives a control to the first that names it.
    pub fn parse(fields: &str) -> Self {
        let named: Vec<(&str, PadControl)> =
            split(fields).filter_map(|(name, control)| Some((name, PadControl::parse(control)?))).collect();
        let mut mapping = Self::default();
        for &(name, control) in &named {
            let Some(&(_, role)) = ROLES.iter().find(|(known, _)| *known == name) else { continue };
            let sharers =
                || named.iter().filter(|&&(other, theirs)| other != name && control.shares_with(theirs));
            let is_trigger = name.ends_with("trigger");
            let control = match control {
                // Some entries call a stick's axis a button too, which would be pressed by walking.
                PadControl::Axis { .. } if !role.is_stick() => {
                    if sharers().any(|(other, _)| ["leftx", "lefty"].contains(other)) {
                        continue;
                    }
                    // Only a trigger with an axis of its own surely rests at the axis's start.
                    if is_trigger && sharers().next().is_none() { control } else { control.far_half() }
                }
                _ => control,
            };
            if mapping.0.iter().all(|&(_, taken)| taken != control) {
                mapping.0.push((role, control));
            }
        }
        mapping
    }

    pub fn control_of(&self, button: PadButton) -> Option<PadControl> {
        self.0.iter().find(|(role, _)| *role == ControlRole::Button(button)).map(|&(_, control)| control)
    }

    pub fn button_on(&self, control: PadControl) -> Option<PadButton> {
        self.0.iter().find_map(|&(role, other)| match role {
            ControlRole::Button(button) if other.shares_with(control) => Some(button),
            _ => None,
        })
    }

    pub fn uses(&self, control: PadControl) -> bool {
        self.0.iter().any(|(_, other)| other.shares_with(control))
    }

    pub fn has(&self, wanted: impl Fn(ControlRole) -> bool) -> bool {
        self.0.iter().any(|&(role, _)| wanted(role))
    }

    pub fn moves_every_way(&self) -> bool {
        Direction::ALL.into_iter().all(|direction| self.has(|role| role.moves(direction)))
    }

    pub fn hats(&self) -> usize {
        let count = |&(_, control): &_| {
            if let PadControl::Hat(index, _) = control { index.saturating_add(1) } else { 0 }
        };
        self.0.iter().map(count).max().unwrap_or(0)
    }
}

impl fmt::Display for Mapping {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|&(role, control)| write!(out, "{}:{control},", name_in(&ROLES, role)))
    }
}

fn split(fields: &str) -> impl Iterator<Item = (&str, &str)> {
    fields
        .split(',')
        .filter_map(|field| field.split_once(':'))
        .map(|(name, value)| (name.trim(), value.trim()))
}

/// One line of mappings.
#[derive(Clone, Copy, Debug)]
pub struct MappingLine<'a> {
    pub guid: Guid,
    pub name: &'a str,
    fields: &'a str,
}

impl<'a> MappingLine<'a> {
    pub fn parse(line: &'a str) -> Option<Self> {
        let (guid, rest) = line.trim().split_once(',')?;
        let (name, fields) = rest.split_once(',')?;
        Some(Self { guid: Guid::parse(guid)?, name, fields })
    }

    pub fn platform(&self) -> Option<&'a str> {
        split(self.fields).find(|(name, _)| *name == "platform").map(|(_, value)| value)
    }

    /// Every control that it names, whether or not the game has a use for it.
    pub fn controls(&self) -> impl Iterator<Item = PadControl> {
        split(self.fields).filter_map(|(_, control)| PadControl::parse(control))
    }

    pub fn mapping(&self) -> Mapping {
        Mapping::parse(self.fields)
    }
}

/// Checks a line of `pads.setups`.
pub fn check_setup(line: &str) -> Result<(), String> {
    let remedy = "remove it, and set the pad up again in the options";
    let entry = MappingLine::parse(line).ok_or_else(|| {
        format!("this set-up does not start with 32 hexadecimal digits and a name; {remedy}")
    })?;
    let is_unreadable = |&(name, control): &(&str, &str)| {
        ROLES.iter().any(|(known, _)| *known == name)
            && !control.is_empty()
            && PadControl::parse(control).is_none()
    };
    match split(entry.fields).find(is_unreadable) {
        Some((name, _)) => {
            Err(format!("this set-up's \"{name}\" is not a control like b0, -a1 or h0.4; {remedy}"))
        }
        None if entry.mapping().0.is_empty() => Err(format!("this set-up names no control; {remedy}")),
        None => Ok(()),
    }
}
