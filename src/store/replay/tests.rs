use std::fs;
use std::path::Path;
use std::sync::{Arc, LazyLock};
use std::time::{Duration, SystemTime};

use proptest::prelude::*;
use ratatui::layout::Rect;
use strum::VariantArray;

use super::block::{Block, END_MARK, Next, SIGNATURE};
use super::*;
use crate::bots::{Character, Profile, Skill};
use crate::runner::{Plan, Runner, SeatPlan};
use crate::scene::{Event, Mutator, Mutators, Scene};
use crate::store::tests::damage::damaged;
use crate::store::{Catalogue, EventLog, FileError, Folders, Settings};
use crate::view::{Depth, Look, Renderer};

const HEADER: usize = SIGNATURE.len() + 2;

/// The first `ticks` scenes of a match among greedy bots, on the arenas that seat them.
fn played(seats: usize, mutators: Mutators, seed: u64, ticks: usize) -> Vec<Scene> {
    let settings = Settings::built_in();
    let bot = Some(Profile { character: Character::Greedy, skill: Skill::Normal });
    let seat =
        |n| SeatPlan { name: format!("Bot {n}"), bot, resolver: settings.controls.resolver, shield: false };
    let catalogue = Catalogue::built_in();
    let levels = catalogue.levels().filter(|level| !level.is_practice() && level.spawns.len() >= seats);
    let mut runner = Runner::new(&Plan {
        chosen_kind: None,
        seats: (1..=seats).map(seat).collect(),
        levels: levels.cloned().map(Arc::new).collect(),
        mutators,
        seed,
        controls: settings.controls,
        forgiveness: settings.forgiveness,
        rules: settings.rules,
    });
    std::iter::from_fn(|| (!runner.is_over()).then(|| runner.tick().clone())).take(ticks).collect()
}

fn wild() -> Mutators {
    Mutator::VARIANTS.iter().copied().filter(|&mutator| mutator != Mutator::Truce).collect()
}

fn recorded(scenes: &[Scene]) -> Vec<u8> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("match.replay");
    let mut recorder = Recorder::to_file(&path).unwrap();
    scenes.iter().for_each(|scene| recorder.record(scene));
    recorder.finish().unwrap();
    fs::read(path).unwrap()
}

fn opened(bytes: &[u8]) -> Result<Replay, FileError> {
    Replay::read(Path::new("match.replay"), bytes)
}

/// Three blocks of a busy match.
static SHORT: LazyLock<(Vec<Scene>, Vec<u8>)> = LazyLock::new(|| {
    let scenes = played(4, wild(), 1, 900).split_off(600);
    let bytes = recorded(&scenes);
    (scenes, bytes)
});

fn blocks(bytes: &[u8]) -> Vec<Block> {
    let mut rest = &bytes[HEADER..];
    let next = || match Block::read(&mut rest).unwrap() {
        Next::Block(block) => Some(block),
        _ => None,
    };
    std::iter::from_fn(next).collect()
}

#[test]
fn three_busy_minutes_come_back_exactly_from_under_500_kb() {
    for (seats, mutators) in [(4, Mutators::default()), (8, wild())] {
        let scenes = played(seats, mutators, 3, 3 * 60 * 60);
        let bytes = recorded(&scenes);
        assert!(bytes.len() * 3 * 60 * 60 / scenes.len() < 500_000, "{} bytes", bytes.len());
        let mut replay = opened(&bytes).unwrap();
        assert_eq!((replay.frames(), replay.ending()), (scenes.len(), &Ending::Whole));
        for (frame, scene) in scenes.iter().enumerate() {
            assert!(replay.scene(frame).unwrap() == scene, "frame {frame}");
        }
        let starts = (0..scenes.len()).filter(|&frame| scenes[frame].events.contains(&Event::RoundStart));
        assert!(replay.frames_of(Landmark::Round).eq(starts));
    }
}

#[test]
fn seeking_in_any_order_finds_the_same_scenes_on_the_same_deck() {
    let (scenes, bytes) = &*SHORT;
    let mut replay = opened(bytes).unwrap();
    let deck = Arc::clone(&replay.scene(0).unwrap().deck);
    for frame in [299, 0, 120, 119, 119, 118, 240, 7] {
        let scene = replay.scene(frame).unwrap();
        assert!(scene == &scenes[frame] && Arc::ptr_eq(&scene.deck, &deck), "frame {frame}");
    }
    assert!(replay.scene(300).is_err());
}

#[test]
fn a_file_cut_anywhere_plays_its_whole_blocks() {
    let (_, bytes) = &*SHORT;
    let mut lengths: Vec<usize> = (0..bytes.len())
        .step_by(29)
        .chain([bytes.len() - 1])
        .map(|cut| opened(&bytes[..cut]).ok())
        .inspect(|replay| assert!(replay.as_ref().is_none_or(|replay| replay.ending() == &Ending::CutShort)))
        .map(|replay| replay.map_or(0, |replay| replay.frames()))
        .collect();
    lengths.dedup();
    assert_eq!(lengths, [0, 120, 240, 300]);
}

