//! `termkreep config`.

use std::io::{self, Write};
use std::path::Path;

use crate::store::Settings;
use crate::text::shown;

/// Print the settings in effect, or write a file of them to edit
#[derive(clap::Args)]
#[command(after_help = "Examples:
  termkreep config                            Every setting, with your changes in it
  termkreep config --write                    Start your own settings file
  termkreep config --write --config duel.toml Start another, to use with --config")]
pub struct Args {
    /// Write a commented file of the defaults, unless a file is there already
    #[arg(long)]
    write: bool,
}

pub fn run(args: Args, config: Option<&Path>) -> anyhow::Result<()> {
    let text = if args.write {
        format!("Wrote {}\n", shown(&Settings::write_defaults(config)?))
    } else {
        let described = Settings::describe(config)?;
        super::warnings::report(&described.warnings);
        described.value
    };
    Ok(io::stdout().write_all(text.as_bytes())?)
}
