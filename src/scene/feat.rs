//! A mission's feat: a deed, and how often the crew must, or may, do it.

use std::fmt;

use strum::{Display, VariantArray};

use super::{Event, MissionEvent};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Deed {
    Deaths,
    Shots,
    Kills,
    Flanks,
    Lashes,
    Lures,
    Leaps,
    Blasts,
    Crates,
    Pickups,
    Teleports,
    Wounds,
    Glances,
    Scares,
}

struct DeedRow {
    verb: &'static str,
    one: &'static str,
    many: &'static str,
    is_done_by: fn(&Event) -> bool,
}

impl Deed {
    fn row(self) -> DeedRow {
        let row = |verb, one, many, is_done_by| DeedRow { verb, one, many, is_done_by };
        match self {
            Self::Deaths => row("Lose", "marine", "marines", |e| matches!(e, Event::Death { .. })),
            Self::Shots => row("Fire", "shot", "shots", |e| matches!(e, Event::Shot { .. })),
            Self::Kills => {
                row("Kill", "creature", "creatures", |e| matches!(e, Event::Slain { by: Some(_), .. }))
            }
            Self::Flanks => row("Flank", "shut eye", "shut eyes", |e| matches!(e, Event::Flanked { .. })),
            Self::Lashes => row("Draw", "lash", "lashes", |e| matches!(e, Event::LashWarning { .. })),
            Self::Lures => row("Lure", "charger", "chargers", |e| matches!(e, Event::Lured { .. })),
            Self::Leaps => row("Make", "leap", "leaps", |e| matches!(e, Event::Leap { .. })),
            Self::Blasts => row("Set off", "blast", "blasts", |e| matches!(e, Event::Blast { .. })),
            Self::Crates => row("Break", "crate", "crates", |e| matches!(e, Event::CrateBroken { .. })),
            Self::Pickups => row("Take", "pickup", "pickups", |e| matches!(e, Event::PickedUp { .. })),
            Self::Teleports => row("Make", "teleport", "teleports", |e| matches!(e, Event::Teleport { .. })),
            Self::Glances => {
                row("Waste", "shot on armour", "shots on armour", |e| matches!(e, Event::Glanced { .. }))
            }
            Self::Scares => row("Have", "close call", "close calls", |e| matches!(e, Event::Flooded)),
            Self::Wounds => row("Allow", "ward wound", "ward wounds", |e| {
                matches!(e, Event::Mission(MissionEvent::WardWounded { .. }))
            }),
        }
    }

    pub fn is_done_by(self, event: &Event) -> bool {
        (self.row().is_done_by)(event)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Feat {
    pub deed: Deed,
    pub count: u32,
    /// `count` is the most allowed, and not the least needed.
    pub is_limit: bool,
}

impl Feat {
    /// A limit is multiplied by the crew's size, except on mishaps.
    pub fn for_a_crew_of(self, marines: usize) -> Self {
        let is_for_each = self.is_limit && !matches!(self.deed, Deed::Deaths | Deed::Wounds | Deed::Scares);
        Self { count: if is_for_each { self.count * marines as u32 } else { self.count }, ..self }
    }

    pub fn is_met_by(self, deeds: u32) -> bool {
        if self.is_limit { deeds <= self.count } else { deeds >= self.count }
    }
}

/// As an order, such as "Fire at most 20 shots".
impl fmt::Display for Feat {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let DeedRow { verb, one, many, .. } = self.deed.row();
        let things = if self.count == 1 { one } else { many };
        match (self.is_limit, self.count) {
            (true, 0) => write!(f, "{verb} no {things}"),
            (true, count) => write!(f, "{verb} at most {count} {things}"),
            (false, count) => write!(f, "{verb} {count} {things}"),
        }
    }
}
