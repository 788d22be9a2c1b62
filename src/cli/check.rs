//! `termkreep check`.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::warnings;
use crate::game::Level;
use crate::store::{self, Loaded};
use crate::text::shown;

/// Check level and mission files
///
/// Prints a line for each good file, and the line, column, cause and remedy for each bad one.
/// Likely mistakes, such as a sealed spawn, are warnings on standard error and do not fail it.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  termkreep check my-arena.toml
  termkreep check levels/*.toml")]
pub struct Args {
    /// The level files
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
}

pub fn run(args: Args, config: Option<&Path>) -> anyhow::Result<()> {
    warnings::load_settings(config)?;
    let mut faults = Vec::new();
    // A closed pipe must not turn a bad level's exit status into success.
    let mut printed = Ok(());
    for file in &args.files {
        match store::read_level(file) {
            Ok(Loaded { value: level, warnings }) => {
                printed = printed.and_then(|()| writeln!(io::stdout(), "{}", line(file, &level)));
                warnings::report(&warnings);
            }
            Err(fault) => faults.push(fault),
        }
    }
    let Some(last) = faults.pop() else { return Ok(printed?) };
    for fault in faults {
        let _ = writeln!(io::stderr(), "termkreep: {fault}");
    }
    Err(last.into())
}

fn line(file: &Path, level: &Level) -> String {
    let (deck, seats) = (&level.deck, level.spawns.len());
    format!(
        "{}: {}, {}x{}, {seats} {}, {}{}",
        shown(file),
        deck.name,
        deck.tiles.width(),
        deck.tiles.height(),
        if seats == 1 { "seat" } else { "seats" },
        if level.roomy { "roomy" } else { "not roomy" },
        level
            .mission
            .as_ref()
            .map_or(String::new(), |mission| format!(", a mission with the goal {}", mission.goal))
    )
}
