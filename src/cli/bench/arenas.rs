//! How each arena plays with a loyal crew.

use std::io;

use super::report::Report;
use crate::scene::Outcome;
use crate::tournament::{LOYAL, Results, TABLE, Tournament};

pub fn measure(tournament: &Tournament, report: &mut Report) -> io::Result<()> {
    let Tournament { matches, seed, arenas, .. } = tournament;
    report.heading(&format!("Arenas: {matches} rounds of four loyal bots from seed {seed}"))?;
    report.line(&row(["", "", "", "Pay by spawn, %", "With every spawn taken"]))?;
    report.line(&row(["Arena", "Purged", "Median", " 1  2  3  4", " 1  2  3  4  5  6  7  8"]))?;
    for arena in arenas {
        let play =
            |seats: usize| tournament.play(&vec![LOYAL; seats], std::slice::from_ref(arena), *matches, 1);
        let (four, spawns) = (play(TABLE), arena.spawns.len());
        report.line(&row([
            &arena.deck.id,
            &format!("{:.0}%", four.ending(Outcome::Purged)),
            &format!("{:.0} s", four.median_seconds()),
            &pay(&four, TABLE),
            &if spawns > TABLE { pay(&play(spawns), spawns) } else { String::new() },
        ]))?;
    }
    Ok(())
}

fn pay(results: &Results, seats: usize) -> String {
    results.pay()[..seats].iter().map(|share| format!("{share:2.0} ")).collect()
}

fn row([arena, purged, median, four, all]: [&str; 5]) -> String {
    format!("{arena:<16}{purged:>7}{median:>8}   {four:<18}{all}")
}
