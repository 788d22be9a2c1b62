//! The one reader of files: bounded, and at ease with however an editor saved the text.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::error::{FileError, Place};

/// A kind of file, and the most bytes that one may have.
#[derive(Clone, Copy)]
pub struct Limit {
    pub kind: &'static str,
    pub bytes: u64,
}

/// Every byte of a file, a pipe or a device, unless there are more than the limit.
pub fn read_bytes(path: &Path, limit: Limit) -> Result<Vec<u8>, FileError> {
    let failed = |error: io::Error| FileError::reading(path, &error);
    let too_large = || FileError::too_large(path, limit.kind, limit.bytes);
    let file = File::open(path).map_err(failed)?;
    let stated = file.metadata().map_err(failed)?.len();
    if stated > limit.bytes {
        return Err(too_large());
    }
    let mut bytes = Vec::with_capacity(stated as usize);
    file.take(limit.bytes + 1).read_to_end(&mut bytes).map_err(failed)?;
    if bytes.len() as u64 > limit.bytes { Err(too_large()) } else { Ok(bytes) }
}

/// A file's text, with `\n` line ends.
pub fn read(path: &Path, limit: Limit) -> Result<String, FileError> {
    decode(path, read_bytes(path, limit)?)
}

/// Like [`read`], for a file that the game looks for by itself and that need not exist.
pub fn read_if_present(path: &Path, limit: Limit) -> Result<Option<String>, FileError> {
    if is_present(path)? { read(path, limit).map(Some) } else { Ok(None) }
}

/// Whether an ordinary file is there. Anything else is an error, since opening a pipe that nobody
/// named could wait for ever.
pub fn is_present(path: &Path) -> Result<bool, FileError> {
    match fs::metadata(path) {
        Ok(found) if found.is_file() => Ok(true),
        Ok(_) => Err(FileError::new(path, "it is a folder, a pipe or a device; put an ordinary file there")),
        Err(_) if path.is_symlink() => Err(FileError::new(path, "it is a broken link; mend or remove it")),
        Err(error) if matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory) => {
            Ok(false)
        }
        Err(error) => Err(FileError::reading(path, &error)),
    }
}

pub fn decode(path: &Path, bytes: Vec<u8>) -> Result<String, FileError> {
    let marked = Encoding::for_bom(&bytes).map(|(encoding, _)| encoding);
    let text = match marked.or_else(|| unmarked_utf16(&bytes)) {
        Some(encoding) if encoding != UTF_8 => from_utf16(path, encoding, &bytes)?,
        _ => String::from_utf8(bytes).unwrap_or_else(|error| from_mixed(error.as_bytes())),
    };
    let text = tidy(text);
    match text.find('\0') {
        Some(at) => {
            let message = "this is not text, or it mixes encodings (it holds a NUL byte); save it as UTF-8";
            Err(FileError::new(path, message).at(Place::of(&text, at)))
        }
        None => Ok(text),
    }
}

/// Mostly-ASCII text in UTF-16 has a zero in every other byte.
fn unmarked_utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    let pairs = bytes.chunks_exact(2).take(2048);
    let zeros = |side: usize| pairs.clone().filter(|pair| pair[side] == 0 && pair[1 - side] != 0).count();
    let (encoding, count) = if zeros(0) > zeros(1) { (UTF_16BE, zeros(0)) } else { (UTF_16LE, zeros(1)) };
    (count * 4 > pairs.len()).then_some(encoding)
}

fn from_utf16(path: &Path, encoding: &'static Encoding, bytes: &[u8]) -> Result<String, FileError> {
    let (text, damaged) = encoding.decode_without_bom_handling(bytes);
    if damaged {
        let text = tidy(text.into_owned());
        let place = Place::of(&text, text.find(char::REPLACEMENT_CHARACTER).unwrap_or(0));
        return Err(
            FileError::new(path, "this UTF-16 text is cut short or damaged; save it as UTF-8").at(place)
        );
    }
    Ok(text.into_owned())
}

/// Line by line, because a UTF-8 file may have had Windows-1252 lines appended to it.
fn from_mixed(bytes: &[u8]) -> String {
    let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
    let mut text = String::with_capacity(bytes.len());
    for line in bytes.split_inclusive(|&byte| byte == b'\n') {
        match str::from_utf8(line) {
            Ok(line) => text.push_str(line),
            Err(_) => text.push_str(&WINDOWS_1252.decode_without_bom_handling(line).0),
        }
    }
    text
}

/// Drops byte-order marks and DOS's end-of-file mark, and makes every line end `\n`.
fn tidy(mut text: String) -> String {
    text.truncate(text.trim_end_matches('\x1a').len());
    text.drain(..text.len() - text.trim_start_matches('\u{feff}').len());
    if !text.contains('\r') {
        return text;
    }
    let mut tidied = String::with_capacity(text.len());
    for line in text.split_inclusive('\n') {
        // Converting line ends twice leaves `\r\r\n`, which is still one.
        let (body, end) =
            line.strip_suffix('\n').map_or((line, ""), |body| (body.trim_end_matches('\r'), "\n"));
        tidied.push_str(&body.replace('\r', "\n"));
        tidied.push_str(end);
    }
    tidied
}

#[cfg(test)]
mod tests {
    use super::*;

    const CLEAN: &str = "name = \"Café\"\n\nsecond = 2\n";

    fn decoded(bytes: impl Into<Vec<u8>>) -> Result<String, FileError> {
        decode(Path::new("f"), bytes.into())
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
                format!("\u{feff}{marked}\x1a").into_bytes(),
                WINDOWS_1252.encode(&text).0.into_owned(),
                utf16(&text, u16::to_le_bytes),
                utf16(&text, u16::to_be_bytes),
                utf16(&marked, u16::to_le_bytes),
                utf16(&marked, u16::to_be_bytes),
            ] {
                assert_eq!(decoded(bytes.clone()).unwrap(), CLEAN, "{bytes:?}");
            }
        }
    }

    #[test]
    fn a_windows_line_added_to_utf8_spoils_neither() {
        assert_eq!(decoded(["é\n".as_bytes(), b"\xe9\x80\n"].concat()).unwrap(), "é\né€\n");
    }

    #[test]
    fn what_is_not_text_is_refused_with_its_place() {
        let error = decoded(*b"one line\nand an\0other").unwrap_err();
        assert_eq!(error.place, Some(Place { line: 2, column: 7 }));
        let mut cut = utf16("\u{feff}a\nbc", u16::to_le_bytes);
        cut.pop();
        assert_eq!(decoded(cut).unwrap_err().place, Some(Place { line: 2, column: 2 }));
    }

    #[test]
    fn the_limit_is_exact() {
        let file = tempfile::NamedTempFile::new().unwrap();
        fs::write(&file, "12345").unwrap();
        assert_eq!(read(file.path(), Limit { kind: "test", bytes: 5 }).unwrap(), "12345");
        assert!(read(file.path(), Limit { kind: "test", bytes: 4 }).is_err());
    }
}
