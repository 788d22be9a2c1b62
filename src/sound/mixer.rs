//! Adds the music and the playing effects together, under a limiter.

use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};

use super::SAMPLE_RATE;
use super::effects::SoundEffect;
use super::music::Sequencer;
use super::synth::{Oscillator, Voice};

/// No sample is ever larger.
pub const CEILING: f32 = 0.9;
/// The limiter gives back this share of the missing gain at each sample: about 150 ms in all.
const RECOVERY: f32 = 1.0 / (0.15 * SAMPLE_RATE);
/// The most that the volume moves in a sample, so that muting does not click.
const FADE: f32 = 1.0 / (0.02 * SAMPLE_RATE);
/// The most gain that the music has under a warning, and how much of it comes back in a sample.
const DUCKED: f32 = 0.22;
const MUSIC_RETURN: f32 = 1.0 / (0.4 * SAMPLE_RATE);

/// Eight guns are no clearer than four, only louder.
const MOST_ALIKE: usize = 4;
/// Closer than this, in samples, two of the same note are heard as one loud one.
const SAME_MOMENT: u32 = (0.03 * SAMPLE_RATE) as u32;
/// How long the pulse outlives the last call for it, in samples.
const PULSE_LEASE: u32 = (0.25 * SAMPLE_RATE) as u32;

/// One playing of an effect.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct EffectNote {
    pub effect: SoundEffect,
    pub semitones: f32,
    /// From -1, left, to 1.
    pub pan: f32,
}

impl EffectNote {
    pub fn plain(effect: SoundEffect) -> Self {
        Self { effect, semitones: 0.0, pan: 0.0 }
    }
}

/// The volume in percent, shared between the game's thread and the device's.
#[derive(Clone, Default)]
pub struct Volume(Arc<AtomicU32>);

impl Volume {
    pub fn set(&self, percent: u32) {
        self.0.store(percent.min(100), Ordering::Relaxed);
    }

    /// Curved, so that equal steps of the setting sound about equal.
    fn gain(&self) -> f32 {
        (self.0.load(Ordering::Relaxed) as f32 / 100.0).powf(1.5)
    }
}

struct PlayingEffect {
    note: EffectNote,
    /// In samples.
    age: u32,
    voices: Vec<Voice>,
}

pub struct Mixer {
    pub music: Sequencer,
    volume: Volume,
    music_volume: Volume,
    gain: f32,
    music_gain: f32,
    limiter: f32,
    effects: Vec<PlayingEffect>,
    seed: u32,
    /// Of the KREEP's pulse, in beats a minute.
    tempo: f32,
    /// For how many more samples the pulse goes on.
    pulse_left: u32,
    /// Until its next beat, in beats.
    beat_wait: f32,
}

impl Mixer {
    /// `volume` is of everything, and `music_volume` of the music within that.
    pub fn new(volume: Volume, music_volume: Volume) -> Self {
        Self {
            music: Sequencer::default(),
            gain: volume.gain(),
            music_gain: music_volume.gain(),
            volume,
            music_volume,
            limiter: 1.0,
            effects: Vec::new(),
            seed: 0,
            tempo: 0.0,
            pulse_left: 0,
            beat_wait: 0.0,
        }
    }

    pub fn play(&mut self, note: EffectNote) {
        let alike = || self.effects.iter().filter(|playing| playing.note.effect == note.effect);
        let doubles =
            |playing: &PlayingEffect| playing.age < SAME_MOMENT && playing.note.semitones == note.semitones;
        if self.volume.gain() == 0.0 || alike().count() >= MOST_ALIKE || alike().any(doubles) {
            return;
        }
        let pitch = (note.semitones / 12.0).exp2();
        let voice = |layer| Voice::new(Oscillator::new(layer, pitch, &mut self.seed), note.pan);
        let voices = note.effect.layers().iter().map(voice).collect();
        self.effects.push(PlayingEffect { note, age: 0, voices });
    }

    pub fn keep_pulse(&mut self, tempo: f32) {
        self.tempo = tempo;
        self.pulse_left = PULSE_LEASE;
    }

    /// Overwrites `samples` with stereo frames.
    pub fn fill(&mut self, samples: &mut [f32]) {
        samples.fill(0.0);
        let (frames, _) = samples.as_chunks_mut::<2>();
        let target = self.volume.gain();
        let is_audible = self.gain.max(target) > 0.0 && self.music_gain.max(self.music_volume.gain()) > 0.0;
        let has_music = is_audible && !self.music.is_silent();
        if has_music {
            self.fill_with_music(frames);
        } else {
            // The pulse would fight the drums, which tell of the danger in its place.
            self.beat(frames.len() as u32);
        }
        if !has_music && self.effects.is_empty() {
            (self.gain, self.limiter) = (target, 1.0);
            return;
        }
        for playing in &mut self.effects {
            playing.voices.retain_mut(|voice| voice.add_to(frames));
            playing.age += frames.len() as u32;
        }
        self.effects.retain(|playing| !playing.voices.is_empty());
        for frame in frames {
            // Turning down at once and up slowly keeps the waves' shape, which clipping would not.
            let room = CEILING / frame[0].abs().max(frame[1].abs());
            self.limiter = (self.limiter + (1.0 - self.limiter) * RECOVERY).min(room);
            self.gain += (target - self.gain).clamp(-FADE, FADE);
            *frame = frame.map(|sample| sample * self.limiter * self.gain);
        }
    }

    fn fill_with_music(&mut self, frames: &mut [[f32; 2]]) {
        self.music.fill(frames);
        let is_warning = self.effects.iter().any(|playing| playing.note.effect.is_warning());
        let target = self.music_volume.gain().min(if is_warning { DUCKED } else { 1.0 });
        for frame in frames {
            self.music_gain += (target - self.music_gain).clamp(-FADE, MUSIC_RETURN);
            *frame = frame.map(|sample| sample * self.music_gain);
        }
    }

    fn beat(&mut self, frames: u32) {
        if self.pulse_left == 0 {
            return;
        }
        self.pulse_left = self.pulse_left.saturating_sub(frames);
        self.beat_wait -= frames as f32 / SAMPLE_RATE * self.tempo / 60.0;
        if self.beat_wait < 0.0 {
            self.beat_wait = self.beat_wait.rem_euclid(1.0);
            self.play(EffectNote::plain(SoundEffect::Heartbeat));
        }
    }
}
