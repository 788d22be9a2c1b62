//! The files of the built-in levels and missions, to copy and to share.

use include_dir::File;

use super::campaign::{campaign_files, unnumbered};
use super::{BUILT_IN, id_of, is_level_file};

/// Each with its id.
fn all() -> impl Iterator<Item = (String, &'static File<'static>)> {
    let levels = BUILT_IN.files().filter(|file| is_level_file(file.path()));
    let missions = campaign_files().into_iter().map(|file| (id_of(unnumbered(file)), file));
    levels.map(|file| (id_of(file.path()), file)).chain(missions)
}

pub fn built_in_ids() -> impl Iterator<Item = String> {
    all().map(|(id, _)| id)
}

/// By id, in either letter case.
pub fn built_in_file(id: &str) -> Option<&'static [u8]> {
    all().find(|(other, _)| other.eq_ignore_ascii_case(id)).map(|(_, file)| file.contents())
}
