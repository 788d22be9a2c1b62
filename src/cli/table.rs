//! Rows of text in columns, for the commands that list things.

use unicode_width::UnicodeWidthStr;

/// The first line is the heading.
pub fn aligned<const COLUMNS: usize>(lines: &[[String; COLUMNS]]) -> String {
    let widest = |column: usize| lines.iter().map(|line| line[column].width()).max().unwrap_or(0);
    let widths: Vec<usize> = (0..COLUMNS).map(widest).collect();
    let padded = |(cell, width): (&String, &usize)| cell.clone() + &" ".repeat(width - cell.width() + 2);
    let joined = lines.iter().map(|line| line.iter().zip(&widths).map(padded).collect::<String>());
    joined.map(|line| line.trim_end().to_owned() + "\n").collect()
}
