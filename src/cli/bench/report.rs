//! Prints figures beside their targets, and counts the misses.

use std::io::{self, Write};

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

    pub fn target(&mut self, what: &str, figure: &str, target: &str, met: bool) -> io::Result<()> {
        self.missed += u32::from(!met);
        let verdict = if met { "met" } else { "MISSED" };
        self.line(&format!("{what:<38}{figure:>9}  {target:<20}{verdict}"))
    }
}
