//! A parsed TOML file that can still say where each of its values stood.

use std::ops::{Range, RangeInclusive};
use std::path::{Path, PathBuf};

use toml_edit::{Document, Item, Key, TableLike, TomlError, Value};
use toml_parser::lexer::TokenKind;

use super::error::{FileError, LineColumn};
use crate::text::{choose, quoted, same_name};

/// How many switches may be written as `True`, `yes` or the like. Each costs another parse.
const MOST_RESPELLINGS: usize = 32;
const SWITCH_WORDS: [(&str, [&str; 3]); 2] =
    [("true", ["true", "yes", "on"]), ("false", ["false", "no", "off"])];

pub type Span = Option<Range<usize>>;

pub struct TomlFile {
    path: PathBuf,
    pub document: Document<String>,
}

impl TomlFile {
    /// Parses `text`, and refuses a `format` newer than `known_format` before anything else in it.
    pub fn parse(path: &Path, mut text: String, known_format: i64) -> Result<Self, FileError> {
        let mut respellings = 0..MOST_RESPELLINGS;
        let document = loop {
            match Document::parse(text.clone()) {
                Ok(document) => break document,
                Err(error) => match loose_switch(&text, &error).filter(|_| respellings.next().is_some()) {
                    Some((span, proper)) => text.replace_range(span, proper),
                    None => return Err(syntax_error(path, &text, &error)),
                },
            }
        };
        let toml = Self { path: path.to_owned(), document };
        toml.check_format(known_format)?;
        Ok(toml)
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

    pub fn place(&self, span: Span) -> Option<LineColumn> {
        span.map(|span| LineColumn::of(self.text(), span.start))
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
            let is_section = item.is_table_like() || item.is_array_of_tables();
            if let Some((_, first, _)) = entries.iter().find(|entry| entry.0 == name && !is_section) {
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

    /// The one of `known` that a string names.
    pub fn choice<T: Clone + ToString>(&self, name: &str, item: &Item, known: &[T]) -> Result<T, FileError> {
        choose(name, self.string(name, item)?, known).map_err(|message| self.error(item.span(), message))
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
            None if item.is_array_of_tables() => "a section in double brackets".to_owned(),
            Some(Value::InlineTable(_)) | None => "a section".to_owned(),
        };
        self.error(item.span(), format!("{name} cannot be {found}; give it {wanted}"))
    }
}

#[derive(Clone, Copy)]
pub struct Token<'a> {
    pub kind: TokenKind,
    pub text: &'a str,
    pub start: usize,
}

/// The strings, comments, words and signs of TOML text, whether or not it is valid.
pub fn tokens(text: &str) -> impl Iterator<Item = Token<'_>> {
    toml_parser::Source::new(text).lex().map(|token| {
        let (start, end) = (token.span().start(), token.span().end());
        Token { kind: token.kind(), text: &text[start..end], start }
    })
}

/// The value without quotes that stopped the parser, if one did, and where it is.
fn bare_value<'a>(text: &'a str, error: &TomlError) -> Option<(Range<usize>, &'a str)> {
    let span = error.span()?;
    let word = text.get(span.clone()).filter(|word| word.starts_with(char::is_alphabetic))?;
    text[..span.start].trim_end().ends_with('=').then_some((span, word))
}

/// Where a value such as `Yes` stopped the parser, and the `true` or `false` that it stands for.
fn loose_switch(text: &str, error: &TomlError) -> Option<(Range<usize>, &'static str)> {
    let (span, word) = bare_value(text, error)?;
    let (proper, _) = SWITCH_WORDS.iter().find(|(_, words)| words.iter().any(|w| same_name(w, word)))?;
    (word != *proper).then_some((span, proper))
}

/// Characters that look like something else or like nothing, with the cause and the remedy for each.
/// The parser's own message would blame the text around them.
const LOOKALIKES: [(&[char], &str); 4] = [
    (&['\u{feff}'], "this line holds an invisible byte-order mark (U+FEFF); delete it"),
    (
        &['\u{200b}', '\u{200e}', '\u{200f}', '\u{2060}'],
        "this line holds an invisible character; type it again",
    ),
    (&['“', '”', '„', '‘', '’'], "this line has curly quotes; use straight quotes"),
    (&['\u{a0}', '\u{3000}'], "this line has no-break or wide spaces; use ordinary spaces"),
];

fn syntax_error(path: &Path, text: &str, error: &TomlError) -> FileError {
    let place = LineColumn::of(text, error.span().map_or(0, |span| span.start));
    let line = text.lines().nth(place.line - 1).unwrap_or("");
    if let Some((_, fault)) = LOOKALIKES.iter().find(|(characters, _)| line.contains(*characters)) {
        return FileError::new(path, format!("not valid TOML: {fault}")).at(place);
    }
    let cause = match bare_value(text, error) {
        // The parser takes `nein` for a misspelt `nan`.
        Some((_, word)) => &format!("{} has no quotes, and is not a number, true or false", quoted(word)),
        None => error.message().trim(),
    };
    let remedy = if line.starts_with("```") {
        "remove the lines of backticks that were copied with the text"
    } else if line.trim_start().starts_with(';') || line.trim_start().starts_with("//") {
        "begin a comment with #"
    } else if cause.contains("duplicate") {
        "keep one of the two"
    } else if cause.contains("multi-line") {
        "end the text with the same three quotes that begin it, and keep control characters out of it"
    } else if bare_value(text, error).is_some() {
        "put text in quotes, and write a switch as true or false"
    } else {
        "write each line as name = value, with text in quotes"
    };
    FileError::new(path, format!("not valid TOML: {cause}; {remedy}")).at(place)
}
