//! The level's name, size and other fields. Each change is one step of the history.

use ratatui::layout::{Margin, Rect};
use ratatui::text::Text;
use ratatui::widgets::Widget;
use toml_edit::Value;

use super::fields::{FIELDS, Field, FieldKind, NO_GOAL};
use super::list::List;
use super::{Answer, Dialog, TextEntry};
use crate::devices::DeviceEvent;
use crate::game::level::MAX_SIDE;
use crate::intent::Direction;
use crate::screens::editor::actions::Action;
use crate::screens::editor::easel::Easel;
use crate::screens::editor::words::paragraph;
use crate::screens::labels::MenuKeys;
use crate::screens::menu::{MenuItem, Pick, turned};
use crate::screens::{Context, SizeClass, widgets};
use crate::store::Draft;
use crate::text::{printable, same_name};
use crate::view::{Frame, ui};

/// The columns of a row that are not its value.
const LABEL_COLUMNS: u16 = 20;
/// The rows of size come after this many fields.
const BEFORE_SIZE: usize = 5;

#[derive(Default)]
pub struct Details {
    list: List,
    /// Resizing moves the left and top edges, and not the right and bottom.
    moves_near_edges: bool,
    /// As of the last frame.
    value_columns: usize,
}

enum Row {
    Field(&'static Field),
    /// The width or the height, by the edge that moves.
    Size(Direction),
    Edges,
    /// A field that this kind of level does not take.
    Stray(String),
}

impl Details {
    fn rows(&self, draft: &Draft) -> Vec<Row> {
        let mut rows: Vec<Row> =
            FIELDS.iter().filter(|field| draft.takes(field.name)).map(Row::Field).collect();
        let edges = if self.moves_near_edges {
            [Direction::Left, Direction::Up]
        } else {
            [Direction::Right, Direction::Down]
        };
        rows.splice(BEFORE_SIZE..BEFORE_SIZE, edges.map(Row::Size).into_iter().chain([Row::Edges]));
        rows.extend(
            draft.field_names().filter(|name| !draft.takes(name)).map(|name| Row::Stray(name.to_owned())),
        );
        rows
    }

    fn item(&self, row: &Row, draft: &Draft) -> MenuItem {
        match row {
            Row::Field(field) => {
                let value = match (&field.kind, field.value(draft)) {
                    (FieldKind::AnyOf(_), _) => Some(match field.listed(draft) {
                        names if names.is_empty() => "none".to_owned(),
                        names => names.join(", "),
                    }),
                    (_, Some(Value::Boolean(on))) => Some(if *on.value() { "on" } else { "off" }.to_owned()),
                    (_, value) => value.as_ref().map(as_text),
                };
                let value =
                    widgets::elided(&printable(value.as_deref().unwrap_or("not set")), self.value_columns);
                let item = MenuItem::new(field.label);
                if matches!(field.kind, FieldKind::Text(_) | FieldKind::AnyOf(_)) {
                    item.showing(value)
                } else {
                    item.set_to(value)
                }
            }
            &Row::Size(edge) => MenuItem::new(side_name(edge)).set_to(length(edge, draft)),
            Row::Edges => MenuItem::new("Resizing moves").set_to(if self.moves_near_edges {
                "left, top"
            } else {
                "right, bottom"
            }),
            Row::Stray(name) => {
                MenuItem::new(widgets::elided(&printable(name), self.value_columns)).showing("remove")
            }
        }
    }

    fn items(&self, draft: &Draft) -> Vec<MenuItem> {
        self.rows(draft).iter().map(|row| self.item(row, draft)).collect()
    }
}

fn as_text(value: &Value) -> String {
    value.as_str().map_or_else(|| value.clone().decorated("", "").to_string(), str::to_owned)
}

fn side_name(edge: Direction) -> &'static str {
    if edge.delta().0 == 0 { "Height" } else { "Width" }
}

fn length(edge: Direction, draft: &Draft) -> i32 {
    if edge.delta().0 == 0 { draft.map.height() } else { draft.map.width() }
}

/// `by` is `None` for a press of Confirm.
fn change(field: &'static Field, by: Option<isize>, draft: &Draft) -> Answer {
    let set = move |value: Option<Value>| Action::Set(field.name.to_owned(), value);
    let value = field.value(draft);
    let text = value.as_ref().map(as_text).unwrap_or_default();
    let new = match (&field.kind, by) {
        (&FieldKind::Text(most), None) => {
            let done = move |text: &str| Some(set((!text.is_empty()).then(|| text.into())));
            return Answer::Open(Box::new(TextEntry::new(field.label, &text, most, done)));
        }
        (FieldKind::Number(range, _), None) => {
            let done = move |number: Option<i64>| set(number.map(Value::from));
            return Answer::Open(Box::new(TextEntry::number(field.label, &text, range.clone(), done)));
        }
        (FieldKind::AnyOf(names), None) => {
            return Answer::Open(Box::new(Checklist { field, names: names(), list: List::default() }));
        }
        (FieldKind::Text(_) | FieldKind::AnyOf(_), Some(_)) => return Answer::Stay,
        (FieldKind::Number(range, step), Some(by)) => match value.as_ref().and_then(Value::as_integer) {
            // Below its range, a field that can be left out is.
            Some(old) if by < 0 && old <= *range.start() && field.usual().is_none() => None,
            Some(old) => {
                Some(old.saturating_add(step * by as i64).clamp(*range.start(), *range.end()).into())
            }
            None => Some((*range.start()).into()),
        },
        (FieldKind::Switch, _) => Some((value.as_ref().and_then(Value::as_bool) != Some(true)).into()),
        (FieldKind::OneOf(names), _) => {
            let names = names();
            let index = names.iter().position(|name| same_name(name, &text)).unwrap_or(0);
            Some(&names[turned(index, by.unwrap_or(1), names.len())])
                .filter(|name| *name != NO_GOAL)
                .map(Value::from)
        }
    };
    Answer::DoAndStay(set(new))
}

