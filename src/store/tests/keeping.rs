//! A save keeps what was in the file: its comments, its spellings and its bytes.

use std::fs;
use std::path::Path;

use encoding_rs::{GBK, SHIFT_JIS, WINDOWS_1250, WINDOWS_1251, WINDOWS_1252, WINDOWS_1254};
use proptest::prelude::*;
use proptest::sample::subsequence;

use super::damage::{damaged, sample};
use crate::game::Difficulty;
use crate::store::editing::comments;
use crate::store::{
    FileError, MatchReport, PlayerResult, Records, SettingChange, Settings, SurvivalResult, encoding,
};

/// Settings with a place for a comment wherever TOML allows one.
const COMMENTABLE: &str = "~\n[players] ~\n1 = { ~\n name = 'Bo', ~\n} ~\n2 = { name = 'Al' ~\n}\n~\n\
    [keyboard] ~\n~\nwasd.up = [ ~\n~\n 'W', ~\n 'i' ~\n ~\n , 1 ~\n ~\n] ~\nmode = 'auto' ~\n~\nwasd.fire = 'f' ~\n\
    [Pads] ~\nfire = ['A', ~\n 'RT'] ~\nleap = [ ~\n]\n~";

/// The file's bytes after `save`, and the result of `load`.
fn resaved<T>(
    before: &[u8],
    save: impl Fn(&Path) -> Result<(), FileError>,
    load: impl Fn(&Path) -> Result<T, FileError>,
) -> (Vec<u8>, Result<T, FileError>) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("file.toml");
    fs::write(&path, before).unwrap();
    let loaded = save(&path).and_then(|()| load(&path));
    (fs::read(&path).unwrap(), loaded)
}

fn with_settings(before: &[u8], changes: &[SettingChange]) -> (Vec<u8>, Result<Settings, FileError>) {
    let load = |path: &Path| Ok(Settings::load(Some(path))?.value);
    resaved(before, |path| Settings::save(Some(path), changes), load)
}

fn with_match(before: &[u8], name: &str) -> (Vec<u8>, Result<Records, FileError>) {
    let report = MatchReport {
        players: vec![PlayerResult {
            profile: crate::store::ProfileId::of_name(name),
            name: name.to_owned(),
            won: true,
            awards: vec!["Company Man".to_owned()],
        }],
        survival: Some(SurvivalResult {
            with: Vec::new(),
            daily: None,
            purges: 5,
            seconds: 9,
            difficulty: Difficulty::Hard,
            mutators: Default::default(),
        }),
    };
    resaved(before, |path| Records::add_to(path, &report).map(drop), |path| Ok(Records::read(path)?.value))
}

fn list(path: &str, words: &[&str]) -> SettingChange {
    SettingChange::list(path, words.iter().map(|&word| word.to_owned()))
}

fn holds(bytes: &[u8], part: &[u8]) -> bool {
    bytes.windows(part.len()).any(|window| window == part)
}

fn comment_count(bytes: &[u8]) -> usize {
    encoding::decode(Path::new("f"), bytes.to_vec(), |_, text| Ok(comments(&text).count())).unwrap().0
}

#[test]
fn a_list_keeps_its_comments_beside_their_entries() {
    let before = include_str!("../../../tests/cases/list-comments.toml");
    for (keys, entries) in [
        (&["w", "i", "o"][..], "  \"w\", # main\n  \"i\", # spare\n  \"o\",\n"),
        (&["i", "w"], "  \"i\", # spare\n  \"w\", # main\n"),
        (&["w"], "  \"w\", # main\n  # spare\n"),
        (&["i"], "  # main\n  \"i\", # spare\n"),
        (&["o"], "  # main\n  # spare\n  \"o\",\n"),
    ] {
        let (after, _) = with_settings(before.as_bytes(), &[list("keyboard.wasd.up", keys)]);
        assert_eq!(String::from_utf8(after).unwrap(), format!("[keyboard.wasd]\nup = [\n{entries}]\n"));
    }
}

#[test]
fn a_list_keeps_the_players_own_spellings() {
    let (after, _) =
        with_settings(b"pads.fire = ['A', 'R2'] # mine\n", &[list("pads.fire", &["south", "west"])]);
    assert_eq!(after, b"pads.fire = ['A', \"west\"] # mine\n");
}

