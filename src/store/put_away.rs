//! Taking a game off the list, and bringing it back. Only its folder changes.

use std::io;

use super::{Folder, GameId, Store};

impl Store {
    pub fn put_away(&self, id: &GameId) -> io::Result<()> {
        let from = self.folder_of(id).ok_or(io::ErrorKind::NotFound)?;
        self.move_file(id, from, Folder::PutAway)
    }

    /// Puts a game on the list again, if it was put away. If that fails it still opens, and its next
    /// move tries again.
    pub fn bring_back(&self, id: &GameId) {
        if let Some(game) = self.read_quietly(Folder::PutAway, id) {
            let _ = self.move_file(id, Folder::PutAway, Folder::of(&game));
        }
    }

    fn move_file(&self, id: &GameId, from: Folder, to: Folder) -> io::Result<()> {
        let target = self.path(to, id)?;
        if target.exists() {
            return Err(io::Error::other("another game there has the same file name"));
        }
        self.disk.rename(&self.path(from, id)?, &target)
    }
}
