//! The title's picture: the logo over three boxes of choices, which grow with the window.

use ratatui::layout::{Constraint, Flex, Layout, Rect};
use ratatui::style::Stylize;
use ratatui::text::Line;
use ratatui::widgets::{Clear, Widget};

use super::choices::{self, Choice, GROUPS, LESSON};
use crate::devices::Device;
use crate::screens::labels::MenuKeys;
use crate::screens::menu::{MenuItem, draw_item};
use crate::screens::{Context, SizeClass, widgets};
use crate::view::{Frame, Icon, Logo, ui};

/// An icon's cells.
const ICON_COLUMNS: u16 = 6;
const ICON_ROWS: u16 = 3;

pub fn draw(cursor: usize, area: Rect, frame: &mut Frame, cx: &Context) {
    let size = SizeClass::of(area);
    let (width, choice_rows) = (size.pick([24, 36, 46, 50]), size.pick([1, 3, 4, 4]));
    let most = GROUPS.iter().map(|(_, choices)| choices.len() as u16).max().unwrap_or(0);
    // The last choice needs no gap under it.
    let box_rows = most * choice_rows + size.pick([2, 1, 2, 2]);
    let rows = [Logo::rows(area), box_rows, 1].map(Constraint::Length);
    let above_footer = Rect { height: area.height - 1, ..area };
    let [logo, boxes, note] = Layout::vertical(rows).flex(Flex::Center).spacing(1).areas(above_footer);
    Logo { look: cx.viewer.look, ticks: cx.viewer.ticks }.render(logo, frame);

    let columns: [Rect; 3] = Layout::horizontal([Constraint::Length(width); 3])
        .flex(Flex::Center)
        .spacing(size.pick([1, 1, 2, 4]))
        .areas(boxes);
    let (chosen_group, _, chosen) = choices::all().nth(cursor).expect("the cursor is on a choice");
    let insides: [Rect; 3] = std::array::from_fn(|group| {
        let border = if group == chosen_group { ui::ACCENT } else { ui::BORDER };
        widgets::bordered(GROUPS[group].0, border, columns[group], frame)
    });
    for (index, (group, row, choice)) in choices::all().enumerate() {
        let inside = insides[group];
        let y = inside.y + row as u16 * choice_rows + u16::from(size >= SizeClass::Large);
        let place = Rect { y, height: choice_rows, ..inside }.intersection(inside);
        draw_choice(choice, index == cursor, size, place, frame, cx);
    }
    // The cursor starts on Party, from where the lesson is one press to the right.
    if cx.party.progress.is_newcomer && cursor == 0 {
        let offer = [
            "New here? Press ".fg(ui::GOOD),
            "→".fg(ui::ACCENT),
            " for the lesson: 90 seconds of play".fg(ui::GOOD),
        ];
        strip(Line::from_iter(offer).bold(), note, frame);
    } else if size == SizeClass::Small {
        strip(Line::from(chosen.about).fg(ui::TEXT), note, frame);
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

fn draw_choice(
    choice: &Choice,
    selected: bool,
    size: SizeClass,
    area: Rect,
    frame: &mut Frame,
    cx: &Context,
) {
    let mut words = area;
    if let Some(symbol) = choice.icon.filter(|_| size >= SizeClass::Large) {
        Icon { symbol, look: cx.viewer.look }
            .render(Rect { width: ICON_COLUMNS, height: ICON_ROWS, ..area }, frame);
        words = Rect { x: area.x + ICON_COLUMNS + 2, width: area.width - ICON_COLUMNS - 2, ..area };
    }
    draw_item(&MenuItem::new(choice.label), selected, widgets::row(words, 0), frame);
    if choice.label == LESSON && cx.party.progress.is_newcomer && !selected {
        Line::from("begin here".fg(ui::GOOD).bold()).right_aligned().render(widgets::row(words, 0), frame);
    }
    let colour = if selected { ui::TEXT } else { ui::MUTED };
    Line::from(format!("  {}", choice.about)).fg(colour).render(widgets::row(words, 1), frame);
}
