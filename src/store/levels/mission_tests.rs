//! Mission files, good and bad.

use super::tests::{assert_refused, parsed};
use super::*;
use crate::game::Mission;
use crate::scene::{CargoKind, CreatureKind, Deed, Feat, MissionGoal, Mutator, PickupKind};

const SAMPLE: &str = include_str!("../../../tests/samples/mission.toml");

/// A purge with one more line, which is the second.
fn with(line: &str) -> String {
    format!("goal = 'purge'\n{line}\nmap = '1.*'")
}

#[test]
fn the_sample_opens_whole() {
    let expected = Mission {
        story: "One sleeper is left, and the ice is going.".into(),
        par: 40,
        feat: Feat { deed: Deed::Shots, count: 12, is_limit: true },
        lives: 2,
        limit: 120,
        cargo: CargoKind::Survivor,
        creatures: vec![CreatureKind::Crawler, CreatureKind::Pod],
        hatch_period: 400,
        lashes: false,
        lash_warning: Some(48),
        nest_hits: Some(4),
        drops: vec![PickupKind::Shield],
        mutators: [Mutator::Ricochet].into_iter().collect(),
        wave_period: 30,
        ..Mission::new(MissionGoal::Carry)
    };
    let level = parsed(SAMPLE).unwrap();
    assert_eq!((level.mission.as_deref(), level.warnings()), (Some(&expected), Vec::new()));
}

#[test]
fn untidy_files_give_the_same_mission() {
    for untidy in [
        SAMPLE.replace('\n', " \t\n  "),
        SAMPLE.replace("goal = \"carry\"", "Goal = \"Carry\""),
        SAMPLE.replace("hatch_period", "hatch-period"),
        SAMPLE.replace("[\"shield\"]", "\"Shield\""),
        SAMPLE.replace("at most 12 shots", "At  most 12 shot"),
        SAMPLE.replace("lashes = false", "lashes = No"),
        SAMPLE.replace("#E", "#e").replace(".S.", ".s."),
    ] {
        assert_eq!(parsed(&untidy), parsed(SAMPLE), "{untidy}");
    }
}

#[test]
fn a_bad_field_gets_its_place_cause_and_remedy() {
    assert_refused("goal = 'excape'\nmap = '1'", 1, 8, "did you mean \"escape\"");
    assert_refused("map = '1.*'\npar = 30", 2, 1, "only for a mission; add a line such as goal");
    assert_refused("gaol = 'purge'\nmap = '1.*'", 1, 1, "did you mean \"goal\"");
    for (line, column, words) in [
        ("livs = 2", 1, "did you mean \"lives\""),
        ("lives = 0", 9, "use a number from 1 to 9"),
        ("par = '1:30'", 7, "a whole number from 1 to 1800"),
        ("swarms = 3", 1, "only for the goal hold; change the goal, or remove this line"),
        ("creatures = ['crawler', 'crab']", 25, "unknown creature \"crab\""),
        ("creatures = 3", 13, "a list of names in quotes"),
        ("lashes = 'off'", 10, "true or false"),
        ("feat = 'be quick'", 8, "write it like \"no deaths\""),
        ("feat = 'no dethes'", 8, "did you mean \"deaths\""),
        ("feat = 'at least 2 lures'", 8, "never be done; add \"charger\" to creatures"),
    ] {
        assert_refused(&with(line), 2, column, words);
    }
}

#[test]
fn a_map_that_cannot_be_won_is_refused_at_the_tile_at_fault() {
    for (fields, map, column, words) in [
        ("goal = 'escape'", "W1.", 7, "needs the airlock; put E on the map"),
        ("goal = 'purge'", "1..", 7, "no KREEP to purge; add a nest"),
        ("goal = 'purge'", "1*H", 10, "no use for the ward"),
        ("goal = 'purge'", "1*P", 10, "add a line such as drops"),
        ("goal = 'escape'", "W1__E", 12, "open a way to it from every spawn"),
        ("goal = 'escape'", "W#1.E", 12, "put W in the same space as the crew"),
        ("goal = 'hold'", "1H.#@", 12, "walled in"),
        ("goal = 'hold'", "1H_.@", 12, "no swarm would come"),
        ("goal = 'carry'\ncargo = 'survivor'", "E1_S", 11, "nobody can leap with a survivor"),
        ("name = 'Plain'", "1.E", 10, "make this a mission with a goal line"),
    ] {
        assert_refused(&format!("map = '{map}'\n{fields}"), 1, column, words);
    }
    assert!(parsed("map = '1H_.@'\ngoal = 'hold'\ncreatures = 'pod'").is_ok());
}

#[test]
fn the_manual_explains_every_field() {
    let manual = include_str!("../../../docs/missions.md");
    for field in mission::field_names() {
        assert!(manual.contains(&format!("| `{field}` |")), "{field}");
    }
}
