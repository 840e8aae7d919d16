//! Saved games, and the progress in the course. Each game is one file, to which events are only ever
//! appended. See docs/saves.md.

mod append;
mod costs;
mod course;
mod cursors;
mod dailies;
mod damage;
mod disk;
mod format;
mod heading;
mod journal;
mod last_played;
mod listing;
mod put_away;
mod records;
mod statistics;
mod syncer;
#[cfg(test)]
mod tests;

use std::ffi::OsString;
use std::fs;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use etcetera::BaseStrategy;
use gridwise::general::Puzzle;
use jiff::Timestamp;

use crate::game::Game;
pub use costs::TechniqueCost;
pub use course::CourseJournal;
pub use dailies::{Dailies, PlayedDaily};
use disk::Disk;
pub use journal::{Journal, Saved};
pub use listing::{Listing, Summary};
pub use records::LevelRecord;
pub use statistics::{Row, Statistics};

const EXTENSION: &str = "game";

/// The folder of saved games. Nothing is created until a game is saved.
#[derive(Clone)]
pub struct Store {
    /// None for a user without a home folder.
    root: Option<PathBuf>,
    disk: Disk,
}

/// A saved game's file name, which stays the same when the file moves to another folder.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct GameId(OsString);

/// The folder that a game is in. Solved games are kept apart, so that resuming need not list them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Folder {
    Playing,
    Finished,
    PutAway,
}

/// A game's file, as a look into its folder found it. They sort by when they were played.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct FoundFile {
    modified: SystemTime,
    id: GameId,
    folder: Folder,
}

/// A game, and the journal that saves its further moves.
pub struct Loaded {
    pub game: Game,
    pub journal: Journal,
}

impl GameId {
    /// The game in the file with this name, if that is a game's name.
    fn of_file(name: OsString) -> Option<Self> {
        let path = Path::new(&name);
        (path.extension()? == EXTENSION && path.file_name()? == name).then_some(Self(name))
    }
}

impl FoundFile {
    fn played(&self) -> Timestamp {
        Timestamp::try_from(self.modified).unwrap_or_default()
    }
}

impl Folder {
    const ALL: [Self; 3] = [Self::Playing, Self::Finished, Self::PutAway];

    fn of(game: &Game) -> Self {
        if game.is_solved() { Self::Finished } else { Self::Playing }
    }

    fn name(self) -> &'static str {
        match self {
            Self::Playing => "playing",
            Self::Finished => "finished",
            Self::PutAway => "put-away",
        }
    }
}

impl Store {
    /// The user's saved games, in `$XDG_DATA_HOME/gridwise`.
    pub fn open_default() -> Self {
        let base = etcetera::choose_base_strategy().ok();
        Self { root: base.map(|base| base.data_dir().join("gridwise")), disk: Disk::default() }
    }

    #[cfg(test)]
    pub fn at(root: &Path) -> Self {
        Self { root: Some(root.to_owned()), disk: Disk::default() }
    }

    /// The unfinished game that was played last, of this puzzle if one is given. `problems` gets a
    /// sentence for each file on the way to it that could not be used as it was.
    pub fn last_unfinished(
        &self,
        puzzle: Option<&Puzzle>,
        problems: &mut Vec<String>,
    ) -> Option<Loaded> {
        let is_wanted = |Loaded { game, .. }: &Loaded| {
            !game.is_solved() && puzzle.is_none_or(|puzzle| puzzle == game.puzzle())
        };
        let noted = self.noted_last_played().filter(|_| puzzle.is_none());
        let mut read = |id: &GameId| self.read(Folder::Playing, id, problems).filter(is_wanted);
        if let Some(loaded) = noted.as_ref().and_then(&mut read) {
            return Some(loaded);
        }
        let name_part = puzzle.map(heading::fingerprint).unwrap_or_default();
        let files = self.files(&[Folder::Playing], &name_part, problems);
        let mut others = files.iter().filter(|file| Some(&file.id) != noted.as_ref());
        others.find_map(|file| self.read(Folder::Playing, &file.id, problems).filter(is_wanted))
    }

    /// Opens one game. `problems` gets a sentence if its file could not be used as it was.
    pub fn load(&self, id: &GameId, problems: &mut Vec<String>) -> Option<Loaded> {
        let Some(folder) = self.folder_of(id) else {
            problems.push("That game's file is gone.".to_owned());
            return None;
        };
        self.read(folder, id, problems)
    }

