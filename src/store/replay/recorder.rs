//! A match being recorded. Ticks are encoded as they come, and packed and written on another thread.

use std::io::{self, Write};
use std::path::Path;
use std::sync::Arc;
use std::sync::mpsc::Receiver;

use super::block::{Block, END_MARK, FORMAT, LARGEST, LIMIT, Landmark, MOST_FRAMES, SIGNATURE};
use super::frame::Encoder;
use super::header::Header;
use super::shelf::Shelf;
use crate::scene::{Deck, Event, MatchInfo, Scene};
use crate::store::settings::ReplaySettings;
use crate::store::worker::Worker;
use crate::store::{FileError, Folders, Output};

/// Records one match. Dropping it completes the file.
pub struct Recorder {
    draft: Option<Draft>,
    /// `None` when nothing is being saved.
    worker: Option<Worker<Draft>>,
}

/// A block that is still growing.
struct Draft {
    info: Arc<MatchInfo>,
    deck: Arc<Deck>,
    encoder: Encoder,
    frames: u8,
    landmarks: Vec<(u8, Landmark)>,
    bytes: Vec<u8>,
}

impl Recorder {
    /// Records to `path`. A file that is there stays until the new one has something to play.
    ///
    /// # Errors
    /// Nothing can be written there.
    pub fn to_file(path: &Path) -> Result<Self, FileError> {
        let mut output = Output::create(path).map_err(|error| FileError::writing(path, &error))?;
        let path = path.to_owned();
        Ok(Self::start(move |drafts| write(&path, &mut output, drafts, Output::publish)))
    }

    /// Records among the automatic saves, and removes the oldest of them that are over the cap.
    /// It touches the disk only on its own thread, and every failure comes from [`Self::notice`].
    pub fn automatic(settings: &ReplaySettings) -> Self {
        Self::on_shelf(Folders::find().map(|folders| Shelf::new(&folders)), settings.cap())
    }

    pub(super) fn on_shelf(shelf: Result<Shelf, FileError>, cap: u64) -> Self {
        if cap == 0 {
            return Self { draft: None, worker: None };
        }
        let began = jiff::ZonedDateTime::now().datetime();
        Self::start(move |drafts| {
            let shelf = shelf?;
            let Ok(first) = drafts.recv() else { return Ok(()) };
            shelf.trim(cap);
            let (path, mut file) = shelf.create(began)?;
            let mut playable = false;
            let written = write(&path, &mut file, std::iter::once(first).chain(drafts), |_| {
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

    fn start(work: impl FnOnce(Receiver<Draft>) -> Result<(), FileError> + Send + 'static) -> Self {
        Self { draft: None, worker: Some(Worker::start("replay", work)) }
    }

    /// Adds a tick. Call it once after each tick of play. It never waits.
    pub fn record(&mut self, scene: &Scene) {
        if self.worker.is_none() {
            return;
        }
        if self.draft.as_ref().is_some_and(|draft| draft.info != scene.info || draft.deck != scene.deck) {
            self.seal();
        }
        let draft = self.draft.get_or_insert_with(|| Draft::new(scene));
        draft.add(scene);
        // The result of a round stays up for a while, and should be on disk meanwhile.
        if usize::from(draft.frames) == MOST_FRAMES
            || draft.bytes.len() > LARGEST / 4
            || scene.outcome.is_some()
        {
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
        self.seal();
        self.worker.take().map_or(Ok(()), Worker::finish)
    }

    fn seal(&mut self) {
        if let (Some(draft), Some(worker)) = (self.draft.take(), &self.worker) {
            worker.send(draft);
        }
    }
}

impl Drop for Recorder {
    fn drop(&mut self) {
        self.seal();
    }
}

impl Draft {
    fn new(scene: &Scene) -> Self {
        Self {
            info: Arc::clone(&scene.info),
            deck: Arc::clone(&scene.deck),
            encoder: Encoder::new(&scene.deck),
            frames: 0,
            landmarks: Vec::new(),
            bytes: postcard::to_stdvec(&Header::of(&scene.info, &scene.deck))
                .expect("a header is plain data"),
        }
    }

    fn add(&mut self, scene: &Scene) {
        postcard::to_io(&self.encoder.encode(scene), &mut self.bytes).expect("a frame is plain data");
        let landmarks = scene.events.iter().filter_map(|event| match event {
            Event::RoundStart => Some(Landmark::Round),
            Event::Death { .. } => Some(Landmark::Death),
            Event::MatchEnd { .. } => Some(Landmark::MatchEnd),
            _ => None,
        });
        self.landmarks.extend(landmarks.map(|landmark| (self.frames, landmark)));
        self.frames += 1;
    }
}

/// Writes a whole replay, and calls `playable` after each block.
fn write<W: Write>(
    path: &Path,
    file: &mut W,
    drafts: impl IntoIterator<Item = Draft>,
    mut playable: impl FnMut(&mut W) -> io::Result<()>,
) -> Result<(), FileError> {
    let failed = |error: io::Error| FileError::writing(path, &error);
    file.write_all(&[&SIGNATURE[..], &FORMAT.to_le_bytes()].concat()).map_err(failed)?;
    let mut weight = 0;
    for draft in drafts {
        let block = Block::pack(draft.frames, draft.landmarks, &draft.bytes).map_err(failed)?;
        weight += block.weight();
        if weight > LIMIT.bytes {
            let limit = LIMIT.bytes >> 20;
            let message = format!("the replay stops here, at its limit of {limit} MiB unpacked; record less");
            return Err(FileError::new(path, message));
        }
        file.write_all(&block.to_bytes()).and_then(|()| playable(file)).map_err(failed)?;
    }
    file.write_all(END_MARK).map_err(failed)?;
    if weight == 0 {
        return Err(FileError::new(path, "no tick was played, so nothing was recorded; play at least one"));
    }
    Ok(())
}
