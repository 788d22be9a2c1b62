//! Gamepads, through gilrs's core, with SDL's mappings applied here.
//!
//! [`Pads::start`] reads on its own thread. Pads present at the start send `Connected` in order, and
//! one that comes back gets the id that it had. A reading goes this way:
//!
//! `reader` → `readings` (where each control is) → `translator` (whole reports) → `pad` (clean presses)
//!
//! `model` chooses a pad's mapping, from `database` or `guess`, and `layout` adds the player's settings.

mod database;
mod diagnosis;
mod dpad;
mod guess;
mod hardware;
mod identity;
mod layout;
mod makers;
mod mapping;
mod model;
mod pad;
mod reader;
mod readings;
mod rescan;
mod rumble;
mod settings;
mod setup;
mod stick;
#[cfg(test)]
mod tests;
mod translator;

use std::collections::BTreeMap;
use std::sync::mpsc::Sender;
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

pub use diagnosis::PadProblem;
use gilrs_core::FfDevice;
pub use layout::{PadLabels, PadLayout};
pub use mapping::{PadControl, check_setup};
use model::Model;
use rumble::MotorCommand;
pub use settings::{PadButton, Settings};
pub use setup::{MOST_SETUPS, SetupProgress, SetupStep};

use super::Sink;

/// A scan takes a few milliseconds, or a second on macOS. One that hangs must not hang the game.
const LONGEST_SCAN: Duration = Duration::from_secs(3);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct PadId(pub usize);

/// What a pad reports whatever its mapping, so that a wrong one can be mended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PadEvent {
    /// It follows the `Press` that it caused, if any.
    Pushed(PadControl),
    LetGo(PadControl),
    /// Two buttons have been held for three seconds.
    AsksForSetUp,
}

/// A connected pad.
#[derive(Clone, Debug)]
pub struct PadInfo {
    pub id: PadId,
    pub layout: Arc<PadLayout>,
    pub rumbles: bool,
}

/// A handle on the reading thread, which lasts as long as the process.
#[derive(Clone)]
pub struct Pads {
    shared: Arc<Mutex<SharedPads>>,
    scan_ended: Arc<Condvar>,
}

struct SharedPads {
    settings: Settings,
    connected: BTreeMap<PadId, PadInfo>,
    motors: Sender<MotorCommand>,
    /// Set when the first scan has ended, to why it failed if it did.
    scan: Option<Result<(), String>>,
}

impl Pads {
    /// Returns at once.
    pub fn start(settings: &Settings, sink: Sink) -> Self {
        let pads = Self::unread(settings);
        let reader = pads.clone();
        std::thread::spawn(move || reader::read(&reader, &sink));
        pads
    }

    /// With no reading thread, so that no pad is ever found.
    pub fn unread(settings: &Settings) -> Self {
        let (settings, motors) = (settings.clone(), rumble::start());
        let shared = SharedPads { settings, connected: BTreeMap::new(), motors, scan: None };
        Self { shared: Arc::new(Mutex::new(shared)), scan_ended: Arc::default() }
    }

    /// The pads that are known to be connected, in order.
    pub fn connected(&self) -> Vec<PadInfo> {
        self.shared().connected.values().cloned().collect()
    }

    pub fn layout(&self, pad: PadId) -> Option<Arc<PadLayout>> {
        self.shared().connected.get(&pad).map(|info| info.layout.clone())
    }

    /// The usual ones if the pad is not connected.
    pub fn labels(&self, pad: PadId) -> PadLabels {
        self.layout(pad).map_or_else(|| PadLabels::usual(&self.shared().settings), |layout| layout.labels)
    }

    /// Waits for the first scan, and says why pads that are plugged in may be missing.
    pub fn wait_for_scan(&self) -> Vec<PadProblem> {
        let waited =
            self.scan_ended.wait_timeout_while(self.shared(), LONGEST_SCAN, |shared| shared.scan.is_none());
        let scan = waited.unwrap_or_else(PoisonError::into_inner).0.scan.clone();
        diagnosis::problems(scan.unwrap_or_else(|| Err("the search did not finish".into())).err())
    }

    /// `strength` is from 0 to 1, and is scaled by the player's setting.
    pub fn rumble(&self, pad: PadId, strength: f32, duration: Duration) {
        let shared = self.shared();
        let strength = strength.clamp(0.0, 1.0) * shared.settings.rumble as f32 / 100.0;
        if strength > 0.0 {
            _ = shared.motors.send(MotorCommand::Run(pad, strength, duration));
        }
    }

    pub fn reconfigure(&self, settings: &Settings) {
        let mut shared = self.shared();
        shared.settings = settings.clone();
        for info in shared.connected.values_mut() {
            info.layout = Arc::new(PadLayout::new(info.layout.model.clone(), settings));
        }
    }

    fn add(&self, id: PadId, model: Arc<Model>, motors: Option<FfDevice>) -> Arc<PadLayout> {
        let mut shared = self.shared();
        let layout = Arc::new(PadLayout::new(model, &shared.settings));
        shared.connected.insert(id, PadInfo { id, layout: layout.clone(), rumbles: motors.is_some() });
        _ = shared.motors.send(MotorCommand::Fit(id, motors));
        layout
    }

    fn remove(&self, id: PadId) {
        let mut shared = self.shared();
        shared.connected.remove(&id);
        _ = shared.motors.send(MotorCommand::Fit(id, None));
    }

    fn finish_scan(&self, outcome: Result<(), String>) {
        self.shared().scan = Some(outcome);
        self.scan_ended.notify_all();
    }

    fn shared(&self) -> MutexGuard<'_, SharedPads> {
        self.shared.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
