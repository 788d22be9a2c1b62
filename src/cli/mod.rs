//! The command line: one file a command.

mod add;
mod bench;
mod check;
mod completions;
mod config;
mod doctor;
mod edit;
mod lab;
mod levels;
mod lookup;
mod man;
mod matchup;
mod missions;
mod network;
mod overrides;
mod play;
mod replay;
mod share;
mod simulate;
mod table;
mod title;
mod warnings;

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Parser, Subcommand};

/// A couch action game for one to eight players: burn out the KREEP together, or betray the crew
/// for the bounty.
#[derive(Parser)]
#[command(
    name = "termkreep",
    version,
    after_help = "Examples:
  termkreep                                  The title screen
  termkreep play --seats wasd,arrows,bot,bot A match at once, two on one keyboard
  termkreep doctor                           What this terminal and your pads can do"
)]
struct Cli {
    /// Read this settings file instead of your own
    #[arg(long, global = true, value_name = "FILE")]
    config: Option<PathBuf>,
    #[command(flatten)]
    title: title::Args,
    #[command(subcommand)]
    command: Option<CliCommand>,
}

#[derive(Subcommand)]
enum CliCommand {
    Play(play::Args),
    Simulate(simulate::Args),
    Check(check::Args),
    Levels(levels::Args),
    Missions(missions::Args),
    Edit(edit::Args),
    Share(share::Args),
    Add(add::Args),
    Replay(replay::Args),
    Lab(lab::Args),
    Doctor(doctor::Args),
    Config(config::Args),
    Bench(bench::Args),
    Completions(completions::Args),
    Man(man::Args),
}

/// A call that clap accepts but that cannot be right. It exits with status 2, as clap's do.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
struct WrongCall(String);

/// Runs the command in the process's arguments, and returns its exit status: 0 on success, 2 for
/// a wrong call and 1 for any other error.
pub fn run() -> ExitCode {
    // A limit on file size should be a failed write, like a full disk, and not the end of the match.
    #[cfg(unix)]
    let _ = signal_hook::flag::register(signal_hook::consts::SIGXFSZ, std::sync::Arc::default());
    // These targets are linked without libudev (.cargo/without-udev.ld), and a variable is the only
    // way to tell gilrs so. It is set here, before there is any other thread.
    #[cfg(all(target_os = "linux", any(target_env = "musl", target_arch = "arm")))]
    let _ = dotenvy::from_read_override("GILRS_DISABLE_UDEV=1".as_bytes());
    let cli = Cli::parse();
    let config = cli.config.as_deref();
    let outcome = match cli.command {
        None => title::run(cli.title, config),
        Some(_) if cli.title != title::Args::default() => {
            Err(WrongCall("only --config may come before the command; move the other flags after it".into())
                .into())
        }
        Some(CliCommand::Play(args)) => play::run(args, config),
        Some(CliCommand::Simulate(args)) => simulate::run(args, config),
        Some(CliCommand::Check(args)) => check::run(args, config),
        Some(CliCommand::Levels(args)) => levels::run(args, config),
        Some(CliCommand::Missions(args)) => missions::run(args, config),
        Some(CliCommand::Edit(args)) => edit::run(args, config),
        Some(CliCommand::Share(args)) => share::run(args, config),
        Some(CliCommand::Add(args)) => add::run(args, config),
        Some(CliCommand::Replay(args)) => replay::run(args, config),
        Some(CliCommand::Lab(args)) => lab::run(args, config),
        Some(CliCommand::Doctor(args)) => doctor::run(args, config),
        Some(CliCommand::Config(args)) => config::run(args, config),
        Some(CliCommand::Bench(args)) => bench::run(args, config),
        Some(CliCommand::Completions(args)) => completions::run(args),
        Some(CliCommand::Man(args)) => man::run(args),
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) if is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            // If standard error is closed too, only the exit status reports the failure.
            let _ = writeln!(io::stderr(), "termkreep: {error:#}");
            ExitCode::from(if error.is::<WrongCall>() { 2 } else { 1 })
        }
    }
}

fn is_closed_pipe(error: &anyhow::Error) -> bool {
    let mut causes = error.chain().filter_map(|cause| cause.downcast_ref::<io::Error>());
    causes.any(|cause| cause.kind() == io::ErrorKind::BrokenPipe)
}
