//! The party's files. Every read and write happens on another thread, and its result is polled.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::{Duration, Instant};

use super::DoorSign;
use super::profile_saver::ProfileSaver;
use super::progress::{NOT_SAVED, ProgressReport};
use super::settings_saver::SettingsSaver;
use crate::game::Level;
use crate::scene::Scene;
use crate::store::{
    EventLog, FileError, LevelWatcher, LiveFile, MatchReport, ProfileChange, Recorder, Records,
    SettingChange, Standing, Task,
};

/// How often a level's file is looked at.
const WATCH_PERIOD: Duration = Duration::from_millis(100);
/// How long quitting waits for the last saves, all together.
const QUIT_PATIENCE: Duration = Duration::from_secs(3);
const GAVE_UP: &str = "The last save may be missing: the disk, or another termkreep, held it up for too long";

pub(super) enum DiskReport {
    Saved,
    /// What to tell the player.
    Failed(String),
    /// How a survival run compares with those in the records.
    Ranked {
        match_number: u32,
        standing: Box<Standing>,
    },
    Progress(ProgressReport),
    LevelSaved(Box<Result<Level, FileError>>),
}

pub struct Files {
    settings: SettingsSaver,
    /// With none, no profile, record or medal is saved.
    profiles: Option<ProfileSaver>,
    log: Option<EventLog<LiveFile>>,
    recorder: Option<Recorder>,
    matches_begun: u32,
    saves: Vec<Task<DiskReport>>,
    level: Option<LevelWatch>,
}

/// The saves that a party left running.
#[must_use]
pub struct LastSaves {
    saves: Vec<Task<DiskReport>>,
    deadline: Instant,
    /// Dropping it waits for the log's last lines.
    _log: Option<EventLog<LiveFile>>,
}

/// A thread that looks at a level's file, until this is dropped.
struct LevelWatch {
    saved: Receiver<Result<Level, FileError>>,
    _stop: Sender<()>,
}

impl Files {
    /// Settings are saved to `config`, or else to the player's own file. `level` is watched.
    pub fn new(config: Option<PathBuf>, log: Option<EventLog<LiveFile>>, level: Option<&Path>) -> Self {
        Self {
            settings: SettingsSaver::new(config),
            profiles: None,
            log,
            recorder: None,
            matches_begun: 0,
            saves: Vec::new(),
            level: level.map(LevelWatch::start),
        }
    }

    /// What the other threads have finished since the last call.
    pub(super) fn reports(&mut self) -> Vec<DiskReport> {
        let unsaved = self.settings.poll().map(|fault| format!("Changed for now, but not saved: {fault}"));
        let mut reports = Vec::from_iter(unsaved.map(DiskReport::Failed));
        let unsaved = self.profiles.as_mut().and_then(ProfileSaver::poll);
        reports
            .extend(unsaved.map(|fault| DiskReport::Failed(format!("The profiles were not saved: {fault}"))));
        self.saves.retain(|save| save.poll().map(|report| reports.push(report)).is_none());
        let levels = self.level.iter().flat_map(|watch| watch.saved.try_iter());
        reports.extend(levels.map(|level| DiskReport::LevelSaved(Box::new(level))));
        reports
    }

    pub(super) fn save_settings(&mut self, changes: &[SettingChange]) {
        self.settings.save(changes);
    }

    /// Quitting waits for it, as for any other save.
    pub(super) fn start_save(&mut self, name: &str, save: impl FnOnce() -> DiskReport + Send + 'static) {
        self.saves.push(Task::start(name, save));
    }

    pub(super) fn keep_players(&mut self) {
        self.profiles.get_or_insert_default();
    }

    pub(super) fn keeps_players(&self) -> bool {
        self.profiles.is_some()
    }

    pub(super) fn save_profile(&mut self, change: ProfileChange) {
        if let Some(profiles) = &mut self.profiles {
            profiles.save(change);
        }
    }

    pub(super) fn log_phones(&mut self, url: &str) -> io::Result<()> {
        self.log.as_mut().map_or(Ok(()), |log| log.phones(url))
    }

    pub(super) fn log_ssh(&mut self, sign: &DoorSign) -> io::Result<()> {
        let address = (sign.addresses[0].ip, sign.port).into();
        self.log.as_mut().map_or(Ok(()), |log| log.ssh(address, &sign.code, &sign.fingerprint))
    }