impl Dialog for Details {
    fn changes_the_deck(&self) -> bool {
        true
    }

    fn event(&mut self, event: &DeviceEvent, easel: &Easel, cx: &mut Context) -> Answer {
        let draft = easel.draft();
        let by = match self.list.event(event, &self.items(draft), cx) {
            None => return Answer::Stay,
            Some(Pick::Back) => return Answer::Close,
            Some(Pick::Choose) => None,
            Some(Pick::Adjust(by)) => Some(by),
        };
        match (self.rows(draft).swap_remove(self.list.menu.cursor), by) {
            (Row::Field(field), by) => change(field, by, draft),
            (Row::Size(edge), Some(by)) => Answer::DoAndStay(Action::MoveEdge(edge, by as i32)),
            (Row::Size(edge), None) => {
                let old = length(edge, draft);
                let done =
                    move |new: Option<i64>| Action::MoveEdge(edge, new.map_or(0, |new| new as i32 - old));
                Answer::Open(Box::new(TextEntry::number(
                    side_name(edge),
                    &old.to_string(),
                    1..=MAX_SIDE as i64,
                    done,
                )))
            }
            (Row::Edges, _) => {
                self.moves_near_edges ^= true;
                Answer::Stay
            }
            (Row::Stray(name), None) => Answer::DoAndStay(Action::Set(name, None)),
            (Row::Stray(_), Some(_)) => Answer::Stay,
        }
    }

    fn draw(&mut self, easel: &Easel, area: Rect, frame: &mut Frame, cx: &Context) {
        let width = SizeClass::of(area).pick([44, 56, 72, 72]);
        self.value_columns = (width - LABEL_COLUMNS).into();
        let items = self.items(easel.draft());
        let rows = (items.len() as u16).min(area.height - 9);
        let inside = widgets::panel("Details", width, rows + 3, area, frame);
        self.list.draw(&items, Rect { height: rows, ..inside }, frame);
        let about = match &self.rows(easel.draft())[self.list.menu.cursor] {
            Row::Field(field) => field.about,
            Row::Size(_) => "Up to 20x11 fits any terminal. A larger deck scrolls, up to 128x128.",
            Row::Edges => "A wall along the edge moves with it.",
            Row::Stray(_) => "This kind of level has no such field.",
        };
        Text::from(paragraph(about, ui::MUTED, width - 2))
            .render(Rect { y: inside.bottom() - 2, height: 2, ..inside.inner(Margin::new(1, 0)) }, frame);
        let keys = MenuKeys::of(cx);
        widgets::footer(
            [
                (keys.up_down, "move"),
                (keys.left_right, "change"),
                (keys.confirm, "edit"),
                (keys.back, "done"),
            ],
            area,
            frame,
        );
    }
}

/// A field that is a list of names.
struct Checklist {
    field: &'static Field,
    names: Vec<String>,
    list: List,
}

impl Checklist {
    fn chosen(&self, draft: &Draft) -> Vec<bool> {
        let listed = self.field.listed(draft);
        self.names.iter().map(|name| listed.iter().any(|other| same_name(name, other))).collect()
    }

    fn items(&self, draft: &Draft) -> Vec<MenuItem> {
        self.names
            .iter()
            .zip(self.chosen(draft))
            .map(|(name, on)| MenuItem::new(name).set_to(if on { "on" } else { "off" }))
            .collect()
    }
}

impl Dialog for Checklist {
    fn event(&mut self, event: &DeviceEvent, easel: &Easel, cx: &mut Context) -> Answer {
        match self.list.event(event, &self.items(easel.draft()), cx) {
            None => Answer::Stay,
            Some(Pick::Back) => Answer::Close,
            Some(Pick::Choose | Pick::Adjust(_)) => {
                let mut chosen = self.chosen(easel.draft());
                chosen[self.list.menu.cursor] ^= true;
                let names = self.names.iter().zip(chosen).filter(|&(_, on)| on).map(|(name, _)| name);
                Answer::DoAndStay(Action::Set(self.field.name.to_owned(), Some(names.collect())))
            }
        }
    }

    fn draw(&mut self, easel: &Easel, area: Rect, frame: &mut Frame, cx: &Context) {
        let inside =
            widgets::panel(self.field.label, 30, (self.names.len() as u16).min(area.height - 6), area, frame);
        self.list.draw(&self.items(easel.draft()), inside, frame);
        let keys = MenuKeys::of(cx);
        widgets::footer([(keys.up_down, "move"), (keys.confirm, "switch"), (keys.back, "done")], area, frame);
    }
}
