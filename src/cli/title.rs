//! `termkreep` with no command.

use std::path::Path;

use super::network::Ports;
use super::overrides::Overrides;
use crate::app;
use crate::screens::Title;
use crate::store::SavedSetups;

#[derive(clap::Args, Default, PartialEq)]
#[group(id = "title")]
pub struct Args {
    #[command(flatten)]
    overrides: Overrides,
    #[command(flatten)]
    ports: Ports,
}

pub fn run(args: Args, config: Option<&Path>) -> anyhow::Result<()> {
    let setups = SavedSetups::load();
    app::show(args.ports.add_to(args.overrides.launch(config)?)?, |cx| {
        cx.party.remember_setups(setups);
        Title::new(cx)
    })
}
