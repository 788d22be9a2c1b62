//! A map as a scene, however wrong it is, so that the editor can draw it.

use std::sync::Arc;

use super::map;
use crate::game::Mission;
use crate::scene::{
    Body, Cargo, Deck, Grid, MAX_SEATS, Marine, MatchInfo, Member, MissionGoal, MissionState, Player, Queen,
    QueenKind, Scene, Site, SiteKind, Theme, Tile, TileContent, TilePos, Ward,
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
            let site = map::site_of(symbol);
            deck.sites.extend(site.map(|kind| Site { kind, at }));
            let ground =
                if site == Some(SiteKind::Wave) { '*' } else { site.map_or(symbol, map::ground_under) };
            (deck.tiles[at], contents[at]) =
                map::meaning(ground).unwrap_or((Tile::Floor, TileContent::Nothing));
            if let Some(number @ 1..=8) = symbol.to_digit(10) {
                spawns[number as usize - 1] = at;
            }
        }
    }
    map::orient_doors(&mut deck.tiles);
    let member = Member { name: String::new(), human: false, outfit: None };
    let info = MatchInfo::for_show(vec![member; MAX_SEATS]);
    let players = spawns.map(|spawn| Player::new(Body::Marine(Marine::new(spawn))));
    let mission = (!deck.sites.is_empty()).then(|| wards_and_cargo(&deck));
    let queen = deck.sites_of(SiteKind::Queen).next().map(|at| Queen::new(queen, at, 1));
    // Past the countdown, whose markers would cover the tiles.
    Scene { tick: 1, mission, queen, ..Scene::new(Arc::new(info), Arc::new(deck), contents, players.into()) }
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
