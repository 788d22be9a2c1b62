mod damage;
mod extending;
mod recording;
mod samples;
mod shelving;

use std::fs;
use std::path::Path;
use std::sync::{Arc, LazyLock};

use strum::VariantArray;

use super::file::{self, END_MARK, NextPart, SIGNATURE};
use super::*;
use crate::bots::{Character, Profile, Skill};
use crate::runner::{Plan, Runner, SeatPlan};
use crate::scene::{Mutator, Mutators, Scene};
use crate::store::{Catalogue, FileError, Settings};

/// The first `ticks` scenes of a match among greedy bots, on the arenas that seat them.
fn played(seats: usize, mutators: Mutators, seed: u64, ticks: usize) -> Vec<Scene> {
    let settings = Settings::built_in();
    let bot = Some(Profile { character: Character::Greedy, skill: Skill::Normal });
    let seat = |n| SeatPlan {
        name: format!("Bot {n}"),
        outfit: None,
        bot,
        resolver: settings.controls.resolver,
        secret: false,
        shield: false,
    };
    let catalogue = Catalogue::built_in();
    let levels = catalogue.levels().filter(|level| !level.is_practice() && level.spawns.len() >= seats);
    let mut runner = Runner::new(&Plan {
        seats: (1..=seats).map(seat).collect(),
        levels: levels.cloned().map(Arc::new).collect(),
        teams: Vec::new(),
        chosen_kind: None,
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

/// The file, and whether all of `scenes` went into it.
fn try_to_record(scenes: &[Scene]) -> (Vec<u8>, Result<(), FileError>) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("match.replay");
    let mut recorder = Recorder::to_file(&path).unwrap();
    scenes.iter().for_each(|scene| recorder.record(scene.clone().into()));
    let outcome = recorder.finish();
    (fs::read(path).unwrap_or_default(), outcome)
}

fn recorded(scenes: &[Scene]) -> Vec<u8> {
    let (bytes, outcome) = try_to_record(scenes);
    outcome.unwrap();
    bytes
}

fn opened(bytes: &[u8]) -> Result<Replay, FileError> {
    Replay::read(Path::new("match.replay"), bytes)
}

fn scenes_of(replay: &mut Replay) -> Vec<Scene> {
    (0..replay.frames()).map(|frame| replay.scene(frame).unwrap().clone()).collect()
}

fn sample(name: &str) -> Vec<u8> {
    fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/samples/{name}.replay"))).unwrap()
}

/// Three blocks of a busy match, and their file.
static SHORT: LazyLock<(Vec<Scene>, Vec<u8>)> = LazyLock::new(|| {
    let scenes = scenes_of(&mut opened(&sample("replays/format1-party")).unwrap())[400..700].to_vec();
    let bytes = recorded(&scenes);
    (scenes, bytes)
});

/// The body of each part.
fn parts_of(bytes: &[u8]) -> Vec<Vec<u8>> {
    let mut rest = &bytes[SIGNATURE.len() + 2..];
    let next = || match file::next_part(&mut rest).unwrap() {
        NextPart::Part(body) => Some(body),
        _ => None,
    };
    std::iter::from_fn(next).collect()
}

fn file_of(format: u16, parts: &[Vec<u8>]) -> Vec<u8> {
    let parts: Vec<u8> = parts.iter().flat_map(|body| file::framed(body)).collect();
    [&SIGNATURE[..], &format.to_le_bytes(), &parts, END_MARK].concat()
}
