//! The lobby's menu. It is always on show, as a summary of the match to come.

use std::collections::BTreeSet;

use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Line;
use ratatui::widgets::Widget;
use strum::VariantArray;

use super::fight_rules::{self, FightRulesScreen};
use super::menu_key;
use super::mutators::MutatorList;
use super::seat_list::SeatList;
use super::teams::{self, TeamChoice};
use crate::bots::Skill;
use crate::devices::{Device, DeviceEvent};
use crate::scene::GameKind;
use crate::screens::arenas::{self, ArenaBrowser};
use crate::screens::guest_options::GuestOptions;
use crate::screens::guests::GuestsScreen;
use crate::screens::help::Help;
use crate::screens::labels::MenuKeys;
use crate::screens::menu::{Menu, MenuItem, Pick, cycled, draw_item, turned};
use crate::screens::options::{OptionRow, Options};
use crate::screens::{Context, Screen, widgets};
use crate::view::{Frame, ui};

/// The credits that win, from a round or two to a long match. The settings' own number is offered too.
const LENGTHS: [u32; 5] = [5, 8, 12, 20, 30];

/// What the menu asks of the lobby.
pub enum SetupRequest {
    Start,
    ShowPhones,
    Open(Box<dyn Screen>),
    CloseMenu,
    Leave,
}

#[derive(Clone, Copy, VariantArray)]
enum SetupRow {
    Start,
    Bots,
    Skill,
    Seats,
    Mutators,
    Arena,
    FightRules,
    Teams,
    Length,
    Phones,
    Guests,
    Keyboard,
    OwnTerminal,
    Help,
    Options,
    Leave,
}

#[derive(Default)]
pub struct SetupMenu {
    menu: Menu,
}

impl SetupMenu {
    pub fn event(&mut self, event: &DeviceEvent, cx: &mut Context) -> Option<SetupRequest> {
        let by = match self.menu.event(event, rows(cx).len(), cx)? {
            Pick::Back => return Some(SetupRequest::CloseMenu),
            _ if !may_change(self.row(cx), cx) => return None,
            Pick::Adjust(by) => by,
            Pick::Choose => match self.row(cx) {
                SetupRow::Start => return Some(SetupRequest::Start),
                SetupRow::Seats => return Some(SetupRequest::Open(Box::<SeatList>::default())),
                SetupRow::Mutators => return Some(SetupRequest::Open(Box::new(MutatorList::new(cx)))),
                SetupRow::FightRules => return Some(SetupRequest::Open(Box::<FightRulesScreen>::default())),
                SetupRow::Arena => return Some(SetupRequest::Open(Box::new(ArenaBrowser::new(cx)))),
                SetupRow::Teams if is_a_race(cx) => {
                    return Some(SetupRequest::Open(Box::new(TeamChoice::new(cx))));
                }
                SetupRow::Phones => return Some(SetupRequest::ShowPhones),
                SetupRow::Guests => {
                    return Some(SetupRequest::Open(Box::new(GuestsScreen::opening_the_door(cx))));
                }
                SetupRow::OwnTerminal => return Some(SetupRequest::Open(Box::<GuestOptions>::default())),
                SetupRow::Help => return Some(SetupRequest::Open(Box::<Help>::default())),
                SetupRow::Options => return Some(SetupRequest::Open(Box::new(Options::new()))),
                SetupRow::Leave => return Some(SetupRequest::Leave),
                _ => 1,
            },
        };
        adjust(self.row(cx), by, cx);
        None
    }

