//! Rewriting a list of keys or buttons with its comments, layout and spellings kept.

use toml_edit::{Array, Value};
use toml_parser::lexer::TokenKind;

use crate::store::toml_file::tokens;

const USUAL_INDENT: &str = "    ";

#[derive(Default)]
struct ListEntry<'a> {
    comments_above: Vec<&'a str>,
    /// Empty for the brackets, which can have comments too.
    written: &'a str,
    comment_beside: Option<&'a str>,
}

/// `new`, written in the manner of `old`. An entry that stays keeps its spelling and comments, and
/// the comments of one that goes stay where they were.
pub fn rewrite(old: &Array, new: &Array, is_same: impl Fn(&Value, &Value) -> bool) -> Value {
    let mut bare = old.clone();
    bare.decor_mut().clear();
    let text = bare.to_string();
    let (opening, entries, closing) = split(&text);
    let mut unused: Vec<Option<(&Value, ListEntry)>> = old.iter().zip(entries).map(Some).collect();
    let stays = |old: &Value| new.iter().any(|new| is_same(old, new));

    let mut lines: Vec<String> = Vec::new();
    let mut words: Vec<String> = Vec::new();
    for value in new {
        let found = unused.iter().position(|old| old.as_ref().is_some_and(|(old, _)| is_same(old, value)));
        for earlier in unused.iter_mut().take(found.unwrap_or(usize::MAX)) {
            lines.extend(
                earlier.take_if(|(old, _)| !stays(old)).into_iter().flat_map(|(_, gone)| gone.comments()),
            );
        }
        let fresh = value.clone().decorated("", "").to_string();
        let entry = match found.and_then(|index| unused[index].take()) {
            Some((_, entry)) => entry,
            None => ListEntry { written: &fresh, ..ListEntry::default() },
        };
        lines.extend(entry.comments_above.iter().map(|&comment| comment.to_owned()));
        lines.push(entry.with_comment(&format!("{},", entry.written)));
        words.push(entry.written.to_owned());
    }
    lines
        .extend(unused.into_iter().flatten().flat_map(|(_, gone)| gone.comments()).chain(closing.comments()));

    let rewritten = match text.lines().nth(1) {
        None => format!("[{}]", words.join(", ")),
        Some(second) => {
            let indent = &second[..second.len() - second.trim_start().len()];
            let indent = if indent.is_empty() { USUAL_INDENT } else { indent };
            let body: String = lines.iter().flat_map(|line| [indent, line, "\n"]).collect();
            format!("{}\n{body}]", opening.with_comment("["))
        }
    };
    rewritten.parse().unwrap_or_else(|_| new.clone().into())
}

/// A written list as its opening bracket, its entries and its closing bracket.
fn split(text: &str) -> (ListEntry<'_>, Vec<ListEntry<'_>>, ListEntry<'_>) {
    use TokenKind::*;
    let (mut opening, mut entries, mut next) = (ListEntry::default(), Vec::new(), ListEntry::default());
    let mut on_own_line = false;
    for token in tokens(text) {
        match token.kind {
            Newline => on_own_line = true,
            Comment if on_own_line => next.comments_above.push(token.text),
            Comment => entries.last_mut().unwrap_or(&mut opening).comment_beside = Some(token.text),
            Whitespace | Comma | LeftSquareBracket | RightSquareBracket | Eof => {}
            _ => {
                entries.push(ListEntry { written: token.text, ..std::mem::take(&mut next) });
                on_own_line = false;
            }
        }
    }
    (opening, entries, next)
}

impl ListEntry<'_> {
    fn with_comment(&self, start: &str) -> String {
        self.comment_beside.map_or_else(|| start.to_owned(), |comment| format!("{start} {comment}"))
    }

    fn comments(self) -> Vec<String> {
        self.comments_above.into_iter().chain(self.comment_beside).map(str::to_owned).collect()
    }
}
