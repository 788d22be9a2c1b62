//! A map as a scene, however wrong it is, so that the editor can draw it.

use std::sync::Arc;

use super::{Level, map};
use crate::game::Mission;
use crate::scene::{
    Cargo, Deck, Direction, GameKind, Grid, MAX_SEATS, MatchInfo, Member, MissionGoal, MissionState,
    Mutators, Pose, Queen, QueenKind, Scene, Site, SiteKind, Stakes, Theme, TilePos, Ward,
};

/// Where the marine of a missing spawn stands, so that those after it keep their colours.
const OFF_THE_DECK: TilePos = TilePos::new(-1000, -1000);

/// The deck before anything has moved. An unknown character is floor, and a wave is one cell.
/// The rows are equally long.
pub fn unchecked_scene(rows: &[&[char]], theme: Theme, queen: QueenKind) -> Scene {
    let (width, height) = (rows.first().map_or(0, |row| row.len() as i32), rows.len() as i32);
    let mut deck = Deck { theme, tiles: Grid::new(width, height), ..Deck::default() };
    let (mut contents, mut spawns) = (Grid::new(width, height), [OFF_THE_DECK; MAX_SEATS]);
    for (row, y) in rows.iter().zip(0..) {
        for (&symbol, x) in row.iter().zip(0..) {
            let at = TilePos::new(x, y);
            let known =
                map::meaning(symbol).or_else(|| {
                    let site = map::site_of(symbol);
                    deck.sites.extend(site.map(|kind| Site { kind, at }));
                    map::meaning(site.map_or('.', |kind| {
                        if kind == SiteKind::Wave { '*' } else { map::ground_under(kind) }
                    }))
                });
            (deck.tiles[at], contents[at]) = known.unwrap_or_default();
            if let Some(number @ 1..=8) = symbol.to_digit(10) {
                spawns[number as usize - 1] = at;
            }
        }
    }
    map::orient_doors(&mut deck.tiles);
    let member = Member { name: String::new(), human: false, outfit: None };
    let info = MatchInfo {
        members: vec![member; MAX_SEATS],
        teams: Vec::new(),
        kind: GameKind::Practice,
        mutators: Mutators::default(),
        stakes: Stakes { purge: 0, top_burner: 0, bounty: 0, to_win: 0 },
    };
    let level = Level {
        deck: Arc::new(deck),
        contents,
        spawns: Vec::new(),
        growth: 0,
        roomy: false,
        author: None,
        description: None,
        mission: None,
    };
    let mission = (!level.deck.sites.is_empty()).then(|| wards_and_cargo(&level.deck));
    let queen = level.deck.sites_of(SiteKind::Queen).next().map(|at| waiting(queen, at));
    // Past the countdown, whose markers would cover the tiles.
    Scene { tick: 1, mission, queen, ..level.opening_scene(Arc::new(info), &spawns) }
}

fn waiting(kind: QueenKind, at: TilePos) -> Queen {
    Queen {
        kind,
        pose: Pose::Waiting,
        from: at,
        to: at,
        facing: Direction::Down,
        age: 0,
        lasts: 1,
        health: 1,
        full_health: 1,
        phase: 1,
        open: Vec::new(),
        moves: 0,
        hits: 0,
        roots: Vec::new(),
    }
}

fn wards_and_cargo(deck: &Deck) -> MissionState {
    let mission = Mission::new(MissionGoal::Purge);
    let ward = |at| Ward { at, health: 1, full_health: 1, wound_timer: None };
    MissionState {
        wards: deck.sites_of(SiteKind::Ward).map(ward).collect(),
        cargo: deck
            .sites_of(SiteKind::Cargo)
            .map(|at| Cargo { kind: mission.cargo, at, carrier: None })
            .collect(),
        ..mission.opening_state()
    }
}
