//! A player's picker, as their card and their phone show it.

use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Line;
use ratatui::widgets::Widget;
use strum::VariantArray;
use unicode_width::UnicodeWidthStr;

use crate::devices::Device;
use crate::devices::phones::PhonePrompt;
use crate::party::{NameField, Party, Picker, PickerRow};
use crate::scene::Seat;
use crate::screens::labels::{MenuKeys, PlayKeys};
use crate::screens::{Context, widgets};
use crate::store::DEFAULT_RESOLVER;
use crate::view::{Frame, shortened, ui};

const LABEL_COLUMNS: usize = 9;

/// Draws the rows under the card's heading. Where they have no room for labels, it returns the label
/// to put in the heading.
pub fn draw(
    picker: &Picker,
    seat: Seat,
    device: Device,
    area: Rect,
    frame: &mut Frame,
    cx: &Context,
) -> Option<String> {
    if let Some(field) = &picker.naming {
        draw_field(field, device, area, frame, cx);
        return Some("Your name".to_owned());
    }
    let (rows, width) = (usize::from(area.height - 1), usize::from(area.width));
    let first = (picker.row as usize)
        .saturating_sub((rows - 1) / 2)
        .min(PickerRow::VARIANTS.len().saturating_sub(rows));
    for (&row, y) in PickerRow::VARIANTS[first..].iter().take(rows).zip(0..) {
        let (value, is_chosen) = (value(row, picker, seat, cx.party), row == picker.row);
        let has_label = rows > 1 && LABEL_COLUMNS + value.width() + 2 <= width;
        let label = if has_label { format!("{:LABEL_COLUMNS$}", row.to_string()) } else { String::new() };
        let room = width - label.len() - 2;
        let value = shortened(&value, room);
        let (left, right) = if is_chosen && row != PickerRow::Leave { ('◂', '▸') } else { (' ', ' ') };
        let centred = widgets::fitted(&(" ".repeat((room - value.width()) / 2) + &value), room);
        let value = format!("{left}{centred}{right}");
        Line::from(match is_chosen {
            true => vec![label.fg(ui::ACCENT).bold(), value.fg(ui::ACCENT).bold()],
            false => vec![label.fg(ui::MUTED), value.fg(ui::TEXT)],
        })
        .render(widgets::row(area, y), frame);
    }
    let confirm = if matches!(device, Device::Keys(..)) {
        PlayKeys::of(device, cx).fire
    } else {
        MenuKeys::on(device, cx).confirm.to_owned()
    };
    let action = action(picker).to_lowercase();
    let locked = cx.party.next_helmet(seat).filter(|_| picker.row == PickerRow::Helmet);
    let hints = match locked {
        Some(helmet) => {
            let medals = helmet.medals();
            [
                format!("{medals} medals win {helmet}"),
                format!("{medals} medals: more"),
                format!("{medals} medals: +1"),
            ]
            .map(|text| text.fg(ui::GOOD).into())
        }
        None => [
            widgets::hints([(confirm.as_str(), action.as_str()), ("↑↓", "more")]),
            Line::from(vec![
                confirm.clone().fg(ui::ACCENT).bold(),
                format!(" {action} ").fg(ui::MUTED),
                "↑↓".fg(ui::ACCENT).bold(),
            ]),
            widgets::hints([(confirm.as_str(), action.as_str())]),
        ],
    };
    draw_first_that_fits(hints, widgets::last_row(area), frame);
    (rows == 1).then(|| question(picker.row).to_owned())
}

pub fn phone_prompt(picker: &Picker, seat: Seat, party: &Party) -> PhonePrompt {
    if let Some(field) = &picker.naming {
        let advice = format!("{}_ Up and down turn a letter, and right adds one.", field.text);
        return PhonePrompt::new("Your name", advice)
            .buttons("Save", if field.text.is_empty() { "Cancel" } else { "Erase" });
    }
    let advice = match picker.row {
        PickerRow::Leave => "Give up your seat, or go up.".to_owned(),
        row => format!("{}. Left and right change it. Down for more.", value(row, picker, seat, party)),
    };
    PhonePrompt::new(question(picker.row), advice).buttons(action(picker), "").pause("Set up")
}

fn question(row: PickerRow) -> &'static str {
    match row {
        PickerRow::Player => "Who plays?",
        PickerRow::Colour => "Your colour",
        PickerRow::Helmet => "Your helmet",
        PickerRow::Resolver => "Resolver",
        PickerRow::Leave => "Leave?",
    }
}

fn value(row: PickerRow, picker: &Picker, seat: Seat, party: &Party) -> String {
    match row {
        PickerRow::Player if picker.is_on_new => "New player".to_owned(),
        PickerRow::Player => party.name(seat),
        PickerRow::Colour => party.outfit(seat).colour.to_string(),
        PickerRow::Helmet => party.outfit(seat).helmet.to_string(),
        PickerRow::Resolver => party
            .seats
            .own_resolver(seat, &party.settings)
            .map_or(DEFAULT_RESOLVER.to_owned(), |own| own.to_string()),
        PickerRow::Leave => "the table".to_owned(),
    }
}

/// What fire does.
fn action(picker: &Picker) -> &'static str {
    match picker.row {
        PickerRow::Leave => "Leave",
        _ if picker.is_on_new => "Name",
        _ => "Done",
    }
}

fn draw_field(field: &NameField, device: Device, area: Rect, frame: &mut Frame, cx: &Context) {
    let (is_typed, mut text) = (matches!(device, Device::Keys(..)), field.text.clone());
    let dialled = if is_typed { None } else { text.pop() };
    while text.width() + 2 > area.width.into() {
        text.remove(0);
    }
    let cursor = dialled.unwrap_or('_').to_string().fg(ui::BACKGROUND).bg(ui::ACCENT);
    Line::from(vec![text.fg(ui::TEXT), cursor])
        .bold()
        .centered()
        .render(widgets::row(area, (area.height - 2) / 2), frame);
    let save = (MenuKeys::on(device, cx).confirm, "save");
    let dial = format!("↑↓→  {}", save.0);
    let hints = match is_typed {
        true => [vec![save, ("Esc", "cancel")], vec![save]],
        false => [vec![("↑↓", "letter"), ("→", "add"), save], vec![(dial.as_str(), save.1)]],
    };
    draw_first_that_fits(
        hints.into_iter().chain([vec![save]]).map(widgets::hints),
        widgets::last_row(area),
        frame,
    );
}

fn draw_first_that_fits(lines: impl IntoIterator<Item = Line<'static>>, row: Rect, frame: &mut Frame) {
    if let Some(line) = lines.into_iter().find(|line| line.width() <= row.width.into()) {
        line.centered().render(row, frame);
    }
}
