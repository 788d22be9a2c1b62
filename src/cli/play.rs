//! `termkreep play`.

use std::net::SocketAddr;
use std::path::{Path, PathBuf};

use super::WrongCall;
use super::matchup::Matchup;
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
  termkreep play --level my-arena.toml --log events.jsonl")]
pub struct Args {
    /// Write the event log to this file
    #[arg(long, value_name = "FILE")]
    log: Option<PathBuf>,
    #[command(flatten)]
    overrides: Overrides,
    /// Let phones join, listening on every interface or on this address. Port 0 picks a free one
    #[arg(long, value_name = "ADDR:PORT")]
    phones: Option<Option<SocketAddr>>,
    #[command(flatten)]
    matchup: Matchup,
}

pub fn run(args: Args, config: Option<&Path>) -> anyhow::Result<()> {
    let mut launch = args.overrides.launch(config)?;
    (launch.seats, launch.setup) = args.matchup.resolve(&launch.catalogue, &DEFAULT_SEATS)?;
    if args.phones.is_none() && launch.seats.seats_of(Occupant::AwaitingPhone).next().is_some() {
        return Err(WrongCall("a phone seat needs the phone server; add --phones".into()).into());
    }
    launch.phones = args.phones;
    // Before the log is opened, which empties it.
    Terminal::check()?;
    launch.log = args.log.as_deref().map(EventLog::live).transpose()?;
    app::play(launch)
}
