//! `termkreep share`.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::{lookup, warnings};
use crate::store::{Catalogue, Draft, DraftSource};

/// Print a level as one line of text, for a friend to `termkreep add`
#[derive(clap::Args)]
#[command(after_help = "Examples:
  termkreep share my-arena
  termkreep share my-arena.toml")]
pub struct Args {
    /// A level, a mission, or a file
    #[arg(value_name = "ID|FILE")]
    level: PathBuf,
}

pub fn run(args: Args, config: Option<&Path>) -> anyhow::Result<()> {
    warnings::load_settings(config)?;
    let draft = match Catalogue::load().source_of(&args.level).map_err(lookup::refusal)? {
        DraftSource::File(path) => {
            let read = Draft::read(&path)?;
            warnings::report(&[read.warnings, read.value.level(&path)?.warnings].concat());
            read.value
        }
        _ => Draft::built_in(&args.level.to_string_lossy())?,
    };
    Ok(writeln!(io::stdout(), "{}", draft.code()?)?)
}
