//! The `[rules]` and `[forgiveness]` sections. `config.toml` explains each value.

use serde::Deserialize;
use strum::{Display, VariantArray};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Display, VariantArray)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Difficulty {
    Easy,
    Normal,
    Hard,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rules {
    pub difficulty: Difficulty,
    pub creatures: bool,
    pub pickups: bool,
    pub sudden_death: bool,
    pub fire_period: u32,
    pub leap_recharge: u32,
    pub safe_start: u32,
    pub pickup: u32,
    pub round_limit: u32,
    pub respawn: u32,
    pub dash_recharge: u32,
    pub stun: u32,
    pub stun_immunity: u32,
    pub beacon_blend: u32,
    pub kreep: KreepRules,
    pub fight: FightRules,
    pub credits: CreditRules,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct KreepRules {
    pub nest_rate: u32,
    pub cells_per_bud: u32,
    pub doubling: u32,
    pub easy: u32,
    pub normal: u32,
    pub hard: u32,
    pub survival_rise: u32,
    pub bud: u8,
    pub nest_hits: u32,
}

impl KreepRules {
    /// How fast the KREEP grows and hatches.
    pub fn percent_at(&self, difficulty: Difficulty) -> u32 {
        match difficulty {
            Difficulty::Easy => self.easy,
            Difficulty::Normal => self.normal,
            Difficulty::Hard => self.hard,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct FightRules {
    pub eye_hits: u8,
    pub eye_shut: u32,
    pub lash_bolts: u32,
    pub lash_warning: u32,
    pub hatch_period: u32,
    pub drop_period: u32,
    pub sudden_death_at: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CreditRules {
    pub purge: u32,
    pub top_burner: u32,
    pub bounty: u32,
    pub to_win: u32,
    pub most_rounds: u32,
    pub most_purges: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Forgiveness {
    pub action_buffer: u32,
    pub ledge_grace: u32,
    pub aimed_fire: u32,
    pub corner_assist: u32,
}
