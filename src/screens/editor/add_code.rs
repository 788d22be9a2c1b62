//! Takes a pasted share code, and adds its level to the player's own.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Stylize;
use ratatui::text::{Line, Text};
use ratatui::widgets::Widget;

use super::words::{paragraph, sentence};
use crate::devices::keyboard::Key;
use crate::devices::phones::PhonePrompt;
use crate::devices::{Device, DeviceEvent, KeyPress, MenuAction};
use crate::screens::labels::MenuKeys;
use crate::screens::{Context, Next, Screen, SizeClass, widgets};
use crate::sound::Cue;
use crate::store::{self, Added, Catalogue, CodeError, Draft, Folders, Task};
use crate::view::{Blueprint, Frame, TileGrid, ui};

/// Past the limit for a code, so that the limit's own message is shown.
const MOST_TYPED: usize = 65 << 10;

type Received = (Added, Draft, Box<Catalogue>);

pub struct AddCode {
    /// A terminal that does not mark pastes types them.
    typed: String,
    adding: Option<Task<Result<Received, CodeError>>>,
    fault: Option<CodeError>,
    added: Option<(Added, Blueprint)>,
}

impl AddCode {
    /// With `pasted`, it does not wait for a code.
    pub fn new(pasted: Option<String>) -> Self {
        Self { typed: String::new(), adding: pasted.map(receive), fault: None, added: None }
    }

    fn draw_added(added: &Added, picture: &mut Blueprint, area: Rect, frame: &mut Frame, cx: &Context) {
        let level = &added.level;
        let width = area.width.min(100) - 4;
        let by = level.author.as_ref().map_or(String::new(), |author| format!(" by {author}"));
        let done = if added.is_new { "Added " } else { "You already have " };
        let mut lines = vec![Line::from(vec![
            done.fg(ui::GOOD),
            level.deck.name.clone().fg(ui::TEXT).bold(),
            by.fg(ui::MUTED),
        ])];
        lines.extend(level.description.iter().flat_map(|text| paragraph(text, ui::MUTED, width)).take(3));
        let rows = [Constraint::Length(lines.len() as u16), Constraint::Fill(1), Constraint::Length(1)];
        let [words, deck, _] = Layout::vertical(rows).areas(area);
        Text::from(lines).centered().render(words, frame);
        picture.draw(
            TileGrid::fit(level.deck.tiles.width(), level.deck.tiles.height(), deck, cx.viewer.look),
            frame,
        );
        widgets::footer([(MenuKeys::of(cx).confirm, "done")], area, frame);
    }
}

fn receive(text: String) -> Task<Result<Received, CodeError>> {
    Task::start("add a level", move || {
        let draft = Draft::of_code(&text)?;
        let added = store::add(&draft, &draft.name(), &Folders::find()?.levels())?;
        Ok((added, draft, Box::new(Catalogue::load())))
    })
}

impl Screen for AddCode {
    fn event(&mut self, event: &DeviceEvent, _: &mut Context) -> Next {
        match (event, event.key(), event.menu()) {
            // The catalogue has to hear of the level.
            _ if self.adding.is_some() => {}
            (DeviceEvent::Paste(text), ..) => *self = Self::new(Some(text.clone())),
            (_, _, Some((_, action))) if self.added.is_some() && !matches!(action, MenuAction::Move(_)) => {
                return Next::Close;
            }
            (_, Some(KeyPress { key: Key::Enter, .. }), _) if !self.typed.is_empty() => {
                self.adding = Some(receive(self.typed.clone()));
            }
            (_, Some(KeyPress { key: Key::Backspace, .. }), _) => drop(self.typed.pop()),
            (_, Some(KeyPress { typed: Some(letter), .. }), _) => {
                self.typed.extend(
                    Some(letter)
                        .filter(|letter| letter.is_ascii_alphanumeric() && self.typed.len() < MOST_TYPED),
                );
            }
            (_, _, Some((_, MenuAction::Back | MenuAction::Escape | MenuAction::Start))) => {
                return Next::Close;
            }
            _ => {}
        }
        Next::Stay
    }

    fn tick(&mut self, cx: &mut Context) -> Next {
        let Some(outcome) = self.adding.as_ref().and_then(Task::poll) else { return Next::Stay };
        self.adding = None;
        cx.viewer.sound.cue(if outcome.is_ok() { Cue::Confirm } else { Cue::Back });
        match outcome {
            Ok((added, draft, catalogue)) => {
                cx.party.replace_catalogue(*catalogue);
                self.added = Some((added, Blueprint::new(draft.scene())));
            }
            Err(fault) => self.fault = Some(fault),
        }
        Next::Stay
    }

    fn draw(&mut self, area: Rect, frame: &mut Frame, cx: &Context) {
        if let Some((added, picture)) = &mut self.added {
            return Self::draw_added(added, picture, area, frame, cx);
        }
        let inside =
            widgets::page("Add a code", SizeClass::of(area).pick([64, 72, 84, 84]), 9, area, frame, cx);
        let width = usize::from(inside.width);
        let mut lines = vec![
            Line::default(),
            Line::from("Paste a friend's level code now.").fg(ui::TEXT).bold(),
            Line::from("Your terminal pastes with Ctrl+Shift+V, Ctrl+V or Cmd+V.").fg(ui::MUTED),
            Line::default(),
            Line::from(format!("{}_", &self.typed[self.typed.len().saturating_sub(width - 1)..]))
                .fg(ui::ACCENT),
            Line::default(),
        ];
        if let Some(fault) = &self.fault {
            lines.extend(paragraph(&sentence(&fault.to_string()), ui::DANGER, inside.width));
        }
        Text::from(lines).centered().render(inside, frame);
        let add = (!self.typed.is_empty()).then_some(("Enter", "add"));
        widgets::footer(add.into_iter().chain([(MenuKeys::of(cx).back, "back")]), area, frame);
    }

    fn wants_every_key(&self) -> bool {
        true
    }

    fn phone_prompt(&self, _: Device, _: &Context) -> Option<PhonePrompt> {
        self.added
            .is_none()
            .then(|| PhonePrompt::new("Add a code", "Paste it into the terminal.").buttons("", "Back"))
    }
}
