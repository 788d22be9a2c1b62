//! The bundled arenas, and `termkreep bench`.

use std::collections::BTreeSet;

use serde_json::Value;

use crate::support::Home;

const EVERY_MUTATOR: &str = "shield,adrenaline,chaos,slow-shots,volatile,ricochet,piercing,blackout,truce,\
                             clones,spores,underdog,scarce,tail-gun";

fn levels() -> Vec<Value> {
    serde_json::from_str(&Home::new().run(&["levels", "--json"]).ok()).unwrap()
}

fn id(level: &Value) -> &str {
    level["id"].as_str().unwrap()
}

fn arenas() -> Vec<Value> {
    levels().into_iter().filter(|level| !id(level).starts_with("practice")).collect()
}

fn is_large(level: &Value) -> bool {
    level["width"].as_u64().unwrap() > 20 || level["height"].as_u64().unwrap() > 11
}

fn source(level: &Value) -> String {
    std::fs::read_to_string(format!("{}/levels/{}.toml", env!("CARGO_MANIFEST_DIR"), id(level))).unwrap()
}

fn map(level: &Value) -> Vec<Vec<char>> {
    let source = source(level);
    let width = level["width"].as_u64().unwrap() as usize;
    let rows = source.split("'''").nth(1).unwrap().lines().skip(1);
    rows.map(|row| format!("{row:width$}").chars().collect()).collect()
}

/// The `round_end` of a match of one round on `arena`.
fn ending(arena: &Value, arguments: &[&str]) -> Value {
    let home = Home::new();
    home.write("short.toml", "[rules.credits]\nmost_rounds = 1\nmost_purges = 1\n");
    let call =
        [&["simulate", "--config", "short.toml", "--seed", "1", "--level", id(arena)], arguments].concat();
    let events = home.run(&call).events();
    events.into_iter().find(|event| event["event"] == "round_end").expect("the round ends")
}

#[test]
fn there_are_arenas_for_every_kind_of_evening() {
    let arenas = arenas();
    let count = |wanted: &dyn Fn(&Value) -> bool| arenas.iter().filter(|arena| wanted(arena)).count();
    let seats_eight_on_one_screen = |arena: &Value| arena["seats"] == 8 && !is_large(arena);
    assert!(arenas.len() >= 24);
    assert_eq!(count(&|arena| arena["seats"].as_u64().unwrap() < 4), 0);
    assert!(count(&|arena| arena["roomy"] == true) >= 8);
    assert!(count(&is_large) >= 4);
    assert!(count(&seats_eight_on_one_screen) >= 6);
    assert!(count(&|arena| seats_eight_on_one_screen(arena) && arena["roomy"] == true) >= 2);
    assert_eq!(arenas.iter().map(|arena| arena["theme"].as_str()).collect::<BTreeSet<_>>().len(), 6);
}

#[test]
fn the_arenas_use_every_tile_and_practice_has_all_but_the_kreep() {
    let used: BTreeSet<char> = arenas().iter().flat_map(map).flatten().collect();
    assert_eq!(used, "#.12345678N*xo_-|+ABC^v<> ".chars().collect());
    let practice = levels().into_iter().find(|level| id(level) == "practice").unwrap();
    assert_eq!(
        map(&practice).into_iter().flatten().collect::<BTreeSet<_>>(),
        "#.12345678xo_-|+ABC^v<>".chars().collect()
    );
}

fn places(arena: &Value, wanted: char) -> Vec<(usize, usize)> {
    let rows = map(arena).into_iter().enumerate();
    let tiles = rows.flat_map(|(y, row)| row.into_iter().enumerate().map(move |(x, symbol)| (x, y, symbol)));
    tiles.filter(|&(.., symbol)| symbol == wanted).map(|(x, y, _)| (x, y)).collect()
}

#[test]
fn spawns_come_in_pairs_that_are_about_as_far_from_a_nest() {
    for arena in arenas() {
        let nests = places(&arena, 'N');
        let to_a_nest = |spawn: char| {
            let &(x, y) = places(&arena, spawn).first()?;
            nests.iter().map(|&(nest_x, nest_y)| x.abs_diff(nest_x) + y.abs_diff(nest_y)).min()
        };
        for pair in [['1', '2'], ['3', '4'], ['5', '6'], ['7', '8']] {
            let [first, second] = pair.map(|spawn| to_a_nest(spawn).unwrap_or(0));
            assert!(first.abs_diff(second) <= 1, "{}: {pair:?}", id(&arena));
        }
    }
}

