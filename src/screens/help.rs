//! How to play, page by page.

use ratatui::layout::{Margin, Rect, Size};
use ratatui::style::{Color, Stylize};
use ratatui::text::{Line, Text};
use ratatui::widgets::Widget;
use strum::VariantArray;

use super::labels::{MenuKeys, PlayKeys, pad_in_hand};
use super::menu::{ItemSize, Menu, turned};
use super::table::{Column, Table, TableRow};
use super::{Context, Next, Screen, SizeClass, widgets};
use crate::devices::keyboard::{KeySet, Mode};
use crate::devices::phones::PhonePrompt;
use crate::devices::{Device, DeviceEvent, MenuAction};
use crate::intent::Direction;
use crate::scene::{Activity, Axis, CreatureKind, PickupKind, TICKS_PER_SECOND, Tile, TileContent};
use crate::sound::Cue;
use crate::view::{Frame, Icon, Lettering, Symbol, pickup_art, starfield, ui};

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
        let (class, look) = (SizeClass::of(area), cx.viewer.look);
        // Only pixel letters need the width of a large window.
        let width = if look.is_ascii() || class <= SizeClass::Medium {
            class.pick([74, 88, 88, 88])
        } else {
            class.page_width()
        };
        let rows = widgets::page_rows(area).min(if look.is_ascii() { 28 } else { u16::MAX });
        starfield(look, area, frame);
        let inside = widgets::headed_panel(name, &title, Size::new(width, rows), area, frame, look);
        draw_page(Rect { y: inside.y + 1, height: inside.height - 1, ..inside }, frame, cx);
        let keys = MenuKeys::of(cx);
        widgets::footer([(keys.left_right, "page"), (keys.back, "back")], area, frame);
    }

    fn phone_prompt(&self, _: Device, _: &Context) -> Option<PhonePrompt> {
        let next = if self.page + 1 < PAGES.len() { "Next" } else { "Done" };
        Some(PhonePrompt::new("How to play", "The stick turns the pages.").buttons(next, "Back"))
    }
}

struct Entry {
    symbol: Symbol,
    heading: String,
    colour: Color,
    lines: Vec<String>,
}

impl Entry {
    fn new(symbol: Symbol, heading: &str, lines: &[&str]) -> Self {
        let lines = lines.iter().map(|&line| line.to_owned()).collect();
        Self { symbol, heading: heading.to_owned(), colour: ui::ACCENT, lines }
    }

    /// An icon, with the heading and the lines beside it.
    fn draw(&self, heading_rows: u16, area: Rect, frame: &mut Frame, cx: &Context) {
        let (look, icon) = (cx.viewer.look, Rect { width: 2 * area.height, ..area });
        Icon { symbol: self.symbol, look }.render(icon, frame);
        let rows = heading_rows + self.lines.len() as u16;
        let top = area.y + area.height.saturating_sub(rows) / 2;
        let words = Rect::new(icon.right() + 2, top, area.width - icon.width - 2, heading_rows);
        Lettering::new(&self.heading, self.colour, look).render(words, frame);
        let text = Text::from_iter(self.lines.iter().map(String::as_str)).fg(ui::TEXT);
        text.render(Rect { y: words.bottom(), height: rows - heading_rows, ..words }, frame);
    }
}

/// Entries in reading order, as large as `area` allows, over any line of `advice`. Of two columns at
/// 80x24, the left has room for 27 characters a line, and the right for 31.
fn draw_entries(
    entries: &[Entry],
    columns: u16,
    advice: Option<Line>,
    area: Rect,
    frame: &mut Frame,
    cx: &Context,
) {
    let room = area.height - if advice.is_some() { 2 } else { 0 };
    let count = (entries.len() as u16).div_ceil(columns);
    // The last entry needs no gap below it.
    let pitch = (room + 1) / count;
    let is_large = pitch > 5 && !cx.viewer.look.is_ascii();
    let height = if is_large || area.width > 76 { (pitch - 1).min(if is_large { 8 } else { 4 }) } else { 3 };
    let left_width = if columns == 1 { area.width } else { area.width / 2 - 2 };
    let letters = entries.iter().map(|entry| entry.heading.len() as u16).max().unwrap_or(0);
    let heading_rows = match is_large {
        true if height > 6 && 2 * height + 2 + 6 * letters <= left_width => 4,
        true => 3,
        false => 1,
    };
    for (entry, index) in entries.iter().zip(0..) {
        let (x, width) =
            if index % columns == 0 { (0, left_width) } else { (left_width, area.width - left_width) };
        entry.draw(
            heading_rows,
            Rect::new(area.x + x, area.y + pitch * (index / columns), width, height),
            frame,
            cx,
        );
    }
    advice.map(Line::centered).render(widgets::row(area, area.height - 2), frame);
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
            ("Burn out the KREEP together...", ui::KREEP),
            [purge.as_str(), "It buds under anyone beside it. Step off a bud before it bursts."],
        ),
        (
            Symbol::Marine,
            ("...or sell it to the Company", ui::ACCENT),
            [bounty.as_str(), "One shot kills, and nobody has to declare a side."],
        ),
        (
            Symbol::Marked,
            ("Murder leaves a mark", ui::DANGER),
            [
                "Kill an unmarked marine, even by accident, and a purge pays you",
                "nothing. The marked are fair game.",
            ],
        ),
        (
            Symbol::Drone,
            ("The dead fly on", ui::GOOD),
            [
                "Fire makes your drone dash: it burns KREEP or stuns a marine.",
                "A purge still pays you, so help the crew or haunt your killer.",
            ],
        ),
    ];
    let entries = entries
        .map(|(symbol, (heading, colour), lines)| Entry { colour, ..Entry::new(symbol, heading, &lines) });
    let goal = format!("The first to {} credits, with a clear lead, wins the match.", pay.to_win);
    draw_entries(&entries, 1, Some(Line::from(goal).fg(ui::ACCENT)), area, frame, cx);
}

