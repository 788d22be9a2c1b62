//! Warnings, the flood, the lash, creatures, pickups and weapons, in characters.

use ratatui::style::Modifier;

use super::{AsciiRenderer, FAINT, SCALE, bold, digit, is_upright, plain, pointing};
use crate::scene::{Activity, Lane, Lash, Tile, TileContent, TilePos};
use crate::view::art::pickups::{self, AimMark};
use crate::view::art::{creatures, kreep::lid_frame};
use crate::view::danger::{self, Urgency, Warnings};
use crate::view::effects::{EffectKind, Streak};
use crate::view::palette::{self, ALARM, ARMOUR, FIRE, SUPPLY, kreep};
use crate::view::space::px;

impl AsciiRenderer<'_> {
    /// The flood and the stripes, which show in the dark too. What stands on a tile keeps its place.
    pub(super) fn hazard(&mut self, pos: TilePos, warnings: &Warnings) {
        let (text, style) = match warnings.on(pos) {
            _ if danger::shows_flood(self.scene, pos) => ("~~", bold(ALARM)),
            None => return,
            Some(Urgency::Early) => (" /", plain(ALARM)),
            Some(Urgency::Coming) => ("//", plain(ALARM)),
            Some(Urgency::Soon) => ("//", bold(FIRE[1])),
            Some(Urgency::Now | Urgency::Struck) => ("//", bold(ALARM).add_modifier(Modifier::REVERSED)),
        };
        let is_bare = self.scene.deck.tiles.get(pos) == Tile::Floor || self.scene.is_flooded(pos);
        match self.content(pos) {
            Some((content, style)) => self.put_on(pos, content, style),
            None if is_bare => self.put_on(pos, text, style),
            None => self.put(SCALE.tile(pos) + self.pane.shift + px(1, 0), &text[1..], style),
        }
    }

    /// A shut side is a wall beside the nest, which fills in as it closes.
    pub(super) fn lids(&mut self, warnings: &Warnings) {
        for eye in self.scene.eyes.iter().filter(|eye| self.scene.is_lit(eye.nest.centre())) {
            let text = ["..", "::", "##"][lid_frame(eye.hits_left)];
            let beside = eye.nest.next(eye.side);
            let is_clear =
                self.scene.contents.get(beside) == TileContent::Nothing && warnings.on(beside).is_none();
            let width = if is_upright(eye.side) && is_clear { 2 } else { 1 };
            let offset = [px(0, -1), px(0, 1), px(-1, 0), px(2, 0)][eye.side as usize];
            self.put(SCALE.tile(eye.nest) + self.pane.shift + offset, &text[..width], bold(ARMOUR[0]));
        }
    }

    /// Sights, pickups and mines.
    pub(super) fn gear(&mut self, warnings: &Warnings) {
        let scene = self.scene;
        let is_blank = |&pos: &TilePos| {
            scene.deck.tiles.get(pos) == Tile::Floor
                && scene.contents.get(pos) == TileContent::Nothing
                && warnings.on(pos).is_none()
                && !scene.is_flooded(pos)
        };
        for (seat, marine) in scene.marines() {
            let style = plain(palette::kit(self.scene, seat).main);
            match pickups::sight(scene, marine) {
                Some(AimMark::Line(lane)) => {
                    let text = if is_upright(lane.direction) { " :" } else { " -" };
                    lane.tiles().filter(is_blank).for_each(|pos| self.put_on(pos, text, style));
                }
                Some(AimMark::Spot(pos)) => self.put_at(pos.centre(), px(0, 0), "+", style),
                None => {}
            }
        }
        for pickup in &scene.pickups {
            let letters = pickups::of(pickup.kind).letters;
            match pickup.has_landed() {
                false => self.put_on(pickup.at, "++", bold(SUPPLY[0])),
                true if pickups::is_faint(pickup, self.calm) => self.put_on(pickup.at, letters, plain(FAINT)),
                true => self.put_on(pickup.at, letters, bold(SUPPLY[0]).add_modifier(Modifier::UNDERLINED)),
            }
        }
        for mine in &scene.mines {
            let (text, style) = match mine.fuse_timer {
                Some(_) => ("X!".to_owned(), bold(FIRE[0])),
                None if mine.arming_timer > 0 => (format!("x{}", digit(mine.owner)), plain(FAINT)),
                None => (format!("X{}", digit(mine.owner)), bold(palette::kit(self.scene, mine.owner).main)),
            };
            self.put_on(mine.at, &text, style);
        }
    }

    pub(super) fn lashes(&mut self) {
        for lash in &self.scene.lashes {
            let way = lash.lane.direction;
            let root = lash.lane.from.next(way.opposite());
            if !self.scene.contents.get(root).is_nest() {
                self.put_on(root, &pointing('&', way), bold(kreep::HOT));
            }
            if lash.is_striking() {
                let style = bold(kreep::HOT).add_modifier(Modifier::REVERSED);
                lash.lane.tiles().for_each(|pos| self.put_on(pos, "SS", style));
            }
        }
    }

    pub(super) fn creatures(&mut self) {
        for pos in danger::coming_buds(self.scene) {
            self.put_on(pos, "><", plain(kreep::LIGHT));
        }
        for creature in &self.scene.creatures {
            let art = creatures::of(creature.kind);
            let text = match art.letters[art.frame(creature)].as_bytes() {
                _ if creature.activity == Activity::Hatching => {
                    ["e.", "ee", "EE"][creatures::egg_frame(creature)].to_owned()
                }
                &[letter] => pointing(letter.into(), creature.facing),
                letters => String::from_utf8_lossy(letters).into_owned(),
            };
            // Plain growth takes the only pink that can be read on black.
            let style = match creature.activity {
                Activity::Hatching | Activity::Dazed => plain(kreep::BILE),
                Activity::Rearing | Activity::Rushing | Activity::Swelling => {
                    bold(kreep::HOT).add_modifier(Modifier::REVERSED)
                }
                Activity::Waiting | Activity::Moving => bold(kreep::ACID),
            };
            self.put_at(creature.at(), px(-1, 0), &text, style);
        }
    }

    /// Flames, beams, spent lashes and shells.
    pub(super) fn streaks(&mut self) {
        for effect in &self.effects.live {
            let EffectKind::Streak(streak, lane) = effect.kind else { continue };
            let is_fresh = effect.percent_done() < 50 && !self.calm;
            let beam = |lane: Lane| if is_upright(lane.direction) { "||" } else { "==" };
            let (text, style, percent) = match streak {
                Streak::Flame if is_fresh => ("**", bold(FIRE[1]), 100),
                Streak::Flame => ("' ", bold(FIRE[3]), 100),
                Streak::Rail(_) if is_fresh => (beam(lane), bold(FIRE[0]), 100),
                Streak::Rail(seat) => (beam(lane), plain(palette::kit(self.scene, seat).main), 100),
                Streak::Recoil if effect.age < Lash::STRIKE => continue,
                Streak::Recoil => ("ss", plain(kreep::SHEEN), 100 - effect.percent_done()),
            };
            let tiles = (lane.from.distance(lane.to) + 1) * percent / 100;
            lane.tiles().take(tiles as usize).for_each(|pos| self.put_on(pos, text, style));
        }
        for shell in &self.scene.shells {
            let whole = shell.lands_at.max(1);
            let at = shell.from.centre().toward(shell.to.centre(), shell.age.min(whole) as i32, whole as i32);
            self.put(
                SCALE.point(at) + self.pane.shift,
                "O",
                bold(palette::kit(self.scene, shell.owner).main),
            );
        }
    }
}
