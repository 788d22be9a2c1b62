//! A level as the editor holds it: a file's text, and a map that need not be playable yet.

mod check;
mod file;
mod kept;
mod map;
mod source;
#[cfg(test)]
mod tests;

use std::path::Path;
use std::sync::Arc;

pub use check::{Checked, Problem};
pub use file::{DraftFile, OpenedDraft, SaveMode};
pub use kept::KeptDraft;
pub use map::{DraftMap, FLOOR};
pub use source::DraftSource;
use strum::VariantArray;
use toml_edit::{DocumentMut, Item, Value};

use super::editing::replace_value;
use super::toml_file::TomlFile;
use super::{FileError, levels};
use crate::game::Mission;
use crate::game::level::unchecked_scene;
use crate::scene::{MissionGoal, QueenKind, Scene, Theme};
use crate::text::{choose, clipped, same_name};

/// A clone is cheap, and shares whatever has not changed.
#[derive(Clone, Debug)]
pub struct Draft {
    written: Arc<Written>,
    pub map: DraftMap,
}

/// The file with its fields as they are now, and its map as it was read.
#[derive(Debug)]
struct Written {
    /// What a level with no name is called.
    id: String,
    text: String,
    document: DocumentMut,
    map: Option<DraftMap>,
}

impl PartialEq for Draft {
    fn eq(&self, other: &Self) -> bool {
        self.map == other.map
            && (Arc::ptr_eq(&self.written, &other.written) || self.written.text == other.written.text)
    }
}

impl Draft {
    /// Takes any TOML whose map is no larger than a level's. With no map, it gets an empty room.
    ///
    /// # Errors
    /// What `check` says of the file.
    pub fn parse(path: &Path, text: String) -> Result<Self, FileError> {
        let refusal = || {
            levels::parse(path, text.clone())
                .err()
                .unwrap_or_else(|| FileError::new(path, "its map cannot be read"))
        };
        let document =
            TomlFile::parse(path, text.clone(), levels::FORMAT).map_err(|_| refusal())?.document.into_mut();
        let map = match find(&document, "map") {
            Some((_, item)) => Some(item.as_str().and_then(DraftMap::of_drawing).ok_or_else(refusal)?),
            None => None,
        };
        let shown = map.clone().filter(|map| map.height() > 0).unwrap_or_else(DraftMap::room);
        Ok(Self { written: Arc::new(Written { id: levels::id_of(path), text, document, map }), map: shown })
    }

    /// The level's file. Whatever has not been edited is as it was read.
    pub fn text(&self) -> String {
        if self.written.map.as_ref() == Some(&self.map) {
            self.written.text.clone()
        } else {
            self.redrawn().to_string()
        }
    }

    fn document(&self) -> DocumentMut {
        if self.written.map.as_ref() == Some(&self.map) {
            self.written.document.clone()
        } else {
            self.redrawn()
        }
    }

    /// The same level with no comments or indents.
    pub fn bare_text(&self) -> String {
        let mut bare = DocumentMut::new();
        for (name, mut value) in
            self.redrawn().iter().filter_map(|(name, item)| Some((name, item.as_value()?.clone())))
        {
            value.decor_mut().clear();
            if let Some(list) = value.as_array_mut() {
                list.fmt();
            }
            bare.insert(name, Item::Value(value));
        }
        bare.to_string()
    }

    /// Its `name`, or else its id, made safe to show.
    pub fn name(&self) -> String {
        let given = self.field("name").and_then(Value::as_str).map(str::trim).filter(|name| !name.is_empty());
        clipped(given.unwrap_or(&self.written.id), levels::LONGEST_NAME)
    }

    /// With its name written in, so that it keeps that name in a file called anything else.
    pub fn named(&self) -> Self {
        if self.field("name").is_some() { self.clone() } else { self.with("name", Some(self.name().into())) }
    }

    pub fn theme(&self) -> Theme {
        self.choice("theme", Theme::VARIANTS).unwrap_or_default()
    }

    /// A scene to draw, even of a map that `check` refuses.
    pub fn scene(&self) -> Scene {
        let usual = || Mission::new(MissionGoal::Queen).queen;
        let queen = self.choice("queen", QueenKind::VARIANTS).unwrap_or_else(usual);
        unchecked_scene(&self.map.rows().collect::<Vec<_>>(), self.theme(), queen)
    }

    /// `None` for an arena, and for a goal that is misspelt.
    pub fn goal(&self) -> Option<MissionGoal> {
        self.choice("goal", MissionGoal::VARIANTS)
    }

    pub fn field(&self, name: &str) -> Option<&Value> {
        find(&self.written.document, name)?.1.as_value()
    }

    /// Every field that the file sets, as it spells them.
    pub fn field_names(&self) -> impl Iterator<Item = &str> {
        self.written.document.iter().map(|(name, _)| name)
    }

    /// Whether a field belongs in this kind of level.
    pub fn takes(&self, name: &str) -> bool {
        levels::is_field_for(name, self.goal())
    }

    /// With a field set or removed. A change of goal also removes the fields of the old one.
    pub fn with(&self, name: &str, value: Option<Value>) -> Self {
        let mut document = self.written.document.clone();
        set(&mut document, name, value);
        let changed = self.with_document(document.clone());
        if name != "goal" {
            return changed;
        }
        document.retain(|field, _| changed.takes(field) || !self.takes(field));
        self.with_document(document)
    }

    fn with_document(&self, document: DocumentMut) -> Self {
        let Written { id, map, .. } = &*self.written;
        let written = Written { id: id.clone(), text: document.to_string(), document, map: map.clone() };
        Self { written: Arc::new(written), map: self.map.clone() }
    }

    fn choice<T: Clone + ToString>(&self, name: &str, choices: &[T]) -> Option<T> {
        choose(name, self.field(name)?.as_str()?, choices).ok()
    }

    /// The document with the present map in it, one row a line.
    fn redrawn(&self) -> DocumentMut {
        let drawing = self.map.drawing();
        // Only a map with stray characters needs escapes.
        let literal =
            format!("'''\n{drawing}'''").parse::<Value>().ok().filter(|map| map.as_str() == Some(&drawing));
        let mut document = self.written.document.clone();
        set(&mut document, "map", Some(literal.unwrap_or_else(|| drawing.into())));
        document
    }
}

/// A field under any of its spellings.
fn find<'a>(document: &'a DocumentMut, name: &str) -> Option<(&'a str, &'a Item)> {
    document.iter().find(|(written, _)| same_name(written, name))
}

/// A new field goes above the map.
fn set(document: &mut DocumentMut, name: &str, value: Option<Value>) {
    match (find(document, name).map(|(key, _)| key.to_owned()), value) {
        (Some(key), Some(value)) => replace_value(&mut document[&key], value),
        (Some(key), None) => drop(document.remove(&key)),
        (None, Some(value)) => {
            document.insert(name, Item::Value(value));
            document.sort_values_by(|a, _, b, _| same_name(a, "map").cmp(&same_name(b, "map")));
        }
        (None, None) => {}
    }
}
