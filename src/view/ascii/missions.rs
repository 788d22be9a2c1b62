//! A mission's airlocks, vents, wards, cargo and revivals, in characters.

use ratatui::style::Modifier;

use super::{AsciiRenderer, SCALE, arrow, bold, plain};
use crate::scene::{Site, SiteKind};
use crate::view::art::missions::{self as art, WARD_LIGHT};
use crate::view::danger::{Warnings, shows_flood};
use crate::view::palette::{ALARM, GOLD, SUPPLY, kreep};
use crate::view::space::px;

impl AsciiRenderer<'_> {
    pub(super) fn sites(&mut self, warnings: &Warnings) {
        let scene = self.scene;
        for (pos, way) in self.effects.route.marks(scene).filter(|&(pos, _)| warnings.on(pos).is_none()) {
            self.put_on(pos, &format!(" {}", arrow(way)), plain(SUPPLY[0]));
        }
        for &Site { kind, at } in &scene.deck.sites {
            match kind {
                _ if warnings.on(at).is_some()
                    || shows_flood(scene, at)
                    || scene.contents.get(at).is_kreep() => {}
                SiteKind::Airlock => self.put_on(at, "EX", bold(SUPPLY[0])),
                SiteKind::Vent if scene.is_lit(at.centre()) => self.put_on(at, "{}", bold(kreep::LIGHT)),
                _ => {}
            }
        }
        for ward in scene.wards() {
            // Its health in tenths, where it has more than a digit can show.
            let health = if ward.full_health > 9 {
                (u32::from(ward.health) * 9).div_ceil(ward.full_health.into())
            } else {
                ward.health.into()
            };
            let (sign, colour) = if ward.wound_timer.is_some() { ('!', ALARM) } else { ('H', WARD_LIGHT) };
            self.put_on(ward.at, &format!("{sign}{health}"), bold(colour).add_modifier(Modifier::UNDERLINED));
        }
    }

    /// Cargo, and how far each revival has got.
    pub(super) fn objectives(&mut self) {
        let scene = self.scene;
        for cargo in scene.cargo() {
            let letters = art::cargo(cargo.kind).letters;
            match cargo.carrier.and_then(|seat| scene.players[seat].marine()) {
                Some(marine) => {
                    self.put(SCALE.marine(marine) + self.pane.shift - px(0, 1), letters, bold(GOLD))
                }
                None => self.put_on(cargo.at, letters, bold(GOLD).add_modifier(Modifier::UNDERLINED)),
            }
        }
        for revival in scene.revivals().iter().filter(|revival| revival.helper.is_some()) {
            let percent = revival.charge * 100 / revival.full_at;
            self.put_at(
                scene.players[revival.seat].at(),
                px(-1, -1),
                &format!("{percent}%"),
                bold(SUPPLY[0]),
            );
        }
    }
}
