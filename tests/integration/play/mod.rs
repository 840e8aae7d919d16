//! Playing on a real terminal, and what is saved of it.

mod course;
mod dailies;
mod disk;
mod entry;
mod faults;
mod keys;
mod kills;
mod learning;
mod long_solves;
mod positions;
mod published;
mod records;
mod saves;
mod sukaku;
mod tools;
mod variants;

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::Value;
use tempfile::TempDir;

use crate::support::program::run_in;
use crate::support::puzzles::W;
use crate::terminal::pty::Pty;

/// A player's home folder.
struct Home(TempDir);

impl Home {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn path(&self) -> &Path {
        self.0.path()
    }

    fn start(&self, args: &[&str]) -> Pty {
        Pty::start(self.path(), args)
    }

    fn play_w(&self) -> Pty {
        self.start(&["play", W])
    }

    /// As `gridwise games` reports them, the latest first.
    fn games(&self) -> Vec<Value> {
        let run = run_in(self.path(), &["games", "--format", "json"], "");
        assert_eq!(run.status, 0, "{run:?}");
        run.json()
    }

    fn game(&self) -> Value {
        self.games().swap_remove(0)
    }

    fn grid(&self) -> String {
        self.game()["grid"].as_str().unwrap().to_owned()
    }

    fn shelf(&self, name: &str) -> PathBuf {
        self.path().join(".local/share/gridwise").join(name)
    }

    fn files(&self, shelf: &str) -> Vec<PathBuf> {
        fs::read_dir(self.shelf(shelf)).unwrap().map(|entry| entry.unwrap().path()).collect()
    }

    fn add_save(&self, name: &str, contents: impl AsRef<[u8]>) -> PathBuf {
        fs::create_dir_all(self.shelf("playing")).unwrap();
        let path = self.shelf("playing").join(name);
        fs::write(&path, contents).unwrap();
        path
    }

    fn configure(&self, toml: &str) {
        let path = run_in(self.path(), &["config", "--path"], "").stdout;
        let path = Path::new(path.trim());
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, toml).unwrap();
    }
}

/// The keys that fill each blank of `puzzle` from `solution`, a cell at a time.
fn moves(puzzle: &str, solution: &str) -> Vec<String> {
    let cells = puzzle.chars().zip(solution.chars()).enumerate();
    let blanks = cells.filter(|(_, (given, _))| *given == '.');
    blanks
        .map(|(index, (_, digit))| format!("g{}{}{digit}", index / 9 + 1, index % 9 + 1))
        .collect()
}

/// The side panel at 80x24 as running text, however it wraps.
fn panel(pty: &Pty) -> String {
    let title_column = pty.screen().rows(0, 80).take(22).find_map(|row| {
        let title = row.find("Play  Solve").or(row.find("Your puzzle"))?;
        Some(row[..title].chars().count() as u16)
    });
    let left = title_column.map_or(57, |title| title - 1);
    let rows: Vec<_> = pty.screen().rows(left, 80 - left).take(22).collect();
    rows.join(" ").split_whitespace().collect::<Vec<_>>().join(" ")
}

fn wait_for_panel(pty: &mut Pty, words: &str) {
    pty.wait_until(words, |pty| panel(pty).contains(words));
}
