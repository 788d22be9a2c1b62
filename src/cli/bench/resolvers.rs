//! What a resolver is worth in play: the same bots and seeds under each.

use std::io;

use strum::VariantArray;

use super::report::Report;
use crate::intent::Resolver;
use crate::scene::Outcome;
use crate::tournament::{LOYAL, TABLE, Tournament};

/// The least gap between two resolvers that counts as clear, in percent of the worse one's deaths.
const MARGIN: f64 = 5.0;

pub fn measure(tournament: &Tournament, report: &mut Report) -> io::Result<()> {
    let Tournament { matches, seed, .. } = tournament;
    report.heading(&format!("Resolvers: {matches} matches of four loyal bots from seed {seed}"))?;
    report.line(&format!(
        "{:<10}{:>8}{:>16}{:>16}{:>8}",
        "Resolver", "Rounds", "Deaths a round", "A minute alive", "Purged"
    ))?;
    let mut deaths = Vec::new();
    for &resolver in Resolver::VARIANTS {
        let mut tournament = tournament.clone();
        tournament.settings.controls.resolver = resolver;
        let results = tournament.matches(&[LOYAL; TABLE]);
        report.line(&format!(
            "{:<10}{:>8}{:>16.2}{:>16.2}{:>7.1}%",
            resolver.to_string(),
            results.rounds.len(),
            results.deaths_a_round(),
            results.deaths_a_minute_alive(),
            results.ending(Outcome::Purged)
        ))?;
        deaths.push(results.deaths_a_round());
    }
    for (better, worse) in [(Resolver::Buffered, Resolver::Recent), (Resolver::Intent, Resolver::Buffered)] {
        let saved = 100.0 * (1.0 - deaths[better as usize] / deaths[worse as usize].max(f64::EPSILON));
        report.percent(&format!("Deaths saved, {better} over {worse}"), saved, MARGIN..)?;
    }
    Ok(())
}
