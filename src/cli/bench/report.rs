//! Prints figures beside their targets, and counts the misses.

use std::io::{self, Write};
use std::ops::{Bound, RangeBounds};

pub struct Report {
    out: Box<dyn Write>,
    is_empty: bool,
    pub missed: u32,
}

impl Report {
    pub fn new(out: impl Write + 'static) -> Self {
        Self { out: Box::new(out), is_empty: true, missed: 0 }
    }

    pub fn heading(&mut self, text: &str) -> io::Result<()> {
        let gap = if std::mem::take(&mut self.is_empty) { "" } else { "\n" };
        writeln!(self.out, "{gap}{text}")
    }

    pub fn line(&mut self, text: &str) -> io::Result<()> {
        writeln!(self.out, "  {}", text.trim_end())
    }

    /// A figure with no target of its own.
    pub fn figure(&mut self, what: &str, figure: &str) -> io::Result<()> {
        self.line(&format!("{what:<38}{figure:>9}"))
    }

    pub fn percent(&mut self, what: &str, percent: f64, wanted: impl RangeBounds<f64>) -> io::Result<()> {
        self.ranged(what, percent, "%", wanted)
    }

    /// A figure whose target is a range.
    pub fn ranged(
        &mut self,
        what: &str,
        figure: f64,
        unit: &str,
        wanted: impl RangeBounds<f64>,
    ) -> io::Result<()> {
        let target = match (wanted.start_bound(), wanted.end_bound()) {
            (Bound::Included(least), Bound::Included(most)) => format!("{least} to {most}{unit}"),
            (_, Bound::Included(most)) => format!("at most {most}{unit}"),
            (_, Bound::Excluded(limit)) => format!("under {limit}{unit}"),
            (Bound::Included(least), _) => format!("at least {least}{unit}"),
            (Bound::Excluded(limit), _) => format!("over {limit}{unit}"),
            (Bound::Unbounded, Bound::Unbounded) => String::new(),
        };
        self.target(what, &format!("{figure:.1}{unit}"), &target, wanted.contains(&figure))
    }

    pub fn target(&mut self, what: &str, figure: &str, target: &str, met: bool) -> io::Result<()> {
        self.missed += u32::from(!met);
        let verdict = if met { "met" } else { "MISSED" };
        self.line(&format!("{what:<38}{figure:>9}  {target:<20}{verdict}"))
    }
}
