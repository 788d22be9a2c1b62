//! The list of effects. Each is a few layers in one of the files here, and a layer is written as its
//! wave, its start and length in milliseconds, its pitch or glide in hertz, and its gain.
//!
//! Marines are clean tones, the KREEP gurgles, and the deck is noise. What happens often is short
//! and quiet. Tunes keep to the scale of A minor, so that whatever overlaps agrees.

mod cues;
mod deck;
mod fight;
mod missions;
mod queens;

use super::synth::{Layer, Wave};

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

    pub fn layers(self) -> &'static [Layer] {
        match self {
            Self::Step => deck::STEP,
            Self::Shot => deck::SHOT,
            Self::Spark => deck::SPARK,
            Self::Leap => deck::LEAP,
            Self::Teleport => deck::TELEPORT,
            Self::Spawn => deck::SPAWN,
            Self::Door => deck::DOOR,
            Self::Crate => deck::CRATE,
            Self::Blast => deck::BLAST,
            Self::Bud => deck::BUD,
            Self::Ripen => deck::RIPEN,
            Self::BudBurned => deck::BUD_BURNED,
            Self::CellBurned => deck::CELL_BURNED,
            Self::NestHit => deck::NEST_HIT,
            Self::NestBurned => deck::NEST_BURNED,
            Self::ShieldBroken => deck::SHIELD_BROKEN,
            Self::Killed => deck::KILLED,
            Self::Consumed => deck::CONSUMED,
            Self::Fell => deck::FELL,
            Self::Marked => deck::MARKED,
            Self::Dash => deck::DASH,
            Self::Stun => deck::STUN,
            Self::Heartbeat => deck::HEARTBEAT,
            Self::LastMarine => cues::LAST_MARINE,
            Self::ExtractionBeep => cues::EXTRACTION_BEEP,
            Self::Go => cues::GO,
            Self::Purged => cues::PURGED,
            Self::Delivered => cues::DELIVERED,
            Self::Overrun => cues::OVERRUN,
            Self::Move => cues::MOVE,
            Self::Confirm => cues::CONFIRM,
            Self::Back => cues::BACK,
            Self::Join => cues::JOIN,
            Self::Countdown => cues::COUNTDOWN,
            Self::Victory => cues::VICTORY,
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
