//! What `doctor` says about the player's files: where each is, and what is wrong with it.

use std::path::Path;

use super::findings::Finding;
use crate::store::{
    Catalogue, FileError, Folders, Loaded, Profiles, Progress, Records, SavedSetups, Settings,
};
use crate::text::shown;

pub fn findings(config: Option<&Path>, loaded: &Result<Loaded<Settings>, FileError>) -> Vec<Finding> {
    let (folders, file) = match (Folders::find(), Settings::file(config)) {
        (Ok(folders), Ok(file)) => (folders, file),
        (Err(error), _) | (_, Err(error)) => return vec![Finding::new("Files", error.to_string())],
    };
    let mut settings = checked("Settings", &file, loaded);
    if loaded.is_err() {
        settings.note("The game will not start until that is mended. This report used the defaults.");
    } else if !file.exists() {
        settings.note("The options screen or `termkreep config --write` makes it.");
    }
    let setups = SavedSetups::load().map(|value| Loaded { value, warnings: Vec::new() });
    vec![
        settings,
        levels(&folders.levels()),
        checked("Set-up", &folders.setups(), &setups),
        checked("Profiles", &folders.profiles(), &Profiles::load()),
        checked("Records", &folders.records(), &Records::load()),
        checked("Medals", &folders.progress(), &Progress::load()),
        replays(&folders.replays()),
    ]
}

fn place(topic: &'static str, path: &Path) -> Finding {
    Finding::new(topic, format!("{}{}", shown(path), if path.exists() { "" } else { " (none yet)" }))
}

fn checked<T>(topic: &'static str, path: &Path, loaded: &Result<Loaded<T>, FileError>) -> Finding {
    let mut finding = place(topic, path);
    match loaded {
        Ok(loaded) => loaded.warnings.iter().for_each(|warning| finding.remedy(&warning.to_string())),
        Err(error) => finding.remedy(&error.to_string()),
    }
    finding
}

fn levels(folder: &Path) -> Finding {
    let (mut finding, catalogue) = (place("Levels", folder), Catalogue::load());
    catalogue.warnings.iter().for_each(|warning| finding.remedy(&warning.to_string()));
    catalogue.skipped.iter().for_each(|fault| finding.remedy(&format!("Skipped: {fault}")));
    finding
}

fn replays(folder: &Path) -> Finding {
    let mut finding = place("Replays", folder);
    if let Some(Err(error)) = folder.ancestors().find(|folder| folder.exists()).map(tempfile::tempfile_in) {
        let cause = error.kind();
        finding.remedy(&format!(
            "Nothing can be saved there ({cause}). Make it a folder that you can write to."
        ));
    }
    finding
}
