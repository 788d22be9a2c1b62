use std::fs;

use super::*;

const SAMPLE: &str = include_str!("../../../tests/samples/records.toml");

fn seat(name: &str, won: bool) -> PlayerResult {
    PlayerResult {
        profile: ProfileId::of_name(name),
        name: name.to_owned(),
        won,
        awards: vec!["Arsonist".to_owned()],
    }
}

fn report(name: &str, won: bool, purges: Option<(u32, Difficulty)>) -> MatchReport {
    MatchReport {
        players: vec![seat(name, won)],
        survival: purges.map(|(purges, difficulty)| SurvivalResult {
            with: Vec::new(),
            daily: None,
            purges,
            seconds: 100,
            difficulty,
            mutators: Mutators::default(),
        }),
    }
}

fn parsed(text: &str) -> Result<Records, FileError> {
    Records::parse(Path::new("records.toml"), text.to_owned())
}

/// The file after these matches.
fn after(before: &str, reports: &[MatchReport]) -> String {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("records.toml");
    fs::write(&path, before).unwrap();
    for report in reports {
        Records::add_to(&path, report).unwrap();
    }
    fs::read_to_string(&path).unwrap()
}

fn totals(text: &str) -> Vec<String> {
    let total =
        |p: &PlayerRecord| format!("{} {} {} {}", p.name, p.matches, p.wins, p.awards.values().sum::<u32>());
    parsed(text).unwrap().players.iter().map(total).collect()
}

#[test]
fn wins_and_awards_add_up_by_name_in_either_case() {
    let reports =
        [("Bo\x1b", false), ("Zoë", true), ("ZOË", false)].map(|(name, won)| report(name, won, None));
    assert_eq!(totals(&after("", &reports)), ["Zoë 2 1 2", "Bo? 1 0 1"]);
}

#[test]
fn two_seats_of_one_name_count_the_match_once() {
    let players = vec![seat("Sam", false), seat("Bo", false), seat(" sam", true)];
    assert_eq!(totals(&after("", &[MatchReport { players, survival: None }])), ["Sam 1 1 1", "Bo 1 0 1"]);
}

#[test]
fn the_ten_best_runs_at_each_difficulty_are_kept() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("new/records.toml");
    let add = |purges, difficulty| Records::add_to(&path, &report("Bo", false, Some((purges, difficulty))));
    assert_eq!(add(0, Difficulty::Hard), Ok(None));
    assert_eq!(add(1, Difficulty::Hard), Ok(Some(1)));
    for purges in 2..=12 {
        assert_eq!(add(purges, Difficulty::Easy), Ok(Some(1)));
    }
    assert_eq!(add(3, Difficulty::Easy), Ok(None));
    assert_eq!(add(11, Difficulty::Easy), Ok(Some(3)));
    let purges: Vec<_> = Records::read(&path).unwrap().value.survival.iter().map(|run| run.purges).collect();
    assert_eq!(purges, [12, 11, 11, 10, 9, 8, 7, 6, 5, 4, 1]);
}

#[test]
fn letter_case_and_small_liberties_do_not_matter() {
    let clean = parsed(SAMPLE).unwrap();
    assert_eq!(
        (clean.survival[0].purges, clean.players[0].wins, clean.players[0].awards["Exterminator"]),
        (7, 4, 3)
    );
    for untidy in [
        include_str!("../../../tests/cases/records-case.toml").to_owned(),
        SAMPLE.replace("format", "Format").replace("players", "PLAYERS").replace("awards", "Awards"),
        SAMPLE.replacen("[[survival]]", "[[Survival]]", 1),
        SAMPLE.replace("normal", "Normal").replace("truce", "TRUCE"),
        SAMPLE.replace("[\"Zoë\"]", "'Zoë'").replace("\"2026-12-20\"", "2026-12-20"),
    ] {
        assert_eq!(parsed(&untidy).as_ref(), Ok(&clean), "{untidy}");
        let reports = [report("azure", true, Some((5, Difficulty::Hard))), report("New", false, None)];
        assert_eq!(
            parsed(&after(&untidy, &reports)).unwrap().players,
            parsed(&after(SAMPLE, &reports)).unwrap().players
        );
    }
}

