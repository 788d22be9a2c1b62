use strum::VariantArray;

use super::*;
use crate::sound::effects::SoundEffect;
use crate::sound::mixer::{CEILING, EffectNote, Mixer};
use crate::sound::tests::{LOUD, TICK, listen, loud_mixer, loudness, peak, rendered};
use crate::sound::{Settings, Sound};

const BATTLE: Music = Music { tune: Tune::OddRound, intensity: MOST_INTENSE };

fn playing(music: Music) -> Mixer {
    let mut mixer = loud_mixer();
    mixer.music.wanted = Some(music);
    mixer
}

/// How many ticks one bar lasts.
fn bar_ticks(Music { tune, intensity }: Music) -> f32 {
    let (tempo, quickening) = tune.piece().tempo;
    4.0 * 3600.0 / (tempo + quickening * f32::from(intensity))
}

/// The largest jump between one sample and the next, on the left.
fn sharpest_edge(samples: &[f32]) -> f32 {
    samples.windows(3).step_by(2).fold(0.0, |most, three| most.max((three[2] - three[0]).abs()))
}

/// The amplitude at `hertz`, on the left.
fn strength(samples: &[f32], hertz: f32) -> f32 {
    let turn = std::f32::consts::TAU * hertz / SAMPLE_RATE;
    let left = samples.iter().step_by(2).enumerate();
    let (sine, cosine) = left.fold((0.0, 0.0), |(sine, cosine): (f32, f32), (index, sample)| {
        (sine + sample * (turn * index as f32).sin(), cosine + sample * (turn * index as f32).cos())
    });
    4.0 * sine.hypot(cosine) / samples.len() as f32
}

#[test]
fn every_bar_is_whole_and_every_part_ends_with_its_tune() {
    for &tune in Tune::VARIANTS {
        let piece = tune.piece();
        for part in piece.parts {
            assert_eq!(piece.chords.len() % part.bars.len(), 0, "{tune:?} {:?}", part.bars);
            for (chord, bar) in piece.chords.iter().zip(part.bars.iter().cycle()) {
                let steps: Vec<_> = notation::read(bar, chord).map(|note| note.steps).collect();
                assert_eq!((steps.len(), steps.iter().sum()), (bar.split(' ').count(), STEPS_A_BAR), "{bar}");
            }
        }
    }
}

#[test]
fn notes_and_degrees_are_read_as_written() {
    let read = |bar, chord| notation::read(bar, chord).map(|note| note.semitones).collect::<Vec<_>>();
    assert_eq!(read("A4 C5 G#4:2 Bb3 x", "Am"), [0, 3, -1, -11, 0].map(Some));
    assert_eq!(
        [read("1 3 5 10", "Dm"), read("1 3 5 10", "E")],
        [[5, 8, 12, 20], [-5, -1, 2, 11]].map(|s| s.map(Some))
    );
    assert_eq!(read(".:3", "Am"), [None]);
}

#[test]
fn the_title_opens_on_its_written_notes_in_time() {
    let mut mixer = playing(Music { tune: Tune::Title, intensity: 1 });
    let samples = listen(|tick| mixer.fill(tick), 144);
    // At 100 beats a minute a step is 9 ticks.
    let scale = [440.0, 493.9, 523.3, 587.3, 659.3, 698.5];
    let heard = [0, 6, 12, 14].map(|step| {
        let note = &samples[9 * step * TICK..][..6 * TICK];
        scale.into_iter().max_by(|&a, &b| strength(note, a).total_cmp(&strength(note, b))).unwrap()
    });
    assert_eq!(heard, [440.0, 659.3, 587.3, 523.3]);
}

#[test]
fn each_tune_leaves_room_for_the_effects_and_loops_without_a_click_or_ends() {
    for &tune in Tune::VARIANTS {
        let (music, piece) = (Music { tune, intensity: MOST_INTENSE }, tune.piece());
        let end = (piece.wait * 60.0 + bar_ticks(music) * piece.chords.len() as f32) as usize;
        let mut mixer = playing(music);
        let samples = listen(|tick| mixer.fill(tick), end + 150);
        assert!(
            loudness(&samples) > 0.05 && peak(&samples) < CEILING * 0.7,
            "{tune:?} peaks at {}",
            peak(&samples)
        );
        assert!(samples[0].abs() < 0.01, "{tune:?} begins with a click");
        let (opening, seam, after) =
            (&samples[..20 * TICK], &samples[(end - 2) * TICK..][..4 * TICK], &samples[(end + 120) * TICK..]);
        if piece.loops {
            assert!(sharpest_edge(seam) < 1.5 * sharpest_edge(opening), "{tune:?} clicks as it loops");
            assert!(loudness(after) > 0.05, "{tune:?} stops");
        } else {
            assert_eq!(peak(after), 0.0, "{tune:?} goes on");
        }
    }
}

