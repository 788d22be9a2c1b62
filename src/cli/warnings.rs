//! Warnings about files, on standard error. They never change the exit status.

use std::io::{self, Write};
use std::path::Path;

use crate::store::{FileError, FileWarning, Settings};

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
