//! The title: the logo and the main menu, over a match that bots are playing.

use ratatui::layout::{Constraint, Flex, Layout, Rect};
use ratatui::style::Stylize;
use ratatui::text::Line;
use ratatui::widgets::Widget;

use super::help::Help;
use super::labels::MenuKeys;
use super::menu::{Menu, MenuItem, Pick};
use super::options::Options;
use super::records::RecordBook;
use super::replays::Replays;
use super::{Context, Lab, Next, Screen, widgets};
use crate::devices::keyboard::KeySet;
use crate::devices::{Device, DeviceEvent};
use crate::intent::{Button, Input};
use crate::party::{MatchSetup, Occupant};
use crate::runner::Runner;
use crate::scene::{GameKind, TICKS_PER_SECOND};
use crate::view::{Frame, Logo, Renderer, dim, ui};

type TitleAction = fn(&mut Context, Device) -> Next;

const CHOICES: [(&str, &str, TitleAction); 8] = [
    ("Party", "Burn it together, or betray the crew", |cx, by| open_lobby(GameKind::Party, by, cx)),
    ("Survival", "One crew, until it is overrun", |cx, by| open_lobby(GameKind::Survival, by, cx)),
    ("How to play", "The offer, the keys and the deck", |_, _| Next::open(Help::default())),
    ("Feel lab", "See why no tap is ever lost", |cx, _| Next::open(Lab::new(cx))),
    ("Replays", "Every match, saved as it was played", |cx, _| Next::open(Replays::new(cx))),
    ("Records", "Best runs, wins and awards", |_, _| Next::open(RecordBook::new())),
    ("Options", "Keys, pads, looks and sound", |_, _| Next::open(Options::new())),
    ("Quit", "Back to the shell", |_, _| Next::Quit),
];

/// How long the demo rests on a round's ending.
const DEMO_PAUSE: u32 = TICKS_PER_SECOND;

pub struct Title {
    menu: Menu,
    demo: Runner,
    renderer: Renderer,
    rested: u32,
}

impl Title {
    pub fn new(cx: &mut Context) -> Self {
        let (demo, mut renderer) = (demo(cx), Renderer::new(cx.viewer.look));
        renderer.observe(demo.scene());
        Self { menu: Menu::default(), demo, renderer, rested: 0 }
    }
}

fn open_lobby(kind: GameKind, by: Device, cx: &mut Context) -> Next {
    // Enter works the title for anybody, but any other fire button says who is playing.
    cx.party.open_lobby(kind, Some(by).filter(|&by| by != cx.viewer.keys(KeySet::Arrows)));
    Next::Stay
}

fn demo(cx: &Context) -> Runner {
    let bots = [Occupant::PLAIN_BOT; 4].into_iter().collect();
    let mut plan = MatchSetup::default().plan(&bots, &cx.party.settings, &cx.party.catalogue);
    plan.levels.retain(|level| level.deck.is_standard_size());
    Runner::new(&plan)
}

impl Screen for Title {
    fn event(&mut self, event: &DeviceEvent, cx: &mut Context) -> Next {
        if let Some((phone, Input::Press(Button::Fire))) = event.input()
            && cx.party.seats.is_unseated_phone(phone)
        {
            return open_lobby(GameKind::Party, phone, cx);
        }
        match self.menu.event(event, CHOICES.len(), cx) {
            Some(Pick::Choose) => CHOICES[self.menu.cursor].2(cx, cx.viewer.last_device),
            // Esc only moves the cursor to Quit, so that one press too many does not end the program.
            Some(Pick::Back) => {
                self.menu.cursor = CHOICES.len() - 1;
                Next::Stay
            }
            _ => Next::Stay,
        }
    }

    fn tick(&mut self, cx: &mut Context) -> Next {
        if cx.party.settings.view.calm {
            return Next::Stay;
        }
        self.rested = if self.demo.scene().outcome.is_some() { self.rested + 1 } else { 0 };
        if self.rested > DEMO_PAUSE && self.demo.is_over() {
            self.demo = demo(cx);
        } else if self.rested == 0 || self.rested > DEMO_PAUSE {
            self.demo.tick();
        }
        self.renderer.observe(self.demo.scene());
        Next::Stay
    }

    fn draw(&mut self, area: Rect, frame: &mut Frame, cx: &Context) {
        self.renderer.look = cx.viewer.look;
        self.renderer.draw_deck(self.demo.scene(), area, frame);
        dim(area, frame);

        let menu_rows = CHOICES.len() as u16 + 2;
        let rows = [Logo::rows(area), menu_rows + 2].map(Constraint::Length);
        let [logo, menu] = Layout::vertical(rows).flex(Flex::Center).spacing(1).areas(area);
        Logo { look: cx.viewer.look, ticks: cx.viewer.ticks }.render(logo, frame);
        let inside = widgets::panel("", 36, menu_rows, menu, frame);
        let items = CHOICES.map(|(label, ..)| MenuItem::new(label));
        self.menu.draw(&items, Rect { height: items.len() as u16, ..inside }, frame);
        Line::from(CHOICES[self.menu.cursor].1)
            .fg(ui::MUTED)
            .centered()
            .render(widgets::last_row(inside), frame);

        let keys = MenuKeys::of(cx);
        widgets::footer(
            [(keys.up_down, "move"), (keys.confirm, "choose"), ("M", "mute"), ("Ctrl+C", "quit")],
            area,
            frame,
        );
    }
}
