//! One oscillator with a pitch glide and an envelope. An effect or a note of music is a few of them.

use std::f32::consts::{FRAC_PI_4, TAU};

use super::SAMPLE_RATE;

/// Long enough not to click.
const ATTACK: f32 = 0.003 * SAMPLE_RATE;
const RELEASE: f32 = 0.02 * SAMPLE_RATE;
/// How loud a swell begins. A warning has to be heard from its first moment.
const SWELL_FROM: f32 = 0.4;

#[derive(Clone, Copy, Debug)]
pub enum Wave {
    Sine,
    Triangle,
    /// A square with rounded corners, which is bright without being shrill.
    Reed,
    /// A sine whose pitch wobbles: the KREEP's voice.
    Gurgle,
    /// Its pitch is how bright it is.
    Noise,
    /// What `Noise` leaves out: only the highs.
    Hiss,
    /// A sawtooth that dulls as it dies away.
    Pluck,
}

#[derive(Clone, Copy, Debug)]
pub struct Layer {
    pub wave: Wave,
    /// Milliseconds into the effect, and its length.
    pub start: u32,
    pub length: u32,
    /// Hertz at the start and at the end.
    pub from: f32,
    pub to: f32,
    pub gain: f32,
    /// It grows louder to its end, where others die away.
    pub swells: bool,
}

pub struct Oscillator {
    wave: Wave,
    gain: f32,
    swells: bool,
    /// In samples. It is negative until the layer starts.
    age: i32,
    length: i32,
    phase: f32,
    /// Cycles a sample, and what that is multiplied by at each.
    step: f32,
    glide: f32,
    noise: u32,
    /// The two stages of the low-pass filter.
    smoothed: [f32; 2],
}

impl Oscillator {
    /// `pitch` multiplies the layer's frequencies, and `seed` picks its noise and is moved on.
    pub fn new(layer: &Layer, pitch: f32, seed: &mut u32) -> Self {
        *seed = seed.wrapping_add(0x9e37_79b9);
        let samples = |milliseconds: u32| (milliseconds as f32 * SAMPLE_RATE / 1000.0) as i32;
        Self {
            wave: layer.wave,
            gain: layer.gain,
            swells: layer.swells,
            age: -samples(layer.start),
            length: samples(layer.length),
            phase: 0.0,
            step: layer.from * pitch / SAMPLE_RATE,
            glide: (layer.to / layer.from).powf(1.0 / samples(layer.length) as f32),
            noise: *seed | 1,
            smoothed: [0.0; 2],
        }
    }

    fn is_over(&self) -> bool {
        self.age >= self.length
    }

    fn sample(&mut self) -> f32 {
        self.age += 1;
        if self.age <= 0 || self.is_over() {
            return 0.0;
        }
        let age = self.age as f32;
        let left = 1.0 - age / self.length as f32;
        let shape = if self.swells {
            (1.0 - left * (1.0 - SWELL_FROM)) * ((self.length as f32 - age) / RELEASE).min(1.0)
        } else {
            left * left
        };
        let envelope = (age / ATTACK).min(1.0) * shape;
        self.step *= self.glide;
        // `fract` is a library call on plain x86-64.
        self.phase += self.step;
        if self.phase >= 1.0 {
            self.phase -= 1.0;
        }
        let triangle = 4.0 * (self.phase - 0.5).abs() - 1.0;
        let value = match self.wave {
            Wave::Sine => (TAU * self.phase).sin(),
            Wave::Triangle => triangle,
            Wave::Reed => 3.0 * triangle / (1.0 + 2.6 * triangle.abs()),
            Wave::Gurgle => {
                self.phase += 0.3 * self.step * (TAU * 31.0 * age / SAMPLE_RATE).sin();
                (TAU * self.phase).sin()
            }
            Wave::Noise => {
                let (white, openness) = (self.white_noise(), (TAU * self.step).min(0.9));
                // Filtering takes loudness away with the highs.
                self.low_pass(white, openness) * 1.3 / openness.sqrt()
            }
            Wave::Hiss => {
                let white = self.white_noise();
                white - self.low_pass(white, (TAU * self.step).min(0.9))
            }
            Wave::Pluck => {
                let openness = (TAU * self.step * (2.0 + 7.0 * shape)).min(0.4);
                self.low_pass(3.0 * self.phase - 1.5, openness)
            }
        };
        value * envelope * self.gain
    }

    fn white_noise(&mut self) -> f32 {
        self.noise ^= self.noise << 13;
        self.noise ^= self.noise >> 17;
        self.noise ^= self.noise << 5;
        self.noise as i32 as f32 / i32::MAX as f32
    }

    fn low_pass(&mut self, value: f32, openness: f32) -> f32 {
        self.smoothed[0] += openness * (value - self.smoothed[0]);
        self.smoothed[1] += openness * (self.smoothed[0] - self.smoothed[1]);
        self.smoothed[1]
    }
}

/// An oscillator with its place between the speakers.
pub struct Voice {
    oscillator: Oscillator,
    sides: [f32; 2],
}

impl Voice {
    /// `pan` is from -1, left, to 1.
    pub fn new(oscillator: Oscillator, pan: f32) -> Self {
        let (right, left) = ((pan + 1.0) * FRAC_PI_4).sin_cos();
        Self { oscillator, sides: [left, right] }
    }

    /// Returns whether there is more to come.
    pub fn add_to(&mut self, frames: &mut [[f32; 2]]) -> bool {
        for frame in frames {
            let sample = self.oscillator.sample();
            frame[0] += sample * self.sides[0];
            frame[1] += sample * self.sides[1];
        }
        !self.oscillator.is_over()
    }
}
