//! Which key a character came from, for terminals that send only the character.

const LATIN: &str = "qwertyuiop[]asdfghjkl;'zxcvbnm,./";

/// What other scripts' layouts put on the keys of [`LATIN`]. A space is a key of no interest.
const SCRIPTS: [&str; 7] = [
    "йцукенгшщзхъфывапролджэячсмитьбю ", // Russian
    "        ў  ї і        є          ", // Ukrainian and Belarusian, where they differ
    " ςερτυθιοπ  ασδφγηξκλ  ζχψωβνμ   ", // Greek
    "  קראטוןםפ  שדגכעיחלךף זסבהנמצתץ ",
    "ضصثقفغعهخحجدشسيبلاتنمكطئءؤر ىةوزظ",
    "ๆไำพะัีรนยบลฟหกดเ้่าสวงผปแอิืทมใฝ",
    "ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔ  ㅁㄴㅇㄹㅎㅗㅓㅏㅣ  ㅋㅌㅊㅍㅠㅜㅡ   ",
];

const SHIFTED: &str = "~!@#$%^&*()_+{}|:\"<>?";
const UNSHIFTED: &str = "`1234567890-=[]\\;',./";

/// The keys that type characters, as a US layout names them, in four runs of consecutive scan codes.
const US_ROWS: [(u16, &str); 4] =
    [(2, "1234567890-="), (16, "qwertyuiop[]"), (30, "asdfghjkl;'`"), (43, "\\zxcvbnm,./")];

/// What another layout puts on the keys of [`US_ROWS`], alone or with Shift. A space is of no interest.
type LayoutRows = [&'static str; 4];

const AZERTY: LayoutRows = ["&é\"'(-è_çà)=", "azertyuiop^$", "qsdfghjklmù²", "*wxcvbn,;:!"];
const OTHER_LAYOUTS: [LayoutRows; 7] = [
    AZERTY,
    ["1234567890°+", "           £", "          % ", "µ      ?./§"], // AZERTY, with Shift
    ["1234567890ß ", "qwertzuiopü+", "asdfghjklöä^", "#yxcvbnm,.-"], // German
    ["!\"§$%&/()=? ", "           *", "           °", "'       ;:_"], // German, with Shift
    ["1234567890[]", "',.pyfgcrl/=", "aoeuidhtns-`", "\\;qjkxbmwvz"], // Dvorak
    ["1234567890-=", "qwfpgjluy;[]", "arstdhneio'`", "\\zxcvbkm,./"], // Colemak
    ["            ", "/'          ", "            ", "/         ."], // Russian and Hebrew punctuation
];

/// The scan code of a PC keyboard's key, named as on a US layout. Linux numbers these keys the same.
pub fn scan_code(place: char) -> Option<u16> {
    US_ROWS.iter().find_map(|(first, row)| Some(first + row.find(place)? as u16))
}

/// Where the common layouts other than US put a character, each place named as on a US layout.
pub fn other_places(c: char) -> impl Iterator<Item = char> {
    OTHER_LAYOUTS.iter().filter_map(move |rows| place_in(rows, c))
}

/// Where AZERTY puts a character, named as on a US layout.
pub fn azerty_place(c: char) -> Option<char> {
    place_in(&AZERTY, c)
}

fn place_in(rows: &LayoutRows, c: char) -> Option<char> {
    rows.iter().zip(US_ROWS).find_map(|(row, (_, us))| paired(c, row, us))
}

/// Whether a character is of a script that is typed through an input method: Chinese, Japanese or Korean.
pub fn is_composed(c: char) -> bool {
    matches!(c, '\u{3000}'..='\u{9fff}' | '\u{ac00}'..='\u{d7af}' | '\u{ff00}'..='\u{ffef}')
}

/// The character on the same key of a US layout, for a lower-case letter of another script.
pub fn latin_twin(letter: char) -> Option<char> {
    if letter.is_ascii() {
        return None;
    }
    SCRIPTS.iter().find_map(|script| paired(letter, script, LATIN))
}

/// What a US layout calls the key that most likely typed this character.
pub fn position(c: char) -> char {
    let c = match c {
        // The full-width forms of ASCII, which input methods type.
        '！'..='～' => char::from_u32(u32::from(c) - 0xfee0).unwrap_or(c),
        '。' => '.',
        _ => c,
    };
    latin_twin(c).or_else(|| paired(c, SHIFTED, UNSHIFTED)).unwrap_or(c)
}

fn paired(c: char, from: &str, to: &str) -> Option<char> {
    from.chars().zip(to.chars()).find(|pair| pair.0 == c).map(|pair| pair.1)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_default_keys_are_found_in_every_script() {
        for keys in
            ["wasdfg", "цфывап", "цфівап", "ςασδφγ", "صشسيبل", "ไฟหกดเ", "ㅈㅁㄴㅇㄹㅎ", "ｗａｓｄｆｇ"]
        {
            assert_eq!(keys.chars().map(position).collect::<String>(), "wasdfg");
        }
        assert_eq!("שדגכע>?ю".chars().map(position).collect::<String>(), "asdfg./.");
        SCRIPTS.iter().for_each(|script| assert_eq!(script.chars().count(), LATIN.len(), "{script}"));
    }

    #[test]
    fn every_layout_has_an_entry_for_every_key() {
        for rows in OTHER_LAYOUTS {
            assert_eq!(rows.map(|row| row.chars().count()), US_ROWS.map(|(_, row)| row.len()), "{rows:?}");
        }
        assert_eq!("zqsd".chars().filter_map(azerty_place).collect::<String>(), "wasd");
    }
}
