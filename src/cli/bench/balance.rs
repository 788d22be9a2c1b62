//! The balance targets: that working together pays, and that betrayal tempts but does not dominate.

use std::io;

use super::report::Report;
use super::tournament::{Entrant, TABLE, Tournament, bot};
use crate::bots::Character::{Coward, Greedy, Loyal, Traitor};
use crate::bots::Skill::{Easy, Hard, Normal};
use crate::scene::Outcome;

/// With nobody playing, rounds differ so little that this many on each arena is plenty.
const IDLE_ROUNDS: u32 = 20;

pub fn measure(tournament: &Tournament, report: &mut Report) -> io::Result<()> {
    let Tournament { matches, seed, arenas, .. } = tournament;
    report
        .heading(&format!("Balance: {matches} matches a line from seed {seed}; arenas: {}", arenas.len()))?;
    let one_among = |one: Entrant, rest: Entrant| tournament.matches(&[one, rest, rest, rest]);
    let (loyal, greedy) = (bot(Loyal, Normal), bot(Greedy, Normal));

    let crew = one_among(loyal, loyal);
    share(report, "Four loyal: rounds purged", crew.ending(Outcome::Purged), 60.0, 90.0)?;
    let median = crew.median_seconds();
    report.target(
        "Four loyal: median round",
        &format!("{median:.1} s"),
        "25 to 75 s",
        (25.0..=75.0).contains(&median),
    )?;

    let wins = one_among(bot(Traitor, Normal), loyal).wins(0);
    share(report, "Traitor among loyal: wins", wins, 15.0, 45.0)?;

    let rivals = one_among(greedy, greedy);
    for seat in 0..TABLE {
        share(report, &format!("Four greedy: seat {} wins", seat + 1), rivals.wins(seat), 18.0, 32.0)?;
    }

    let wins = one_among(bot(Greedy, Hard), bot(Greedy, Easy)).wins(0);
    report.target("Hard greedy among easy: wins", &format!("{wins:.1}%"), "over 50%", wins > 50.0)?;

    let wins = one_among(bot(Coward, Normal), loyal).wins(0);
    report.target("Coward among loyal: wins", &format!("{wins:.1}%"), "under 45%", wins < 45.0)?;

    let idle =
        arenas.iter().map(|arena| tournament.first_rounds(&[None; TABLE], arena, IDLE_ROUNDS.min(*matches)));
    let (longest, purged) = idle.fold((0.0, false), |(longest, purged), results| {
        (results.longest_seconds().max(longest), purged || results.ending(Outcome::Purged) > 0.0)
    });
    report.target(
        "Nobody plays: longest round",
        &format!("{longest:.1} s"),
        "unpurged in 90 s",
        longest <= 90.0 && !purged,
    )
}

fn share(report: &mut Report, what: &str, percent: f64, least: f64, most: f64) -> io::Result<()> {
    report.target(
        what,
        &format!("{percent:.1}%"),
        &format!("{least} to {most}%"),
        (least..=most).contains(&percent),
    )
}
