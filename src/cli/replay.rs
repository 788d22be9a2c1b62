//! `termkreep replay`.

use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use crate::store::{self, Ending, EventLog, Replay, Settings};

/// Play a replay, write it as a GIF, or print its event log
#[derive(clap::Args)]
pub struct Args {
    /// The replay
    file: PathBuf,
    /// Print the event log
    #[arg(long)]
    events: bool,
}

pub fn run(args: Args, config: Option<&Path>) -> anyhow::Result<()> {
    Settings::load(config)?;
    let mut replay = Replay::open(&args.file)?;
    let mut log = EventLog::new(BufWriter::new(io::stdout().lock()));
    for frame in 0..replay.frames() {
        log.write(replay.scene(frame)?)?;
    }
    log.flush()?;
    match replay.ending() {
        Ending::Whole => Ok(()),
        Ending::Damaged(fault) => Err(fault.clone().into()),
        Ending::CutShort => {
            let (file, end) = (store::shown(&args.file), store::clock(replay.frames()));
            let _ = writeln!(io::stderr(), "termkreep: {file}: this replay was cut short at {end}");
            Ok(())
        }
    }
}
