//! What the editor says of the checks and of the bots' report.

use ratatui::style::{Color, Stylize};
use ratatui::text::{Line, Span};

use super::judge::{GOOD_RATES, Judge, ROUNDS, Stage};
use crate::screens::widgets;
use crate::store::Checked;
use crate::view::{Look, ui};

/// A spawn is pointed out when its share is off an even one by more than this part of that.
const UNFAIR: f64 = 0.25;

/// A check's message with a capital and a full stop.
pub fn sentence(message: &str) -> String {
    let mut letters = message.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).chain(['.']).collect()
}

/// `text` in lines of at most `width` columns.
pub fn paragraph(text: &str, colour: Color, width: u16) -> Vec<Line<'static>> {
    widgets::wrapped(text, width.max(1).into()).into_iter().map(|line| Line::from(line).fg(colour)).collect()
}

/// The checks in two or three words.
pub fn status(checked: &Checked) -> (String, Color) {
    match (&checked.level, checked.problems.len()) {
        (None, _) => ("Not playable".to_owned(), ui::DANGER),
        (_, 1) => ("1 warning".to_owned(), ui::ACCENT),
        (_, warnings @ 2..) => (format!("{warnings} warnings"), ui::ACCENT),
        (Some(level), _) if level.is_practice() => ("No KREEP yet".to_owned(), ui::MUTED),
        (Some(level), _) => (format!("Playable by {}", level.spawns.len()), ui::GOOD),
    }
}

/// What the bots are playing now, with a bar of `width` columns.
pub fn progress(judge: &Judge, width: usize) -> Option<Line<'static>> {
    let (stage, done, rounds) = judge.report.progress?;
    let what = match stage {
        Stage::Rounds => "Judging".to_owned(),
        Stage::FullTable => "Every spawn".to_owned(),
        Stage::TryingGrowth(growth) => format!("Trying growth {growth}"),
    };
    let filled = width * done as usize / rounds as usize;
    let bar = ["█".repeat(filled).fg(ui::ACCENT), "░".repeat(width - filled).fg(ui::FAINT)];
    Some(Line::from_iter([format!("{what} {done}/{rounds} ").fg(ui::TEXT)].into_iter().chain(bar)))
}

/// The purge rate and the round's length.
pub fn figures(judge: &Judge) -> Line<'static> {
    let (report, is_arena) = (&judge.report, judge.level.mission.is_none());
    if report.rounds == 0 {
        return Line::from("The bots are playing it".fg(ui::MUTED));
    }
    let colour = if GOOD_RATES.contains(&report.purged) || !is_arena && report.purged > 0.0 {
        ui::GOOD
    } else {
        ui::DANGER
    };
    Line::from(vec![
        if is_arena { "Purged " } else { "Won " }.fg(ui::MUTED),
        format!("{:.0}%", report.purged).fg(colour).bold(),
        "  Median round ".fg(ui::MUTED),
        format!("{:.0} s", report.median_seconds).fg(ui::TEXT).bold(),
    ])
}

/// Each spawn's number and share. There are none where nobody was paid.
pub fn shares(judge: &Judge) -> Vec<[Span<'static>; 2]> {
    let shares = &judge.report.shares;
    // A few rounds are always uneven.
    let is_unfair = |share: f64| {
        judge.report.rounds >= ROUNDS as usize && (share * shares.len() as f64 / 100.0 - 1.0).abs() > UNFAIR
    };
    let spans = shares.iter().zip(1..).map(|(&share, number)| {
        [
            format!("{number}:").fg(ui::MUTED),
            format!("{share:.0}% ").fg(if is_unfair(share) { ui::DANGER } else { ui::TEXT }).bold(),
        ]
    });
    spans.filter(|_| shares.len() > 1 && shares.iter().any(|&share| share > 0.0)).collect()
}

/// What the marks on the deck mean, once there are any.
pub fn heat_key(judge: &Judge, look: Look) -> Vec<Span<'static>> {
    match (judge.report.deaths.is_empty(), look.is_ascii()) {
        (true, _) => Vec::new(),
        (false, true) => vec!["Deaths ".fg(ui::MUTED), "1 to 9".fg(ui::DANGER)],
        (false, false) => vec!["Deaths ".fg(ui::MUTED), "some ".fg(ui::DANGER), "most".fg(ui::ACCENT)],
    }
}

/// What to do about the growth. `key` is how to take the advice.
pub fn advice(judge: &Judge, key: &str) -> Option<Line<'static>> {
    let (growth, rate) = judge.report.advice?;
    Some(Line::from(match judge.suggestion() {
        Some(_) => vec![
            format!("Try growth {growth} ({rate:.0}%): ").fg(ui::TEXT),
            key.to_owned().fg(ui::ACCENT).bold(),
        ],
        None if GOOD_RATES.contains(&rate) => vec![format!("Growth {growth} is right").fg(ui::GOOD)],
        None => vec!["No growth mends it".fg(ui::DANGER)],
    }))
}
