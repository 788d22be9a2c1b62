//! The lobby: press fire to join, try the controls, and set the match up.

mod cards;
mod crew;
mod mutators;
mod setup;
mod yard;

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Stylize;
use ratatui::text::Line;
use ratatui::widgets::Widget;

use super::labels::{MenuKeys, PlayKeys};
use super::phone_code::PhoneCode;
use super::{Entry, MatchScreen, Next, Screen, Shell, widgets};
use crate::devices::keyboard::{Key, KeySet};
use crate::devices::pads::PadId;
use crate::devices::{Device, DeviceEvent, MenuAction};
use crate::intent::{Button, Input};
use crate::scene::{GameKind, Mutator, Scene};
use crate::sound::Cue;
use crate::view::{Frame, dim, ui};
use setup::{Order, Setup};
use yard::Yard;

const ARROWS: Device = Device::local_keys(KeySet::Arrows);
/// Bots fill a party's table to this many.
const PARTY_SEATS: usize = 4;

pub struct Lobby {
    yard: Yard,
    setup: Setup,
    /// Who is working the setup menu. Everyone else can still join, walk and shoot.
    host: Option<Device>,
    phone_code: Option<PhoneCode>,
}

impl Lobby {
    pub fn new(shell: &mut Shell, mode: GameKind, opened_by: Device) -> Self {
        let party = &mut shell.party;
        if party.mutators.has(Mutator::Truce) != (mode == GameKind::Survival) {
            party.mutators.toggle(Mutator::Truce);
        }
        party.fill_to(if mode == GameKind::Survival { 0 } else { PARTY_SEATS });
        // Enter works the title for anybody, but any other fire button says who is playing.
        if opened_by != ARROWS && party.seat_of(opened_by).is_none() {
            party.join(opened_by);
        }
        Self {
            yard: Yard::new(shell),
            setup: Setup::default(),
            host: None,
            phone_code: PhoneCode::new(shell),
        }
    }

    fn input(&mut self, device: Device, input: Input, shell: &mut Shell) -> Next {
        let in_a_menu = self.host.is_some_and(|host| shares_hands(host, device));
        match shell.party.seat_of(device) {
            _ if in_a_menu => {}
            Some(_) => self.yard.send(device, input),
            None if matches!(input, Input::Press(Button::Fire) | Input::Stroke(Button::Fire)) => {
                match shell.party.join(device) {
                    Some(seat) => shell.sound.cue(Cue::Join(seat)),
                    None => shell.announce("The table is full"),
                }
                self.yard.follow(shell);
            }
            None => {}
        }
        Next::Stay
    }

    fn key(&mut self, key: Key, bound: bool, shell: &mut Shell) -> Next {
        let arrows_seated = shell.party.seat_of(ARROWS).is_some();
        match key {
            Key::Enter if self.host.is_none() && self.phone_code.is_none() && arrows_seated => {
                self.obey(Order::Start, shell)
            }
            _ if bound => Next::Stay,
            Key::Tab => self.hand_menu_to(self.host.is_none().then_some(ARROWS), shell),
            _ if key.is('p') && self.phone_code.take().is_some() => Next::Consumed,
            _ if key.is('p') => self.obey(Order::ShowPhones, shell),
            _ => Next::Stay,
        }
    }

    fn menu(&mut self, event: &DeviceEvent, device: Device, action: MenuAction, shell: &mut Shell) -> Next {
        let seated = shell.party.seat_of(device).is_some();
        if let Some(code) = &mut self.phone_code {
            // The others are joining and trying their buttons, which should leave the code alone.
            let is_shown_by = shares_hands(self.host.unwrap_or(ARROWS), device);
            let is_phone = matches!(device, Device::Phone(_));
            match action {
                MenuAction::Move(way) if is_shown_by => code.turn(way.delta().0 as isize, shell),
                MenuAction::Confirm if !seated && self.host.is_none() && !is_phone => self.phone_code = None,
                MenuAction::Move(_) | MenuAction::Confirm if !is_shown_by => {}
                MenuAction::Back if is_phone && !is_shown_by => {}
                _ => return self.hand_menu_to(None, shell),
            }
            return Next::Stay;
        }
        match (self.host, action) {
            (Some(host), _) if shares_hands(host, device) => match self.setup.event(event, shell) {
                Some(order) => self.obey(order, shell),
                None => Next::Stay,
            },
            (_, MenuAction::Start) => self.hand_menu_to(Some(device), shell),
            (Some(_), MenuAction::Escape) => self.hand_menu_to(None, shell),
            (None, MenuAction::Escape) if tab_is_taken(shell) => self.hand_menu_to(Some(ARROWS), shell),
            (None, MenuAction::Escape) => self.obey(Order::Leave, shell),
            (None, MenuAction::Back) if shell.party.devices().next().is_none() => {
                self.obey(Order::Leave, shell)
            }
            _ => Next::Stay,
        }
    }

