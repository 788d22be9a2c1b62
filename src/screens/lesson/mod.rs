//! One viewer's picture of the party's lesson, its pause menu and its ending.

mod page;
mod words;

use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::{Line, Text};
use ratatui::widgets::Widget;

use super::labels::MenuKeys;
use super::menu::{ItemSize, Menu, MenuItem, Pick};
use super::{Context, Next, Screen, SizeClass, widgets};
use crate::devices::phones::PhonePrompt;
use crate::devices::{Device, DeviceEvent, MenuAction};
use crate::party::{LARGEST_CREW, Lesson, LessonPhase, Party, Step};
use crate::view::{Banner, Frame, Renderer, dim, ui};

const PAUSE_CHOICES: [&str; 3] = ["Resume", "Skip this step", "Leave the lesson"];

pub struct LessonScreen {
    renderer: Renderer,
    menu: Menu,
    /// As of the last tick.
    is_stopped: bool,
}

impl LessonScreen {
    pub fn new(cx: &Context) -> Self {
        Self { renderer: Renderer::new(cx.viewer.look), menu: Menu::default(), is_stopped: false }
    }

    fn work_pause_menu(&mut self, event: &DeviceEvent, cx: &mut Context) -> Option<Next> {
        let pick = self.menu.event(event, PAUSE_CHOICES.len(), cx)?;
        let is_start = event.menu().is_some_and(|(_, action)| action == MenuAction::Start);
        let lesson = cx.party.lesson_mut()?;
        match (pick, self.menu.cursor) {
            (Pick::Adjust(_), _) => {}
            (Pick::Choose, 1) if !is_start => lesson.skip_step(),
            (Pick::Choose, 2) if !is_start => return Some(leave(cx)),
            _ => lesson.is_paused = false,
        }
        None
    }

    fn draw_pause_menu(&self, area: Rect, frame: &mut Frame, cx: &Context) {
        let mut items = PAUSE_CHOICES.map(MenuItem::new);
        if !cx.viewer.is_host() {
            items[2] = MenuItem::new("Leave the game");
        }
        let (look, most) = (cx.viewer.look, widgets::page_rows(area));
        let size = ItemSize::on(area, look, items.len(), most);
        let (width, rows) = (size.columns(PAUSE_CHOICES[2].len()).max(28), size.rows(items.len(), most));
        let inside = widgets::panel("Paused", width, rows + 2, area, frame);
        self.menu.draw_sized(&items, size, widgets::centred(inside, width, rows), frame, look);
        let keys = MenuKeys::of(cx);
        widgets::footer(
            [(keys.up_down, "move"), (keys.confirm, "choose"), (keys.pause, "resume")],
            area,
            frame,
        );
    }
}

fn leave(cx: &mut Context) -> Next {
    if !cx.viewer.is_host() {
        return Next::Quit;
    }
    cx.party.close_lesson();
    Next::Stay
}

fn draw_ending(area: Rect, frame: &mut Frame, cx: &Context) {
    let size = SizeClass::of(area);
    let inside = widgets::panel("", size.pick([60, 70, 100, 130]), size.banner_rows() + 5, area, frame);
    let banner = Rect { height: size.banner_rows() + 1, ..inside };
    Banner { text: "READY", colour: ui::GOOD, look: cx.viewer.look }.render(banner, frame);
    let lines = [
        Line::from("That was the whole lesson.").fg(ui::TEXT).bold(),
        Line::from("Something is growing on the ship, and you are needed.").fg(ui::TEXT),
    ];
    Text::from_iter(lines).centered().render(Rect { y: banner.bottom() + 1, height: 2, ..inside }, frame);
    let keys = MenuKeys::of(cx);
    let back = if cx.viewer.is_host() { "title" } else { "leave" };
    widgets::footer([(keys.confirm, "first mission"), (keys.back, back)], area, frame);
}

