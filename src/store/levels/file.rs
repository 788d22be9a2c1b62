//! A level file into a [`Level`].

use std::path::Path;

use strum::VariantArray;
use toml_edit::{Document, Item};

use super::mission;
use crate::game::Level;
use crate::game::level::{LevelInfo, MapError, MapWarning};
use crate::scene::{MissionGoal, Theme, TilePos};
use crate::store::error::{FileError, FileWarning, LineColumn, Loaded};
use crate::store::reading::{self, Limit};
use crate::store::toml_file::TomlFile;
use crate::text::{choose, clipped, printable, same_name};

pub const FORMAT: i64 = 1;
pub const LIMIT: Limit = Limit { kind: "level", bytes: 1 << 20 };
const FIELDS: [&str; 7] = ["format", "name", "author", "description", "theme", "growth", "map"];
pub const LONGEST_NAME: usize = 80;
pub const LONGEST_DESCRIPTION: usize = 400;

/// Growth is in percent of the standard.
const STANDARD_GROWTH: u32 = 100;
pub const MOST_GROWTH: u32 = 1000;

/// The most warnings shown for one level, so that the first ones stay in view.
const MOST_WARNINGS: usize = 20;

/// A good level, and where its map stands in its file.
pub struct LevelFile {
    pub level: Level,
    origin: MapOrigin,
}

impl LevelFile {
    /// Reads and checks a level file. Its warnings are about its encoding alone.
    pub fn read(path: &Path) -> Result<Loaded<Self>, FileError> {
        reading::read_toml(path, LIMIT, parse)
    }

    pub fn map_warnings(&self, path: &Path) -> Vec<FileWarning> {
        let all = self.level.warnings();
        let placed = |warning: &MapWarning| {
            let place = self.origin.place_of(warning.at).unwrap_or(self.origin.value);
            FileError::new(path, warning.to_string()).at(place)
        };
        let rest = (all.len() > MOST_WARNINGS).then(|| {
            FileError::new(
                path,
                format!("and {} more; mend those above to see them", all.len() - MOST_WARNINGS),
            )
        });
        all.iter().take(MOST_WARNINGS).map(placed).chain(rest).map(FileError::into_warning).collect()
    }
}

/// Reads and checks a level file, and finds every warning.
///
/// # Errors
/// The first thing wrong with it, at its line and column.
pub fn read_level(path: &Path) -> Result<Loaded<Level>, FileError> {
    let Loaded { value: file, mut warnings } = LevelFile::read(path)?;
    warnings.extend(file.map_warnings(path));
    Ok(Loaded { value: file.level, warnings })
}

pub fn id_of(path: &Path) -> String {
    printable(&path.file_stem().unwrap_or_default().to_string_lossy())
}

pub fn parse(path: &Path, text: String) -> Result<LevelFile, FileError> {
    // The parser stumbles somewhere after wrong quotes, or takes the rows for comments.
    let misquoted = map_line(&text).filter(|(_, value)| is_misquoted(value)).map(|(place, _)| place);
    parse_fields(path, text).map_err(|error| match misquoted {
        Some(place) if error.place.is_none_or(|found| found.line >= place.line) => {
            let message =
                "a map of several lines needs three quotes; put map = ''' above its rows, and ''' below them";
            FileError::new(path, message).at(place)
        }
        _ => error,
    })
}

/// What follows `map =` on the first line that begins so, and where.
pub fn map_line(text: &str) -> Option<(LineColumn, &str)> {
    text.lines().zip(1..).find_map(|(whole, line)| {
        let (_, value) = whole.split_once('=').filter(|(name, _)| same_name(name, "map"))?;
        let column = LineColumn::of(whole, whole.len() - value.trim_start().len()).column;
        Some((LineColumn { line, column }, value.trim()))
    })
}

/// Whether a map opens with something other than three quotes, and is not whole on that line.
fn is_misquoted(value: &str) -> bool {
    let is_whole = |line: Document<String>| line["map"].as_str() != Some("");
    !["'''", "\"\"\"", "["].iter().any(|opening| value.starts_with(opening))
        && !Document::parse(format!("map = {value}")).is_ok_and(is_whole)
}

