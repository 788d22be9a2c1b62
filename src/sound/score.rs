//! Which effects a scene calls for, at what pitch and from which side.

use super::Cue;
use super::effects::Effect;
use super::mixer::Note;
use crate::scene::{Burn, Cause, Event, MAX_SEATS, Outcome, Scene, Seat, StepKind, TileContent, WorldPos};
use crate::scene::{TICKS_PER_SECOND, TILE};

/// A pentatonic scale, in semitones: a player can pick out their own gun, and a volley is a chord.
const SEAT_PITCHES: [f32; MAX_SEATS] = [0.0, 3.0, -2.0, 5.0, -5.0, 7.0, -7.0, 10.0];

/// How far to one side the deck's edge sounds.
const WIDTH: f32 = 0.6;

pub fn notes(scene: &Scene) -> impl Iterator<Item = Note> {
    // The first second is the alarm's. After it the beeps climb as the Company nears.
    let beep = scene
        .extraction
        .filter(|extraction| extraction.ticks_left > 0 && extraction.ticks_left % TICKS_PER_SECOND == 0);
    let beep = beep.filter(|_| !scene.events.iter().any(|event| matches!(event, Event::LastMarine { .. })));
    let beep = beep.map(|extraction| Note {
        semitones: 7.0 - (extraction.ticks_left / TICKS_PER_SECOND).min(12) as f32,
        ..Note::plain(Effect::PickupBeep)
    });
    scene.events.iter().filter_map(|event| note_for(event, scene)).chain(beep)
}

/// The pulse in beats a minute: about 85 for a round's opening KREEP, and never past 200.
pub fn tempo(scene: &Scene) -> Option<f32> {
    let kreep = scene.kreep as f32;
    (scene.kreep > 0 && scene.outcome.is_none()).then(|| 50.0 + 150.0 * kreep / (kreep + 90.0))
}

pub fn cued(cue: Cue) -> Note {
    match cue {
        Cue::Move => Note::plain(Effect::Move),
        Cue::Confirm => Note::plain(Effect::Confirm),
        Cue::Back => Note::plain(Effect::Back),
        Cue::Join(seat) => Note { semitones: SEAT_PITCHES[seat % MAX_SEATS], ..Note::plain(Effect::Join) },
        Cue::Countdown => Note::plain(Effect::Countdown),
        Cue::Victory => Note::plain(Effect::Victory),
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
    Some(match *event {
        Event::RoundStart => Note::plain(Effect::Go),
        Event::Spawn { seat, .. } if scene.tick > 0 => by(Effect::Spawn, seat),
        Event::Step { seat, to, kind: StepKind::Walk, .. } if is_human(seat) => {
            placed(Effect::Step, to.centre())
        }
        Event::Leap { seat, .. } => by(Effect::Leap, seat),
        Event::Teleport { seat, .. } => by(Effect::Teleport, seat),
        Event::Shot { seat, .. } => by(Effect::Shot, seat),
        Event::Spark { at } => placed(Effect::Spark, at),
        Event::Burned { at, what: Burn::Bud, .. } => placed(Effect::BudBurned, at.centre()),
        Event::Burned { at, what: Burn::Cell, .. } => placed(Effect::CellBurned, at.centre()),
        Event::Burned { at, what: Burn::Nest, .. } => placed(Effect::NestBurned, at.centre()),
        Event::Burned { at, what: Burn::NestHit, .. } => {
            // A nest squeals higher as it weakens.
            let health = if let TileContent::Nest { health } = scene.contents.get(at) { health } else { 0 };
            Note { semitones: 12.0 - f32::from(health) * 0.12, ..placed(Effect::NestHit, at.centre()) }
        }
        Event::Budded { at } => placed(Effect::Bud, at.centre()),
        Event::Ripened { at } => placed(Effect::Ripen, at.centre()),
        Event::CrateBroken { at, .. } => placed(Effect::Crate, at.centre()),
        Event::Blast { at, .. } => placed(Effect::Blast, at.centre()),
        Event::DoorOpened { at } => placed(Effect::Door, at.centre()),
        Event::ShieldBroken { seat } => by(Effect::ShieldBroken, seat),
        Event::Death { at, cause: Cause::Shot | Cause::Blast, .. } => placed(Effect::Killed, at),
        Event::Death { at, cause: Cause::Kreep, .. } => placed(Effect::Consumed, at),
        Event::Death { at, cause: Cause::Pit, .. } => placed(Effect::Fell, at),
        Event::Marked { .. } => Note::plain(Effect::Marked),
        Event::Dash { seat } => by(Effect::Dash, seat),
        Event::Stunned { seat, .. } => by(Effect::Stun, seat),
        Event::LastMarine { .. } => Note::plain(Effect::LastMarine),
        Event::RoundEnd { outcome: Outcome::Purged, .. } => Note::plain(Effect::Purged),
        Event::RoundEnd { outcome: Outcome::Delivered, .. } => Note::plain(Effect::Delivered),
        Event::RoundEnd { outcome: Outcome::Overrun, .. } => Note::plain(Effect::Overrun),
        Event::Spawn { .. } | Event::Step { .. } | Event::Face { .. } | Event::MatchEnd { .. } => {
            return None;
        }
    })
}
