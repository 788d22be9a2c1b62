//! What each maker prints on its buttons, and which of them confirms.

use super::PadButton;
use super::guess::{NINTENDO, SONY};
use super::mapping::PadControl;
use super::model::{MappingOrigin, Model};

#[derive(Debug, PartialEq, Eq)]
pub struct Maker {
    /// In the order of [`PadButton`].
    labels: [&'static str; 12],
    /// South or East. The other goes back.
    pub confirm: PadButton,
}

impl Maker {
    const fn new(labels: [&'static str; 12], confirm: PadButton) -> Self {
        Self { labels, confirm }
    }

    const fn with_middle(mut self, select: &'static str, start: &'static str) -> Self {
        self.labels[PadButton::Select as usize] = select;
        self.labels[PadButton::Start as usize] = start;
        self
    }

    pub fn label(&self, button: PadButton) -> &'static str {
        self.labels[button as usize]
    }
}

pub const XBOX: Maker = Maker::new(
    ["(A)", "(B)", "(X)", "(Y)", "LB", "RB", "LT", "RT", "L3", "R3", "Select", "Start"],
    PadButton::South,
);
const PLAYSTATION: Maker = Maker::new(
    ["Cross", "Circle", "Square", "Triangle", "L1", "R1", "L2", "R2", "L3", "R3", "Select", "Start"],
    PadButton::South,
);
const SNES: Maker = Maker::new(
    ["(B)", "(A)", "(Y)", "(X)", "L", "R", "ZL", "ZR", "L3", "R3", "Select", "Start"],
    PadButton::East,
);
const SWITCH: Maker = SNES.with_middle("(-)", "(+)");
/// The N64's and the GameCube's, whose large A is mapped to South.
const LARGE_A: Maker = Maker::new(
    ["(A)", "(B)", "(X)", "(Y)", "L", "R", "L", "R", "L3", "R3", "Select", "Start"],
    PadButton::South,
);
/// Single Joy-Cons are held sideways. The left one's buttons have only arrows, which would read as directions.
const LEFT_JOY_CON: Maker = Maker::new(
    ["Bottom", "Right", "Left", "Top", "SL", "SR", "L", "ZL", "L3", "R3", "Capture", "(-)"],
    PadButton::South,
);
const RIGHT_JOY_CON: Maker = Maker::new(
    ["(A)", "(X)", "(B)", "(Y)", "SL", "SR", "R", "ZR", "R3", "R3", "Home", "(+)"],
    PadButton::South,
);

/// Words in a pad's name, in lower case. The first row that has one wins.
const BY_NAME: [(&[&str], &Maker); 10] = [
    (&["joy-con (l)", "left joy-con"], &LEFT_JOY_CON),
    (&["joy-con (r)", "right joy-con"], &RIGHT_JOY_CON),
    (&["xbox", "x-box", "xinput"], &XBOX),
    (&["gamecube", "n64", "genesis", "saturn"], &LARGE_A),
    (&["ps5", "dualsense"], &PLAYSTATION.with_middle("Create", "Options")),
    (&["ps4", "dualshock 4"], &PLAYSTATION.with_middle("Share", "Options")),
    (&["ps1", "ps2", "ps3", "playstation", "dualshock"], &PLAYSTATION),
    (&["snes", "famicom", "sfc30", "sf30", "sn30", "nes30", "fc30", "3ds"], &SNES),
    (&["switch", "wii u", "wii classic", "8bitdo pro", "8bitdo lite"], &SWITCH),
    (&["8bitdo zero", "8bitdo micro"], &SNES),
];

/// `None` for a pad whose buttons are more likely numbered.
pub fn maker_of(model: &Model) -> Option<&'static Maker> {
    // A guess does not know which button has which label.
    if model.origin == MappingOrigin::Guess {
        return None;
    }
    let named = [&model.name, &model.hardware.name].into_iter().find_map(|name| {
        let name = name.to_lowercase();
        BY_NAME.iter().find(|(words, _)| words.iter().any(|word| name.contains(word)))
    });
    let starts_with_south = model.mapping.control_of(PadButton::South) == Some(PadControl::Button(0));
    match (named, model.hardware.guid.product()) {
        (Some(&(_, maker)), _) => Some(maker),
        (_, Some((SONY, _))) => Some(&PLAYSTATION),
        (_, Some((NINTENDO, _))) if model.mapping.control_of(PadButton::LeftStick).is_some() => Some(&SWITCH),
        _ => (starts_with_south && !model.origin.is_guess()).then_some(&XBOX),
    }
}

/// The number beside a button, if it has one at all.
pub fn number_label(control: PadControl) -> Option<&'static str> {
    const NUMBERS: [&str; 16] = [
        "(1)", "(2)", "(3)", "(4)", "(5)", "(6)", "(7)", "(8)", "(9)", "(10)", "(11)", "(12)", "(13)",
        "(14)", "(15)", "(16)",
    ];
    if let PadControl::Button(index) = control { NUMBERS.get(index).copied() } else { None }
}
