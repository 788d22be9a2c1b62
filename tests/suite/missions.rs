//! Missions on the command line.

use serde_json::{Value, json};

use crate::support::{Home, named};

const SAMPLE: &str = include_str!("../samples/mission.toml");
const SHOOTING_GALLERY: &str = "goal = 'purge'\nfeat = 'at least 9 shots'\ngrowth = 0\nmap = '1...*'";

fn listed(home: &Home, command: &str) -> Vec<Value> {
    serde_json::from_str(&home.run(&[command, "--json"]).ok()).unwrap()
}

#[test]
fn missions_lists_the_campaign_and_then_the_players_own_and_levels_lists_neither() {
    let home = Home::new();
    home.write("data/termkreep/levels/a-boat.toml", SAMPLE);
    let missions = listed(&home, "missions");
    let brief = |row: &Value| json!([row["id"], row["name"], row["goal"], row["medals"]]);
    assert_eq!(brief(&missions[0]), json!(["first-light", "First Light", "purge", 0]));
    assert_eq!(brief(&missions[24]), json!(["a-boat", "Last Boat", "carry", 0]));
    let (table, levels) = (home.run(&["missions"]).ok(), listed(&home, "levels"));
    for mission in &missions {
        assert!(table.contains(mission["name"].as_str().unwrap()));
        assert!(levels.iter().all(|level| level["id"] != mission["id"]));
    }
}

#[test]
fn the_manual_lists_the_campaign_as_it_is() {
    let manual = include_str!("../../docs/missions.md");
    for mission in listed(&Home::new(), "missions") {
        let [id, goal, feat] = ["id", "goal", "feat"].map(|field| mission[field].as_str().unwrap());
        let row = format!("| `{id}` | {goal} | {} s | {feat} |", mission["par"]);
        assert!(manual.contains(&row), "docs/missions.md lacks {row}");
    }
}

#[test]
fn the_manuals_example_passes_check_and_a_bot_wins_it() {
    let (_, rest) = include_str!("../../docs/missions.md").split_once("```toml").unwrap();
    let home = Home::new();
    home.write("errand.toml", rest.split_once("```").unwrap().0);
    let checked = home.run(&["check", "errand.toml"]);
    assert_eq!(checked.stderr, "");
    assert!(checked.ok().contains("a mission with the goal carry"));
    let events = home.run(&["simulate", "--mission", "errand.toml", "--seats", "bot:loyal:hard"]).events();
    assert_eq!(named(&events, "mission_end")[0]["won"], true);
}

#[test]
fn simulate_ends_with_the_first_win_or_loss_and_its_replay_tells_the_same() {
    let home = Home::new();
    home.write("gallery.toml", format!("limit = 5\n{SHOOTING_GALLERY}"));
    for (script, won, earned) in [("0 1 +fire", true, json!(["finish", "par"])), ("", false, json!([]))] {
        home.write("script", script);
        let call = "simulate --mission gallery.toml --seats script --script script --record replay";
        let events = home.run(&call.split(' ').collect::<Vec<_>>()).events();
        let [.., round_end, end, match_end] = &events[..] else { panic!("{events:?}") };
        assert_eq!([&round_end["event"], &match_end["event"]], ["round_end", "match_end"]);
        let medals = earned.as_array().unwrap().len();
        assert_eq!(
            *end,
            json!({"tick": round_end["tick"], "event": "mission_end", "mission": "gallery", "won": won,
                "medals": medals, "earned": earned})
        );
        assert_eq!(home.run(&["replay", "replay", "--events"]).events(), events);
    }
}

#[test]
fn a_wrong_call_or_a_broken_file_says_what_to_do() {
    let home = Home::new();
    home.write("plain.toml", "map = '1.*'");
    home.write("broken.toml", SAMPLE.replace("lives = 2", "lives = 20"));
    for (call, status, words) in [
        ("simulate --mission frist-light", 2, "did you mean \"first-light\""),
        ("simulate --level first-light", 2, "play it with --mission"),
        ("simulate --mission first-light --level core", 2, "cannot be used with"),
        ("simulate --mission first-light --seats bot,bot,bot,bot,bot", 2, "4"),
        ("simulate --mission plain.toml", 1, "not a mission; add a line such as goal"),
        (
            "simulate --mission broken.toml",
            1,
            "broken.toml, line 8, column 9: lives = 20 is out of range; use",
        ),
        ("check broken.toml", 1, "broken.toml, line 8, column 9"),
    ] {
        let run = home.run(&call.split(' ').collect::<Vec<_>>());
        assert!(run.status == Some(status) && run.stderr.contains(words), "{call}: {run:?}");
    }
}

#[test]
fn bench_gives_a_missions_wins_and_time_at_each_skill_and_notices_a_win_by_standing_still() {
    let home = Home::new();
    home.write("gallery.toml", format!("limit = 5\n{SHOOTING_GALLERY}"));
    let run = home.run(&["bench", "missions", "--mission", "gallery.toml", "--matches", "2", "--check"]);
    let line = |start: &str| run.stdout.lines().find(|line| line.trim_start().starts_with(start)).unwrap();
    assert!(["Easy", "Normal", "Hard"].iter().all(|skill| line("Mission ").contains(skill)), "{run:?}");
    assert_eq!(line("gallery").matches("100%").count(), 6, "{run:?}");
    assert!(run.status == Some(1) && line("Wins by standing still").contains("MISSED"), "{run:?}");
}
