//! The sounds that only queens make. Most of their strikes sound like the threats that they resemble.

use super::{A3, C4, E4, glide, note, swell};
use crate::sound::synth::Layer;
use crate::sound::synth::Wave::{Gurgle, Noise, Reed, Sine, Triangle};

pub const ROAR: &[Layer] = &[
    swell(Reed, 0, 260, 73.0, 147.0, 0.24),
    glide(Reed, 250, 950, 147.0, 65.0, 0.24),
    glide(Gurgle, 120, 1100, 440.0, 110.0, 0.24),
    glide(Noise, 200, 900, 1800.0, 300.0, 0.14),
];
pub const HIT: &[Layer] = &[glide(Gurgle, 0, 130, 330.0, 190.0, 0.3), glide(Sine, 0, 110, 165.0, 80.0, 0.3)];
pub const SLAIN: &[Layer] = &[
    glide(Noise, 0, 900, 3000.0, 120.0, 0.26),
    glide(Sine, 0, 700, 120.0, 35.0, 0.3),
    note(Triangle, 300, 900, A3, 0.12),
    note(Triangle, 380, 900, C4, 0.1),
    note(Triangle, 460, 900, E4, 0.1),
];
/// Knocks from under the floor.
pub const KNOCKING: &[Layer] = &[
    glide(Triangle, 0, 70, 420.0, 300.0, 0.36),
    glide(Triangle, 90, 70, 420.0, 300.0, 0.32),
    glide(Triangle, 180, 70, 420.0, 300.0, 0.32),
];
pub const SPIKES: &[Layer] =
    &[glide(Noise, 0, 90, 2500.0, 7000.0, 0.28), glide(Reed, 0, 80, 300.0, 900.0, 0.16)];
