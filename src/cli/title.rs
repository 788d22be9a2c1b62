//! `termkreep` with no command.

use std::net::SocketAddr;
use std::path::Path;

use super::overrides::Overrides;
use crate::app::{self, Launch};
use crate::screens::Title;
use crate::store::SavedSetups;

#[derive(clap::Args, Default, PartialEq)]
#[group(id = "title")]
pub struct Args {
    #[command(flatten)]
    overrides: Overrides,
    /// Let phones join from the start, listening on every interface or on this address
    #[arg(long, value_name = "ADDR:PORT")]
    phones: Option<Option<SocketAddr>>,
}

pub fn run(args: Args, config: Option<&Path>) -> anyhow::Result<()> {
    let setups = SavedSetups::load();
    app::show(Launch { phones: args.phones, ..args.overrides.launch(config)? }, |cx| {
        cx.party.remember_setups(setups);
        Title::new(cx)
    })
}
