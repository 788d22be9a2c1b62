//! The `[controls]` section: which resolver runs, and its windows in ticks.

use serde::Deserialize;
use strum::{Display, VariantArray};

/// The ways of turning presses into a direction, oldest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Display, VariantArray)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Resolver {
    Fixed,
    Recent,
    Buffered,
    Intent,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Settings {
    pub resolver: Resolver,
    pub missed_tap: u32,
    pub early_turn: u32,
    pub late_turn: u32,
    pub pivot: u32,
}
