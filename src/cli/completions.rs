//! `termkreep completions`.

use std::io::{self, Write};

use clap::CommandFactory;
use clap_complete::Shell;

/// Print a shell's completions for termkreep
#[derive(clap::Args)]
#[command(after_help = "Examples:
  termkreep completions bash > ~/.local/share/bash-completion/completions/termkreep
  termkreep completions fish > ~/.config/fish/completions/termkreep.fish
  termkreep completions zsh > ~/.zfunc/_termkreep")]
pub struct Args {
    shell: Shell,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    // The generator panics on a failed write, so it is not given the pipe.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut super::Cli::command(), "termkreep", &mut script);
    Ok(io::stdout().write_all(&script)?)
}