fn draw_keys(lesson: &Lesson, area: Rect, frame: &mut Frame, cx: &Context) {
    let scheme =
        cx.viewer.keyboard.mode().scheme().filter(|_| !cx.party.settings.keyboard.is_bound('k'.into()));
    let is_typing = matches!(cx.viewer.last_device, Device::Keys(..));
    let try_other = scheme.filter(|_| is_typing).map(|scheme| format!("try {}", scheme.other()));
    let mut hints = vec![(MenuKeys::of(cx).pause, "pause or skip")];
    hints.extend(try_other.as_deref().map(|text| ("K", text)));
    hints.extend((lesson.pupils.len() < LARGEST_CREW).then_some(("Friends:", "press fire to join")));
    widgets::footer(hints, area, frame);
}

impl Screen for LessonScreen {
    fn event(&mut self, event: &DeviceEvent, cx: &mut Context) -> Next {
        let Some(lesson) = cx.party.lesson_mut() else { return Next::Stay };
        let action = event.menu().map(|(_, action)| action);
        match action {
            Some(MenuAction::Confirm | MenuAction::Start) if lesson.is_ending_read() => {
                cx.party.go_from_lesson_to_campaign(cx.viewer.last_device);
            }
            Some(MenuAction::Back | MenuAction::Escape) if lesson.is_ending_read() => return leave(cx),
            _ if lesson.phase == LessonPhase::Finished => {}
            _ if lesson.is_paused => return self.work_pause_menu(event, cx).unwrap_or(Next::Stay),
            Some(MenuAction::Escape | MenuAction::Start) => {
                lesson.pause();
                cx.viewer.keyboard.forget_held();
            }
            _ if event.key().is_some_and(|press| press.key.is('k') && !press.bound) => {
                if let Some(scheme) = cx.viewer.keyboard.mode().scheme() {
                    cx.viewer.switch_scheme(scheme.other(), cx.party);
                }
            }
            _ if event.press().is_some_and(|press| cx.party.offer_crew_seat(press)) => {}
            _ => event.input().into_iter().for_each(|(device, input)| cx.party.play(device, input)),
        }
        Next::Stay
    }

    fn tick(&mut self, cx: &mut Context) -> Next {
        if let Some(lesson) = cx.party.lesson() {
            self.is_stopped = lesson.is_paused || lesson.phase == LessonPhase::Finished;
            if !lesson.is_paused {
                self.menu = Menu::default();
                self.renderer.observe(lesson.scene());
            }
        }
        Next::Stay
    }

    fn draw(&mut self, area: Rect, frame: &mut Frame, cx: &Context) {
        let Some(lesson) = cx.party.lesson() else { return };
        self.renderer.look = cx.viewer.look;
        page::draw(lesson, &mut self.renderer, area, frame, cx);
        if lesson.phase == LessonPhase::Finished {
            dim(area, frame);
            draw_ending(area, frame, cx);
        } else if lesson.is_paused {
            dim(area, frame);
            self.draw_pause_menu(area, frame, cx);
        } else {
            draw_keys(lesson, area, frame, cx);
        }
    }

    /// In play, the party knows whether a press shows before the next tick.
    fn needs_redraw(&mut self, party: &Party) -> bool {
        !party.lesson().is_some_and(Lesson::is_playing)
    }

    fn is_menu(&self) -> bool {
        self.is_stopped
    }

    fn phone_prompt(&self, _: Device, cx: &Context) -> Option<PhonePrompt> {
        let lesson = cx.party.lesson()?;
        if lesson.phase == LessonPhase::Finished {
            let (confirm, back) = if lesson.is_ending_read() { ("Mission", "Title") } else { ("", "") };
            return Some(PhonePrompt::new("Ready", "The lesson is over.").buttons(confirm, back));
        }
        if lesson.is_paused {
            let advice = format!("OK is: {}. The stick changes it.", PAUSE_CHOICES[self.menu.cursor]);
            return Some(PhonePrompt::new("Paused", advice).buttons("OK", "Resume").pause("Resume"));
        }
        let prompt =
            PhonePrompt::new(lesson.step.to_string(), words::task(lesson.step)).playing().pause("Pause");
        Some(if lesson.step == Step::Drone { prompt.buttons("Dash", "") } else { prompt })
    }
}
