//! Levels that travel: a level as one line of text, and putting one in the levels folder.

mod adding;
mod code;
#[cfg(test)]
mod tests;

use std::path::Path;

pub(super) use adding::place;
pub use adding::{Added, add};
pub(super) use code::checksum;
pub use code::{CodeError, has_code};

use super::toml_file::tokens;
use super::{Draft, FileError, Loaded, levels, reading};

/// A code this long fits one message in any chat.
const SHORT: usize = 400;
/// What messages call a level that came in a code.
const NO_FILE: &str = "the code";
/// A level has a few hundred, and parsing takes a few hundred bytes for each. A short code could unpack to a million.
const MOST_TOKENS: usize = 20_000;

impl Draft {
    /// Comments travel too, unless they alone keep the code from being short, or from being made.
    pub fn code(&self) -> Result<String, CodeError> {
        let named = self.named();
        let pack = |text: String| code::pack(&unless_crowded(text)?);
        match (pack(named.text()), pack(named.bare_text())) {
            (Ok(whole), Ok(bare)) if whole.len() <= SHORT || bare.len() > SHORT => Ok(whole),
            (_, bare) => bare,
        }
    }

    /// The level in the code that `text` holds, whatever a chat has put in and around it.
    pub fn of_code(text: &str) -> Result<Self, CodeError> {
        let path = Path::new(NO_FILE);
        let parse = |path: &Path, text| Self::parse(path, unless_crowded(text)?);
        let draft = reading::decode_toml(path, code::unpack(text)?, parse)?.value;
        draft.level(path)?;
        Ok(draft)
    }

    /// The level in a file, which is a level file or holds a code. It is checked.
    pub fn received(path: &Path) -> Result<Loaded<Self>, FileError> {
        reading::read_toml(path, levels::LIMIT, |path, text| {
            let draft = Self::parse(path, text.clone()).and_then(|draft| draft.level(path).map(|_| draft));
            match draft {
                Err(_) if has_code(&text) => {
                    Self::of_code(&text).map_err(|fault| FileError::new(path, fault.to_string()))
                }
                draft => draft,
            }
        })
    }
}

fn unless_crowded(text: String) -> Result<String, FileError> {
    if tokens(&text).nth(MOST_TOKENS).is_some() {
        let message = "it holds far more lines or values than a level has; send the level's file instead";
        return Err(FileError::new(Path::new(NO_FILE), message));
    }
    Ok(text)
}