    fn hand_menu_to(&mut self, host: Option<Device>, shell: &Shell) -> Next {
        shell.sound.cue(Cue::Move);
        self.host = host;
        self.phone_code = None;
        self.setup = Setup::default();
        self.yard.release_all();
        Next::Consumed
    }

    fn obey(&mut self, order: Order, shell: &mut Shell) -> Next {
        match order {
            Order::Start => match obstacle(shell) {
                Some(obstacle) => shell.announce(obstacle),
                None => {
                    self.host = None;
                    return Next::open(MatchScreen::new(shell, Entry::Lobby));
                }
            },
            Order::ShowPhones => {
                if shell.phones.is_none()
                    && let Err(error) = shell.start_phones(None)
                {
                    shell.announce(format!("{error:#}"));
                }
                self.phone_code = PhoneCode::new(shell);
            }
            Order::Open(screen) => return Next::Open(screen),
            Order::CloseMenu => return self.hand_menu_to(None, shell),
            Order::Leave => return Next::Close,
        }
        Next::Consumed
    }

    fn draw_hints(&self, area: Rect, frame: &mut Frame, shell: &Shell) {
        let keys = MenuKeys::of(shell);
        let hints = match (self.host, shell.last_device) {
            (Some(_), _) => {
                vec![
                    (keys.up_down, "move"),
                    (keys.left_right, "change"),
                    (keys.confirm, "choose"),
                    (keys.back, "done"),
                ]
            }
            (None, Device::Keys(..)) => {
                let mut hints = match shell.party.seat_of(ARROWS) {
                    Some(_) => vec![("Enter", "start"), (menu_key(shell), "set up")],
                    None => vec![(menu_key(shell), "set up and start")],
                };
                hints.push(("P", "phones"));
                hints.extend((!tab_is_taken(shell)).then_some(("Esc", "back")));
                hints
            }
            (None, _) => vec![(keys.pause, "set up, and again to start")],
        };
        widgets::footer(hints, area, frame);
    }
}

/// Either half of the keyboard works a menu that the keyboard opened.
fn shares_hands(host: Device, device: Device) -> bool {
    host == device || matches!((host, device), (Device::Keys(..), Device::Keys(..)))
}

/// Esc opens the menu for those who play with Tab.
fn tab_is_taken(shell: &Shell) -> bool {
    shell.settings.keyboard.is_bound(Key::Tab)
}

fn menu_key(shell: &Shell) -> &'static str {
    if tab_is_taken(shell) { "Esc" } else { "Tab" }
}

/// Why the match cannot start.
fn obstacle(shell: &Shell) -> Option<String> {
    match shell.party.devices().next() {
        None => Some("Nobody has joined yet: press fire".to_owned()),
        Some(_) => shell.party.misfit(shell.party.arena.as_ref()?),
    }
}

fn headline(shell: &Shell) -> Line<'static> {
    let (party, pay) = (&shell.party, &shell.settings.rules.credits);
    let (name, text) = match party.places.len() {
        _ if party.arena.as_ref().is_some_and(|arena| arena.is_practice()) => {
            ("PRACTICE", "no KREEP, no clock and no ending".to_owned())
        }
        seats if seats < 2 || party.mutators.has(Mutator::Truce) => {
            ("SURVIVAL", "purge deck after deck, until you are overrun".to_owned())
        }
        2 => ("DUEL", "add bots for the full offer, or the truce mutator to team up".to_owned()),
        _ => (
            "PARTY",
            format!(
                "burn it for {} credits each, or sell it alone for {}. First to {} wins",
                pay.purge, pay.bounty, pay.to_win
            ),
        ),
    };
    Line::from(vec![name.fg(ui::KREEP).bold(), format!("  {text}").fg(ui::TEXT)]).centered()
}

