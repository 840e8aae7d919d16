//! The player's progress in the course: a line for each thing done. docs/saves.md is the
//! specification. Every later release must read what this one writes.
//!
//! The progress is all the lines of all the files in one folder. There is usually one file, and
//! another is begun whenever the last can't safely be added to.

use std::io;
use std::path::{Path, PathBuf};

use jiff::Timestamp;

use super::append::Appender;
use super::format::Undecodable;
use super::{Folder, Store, heading, read_bytes};
use crate::game::course::{CourseEvent, Entry, Outcome};

const FOLDER: &str = "course";
const EXTENSION: &str = "progress";
const SIGNATURE: &str = "gridwise course, version ";
const VERSION: u64 = 1;

/// Reads the progress, and saves what is added to it.
pub struct CourseJournal {
    store: Store,
    /// What this run of the program has added, and how many of those entries are saved.
    added: Vec<Entry>,
    saved: usize,
    file: Option<(PathBuf, Appender)>,
}

/// The lines of a file that could be read.
struct Decoded {
    entries: Vec<Entry>,
    damage: Option<Damage>,
}

/// The first line that could not be read.
struct Damage {
    /// How many entries, and how many bytes, come before it.
    entries: usize,
    length: u64,
}

impl Store {
    /// Whether the player has ever finished a game or done anything in the course.
    pub fn has_achievements(&self) -> bool {
        let folders = [Folder::Finished.name(), FOLDER];
        folders.iter().any(|name| self.folder_path(name).is_ok_and(|path| path.exists()))
    }
}

impl CourseJournal {
    pub fn new(store: &Store) -> Self {
        Self { store: store.clone(), added: Vec::new(), saved: 0, file: None }
    }

    /// All entries, saved or not, the oldest first. `problems` gets a sentence for each file that
    /// could not be used as it was.
    pub fn read(&mut self, problems: &mut Vec<String>) -> Vec<Entry> {
        let mut entries = self.added.clone();
        let has_written = !self.added.is_empty();
        let mut paths: Vec<_> =
            self.store.entries(FOLDER, problems).map(|entry| entry.path()).collect();
        paths.retain(|path| path.extension().is_some_and(|extension| extension == EXTENSION));
        paths.sort_unstable();
        for path in paths {
            let whole_length = self.read_file(&path, &mut entries, problems);
            if let Some(length) = whole_length.filter(|_| !has_written) {
                self.file = Some((path, Appender::after(length)));
            }
        }
        // A copied file, or one written after a failed sync, repeats the lines of another.
        entries.sort_unstable();
        entries.dedup();
        entries
    }

    /// Adds a file's entries to `entries`. Returns its length, if more may be appended to it.
    fn read_file(
        &mut self,
        path: &Path,
        entries: &mut Vec<Entry>,
        problems: &mut Vec<String>,
    ) -> Option<u64> {
        let bytes = read_bytes(path, problems)?;
        let decoded = decode(&bytes).map_err(|why| problems.push(self.store.refuse(path, why)));
        let decoded = decoded.ok()?;
        entries.extend_from_slice(&decoded.entries);
        let Some(damage) = decoded.damage else { return Some(bytes.len() as u64) };
        let whole_length = |bytes: &[u8]| Some(decode(bytes).ok()?.damage?.length);
        if self.store.repair_and_report(path, whole_length, problems).ok()? {
            // Each line stands by itself, so those that the repair has cut off are saved again.
            self.added.extend_from_slice(&decoded.entries[damage.entries..]);
            problems.push("All its other lines were recovered.".to_owned());
        }
        Some(damage.length)
    }

    pub fn add(&mut self, entry: Entry) {
        self.added.push(entry);
    }

    /// Writes whatever is not yet saved, and has it synced within about a second. After a failure
    /// nothing is lost: the next save writes that too.
    pub fn save(&mut self) -> io::Result<()> {
        if self.file.as_ref().is_some_and(|(_, appender)| appender.has_failed_to_sync()) {
            self.leave_file();
        }
        if self.saved < self.added.len() && !self.append()? {
            self.leave_file();
            self.create()?;
        }
        self.saved = self.added.len();
        Ok(())
    }

    /// Saves, and waits until all is on the disk.
    pub fn save_and_sync(&mut self) -> io::Result<()> {
        self.save()?;
        if self.file.as_mut().is_some_and(|(_, appender)| !appender.finish_syncing()) {
            self.leave_file();
        }
        self.save()
    }

