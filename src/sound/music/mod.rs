//! The music. Like the effects it is synthesized as it plays, a note at a time, from [`tunes`].

mod choice;
mod instruments;
mod notation;
#[cfg(test)]
mod tests;
mod tunes;

use super::SAMPLE_RATE;
use super::synth::{Layer, Oscillator, Voice};
pub use choice::round_music;
use notation::{STEPS_A_BAR, WrittenNote};
use tunes::TunePart;

pub const MOST_INTENSE: u8 = 4;

/// A held note dies away over this many times its written length, so that it reaches the next.
const RING: f32 = 1.5;
/// How much of a tune fades in each sample, when it gives way.
const FADE: f32 = 1.0 / (0.12 * SAMPLE_RATE);
/// Intensity rises at any bar line, but falls one step at a time, and only between phrases.
const BARS_A_PHRASE: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(test, derive(strum::VariantArray))]
pub enum Tune {
    Title,
    OddRound,
    EvenRound,
    Queen,
    Won,
    Lost,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Music {
    pub tune: Tune,
    /// From 0 to [`MOST_INTENSE`]. More parts play as it rises, and a round's tune quickens.
    pub intensity: u8,
}

#[derive(Default)]
pub struct Sequencer {
    pub wanted: Option<Music>,
    playing: Option<Music>,
    /// The next step to play, and the samples until then.
    step: u32,
    wait: usize,
    /// From 1 down to 0, once another tune is wanted.
    fade: f32,
    voices: Vec<Voice>,
    seed: u32,
}

impl Sequencer {
    pub fn is_silent(&self) -> bool {
        self.wanted.is_none() && self.playing.is_none()
    }

    /// Plays into `frames`, which are silent.
    pub fn fill(&mut self, frames: &mut [[f32; 2]]) {
        if self.playing.is_none() {
            self.begin();
        }
        let mut rest = &mut *frames;
        while !rest.is_empty() {
            if self.wait == 0 {
                self.play_step();
            }
            let (now, later) = rest.split_at_mut(self.wait.min(rest.len()));
            self.voices.retain_mut(|voice| voice.add_to(now));
            self.wait -= now.len();
            rest = later;
        }
        if self.fade < 1.0 || self.playing.map(|music| music.tune) != self.wanted.map(|music| music.tune) {
            for frame in frames {
                self.fade = (self.fade - FADE).max(0.0);
                *frame = frame.map(|sample| sample * self.fade);
            }
            self.playing.take_if(|_| self.fade == 0.0);
        }
    }

    fn begin(&mut self) {
        let wait = self.wanted.map_or(0.0, |music| music.tune.piece().wait);
        (self.playing, self.step, self.wait, self.fade) =
            (self.wanted, 0, (wait * SAMPLE_RATE) as usize, 1.0);
        self.voices.clear();
    }

    fn play_step(&mut self) {
        self.wait = usize::MAX;
        let Some(Music { tune, intensity }) = &mut self.playing else { return };
        let piece = tune.piece();
        let (bar, step) = ((self.step / STEPS_A_BAR) as usize, self.step % STEPS_A_BAR);
        let Some(chord) = piece.chords.get(bar) else { return };
        if let Some(wanted) = self.wanted.filter(|wanted| step == 0 && wanted.tune == *tune) {
            *intensity = wanted.intensity.max(intensity.saturating_sub(u8::from(bar % BARS_A_PHRASE == 0)));
        }
        let intensity = *intensity;
        let seconds = 15.0 / (piece.tempo.0 + piece.tempo.1 * f32::from(intensity));
        for part in piece.parts.iter().filter(|part| part.intensities.contains(&intensity)) {
            let mut notes = notation::read(part.bars[bar % part.bars.len()], chord);
            if let Some(WrittenNote { steps, semitones: Some(semitones), .. }) =
                notes.find(|note| note.start == step)
            {
                self.sound(part, semitones, steps as f32 * seconds);
            }
        }
        self.wait = (seconds * SAMPLE_RATE) as usize;
        self.step += 1;
        if piece.loops {
            self.step %= piece.chords.len() as u32 * STEPS_A_BAR;
        }
    }

    fn sound(&mut self, part: &TunePart, semitones: i32, seconds: f32) {
        let pitch = (semitones as f32 / 12.0).exp2();
        for &(layer, pan) in part.instrument {
            let length = if layer.length == instruments::HELD {
                (1000.0 * RING * seconds) as u32
            } else {
                layer.length
            };
            self.voices
                .push(Voice::new(Oscillator::new(&Layer { length, ..layer }, pitch, &mut self.seed), pan));
        }
    }
}
