//! A match being recorded. Ticks are encoded a few at a time, and packed and written on another thread.

use std::io::{self, Write};
use std::path::Path;
use std::sync::Arc;
use std::sync::mpsc::Receiver;

use jiff::Timestamp;
use jiff::tz::TimeZone;

use super::cursor::Cursor;
use super::file::{self, END_MARK, LARGEST_PART, LIMIT, SIGNATURE};
use super::format2::{self, Draft, PartReader, Sealed};
use super::shelf::Shelf;
use crate::scene::{Scene, clock};
use crate::store::settings::ReplaySettings;
use crate::store::worker::Worker;
use crate::store::{FileError, Folders, OutputFile};

/// A tick that is encoded alone finds the processor's caches cold, and costs several times as much.
const BATCH_TICKS: usize = 30;
/// On a deck of more tiles than this, a batch could hold up a frame.
const BATCH_TILES: i32 = 2_500;

/// Records one match. Dropping it completes the file.
pub struct Recorder {
    /// Ticks that are not yet in the draft.
    batch: Vec<Arc<Scene>>,
    draft: Option<Draft>,
    /// `None` when nothing is being saved.
    worker: Option<Worker<Sealed>>,
}

impl Recorder {
    /// Records to `path`. A file that is there stays until the new one has something to play.
    ///
    /// # Errors
    /// Nothing can be written there.
    pub fn to_file(path: &Path) -> Result<Self, FileError> {
        let mut output = OutputFile::create(path).map_err(|error| FileError::writing(path, &error))?;
        let path = path.to_owned();
        Ok(Self::start(move |blocks| write(&path, &mut output, blocks, OutputFile::publish)))
    }

    /// Records among the automatic saves, and removes the oldest of them that are over the cap.
    /// It touches the disk only on its own thread, and every failure comes from [`Self::notice`].
    pub fn automatic(settings: &ReplaySettings) -> Self {
        Self::on_shelf(Folders::find().map(|folders| Shelf::new(&folders)), settings.cap())
    }

    pub(super) fn on_shelf(shelf: Result<Shelf, FileError>, cap: u64) -> Self {
        if cap == 0 {
            return Self { batch: Vec::new(), draft: None, worker: None };
        }
        let began = Timestamp::now();
        Self::start(move |blocks| {
            let shelf = shelf?;
            let Ok(first) = blocks.recv() else { return Ok(()) };
            shelf.trim(cap);
            // Finding the time zone reads the disk.
            let (path, mut file) = shelf.create(TimeZone::system().to_datetime(began))?;
            let mut playable = false;
            let written = write(&path, &mut file, std::iter::once(first).chain(blocks), |_| {
                playable = true;
                Ok(())
            });
            if !playable {
                let _ = std::fs::remove_file(&path);
            }
            shelf.trim(cap);
            written
        })
    }

    fn start(work: impl FnOnce(Receiver<Sealed>) -> Result<(), FileError> + Send + 'static) -> Self {
        Self { batch: Vec::new(), draft: None, worker: Some(Worker::start("replay", work)) }
    }

    /// Adds a tick. Call it once after each tick of play. It never waits.
    pub fn record(&mut self, scene: Arc<Scene>) {
        if self.worker.is_none() {
            return;
        }
        let is_huge = scene.contents.width() * scene.contents.height() > BATCH_TILES;
        let is_due = is_huge || scene.outcome.is_some() || self.batch.len() + 1 == BATCH_TICKS;
        self.batch.push(scene);
        if is_due {
            self.encode_batch();
        }
    }

    fn encode_batch(&mut self) {
        std::mem::take(&mut self.batch).iter().for_each(|scene| self.encode(scene));
    }

    fn encode(&mut self, scene: &Scene) {
        if self.draft.as_ref().is_some_and(|draft| !draft.can_take(scene)) {
            self.seal();
            self.draft = None;
        }
        let draft = self.draft.get_or_insert_with(|| Draft::new(scene));
        draft.add(scene);
        // The result of a round stays up for a while, and should be on disk meanwhile.
        if draft.is_full() || scene.outcome.is_some() {
            self.seal();
        }
    }

    /// Why recording stopped, given once. The match can go on.
    pub fn notice(&mut self) -> Option<FileError> {
        self.worker.as_ref()?.failure()
    }

    /// Completes the file, and waits until it is on disk.
    ///
    /// # Errors
    /// A failure that [`Self::notice`] has not given.
    pub fn finish(mut self) -> Result<(), FileError> {
        self.encode_batch();
        self.seal();
        self.worker.take().map_or(Ok(()), Worker::finish)
    }

    fn seal(&mut self) {
        if let (Some(block), Some(worker)) = (self.draft.as_mut().and_then(Draft::seal), &self.worker) {
            worker.send(block);
        }
    }
}

impl Drop for Recorder {
    fn drop(&mut self) {
        self.encode_batch();
        self.seal();
    }
}

/// Writes a whole replay, and calls `playable` after each block.
fn write<W: Write>(
    path: &Path,
    file: &mut W,
    blocks: impl IntoIterator<Item = Sealed>,
    mut playable: impl FnMut(&mut W) -> io::Result<()>,
) -> Result<(), FileError> {
    let failed = |error: io::Error| FileError::writing(path, &error);
    file.write_all(&[&SIGNATURE[..], &format2::FORMAT.to_le_bytes()].concat()).map_err(failed)?;
    let (mut proof, mut last_setup) = (Proofreader::default(), None);
    for block in blocks {
        let setup = Some((Arc::clone(&block.info), Arc::clone(&block.deck)));
        let is_new = std::mem::replace(&mut last_setup, setup) != last_setup;
        let setup = is_new.then(|| format2::setup_part(&block.info, &block.deck));
        for part in setup.into_iter().chain([block.into_part()]) {
            let stops = format!("the replay stops at {}", clock(proof.frames));
            if proof.read(&part).is_none() {
                let message =
                    format!("{stops}, where the match holds more than a replay can; report this as a bug");
                return Err(FileError::new(path, message));
            }
            if proof.weight > LIMIT.bytes {
                let message =
                    format!("{stops}, at its limit of {} MiB unpacked; record less", LIMIT.bytes >> 20);
                return Err(FileError::new(path, message));
            }
            file.write_all(&file::framed(&part)).map_err(failed)?;
        }
        playable(file).map_err(failed)?;
    }
    file.write_all(END_MARK).map_err(failed)?;
    if proof.frames == 0 {
        return Err(FileError::new(path, "no tick was played, so nothing was recorded; play at least one"));
    }
    Ok(())
}

/// Plays each part before it is written. So whatever the reader would refuse is an error while
/// recording, and never a damaged file later.
#[derive(Default)]
struct Proofreader {
    parts: PartReader,
    cursor: Option<Cursor>,
    frames: usize,
    weight: u64,
}

impl Proofreader {
    fn read(&mut self, body: &[u8]) -> Option<()> {
        let part = self.parts.read(body).filter(|_| body.len() <= LARGEST_PART)?;
        self.weight += part.weight();
        if let Some(block) = part.block {
            let cursor = match self.cursor.take() {
                Some(cursor) => cursor.enter(&block),
                None => Cursor::start(&block, None),
            };
            self.cursor = Some(cursor?.finish()?);
            self.frames += usize::from(block.frames);
        }
        Some(())
    }
}
