//! The files of the built-in arenas and missions.

use std::path::Path;

use include_dir::{Dir, include_dir};

use super::{CatalogueEntry, id_of, is_level_file, parse};
use crate::store::encoding;

static BUILT_IN: Dir = include_dir!("$CARGO_MANIFEST_DIR/levels");

pub(super) struct BundledFile {
    /// The name that gives it its id.
    name: &'static Path,
    bytes: &'static [u8],
}

impl BundledFile {
    pub fn id(&self) -> String {
        id_of(self.name)
    }

    pub fn read(self) -> CatalogueEntry {
        let parsed = encoding::decode(self.name, self.bytes.to_vec(), parse);
        let (file, _) = parsed.expect("the built-in levels are valid");
        CatalogueEntry { level: file.level, file: None, warnings: Vec::new() }
    }
}

pub(super) fn arenas() -> impl Iterator<Item = BundledFile> {
    let files = BUILT_IN.files().filter(|file| is_level_file(file.path()));
    files.map(|file| BundledFile { name: file.path(), bytes: file.contents() })
}

/// In order. A file's name is its place in the campaign, a dash, and its id.
pub(super) fn campaign() -> impl Iterator<Item = BundledFile> {
    let folder = BUILT_IN.get_dir("missions").expect("the campaign is built in");
    let mut files: Vec<_> = folder.files().filter(|file| is_level_file(file.path())).collect();
    files.sort_by_key(|file| file.path());
    files.into_iter().map(|file| {
        let numbered = file.path().file_name().and_then(|name| name.to_str()).unwrap_or_default();
        let (_, name) = numbered.split_once('-').expect("the campaign's files are numbered");
        BundledFile { name: Path::new(name), bytes: file.contents() }
    })
}

pub fn built_in_ids() -> impl Iterator<Item = String> {
    arenas().chain(campaign()).map(|file| file.id())
}

/// By id, in either letter case.
pub fn built_in_file(id: &str) -> Option<&'static [u8]> {
    arenas().chain(campaign()).find(|file| file.id().eq_ignore_ascii_case(id)).map(|file| file.bytes)
}
