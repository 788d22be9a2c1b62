use std::fs;

use super::*;
use crate::store::{MatchReport, PlayerResult};

const SAMPLE: &str = include_str!("../../../tests/samples/profiles.toml");
const RECORDS: &str = include_str!("../../../tests/samples/records.toml");

fn home() -> (tempfile::TempDir, Folders) {
    let folder = tempfile::tempdir().unwrap();
    let folders = Folders { config: folder.path().to_owned(), data: folder.path().to_owned() };
    (folder, folders)
}

fn names(folders: &Folders) -> Vec<String> {
    Profiles::read(folders).unwrap().value.iter().map(|profile| profile.name.clone()).collect()
}

fn new(name: &str) -> ProfileChange {
    ProfileChange::Put(Profiles::default().named_or_new(name))
}

#[test]
fn the_sample_opens_whole() {
    let profiles = Profiles::parse(Path::new("profiles.toml"), SAMPLE.to_owned()).unwrap();
    let zoe = PlayerProfile {
        id: ProfileId::of_name("ZOË"),
        name: "Zoë".to_owned(),
        colour: Some(SuitColour::Jade),
        helmet: Some(Helmet::TopHat),
        resolver: Some(Resolver::Buffered),
        devices: vec!["arrows".to_owned(), "Xbox 360 Controller 1".to_owned()],
    };
    let samuel =
        PlayerProfile { id: ProfileId::of_name("Sam"), name: "Samuel".to_owned(), ..Default::default() };
    assert_eq!(profiles.0, [zoe.clone(), samuel.clone()]);

    let (_folder, folders) = home();
    Profiles::save_in(&folders, &[zoe, samuel].map(ProfileChange::Put)).unwrap();
    assert_eq!(fs::read_to_string(folders.profiles()).unwrap(), SAMPLE);
}

#[test]
fn the_players_in_the_records_become_profiles_once() {
    let (_folder, folders) = home();
    fs::write(folders.records(), RECORDS).unwrap();
    assert_eq!(names(&folders), ["Zoë"]);
    Profiles::save_in(&folders, &[new("Bo")]).unwrap();
    assert_eq!(names(&folders), ["Zoë", "Bo"]);
    Profiles::save_in(&folders, &[ProfileChange::Remove(ProfileId::of_name("Zoë"))]).unwrap();
    assert_eq!(names(&folders), ["Bo"]);
    assert_eq!(fs::read_to_string(folders.records()).unwrap(), RECORDS);
}

#[test]
fn a_record_follows_its_profile_through_a_rename_and_not_its_old_name() {
    let (_folder, folders) = home();
    fs::write(folders.records(), RECORDS).unwrap();
    let mut profiles = Profiles::read(&folders).unwrap().value;
    let renamed = PlayerProfile { name: "Zed".to_owned(), ..profiles.named_or_new("zoë") };
    profiles.apply(&ProfileChange::Put(renamed.clone()));
    let win =
        |PlayerProfile { id, name, .. }| PlayerResult { profile: id, name, won: true, awards: Vec::new() };
    let players = vec![win(profiles.named_or_new("Zoë")), win(renamed)];
    for _ in 0..2 {
        Records::add_to(&folders.records(), &MatchReport { players: players.clone(), survival: None })
            .unwrap();
    }
    let records = Records::read(&folders.records()).unwrap().value;
    let wins: Vec<_> = records.players.iter().map(|player| (player.name.as_str(), player.wins)).collect();
    assert_eq!(wins, [("Zed", 6), ("Azure", 2), ("Zoë", 2)]);
}

#[test]
fn a_change_keeps_the_comments_and_the_spelling_of_the_rest() {
    let (_folder, folders) = home();
    let before = "Format = 1\r\n\r\n[[Profiles]] # ours\r\nName = 'Bo'\r\nColour = 'RUBY' # again\r\nHelmet = 'Fin'\r\n";
    fs::write(folders.profiles(), before).unwrap();
    let bo = Profiles::read(&folders).unwrap().value.named_or_new("bo");
    let change = ProfileChange::Put(PlayerProfile { colour: Some(SuitColour::Cyan), ..bo });
    Profiles::save_in(&folders, &[change]).unwrap();
    assert_eq!(fs::read_to_string(folders.profiles()).unwrap(), before.replace("'RUBY'", "\"cyan\""));
}

#[test]
fn profiles_that_cannot_be_read_say_why_and_are_never_overwritten() {
    let (_folder, folders) = home();
    let full: String = (0..MOST_PROFILES).map(|n| format!("[[profiles]]\nname = 'P{n}'\n")).collect();
    for (text, words) in [
        ("format = 2", "format 2 is newer"),
        (
            "[[profiles]]\nname = 'Bo'\ncolour = 'jaed'",
            "line 3, column 10: unknown colour \"jaed\"; did you mean \"jade\"",
        ),
        ("[[profiles]]\nhelmet = 'fin'", "this entry has no name"),
        ("[[profiles]]\nname = ' '", "name is empty"),
        (
            "[[profiles]]\nname = 'Bo'\n[[profiles]]\nname = 'BO'\nid = 4",
            "line 3, column 1: this profile has the name",
        ),
        (&full, "at most 200 profiles"),
    ] {
        fs::write(folders.profiles(), text).unwrap();
        let error = Profiles::save_in(&folders, &[new("Al")]).unwrap_err();
        assert!(error.to_string().contains(words), "{error}");
        assert_eq!(fs::read_to_string(folders.profiles()).unwrap(), text);
    }
}