#[test]
fn few_arenas_are_two_nests_in_a_mirrored_box() {
    let counts: Vec<usize> = arenas().iter().map(|arena| places(arena, 'N').len()).collect();
    assert!(counts.iter().filter(|&&nests| nests == 2).count() <= 2, "{counts:?}");
    assert!(counts.iter().collect::<BTreeSet<_>>().len() >= 4, "{counts:?}");
    let is_mirrored = |arena: &&Value| {
        let (nests, last) = (places(arena, 'N'), arena["width"].as_u64().unwrap() as usize - 1);
        nests.iter().all(|&(x, y)| nests.contains(&(last - x, y)))
    };
    assert!(arenas().iter().filter(is_mirrored).count() * 2 < counts.len());
}

#[test]
fn every_level_states_its_author_and_its_idea_and_is_in_the_manual() {
    let manual = include_str!("../../docs/levels.md");
    for level in levels() {
        assert!(level["description"].is_string() && level["author"].is_string(), "{}", id(&level));
        let roomy = if level["roomy"] == true { "yes" } else { "no" };
        let (theme, seats) = (level["theme"].as_str().unwrap(), &level["seats"]);
        let row = format!(
            "| `{}` | {theme} | {}x{} | {seats} | {roomy} |",
            id(&level),
            level["width"],
            level["height"]
        );
        assert!(manual.contains(&row), "docs/levels.md lacks {row}");
    }
}

#[test]
fn with_nobody_playing_every_arena_ends_unpurged_within_90_seconds() {
    for arena in arenas() {
        let end = ending(&arena, &["--seats", "script,script,script,script"]);
        assert!(
            end["outcome"] != "purged" && end["tick"].as_u64().unwrap() <= 90 * 60,
            "{}: {end}",
            id(&arena)
        );
    }
}

#[test]
fn every_arena_plays_to_an_ending_with_every_mutator_on() {
    for arena in arenas() {
        let end = ending(&arena, &["--mutators", EVERY_MUTATOR]);
        assert!(end["outcome"] == "purged" || end["outcome"] == "overrun", "{}: {end}", id(&arena));
    }
}

#[test]
fn bench_gives_the_same_arena_figures_every_time() {
    let call = ["bench", "arenas", "--matches", "2", "--level", "hothouse"];
    let table = Home::new().run(&call).ok();
    assert!(table.lines().any(|line| line.starts_with("  hothouse ") && line.contains('%')), "{table}");
    assert_eq!(table, Home::new().run(&call).ok());
}

#[test]
fn bench_fails_its_check_when_the_game_is_out_of_balance() {
    let home = Home::new();
    home.write("rushed.toml", "[rules]\nround_limit = 60\n[rules.credits]\nmost_rounds = 1\n");
    let call = ["bench", "balance", "--matches", "2", "--level", "hothouse", "--config", "rushed.toml"];
    let table = home.run(&call).ok();
    let verdict = |what: &str| table.lines().find(|line| line.contains(what)).unwrap().split(' ').next_back();
    assert_eq!((verdict("rounds purged"), verdict("Nobody plays")), (Some("MISSED"), Some("met")));
    let checked = home.run(&[&call[..], &["--check"]].concat());
    assert_eq!(checked.status, Some(1));
    assert!(checked.stderr.contains("targets missed"), "{}", checked.stderr);
}

#[test]
fn bench_times_a_tick_on_a_small_and_a_large_hall() {
    let table = Home::new().run(&["bench", "speed", "--matches", "1", "--level", "hothouse"]).ok();
    for figure in ["times real time", "20x11 hall", "55x40 hall", "Ten times the area"] {
        assert!(table.contains(figure), "{table}");
    }
}

#[test]
fn bench_refuses_a_level_that_cannot_hold_a_tournament() {
    let run = Home::new().run(&["bench", "--level", "practice"]);
    assert_eq!(run.status, Some(2));
    assert!(run.stderr.contains("practice cannot hold a tournament"), "{}", run.stderr);
}
