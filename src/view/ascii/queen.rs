//! A queen and her strikes, in characters.

use ratatui::style::Modifier;

use super::{AsciiRenderer, SCALE, arrow, bold, plain};
use crate::scene::{Direction, Pose};
use crate::view::art::queens;
use crate::view::palette::{ARMOUR, kreep};
use crate::view::space::px;

impl AsciiRenderer<'_> {
    /// A block of six characters by three, with arrows at her soft sides, or brackets while she has none.
    pub(super) fn queen(&mut self) {
        let Some(queen) = &self.scene.queen else { return };
        let (art, corner) = (queens::of(queen.kind), SCALE.point(queen.at()) + self.pane.shift - px(3, 1));
        if queen.is_underground() {
            return self.put(corner + px(1, 1), ".ss.", bold(art.colour));
        }
        let style = match queen.pose {
            Pose::Arriving | Pose::Dying => plain(art.colour),
            _ => bold(art.colour).add_modifier(Modifier::REVERSED),
        };
        for (letters, row) in art.letters.into_iter().zip(0..) {
            if queen.open.is_empty() && queen.pose != Pose::Dying {
                self.put(corner + px(-1, row), "[      ]", bold(ARMOUR[0]));
            }
            self.put(corner + px(0, row), letters, style);
        }
        if queen.pose == Pose::Dazed {
            self.put(corner + px(2, 1), "zz", style);
        }
        for &side in queen.open.iter().filter(|_| queen.pose != Pose::Rushing) {
            let offset = match side {
                Direction::Up => px(2, -1),
                Direction::Down => px(2, 3),
                Direction::Left => px(-2, 1),
                Direction::Right => px(6, 1),
            };
            self.put(corner + offset, &arrow(side.opposite()).to_string().repeat(2), bold(kreep::ACID));
        }
    }

    pub(super) fn strikes(&mut self) {
        for strike in &self.scene.strikes {
            let (_, letters) = queens::of_strike(strike.kind);
            for (pos, _, ticks) in strike.tiles() {
                if ticks == 0 && !self.scene.deck.tiles.get(pos).is_solid() {
                    self.put_on(pos, letters, bold(kreep::HOT).add_modifier(Modifier::REVERSED));
                }
            }
        }
    }
}
