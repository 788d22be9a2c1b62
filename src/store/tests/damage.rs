//! Damaged and random bytes, and the property that no reader of text panics on them.

use std::path::Path;

use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::store::{FileError, Profiles, Progress, Records, SavedSetups, Script, Settings, encoding, levels};

/// `good` with a few bytes changed, cut out, repeated or put in; or, now and then, pure noise.
pub fn damaged(good: Vec<u8>) -> impl Strategy<Value = Vec<u8>> {
    let awkward = select(vec![
        "\n",
        "\r",
        "\t",
        "'''",
        "\"",
        "\\u001b",
        "\x1b[2J",
        "\u{9b}",
        "[",
        "]",
        "{",
        ".",
        "=",
        "-",
        "#",
        "é",
        "99999999999999999999",
        "TRUE",
        "yes",
        "\u{feff}",
        "↑",
    ]);
    let edit = (any::<Index>(), 0..6, any::<u8>(), awkward);
    let edited = prop::collection::vec(edit, 1..4).prop_map(move |edits| {
        let mut bytes = good.clone();
        for (place, kind, byte, word) in edits {
            let at = place.index(bytes.len() + 1);
            let (next, later) = (bytes.len().min(at + 1), bytes.len().min(at + usize::from(byte)));
            let (end, new) = match kind {
                0 | 1 => (next, vec![byte]),
                2 => (next, bytes[at..next].iter().map(|old| old ^ 1 << (byte % 8)).collect()),
                3 => (later, Vec::new()),
                4 => (at, bytes[at..later].to_vec()),
                _ => (at, word.into()),
            };
            bytes.splice(at..end, new);
        }
        bytes
    });
    prop_oneof![9 => edited, 1 => prop::collection::vec(any::<u8>(), 0..400)]
}

/// Reads `bytes`, and checks that a refusal is one safe line that points inside the file.
fn survives<T>(bytes: Vec<u8>, parse: impl Fn(&Path, String) -> Result<T, FileError>) {
    let path = Path::new("odd\x1b[2J.toml");
    let most_lines = bytes.iter().filter(|&&byte| byte == b'\n' || byte == b'\r').count() + 1;
    let message = match encoding::decode(path, bytes, parse) {
        Ok((_, legacy)) => legacy.and_then(|legacy| legacy.doubt(path)).map(|doubt| doubt.to_string()),
        Err(error) => {
            assert!(error.place.is_none_or(|place| place.line <= most_lines), "{error}");
            Some(error.to_string())
        }
    };
    assert!(!message.iter().any(|message| message.contains(char::is_control)), "{message:?}");
}

pub fn sample(name: &str) -> Vec<u8> {
    std::fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/samples").join(name)).unwrap()
}

proptest! {
    #![proptest_config(crate::seeds::config(500))]

    #[test]
    fn levels(bytes in damaged(sample("level.toml"))) {
        survives(bytes, |path, text| Ok(levels::parse(path, text)?.map_warnings(path)));
    }

    #[test]
    fn missions(bytes in damaged(sample("mission.toml"))) {
        survives(bytes, |path, text| Ok(levels::parse(path, text)?.map_warnings(path)));
    }

    #[test]
    fn settings(bytes in damaged(sample("settings.toml"))) {
        survives(bytes, Settings::parse);
    }

    #[test]
    fn scripts(bytes in damaged(sample("script.txt"))) {
        survives(bytes, |path, text| Script::parse(path, text, &[true, true]));
    }

    #[test]
    fn progress(bytes in damaged(sample("progress.toml"))) {
        survives(bytes, Progress::parse);
    }

    #[test]
    fn profiles(bytes in damaged(sample("profiles.toml"))) {
        survives(bytes, Profiles::parse);
    }

    #[test]
    fn setups(bytes in damaged(sample("setup.toml"))) {
        survives(bytes, SavedSetups::parse);
    }

    #[test]
    fn records(bytes in damaged(sample("records.toml"))) {
        survives(bytes, Records::parse);
    }
}

#[test]
fn deep_nesting_is_refused_without_overflowing_the_stack() {
    for text in
        [format!("a = {}", "[".repeat(100_000)), "a = {".repeat(100_000), "a.".repeat(100_000) + "a = 1"]
    {
        assert!(Settings::parse(Path::new("deep"), text).is_err());
    }
}
