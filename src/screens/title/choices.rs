//! What the title offers, in three groups.

use std::sync::Arc;

use crate::devices::Device;
use crate::devices::keyboard::KeySet;
use crate::scene::{Activity, CreatureKind, Direction, GameKind, Tile, TileContent};
use crate::screens::help::Help;
use crate::screens::options::Options;
use crate::screens::records::RecordBook;
use crate::screens::replays::Replays;
use crate::screens::{Context, Editor, Lab, Next};
use crate::store::DraftSource;
use crate::view::Symbol;

pub struct Choice {
    pub label: &'static str,
    /// At most 30 columns.
    pub about: &'static str,
    /// Shown beside pixel letters.
    pub icon: Option<Symbol>,
    /// Takes the device that chose it.
    pub open: fn(&mut Context, Device) -> Next,
}

/// From left to right. Up and down run through all of them, in this order.
pub const GROUPS: [(&str, &[Choice]); 3] = [("Play", PLAY), ("Learn", LEARN), ("More", MORE)];

const PLAY: &[Choice] = &[
    Choice {
        label: "Party",
        about: "Burn it, or betray the crew",
        icon: Some(Symbol::Marine),
        open: |cx, by| open_lobby(GameKind::Party, by, cx),
    },
    Choice {
        label: "Campaign",
        about: "Missions for one to four",
        icon: Some(Symbol::Creature(CreatureKind::Charger, Activity::Waiting)),
        open: |cx, by| {
            cx.party.open_map(by);
            Next::Stay
        },
    },
    Choice {
        label: "Survival",
        about: "One crew, until it is overrun",
        icon: Some(Symbol::TileContent(TileContent::Nest { health: 100 })),
        open: |cx, by| open_lobby(GameKind::Survival, by, cx),
    },
    Choice {
        label: "Daily run",
        about: "The same for everyone today",
        icon: Some(Symbol::SupplyDrop),
        open: |cx, by| {
            cx.party.open_daily(first_player(by, cx));
            Next::Stay
        },
    },
];

pub const LESSON: &str = "Lesson";

const LEARN: &[Choice] = &[
    Choice {
        label: LESSON,
        about: "Learn to play in 90 seconds",
        icon: Some(Symbol::Drone),
        open: |cx, by| {
            cx.party.open_lesson(by);
            Next::Stay
        },
    },
    Choice {
        label: "Practice",
        about: "No KREEP and no clock",
        icon: Some(Symbol::TileContent(TileContent::Crate)),
        open: |cx, by| open_lobby(GameKind::Practice, by, cx),
    },
    Choice {
        label: "Feel lab",
        about: "See why no tap is ever lost",
        icon: Some(Symbol::Tile(Tile::Conveyor(Direction::Right))),
        open: |cx, _| Next::open(Lab::new(cx)),
    },
    Choice {
        label: "How to play",
        about: "The offer, keys and deck",
        icon: Some(Symbol::Warning),
        open: |_, _| Next::open(Help::default()),
    },
];

const MORE: &[Choice] = &[
    Choice {
        label: "Editor",
        about: "Make an arena, and share it",
        icon: None,
        open: |cx, _| Next::open(Editor::new(DraftSource::Latest, cx)),
    },
    Choice {
        label: "Replays",
        about: "Every match, as it was played",
        icon: None,
        open: |cx, _| Next::open(Replays::new(cx)),
    },
    Choice {
        label: "Records",
        about: "Best runs, wins and awards",
        icon: None,
        open: |_, _| Next::open(RecordBook::new()),
    },
    Choice {
        label: "Options",
        about: "Keys, pads, looks and sound",
        icon: None,
        open: |_, _| Next::open(Options::new()),
    },
    Choice { label: "Quit", about: "Back to the shell", icon: None, open: |_, _| Next::Quit },
];

/// Each choice, with its group and its row there.
pub fn all() -> impl Iterator<Item = (usize, usize, &'static Choice)> {
    let groups = GROUPS.iter().enumerate();
    groups
        .flat_map(|(group, (_, rows))| rows.iter().enumerate().map(move |(row, choice)| (group, row, choice)))
}

pub fn open_lobby(kind: GameKind, by: Device, cx: &mut Context) -> Next {
    let first = first_player(by, cx);
    let party = &mut *cx.party;
    party.setup.arena.take_if(|arena| arena.is_practice());
    if kind == GameKind::Practice {
        let deck = party.catalogue.levels().find(|level| level.is_practice());
        party.setup.arena = deck.cloned().map(Arc::new);
    }
    party.open_lobby(kind, first);
    if kind == GameKind::Practice {
        party.seats.fill_to(0);
    }
    Next::Stay
}

/// Enter works the title for anybody, but any other fire button says who is playing.
fn first_player(by: Device, cx: &Context) -> Option<Device> {
    Some(by).filter(|&by| by != cx.viewer.keys(KeySet::Arrows))
}
