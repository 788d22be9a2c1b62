//! Gamepads, through gilrs.
//!
//! [`Pads::start`] reads on its own thread. Pads present at the start send `Connected` in order.
//! A button going down is one `Press`. A held direction repeats, for menus only.
//! Identical pads can swap ids when they are plugged in again.

mod diagnosis;
mod dpad;
mod pad;
mod reader;
mod settings;
mod stick;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

pub use diagnosis::Problem;
use gilrs::ff::{Effect, Repeat};
pub use settings::{PadButton, Settings};

use super::Sink;

/// A scan takes a few milliseconds. One that hangs must not hang the game.
const LONGEST_SCAN: Duration = Duration::from_secs(3);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct PadId(pub usize);

/// A connected pad.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PadInfo {
    pub id: PadId,
    /// Free of control characters.
    pub name: String,
    pub rumbles: bool,
}

/// A handle on the reading thread, which lasts as long as the process.
#[derive(Clone)]
pub struct Pads(Arc<(Mutex<Shared>, Condvar)>);

struct Shared {
    settings: Settings,
    connected: BTreeMap<PadId, Connected>,
    /// Set when the first scan has ended, to why it failed if it did.
    scan: Option<Result<(), String>>,
}

struct Connected {
    name: String,
    /// Built ahead, because only the reading thread can, and it sleeps until the pad speaks.
    motor: Option<Effect>,
    /// The strength of the latest rumble, and its end.
    rumbling: (f32, Instant),
}

impl Pads {
    /// Returns at once.
    pub fn start(settings: &Settings, sink: Sink) -> Self {
        let shared = Shared { settings: settings.clone(), connected: BTreeMap::new(), scan: None };
        let pads = Self(Arc::new((Mutex::new(shared), Condvar::new())));
        let reader = pads.clone();
        std::thread::spawn(move || reader::read(&reader, &sink));
        pads
    }

    /// The connected pads, in order. It waits for the first scan, whose `Connected` events have all
    /// been sent when it returns.
    pub fn connected(&self) -> Vec<PadInfo> {
        let info = |(&id, pad): (_, &Connected)| PadInfo {
            id,
            name: pad.name.clone(),
            rumbles: pad.motor.is_some(),
        };
        self.scanned().connected.iter().map(info).collect()
    }

    /// Why pads that are plugged in may be missing. It waits for the first scan.
    pub fn problems(&self) -> Vec<Problem> {
        let scan = self.scanned().scan.clone();
        diagnosis::problems(scan.unwrap_or_else(|| Err("the search did not finish".into())).err())
    }

    /// `strength` is from 0 to 1, and is scaled by the player's setting. The motors work in steps of
    /// 50 ms. A weaker rumble does not cut a stronger one short.
    pub fn rumble(&self, pad: PadId, strength: f32, duration: Duration) {
        let mut shared = self.shared();
        let strength = strength.clamp(0.0, 1.0) * shared.settings.rumble as f32 / 100.0;
        let Some(Connected { motor: Some(motor), rumbling, .. }) = shared.connected.get_mut(&pad) else {
            return;
        };
        let now = Instant::now();
        if strength > 0.0 && (strength >= rumbling.0 || now >= rumbling.1) {
            *rumbling = (strength, now + duration);
            // gilrs plays for two of its steps longer than it is asked to.
            let length = Repeat::For(duration.saturating_sub(Duration::from_millis(100)).into());
            // These fail only when gilrs's motor thread is gone, and then there is nothing to do.
            let _ = motor.set_gain(strength).and(motor.set_repeat(length)).and(motor.play());
        }
    }

    pub fn reconfigure(&self, settings: &Settings) {
        self.shared().settings = settings.clone();
    }

    fn finish_scan(&self, outcome: Result<(), String>) {
        self.shared().scan = Some(outcome);
        self.0.1.notify_all();
    }

    fn scanned(&self) -> MutexGuard<'_, Shared> {
        let waited = self.0.1.wait_timeout_while(self.shared(), LONGEST_SCAN, |shared| shared.scan.is_none());
        waited.unwrap_or_else(PoisonError::into_inner).0
    }

    fn shared(&self) -> MutexGuard<'_, Shared> {
        self.0.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
