//! What a terminal says of its mouse.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mouse {
    pub action: MouseAction,
    /// The cell under the pointer, counted from 0.
    pub column: u16,
    pub row: u16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MouseAction {
    Down(MouseButton),
    /// It moved with this button held.
    Drag(MouseButton),
    Up,
    /// It moved with no button held.
    Hover,
    /// Notches to the right and down.
    Wheel(i32, i32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MouseButton {
    Left,
    Middle,
    Right,
}

impl Mouse {
    /// From the numbers of an xterm report, whose cells count from 1.
    pub(super) fn of_report(code: u32, column: u32, row: u32, released: bool) -> Option<Self> {
        const SHIFT: u32 = 4;
        const MOVED: u32 = 32;
        const WHEEL: u32 = 64;
        const MORE_BUTTONS: u32 = 128;
        let which = code as usize % 4;
        let action = match [MouseButton::Left, MouseButton::Middle, MouseButton::Right].get(which) {
            _ if code >= MORE_BUTTONS => return None,
            _ if code & WHEEL != 0 => {
                let (across, down) = [(0, -1), (0, 1), (-1, 0), (1, 0)][which];
                if code & SHIFT == 0 {
                    MouseAction::Wheel(across, down)
                } else {
                    MouseAction::Wheel(down, across)
                }
            }
            Some(&button) if code & MOVED != 0 => MouseAction::Drag(button),
            None if code & MOVED != 0 => MouseAction::Hover,
            Some(&button) if !released => MouseAction::Down(button),
            _ => MouseAction::Up,
        };
        let cell = |number: u32| u16::try_from(number.checked_sub(1)?).ok();
        Some(Self { action, column: cell(column)?, row: cell(row)? })
    }
}

#[cfg(test)]
mod tests {
    use super::MouseAction::*;
    use super::MouseButton::*;
    use super::*;

    #[test]
    fn a_report_names_the_button_and_what_it_did() {
        let action = |code, released| Mouse::of_report(code, 1, 1, released).map(|mouse| mouse.action);
        let expected = [Down(Left), Down(Right), Drag(Left), Hover, Wheel(0, 1), Wheel(-1, 0), Up];
        assert_eq!([0, 2, 32, 35, 65, 68, 3].map(|code| action(code, false)), expected.map(Some));
        assert_eq!((action(0, true), action(128, false)), (Some(Up), None));
        assert_eq!(Mouse::of_report(0, 10, 5, false), Some(Mouse { action: Down(Left), column: 9, row: 4 }));
        assert_eq!(Mouse::of_report(0, 0, 70_000, false), None);
    }
}
