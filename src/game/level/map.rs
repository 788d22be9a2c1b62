//! A map's characters into tiles, things and spawns.

use strum::VariantArray;

use super::MAX_SIDE;
use crate::intent::Direction;
use crate::scene::{Axis, Grid, MAX_SEATS, Site, SiteKind, Tile, TileContent, TilePos};

/// Something wrong with a map, in words that include the remedy.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct MapError {
    /// The tile at fault, or `None` when it is the map as a whole.
    pub at: Option<TilePos>,
    pub message: String,
}

impl MapError {
    pub(super) fn new(at: impl Into<Option<TilePos>>, message: impl Into<String>) -> Self {
        Self { at: at.into(), message: message.into() }
    }

    pub(super) fn unreachable(at: TilePos) -> Self {
        Self::new(
            at,
            "no marine could ever reach or shoot this KREEP; open a way or a line of fire to it, or remove it",
        )
    }
}

pub struct ParsedMap {
    pub tiles: Grid<Tile>,
    pub contents: Grid<TileContent>,
    pub spawns: Vec<TilePos>,
    pub teleporters: Vec<[TilePos; 2]>,
    pub sites: Vec<Site>,
}

pub fn read(rows: &[&str], is_mission: bool) -> Result<ParsedMap, MapError> {
    let (width, height) = measure(rows)?;
    let mut tiles = Grid::new(width, height);
    let mut contents = Grid::new(width, height);
    let mut spawns = [None; MAX_SEATS];
    let mut sites = Vec::new();
    for (row, y) in rows.iter().zip(0..) {
        for (symbol, x) in row.chars().zip(0..) {
            let pos = TilePos::new(x, y);
            let site = site_of(symbol).filter(|_| is_mission);
            sites.extend(site.map(|kind| Site { kind, at: pos }));
            (tiles[pos], contents[pos]) =
                meaning(site.map_or(symbol, ground_under)).ok_or_else(|| unknown(symbol, pos, is_mission))?;
            if let Some(number) = symbol.to_digit(10)
                && spawns[number as usize - 1].replace(pos).is_some()
            {
                let message = format!("spawn {number} appears twice; give each spawn its own number");
                return Err(MapError::new(pos, message));
            }
        }
    }
    orient_doors(&mut tiles);
    Ok(ParsedMap {
        spawns: in_order(spawns)?,
        teleporters: pair_teleporters(&tiles)?,
        tiles,
        contents,
        sites,
    })
}

fn measure(rows: &[&str]) -> Result<(i32, i32), MapError> {
    let widths = rows.iter().map(|row| row.chars().count());
    let (width, height) = (widths.clone().max().unwrap_or(0), rows.len());
    if width > MAX_SIDE || height > MAX_SIDE {
        let first_too_far = match widths.take(MAX_SIDE).position(|width| width > MAX_SIDE) {
            Some(row) => TilePos::new(MAX_SIDE as i32, row as i32),
            None => TilePos::new(0, MAX_SIDE as i32),
        };
        let message = format!(
            "the map is {width}x{height} tiles and the limit is {MAX_SIDE}x{MAX_SIDE}; make it smaller"
        );
        return Err(MapError::new(first_too_far, message));
    }
    Ok((width as i32, height as i32))
}

pub fn meaning(symbol: char) -> Option<(Tile, TileContent)> {
    let bare = |tile: Tile| (tile, TileContent::Nothing);
    let on_floor = |content: TileContent| (Tile::Floor, content);
    Some(match symbol.to_ascii_lowercase() {
        ' ' => bare(Tile::Outside),
        '#' => bare(Tile::Wall),
        '.' | '1'..='8' => bare(Tile::Floor),
        '_' => bare(Tile::Pit),
        '-' => bare(Tile::Grille(Axis::Horizontal)),
        '|' => bare(Tile::Grille(Axis::Vertical)),
        '+' => bare(Tile::Door(Axis::Vertical)),
        pair @ 'a'..='c' => bare(Tile::Teleporter(pair as u8 - b'a')),
        '^' => bare(Tile::Conveyor(Direction::Up)),
        'v' => bare(Tile::Conveyor(Direction::Down)),
        '<' => bare(Tile::Conveyor(Direction::Left)),
        '>' => bare(Tile::Conveyor(Direction::Right)),
        'n' => on_floor(TileContent::Nest { health: 100 }),
        '*' => on_floor(TileContent::Cell),
        'x' => on_floor(TileContent::Crate),
        'o' => on_floor(TileContent::Barrel),
        _ => return None,
    })
}

