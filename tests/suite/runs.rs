//! Survival runs and the daily run.

use serde_json::Value;

use crate::support::{Home, named};

const DAY: &str = "2027-01-31";
/// One shot clears it, and one step down ends the run.
const CLOSET: &str = "name = 'Closet'\ngrowth = 0\nmap = '''\n######\n#1..*#\n#_...#\n######\n'''";

fn daily(home: &Home, day: &str, zone: &str) -> String {
    let arguments = ["simulate", "--daily", day, "--ticks", "2500"];
    let output = home.command(&arguments).env("TZ", zone).output().unwrap();
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}

#[test]
fn a_date_gives_one_run_whatever_the_settings_levels_and_time_zone() {
    let (plain, changed) = (Home::new(), Home::new());
    changed.write(
        "config/termkreep/config.toml",
        "[controls]\nresolver = 'fixed'\n[rules]\ndifficulty = 'hard'\ncreatures = false\nfire_period = 5\n\
         kreep.nest_hits = 2\ncredits.most_purges = 1",
    );
    let run = daily(&plain, DAY, "UTC");
    let first: Value = serde_json::from_str(run.lines().next().unwrap()).unwrap();
    for id in ["aaa", first["level"].as_str().unwrap()] {
        changed.write(format!("data/termkreep/levels/{id}.toml"), CLOSET);
    }
    assert!(changed.run(&["levels"]).ok().contains("Closet"));
    assert!(run.contains("\"shot\"") && run == daily(&changed, DAY, "Pacific/Kiritimati"));
    assert!(run != daily(&plain, "2027-02-01", "UTC"));
}

#[test]
fn with_no_date_it_is_today_in_utc() {
    let home = Home::new();
    let today = || jiff::tz::TimeZone::UTC.to_datetime(jiff::Timestamp::now()).date().to_string();
    let run = |zone: &str, day: &[&str]| {
        home.command(&["simulate", "--ticks", "200", "--daily"])
            .args(day)
            .env("TZ", zone)
            .output()
            .unwrap()
            .stdout
    };
    // At any hour, one of these two has another date than UTC.
    for zone in ["EAST-14", "WEST+12"] {
        let (before, undated, after) = (today(), run(zone, &[]), today());
        assert!(!undated.is_empty() && [before, after].iter().any(|day| run("UTC", &[day]) == undated));
    }
}

#[test]
fn a_bad_date_or_a_flag_that_would_change_the_run_is_a_wrong_call() {
    let home = Home::new();
    for (arguments, words) in [
        (&["2027-02-29"][..], "no such day"),
        (&["2027-13-01"], "no such day"),
        (&["31/01/2027"], "such as 2027-01-31"),
        (&["2027-1-31"], "such as 2027-01-31"),
        (&["tomorrow"], "such as 2027-01-31"),
        (&[DAY, "--seed", "1"], "--seed"),
        (&[DAY, "--level", "core"], "--level"),
        (&[DAY, "--mutators", "shield"], "--mutators"),
        (&[DAY, "--matches", "2"], "--matches"),
    ] {
        let run = home.run(&[&["simulate", "--daily"], arguments].concat());
        assert!(run.status == Some(2) && run.stdout.is_empty() && run.stderr.contains(words), "{run:?}");
    }
}

#[test]
fn one_seat_or_a_truce_is_a_run_with_an_upgrade_for_each_deck_and_a_queen_on_the_fifth() {
    let home = Home::new();
    let floor = "#.......#\n".repeat(4);
    home.write(
        "hall.toml",
        format!("name = 'Hall'\ngrowth = 0\nmap = '''\n#########\n#1..*..2#\n{floor}#########\n'''"),
    );
    home.write("five.toml", "[rules.credits]\nmost_purges = 5");
    for table in [&["--seats", "bot"][..], &["--seats", "bot,bot", "--mutators", "truce"]] {
        let arguments = ["simulate", "--config", "five.toml", "--level", "hall.toml", "--ticks", "900"];
        let events = home.run(&[&arguments, table].concat()).events();
        let upgraded: Vec<_> =
            named(&events, "round_start").iter().map(|start| start["upgrade"].is_string()).collect();
        assert_eq!(upgraded, [false, true, true, true, true]);
        let queens: Vec<_> = (0..events.len())
            .filter(|&line| events[line]["kind"] == "queen" && events[line]["event"] == "hatch")
            .collect();
        assert_eq!(
            queens.iter().map(|&line| named(&events[..line], "round_start").len()).collect::<Vec<_>>(),
            [5]
        );
    }
}

