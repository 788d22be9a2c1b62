//! The catalogue's arenas: those built in, and the player's own.

use std::ops::Deref;
use std::path::Path;
use std::sync::OnceLock;

use super::CatalogueEntry;
use super::bundled::{self, BundledFile};
use crate::store::FileError;
use crate::text::shown;

/// In order of id. A player's level replaces a built-in one of the same id.
///
/// The built-in ones are read when the list is first looked at, so the title's first frame does not wait for them.
#[derive(Clone, Debug, Default)]
pub struct ArenaList {
    own: Vec<CatalogueEntry>,
    all: OnceLock<Vec<CatalogueEntry>>,
}

impl ArenaList {
    pub(super) fn add(&mut self, new: CatalogueEntry, path: &Path) -> Result<(), FileError> {
        let same = self.own.iter().find(|own| own.key() == new.key());
        if let Some(other) = same.and_then(|same| same.file.as_deref()) {
            let message = format!("it has the same id as {}; rename one of them", shown(other));
            return Err(FileError::new(path, message));
        }
        self.own.push(new);
        self.all.take();
        Ok(())
    }
}

impl Deref for ArenaList {
    type Target = [CatalogueEntry];

    fn deref(&self) -> &[CatalogueEntry] {
        self.all.get_or_init(|| {
            let built_in = bundled::arenas().map(BundledFile::read);
            let mut all: Vec<_> = self.own.iter().cloned().chain(built_in).collect();
            // The sort is stable, so of two with one id the player's comes first and is kept.
            all.sort_by_cached_key(CatalogueEntry::key);
            all.dedup_by_key(|entry| entry.key());
            all
        })
    }
}
