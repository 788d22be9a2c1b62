//! Text from outside the game: made safe to show, and matched to the names that the game knows.

use std::path::Path;

/// The most characters of a file's text that a message repeats.
const LONGEST_QUOTE: usize = 40;

/// `text` with nothing left in it that a terminal would obey, or that would reorder what is shown.
pub fn printable(text: &str) -> String {
    let tame = |c: char| match c {
        '\t' | '\n' | '\r' | '\u{2028}' | '\u{2029}' => ' ',
        '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => '?',
        _ if c.is_control() => '?',
        _ => c,
    };
    text.chars().map(tame).collect()
}

/// A path as text that is safe for a terminal.
pub fn shown(path: &Path) -> String {
    printable(&path.to_string_lossy())
}

/// `text`, printable and at most `most` characters long.
pub fn clipped(text: &str, most: usize) -> String {
    match text.char_indices().nth(most) {
        Some(_) => printable(&text.chars().take(most.saturating_sub(3)).collect::<String>()) + "...",
        None => printable(text),
    }
}

/// `text` in quotes, for a message.
pub fn quoted(text: &str) -> String {
    format!("\"{}\"", clipped(text, LONGEST_QUOTE))
}

/// Whether two names differ only in letter case, surrounding spaces, or how their words are joined.
pub fn same_name(a: &str, b: &str) -> bool {
    folded(a).eq(folded(b))
}

/// Whether two players' names differ only in letter case or surrounding spaces.
pub fn same_person(a: &str, b: &str) -> bool {
    let [a, b] = [a, b].map(|name| name.trim().chars().flat_map(char::to_lowercase));
    a.eq(b)
}

fn folded(name: &str) -> impl Iterator<Item = char> {
    name.trim().chars().flat_map(char::to_lowercase).map(|c| if matches!(c, '-' | ' ') { '_' } else { c })
}

/// From 0, nothing alike, to 1.
pub fn likeness(typed: &str, known: &str) -> f64 {
    let [typed, known] = [typed, known].map(|name| folded(name).take(LONGEST_QUOTE).collect::<String>());
    // Edit distance is best for slips of the finger, and Jaro-Winkler for a name cut short.
    (strsim::normalized_damerau_levenshtein(&typed, &known) + strsim::jaro_winkler(&typed, &known)) / 2.0
}

/// The known name that is most like `typed`. The first wins a tie.
pub fn nearest<T: AsRef<str>>(typed: &str, known: impl IntoIterator<Item = T>) -> Option<T> {
    let scored = known.into_iter().map(|name| (likeness(typed, name.as_ref()), name));
    scored.min_by(|a, b| b.0.total_cmp(&a.0)).map(|(_, name)| name)
}

/// The one of `choices` that `typed` names, or a message that offers the nearest and lists them all.
pub fn choose<T: Clone + ToString>(what: &str, typed: &str, choices: &[T]) -> Result<T, String> {
    let names: Vec<String> = choices.iter().map(T::to_string).collect();
    match names.iter().position(|name| same_name(name, typed)) {
        Some(found) => Ok(choices[found].clone()),
        None => Err(format!(
            "unknown {what} {}; did you mean \"{}\"? The choices are {}",
            quoted(typed),
            nearest(typed, &names).map_or("", String::as_str),
            names.join(", ")
        )),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn nothing_that_a_terminal_obeys_is_left() {
        assert_eq!(printable("a\x1b[2Jb\u{9b}c\x07\u{202e}d\r\né"), "a?[2Jb?c??d  é");
    }

    #[test]
    fn long_text_is_cut_between_characters() {
        assert_eq!(clipped("ééééééé", 6), "ééé...");
        assert_eq!(clipped("éééééé", 6), "éééééé");
    }

    #[test]
    fn the_nearest_name_forgives_slips_and_short_forms() {
        let known = ["early_turn", "late_turn", "resolver", "pivot", "missed_tap"];
        for (typed, meant) in [("lat_turn", "late_turn"), ("RESLOVER", "resolver"), ("early", "early_turn")] {
            assert_eq!(nearest(typed, known), Some(meant));
        }
    }
}
