//! Which effects a scene calls for, at what pitch and from which side.

use super::Cue;
use super::effects::SoundEffect;
use super::mixer::EffectNote;
use crate::scene::{
    Burn, Cause, CreatureKind, Event, Lane, MAX_SEATS, MissionEvent, Outcome, PickupKind, Scene, Seat,
    StepKind, StrikeKind, TICKS_PER_SECOND, TILE, TileContent, TilePos, WorldPos,
};

/// A pentatonic scale, in semitones: a player can pick out their own gun, and a volley is a chord.
const SEAT_PITCHES: [f32; MAX_SEATS] = [0.0, 3.0, -2.0, 5.0, -5.0, 7.0, -7.0, 10.0];

/// How far to one side the deck's edge sounds.
const WIDTH: f32 = 0.6;

/// How long before each ring of sudden death its warning sounds, in ticks.
const FLOOD_NOTICE: u32 = 45;

/// How much higher a warning sounds when a person stands in its lane, in semitones.
const URGENCY: f32 = 5.0;

pub fn notes(scene: &Scene) -> impl Iterator<Item = EffectNote> {
    // The first second is the alarm's. After it the beeps climb as the Company nears.
    let beep = scene
        .extraction
        .filter(|extraction| extraction.ticks_left > 0 && extraction.ticks_left % TICKS_PER_SECOND == 0);
    let beep = beep.filter(|_| !scene.events.iter().any(|event| matches!(event, Event::LastMarine { .. })));
    let beep = beep.map(|extraction| EffectNote {
        semitones: 7.0 - (extraction.ticks_left / TICKS_PER_SECOND).min(12) as f32,
        ..EffectNote::plain(SoundEffect::ExtractionBeep)
    });
    let flood = scene.sudden_death.filter(|flood| flood.timer == FLOOD_NOTICE.min(flood.period));
    // A wave takes several tiles a second, and is heard only when it is close.
    let flood =
        flood.filter(|_| scene.deck.wave.is_none()).map(|_| EffectNote::plain(SoundEffect::FloodWarning));
    scene.events.iter().filter_map(|event| note_for(event, scene)).chain(beep).chain(flood)
}

/// The pulse in beats a minute: about 85 for a round's opening KREEP, and never past 200.
pub fn tempo(scene: &Scene) -> Option<f32> {
    let kreep = scene.kreep as f32;
    (scene.kreep > 0 && scene.outcome.is_none()).then(|| 50.0 + 150.0 * kreep / (kreep + 90.0))
}

pub fn cued(cue: Cue) -> EffectNote {
    match cue {
        Cue::Move => EffectNote::plain(SoundEffect::Move),
        Cue::Confirm => EffectNote::plain(SoundEffect::Confirm),
        Cue::Back => EffectNote::plain(SoundEffect::Back),
        Cue::Join(seat) => {
            EffectNote { semitones: SEAT_PITCHES[seat % MAX_SEATS], ..EffectNote::plain(SoundEffect::Join) }
        }
        Cue::Countdown => EffectNote::plain(SoundEffect::Countdown),
        Cue::Victory => EffectNote::plain(SoundEffect::Victory),
    }
}

