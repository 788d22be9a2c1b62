//! Which buttons are down, and in what order they went down.

use super::{Button, Buttons, Direction};

/// A press's place among all of one player's presses. Later is greater.
pub type PressOrder = u64;

#[derive(Clone, Debug, Default)]
pub struct Held {
    since: [Option<PressOrder>; 6],
    presses: PressOrder,
}

impl Held {
    /// A place after every press so far.
    pub fn next_order(&mut self) -> PressOrder {
        self.presses += 1;
        self.presses
    }

    /// Returns the press's order, or `None` if the button was down already.
    pub fn press(&mut self, button: Button) -> Option<PressOrder> {
        if self.has(button) {
            return None;
        }
        self.since[button as usize] = Some(self.next_order());
        self.since[button as usize]
    }

    pub fn release(&mut self, button: Button) {
        self.since[button as usize] = None;
    }

    /// Makes exactly `buttons` held. Those already down keep their order.
    pub fn become_exactly(&mut self, buttons: Buttons) {
        for button in Button::ALL {
            if buttons.contains(button) {
                self.press(button);
            } else {
                self.release(button);
            }
        }
    }

    pub fn has(&self, button: Button) -> bool {
        self.since[button as usize].is_some()
    }

    pub fn buttons(&self) -> Buttons {
        let mut buttons = Buttons::NONE;
        Button::ALL.into_iter().for_each(|button| buttons.set(button, self.has(button)));
        buttons
    }

    /// The held directions, less any whose opposite was pressed later and is held too.
    pub fn directions(&self) -> impl Iterator<Item = (PressOrder, Direction)> {
        Direction::ALL.into_iter().filter_map(|direction| {
            let order = self.since[direction as usize]?;
            (self.since[direction.opposite() as usize] < Some(order)).then_some((order, direction))
        })
    }
}
