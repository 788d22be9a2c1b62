//! Every entry, on a device built to match it. What to expect is read from the entry's text here,
//! by SDL's documented format, without the game's parser or its numbering of controls.

use std::collections::{BTreeMap, BTreeSet};

use super::BUNDLED;
use crate::devices::pads::hardware::{Guid, Hardware, PadAxis, System};
use crate::devices::pads::model::MappingOrigin;
use crate::devices::pads::readings::Reading;
use crate::devices::pads::tests::Plugged;
use crate::intent::Input;

const MIN: i32 = 0;
const MIDDLE: i32 = 128;
const MAX: i32 = 255;

/// What each field should do under the default settings: the button that it is, and its use.
const FIELDS: [(&str, &str); 20] = [
    ("a", "south fire"),
    ("b", "east leap"),
    ("x", "west"),
    ("y", "north"),
    ("leftshoulder", "left-bumper leap"),
    ("rightshoulder", "right-bumper"),
    ("lefttrigger", "left-trigger"),
    ("righttrigger", "right-trigger fire"),
    ("leftstick", "left-stick"),
    ("rightstick", "right-stick"),
    ("back", "select"),
    ("start", "start"),
    ("dpup", "up"),
    ("dpdown", "down"),
    ("dpleft", "left"),
    ("dpright", "right"),
    ("-lefty", "up"),
    ("+lefty", "down"),
    ("-leftx", "left"),
    ("+leftx", "right"),
];

struct Case<'a> {
    line: &'a str,
    fields: Vec<(&'a str, &'a str)>,
    is_mac: bool,
}

/// The letter of a control such as `-a2~`, and its number.
fn control(text: &str) -> (char, u32) {
    let text = text.trim_matches(['+', '-', '~']);
    (text.chars().next().unwrap(), text[1..].split('.').next().unwrap().parse().unwrap())
}

impl Case<'_> {
    fn button_code(&self, number: u32) -> u32 {
        match number {
            _ if self.is_mac => 0x9_0001 + number,
            0..16 => 0x1_0120 + number,
            _ => 0x1_02c0 + number - 16,
        }
    }

    fn axis_code(&self, number: u32) -> u32 {
        match (self.is_mac, number) {
            (true, 0..9) => 0x1_0030 + number,
            (true, _) => 0x2_00ba + number,
            (false, 0..16) => 0x3_0000 + number,
            (false, _) => 0x3_0018 + number,
        }
    }

    fn hat_code(&self) -> u32 {
        if self.is_mac { 0x1_0039 } else { 0x3_0010 }
    }

    /// How many controls with this letter the device has. It has at least a stick and two buttons.
    fn count(&self, letter: char) -> u32 {
        let numbers = self.fields.iter().map(|&(_, text)| control(text)).filter(|&(its, _)| its == letter);
        numbers.map(|(_, number)| number + 1).max().unwrap_or(0).max(if letter == 'h' { 0 } else { 2 })
    }

    fn plug_in(&self, system: System) -> Plugged {
        let axis = |number| PadAxis { code: self.axis_code(number), min: MIN, max: MAX };
        let hat =
            (0..2 * self.count('h')).map(|side| PadAxis { code: self.hat_code() + side, min: -1, max: 1 });
        let mut hardware = Hardware {
            system: if self.is_mac { System::MacOs } else { System::Linux },
            name: "pad".to_owned(),
            guid: Guid::new([1; 16]),
            buttons: (0..self.count('b')).map(|number| self.button_code(number)).collect(),
            axes: (0..self.count('a')).map(axis).chain(hat).collect(),
        };
        let (guid, rest) = self.line.split_once(',').unwrap();
        // gilrs gives Windows pads no identifier or hat, so those entries are given to a Linux device.
        if system == System::Windows || guid == "xinput" {
            let line = format!("{},{}", hardware.guid, rest.replace("platform:", "was:"));
            return Plugged::under_environment(hardware, &line);
        }
        let mut bytes = u128::from_str_radix(guid, 16).unwrap().to_be_bytes();
        if bytes[6..8] != [0, 0] {
            hardware.name = String::from_utf8_lossy(&bytes[4..15]).replace('\0', "");
            bytes[4..].fill(0);
        }
        hardware.guid = Guid::new(bytes);
        let pad = Plugged::new(hardware);
        assert_eq!(pad.layout.origin, MappingOrigin::Database, "{}", self.line);
        pad
    }

    /// The other fields that name the same button or hat direction, or an overlapping part of an axis.
    fn is_contested(&self, name: &str, text: &str) -> bool {
        let overlaps = |other: &str| match (control(text), &text[..1], &other[..1]) {
            (('a', _), "+", "-") | (('a', _), "-", "+") => false,
            (('a', _), ..) => control(other) == control(text),
            _ => other == text,
        };
        self.fields.iter().any(|&(other_name, other)| other_name != name && overlaps(other))
    }

    /// An axis that is one trigger and nothing else rests at its start, and any other in the middle.
    fn rest(&self, number: u32) -> i32 {
        let mut users = self.fields.iter().filter(|&&(_, text)| control(text) == ('a', number));
        match (users.next(), users.next()) {
            (Some((name, text)), None) if name.ends_with("trigger") && text.starts_with('a') => {
                if text.ends_with('~') { MAX } else { MIN }
            }
            _ => MIDDLE,
        }
    }

    /// The readings that push a control all the way, or to the other end, and then let it go.
    fn push(&self, text: &str, other_end: bool) -> [Reading; 2] {
        match control(text) {
            ('b', number) => [true, false].map(|down| Reading::Button(self.button_code(number), down)),
            ('a', number) => {
                let end = if text.starts_with('-') ^ text.ends_with('~') ^ other_end { MIN } else { MAX };
                [end, self.rest(number)].map(|value| Reading::Axis(self.axis_code(number), value))
            }
            _ => {
                let (side, value) = match text {
                    "h0.1" => (1, -1),
                    "h0.2" => (0, 1),
                    "h0.4" => (1, 1),
                    "h0.8" => (0, -1),
                    _ => panic!("{text} in {}", self.line),
                };
                [value, 0].map(|value| Reading::Axis(self.hat_code() + side, value))
            }
        }
    }
}

