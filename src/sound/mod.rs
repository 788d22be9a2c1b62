//! A scene into samples. Every effect is synthesized as it plays.
//!
//! ```text
//! let mut sound = Sound::new(&settings.sound);
//! let audio = Audio::start(sound.source());  // keep it alive
//! sound.observe(&scene);                                  // each tick that should be heard
//! sound.cue(Cue::Confirm);
//! sound.apply(&settings.sound);                           // after a change of volume or mute
//! ```
//!
//! Nothing here blocks or touches a device.

mod effects;
mod mixer;
mod score;
pub mod speaker;
mod synth;

pub use speaker::Audio;
use std::sync::mpsc::{self, SyncSender};
use std::time::{Duration, Instant};

use serde::Deserialize;

use crate::scene::{Scene, Seat};
use mixer::{Mixer, Note};

const SAMPLE_RATE: f32 = 48_000.0;

/// With no device nothing is taken from the queue. Once it is full, the rest is dropped.
const QUEUE: usize = 256;
/// What waited this long for a device to open is not played.
const STALE: Duration = Duration::from_secs(1);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Settings {
    pub volume: u32,
    pub mute: bool,
}

/// A sound that no scene calls for. A round's start and ending come from its scenes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    /// The cursor moved, or a value changed.
    Move,
    Confirm,
    /// Also for leaving a seat, and for pausing.
    Back,
    /// Each seat has its own pitch.
    Join(Seat),
    /// One number of the countdown.
    Countdown,
    /// The match is won.
    Victory,
}

enum Order {
    Play(Note),
    /// Beats a minute.
    Pulse(f32),
}

pub struct Sound {
    orders: Option<SyncSender<(Instant, Order)>>,
    level: mixer::Level,
    /// The round, tick and number of events of the scene last observed.
    observed: Option<(u32, u32, usize)>,
}

impl Sound {
    pub fn new(settings: &Settings) -> Self {
        let sound = Self { orders: None, level: mixer::Level::default(), observed: None };
        sound.apply(settings);
        sound
    }

    /// Fills buffers with 48 kHz stereo, left then right, on whichever thread it is moved to.
    pub fn source(&mut self) -> impl FnMut(&mut [f32]) + Send + use<> {
        let (orders, inbox) = mpsc::sync_channel(QUEUE);
        self.orders = Some(orders);
        let mut mixer = Mixer::new(self.level.clone());
        move |samples| {
            for (_, order) in inbox.try_iter().filter(|(sent, _)| sent.elapsed() < STALE) {
                match order {
                    Order::Play(note) => mixer.play(note),
                    Order::Pulse(tempo) => mixer.keep_pulse(tempo),
                }
            }
            mixer.fill(samples);
        }
    }

    /// Takes effect at once, on sounds already playing too.
    pub fn apply(&self, settings: &Settings) {
        self.level.set(if settings.mute { 0 } else { settings.volume });
    }

    /// Plays a tick's events and keeps the KREEP's pulse going. The pulse stops a quarter of a
    /// second after the last new tick, and the same tick shown twice is heard once.
    pub fn observe(&mut self, scene: &Scene) {
        let moment = Some((scene.round, scene.tick, scene.events.len()));
        if std::mem::replace(&mut self.observed, moment) != moment {
            let orders = score::notes(scene).map(Order::Play).chain(score::tempo(scene).map(Order::Pulse));
            orders.for_each(|order| self.send(order));
        }
    }

    pub fn cue(&self, cue: Cue) {
        self.send(Order::Play(score::cued(cue)));
    }

    fn send(&self, order: Order) {
        if let Some(orders) = &self.orders {
            let _ = orders.try_send((Instant::now(), order));
        }
    }
}

#[cfg(test)]
mod tests;
