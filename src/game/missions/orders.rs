//! What a mission's file says beside its map, and the rules that come of it.

use crate::game::{Difficulty, Rules};
use crate::scene::{
    CargoKind, CreatureKind, Deed, Feat, MissionGoal, Mutator, Mutators, PickupKind, QueenKind,
    TICKS_PER_SECOND,
};

/// Shorter than a party's, since no friend can do harm.
const SAFE_START: u32 = 3 * TICKS_PER_SECOND;
const EASED_EXTRA_LIVES: u8 = 2;
/// On an easier go the wave and the broods take this long, in percent.
const EASED_PERIODS: u32 = 135;

/// `docs/missions.md` explains each field.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mission {
    pub goal: MissionGoal,
    /// One printable line, which may be empty.
    pub story: String,
    /// In seconds, as are `limit` and `sudden_death`.
    pub par: u32,
    pub limit: u32,
    pub sudden_death: Option<u32>,
    pub feat: Feat,
    /// From 1. The crew shares them.
    pub lives: u8,
    pub creatures: Vec<CreatureKind>,
    /// In ticks, for one marine.
    pub hatch_period: u32,
    pub lashes: bool,
    pub eyes: bool,
    /// In place of the settings' own.
    pub lash_warning: Option<u32>,
    pub nest_hits: Option<u32>,
    pub drops: Vec<PickupKind>,
    pub mutators: Mutators,
    /// The ticks that the wave takes over a tile.
    pub wave_period: u32,
    pub cargo: CargoKind,
    pub swarms: u32,
    /// The first swarm's creatures, for one marine. Each swarm has one more.
    pub swarm_size: u32,
    pub ward_health: u8,
    pub queen: QueenKind,
    pub is_eased: bool,
}

impl Mission {
    /// What a file that gives only the goal means.
    pub fn new(goal: MissionGoal) -> Self {
        Self {
            goal,
            story: String::new(),
            par: 90,
            limit: 300,
            sudden_death: None,
            feat: Feat { deed: Deed::Deaths, count: 0, is_limit: true },
            lives: 1,
            creatures: vec![CreatureKind::Crawler],
            hatch_period: 300,
            lashes: true,
            eyes: true,
            lash_warning: None,
            nest_hits: None,
            drops: Vec::new(),
            mutators: Mutators::default(),
            wave_period: 24,
            cargo: CargoKind::Sample,
            swarms: 5,
            swarm_size: 3,
            ward_health: 6,
            queen: QueenKind::Matriarch,
            is_eased: false,
        }
    }

    /// With more lives, shields, a slower KREEP and a tougher ward.
    pub fn eased(&self) -> Self {
        if self.is_eased {
            return self.clone();
        }
        let slower = |period: u32| period * EASED_PERIODS / 100;
        Self {
            is_eased: true,
            lives: self.lives + EASED_EXTRA_LIVES,
            mutators: self.mutators.iter().chain([Mutator::Shield]).collect(),
            hatch_period: slower(self.hatch_period),
            wave_period: slower(self.wave_period),
            limit: slower(self.limit),
            sudden_death: self.sudden_death.map(slower),
            ward_health: 2 * self.ward_health,
            ..self.clone()
        }
    }

    /// The mission overrules the player's difficulty and switches, so that a medal means one thing.
    pub fn rules(&self, mut rules: Rules) -> Rules {
        rules.difficulty = if self.is_eased { Difficulty::Easy } else { Difficulty::Normal };
        // A mission hatches its own.
        rules.creatures = false;
        rules.pickups = !self.drops.is_empty();
        rules.sudden_death = self.sudden_death.is_some();
        rules.safe_start = SAFE_START;
        rules.round_limit = self.limit * TICKS_PER_SECOND;
        rules.kreep.nest_hits = self.nest_hits.unwrap_or(rules.kreep.nest_hits);
        let fight = &mut rules.fight;
        fight.sudden_death_at = self.sudden_death.unwrap_or(0) * TICKS_PER_SECOND;
        fight.lash_warning = self.lash_warning.unwrap_or(fight.lash_warning);
        fight.lash_bolts *= u32::from(self.lashes);
        fight.eye_hits *= u8::from(self.eyes);
        rules
    }
}
