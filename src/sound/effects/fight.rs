//! The sounds of the KREEP's attacks, and of pickups.
//!
//! Only warnings swell, and each lasts about until its threat strikes. They differ in pitch and rhythm,
//! so that one can be told from another on any speaker.

use super::{A3, A4, A5, C5, C6, E4, E5, E6, G5, glide, note, swell};
use crate::sound::synth::Layer;
use crate::sound::synth::Wave::{Gurgle, Noise, Reed, Sine, Triangle};

// Warnings.

/// A whine that climbs.
pub const LASH_WARNING: &[Layer] =
    &[swell(Gurgle, 0, 640, 520.0, 1500.0, 0.3), glide(Triangle, 0, 70, 780.0, 520.0, 0.2)];
/// Two snorts and a low bellow.
pub const REARING: &[Layer] = &[
    glide(Noise, 0, 90, 900.0, 400.0, 0.34),
    glide(Noise, 120, 90, 900.0, 400.0, 0.34),
    swell(Reed, 60, 430, 98.0, 165.0, 0.36),
];
/// A balloon about to go.
pub const SWELLING: &[Layer] =
    &[swell(Sine, 0, 330, 240.0, 480.0, 0.34), swell(Gurgle, 0, 330, 300.0, 600.0, 0.14)];
/// The gun's thump, and a whistle that falls until the shell lands.
pub const LOB: &[Layer] = &[
    glide(Sine, 0, 140, 210.0, 70.0, 0.4),
    glide(Noise, 0, 70, 1200.0, 300.0, 0.2),
    swell(Sine, 100, 640, 3100.0, 1700.0, 0.15),
];
/// Beeps that come faster.
pub const MINE_TRIPPED: &[Layer] = &[
    note(Reed, 0, 130, 2.0 * A5, 0.24),
    note(Reed, 170, 110, 2.0 * A5, 0.24),
    note(Reed, 310, 80, 2.0 * A5, 0.24),
    note(Reed, 420, 70, 2.0 * A5, 0.26),
    note(Reed, 500, 70, 2.0 * A5, 0.28),
];
/// A siren.
pub const SUDDEN_DEATH: &[Layer] = &[
    swell(Reed, 0, 300, E4, E5, 0.3),
    glide(Reed, 290, 320, E5, E4, 0.3),
    swell(Reed, 520, 300, E4, E5, 0.3),
    glide(Reed, 810, 420, E5, A3, 0.3),
    glide(Gurgle, 0, 1300, 110.0, 55.0, 0.24),
];
/// A wave that gathers.
pub const FLOOD_WARNING: &[Layer] =
    &[swell(Noise, 0, 740, 1500.0, 5000.0, 0.16), swell(Sine, 0, 740, 50.0, 70.0, 0.16)];
/// Skittering.
pub const CRAWLER_HATCH: &[Layer] = &[
    glide(Gurgle, 0, 50, 900.0, 1300.0, 0.24),
    glide(Gurgle, 60, 50, 1100.0, 1500.0, 0.24),
    glide(Gurgle, 120, 50, 950.0, 1400.0, 0.24),
    glide(Gurgle, 180, 60, 1200.0, 1700.0, 0.24),
];
pub const CHARGER_HATCH: &[Layer] =
    &[glide(Gurgle, 0, 420, 190.0, 75.0, 0.42), glide(Reed, 0, 260, 190.0, 150.0, 0.16)];
/// Bubbles.
pub const POD_HATCH: &[Layer] =
    &[glide(Sine, 0, 130, 380.0, 760.0, 0.28), glide(Sine, 150, 160, 470.0, 940.0, 0.28)];

// Strikes.

