//! Phones as pads.

use serde::Deserialize;

/// A phone keeps its id across reloads and lost connections.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct PhoneId(pub usize);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Settings {
    pub budget: u32,
    pub port: u16,
}
