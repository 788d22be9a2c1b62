//! The KREEP's pace, and the parts of the fight that can be switched off. They are settings, as in the options.

use ratatui::layout::Rect;

use crate::devices::phones::PhonePrompt;
use crate::devices::{Device, DeviceEvent};
use crate::game::Rules;
use crate::screens::menu::{Menu, Pick};
use crate::screens::options::OptionRow;
use crate::screens::{Context, Next, Screen};
use crate::view::Frame;

const ROWS: [OptionRow; 4] =
    [OptionRow::Difficulty, OptionRow::Creatures, OptionRow::Pickups, OptionRow::SuddenDeath];

#[derive(Default)]
pub struct FightRulesScreen {
    menu: Menu,
}

/// What the lobby's menu shows of them.
pub fn summary(rules: &Rules) -> String {
    match [rules.creatures, rules.pickups, rules.sudden_death].into_iter().filter(|on| !on).count() {
        0 => rules.difficulty.to_string(),
        off => format!("{}, {off} off", rules.difficulty),
    }
}

impl Screen for FightRulesScreen {
    fn event(&mut self, event: &DeviceEvent, cx: &mut Context) -> Next {
        match self.menu.event(event, ROWS.len(), cx) {
            None => {}
            Some(Pick::Back) => return Next::Close,
            Some(Pick::Choose) => ROWS[self.menu.cursor].adjust(1, cx),
            Some(Pick::Adjust(by)) => ROWS[self.menu.cursor].adjust(by, cx),
        }
        Next::Stay
    }

    fn draw(&mut self, area: Rect, frame: &mut Frame, cx: &Context) {
        let (items, help) = (ROWS.map(|row| row.item(cx)), ROWS[self.menu.cursor].help(cx));
        self.menu.draw_page("The fight", &items, &help, area, frame, cx);
    }

    fn phone_prompt(&self, _: Device, _: &Context) -> Option<PhonePrompt> {
        Some(PhonePrompt::new("Fight rules", "Choose one with the stick.").buttons("Change", "Done"))
    }
}
