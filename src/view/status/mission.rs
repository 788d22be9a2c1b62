//! A mission in words: its progress, clock and feat in the summary row, and its news in the caption.

use ratatui::text::{Line, Span};

use super::{GAP, clock, fitting, name, strong, text};
use crate::scene::{
    self, CargoKind, Event, MissionEvent, MissionGoal, MissionState, Scene, TICKS_PER_SECOND,
};
use crate::view::art::missions as art;
use crate::view::palette::ui;

/// The time limit shows once this little of it is left.
const HURRY: u32 = 30 * TICKS_PER_SECOND;
/// How long the orders stay in the caption, and each piece of news.
const ORDERS: u32 = 4 * TICKS_PER_SECOND;
const NEWS: u32 = 150;

pub fn summary(scene: &Scene, mission: &MissionState, width: usize) -> Line<'static> {
    fitting(width, 3, |brevity| {
        let gap = if brevity < 2 { GAP } else { "  " };
        let deck = vec![text(scene.deck.name.clone(), ui::MUTED)];
        let lives = vec![
            text("Lives ", ui::MUTED),
            strong((u32::from(mission.spare_lives) + 1).to_string(), ui::TEXT),
        ];
        let parts = [
            (brevity == 0 && scene.queen.is_none()).then_some(deck),
            Some(
                scene
                    .queen
                    .as_ref()
                    .map_or_else(|| progress(scene, mission), |queen| super::queen::bar(queen, brevity)),
            ),
            Some(time(scene, mission)),
            Some(lives),
            (brevity < 3).then(|| feat(mission, brevity < 2)),
        ];
        parts.into_iter().flatten().collect::<Vec<_>>().join(&text(gap, ui::TEXT)).into()
    })
}

/// How far the crew has got, in a few letters, for a GIF.
pub fn brief_progress(scene: &Scene, mission: &MissionState) -> String {
    match mission.goal {
        MissionGoal::Purge | MissionGoal::Queen => format!("KREEP {}", scene.kreep),
        MissionGoal::Escape => format!("TO GO {}", mission.total.saturating_sub(mission.done)),
        MissionGoal::Hold => format!("SWARM {}/{}", mission.total.min(mission.done + 1), mission.total),
        MissionGoal::Carry => format!("OUT {}/{}", mission.done, mission.total),
    }
}

/// Numbers are padded, so that the row does not shift as they change.
fn progress(scene: &Scene, mission: &MissionState) -> Vec<Span<'static>> {
    let MissionState { done, total, .. } = *mission;
    let mut spans = vec![match mission.goal {
        MissionGoal::Purge | MissionGoal::Queen => {
            strong(format!("Nests {}  KREEP {:<3}", scene.nests, scene.kreep), ui::KREEP)
        }
        MissionGoal::Escape => strong(format!("Airlock {:<3}", total.saturating_sub(done)), ui::GOOD),
        MissionGoal::Hold => strong(format!("Swarm {}/{total}", total.min(done + 1)), ui::KREEP),
        MissionGoal::Carry => strong(format!("Brought out {done}/{total}"), ui::GOOD),
    }];
    for (ward, index) in mission.wards.iter().take(3).zip(0..) {
        let colour = if ward.wound_timer.is_some() { ui::DANGER } else { art::WARD_LIGHT.colour() };
        let label = if index == 0 { "  Ward" } else { "" };
        spans.push(strong(format!("{label} {}/{}", ward.health, ward.full_health), colour));
    }
    let lead = scene.lead_over_wave();
    spans.extend(lead.map(|tiles| strong(format!(" Wave {:<2}", tiles.clamp(0, 99)), ui::DANGER)));
    spans
}

fn time(scene: &Scene, mission: &MissionState) -> Vec<Span<'static>> {
    let elapsed = strong(scene::clock(scene.tick as usize), ui::TEXT);
    match scene.time_left {
        Some(left @ ..HURRY) => vec![strong(format!("{} left", clock(left)), ui::DANGER)],
        _ if mission.is_eased => vec![elapsed],
        _ => {
            let colour = if scene.tick <= mission.par { ui::ACCENT } else { ui::FAINT };
            vec![elapsed, text(format!(" par {}", clock(mission.par)), colour)]
        }
    }
}