    /// Stops trusting the file with anything that this run has added.
    fn leave_file(&mut self) {
        (self.file, self.saved) = (None, 0);
    }

    /// Returns false, and writes nothing, if there is no file that can be added to.
    fn append(&mut self) -> io::Result<bool> {
        let Some((path, appender)) = &mut self.file else { return Ok(false) };
        let Some(mut locked) = appender.lock(&self.store.disk, path)? else { return Ok(false) };
        if decode_lines(&locked.added).damage.is_some() {
            return Ok(false);
        }
        appender.append(&mut locked, &lines(&self.added[self.saved..]))?;
        appender.unlock_and_sync(locked);
        Ok(true)
    }

    fn create(&mut self) -> io::Result<()> {
        let time = Timestamp::now().strftime("%Y%m%d-%H%M%S");
        let name = format!("{time}-{:04x}.{EXTENSION}", rand::random::<u16>());
        let path = self.store.folder_path(FOLDER)?.join(name);
        let text = format!("{SIGNATURE}{VERSION}\n{}", lines(&self.added));
        self.store.disk.create(&path, text.as_bytes())?;
        self.file = Some((path, Appender::after(text.len() as u64)));
        Ok(())
    }
}

fn lines(entries: &[Entry]) -> String {
    let line = |Entry { time, topic, event }: &Entry| match event {
        CourseEvent::Lesson => format!("{time} lesson {topic}\n"),
        CourseEvent::Drill(outcome) => format!("{time} drill {topic} {}\n", word(*outcome)),
        CourseEvent::Revision(outcome) => format!("{time} revision {topic} {}\n", word(*outcome)),
        CourseEvent::Puzzle(puzzle) => format!("{time} puzzle {topic} {puzzle}\n"),
        CourseEvent::Solved(outcome) => format!("{time} solved {topic} {}\n", word(*outcome)),
    };
    entries.iter().map(line).collect()
}

fn word(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::Clean => "clean",
        Outcome::Missed => "missed",
    }
}

fn decode(bytes: &[u8]) -> Result<Decoded, Undecodable> {
    let heading = bytes.split_inclusive(|&byte| byte == b'\n').next().unwrap_or_default();
    let first_line = str::from_utf8(heading).ok().map(|line| line.trim_start_matches('\u{feff}'));
    if heading::field::<u64>(first_line, SIGNATURE)? > VERSION {
        return Err(Undecodable::Newer);
    }
    let mut decoded = decode_lines(&bytes[heading.len()..]);
    if let Some(damage) = &mut decoded.damage {
        damage.length += heading.len() as u64;
    }
    Ok(decoded)
}

fn decode_lines(bytes: &[u8]) -> Decoded {
    let (mut entries, mut damage, mut length) = (Vec::new(), None, 0);
    for line in bytes.split_inclusive(|&byte| byte == b'\n') {
        let is_blank = line.ends_with(b"\n") && line.trim_ascii().is_empty();
        if let Some(entry) = parse_entry(line) {
            entries.push(entry);
        } else if !is_blank {
            damage.get_or_insert(Damage { entries: entries.len(), length });
        }
        length += line.len() as u64;
    }
    Decoded { entries, damage }
}

/// A line without its newline is refused, since it may have been cut short.
fn parse_entry(line: &[u8]) -> Option<Entry> {
    let line = str::from_utf8(line).ok()?.strip_suffix('\n')?;
    let words: Vec<_> = line.split_ascii_whitespace().collect();
    let [time, verb, topic, rest @ ..] = &words[..] else { return None };
    let outcome = |text: &str| {
        [Outcome::Clean, Outcome::Missed].into_iter().find(|&outcome| word(outcome) == text)
    };
    let event = match (*verb, rest) {
        ("lesson", []) => CourseEvent::Lesson,
        ("drill", [text]) => CourseEvent::Drill(outcome(text)?),
        ("revision", [text]) => CourseEvent::Revision(outcome(text)?),
        ("puzzle", [puzzle]) => CourseEvent::Puzzle((*puzzle).to_owned()),
        ("solved", [text]) => CourseEvent::Solved(outcome(text)?),
        _ => return None,
    };
    Some(Entry { time: time.parse().ok()?, topic: (*topic).to_owned(), event })
}
