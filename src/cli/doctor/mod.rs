//! `termkreep doctor`.

mod files;
mod findings;
mod keyboard;
mod live;
mod pads;

use std::io::{self, IsTerminal, Write};
use std::path::Path;
use std::sync::{Arc, mpsc};

use crate::devices::Sink;
use crate::devices::pads::Pads;
use crate::sound::speaker;
use crate::store::Settings;
use crate::terminal::Environment;

/// Say what this terminal, the pads and the sound can do, and how to improve each
#[derive(clap::Args)]
#[command(after_help = "Examples:
  termkreep doctor              Test keys and pads live, then print the report
  termkreep doctor > report.txt Only the report, to send with a question")]
pub struct Args {}

pub fn run(_args: Args, config: Option<&Path>) -> anyhow::Result<()> {
    let loaded = Settings::load(config);
    let settings = loaded.as_ref().map_or_else(|_| Settings::built_in(), |loaded| loaded.value.clone());
    let (send, events) = mpsc::channel();
    let sink: Sink = Arc::new(move |stamped| drop(send.send(stamped)));
    let pads = Pads::start(&settings.pads, Arc::clone(&sink));
    let tested =
        io::stdout().is_terminal().then(|| live::test(&settings, &pads, sink, &events)).transpose()?;

    let mut out = io::stdout().lock();
    write!(out, "termkreep {}\n\n", env!("CARGO_PKG_VERSION"))?;
    write!(out, "{}", keyboard::finding(tested, settings.keyboard.mode))?;
    let environment = tested.map_or_else(Environment::detect, |tested| tested.environment);
    write!(out, "{}", findings::colours(environment, settings.view.colours))?;
    write!(out, "{}", findings::size(tested.map(|tested| tested.size)))?;
    write!(out, "{}", pads::finding(&pads))?;
    write!(out, "{}", findings::sound(speaker::probe(), settings.sound))?;
    for finding in files::findings(config, &loaded) {
        write!(out, "{finding}")?;
    }
    Ok(loaded.map(drop)?)
}
