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

/// The character on the same key of a US layout, for a lower-case letter of another script.
pub fn latin_twin(letter: char) -> Option<char> {
    if letter.is_ascii() {
        return None;
    }
    SCRIPTS.iter().find_map(|script| paired(letter, script, LATIN))
}

/// What a US layout calls the key that most likely typed this character.
pub fn position(c: char) -> char {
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
        for keys in ["wasdfg", "цфывап", "цфівап", "ςασδφγ", "صشسيبل", "ไฟหกดเ", "ㅈㅁㄴㅇㄹㅎ"]
        {
            assert_eq!(keys.chars().map(position).collect::<String>(), "wasdfg");
        }
        assert_eq!("שדגכע>?ю".chars().map(position).collect::<String>(), "asdfg./.");
        SCRIPTS.iter().for_each(|script| assert_eq!(script.chars().count(), LATIN.len(), "{script}"));
    }
}
