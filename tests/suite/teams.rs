//! `--teams` and `--to-win`, and teams in the log and in replays.

use serde_json::json;

use crate::support::{Home, named};

/// The second spawn's first shot ends a round.
const GALLERY: &str = "name = 'Gallery'\ngrowth = 0\nmap = '''\n1.3.4\n#####\n2...*\n'''";

fn simulate(home: &Home, more: &[&str]) -> crate::support::Run {
    home.write("gallery.toml", GALLERY);
    let arguments = ["simulate", "--level", "gallery.toml", "--seats", "script,bot:loyal,script,script"];
    home.run(&[&arguments, more].concat())
}

#[test]
fn the_winning_team_is_in_the_log_and_in_the_replay() {
    let home = Home::new();
    let events =
        simulate(&home, &["--teams", "1,3,1,3", "--to-win", "7", "--record", "teams.replay"]).events();
    let end = named(&events, "match_end")[0];
    assert_eq!([&end["team"], &end["winner"], &end["credits"]], [&json!(3), &json!(2), &json!([4, 8, 4, 8])]);
    assert_eq!(home.run(&["replay", "teams.replay", "--events"]).events(), events);
}

#[test]
fn without_teams_the_log_names_none() {
    let events = simulate(&Home::new(), &["--to-win", "1"]).events();
    let end = named(&events, "match_end")[0];
    assert_eq!((end.get("team"), &end["credits"]), (None, &json!([2, 4, 2, 2])));
}

#[test]
fn a_wrong_list_or_length_is_a_wrong_call_that_says_why() {
    let calls: [(&[&str], &str); 10] = [
        (&["--teams", "1,2"], "2 entries for 4 seats"),
        (&["--teams", "1,2,1,2,1"], "5 entries for 4 seats"),
        (&["--teams", "2,2,2,2"], "two to four teams"),
        (&["--teams", "0,1,1,2"], "1, 2, 3 or 4"),
        (&["--teams", "1,2,3,5"], "1, 2, 3 or 4"),
        (&["--teams", "1,,2,2"], "1, 2, 3 or 4"),
        (&["--teams", ""], "1, 2, 3 or 4"),
        (&["--teams", "1,1,2,2", "--mutators", "truce"], "one crew"),
        (&["--to-win", "0"], "1..=1000"),
        (&["--to-win", "1001"], "1..=1000"),
    ];
    for (flags, reason) in calls {
        let run = simulate(&Home::new(), flags);
        assert!(run.status == Some(2) && run.stderr.contains(reason), "{flags:?}: {}", run.stderr);
    }
}