fn note_for(event: &Event, scene: &Scene) -> Option<EffectNote> {
    let span = (scene.deck.tiles.width().max(1) * TILE) as f32;
    let pan = |at: WorldPos| WIDTH * (2.0 * at.x as f32 / span - 1.0).clamp(-1.0, 1.0);
    // A little unevenness, so that a run of the same effect does not sound like a machine.
    let uneven = (scene.tick % 7) as f32 / 2.0 - 1.5;
    let placed = |effect, at: WorldPos| EffectNote { effect, semitones: uneven, pan: pan(at) };
    let by = |effect, seat: Seat| EffectNote {
        effect,
        semitones: SEAT_PITCHES[seat % MAX_SEATS],
        pan: scene.players.get(seat).map_or(0.0, |player| pan(player.at())),
    };
    let is_human = |seat: Seat| scene.info.members.get(seat).is_some_and(|member| member.human);
    // A warning or a signal keeps its own pitch, so that it is known at once.
    let steady = |effect, at: TilePos| EffectNote { semitones: 0.0, ..placed(effect, at.centre()) };
    let lane_warning = |effect, lane: Lane| {
        let is_urgent = scene.marines().any(|(seat, marine)| is_human(seat) && lane.contains(marine.tile));
        EffectNote { semitones: if is_urgent { URGENCY } else { 0.0 }, ..steady(effect, lane.from) }
    };
    Some(match *event {
        Event::RoundStart => EffectNote::plain(SoundEffect::Go),
        Event::Spawn { seat, .. } if scene.tick > 0 => by(SoundEffect::Spawn, seat),
        Event::Step { seat, to, kind: StepKind::Walk, .. } if is_human(seat) => {
            placed(SoundEffect::Step, to.centre())
        }
        Event::Leap { seat, .. } => by(SoundEffect::Leap, seat),
        Event::Teleport { seat, .. } => by(SoundEffect::Teleport, seat),
        Event::Shot { seat, .. } if !used_a_weapon(scene, seat) => by(SoundEffect::Shot, seat),
        Event::Spark { at } => placed(SoundEffect::Spark, at),
        Event::Burned { at, what: Burn::Bud, .. } => placed(SoundEffect::BudBurned, at.centre()),
        Event::Burned { at, what: Burn::Cell, .. } => placed(SoundEffect::CellBurned, at.centre()),
        Event::Burned { at, what: Burn::Nest, .. } => placed(SoundEffect::NestBurned, at.centre()),
        Event::Burned { at, what: Burn::NestHit, .. } => {
            // A nest squeals higher as it weakens.
            let health = if let TileContent::Nest { health } = scene.contents.get(at) { health } else { 0 };
            EffectNote {
                semitones: 12.0 - f32::from(health) * 0.12,
                ..placed(SoundEffect::NestHit, at.centre())
            }
        }
        Event::Budded { at } => placed(SoundEffect::Bud, at.centre()),
        Event::Ripened { at } => placed(SoundEffect::Ripen, at.centre()),
        Event::CrateBroken { at, .. } => placed(SoundEffect::Crate, at.centre()),
        Event::Blast { at, .. } => placed(SoundEffect::Blast, at.centre()),
        Event::DoorOpened { at } => placed(SoundEffect::Door, at.centre()),
        Event::ShieldBroken { seat } => by(SoundEffect::ShieldBroken, seat),
        Event::Death { at, cause: Cause::Shot | Cause::Blast, .. } => placed(SoundEffect::Killed, at),
        Event::Death { at, cause: Cause::Kreep, .. } => placed(SoundEffect::Consumed, at),
        Event::Death { at, cause: Cause::Pit, .. } => placed(SoundEffect::Fell, at),
        Event::Marked { .. } => EffectNote::plain(SoundEffect::Marked),
        Event::Dash { seat } => by(SoundEffect::Dash, seat),
        Event::Stunned { seat, .. } => by(SoundEffect::Stun, seat),
        Event::Glanced { at } => placed(SoundEffect::Glance, at),
        Event::EyeShut { at } => placed(SoundEffect::EyeShut, at.centre()),
        Event::Flanked { at, .. } => placed(SoundEffect::Flanked, at.centre()),
        Event::LashWarning { lane } => lane_warning(SoundEffect::LashWarning, lane),
        Event::Lash { lane } => placed(SoundEffect::Lash, lane.to.centre()),
        Event::Hatch { kind, at } => steady(hatch_and_death(kind).0, at),
        Event::Slain { kind, at, .. } => placed(hatch_and_death(kind).1, at),
        Event::Reared { lane } => lane_warning(SoundEffect::Rearing, lane),
        Event::Rushed { at } => placed(SoundEffect::Rush, at.centre()),
        Event::Crashed { at } => placed(SoundEffect::Crash, at),
        Event::Lured { seat } => by(SoundEffect::Lured, seat),
        Event::Swelled { at } => steady(SoundEffect::Swelling, at),
        Event::DropMarked { at } => steady(SoundEffect::DropMarked, at),
        Event::Drop { at, .. } => placed(SoundEffect::Drop, at.centre()),
        Event::PickedUp { seat, kind: PickupKind::Shield | PickupKind::RapidFire } => {
            by(SoundEffect::BoonTaken, seat)
        }
        Event::PickedUp { seat, .. } => by(SoundEffect::WeaponTaken, seat),
        Event::Flame { seat, .. } => by(SoundEffect::Flame, seat),
        Event::Rail { seat, .. } => by(SoundEffect::Rail, seat),
        Event::Lobbed { seat } => EffectNote { semitones: 0.0, ..by(SoundEffect::Lob, seat) },
        Event::MineLaid { seat, .. } => by(SoundEffect::MineLaid, seat),
        Event::MineTripped { at } => steady(SoundEffect::MineTripped, at),
        Event::SuddenDeath => EffectNote::plain(SoundEffect::SuddenDeath),
        Event::Flooded => EffectNote::plain(SoundEffect::Flood),
        Event::Mission(event) => match event {
            MissionEvent::WaveBroke => EffectNote::plain(SoundEffect::SuddenDeath),
            MissionEvent::Swarm { .. } => EffectNote::plain(SoundEffect::Swarm),
            MissionEvent::WardAttacked { at } => steady(SoundEffect::WardAttacked, at),
            MissionEvent::WardWounded { at } => placed(SoundEffect::WardWounded, at.centre()),
            MissionEvent::Lifted { seat, .. } => by(SoundEffect::Lifted, seat),
            MissionEvent::CargoDropped { at } => placed(SoundEffect::CargoDropped, at.centre()),
            MissionEvent::BroughtOut { at, .. } => steady(SoundEffect::BroughtOut, at),
            MissionEvent::Revived { seat, .. } => by(SoundEffect::Revived, seat),
            MissionEvent::End { .. } => return None,
        },
        Event::QueenArrived { at } | Event::QueenRoared { at } => steady(SoundEffect::QueenRoar, at),
        Event::StrikeMarked { kind, at } => steady(warning_and_blow(kind).0, at),
        Event::Struck { kind, at } => placed(warning_and_blow(kind).1, at.centre()),
        Event::QueenHit { at, .. } => {
            // She too squeals higher as she weakens.
            let left =
                scene.queen.as_ref().map_or(0.0, |queen| queen.health as f32 / queen.full_health as f32);
            EffectNote { semitones: 12.0 - 12.0 * left, ..placed(SoundEffect::QueenHit, at) }
        }
        Event::QueenSlain { .. } => EffectNote::plain(SoundEffect::QueenSlain),
        Event::LastMarine { .. } => EffectNote::plain(SoundEffect::LastMarine),
        Event::RoundEnd { outcome: Outcome::Purged, .. } => EffectNote::plain(SoundEffect::Purged),
        Event::RoundEnd { outcome: Outcome::Delivered, .. } => EffectNote::plain(SoundEffect::Delivered),
        Event::RoundEnd { outcome: Outcome::Overrun, .. } => EffectNote::plain(SoundEffect::Overrun),
        Event::Spawn { .. }
        | Event::Step { .. }
        | Event::Shot { .. }
        | Event::Face { .. }
        | Event::MatchEnd { .. } => {
            return None;
        }
    })
}

