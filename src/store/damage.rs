//! What is done with a file that can't be read to its end. Its bytes are always kept, in the
//! `damaged` folder, and a save never leaves its own folder before that copy is on the disk.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use super::format::Undecodable;
use super::{Store, append, short_cause};

/// Says how many bytes of a file come before its first damaged line, if it has one.
type FindDamage = fn(&[u8]) -> Option<u64>;

impl Store {
    /// Deals with a file of which nothing can be read. Returns a sentence that says how.
    pub(super) fn refuse(&self, path: &Path, why: Undecodable) -> String {
        let shown = path.display();
        match why {
            Undecodable::Newer => format!("A save from a newer gridwise was left alone: {shown}"),
            Undecodable::Damaged => match self.set_aside(path) {
                Ok(kept) => format!("A damaged save was set aside: {}", kept.display()),
                Err(error) => format!("A damaged save can't be moved ({error}): {shown}"),
            },
        }
    }

    /// [Repairs](Self::repair) a file, and adds a sentence on that to `problems`. Returns false if
    /// another program had done it already.
    pub(super) fn repair_and_report(
        &self,
        path: &Path,
        find_damage: FindDamage,
        problems: &mut Vec<String>,
    ) -> io::Result<bool> {
        let copy = self.repair(path, find_damage).inspect_err(|error| {
            let (cause, path) = (short_cause(error), path.display());
            problems.push(format!("A damaged save can't be repaired yet ({cause}): {path}"));
        })?;
        let report = |copy: &PathBuf| format!("A damaged save was set aside: {}", copy.display());
        problems.extend(copy.as_ref().map(report));
        Ok(copy.is_some())
    }

    /// Moves a file out of the way. Returns where it went.
    fn set_aside(&self, path: &Path) -> io::Result<PathBuf> {
        let target = self.free_path_for_damaged(path)?;
        self.disk.rename(path, &target)?;
        Ok(target)
    }

    /// Copies a file with a damaged line into the `damaged` folder, and then cuts the original off
    /// before that line. If any step fails, as on a full disk, the original is as it was.
    ///
    /// Returns the copy's path, or None if another program has repaired the file meanwhile.
    pub(super) fn repair(
        &self,
        path: &Path,
        find_damage: FindDamage,
    ) -> io::Result<Option<PathBuf>> {
        let mut file = File::options().read(true).write(true).open(path)?;
        append::lock(|| file.try_lock())?;
        // It is read again, since it may have changed before the lock was taken.
        let mut bytes = Vec::new();
        file.read_to_end(&mut bytes)?;
        let Some(length) = find_damage(&bytes) else { return Ok(None) };
        let copy = self.free_path_for_damaged(path)?;
        self.disk.create(&copy, &bytes)?;
        let played = file.metadata()?.modified()?;
        file.set_len(length)?;
        // Failures are ignored from here on: at worst another game is resumed first, or the file
        // is repaired once more after a power cut.
        let _ = file.set_modified(played);
        let _ = self.disk.sync(&file, path);
        Ok(Some(copy))
    }

    fn free_path_for_damaged(&self, path: &Path) -> io::Result<PathBuf> {
        let mut target = self.folder_path("damaged")?.join(path.file_name().unwrap_or_default());
        // A temporary file that a power cut left behind would block its name for good.
        while target.exists() || target.with_added_extension("tmp").exists() {
            target.as_mut_os_string().push("~");
        }
        Ok(target)
    }
}
