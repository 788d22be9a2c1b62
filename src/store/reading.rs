//! Reading a whole file, up to a limit on its size.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;

use super::encoding;
use super::error::{FileError, Loaded};

/// A kind of file, and the most bytes that one may have. Messages give that in whole MiB.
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

/// What `parse` makes of a TOML file, with a warning if a value's encoding had to be guessed.
pub fn read_toml<T>(
    path: &Path,
    limit: Limit,
    parse: impl Fn(&Path, String) -> Result<T, FileError>,
) -> Result<Loaded<T>, FileError> {
    decode_toml(path, read_bytes(path, limit)?, parse)
}

/// Like [`read_toml`], for a file that the game makes when it first has something to save.
pub fn read_toml_or_default<T: Default>(
    path: &Path,
    limit: Limit,
    parse: impl Fn(&Path, String) -> Result<T, FileError>,
) -> Result<Loaded<T>, FileError> {
    if is_present(path)? { read_toml(path, limit, parse) } else { Ok(Loaded::default()) }
}

/// Like [`read_toml`], for bytes that have been read.
pub fn decode_toml<T>(
    path: &Path,
    bytes: Vec<u8>,
    parse: impl Fn(&Path, String) -> Result<T, FileError>,
) -> Result<Loaded<T>, FileError> {
    let (value, legacy) = encoding::decode(path, bytes, parse)?;
    Ok(Loaded { value, warnings: legacy.and_then(|legacy| legacy.doubt(path)).into_iter().collect() })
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_limit_is_exact() {
        let file = tempfile::NamedTempFile::new().unwrap();
        fs::write(&file, "12345").unwrap();
        assert_eq!(read_bytes(file.path(), Limit { kind: "test", bytes: 5 }).unwrap(), b"12345");
        assert!(read_bytes(file.path(), Limit { kind: "test", bytes: 4 }).is_err());
    }
}
