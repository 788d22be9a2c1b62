//! What `termkreep check` would say of a draft, placed on its tiles.

use std::path::Path;
use std::sync::Arc;

use toml_edit::Document;

use super::Draft;
use crate::game::Level;
use crate::scene::TilePos;
use crate::store::error::LineColumn;
use crate::store::{FileError, Loaded, levels};
use crate::text::same_name;

#[derive(Clone, Debug)]
pub struct Checked {
    /// `None` if it is refused, and then the one problem says why.
    pub level: Option<Arc<Level>>,
    pub problems: Vec<Problem>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    /// The tile to point at, unless it is about a field or the whole map.
    pub at: Option<TilePos>,
    pub tiles: Vec<TilePos>,
    /// The cause, a semicolon, and the remedy.
    pub message: String,
}

impl Draft {
    /// The level that it makes as the file at `path`, and every warning.
    ///
    /// # Errors
    /// The first thing wrong with it, at its line and column.
    pub fn level(&self, path: &Path) -> Result<Loaded<Level>, FileError> {
        let file = levels::parse(path, self.text())?;
        Ok(Loaded { warnings: file.map_warnings(path), value: file.level })
    }

    /// Its level and its problems. This surveys the whole map, so call it after a change, not on every frame.
    pub fn check(&self) -> Checked {
        let (text, origin) = (self.named().redrawn().to_string(), self.map.origin());
        let on_map = |pos: TilePos| TilePos::new(pos.x + origin.x, pos.y + origin.y);
        match levels::parse(Path::new("draft.toml"), text.clone()) {
            Ok(file) => {
                let problems = file.level.warnings().into_iter().map(|mut warning| {
                    warning.at = on_map(warning.at);
                    let tiles = warning.tiles.iter().copied().map(on_map).collect();
                    Problem { at: Some(warning.at), tiles, message: warning.to_string() }
                });
                Checked { problems: problems.collect(), level: Some(Arc::new(file.level)) }
            }
            Err(FileError { place, message, .. }) => {
                let at = place.and_then(|place| tile_at(place, &text)).map(on_map);
                Checked { level: None, problems: vec![Problem { at, tiles: Vec::from_iter(at), message }] }
            }
        }
    }
}

/// The tile at a place in a file whose map has one row a line.
fn tile_at(place: LineColumn, text: &str) -> Option<TilePos> {
    let document = Document::parse(text).ok()?;
    let span = document.iter().find(|(name, _)| same_name(name, "map"))?.1.span()?;
    let rows = LineColumn::of(text, span.start).line + 1..LineColumn::of(text, span.end).line;
    rows.contains(&place.line)
        .then(|| TilePos::new(place.column as i32 - 1, (place.line - rows.start) as i32))
}
