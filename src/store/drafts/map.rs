//! A map as a rectangle of the characters that its file has.

use std::sync::Arc;

use crate::game::level::MAX_SIDE;
use crate::scene::{Direction, TilePos};
use crate::store::levels::map_rows;

pub const FLOOR: char = '.';
const WALL: char = '#';
const OUTSIDE: char = ' ';
const STANDARD_SIZE: (usize, usize) = (20, 11);

/// Its rows are equally long. A clone shares them until one changes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DraftMap(Vec<Arc<Vec<char>>>);

impl DraftMap {
    /// An empty, walled room of the standard size.
    pub(super) fn room() -> Self {
        let (width, height) = STANDARD_SIZE;
        let symbol = |x, y| if x % (width - 1) == 0 || y % (height - 1) == 0 { WALL } else { FLOOR };
        Self((0..height).map(|y| Arc::new((0..width).map(|x| symbol(x, y)).collect())).collect())
    }

    /// `None` if it is too large.
    pub(super) fn of_drawing(drawing: &str) -> Option<Self> {
        let rows = map_rows(drawing);
        let width = rows.iter().map(|row| row.chars().count()).max().unwrap_or(0);
        let padded =
            |row: &String| Arc::new(row.chars().chain(std::iter::repeat(OUTSIDE)).take(width).collect());
        (width.max(rows.len()) <= MAX_SIDE).then(|| Self(rows.iter().map(padded).collect()))
    }

    pub fn width(&self) -> i32 {
        self.0.first().map_or(0, |row| row.len() as i32)
    }

    pub fn height(&self) -> i32 {
        self.0.len() as i32
    }

    pub fn get(&self, pos: TilePos) -> Option<char> {
        self.0.get(pos.y as usize)?.get(pos.x as usize).copied()
    }

    /// Does nothing off the map.
    pub fn set(&mut self, pos: TilePos, symbol: char) {
        if self.get(pos).is_some_and(|old| !old.eq_ignore_ascii_case(&symbol)) {
            Arc::make_mut(&mut self.0[pos.y as usize])[pos.x as usize] = symbol;
        }
    }

    /// Where `symbol` is, in either letter case.
    pub fn places_of(&self, symbol: char) -> impl Iterator<Item = TilePos> {
        self.tiles().filter(move |(_, found)| found.eq_ignore_ascii_case(&symbol)).map(|(pos, _)| pos)
    }

    /// The tiles where `other` has something else, or nothing.
    pub fn differences(&self, other: &Self) -> impl Iterator<Item = TilePos> {
        self.tiles().filter(|&(pos, symbol)| other.get(pos) != Some(symbol)).map(|(pos, _)| pos)
    }

    fn tiles(&self) -> impl Iterator<Item = (TilePos, char)> {
        let rows = self.0.iter().zip(0..);
        rows.flat_map(|(row, y)| row.iter().zip(0..).map(move |(&symbol, x)| (TilePos::new(x, y), symbol)))
    }

    pub fn rows(&self) -> impl Iterator<Item = &[char]> {
        self.0.iter().map(|row| row.as_slice())
    }

    /// The tile that is [0, 0] in the level, since a file has no blank margins.
    pub fn origin(&self) -> TilePos {
        let margins = || self.rows().map(|row| row.iter().position(|&symbol| symbol != OUTSIDE));
        let top = margins().position(|margin| margin.is_some());
        TilePos::new(margins().flatten().min().unwrap_or(0) as i32, top.unwrap_or(0) as i32)
    }

    /// The rows from the [origin](Self::origin) on, each with a line end.
    pub(super) fn drawing(&self) -> String {
        let TilePos { x, y } = self.origin();
        let line = |row: &[char]| String::from_iter(&row[x as usize..]).trim_end().to_owned() + "\n";
        self.rows().skip(y as usize).map(line).collect::<String>().trim_end().to_owned() + "\n"
    }

    /// Moves one edge out by `tiles`, or in if that is negative. A wall along that edge moves with it.
    pub fn move_edge(&mut self, edge: Direction, tiles: i32) {
        let is_upright = matches!(edge, Direction::Left | Direction::Right);
        let is_first = matches!(edge, Direction::Left | Direction::Up);
        // As lines that run toward the edge.
        let mut lines: Vec<Vec<char>> = self.rows().map(<[char]>::to_vec).collect();
        if !is_upright {
            lines = transposed(&lines);
        }
        if is_first {
            lines.iter_mut().for_each(|line| line.reverse());
        }
        (0..tiles.abs()).for_each(|_| move_ends(&mut lines, tiles > 0));
        if is_first {
            lines.iter_mut().for_each(|line| line.reverse());
        }
        self.0 = if is_upright { lines } else { transposed(&lines) }.into_iter().map(Arc::new).collect();
    }
}

fn transposed(lines: &[Vec<char>]) -> Vec<Vec<char>> {
    (0..lines.first().map_or(0, Vec::len)).map(|at| lines.iter().map(|line| line[at]).collect()).collect()
}

/// Makes every line one tile longer or shorter, within the sizes that a map can have.
fn move_ends(lines: &mut [Vec<char>], grows: bool) {
    let (length, count) = (lines[0].len(), lines.len());
    if length == if grows { MAX_SIDE } else { 1 } {
        return;
    }
    let is_shut = |symbol: char| symbol == WALL || symbol == OUTSIDE;
    let is_walled = length > 1 && 2 * lines.iter().filter(|line| is_shut(line[length - 1])).count() > count;
    let inside = length - usize::from(is_walled);
    for (index, line) in lines.iter_mut().enumerate() {
        let (inner, end) = (line[inside - 1], line[length - 1]);
        match inner {
            _ if !grows => drop(line.remove(inside - 1)),
            // The outer wall carries on, and the walls within do not.
            _ if is_shut(inner)
                && (index == 0 || index == count - 1 || inner == OUTSIDE || end == OUTSIDE) =>
            {
                line.insert(inside, inner);
            }
            _ => line.insert(inside, FLOOR),
        }
    }
}
