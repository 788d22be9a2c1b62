//! How to play, page by page.

use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::{Line, Text};
use ratatui::widgets::Widget;
use strum::VariantArray;

use super::labels::{MenuKeys, PlayKeys, pad_in_hand};
use super::menu::turned;
use super::{Context, Next, Screen, widgets};
use crate::devices::keyboard::{KeySet, Mode};
use crate::devices::phones::PhonePrompt;
use crate::devices::{Device, DeviceEvent, MenuAction};
use crate::intent::Direction;
use crate::scene::{Activity, Axis, CreatureKind, PickupKind, TICKS_PER_SECOND, Tile, TileContent};
use crate::sound::Cue;
use crate::view::{Frame, Icon, Symbol, pickup_art, ui};

type Page = fn(Rect, &mut Frame, &Context);

const PAGES: [(&str, Page); 6] = [
    ("The offer", offer),
    ("Controls", controls),
    ("The deck", deck),
    ("The fight", fight),
    ("Pickups", pickups),
    ("Other games", other_games),
];

#[derive(Default)]
pub struct Help {
    page: usize,
}

impl Screen for Help {
    fn event(&mut self, event: &DeviceEvent, cx: &mut Context) -> Next {
        let Some((_, action)) = event.menu() else { return Next::Stay };
        let by = match action {
            MenuAction::Move(Direction::Left | Direction::Up) => -1,
            MenuAction::Move(_) => 1,
            MenuAction::Confirm if self.page + 1 < PAGES.len() => 1,
            _ => {
                cx.viewer.sound.cue(Cue::Back);
                return Next::Close;
            }
        };
        cx.viewer.sound.cue(Cue::Move);
        self.page = turned(self.page, by, PAGES.len());
        Next::Stay
    }

    fn draw(&mut self, area: Rect, frame: &mut Frame, cx: &Context) {
        let (name, draw_page) = PAGES[self.page];
        let title = format!("How to play · {name} · {}/{}", self.page + 1, PAGES.len());
        let inside = widgets::panel(&title, 74, 20, Rect { height: area.height - 1, ..area }, frame);
        draw_page(Rect { y: inside.y + 1, height: inside.height - 1, ..inside }, frame, cx);
        let keys = MenuKeys::of(cx);
        widgets::footer([(keys.left_right, "page"), (keys.back, "back")], area, frame);
    }

    fn phone_prompt(&self, _: Device, _: &Context) -> Option<PhonePrompt> {
        let next = if self.page + 1 < PAGES.len() { "Next" } else { "Done" };
        Some(PhonePrompt::new("How to play", "The stick turns the pages.").buttons(next, "Back"))
    }
}

/// An icon with a heading and lines of text beside it.
fn entry(symbol: Symbol, heading: Line, lines: &[&str], area: Rect, frame: &mut Frame, cx: &Context) {
    let icon = Rect { width: 2 * area.height, ..area };
    Icon { symbol, look: cx.viewer.look }.render(icon, frame);
    let mut text = Text::from(heading.bold());
    text.extend(lines.iter().map(|&line| Line::from(line).fg(ui::TEXT)));
    text.render(Rect { x: icon.right() + 2, width: area.width - icon.width - 2, ..area }, frame);
}

fn offer(area: Rect, frame: &mut Frame, cx: &Context) {
    let (rules, pay) = (&cx.party.settings.rules, &cx.party.settings.rules.credits);
    let purge =
        format!("Everyone is paid {}, and whoever burned most gets {} more.", pay.purge, pay.top_burner);
    let seconds = rules.pickup.div_ceil(TICKS_PER_SECOND);
    let bounty =
        format!("Be the last marine, keep the KREEP alive for {seconds} s, and take {}.", pay.bounty);
    let entries = [
        (
            Symbol::TileContent(TileContent::Nest { health: 100 }),
            Line::from("Burn out the KREEP together...").fg(ui::KREEP),
            [purge.as_str(), "It buds under anyone beside it. Step off a bud before it bursts."],
        ),
        (
            Symbol::Marine,
            Line::from("...or sell it to the Company").fg(ui::ACCENT),
            [bounty.as_str(), "One shot kills, and nobody has to declare a side."],
        ),
        (
            Symbol::Marked,
            Line::from("Murder leaves a mark").fg(ui::DANGER),
            [
                "Kill an unmarked marine, even by accident, and a purge pays you",
                "nothing. The marked are fair game.",
            ],
        ),
        (
            Symbol::Drone,
            Line::from("The dead fly on").fg(ui::GOOD),
            [
                "Fire makes your drone dash: it burns KREEP or stuns a marine.",
                "A purge still pays you, so help the crew or haunt your killer.",
            ],
        ),
    ];
    for ((symbol, heading, lines), index) in entries.into_iter().zip(0..) {
        entry(symbol, heading, &lines, Rect { y: area.y + 4 * index, height: 3, ..area }, frame, cx);
    }
    let goal = format!("The first to {} credits, with a clear lead, wins the match.", pay.to_win);
    Line::from(goal).fg(ui::ACCENT).centered().render(widgets::row(area, 17), frame);
}

