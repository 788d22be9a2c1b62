//! The draft's share code, offered to the clipboard and shown to be selected.

use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::{Line, Text};
use ratatui::widgets::{Block, Borders, Clear, Widget};

use super::{Answer, Dialog};
use crate::devices::phones::PhonePrompt;
use crate::devices::{DeviceEvent, MenuAction};
use crate::screens::editor::easel::Easel;
use crate::screens::editor::words::sentence;
use crate::screens::labels::MenuKeys;
use crate::screens::{Context, widgets};
use crate::store::{CodeError, Draft, Task};
use crate::terminal::MouseUse;
use crate::view::{Frame, ui};

/// The rows of the box that are not the code.
const TRIMMINGS: u16 = 7;
const WIDEST: u16 = 100;

pub struct ShareCode {
    packing: Task<Result<String, CodeError>>,
    code: Option<Result<String, CodeError>>,
    first_line: usize,
}

impl ShareCode {
    pub fn new(draft: Draft) -> Self {
        Self { packing: Task::start("share", move || draft.code()), code: None, first_line: 0 }
    }
}

impl Dialog for ShareCode {
    fn phone_prompt(&self) -> Option<PhonePrompt> {
        Some(PhonePrompt::new("Share", "The code is on the big screen.").buttons("Done", "Back"))
    }

    fn event(&mut self, event: &DeviceEvent, _: &Easel, _: &mut Context) -> Answer {
        match event.menu() {
            Some((_, MenuAction::Move(way))) => {
                self.first_line = self.first_line.saturating_add_signed(way.delta().1 as isize)
            }
            Some(_) => return Answer::Close,
            None => {}
        }
        Answer::Stay
    }

    fn tick(&mut self, cx: &mut Context) {
        if let Some(code) = self.packing.poll() {
            cx.viewer.to_copy = code.clone().ok();
            self.code = Some(code);
        }
    }

    /// The box is as wide as the screen and has no sides, so that a selection takes the code alone.
    fn draw(&mut self, easel: &Easel, area: Rect, frame: &mut Frame, cx: &Context) {
        let keys = MenuKeys::of(cx);
        widgets::footer([(keys.back, "back")], area, frame);
        let code = match &self.code {
            None => return,
            Some(Err(fault)) => {
                return widgets::message("No code", &sentence(&fault.to_string()), ui::DANGER, area, frame);
            }
            Some(Ok(code)) => code,
        };
        let width = (area.width - 4).min(WIDEST.max(code.len() as u16 / 16));
        let pieces: Vec<&[u8]> = code.as_bytes().chunks(width.into()).collect();
        let rows = pieces.len().min((area.height - 2 - TRIMMINGS).into());
        self.first_line = self.first_line.min(pieces.len() - rows);
        let outside = widgets::centred(area, area.width, rows as u16 + TRIMMINGS);
        let title = Line::from(format!(" Share {} ", easel.draft().name())).fg(ui::TEXT).bold().centered();
        Clear.render(outside, frame);
        Block::new()
            .borders(Borders::TOP | Borders::BOTTOM)
            .border_style(ui::BORDER)
            .bg(ui::PANEL)
            .title(title)
            .render(outside, frame);

        let shown = pieces[self.first_line..][..rows]
            .iter()
            .map(|piece| Line::from(String::from_utf8_lossy(piece)).fg(ui::ACCENT));
        Text::from_iter(shown).render(
            widgets::centred(Rect { y: outside.y + 2, height: rows as u16, ..outside }, width, rows as u16),
            frame,
        );
        let fallback = if rows < pieces.len() {
            "If not, save it and run `termkreep share`."
        } else {
            "If not, select it above."
        };
        let advice = [
            Line::from(format!("Copied, if this terminal allows that. {fallback}")).fg(ui::TEXT),
            Line::from("A friend pastes it into the arena browser, or after `termkreep add`.").fg(ui::MUTED),
        ];
        Text::from_iter(advice)
            .centered()
            .render(Rect { y: outside.bottom() - 4, height: 2, ..outside }, frame);
        if rows < pieces.len() {
            widgets::footer([(keys.up_down, "scroll"), (keys.back, "back")], area, frame);
        }
    }

    fn mouse(&self) -> MouseUse {
        MouseUse::Selecting
    }
}
