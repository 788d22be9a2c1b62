//! The targets for the fight: that marines keep moving, the KREEP kills, and no seat or trick has an edge.

use std::io;

use super::report::Report;
use crate::bots::Skill;
use crate::scene::Outcome;
use crate::tournament::{Contestant, LOYAL, PLAIN, Results, TABLE, Tournament, seconds};

/// An arena is judged on a match's opening rounds, which bring in every creature.
const OPENING_ROUNDS: u32 = 4;

pub fn measure(tournament: &Tournament, report: &mut Report) -> io::Result<()> {
    let Tournament { matches, seed, arenas, .. } = tournament;
    report.heading(&format!(
        "The fight: {matches} matches a table from seed {seed}; arenas: {}",
        arenas.len()
    ))?;
    let plain = tournament.matches(&[PLAIN; TABLE]);
    play_style(report, "Default table", &plain)?;
    play_style(report, "Four loyal", &tournament.matches(&[LOYAL; TABLE]))?;
    report.percent("Most marks by one seat", plain.most_marks(), ..=40.0)?;

    let newcomer = tournament.matches(&[Contestant::Plain(Skill::Easy), PLAIN, PLAIN, PLAIN]);
    report.percent("Easy bot among default: wins", newcomer.wins(0), 8.0..)?;

    let mut idle = tournament.matches(&[Contestant::Idle, PLAIN, PLAIN, PLAIN]);
    let unpaid = idle.rounds_that(|round| round.credits.iter().all(|&credits| credits == 0));
    report.percent("One idle seat: rounds paying nobody", unpaid, ..=30.0)?;
    idle.add(plain);
    let unmoved = idle.deaths.iter().filter(|death| !death.had_moved);
    let earliest = unmoved.map(|death| seconds(death.tick)).fold(f64::INFINITY, f64::min);
    report.ranged("Earliest death without moving", earliest, " s", 5.0..)?;

    let purged = arenas.iter().map(|arena| {
        let levels = std::slice::from_ref(arena);
        let results =
            tournament.play(&[PLAIN; TABLE], levels, matches.div_ceil(OPENING_ROUNDS), OPENING_ROUNDS);
        (results.ending(Outcome::Purged), &arena.deck.id)
    });
    match purged.min_by(|a, b| a.0.total_cmp(&b.0)) {
        Some((percent, id)) => report.percent(&format!("Least purged arena: {id}"), percent, 35.0..),
        None => Ok(()),
    }
}

fn play_style(report: &mut Report, table: &str, results: &Results) -> io::Result<()> {
    report.percent(&format!("{table}: standing still"), results.standing_still(), ..=45.0)?;
    report.percent(&format!("{table}: undoing steps"), results.undoing_steps(), ..=10.0)?;
    report.percent(
        &format!("{table}: lash, creature deaths"),
        results.deaths_by_lash_or_creature(),
        25.0..,
    )?;
    report.ranged(&format!("{table}: median round"), results.median_seconds(), " s", 25.0..=60.0)
}