pub const LASH: &[Layer] = &[
    glide(Noise, 0, 110, 7500.0, 1200.0, 0.44),
    glide(Reed, 0, 90, 1500.0, 180.0, 0.22),
    glide(Gurgle, 50, 170, 260.0, 110.0, 0.2),
];
/// Hooves.
pub const RUSH: &[Layer] = &[
    glide(Triangle, 0, 60, 190.0, 80.0, 0.34),
    glide(Triangle, 70, 60, 170.0, 80.0, 0.34),
    glide(Triangle, 140, 60, 190.0, 80.0, 0.34),
    glide(Triangle, 210, 60, 170.0, 80.0, 0.3),
    glide(Noise, 0, 320, 500.0, 1400.0, 0.18),
];
pub const CRASH: &[Layer] = &[
    glide(Sine, 0, 220, 130.0, 45.0, 0.42),
    glide(Noise, 0, 160, 1400.0, 200.0, 0.34),
    note(Triangle, 0, 300, 311.0, 0.12),
];
pub const FLOOD: &[Layer] =
    &[glide(Gurgle, 0, 380, 170.0, 60.0, 0.4), glide(Noise, 0, 380, 2200.0, 200.0, 0.24)];

// Fighting back.

pub const GLANCE: &[Layer] = &[glide(Triangle, 0, 130, 2900.0, 2100.0, 0.2), note(Sine, 0, 90, 4150.0, 0.08)];
pub const EYE_SHUT: &[Layer] =
    &[glide(Gurgle, 60, 110, 420.0, 160.0, 0.26), glide(Triangle, 160, 80, 150.0, 90.0, 0.36)];
pub const FLANKED: &[Layer] = &[glide(Gurgle, 0, 170, 330.0, 990.0, 0.24), note(Triangle, 70, 150, E6, 0.14)];
pub const LURED: &[Layer] = &[note(Triangle, 200, 110, C5, 0.22), glide(Triangle, 310, 220, E5, G5, 0.22)];
pub const CRAWLER_SLAIN: &[Layer] =
    &[glide(Gurgle, 0, 120, 1500.0, 450.0, 0.26), glide(Noise, 0, 60, 4500.0, 1800.0, 0.16)];
pub const CHARGER_SLAIN: &[Layer] = &[
    glide(Reed, 0, 450, 196.0, 60.0, 0.26),
    glide(Gurgle, 0, 400, 400.0, 90.0, 0.28),
    glide(Noise, 0, 200, 1600.0, 300.0, 0.2),
];
pub const POD_BURST: &[Layer] = &[
    glide(Sine, 0, 50, 900.0, 200.0, 0.36),
    glide(Noise, 10, 240, 3600.0, 900.0, 0.22),
    glide(Gurgle, 80, 130, 200.0, 420.0, 0.16),
];

// Pickups and weapons.

/// A ping and its echo.
pub const DROP_MARKED: &[Layer] = &[note(Sine, 0, 260, C6, 0.24), note(Sine, 220, 320, G5, 0.18)];
pub const DROP: &[Layer] = &[glide(Triangle, 0, 90, 200.0, 100.0, 0.32), note(Sine, 60, 260, E6, 0.16)];
/// A bolt drawn back.
pub const WEAPON_TAKEN: &[Layer] = &[
    glide(Noise, 0, 40, 2400.0, 1400.0, 0.26),
    glide(Noise, 90, 50, 3800.0, 2000.0, 0.28),
    note(Reed, 90, 220, E5, 0.2),
];
pub const BOON_TAKEN: &[Layer] = &[
    note(Triangle, 0, 110, A4, 0.26),
    note(Triangle, 60, 110, E5, 0.26),
    note(Triangle, 120, 110, A5, 0.26),
    note(Sine, 180, 240, E6, 0.2),
];
pub const FLAME: &[Layer] =
    &[glide(Noise, 0, 380, 500.0, 1900.0, 0.4), glide(Triangle, 0, 200, 110.0, 82.0, 0.16)];
pub const RAIL: &[Layer] = &[
    glide(Reed, 0, 320, 3520.0, 110.0, 0.26),
    glide(Noise, 0, 60, 8000.0, 4000.0, 0.2),
    note(Sine, 20, 420, 2.0 * E6, 0.1),
];
pub const MINE_LAID: &[Layer] = &[glide(Noise, 0, 130, 1800.0, 700.0, 0.16), note(Reed, 110, 70, A4, 0.2)];
