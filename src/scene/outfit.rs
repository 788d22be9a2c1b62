//! What a player wears.

use strum::{Display, VariantArray};

use super::{MAX_SEATS, Seat};

/// There is one for each seat, so that no two players need share.
#[derive(Clone, Copy, Debug, Display, PartialEq, Eq, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum SuitColour {
    Amber,
    Azure,
    Jade,
    Ivory,
    Ruby,
    Cyan,
    Lemon,
    Lilac,
}

/// In the order of their art, and of the medals that unlock them.
#[derive(Clone, Copy, Debug, Display, PartialEq, Eq, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Helmet {
    Plain,
    Dome,
    Horns,
    Aerial,
    Fin,
    Plume,
    Brim,
    Spikes,
    Ears,
    Mohawk,
    Feelers,
    TopHat,
    Sprout,
    Wings,
    Halo,
    Crown,
}

impl Helmet {
    /// How many campaign medals unlock it.
    pub fn medals(self) -> usize {
        match self {
            Self::Ears => 3,
            Self::Mohawk => 8,
            Self::Feelers => 14,
            Self::TopHat => 22,
            Self::Sprout => 32,
            Self::Wings => 44,
            Self::Halo => 58,
            Self::Crown => 72,
            _ => 0,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outfit {
    pub colour: SuitColour,
    pub helmet: Helmet,
}

impl Outfit {
    /// What a seat wears when nobody has chosen.
    pub fn of_seat(seat: Seat) -> Self {
        Self { colour: SuitColour::VARIANTS[seat % MAX_SEATS], helmet: Helmet::VARIANTS[seat % MAX_SEATS] }
    }
}
