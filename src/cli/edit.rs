//! `termkreep edit`.

use std::path::{Path, PathBuf};

use super::overrides::Overrides;
use super::{WrongCall, warnings};
use crate::app;
use crate::screens::Editor;
use crate::store::{Draft, DraftSource, LevelError};

/// Paint a level or a mission, play it, and have the bots judge it
///
/// A built-in level opens as a copy, and a file that does not exist is a new level. With neither, it
/// opens the work that you last left unsaved, or else a new arena.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  termkreep edit
  termkreep edit hothouse
  termkreep edit my-arena.toml")]
pub struct Args {
    /// A level, a mission, or a file
    #[arg(value_name = "ID|FILE")]
    level: Option<PathBuf>,
    #[command(flatten)]
    overrides: Overrides,
}

pub fn run(args: Args, config: Option<&Path>) -> anyhow::Result<()> {
    let launch = args.overrides.launch(config)?;
    let source = match args.level.map(|level| launch.catalogue.source_of(&level)) {
        None => DraftSource::Latest,
        Some(Ok(source)) => source,
        Some(Err(LevelError::BadFile(fault))) => return Err(fault.into()),
        Some(Err(LevelError::UnknownId(message))) => {
            return Err(
                WrongCall(format!("{message}. For a new level, name a file that ends in .toml")).into()
            );
        }
    };
    if let DraftSource::File(path) = &source {
        warnings::report(&Draft::check_opens(path)?);
    }
    app::show(launch, |cx| Editor::new(source, cx))
}
