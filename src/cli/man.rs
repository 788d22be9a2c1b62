//! `termkreep man`.

use std::io;
use std::path::PathBuf;

use anyhow::Context;
use clap::CommandFactory;

use crate::text::shown;

/// Print the manual page, or write one for every command
#[derive(clap::Args)]
#[command(after_help = "Examples:
  termkreep man | man -l -
  termkreep man --into ~/.local/share/man/man1")]
pub struct Args {
    /// Write termkreep.1, and a page for each command, into this folder
    #[arg(long, value_name = "FOLDER")]
    into: Option<PathBuf>,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let command = super::Cli::command();
    match args.into {
        Some(folder) => std::fs::create_dir_all(&folder)
            .and_then(|()| clap_mangen::generate_to(command, &folder))
            .with_context(|| format!("cannot write the pages into {}", shown(&folder))),
        None => Ok(clap_mangen::Man::new(command).render(&mut io::stdout())?),
    }
}
