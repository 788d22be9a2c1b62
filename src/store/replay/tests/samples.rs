//! Replays that were recorded once and kept. They are never made again: that they still give the same
//! scenes is the point.

use std::fmt::Write;

use super::recording::whole_fight;
use super::*;
use crate::scene::{Body, Event, Marine, TileContent};
use crate::view::gif::GifWriter;

/// Each with its frames and its [`digest`]. Those of format 1 are as release 3d0f27a read them.
const SAMPLES: [(&str, usize, u32); 6] = [
    ("match", 570, 3365896980),
    ("replays/format1-mutators", 717, 268205698),
    ("replays/format1-party", 873, 1595550241),
    ("replays/format1-large", 600, 1602523827),
    ("replays/format1-practice", 240, 114087454),
    ("replays/format2-party", 1047, 1849752028),
];

/// The fields that format 1 has, by name, so that a field which is added later changes nothing here.
fn described(scene: &Scene) -> Result<String, std::fmt::Error> {
    let Scene { info, deck, round, tick, time_left, kreep, extraction, outcome, .. } = scene;
    let (stakes, mutators): (_, Vec<_>) = (info.stakes, info.mutators.iter().collect());
    let stakes = [stakes.purge, stakes.top_burner, stakes.bounty, stakes.to_win];
    let mut text = format!("{:?}", (info.kind, mutators, stakes, &deck.id, &deck.name, deck.theme));
    write!(text, "{:?}", (&deck.teleporters, round, tick, time_left, kreep, extraction, outcome))?;
    write!(text, "{:?}", (&scene.doors, &scene.spores, &scene.fires))?;
    for (pos, tile) in deck.tiles.iter().filter(|_| *tick == 0) {
        write!(text, "{:?}", (pos, tile))?;
    }
    for (pos, content) in scene.contents.iter() {
        match content {
            TileContent::Nothing => {}
            TileContent::Nest { health, .. } => write!(text, "{:?}", (pos, health))?,
            _ => write!(text, "{:?}", (pos, content))?,
        }
    }
    for (member, player) in info.members.iter().zip(&scene.players) {
        let buttons: Vec<_> = player.buttons.iter().collect();
        write!(text, "{:?}", (&member.name, member.human, player.credits, player.marked, player.burned))?;
        write!(text, "{:?}", (player.spare_lives, buttons))?;
        match player.body {
            Body::Marine(marine) => {
                let Marine { tile, at, facing, motion, shield, ammo, boosted, .. } = marine;
                let timers = [marine.stun_timer, marine.safe_timer, marine.gun_timer, marine.leap_timer];
                write!(text, "{:?}", (tile, at, facing, motion, shield, ammo, boosted, timers))?;
            }
            Body::Drone(d) => write!(text, "{:?}", (d.at, d.heading, d.dashing, d.dash_timer, d.beacon))?,
            Body::Respawning { at, .. } => write!(text, "{at:?}")?,
        }
    }
    for bolt in &scene.bolts {
        write!(text, "{:?}", (bolt.owner, bolt.at, bolt.direction, bolt.speed, bolt.age))?;
    }
    for event in &scene.events {
        match event {
            Event::Death { seat, at, cause, by, .. } => write!(text, "{:?}", (seat, at, cause, by))?,
            Event::MatchEnd { winner, credits, .. } => write!(text, "{:?}", (winner, credits))?,
            _ => write!(text, "{event:?}")?,
        }
    }
    Ok(text)
}

fn digest(scenes: &[Scene]) -> u32 {
    let text: String = scenes.iter().map(|scene| described(scene).unwrap()).collect();
    u32::from_le_bytes(file::checksum(text.as_bytes()))
}

#[test]
fn each_sample_gives_the_scenes_that_it_always_gave() {
    let found = SAMPLES.map(|(name, ..)| {
        let mut replay = opened(&sample(name)).unwrap();
        let scenes = scenes_of(&mut replay);
        assert!(replay.ending() == &Ending::Whole && !replay.has_skipped(), "{name}");
        let nests = |scene: &Scene| scene.contents.iter().filter(|(_, content)| content.is_nest()).count();
        assert!(scenes.iter().step_by(50).all(|scene| scene.nests as usize == nests(scene)), "{name}");
        (name, scenes.len(), digest(&scenes))
    });
    assert_eq!(found, SAMPLES);
}

#[test]
fn the_sample_of_the_fight_keeps_its_tags() {
    assert_eq!(scenes_of(&mut opened(&sample("replays/format2-fight")).unwrap()), [whole_fight()]);
}

#[test]
fn a_sample_recorded_again_in_format_2_gives_the_same_scenes_landmarks_and_pictures() {
    let gif = |scenes: &[Scene]| {
        let mut gif = GifWriter::new(Vec::new(), 1).unwrap();
        scenes[scenes.len() - 45..].iter().for_each(|scene| gif.add(scene).unwrap());
        gif.finish().unwrap()
    };
    for (name, ..) in SAMPLES {
        let mut old = opened(&sample(name)).unwrap();
        let scenes = scenes_of(&mut old);
        let mut new = opened(&recorded(&scenes)).unwrap();
        let again = scenes_of(&mut new);
        assert!(again == scenes && gif(&again) == gif(&scenes), "{name}");
        for landmark in [Landmark::Round, Landmark::Death, Landmark::MatchEnd] {
            assert!(new.frames_of(landmark).eq(old.frames_of(landmark)), "{name}");
        }
    }
}