#[test]
fn a_flipped_bit_is_noticed_and_what_is_before_it_plays() {
    let mut bytes = SHORT.1.clone();
    let in_the_last_block = bytes.len() - END_MARK.len() - 5;
    bytes[in_the_last_block] ^= 1;
    let replay = opened(&bytes).unwrap();
    assert_eq!(replay.frames(), 240);
    assert!(matches!(replay.ending(), Ending::Damaged(error) if error.message.contains("from 0:04")));
}

#[test]
fn a_newer_format_is_refused_by_name() {
    let error = opened(&[&SIGNATURE[..], &[7, 0]].concat()).err().unwrap();
    assert!(error.message.contains("format 7 is newer"), "{error}");
}

#[test]
fn a_small_file_that_unpacks_past_the_limit_is_refused() {
    let bomb = Block::pack(1, Vec::new(), &vec![0; block::LARGEST]).unwrap().to_bytes().repeat(129);
    let error = opened(&[&SHORT.1[..HEADER], &bomb].concat()).err().unwrap();
    assert!(error.message.contains("256 MiB"), "{error}");
}

#[test]
fn the_cap_removes_only_the_oldest_automatic_saves() {
    let home = tempfile::tempdir().unwrap();
    let folders = Folders { config: home.path().into(), data: home.path().into() };
    let shelf = Shelf::new(&folders);
    let (being_written, open_file) = shelf.create("2001-01-01T00:00".parse().unwrap()).unwrap();
    let others = [
        "2002-01-01_00-00-00.replay",
        "auto/best ever.replay",
        "auto/notes.txt",
        "auto/2003-01-01_00-00-00.replay",
        "auto/2004-01-01_00-00-00.2.replay",
        "auto/2005-01-01_00-00-00.replay",
    ];
    let paths: Vec<_> =
        [being_written].into_iter().chain(others.map(|name| folders.replays().join(name))).collect();
    for (path, age) in paths.iter().zip(0..) {
        fs::write(path, [0; 1000]).unwrap();
        let file = fs::File::options().append(true).open(path).unwrap();
        file.set_modified(SystemTime::UNIX_EPOCH + Duration::from_secs(age)).unwrap();
    }
    let (scenes, bytes) = &*SHORT;
    let mut recorder = Recorder::on_shelf(Ok(Shelf::new(&folders)), bytes.len() as u64 + 1000);
    scenes.iter().for_each(|scene| recorder.record(scene));
    recorder.finish().unwrap();
    let left: Vec<bool> = paths.iter().map(|path| path.exists()).collect();
    assert_eq!(left, [cfg!(unix), true, true, true, false, false, true]);
    drop(open_file);

    let mut newest = shelf.list().remove(0);
    shelf.set_kept(&mut newest, true).unwrap();
    shelf.trim(1);
    assert_eq!(&fs::read(&newest.path).unwrap(), bytes);
    assert_eq!(newest.path.parent(), Some(&*folders.replays()));
}

#[test]
fn a_folder_that_cannot_be_made_is_reported_and_a_cap_of_nothing_saves_nothing() {
    let in_the_way = tempfile::NamedTempFile::new().unwrap();
    let folders = Folders { config: in_the_way.path().into(), data: in_the_way.path().into() };
    let outcome = |cap| {
        let mut recorder = Recorder::on_shelf(Ok(Shelf::new(&folders)), cap);
        recorder.record(&SHORT.0[0]);
        recorder.finish()
    };
    assert!(outcome(1).unwrap_err().message.contains("cannot be written"));
    assert_eq!(outcome(0), Ok(()));
}

/// Sends every scene that the reader lets through to everything that reads scenes.
fn play_through(bytes: &[u8], depth: Depth) {
    let Ok(mut replay) = opened(bytes) else { return };
    let mut renderer = Renderer::new(Look { depth, calm: false });
    let mut buffer = crate::view::Frame::empty(Rect::new(0, 0, 80, 24));
    let mut log = EventLog::new(std::io::sink());
    let (scenes, _) = &*SHORT;
    let mut drawn = 0;
    for frame in 0..replay.frames() {
        let Ok(scene) = replay.scene(frame) else { return };
        assert!(!scene.deck.name.chars().any(char::is_control));
        log.write(scene).unwrap();
        renderer.observe(scene);
        // Drawing is slow, so it is kept for the first scenes that the damage changed.
        if drawn < 2 && scenes.get(frame) != Some(scene) {
            drawn += 1;
            renderer.draw(scene, buffer.area, &mut buffer);
        }
    }
}

proptest! {
    #![proptest_config(crate::seeds::config(300))]

    #[test]
    fn a_damaged_file_never_panics(bytes in damaged(SHORT.1.clone())) {
        play_through(&bytes, Depth::Truecolor);
    }

    /// The checksum stops nearly all damage, so this puts it behind a good one.
    #[test]
    fn damage_behind_a_good_checksum_never_panics(
        unpacked in damaged(blocks(&SHORT.1)[0].unpacked().unwrap()),
        depth in prop::sample::select(vec![Depth::Truecolor, Depth::Ascii]),
    ) {
        let block = Block::pack(120, Vec::new(), &unpacked).unwrap();
        play_through(&[&SHORT.1[..HEADER], &block.to_bytes()].concat(), depth);
    }
}
