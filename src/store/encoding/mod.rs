//! Bytes into text, however an editor saved them.

mod legacy;
#[cfg(test)]
mod tests;

use std::path::Path;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};
pub use legacy::LegacyText;

use super::error::{FileError, LineColumn};

const BYTE_ORDER_MARK: char = '\u{feff}';

/// Gives `parse` the text, with `\n` line ends. If its encoding is a guess that may be wrong, that
/// comes back beside the result.
pub fn decode<T>(
    path: &Path,
    bytes: Vec<u8>,
    parse: impl Fn(&Path, String) -> Result<T, FileError>,
) -> Result<(T, Option<LegacyText>), FileError> {
    let parse = |text: String| parse(path, refuse_binary(path, tidy(text))?);
    let marked = Encoding::for_bom(&bytes).map(|(encoding, _)| encoding);
    let text = match marked.or_else(|| unmarked_utf16(&bytes)) {
        Some(encoding) if encoding != UTF_8 => Ok(from_utf16(path, encoding, &bytes)?),
        _ => String::from_utf8(bytes),
    };
    let mut legacy = match text {
        Ok(text) => return Ok((parse(text)?, None)),
        Err(error) => LegacyText::guess(error.into_bytes()),
    };
    let value = match parse(legacy.text()) {
        // A wrong guess can swallow a quote or turn a no-break space into a letter.
        Err(error) if legacy.encoding != WINDOWS_1252 => {
            legacy.encoding = WINDOWS_1252;
            parse(legacy.text()).map_err(|_| error)?
        }
        parsed => parsed?,
    };
    Ok((value, (!legacy.is_certain()).then_some(legacy)))
}

fn refuse_binary(path: &Path, text: String) -> Result<String, FileError> {
    let Some(at) = text.find('\0') else { return Ok(text) };
    let message = "this is not text, or it mixes encodings (it holds a NUL byte); save it as UTF-8";
    Err(FileError::new(path, message).at(LineColumn::of(&text, at)))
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
        let place = LineColumn::of(&text, text.find(char::REPLACEMENT_CHARACTER).unwrap_or(0));
        return Err(
            FileError::new(path, "this UTF-16 text is cut short or damaged; save it as UTF-8").at(place)
        );
    }
    Ok(text.into_owned())
}

/// Drops byte-order marks and DOS's end-of-file mark, and makes every line end `\n`.
fn tidy(mut text: String) -> String {
    text.truncate(text.trim_end_matches('\x1a').len());
    if !text.contains(['\r', BYTE_ORDER_MARK]) {
        return text;
    }
    let mut tidied = String::with_capacity(text.len());
    for line in text.split_inclusive('\n') {
        // Converting line ends twice leaves `\r\r\n`, which is still one.
        let body = line.strip_suffix('\n').map_or(line, |body| body.trim_end_matches('\r'));
        for part in body.split('\r') {
            // Joining two files leaves the second one's mark at the start of a line.
            tidied.push_str(part.trim_start_matches(BYTE_ORDER_MARK));
            tidied.push('\n');
        }
        if !line.ends_with('\n') {
            tidied.pop();
        }
    }
    tidied
}