    fn folder_of(&self, id: &GameId) -> Option<Folder> {
        Folder::ALL
            .into_iter()
            .find(|&folder| self.path(folder, id).is_ok_and(|path| path.exists()))
    }

    fn folder_path(&self, name: &str) -> io::Result<PathBuf> {
        let root = self.root.as_ref().ok_or_else(|| io::Error::other("there is no home folder"))?;
        Ok(root.join(name))
    }

    fn path(&self, folder: Folder, id: &GameId) -> io::Result<PathBuf> {
        Ok(self.folder_path(folder.name())?.join(&id.0))
    }

    /// The games in these folders whose names contain `name_part`, last played first.
    fn files(
        &self,
        folders: &[Folder],
        name_part: &str,
        problems: &mut Vec<String>,
    ) -> Vec<FoundFile> {
        let mut files = Vec::new();
        for &folder in folders {
            let game = |entry: fs::DirEntry| {
                let id = GameId::of_file(entry.file_name())?;
                let wanted = id.0.to_string_lossy().contains(name_part);
                let metadata = wanted.then(|| entry.metadata())?.ok()?;
                let modified = metadata.modified().ok()?;
                (metadata.is_file() || metadata.is_symlink()).then_some(FoundFile {
                    modified,
                    id,
                    folder,
                })
            };
            files.extend(self.entries(folder.name(), problems).filter_map(game));
        }
        files.sort_unstable_by(|a, b| b.cmp(a));
        files
    }

    /// What is in the folder with this name. One that does not exist yet is empty.
    fn entries(
        &self,
        name: &str,
        problems: &mut Vec<String>,
    ) -> impl Iterator<Item = fs::DirEntry> + use<> {
        let entries = self.folder_path(name).and_then(|path| {
            fs::read_dir(&path).inspect_err(|error| {
                if !matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory) {
                    problems.push(format!("Can't read {}: {error}.", path.display()));
                }
            })
        });
        entries.into_iter().flatten().flatten()
    }

    /// Reads one file, and changes nothing even if it is damaged.
    fn read_quietly(&self, folder: Folder, id: &GameId) -> Option<Game> {
        let bytes = read_whole_lines(&self.path(folder, id).ok()?).ok()?;
        format::decode(&bytes).ok().map(|decoded| decoded.game)
    }

    /// Reads one file. If it is damaged, the moves before the damage are recovered.
    fn read(&self, folder: Folder, id: &GameId, problems: &mut Vec<String>) -> Option<Loaded> {
        let path = self.path(folder, id).ok()?;
        let decoded = format::decode(&read_bytes(&path, problems)?);
        let mut decoded = decoded.map_err(|why| problems.push(self.refuse(&path, why))).ok()?;
        if let Some(line) = decoded.damaged_line {
            let repair = self.repair_and_report(&path, format::length_before_damage, problems);
            match repair {
                Ok(true) => problems.push(format!("Its moves before line {line} were recovered.")),
                Ok(false) => {}
                Err(_) => {
                    problems.push(format!("It is left as it is, and opens up to line {line}."));
                }
            }
            decoded.damaged_line.take_if(|_| repair.is_ok());
        }
        let journal = Journal::continuing(self, folder, id, &decoded);
        Some(Loaded { game: decoded.game, journal })
    }
}

/// Why a file could not be written, in a few words. The system's own message would add a path.
pub fn short_cause(error: &io::Error) -> String {
    match error.kind() {
        io::ErrorKind::Other => error.to_string(),
        io::ErrorKind::AlreadyExists | io::ErrorKind::NotADirectory => {
            "a file is in the way of its folder".to_owned()
        }
        kind => kind.to_string(),
    }
}

/// [`read_whole_lines`], with a sentence in `problems` if that fails.
fn read_bytes(path: &Path, problems: &mut Vec<String>) -> Option<Vec<u8>> {
    let report = |error: &io::Error| {
        // A file that is not found has just been moved by another copy of the program.
        if error.kind() != io::ErrorKind::NotFound {
            problems.push(format!("Can't read {}: {error}.", path.display()));
        }
    };
    read_whole_lines(path).inspect_err(report).ok()
}

/// Reads a file under its lock. Without the lock, a line that another copy of the program is still
/// writing could look damaged.
fn read_whole_lines(path: &Path) -> io::Result<Vec<u8>> {
    let mut file = fs::File::open(path)?;
    // If the lock can't be had, its holder is probably suspended, so the file is read without it.
    let _ = append::lock(|| file.try_lock_shared());
    let mut bytes = Vec::new();
    file.read_to_end(&mut bytes)?;
    Ok(bytes)
}
