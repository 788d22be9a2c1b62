//! Which effects a scene calls for, at what pitch and from which side, and which music.

use super::Cue;
use super::effects::SoundEffect;
use super::mixer::Note;
use super::music::{MOST_INTENSE, Music, Tune};
use crate::scene::{
    Burn, Cause, CreatureKind, Event, Lane, MAX_SEATS, MissionEvent, MissionGoal, Outcome, PickupKind, Pose,
    Scene, Seat, StepKind, StrikeKind, TileContent, TilePos, WorldPos,
};
use crate::scene::{TICKS_PER_SECOND, TILE};

/// A pentatonic scale, in semitones: a player can pick out their own gun, and a volley is a chord.
const SEAT_PITCHES: [f32; MAX_SEATS] = [0.0, 3.0, -2.0, 5.0, -5.0, 7.0, -7.0, 10.0];

/// How far to one side the deck's edge sounds.
const WIDTH: f32 = 0.6;

/// How long before each ring of sudden death its warning sounds, in ticks.
const FLOOD_NOTICE: u32 = 45;

/// How much higher a warning sounds when a person stands in its lane, in semitones.
const URGENCY: f32 = 5.0;

/// How long a round's music waits before it builds by itself.
const OPENING: u32 = 7 * TICKS_PER_SECOND;
/// Enough cells and nests, or creatures, to count as a danger.
const MUCH_KREEP: u32 = 45;
const MANY_CREATURES: usize = 3;

pub fn notes(scene: &Scene) -> impl Iterator<Item = Note> {
    // The first second is the alarm's. After it the beeps climb as the Company nears.
    let beep = scene
        .extraction
        .filter(|extraction| extraction.ticks_left > 0 && extraction.ticks_left % TICKS_PER_SECOND == 0);
    let beep = beep.filter(|_| !scene.events.iter().any(|event| matches!(event, Event::LastMarine { .. })));
    let beep = beep.map(|extraction| Note {
        semitones: 7.0 - (extraction.ticks_left / TICKS_PER_SECOND).min(12) as f32,
        ..Note::plain(SoundEffect::ExtractionBeep)
    });
    let flood = scene.sudden_death.filter(|flood| flood.timer == FLOOD_NOTICE.min(flood.period));
    // A wave takes several tiles a second, and is heard only when it is close.
    let flood = flood.filter(|_| scene.deck.wave.is_none()).map(|_| Note::plain(SoundEffect::FloodWarning));
    scene.events.iter().filter_map(|event| note_for(event, scene)).chain(beep).chain(flood)
}

/// The pulse in beats a minute: about 85 for a round's opening KREEP, and never past 200.
pub fn tempo(scene: &Scene) -> Option<f32> {
    let kreep = scene.kreep as f32;
    (scene.kreep > 0 && scene.outcome.is_none()).then(|| 50.0 + 150.0 * kreep / (kreep + 90.0))
}

/// A queen has a tune of her own, which rises with her phases. Other rounds take turns, and a mission
/// that has somewhere to get to gallops.
pub fn round_music(scene: &Scene) -> Music {
    if let Some(queen) = &scene.queen {
        let is_fighting = !matches!(queen.pose, Pose::Arriving | Pose::Dying);
        let intensity = if is_fighting { MOST_INTENSE.min(1 + queen.phase as u8) } else { 0 };
        return Music { tune: Tune::Queen, intensity };
    }
    let tune = match scene.mission.as_ref().map(|mission| mission.goal) {
        Some(MissionGoal::Queen) => Tune::Queen,
        Some(MissionGoal::Escape | MissionGoal::Carry) => Tune::EvenRound,
        _ if scene.round.is_multiple_of(2) => Tune::EvenRound,
        _ => Tune::OddRound,
    };
    Music { tune, intensity: danger(scene) }
}

/// Each danger adds a step of intensity. Only a round's last seconds, or a wave, reach the top.
fn danger(scene: &Scene) -> u8 {
    if scene.sudden_death.is_some() || scene.extraction.is_some() {
        return MOST_INTENSE;
    }
    let is_well_on = match &scene.mission {
        Some(mission) => mission.done > 0 && 2 * mission.done >= mission.total,
        None => scene.tick >= 2 * OPENING,
    };
    let dangers = [
        scene.tick >= OPENING,
        is_well_on,
        scene.kreep >= MUCH_KREEP,
        !scene.creatures.is_empty(),
        scene.creatures.len() >= MANY_CREATURES,
        scene.marines().count() < scene.players.len(),
    ];
    (dangers.into_iter().filter(|&is_there| is_there).count() as u8).min(MOST_INTENSE - 1)
}

pub fn cued(cue: Cue) -> Note {
    match cue {
        Cue::Move => Note::plain(SoundEffect::Move),
        Cue::Confirm => Note::plain(SoundEffect::Confirm),
        Cue::Back => Note::plain(SoundEffect::Back),
        Cue::Join(seat) => {
            Note { semitones: SEAT_PITCHES[seat % MAX_SEATS], ..Note::plain(SoundEffect::Join) }
        }
        Cue::Countdown => Note::plain(SoundEffect::Countdown),
        Cue::Victory => Note::plain(SoundEffect::Victory),
    }
}

