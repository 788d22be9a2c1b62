//! `share` and `add`.

use serde_json::Value;

use crate::support::Home;

const LEVELS: &str = "data/termkreep/levels";
const SHAFT: &str = "name = \"../Shaft\"\nauthor = \"Ash\"\nmap = '''\n#1.N.2#\n'''\n";

fn own(home: &Home) -> Vec<Value> {
    let levels: Vec<Value> = serde_json::from_str(&home.run(&["levels", "--json"]).ok()).unwrap();
    levels.into_iter().filter(|level| level["file"].is_string()).collect()
}

#[test]
fn a_code_is_one_line_and_becomes_a_file_in_another_home() {
    let (mine, friends) = (Home::new(), Home::new());
    mine.write("shaft.toml", SHAFT);
    let code = mine.run(&["share", "shaft.toml"]).ok();
    assert!(code.strip_suffix('\n').unwrap().bytes().all(|letter| letter.is_ascii_alphanumeric()), "{code}");
    let (head, tail) = code.split_at(30);
    assert!(
        friends
            .run(&["add", &format!("> `{head}"), &format!("> {tail}`")])
            .ok()
            .contains("play --level shaft")
    );
    assert_eq!(std::fs::read_to_string(friends.path(LEVELS).join("shaft.toml")).unwrap(), SHAFT);

    friends.write("message.txt", format!("Try this one:\r\n{head}\r\n{tail}"));
    assert!(friends.run(&["add", "message.txt"]).ok().contains("already have"));
    friends.write("Shaft.toml", SHAFT.replace("Ash", "Kit"));
    friends.run(&["add", "Shaft.toml"]).ok();
    let authors: Vec<_> =
        own(&friends).iter().map(|level| format!("{} {}", level["id"], level["author"])).collect();
    assert_eq!(authors, [r#""shaft" "Ash""#, r#""shaft-2" "Kit""#]);
}

#[test]
fn a_mission_travels_too_and_hides_nothing_that_is_built_in() {
    let home = Home::new();
    let missions =
        |home: &Home| serde_json::from_str::<Vec<Value>>(&home.run(&["missions", "--json"]).ok()).unwrap();
    let before = missions(&home);
    let code = home.run(&["share", before[0]["id"].as_str().unwrap()]).ok();
    assert!(home.run(&["add", &code]).ok().contains("--mission"));
    let after = missions(&home);
    assert_eq!((&after[..before.len()], &after[before.len()]["name"]), (&before[..], &before[0]["name"]));
}

#[test]
fn an_id_that_an_arena_and_a_mission_share_names_the_players_own_file() {
    let home = Home::new();
    for (id, goal) in [("hothouse", "goal = 'purge'"), ("first-light", "")] {
        let file =
            home.write(format!("{LEVELS}/{id}.toml"), format!("name = 'Homemade'\n{goal}\nmap = '1.*'"));
        assert_eq!(home.run(&["share", id]).ok(), home.run(&["share", file.to_str().unwrap()]).ok(), "{id}");
        #[cfg(unix)]
        crate::support::Pty::kitty(&home, &["edit", id]).start().wait_for("Homemade");
    }
}

#[test]
fn what_is_damaged_or_unknown_adds_nothing() {
    let home = Home::new();
    let code = home.run(&["share", "hothouse"]).ok();
    home.write("bad.toml", "map = '..'");
    for (call, status, cause) in [
        (["add", &code[..100]], 1, "cut short"),
        (["add", &format!("{}{}", &code[..99], &code[98..])], 1, "damaged"),
        (["add", "hello"], 1, "no level code"),
        (["add", &"K".repeat(70_000)], 1, "64 KiB"),
        (["add", "missing.toml"], 1, "no such file"),
        (["add", "bad.toml"], 1, "bad.toml, line 1"),
        (["share", "bad.toml"], 1, "no spawn"),
        (["share", "hothose"], 2, "hothouse"),
        (["edit", "hothose"], 2, "hothouse"),
    ] {
        let run = home.run(&call);
        assert!(
            run.status == Some(status) && run.stderr.contains(cause) && run.stdout.is_empty(),
            "{cause}: {run:?}"
        );
    }
    assert!(!home.path(LEVELS).exists());
}

#[test]
fn the_sample_code_opens() {
    let home = Home::new();
    home.run(&["add", concat!(env!("CARGO_MANIFEST_DIR"), "/tests/samples/level.code")]).ok();
    home.write("sample.toml", include_str!("../samples/level.toml"));
    assert!(home.run(&["add", "sample.toml"]).ok().contains("already have"));
}

/// Each gets 20 MB of memory and 5 s of processor time.
#[test]
#[cfg(target_os = "linux")]
fn damaged_random_and_swollen_codes_are_refused_under_a_cap_on_memory() {
    use rand::distr::{Alphanumeric, SampleString};
    use rand::{RngExt, SeedableRng};

    let home = Home::new();
    let refusal = |code: &str| {
        let mut capped = std::process::Command::new("sh");
        capped.args([
            "-c",
            "ulimit -d 20000 && ulimit -t 5 && exec \"$@\"",
            "sh",
            crate::support::BINARY,
            "add",
            code,
        ]);
        let output = capped.envs(home.variables()).output().unwrap();
        assert_eq!(output.status.code(), Some(1), "{output:?}");
        String::from_utf8_lossy(&output.stderr).into_owned()
    };
    // Sound codes, of 32 MiB of one letter and of a list of half a million numbers.
    assert!(refusal(include_str!("../cases/endless.code")).contains("1 MiB"));
    assert!(refusal(include_str!("../cases/crowded.code")).contains("far more"));

    let sound = include_str!("../samples/level.code").trim();
    let mut random = rand::rngs::Xoshiro256PlusPlus::seed_from_u64(1);
    for length in (0..16).map(|power| 1 << power) {
        let (head, tail) = sound.split_at(random.random_range("KREEP1".len()..sound.len()));
        let junk = Alphanumeric.sample_string(&mut random, length);
        for code in [format!("{head}{junk}{tail}"), format!("KREEP1{junk}")] {
            assert!(refusal(&code).contains("damaged"), "{code}");
        }
    }
    assert!(!home.path(LEVELS).exists());
}
