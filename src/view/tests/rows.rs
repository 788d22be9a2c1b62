//! What the status rows and the caption say.

use super::*;
use crate::scene::{Body, Cause, Extraction, GameKind, TilePos};

const FOUR: &str = "#1.2.3.4..*N#";

fn text(scene: &Scene, area: Rect) -> String {
    let mut renderer = renderer(Depth::Truecolor);
    renderer.observe(scene);
    rows(&drawn(&mut renderer, scene, area)).join("\n")
}

#[track_caller]
fn assert_says(text: &str, phrases: &[&str]) {
    for phrase in phrases {
        assert!(text.contains(phrase), "no {phrase:?} in\n{text}");
    }
}

#[test]
fn eight_players_and_the_offer_fit_the_smallest_screen() {
    let mut scene = underway(EVERYTHING);
    (0..8).for_each(|seat| scene.players[seat].credits = 10 + seat as u32);
    scene.players[2].marked = true;
    scene.players[2].body = Body::Drone(drone(TilePos::new(3, 3).centre()));
    scene.kreep = 123;
    let text = text(&scene, SMALL);
    let (top, bottom) = (text.lines().next().unwrap(), text.lines().last().unwrap());
    assert_says(top, &[" 1  10", " 2  11", "(3) 12 !~", " 4  13★", " 8  17★"]);
    assert_says(bottom, &["KREEP 123", "2:30", "Purge +2", "Company offer +5", "Win 12"]);
}

#[test]
fn long_scores_are_whole_beside_the_mark_and_apart_from_each_other() {
    for credits in [800, 1040, 12_345, 200_000] {
        let mut scene = underway(EVERYTHING);
        for (player, extra) in scene.players.iter_mut().zip(0..) {
            (player.credits, player.marked, player.spare_lives) = (credits + extra, true, 2);
        }
        info(&mut scene).stakes.to_win = 1_000_000;
        let top: Vec<char> = text(&scene, SMALL).lines().next().unwrap().chars().collect();
        for (chip, seat) in top.chunks(10).map(String::from_iter).zip(0..8) {
            assert!(chip.starts_with(&format!("{} {}!", seat + 1, credits + seat)), "{chip:?}");
            assert!(seat == 7 || chip.ends_with(' '), "{chip:?}");
        }
    }
}

#[test]
fn a_larger_screen_spells_things_out() {
    let mut scene = underway(FOUR);
    scene.players[0].credits = 6;
    scene.players[1].marked = true;
    scene.players[2].spare_lives = 2;
    marine(&mut scene, 3).ammo = Some(4);
    assert_says(
        &text(&scene, LARGE),
        &["P1 6 ■■■■■■······", "MARKED", "♥♥", "ammo 4", "Test", "for most burned"],
    );
}

#[test]
fn a_long_or_wide_name_never_hides_credits_or_the_mark() {
    for name in ["Bartholomew Featherstonehaugh", "宇宙海兵隊の隊長さん"] {
        let mut scene = underway(FOUR);
        info(&mut scene).members[0].name = name.into();
        (scene.players[0].credits, scene.players[0].marked) = (3, true);
        assert_says(&text(&scene, SMALL), &[" 3 MARKED", " 2  P2 0"]);
    }
}

#[test]
fn a_death_says_what_caused_it_and_how_to_fly() {
    let deaths = [
        (Cause::Shot, Some(1), "P1 was shot by P2."),
        (Cause::Blast, Some(1), "P1 was blown up by P2."),
        (Cause::Blast, Some(0), "P1 was caught in a blast."),
        (Cause::Kreep, None, "P1 was eaten by the KREEP."),
        (Cause::Pit, None, "P1 fell down a pit."),
    ];
    for (cause, by, told) in deaths {
        let mut scene = underway(FOUR);
        let at = scene.players[0].at();
        scene.players[0].body = Body::Drone(drone(at));
        next_tick(&mut scene, &[Event::Death { seat: 0, at, cause, by, kind: None }]);
        assert_says(&text(&scene, SMALL), &[told, "drone", "fire to dash", "Company offer +5"]);
        info(&mut scene).members[0].human = false;
        assert!(!text(&scene, SMALL).contains("fire to dash"), "a bot needs no lesson");
    }
}

#[test]
fn the_last_marine_is_told_what_to_do_and_for_how_long() {
    let scene = Scene { extraction: Some(Extraction { seat: 2, ticks_left: 421 }), ..underway(FOUR) };
    assert_says(&text(&scene, SMALL), &["P3 is the last marine: keep the specimen alive! Pickup in 8"]);
}

#[test]
fn match_point_is_announced_as_a_round_begins() {
    let mut scene = sketch(FOUR);
    scene.players[1].credits = 6;
    assert_says(&text(&scene, SMALL), &["Round 1 · Test"]);
    scene.players[1].credits = 7;
    assert_says(&text(&scene, SMALL), &["MATCH POINT for P2"]);
}

#[test]
fn the_safe_start_is_counted_down() {
    let mut scene = sketch(FOUR);
    assert!(!text(&scene, SMALL).contains("friendly fire"));
    for player in &mut scene.players {
        if let Body::Marine(marine) = &mut player.body {
            marine.safe_timer = 61;
        }
    }
    assert_says(&text(&scene, SMALL), &["no friendly fire for 2 s"]);
}

#[test]
fn survival_and_practice_say_what_they_are_and_make_no_offer() {
    for (mode, says) in [(GameKind::Survival, "Purged so far: 3"), (GameKind::Practice, "the dead come back")]
    {
        let mut scene = Scene { round: 4, ..underway(FOUR) };
        info(&mut scene).kind = mode;
        let text = text(&scene, SMALL);
        assert_says(&text, &[says]);
        assert!(!text.contains("offer"), "{text}");
    }
}

#[test]
fn a_note_goes_under_the_players() {
    let mut renderer = renderer(Depth::Truecolor);
    let mut buffer = drawn(&mut renderer, &underway(EVERYTHING), SMALL);
    renderer.draw_note("Esc pauses", &mut buffer);
    assert_says(&rows(&buffer)[1], &[" Esc pauses "]);
}
