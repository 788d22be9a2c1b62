//! Settings that are each good, and wrong together.

use super::Settings;

pub struct Clash {
    /// The dotted paths of the two settings.
    pub paths: [String; 2],
    pub message: String,
}

pub fn first(Settings { keyboard, pads, .. }: &Settings) -> Option<Clash> {
    if let Err(twice) = keyboard.check().and_then(|()| pads.check()) {
        return Some(Clash { message: twice.to_string(), paths: [twice.first, twice.second] });
    }
    (pads.stick_release >= pads.stick_press).then(|| Clash {
        paths: ["pads.stick_press", "pads.stick_release"].map(String::from),
        message: format!(
            "pads.stick_release ({}) is not below pads.stick_press ({}); lower one or raise the other",
            pads.stick_release, pads.stick_press
        ),
    })
}