#[test]
fn a_match_changes_only_its_own_lines() {
    let before = "# ours\r\nformat = 1\r\n\r\n[[Players]] # the champion\r\nname = 'Bo'\r\n# so far\r\nMatches = 9 # too many\r\n\
                  wins = 4\r\n\r\n[Players.awards]\r\narsonist = 1 # that night\r\n# the end\r\n";
    let expected = before.replace("= 9", "= 10").replace("= 4", "= 5").replace("= 1 #", "= 2 #");
    assert_eq!(after(before, &[report("bo", true, None)]), expected);
}

#[test]
fn entries_in_braces_are_added_to() {
    let before = "players = [\n  { name = 'Bo', matches = 1, wins = 0 }, # first\n]\nsurvival = []\n";
    let text = after(before, &[report("Bo", true, None), report("Al", false, Some((2, Difficulty::Easy)))]);
    assert_eq!(totals(&text), ["Bo 2 1 1", "Al 1 0 1"]);
    assert!(text.contains("# first") && parsed(&text).unwrap().survival[0].purges == 2, "{text}");
}

#[test]
fn the_comments_of_a_run_that_is_pushed_out_are_kept() {
    let before = SAMPLE.replace("[[survival]]\npurges = 3", "# our first\n[[survival]]\npurges = 3 # just");
    let text = after(&before, &vec![report("Bo", false, Some((4, Difficulty::Hard))); 10]);
    assert!(!text.contains("purges = 3") && text.ends_with("\n\n# our first\n# just\n"), "{text}");
}

#[test]
fn records_that_cannot_be_read_say_why_and_are_never_overwritten() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("records.toml");
    for (text, words) in [
        ("format = 2", "format 2 is newer"),
        ("[[players]]\nname = 'Bo'\nmatches = 1\nwins = -1", "line 4, column 8: wins = -1 is out of range"),
        ("\n[[players]]\nname = 'Bo'", "line 2, column 1: this entry has no matches"),
        ("[[players]]\nwinz = 1", "did you mean \"wins\""),
        ("[players]\nname = 'Bo'", "begin [[players]]"),
    ] {
        fs::write(&path, text).unwrap();
        let error = Records::add_to(&path, &report("Bo", true, None)).unwrap_err();
        assert!(error.to_string().contains(words), "{error}");
        assert_eq!(fs::read_to_string(&path).unwrap(), text);
    }
}

/// A run on `normal`, changed by `change`.
fn run(purges: u32, change: impl FnOnce(&mut SurvivalResult)) -> MatchReport {
    let mut report = report("Bo", false, Some((purges, Difficulty::Normal)));
    report.survival.as_mut().map(change);
    report
}

#[test]
fn runs_with_help_rank_apart_and_never_push_out_a_plain_one() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("records.toml");
    let add = |report| Records::add_to(&path, &report).unwrap();
    let with = |mutator| move |run: &mut SurvivalResult| run.mutators.toggle(mutator);
    assert_eq!(add(run(2, |_| {})), Some(1));
    for purges in 20..32 {
        assert_eq!(add(run(purges, |run| run.with = vec!["3 bots".to_owned()])), Some(1));
    }
    assert_eq!(add(run(3, with(crate::scene::Mutator::Shield))), None);
    assert_eq!(add(run(1, with(crate::scene::Mutator::Truce))), Some(2));
    let records = Records::read(&path).unwrap().value;
    let best = |report: MatchReport| records.standing(&report.survival.unwrap(), None).best.unwrap().purges;
    assert_eq!((best(run(1, |_| {})), best(run(1, with(crate::scene::Mutator::Shield)))), (2, 31));
}

#[test]
fn a_day_keeps_its_best_run_even_if_that_cleared_no_deck() {
    let day = Day::today();
    let runs = [0, 4, 2].map(|purges| run(purges, |run| run.daily = Some(day)));
    for (played, best) in [(1, 0), (2, 4), (3, 4)] {
        let records = parsed(&after("", &runs[..played])).unwrap();
        let kept: Vec<_> = records.survival.iter().map(|run| run.purges).collect();
        assert_eq!((kept, records.streak(day)), (vec![best], 1));
    }
}

#[test]
fn a_streak_counts_days_played_on_the_day_and_stands_until_one_is_missed() {
    let records = parsed(include_str!("../../../tests/samples/records-runs.toml")).unwrap();
    let streak = |today: &str| records.streak(today.parse().unwrap());
    // The run of the 29th was played weeks late.
    assert_eq!(["2027-12-30", "2028-01-01", "2028-01-02", "2028-01-03"].map(streak), [1, 3, 3, 0]);
    assert_eq!(records.survival[0].help().collect::<Vec<_>>(), ["2 bots", "Core", "ricochet"]);
}
