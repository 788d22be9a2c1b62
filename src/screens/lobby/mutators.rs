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
use crate::screens::menu::{ItemSize, Menu, MenuItem, Pick, turned};
use crate::screens::{Context, Next, Screen, widgets};
use crate::view::{Frame, ui};

const PRESET_ROW: usize = 0;
const RANDOM_ROW: usize = 1;
const FIRST_MUTATOR_ROW: usize = 2;
/// In characters, with its value.
const LONGEST_ITEM: usize = 25;
const NOTE_COLUMNS: u16 = 48;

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

    /// Each item, and the note beside it.
    fn rows(&self, chosen: Mutators, size: ItemSize) -> impl Iterator<Item = (MenuItem, Line<'static>)> {
        let preset = self.preset_index(chosen).map_or("your own", |index| PRESETS[index].name);
        let mutators = Mutator::VARIANTS.iter().map(move |&mutator| {
            let (is_on, rival) = (chosen.has(mutator), made_pointless_by(mutator, chosen));
            let item = if size.is_lettered() {
                MenuItem::new(mutator.to_string()).showing(if is_on { "on" } else { "" })
            } else {
                MenuItem::new(format!("[{}] {mutator}", if is_on { "x" } else { " " }))
            };
            let note = match rival {
                Some(rival) => Line::from(format!("Pointless with {rival}")).fg(ui::FAINT),
                None => Line::from(help(mutator)).fg(if is_on { ui::GOOD } else { ui::MUTED }),
            };
            (MenuItem { greyed: rival.is_some(), ..item }, note)
        });
        let first = [MenuItem::new("Preset").set_to(preset), MenuItem::new("Random three")];
        first.into_iter().map(|item| (item, Line::default())).chain(mutators)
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
        let (look, most) = (cx.viewer.look, widgets::page_rows(area) - 2);
        let size = ItemSize::on(area, look, FIRST_MUTATOR_ROW + Mutator::VARIANTS.len(), most);
        let (items, notes): (Vec<_>, Vec<_>) = self.rows(cx.party.setup.mutators, size).unzip();
        let (wanted, rows) = (size.columns(LONGEST_ITEM) + 2 + NOTE_COLUMNS, size.rows(items.len(), most));
        let inside = widgets::page("Mutators", wanted, rows + 2, area, frame, cx);
        let list = Rect { y: inside.y + 1, width: inside.width - 2 - NOTE_COLUMNS, height: rows, ..inside };
        self.menu.draw_sized(&items, size, list, frame, look);
        for (index, place) in self.menu.places(items.len(), size, list) {
            let beside = Rect { x: list.right() + 2, width: NOTE_COLUMNS, ..size.content(place) };
            (&notes[index]).render(widgets::row(beside, (beside.height - 1) / 2), frame);
        }
        let keys = MenuKeys::of(cx);
        widgets::footer([(keys.up_down, "move"), (keys.confirm, "change"), (keys.back, "done")], area, frame);
    }

    fn phone_prompt(&self, _: Device, _: &Context) -> Option<PhonePrompt> {
        Some(PhonePrompt::new("Mutators", "Choose one with the stick.").buttons("Switch", "Done"))
    }
}
