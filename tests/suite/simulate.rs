//! `termkreep simulate`, and the flags that it shares with `play`.

use std::io::Read;
use std::process::Stdio;

use serde_json::{Value, json};

use crate::support::{Home, named};

/// `INSTA_UPDATE=always cargo test golden` writes these logs again.
#[test]
fn golden_logs() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/golden");
    for (name, seats, ticks) in [("course", "script", "240"), ("betrayal", "script,script,script", "445")] {
        let (level, script) = (format!("{folder}/{name}.toml"), format!("{folder}/{name}.script"));
        let arguments = [
            "simulate",
            "--level",
            &level,
            "--script",
            &script,
            "--seats",
            seats,
            "--ticks",
            ticks,
            "--seed",
            "1",
            "--config",
            "rules.toml",
        ];
        let home = Home::new();
        // The scripts are timed to this safe start, and drops would tie the logs to the balance.
        home.write("rules.toml", "[rules]\nsafe_start = 300\npickups = false");
        let log = home.run(&arguments).ok();
        insta::with_settings!({ snapshot_path => folder, prepend_module_to_snapshot => false, omit_expression => true }, {
            insta::assert_snapshot!(name, log);
        });
    }
}

#[test]
fn four_bots_play_a_match_to_its_end_with_the_same_bytes_every_time() {
    let home = Home::new();
    let log = home.run(&["simulate", "--seed", "1"]).ok();
    assert_eq!(home.run(&["simulate", "--seed", "1"]).ok(), log);
    assert!(!log.starts_with(&home.run(&["simulate", "--seed", "2", "--ticks", "300"]).ok()));

    let events: Vec<Value> = log.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let paid = |seat: usize| {
        named(&events, "round_end").iter().map(|end| end["credits"][seat].as_u64().unwrap()).sum()
    };
    let totals: Vec<u64> = (0..4).map(paid).collect();
    let end = events.last().unwrap();
    assert_eq!((&end["event"], &end["credits"]), (&json!("match_end"), &json!(totals)));
    assert!(totals[end["winner"].as_u64().unwrap() as usize - 1] >= 12);
}

#[test]
fn match_k_uses_seed_plus_k() {
    let home = Home::new();
    home.write("short.toml", "[rules]\nround_limit = 90\n[rules.credits]\nmost_rounds = 2");
    let run = |seed, matches| {
        home.run(&["simulate", "--config", "short.toml", "--seed", seed, "--matches", matches]).ok()
    };
    assert_eq!(run("5", "2"), run("5", "1") + &run("6", "1"));
}

#[test]
fn script_ticks_count_across_rounds_while_the_log_restarts() {
    let home = Home::new();
    home.write("dot.toml", "growth = 0\nmap = '1.*'");
    home.write("taps", "0 1 +fire\n0 1 -fire\n15 1 +fire");
    let events = home
        .run(&["simulate", "--level", "dot.toml", "--seats", "script", "--script", "taps", "--ticks", "16"])
        .events();
    let ticks =
        |name| named(&events, name).iter().map(|event| event["tick"].as_u64().unwrap()).collect::<Vec<_>>();
    assert_eq!((ticks("round_end"), ticks("shot")), (vec![4], vec![0, 10]));
}

#[test]
fn the_default_seats_shrink_to_the_spawns() {
    let home = Home::new();
    home.write("pair.toml", "map = '1*2'");
    let events = home.run(&["simulate", "--level", "pair.toml", "--seed", "1", "--ticks", "2000"]).events();
    assert_eq!(named(&events, "round_end")[0]["credits"].as_array().unwrap().len(), 2);
}

#[test]
fn the_resolver_flag_decides_whether_a_tap_is_served() {
    let home = Home::new();
    home.write("tap", "0 1 +right\n27 1 +up\n30 1 -up");
    let lanes = ["fixed", "recent", "buffered", "intent"].map(|resolver| {
        let arguments = [
            "--level",
            "practice-lanes",
            "--seats",
            "script",
            "--script",
            "tap",
            "--ticks",
            "60",
            "--resolver",
            resolver,
        ];
        let events = home.run(&[&["simulate"], &arguments[..]].concat()).events();
        named(&events, "step").iter().filter(|step| step["from"][1] != step["to"][1]).count()
    });
    assert_eq!(lanes, [0, 0, 0, 1]);
}

#[test]
fn a_wrong_call_exits_with_2_and_says_what_would_be_right() {
    let home = Home::new();
    home.write("pair.toml", "map = '1*2'");
    for (call, remedy) in [
        ("simulate --mutators sheild", "shield"),
        ("simulate --resolver buffer", "buffered"),
        ("simulate --seats bot:gredy", "greedy"),
        ("simulate --seats script:loyal", "only a bot"),
        ("simulate --seats bot,bot,bot --level pair.toml", "spawns for 2"),
        ("simulate --seats bot,bot,bot,bot,bot,bot,bot,bot,bot", "holds 8"),
        ("simulate --seats arrows", "use script or bot"),
        ("simulate --level practise", "practice"),
        ("simulate --level practice", "--ticks"),
        ("simulate --matches 2 --record out", "one match"),
        ("simulate --matches 0", "--matches"),
        ("play --seats wasd,wasd", "twice"),
        ("play --seats phone", "--phones"),
        ("play --keyboard hol", "hold"),
        ("--calm play", "after it"),
    ] {
        let run = home.run(&call.split(' ').collect::<Vec<_>>());
        assert_eq!((run.status, run.stdout.as_str()), (Some(2), ""), "{call}");
        assert!(run.stderr.contains(remedy), "{call}: {}", run.stderr);
    }
}

#[test]
fn a_closed_pipe_is_a_quiet_exit() {
    let home = Home::new();
    let mut command = home.command(&["simulate", "--matches", "100000"]);
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0; 10]).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr.len()), (Some(0), 0));
}

#[test]
fn every_command_has_examples_completions_and_a_manual_page() {
    let home = Home::new();
    let (completions, manual) = (home.run(&["completions", "bash"]).ok(), home.run(&["man"]).ok());
    home.run(&["man", "--into", "pages"]).ok();
    let commands =
        "play simulate check levels missions edit share add replay lab doctor config bench completions man";
    for command in commands.split(' ') {
        let help = home.run(&[command, "--help"]).ok();
        assert!(help.contains("Examples:") && help.contains("--config"), "{command}: {help}");
        assert!(
            completions.contains(command) && manual.contains(&format!("termkreep\\-{command}")),
            "{command}"
        );
        assert!(home.path(format!("pages/termkreep-{command}.1")).exists(), "{command}");
    }
}
