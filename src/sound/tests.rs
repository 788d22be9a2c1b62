use strum::VariantArray;

use super::effects::SoundEffect;
use super::mixer::CEILING;
use super::*;
use crate::scene::sketch::sketch;
use crate::scene::{
    Burn, CargoKind, Cause, CreatureKind, Direction, Event, Extraction, Lane, MissionEvent, Outcome,
    PickupKind, Pose, Queen, QueenKind, StepKind, SuddenDeath, TilePos,
};

pub const LOUD: Settings = Settings { volume: 100, music: 100, mute: false };
const MAP: &str = "#########\n#1..*..2#\n#########";
/// One tick of stereo.
pub const TICK: usize = 1600;

pub fn loud_mixer() -> Mixer {
    let volume = Volume::default();
    volume.set(100);
    Mixer::new(volume.clone(), volume)
}

pub fn listen(mut fill: impl FnMut(&mut [f32]), ticks: usize) -> Vec<f32> {
    let mut samples = vec![f32::NAN; ticks * TICK];
    samples.chunks_mut(TICK).for_each(&mut fill);
    assert!(samples.iter().all(|sample| sample.is_finite()));
    samples
}

pub fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |peak, sample| peak.max(sample.abs()))
}

/// The root mean square of the loudest tick.
pub fn loudness(samples: &[f32]) -> f32 {
    let mean_square = |tick: &[f32]| tick.iter().map(|s| s * s).sum::<f32>() / tick.len() as f32;
    samples.chunks(TICK).map(mean_square).fold(0.0, f32::max).sqrt()
}

#[test]
fn each_effect_is_audible_ends_and_needs_no_limiter() {
    for &effect in SoundEffect::VARIANTS {
        let samples = rendered(effect, 108);
        assert!(loudness(&samples) > 0.015, "{effect:?} is at {}", loudness(&samples));
        assert!(peak(&samples) < CEILING - 0.05, "{effect:?} peaks at {}", peak(&samples));
        assert!(samples[0].abs() < 0.01, "{effect:?} begins with a click");
        assert_eq!(peak(&samples[106 * TICK..]), 0.0, "{effect:?} goes on too long");
    }
}

#[test]
fn everything_at_once_is_loud_and_does_not_clip() {
    let mut mixer = loud_mixer();
    let mut semitones = 0.0;
    let din = |tick: &mut [f32]| {
        semitones = (semitones + 1.0) % 12.0;
        SoundEffect::VARIANTS
            .iter()
            .for_each(|&effect| mixer.play(EffectNote { effect, semitones, pan: -1.0 }));
        mixer.fill(tick);
    };
    let samples = listen(din, 20);
    assert!(loudness(&samples) > 0.15);
    assert!(peak(&samples) <= CEILING + 1e-5);
    let at_the_ceiling = samples.iter().filter(|sample| sample.abs() > CEILING - 1e-4).count();
    assert!(at_the_ceiling < samples.len() / 100, "{at_the_ceiling} samples are flattened");
}

