//! The lobby's menu. It is always on show, as a summary of the match to come.

use std::sync::Arc;

use ratatui::layout::Rect;
use strum::VariantArray;

use super::crew::Crew;
use super::menu_key;
use super::mutators::MutatorList;
use crate::bots::Skill;
use crate::devices::keyboard::ModeChoice;
use crate::devices::{Device, DeviceEvent};
use crate::game::Difficulty;
use crate::scene::MAX_SEATS;
use crate::screens::help::Help;
use crate::screens::labels::MenuKeys;
use crate::screens::menu::{Item, Menu, Pick, cycled, draw_item, turned};
use crate::screens::options::Options;
use crate::screens::{Occupant, Screen, Shell, widgets};
use crate::store::Change;
use crate::view::{Frame, ui};

/// What the menu asks of the lobby.
pub enum Order {
    Start,
    ShowPhones,
    Open(Box<dyn Screen>),
    CloseMenu,
    Leave,
}

#[derive(Clone, Copy, VariantArray)]
enum Row {
    Start,
    Bots,
    Skill,
    Crew,
    Mutators,
    Arena,
    Difficulty,
    Phones,
    Keyboard,
    Help,
    Options,
    Leave,
}

#[derive(Default)]
pub struct Setup {
    menu: Menu,
}

impl Setup {
    pub fn event(&mut self, event: &DeviceEvent, shell: &mut Shell) -> Option<Order> {
        let by = match self.menu.event(event, Row::VARIANTS.len(), shell)? {
            Pick::Back => return Some(Order::CloseMenu),
            Pick::Adjust(by) => by,
            Pick::Choose => match self.row() {
                Row::Start => return Some(Order::Start),
                Row::Crew => return Some(Order::Open(Box::<Crew>::default())),
                Row::Mutators => return Some(Order::Open(Box::new(MutatorList::new(shell)))),
                Row::Phones => return Some(Order::ShowPhones),
                Row::Help => return Some(Order::Open(Box::<Help>::default())),
                Row::Options => return Some(Order::Open(Box::new(Options::new()))),
                Row::Leave => return Some(Order::Leave),
                _ => 1,
            },
        };
        adjust(self.row(), by, shell);
        None
    }

    pub fn help(&self) -> &'static str {
        match self.row() {
            Row::Start => "Everyone in? Pads and phones can still take a bot's seat later.",
            Row::Bots => "Bots fill the empty seats. Some can be tempted.",
            Row::Skill => "How fast the bots react, and how well they aim.",
            Row::Crew => "Give a seat a shield, choose a bot's character, or free a seat.",
            Row::Mutators => "Bend the rules. They stack.",
            Row::Arena => "A new arena each round, or the same one throughout.",
            Row::Difficulty => "How fast the KREEP grows.",
            Row::Phones => "Any phone on this Wi-Fi can be a pad, with nothing to install.",
            Row::Keyboard => "How the game learns that a key came up. Auto picks the best that works.",
            Row::Help => "The offer, the keys and the deck.",
            Row::Options => "Keys, pads, looks and sound.",
            Row::Leave => "Everyone keeps their seat.",
        }
    }

    pub fn draw(&self, focused: bool, area: Rect, frame: &mut Frame, shell: &Shell) {
        let rows = Row::VARIANTS.len() as u16;
        let spacing = if area.height >= 2 * rows + 2 { 2 } else { 1 };
        let title = match shell.last_device {
            _ if focused => "Set up".to_owned(),
            Device::Keys(..) => format!("Set up: {}", menu_key(shell)),
            _ => format!("Set up: {}", MenuKeys::of(shell).pause),
        };
        let inside = widgets::bordered(&title, if focused { ui::ACCENT } else { ui::BORDER }, area, frame);
        let list = widgets::centred(inside, inside.width, spacing * (rows - 1) + 1);
        for (index, &row) in Row::VARIANTS.iter().enumerate() {
            let selected = focused && index == self.menu.cursor;
            draw_item(&item(row, shell), selected, widgets::row(list, spacing * index as u16), frame);
        }
    }

    fn row(&self) -> Row {
        Row::VARIANTS[self.menu.cursor]
    }
}

fn item(row: Row, shell: &Shell) -> Item {
    let party = &shell.party;
    match row {
        Row::Start => Item::new("Start the match"),
        Row::Bots => Item::new("Bots").set_to(party.bots()),
        Row::Skill => Item { greyed: party.bots() == 0, ..Item::new("Bot skill").set_to(party.bot_skill()) },
        Row::Crew => Item::new("Seats and shields"),
        Row::Mutators => Item::new("Mutators").showing(match party.mutators.iter().collect::<Vec<_>>()[..] {
            [] => "none".to_owned(),
            [only] => only.to_string(),
            ref several => format!("{} on", several.len()),
        }),
        Row::Arena => {
            let name = party.arena.as_ref().map_or("rotation", |arena| &arena.deck.name);
            Item::new("Arena").set_to(widgets::fitted(name, 16).trim_end())
        }
        Row::Difficulty => Item::new("KREEP").set_to(shell.settings.rules.difficulty),
        Row::Phones => Item::new("Phones").showing(if shell.phones.is_some() { "on" } else { "off" }),
        Row::Keyboard => Item::new("Keyboard").set_to(shell.settings.keyboard.mode),
        Row::Help => Item::new("How to play"),
        Row::Options => Item::new("Options"),
        Row::Leave => Item::new("Back to the title"),
    }
}

fn adjust(row: Row, by: isize, shell: &mut Shell) {
    let party = &mut shell.party;
    match row {
        Row::Bots => party.fill_to(party.people() + turned(party.bots(), by, MAX_SEATS - party.people() + 1)),
        Row::Skill => {
            let chosen = cycled(Skill::VARIANTS, &party.bot_skill(), by);
            for place in &mut party.places {
                if let Occupant::Bot { skill, .. } = &mut place.occupant {
                    *skill = chosen;
                }
            }
        }
        Row::Arena => {
            let fitting = shell.catalogue.levels().filter(|level| party.fits(level));
            let choices: Vec<_> = std::iter::once(None).chain(fitting.map(Some)).collect();
            party.arena = cycled(&choices, &party.arena.as_deref(), by).cloned().map(Arc::new);
        }
        Row::Difficulty => {
            let difficulty = cycled(Difficulty::VARIANTS, &shell.settings.rules.difficulty, by);
            shell.settings.rules.difficulty = difficulty;
            shell.save(&[Change::new("rules.difficulty", difficulty.to_string())]);
        }
        Row::Keyboard => {
            let mode = cycled(ModeChoice::VARIANTS, &shell.settings.keyboard.mode, by);
            shell.settings.keyboard.mode = mode;
            shell.save(&[Change::new("keyboard.mode", mode.to_string())]);
        }
        _ => {}
    }
}
