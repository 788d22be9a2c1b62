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
    Axis { index: usize, span: AxisPart, inverted: bool },
}

const HAT_BITS: [(&str, Direction); 4] = [("1", Up), ("2", Right), ("4", Down), ("8", Left)];

impl PadControl {
    pub fn axis(index: usize, span: AxisPart) -> Self {
        Self::Axis { index, span, inverted: false }
    }

    fn parse(text: &str) -> Option<Self> {
        let (text, inverted) = text.strip_suffix('~').map_or((text, false), |rest| (rest, true));
        let (span, text) = match text.split_at_checked(1)? {
            ("-", rest) => (AxisPart::Lower, rest),
            ("+", rest) => (AxisPart::Upper, rest),
            _ => (AxisPart::Whole, text),
        };
        Some(match text.split_at_checked(1)? {
            ("b", index) => Self::Button(index.parse().ok()?),
            ("a", index) => Self::Axis { index: index.parse().ok()?, span, inverted },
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
            Self::Axis { index, span: AxisPart::Whole, inverted } => {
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
            Self::Axis { index, span, .. } => format!("axis {}{}", index + 1, span.sign()),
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
            Self::Axis { index, span, inverted } => {
                write!(out, "{}a{index}{}", span.sign(), if inverted { "~" } else { "" })
            }
        }
    }
}

/// What a control does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Button(PadButton),
    Dpad(Direction),
    /// The stick from one side to the other, ending in this direction.
    Stick(Direction),
    /// The stick from its centre toward this direction.
    HalfStick(Direction),
}

/// The fields that the game uses. The right stick and the extra buttons do nothing.
const ROLES: [(&str, Role); 22] = [
    ("a", Role::Button(PadButton::South)),
    ("b", Role::Button(PadButton::East)),
    ("x", Role::Button(PadButton::West)),
    ("y", Role::Button(PadButton::North)),
    ("leftshoulder", Role::Button(PadButton::LeftBumper)),
    ("rightshoulder", Role::Button(PadButton::RightBumper)),
    ("lefttrigger", Role::Button(PadButton::LeftTrigger)),
    ("righttrigger", Role::Button(PadButton::RightTrigger)),
    ("leftstick", Role::Button(PadButton::LeftStick)),
    ("rightstick", Role::Button(PadButton::RightStick)),
    ("back", Role::Button(PadButton::Select)),
    ("start", Role::Button(PadButton::Start)),
    ("dpup", Role::Dpad(Up)),
    ("dpdown", Role::Dpad(Down)),
    ("dpleft", Role::Dpad(Left)),
    ("dpright", Role::Dpad(Right)),
    ("leftx", Role::Stick(Right)),
    ("lefty", Role::Stick(Down)),
    ("-lefty", Role::HalfStick(Up)),
    ("+lefty", Role::HalfStick(Down)),
    ("-leftx", Role::HalfStick(Left)),
    ("+leftx", Role::HalfStick(Right)),
];

fn name_in<T: PartialEq>(table: &[(&'static str, T)], wanted: T) -> &'static str {
    table.iter().find(|(_, value)| *value == wanted).map_or("", |(name, _)| name)
}

impl Role {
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
pub struct Mapping(pub Vec<(Role, PadControl)>);

impl Mapping {
    /// Like SDL, it skips a field that it cannot read, and gives a control to the first that names it.
    pub fn parse(fields: &str) -> Self {
        let named: Vec<(&str, PadControl)> =
            split(fields).filter_map(|(name, source)| Some((name, PadControl::parse(source)?))).collect();
        let mut mapping = Self::default();
        for &(name, source) in &named {
            let Some(&(_, role)) = ROLES.iter().find(|(known, _)| *known == name) else { continue };
            let sharers =
                || named.iter().filter(|&&(other, theirs)| other != name && source.shares_with(theirs));
            let is_trigger = name.ends_with("trigger");
            let source = match source {
                // Some entries call a stick's axis a button too, which would be pressed by walking.
                PadControl::Axis { .. } if !role.is_stick() => {
                    if sharers().any(|(other, _)| ["leftx", "lefty"].contains(other)) {
                        continue;
                    }
                    // Only a trigger with an axis of its own surely rests at the axis's start.
                    if is_trigger && sharers().next().is_none() { source } else { source.far_half() }
                }
                _ => source,
            };
            if mapping.0.iter().all(|&(_, taken)| taken != source) {
                mapping.0.push((role, source));
            }
        }
        mapping
    }

    pub fn source_of(&self, button: PadButton) -> Option<PadControl> {
        self.0.iter().find(|(role, _)| *role == Role::Button(button)).map(|&(_, source)| source)
    }

    pub fn button_on(&self, source: PadControl) -> Option<PadButton> {
        self.0.iter().find_map(|&(role, other)| match role {
            Role::Button(button) if other.shares_with(source) => Some(button),
            _ => None,
        })
    }

    pub fn uses(&self, source: PadControl) -> bool {
        self.0.iter().any(|(_, other)| other.shares_with(source))
    }

    pub fn has(&self, wanted: impl Fn(Role) -> bool) -> bool {
        self.0.iter().any(|&(role, _)| wanted(role))
    }

    pub fn moves_every_way(&self) -> bool {
        Direction::ALL.into_iter().all(|direction| self.has(|role| role.moves(direction)))
    }

    pub fn hats(&self) -> usize {
        let count = |&(_, source): &_| {
            if let PadControl::Hat(index, _) = source { index.saturating_add(1) } else { 0 }
        };
        self.0.iter().map(count).max().unwrap_or(0)
    }
}

impl fmt::Display for Mapping {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|&(role, source)| write!(out, "{}:{source},", name_in(&ROLES, role)))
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
    pub fn sources(&self) -> impl Iterator<Item = PadControl> {
        split(self.fields).filter_map(|(_, source)| PadControl::parse(source))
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
    let is_unreadable = |&(name, source): &(&str, &str)| {
        ROLES.iter().any(|(known, _)| *known == name)
            && !source.is_empty()
            && PadControl::parse(source).is_none()
    };
    match split(entry.fields).find(is_unreadable) {
        Some((name, _)) => {
            Err(format!("this set-up's \"{name}\" is not a control like b0, -a1 or h0.4; {remedy}"))
        }
        None if entry.mapping().0.is_empty() => Err(format!("this set-up names no control; {remedy}")),
        None => Ok(()),
    }
}
