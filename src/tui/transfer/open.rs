//! Reading puzzles from pastes and files.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use gridwise::Cancel;
use gridwise::formats::{ReadError, Reader, Record};
use gridwise::general::Puzzle;

use super::command::FileCommand;
use super::paths::{complete_path, dropped_file, parse_path};
use crate::export::PuzzleCount;
use crate::game::kind_name;
use crate::tui::overlays::{Menu, OpenPrompt, Prompt};
use crate::tui::text;

/// The longest paste that is read, in bytes. A paste is read at once, while the keys wait.
const MAX_PASTE_BYTES: usize = 64 << 10;

/// Asks for the name of a file to open.
pub fn open_file_prompt() -> OpenPrompt<FileCommand> {
    let note = "Any common puzzle format will do. Tab completes a name.";
    let prompt = Prompt::new("Open a file").note(note).completion(complete_path);
    prompt.open(|typed| match parse_path(typed)? {
        path if path.is_dir() => Err("That is a folder. Tab lists what is in it.".into()),
        path if !path.exists() => Err("There is no such file. Tab completes a name.".into()),
        path => Ok(FileCommand::Read(path)),
    })
}

/// Whether text that may or may not have been pasted has a puzzle in it, or names a file.
pub fn holds_puzzle_or_path(text: &str) -> bool {
    dropped_file(text).is_some() || Reader::with_variants(text.as_bytes()).any(|item| item.is_ok())
}

pub fn read_paste(text: &str) -> FileCommand {
    if text.len() > MAX_PASTE_BYTES {
        return FileCommand::warning("The paste is over the limit of 64 KiB: open it as a file.");
    }
    match dropped_file(text) {
        Some(path) => FileCommand::Read(path),
        None => read_puzzles("The paste", text.as_bytes(), &Cancel::new()),
    }
}

pub fn read_file(path: &Path, cancel: &Cancel) -> FileCommand {
    let name = path.file_name().unwrap_or(path.as_os_str()).display().to_string();
    match File::open(path) {
        Ok(file) => read_puzzles(&name, file, cancel),
        Err(error) => FileCommand::warning(format!("Can't read {name}: {error}.")),
    }
}

/// Opens the input's only puzzle, or offers a choice of several. Messages call the input `name`.
fn read_puzzles(name: &str, input: impl Read, cancel: &Cancel) -> FileCommand {
    let reader = Reader::with_variants(input).take_while(|_| cancel.check().is_ok());
    let mut count = PuzzleCount::default();
    let items = Vec::from_iter(reader.take_while(|item| {
        count.add(item.as_ref().map_or(true, Record::is_classic));
        count.passed_limit().is_none()
    }));
    match &items[..] {
        [] => FileCommand::warning(format!("{name} holds no puzzle.")),
        [first, ..] if items.len() == 1 || items.iter().all(Result::is_err) => {
            open_or_report(name, first)
        }
        _ => FileCommand::Ask(puzzle_menu(name, &items, count.passed_limit().is_some())),
    }
}

fn open_or_report(name: &str, item: &Result<Record, ReadError>) -> FileCommand {
    match item {
        Ok(record) => FileCommand::Open(record.clone()),
        Err(error) => FileCommand::warning(format!("{name}, line {}: {error}.", error.line())),
    }
}

fn describe_variant(puzzle: &Puzzle) -> String {
    let kind = kind_name(puzzle.rules()).unwrap_or_default();
    format!("{kind}  {}", puzzle.source().title).trim().to_owned()
}

/// Lists the puzzles by line, with those that could not be read in their places.
fn puzzle_menu(
    name: &str,
    items: &[Result<Record, ReadError>],
    has_more: bool,
) -> Menu<FileCommand> {
    let note = match items.iter().filter(|item| item.is_err()).count() {
        _ if has_more => {
            format!("Its first {} puzzles.", text::with_commas(items.len() as u64))
        }
        0 => format!("{} puzzles.", items.len()),
        unreadable => format!("{} puzzles, of which {unreadable} can't be read.", items.len()),
    };
    let mut menu = Menu::new(name).note(note);
    for item in items {
        let (line, detail) = match item {
            Ok(record) if !record.is_classic() => {
                (record.line(), describe_variant(&record.puzzle()))
            }
            Ok(record) if record.is_sukaku() => (record.line(), "Sukaku".to_owned()),
            Ok(record) => {
                let (clues, cells) = (record.givens().filled().len(), record.givens().to_string());
                (record.line(), format!("{clues} clues  {cells:.27}"))
            }
            Err(error) => (error.line(), format!("unreadable: {error}")),
        };
        menu = menu.item_with_detail(format!("Line {line}"), detail, open_or_report(name, item));
    }
    menu
}
