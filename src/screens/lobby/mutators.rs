//! Choosing mutators: one by one, from a preset, or three at random.

use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Line;
use ratatui::widgets::Widget;
use strum::VariantArray;

use crate::devices::phones::PhonePrompt;
use crate::devices::{Device, DeviceEvent};
use crate::game::mutators::{PRESETS, help, made_pointless_by, random_three};
use crate::scene::{Mutator, Mutators};
use crate::screens::labels::MenuKeys;
use crate::screens::menu::{Menu, MenuItem, Pick, draw_item, turned};
use crate::screens::{Context, Next, Screen, widgets};
use crate::view::{Frame, ui};

const PRESET_ROW: usize = 0;
const RANDOM_ROW: usize = 1;
const FIRST_MUTATOR_ROW: usize = 2;

pub struct MutatorList {
    menu: Menu,
    /// A truce makes the match a survival run, so presets leave one that was asked for.
    keeps_truce: bool,
}

impl MutatorList {
    pub fn new(cx: &Context) -> Self {
        Self { menu: Menu::default(), keeps_truce: cx.party.setup.mutators.has(Mutator::Truce) }
    }

    fn with_truce(&self, mutators: impl Iterator<Item = Mutator>) -> Mutators {
        mutators.chain(self.keeps_truce.then_some(Mutator::Truce)).collect()
    }

    fn preset(&self, index: usize) -> Mutators {
        self.with_truce(PRESETS[index].mutators.iter().copied())
    }

    fn preset_index(&self, chosen: Mutators) -> Option<usize> {
        (0..PRESETS.len()).find(|&index| self.preset(index) == chosen)
    }
}

impl Screen for MutatorList {
    fn event(&mut self, event: &DeviceEvent, cx: &mut Context) -> Next {
        let by = match self.menu.event(event, FIRST_MUTATOR_ROW + Mutator::VARIANTS.len(), cx) {
            None => return Next::Stay,
            Some(Pick::Back) => return Next::Close,
            Some(Pick::Choose) => 1,
            Some(Pick::Adjust(by)) => by,
        };
        let chosen = &mut cx.party.setup.mutators;
        match self.menu.cursor {
            PRESET_ROW => {
                let next = self.preset_index(*chosen).map_or(0, |index| turned(index, by, PRESETS.len()));
                *chosen = self.preset(next);
            }
            RANDOM_ROW => *chosen = self.with_truce(random_three(&mut rand::rng()).iter()),
            row => {
                chosen.toggle(Mutator::VARIANTS[row - FIRST_MUTATOR_ROW]);
                self.keeps_truce = chosen.has(Mutator::Truce);
            }
        }
        Next::Stay
    }

    fn draw(&mut self, area: Rect, frame: &mut Frame, cx: &Context) {
        let chosen = cx.party.setup.mutators;
        let inside = widgets::panel("Mutators", 72, Mutator::VARIANTS.len() as u16 + 5, area, frame);
        let preset = self.preset_index(chosen).map_or("your own", |index| PRESETS[index].name);
        for (row, item) in [
            (PRESET_ROW, MenuItem::new("Preset").set_to(preset)),
            (RANDOM_ROW, MenuItem::new("Random three")),
        ] {
            draw_item(
                &item,
                self.menu.cursor == row,
                Rect { width: 36, ..widgets::row(inside, 1 + row as u16) },
                frame,
            );
        }
        for (&mutator, row) in Mutator::VARIANTS.iter().zip(FIRST_MUTATOR_ROW..) {
            let line = widgets::row(inside, 2 + row as u16);
            let rival = made_pointless_by(mutator, chosen);
            let label = format!("[{}] {mutator}", if chosen.has(mutator) { "x" } else { " " });
            draw_item(
                &MenuItem { greyed: rival.is_some(), ..MenuItem::new(label) },
                self.menu.cursor == row,
                Rect { width: 18, ..line },
                frame,
            );
            let text = match rival {
                Some(rival) => Line::from(format!("Pointless with {rival}")).fg(ui::FAINT),
                None => Line::from(help(mutator)).fg(if chosen.has(mutator) { ui::GOOD } else { ui::MUTED }),
            };
            text.render(Rect { x: line.x + 20, width: line.width - 20, ..line }, frame);
        }
        let keys = MenuKeys::of(cx);
        widgets::footer([(keys.up_down, "move"), (keys.confirm, "change"), (keys.back, "done")], area, frame);
    }

    fn phone_prompt(&self, _: Device, _: &Context) -> Option<PhonePrompt> {
        Some(PhonePrompt::new("Mutators", "Choose one with the stick.").buttons("Switch", "Done"))
    }
}
