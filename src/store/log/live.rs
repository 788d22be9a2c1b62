//! A file that is written off the game's thread.

use std::fs::File;
use std::io::{self, Write};
use std::path::Path;

use crate::store::FileError;
use crate::store::worker::Worker;

pub struct LiveFile(Worker<Vec<u8>>);

impl LiveFile {
    pub(super) fn create(path: &Path) -> Result<Self, FileError> {
        let mut file = File::create(path).map_err(|error| FileError::writing(path, &error))?;
        let path = path.to_owned();
        Ok(Self(Worker::start("log", move |chunks| {
            let written = chunks.iter().try_for_each(|chunk: Vec<u8>| file.write_all(&chunk));
            written.map_err(|error| FileError::writing(&path, &error))
        })))
    }
}

impl Write for LiveFile {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.send(bytes.to_vec());
        self.flush().map(|()| bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.failure().map_or(Ok(()), |error| Err(io::Error::other(error)))
    }
}