fn controls(area: Rect, frame: &mut Frame, cx: &Context) {
    let columns = |cells: [&str; 5]| cells.map(|cell| widgets::fitted(cell, 14)).concat();
    let mut lines = vec![Line::from(columns(["", "Move", "Fire", "Leap", "Pause"])).fg(ui::MUTED)];
    for (name, device) in [
        ("Left keys", cx.viewer.keys(KeySet::Wasd)),
        ("Right keys", cx.viewer.keys(KeySet::Arrows)),
        ("Pad", Device::Pad(pad_in_hand(cx))),
    ] {
        let (keys, pause) = (PlayKeys::of(device, cx), MenuKeys::on(device, cx).pause);
        let bound = columns([&keys.moves, &keys.fire, &keys.leap, pause, ""]);
        lines.push(Line::from(vec![widgets::fitted(name, 14).fg(ui::TEXT), bound.fg(ui::ACCENT)]));
    }
    lines.push(Line::from("Phone         Choose Phones in the lobby, and scan the code").fg(ui::TEXT));
    let mode = cx.viewer.keyboard.mode();
    let lane_mode = if matches!(cx.viewer.last_device, Device::Keys(..)) { mode } else { Mode::Hold };
    let keyboard = format!("This keyboard is in {mode} mode");
    for (heading, text) in [
        ("Change lane", lane_mode.how_to_change_lane()),
        ("Aim on the spot", "While you fire, a tap turns you without a step."),
        ("Leap", "Two tiles, over a pit, a cell or a bolt. Even from the very edge."),
        (keyboard.as_str(), mode.how_to_play()),
    ] {
        lines.extend([
            Line::default(),
            Line::from(heading).fg(ui::GOOD).bold(),
            Line::from(text).fg(ui::TEXT),
        ]);
    }
    Text::from(lines).render(area, frame);
}

fn deck(area: Rect, frame: &mut Frame, cx: &Context) {
    let entries = [
        (Symbol::TileContent(TileContent::Cell), "Cell", "One shot burns it"),
        (Symbol::TileContent(TileContent::Nest { health: 100 }), "Nest", "Feeds the rest; worth 25"),
        (Symbol::TileContent(TileContent::Bud { age: 24, ripe_at: 36 }), "Bud", "Eats whoever stays on it"),
        (Symbol::Tile(Tile::Pit), "Pit", "Leap it"),
        (Symbol::TileContent(TileContent::Crate), "Crate", "Cover, for one shot"),
        (Symbol::TileContent(TileContent::Barrel), "Barrel", "Blasts all around, and chains"),
        (Symbol::Tile(Tile::Grille(Axis::Vertical)), "Grille", "Only bolts pass"),
        (Symbol::Tile(Tile::Door(Axis::Vertical)), "Door", "Opens for you; slows the KREEP"),
        (Symbol::Tile(Tile::Teleporter(0)), "Teleporter", "Leads to its twin"),
        (Symbol::Tile(Tile::Conveyor(Direction::Right)), "Conveyor", "Moves you if you stand still"),
    ];
    let entries = entries.map(|(symbol, name, text)| (symbol, name.to_owned(), vec![text]));
    two_columns(entries, area, frame, cx);
}

