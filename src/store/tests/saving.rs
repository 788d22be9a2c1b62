//! Saves under kills and beside other copies.

use std::path::Path;
use std::process::{Command, Stdio};
use std::{env, fs, thread};

use crate::store::{FileError, MatchReport, PlayerResult, Records, SettingChange, Settings};

fn win_for(name: &str) -> MatchReport {
    MatchReport {
        players: vec![PlayerResult {
            profile: crate::store::ProfileId::of_name(name),
            name: name.to_owned(),
            won: true,
            awards: Vec::new(),
        }],
        survival: None,
    }
}

fn wins(path: &Path) -> u32 {
    Records::read(path).unwrap().value.players.iter().map(|player| player.wins).sum()
}

/// The lock has no queue, so on a slow disk one copy can be kept waiting until it gives up.
fn in_its_turn<T>(save: impl Fn() -> Result<T, FileError>) {
    while let Err(fault) = save() {
        assert!(fault.message.contains("another termkreep"), "{fault}");
    }
}

/// Threads that each open the lock contend for it just as processes do.
#[test]
fn copies_that_save_at_once_lose_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let (records, settings) = (folder.path().join("records.toml"), folder.path().join("config.toml"));
    let (records, settings) = (&records, &settings);
    thread::scope(|copies| {
        for seat in 1..=4 {
            copies.spawn(move || {
                for turn in 1..=10 {
                    in_its_turn(|| Records::add_to(records, &win_for("Bo")));
                    let change = SettingChange::new(format!("players.{seat}.name"), format!("turn {turn}"));
                    in_its_turn(|| Settings::save(Some(settings), std::slice::from_ref(&change)));
                }
            });
        }
    });
    assert_eq!(wins(records), 40);
    let players = Settings::load(Some(settings)).unwrap().value.players;
    assert!(players[..4].iter().all(|player| player.name == "turn 10"), "{players:?}");
}

/// The test runs itself again as the process to be killed.
#[test]
fn a_kill_during_a_save_loses_nothing_that_was_stored() {
    const SAVE_TO: &str = "TERMKREEP_TEST_SAVE_TO";
    if let Some(path) = env::var_os(SAVE_TO) {
        for _ in 0..10_000 {
            Records::add_to(path.as_ref(), &win_for("Bo")).unwrap();
        }
        return;
    }
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("records.toml");
    for _ in 0..20 {
        let mut saver = Command::new(env::current_exe().unwrap());
        saver.arg("a_kill_during_a_save").env(SAVE_TO, &path).stdout(Stdio::null());
        let (mut saver, before) = (saver.spawn().unwrap(), wins(&path));
        // Every look at the file, in the middle of whatever save, must find it whole.
        let mut seen = before;
        while seen < before + 3 && saver.try_wait().unwrap().is_none() {
            let now = wins(&path);
            assert!(now >= seen);
            seen = now;
        }
        saver.kill().unwrap();
        saver.wait().unwrap();
        assert!(wins(&path) >= before + 3);
    }
    Records::add_to(&path, &win_for("Bo")).unwrap();
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 2, "only the file and its lock are left");
}

#[cfg(unix)]
#[test]
fn a_link_stays_a_link_and_permissions_are_kept_and_respected() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let folder = tempfile::tempdir().unwrap();
    let (real, link) = (folder.path().join("dotfile"), folder.path().join("config.toml"));
    fs::write(&real, "").unwrap();
    symlink(&real, &link).unwrap();
    let save_with_mode = |mode, volume: i64| {
        fs::set_permissions(&real, fs::Permissions::from_mode(mode)).unwrap();
        let saved = Settings::save(Some(&link), &[SettingChange::new("sound.volume", volume)]);
        assert_eq!(fs::metadata(&real).unwrap().permissions().mode() & 0o777, mode);
        (saved.is_ok(), Settings::load(Some(&real)).unwrap().value.sound.volume)
    };
    assert_eq!(save_with_mode(0o600, 1), (true, 1));
    assert_eq!(save_with_mode(0o400, 2), (false, 1));
    assert!(link.is_symlink());
}
