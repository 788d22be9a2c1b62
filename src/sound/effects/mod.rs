//! What each effect sounds like.
//!
//! Marines are clean tones, the KREEP gurgles, and the deck is noise. What happens often is short
//! and quiet. Tunes keep to the scale of A minor, so that whatever overlaps agrees.

mod fight;
mod missions;
mod queens;

use super::synth::Layer;
use super::synth::Wave::{self, Gurgle, Noise, Reed, Sine, Triangle};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(test, derive(strum::VariantArray))]
pub enum SoundEffect {
    Step,
    Shot,
    Spark,
    Leap,
    Teleport,
    Spawn,
    Door,
    Crate,
    Blast,
    Bud,
    Ripen,
    BudBurned,
    CellBurned,
    NestHit,
    NestBurned,
    ShieldBroken,
    Killed,
    Consumed,
    Fell,
    Marked,
    Dash,
    Stun,
    Heartbeat,
    LastMarine,
    ExtractionBeep,
    Go,
    Purged,
    Delivered,
    Overrun,
    Move,
    Confirm,
    Back,
    Join,
    Countdown,
    Victory,
    LashWarning,
    Rearing,
    Swelling,
    Lob,
    MineTripped,
    SuddenDeath,
    FloodWarning,
    CrawlerHatch,
    ChargerHatch,
    PodHatch,
    Lash,
    Rush,
    Crash,
    Flood,
    Swarm,
    WardAttacked,
    WardWounded,
    Lifted,
    CargoDropped,
    BroughtOut,
    Revived,
    Glance,
    EyeShut,
    Flanked,
    Lured,
    CrawlerSlain,
    ChargerSlain,
    PodBurst,
    DropMarked,
    Drop,
    WeaponTaken,
    BoonTaken,
    Flame,
    Rail,
    MineLaid,
    QueenRoar,
    QueenHit,
    QueenSlain,
    Knocking,
    Spikes,
}

const A3: f32 = 220.0;
const C4: f32 = 261.63;
const E4: f32 = 329.63;
const F4: f32 = 349.23;
const G4: f32 = 392.0;
const A4: f32 = 440.0;
const B4: f32 = 493.88;
const C5: f32 = 523.25;
const D5: f32 = 587.33;
const E5: f32 = 659.26;
const G5: f32 = 783.99;
const A5: f32 = 880.0;
const C6: f32 = 1046.5;
const E6: f32 = 1318.5;

const fn glide(wave: Wave, start: u32, length: u32, from: f32, to: f32, gain: f32) -> Layer {
    Layer { wave, start, length, from, to, gain, swells: false }
}

const fn swell(wave: Wave, start: u32, length: u32, from: f32, to: f32, gain: f32) -> Layer {
    Layer { swells: true, ..glide(wave, start, length, from, to, gain) }
}

const fn note(wave: Wave, start: u32, length: u32, pitch: f32, gain: f32) -> Layer {
    glide(wave, start, length, pitch, pitch, gain)
}

macro_rules! layers {
    ($($layer:expr),+ $(,)?) => { const { &[$($layer),+] } };
}

impl SoundEffect {
    /// Whether it announces a threat, so that the music must give way.
    pub fn is_warning(self) -> bool {
        matches!(
            self,
            Self::MineTripped
                | Self::CrawlerHatch
                | Self::ChargerHatch
                | Self::PodHatch
                | Self::Knocking
                | Self::WardAttacked
        ) || self.layers().iter().any(|layer| layer.swells)
    }

