//! `termkreep lab`.

use std::path::Path;

use super::overrides::Overrides;
use crate::app;
use crate::screens::Lab;

/// The feel lab: see what each resolver makes of your taps
#[derive(clap::Args)]
#[command(after_help = "Examples:
  termkreep lab
  termkreep lab --keyboard steer")]
pub struct Args {
    #[command(flatten)]
    overrides: Overrides,
}

pub fn run(args: Args, config: Option<&Path>) -> anyhow::Result<()> {
    app::show(args.overrides.launch(config)?, Lab::new)
}
