//! The log's own types. Their names and the order of their fields are promised; the scene's are not.

use serde::Serialize;

use crate::scene::{
    Attacker, Cause, Character, CreatureKind, Direction, Event, MissionEvent, Outcome, PickupKind, Scene,
    Seat, StepKind, Team, TilePos, Upgrade,
};

#[derive(Serialize)]
pub struct Line<'a> {
    pub tick: u32,
    #[serde(flatten)]
    pub entry: LogEvent<'a>,
}

/// Counted from 1.
type SeatNumber = usize;
/// `[x, y]`.
type LogPosition = [i32; 2];
type Word = &'static str;

#[derive(Serialize)]
#[serde(tag = "event", rename_all = "snake_case")]
#[rustfmt::skip]
pub enum LogEvent<'a> {
    RoundStart {
        level: &'a str,
        round: u32,
        /// What a survival crew chose just before this deck.
        #[serde(skip_serializing_if = "Option::is_none")]
        upgrade: Option<Word>,
    },
    Step {
        seat: SeatNumber,
        from: LogPosition,
        to: LogPosition,
        #[serde(skip_serializing_if = "is_false")]
        late: bool,
        #[serde(skip_serializing_if = "is_false")]
        conveyor: bool,
    },
    Face { seat: SeatNumber, direction: Word },
    Leap { seat: SeatNumber, from: LogPosition, to: LogPosition },
    Teleport { seat: SeatNumber, from: LogPosition, to: LogPosition },
    Shot { seat: SeatNumber, direction: Word },
    Blast { at: LogPosition, by: SeatNumber },
    Shield { seat: SeatNumber },
    Death {
        seat: SeatNumber,
        cause: Word,
        #[serde(skip_serializing_if = "Option::is_none")]
        by: Option<SeatNumber>,
        #[serde(skip_serializing_if = "Option::is_none")]
        kind: Option<Word>,
    },
    Marked { seat: SeatNumber },
    Spawn { seat: SeatNumber, at: LogPosition },
    Dash { seat: SeatNumber },
    Stun { seat: SeatNumber, by: SeatNumber },
    Hatch { kind: Word, at: LogPosition },
    Lash { from: LogPosition, to: LogPosition },
    Drop { kind: Word, at: LogPosition },
    Pickup { seat: SeatNumber, kind: Word },
    SuddenDeath,
    LastMarine { seat: SeatNumber },
    RoundEnd { outcome: Word, credits: &'a [u32] },
    MatchEnd {
        winner: Option<SeatNumber>,
        /// Left out where there are no teams, and null for a draw between them.
        #[serde(skip_serializing_if = "Option::is_none")]
        team: Option<Option<usize>>,
        credits: &'a [u32],
        /// An older replay has none, and gives the log that it always gave.
        #[serde(skip_serializing_if = "Vec::is_empty")]
        characters: Vec<Option<Word>>,
    },
    Revive { seat: SeatNumber, by: SeatNumber },
    MissionEnd { mission: &'a str, won: bool, medals: u32, earned: Vec<Word> },
    Phones { url: &'a str },
    Ssh { host: std::net::IpAddr, port: u16, user: &'a str, fingerprint: &'a str },
}

impl<'a> LogEvent<'a> {
    /// `None` for an event that the log leaves out.
    pub fn of(event: &'a Event, scene: &'a Scene) -> Option<Self> {
        Some(match *event {
            Event::RoundStart => Self::RoundStart {
                level: &scene.deck.id,
                round: scene.round,
                upgrade: scene.upgrades.last().copied().map(upgrade_word),
            },
            Event::Step { seat, from, to, kind } => Self::Step {
                seat: number(seat),
                from: position(from),
                to: position(to),
                late: kind == StepKind::Late,
                conveyor: kind == StepKind::Conveyor,
            },
            Event::Face { seat, direction } => {
                Self::Face { seat: number(seat), direction: direction_word(direction) }
            }
            Event::Leap { seat, from, to } => {
                Self::Leap { seat: number(seat), from: position(from), to: position(to) }
            }
            Event::Teleport { seat, from, to } => {
                Self::Teleport { seat: number(seat), from: position(from), to: position(to) }
            }
            Event::Shot { seat, direction } => {
                Self::Shot { seat: number(seat), direction: direction_word(direction) }
            }
            Event::Blast { by, at } => Self::Blast { at: position(at), by: number(by) },
            Event::ShieldBroken { seat } => Self::Shield { seat: number(seat) },
            Event::Death { seat, cause, by, kind, at: _ } => Self::Death {
                seat: number(seat),
                cause: cause_word(cause),
                by: by.map(number),
                kind: kind.map(attacker_word),
            },
            Event::Marked { seat } => Self::Marked { seat: number(seat) },
            Event::Spawn { seat, at } if scene.tick > 0 => {
                Self::Spawn { seat: number(seat), at: position(at) }
            }
            Event::Dash { seat } => Self::Dash { seat: number(seat) },
            Event::Stunned { seat, by } => Self::Stun { seat: number(seat), by: number(by) },
            Event::Hatch { kind, at } => Self::Hatch { kind: creature_word(kind), at: position(at) },
            Event::QueenArrived { at } => {
                Self::Hatch { kind: attacker_word(Attacker::Queen), at: position(at) }
            }
            Event::Lash { lane } => Self::Lash { from: position(lane.from), to: position(lane.to) },
            Event::Drop { kind, at } => Self::Drop { kind: pickup_word(kind), at: position(at) },
            Event::PickedUp { seat, kind } => Self::Pickup { seat: number(seat), kind: pickup_word(kind) },
            Event::SuddenDeath => Self::SuddenDeath,
            Event::LastMarine { seat } => Self::LastMarine { seat: number(seat) },
            Event::RoundEnd { outcome, ref credits } => {
                Self::RoundEnd { outcome: outcome_word(outcome), credits }
            }
            Event::MatchEnd { winner, ref credits, ref characters } => Self::MatchEnd {
                winner: winner.map(number),
                team: scene.info.has_teams().then(|| scene.info.team_of(winner?).map(Team::number)),
                credits,
                characters: characters.iter().map(|character| character.map(character_word)).collect(),
            },
            Event::Mission(MissionEvent::Revived { seat, by }) => {
                Self::Revive { seat: number(seat), by: number(by) }
            }
            Event::Mission(MissionEvent::End { medals }) => {
                let named = [(medals.finish, "finish"), (medals.par, "par"), (medals.feat, "feat")];
                Self::MissionEnd {
                    mission: &scene.deck.id,
                    won: medals.finish,
                    medals: medals.count(),
                    earned: named
                        .into_iter()
                        .filter_map(|(is_earned, name)| is_earned.then_some(name))
                        .collect(),
                }
            }
            Event::Spawn { .. }
            | Event::Mission(_)
            | Event::Spark { .. }
            | Event::Burned { .. }
            | Event::Budded { .. }
            | Event::Ripened { .. }
            | Event::CrateBroken { .. }
            | Event::DoorOpened { .. }
            | Event::Glanced { .. }
            | Event::EyeShut { .. }
            | Event::Flanked { .. }
            | Event::LashWarning { .. }
            | Event::Reared { .. }
            | Event::Rushed { .. }
            | Event::Crashed { .. }
            | Event::Lured { .. }
            | Event::Swelled { .. }
            | Event::Slain { .. }
            | Event::DropMarked { .. }
            | Event::Flame { .. }
            | Event::Rail { .. }
            | Event::Lobbed { .. }
            | Event::MineLaid { .. }
            | Event::MineTripped { .. }
            | Event::StrikeMarked { .. }
            | Event::Struck { .. }
            | Event::QueenHit { .. }
            | Event::QueenRoared { .. }
            | Event::QueenSlain { .. }
            | Event::Flooded => return None,
        })
    }
}

fn is_false(flag: &bool) -> bool {
    !flag
}

fn number(seat: Seat) -> SeatNumber {
    seat + 1
}

fn position(tile: TilePos) -> LogPosition {
    [tile.x, tile.y]
}

fn direction_word(direction: Direction) -> Word {
    match direction {
        Direction::Up => "up",
        Direction::Down => "down",
        Direction::Left => "left",
        Direction::Right => "right",
    }
}

fn cause_word(cause: Cause) -> Word {
    match cause {
        Cause::Shot => "shot",
        Cause::Kreep => "kreep",
        Cause::Blast => "blast",
        Cause::Pit => "pit",
    }
}

fn attacker_word(attacker: Attacker) -> Word {
    match attacker {
        Attacker::Lash => "lash",
        Attacker::Queen => "queen",
        Attacker::Creature(kind) => creature_word(kind),
    }
}

fn creature_word(kind: CreatureKind) -> Word {
    match kind {
        CreatureKind::Crawler => "crawler",
        CreatureKind::Charger => "charger",
        CreatureKind::Pod => "pod",
    }
}

fn upgrade_word(upgrade: Upgrade) -> Word {
    match upgrade {
        Upgrade::Drill => "drill",
        Upgrade::Broadside => "broadside",
        Upgrade::JumpJets => "jump-jets",
        Upgrade::RunAndGun => "run-and-gun",
        Upgrade::Bloodlust => "bloodlust",
        Upgrade::Plating => "plating",
        Upgrade::Scavenger => "scavenger",
        Upgrade::Railgun => "railgun",
        Upgrade::ChainBurn => "chain-burn",
        Upgrade::SixthSense => "sixth-sense",
        Upgrade::SpareClone => "spare-clone",
        Upgrade::HairTrigger => "hair-trigger",
        Upgrade::Weedkiller => "weedkiller",
    }
}

fn pickup_word(kind: PickupKind) -> Word {
    match kind {
        PickupKind::Flamer => "flamer",
        PickupKind::Rail => "rail",
        PickupKind::Mortar => "mortar",
        PickupKind::Mines => "mines",
        PickupKind::Shield => "shield",
        PickupKind::RapidFire => "rapid-fire",
    }
}

fn character_word(character: Character) -> Word {
    match character {
        Character::Loyal => "loyal",
        Character::Greedy => "greedy",
        Character::Traitor => "traitor",
        Character::Coward => "coward",
    }
}

fn outcome_word(outcome: Outcome) -> Word {
    match outcome {
        Outcome::Purged => "purged",
        Outcome::Delivered => "delivered",
        Outcome::Overrun => "overrun",
    }
}
