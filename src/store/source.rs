//! A parsed TOML file that can still say where each of its values stood.

use std::ops::{Range, RangeInclusive};
use std::path::{Path, PathBuf};

use toml_edit::{Document, Item, Key, TableLike, TomlError, Value};

use super::error::{FileError, Place};
use super::words::{quoted, same_name};

/// How many `True`s and `FALSE`s are forgiven. Each costs another parse.
const MOST_RECASINGS: usize = 8;

pub type Span = Option<Range<usize>>;

pub struct Source {
    path: PathBuf,
    pub document: Document<String>,
}

impl Source {
    /// Parses `text`, and refuses a `format` newer than `known_format` before anything else in it.
    pub fn parse(path: &Path, mut text: String, known_format: i64) -> Result<Self, FileError> {
        let mut recasings = 0..MOST_RECASINGS;
        let document = loop {
            match Document::parse(text.clone()) {
                Ok(document) => break document,
                Err(error) => match miscased_boolean(&text, &error).filter(|_| recasings.next().is_some()) {
                    Some(span) => text[span].make_ascii_lowercase(),
                    None => return Err(syntax_error(path, &text, &error)),
                },
            }
        };
        let source = Self { path: path.to_owned(), document };
        source.check_format(known_format)?;
        Ok(source)
    }

    fn check_format(&self, known: i64) -> Result<(), FileError> {
        for (_, item) in self.document.iter().filter(|(name, _)| same_name(name, "format")) {
            match item.as_integer() {
                Some(found) if found > known => {
                    return Err(self.placed(FileError::newer_format(&self.path, found, known), item.span()));
                }
                Some(1..) => {}
                _ => {
                    return Err(self.error(
                        item.span(),
                        format!(
                            "format must be a whole number from 1, without quotes; write format = {known}"
                        ),
                    ));
                }
            }
        }
        Ok(())
    }

    pub fn text(&self) -> &str {
        self.document.raw()
    }

    pub fn place(&self, span: Span) -> Option<Place> {
        span.map(|span| Place::of(self.text(), span.start))
    }

    pub fn error(&self, span: Span, message: impl AsRef<str>) -> FileError {
        self.placed(FileError::new(&self.path, message), span)
    }

    fn placed(&self, error: FileError, span: Span) -> FileError {
        FileError { place: self.place(span), ..error }
    }

    /// A table's entries under the names that `recognise` gives them.
    ///
    /// # Errors
    /// The message of `recognise`, at the name, or two spellings of one name.
    pub fn entries<'a, N: PartialEq>(
        &self,
        table: &'a dyn TableLike,
        recognise: impl Fn(&str) -> Result<N, String>,
    ) -> Result<Vec<(N, &'a Key, &'a Item)>, FileError> {
        let mut entries: Vec<(N, &Key, &Item)> = Vec::new();
        for (key, item) in table.iter().filter_map(|(name, _)| table.get_key_value(name)) {
            let name = recognise(key.get()).map_err(|message| self.error(key.span(), message))?;
            // Two spellings of a section are harmless: the values inside them are compared.
            if let Some((_, first, _)) = entries.iter().find(|entry| entry.0 == name && !item.is_table_like())
            {
                return Err(self.twice(key.get(), first.span(), key.span()));
            }
            entries.push((name, key, item));
        }
        Ok(entries)
    }

    pub fn twice(&self, name: &str, first: Span, second: Span) -> FileError {
        let line = self.place(first).map_or(1, |place| place.line);
        self.error(second, format!("{} is already set on line {line}; remove one of the two", quoted(name)))
    }

    pub fn string<'a>(&self, name: &str, item: &'a Item) -> Result<&'a str, FileError> {
        item.as_str().ok_or_else(|| self.mistyped(name, item, "text in quotes"))
    }

    pub fn number(&self, name: &str, item: &Item, range: RangeInclusive<i64>) -> Result<i64, FileError> {
        let span = format!("from {} to {}", range.start(), range.end());
        match item.as_integer() {
            Some(number) if range.contains(&number) => Ok(number),
            Some(number) => {
                Err(self
                    .error(item.span(), format!("{name} = {number} is out of range; use a number {span}")))
            }
            None => Err(self.mistyped(name, item, &format!("a whole number {span}, without quotes"))),
        }
    }

    pub fn mistyped(&self, name: &str, item: &Item, wanted: &str) -> FileError {
        let found = match item.as_value() {
            Some(Value::String(text)) => format!("the text {}", quoted(text.value())),
            Some(Value::Integer(number)) => format!("the number {}", number.value()),
            Some(Value::Float(number)) => format!("the decimal {:?}", number.value()),
            Some(Value::Boolean(flag)) => flag.value().to_string(),
            Some(Value::Datetime(_)) => "a date".to_owned(),
            Some(Value::Array(_)) => "a list".to_owned(),
            Some(Value::InlineTable(_)) | None => "a section".to_owned(),
        };
        self.error(item.span(), format!("{name} cannot be {found}; give it {wanted}"))
    }
}

fn miscased_boolean(text: &str, error: &TomlError) -> Option<Range<usize>> {
    let span = error.span()?;
    let word = text.get(span.clone())?;
    ["true", "false"].iter().any(|flag| word != *flag && word.eq_ignore_ascii_case(flag)).then_some(span)
}

fn syntax_error(path: &Path, text: &str, error: &TomlError) -> FileError {
    let place = Place::of(text, error.span().map_or(0, |span| span.start));
    let line = text.lines().nth(place.line - 1).unwrap_or("");
    let remedy = if line.contains(['“', '”', '‘', '’']) {
        "use straight quotes in place of the curly ones"
    } else if line.starts_with("```") {
        "remove the lines of backticks that were copied with the text"
    } else if line.contains('\u{a0}') {
        "use ordinary spaces in place of the no-break ones"
    } else if error.message().contains("duplicate") {
        "keep one of the two"
    } else if error.message().contains("multi-line") {
        "end the text with the same three quotes that begin it, and keep control characters out of it"
    } else {
        "write each line as name = value, with text in quotes"
    };
    FileError::new(path, format!("not valid TOML: {}; {remedy}", error.message().trim())).at(place)
}
