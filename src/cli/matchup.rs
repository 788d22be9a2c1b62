//! The flags that `play` and `simulate` share: where, who, and by what rules.

use std::path::PathBuf;
use std::sync::Arc;

use strum::VariantArray;

use super::WrongCall;
use super::lookup::{find_level, find_mission};
use crate::bots::{Character, Skill};
use crate::devices::Device;
use crate::devices::keyboard::KeySet;
use crate::intent::Resolver;
use crate::party::{MatchSetup, Occupant, Seats};
use crate::scene::{MAX_SEATS, Mutator, Team};
use crate::store::{Catalogue, Day};
use crate::text::choose;

#[derive(clap::Args)]
#[command(next_help_heading = "Match")]
pub struct Matchup {
    /// Play every round on this level, instead of the rotation
    #[arg(long, value_name = "ID|FILE")]
    level: Option<PathBuf>,
    /// Play one mission, locked or not, under its own mutators
    #[arg(long, value_name = "ID|FILE", conflicts_with_all = ["level", "mutators"])]
    mission: Option<PathBuf>,
    /// Play the survival run of that day, as in 2027-01-31 [default: today, in UTC]
    ///
    /// It is the same on every machine, and has one seat unless --seats names more.
    #[arg(long, value_name = "DATE", conflicts_with_all = ["level", "mission", "seed", "mutators", "teams", "to_win"])]
    daily: Option<Option<Day>>,
    /// Who plays, separated by commas: wasd, arrows, pad, phone, guest, script or bot[:CHARACTER[:SKILL]]
    ///
    /// Characters are loyal, greedy, traitor and coward. Skills are easy, normal and hard.
    #[arg(long, value_name = "LIST", value_delimiter = ',', value_parser = seat)]
    seats: Option<Vec<Occupant>>,
    /// The same seed and presses give the same match [default: random for play, 0 for simulate]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// How presses become steps, for every seat: fixed, recent, buffered or intent
    #[arg(long, value_name = "NAME", value_parser = |name: &str| choose("resolver", name, Resolver::VARIANTS))]
    resolver: Option<Resolver>,
    /// Separated by commas: shield, adrenaline, chaos, slow-shots, volatile, ricochet, piercing,
    /// blackout, truce, clones, spores, underdog, scarce, tail-gun
    #[arg(long, value_name = "LIST", value_delimiter = ',')]
    #[arg(value_parser = |name: &str| choose("mutator", name, Mutator::VARIANTS))]
    mutators: Vec<Mutator>,
    /// Each seat's team, from 1 to 4, as in 1,1,2,2. Teammates cannot harm each other, and share a score
    #[arg(long, value_name = "LIST", value_delimiter = ',', value_parser = team)]
    teams: Vec<Team>,
    /// The credits that win, from 1 to 1000 [default: rules.credits.to_win in the settings]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=1000))]
    to_win: Option<u32>,
}

impl Matchup {
    /// The seats and the set-up that the flags describe. `default_seats` shrinks to fit the level.
    pub fn resolve(
        self,
        catalogue: &Catalogue,
        default_seats: &[Occupant],
    ) -> anyhow::Result<(Seats, MatchSetup)> {
        let listed = self.level.map(|level| find_level(catalogue, &level));
        let listed =
            listed.or_else(|| self.mission.map(|mission| find_mission(catalogue, &mission))).transpose()?;
        let spawns = listed.as_ref().map_or(MAX_SEATS, |listed| listed.level.spawns.len());
        let seats = self.seats.unwrap_or_else(|| {
            default_seats.iter().copied().take(if self.daily.is_some() { 1 } else { spawns }).collect()
        });
        if seats.len() > MAX_SEATS {
            return Err(WrongCall(format!(
                "--seats names {}, but a table holds {MAX_SEATS}; name fewer",
                seats.len()
            ))
            .into());
        }
        for set in KeySet::ALL {
            if seats.iter().filter(|&&seat| seat == Occupant::Person(Device::local_keys(set))).count() > 1 {
                return Err(WrongCall(format!(
                    "--seats names {set} twice; each half of the keyboard plays one seat"
                ))
                .into());
            }
        }
        let (arena, arena_file) =
            listed.map_or((None, None), |listed| (Some(Arc::new(listed.level)), listed.file));
        let seats: Seats = seats.into_iter().collect();
        let setup = MatchSetup {
            asked_kind: None,
            mutators: self.mutators.into_iter().collect(),
            teams: self.teams,
            to_win: self.to_win,
            playlist: Vec::new(),
            arena,
            arena_file,
            seed: self.seed,
            resolver: self.resolver,
            daily: self.daily.map(|day| day.unwrap_or_else(Day::today)),
        };
        check_teams(&setup, &seats)?;
        match setup.arena.as_ref().and_then(|level| seats.why_unplayable(level)) {
            Some(reason) => Err(WrongCall(reason).into()),
            None => Ok((seats, setup)),
        }
    }
}

fn check_teams(setup: &MatchSetup, seats: &Seats) -> Result<(), WrongCall> {
    let (teams, count) = (&setup.teams, seats.len());
    let fault = match teams.first() {
        None => return Ok(()),
        Some(_) if teams.len() != count => {
            format!(
                "--teams has {} entries for {count} seats; give each seat its team, as in 1,1,2,2",
                teams.len()
            )
        }
        Some(first) if teams.iter().all(|team| team == first) => {
            "--teams needs two to four teams; to play as one crew, use --mutators truce".to_owned()
        }
        Some(_) if setup.teams(seats).is_empty() => {
            "this game is played as one crew; leave out --teams".to_owned()
        }
        Some(_) => return Ok(()),
    };
    Err(WrongCall(fault))
}

fn team(text: &str) -> Result<Team, &'static str> {
    text.trim().parse().ok().and_then(Team::numbered).ok_or("a team is 1, 2, 3 or 4, as in 1,1,2,2")
}

fn seat(text: &str) -> Result<Occupant, String> {
    let mut parts = text.split(':');
    let kind = choose(
        "seat",
        parts.next().unwrap_or_default(),
        &["wasd", "arrows", "pad", "phone", "guest", "script", "bot"],
    )?;
    let occupant = match kind {
        "wasd" => Occupant::Person(Device::local_keys(KeySet::Wasd)),
        "arrows" => Occupant::Person(Device::local_keys(KeySet::Arrows)),
        "pad" => Occupant::AwaitingPad,
        "phone" => Occupant::AwaitingPhone,
        "guest" => Occupant::AwaitingGuest,
        "script" => Occupant::Script,
        _ => Occupant::Bot {
            character: parts.next().map(|name| choose("character", name, Character::VARIANTS)).transpose()?,
            skill: parts.next().map_or(Ok(Skill::Normal), |name| choose("skill", name, Skill::VARIANTS))?,
        },
    };
    match parts.next() {
        Some(_) => Err("only a bot takes more, as in bot:greedy or bot:greedy:hard".to_owned()),
        None => Ok(occupant),
    }
}