fn controls(area: Rect, frame: &mut Frame, cx: &Context) {
    const COLUMNS: [Column; 5] = [
        Column::left("", [12, 12]).in_small_print(),
        Column::left("Move", [12, 34]),
        Column::left("Fire", [12, 30]),
        Column::left("Leap", [12, 24]),
        Column::left("Pause", [12, 28]),
    ];
    let devices = [
        ("Left keys", cx.viewer.keys(KeySet::Wasd)),
        ("Right keys", cx.viewer.keys(KeySet::Arrows)),
        ("Pad", Device::Pad(pad_in_hand(cx))),
    ];
    let rows = devices.map(|(name, device)| {
        let (keys, pause) = (PlayKeys::of(device, cx), MenuKeys::on(device, cx).pause);
        TableRow::new([name.to_owned(), keys.moves, keys.fire, keys.leap, pause.to_owned()])
    });
    let look = cx.viewer.look;
    let size = if area.height > 30 && !look.is_ascii() { ItemSize::Lettered } else { ItemSize::Line };
    let table = Rect { height: 1 + size.rows(rows.len(), area.height), ..area };
    Table { columns: &COLUMNS, rows: &rows, size }.draw(&Menu::NO_CURSOR, table, frame, look);
    let area =
        Rect { y: table.bottom(), height: area.height - table.height, ..area }.inner(Margin::new(2, 0));
    Line::from("On a phone: choose Phones in the lobby, and scan the code.").fg(ui::TEXT).render(area, frame);
    let mode = cx.viewer.keyboard.mode();
    let lane_mode = if matches!(cx.viewer.last_device, Device::Keys(..)) { mode } else { Mode::Hold };
    let keyboard = format!("This keyboard is in {mode} mode");
    let tips = [
        ("Change lane", lane_mode.how_to_change_lane()),
        ("Aim on the spot", "While you fire, a tap turns you without a step."),
        ("Leap", "Two tiles, over a pit, a cell or a bolt. Even from the very edge."),
        (keyboard.as_str(), mode.how_to_play()),
    ];
    let (heading_rows, pitch) =
        (if size.is_lettered() { 3 } else { 1 }, (area.height - 1) / tips.len() as u16);
    for ((heading, text), index) in tips.into_iter().zip(0..) {
        let top = Rect { y: area.y + 2 + index * pitch, height: heading_rows, ..area };
        Lettering::new(heading, ui::GOOD, look).render(top, frame);
        Line::from(text).fg(ui::TEXT).render(Rect { y: top.bottom(), height: 1, ..top }, frame);
    }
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
    let entries = entries.map(|(symbol, name, text)| Entry::new(symbol, name, &[text]));
    draw_entries(&entries, 2, None, area, frame, cx);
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
    let entries = entries.map(|(symbol, name, lines)| Entry::new(symbol, name, &lines));
    let advice = Line::from("When only bots are left alive, hold leap to speed the round up.").fg(ui::MUTED);
    draw_entries(&entries, 2, Some(advice), area, frame, cx);
}

fn pickups(area: Rect, frame: &mut Frame, cx: &Context) {
    let drop = Entry::new(Symbol::SupplyDrop, "Supply drop", &["A pickup will land here"]);
    let kinds = PickupKind::VARIANTS.iter().map(|&kind| {
        let art = pickup_art(kind);
        Entry::new(Symbol::Pickup(kind), &(art.name[..1].to_uppercase() + &art.name[1..]), &[art.hint])
    });
    let mine = Entry::new(Symbol::Mine, "Armed mine", &["Blasts all around if tripped"]);
    let entries: Vec<_> = [drop].into_iter().chain(kinds).chain([mine]).collect();
    let advice =
        Line::from("Walk over one to take it. A weapon replaces your gun for a few shots.").fg(ui::MUTED);
    draw_entries(&entries, 2, Some(advice), area, frame, cx);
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
            "Revive a friend",
            [
                "In a mission, nobody can hurt a friend. Fallen? Keep your drone",
                "beside a living one, and you are a marine again.",
            ],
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
    let entries = entries.map(|(symbol, name, lines)| Entry::new(symbol, name, &lines));
    let advice = Line::from("Rather learn by playing? The title has a lesson of 90 seconds.").fg(ui::MUTED);
    draw_entries(&entries, 1, Some(advice), area, frame, cx);
}