#[test]
fn each_event_and_cue_has_a_sound_of_its_own() {
    let (seat, by, at) = (0, 1, TilePos::new(4, 1));
    let mut scene = sketch(MAP);
    scene.tick = 5;
    scene.extraction = Some(Extraction { seat, ticks_left: 120 });
    scene.sudden_death = Some(SuddenDeath { ring: 0, timer: 45, period: 200 });
    let mut heard: Vec<_> = score::notes(&scene).collect();
    (scene.extraction, scene.sudden_death) = (None, None);
    let lane = Lane { from: at, to: at, direction: Direction::Up };
    scene.events = vec![
        Event::RoundStart,
        Event::Spawn { seat, at },
        Event::Step { seat, from: at, to: at, kind: StepKind::Walk },
        Event::Leap { seat, from: at, to: at },
        Event::Teleport { seat, from: at, to: at },
        Event::Shot { seat, direction: Direction::Up },
        Event::Spark { at: at.centre() },
        Event::Budded { at },
        Event::Ripened { at },
        Event::CrateBroken { by, at },
        Event::Blast { by, at },
        Event::DoorOpened { at },
        Event::ShieldBroken { seat },
        Event::Marked { seat },
        Event::Dash { seat },
        Event::Stunned { seat, by },
        Event::LastMarine { seat },
        Event::Glanced { at: at.centre() },
        Event::EyeShut { at },
        Event::Flanked { by, at },
        Event::LashWarning { lane },
        Event::Lash { lane },
        Event::Reared { lane },
        Event::Rushed { at },
        Event::Crashed { at: at.centre() },
        Event::Lured { seat },
        Event::Swelled { at },
        Event::DropMarked { at },
        Event::Drop { kind: PickupKind::Rail, at },
        Event::PickedUp { seat, kind: PickupKind::Rail },
        Event::PickedUp { seat, kind: PickupKind::Shield },
        // This shot is heard as its weapon, and not as a second gun.
        Event::Shot { seat: by, direction: Direction::Up },
        Event::Flame { seat: by, lane },
        Event::Rail { seat: by, lane },
        Event::Lobbed { seat: by },
        Event::MineLaid { seat: by, at },
        Event::MineTripped { at },
        Event::SuddenDeath,
        Event::Flooded,
        Event::QueenRoared { at },
        Event::QueenHit { by, at: at.centre() },
        Event::QueenSlain { at },
        Event::StrikeMarked { kind: crate::scene::StrikeKind::Spikes, at },
        Event::Struck { kind: crate::scene::StrikeKind::Spikes, at },
    ];
    let events = &mut scene.events;
    for &kind in CreatureKind::VARIANTS {
        events.extend([Event::Hatch { kind, at }, Event::Slain { kind, at: at.centre(), by: None }]);
    }
    events.extend([Burn::Bud, Burn::Cell, Burn::NestHit, Burn::Nest].map(|what| Event::Burned {
        by,
        at,
        what,
    }));
    let goals = [
        MissionEvent::Swarm { number: 1 },
        MissionEvent::WardAttacked { at },
        MissionEvent::WardWounded { at },
        MissionEvent::Lifted { seat, kind: CargoKind::Sample },
        MissionEvent::CargoDropped { at },
        MissionEvent::BroughtOut { seat, at },
        MissionEvent::Revived { seat, by },
    ];
    events.extend(goals.map(Event::Mission));
    let death = |cause| Event::Death { seat, at: at.centre(), cause, by: None, kind: None };
    events.extend([Cause::Shot, Cause::Kreep, Cause::Pit].map(death));
    let ending = |outcome| Event::RoundEnd { outcome, credits: vec![] };
    events.extend([Outcome::Purged, Outcome::Delivered, Outcome::Overrun].map(ending));
    heard.extend(score::notes(&scene));
    heard.extend(
        [Cue::Move, Cue::Confirm, Cue::Back, Cue::Join(7), Cue::Countdown, Cue::Victory].map(score::cued),
    );

    for &effect in SoundEffect::VARIANTS.iter().filter(|&&effect| effect != SoundEffect::Heartbeat) {
        assert_eq!(heard.iter().filter(|note| note.effect == effect).count(), 1, "{effect:?}");
    }
}

pub fn rendered(effect: SoundEffect, ticks: usize) -> Vec<f32> {
    let mut mixer = loud_mixer();
    mixer.play(EffectNote::plain(effect));
    listen(|tick| mixer.fill(tick), ticks)
}

/// The strength of each third of an octave from 100 Hz in each tick, scaled to a length of 1.
fn spectrogram(samples: &[f32]) -> Vec<f32> {
    let strength = |tick: &[f32], band: u8| {
        let turn = std::f32::consts::TAU * 100.0 * (f32::from(band) / 3.0).exp2() / SAMPLE_RATE;
        // Four cycles make a filter about a third of an octave wide.
        let window = tick.iter().step_by(2).take((4.0 * std::f32::consts::TAU / turn) as usize);
        let (sine, cosine, count) =
            window.fold((0.0, 0.0, 0.0), |(sine, cosine, count): (f32, f32, f32), sample| {
                (sine + sample * (turn * count).sin(), cosine + sample * (turn * count).cos(), count + 1.0)
            });
        sine.hypot(cosine) / count
    };
    let cells: Vec<f32> =
        samples.chunks(TICK).flat_map(|tick| (0..18).map(move |band| strength(tick, band))).collect();
    let length = cells.iter().map(|cell| cell * cell).sum::<f32>().sqrt();
    cells.iter().map(|cell| cell / length).collect()
}

#[test]
fn a_warning_is_heard_at_once_and_is_like_no_other_in_its_first_third_of_a_second() {
    let picture = |&effect: &SoundEffect| {
        let samples = rendered(effect, 20);
        assert!(loudness(&samples[..3 * TICK]) > 0.03, "{effect:?} is at {}", loudness(&samples[..3 * TICK]));
        (effect, spectrogram(&samples))
    };
    // The music gives way to a roar too, but it announces no strike.
    let warnings = SoundEffect::VARIANTS
        .iter()
        .filter(|&&effect| effect.is_warning() && effect != SoundEffect::QueenRoar);
    let pictures: Vec<_> = warnings.map(picture).collect();
    assert!(pictures.len() > 1);
    for (index, (first, a)) in pictures.iter().enumerate() {
        for (second, b) in &pictures[..index] {
            let likeness: f32 = a.iter().zip(b).map(|(a, b)| a * b).sum();
            assert!(likeness < 0.75, "{first:?} is {likeness} like {second:?}");
        }
    }
}

