//! The buttons that a bot wants down, into presses and releases.

use crate::intent::{Button, Buttons, Input, Stick};

#[derive(Clone, Copy, Debug, Default)]
pub struct BotControls {
    pub buttons: Buttons,
    pub stick: Stick,
}

#[derive(Clone, Default)]
pub struct Hands {
    /// `None` until the first tick, when whoever had the seat before may have left something down.
    controls: Option<BotControls>,
}

impl Hands {
    /// Changes to `wanted`. `felt` is what the game had down on the last tick: a pause lets go
    /// of every button, and then they need pressing again.
    pub fn take(&mut self, wanted: BotControls, felt: Buttons, inputs: &mut Vec<Input>) {
        let old = self.controls.replace(wanted).unwrap_or_else(|| {
            inputs.push(Input::ReleaseAll);
            BotControls::default()
        });
        for button in Button::ALL {
            let was_down = old.buttons.contains(button);
            match wanted.buttons.contains(button) {
                true if !(was_down && felt.contains(button)) => inputs.push(Input::Press(button)),
                false if was_down => inputs.push(Input::Release(button)),
                _ => {}
            }
        }
        if wanted.stick != old.stick {
            inputs.push(Input::Stick(wanted.stick));
        }
    }
}
