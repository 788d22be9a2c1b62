//! A pad as the system describes it, and its controls numbered as SDL numbers them.

use gilrs_core::Gamepad;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum System {
    Linux,
    MacOs,
    Windows,
}

impl System {
    pub const THIS: Self = match (cfg!(windows), cfg!(target_os = "macos")) {
        (true, _) => Self::Windows,
        (_, true) => Self::MacOs,
        _ => Self::Linux,
    };

    /// As a mapping's `platform` field has it.
    pub fn sdl_name(self) -> &'static str {
        match self {
            Self::Linux => "Linux",
            Self::MacOs => "Mac OS X",
            Self::Windows => "Windows",
        }
    }

    /// The codes of each hat's horizontal axis. The vertical one has the next code.
    fn hat_codes(self) -> &'static [u32] {
        const ON_LINUX: [u32; 4] = [linux_axis(0x10), linux_axis(0x12), linux_axis(0x14), linux_axis(0x16)];
        match self {
            Self::Linux => &ON_LINUX,
            Self::MacOs => &[1 << 16 | 0x39],
            Self::Windows => &[],
        }
    }
}

/// gilrs's code for one of Linux's `BTN_` numbers.
pub const fn linux_button(number: u32) -> u32 {
    1 << 16 | number
}

/// gilrs's code for one of Linux's `ABS_` numbers.
pub const fn linux_axis(number: u32) -> u32 {
    3 << 16 | number
}

/// SDL's identifier of a model. It is eight little-endian words: the bus, a checksum, the vendor,
/// 0, the product, 0, the version and a mark of SDL's own driver.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Guid([u16; 8]);

impl Guid {
    /// The checksum is dropped, since the database and gilrs mostly have none.
    pub fn new(bytes: [u8; 16]) -> Self {
        let word = |index: usize| u16::from_le_bytes([bytes[2 * index], bytes[2 * index + 1]]);
        Self(std::array::from_fn(|index| if index == 1 { 0 } else { word(index) }))
    }

    pub fn parse(text: &str) -> Option<Self> {
        let number = u128::from_str_radix(text, 16).ok().filter(|_| text.len() == 32)?;
        Some(Self::new(number.to_be_bytes()))
    }

    pub fn bus(self) -> u16 {
        self.0[0]
    }

    /// The vendor and the product, unless this holds a name instead or is for SDL's own driver.
    pub fn product(self) -> Option<(u16, u16)> {
        match self.0 {
            [_, _, vendor, 0, product, 0, _, 0] if vendor != 0 && product != 0 => Some((vendor, product)),
            _ => None,
        }
    }

    pub fn version(self) -> u16 {
        self.0[6]
    }
}

impl std::fmt::Display for Guid {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.0.iter().try_for_each(|word| write!(out, "{:04x}", word.swap_bytes()))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PadAxis {
    pub code: u32,
    pub min: i32,
    pub max: i32,
}

impl PadAxis {
    pub fn range(self) -> i64 {
        i64::from(self.max) - i64::from(self.min)
    }

    /// From -1 to 1.
    pub fn position(self, value: i32) -> f32 {
        if self.range() <= 0 {
            return 0.0;
        }
        let travel = (i64::from(value) - i64::from(self.min)) as f32 / self.range() as f32;
        (travel * 2.0 - 1.0).clamp(-1.0, 1.0)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hardware {
    pub system: System,
    /// Free of control characters.
    pub name: String,
    pub guid: Guid,
    /// gilrs's codes, in its order.
    pub buttons: Vec<u32>,
    pub axes: Vec<PadAxis>,
}

impl Hardware {
    pub fn of(gamepad: &Gamepad) -> Self {
        let axes = gamepad.axes().iter().filter_map(|&code| {
            gamepad.axis_info(code).map(|info| PadAxis {
                code: code.into_u32(),
                min: info.min,
                max: info.max,
            })
        });
        Self {
            system: System::THIS,
            name: gamepad.name().replace(char::is_control, ""),
            guid: Guid::new(gamepad.uuid()),
            buttons: gamepad.buttons().iter().map(|code| code.into_u32()).collect(),
            axes: axes.collect(),
        }
    }

    /// SDL knows a device with no vendor or product by the start of its name.
    pub fn sdl_guid(&self) -> Guid {
        if self.guid.product().is_some() {
            return self.guid;
        }
        let mut bytes = [0; 16];
        bytes[..2].copy_from_slice(&self.guid.bus().to_le_bytes());
        bytes[4..15].iter_mut().zip(self.name.bytes()).for_each(|(byte, letter)| *byte = letter);
        Guid::new(bytes)
    }
}

/// The controls behind a mapping's `b0`, `a0` and `h0`.
#[derive(Clone, Debug)]
pub struct PadControls {
    pub buttons: Vec<u32>,
    pub axes: Vec<PadAxis>,
    /// The horizontal axis of each, and the vertical one.
    pub hats: Vec<[Option<PadAxis>; 2]>,
}

impl PadControls {
    /// Some drivers put analogue controls on a hat's codes. SDL tells those by details that gilrs
    /// does not pass on, so a hat with a wide range counts only among the first `expected_hats`.
    pub fn numbered(hardware: &Hardware, expected_hats: usize) -> Self {
        let (mut buttons, mut axes, mut hats) = (hardware.buttons.clone(), hardware.axes.clone(), Vec::new());
        if hardware.system == System::Linux {
            const BTN_JOYSTICK: u32 = linux_button(0x120);
            buttons.sort_by_key(|&code| (code < BTN_JOYSTICK, code));
        }
        for &first in hardware.system.hat_codes() {
            let pair = [first, first + 1].map(|code| axes.iter().copied().find(|axis| axis.code == code));
            let is_digital = pair.iter().flatten().all(|axis| axis.range() <= 2);
            if pair != [None, None] && (is_digital || hats.len() < expected_hats) {
                axes.retain(|&axis| !pair.contains(&Some(axis)));
                hats.push(pair);
            }
        }
        Self { buttons, axes, hats }
    }

    pub fn button(&self, code: u32) -> Option<usize> {
        self.buttons.iter().position(|&other| other == code)
    }

    pub fn axis(&self, code: u32) -> Option<usize> {
        self.axes.iter().position(|axis| axis.code == code)
    }
}
