//! What a phone displays. It goes to the page as JSON, in this shape.

use serde::Serialize;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct PhoneStatus {
    #[serde(flatten)]
    pub place: PhonePlace,
    /// `None` until the game has heard of the phone.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub prompt: Option<PhonePrompt>,
    /// While a match's result is up.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub result: Option<PhoneResult>,
    /// The names that it could take.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub profiles: Vec<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(tag = "place", rename_all = "snake_case")]
pub enum PhonePlace {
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
    /// The buttons are OK and Back.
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

/// What is going on, and what each button does now. A button with no label does nothing.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct PhonePrompt {
    pub headline: String,
    pub advice: String,
    pub fire: String,
    pub leap: String,
    pub pause: String,
    /// The buttons play the party's scene, even if someone else has a menu open.
    #[serde(skip)]
    pub plays: bool,
}

impl PhonePrompt {
    /// For a menu, whose buttons are OK and Back.
    pub fn new(headline: impl Into<String>, advice: impl Into<String>) -> Self {
        let (headline, advice) = (headline.into(), advice.into());
        Self { headline, advice, fire: "OK".into(), leap: "Back".into(), pause: String::new(), plays: false }
    }

    /// One short word each.
    pub fn buttons(self, fire: impl Into<String>, leap: impl Into<String>) -> Self {
        Self { fire: fire.into(), leap: leap.into(), ..self }
    }

    pub fn pause(self, pause: impl Into<String>) -> Self {
        Self { pause: pause.into(), ..self }
    }

    pub fn playing(self) -> Self {
        Self { plays: true, ..self.buttons("Fire", "Leap") }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct PhoneResult {
    /// The winner's seat, from 1. `None` for a draw, and where the crew plays together.
    pub winner: Option<usize>,
    /// The winner's, or the winning team's.
    pub name: Option<String>,
    /// The winning team, from 1, where there are teams. `winner` is then its first seat.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub team: Option<usize>,
    /// For a mission, whether the crew did.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub won: Option<bool>,
    /// Best first. It is empty where nobody is paid.
    pub standings: Vec<PhoneStanding>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct PhoneStanding {
    pub number: usize,
    pub colour: [u8; 3],
    pub name: String,
    pub credits: u32,
}

impl PhoneStatus {
    pub(super) fn is_seated(&self) -> bool {
        matches!(self.place, PhonePlace::Seated(_))
    }
}
