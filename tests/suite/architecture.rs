//! The source keeps to the layers in `docs/architecture.md`.

use std::path::{Path, PathBuf};

const PURE: [&str; 5] = ["intent", "scene", "game", "bots", "runner"];

/// The folders that each may use. All may use `text`, and `None` means whatever comes before.
const LAYERS: [(&str, Option<&[&str]>); 13] = [
    ("text", Some(&[])),
    ("intent", Some(&[])),
    ("scene", Some(&["intent"])),
    ("game", Some(&["intent", "scene"])),
    ("bots", Some(&["intent", "scene"])),
    ("runner", Some(&["intent", "scene", "game", "bots"])),
    ("devices", Some(&["intent"])),
    ("view", Some(&["scene"])),
    ("sound", Some(&["scene"])),
    ("terminal", Some(&[])),
    ("store", None),
    ("screens", None),
    ("cli", None),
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

#[test]
fn each_folder_uses_only_what_it_may() {
    for (index, (name, allowed)) in LAYERS.into_iter().enumerate() {
        let is_allowed = |other: usize| {
            other == index
                || LAYERS[other].0 == "text"
                || allowed.map_or(other < index, |list| list.contains(&LAYERS[other].0))
        };
        for (path, text) in layer(name) {
            let used = folders_used(&text);
            for (forbidden, _) in
                (0..LAYERS.len()).filter(|&other| !is_allowed(other)).map(|other| LAYERS[other])
            {
                assert!(!used.contains(&forbidden), "{} uses {forbidden}", path.display());
            }
        }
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