    pub fn help(&self, cx: &Context) -> &'static str {
        match self.row(cx) {
            row if !may_change(row, cx) => "Only the host can change this.",
            SetupRow::Start => "Everyone in? Pads and phones can still take a bot's seat later.",
            SetupRow::Bots if cx.party.is_map_open() => {
                "A crew is at most four. Bots help, and cannot hurt you."
            }
            SetupRow::Bots => "Bots fill the empty seats. Some can be tempted.",
            SetupRow::Skill => "How fast the bots react, and how well they aim.",
            SetupRow::Seats => "Give a seat a shield, choose a bot's character, or free a seat.",
            SetupRow::Mutators => "Bend the rules. They stack.",
            SetupRow::Arena => "See the arenas, and choose one or make a playlist.",
            SetupRow::Teams | SetupRow::Length if !is_a_race(cx) => {
                "Only a party match has sides and a winning score."
            }
            SetupRow::Teams => "Two to four. Choose this to say who is on which.",
            SetupRow::Length => "The credits that win. Fewer make a shorter match.",
            SetupRow::FightRules => "The difficulty, and switches for creatures, pickups and sudden death.",
            SetupRow::Phones => "Any phone on this Wi-Fi can be a pad, with nothing to install.",
            SetupRow::Guests => "A friend types one ssh command, and has a seat and a screen of their own.",
            SetupRow::OwnTerminal => "Your colours, calm mode and keyboard mode.",
            SetupRow::Keyboard => "How the game learns that a key came up. Auto picks the best that works.",
            SetupRow::Help => "The offer, the keys, the deck and the fight.",
            SetupRow::Options => "Keys, pads, looks and sound.",
            SetupRow::Leave if cx.viewer.is_host() => "Everyone keeps their seat.",
            SetupRow::Leave => "The others play on.",
        }
    }

    pub fn draw(&self, focused: bool, area: Rect, frame: &mut Frame, cx: &Context) {
        let title = match cx.viewer.last_device {
            _ if focused => "Set up".to_owned(),
            Device::Keys(..) => format!("Set up: {}", menu_key(cx)),
            _ => format!("Set up: {}", MenuKeys::of(cx).pause),
        };
        let inside = widgets::bordered(&title, if focused { ui::ACCENT } else { ui::BORDER }, area, frame);
        let shown = |row| {
            if may_change(row, cx) {
                item(row, cx)
            } else {
                MenuItem { greyed: true, adjustable: false, ..item(row, cx) }
            }
        };
        let items: Vec<_> = rows(cx).into_iter().map(shown).collect();
        let hidden = items.len().saturating_sub(inside.height.into());
        // Spare rows go between all the items, or else between their groups.
        let lines = |has_gap: fn(SetupRow) -> bool| -> Vec<Option<usize>> {
            let gap = |index: usize, row| (index > 0 && has_gap(row)).then_some(None);
            rows(cx)
                .into_iter()
                .enumerate()
                .flat_map(|(index, row)| gap(index, row).into_iter().chain([Some(index)]))
                .collect()
        };
        let spaced = [lines(|_| true), lines(begins_a_group)]
            .into_iter()
            .find(|lines| lines.len() <= inside.height.into());
        let lines = spaced.unwrap_or_else(|| lines(|_| false));
        let list = widgets::centred(inside, inside.width, lines.len() as u16);
        let first = (self.menu.cursor + 2).saturating_sub(list.height.into()).min(hidden);
        for (line, y) in lines.into_iter().skip(first).zip(0..) {
            let Some(index) = line else { continue };
            draw_item(&items[index], focused && index == self.menu.cursor, widgets::row(list, y), frame);
        }
        if first < hidden {
            Line::from(" ▾ more ".fg(ui::MUTED)).centered().render(widgets::last_row(area), frame);
        }
    }

    fn row(&self, cx: &Context) -> SetupRow {
        rows(cx)[self.menu.cursor]
    }
}

fn rows(cx: &Context) -> Vec<SetupRow> {
    let is_offered = |row: &SetupRow| match row {
        SetupRow::Phones | SetupRow::Guests | SetupRow::Keyboard | SetupRow::Options => cx.viewer.is_host(),
        SetupRow::OwnTerminal => !cx.viewer.is_host(),
        // A mission and the daily run bring their own decks and rules.
        SetupRow::Mutators | SetupRow::Arena | SetupRow::FightRules | SetupRow::Teams | SetupRow::Length => {
            cx.party.kind() != GameKind::Mission && cx.party.setup.daily.is_none()
        }
        _ => true,
    };
    SetupRow::VARIANTS.iter().copied().filter(is_offered).collect()
}

/// The set-up is saved in the host's files, so a guest only reads it.
fn may_change(row: SetupRow, cx: &Context) -> bool {
    cx.viewer.is_host()
        || matches!(row, SetupRow::Start | SetupRow::OwnTerminal | SetupRow::Help | SetupRow::Leave)
}

/// The table, the match, the devices and the rest.
fn begins_a_group(row: SetupRow) -> bool {
    matches!(row, SetupRow::Bots | SetupRow::Mutators | SetupRow::Phones | SetupRow::Help)
}

/// Whether the game is one of sides that race to a score.
fn is_a_race(cx: &Context) -> bool {
    cx.party.kind() == GameKind::Party
}