    /// Returns the number of the match that begins.
    pub(super) fn start_recording(&mut self, recorder: Recorder) -> u32 {
        self.recorder = Some(recorder);
        self.matches_begun += 1;
        self.matches_begun
    }

    /// Adds a tick of play to the log and the replay. Returns what to tell the player, if either has stopped.
    pub(super) fn record(&mut self, scene: Arc<Scene>) -> Vec<String> {
        let log_fault = self.log.as_mut().and_then(|log| log.write(&scene).err());
        let replay_fault = self.recorder.as_mut().and_then(|recorder| {
            recorder.record(scene);
            recorder.notice()
        });
        let log_notice = log_fault.map(|error| format!("The log has stopped: {error}"));
        log_notice
            .into_iter()
            .chain(replay_fault.map(|fault| format!("This match is not being saved: {fault}")))
            .collect()
    }

    /// Adds a match that has ended to the records, and completes its replay.
    pub(super) fn finish_match(&mut self, match_number: u32, report: MatchReport) {
        if self.profiles.is_some() {
            self.saves.push(Task::start("records", move || match Records::add(&report) {
                Ok(place) => match report
                    .survival
                    .and_then(|run| Some(Records::load().ok()?.value.standing(&run, place)))
                {
                    Some(standing) => DiskReport::Ranked { match_number, standing: Box::new(standing) },
                    None => DiskReport::Saved,
                },
                Err(fault) => DiskReport::Failed(format!("The records were not saved: {fault}")),
            }));
        }
        if let Some(recorder) = self.recorder.take() {
            self.saves.push(Task::start("replay end", move || match recorder.finish() {
                Ok(()) => DiskReport::Saved,
                Err(fault) => DiskReport::Failed(format!("The replay was not saved whole: {fault}")),
            }));
        }
    }

    /// Completes the replay of a match that was left unfinished.
    pub(super) fn stop_recording(&mut self) {
        if let Some(recorder) = self.recorder.take() {
            self.saves.push(Task::start("replay end", move || {
                drop(recorder);
                DiskReport::Saved
            }));
        }
    }

    pub(super) fn close(self) -> LastSaves {
        let Self { settings, profiles, mut saves, log, .. } = self;
        let deadline = Instant::now() + QUIT_PATIENCE;
        saves.push(Task::start("settings", move || last_save("settings", settings.finish(deadline))));
        saves.extend(
            profiles
                .map(|saver| Task::start("profiles", move || last_save("profiles", saver.finish(deadline)))),
        );
        LastSaves { saves, deadline, _log: log }
    }
}

fn last_save(what: &str, outcome: Option<Result<(), FileError>>) -> DiskReport {
    match outcome {
        Some(Ok(())) => DiskReport::Saved,
        Some(Err(fault)) => DiskReport::Failed(format!("The {what} were not saved: {fault}")),
        None => DiskReport::Failed(GAVE_UP.to_owned()),
    }
}

impl LastSaves {
    /// Waits a few seconds at most, and returns what to tell the player about those that failed.
    pub fn wait(self) -> Vec<String> {
        let fault = |save: Task<DiskReport>| match save.wait_until(self.deadline) {
            Some(DiskReport::Failed(fault)) => Some(fault),
            Some(DiskReport::Progress(ProgressReport::Saved(Err(fault)))) => {
                Some(format!("{NOT_SAVED}: {fault}"))
            }
            Some(_) => None,
            None => Some(GAVE_UP.to_owned()),
        };
        let mut faults: Vec<_> = self.saves.into_iter().filter_map(fault).collect();
        faults.dedup();
        faults
    }
}

impl LevelWatch {
    fn start(path: &Path) -> Self {
        let ((report, saved), (stop, stopped)) = (mpsc::channel(), mpsc::channel());
        let mut watcher = LevelWatcher::new(path);
        Task::start("level", move || {
            while stopped.recv_timeout(WATCH_PERIOD) == Err(RecvTimeoutError::Timeout) {
                watcher.changed().into_iter().for_each(|level| drop(report.send(level)));
            }
        });
        Self { saved, _stop: stop }
    }
}