/// Some of these are guessed wrongly, and must come to no harm either.
#[test]
fn text_in_a_code_page_keeps_its_bytes_and_new_text_reads_back() {
    for (encoding, name) in [
        (WINDOWS_1251, "Иван"),
        (WINDOWS_1251, "Ян"),
        (WINDOWS_1250, "Jiří"),
        (WINDOWS_1252, "Søren"),
        (WINDOWS_1254, "Ayşe"),
        (SHIFT_JIS, "さくら"),
        (GBK, "小明"),
    ] {
        let encoded = |text: &str| encoding.encode(&text.replace('@', name)).0.into_owned();
        let before = encoded("[players]\r\n1 = { name = '@' }\r\n2 = { name = 'x' } # @\r\n");
        let changes = [
            SettingChange::new("players.1.resolver", "fixed"),
            SettingChange::new("players.2.name", "Žofia \"🔥\""),
        ];
        let (after, settings) = with_settings(&before, &changes);
        assert!(holds(&after, &encoded("'@', resolver")) && holds(&after, &encoded("# @\r\n")), "{name}");
        assert_eq!(settings.unwrap().players[1].name, "Žofia \"🔥\"");

        let before = encoded("[[players]]\nname = '@'\nmatches = 1 # @\nwins = 0\n");
        let (after, records) = with_match(&before, "Žofia");
        assert!(holds(&after, &before), "{name}");
        assert_eq!(records.unwrap().players[0].name, "Žofia");
    }
}

#[test]
fn text_that_can_be_read_only_one_way_is_saved_as_utf8() {
    let text = "[players]\n1 = { name = 'Zoë' }\n";
    let utf16: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for before in [WINDOWS_1252.encode(text).0.into_owned(), utf16] {
        let (after, _) = with_settings(&before, &[SettingChange::new("players.2.name", "Оля")]);
        assert_eq!(String::from_utf8(after).unwrap(), format!("{text}2 = {{ name = \"Оля\" }}\n"));
    }
}

proptest! {
    #![proptest_config(crate::seeds::config(100))]

    #[test]
    fn every_comment_in_the_settings_is_kept(
        commented in prop::collection::vec(any::<bool>(), COMMENTABLE.matches('~').count()),
        keys in subsequence(vec!["w", "i", "1", "o", "ц"], 0..=5).prop_shuffle(),
        others in subsequence(vec![
            SettingChange::new("players.1.resolver", "fixed"),
            SettingChange::new("players.2.resolver", "fixed"),
            SettingChange::new("players.2.name", "#1"),
            SettingChange::new("sound.volume", 5),
            SettingChange::new("rules.kreep.bud", 40),
            list("keyboard.wasd.fire", &["f", "e"]),
            list("keyboard.arrows.leap", &["#"]),
            list("pads.fire", &["right-trigger"]),
            list("pads.leap", &["north"]),
        ], 0..=9),
    ) {
        let mut before = COMMENTABLE.to_owned();
        for (number, commented) in commented.into_iter().enumerate() {
            before = before.replacen('~', &if commented { format!("# note {number}") } else { String::new() }, 1);
        }
        let (after, settings) = with_settings(before.as_bytes(), &[others, vec![list("keyboard.wasd.up", &keys)]].concat());
        let after = String::from_utf8(after).unwrap();
        let sorted = |text| { let mut all: Vec<&str> = comments(text).collect(); all.sort(); all };
        prop_assert_eq!(sorted(&after), sorted(&before));
        prop_assert_eq!(settings.unwrap().keyboard.wasd.up.iter().map(|key| key.name()).collect::<Vec<_>>(), keys);
    }

    #[test]
    fn damaged_settings_are_saved_whole_or_left_alone(before in damaged(sample("settings.toml"))) {
        let was_readable = with_settings(&before, &[]).1.is_ok();
        let (after, settings) = with_settings(&before, &[SettingChange::new("sound.volume", 5), SettingChange::new("players.3.name", "Оля")]);
        prop_assert_eq!(settings.is_ok(), was_readable, "{:?}", settings);
        match settings {
            Ok(settings) => {
                prop_assert_eq!((settings.sound.volume, &*settings.players[2].name), (5, "Оля"));
                prop_assert_eq!(comment_count(&after), comment_count(&before));
            }
            Err(_) => prop_assert_eq!(after, before),
        }
    }

    #[test]
    fn damaged_records_are_saved_whole_or_left_alone(before in damaged(sample("records.toml"))) {
        let old = encoding::decode(Path::new("f"), before.clone(), Records::parse).map(|(records, _)| records);
        let (after, new) = with_match(&before, "Azure");
        let matches = |records: &Records| records.players.iter().map(|player| u64::from(player.matches)).sum::<u64>();
        match old {
            Ok(old) => {
                let new = new.unwrap();
                prop_assert_eq!((matches(&new), new.survival.len()), (matches(&old) + 1, old.survival.len() + 1));
                prop_assert_eq!(comment_count(&after), comment_count(&before));
            }
            Err(_) => prop_assert_eq!((after, new.is_err()), (before, true)),
        }
    }
}
