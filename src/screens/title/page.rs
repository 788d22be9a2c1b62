//! The title's picture: the logo over three boxes of choices, which grow with the window.

use ratatui::layout::{Constraint, Flex, Layout, Rect};
use ratatui::style::Stylize;
use ratatui::text::Line;
use ratatui::widgets::{Clear, Widget};

use super::choices::{self, Choice, GROUPS, LESSON};
use crate::devices::Device;
use crate::screens::labels::MenuKeys;
use crate::screens::menu::{ItemSize, Menu, MenuItem, draw_item};
use crate::screens::{Context, SizeClass, widgets};
use crate::view::{Frame, Icon, Logo, ui};

/// An icon's cells, with the gap after it.
const ICON_COLUMNS: u16 = 7;
const ICON_ROWS: u16 = 3;

pub fn draw(cursor: usize, area: Rect, frame: &mut Frame, cx: &Context) {
    let (class, look) = (SizeClass::of(area), cx.viewer.look);
    let most = GROUPS.iter().map(|(_, choices)| choices.len()).max().unwrap_or(0);
    let letters = Some(ItemSize::on(area, look, most, 0)).filter(|size| size.is_lettered());
    // In text, each choice has its description under it where there is room.
    let choice_rows = class.pick([1, 3, 3, 3]);
    let (widths, box_rows) = match letters {
        Some(size) => {
            (GROUPS.map(|(_, choices)| lettered_width(choices, size)), size.rows(most, u16::MAX) + 2)
        }
        None => ([class.pick([24, 36, 36, 36]); 3], most as u16 * choice_rows + class.pick([2, 1, 1, 1])),
    };
    let rows = [Logo::rows(area), box_rows, 1 + u16::from(letters.is_some())].map(Constraint::Length);
    let above_footer = Rect { height: area.height - 1, ..area };
    let [logo, boxes, notes] = Layout::vertical(rows).flex(Flex::Center).spacing(1).areas(above_footer);
    Logo { look, ticks: cx.viewer.ticks }.render(logo, frame);

    let gap = (area.width.saturating_sub(widths.iter().sum()) / 2).min(class.pick([1, 1, 2, 4]));
    let columns: [Rect; 3] =
        Layout::horizontal(widths.map(Constraint::Length)).flex(Flex::Center).spacing(gap).areas(boxes);
    let (chosen_group, chosen_row, chosen) = choices::all().nth(cursor).expect("the cursor is on a choice");
    for (group, (title, choices)) in GROUPS.into_iter().enumerate() {
        let (border, menu) = match group == chosen_group {
            true => (ui::ACCENT, Menu { cursor: chosen_row }),
            false => (ui::BORDER, Menu::NO_CURSOR),
        };
        let inside = widgets::bordered(title, border, columns[group], frame);
        match letters {
            Some(size) => draw_lettered(choices, menu, size, inside, frame, cx),
            None => draw_as_text(choices, menu, choice_rows, inside, frame, cx),
        }
    }

    if letters.is_some() {
        strip(
            Line::from(format!("{}: {}", chosen.label, chosen.about)).fg(ui::TEXT),
            widgets::row(notes, 0),
            frame,
        );
    }
    // The cursor starts on Party, from where the lesson is one press to the right.
    if cx.party.progress.is_newcomer && cursor == 0 {
        let offer = [
            "New here? Press ".fg(ui::GOOD),
            "→".fg(ui::ACCENT),
            " for the lesson: 90 seconds of play".fg(ui::GOOD),
        ];
        strip(Line::from_iter(offer).bold(), widgets::last_row(notes), frame);
    } else if class == SizeClass::Small {
        strip(Line::from(chosen.about).fg(ui::TEXT), notes, frame);
    }

    let keys = MenuKeys::of(cx);
    let arrows = [keys.up_down, keys.left_right].concat();
    let mut hints = vec![(arrows.as_str(), "move"), (keys.confirm, "choose")];
    if matches!(cx.viewer.last_device, Device::Keys(..)) {
        hints.extend([("M", "mute"), ("Ctrl+C", "quit")]);
    }
    widgets::footer(hints, area, frame);
}

/// A line on a dark strip, so that the demo does not show between its letters.
fn strip(line: Line, row: Rect, frame: &mut Frame) {
    let strip = widgets::centred(row, line.width() as u16 + 2, 1);
    Clear.render(strip, frame);
    line.centered().render(strip, frame);
}

fn icon_columns(choices: &[Choice]) -> u16 {
    if choices.iter().any(|choice| choice.icon.is_some()) { ICON_COLUMNS } else { 0 }
}

/// With the box's border and margins.
fn lettered_width(choices: &[Choice], size: ItemSize) -> u16 {
    let longest = choices.iter().map(|choice| choice.label.len()).max().unwrap_or(0);
    icon_columns(choices) + size.columns(longest) + 4
}

fn draw_lettered(
    choices: &[Choice],
    menu: Menu,
    size: ItemSize,
    area: Rect,
    frame: &mut Frame,
    cx: &Context,
) {
    let (look, indent) = (cx.viewer.look, icon_columns(choices));
    let list = Rect { x: area.x + indent, width: area.width - indent, ..area };
    let items: Vec<_> = choices.iter().map(|choice| MenuItem::new(choice.label)).collect();
    menu.draw_sized(&items, size, list, frame, look);
    for (index, place) in menu.places(items.len(), size, list) {
        let words = size.content(place);
        if let Some(symbol) = choices[index].icon {
            Icon { symbol, look }.render(Rect::new(area.x, words.y, ICON_COLUMNS - 1, ICON_ROWS), frame);
        }
        if index != menu.cursor {
            invite(&choices[index], widgets::row(words, 1), frame, cx);
        }
    }
}

fn draw_as_text(choices: &[Choice], menu: Menu, rows_each: u16, area: Rect, frame: &mut Frame, cx: &Context) {
    for (index, choice) in choices.iter().enumerate() {
        let place =
            Rect { y: area.y + index as u16 * rows_each, height: rows_each, ..area }.intersection(area);
        let is_chosen = index == menu.cursor;
        draw_item(&MenuItem::new(choice.label), is_chosen, widgets::row(place, 0), frame);
        if !is_chosen {
            invite(choice, widgets::row(place, 0), frame, cx);
        }
        let colour = if is_chosen { ui::TEXT } else { ui::MUTED };
        Line::from(format!("  {}", choice.about)).fg(colour).render(widgets::row(place, 1), frame);
    }
}

/// Points a newcomer to the lesson, from the right of its row.
fn invite(choice: &Choice, row: Rect, frame: &mut Frame, cx: &Context) {
    if choice.label == LESSON && cx.party.progress.is_newcomer {
        Line::from("begin here".fg(ui::GOOD).bold()).right_aligned().render(row, frame);
    }
}
