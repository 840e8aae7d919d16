//! A note of the game to resume, which saves start-up from asking every file for its time.
//!
//! The note is only a shortcut, so it is never synced and failures to write it are ignored. It has
//! the time at which `playing/` last changed, and holds only until a file enters or leaves that.

use std::fs;
use std::time::UNIX_EPOCH;

use super::{Folder, GameId, Store};

const NOTE: &str = "last-played";

impl Store {
    /// Notes that this game in `playing/` has just been written to.
    pub(super) fn note_last_played(&self, id: &GameId) {
        if self.noted_last_played().as_ref() != Some(id)
            && let (Ok(path), Some(stamp)) = (self.folder_path(NOTE), self.folder_stamp())
        {
            let _ = fs::write(path, format!("{stamp}{}\n", id.0.display()));
        }
    }

    /// The game that was played last, if the note still holds.
    pub(super) fn noted_last_played(&self) -> Option<GameId> {
        let note = fs::read_to_string(self.folder_path(NOTE).ok()?).ok()?;
        let name = note.strip_prefix(&self.folder_stamp()?)?.strip_suffix('\n')?;
        GameId::of_file(name.into())
    }

    /// Makes the note hold again after a game has left `playing/`, so that the next start is quick.
    pub fn renew_last_played(&self) {
        if self.noted_last_played().is_none()
            && let Some(latest) = self.files(&[Folder::Playing], "", &mut Vec::new()).first()
        {
            self.note_last_played(&latest.id);
        }
    }

    fn folder_stamp(&self) -> Option<String> {
        let folder = fs::metadata(self.folder_path(Folder::Playing.name()).ok()?).ok()?;
        Some(format!("{} ", folder.modified().ok()?.duration_since(UNIX_EPOCH).ok()?.as_nanos()))
    }
}