    /// Each layer's start and length in milliseconds, then its pitch or glide in hertz, then its gain.
    pub fn layers(self) -> &'static [Layer] {
        match self {
            Self::Step => {
                layers![glide(Noise, 0, 35, 900.0, 300.0, 0.09), glide(Sine, 0, 40, 190.0, 120.0, 0.06)]
            }
            Self::Shot => {
                layers![glide(Reed, 0, 110, 1320.0, 220.0, 0.2), glide(Noise, 0, 30, 4000.0, 1500.0, 0.1)]
            }
            Self::Spark => {
                layers![glide(Noise, 0, 40, 6000.0, 2000.0, 0.09), note(Sine, 0, 45, 2350.0, 0.04)]
            }
            Self::Leap => {
                layers![glide(Triangle, 0, 190, A3, A5, 0.36), glide(Noise, 0, 120, 500.0, 2500.0, 0.07)]
            }
            Self::Teleport => layers![
                glide(Sine, 0, 130, E6, E4, 0.25),
                glide(Sine, 70, 190, E4, 2.0 * A5, 0.25),
                glide(Triangle, 110, 190, E4, 2.0 * A5, 0.1),
            ],
            Self::Spawn => layers![glide(Triangle, 0, 220, A3, A4, 0.25), note(Sine, 110, 200, A5, 0.16)],
            Self::Door => {
                layers![glide(Noise, 0, 170, 700.0, 3000.0, 0.12), note(Triangle, 120, 50, 165.0, 0.12)]
            }
            Self::Crate => layers![
                glide(Noise, 0, 120, 2200.0, 400.0, 0.34),
                glide(Triangle, 0, 70, 260.0, 150.0, 0.26),
                glide(Triangle, 60, 60, 340.0, 220.0, 0.16),
            ],
            Self::Blast => layers![
                glide(Noise, 0, 700, 2400.0, 70.0, 0.5),
                glide(Sine, 0, 420, 150.0, 38.0, 0.42),
                glide(Noise, 140, 380, 900.0, 200.0, 0.14),
            ],
            Self::Bud => layers![glide(Gurgle, 0, 80, 170.0, 360.0, 0.1)],
            Self::Ripen => layers![glide(Gurgle, 0, 110, 230.0, 120.0, 0.09)],
            Self::BudBurned => {
                layers![glide(Sine, 0, 55, 420.0, 1100.0, 0.24), note(Noise, 0, 25, 2500.0, 0.07)]
            }
            Self::CellBurned => {
                layers![glide(Gurgle, 0, 130, 520.0, 150.0, 0.28), glide(Noise, 0, 110, 3200.0, 700.0, 0.13)]
            }
            Self::NestHit => {
                layers![glide(Gurgle, 0, 140, 240.0, 130.0, 0.34), glide(Reed, 0, 60, 330.0, 200.0, 0.12)]
            }
            Self::NestBurned => layers![
                glide(Gurgle, 0, 750, 900.0, 70.0, 0.36),
                glide(Gurgle, 60, 650, 1270.0, 110.0, 0.16),
                glide(Noise, 0, 600, 1800.0, 120.0, 0.3),
            ],
            Self::ShieldBroken => layers![
                note(Sine, 0, 240, 2093.0, 0.2),
                note(Sine, 40, 240, 1568.0, 0.18),
                note(Sine, 85, 260, E6, 0.16),
                glide(Noise, 0, 90, 7000.0, 3000.0, 0.16),
            ],
            Self::Killed => layers![
                glide(Noise, 0, 200, 3000.0, 300.0, 0.36),
                glide(Reed, 0, 480, A4, 55.0, 0.32),
                glide(Sine, 0, 160, 160.0, 60.0, 0.26),
            ],
            Self::Consumed => layers![
                glide(Reed, 0, 200, E5, E4, 0.2),
                glide(Gurgle, 40, 300, 420.0, 90.0, 0.44),
                glide(Gurgle, 330, 170, 110.0, 300.0, 0.4),
            ],
            Self::Fell => {
                layers![glide(Sine, 0, 650, E6, A3, 0.34), glide(Noise, 580, 150, 400.0, 100.0, 0.26)]
            }
            // A tritone, a moment after the death that earned it.
            Self::Marked => layers![
                note(Reed, 180, 160, B4, 0.2),
                note(Reed, 320, 420, F4, 0.22),
                note(Triangle, 320, 420, B4 / 2.0, 0.2),
            ],
            Self::Dash => {
                layers![glide(Noise, 0, 160, 600.0, 5000.0, 0.2), glide(Triangle, 0, 130, E4, E6, 0.15)]
            }
            Self::Stun => layers![
                glide(Reed, 0, 60, 180.0, 140.0, 0.26),
                note(Sine, 50, 90, E6, 0.15),
                note(Sine, 130, 90, C6, 0.14),
                note(Sine, 210, 110, E6, 0.1),
            ],
            // The triangles carry it on speakers too small for the sines.
            Self::Heartbeat => layers![
                glide(Sine, 0, 150, 82.0, 46.0, 0.26),
                glide(Triangle, 0, 80, 190.0, 100.0, 0.09),
                glide(Sine, 150, 130, 73.0, 44.0, 0.18),
                glide(Triangle, 150, 70, 165.0, 95.0, 0.06),
            ],
            Self::LastMarine => {
                layers![glide(Reed, 350, 330, E4, A4, 0.2), glide(Reed, 620, 380, E4, A4, 0.2)]
            }
            Self::ExtractionBeep => layers![note(Sine, 0, 160, A5, 0.26), note(Sine, 110, 200, A5, 0.07)],
            Self::Go => layers![
                note(Reed, 0, 420, A5, 0.2),
                note(Triangle, 0, 420, E5, 0.2),
                note(Triangle, 0, 420, A4, 0.2)
            ],
            Self::Purged => layers![
                note(Reed, 0, 200, C5, 0.2),
                note(Reed, 100, 200, E5, 0.2),
                note(Reed, 200, 200, G5, 0.2),
                note(Reed, 300, 700, C6, 0.2),
                note(Triangle, 300, 700, G5, 0.16),
                note(Triangle, 300, 700, C4, 0.24),
            ],
            // A sly walk up, and the till rings.
            Self::Delivered => layers![
                note(Reed, 0, 170, A3, 0.26),
                note(Reed, 150, 170, C4, 0.26),
                note(Reed, 300, 260, E4, 0.26),
                note(Noise, 480, 50, 6000.0, 0.12),
                note(Sine, 500, 120, 2.0 * B4, 0.28),
                note(Sine, 580, 600, E6, 0.3),
            ],
            Self::Overrun => layers![
                note(Reed, 0, 300, F4, 0.22),
                note(Reed, 230, 300, E4, 0.22),
                note(Reed, 460, 300, C4, 0.22),
                glide(Reed, 690, 700, A3, 185.0, 0.24),
                glide(Gurgle, 690, 700, 150.0, 70.0, 0.3),
            ],
            Self::Move => layers![note(Triangle, 0, 55, E5, 0.22)],
            Self::Confirm => layers![note(Triangle, 0, 80, E5, 0.28), note(Triangle, 55, 150, A5, 0.28)],
            Self::Back => layers![note(Triangle, 0, 80, D5, 0.26), note(Triangle, 55, 140, A4, 0.26)],
            Self::Join => layers![
                note(Reed, 0, 100, A4, 0.22),
                note(Reed, 70, 100, E5, 0.22),
                note(Reed, 140, 260, A5, 0.2)
            ],
            Self::Countdown => layers![note(Reed, 0, 200, A4, 0.24), note(Triangle, 0, 200, A3, 0.16)],
            Self::Victory => layers![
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
            ],
            Self::LashWarning => fight::LASH_WARNING,
            Self::Rearing => fight::REARING,
            Self::Swelling => fight::SWELLING,
            Self::Lob => fight::LOB,
            Self::MineTripped => fight::MINE_TRIPPED,
            Self::SuddenDeath => fight::SUDDEN_DEATH,
            Self::FloodWarning => fight::FLOOD_WARNING,
            Self::CrawlerHatch => fight::CRAWLER_HATCH,
            Self::ChargerHatch => fight::CHARGER_HATCH,
            Self::PodHatch => fight::POD_HATCH,
            Self::Lash => fight::LASH,
            Self::Rush => fight::RUSH,
            Self::Crash => fight::CRASH,
            Self::Flood => fight::FLOOD,
            Self::Swarm => missions::SWARM,
            Self::WardAttacked => missions::WARD_ATTACKED,
            Self::WardWounded => missions::WARD_WOUNDED,
            Self::Lifted => missions::LIFTED,
            Self::CargoDropped => missions::CARGO_DROPPED,
            Self::BroughtOut => missions::BROUGHT_OUT,
            Self::Revived => missions::REVIVED,
            Self::Glance => fight::GLANCE,
            Self::EyeShut => fight::EYE_SHUT,
            Self::Flanked => fight::FLANKED,
            Self::Lured => fight::LURED,
            Self::CrawlerSlain => fight::CRAWLER_SLAIN,
            Self::ChargerSlain => fight::CHARGER_SLAIN,
            Self::PodBurst => fight::POD_BURST,
            Self::DropMarked => fight::DROP_MARKED,
            Self::Drop => fight::DROP,
            Self::WeaponTaken => fight::WEAPON_TAKEN,
            Self::BoonTaken => fight::BOON_TAKEN,
            Self::Flame => fight::FLAME,
            Self::Rail => fight::RAIL,
            Self::MineLaid => fight::MINE_LAID,
            Self::QueenRoar => queens::ROAR,
            Self::QueenHit => queens::HIT,
            Self::QueenSlain => queens::SLAIN,
            Self::Knocking => queens::KNOCKING,
            Self::Spikes => queens::SPIKES,
        }
    }
}
