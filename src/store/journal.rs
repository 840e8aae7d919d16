//! Keeping one game's file up to date.

use std::fs::File;
use std::io;
use std::time::SystemTime;

use gridwise::general::Cell;
use jiff::Timestamp;

use super::append::Appender;
use super::format::{self, Decoded};
use super::{EXTENSION, Folder, GameId, Store, heading};
use crate::game::Game;

/// Writes one game to its file.
pub struct Journal {
    store: Store,
    started: Timestamp,
    /// None until the first save that works.
    file: Option<GameFile>,
}

/// The file that a game is in, and how much of the game it holds.
struct GameFile {
    folder: Folder,
    id: GameId,
    version: u8,
    /// How many events of the game's log are in the file.
    events: usize,
    /// Whether a damaged line follows them, which could not be cut off yet.
    is_damaged: bool,
    appender: Appender,
}

/// Where a save went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Saved {
    InPlace,
    /// Another copy of the program had added moves to the file, so this game has moved to a new one.
    AsCopy,
}

impl Journal {
    /// A journal for a game that begins now.
    pub fn new(store: &Store) -> Self {
        Self { store: store.clone(), started: Timestamp::now(), file: None }
    }

    /// A journal for a game that was just read from its file.
    pub(super) fn continuing(store: &Store, folder: Folder, id: &GameId, read: &Decoded) -> Self {
        let mut file = GameFile::holding(&read.game, folder, id.clone(), read.version, read.length);
        file.is_damaged = read.damaged_line.is_some();
        Self { store: store.clone(), started: read.started, file: Some(file) }
    }

    pub fn started(&self) -> Timestamp {
        self.started
    }

    pub fn id(&self) -> Option<&GameId> {
        self.file.as_ref().map(|file| &file.id)
    }

    /// Writes whatever of the game is not yet in its file, and has it synced within about a second.
    /// After a failure nothing is lost: the next save writes that too.
    pub fn save(&mut self, game: &Game) -> io::Result<Saved> {
        self.file.take_if(|file| file.appender.has_failed_to_sync());
        let Some(file) = &mut self.file else {
            return self.create(game).map(|()| Saved::InPlace);
        };
        if file.events == game.log().len() || file.append(&self.store, game)? {
            return Ok(Saved::InPlace);
        }
        let was_played_elsewhere = !file.is_damaged && self.store.folder_of(&file.id).is_some();
        // The file can't be added to. If only the clock has run here, this window was merely left
        // open, and there is nothing to keep in a second file.
        if !self.is_behind(game) {
            return Ok(Saved::InPlace);
        }
        self.create(game)?;
        Ok(if was_played_elsewhere { Saved::AsCopy } else { Saved::InPlace })
    }

    /// Saves, and waits until all of the game is on the disk.
    pub fn save_and_sync(&mut self, game: &Game) -> io::Result<Saved> {
        let saved = self.save(game);
        if self.file.as_mut().is_some_and(|file| !file.appender.finish_syncing()) {
            self.file = None;
            return self.save(game);
        }
        saved
    }

    /// Whether the game has anything that the player did and its file lacks.
    pub fn is_behind(&self, game: &Game) -> bool {
        let saved = self.file.as_ref().map_or(0, |file| file.events);
        !game.log()[saved..].iter().all(format::is_bookkeeping)
    }

    /// Where the cursor was left in this game.
    pub fn cursor(&self) -> Option<Cell> {
        self.store.noted_cursor(self.id()?)
    }

    pub fn note_cursor(&self, cell: Cell) {
        if let Some(id) = self.id() {
            self.store.note_cursor(id, cell);
        }
    }

    /// Makes this the game that was played last.
    pub fn mark_last_played(&self) {
        if let Some(file) = &self.file
            && let Ok(opened) = file.open(&self.store)
        {
            // A failure is ignored, since at worst another game is resumed first.
            let _ = opened.set_modified(SystemTime::now());
            file.note_as_last_played(&self.store);
        }
    }

    /// Writes the whole game to a new file.
    fn create(&mut self, game: &Game) -> io::Result<()> {
        let (folder, id) = (Folder::of(game), self.new_id(game));
        let (text, version) = format::encode(game, self.started);
        self.store.disk.create(&self.store.path(folder, &id)?, text.as_bytes())?;
        self.file = Some(GameFile::holding(game, folder, id, version, text.len() as u64));
        self.mark_last_played();
        Ok(())
    }

    /// A name that no game has in any folder, so that moving the file can't replace another.
    fn new_id(&self, game: &Game) -> GameId {
        let time = self.started.strftime("%Y%m%d-%H%M%S");
        let puzzle = heading::fingerprint(game.puzzle());
        loop {
            let name = format!("{time}-{puzzle}-{:04x}.{EXTENSION}", rand::random::<u16>());
            let id = GameId(name.into());
            if self.store.folder_of(&id).is_none() {
                return id;
            }
        }
    }
}

impl GameFile {
    fn holding(game: &Game, folder: Folder, id: GameId, version: u8, length: u64) -> Self {
        let events = game.log().len();
        Self { folder, id, version, events, is_damaged: false, appender: Appender::after(length) }
    }

    fn open(&self, store: &Store) -> io::Result<File> {
        File::options().write(true).open(store.path(self.folder, &self.id)?)
    }

    /// Appends the events that the file lacks. Returns false, and writes nothing, if the file is
    /// gone, can't be repaired, or holds moves that another program has added.
    fn append(&mut self, store: &Store, game: &Game) -> io::Result<bool> {
        let path = store.path(self.folder, &self.id)?;
        if self.is_damaged {
            self.is_damaged = store.repair(&path, format::length_before_damage).is_err();
        }
        let Some(mut locked) = self.appender.lock(&store.disk, &path)? else { return Ok(false) };
        let shape = game.puzzle().shape();
        if !format::only_bookkeeping(&locked.added, shape) {
            return Ok(false);
        }
        let events = &game.log()[self.events..];
        let version = format::version_for(events);
        if version > self.version {
            // The version must be on the disk first. Otherwise a power cut could leave an event
            // that an earlier release would take for damage, and cut off.
            heading::raise_version(&locked.file, version)?;
            store.disk.sync(&locked.file, &path)?;
            self.version = version;
        }
        self.appender.append(&mut locked, &format::lines(events, shape))?;
        self.events = game.log().len();
        // A game in the wrong folder is still whole and listed, and the next move tries again.
        let _ = self.move_to(store, Folder::of(game));
        self.note_as_last_played(store);
        self.appender.unlock_and_sync(locked);
        Ok(true)
    }

    fn note_as_last_played(&self, store: &Store) {
        if self.folder == Folder::Playing {
            store.note_last_played(&self.id);
        }
    }

    fn move_to(&mut self, store: &Store, folder: Folder) -> io::Result<()> {
        if folder != self.folder {
            let from = store.path(self.folder, &self.id)?;
            store.disk.rename(&from, &store.path(folder, &self.id)?)?;
            self.folder = folder;
        }
        Ok(())
    }
}
