//! Adding lines to the end of a file, which other copies of the program may have open too.
//!
//! It takes one write, so it costs the same in a long file as in a short one and can't harm what is
//! already there.

use std::fs::{File, TryLockError};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::Duration;

use super::disk::Disk;
use super::syncer::Syncer;

/// Appends to one file, and has what it writes synced within about a second.
pub struct Appender {
    /// How many bytes of the file this program has read or written.
    length: u64,
    /// It is started by the first append, so that listing games starts no threads.
    syncer: Option<Syncer>,
}

/// A file that no other copy of the program can write to for now.
pub struct LockedFile {
    pub file: File,
    pub path: PathBuf,
    /// What other copies have appended.
    pub added: Vec<u8>,
}

impl Appender {
    pub fn after(length: u64) -> Self {
        Self { length, syncer: None }
    }

    /// Locks the file. Returns None if it is gone, or has lost some of what it had.
    pub fn lock(&mut self, disk: &Disk, path: &Path) -> io::Result<Option<LockedFile>> {
        let mut file = match File::options().read(true).write(true).open(path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(None),
            opened => opened?,
        };
        if self.syncer.is_none() {
            self.syncer = Some(Syncer::start(disk.clone())?);
        }
        lock(|| file.try_lock())?;
        if file.metadata()?.len() < self.length {
            return Ok(None);
        }
        let mut added = Vec::new();
        file.seek(SeekFrom::Start(self.length))?;
        file.read_to_end(&mut added)?;
        Ok(Some(LockedFile { file, path: path.to_owned(), added }))
    }

    /// Writes all of the lines, or none.
    pub fn append(&mut self, locked: &mut LockedFile, lines: &str) -> io::Result<()> {
        let end = locked.file.seek(SeekFrom::End(0))?;
        if let Err(error) = locked.file.write_all(lines.as_bytes()) {
            // A full disk may have accepted part of a line, which would read as damage.
            let _ = locked.file.set_len(end);
            return Err(error);
        }
        self.length = end + lines.len() as u64;
        Ok(())
    }

    pub fn unlock_and_sync(&self, LockedFile { file, path, .. }: LockedFile) {
        // This fails only where there was no lock to take.
        let _ = file.unlock();
        self.syncer.as_ref().expect("locking the file started it").request(file, path);
    }

    /// After a failed sync the system may have dropped what was written, and a second sync would
    /// not bring it back. Only a new file is then sure to be whole.
    pub fn has_failed_to_sync(&self) -> bool {
        self.syncer.as_ref().is_some_and(Syncer::has_failed)
    }

    /// Waits for the last sync. Returns whether every sync worked.
    pub fn finish_syncing(&mut self) -> bool {
        self.syncer.take().is_none_or(|mut syncer| syncer.finish())
    }
}

/// Tries to take a lock for 200 ms. A lock is normally held for microseconds, but its holder may
/// have been suspended, and the game must not hang waiting for it.
pub fn lock(mut attempt: impl FnMut() -> Result<(), TryLockError>) -> io::Result<()> {
    for _ in 0..200 {
        match attempt() {
            Err(TryLockError::WouldBlock) => thread::sleep(Duration::from_millis(1)),
            // On a file system that has no locks, the file is written without one.
            Ok(()) | Err(TryLockError::Error(_)) => return Ok(()),
        }
    }
    Err(io::Error::other("another program has locked the file"))
}
