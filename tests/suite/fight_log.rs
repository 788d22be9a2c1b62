//! The fight's events in `simulate`'s log. Each test sets the rules that it depends on.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::support::{Home, named};

const FIGHT_EVENTS: [&str; 5] = ["hatch", "lash", "drop", "pickup", "sudden_death"];
const NEST_ROOM: &str = "growth = 0\nmap = '''\n1........\n......N..\n2........\n'''";
/// Everything comes as early and as often as the settings allow.
const BUSY: &str = "[rules]\nsafe_start = 0\n\
    [rules.fight]\nhatch_period = 30\ndrop_period = 120\nsudden_death_at = 600\n";

fn simulate(level: &str, settings: &str, script: &str, flags: &str) -> Vec<Value> {
    let home = Home::new();
    home.write("level.toml", level);
    home.write("settings.toml", settings);
    home.write("script", script);
    let call = format!("simulate --level level.toml --config settings.toml --script script {flags}");
    home.run(&call.split(' ').collect::<Vec<_>>()).events()
}

fn kinds(events: &[Value], name: &str) -> BTreeSet<String> {
    named(events, name).iter().filter_map(|event| Some(event["kind"].as_str()?.to_owned())).collect()
}

#[test]
fn a_lash_names_its_lane_and_its_kill() {
    let settings = "[rules]\nsafe_start = 0\npickups = false\nfire_period = 18\n\
        [rules.fight]\nlash_bolts = 3\nlash_warning = 40";
    let script = "0 1 +fire\n40 1 -fire";
    let events = simulate("growth = 0\nmap = '1..******'", settings, script, "--seats script --ticks 120");
    let lash = named(&events, "lash")[0];
    let tick = &lash["tick"];
    assert_eq!(*lash, json!({"tick": tick, "event": "lash", "from": [4, 0], "to": [0, 0]}));
    assert_eq!(
        *named(&events, "death")[0],
        json!({"tick": tick, "event": "death", "seat": 1, "cause": "kreep", "kind": "lash"})
    );
}

#[test]
fn creatures_hatch_beside_a_nest_and_their_kills_keep_the_cause_kreep() {
    let settings = "[rules]\nsafe_start = 0\npickups = false\n[rules.fight]\nhatch_period = 30\n\
        [rules.credits]\nto_win = 1000\nmost_rounds = 40";
    let events = simulate(NEST_ROOM, settings, "", "--seats script,script");
    assert_eq!(kinds(&events, "hatch"), ["charger", "crawler", "pod"].map(String::from).into());
    let sides = [json!([5, 1]), json!([7, 1]), json!([6, 0]), json!([6, 2])];
    assert!(named(&events, "hatch").iter().all(|hatch| sides.contains(&hatch["at"])));
    assert!(
        named(&events, "death").iter().all(|death| death["cause"] == "kreep" && death.get("by").is_none())
    );
    let killers = kinds(&events, "death");
    assert!(killers.contains("crawler") && killers.is_subset(&kinds(&events, "hatch")), "{killers:?}");
}

#[test]
fn a_marine_who_walks_over_a_drop_picks_it_up() {
    let settings = "[rules]\ncreatures = false\n[rules.fight]\ndrop_period = 120";
    let pacing = |lap: u32| {
        let (out, back) = (lap * 200, lap * 200 + 100);
        format!("{out} 1 -left\n{out} 1 +right\n{back} 1 -right\n{back} 1 +left\n")
    };
    let script: String = (0..5).map(pacing).collect();
    let events = simulate("growth = 0\nmap = '1.......|*'", settings, &script, "--seats script --ticks 1000");
    let pickup = named(&events, "pickup")[0];
    assert_eq!(
        *pickup,
        json!({"tick": pickup["tick"], "event": "pickup", "seat": 1, "kind": pickup["kind"]})
    );
    let is_its_drop = |drop: &Value| {
        drop["kind"] == pickup["kind"]
            && drop["at"][1] == 0
            && drop["tick"].as_u64() <= pickup["tick"].as_u64()
    };
    assert!(named(&events, "drop").into_iter().any(is_its_drop), "{events:?}");
}

#[test]
fn sudden_death_begins_once_at_its_setting_and_ends_an_idle_round() {
    let settings = "[rules]\ncreatures = false\npickups = false\n[rules.fight]\nsudden_death_at = 600";
    let events = simulate(NEST_ROOM, settings, "", "--seats script");
    assert_eq!(named(&events, "sudden_death"), [&json!({"tick": 600, "event": "sudden_death"})]);
    let death = named(&events, "death")[0];
    assert_eq!(*death, json!({"tick": death["tick"], "event": "death", "seat": 1, "cause": "kreep"}));
    assert_eq!(named(&events, "round_end")[0]["outcome"], "overrun");
}

#[test]
fn the_end_of_a_match_reveals_each_bots_character() {
    let level = "growth = 0\nmap = '1.2.3.*'";
    let settings = "[rules]\nround_limit = 60\n[rules.credits]\nmost_rounds = 1";
    let events = simulate(level, settings, "", "--seats script,bot:coward,bot");
    let characters = &named(&events, "match_end")[0]["characters"];
    assert_eq!((&characters[0], &characters[1]), (&Value::Null, &json!("coward")));
    assert!(["loyal", "greedy", "traitor", "coward"].contains(&characters[2].as_str().unwrap()));
}

#[test]
fn a_practice_level_has_no_fight() {
    let fight_in = |level: &str| {
        let events = simulate(level, BUSY, "0 1 +fire", "--seats script,script --ticks 2000");
        FIGHT_EVENTS.into_iter().filter(|name| !named(&events, name).is_empty()).count()
    };
    assert!(fight_in(NEST_ROOM) >= 2);
    // Crates are in the line of fire, since they can hold pickups.
    assert_eq!(fight_in(&format!("map = '''\n1{}\n2........\n'''", "x".repeat(60))), 0);
}
