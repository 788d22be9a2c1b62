//! Warnings about files, on standard error. They never change the exit status.

use std::io::{self, Write};
use std::path::Path;

use crate::store::{Catalogue, FileError, FileWarning, Settings};

pub fn report(warnings: &[FileWarning]) {
    for warning in warnings {
        let _ = writeln!(io::stderr(), "termkreep: {warning}");
    }
}

/// The settings in effect, given `--config`, once their warnings have been reported.
pub fn load_settings(config: Option<&Path>) -> Result<Settings, FileError> {
    let loaded = Settings::load(config)?;
    report(&loaded.warnings);
    Ok(loaded.value)
}

/// The levels and missions, once the player's files that were skipped or doubted have been reported.
pub fn load_catalogue() -> Catalogue {
    let catalogue = Catalogue::load();
    for fault in &catalogue.skipped {
        let _ = writeln!(io::stderr(), "termkreep: skipped {fault}");
    }
    report(&catalogue.warnings);
    catalogue
}
