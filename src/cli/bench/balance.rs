//! The balance targets: that working together pays, and that betrayal tempts but does not dominate.

use std::io;
use std::ops::Bound::{Excluded, Unbounded};

use super::report::Report;
use crate::bots::Character::{Coward, Greedy, Traitor};
use crate::bots::Skill::{Easy, Hard, Normal};
use crate::scene::Outcome;
use crate::tournament::Contestant::{self, Bot, Idle};
use crate::tournament::{LOYAL, Results, TABLE, Tournament};

/// With nobody playing, rounds differ so little that this many on each arena is plenty.
const IDLE_ROUNDS: u32 = 20;

pub fn measure(tournament: &Tournament, report: &mut Report) -> io::Result<()> {
    let Tournament { matches, seed, arenas, .. } = tournament;
    report
        .heading(&format!("Balance: {matches} matches a line from seed {seed}; arenas: {}", arenas.len()))?;
    let one_among = |one: Contestant, rest: Contestant| tournament.matches(&[one, rest, rest, rest]);

    report.percent(
        "Four loyal: rounds purged",
        one_among(LOYAL, LOYAL).ending(Outcome::Purged),
        60.0..=90.0,
    )?;
    report.percent(
        "Traitor among loyal: wins",
        one_among(Bot(Traitor, Normal), LOYAL).wins(0),
        15.0..=45.0,
    )?;
    let rivals = tournament.matches(&[Bot(Greedy, Normal); TABLE]);
    for seat in 0..TABLE {
        report.percent(&format!("Four greedy: seat {} wins", seat + 1), rivals.wins(seat), 18.0..=32.0)?;
    }
    let wins = one_among(Bot(Greedy, Hard), Bot(Greedy, Easy)).wins(0);
    report.percent("Hard greedy among easy: wins", wins, (Excluded(50.0), Unbounded))?;
    report.percent("Coward among loyal: wins", one_among(Bot(Coward, Normal), LOYAL).wins(0), ..45.0)?;

    let mut idle = Results::default();
    for arena in arenas {
        idle.add(tournament.play(&[Idle; TABLE], std::slice::from_ref(arena), IDLE_ROUNDS.min(*matches), 1));
    }
    let (longest, purged) = (idle.longest_seconds(), idle.ending(Outcome::Purged) > 0.0);
    report.target(
        "Nobody plays: longest round",
        &format!("{longest:.1} s"),
        "unpurged in 90 s",
        longest <= 90.0 && !purged,
    )
}