#[test]
fn each_queen_kills_a_marine_who_stands_still_and_the_log_and_the_replay_say_so() {
    let home = Home::new();
    for mission in ["the-ram", "the-matriarch", "the-wyrm", "the-empress"] {
        let run = home.run(&["simulate", "--mission", mission, "--seats", "script", "--record", "replay"]);
        assert_eq!(run.stdout, home.run(&["replay", "replay", "--events"]).ok());
        let events = run.events();
        let death = named(&events, "death")[0];
        assert!(death["cause"] == "kreep" && death["kind"] == "queen", "{mission}: {death}");
        assert_eq!(named(&events, "mission_end")[0]["won"], false);
    }
}

#[cfg(unix)]
mod in_a_terminal {
    use super::*;
    use crate::support::{Pty, repeat_until, wait_out};

    /// Any day can be today, and with nobody playing every arena ends within this time.
    const LONGEST_IDLE_ROUND: std::time::Duration = std::time::Duration::from_secs(90);

    #[test]
    fn a_run_takes_the_chosen_upgrade_ranks_apart_on_its_own_arena_and_offers_another_try() {
        let home = Home::new();
        home.write("closet.toml", CLOSET);
        let arguments =
            ["play", "--level", "closet.toml", "--seats", "arrows", "--seed", "1", "--log", "log"];
        let mut game = Pty::kitty(&home, &arguments).start();
        home.wait_for_event("log", "round_start");
        game.tap("space");
        game.wait_for("Deck 1 is clean");
        let right_card = |text: &str| text.lines().any(|row| row.chars().skip(54).any(|sign| sign == '▼'));
        repeat_until(
            || game.tap("right"),
            || right_card(&game.text()).then_some(()).ok_or_else(|| game.text()),
        );
        let cards = game.screen().rows(52, 28).collect::<String>().to_lowercase();
        game.tap("space");
        let log = home.wait_for_count("round_start", 2);
        let taken = named(&log, "round_start")[1]["upgrade"].as_str().unwrap().replace('-', " ");
        assert!(cards.contains(&taken), "{taken} in {cards}");

        game.hold("down");
        game.wait_for("Best custom run: 1 deck in 0:0");
        game.release("down");
        game.wait_for("try again");
        game.tap("space");
        home.wait_for_log("log", |log| {
            named(log, "round_start").iter().filter(|start| start["round"] == 1).count() == 2
        });
        game.quit();
        let records = std::fs::read_to_string(home.path("data/termkreep/records.toml")).unwrap();
        assert!(records.contains("with = [\"Closet\"]"), "{records}");
    }

    #[test]
    fn the_daily_run_is_the_same_in_any_window_as_in_simulate() {
        let simulated =
            Home::new().run(&["simulate", "--daily", DAY, "--seats", "script", "--ticks", "340"]).events();
        assert!(simulated.len() > 1, "{simulated:?}");
        let homes = [Home::new(), Home::new()];
        let arguments = ["play", "--daily", DAY, "--log", "log"];
        let _games = [(0, 80, 24), (1, 160, 46)]
            .map(|(home, columns, rows)| Pty::kitty(&homes[home], &arguments).size(columns, rows).start());
        for home in &homes {
            assert_eq!(
                home.wait_for_log("log", |log| log.len() >= simulated.len())[..simulated.len()],
                simulated
            );
        }
    }

    #[test]
    fn the_title_leads_to_a_daily_run_whose_line_is_shown_copied_and_printed() {
        let home = Home::new();
        let mut game = Pty::kitty(&home, &[]).start();
        game.choose("Daily run");
        game.wait_for("DAILY RUN");
        game.tap("enter enter b");
        game.wait_for("Orders");
        let shown = wait_out(LONGEST_IDLE_ROUND, || {
            Some(game.text()).filter(|shown| shown.contains("Streak: 1 day")).ok_or_else(|| game.text())
        });
        let line =
            shown.lines().find_map(|row| Some(&row[row.find("termkreep daily")?..row.find('×')?])).unwrap();
        let line = format!("{line}×");
        game.wait_for("try again");
        game.tap("down");
        game.wait_for_copy(&line);
        game.quit();
        game.wait_for(&line);
    }

    #[test]
    fn the_records_show_plain_custom_and_daily_runs_apart_and_every_run_of_the_last_release() {
        for (records, pages) in [
            (
                include_str!("../samples/records.toml"),
                [
                    "No plain run on easy",
                    "No plain run on normal",
                    "2026-12-21",
                    "Zoë, Azure, with ricochet",
                    "No daily run",
                ],
            ),
            (
                include_str!("../samples/records-runs.toml"),
                [
                    "No plain run on easy",
                    "2027-12-21",
                    "No plain run on hard",
                    "with 2 bots, Core, ricochet",
                    "2027-12-29",
                ],
            ),
        ] {
            let home = Home::new();
            home.write("data/termkreep/records.toml", records);
            let game = Pty::kitty(&home, &[]).start();
            game.choose("Records");
            for words in pages {
                game.tap("right");
                game.wait_for(words);
            }
        }
    }
}