fn note_for(event: &Event, scene: &Scene) -> Option<Note> {
    let span = (scene.deck.tiles.width().max(1) * TILE) as f32;
    let pan = |at: WorldPos| WIDTH * (2.0 * at.x as f32 / span - 1.0).clamp(-1.0, 1.0);
    // A little unevenness, so that a run of the same effect does not sound like a machine.
    let uneven = (scene.tick % 7) as f32 / 2.0 - 1.5;
    let placed = |effect, at: WorldPos| Note { effect, semitones: uneven, pan: pan(at) };
    let by = |effect, seat: Seat| Note {
        effect,
        semitones: SEAT_PITCHES[seat % MAX_SEATS],
        pan: scene.players.get(seat).map_or(0.0, |player| pan(player.at())),
    };
    let is_human = |seat: Seat| scene.info.members.get(seat).is_some_and(|member| member.human);
    // A warning keeps its own pitch, so that it is known at once.
    let warning = |effect, at: TilePos| Note { semitones: 0.0, ..placed(effect, at.centre()) };
    let lane_warning = |effect, lane: Lane| {
        let is_urgent = scene.marines().any(|(seat, marine)| is_human(seat) && lane.contains(marine.tile));
        Note { semitones: if is_urgent { URGENCY } else { 0.0 }, ..warning(effect, lane.from) }
    };
    Some(match *event {
        Event::RoundStart => Note::plain(SoundEffect::Go),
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
            Note { semitones: 12.0 - f32::from(health) * 0.12, ..placed(SoundEffect::NestHit, at.centre()) }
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
        Event::Marked { .. } => Note::plain(SoundEffect::Marked),
        Event::Dash { seat } => by(SoundEffect::Dash, seat),
        Event::Stunned { seat, .. } => by(SoundEffect::Stun, seat),
        Event::Glanced { at } => placed(SoundEffect::Glance, at),
        Event::EyeShut { at } => placed(SoundEffect::EyeShut, at.centre()),
        Event::Flanked { at, .. } => placed(SoundEffect::Flanked, at.centre()),
        Event::LashWarning { lane } => lane_warning(SoundEffect::LashWarning, lane),
        Event::Lash { lane } => placed(SoundEffect::Lash, lane.to.centre()),
        Event::Hatch { kind, at } => warning(hatch_and_death(kind).0, at),
        Event::Slain { kind, at, .. } => placed(hatch_and_death(kind).1, at),
        Event::Reared { lane } => lane_warning(SoundEffect::Rearing, lane),
        Event::Rushed { at } => placed(SoundEffect::Rush, at.centre()),
        Event::Crashed { at } => placed(SoundEffect::Crash, at),
        Event::Lured { seat } => by(SoundEffect::Lured, seat),
        Event::Swelled { at } => warning(SoundEffect::Swelling, at),
        Event::DropMarked { at } => warning(SoundEffect::DropMarked, at),
        Event::Drop { at, .. } => placed(SoundEffect::Drop, at.centre()),
        Event::PickedUp { seat, kind: PickupKind::Shield | PickupKind::RapidFire } => {
            by(SoundEffect::BoonTaken, seat)
        }
        Event::PickedUp { seat, .. } => by(SoundEffect::WeaponTaken, seat),
        Event::Flame { seat, .. } => by(SoundEffect::Flame, seat),
        Event::Rail { seat, .. } => by(SoundEffect::Rail, seat),
        Event::Lobbed { seat } => Note { semitones: 0.0, ..by(SoundEffect::Lob, seat) },
        Event::MineLaid { seat, .. } => by(SoundEffect::MineLaid, seat),
        Event::MineTripped { at } => warning(SoundEffect::MineTripped, at),
        Event::SuddenDeath => Note::plain(SoundEffect::SuddenDeath),
        Event::Flooded => Note::plain(SoundEffect::Flood),
        Event::Mission(event) => match event {
            MissionEvent::WaveBroke => Note::plain(SoundEffect::SuddenDeath),
            MissionEvent::Swarm { .. } => Note::plain(SoundEffect::Swarm),
            MissionEvent::WardAttacked { at } => warning(SoundEffect::WardAttacked, at),
            MissionEvent::WardWounded { at } => placed(SoundEffect::WardWounded, at.centre()),
            MissionEvent::Lifted { seat, .. } => by(SoundEffect::Lifted, seat),
            MissionEvent::CargoDropped { at } => placed(SoundEffect::CargoDropped, at.centre()),
            MissionEvent::BroughtOut { at, .. } => warning(SoundEffect::BroughtOut, at),
            MissionEvent::Revived { seat, .. } => by(SoundEffect::Revived, seat),
            MissionEvent::End { .. } => return None,
        },
        Event::QueenArrived { at } | Event::QueenRoared { at } => warning(SoundEffect::QueenRoar, at),
        Event::StrikeMarked { kind, at } => warning(warning_and_blow(kind).0, at),
        Event::Struck { kind, at } => placed(warning_and_blow(kind).1, at.centre()),
        Event::QueenHit { at, .. } => {
            // She too squeals higher as she weakens.
            let left =
                scene.queen.as_ref().map_or(0.0, |queen| queen.health as f32 / queen.full_health as f32);
            Note { semitones: 12.0 - 12.0 * left, ..placed(SoundEffect::QueenHit, at) }
        }
        Event::QueenSlain { .. } => Note::plain(SoundEffect::QueenSlain),
        Event::LastMarine { .. } => Note::plain(SoundEffect::LastMarine),
        Event::RoundEnd { outcome: Outcome::Purged, .. } => Note::plain(SoundEffect::Purged),
        Event::RoundEnd { outcome: Outcome::Delivered, .. } => Note::plain(SoundEffect::Delivered),
        Event::RoundEnd { outcome: Outcome::Overrun, .. } => Note::plain(SoundEffect::Overrun),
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
