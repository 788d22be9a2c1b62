//! The draft in play: whoever is editing on spawn 1, and bots on the next three. Nothing is recorded.

use ratatui::layout::Rect;

use crate::devices::phones::PhonePrompt;
use crate::devices::{Device, DeviceEvent, MenuAction};
use crate::game::Level;
use crate::party::{MatchSetup, Occupant, Party};
use crate::runner::{Preview, Runner};
use crate::scene::TICKS_PER_SECOND;
use crate::screens::labels::{MenuKeys, PlayKeys};
use crate::screens::{Context, Next, Screen, SizeClass, widgets};
use crate::sound::{Music, round_music};
use crate::tournament::TABLE;
use crate::view::{Banner, Frame, Renderer};

/// How long the deck waits before a round, so that the player can find their marine.
const READY_TICKS: u32 = TICKS_PER_SECOND * 3 / 4;
const ENDING_TICKS: u32 = 2 * TICKS_PER_SECOND;
/// How far into a round the keys are shown.
const HINT_TICKS: u32 = 4 * TICKS_PER_SECOND;

pub struct Playtest {
    setup: MatchSetup,
    runner: Runner,
    preview: Preview,
    renderer: Renderer,
    /// The ticks left for which the rules stand still.
    wait_timer: u32,
}

impl Playtest {
    pub fn new(level: Level, cx: &Context) -> Self {
        let setup = MatchSetup::on(level);
        let runner = runner_for(&setup, cx);
        Self {
            setup,
            runner,
            preview: Preview::default(),
            renderer: Renderer::new(cx.viewer.look),
            wait_timer: READY_TICKS,
        }
    }
}

fn runner_for(setup: &MatchSetup, cx: &Context) -> Runner {
    let seats = setup.arena.as_ref().map_or(TABLE, |level| level.spawns.len().min(TABLE));
    let occupants = [Occupant::Person(cx.viewer.last_device)].into_iter().chain([Occupant::PLAIN_BOT; TABLE]);
    Runner::new(&setup.plan(&occupants.take(seats).collect(), &cx.party.settings, &cx.party.catalogue))
}

impl Screen for Playtest {
    fn event(&mut self, event: &DeviceEvent, _: &mut Context) -> Next {
        let is_same_key = event.key().is_some_and(|press| press.key.is('p') && !press.bound);
        if is_same_key || matches!(event.menu(), Some((_, MenuAction::Escape | MenuAction::Start))) {
            return Next::Close;
        }
        match event.input() {
            Some((_, input)) if self.wait_timer > 0 => self.runner.send_while_stopped(0, input),
            Some((_, input)) => self.preview.send(&mut self.runner, 0, input),
            None => {}
        }
        Next::Stay
    }

    fn tick(&mut self, cx: &mut Context) -> Next {
        match (self.wait_timer, self.runner.scene().outcome) {
            (0, None) => {
                let scene = self.preview.tick(&mut self.runner);
                cx.viewer.sound.observe(scene);
                self.wait_timer = if scene.outcome.is_some() { ENDING_TICKS } else { 0 };
            }
            (0, Some(_)) => {
                if self.runner.is_over() {
                    self.runner = runner_for(&self.setup, cx);
                }
                self.runner.next_round();
                self.wait_timer = READY_TICKS;
            }
            _ => self.wait_timer -= 1,
        }
        self.renderer.observe(self.runner.scene());
        Next::Stay
    }

    fn needs_redraw(&mut self, _: &Party) -> bool {
        self.wait_timer == 0 && self.preview.look_ahead(&self.runner)
    }

    fn draw(&mut self, area: Rect, frame: &mut Frame, cx: &Context) {
        let (scene, look) = (self.runner.scene(), cx.viewer.look);
        self.renderer.look = look;
        self.renderer.draw(self.preview.applied_to(scene).as_ref().unwrap_or(scene), area, frame);
        if let Some(banner) = Banner::of_ending(scene, look) {
            banner.render(widgets::centred(area, area.width, SizeClass::of(area).banner_rows()), frame);
        }
        let play = PlayKeys::of(cx.viewer.last_device, cx);
        let how = play.hints().into_iter().filter(|_| scene.tick < HINT_TICKS);
        self.renderer
            .draw_note(widgets::hints(how.chain([(MenuKeys::of(cx).pause, "back to the editor")])), frame);
    }

    fn music(&self, _: Option<Music>) -> Option<Music> {
        Some(self.runner.scene()).filter(|scene| scene.outcome.is_none()).map(round_music)
    }

    fn wants_every_key(&self) -> bool {
        true
    }

    fn phone_prompt(&self, _: Device, _: &Context) -> Option<PhonePrompt> {
        Some(
            PhonePrompt::new("Trying the draft", "You are marine 1.").buttons("Fire", "Leap").pause("Editor"),
        )
    }
}