/// Drums would hide a click among their own edges.
#[test]
fn a_note_that_rings_across_the_loop_is_not_cut_off() {
    let mut sequencer =
        Sequencer { wanted: Some(Music { tune: Tune::Title, intensity: 0 }), ..Sequencer::default() };
    sequencer.begin();
    sequencer.step = 15 * STEPS_A_BAR;
    let mut frames = vec![[0.0; 2]; 145 * TICK / 2];
    sequencer.fill(&mut frames);
    assert_eq!(sequencer.step, 1);
    let samples = frames.as_flattened();
    assert!(peak(&samples[143 * TICK..144 * TICK]) > 0.01);
    assert!(sharpest_edge(&samples[144 * TICK - 20..144 * TICK + 20]) < 0.01);
}

#[test]
fn a_round_builds_at_once_and_eases_off_slowly() {
    let mut sequencer = Sequencer::default();
    let played = [0, 3, 0, 0, 0, 0, 4].map(|intensity| {
        sequencer.wanted = Some(Music { intensity, ..BATTLE });
        sequencer.playing = sequencer.playing.or(sequencer.wanted);
        let before = sequencer.voices.len();
        (0..STEPS_A_BAR).for_each(|_| sequencer.play_step());
        (sequencer.playing.unwrap().intensity, sequencer.voices.len() - before)
    });
    assert_eq!(played.map(|(intensity, _)| intensity), [0, 3, 3, 3, 2, 2, 4]);
    assert!(played[6].1 > 2 * played[0].1, "{played:?}");
}

#[test]
fn a_tune_fades_when_it_gives_way() {
    let mut mixer = playing(Music { tune: Tune::Title, intensity: 0 });
    let mut samples = listen(|tick| mixer.fill(tick), 6);
    mixer.music.wanted = None;
    samples.extend(listen(|tick| mixer.fill(tick), 10));
    assert!(sharpest_edge(&samples[5 * TICK..]) < 0.02, "{}", sharpest_edge(&samples[5 * TICK..]));
    assert!(peak(&samples[6 * TICK..]) > 0.02);
    assert_eq!(peak(&samples[14 * TICK..]), 0.0);
}

#[test]
fn the_music_gives_way_to_every_warning() {
    for &effect in SoundEffect::VARIANTS.iter().filter(|effect| effect.is_warning()) {
        let mut mixer = playing(BATTLE);
        listen(|tick| mixer.fill(tick), 1);
        mixer.play(EffectNote::plain(effect));
        let (both, alone) = (listen(|tick| mixer.fill(tick), 12), rendered(effect, 12));
        let energy =
            |samples: &mut dyn Iterator<Item = f32>| samples.map(|sample| sample * sample).sum::<f32>();
        // Noise differs between the two renderings, so the warning's share is what the music leaves.
        let warning = energy(&mut alone.iter().copied());
        let music = energy(&mut both.iter().copied()) - warning;
        assert!(warning > 2.0 * music, "{effect:?} has {warning} against {music}");
    }
}

#[test]
fn the_fullest_music_under_every_effect_does_not_clip() {
    let mut mixer = playing(BATTLE);
    SoundEffect::VARIANTS
        .iter()
        .filter(|effect| !effect.is_warning())
        .for_each(|&effect| mixer.play(EffectNote::plain(effect)));
    let samples = listen(|tick| mixer.fill(tick), 40);
    let at_the_ceiling = samples.iter().filter(|sample| sample.abs() > CEILING - 1e-4).count();
    assert!(peak(&samples) <= CEILING + 1e-5 && at_the_ceiling < samples.len() / 100, "{at_the_ceiling}");
}

#[test]
fn the_music_has_a_volume_of_its_own_under_the_main_one() {
    let heard = |settings| {
        let mut sound = Sound::new(&settings);
        let source = sound.source();
        sound.play(Some(BATTLE));
        peak(&listen(source, 10))
    };
    let half = heard(Settings { music: 50, ..LOUD }) / heard(LOUD);
    assert!((0.3..0.4).contains(&half), "{half}");
    let silent =
        [Settings { music: 0, ..LOUD }, Settings { volume: 0, ..LOUD }, Settings { mute: true, ..LOUD }];
    assert_eq!(silent.map(heard), [0.0; 3]);
}
