//! What a tick of `simulate` costs with four bots, on one core and with the event log written.

use std::io;
use std::sync::Arc;
use std::time::Instant;

use super::report::Report;
use crate::game::Level;
use crate::game::level::LevelInfo;
use crate::runner::Runner;
use crate::scene::{TICKS_PER_SECOND, Theme};
use crate::store::EventLog;
use crate::tournament::{PLAIN, TABLE, Tournament};

/// Ticks timed for each of the tournament's matches.
const TICKS_A_MATCH: u32 = 1000;

/// Two halls alike but for the second having ten times the area.
const HALLS: [(usize, usize); 2] = [(20, 11), (55, 40)];

pub fn measure(tournament: &Tournament, report: &mut Report) -> anyhow::Result<()> {
    let ticks = tournament.matches * TICKS_A_MATCH;
    report.heading(&format!("Speed: {ticks} ticks of four bots for each figure"))?;
    let cost = |levels: &[Arc<Level>]| -> io::Result<f64> {
        let start = Instant::now();
        simulate(tournament, levels, ticks, |_| {})?;
        Ok(start.elapsed().as_secs_f64() * 1e6 / f64::from(ticks))
    };
    let mut pace = |what: &str, micros: f64| {
        let times = 1e6 / micros / f64::from(TICKS_PER_SECOND);
        report.figure(&format!("{what}: a tick"), &format!("{micros:.1} us"))?;
        report.target(
            &format!("{what}: times real time"),
            &format!("{times:.0}"),
            "at least 1000",
            times >= 1000.0,
        )
    };
    pace("All arenas", cost(&tournament.arenas)?)?;
    let large: Vec<_> =
        tournament.arenas.iter().filter(|arena| !arena.deck.is_standard_size()).cloned().collect();
    if !large.is_empty() {
        pace("Large decks", cost(&large)?)?;
    }
    let mut costs = Vec::new();
    for (width, height) in HALLS {
        let micros = cost(&[Arc::new(hall(width, height)?)])?;
        report.figure(&format!("A {width}x{height} hall: a tick"), &format!("{micros:.1} us"))?;
        costs.push(micros);
    }
    let ratio = costs[1] / costs[0];
    Ok(report.target(
        "Ten times the area: times the cost",
        &format!("{ratio:.1}"),
        "at most 10",
        ratio <= 10.0,
    )?)
}

/// Plays match after match for `ticks`, telling `after` how many have been played.
pub fn simulate(
    tournament: &Tournament,
    levels: &[Arc<Level>],
    ticks: u32,
    mut after: impl FnMut(u32),
) -> io::Result<()> {
    let mut log = EventLog::new(io::sink());
    let mut number = 0;
    let mut runner = Runner::new(&tournament.plan(&[PLAIN; TABLE], levels, number));
    for played in 1..=ticks {
        if runner.is_over() {
            number += 1;
            runner = Runner::new(&tournament.plan(&[PLAIN; TABLE], levels, number));
        }
        log.write(runner.tick())?;
        after(played);
    }
    Ok(())
}

/// An empty room with a spawn in each corner and two nests across the middle.
fn hall(width: usize, height: usize) -> anyhow::Result<Level> {
    let (right, bottom) = (width - 2, height - 2);
    let spawns = [(1, 1), (right, bottom), (right, 1), (1, bottom)];
    let nests = [(width / 3, height / 2), (width - 1 - width / 3, height / 2)];
    let symbol = |x: usize, y: usize| {
        let to_nest = nests.iter().map(|&(nx, ny)| x.abs_diff(nx) + y.abs_diff(ny)).min();
        match (spawns.iter().position(|&spawn| spawn == (x, y)), to_nest) {
            _ if x == 0 || y == 0 || x > right || y > bottom => '#',
            (Some(seat), _) => char::from(b'1' + seat as u8),
            (_, Some(0)) => 'N',
            (_, Some(1 | 2)) => '*',
            _ => '.',
        }
    };
    generated_level(width, height, symbol)
}

pub fn generated_level(
    width: usize,
    height: usize,
    symbol: impl Fn(usize, usize) -> char,
) -> anyhow::Result<Level> {
    let rows: Vec<String> = (0..height).map(|y| (0..width).map(|x| symbol(x, y)).collect()).collect();
    let info = LevelInfo { id: "bench".into(), name: "Bench".into(), theme: Theme::default(), growth: 100 };
    Ok(Level::new(info, &rows.iter().map(String::as_str).collect::<Vec<_>>())?)
}
