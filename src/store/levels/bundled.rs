//! The files of the built-in levels and missions, to copy and to share.

use include_dir::File;

use super::{BUILT_IN, id_of, is_level_file};

/// Each with its id. A mission's file also has its place in the campaign, before a dash.
fn all() -> impl Iterator<Item = (String, &'static File<'static>)> {
    let unnumbered = |id: String| id.split_once('-').map_or(id.clone(), |(_, rest)| rest.to_owned());
    let missions = BUILT_IN.get_dir("missions").into_iter().flat_map(|folder| folder.files());
    let missions = missions.map(move |file| (unnumbered(id_of(file.path())), file));
    BUILT_IN
        .files()
        .map(|file| (id_of(file.path()), file))
        .chain(missions)
        .filter(|(_, file)| is_level_file(file.path()))
}

pub fn built_in_ids() -> impl Iterator<Item = String> {
    all().map(|(id, _)| id)
}

/// By id, in either letter case.
pub fn built_in_file(id: &str) -> Option<&'static [u8]> {
    all().find(|(other, _)| other.eq_ignore_ascii_case(id)).map(|(_, file)| file.contents())
}
