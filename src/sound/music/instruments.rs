//! What the music is played on. A pitched instrument is given here as it plays an A.

use crate::sound::synth::Layer;
use crate::sound::synth::Wave::{self, Hiss, Noise, Pluck, Reed, Sine, Triangle};

/// As a layer's length: for as long as its note.
pub const HELD: u32 = 0;

/// Each layer, and its side from -1, left, to 1.
pub type Instrument = &'static [(Layer, f32)];

const fn struck(wave: Wave, length: u32, from: f32, to: f32, gain: f32) -> Layer {
    Layer { wave, start: 0, length, from, to, gain, swells: false }
}

const fn held(wave: Wave, pitch: f32, gain: f32) -> Layer {
    struck(wave, HELD, pitch, pitch, gain)
}

const fn echo(start: u32, layer: Layer) -> Layer {
    Layer { start, ..layer }
}

/// The pluck carries it on speakers too small for the octave below.
pub const BASS: Instrument = &[(held(Pluck, 110.0, 0.115), 0.0), (held(Triangle, 55.0, 0.075), 0.0)];
/// Two voices, a little out of tune with each other, and an echo down the corridor.
pub const LEAD: Instrument = &[
    (held(Reed, 440.0, 0.09), -0.2),
    (held(Pluck, 441.8, 0.045), 0.2),
    (echo(230, held(Triangle, 440.0, 0.035)), 0.8),
];
pub const ARPEGGIO: Instrument = &[(struck(Pluck, 190, 220.0, 220.0, 0.07), -0.6)];
pub const BELL: Instrument = &[
    (struck(Triangle, 520, 440.0, 440.0, 0.05), -0.6),
    (echo(450, struck(Triangle, 420, 440.0, 440.0, 0.02)), 0.7),
];
pub const PAD: Instrument = &[(held(Triangle, 219.4, 0.035), -0.7), (held(Triangle, 220.6, 0.035), 0.7)];

pub const KICK: Instrument =
    &[(struck(Sine, 170, 125.0, 42.0, 0.21), 0.0), (struck(Triangle, 35, 320.0, 110.0, 0.08), 0.0)];
pub const SNARE: Instrument =
    &[(struck(Noise, 160, 5200.0, 2200.0, 0.11), 0.1), (struck(Triangle, 80, 220.0, 165.0, 0.09), 0.1)];
pub const HAT: Instrument = &[(struck(Hiss, 45, 5000.0, 5000.0, 0.05), 0.4)];
pub const CYMBAL: Instrument = &[(struck(Hiss, 1100, 4500.0, 3000.0, 0.05), -0.4)];