/// What was pressed by `readings`, which must leave nothing held.
fn pressed_by(readings: &[Reading], pad: &mut Plugged, line: &str) -> String {
    readings.iter().for_each(|&reading| _ = pad.read(reading));
    let (mut words, mut held) = (Vec::new(), 0);
    for event in pad.ms(200).events() {
        words.extend(event.pad_button().map(|(_, button)| button.to_string()));
        match event.input() {
            Some((_, Input::Press(button))) => {
                words.push(button.to_string());
                held += 1;
            }
            Some((_, Input::Release(_))) => held -= 1,
            _ => {}
        }
    }
    assert_eq!(held, 0, "{words:?} stayed down in {line}");
    words.join(" ")
}

fn walk(case: &Case, system: System) {
    let (line, mut pad) = (case.line, case.plug_in(system));
    let rests: Vec<_> =
        (0..case.count('a')).map(|axis| Reading::Axis(case.axis_code(axis), case.rest(axis))).collect();
    assert_eq!(pressed_by(&rests, &mut pad, line), "", "at rest in {line}");

    let names = |wanted: &[&str]| case.fields.iter().any(|(name, _)| wanted.contains(name));
    let lacks_an_action = !names(&["a", "righttrigger"]) || !names(&["b", "leftshoulder"]);
    let mut reached = BTreeSet::new();
    let mut fields = case.fields.clone();
    // An entry with no directions, or too few buttons, is expected to fall back on the first ones.
    if !names(&["dpup", "lefty", "-lefty"]) {
        fields.extend([("leftx", "a0"), ("lefty", "a1")]);
    }
    for (name, text) in fields {
        let expectations = match (name, FIELDS.iter().find(|(known, _)| *known == name)) {
            ("leftx", _) => vec![(false, "right"), (true, "left")],
            ("lefty", _) => vec![(false, "down"), (true, "up")],
            (_, Some(&(_, expected))) => vec![(false, expected)],
            (_, None) => vec![(false, "")],
        };
        for (other_end, expected) in expectations {
            let pressed = pressed_by(&case.push(text, other_end), &mut pad, line);
            let has_spare_use = lacks_an_action && pressed.starts_with(expected);
            // An entry that gives one control two meanings cannot have both. The stick always keeps its own.
            let may_lose = case.is_contested(name, text) && !["leftx", "lefty"].contains(&name);
            assert!(pressed == expected || has_spare_use || may_lose, "{name} gave {pressed:?} in {line}");
            if pressed == expected || has_spare_use {
                reached.extend(pressed.split(' ').map(str::to_owned));
            }
        }
    }
    for text in ["b0", "b1"].into_iter().filter(|_| lacks_an_action) {
        reached.extend(pressed_by(&case.push(text, false), &mut pad, line).split(' ').map(str::to_owned));
    }
    for action in ["up", "down", "left", "right", "fire", "leap"] {
        assert!(reached.contains(action), "no {action} in {line}");
    }
}

#[test]
fn every_entry_reaches_each_direction_fire_and_leap_and_presses_nothing_at_rest() {
    let mut walked = BTreeMap::new();
    for line in BUNDLED.lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
        let fields = line.split(',').skip(2).filter_map(|field| field.split_once(':'));
        let (platform, fields): (Vec<_>, Vec<_>) = fields.partition(|&(name, _)| name == "platform");
        let system = match platform[0].1 {
            "Linux" => System::Linux,
            "Mac OS X" => System::MacOs,
            "Windows" => System::Windows,
            _ => continue,
        };
        walk(&Case { line, fields, is_mac: system == System::MacOs }, system);
        *walked.entry(platform[0].1).or_insert(0) += 1;
    }
    assert_eq!(Vec::from_iter(walked), [("Linux", 717), ("Mac OS X", 315), ("Windows", 859)]);
}
