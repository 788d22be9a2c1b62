//! What the status rows and the caption say.

use super::*;
use crate::scene::{
    Attacker, Body, Burn, Cause, Extraction, GameKind, PickupKind, SuddenDeath, TilePos, Weapon,
};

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
    assert_says(top, &[" 1  10 △0", " 2  11 △0", "(3) 12 !", " 4 13★ △0", " 8 17★ △0"]);
    assert_says(bottom, &["Nests 1", "KREEP 123", "2:30", "Purge +2", "Company offer +5", "Win 12"]);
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
            assert!(
                chip.replace(' ', "").starts_with(&format!("{}{}!", seat + 1, credits + seat)),
                "{chip:?}"
            );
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
        &["P1 6 ■■■■■■······", "MARKED", "♥♥", "ammo 4", "Test", "▲ most burned +2"],
    );
}

#[test]
fn a_long_or_wide_name_never_hides_credits_or_the_mark() {
    for name in ["Bartholomew Featherstonehaugh", "宇宙海兵隊の隊長さん"] {
        let mut scene = underway(FOUR);
        info(&mut scene).members[0].name = name.into();
        (scene.players[0].credits, scene.players[0].marked) = (3, true);
        assert_says(&text(&scene, SMALL), &[" 3 MARKED", " 2  P2 0 △0"]);
    }
}

#[test]
fn a_death_says_what_caused_it_and_how_to_fly() {
    let deaths = [
        (Cause::Shot, Some(1), None, "P1 was shot by P2."),
        (Cause::Blast, Some(1), None, "P1 was blown up by P2."),
        (Cause::Blast, Some(0), None, "P1 was caught in a blast."),
        (Cause::Kreep, None, None, "P1 was eaten by the KREEP."),
        (Cause::Kreep, None, Some(Attacker::Lash), "P1 was caught by a lash."),
        (
            Cause::Kreep,
            None,
            Some(Attacker::Creature(CreatureKind::Charger)),
            "P1 was run down by a charger.",
        ),
        (Cause::Pit, None, None, "P1 fell down a pit."),
    ];
    for (cause, by, kind, told) in deaths {
        let mut scene = underway(FOUR);
        let at = scene.players[0].at();
        scene.players[0].body = Body::Drone(drone(at));
        next_tick(&mut scene, &[Event::Death { seat: 0, at, cause, by, kind }]);
        assert_says(&text(&scene, SMALL), &[told, "drone", "fire to dash", "Company offer +5"]);
        info(&mut scene).members[0].human = false;
        assert!(!text(&scene, SMALL).contains("fire to dash"), "a bot needs no lesson");
    }
}

#[test]
fn the_last_marine_is_told_what_to_do_and_for_how_long() {
    let scene = Scene { extraction: Some(Extraction { seat: 2, ticks_left: 421 }), ..underway(FOUR) };
    assert_says(&text(&scene, SMALL), &["P3 is the last marine: keep the specimen alive! Extraction in 8"]);
}

