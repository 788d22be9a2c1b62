//! The source keeps to the layers in `docs/architecture.md`.

use std::path::{Path, PathBuf};

use Uses::{AboveBut, Only};

const PURE: [&str; 5] = ["intent", "scene", "game", "bots", "runner"];

/// Which folders one may use. All may use `text`.
#[derive(Clone, Copy)]
enum Uses {
    Only(&'static [&'static str]),
    AboveBut(&'static [&'static str]),
}

const ABOVE: Uses = AboveBut(&[]);

const LAYERS: [(&str, Uses); 16] = [
    ("text", Only(&[])),
    ("intent", Only(&[])),
    ("scene", Only(&["intent"])),
    ("game", Only(&["intent", "scene"])),
    ("bots", Only(&["intent", "scene"])),
    ("runner", ABOVE),
    ("terminal", Only(&[])),
    ("devices", Only(&["intent"])),
    ("view", Only(&["scene"])),
    ("sound", Only(&["scene"])),
    ("store", ABOVE),
    ("tournament", AboveBut(&["terminal", "view", "sound"])),
    ("party", AboveBut(&["terminal", "view", "sound"])),
    ("screens", ABOVE),
    ("app", ABOVE),
    ("cli", ABOVE),
];

/// Each file under `folder` without its tests, which may use anything.
fn sources(folder: &Path) -> Vec<(PathBuf, String)> {
    let mut found = Vec::new();
    for path in folder.read_dir().unwrap().map(|entry| entry.unwrap().path()) {
        let stem = path.file_stem().unwrap().to_str().unwrap();
        if stem.ends_with("tests") || stem == "sketch" {
            continue;
        } else if path.is_dir() {
            found.extend(sources(&path));
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            let text = std::fs::read_to_string(&path).unwrap();
            found.push((path, text.split("#[cfg(test)]\nmod tests {").next().unwrap().to_owned()));
        }
    }
    found
}

fn layer(name: &str) -> Vec<(PathBuf, String)> {
    let files = sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(name));
    assert!(!files.is_empty(), "{name}");
    files
}

/// The word after each `crate::`, and every word of a `crate::{...}` group.
fn folders_used(text: &str) -> Vec<&str> {
    let is_gap = |letter: char| !letter.is_alphanumeric() && letter != '_';
    let paths = text.split("crate::").skip(1).map(|rest| match rest.starts_with('{') {
        true => rest.split(';').next().unwrap(),
        false => rest.split(is_gap).next().unwrap(),
    });
    paths.flat_map(|path| path.split(is_gap)).filter(|word| !word.is_empty()).collect()
}

#[test]
fn plain_and_grouped_imports_are_both_seen() {
    assert_eq!(
        folders_used("use crate::game::Level; use crate::{host, view}; intent"),
        ["game", "host", "view"]
    );
}

fn may_use(folder: &str, other: &str) -> bool {
    let index = |name| LAYERS.iter().position(|&(layer, _)| layer == name).unwrap();
    let is_listed = match LAYERS[index(folder)].1 {
        Only(allowed) => allowed.contains(&other),
        AboveBut(forbidden) => index(other) < index(folder) && !forbidden.contains(&other),
    };
    is_listed || other == folder || other == "text"
}

#[test]
fn each_folder_uses_only_what_it_may() {
    assert!(may_use("party", "store") && !may_use("party", "view") && !may_use("party", "screens"));
    for (name, _) in LAYERS {
        for (path, text) in layer(name) {
            let used = folders_used(&text);
            for (other, _) in LAYERS.into_iter().filter(|&(other, _)| !may_use(name, other)) {
                assert!(!used.contains(&other), "{} uses {other}", path.display());
            }
        }
    }
}

#[test]
fn every_folder_has_a_row_here_and_in_the_docs() {
    let docs = include_str!("../../docs/architecture.md");
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    for path in source.read_dir().unwrap().map(|entry| entry.unwrap().path()).filter(|path| path.is_dir()) {
        let name = path.file_name().unwrap().to_str().unwrap();
        assert!(LAYERS.iter().any(|&(layer, _)| layer == name), "{name} is not checked");
        assert!(docs.contains(&format!("`{name}/`")), "{name} is not described");
    }
}

#[test]
fn the_party_and_the_screens_reach_files_only_through_the_store() {
    for (path, text) in ["party", "screens", "app"].into_iter().flat_map(layer) {
        assert!(!text.contains("std::fs"), "{} uses the disk", path.display());
    }
}

#[test]
fn the_rules_use_no_clock_files_floats_or_hash_order() {
    for (path, text) in PURE.into_iter().flat_map(layer) {
        for word in
            ["Instant", "SystemTime", "std::fs", "std::io", "HashMap", "HashSet", "f32", "f64", "rand::rng()"]
        {
            assert!(!text.contains(word), "{} uses {word}", path.display());
        }
    }
}
