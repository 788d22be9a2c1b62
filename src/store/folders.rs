//! Where the player's files are. The working directory is never searched.

use std::path::{Path, PathBuf};

use directories::ProjectDirs;

use super::FileError;

#[derive(Clone, Debug)]
pub struct Folders {
    pub config: PathBuf,
    pub data: PathBuf,
}

impl Folders {
    /// The platform's folders for this user. They are made only when something is saved.
    ///
    /// # Errors
    /// The user has no home folder.
    pub fn find() -> Result<Self, FileError> {
        // Unit tests open screens that read and save, and must leave the developer's own files alone.
        if let Some(home) = cfg!(test).then(std::env::current_exe).and_then(Result::ok) {
            let home = home.with_extension("home");
            return Ok(Self { config: home.join("config"), data: home.join("data") });
        }
        // `directories` ignores this variable, which is how a test or a portable copy moves the files.
        let app_data = std::env::var_os("APPDATA").map(|path| Path::new(&path).join("termkreep"));
        if let Some(own) = app_data.filter(|path| cfg!(windows) && path.is_absolute()) {
            return Ok(Self { config: own.join("config"), data: own.join("data") });
        }
        let found = ProjectDirs::from("", "", "termkreep").filter(|dirs| dirs.data_dir().is_absolute());
        let homeless = || FileError::new(Path::new("~"), "there is no home folder; set HOME to a full path");
        let dirs = found.filter(|dirs| dirs.config_dir().is_absolute()).ok_or_else(homeless)?;
        Ok(Self { config: dirs.config_dir().to_owned(), data: dirs.data_dir().to_owned() })
    }

    pub fn settings(&self) -> PathBuf {
        self.config.join("config.toml")
    }

    pub fn levels(&self) -> PathBuf {
        self.data.join("levels")
    }

    pub fn drafts(&self) -> PathBuf {
        self.data.join("drafts")
    }

    pub fn replays(&self) -> PathBuf {
        self.data.join("replays")
    }

    pub fn setups(&self) -> PathBuf {
        self.data.join("setup.toml")
    }

    pub fn host_key(&self) -> PathBuf {
        self.data.join("ssh_host_key")
    }

    pub fn profiles(&self) -> PathBuf {
        self.data.join("profiles.toml")
    }

    pub fn progress(&self) -> PathBuf {
        self.data.join("progress.toml")
    }

    pub fn records(&self) -> PathBuf {
        self.data.join("records.toml")
    }
}