/// A weapon has a sound of its own, in place of the gun's.
fn used_a_weapon(scene: &Scene, shooter: Seat) -> bool {
    scene.events.iter().any(|event| match *event {
        Event::Flame { seat, .. }
        | Event::Rail { seat, .. }
        | Event::Lobbed { seat }
        | Event::MineLaid { seat, .. } => seat == shooter,
        _ => false,
    })
}

fn hatch_and_death(kind: CreatureKind) -> (SoundEffect, SoundEffect) {
    match kind {
        CreatureKind::Crawler => (SoundEffect::CrawlerHatch, SoundEffect::CrawlerSlain),
        CreatureKind::Charger => (SoundEffect::ChargerHatch, SoundEffect::ChargerSlain),
        CreatureKind::Pod => (SoundEffect::PodHatch, SoundEffect::PodBurst),
    }
}

fn warning_and_blow(kind: StrikeKind) -> (SoundEffect, SoundEffect) {
    match kind {
        StrikeKind::Tendril => (SoundEffect::LashWarning, SoundEffect::Lash),
        StrikeKind::Charge => (SoundEffect::Rearing, SoundEffect::Rush),
        StrikeKind::Rocks => (SoundEffect::Lob, SoundEffect::Crash),
        StrikeKind::Spikes => (SoundEffect::Knocking, SoundEffect::Spikes),
        StrikeKind::Acid => (SoundEffect::Swelling, SoundEffect::PodBurst),
        StrikeKind::Tide => (SoundEffect::FloodWarning, SoundEffect::Flood),
    }
}
