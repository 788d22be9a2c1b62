//! A file named on the command line. Until it is published it has no name, so the system removes it
//! however the program ends, and the file that it will replace stays as it was.

use std::fs::{self, File};
use std::io::{self, Seek, Write};
use std::path::{Path, PathBuf};

use super::FileError;
use super::atomic::{behind_links, folder_of, take_permissions};

pub struct OutputFile {
    file: File,
    /// Where it goes. `None` once it is there.
    destination: Option<PathBuf>,
}

impl OutputFile {
    pub fn create(path: &Path) -> io::Result<Self> {
        // A pipe or a device cannot be replaced, and has nothing to lose.
        if fs::metadata(path).is_ok_and(|found| !found.is_file()) {
            return Ok(Self { file: File::create(path)?, destination: None });
        }
        let path = behind_links(path);
        let file = tempfile::tempfile_in(folder_of(&path))?;
        take_permissions(&file, &path)?;
        Ok(Self { file, destination: Some(path) })
    }

    /// Puts what has been written in place. Later writes go on to the same file.
    pub fn publish(&mut self) -> io::Result<()> {
        let Some(path) = self.destination.take() else { return Ok(()) };
        #[cfg(target_os = "linux")]
        if self.link_to(&path).is_ok() {
            return Ok(());
        }
        self.copy_to(&path)
    }

    /// Gives the file its name, with no copy. Not every disk can.
    #[cfg(target_os = "linux")]
    fn link_to(&self, path: &Path) -> io::Result<()> {
        use std::os::fd::AsRawFd;

        use rustix::fs::{AtFlags, CWD, linkat};

        self.file.sync_all()?;
        let unnamed = format!("/proc/self/fd/{}", self.file.as_raw_fd());
        let link = |name: &Path| Ok(linkat(CWD, &unnamed, CWD, name, AtFlags::SYMLINK_FOLLOW)?);
        // A link cannot replace a file, but a rename can.
        link(path).or_else(|_| Ok(tempfile::Builder::new().make_in(folder_of(path), link)?.persist(path)?))
    }

    fn copy_to(&mut self, path: &Path) -> io::Result<()> {
        let mut copy = tempfile::Builder::new().make_in(folder_of(path), |name| File::create_new(name))?;
        take_permissions(copy.as_file(), path)?;
        self.file.rewind()?;
        io::copy(&mut self.file, copy.as_file_mut())?;
        copy.as_file().sync_all()?;
        self.file = copy.persist(path)?;
        Ok(())
    }
}

/// Makes or replaces a file and its folder, wholly or not at all, and leaves no lock beside it.
pub fn write_whole(path: &Path, bytes: &[u8]) -> Result<(), FileError> {
    let write = || {
        fs::create_dir_all(folder_of(path))?;
        let mut file = OutputFile::create(path)?;
        file.write_all(bytes)?;
        file.publish()
    };
    write().map_err(|error| FileError::writing(path, &error))
}

impl Write for OutputFile {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.file.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.file.flush()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn nothing_shows_until_it_is_published_and_later_writes_follow() {
        type Publish = fn(&mut OutputFile, &Path) -> io::Result<()>;
        let ways: [Publish; 2] = [|output, _| output.publish(), OutputFile::copy_to];
        for (publish, replaces) in ways.into_iter().flat_map(|way| [(way, false), (way, true)]) {
            let folder = tempfile::tempdir().unwrap();
            let (path, plain) = (folder.path().join("out"), folder.path().join("plain"));
            fs::write(&plain, "").unwrap();
            if replaces {
                fs::write(&path, "old").unwrap();
            }
            let mut output = OutputFile::create(&path).unwrap();
            output.write_all(b"new").unwrap();
            assert_eq!(fs::read_to_string(&path).ok().as_deref(), replaces.then_some("old"));
            publish(&mut output, &path).unwrap();
            output.write_all(b" and more").unwrap();
            drop(output);
            assert_eq!(fs::read_to_string(&path).unwrap(), "new and more");
            assert_eq!(fs::read_dir(&folder).unwrap().count(), 2);
            assert_eq!(fs::metadata(path).unwrap().permissions(), fs::metadata(plain).unwrap().permissions());
        }
    }
}
