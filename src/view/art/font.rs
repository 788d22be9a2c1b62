//! Two pixel fonts of capitals, digits and a little punctuation.

use super::{Sheet, Sprite};
use crate::view::space::{Px, px};

/// What each of a font's sheets holds.
const LETTERS: [&str; 4] = ["ABCDEFGHIJKLMNO", "PQRSTUVWXYZ0123", "456789!?.:-+' ", ",/()%_=<>[];"];

/// The fonts have no room for accents, so these capitals are written plain.
const ACCENTED: [(&str, &str); 23] = [
    ("A", "ÀÁÂÃÄÅĀĂĄẠẢẤẦẨẪẬẮẰẲẴẶ"),
    ("AE", "Æ"),
    ("C", "ÇĆĈĊČ"),
    ("D", "ÐĎĐ"),
    ("E", "ÈÉÊËĒĔĖĘĚẸẺẼẾỀỂỄỆ"),
    ("G", "ĜĞĠĢ"),
    ("H", "ĤĦ"),
    ("I", "ÌÍÎÏĨĪĬĮİỈỊ"),
    ("J", "Ĵ"),
    ("K", "Ķ"),
    ("L", "ĹĻĽĿŁ"),
    ("N", "ÑŃŅŇ"),
    ("O", "ÒÓÔÕÖØŌŎŐƠỌỎỐỒỔỖỘỚỜỞỠỢ"),
    ("OE", "Œ"),
    ("R", "ŔŖŘ"),
    ("S", "ŚŜŞŠȘ"),
    ("T", "ŢŤŦȚ"),
    ("TH", "Þ"),
    ("U", "ÙÚÛÜŨŪŬŮŰŲƯỤỦỨỪỬỮỰ"),
    ("W", "Ŵ"),
    ("Y", "ÝŶŸỲỴỶỸ"),
    ("Z", "ŹŻŽ"),
    ("'", "’"),
];

/// `text` in capitals with no accents.
fn capitals(text: &str) -> impl Iterator<Item = char> {
    let is_accent = |letter: &char| ('\u{300}'..='\u{36f}').contains(letter);
    text.chars().flat_map(char::to_uppercase).filter(move |letter| !is_accent(letter)).flat_map(|letter| {
        let row = ACCENTED.iter().find(|(_, accented)| !letter.is_ascii() && accented.contains(letter));
        row.map_or("", |(plain, _)| plain).chars().chain(row.is_none().then_some(letter))
    })
}

#[derive(Clone, Copy, Debug)]
pub struct Font {
    sheets: &'static [Sheet; 4],
    /// How many pixels wide an upright stroke is.
    weight: i32,
    /// Letters that are drawn from these instead, each at its own width.
    broad: &'static [(char, Sheet)],
}

impl Font {
    pub const BOLD: Self = Self { sheets: &LARGE, weight: 2, broad: &BOLD_BROAD };
    pub const LARGE: Self = Self { sheets: &LARGE, weight: 1, broad: &[] };
    pub const SMALL: Self = Self { sheets: &SMALL, weight: 1, broad: &[] };
    /// Easier to read than [`Self::SMALL`], where there is room.
    pub const SMALL_BROAD: Self = Self { broad: &SMALL_BROAD, ..Self::SMALL };

    /// Not an accented letter on its own, which is a key's name and would read as another key's.
    pub fn can_write(text: &str) -> bool {
        let is_lone_accented = |word: &str| !word.is_ascii() && word.chars().count() == 1;
        capitals(text).all(|letter| Self::SMALL.glyph(letter).is_some())
            && !text.split(|letter: char| !letter.is_alphabetic()).any(is_lone_accented)
    }

    fn glyph(self, letter: char) -> Option<Sprite> {
        if let Some(sheet) = self.broad_sheet(letter) {
            return Some(sheet.frame(0));
        }
        let mut sheets = LETTERS.iter().zip(self.sheets);
        sheets.find_map(|(letters, sheet)| Some(sheet.frame(letters.find(letter)?)))
    }

