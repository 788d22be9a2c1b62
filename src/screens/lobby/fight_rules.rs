//! The KREEP's pace, and the parts of the fight that can be switched off. They are settings, as in the options.

use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Line;
use ratatui::widgets::Widget;

use crate::devices::phones::PhonePrompt;
use crate::devices::{Device, DeviceEvent};
use crate::game::Rules;
use crate::screens::labels::MenuKeys;
use crate::screens::menu::{ItemSize, Menu, Pick};
use crate::screens::options::OptionRow;
use crate::screens::{Context, Next, Screen, widgets};
use crate::view::{Frame, ui};

const ROWS: [OptionRow; 4] =
    [OptionRow::Difficulty, OptionRow::Creatures, OptionRow::Pickups, OptionRow::SuddenDeath];
/// In characters, with its value.
const LONGEST_ITEM: usize = 24;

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
        let size = ItemSize::on(area, cx.viewer.look, ROWS.len(), area.height).max(ItemSize::Spaced);
        let (width, rows) = (size.columns(LONGEST_ITEM).max(36), size.rows(ROWS.len(), area.height));
        let inside = widgets::page("The fight", width.max(72), rows + 3, area, frame, cx);
        let list = Rect { y: inside.y + 1, ..widgets::centred(inside, width, rows) };
        self.menu.draw_sized(&ROWS.map(|row| row.item(cx)), size, list, frame, cx.viewer.look);
        let help = ROWS[self.menu.cursor].help(cx);
        Line::from(help).fg(ui::MUTED).centered().render(widgets::last_row(inside), frame);
        let keys = MenuKeys::of(cx);
        widgets::footer([(keys.up_down, "move"), (keys.confirm, "change"), (keys.back, "done")], area, frame);
    }

    fn phone_prompt(&self, _: Device, _: &Context) -> Option<PhonePrompt> {
        Some(PhonePrompt::new("Fight rules", "Choose one with the stick.").buttons("Change", "Done"))
    }
}
