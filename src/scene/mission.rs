//! What the scene shows of a mission: its goal, how far the crew has got, and its medals.

use strum::{Display, VariantArray};

use super::{Deck, Feat, Scene, Seat, SuddenDeath, TilePos};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum MissionGoal {
    /// Burn every nest and cell.
    Purge,
    /// Outrun the wave to the airlock.
    Escape,
    /// Keep the wards alive through every swarm.
    Hold,
    /// Bring all the cargo to the airlock.
    Carry,
    /// Kill the queen.
    Queen,
}

/// A tile that means something to a mission.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Site {
    pub kind: SiteKind,
    pub at: TilePos,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum SiteKind {
    Airlock,
    /// Where a piece of cargo starts.
    Cargo,
    /// Its tile is a grille, so that it stops marines, the KREEP and lashes, and lets bolts by.
    Ward,
    /// A wall that creatures hatch from.
    Vent,
    /// Where the wave starts.
    Wave,
    /// Where pickups land.
    Supply,
    /// Where the queen starts.
    Queen,
}

impl SiteKind {
    /// Its character in a map.
    pub fn symbol(self) -> char {
        match self {
            Self::Airlock => 'E',
            Self::Cargo => 'S',
            Self::Ward => 'H',
            Self::Vent => '@',
            Self::Wave => 'W',
            Self::Supply => 'P',
            Self::Queen => 'Q',
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Medals {
    pub finish: bool,
    pub par: bool,
    pub feat: bool,
}

impl Medals {
    pub fn count(self) -> u32 {
        u32::from(self.finish) + u32::from(self.par) + u32::from(self.feat)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MissionState {
    pub goal: MissionGoal,
    /// The last tick on which a win earns the par medal.
    pub par: u32,
    pub feat: Feat,
    /// How many of the feat's deeds the crew has done.
    pub deeds: u32,
    /// An easier go, which earns only the medal for finishing.
    pub is_eased: bool,
    /// How many more times the last marine standing comes back.
    pub spare_lives: u8,
    /// Out of `total`: nests burned, tiles run, swarms beaten or cargo brought out.
    pub done: u32,
    pub total: u32,
    pub wards: Vec<Ward>,
    /// What is still to be brought out.
    pub cargo: Vec<Cargo>,
    pub revivals: Vec<Revival>,
    /// All unearned until the tick of the win.
    pub medals: Medals,
}

/// What a `hold` mission keeps alive.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ward {
    pub at: TilePos,
    pub health: u8,
    pub full_health: u8,
    /// While something is at it, the ticks until its next wound.
    pub wound_timer: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum CargoKind {
    /// The KREEP hatches twice as fast while one is carried.
    Sample,
    /// Too heavy to leap with.
    Survivor,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cargo {
    pub kind: CargoKind,
    /// Where it lies, or the last firm tile under its carrier.
    pub at: TilePos,
    pub carrier: Option<Seat>,
}

/// A fallen marine's way back. Its drone charges while it is beside a living friend.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Revival {
    pub seat: Seat,
    /// The friend that it is beside now.
    pub helper: Option<Seat>,
    /// In ticks. The marine is back when `charge` reaches `full_at`.
    pub charge: u32,
    pub full_at: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[rustfmt::skip]
pub enum MissionEvent {
    WaveBroke,
    /// `number` is from 1.
    Swarm { number: u32 },
    /// The warning before a wound.
    WardAttacked { at: TilePos },
    WardWounded { at: TilePos },
    Lifted { seat: Seat, kind: CargoKind },
    CargoDropped { at: TilePos },
    BroughtOut { seat: Seat, at: TilePos },
    Revived { seat: Seat, by: Seat },
    /// It comes between the round's end and the match's. The mission is won if `medals.finish`.
    End { medals: Medals },
}

impl Deck {
    pub fn sites_of(&self, kind: SiteKind) -> impl Iterator<Item = TilePos> {
        self.sites.iter().filter(move |site| site.kind == kind).map(|site| site.at)
    }

    pub fn is_site(&self, kind: SiteKind, at: TilePos) -> bool {
        self.sites.contains(&Site { kind, at })
    }
}

impl Scene {
    /// The wave, once it has broken.
    #[inline]
    pub fn wave(&self) -> Option<SuddenDeath> {
        self.sudden_death.filter(|_| self.deck.wave.is_some())
    }

    /// How many tiles the last marine is ahead of the wave, once it has broken.
    pub fn lead_over_wave(&self) -> Option<i32> {
        let wave = self.wave()?;
        self.marines().map(|(_, marine)| self.deck.ring_of(marine.tile) - wave.ring).min()
    }

    pub fn wards(&self) -> &[Ward] {
        self.mission.as_ref().map_or(&[], |mission| &mission.wards)
    }

    pub fn cargo(&self) -> &[Cargo] {
        self.mission.as_ref().map_or(&[], |mission| &mission.cargo)
    }

    pub fn revivals(&self) -> &[Revival] {
        self.mission.as_ref().map_or(&[], |mission| &mission.revivals)
    }

    pub fn carried_by(&self, seat: Seat) -> Option<CargoKind> {
        self.cargo().iter().find(|cargo| cargo.carrier == Some(seat)).map(|cargo| cargo.kind)
    }
}
