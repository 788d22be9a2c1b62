//! The flags that stand in for a setting, for one run.

use std::path::Path;

use strum::VariantArray;

use crate::app::Launch;
use crate::devices::keyboard::ModeChoice;
use crate::text::choose;

#[derive(clap::Args, Default, PartialEq)]
pub struct Overrides {
    /// No shake, flashes or ambient animation
    #[arg(long)]
    calm: bool,
    /// How the game learns that a key came up: auto, hold, desktop (or x11), steer or step
    #[arg(long, value_name = "MODE", value_parser = |name: &str| choose("mode", name, ModeChoice::VARIANTS))]
    keyboard: Option<ModeChoice>,
}

impl Overrides {
    pub fn launch(self, config: Option<&Path>) -> anyhow::Result<Launch> {
        let mut launch = Launch::new(config)?;
        super::warnings::report(&launch.warnings);
        launch.settings.view.calm |= self.calm;
        launch.settings.keyboard.mode = self.keyboard.unwrap_or(launch.settings.keyboard.mode);
        Ok(launch)
    }
}