fn feat(mission: &MissionState, in_full: bool) -> Vec<Span<'static>> {
    let MissionState { feat, deeds, .. } = *mission;
    let colour = match (feat.is_met_by(deeds), feat.is_limit) {
        _ if mission.is_eased => return vec![text("Easier go", ui::MUTED)],
        (false, true) => ui::FAINT,
        (true, false) => ui::GOOD,
        _ => ui::MUTED,
    };
    let words = match (in_full, feat.is_limit) {
        (true, _) if feat.count == 0 => feat.to_string(),
        (true, _) => format!("{feat}: {deeds}"),
        (false, true) => format!("{} {deeds}, max {}", feat.deed, feat.count),
        (false, false) => format!("{} {deeds}/{}", feat.deed, feat.count),
    };
    vec![text(words, colour)]
}

/// The latest event that is worth a caption, and its tick.
#[derive(Clone, Copy, Debug, Default)]
pub struct MissionNews(Option<(MissionEvent, u32)>);

impl MissionNews {
    pub fn read(&mut self, scene: &Scene) {
        self.0.take_if(|(_, tick)| *tick + NEWS <= scene.tick);
        for event in &scene.events {
            match *event {
                Event::Mission(MissionEvent::WardWounded { .. } | MissionEvent::End { .. }) => {}
                // An escape's orders say as much.
                Event::Mission(MissionEvent::WaveBroke) if scene.tick == 0 => {}
                Event::Mission(event) => self.0 = Some((event, scene.tick)),
                _ => {}
            }
        }
    }

    pub fn line(&self, scene: &Scene) -> Option<Line<'static>> {
        let mission = scene.mission.as_ref()?;
        let spans = match self.0?.0 {
            MissionEvent::WaveBroke => {
                vec![strong("THE WAVE IS LOOSE", ui::DANGER), text(": run for the airlock!", ui::TEXT)]
            }
            MissionEvent::Swarm { number } if number == mission.total => {
                vec![strong("The last swarm!", ui::KREEP)]
            }
            MissionEvent::Swarm { number } => {
                vec![strong(format!("Swarm {number} of {}", mission.total), ui::KREEP)]
            }
            MissionEvent::WardAttacked { .. } => vec![strong("Something is at the ward!", ui::DANGER)],
            MissionEvent::Lifted { seat, kind } => {
                let art = art::cargo(kind);
                vec![
                    name(scene, seat),
                    text(format!(" has a {}. ", art.name), ui::TEXT),
                    text(format!("{}.", art.hint), ui::ACCENT),
                ]
            }
            MissionEvent::BroughtOut { seat, .. } => {
                vec![
                    name(scene, seat),
                    text(format!(" brought one out: {} of {}", mission.done, mission.total), ui::TEXT),
                ]
            }
            MissionEvent::Revived { seat, by } => {
                vec![name(scene, by), text(" revived ", ui::GOOD), name(scene, seat)]
            }
            MissionEvent::CargoDropped { .. }
            | MissionEvent::WardWounded { .. }
            | MissionEvent::End { .. } => return None,
        };
        Some(spans.into())
    }
}

/// What to do, for the first few seconds.
pub fn orders(scene: &Scene) -> Option<Line<'static>> {
    let mission = scene.mission.as_ref().filter(|_| scene.tick < ORDERS)?;
    let orders = match (mission.goal, mission.cargo.first().map(|cargo| cargo.kind)) {
        (MissionGoal::Purge, _) => "Burn every nest and cell",
        (MissionGoal::Escape, _) => "The wave is coming: follow the green arrows to the airlock",
        (MissionGoal::Hold, _) => "Keep the creatures off the blue ward",
        (MissionGoal::Carry, Some(CargoKind::Survivor)) => "Carry each survivor to the green airlock",
        (MissionGoal::Carry, _) => "Carry each sample to the green airlock",
        (MissionGoal::Queen, _) => "Kill the queen",
    };
    Some(strong(orders, ui::ACCENT).into())
}
