use super::*;
use crate::scene::sketch::sketch;
use crate::scene::{
    Attacker, Cause, Character, CreatureKind, Direction, Event, Lane, Outcome, PickupKind, StepKind, TilePos,
};

fn logged(tick: u32, events: Vec<Event>) -> String {
    let mut log = EventLog::new(Vec::new());
    log.write(&Scene { tick, events, ..sketch("1.2") }).unwrap();
    String::from_utf8(log.out).unwrap()
}

#[test]
fn each_event_has_its_fields_in_order() {
    let (from, to) = (TilePos::new(1, 2), TilePos::new(2, 2));
    let step = |kind| Event::Step { seat: 0, from, to, kind };
    let death = |cause, by| Event::Death { seat: 1, at: to.centre(), cause, by, kind: None };
    let mauling =
        |kind| Event::Death { seat: 1, at: to.centre(), cause: Cause::Kreep, by: None, kind: Some(kind) };
    let ending = |winner, characters| Event::MatchEnd { winner, credits: vec![12, 0], characters };
    let moved = r#""seat":1,"from":[1,2],"to":[2,2]"#;
    for (event, line) in [
        (Event::RoundStart, r#""round_start","level":"test","round":1"#),
        (step(StepKind::Walk), &format!(r#""step",{moved}"#)),
        (step(StepKind::Late), &format!(r#""step",{moved},"late":true"#)),
        (step(StepKind::Conveyor), &format!(r#""step",{moved},"conveyor":true"#)),
        (Event::Leap { seat: 0, from, to }, &format!(r#""leap",{moved}"#)),
        (Event::Teleport { seat: 0, from, to }, &format!(r#""teleport",{moved}"#)),
        (Event::Face { seat: 0, direction: Direction::Up }, r#""face","seat":1,"direction":"up""#),
        (Event::Shot { seat: 1, direction: Direction::Left }, r#""shot","seat":2,"direction":"left""#),
        (death(Cause::Shot, Some(0)), r#""death","seat":2,"cause":"shot","by":1"#),
        (death(Cause::Pit, None), r#""death","seat":2,"cause":"pit""#),
        (Event::Spawn { seat: 0, at: to }, r#""spawn","seat":1,"at":[2,2]"#),
        (Event::Blast { by: 0, at: to }, r#""blast","at":[2,2],"by":1"#),
        (Event::Stunned { seat: 0, by: 1 }, r#""stun","seat":1,"by":2"#),
        (Event::Marked { seat: 0 }, r#""marked","seat":1"#),
        (Event::Dash { seat: 0 }, r#""dash","seat":1"#),
        (Event::ShieldBroken { seat: 0 }, r#""shield","seat":1"#),
        (Event::LastMarine { seat: 0 }, r#""last_marine","seat":1"#),
        (
            Event::RoundEnd { outcome: Outcome::Purged, credits: vec![4, 2] },
            r#""round_end","outcome":"purged","credits":[4,2]"#,
        ),
        (mauling(Attacker::Lash), r#""death","seat":2,"cause":"kreep","kind":"lash""#),
        (
            mauling(Attacker::Creature(CreatureKind::Charger)),
            r#""death","seat":2,"cause":"kreep","kind":"charger""#,
        ),
        (Event::Hatch { kind: CreatureKind::Pod, at: to }, r#""hatch","kind":"pod","at":[2,2]"#),
        (
            Event::Lash { lane: Lane { from, to, direction: Direction::Right } },
            r#""lash","from":[1,2],"to":[2,2]"#,
        ),
        (Event::Drop { kind: PickupKind::Rail, at: to }, r#""drop","kind":"rail","at":[2,2]"#),
        (
            Event::PickedUp { seat: 0, kind: PickupKind::RapidFire },
            r#""pickup","seat":1,"kind":"rapid-fire""#,
        ),
        (Event::SuddenDeath, r#""sudden_death""#),
        (
            ending(Some(0), vec![None, Some(Character::Traitor)]),
            r#""match_end","winner":1,"credits":[12,0],"characters":[null,"traitor"]"#,
        ),
        (ending(None, Vec::new()), r#""match_end","winner":null,"credits":[12,0]"#),
    ] {
        assert_eq!(logged(7, vec![event]), format!("{{\"tick\":7,\"event\":{line}}}\n"));
    }
}

#[test]
fn first_lives_and_scenery_are_left_out() {
    let at = TilePos::new(0, 0);
    assert_eq!(logged(0, vec![Event::Spawn { seat: 0, at }, Event::Budded { at }]), "");
}

#[test]
fn a_live_log_is_whole_once_it_is_dropped() {
    let file = tempfile::NamedTempFile::new().unwrap();
    EventLog::live(file.path()).unwrap().phones("http://127.0.0.1:1/\"").unwrap();
    let line = r#"{"tick":0,"event":"phones","url":"http://127.0.0.1:1/\""}"#;
    assert_eq!(std::fs::read_to_string(&file).unwrap(), format!("{line}\n"));
}