fn fight(area: Rect, frame: &mut Frame, cx: &Context) {
    let creature = |kind| Symbol::Creature(kind, Activity::Waiting);
    let entries = [
        (Symbol::Warning, "Stripes", ["This tile is about to", "kill you. Get off it!"]),
        (Symbol::Lash, "Lash", ["Strikes down a lane that you", "keep firing along"]),
        (Symbol::ShutNest, "Shut eye", ["A nest armours the side", "you hit. Run round it"]),
        (
            Symbol::Creature(CreatureKind::Crawler, Activity::Hatching),
            "Egg",
            ["Harmless until it hatches,", "so shoot it now"],
        ),
        (creature(CreatureKind::Crawler), "Crawler", ["Walks at you, and bites.", "One shot kills it"]),
        (
            creature(CreatureKind::Charger),
            "Charger",
            ["Rears, then rushes. Sidestep,", "and shoot its back or side"],
        ),
        (creature(CreatureKind::Pod), "Pod", ["Drifts over pits. Bursts", "into buds, shot or not"]),
        (Symbol::Flood, "Sudden death", ["A flood closes in on a long", "round. It kills, and can't burn"]),
    ];
    two_columns(
        entries.map(|(symbol, name, lines)| (symbol, name.to_owned(), lines.to_vec())),
        area,
        frame,
        cx,
    );
    let advice = "When only bots are left alive, hold leap to speed the round up.";
    Line::from(advice).fg(ui::MUTED).centered().render(widgets::row(area, 17), frame);
}

fn pickups(area: Rect, frame: &mut Frame, cx: &Context) {
    let drop = (Symbol::SupplyDrop, "Supply drop".to_owned(), vec!["A pickup will land here"]);
    let kinds = PickupKind::VARIANTS.iter().map(|&kind| {
        let art = pickup_art(kind);
        (Symbol::Pickup(kind), art.name[..1].to_uppercase() + &art.name[1..], vec![art.hint])
    });
    let mine = (Symbol::Mine, "Armed mine".to_owned(), vec!["Blasts all around if tripped"]);
    two_columns([drop].into_iter().chain(kinds).chain([mine]), area, frame, cx);
    let advice = "Walk over one to take it. A weapon replaces your gun for a few shots.";
    Line::from(advice).fg(ui::MUTED).centered().render(widgets::row(area, 17), frame);
}

fn other_games(area: Rect, frame: &mut Frame, cx: &Context) {
    let entries = [
        (
            Symbol::Creature(CreatureKind::Charger, Activity::Waiting),
            "Campaign",
            [
                "Missions for one to four. Each has three medals: finish, beat the",
                "par time, and do its feat. Medals unlock helmets.",
            ],
        ),
        (
            Symbol::Drone,
            "In a mission, nobody can hurt a friend",
            ["Fallen? Fly your drone beside a living friend and stay there,", "and you are a marine again."],
        ),
        (
            Symbol::TileContent(TileContent::Nest { health: 100 }),
            "Survival",
            ["Purge deck after deck, and choose an upgrade after each.", "Every fifth deck holds a queen."],
        ),
        (
            Symbol::SupplyDrop,
            "Daily run",
            [
                "One survival run a day, the same for everyone. Keep up a streak,",
                "and paste your result to friends.",
            ],
        ),
    ];
    for ((symbol, name, lines), index) in entries.into_iter().zip(0..) {
        let place = Rect { y: area.y + 4 * index, height: 3, ..area };
        entry(symbol, Line::from(name).fg(ui::ACCENT), &lines, place, frame, cx);
    }
    let advice = "Rather learn by playing? The title has a lesson of 90 seconds.";
    Line::from(advice).fg(ui::MUTED).centered().render(widgets::row(area, 17), frame);
}

/// Entries in reading order. The left column has room for 27 characters a line, and the right for 31.
fn two_columns(
    entries: impl IntoIterator<Item = (Symbol, String, Vec<&'static str>)>,
    area: Rect,
    frame: &mut Frame,
    cx: &Context,
) {
    for ((symbol, name, lines), index) in entries.into_iter().zip(0..) {
        let (x, width) = if index % 2 == 0 { (0, 35) } else { (35, 39) };
        let cell = Rect { x: area.x + x, y: area.y + 4 * (index / 2), width, height: 3 };
        entry(symbol, Line::from(name).fg(ui::ACCENT), &lines, cell, frame, cx);
    }
}
