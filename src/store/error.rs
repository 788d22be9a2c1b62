//! What is wrong with a file, where, and what to do about it.

use std::path::Path;
use std::{fmt, io};

use crate::text::{printable, shown};

/// A place in a text file, counted from 1, with columns in characters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LineColumn {
    pub line: usize,
    pub column: usize,
}

impl LineColumn {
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
    pub place: Option<LineColumn>,
    /// The cause, a semicolon, and the remedy.
    pub message: String,
}

impl FileError {
    pub fn new(file: &Path, message: impl AsRef<str>) -> Self {
        Self { file: shown(file), place: None, message: printable(message.as_ref()) }
    }

    pub fn at(self, place: LineColumn) -> Self {
        Self { place: Some(place), ..self }
    }

    pub fn into_warning(self) -> FileWarning {
        FileWarning(self)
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

/// Something in a file that is accepted, but is probably not what its author wanted.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FileWarning(FileError);

impl FileWarning {
    /// For the game's own screen, where a whole path would crowd out the cause.
    pub fn brief(&self) -> String {
        let FileError { file, place, message } = &self.0;
        let name = Path::new(file).file_name().unwrap_or_default().to_string_lossy();
        let line = place.map_or(String::new(), |place| format!(", line {}", place.line));
        format!("Warning: {message} ({name}{line})")
    }
}

impl fmt::Display for FileWarning {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        FileError { message: format!("warning: {}", self.0.message), ..self.0.clone() }.fmt(f)
    }
}

/// What a file held, and the warnings that the player should be shown.
#[derive(Clone, Debug, Default)]
pub struct Loaded<T> {
    pub value: T,
    pub warnings: Vec<FileWarning>,
}

impl fmt::Display for FileError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.place {
            Some(LineColumn { line, column }) => {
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