#[test]
fn a_lane_warning_is_higher_when_a_person_stands_in_the_lane() {
    let pitch = |reach| {
        let lane = Lane { from: TilePos::new(3, 1), to: TilePos::new(reach, 1), direction: Direction::Left };
        let scene = Scene { events: vec![Event::LashWarning { lane }], ..sketch(MAP) };
        score::notes(&scene).next().unwrap().semitones
    };
    assert_eq!([pitch(2), pitch(1)], [0.0, 5.0]);
}

#[test]
fn a_shot_is_heard_once_and_from_the_shooters_side() {
    let mut scene = sketch("#########\n#1.....2#\n#########");
    scene.events = vec![Event::Shot { seat: 0, direction: Direction::Right }];
    let mut sound = Sound::new(&LOUD);
    let mut source = sound.source();
    sound.observe(&scene);
    let samples = listen(&mut source, 30);
    let side = |first| peak(&samples.iter().copied().skip(first).step_by(2).collect::<Vec<_>>());
    assert!(side(0) > 1.5 * side(1) && side(1) > 0.0);

    sound.observe(&scene);
    assert_eq!(peak(&listen(&mut source, 5)), 0.0);
}

#[test]
fn the_pulse_quickens_with_the_kreep_and_stops_with_the_scenes() {
    let beats_in_ten_seconds = |kreep| {
        let mut scene = sketch(MAP);
        scene.kreep = kreep;
        let mut sound = Sound::new(&LOUD);
        let mut source = sound.source();
        let play = |tick: &mut [f32]| {
            scene.tick += 1;
            sound.observe(&scene);
            source(tick);
        };
        let sounding: Vec<_> = listen(play, 600).chunks(TICK).map(|tick| peak(tick) > 0.0).collect();
        assert_eq!(peak(&listen(&mut source, 120)[40 * TICK..]), 0.0);
        sounding.windows(2).filter(|pair| pair == &[true, false]).count()
    };
    assert_eq!([0, 3, 28, 150].map(beats_in_ten_seconds), [0, 9, 14, 24]);
}

#[test]
fn a_rounds_music_builds_with_the_danger() {
    let changes: [fn(&mut Scene); 5] = [
        |_| {},
        |scene| scene.kreep = 60,
        |scene| scene.tick = 500,
        |scene| scene.tick = 5000,
        |scene| scene.extraction = Some(Extraction { seat: 0, ticks_left: 120 }),
    ];
    let mut scene = sketch(MAP);
    let intensities = changes.map(|change| {
        change(&mut scene);
        round_music(&scene).intensity
    });
    assert_eq!(intensities, [0, 1, 2, 3, 4]);
}

#[test]
fn a_queens_music_rises_with_her_phases() {
    let mut scene = sketch(MAP);
    let music = [(Pose::Arriving, 1), (Pose::Waiting, 1), (Pose::Roaring, 2), (Pose::Rushing, 3)].map(
        |(pose, phase)| {
            let at = TilePos::new(4, 1);
            scene.queen = Some(Queen {
                kind: QueenKind::Ram,
                pose,
                from: at,
                to: at,
                facing: Direction::Left,
                age: 0,
                lasts: 1,
                health: 9,
                full_health: 9,
                phase,
                open: Vec::new(),
                moves: 0,
                hits: 0,
                roots: Vec::new(),
            });
            round_music(&scene)
        },
    );
    assert_eq!(music, [0, 2, 3, 4].map(|intensity| Music { tune: Tune::Queen, intensity }));
}

#[test]
fn volume_and_mute_act_on_what_is_already_playing() {
    let after = |settings| {
        let mut sound = Sound::new(&LOUD);
        let mut source = sound.source();
        sound.cue(Cue::Victory);
        listen(&mut source, 1);
        sound.apply(&settings);
        peak(&listen(&mut source, 30)[2 * TICK..])
    };
    let half = after(Settings { volume: 50, ..LOUD }) / after(LOUD);
    assert!((0.3..0.4).contains(&half), "{half}");
    assert_eq!(after(Settings { mute: true, ..LOUD }), 0.0);
    assert_eq!(after(Settings { volume: 0, ..LOUD }), 0.0);
}
