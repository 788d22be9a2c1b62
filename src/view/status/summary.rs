//! The row on the round: the nests and the KREEP that are left, the clock, and what the table plays for.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::players::TOP_BURNER;
use super::{GAP, clock, fitting, strong, text, write_centred};
use crate::scene::{GameKind, Scene, Stakes, TICKS_PER_SECOND};
use crate::view::palette::ui;

/// The clock turns red with this many seconds left, and in sudden death.
const HURRY: u32 = 20;

/// All that changes the row within a round.
#[derive(Clone, Debug, PartialEq)]
pub struct Facts {
    nests: u32,
    kreep: u32,
    seconds: Option<u32>,
    is_sudden_death: bool,
    purges: u32,
}

impl Facts {
    /// `None` with a mission or a queen, whose rows show much more.
    pub fn of(scene: &Scene) -> Option<Self> {
        (scene.mission.is_none() && scene.queen.is_none()).then(|| Self {
            nests: scene.nests,
            kreep: scene.kreep,
            seconds: scene.time_left.map(|ticks| ticks.div_ceil(TICKS_PER_SECOND)),
            is_sudden_death: scene.sudden_death.is_some(),
            purges: scene.purges(),
        })
    }
}

pub fn draw(scene: &Scene, row: Rect, buffer: &mut Buffer) {
    if let Some(mission) = &scene.mission {
        return write_centred(&super::mission::summary(scene, mission, row.width.into()), row, buffer);
    }
    let line = fitting(row.width.into(), 4, |brevity| {
        let mut spans = Vec::new();
        if let Some(queen) = &scene.queen {
            spans.extend(super::queen::bar(queen, brevity));
            spans.extend(scene.time_left.map(|ticks| strong(format!("{GAP}{}", clock(ticks)), ui::TEXT)));
            return Line::from(spans);
        }
        if brevity == 0 && scene.info.kind != GameKind::Practice {
            spans.push(text(format!("{}{GAP}", scene.deck.name), ui::MUTED));
        }
        if scene.info.kind != GameKind::Practice {
            // Padded, so that the row does not shift as the count changes.
            spans.push(strong(format!("Nests {}  KREEP {:<3} ", scene.nests, scene.kreep), ui::KREEP));
        }
        if let Some(ticks) = scene.time_left {
            let is_late = ticks <= HURRY * TICKS_PER_SECOND || scene.sudden_death.is_some();
            let colour = if is_late { ui::DANGER } else { ui::TEXT };
            spans.push(strong(format!("{}{GAP}", clock(ticks)), colour));
        }
        spans.extend(goal(scene, brevity.saturating_sub(1)));
        Line::from(spans)
    });
    write_centred(&line, row, buffer);
}

/// `brevity` is from 0 to 3.
fn goal(scene: &Scene, brevity: usize) -> Vec<Span<'static>> {
    let Stakes { purge, top_burner, bounty, to_win } = scene.info.stakes;
    let say = |wordings: &[&'static str]| text(wordings[brevity.min(wordings.len() - 1)], ui::MUTED);
    let pay = |credits: u32| strong(format!("+{credits}"), ui::ACCENT);
    match scene.info.kind {
        GameKind::Party => {
            vec![
                say(&["Purge it: ", "Purge "]),
                pay(purge),
                say(&[" each, ", " each, ", " "]),
                strong(TOP_BURNER, ui::KREEP),
                say(&[" most burned ", " most burned ", ""]),
                pay(top_burner),
                say(&["   Company offer: ", " · Company offer ", " · Company offer ", " · Offer "]),
                pay(bounty),
                if scene.info.has_teams() {
                    say(&[" to the last team if the KREEP lives", " to the last team", " if last"])
                } else {
                    say(&[" to the last marine if the KREEP lives", " to the last alive", " if last"])
                },
                say(&["   First to ", " · Win "]),
                strong(to_win.to_string(), ui::TEXT),
            ]
        }
        GameKind::Survival => vec![
            strong("Survival", ui::GOOD),
            say(&[": purge deck after deck until you are overrun.", ": purge deck after deck.", "."]),
            text(" Purged so far: ", ui::MUTED),
            strong(scene.purges().to_string(), ui::ACCENT),
        ],
        GameKind::Mission => Vec::new(),
        GameKind::Practice => vec![
            strong("Practice", ui::GOOD),
            say(&[": no KREEP, no clock, and the dead come back", ": no clock, and the dead come back", ""]),
        ],
    }
}
