//! What is wrong with a file, where, and what to do about it.

use std::path::Path;
use std::{fmt, io};

use crate::text::{printable, shown};

/// A place in a text file, counted from 1, with columns in characters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    pub line: usize,
    pub column: usize,
}

impl Place {
    /// The place of the byte at `offset`.
    pub fn of(text: &str, offset: usize) -> Self {
        let before = &text.as_bytes()[..offset.min(text.len())];
        let line_start = before.iter().rposition(|&byte| byte == b'\n').map_or(0, |at| at + 1);
        Self {
            line: before.iter().filter(|&&byte| byte == b'\n').count() + 1,
            column: String::from_utf8_lossy(&before[line_start..]).chars().count() + 1,
        }
    }
}

/// It displays as one line that is safe for a terminal, whatever the file or its name held.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FileError {
    pub file: String,
    pub place: Option<Place>,
    /// The cause, a semicolon, and the remedy.
    pub message: String,
}

impl FileError {
    pub fn new(file: &Path, message: impl AsRef<str>) -> Self {
        Self { file: shown(file), place: None, message: printable(message.as_ref()) }
    }

    pub fn at(self, place: Place) -> Self {
        Self { place: Some(place), ..self }
    }

    pub fn reading(file: &Path, error: &io::Error) -> Self {
        Self::new(file, format!("cannot be read: {}", explain(error)))
    }

    pub fn writing(file: &Path, error: &io::Error) -> Self {
        Self::new(file, format!("cannot be written: {}", explain(error)))
    }

    pub fn too_large(file: &Path, kind: &str, limit: u64) -> Self {
        let message = format!(
            "too large: the limit for a {kind} is {} MiB; check that it is the right file, or make it smaller",
            limit >> 20
        );
        Self::new(file, message)
    }

    pub fn newer_format(file: &Path, found: impl fmt::Display, known: impl fmt::Display) -> Self {
        let message = format!(
            "format {found} is newer than this termkreep, which reads format {known}; upgrade termkreep to use it"
        );
        Self::new(file, message)
    }
}

impl fmt::Display for FileError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.place {
            Some(Place { line, column }) => {
                write!(f, "{}, line {line}, column {column}: {}", self.file, self.message)
            }
            None => write!(f, "{}: {}", self.file, self.message),
        }
    }
}

impl std::error::Error for FileError {}

fn explain(error: &io::Error) -> String {
    use io::ErrorKind::*;
    let known = match error.kind() {
        NotFound => "no such file or folder; check the path",
        PermissionDenied => "permission denied; check who owns it and its folder",
        IsADirectory => "it is a folder (a directory); name a file",
        NotADirectory | AlreadyExists => "a file stands where its folder should be; move that file away",
        StorageFull | QuotaExceeded => "the disk is full; free some space",
        FileTooLarge => "the system allows no larger file; raise that limit or use another disk",
        ReadOnlyFilesystem => "the disk is read-only; use a folder that can be written",
        _ => return format!("{error}; check the path and the disk"),
    };
    known.to_owned()
}
