//! A scene into samples. Every effect, and the music, is synthesized as it plays.
//!
//! ```text
//! let mut sound = Sound::new(&settings.sound);
//! let speaker = Speaker::start(sound.source());  // keep it alive
//! sound.observe(&scene);                         // each tick that should be heard
//! sound.cue(Cue::Confirm);
//! sound.play(Some(music));                       // as often as you like
//! sound.apply(&settings.sound);                  // after a change of volume or mute
//! ```
//!
//! Only `speaker` touches a device, and nothing here blocks the caller.

mod effects;
mod mixer;
mod music;
mod score;
pub mod speaker;
mod synth;

use std::sync::mpsc::{self, SyncSender};
use std::time::{Duration, Instant};

use serde::Deserialize;

use crate::scene::{Scene, Seat};
use mixer::{EffectNote, Mixer, Volume};
pub use music::{Music, Tune, round_music};
pub use speaker::Speaker;

const SAMPLE_RATE: f32 = 48_000.0;

/// With no device nothing is taken from the queue. Once it is full, the rest is dropped.
const QUEUE: usize = 256;
/// What waited this long for a device to open is not played.
const STALE: Duration = Duration::from_secs(1);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Settings {
    pub volume: u32,
    pub music: u32,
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

/// From the game's thread to the mixer.
enum MixerMessage {
    Play(EffectNote),
    /// Beats a minute.
    Pulse(f32),
    Music(Option<Music>),
}

pub struct Sound {
    messages: Option<SyncSender<(Instant, MixerMessage)>>,
    volume: Volume,
    music_volume: Volume,
    /// What the mixer was last told to play.
    music: Option<Music>,
    /// The round, tick and number of events of the scene last observed.
    observed: Option<(u32, u32, usize)>,
}

impl Sound {
    pub fn new(settings: &Settings) -> Self {
        let (volume, music_volume) = Default::default();
        let sound = Self { messages: None, volume, music_volume, music: None, observed: None };
        sound.apply(settings);
        sound
    }

    /// Fills buffers with 48 kHz stereo, left then right, on whichever thread it is moved to.
    pub fn source(&mut self) -> impl FnMut(&mut [f32]) + Send + use<> {
        let (messages, inbox) = mpsc::sync_channel(QUEUE);
        self.messages = Some(messages);
        let mut mixer = Mixer::new(self.volume.clone(), self.music_volume.clone());
        move |samples| {
            for (sent, message) in inbox.try_iter() {
                match message {
                    MixerMessage::Music(music) => mixer.music.wanted = music,
                    _ if sent.elapsed() >= STALE => {}
                    MixerMessage::Play(note) => mixer.play(note),
                    MixerMessage::Pulse(tempo) => mixer.keep_pulse(tempo),
                }
            }
            mixer.fill(samples);
        }
    }

    /// Takes effect at once, on sounds already playing too.
    pub fn apply(&self, settings: &Settings) {
        self.volume.set(if settings.mute { 0 } else { settings.volume });
        self.music_volume.set(settings.music);
    }

    /// Plays a tick's events and keeps the KREEP's pulse going. The pulse stops a quarter of a
    /// second after the last new tick, and the same tick shown twice is heard once.
    pub fn observe(&mut self, scene: &Scene) {
        let latest = Some((scene.round, scene.tick, scene.events.len()));
        if std::mem::replace(&mut self.observed, latest) != latest {
            let messages = score::notes(scene)
                .map(MixerMessage::Play)
                .chain(score::tempo(scene).map(MixerMessage::Pulse));
            messages.for_each(|message| _ = self.send(message));
        }
    }

    pub fn cue(&self, cue: Cue) {
        self.send(MixerMessage::Play(score::cued(cue)));
    }

    /// A new tune begins from its first bar, and a new intensity at the next.
    pub fn play(&mut self, music: Option<Music>) {
        if self.music != music && self.send(MixerMessage::Music(music)) {
            self.music = music;
        }
    }

    /// Returns whether the message is on its way.
    fn send(&self, message: MixerMessage) -> bool {
        self.messages.as_ref().is_some_and(|messages| messages.try_send((Instant::now(), message)).is_ok())
    }
}

#[cfg(test)]
mod tests;
