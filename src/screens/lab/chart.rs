//! The lab's timeline: presses against decisions, and each tap served or missed.

use ratatui::layout::Rect;
use ratatui::style::{Color, Style, Stylize};
use ratatui::text::Line;
use ratatui::widgets::Widget;
use strum::VariantArray;

use super::trial::{Sample, Trial};
use crate::intent::{Button, Resolver};
use crate::scene::TICKS_PER_SECOND;
use crate::screens::widgets;
use crate::view::{Frame, Lettering, Look, ui};

pub const ROWS: u16 = 11;
const LABEL_COLUMNS: u16 = 12;
const SCORE_COLUMNS: u16 = 14;
const TICKS_A_COLUMN: u32 = 2;
const FIRST_RESOLVER_ROW: u16 = 6;

/// The timeline is drawn in place from left to right, as on a heart monitor, since at this speed
/// one that scrolled could not be read.
struct Sweep {
    area: Rect,
    now: u32,
}

impl Sweep {
    /// Leaves a gap ahead of the newest tick.
    fn column_of(&self, tick: u32) -> Option<u16> {
        let (column, newest, width) =
            (tick / TICKS_A_COLUMN, self.now / TICKS_A_COLUMN, u32::from(self.area.width));
        (newest - column < width - 3).then(|| self.area.x + (column % width) as u16)
    }

    fn put(&self, tick: u32, row: u16, symbol: char, colour: Color, frame: &mut Frame) {
        if let Some(x) = self.column_of(tick) {
            frame[(x, self.area.y + row)].set_char(symbol).set_fg(colour);
        }
    }
}

pub fn draw(trial: &Trial, driving: Resolver, area: Rect, frame: &mut Frame) {
    let inside = widgets::bordered("Your presses, and the five decisions a second", ui::BORDER, area, frame);
    let strip =
        Rect { x: inside.x + LABEL_COLUMNS, width: inside.width - LABEL_COLUMNS - SCORE_COLUMNS, ..inside };
    let sweep = Sweep { area: Rect { y: area.y, ..strip }, now: trial.now };
    let samples = || trial.samples.iter().zip(trial.now - trial.samples.len() as u32..);

    for (_, tick) in samples().filter(|(sample, _)| sample.decision) {
        sweep.put(tick, 1, '▼', ui::TEXT, frame);
        (2..ROWS - 1).for_each(|row| sweep.put(tick, row, '│', ui::BORDER, frame));
    }
    frame.set_string(inside.x, area.y + 1, "  decisions", ui::MUTED);
    let lanes: [(&str, &[Button], Color); 3] = [
        ("  run", &[Button::Left, Button::Right], ui::FAINT),
        ("  up", &[Button::Up], ui::ACCENT),
        ("  down", &[Button::Down], ui::ACCENT),
    ];
    for ((label, buttons, colour), row) in lanes.into_iter().zip(2..) {
        frame.set_string(inside.x, area.y + row, label, ui::MUTED);
        let is_down = |sample: &Sample| buttons.iter().any(|&button| sample.buttons.contains(button));
        for (_, tick) in samples().filter(|(sample, _)| is_down(sample)) {
            sweep.put(tick, row, '▬', colour, frame);
        }
    }

    frame.set_string(strip.right() + 2, area.y + FIRST_RESOLVER_ROW - 1, "taps served", ui::MUTED);
    for ((index, &resolver), row) in Resolver::VARIANTS.iter().enumerate().zip(FIRST_RESOLVER_ROW..) {
        let (pointer, style) = if resolver == driving {
            ('▸', Style::new().fg(ui::ACCENT).bold())
        } else {
            (' ', ui::TEXT.into())
        };
        frame.set_string(inside.x, area.y + row, format!("{pointer} {resolver}"), style);
        frame.set_string(strip.right() + 2, area.y + row, score(trial.served[index], trial.judged), style);
        for tap in &trial.taps {
            match (tap.lanes[index] > 0, tap.judged) {
                (true, _) => sweep.put(tap.pressed, row, '✓', ui::GOOD, frame),
                (false, true) => sweep.put(tap.pressed, row, '✗', ui::DANGER, frame),
                (false, false) => {}
            }
        }
    }
}

/// Each resolver's share of taps served, in large figures, if `area` has any rows.
pub fn draw_scores(trial: &Trial, driving: Resolver, area: Rect, frame: &mut Frame, look: Look) {
    let width = area.width / Resolver::VARIANTS.len() as u16;
    for (index, &resolver) in Resolver::VARIANTS.iter().enumerate().filter(|_| !area.is_empty()) {
        let card = Rect { x: area.x + index as u16 * width, width, ..area };
        let colour = if resolver == driving { ui::ACCENT } else { ui::TEXT };
        let share =
            percent(trial.served[index], trial.judged).map_or("-".into(), |share| format!("{share}%"));
        Line::from(resolver.to_string()).fg(colour).centered().render(widgets::row(card, 0), frame);
        let height = if look.is_ascii() { 1 } else { card.height - 1 };
        Lettering::new(&share, colour, look).centred().render(Rect { y: card.y + 1, height, ..card }, frame);
    }
}

fn percent(served: u32, taps: u32) -> Option<u32> {
    (100 * served + taps / 2).checked_div(taps)
}

fn score(served: u32, taps: u32) -> String {
    match percent(served, taps) {
        Some(percent) => format!("{percent:>3}% {served}/{taps}"),
        None => "   -".to_owned(),
    }
}

pub fn last_tap(trial: &Trial) -> Line<'static> {
    let Some(tap) = trial.taps.iter().rfind(|tap| tap.judged) else {
        return Line::from("A tap that falls between two decisions is the kind that games lose.")
            .fg(ui::MUTED)
            .centered();
    };
    let milliseconds = (tap.released.unwrap_or(tap.pressed) - tap.pressed) * 1000 / TICKS_PER_SECOND;
    let losers = Resolver::VARIANTS.iter().zip(tap.lanes).filter(|&(_, lanes)| lanes == 0);
    let losers: Vec<String> = losers.map(|(resolver, _)| resolver.to_string()).collect();
    let fate = match losers.is_empty() {
        true => "served by all".fg(ui::GOOD),
        false => format!("missed by {}", losers.join(", ")).fg(ui::DANGER),
    };
    Line::from(vec![
        format!("Last tap: {milliseconds} ms, on tick {} of a step, ", tap.into_step).fg(ui::TEXT),
        fate,
    ])
    .centered()
}
