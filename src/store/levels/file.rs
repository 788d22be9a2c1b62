//! A level file into a [`Level`].

use std::path::Path;

use strum::VariantArray;
use toml_edit::Item;

use crate::game::Level;
use crate::game::level::{LevelInfo, MapError};
use crate::scene::Theme;
use crate::store::error::{FileError, Place};
use crate::store::source::Source;
use crate::store::text::{self, Limit};
use crate::store::words::{choose, clipped, printable};

const FORMAT: i64 = 1;
const LIMIT: Limit = Limit { kind: "level", bytes: 1 << 20 };
const FIELDS: [&str; 5] = ["format", "name", "theme", "growth", "map"];
const LONGEST_NAME: usize = 80;

/// Growth is in percent of the standard.
const STANDARD_GROWTH: u32 = 100;
const MOST_GROWTH: i64 = 1000;

/// Reads and checks a level file.
///
/// # Errors
/// The first thing wrong with it, at its line and column.
pub fn read_level(path: &Path) -> Result<Level, FileError> {
    parse(path, text::read(path, LIMIT)?)
}

pub fn id_of(path: &Path) -> String {
    printable(&path.file_stem().unwrap_or_default().to_string_lossy())
}

pub fn parse(path: &Path, text: String) -> Result<Level, FileError> {
    let source = Source::parse(path, text, FORMAT)?;
    let id = id_of(path);
    let mut heading = LevelInfo { name: id.clone(), id, theme: Theme::default(), growth: STANDARD_GROWTH };
    let mut map = None;
    for (field, _, item) in
        source.entries(source.document.as_table(), |name| choose("field", name, &FIELDS))?
    {
        match field {
            "name" => match source.string(field, item)?.trim() {
                "" => return Err(source.error(item.span(), "the name is empty; give one or remove the line")),
                name => heading.name = clipped(name, LONGEST_NAME),
            },
            "theme" => {
                let theme = choose(field, source.string(field, item)?, Theme::VARIANTS);
                heading.theme = theme.map_err(|message| source.error(item.span(), message))?;
            }
            "growth" => heading.growth = source.number(field, item, 0..=MOST_GROWTH)? as u32,
            "map" => map = Some(item),
            _ => {}
        }
    }
    let no_map = "there is no map; add map = ''' on a line, then the rows, then ''' on a line";
    let item = map.ok_or_else(|| source.error(Some(0..0), no_map))?;
    // A map copied from a web page has no-break spaces.
    let drawing = source.string("map", item)?.replace('\u{a0}', " ");
    let rows = Rows::of(&drawing);
    Level::new(heading, &rows.rows).map_err(|error| rows.locate(error, &source, item))
}

/// A map's rows without the blank space around them, and how much was cut from the top and left.
struct Rows<'a> {
    rows: Vec<&'a str>,
    blank_lines: usize,
    indent: usize,
}

impl<'a> Rows<'a> {
    fn of(drawing: &'a str) -> Self {
        let lines = drawing.trim_end().lines().map(str::trim_end);
        let blank_lines = lines.clone().take_while(|line| line.is_empty()).count();
        let margins = lines
            .clone()
            .filter(|line| !line.is_empty())
            .map(|line| &line[..line.len() - line.trim_start_matches([' ', '\t']).len()]);
        let shared =
            |a: &'a str, b: &'a str| &a[..a.bytes().zip(b.bytes()).take_while(|(a, b)| a == b).count()];
        let indent = margins.reduce(shared).map_or(0, str::len);
        let rows = lines.skip(blank_lines).map(|line| line.get(indent..).unwrap_or("")).collect();
        Self { rows, blank_lines, indent }
    }

    /// Moves an error from its tile to that tile's line and column in the file.
    fn locate(&self, error: MapError, source: &Source, map: &Item) -> FileError {
        let Some(tile) = error.at else { return source.error(map.span(), error.message) };
        let (row, column) = (tile.y as usize + self.blank_lines, tile.x as usize + self.indent);
        let Some(start) = verbatim_start(source, map) else {
            let message = format!("at [{}, {}] of the map, {}", tile.x, tile.y, error.message);
            return source.error(map.span(), message);
        };
        let first_column = if row == 0 { start.column } else { 1 };
        source.error(None, error.message).at(Place { line: start.line + row, column: first_column + column })
    }
}

/// Where a string's first character is, unless escapes make the file differ from the string.
fn verbatim_start(source: &Source, string: &Item) -> Option<Place> {
    let span = string.span()?;
    let written = source.text().get(span.clone())?;
    let quotes = if written.starts_with("'''") || written.starts_with("\"\"\"") { 3 } else { 1 };
    let opening = quotes + usize::from(written[quotes..].starts_with('\n'));
    let verbatim = written.get(opening..written.len() - quotes) == string.as_str();
    verbatim.then(|| Place::of(source.text(), span.start + opening))
}
