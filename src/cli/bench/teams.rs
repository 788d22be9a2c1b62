//! Whether the seats that a team takes decide its matches, and what a larger team is worth.

use std::io;

use super::report::Report;
use crate::scene::{Outcome, Team};
use crate::tournament::{PLAIN, Tournament};

/// Each seat's team. Those of two teams of one size have a target.
const TABLES: [&[usize]; 6] = [
    &[1, 1, 2, 2],
    &[1, 2, 1, 2],
    &[1, 1, 1, 1, 2, 2, 2, 2],
    &[1, 2, 2],
    &[1, 2, 2, 2],
    &[1, 1, 2, 2, 3, 3, 4, 4],
];

pub fn measure(tournament: &Tournament, report: &mut Report) -> io::Result<()> {
    let Tournament { matches, seed, .. } = tournament;
    report.heading(&format!("Teams: {matches} matches of plain bots a table, from seed {seed}"))?;
    for numbers in TABLES {
        let mut tournament = tournament.clone();
        tournament.teams = numbers.iter().copied().filter_map(Team::numbered).collect();
        tournament.arenas.retain(|arena| arena.spawns.len() >= numbers.len());
        if tournament.arenas.is_empty() {
            continue;
        }
        let results = tournament.matches(&vec![PLAIN; numbers.len()]);
        let table = numbers.iter().map(usize::to_string).collect::<Vec<_>>().join(",");
        let size = |team: usize| numbers.iter().filter(|&&number| number == team).count();
        let is_even = size(1) == size(2) && size(3) == 0;
        for team in 1..=4 {
            // A winning team is given by its first seat.
            let Some(first) = numbers.iter().position(|&number| number == team) else { continue };
            let (what, wins) = (format!("{table}: team {team} wins"), results.wins(first));
            if is_even {
                report.percent(&what, wins, 40.0..=60.0)?;
            } else {
                report.figure(&what, &format!("{wins:.1}%"))?;
            }
        }
        report.figure(
            &format!("{table}: rounds delivered"),
            &format!("{:.1}%", results.ending(Outcome::Delivered)),
        )?;
    }
    Ok(())
}
