//! The sounds of marines, drones, the deck and the growing KREEP.

use super::{A3, A4, A5, B4, C6, E4, E5, E6, F4, glide, note};
use crate::sound::synth::Layer;
use crate::sound::synth::Wave::{Gurgle, Noise, Reed, Sine, Triangle};

pub const STEP: &[Layer] = &[glide(Noise, 0, 35, 900.0, 300.0, 0.09), glide(Sine, 0, 40, 190.0, 120.0, 0.06)];
pub const SHOT: &[Layer] =
    &[glide(Reed, 0, 110, 1320.0, 220.0, 0.2), glide(Noise, 0, 30, 4000.0, 1500.0, 0.1)];
pub const SPARK: &[Layer] = &[glide(Noise, 0, 40, 6000.0, 2000.0, 0.09), note(Sine, 0, 45, 2350.0, 0.04)];
pub const LEAP: &[Layer] =
    &[glide(Triangle, 0, 190, A3, A5, 0.36), glide(Noise, 0, 120, 500.0, 2500.0, 0.07)];
pub const TELEPORT: &[Layer] = &[
    glide(Sine, 0, 130, E6, E4, 0.25),
    glide(Sine, 70, 190, E4, 2.0 * A5, 0.25),
    glide(Triangle, 110, 190, E4, 2.0 * A5, 0.1),
];
pub const SPAWN: &[Layer] = &[glide(Triangle, 0, 220, A3, A4, 0.25), note(Sine, 110, 200, A5, 0.16)];
pub const DOOR: &[Layer] = &[glide(Noise, 0, 170, 700.0, 3000.0, 0.12), note(Triangle, 120, 50, 165.0, 0.12)];
pub const CRATE: &[Layer] = &[
    glide(Noise, 0, 120, 2200.0, 400.0, 0.34),
    glide(Triangle, 0, 70, 260.0, 150.0, 0.26),
    glide(Triangle, 60, 60, 340.0, 220.0, 0.16),
];
pub const BLAST: &[Layer] = &[
    glide(Noise, 0, 700, 2400.0, 70.0, 0.5),
    glide(Sine, 0, 420, 150.0, 38.0, 0.42),
    glide(Noise, 140, 380, 900.0, 200.0, 0.14),
];
pub const BUD: &[Layer] = &[glide(Gurgle, 0, 80, 170.0, 360.0, 0.1)];
pub const RIPEN: &[Layer] = &[glide(Gurgle, 0, 110, 230.0, 120.0, 0.09)];
pub const BUD_BURNED: &[Layer] = &[glide(Sine, 0, 55, 420.0, 1100.0, 0.24), note(Noise, 0, 25, 2500.0, 0.07)];
pub const CELL_BURNED: &[Layer] =
    &[glide(Gurgle, 0, 130, 520.0, 150.0, 0.28), glide(Noise, 0, 110, 3200.0, 700.0, 0.13)];
pub const NEST_HIT: &[Layer] =
    &[glide(Gurgle, 0, 140, 240.0, 130.0, 0.34), glide(Reed, 0, 60, 330.0, 200.0, 0.12)];
pub const NEST_BURNED: &[Layer] = &[
    glide(Gurgle, 0, 750, 900.0, 70.0, 0.36),
    glide(Gurgle, 60, 650, 1270.0, 110.0, 0.16),
    glide(Noise, 0, 600, 1800.0, 120.0, 0.3),
];
pub const SHIELD_BROKEN: &[Layer] = &[
    note(Sine, 0, 240, 2093.0, 0.2),
    note(Sine, 40, 240, 1568.0, 0.18),
    note(Sine, 85, 260, E6, 0.16),
    glide(Noise, 0, 90, 7000.0, 3000.0, 0.16),
];
pub const KILLED: &[Layer] = &[
    glide(Noise, 0, 200, 3000.0, 300.0, 0.36),
    glide(Reed, 0, 480, A4, 55.0, 0.32),
    glide(Sine, 0, 160, 160.0, 60.0, 0.26),
];
pub const CONSUMED: &[Layer] = &[
    glide(Reed, 0, 200, E5, E4, 0.2),
    glide(Gurgle, 40, 300, 420.0, 90.0, 0.44),
    glide(Gurgle, 330, 170, 110.0, 300.0, 0.4),
];
pub const FELL: &[Layer] = &[glide(Sine, 0, 650, E6, A3, 0.34), glide(Noise, 580, 150, 400.0, 100.0, 0.26)];
/// A tritone, a moment after the death that earned it.
pub const MARKED: &[Layer] =
    &[note(Reed, 180, 160, B4, 0.2), note(Reed, 320, 420, F4, 0.22), note(Triangle, 320, 420, B4 / 2.0, 0.2)];
pub const DASH: &[Layer] = &[glide(Noise, 0, 160, 600.0, 5000.0, 0.2), glide(Triangle, 0, 130, E4, E6, 0.15)];
pub const STUN: &[Layer] = &[
    glide(Reed, 0, 60, 180.0, 140.0, 0.26),
    note(Sine, 50, 90, E6, 0.15),
    note(Sine, 130, 90, C6, 0.14),
    note(Sine, 210, 110, E6, 0.1),
];
/// The triangles carry it on speakers too small for the sines.
pub const HEARTBEAT: &[Layer] = &[
    glide(Sine, 0, 150, 82.0, 46.0, 0.26),
    glide(Triangle, 0, 80, 190.0, 100.0, 0.09),
    glide(Sine, 150, 130, 73.0, 44.0, 0.18),
    glide(Triangle, 150, 70, 165.0, 95.0, 0.06),
];
