use encoding_rs::*;

use super::{FileError, LineColumn, Path, decode};

const CLEAN: &str = "name = \"Café\"\n\nsecond = 2\n";

/// The text, and the doubt about it.
fn read(bytes: impl Into<Vec<u8>>) -> Result<(String, Option<String>), FileError> {
    let path = Path::new("f");
    let (text, legacy) = decode(path, bytes.into(), |_, text| Ok(text))?;
    Ok((text, legacy.and_then(|legacy| legacy.doubt(path)).map(|doubt| doubt.to_string())))
}

fn utf16(text: &str, order: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(order).collect()
}

#[test]
fn every_way_of_saving_reads_the_same() {
    for line_end in ["\n", "\r\n", "\r", "\r\r\n"] {
        let text = CLEAN.replace('\n', line_end);
        let marked = format!("\u{feff}{text}");
        for bytes in [
            text.clone().into_bytes(),
            marked.clone().into_bytes(),
            marked.replace("second", "\u{feff}second").into_bytes(),
            format!("\u{feff}{marked}\x1a").into_bytes(),
            WINDOWS_1252.encode(&text).0.into_owned(),
            utf16(&text, u16::to_le_bytes),
            utf16(&text, u16::to_be_bytes),
            utf16(&marked, u16::to_le_bytes),
            utf16(&marked, u16::to_be_bytes),
        ] {
            assert_eq!(read(bytes.clone()), Ok((CLEAN.to_owned(), None)), "{bytes:?}");
        }
    }
}

#[test]
fn a_windows_line_added_to_utf8_spoils_neither() {
    assert_eq!(read(["é\n".as_bytes(), b"\xe9\x80\n"].concat()).unwrap().0, "é\né€\n");
}

#[test]
fn one_name_is_enough_to_tell_most_code_pages() {
    for (encoding, names) in [
        (WINDOWS_1252, "Zoë Hélène Søren João Niño Þórður Œil Conceição Bob’s äöü ÄÖÜß ç ù ²"),
        (WINDOWS_1250, "Łukasz Michał Żaneta"),
        (WINDOWS_1251, "Оля Дмитрий Олексій"),
        (KOI8_R, "Иван Дмитрий"),
        (IBM866, "Иван Дмитрий"),
        (WINDOWS_1253, "Νίκος Ελένη"),
        (WINDOWS_1255, "דוד אברהם"),
        (WINDOWS_1256, "محمد"),
        (WINDOWS_874, "สมชาย"),
        (SHIFT_JIS, "太郎 さくら"),
        (GBK, "小明 王伟"),
        (BIG5, "小明 志豪"),
        (EUC_KR, "민수 김철수"),
    ] {
        for name in names.split(' ') {
            let line = format!("name = \"{name}\"\n");
            assert_eq!(read(encoding.encode(&line).0).unwrap().0, line, "{}", encoding.name());
        }
    }
}

#[test]
fn a_comment_in_the_same_language_settles_a_close_call() {
    let text = "# Příliš žluťoučký kůň úpěl ďábelské ódy\nname = \"Jiří\"\n";
    assert_eq!(read(WINDOWS_1250.encode(text).0).unwrap().0, text);
}

#[test]
fn a_value_that_may_be_misread_is_named_and_a_comment_is_not() {
    for (encoding, value) in [
        (WINDOWS_1251, "ц"),
        (WINDOWS_1251, "Ян"),
        (WINDOWS_1250, "Jiří"),
        (WINDOWS_1254, "Ayşe"),
        (MACINTOSH, "Zoë"),
    ] {
        let doubt = read(encoding.encode(&format!("\nname = '{value}'")).0).unwrap().1.unwrap();
        assert!(
            doubt.starts_with("f, line 2, column") && doubt.contains("warning: this is not UTF-8"),
            "{doubt}"
        );
        assert_eq!(read(encoding.encode(&format!("a = 1 # {value}")).0).unwrap().1, None);
    }
}

#[test]
fn windows_1252_is_tried_when_the_guess_does_not_parse() {
    let bytes = WINDOWS_1251.encode("Дмитрий").0.into_owned();
    let only_western = |path: &Path, text: String| match &*text {
        "Äìèòðèé" => Ok(text),
        _ => Err(FileError::new(path, text)),
    };
    assert_eq!(decode(Path::new("f"), bytes.clone(), only_western).unwrap().0, "Äìèòðèé");
    let neither = decode(Path::new("f"), bytes, |path, text| Err::<(), _>(FileError::new(path, text)));
    assert_eq!(neither.err().unwrap().message, "Дмитрий");
}

#[test]
fn what_is_not_text_is_refused_with_its_place() {
    let error = read(*b"one line\nand an\0other").unwrap_err();
    assert_eq!(error.place, Some(LineColumn { line: 2, column: 7 }));
    let mut cut = utf16("\u{feff}a\nbc", u16::to_le_bytes);
    cut.pop();
    assert_eq!(read(cut).unwrap_err().place, Some(LineColumn { line: 2, column: 2 }));
}
