//! Each seat in turn: its shield, a bot's character and skill, and freeing it.

use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Line;
use ratatui::widgets::Widget;
use strum::VariantArray;

use super::nameplate;
use crate::bots::{Character, Skill};
use crate::devices::phones::PhonePrompt;
use crate::devices::{Device, DeviceEvent};
use crate::party::{Occupant, SeatConfig};
use crate::screens::labels::{MenuKeys, device_label};
use crate::screens::menu::{Menu, Pick, cycled, thicken, turned};
use crate::screens::{Context, Next, Screen, SizeClass, widgets};
use crate::view::{Frame, ui};

#[derive(Clone, Copy, VariantArray)]
enum Column {
    Shield,
    Character,
    Skill,
    Remove,
}

#[derive(Default)]
pub struct SeatList {
    seats: Menu,
    column: usize,
}

impl SeatList {
    fn change(&mut self, cx: &mut Context) -> Next {
        let Some(config) = cx.party.seats.get_mut(self.seats.cursor) else { return Next::Stay };
        match (Column::VARIANTS[self.column], &mut config.occupant) {
            (Column::Shield, _) => config.shield ^= true,
            (Column::Character, Occupant::Bot { character, .. }) => {
                let choices: Vec<_> =
                    std::iter::once(None).chain(Character::VARIANTS.iter().copied().map(Some)).collect();
                *character = cycled(&choices, character, 1);
            }
            (Column::Skill, Occupant::Bot { skill, .. }) => *skill = cycled(Skill::VARIANTS, skill, 1),
            (Column::Skill, Occupant::Person(_)) => cx.party.open_picker(self.seats.cursor),
            (Column::Remove, _) => {
                cx.party.clear_seat(self.seats.cursor);
                self.seats.cursor = self.seats.cursor.min(cx.party.seats.len().saturating_sub(1));
            }
            _ => {}
        }
        // A phone that has freed its own seat can no longer work a menu.
        if cx.party.seats.is_unseated_phone(cx.viewer.last_device) { Next::Close } else { Next::Stay }
    }
}

fn cell(column: Column, config: &SeatConfig) -> String {
    match (column, config.occupant) {
        (Column::Shield, _) => if config.shield { "shield" } else { "no shield" }.to_owned(),
        (Column::Skill, Occupant::Person(_)) => "profile".to_owned(),
        (Column::Character, Occupant::Bot { character, .. }) => {
            character.map_or("plain bot".to_owned(), |c| c.to_string())
        }
        (Column::Character, Occupant::Person(device)) => device_label(device),
        (Column::Skill, Occupant::Bot { skill, .. }) => skill.to_string(),
        (Column::Remove, _) => "free seat".to_owned(),
        _ => "-".to_owned(),
    }
}

fn help(column: Column, config: &SeatConfig) -> &'static str {
    match (column, config.occupant) {
        (Column::Shield, _) => "A handicap: this seat survives one bolt, blast or bud in each round.",
        (Column::Character, Occupant::Bot { character, .. }) => match character {
            None => "Its character is dealt in secret, and revealed with the result.",
            Some(Character::Loyal) => "Burns the KREEP, and shoots only the marked.",
            Some(Character::Greedy) => "Loyal, until betrayal pays.",
            Some(Character::Traitor) => "Works with the crew, and picks a moment to turn.",
            Some(Character::Coward) => "Hides, and then shoots the last rival.",
        },
        (Column::Skill, Occupant::Bot { .. }) => "How fast it reacts, and how well it aims.",
        (Column::Skill, Occupant::Person(_)) => {
            "Opens this player's card in the lobby, to choose who they are."
        }
        (Column::Remove, _) => "Takes this player off the table. Fire joins again.",
        _ => "Only a bot's can be chosen.",
    }
}

impl Screen for SeatList {
    fn event(&mut self, event: &DeviceEvent, cx: &mut Context) -> Next {
        match self.seats.event(event, cx.party.seats.len(), cx) {
            Some(Pick::Back) => return Next::Close,
            Some(Pick::Adjust(by)) => self.column = turned(self.column, by, Column::VARIANTS.len()),
            Some(Pick::Choose) => return self.change(cx),
            None => {}
        }
        Next::Stay
    }

    fn draw(&mut self, area: Rect, frame: &mut Frame, cx: &Context) {
        let (class, seats) = (SizeClass::of(area), cx.party.seats.len());
        // A seat may have been given up since the last press.
        self.seats.cursor = self.seats.cursor.min(seats.saturating_sub(1));
        let (name_width, cell_width) = (class.pick([20, 32, 66, 76]), class.pick([13, 16, 18, 22]));
        let each = ((widgets::page_rows(area) - 3) / seats.max(1) as u16).min(class.pick([2, 4, 7, 7]));
        let width = name_width + cell_width * Column::VARIANTS.len() as u16;
        let inside = widgets::page("Seats and shields", width, each * seats as u16 + 3, area, frame, cx);
        for (seat, config) in cx.party.seats.iter().enumerate() {
            let row = Rect { y: inside.y + 1 + each * seat as u16, height: each, ..inside };
            nameplate::draw(seat, Rect { width: name_width - 1, ..row }, frame, cx);
            for (index, &column) in Column::VARIANTS.iter().enumerate() {
                let x = row.x + name_width + cell_width * index as u16;
                let place = widgets::middle(Rect { x, width: cell_width, ..row }, 1);
                let text = |pointer| {
                    widgets::fitted(&format!("{pointer}{}", cell(column, config)), cell_width.into())
                };
                if (seat, index) != (self.seats.cursor, self.column) {
                    text(' ')
                        .fg(if index == 0 && config.shield { ui::GOOD } else { ui::TEXT })
                        .render(place, frame);
                    continue;
                }
                text('▸').fg(ui::BACKGROUND).bg(ui::ACCENT).bold().render(place, frame);
                if class > SizeClass::Small && !cx.viewer.look.is_ascii() {
                    thicken(place, ui::ACCENT, frame);
                }
            }
        }
        let selected = cx.party.seats.get(self.seats.cursor);
        let help =
            selected.map_or("Nobody is seated yet.", |config| help(Column::VARIANTS[self.column], config));
        Line::from(help).fg(ui::MUTED).centered().render(widgets::last_row(inside), frame);
        let keys = MenuKeys::of(cx);
        widgets::footer([("↑↓←→", "move"), (keys.confirm, "change"), (keys.back, "done")], area, frame);
    }

    fn phone_prompt(&self, _: Device, _: &Context) -> Option<PhonePrompt> {
        Some(
            PhonePrompt::new("Seats", "Up and down choose a seat, left and right what to change.")
                .buttons("Change", "Done"),
        )
    }
}
