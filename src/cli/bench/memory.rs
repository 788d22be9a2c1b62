//! The process's resident memory over an hour of simulated play.

use std::{fs, io};

use super::report::Report;
use super::speed::simulate;
use crate::scene::TICKS_PER_SECOND;
use crate::tournament::Tournament;

const MINUTE: u32 = 60 * TICKS_PER_SECOND;

/// By now most arenas have been played, and whatever they need has been allocated.
const WARM: usize = 20;

pub fn measure(tournament: &Tournament, report: &mut Report) -> io::Result<()> {
    report.heading("Memory: an hour of four bots")?;
    if resident_megabytes().is_none() {
        return report.line("Not measured: this system has no /proc/self/status.");
    }
    let mut by_minute = Vec::new();
    simulate(tournament, &tournament.arenas, 60 * MINUTE, |played| {
        if played.is_multiple_of(MINUTE) {
            by_minute.extend(resident_megabytes());
        }
    })?;
    let most = |minutes: usize| by_minute.iter().take(minutes).copied().fold(0.0, f64::max);
    let (peak, rise) = (most(60), most(60) - most(WARM));
    report.target("Most resident", &format!("{peak:.1} MB"), "at most 30 MB", peak <= 30.0)?;
    report.target(
        &format!("Rise after the first {WARM} minutes"),
        &format!("{rise:.1} MB"),
        "under 1 MB",
        rise < 1.0,
    )
}

fn resident_megabytes() -> Option<f64> {
    let status = fs::read_to_string("/proc/self/status").ok()?;
    let line = status.lines().find_map(|line| line.strip_prefix("VmRSS:"))?;
    let kibibytes: f64 = line.split_whitespace().next()?.parse().ok()?;
    Some(kibibytes * 1024.0 / 1e6)
}
