//! Whether it pays to stand near a spawn and hold fire, among three default bots.

use std::io;
use std::sync::Arc;

use super::report::Report;
use crate::game::Level;
use crate::scene::{Direction, TICKS_PER_SECOND};
use crate::tournament::{Contestant, PLAIN, Results, TABLE, Tournament};

/// How far from its spawn a camper settles.
const STEPS: [u32; 2] = [0, 2];
/// Every camp is tried briefly, and this many of the best then get a full trial on other seeds.
const FINALISTS: usize = 24;
const MATCHES_A_TRY: u32 = 32;

struct Camp {
    /// With the camper's spawn first.
    level: Arc<Level>,
    spawn: usize,
    way: Direction,
    steps: u32,
}

impl Camp {
    fn play(&self, tournament: &Tournament, rounds: u32) -> Results {
        let table = [Contestant::Camper { way: self.way, steps: self.steps }, PLAIN, PLAIN, PLAIN];
        tournament.play(&table, std::slice::from_ref(&self.level), rounds, 1)
    }
}

pub fn measure(tournament: &Tournament, report: &mut Report) -> io::Result<()> {
    let camps: Vec<Camp> = tournament.arenas.iter().flat_map(|arena| camps_on(arena)).collect();
    let tries = tournament.matches.div_ceil(MATCHES_A_TRY);
    report.heading(&format!(
        "Campers: {tries} rounds at each of {} camps, then {} at the best {FINALISTS}",
        camps.len(),
        tournament.matches
    ))?;
    let mut on_standard_decks = Results::default();
    let mut ranked: Vec<(f64, &Camp)> = Vec::new();
    for (camp, number) in camps.iter().zip(1..) {
        // Each camp has seeds of its own, or one deal of characters would decide them all.
        let seed = tournament.seed.wrapping_add(u64::from(tournament.matches) + number * u64::from(tries));
        let results = camp.play(&Tournament { seed, ..tournament.clone() }, tries);
        ranked.push((against_a_bot(&results), camp));
        if camp.level.deck.is_standard_size() {
            on_standard_decks.add(results);
        }
    }
    ranked.sort_by(|a, b| b.0.total_cmp(&a.0));
    let finalists = ranked.iter().take(FINALISTS);
    let trials =
        finalists.map(|&(_, camp)| (against_a_bot(&camp.play(tournament, tournament.matches)), camp));
    if let Some((pay, Camp { level, spawn, way, steps })) = trials.max_by(|a, b| a.0.total_cmp(&b.0)) {
        report.line(&format!(
            "The best is on {}: spawn {}, {steps} steps, facing {way}",
            level.deck.id,
            spawn + 1
        ))?;
        report.percent("Its pay, against a bot's", pay, ..100.0)?;
    }
    let long = on_standard_decks.rounds_that(|round| round.ticks > 90 * TICKS_PER_SECOND);
    report.percent("Standard arenas: rounds past 90 s", long, ..1.0)
}

fn camps_on(arena: &Level) -> Vec<Camp> {
    let mut camps = Vec::new();
    for spawn in 0..arena.spawns.len() {
        let mut level = arena.clone();
        level.spawns.swap(0, spawn);
        let level = Arc::new(level);
        for way in Direction::ALL {
            camps.extend(STEPS.map(|steps| Camp { level: Arc::clone(&level), spawn, way, steps }));
        }
    }
    camps
}

/// The camper's pay, in percent of the mean of the bots'.
fn against_a_bot(results: &Results) -> f64 {
    let share = results.pay()[0];
    100.0 * share * (TABLE - 1) as f64 / (100.0 - share).max(f64::EPSILON)
}