fn parse_fields(path: &Path, text: String) -> Result<LevelFile, FileError> {
    let toml = TomlFile::parse(path, text, FORMAT)?;
    let id = id_of(path);
    let mut info = LevelInfo { name: id.clone(), id, theme: Theme::default(), growth: STANDARD_GROWTH };
    let (mut map, mut author, mut description) = (None, None, None);
    let entries = toml.entries(toml.document.as_table(), |name| known_field(&toml, name))?;
    let mission = mission::read(&toml, &entries)?;
    for (field, _, item) in entries {
        match field {
            "name" => match toml.string(field, item)?.trim() {
                "" => return Err(toml.error(item.span(), "the name is empty; give one or remove the line")),
                name => info.name = clipped(name, LONGEST_NAME),
            },
            "author" => author = one_line(toml.string(field, item)?, LONGEST_NAME),
            "description" => description = one_line(toml.string(field, item)?, LONGEST_DESCRIPTION),
            "theme" => info.theme = toml.choice(field, item, Theme::VARIANTS)?,
            "growth" => info.growth = toml.number(field, item, 0..=MOST_GROWTH.into())? as u32,
            "map" => map = Some(item),
            _ => {}
        }
    }
    let no_map = "there is no map; add map = ''' on a line, then the rows, then ''' on a line";
    let item = map.ok_or_else(|| toml.error(Some(0..0), no_map))?;
    let drawing = with_plain_spaces(toml.string("map", item)?);
    let rows = MapRows::of(&drawing);
    let origin = MapOrigin {
        value: LineColumn::of(toml.text(), item.span().map_or(0, |span| span.start)),
        text: verbatim_start(&toml, item),
        blank_lines: rows.blank_lines,
        indent: rows.indent,
    };
    match Level::with_mission(info, mission, &rows.rows) {
        Ok(level) => Ok(LevelFile { level: Level { author, description, ..level }, origin }),
        Err(error) => Err(origin.locate(path, error)),
    }
}

/// A slip in a plain level is compared only with a plain level's fields and `goal`.
fn known_field(toml: &TomlFile, name: &str) -> Result<&'static str, String> {
    let is_mission = toml.document.iter().any(|(name, _)| same_name(name, "goal"));
    let all: Vec<&str> = FIELDS.into_iter().chain(mission::field_names()).collect();
    let plain: Vec<&str> = FIELDS.into_iter().chain(["goal"]).collect();
    choose("field", name, &all)
        .or_else(|fault| if is_mission { Err(fault) } else { choose("field", name, &plain) })
}

/// Text on one printable line of at most `most` characters, unless it is blank.
pub(super) fn one_line(text: &str, most: usize) -> Option<String> {
    let words: Vec<&str> = text.split_whitespace().collect();
    (!words.is_empty()).then(|| clipped(&words.join(" "), most))
}

/// Whether a level with this goal, or with none, takes a field of this name. Any can be given a goal.
pub fn is_field_for(name: &str, goal: Option<MissionGoal>) -> bool {
    let of_the_goal = goal.into_iter().flat_map(mission::fields_for);
    FIELDS.into_iter().chain(["goal"]).chain(of_the_goal).any(|field| same_name(field, name))
}

/// The rows of a `map`, as a level reads them.
pub fn map_rows(drawing: &str) -> Vec<String> {
    MapRows::of(&with_plain_spaces(drawing)).rows.into_iter().map(str::to_owned).collect()
}

/// A map copied from a web page has no-break spaces.
fn with_plain_spaces(drawing: &str) -> String {
    drawing.replace('\u{a0}', " ")
}

/// A map's rows without the blank space around them, and how much was cut from the top and left.
struct MapRows<'a> {
    rows: Vec<&'a str>,
    blank_lines: usize,
    indent: usize,
}

impl<'a> MapRows<'a> {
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
}

/// What it takes to find a tile's line and column in the file.
struct MapOrigin {
    /// The opening quotes.
    value: LineColumn,
    /// The first character inside them, unless escapes make the file differ from the map.
    text: Option<LineColumn>,
    blank_lines: usize,
    indent: usize,
}

impl MapOrigin {
    fn place_of(&self, tile: TilePos) -> Option<LineColumn> {
        let (start, row) = (self.text?, tile.y as usize + self.blank_lines);
        let first_column = if row == 0 { start.column } else { 1 };
        Some(LineColumn { line: start.line + row, column: first_column + self.indent + tile.x as usize })
    }

    fn locate(&self, path: &Path, MapError { at, message }: MapError) -> FileError {
        match (at, at.and_then(|tile| self.place_of(tile))) {
            (_, Some(place)) => FileError::new(path, message).at(place),
            (Some(TilePos { x, y }), None) => {
                FileError::new(path, format!("at [{x}, {y}] of the map, {message}")).at(self.value)
            }
            (None, None) => FileError::new(path, message).at(self.value),
        }
    }
}

/// Where a string's first character is, unless escapes make the file differ from the string.
fn verbatim_start(toml: &TomlFile, string: &Item) -> Option<LineColumn> {
    let span = string.span()?;
    let written = toml.text().get(span.clone())?;
    let quotes = if written.starts_with("'''") || written.starts_with("\"\"\"") { 3 } else { 1 };
    let opening = quotes + usize::from(written[quotes..].starts_with('\n'));
    let verbatim = written.get(opening..written.len() - quotes) == string.as_str();
    verbatim.then(|| LineColumn::of(toml.text(), span.start + opening))
}
