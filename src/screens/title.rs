//! The title: the logo and the main menu, over a match that bots are playing.

use ratatui::layout::{Constraint, Flex, Layout, Rect};
use ratatui::style::Stylize;
use ratatui::text::Line;
use ratatui::widgets::Widget;

use super::help::Help;
use super::labels::MenuKeys;
use super::lobby::Lobby;
use super::menu::{Item, Menu, Pick};
use super::options::Options;
use super::records::RecordBook;
use super::replays::Replays;
use super::{Lab, Next, Party, Screen, Shell, widgets};
use crate::devices::{Device, DeviceEvent};
use crate::intent::{Button, Input};
use crate::runner::Runner;
use crate::scene::{GameKind, TICKS_PER_SECOND};
use crate::view::{Frame, Logo, Renderer, dim, ui};

type Action = fn(&mut Shell, Device) -> Next;

const CHOICES: [(&str, &str, Action); 8] = [
    ("Party", "Burn it together, or betray the crew", |shell, by| {
        Next::open(Lobby::new(shell, GameKind::Party, by))
    }),
    ("Survival", "One crew, until it is overrun", |shell, by| {
        Next::open(Lobby::new(shell, GameKind::Survival, by))
    }),
    ("How to play", "The offer, the keys and the deck", |_, _| Next::open(Help::default())),
    ("Feel lab", "See why no tap is ever lost", |shell, _| Next::open(Lab::new(shell))),
    ("Replays", "Every match, saved as it was played", |shell, _| Next::open(Replays::new(shell))),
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
    pub fn new(shell: &mut Shell) -> Self {
        let (demo, mut renderer) = (demo(shell), Renderer::new(shell.look));
        renderer.observe(demo.scene());
        Self { menu: Menu::default(), demo, renderer, rested: 0 }
    }
}

fn demo(shell: &Shell) -> Runner {
    let mut bots = Party::default();
    bots.fill_to(4);
    let mut plan = bots.plan(&shell.settings, &shell.catalogue);
    plan.levels.retain(|level| level.deck.is_standard_size());
    Runner::new(&plan)
}

impl Screen for Title {
    fn event(&mut self, event: &DeviceEvent, shell: &mut Shell) -> Next {
        if let Some((phone, Input::Press(Button::Fire))) = event.input()
            && shell.party.is_unseated_phone(phone)
        {
            return Next::open(Lobby::new(shell, GameKind::Party, phone));
        }
        match self.menu.event(event, CHOICES.len(), shell) {
            Some(Pick::Choose) => CHOICES[self.menu.cursor].2(shell, shell.last_device),
            // One stray Esc too many should not end the evening, so it only points at the way out.
            Some(Pick::Back) => {
                self.menu.cursor = CHOICES.len() - 1;
                Next::Stay
            }
            _ => Next::Stay,
        }
    }

    fn tick(&mut self, shell: &mut Shell) -> Next {
        if shell.settings.view.calm {
            return Next::Stay;
        }
        self.rested = if self.demo.scene().outcome.is_some() { self.rested + 1 } else { 0 };
        if self.rested > DEMO_PAUSE && self.demo.is_over() {
            self.demo = demo(shell);
        } else if self.rested == 0 || self.rested > DEMO_PAUSE {
            self.demo.tick();
        }
        self.renderer.observe(self.demo.scene());
        Next::Stay
    }

    fn draw(&mut self, area: Rect, frame: &mut Frame, shell: &Shell) {
        self.renderer.look = shell.look;
        self.renderer.draw_deck(self.demo.scene(), area, frame);
        dim(area, frame);

        let menu_rows = CHOICES.len() as u16 + 2;
        let rows = [Logo::rows(area), menu_rows + 2].map(Constraint::Length);
        let [logo, menu] = Layout::vertical(rows).flex(Flex::Center).spacing(1).areas(area);
        Logo { look: shell.look, ticks: shell.ticks }.render(logo, frame);
        let inside = widgets::panel("", 36, menu_rows, menu, frame);
        let items = CHOICES.map(|(label, ..)| Item::new(label));
        self.menu.draw(&items, Rect { height: items.len() as u16, ..inside }, frame);
        Line::from(CHOICES[self.menu.cursor].1)
            .fg(ui::MUTED)
            .centered()
            .render(widgets::last_row(inside), frame);

        let keys = MenuKeys::of(shell);
        widgets::footer(
            [(keys.up_down, "move"), (keys.confirm, "choose"), ("M", "mute"), ("Ctrl+C", "quit")],
            area,
            frame,
        );
    }
}