fn item(row: SetupRow, cx: &Context) -> MenuItem {
    let (seats, setup) = (&cx.party.seats, &cx.party.setup);
    match row {
        SetupRow::Start if cx.party.is_map_open() => MenuItem::new("Start the mission"),
        SetupRow::Start => MenuItem::new("Start the match"),
        SetupRow::Bots => MenuItem::new("Bots").set_to(seats.bots()),
        SetupRow::Skill => {
            MenuItem { greyed: seats.bots() == 0, ..MenuItem::new("Bot skill").set_to(seats.bot_skill()) }
        }
        SetupRow::Seats => MenuItem::new("Seats and shields"),
        SetupRow::Mutators => {
            MenuItem::new("Mutators").showing(match setup.mutators.iter().collect::<Vec<_>>()[..] {
                [] => "none".to_owned(),
                [only] => only.to_string(),
                ref several => format!("{} on", several.len()),
            })
        }
        SetupRow::Arena => MenuItem {
            adjustable: setup.listed(&cx.party.catalogue).len() <= 1,
            ..MenuItem::new("Arena").showing(arenas::summary(cx))
        },
        SetupRow::Teams => {
            MenuItem { greyed: !is_a_race(cx), ..MenuItem::new("Teams").set_to(teams::summary(cx)) }
        }
        SetupRow::Length => {
            let length =
                MenuItem::new("Length").set_to(format!("first to {}", setup.to_win(&cx.party.settings)));
            MenuItem { greyed: !is_a_race(cx), ..length }
        }
        SetupRow::FightRules => {
            MenuItem::new("The fight").showing(fight_rules::summary(&cx.party.settings.rules))
        }
        SetupRow::Phones => {
            MenuItem::new("Phones").showing(if cx.party.devices.phones.is_some() { "on" } else { "off" })
        }
        SetupRow::Guests => {
            MenuItem::new("Guests").showing(match (&cx.party.guests.sign, cx.party.guests.present.len()) {
                (None, _) => "off".to_owned(),
                (_, 0) => "on".to_owned(),
                (_, here) => format!("{here} here"),
            })
        }
        SetupRow::OwnTerminal => MenuItem::new("Your terminal"),
        SetupRow::Keyboard => MenuItem::new("Keyboard").set_to(cx.party.settings.keyboard.mode),
        SetupRow::Help => MenuItem::new("How to play"),
        SetupRow::Options => MenuItem::new("Options"),
        SetupRow::Leave if cx.viewer.is_host() && cx.party.is_map_open() => MenuItem::new("Back to the map"),
        SetupRow::Leave if cx.viewer.is_host() => MenuItem::new("Back to the title"),
        SetupRow::Leave => MenuItem::new("Leave the game"),
    }
}

fn adjust(row: SetupRow, by: isize, cx: &mut Context) {
    let (is_a_race, most_seats) = (is_a_race(cx), cx.party.most_seats());
    let (seats, setup) = (&mut cx.party.seats, &mut cx.party.setup);
    match row {
        SetupRow::Bots => {
            let most_bots = most_seats.saturating_sub(seats.people());
            seats.fill_to(seats.people() + turned(seats.bots(), by, most_bots + 1));
        }
        SetupRow::Skill => {
            let chosen = cycled(Skill::VARIANTS, &seats.bot_skill(), by);
            seats.set_bot_skill(chosen);
        }
        SetupRow::Arena => {
            let fitting = cx.party.catalogue.levels().filter(|level| seats.fits(level));
            let lists = fitting.map(|level| vec![level.deck.id.clone()]);
            // A playlist took some making, so only the browser changes it.
            if setup.listed(&cx.party.catalogue).len() <= 1 {
                let now = Vec::from_iter(setup.arena.iter().map(|arena| arena.deck.id.clone()));
                setup.playlist =
                    cycled(&std::iter::once(Vec::new()).chain(lists).collect::<Vec<_>>(), &now, by);
                setup.follow_playlist(&cx.party.catalogue);
            }
        }
        SetupRow::Teams if is_a_race => teams::adjust(by, cx),
        SetupRow::Length if is_a_race => {
            let usual = cx.party.settings.rules.credits.to_win;
            let lengths = Vec::from_iter(BTreeSet::from_iter(LENGTHS.into_iter().chain([usual])));
            setup.to_win =
                Some(cycled(&lengths, &setup.to_win.unwrap_or(usual), by)).filter(|&chosen| chosen != usual);
        }
        SetupRow::FightRules => OptionRow::Difficulty.adjust(by, cx),
        SetupRow::Keyboard => OptionRow::Keyboard.adjust(by, cx),
        _ => {}
    }
}
