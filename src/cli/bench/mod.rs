//! `termkreep bench`: the measurements that the docs quote.

mod arenas;
mod balance;
mod campers;
mod fight;
mod hostile;
mod memory;
mod missions;
mod report;
mod resolvers;
mod speed;
mod teams;

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use self::report::Report;
use super::WrongCall;
use super::lookup::find_level;
use crate::game::Level;
use crate::store::Catalogue;
use crate::tournament::{TABLE, Tournament};

/// Measure the game's balance, speed and memory with bot matches
///
/// The same seed and settings always give the same figures of play. Times and memory
/// mean something only in a release build.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  termkreep bench                                Everything, in about ten minutes
  termkreep bench balance --check --seed 5000    Fail unless the balance targets hold
  termkreep bench resolvers                      What a tap that is never lost is worth
  termkreep bench arenas --level my-arena.toml   How your own level plays
  termkreep bench missions --matches 40          Who wins each mission, and how fast")]
pub struct Args {
    /// What to measure [default: everything]
    #[arg(value_enum, value_name = "PART")]
    parts: Vec<Part>,
    /// Matches for each table of bots, rounds for each arena, and attempts at each mission
    #[arg(long, value_name = "N", default_value_t = 200, value_parser = clap::value_parser!(u32).range(1..=100_000))]
    matches: u32,
    /// The first match's seed. Match k, from 0, uses seed + k
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// Play on this level, and not the built-in arenas. It can be given more than once
    #[arg(long = "level", value_name = "ID|FILE")]
    levels: Vec<PathBuf>,
    /// Measure this mission, and not the campaign. It can be given more than once
    #[arg(long = "mission", value_name = "ID|FILE")]
    missions: Vec<PathBuf>,
    /// Exit with status 1 if a target is missed
    #[arg(long)]
    check: bool,
}

/// In the order that they run. Memory is first, before the others have used any.
#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Part {
    /// Memory over an hour of simulated play
    Memory,
    /// What a tick of `simulate` costs, and how that grows with a level's area
    Speed,
    /// The mean and worst tick on the largest and most awkward levels
    Hostile,
    /// The tournament of bot characters and skills
    Balance,
    /// How often each team wins, at even, uneven and full tables
    Teams,
    /// How much marines move, what kills them, and how a weak or idle player fares
    Fight,
    /// Whether standing near a spawn and holding fire pays
    Campers,
    /// Deaths and purges under each resolver, for the same bots and seeds
    Resolvers,
    /// Each arena's purge rate, round length and fairness by spawn
    Arenas,
    /// Each mission's win rate and time at each skill
    Missions,
}

pub fn run(args: Args, config: Option<&Path>) -> anyhow::Result<()> {
    let settings = super::warnings::load_settings(config)?;
    let tournament = Tournament {
        settings,
        teams: Vec::new(),
        arenas: arenas(&args.levels)?,
        matches: args.matches,
        seed: args.seed,
    };
    let missions = missions::Selection::of(&args.missions)?;
    let mut report = Report::new(io::stdout());
    let parts = <Part as clap::ValueEnum>::value_variants().iter();
    for part in parts.filter(|part| args.parts.is_empty() || args.parts.contains(part)) {
        match part {
            Part::Memory => memory::measure(&tournament, &mut report)?,
            Part::Speed => speed::measure(&tournament, &mut report)?,
            Part::Balance => balance::measure(&tournament, &mut report)?,
            Part::Teams => teams::measure(&tournament, &mut report)?,
            Part::Hostile => hostile::measure(&tournament, &mut report)?,
            Part::Fight => fight::measure(&tournament, &mut report)?,
            Part::Campers => campers::measure(&tournament, &mut report)?,
            Part::Resolvers => resolvers::measure(&tournament, &mut report)?,
            Part::Missions => missions::measure(&tournament, &missions, &mut report)?,
            Part::Arenas => arenas::measure(&tournament, &mut report)?,
        }
    }
    anyhow::ensure!(!args.check || report.missed == 0, "targets missed: {}", report.missed);
    Ok(())
}

fn arenas(named: &[PathBuf]) -> anyhow::Result<Vec<Arc<Level>>> {
    if named.is_empty() {
        let catalogue = Catalogue::built_in();
        return Ok(catalogue.levels().filter(|level| !level.is_practice()).cloned().map(Arc::new).collect());
    }
    let catalogue = Catalogue::load();
    let find = |name: &PathBuf| {
        let level = find_level(&catalogue, name)?.level;
        if level.mission.is_some() {
            return Err(
                WrongCall(format!("{} is a mission; measure it with --mission", level.deck.id)).into()
            );
        }
        if level.is_practice() || level.spawns.len() < TABLE {
            let id = &level.deck.id;
            let message = format!("{id} cannot hold a tournament; that takes some KREEP and {TABLE} spawns");
            return Err(WrongCall(message).into());
        }
        Ok(Arc::new(level))
    };
    named.iter().map(find).collect()
}
