//! One editor's files: the level that it saves, and the copy of unsaved work that it keeps.

use std::path::{Path, PathBuf};

use super::kept::{DraftSlot, KeptDraft, Origin};
use super::{Draft, DraftSource};
use crate::store::atomic::folder_of;
use crate::store::output::write_whole;
use crate::store::share::{checksum, place};
use crate::store::{FileError, Folders, editing, levels, reading};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SaveMode {
    /// Unless the file has changed since it was read.
    IfUnchanged,
    /// As a new file in the same folder.
    Beside,
    /// Whatever the file holds now.
    Replace,
}

#[derive(Clone, Debug)]
pub struct OpenedDraft {
    /// The level as its file has it, or as it begins.
    pub saved: Draft,
    /// Work on it that was left unsaved.
    pub recovered: Option<Draft>,
    /// Where it will be saved, if that is settled.
    pub file: Option<PathBuf>,
    pub is_copy: bool,
}

pub struct DraftFile {
    folders: Result<Folders, FileError>,
    origin: Origin,
    slot: Option<DraftSlot>,
}

impl DraftFile {
    pub fn new(folders: Result<Folders, FileError>) -> Self {
        Self { folders, origin: Origin::default(), slot: None }
    }

    /// The unsaved work that could be opened.
    pub fn others_kept(&self) -> Vec<KeptDraft> {
        self.folders.as_ref().map_or(Vec::new(), |folders| KeptDraft::all(&folders.drafts()))
    }

    /// Turns to another level. What was kept of this one stays in the drafts folder.
    ///
    /// # Errors
    /// It cannot be read, and nothing has changed.
    pub fn open(&mut self, source: &DraftSource) -> Result<OpenedDraft, FileError> {
        let asked = match source {
            DraftSource::File(path) => Origin { file: Some(full(path)), ..Origin::default() },
            DraftSource::BuiltIn(id) => Origin { copy_of: Some(id.clone()), ..Origin::default() },
            _ => Origin::default(),
        };
        let is_wanted = |kept: &KeptDraft| match source {
            DraftSource::Latest => true,
            DraftSource::NewArena | DraftSource::NewMission => false,
            DraftSource::Kept(path) => kept.path == *path,
            _ => (&kept.origin.file, &kept.origin.copy_of) == (&asked.file, &asked.copy_of),
        };
        let mut wanted = self.others_kept().into_iter().filter(is_wanted);
        let (saved, recovered, origin, slot) =
            match wanted.find_map(|kept| Some((DraftSlot::take(&kept.path).ok()?, kept))) {
                // The work is worth having back even if its file has been spoiled since.
                Some((slot, KeptDraft { draft, origin, .. })) => {
                    let saved = read(&origin, draft.goal().is_some())
                        .map_or_else(|_| Draft::new_arena(), |(saved, _)| saved);
                    (saved, Some(draft), origin, Some(slot))
                }
                None => {
                    if let DraftSource::Kept(path) = source {
                        return Err(FileError::new(path, "another editor has taken this draft"));
                    }
                    let (saved, checksum) = read(&asked, *source == DraftSource::NewMission)?;
                    (saved, None, Origin { checksum, ..asked }, None)
                }
            };
        (self.origin, self.slot) = (origin, slot);
        Ok(OpenedDraft {
            saved,
            recovered,
            file: self.origin.file.clone(),
            is_copy: self.origin.copy_of.is_some(),
        })
    }

    /// The file as it is now, which the next save may then replace.
    pub fn reread(&mut self) -> Result<Draft, FileError> {
        let (draft, checksum) = read(&self.origin, false)?;
        self.origin.checksum = checksum;
        Ok(draft)
    }

    /// Keeps `unsaved` in the drafts folder, in place of what was kept before.
    pub fn keep(&mut self, unsaved: Option<&Draft>) -> Result<(), FileError> {
        let Some(draft) = unsaved else {
            self.slot.take().into_iter().for_each(DraftSlot::remove);
            return Ok(());
        };
        let slot = match self.slot.take() {
            Some(slot) => slot,
            None => DraftSlot::new(&self.folders.clone()?.drafts())?,
        };
        self.slot.insert(slot).write(draft, &self.origin)
    }

    /// Returns the file, or `None` if it has changed and `mode` forbids replacing it.
    ///
    /// # Errors
    /// It cannot be written, and is as it was.
    pub fn save(&mut self, draft: &Draft, mode: SaveMode) -> Result<Option<PathBuf>, FileError> {
        let (path, bytes) = match (&self.origin.file, mode) {
            (None, _) | (_, SaveMode::Beside) => {
                let (folder, id) = match &self.origin.file {
                    Some(file) => (folder_of(file).to_owned(), levels::id_of(file)),
                    None => (self.folders.clone()?.levels(), draft.name()),
                };
                let text = draft.named().text();
                (full(&place(&folder, &id, &text)?), text.into_bytes())
            }
            (Some(path), _) => {
                let old = bytes_of(path)?;
                let has_changed =
                    old.as_deref().is_some_and(|old| Some(checksum(old)) != self.origin.checksum);
                if has_changed && mode == SaveMode::IfUnchanged {
                    return Ok(None);
                }
                let bytes = match old.filter(|_| !has_changed) {
                    Some(old) => {
                        editing::rewritten(path, old, levels::LIMIT, Draft::parse, |_| draft.document())?
                    }
                    None => draft.text().into_bytes(),
                };
                write_whole(path, &bytes)?;
                (path.clone(), bytes)
            }
        };
        self.origin = Origin { file: Some(path.clone()), checksum: Some(checksum(&bytes)), copy_of: None };
        self.keep(None).map(|()| Some(path))
    }
}

/// An absolute path, so that a kept draft finds its file from any working directory.
fn full(path: &Path) -> PathBuf {
    let resolved =
        folder_of(path).canonicalize().ok().zip(path.file_name()).map(|(folder, name)| folder.join(name));
    // On Windows a canonical path has a prefix that nobody would type.
    resolved
        .filter(|_| cfg!(unix))
        .or_else(|| std::path::absolute(path).ok())
        .unwrap_or_else(|| path.to_owned())
}

fn bytes_of(path: &Path) -> Result<Option<Vec<u8>>, FileError> {
    reading::is_present(path)?.then(|| reading::read_bytes(path, levels::LIMIT)).transpose()
}

/// The level as it is saved, and its file's checksum.
fn read(origin: &Origin, is_mission: bool) -> Result<(Draft, Option<u32>), FileError> {
    match (&origin.file, &origin.copy_of) {
        (Some(path), _) => match bytes_of(path)? {
            Some(bytes) => {
                let sum = checksum(&bytes);
                Ok((reading::decode_toml(path, bytes, Draft::parse)?.value, Some(sum)))
            }
            None => Ok((Draft::new(Some(path), is_mission), None)),
        },
        (None, Some(id)) => Ok((Draft::built_in(id)?, None)),
        (None, None) => Ok((Draft::new(None, is_mission), None)),
    }
}
