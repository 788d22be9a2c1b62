//! Changing a TOML file that a person may also edit: its comments, line ends and encoding stay.

use std::collections::HashMap;
use std::path::Path;

use toml_edit::visit_mut::VisitMut;
use toml_edit::{DocumentMut, Formatted, Item, Value};
use toml_parser::lexer::TokenKind;

use super::FileError;
use super::atomic::SaveLock;
use super::encoding;
use super::reading::{self, Limit};
use super::toml_file::tokens;

/// Saves the document that `change` makes from what the file holds now, which another copy of the
/// game may have changed. A missing file counts as empty.
///
/// # Errors
/// The file cannot be read or written, or `parse` refuses it before or after. It is then untouched.
pub fn edit<T>(
    path: &Path,
    limit: Limit,
    parse: impl Fn(&Path, String) -> Result<T, FileError>,
    change: impl FnOnce(T) -> DocumentMut,
) -> Result<(), FileError> {
    // Before the lock is made beside something that is no file.
    reading::is_present(path)?;
    let lock = SaveLock::take(path)?;
    let bytes = if reading::is_present(path)? { reading::read_bytes(path, limit)? } else { Vec::new() };
    let after = rewritten(path, bytes.clone(), limit, parse, change)?;
    if after == bytes { Ok(()) } else { lock.commit(&after) }
}

/// The bytes that [`edit`] would save over `bytes`.
pub fn rewritten<T>(
    path: &Path,
    bytes: Vec<u8>,
    limit: Limit,
    parse: impl Fn(&Path, String) -> Result<T, FileError>,
    change: impl FnOnce(T) -> DocumentMut,
) -> Result<Vec<u8>, FileError> {
    let line_end = if bytes.contains(&b'\r') { "\r\n" } else { "\n" };
    let ((parsed, before), legacy) =
        encoding::decode(path, bytes.clone(), |path, text| Ok((parse(path, text.clone())?, text)))?;
    let mut document = change(parsed);
    if legacy.is_some() {
        EscapeNewText { before: &before }.visit_document_mut(&mut document);
    }
    let after = with_lost_comments(&before, document.to_string());
    if after == before {
        return Ok(bytes);
    }
    let after = after.replace('\n', line_end);
    let bytes = legacy.map_or_else(|| after.clone().into(), |legacy| legacy.encode(&after));
    if bytes.len() as u64 > limit.bytes {
        return Err(FileError::too_large(path, limit.kind, limit.bytes));
    }
    encoding::decode(path, bytes.clone(), parse)?;
    Ok(bytes)
}

/// Changes a value, and keeps the spaces and the comment around it.
pub fn replace_value(item: &mut Item, mut value: Value) {
    if let Some(old) = item.as_value() {
        *value.decor_mut() = old.decor().clone();
    }
    *item = Item::Value(value);
}

pub fn comments(text: &str) -> impl Iterator<Item = &str> {
    tokens(text).filter(|token| token.kind == TokenKind::Comment).map(|token| token.text.trim_end())
}

/// The comments of an entry that was removed go to the end of the file.
fn with_lost_comments(before: &str, after: String) -> String {
    let mut kept: HashMap<&str, usize> = HashMap::new();
    comments(&after).for_each(|comment| *kept.entry(comment).or_default() += 1);
    let mut lost = String::new();
    for comment in comments(before) {
        match kept.get_mut(comment) {
            Some(count @ 1..) => *count -= 1,
            _ => lost.extend([comment, "\n"]),
        }
    }
    if lost.is_empty() { after } else { format!("{}\n\n{lost}", after.trim_end()) }
}

/// Writes new text in ASCII, with `\u` escapes, which reads the same whichever code page the file is in.
struct EscapeNewText<'a> {
    before: &'a str,
}

impl VisitMut for EscapeNewText<'_> {
    fn visit_string_mut(&mut self, string: &mut Formatted<String>) {
        let written = string.display_repr();
        if written.is_ascii() || self.before.contains(&*written) {
            return;
        }
        let escape = |c: char| match c {
            ' '..='~' if c != '"' && c != '\\' => c.to_string(),
            ..='\u{ffff}' => format!("\\u{:04X}", u32::from(c)),
            _ => format!("\\U{:08X}", u32::from(c)),
        };
        let escaped = format!("\"{}\"", string.value().chars().map(escape).collect::<String>());
        if let Ok(Value::String(mut new)) = escaped.parse() {
            *new.decor_mut() = string.decor().clone();
            *string = new;
        }
    }
}