    fn broad_sheet(self, letter: char) -> Option<Sheet> {
        self.broad.iter().find(|&&(own, _)| own == letter).map(|&(_, sheet)| sheet)
    }

    fn advance(self, letter: char) -> i32 {
        if letter == ' ' {
            3
        } else {
            self.broad_sheet(letter).unwrap_or(self.sheets[0]).frame(0).size().x + self.weight
        }
    }

    pub fn measure(self, text: &str) -> Px {
        let width: i32 = capitals(text).map(|letter| self.advance(letter)).sum();
        px((width - 1).max(0), self.sheets[0].frame(0).size().y)
    }

    /// Calls `visit` with each pixel of `text`. A letter that the font lacks is left blank.
    pub fn trace(self, text: &str, mut visit: impl FnMut(Px)) {
        let mut left = 0;
        for letter in capitals(text) {
            if let Some(glyph) = self.glyph(letter) {
                glyph.each(|at, _| (0..self.weight).for_each(|smear| visit(at + px(left + smear, 0))));
            }
            left += self.advance(letter);
        }
    }
}

#[rustfmt::skip]
const LARGE: [Sheet; 4] = [
    Sheet(&[
        ".###. ####. .#### ####. ##### ##### .#### #...# ##### ....# #...# #.... #...# #...# .###.",
        "#...# #...# #.... #...# #.... #.... #.... #...# ..#.. ....# #..#. #.... ##.## ##..# #...#",
        "#...# #...# #.... #...# #.... #.... #.... #...# ..#.. ....# #.#.. #.... ##### ##..# #...#",
        "##### ####. #.... #...# ####. ####. #..## ##### ..#.. ....# ##... #.... #.#.# #.#.# #...#",
        "#...# #...# #.... #...# #.... #.... #...# #...# ..#.. ....# #.#.. #.... #...# #..## #...#",
        "#...# #...# #.... #...# #.... #.... #...# #...# ..#.. #...# #..#. #.... #...# #..## #...#",
        "#...# ####. .#### ####. ##### #.... .#### #...# ##### .###. #...# ##### #...# #...# .###.",
    ]),
    Sheet(&[
        "####. .###. ####. .#### ##### #...# #...# #...# #...# #...# ##### .###. ..#.. ####. ####.",
        "#...# #...# #...# #.... ..#.. #...# #...# #...# #...# #...# ....# #...# .##.. ....# ....#",
        "#...# #...# #...# #.... ..#.. #...# #...# #...# .#.#. #...# ...#. #...# ..#.. ....# ....#",
        "####. #...# ####. .###. ..#.. #...# #...# #.#.# ..#.. .###. ..#.. #...# ..#.. .###. .###.",
        "#.... #...# #..#. ....# ..#.. #...# .#.#. ##### .#.#. ..#.. .#... #...# ..#.. #.... ....#",
        "#.... #..#. #...# ....# ..#.. #...# .#.#. ##.## #...# ..#.. #.... #...# ..#.. #.... ....#",
        "#.... .##.# #...# ####. ..#.. .###. ..#.. #...# #...# ..#.. ##### .###. .###. ##### ####.",
    ]),
    Sheet(&[
        "#...# ##### .###. ##### .###. .###. ..#.. .###. ..... ..... ..... ..... ..#.. .....",
        "#...# #.... #.... ....# #...# #...# ..#.. #...# ..... ..... ..... ..#.. ..#.. .....",
        "#...# #.... #.... ....# #...# #...# ..#.. ....# ..... ..#.. ..... ..#.. ..... .....",
        "##### ####. ####. ...#. .###. .#### ..#.. ..##. ..... ..... .###. ##### ..... .....",
        "....# ....# #...# ..#.. #...# ....# ..#.. ..#.. ..... ..... ..... ..#.. ..... .....",
        "....# ....# #...# ..#.. #...# ....# ..... ..... ..... ..#.. ..... ..#.. ..... .....",
        "....# ####. .###. ..#.. .###. .###. ..#.. ..#.. ..#.. ..... ..... ..... ..... .....",
    ]),
    Sheet(&[
        "..... ....# ...#. .#... ##..# ..... ..... ...#. .#... .###. .###. .....",
        "..... ....# ..#.. ..#.. ##..# ..... ..... ..#.. ..#.. .#... ...#. .....",
        "..... ...#. .#... ...#. ...#. ..... ##### .#... ...#. .#... ...#. ..#..",
        "..... ..#.. .#... ...#. ..#.. ..... ..... #.... ....# .#... ...#. .....",
        "..... .#... .#... ...#. .#... ..... ##### .#... ...#. .#... ...#. .....",
        "..#.. #.... ..#.. ..#.. #..## ..... ..... ..#.. ..#.. .#... ...#. ..#..",
        ".#... #.... ...#. .#... #..## ##### ..... ...#. .#... .###. .###. .#...",
    ]),
];

