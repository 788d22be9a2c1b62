//! Captions for things other than deaths: sudden death, a pickup taken, and a nest that has shut a side.

use ratatui::text::Line;

use super::{fitting, is_human, name, strong, text};
use crate::scene::{Event, PickupKind, Scene, Seat};
use crate::view::art::pickups;
use crate::view::palette::ui;

/// From the least important to the most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Rank {
    BotsPickup,
    ShutEye,
    PersonsPickup,
    SuddenDeath,
}

impl Rank {
    fn ticks(self) -> u32 {
        match self {
            Self::BotsPickup => 90,
            Self::ShutEye | Self::PersonsPickup => 180,
            Self::SuddenDeath => 240,
        }
    }
}

#[derive(Clone, Copy, Debug)]
struct Notice {
    rank: Rank,
    until: u32,
    pickup: Option<(Seat, PickupKind)>,
}

/// The one notice that is being shown. A lesser one that comes meanwhile is dropped.
#[derive(Clone, Debug, Default)]
pub struct Notices {
    shown: Option<Notice>,
    has_explained_the_eye: bool,
}

impl Notices {
    pub fn read(&mut self, scene: &Scene) {
        self.shown.take_if(|notice| notice.until <= scene.tick);
        for event in &scene.events {
            let (rank, pickup) = match *event {
                Event::SuddenDeath => (Rank::SuddenDeath, None),
                Event::PickedUp { seat, kind } if is_human(scene, seat) => {
                    (Rank::PersonsPickup, Some((seat, kind)))
                }
                Event::PickedUp { seat, kind } => (Rank::BotsPickup, Some((seat, kind))),
                Event::EyeShut { at } if scene.round == 1 && !self.has_explained_the_eye => {
                    let is_persons_hit = |event: &Event| match *event {
                        Event::Burned { by, at: hit, .. } => hit == at && is_human(scene, by),
                        _ => false,
                    };
                    if !scene.events.iter().any(is_persons_hit) {
                        continue;
                    }
                    self.has_explained_the_eye = true;
                    (Rank::ShutEye, None)
                }
                _ => continue,
            };
            if self.shown.is_none_or(|shown| shown.rank <= rank) {
                self.shown = Some(Notice { rank, until: scene.tick + rank.ticks(), pickup });
            }
        }
    }

    /// A bot's pickup gives way where there `is_a_death` to tell of.
    pub fn line(&self, scene: &Scene, is_a_death: bool, width: usize) -> Option<Line<'static>> {
        let notice = self.shown.filter(|notice| !(is_a_death && notice.rank == Rank::BotsPickup))?;
        Some(fitting(width, 1, |brevity| match notice.pickup {
            Some((seat, kind)) => {
                let art = pickups::of(kind);
                let mut spans = vec![
                    name(scene, seat),
                    text(" got ", ui::TEXT),
                    strong(art.name.to_uppercase(), ui::GOOD),
                ];
                if notice.rank == Rank::PersonsPickup && brevity == 0 {
                    spans.push(text(format!(". {}.", art.hint), ui::TEXT));
                }
                spans.into()
            }
            None if notice.rank == Rank::SuddenDeath => Line::from(vec![
                strong("SUDDEN DEATH", ui::DANGER),
                text([": the flood is coming. Get off the stripes!", ""][brevity], ui::TEXT),
            ]),
            None => {
                let advice =
                    ["The nest has shut that side. Hit it from another.", "Hit it from another side."];
                text(advice[brevity], ui::ACCENT).into()
            }
        }))
    }
}
