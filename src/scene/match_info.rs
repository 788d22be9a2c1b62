//! What holds for a whole match: who plays, for what, and under which mutators.

use enumset::{EnumSet, EnumSetType};
use strum::{Display, VariantArray};

use super::{Outfit, STEP_TICKS, Seat, TILE, Team, TileContent};

#[derive(Debug, Display, EnumSetType, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Mutator {
    Shield,
    Adrenaline,
    Chaos,
    SlowShots,
    Volatile,
    Ricochet,
    Piercing,
    Blackout,
    Truce,
    Clones,
    Spores,
    Underdog,
    Scarce,
    TailGun,
}

/// A set of mutators.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Mutators(EnumSet<Mutator>);

impl Mutators {
    pub fn has(self, mutator: Mutator) -> bool {
        self.0.contains(mutator)
    }

    pub fn toggle(&mut self, mutator: Mutator) {
        self.0 ^= mutator;
    }

    /// In [`WorldPos`](super::WorldPos) units a tick.
    pub fn bolt_speed(self) -> i32 {
        TILE / if self.has(Mutator::SlowShots) { STEP_TICKS as i32 } else { 3 }
    }

    /// Whether `content` blows up when it is shot.
    pub fn explodes(self, content: TileContent) -> bool {
        content == TileContent::Barrel || content == TileContent::Crate && self.has(Mutator::Volatile)
    }

    pub fn iter(self) -> impl Iterator<Item = Mutator> {
        self.0.iter()
    }
}

impl FromIterator<Mutator> for Mutators {
    fn from_iter<I: IntoIterator<Item = Mutator>>(mutators: I) -> Self {
        Self(mutators.into_iter().collect())
    }
}

/// What the table plays for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameKind {
    /// The Company's offer. With two seats it is a duel.
    Party,
    /// The longest run of purges.
    Survival,
    /// No KREEP, no clock and no ending.
    Practice,
    /// One round, together, for the goal of the level's mission.
    Mission,
}

impl GameKind {
    /// The game that a table plays when nobody has chosen one.
    pub fn of(seats: usize, mutators: Mutators, is_practice: bool) -> Self {
        if is_practice {
            Self::Practice
        } else if seats == 1 || mutators.has(Mutator::Truce) {
            Self::Survival
        } else {
            Self::Party
        }
    }
}

/// What a bot wants.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Character {
    /// Burns the KREEP, and fights only those who start it.
    Loyal,
    /// Loyal until the bounty looks the better bet.
    Greedy,
    /// Works beside the crew, and in some rounds picks a moment to go for the bounty.
    Traitor,
    /// Hides, then shoots the last rival.
    Coward,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Member {
    /// Free of control characters.
    pub name: String,
    /// Played by a person, so the camera must show them.
    pub human: bool,
    /// With none, the seat's own. Read it through [`MatchInfo::outfit`].
    pub outfit: Option<Outfit>,
}

/// The pay, in credits, as the status line states it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stakes {
    pub purge: u32,
    pub top_burner: u32,
    pub bounty: u32,
    pub to_win: u32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MatchInfo {
    /// By seat.
    pub members: Vec<Member>,
    /// By seat, or empty where everyone plays for themselves.
    pub teams: Vec<Team>,
    pub kind: GameKind,
    pub mutators: Mutators,
    pub stakes: Stakes,
}

impl MatchInfo {
    /// For a scene that is only looked at: no teams, mutators or pay.
    pub fn for_show(members: Vec<Member>) -> Self {
        let stakes = Stakes { purge: 0, top_burner: 0, bounty: 0, to_win: 0 };
        Self { members, teams: Vec::new(), kind: GameKind::Practice, mutators: Mutators::default(), stakes }
    }

    pub fn outfit(&self, seat: Seat) -> Outfit {
        self.members.get(seat).and_then(|member| member.outfit).unwrap_or(Outfit::of_seat(seat))
    }

    /// Whether what `attacker` fires, blows up or rams can hurt `victim`. The rules and the bots both ask this.
    pub fn may_harm(&self, attacker: Seat, victim: Seat) -> bool {
        attacker == victim
            || !self.same_side(attacker, victim)
                && !matches!(self.kind, GameKind::Survival | GameKind::Mission)
                && !self.mutators.has(Mutator::Truce)
    }
}
