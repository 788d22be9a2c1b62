//! What a tick costs with eight bots on the largest levels, each made to strain one part of the rules or the bots.

use std::io;
use std::sync::Arc;
use std::time::{Duration, Instant};

use strum::VariantArray;

use super::report::Report;
use super::speed::generated_level;
use crate::game::level::MAX_SIDE;
use crate::runner::{Plan, Runner};
use crate::scene::{MAX_SEATS, Mutator, Mutators};
use crate::store::EventLog;
use crate::tournament::{PLAIN, Tournament};

/// Ticks timed for each of the tournament's matches.
const TICKS_A_MATCH: u32 = 10;
/// The same ticks are played this often and each counts at its quickest, which leaves out other processes.
const RUNS: usize = 3;
/// The side of the open square in the top left corner where the crew starts.
const START_SIDE: usize = 12;
const LAST: usize = MAX_SIDE - 1;

type Fill = fn(usize, usize) -> char;

/// What fills the rest of each map. The far corner always holds a nest.
const LEVELS: [(&str, Fill); 10] = [
    ("Barrels", |_, _| 'o'),
    ("Barrels and cells", |x, y| if (x + y) % 3 == 0 { '*' } else { 'o' }),
    ("Crates", |_, _| 'x'),
    ("Doors", |_, _| '+'),
    ("Nests", |x, y| if (x + y) % 2 == 0 { 'N' } else { '.' }),
    ("Cells", |_, _| '*'),
    ("Open floor", |_, _| '.'),
    ("A maze", |x, y| if y % 2 == 0 && x != if y % 4 == 0 { LAST } else { 0 } { '#' } else { '.' }),
    ("Islands", |x, y| if x % 2 == 1 && y % 2 == 1 { '.' } else { '_' }),
    ("Belts and grilles", |x, y| ['>', 'v', '.', '-', '<', '^', '|'][(x * 3 + y / 2) % 7]),
];

pub fn measure(tournament: &Tournament, report: &mut Report) -> anyhow::Result<()> {
    let ticks = tournament.matches * TICKS_A_MATCH;
    report.heading(&format!(
        "Hostile levels: {ticks} ticks of eight bots on {MAX_SIDE}x{MAX_SIDE}, under three sets of mutators"
    ))?;
    report.line(&format!("{:<20}{:>12}{:>12}", "Level", "Mean tick", "Worst tick"))?;
    let all_but =
        |left_out: &[Mutator]| Mutator::VARIANTS.iter().copied().filter(|m| !left_out.contains(m)).collect();
    let sets: [Mutators; 3] =
        [Mutators::default(), all_but(&[]), all_but(&[Mutator::Truce, Mutator::Blackout, Mutator::Scarce])];
    let (mut mean, mut worst) = (0.0_f64, 0.0_f64);
    for (name, fill) in LEVELS {
        let level = Arc::new(generated_level(MAX_SIDE, MAX_SIDE, |x, y| symbol(fill, x, y))?);
        let (mut its_mean, mut its_worst) = (0.0_f64, 0.0_f64);
        for mutators in sets {
            let plan =
                Plan { mutators, ..tournament.plan(&[PLAIN; MAX_SEATS], std::slice::from_ref(&level), 0) };
            let times = time_ticks(&plan, ticks)?;
            its_mean = its_mean.max(times.iter().sum::<f64>() / times.len() as f64);
            its_worst = times.into_iter().fold(its_worst, f64::max);
        }
        report.line(&format!("{name:<20}{its_mean:>9.2} ms{its_worst:>9.2} ms"))?;
        (mean, worst) = (mean.max(its_mean), worst.max(its_worst));
    }
    report.ranged("The highest mean tick", mean, " ms", ..=2.0)?;
    Ok(report.ranged("The worst tick", worst, " ms", ..=8.0)?)
}

fn symbol(fill: Fill, x: usize, y: usize) -> char {
    match (x, y) {
        (LAST, LAST) => 'N',
        // A level must have a way to its KREEP.
        _ if (x == LAST || y == 0) && "_-|".contains(fill(x, y)) => '.',
        (1..=MAX_SEATS, _) if y == x => char::from(b'0' + x as u8),
        _ if x < START_SIDE && y < START_SIDE => '.',
        _ => fill(x, y),
    }
}

/// In milliseconds. A match that ends is played again.
fn time_ticks(plan: &Plan, ticks: u32) -> io::Result<Vec<f64>> {
    let mut quickest = vec![Duration::MAX; ticks as usize];
    for _ in 0..RUNS {
        let (mut runner, mut log) = (Runner::new(plan), EventLog::new(io::sink()));
        for time in &mut quickest {
            if runner.is_over() {
                runner = Runner::new(plan);
            }
            let start = Instant::now();
            log.write(runner.tick())?;
            *time = start.elapsed().min(*time);
        }
    }
    Ok(quickest.iter().map(|time| time.as_secs_f64() * 1e3).collect())
}
