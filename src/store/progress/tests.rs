use std::fs;

use super::*;
use crate::scene::{Direction, Motion, TilePos};

const SAMPLE: &str = include_str!("../../../tests/samples/progress.toml");
const ADA: ProfileId = ProfileId(7);

fn first() -> MissionKey {
    MissionKey::new("first", true)
}

fn news(profile: ProfileId, feat: bool, ticks: u32) -> Progress {
    let medals = Medals { finish: true, par: false, feat };
    let mut progress = Progress::default();
    progress.add(profile, first(), &Win { medals, best: Some(BestRun { ticks, trail: Trail::default() }) });
    progress
}

fn file_with(text: &str) -> (tempfile::TempDir, std::path::PathBuf) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("progress.toml");
    fs::write(&path, text).unwrap();
    (folder, path)
}

#[test]
fn the_sample_opens_whole_and_is_written_back_the_same() {
    let progress = Progress::parse(Path::new("sample"), SAMPLE.into()).unwrap();
    assert!(progress.has_taken_lesson);
    assert_eq!(progress.win_of(&[ADA], &first()).best.unwrap().ticks, 1500);
    assert_eq!(progress.win_of(&[ProfileId(9)], &first()).medals.count(), 1);
    assert_eq!(progress.win_of_anyone(&MissionKey::new("mine", false)).medals.count(), 3);
    assert_eq!(progress.campaign_medals(ADA), 2, "a player's own mission unlocks no helmet");
    assert_eq!(progress.document().to_string(), SAMPLE);
}

#[test]
fn a_crew_shares_only_the_medals_that_each_of_them_has() {
    let progress = Progress::parse(Path::new("sample"), SAMPLE.into()).unwrap();
    let shared = |crew: &[ProfileId]| progress.shared_medals(crew, &first()).count();
    assert_eq!(
        [shared(&[ADA]), shared(&[ADA, ProfileId(9)]), shared(&[ADA, ProfileId(1)]), shared(&[])],
        [2, 1, 0, 0]
    );
}

#[test]
fn a_slower_run_adds_its_medal_and_takes_nothing_away() {
    let (_folder, path) = file_with(&format!("# mine\n{SAMPLE}"));
    let saved = news(ADA, true, 9000).save_to(&path).unwrap();
    let win = saved.win_of(&[ADA], &first());
    assert_eq!((win.medals.count(), win.best.unwrap().ticks), (3, 1500));
    assert_eq!(Progress::read(&path).unwrap().value, saved);
    assert!(fs::read_to_string(&path).unwrap().contains("# mine"));
}

#[test]
fn copies_that_save_at_once_keep_each_others_medals() {
    let (_folder, path) = file_with("");
    std::thread::scope(|scope| {
        for profile in 0..4 {
            let path = &path;
            scope.spawn(move || news(ProfileId(profile), false, 60).save_to(path).unwrap());
        }
    });
    let saved = Progress::read(&path).unwrap().value;
    assert!((0..4).all(|profile| saved.campaign_medals(ProfileId(profile)) == 1));
}

#[test]
fn a_damaged_or_newer_file_is_explained_and_never_overwritten() {
    for (from, to, line, cause) in [
        ("format = 1", "format = 2", 1, "upgrade"),
        ("\"par\"]", "\"pat\"]", 7, "par"),
        ("profile = 9\n", "", 17, "no profile"),
        ("22:4,1", "2:4,1", 15, "ghost is damaged"),
        ("1500", "15 00", 8, "not valid TOML"),
    ] {
        let text = SAMPLE.replacen(from, to, 1);
        let (_folder, path) = file_with(&text);
        let fault = news(ADA, true, 1).save_to(&path).unwrap_err();
        assert!(fault.message.contains(cause) && fault.place.unwrap().line == line, "{fault}");
        assert_eq!(fs::read_to_string(&path).unwrap(), text);
    }
}

#[test]
fn a_ghost_walks_leaps_and_waits_as_its_marine_did() {
    let trail = Trail::parse("0:1,1 10:1,2 22:3,2 50:9,9").unwrap();
    let at = |tick| trail.marine_at(tick).unwrap();
    assert_eq!(at(9).at, TilePos::new(1, 1).centre());
    assert_eq!((at(15).facing, at(15).at.y - at(9).at.y), (Direction::Down, 120));
    assert!(matches!(at(22).motion, Motion::Leaping { ticks: 1, .. }));
    assert_eq!((at(49).motion, at(50).at), (Motion::Standing, TilePos::new(9, 9).centre()));
}
