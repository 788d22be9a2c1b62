//! The sounds of a mission's goal.

use super::{A3, A4, A5, C5, C6, E4, E5, E6, glide, note, swell};
use crate::sound::synth::Layer;
use crate::sound::synth::Wave::{Gurgle, Noise, Reed, Sine, Triangle};

/// A horn, over something stirring.
pub const SWARM: &[Layer] =
    &[note(Reed, 0, 260, A3, 0.26), note(Reed, 240, 420, E4, 0.26), glide(Gurgle, 0, 660, 90.0, 180.0, 0.2)];
/// An alarm in two tones, which lasts until the first wound.
pub const WARD_ATTACKED: &[Layer] = &[
    note(Triangle, 0, 170, C6, 0.3),
    note(Triangle, 190, 170, A5, 0.3),
    note(Triangle, 380, 170, C6, 0.3),
    swell(Triangle, 570, 220, A5, A5, 0.3),
];
/// Glass cracking.
pub const WARD_WOUNDED: &[Layer] =
    &[glide(Noise, 0, 130, 7000.0, 2500.0, 0.3), glide(Sine, 0, 280, E6, E5, 0.26)];
pub const LIFTED: &[Layer] = &[glide(Triangle, 0, 140, A3, A4, 0.3), note(Triangle, 130, 150, C5, 0.28)];
pub const CARGO_DROPPED: &[Layer] =
    &[glide(Triangle, 0, 220, C5, A3, 0.28), glide(Noise, 180, 80, 700.0, 200.0, 0.2)];
/// The airlock's hiss, and a chime.
pub const BROUGHT_OUT: &[Layer] = &[
    glide(Noise, 0, 260, 5000.0, 1500.0, 0.12),
    note(Sine, 60, 140, E5, 0.28),
    note(Sine, 180, 140, A5, 0.28),
    note(Sine, 300, 320, E6, 0.26),
];
/// Two heartbeats, and a note that climbs.
pub const REVIVED: &[Layer] = &[
    glide(Sine, 0, 110, 150.0, 70.0, 0.4),
    glide(Sine, 160, 110, 150.0, 70.0, 0.4),
    glide(Triangle, 260, 300, A4, A5, 0.26),
];
