//! Automatic saves and their cap.

use std::time::{Duration, SystemTime};

use super::*;
use crate::store::Folders;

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
    scenes.iter().for_each(|scene| recorder.record(scene.clone().into()));
    recorder.finish().unwrap();
    let left: Vec<bool> = paths.iter().map(|path| path.exists()).collect();
    assert!(left[0] || cfg!(windows), "only Unix locks the one being written");
    assert_eq!(left[1..], [true, true, true, false, false, true]);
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
        recorder.record(SHORT.0[0].clone().into());
        recorder.finish()
    };
    assert!(outcome(1).unwrap_err().message.contains("cannot be written"));
    assert_eq!(outcome(0), Ok(()));
}
