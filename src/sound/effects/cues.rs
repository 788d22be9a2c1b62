//! The sounds of a round's start and end, and of the menus.

use super::{A3, A4, A5, B4, C4, C5, C6, D5, E4, E5, E6, F4, G4, G5, glide, note};
use crate::sound::synth::Layer;
use crate::sound::synth::Wave::{Gurgle, Noise, Reed, Sine, Triangle};

pub const LAST_MARINE: &[Layer] = &[glide(Reed, 350, 330, E4, A4, 0.2), glide(Reed, 620, 380, E4, A4, 0.2)];
pub const EXTRACTION_BEEP: &[Layer] = &[note(Sine, 0, 160, A5, 0.26), note(Sine, 110, 200, A5, 0.07)];
pub const GO: &[Layer] =
    &[note(Reed, 0, 420, A5, 0.2), note(Triangle, 0, 420, E5, 0.2), note(Triangle, 0, 420, A4, 0.2)];
pub const PURGED: &[Layer] = &[
    note(Reed, 0, 200, C5, 0.2),
    note(Reed, 100, 200, E5, 0.2),
    note(Reed, 200, 200, G5, 0.2),
    note(Reed, 300, 700, C6, 0.2),
    note(Triangle, 300, 700, G5, 0.16),
    note(Triangle, 300, 700, C4, 0.24),
];
/// A sly walk up, and the till rings.
pub const DELIVERED: &[Layer] = &[
    note(Reed, 0, 170, A3, 0.26),
    note(Reed, 150, 170, C4, 0.26),
    note(Reed, 300, 260, E4, 0.26),
    note(Noise, 480, 50, 6000.0, 0.12),
    note(Sine, 500, 120, 2.0 * B4, 0.28),
    note(Sine, 580, 600, E6, 0.3),
];
pub const OVERRUN: &[Layer] = &[
    note(Reed, 0, 300, F4, 0.22),
    note(Reed, 230, 300, E4, 0.22),
    note(Reed, 460, 300, C4, 0.22),
    glide(Reed, 690, 700, A3, 185.0, 0.24),
    glide(Gurgle, 690, 700, 150.0, 70.0, 0.3),
];
pub const MOVE: &[Layer] = &[note(Triangle, 0, 55, E5, 0.22)];
pub const CONFIRM: &[Layer] = &[note(Triangle, 0, 80, E5, 0.28), note(Triangle, 55, 150, A5, 0.28)];
pub const BACK: &[Layer] = &[note(Triangle, 0, 80, D5, 0.26), note(Triangle, 55, 140, A4, 0.26)];
pub const JOIN: &[Layer] =
    &[note(Reed, 0, 100, A4, 0.22), note(Reed, 70, 100, E5, 0.22), note(Reed, 140, 260, A5, 0.2)];
pub const COUNTDOWN: &[Layer] = &[note(Reed, 0, 200, A4, 0.24), note(Triangle, 0, 200, A3, 0.16)];
pub const VICTORY: &[Layer] = &[
    note(Reed, 0, 130, G4, 0.22),
    note(Reed, 120, 130, C5, 0.22),
    note(Reed, 240, 130, E5, 0.22),
    note(Reed, 360, 330, G5, 0.22),
    note(Triangle, 360, 330, E4, 0.22),
    note(Reed, 600, 130, E5, 0.22),
    note(Reed, 720, 150, G5, 0.22),
    note(Reed, 850, 850, C6, 0.2),
    note(Triangle, 850, 850, E5, 0.16),
    note(Triangle, 850, 850, G4, 0.16),
    note(Triangle, 850, 850, C4, 0.2),
];
