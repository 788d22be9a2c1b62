//! Finding the level or the mission that an `ID|FILE` argument names.

use std::path::Path;

use super::{WrongCall, warnings};
use crate::store::{Catalogue, CatalogueEntry, LevelError};

pub fn find_level(catalogue: &Catalogue, name: &Path) -> anyhow::Result<CatalogueEntry> {
    catalogue.resolve(name).inspect(|entry| warnings::report(&entry.warnings)).map_err(refusal)
}

pub fn find_mission(catalogue: &Catalogue, name: &Path) -> anyhow::Result<CatalogueEntry> {
    catalogue.resolve_mission(name).inspect(|entry| warnings::report(&entry.warnings)).map_err(refusal)
}

/// An unknown id is a wrong call, and a bad file is any other error.
pub fn refusal(error: LevelError) -> anyhow::Error {
    match error {
        LevelError::UnknownId(message) => WrongCall(message).into(),
        LevelError::BadFile(fault) => fault.into(),
    }
}
