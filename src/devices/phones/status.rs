//! What a phone displays. It goes to the page as JSON, in this shape.

use serde::Serialize;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(tag = "place", rename_all = "snake_case")]
pub enum PhoneStatus {
    /// Connected, and invited to press fire.
    #[default]
    Unseated,
    TableFull,
    Seated(PhoneSeat),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct PhoneSeat {
    /// From 1.
    pub number: usize,
    /// Red, green and blue.
    pub colour: [u8; 3],
    pub name: String,
    /// `None` outside a match, and wherever nobody is paid.
    pub credits: Option<u32>,
    #[serde(flatten)]
    pub state: PhoneState,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "state", rename_all = "snake_case")]
pub enum PhoneState {
    /// The buttons are labelled OK and Back.
    Menu,
    /// Also for the lobby, where players walk and shoot.
    Marine,
    Marked,
    /// The deck's size in tiles gives the touch pad its shape.
    Drone {
        width: u32,
        height: u32,
        /// Holding leap would speed the round up.
        #[serde(skip_serializing_if = "std::ops::Not::not")]
        fast_forward: bool,
    },
}

impl PhoneStatus {
    pub(super) fn is_seated(&self) -> bool {
        matches!(self, Self::Seated(_))
    }
}
