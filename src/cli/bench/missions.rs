//! Who wins each mission and how fast, and whether the campaign grows harder.

use std::io;
use std::path::PathBuf;
use std::sync::Arc;

use super::report::Report;
use crate::bots::Skill;
use crate::cli::lookup::find_mission;
use crate::game::Level;
use crate::intent::{Direction, Scheme};
use crate::scene::TICKS_PER_SECOND;
use crate::store::Catalogue;
use crate::tournament::{Attempt, Crew, Tournament};

const COLUMNS: [(&str, Crew); 6] = [
    ("Easy", Crew::Bots(Skill::Easy, 1)),
    ("Normal", Crew::Bots(Skill::Normal, 1)),
    ("Hard", Crew::Bots(Skill::Hard, 1)),
    ("3 hard", Crew::Bots(Skill::Hard, 3)),
    ("Step", Crew::Typing(Scheme::Step)),
    ("Steer", Crew::Typing(Scheme::Steer)),
];
/// Places in [`COLUMNS`]. The lone bots come first.
const EASY: usize = 0;
const HARD: usize = 2;
const THREE_HARD: usize = 3;
const STEP: usize = 4;
const STEER: usize = 5;
/// The campaign's opening and its ending are this many missions each.
const CHAPTER: usize = 4;

pub struct Selection {
    missions: Vec<Arc<Level>>,
    is_the_campaign: bool,
}

impl Selection {
    /// The missions that are named, or with none the campaign.
    pub fn of(named: &[PathBuf]) -> anyhow::Result<Self> {
        let listed = if named.is_empty() {
            Catalogue::built_in().missions().cloned().collect::<Vec<_>>()
        } else {
            let catalogue = Catalogue::load();
            named.iter().map(|name| find_mission(&catalogue, name)).collect::<Result<_, _>>()?
        };
        let missions = listed.into_iter().map(|listed| Arc::new(listed.level)).collect();
        Ok(Self { missions, is_the_campaign: named.is_empty() })
    }
}

/// One mission's figures.
struct Row {
    /// In percent, by column.
    won: [f64; COLUMNS.len()],
    /// Whether any lone bot earned the par medal, and any the feat's.
    has_every_medal: bool,
    still_wins: usize,
}

pub fn measure(tournament: &Tournament, selection: &Selection, report: &mut Report) -> io::Result<()> {
    let Tournament { matches, seed, .. } = tournament;
    report.heading(&format!(
        "Missions: wins, and the median time of a win, in {matches} attempts from seed {seed}"
    ))?;
    let headings: String = COLUMNS.iter().map(|(heading, _)| format!("{heading:>11}")).collect();
    report.line(&format!("{:<16}{:>4}{headings}", "Mission", "Par"))?;
    let rows = selection.missions.iter().map(|mission| measure_one(tournament, mission, report));
    let rows: Vec<Row> = rows.collect::<io::Result<_>>()?;

    let least = |rows: &[Row], column: usize| rows.iter().map(|row| row.won[column]).fold(100.0, f64::min);
    report.percent("Worst mission for a hard bot", least(&rows, HARD), 50.0..)?;
    report.percent("Worst mission for three hard bots", least(&rows, THREE_HARD), 50.0..)?;
    report.ranged("Worst mission with step", least(&rows, STEP), "%", above(0.0))?;
    report.ranged("Worst mission with steer", least(&rows, STEER), "%", above(0.0))?;
    let unearned = rows.iter().filter(|row| !row.has_every_medal).count();
    report.target("Missions with a medal that no bot won", &unearned.to_string(), "none", unearned == 0)?;
    let still_wins: usize = rows.iter().map(|row| row.still_wins).sum();
    report.target("Wins by standing still", &still_wins.to_string(), "none", still_wins == 0)?;
    if !selection.is_the_campaign {
        return Ok(());
    }
    report.percent(
        "Easy bot, worst of the first four",
        least(&rows[..CHAPTER.min(rows.len())], EASY),
        90.0..,
    )?;
    let most = rows.iter().rev().take(CHAPTER).map(|row| row.won[EASY]).fold(0.0, f64::max);
    report.percent("Easy bot, best of the last four", most, ..=25.0)?;
    let mean = |rows: &[Row]| rows.iter().map(|row| row.won[EASY]).sum::<f64>() / rows.len() as f64;
    let chapters: Vec<f64> = rows.chunks(CHAPTER).map(mean).collect();
    let listed: Vec<String> = chapters.iter().map(|won| format!("{won:.0}")).collect();
    let falls = chapters.is_sorted_by(|earlier, later| earlier >= later);
    report.target("Easy bot's wins, % by fours", &listed.join(" "), "never rising", falls)
}

fn above(floor: f64) -> impl std::ops::RangeBounds<f64> {
    (std::ops::Bound::Excluded(floor), std::ops::Bound::Unbounded)
}

fn measure_one(tournament: &Tournament, level: &Arc<Level>, report: &mut Report) -> io::Result<Row> {
    let seats = level.spawns.len();
    let fitted =
        |crew| if let Crew::Bots(skill, bots) = crew { Crew::Bots(skill, seats.min(bots)) } else { crew };
    let columns = COLUMNS.map(|(_, crew)| tournament.attempts(level, fitted(crew)));
    let cells: String = columns.iter().map(|attempts| cell(attempts)).collect();
    let par = level.mission.as_ref().map_or(0, |mission| mission.par);
    report.line(&format!("{:<16}{par:>4}{cells}", level.deck.id))?;

    let lone = || columns[..=HARD].iter().flatten();
    let ways = || [None].into_iter().chain(Direction::ALL.map(Some));
    let still = [1, seats].into_iter().flat_map(|seats| ways().map(move |way| Crew::Still(way, seats)));
    Ok(Row {
        won: columns.each_ref().map(|attempts| percent_won(attempts)),
        has_every_medal: lone().any(|attempt| attempt.medals.par)
            && lone().any(|attempt| attempt.medals.feat),
        still_wins: still.filter(|&crew| tournament.attempt(level, crew, 0, |_| {}).medals.finish).count(),
    })
}

fn percent_won(attempts: &[Attempt]) -> f64 {
    100.0 * attempts.iter().filter(|attempt| attempt.medals.finish).count() as f64 / attempts.len() as f64
}

fn cell(attempts: &[Attempt]) -> String {
    let mut times: Vec<u32> =
        attempts.iter().filter(|attempt| attempt.medals.finish).map(|won| won.ticks).collect();
    times.sort_unstable();
    let median =
        times.get(times.len() / 2).map_or(String::new(), |ticks| format!("{}s", ticks / TICKS_PER_SECOND));
    format!("{:>5.0}%{median:>5}", percent_won(attempts))
}
