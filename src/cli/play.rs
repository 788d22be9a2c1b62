//! `termkreep play`.

use std::path::{Path, PathBuf};

use super::matchup::Matchup;
use super::network::Ports;
use super::overrides::Overrides;
use crate::app;
use crate::devices::Device;
use crate::devices::keyboard::KeySet;
use crate::party::Occupant;
use crate::store::EventLog;
use crate::terminal::Terminal;

const DEFAULT_SEATS: [Occupant; 4] = [
    Occupant::Person(Device::local_keys(KeySet::Arrows)),
    Occupant::PLAIN_BOT,
    Occupant::PLAIN_BOT,
    Occupant::PLAIN_BOT,
];

/// Start a match at once, with no lobby
///
/// The seats are arrows,bot,bot,bot unless named. A level file is read again whenever it is saved.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  termkreep play
  termkreep play --seats wasd,arrows,pad,bot:traitor:hard --mutators shield,ricochet
  termkreep play --seats phone,phone,bot,bot --phones
  termkreep play --seats arrows,guest,guest,bot --ssh
  termkreep play --level my-arena.toml --log events.jsonl")]
pub struct Args {
    /// Write the event log to this file
    #[arg(long, value_name = "FILE")]
    log: Option<PathBuf>,
    #[command(flatten)]
    overrides: Overrides,
    #[command(flatten)]
    ports: Ports,
    #[command(flatten)]
    matchup: Matchup,
}

pub fn run(args: Args, config: Option<&Path>) -> anyhow::Result<()> {
    let mut launch = args.overrides.launch(config)?;
    (launch.seats, launch.setup) = args.matchup.resolve(&launch.catalogue, &DEFAULT_SEATS)?;
    let mut launch = args.ports.add_to(launch)?;
    // Before the log is opened, which empties it.
    Terminal::check()?;
    launch.log = args.log.as_deref().map(EventLog::live).transpose()?;
    app::play(launch)
}
