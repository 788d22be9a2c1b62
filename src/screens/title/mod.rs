//! The title: the logo and the main menu, over a match that bots are playing.

mod choices;
mod page;

use ratatui::layout::Rect;

use super::menu::{Menu, Pick, turned};
use super::{Context, Next, Screen};
use crate::devices::phones::PhonePrompt;
use crate::devices::{Device, DeviceEvent, MenuAction};
use crate::party::{MatchSetup, Occupant};
use crate::runner::Runner;
use crate::scene::{GameKind, TICKS_PER_SECOND};
use crate::view::{Frame, Renderer, dim};
use choices::{GROUPS, open_lobby};

/// How long the demo rests on a round's ending.
const DEMO_PAUSE: u32 = TICKS_PER_SECOND;

pub struct Title {
    menu: Menu,
    /// It begins with the first tick, so that the first frame does not wait for it.
    demo: Option<Runner>,
    renderer: Renderer,
    rested: u32,
    /// Whoever last moved the cursor.
    chooser: Option<Device>,
}

impl Title {
    pub fn new(cx: &mut Context) -> Self {
        Self {
            menu: Menu::default(),
            demo: None,
            renderer: Renderer::new(cx.viewer.look),
            rested: 0,
            chooser: None,
        }
    }

    /// A phone that has only just come should not choose whatever another left the cursor on.
    fn joins_at_once(&self, device: Device, cx: &Context) -> bool {
        cx.party.seats.is_unseated_phone(device) && self.chooser != Some(device)
    }

    /// Moves the cursor `by` groups to the right, and keeps it as near its row as that group allows.
    fn change_group(&mut self, by: isize) {
        let Some((group, row, _)) = choices::all().nth(self.menu.cursor) else { return };
        let group = turned(group, by, GROUPS.len());
        let before: usize = GROUPS[..group].iter().map(|(_, choices)| choices.len()).sum();
        self.menu.cursor = before + row.min(GROUPS[group].1.len() - 1);
    }
}

fn demo(cx: &Context) -> Runner {
    let bots = [Occupant::PLAIN_BOT; 4].into_iter().collect();
    let mut plan = MatchSetup::default().plan(&bots, &cx.party.settings, &cx.party.catalogue);
    plan.levels.retain(|level| level.deck.is_standard_size());
    Runner::new(&plan)
}

impl Screen for Title {
    fn event(&mut self, event: &DeviceEvent, cx: &mut Context) -> Next {
        match event.menu() {
            Some((device, MenuAction::Move(_))) => self.chooser = Some(device),
            Some((phone, MenuAction::Confirm)) if self.joins_at_once(phone, cx) => {
                return open_lobby(GameKind::Party, phone, cx);
            }
            Some((phone, _)) if self.joins_at_once(phone, cx) => return Next::Stay,
            _ => {}
        }
        let count = choices::all().count();
        match (self.menu.event(event, count, cx), choices::all().nth(self.menu.cursor)) {
            (Some(Pick::Choose), Some((.., choice))) => return (choice.open)(cx, cx.viewer.last_device),
            (Some(Pick::Adjust(by)), _) => self.change_group(by),
            // Esc only moves the cursor to Quit, so that one press too many does not end the program.
            (Some(Pick::Back), _) => self.menu.cursor = count - 1,
            _ => {}
        }
        Next::Stay
    }

    fn tick(&mut self, cx: &mut Context) -> Next {
        let is_new = self.demo.is_none();
        let playing = self.demo.get_or_insert_with(|| demo(cx));
        if !is_new {
            if cx.party.settings.view.calm {
                return Next::Stay;
            }
            self.rested = if playing.scene().outcome.is_some() { self.rested + 1 } else { 0 };
            if self.rested > DEMO_PAUSE && playing.is_over() {
                *playing = demo(cx);
            } else if self.rested == 0 || self.rested > DEMO_PAUSE {
                playing.tick();
            }
        }
        self.renderer.observe(playing.scene());
        Next::Stay
    }

    fn draw(&mut self, area: Rect, frame: &mut Frame, cx: &Context) {
        // In characters, the demo would be scraps between the boxes.
        if let Some(demo) = self.demo.as_ref().filter(|_| !cx.viewer.look.is_ascii()) {
            self.renderer.look = cx.viewer.look;
            self.renderer.draw_deck(demo.scene(), area, frame);
            dim(area, frame);
        }
        page::draw(self.menu.cursor, area, frame, cx);
    }

    fn phone_prompt(&self, phone: Device, cx: &Context) -> Option<PhonePrompt> {
        if self.joins_at_once(phone, cx) {
            return Some(
                PhonePrompt::new("Press fire to join", "Or choose a game with the stick.")
                    .buttons("Fire", ""),
            );
        }
        let (.., choice) = choices::all().nth(self.menu.cursor)?;
        Some(
            PhonePrompt::new(choice.label, format!("{}. The stick chooses another.", choice.about))
                .buttons("OK", ""),
        )
    }
}
