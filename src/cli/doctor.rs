//! `termkreep doctor`.

use std::path::Path;

#[derive(clap::Args)]
pub struct Args {}

pub fn run(_args: Args, _config: Option<&Path>) -> anyhow::Result<()> {
    anyhow::bail!("not built yet")
}