#[test]
fn match_point_is_announced_as_a_round_begins() {
    let mut scene = sketch(FOUR);
    scene.players[1].credits = 6;
    assert_says(&text(&scene, SMALL), &["Round 1 · Test"]);
    scene.players[1].credits = 7;
    assert_says(&text(&scene, SMALL), &["MATCH POINT for P2"]);
    scene.players.iter_mut().for_each(|player| player.credits = 7);
    assert_says(&text(&scene, SMALL), &["MATCH POINT for everyone"]);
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

#[test]
fn every_table_shows_burn_counts_their_leader_and_weapons_at_every_width() {
    for (seats, width) in (1..=8).flat_map(|seats| (80..=250).step_by(17).map(move |width| (seats, width))) {
        let mut scene = underway(&format!("{}*N", &"12345678"[..seats]));
        for seat in 0..seats {
            (scene.players[seat].credits, scene.players[seat].burned) = (11, 40 + seat as u32);
            marine(&mut scene, seat).weapon = Some(Weapon { kind: PickupKind::Flamer, shots: 5 });
        }
        let text = text(&scene, Rect::new(0, 0, width, 24));
        let counts: Vec<_> = (1..seats).map(|seat| format!("△{}", 39 + seat)).collect();
        assert_says(&text, &counts.iter().map(String::as_str).collect::<Vec<_>>());
        assert_says(&text, &[&format!("▲{}", 39 + seats), "Nests 1"]);
        assert_eq!(text.matches("F5").count() + text.matches("flamer 5").count(), seats, "{text}");
    }
}

#[test]
fn the_caption_tells_of_pickups_a_shut_eye_and_sudden_death() {
    let mut scene = underway(FOUR);
    info(&mut scene).members[1].human = false;
    let (at, kind) = (TilePos::new(11, 0), PickupKind::Rail);
    let shut_by = |by| [Event::EyeShut { at }, Event::Burned { by, at, what: Burn::NestHit }];
    let told = |events: &[Event]| text(&Scene { events: events.to_vec(), ..scene.clone() }, SMALL);
    assert_says(&told(&[Event::PickedUp { seat: 0, kind }]), &["P1 got RAIL. Whole lane, friends too."]);
    assert_says(&told(&[Event::PickedUp { seat: 1, kind }]), &["P2 got RAIL "]);
    assert_says(&told(&shut_by(0)), &["Hit it from another"]);
    assert!(!told(&shut_by(1)).contains("Hit it"), "a bot needs no lesson");
    assert_says(&told(&[Event::SuddenDeath, Event::PickedUp { seat: 0, kind }]), &["SUDDEN DEATH"]);

    let drowned =
        Event::Death { seat: 0, at: scene.players[0].at(), cause: Cause::Kreep, by: None, kind: None };
    scene.sudden_death = Some(SuddenDeath { ring: 1, timer: 60, period: 60 });
    next_tick(&mut scene, &[Event::Flooded, drowned]);
    assert_says(&text(&scene, SMALL), &["P1 drowned in the flood."]);
}

#[test]
fn the_rows_follow_each_change_from_one_frame_to_the_next() {
    let changes: [fn(&mut Scene); 14] = [
        |scene| scene.players[0].credits = 3,
        |scene| scene.players[1].burned = 9,
        |scene| scene.players[1].marked = true,
        |scene| scene.players[2].spare_lives = 2,
        |scene| marine(scene, 0).ammo = Some(4),
        |scene| marine(scene, 0).weapon = Some(Weapon { kind: PickupKind::Rail, shots: 3 }),
        |scene| scene.players[3].body = Body::Drone(drone(TilePos::new(1, 0).centre())),
        |scene| scene.players[3].body = Body::Respawning { at: TilePos::new(1, 0).centre() },
        |scene| Arc::make_mut(&mut scene.info).members[2].name = "Ada".to_owned(),
        |scene| scene.kreep += 1,
        |scene| scene.nests += 1,
        |scene| scene.time_left = Some(1801),
        |scene| scene.time_left = Some(1800),
        |scene| scene.sudden_death = Some(SuddenDeath { ring: 1, timer: 60, period: 60 }),
    ];
    let status = |renderer: &mut Renderer, scene: &Scene| {
        let frame = drawn(renderer, scene, SMALL);
        let rows = frame.content.chunks(SMALL.width.into());
        rows.filter(|row| row.iter().all(|cell| !cell.symbol().is_empty())).collect::<Vec<_>>().concat()
    };
    let (mut scene, mut kept) = (underway(FOUR), renderer(Depth::Truecolor));
    for (change, number) in changes.into_iter().zip(1..) {
        let before = status(&mut kept, &scene);
        change(&mut scene);
        let after = status(&mut renderer(Depth::Truecolor), &scene);
        assert_ne!(before, after, "change {number}");
        (0..2).for_each(|_| assert_eq!(status(&mut kept, &scene), after, "change {number}"));
    }
}
