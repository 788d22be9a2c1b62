//! How a mission's goal and medals are written, on the map, in the briefing and in the result.

use ratatui::style::Stylize;
use ratatui::text::Span;

use crate::scene::{Feat, Medals, MissionGoal, TICKS_PER_SECOND, clock};
use crate::view::{Emblem, ui};

/// In the order of [`each`].
pub const EMBLEMS: [Emblem; 3] = [Emblem::Tick, Emblem::Clock, Emblem::Star];

/// Finish, par and feat.
pub fn each(medals: Medals) -> [bool; 3] {
    [medals.finish, medals.par, medals.feat]
}

pub fn star(is_won: bool) -> Span<'static> {
    if is_won { "★".fg(ui::ACCENT).bold() } else { "☆".fg(ui::MUTED) }
}

/// What earns each medal. `par` is in ticks.
pub fn terms(par: u32, feat: Feat) -> [String; 3] {
    ["Finish".to_owned(), format!("Finish within {}", clock(par as usize)), feat.to_string()]
}

/// With tenths of a second, rounded up, so that a time over the par never reads as the par.
pub fn time(ticks: u32) -> String {
    let tenths = ticks.div_ceil(TICKS_PER_SECOND / 10);
    format!("{}.{}", clock((tenths / 10) as usize * TICKS_PER_SECOND as usize), tenths % 10)
}

/// At most 36 columns.
pub fn order(goal: MissionGoal) -> &'static str {
    match goal {
        MissionGoal::Purge => "Burn every nest and cell",
        MissionGoal::Escape => "Outrun the wave to the airlock",
        MissionGoal::Hold => "Keep the ward alive to the end",
        MissionGoal::Carry => "Bring the cargo to the airlock",
        MissionGoal::Queen => "Kill the queen",
    }
}
