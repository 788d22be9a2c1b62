//! What vt100 lacks of a terminal: answers, focus reports and the kitty keyboard protocol.

/// What a terminal can do.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Kind {
    /// Reports releases once asked to.
    Kitty,
    /// Answers questions, and reports no releases.
    #[default]
    Legacy,
    /// Answers nothing.
    Silent,
}

#[derive(Default)]
pub struct Emulator {
    pub kind: Kind,
    /// What the terminal has to say.
    pub answers: Vec<u8>,
    /// Keys sent before the terminal read that the keyboard flags are off.
    pub in_flight: Vec<u8>,
    pub focus_reports: bool,
    pub no_wrap: bool,
    pub in_update: bool,
    /// The main screen's stack of keyboard flags, and the alternate screen's.
    pub flags: [Vec<u16>; 2],
}

impl vt100::Callbacks for Emulator {
    fn unhandled_csi(
        &mut self,
        screen: &mut vt100::Screen,
        mark: Option<u8>,
        _: Option<u8>,
        values: &[&[u16]],
        last: char,
    ) {
        let value = values.first().map_or(0, |value| value[0]);
        let flags = &mut self.flags[usize::from(screen.alternate_screen())];
        match (mark, value, last) {
            (Some(b'>'), _, 'u') => flags.push(value),
            (Some(b'<'), _, 'u') => {
                flags.truncate(flags.len().saturating_sub(value.max(1).into()));
                self.answers.append(&mut self.in_flight);
            }
            (Some(b'?'), _, 'u') if self.kind == Kind::Kitty => {
                self.answers.extend(format!("\x1b[?{}u", flags.last().unwrap_or(&0)).bytes());
            }
            (None, 0, 'c') if self.kind != Kind::Silent => self.answers.extend(b"\x1b[?62;22c"),
            (None, 6, 'n') if self.kind != Kind::Silent => {
                let (row, column) = screen.cursor_position();
                self.answers.extend(format!("\x1b[{};{}R", row + 1, column + 1).bytes());
            }
            (Some(b'?'), 7, 'h' | 'l') => self.no_wrap = last == 'l',
            (Some(b'?'), 1004, 'h' | 'l') => self.focus_reports = last == 'h',
            (Some(b'?'), 2026, 'h' | 'l') => self.in_update = last == 'h',
            _ => {}
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Motion {
    Press = 1,
    Repeat = 2,
    Release = 3,
}

impl Emulator {
    /// What the terminal sends for a key: a character or a name, perhaps after `ctrl+`.
    pub fn encode(&self, screen: &vt100::Screen, key: &str, motion: Motion) -> String {
        let (control, key) = key.strip_prefix("ctrl+").map_or((false, key), |key| (true, key));
        let arrow = ["up", "down", "right", "left"]
            .iter()
            .position(|&name| name == key)
            .map(|n| (b'A' + n as u8) as char);
        let c = match key {
            "enter" => '\r',
            "esc" => '\x1b',
            "space" => ' ',
            "tab" => '\t',
            "backspace" => '\x7f',
            _ if arrow.is_some() || key.chars().count() == 1 => key.chars().next().unwrap(),
            _ => panic!("no key is called {key:?}"),
        };
        let flags = self.flags[usize::from(screen.alternate_screen())].last().copied().unwrap_or(0);
        if self.kind == Kind::Kitty && flags & 0b1011 == 0b1011 {
            let modifiers = 1 + u8::from(c.is_uppercase()) + 4 * u8::from(control);
            let code = if arrow.is_some() { 1_u32 } else { c.to_lowercase().next().unwrap().into() };
            return format!("\x1b[{code};{modifiers}:{}{}", motion as u8, arrow.unwrap_or('u'));
        }
        match arrow {
            _ if motion == Motion::Release => String::new(),
            Some(letter) => format!("\x1b[{letter}"),
            None if control => char::from(c as u8 & 0x1f).into(),
            None => c.into(),
        }
    }
}
