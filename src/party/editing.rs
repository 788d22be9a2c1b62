//! What the level editor needs of the party.

use super::Party;
use super::files::DiskReport;
use crate::store::Catalogue;

impl Party {
    /// Runs `job` on a thread that quitting waits for. If it fails, the host is told, even after quitting.
    pub fn finish_before_quitting(
        &mut self,
        name: &str,
        job: impl FnOnce() -> Result<(), String> + Send + 'static,
    ) {
        self.files.start_save(name, move || job().map_or_else(DiskReport::Failed, |()| DiskReport::Saved));
    }

    /// Takes the levels as they are after one has been saved or added.
    pub fn replace_catalogue(&mut self, catalogue: Catalogue) {
        self.catalogue = catalogue;
        // An arena that the playlist chose is a copy, and may be the one that changed.
        if !self.setup.playlist.is_empty() {
            self.setup.follow_playlist(&self.catalogue);
        }
    }
}
