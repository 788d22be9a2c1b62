//! How tunes are written down.
//!
//! A bar is sixteen steps, written as words. Each is a pitch, and then `:STEPS` if it lasts longer than one.
//!
//! | Pitch | Meaning |
//! |---|---|
//! | `A4`, `G#4`, `Bb4` | That note |
//! | `1`, `3`, `5`, `8`, `10`, `12` | That degree of the bar's chord |
//! | `x` | The instrument as it is, for a drum |
//! | `.` | A rest |

pub const STEPS_A_BAR: u32 = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WrittenNote {
    /// Steps into the bar.
    pub start: u32,
    pub steps: u32,
    /// From A4, or from the instrument's own pitch. `None` for a rest.
    pub semitones: Option<i32>,
}

/// The notes and rests of `bar`, over a `chord` such as `Am` or `Bb`.
pub fn read(bar: &str, chord: &str) -> impl Iterator<Item = WrittenNote> {
    bar.split_ascii_whitespace().scan(0, move |position, word| {
        let (pitch, steps) = word.split_once(':').unwrap_or((word, "1"));
        let steps = steps.parse().ok()?;
        let start = std::mem::replace(position, *position + steps);
        let semitones = if pitch == "." { None } else { Some(semitones(pitch, chord)?) };
        Some(WrittenNote { start, steps, semitones })
    })
}

fn semitones(pitch: &str, chord: &str) -> Option<i32> {
    let (root, quality) = letter(chord)?;
    // Roots stay within half an octave of A, so that the bass does not leap between chords.
    let root = (root + 6).rem_euclid(12) - 6;
    let third = if quality == "m" { 3 } else { 4 };
    Some(match pitch {
        "x" => 0,
        "1" => root,
        "3" => root + third,
        "5" => root + 7,
        "8" => root + 12,
        "10" => root + 12 + third,
        "12" => root + 19,
        _ => {
            let (semitones, octave) = letter(pitch)?;
            semitones + 12 * (octave.parse::<i32>().ok()? - 4)
        }
    })
}

/// The semitones from A to the note that `text` begins with, and the rest of it.
fn letter(text: &str) -> Option<(i32, &str)> {
    let (letter, rest) = text.split_at_checked(1)?;
    let natural = "C D EF G A B".find(letter)? as i32 - 9;
    Some(match rest.split_at_checked(1) {
        Some(("#", rest)) => (natural + 1, rest),
        Some(("b", rest)) => (natural - 1, rest),
        _ => (natural, rest),
    })
}