fn invitation(shell: &Shell) -> Line<'static> {
    if shell.party.next_seat().is_none() {
        return Line::from("The table is full").fg(ui::GOOD).bold().centered();
    }
    let mut ways = Vec::new();
    if shell.party.seat_of(ARROWS).is_none() {
        let fire = &shell.settings.keyboard.arrows.fire;
        let key =
            if fire.contains(&Key::Enter) { "Enter".to_owned() } else { PlayKeys::of(ARROWS, shell).fire };
        ways.push((key, "on the arrows"));
    }
    if shell.party.seat_of(Device::local_keys(KeySet::Wasd)).is_none() {
        ways.push((PlayKeys::of(Device::local_keys(KeySet::Wasd), shell).fire, "on WASD"));
    }
    ways.push((PlayKeys::of(Device::Pad(PadId(0)), shell).fire, "on any pad"));
    let mut line = widgets::hints(ways.iter().map(|(key, who)| (key.as_str(), *who)));
    line.spans.insert(0, "Join with  ".fg(ui::GOOD).bold());
    line
}

impl Screen for Lobby {
    fn event(&mut self, event: &DeviceEvent, shell: &mut Shell) -> Next {
        if self.host.is_some_and(|host| *event == DeviceEvent::Disconnected(host)) {
            return self.hand_menu_to(None, shell);
        }
        let mut next = event.key().map_or(Next::Stay, |press| self.key(press.key, press.bound, shell));
        if let (Next::Stay, Some((device, action))) = (&next, event.menu()) {
            next = self.menu(event, device, action, shell);
        }
        if let (Next::Stay, Some((device, input))) = (&next, event.input()) {
            next = self.input(device, input, shell);
        }
        next
    }

    fn tick(&mut self, shell: &mut Shell) -> Next {
        self.yard.tick(shell);
        Next::Stay
    }

    fn draw(&mut self, area: Rect, frame: &mut Frame, shell: &Shell) {
        let (width, yard_rows, card_rows) =
            if widgets::is_spacious(area) { (132, 28, 12) } else { (80, 14, 6) };
        let page = widgets::centred(area, width, yard_rows + card_rows + 4);
        let [top, middle, seats, prompt, keyboard, _] =
            Layout::vertical([1, yard_rows, card_rows, 1, 1, 1].map(Constraint::Length)).areas(page);
        let [yard, menu] = Layout::horizontal([Constraint::Fill(1), Constraint::Length(32)]).areas(middle);

        headline(shell).render(top, frame);
        self.yard.draw(yard, frame, shell);
        if shell.party.people() == 0 {
            dim(yard, frame);
            let sign = widgets::panel("", 18, 1, yard, frame);
            Line::from("Press fire to join").fg(ui::GOOD).bold().render(sign, frame);
        }
        self.setup.draw(self.host.is_some(), menu, frame, shell);
        cards::draw(seats, frame, shell);
        match self.host {
            Some(_) => Line::from(self.setup.help()).fg(ui::TEXT).centered().render(prompt, frame),
            None => invitation(shell).render(prompt, frame),
        }
        let mode = shell.keyboard.mode();
        let how = vec![format!("Keyboard {mode}: ").fg(ui::TEXT), mode.how_to_play().fg(ui::MUTED)];
        Line::from(how).centered().render(keyboard, frame);
        self.draw_hints(page, frame, shell);
        if let Some(code) = &self.phone_code {
            dim(area, frame);
            code.draw(true, page, frame, shell);
        }
    }

    fn uncover(&mut self, shell: &mut Shell) {
        shell.party.fill_to(shell.party.table_size);
        // A phone that has given up its seat can no longer work a menu.
        self.host.take_if(|host| shell.party.is_unseated_phone(*host));
        self.yard = Yard::new(shell);
    }

    fn playing(&self) -> Option<&Scene> {
        self.host.is_none().then(|| self.yard.scene())
    }
}
