//! What each page of How to play says.

use ratatui::layout::{Margin, Rect};
use ratatui::style::Stylize;
use ratatui::text::Line;
use ratatui::widgets::Widget;
use strum::VariantArray;

use super::topic::{Topic, draw_topics};
use crate::devices::Device;
use crate::devices::keyboard::{KeySet, Mode};
use crate::intent::Direction;
use crate::scene::{Activity, Axis, CreatureKind, PickupKind, TICKS_PER_SECOND, Tile, TileContent};
use crate::screens::Context;
use crate::screens::labels::{MenuKeys, PlayKeys, pad_in_hand};
use crate::screens::menu::{ItemSize, Menu};
use crate::screens::table::{Column, Table, TableRow};
use crate::view::{Frame, Lettering, Symbol, pickup_art, ui};

type DrawPage = fn(Rect, &mut Frame, &Context);

pub const PAGES: [(&str, DrawPage); 6] = [
    ("The offer", offer),
    ("Controls", controls),
    ("The deck", deck),
    ("The fight", fight),
    ("Pickups", pickups),
    ("Other games", other_games),
];

fn offer(area: Rect, frame: &mut Frame, cx: &Context) {
    let (rules, pay) = (&cx.party.settings.rules, &cx.party.settings.rules.credits);
    let purge =
        format!("Everyone is paid {}, and whoever burned most gets {} more.", pay.purge, pay.top_burner);
    let seconds = rules.pickup.div_ceil(TICKS_PER_SECOND);
    let bounty =
        format!("Be the last marine, keep the KREEP alive for {seconds} s, and take {}.", pay.bounty);
    let topics = [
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
    let topics = topics
        .map(|(symbol, (heading, colour), lines)| Topic::new(symbol, heading, &lines).in_colour(colour));
    let goal = format!("The first to {} credits, with a clear lead, wins the match.", pay.to_win);
    draw_topics(&topics, 1, Some(Line::from(goal).fg(ui::ACCENT)), area, frame, cx);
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
        ("WASD keys", cx.viewer.keys(KeySet::Wasd)),
        ("Arrow keys", cx.viewer.keys(KeySet::Arrows)),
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
    let topics = [
        (Symbol::TileContent(TileContent::Cell), "Cell", "One shot burns it"),
        (Symbol::TileContent(TileContent::Nest { health: 100 }), "Nest", "Feeds the rest; worth 25 cells"),
        (Symbol::TileContent(TileContent::Bud { age: 24, ripe_at: 36 }), "Bud", "Eats whoever stays on it"),
        (Symbol::Tile(Tile::Pit), "Pit", "Leap it"),
        (Symbol::TileContent(TileContent::Crate), "Crate", "Cover, for one shot"),
        (Symbol::TileContent(TileContent::Barrel), "Barrel", "Blasts all around, and chains"),
        (Symbol::Tile(Tile::Grille(Axis::Vertical)), "Grille", "Only bolts pass"),
        (Symbol::Tile(Tile::Door(Axis::Vertical)), "Door", "Opens for you; slows the KREEP"),
        (Symbol::Tile(Tile::Teleporter(0)), "Teleporter", "Leads to its twin"),
        (Symbol::Tile(Tile::Conveyor(Direction::Right)), "Conveyor", "Moves you if you stand still"),
    ];
    let topics = topics.map(|(symbol, name, text)| Topic::new(symbol, name, &[text]));
    draw_topics(&topics, 2, None, area, frame, cx);
}

fn fight(area: Rect, frame: &mut Frame, cx: &Context) {
    let creature = |kind| Symbol::Creature(kind, Activity::Waiting);
    let topics = [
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
    let topics = topics.map(|(symbol, name, lines)| Topic::new(symbol, name, &lines));
    let advice = Line::from("When only bots are left alive, hold leap to speed the round up.").fg(ui::MUTED);
    draw_topics(&topics, 2, Some(advice), area, frame, cx);
}

fn pickups(area: Rect, frame: &mut Frame, cx: &Context) {
    let drop = Topic::new(Symbol::SupplyDrop, "Supply drop", &["A pickup will land here"]);
    let kinds = PickupKind::VARIANTS.iter().map(|&kind| {
        let art = pickup_art(kind);
        Topic::new(Symbol::Pickup(kind), &(art.name[..1].to_uppercase() + &art.name[1..]), &[art.hint])
    });
    let mine = Topic::new(Symbol::Mine, "Armed mine", &["Blasts all around if tripped"]);
    let topics: Vec<_> = [drop].into_iter().chain(kinds).chain([mine]).collect();
    let advice =
        Line::from("Walk over one to take it. A weapon replaces your gun for a few shots.").fg(ui::MUTED);
    draw_topics(&topics, 2, Some(advice), area, frame, cx);
}

fn other_games(area: Rect, frame: &mut Frame, cx: &Context) {
    let topics = [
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
    let topics = topics.map(|(symbol, name, lines)| Topic::new(symbol, name, &lines));
    let advice = Line::from("Rather learn by playing? The title has a lesson of 90 seconds.").fg(ui::MUTED);
    draw_topics(&topics, 1, Some(advice), area, frame, cx);
}
