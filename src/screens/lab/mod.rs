//! The feel lab: a lane-change course, and what each of the four resolvers makes of the same taps.

mod chart;
mod trial;

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Stylize;
use ratatui::text::Line;
use ratatui::widgets::Widget;
use strum::VariantArray;

use super::labels::{MenuKeys, PlayKeys};
use super::menu::cycled;
use super::{Context, Next, Screen, SizeClass, widgets};
use crate::devices::keyboard::Mode;
use crate::devices::phones::PhonePrompt;
use crate::devices::{Device, DeviceEvent, MenuAction};
use crate::game::Level;
use crate::game::level::LevelInfo;
use crate::intent::{self, Button, Input, Resolver, Scheme};
use crate::party::{MatchSetup, Occupant, Party};
use crate::runner::{Preview, Runner};
use crate::scene::Theme;
use crate::sound::{Cue, Music};
use crate::view::{Frame, Renderer, ui};
use trial::Trial;

/// Each lane's ends are a teleporter pair, so the run never ends.
#[rustfmt::skip]
const COURSE: [&str; 5] = [
    "####################",
    "A...........x...x..A",
    "B.1.....x.......x..B",
    "C...x...x..........C",
    "####################",
];

pub struct Lab {
    runner: Runner,
    preview: Preview,
    renderer: Renderer,
    /// The one that drives the marine.
    resolver: Resolver,
    trial: Trial,
}

impl Lab {
    pub fn new(cx: &mut Context) -> Self {
        let info = LevelInfo { id: "lab".into(), name: "Feel lab".into(), theme: Theme::Ice, growth: 0 };
        let course = Level::new(info, &COURSE).expect("the lab's map is sound");
        let setup = MatchSetup { resolver: Some(Resolver::Intent), ..MatchSetup::on(course) };
        let solo = [Occupant::Person(cx.viewer.last_device)].into_iter().collect();
        Self {
            runner: Runner::new(&setup.plan(&solo, &cx.party.settings, &cx.party.catalogue)),
            preview: Preview::default(),
            renderer: Renderer::new(cx.viewer.look),
            resolver: Resolver::Intent,
            trial: Trial::new(cx.party.settings.controls),
        }
    }

    fn instructions(cx: &Context) -> &'static str {
        match (cx.viewer.last_device, cx.viewer.keyboard.mode()) {
            (Device::Keys(..), Mode::Strokes(Scheme::Steer)) => {
                "Press Right to run. To change lane: Up or Down, then quickly Right."
            }
            (Device::Keys(..), Mode::Strokes(Scheme::Step)) => {
                "Hold Right to run. To change lane: Up or Down, then hold Right again."
            }
            _ => "Hold Right to run, and tap Up or Down to change lane.",
        }
    }
}

impl Screen for Lab {
    fn event(&mut self, event: &DeviceEvent, cx: &mut Context) -> Next {
        match event.menu().map(|(_, action)| action) {
            Some(MenuAction::Escape | MenuAction::Start) => return Next::Close,
            Some(MenuAction::Confirm) => {
                cx.viewer.sound.cue(Cue::Move);
                self.resolver = cycled(Resolver::VARIANTS, &self.resolver, 1);
                self.runner.reconfigure(
                    0,
                    intent::Settings { resolver: self.resolver, ..cx.party.settings.controls },
                );
            }
            Some(MenuAction::Back) => self.trial.clear_scores(),
            Some(MenuAction::Move(_)) | None => {}
        }
        match event.input().map(|(_, input)| input) {
            Some(
                Input::Press(Button::Fire | Button::Leap) | Input::Stroke(Button::Fire | Button::Leap, _),
            )
            | None => {}
            Some(input) => {
                self.preview.send(&mut self.runner, 0, input);
                self.trial.send(input);
            }
        }
        Next::Stay
    }

    fn tick(&mut self, _: &mut Context) -> Next {
        self.renderer.observe(self.preview.tick(&mut self.runner));
        self.trial.tick(self.runner.situation(0));
        Next::Stay
    }

    fn needs_redraw(&mut self, _: &Party) -> bool {
        self.preview.look_ahead(&self.runner)
    }

    fn draw(&mut self, area: Rect, frame: &mut Frame, cx: &Context) {
        let class = SizeClass::of(area);
        let (gap, score_rows) = (class.pick([0, 0, 1, 1]), class.pick([0, 0, 5, 8]));
        let other_rows = chart::ROWS + score_rows + 3 + 5 * gap;
        let tile =
            (area.width / COURSE[0].len() as u16).min((area.height - other_rows) * 2 / COURSE.len() as u16);
        let rows = [1, (tile * COURSE.len() as u16).div_ceil(2), chart::ROWS, score_rows, 1, 1];
        let page = widgets::centred(area, tile * COURSE[0].len() as u16, other_rows + rows[1]);
        let [top, course, timeline, scores, last_tap, keys] =
            Layout::vertical(rows.map(Constraint::Length)).spacing(gap).areas(page);

        let heading = vec!["FEEL LAB  ".fg(ui::KREEP).bold(), Self::instructions(cx).fg(ui::TEXT)];
        Line::from(heading).centered().render(top, frame);
        let ahead = self.preview.applied_to(self.runner.scene());
        self.renderer.draw_deck_enlarged(ahead.as_ref().unwrap_or(self.runner.scene()), course, frame);
        chart::draw(&self.trial, self.resolver, timeline, frame);
        chart::draw_scores(&self.trial, self.resolver, scores, frame, cx.viewer.look);
        chart::last_tap(&self.trial).render(last_tap, frame);
        let (play, pause) = (PlayKeys::of(cx.viewer.last_device, cx), MenuKeys::of(cx).pause);
        let feel = format!("feel another resolver (now {})", self.resolver);
        widgets::footer(
            [(play.fire.as_str(), feel.as_str()), (play.leap.as_str(), "clear"), (pause, "back")],
            keys,
            frame,
        );
    }

    /// A beat would set the pace of the taps.
    fn music(&self, _: Option<Music>) -> Option<Music> {
        None
    }

    fn phone_prompt(&self, _: Device, _: &Context) -> Option<PhonePrompt> {
        Some(
            PhonePrompt::new("Feel lab", "Hold a direction and flick across it.")
                .buttons("Resolver", "Reset")
                .pause("Leave"),
        )
    }
}
