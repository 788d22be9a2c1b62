//! Asks for a line of text or a number, and makes an action of it.

use std::ops::RangeInclusive;

use ratatui::layout::Rect;

use super::{Answer, Dialog};
use crate::devices::DeviceEvent;
use crate::devices::phones::PhonePrompt;
use crate::screens::Context;
use crate::screens::editor::actions::Action;
use crate::screens::editor::easel::Easel;
use crate::screens::text_box::{TextBox, TextOutcome};
use crate::view::Frame;

/// What to do with the finished text, or `None` if it will not do.
type Finish = Box<dyn Fn(&str) -> Option<Action>>;

pub struct TextEntry {
    text_box: TextBox,
    finish: Finish,
}

impl TextEntry {
    pub fn new(
        title: &str,
        old: &str,
        most: usize,
        finish: impl Fn(&str) -> Option<Action> + 'static,
    ) -> Self {
        Self { text_box: TextBox::new(title, old, most), finish: Box::new(finish) }
    }

    /// A number outside `range` becomes its nearest end, and an empty line is `None`.
    pub fn number(
        title: &str,
        old: &str,
        range: RangeInclusive<i64>,
        finish: impl Fn(Option<i64>) -> Action + 'static,
    ) -> Self {
        let (least, most) = range.into_inner();
        let finish =
            move |text: &str| Some(finish(text.parse().ok().map(|number: i64| number.clamp(least, most))));
        let title = format!("{title}, from {least} to {most}");
        Self { text_box: TextBox::for_digits(&title, old, most.to_string().len()), finish: Box::new(finish) }
    }

    /// For the first save of a new level.
    pub fn first_name() -> Self {
        Self::new("Name this level", "", 80, |name| {
            (!name.is_empty()).then(|| Action::NameAndSave(name.to_owned()))
        })
    }
}

impl Dialog for TextEntry {
    fn event(&mut self, event: &DeviceEvent, _: &Easel, cx: &mut Context) -> Answer {
        match self.text_box.event(event, cx) {
            TextOutcome::Open => Answer::Stay,
            TextOutcome::Cancelled => Answer::Close,
            TextOutcome::Done(text) => (self.finish)(&text).map_or(Answer::Stay, Answer::Do),
        }
    }

    fn draw(&mut self, _: &Easel, area: Rect, frame: &mut Frame, cx: &Context) {
        self.text_box.draw(area, frame, cx);
    }

    fn phone_prompt(&self) -> Option<PhonePrompt> {
        Some(self.text_box.phone_prompt())
    }
}