/// In five columns, a bold stroke fills these in.
const BOLD_BROAD: [(char, Sheet); 2] = [
    ('M', Sheet(&["#.....#", "##...##", "#.#.#.#", "#..#..#", "#.....#", "#.....#", "#.....#"])),
    ('W', Sheet(&["#.....#", "#.....#", "#.....#", "#..#..#", "#.#.#.#", "##...##", "#.....#"])),
];

/// In three columns these look too much like each other, and like H.
const SMALL_BROAD: [(char, Sheet); 3] = [
    ('M', Sheet(&["#...#", "##.##", "#.#.#", "#...#", "#...#"])),
    ('N', Sheet(&["#..#", "##.#", "#.##", "#..#", "#..#"])),
    ('W', Sheet(&["#...#", "#...#", "#.#.#", "##.##", "#...#"])),
];

#[rustfmt::skip]
const SMALL: [Sheet; 4] = [
    Sheet(&[
        ".#. ##. .## ##. ### ### .## #.# ### ..# #.# #.. #.# ### .#.",
        "#.# #.# #.. #.# #.. #.. #.. #.# .#. ..# #.# #.. ### #.# #.#",
        "### ##. #.. #.# ##. ##. #.# ### .#. ..# ##. #.. ### #.# #.#",
        "#.# #.# #.. #.# #.. #.. #.# #.# .#. #.# #.# #.. #.# #.# #.#",
        "#.# ##. .## ##. ### #.. .## #.# ### .#. #.# ### #.# #.# .#.",
    ]),
    Sheet(&[
        "##. .#. ##. .## ### #.# #.# #.# #.# #.# ### ### .#. ### ###",
        "#.# #.# #.# #.. .#. #.# #.# #.# #.# #.# ..# #.# ##. ..# ..#",
        "##. #.# ##. .#. .#. #.# #.# ### .#. .#. .#. #.# .#. ### .##",
        "#.. ### #.# ..# .#. #.# #.# ### #.# .#. #.. #.# .#. #.. ..#",
        "#.. .## #.# ##. .#. ### .#. #.# #.# .#. ### ### ### ### ###",
    ]),
    Sheet(&[
        "#.# ### ### ### ### ### .#. ##. ... ... ... ... .#. ...",
        "#.# #.. #.. ..# #.# #.# .#. ..# ... .#. ... .#. .#. ...",
        "### ### ### ..# ### ### .#. .#. ... ... ### ### ... ...",
        "..# ..# #.# .#. #.# ..# ... ... ... .#. ... .#. ... ...",
        "..# ### ### .#. ### ### .#. .#. .#. ... ... ... ... ...",
    ]),
    Sheet(&[
        "... ..# ..# #.. #.# ... ... ..# #.. ##. .## ...",
        "... ..# .#. .#. ..# ... ### .#. .#. #.. ..# .#.",
        "... .#. .#. .#. .#. ... ... #.. ..# #.. ..# ...",
        ".#. #.. .#. .#. #.. ... ### .#. .#. #.. ..# .#.",
        "#.. #.. ..# #.. #.# ### ... ..# #.. ##. .## #..",
    ]),
];