pub fn site_of(symbol: char) -> Option<SiteKind> {
    SiteKind::VARIANTS.iter().copied().find(|kind| kind.symbol().eq_ignore_ascii_case(&symbol))
}

/// The character of the tile that a site stands on.
pub fn ground_under(site: SiteKind) -> char {
    match site {
        SiteKind::Ward => '-',
        SiteKind::Vent => '#',
        _ => '.',
    }
}

fn unknown(symbol: char, pos: TilePos, is_mission: bool) -> MapError {
    let sites: String =
        SiteKind::VARIANTS.iter().filter(|_| is_mission).map(|kind| format!(" {}", kind.symbol())).collect();
    let hint = if site_of(symbol).is_some() { ", or make this a mission with a goal line" } else { "" };
    let message = match symbol {
        '\t' => "a tab in the map could stand for any number of tiles; use spaces".to_owned(),
        _ => format!(
            "unknown character '{}' in the map; use one of # . 1-8 N * x o _ - | + A B C ^ v < >{sites} or a space{hint}",
            symbol.escape_debug()
        ),
    };
    MapError::new(pos, message)
}

/// Turns each door to continue the wall that it stands in.
pub fn orient_doors(tiles: &mut Grid<Tile>) {
    let is_door = |tile: Tile| matches!(tile, Tile::Door(_));
    let doors: Vec<TilePos> = tiles.iter().filter(|&(_, tile)| is_door(tile)).map(|(pos, _)| pos).collect();
    for door in doors {
        let posts = |sides: [Direction; 2]| {
            let beside = sides.map(|side| tiles.get(door.next(side)));
            beside.iter().filter(|&&tile| tile.is_solid() || is_door(tile)).count()
        };
        if posts(Direction::Up.sides()) > posts(Direction::Left.sides()) {
            tiles[door] = Tile::Door(Axis::Horizontal);
        }
    }
}

fn in_order(spawns: [Option<TilePos>; MAX_SEATS]) -> Result<Vec<TilePos>, MapError> {
    let numbered: Vec<TilePos> = spawns.iter().map_while(|&spawn| spawn).collect();
    if let Some(&stray) = spawns[numbered.len()..].iter().flatten().next() {
        let missing = numbered.len() + 1;
        let message = format!("spawn {missing} is missing; number the spawns from 1 without gaps");
        return Err(MapError::new(stray, message));
    }
    if numbered.is_empty() {
        return Err(MapError::new(None, "the map has no spawn; put a 1 where the first marine starts"));
    }
    Ok(numbered)
}

fn pair_teleporters(tiles: &Grid<Tile>) -> Result<Vec<[TilePos; 2]>, MapError> {
    let mut pairs = Vec::new();
    for (pair, letter) in (0..).zip('A'..='C') {
        let ends = tiles.iter().filter(|&(_, tile)| tile == Tile::Teleporter(pair));
        match ends.map(|(pos, _)| pos).collect::<Vec<_>>()[..] {
            [] => {}
            [a, b] => pairs.push([a, b]),
            [alone] => {
                let message =
                    format!("teleporter {letter} is unpaired; add a second {letter} or remove this one");
                return Err(MapError::new(alone, message));
            }
            [_, _, third, ..] => {
                let message = format!("teleporter {letter} has a third end; a pair is exactly two");
                return Err(MapError::new(third, message));
            }
        }
    }
    Ok(pairs)
}
