//! Games that release 1 saved open as they were left. `saves.txt` says what each line means.

use std::collections::BTreeSet;
use std::fs;
use std::time::Duration;

use gridwise::general::{Cell, CellSet, Shape};

use super::pin_file::{self, digest};
use super::{pin_path, read_pin};
use crate::game::{Event, Game, MarkKind};
use crate::store::Store;

/// Opens a save as the program does, from a folder of its own.
fn open(name: &str) -> Game {
    let folder = tempfile::tempdir().unwrap();
    let playing = folder.path().join("playing");
    fs::create_dir(&playing).unwrap();
    fs::copy(pin_path("saves").join(name), playing.join(name)).unwrap();
    let store = Store::at(folder.path());
    let mut listing = store.list(&gridwise::Cancel::new()).unwrap();
    assert_eq!(listing.problems, [""; 0], "{name}");
    store.load(&listing.games[0].id, &mut listing.problems).unwrap().game
}

/// A label, then a word such as `r1c3=24` for each cell that has any text.
fn line_by_cell(label: &str, text_of: impl Fn(Cell) -> String) -> String {
    let texts = Shape::CLASSIC
        .cells()
        .iter()
        .map(|cell| (cell, text_of(cell)))
        .filter(|(_, text)| !text.is_empty());
    texts.fold(label.to_owned(), |line, (cell, text)| format!("{line} {cell}={text}"))
}

fn line_of_cells(label: &str, cells: CellSet) -> String {
    cells.iter().fold(label.to_owned(), |line, cell| format!("{line} {cell}"))
}

fn describe_board(game: &Game) -> Vec<String> {
    let board = game.board();
    let marks = |kind, cell| board.marks(kind, cell).iter().map(|d| d.to_string()).collect();
    let ruled_out = |cell| board.ruled_out(cell).iter().map(|digit| digit.to_string()).collect();
    let color = |cell| board.color(cell).map(|color| color.number().to_string());
    vec![
        format!("board {}", board.grid()),
        line_by_cell("notes", |cell| marks(MarkKind::Note, cell)),
        line_by_cell("box-marks", |cell| marks(MarkKind::Box, cell)),
        line_by_cell("ruled-out", ruled_out),
        line_by_cell("colors", |cell| color(cell).unwrap_or_default()),
        line_of_cells("wrong", game.mistakes().cells()),
        format!("bookmarked {}", game.history().is_bookmarked()),
    ]
}

/// How many times the event can be repeated, and a digest of all the boards that it leads through.
fn describe_repeating(label: &str, game: &Game, event: Event) -> String {
    let mut game = game.clone();
    let mut boards = Vec::new();
    while game.record(Duration::ZERO, event.clone()) {
        boards.push(describe_board(&game).join("\n"));
    }
    format!("{label} {} {}", boards.len(), digest(&boards.join("\n")))
}

fn describe(game: &Game) -> Vec<String> {
    let score = game.score();
    let rating = game.rating().map_or("none".to_owned(), |rating| rating.to_string());
    let mut lines = describe_board(game);
    lines.extend([
        describe_repeating("undo", game, Event::Undo(1)),
        describe_repeating("redo", game, Event::Redo(1)),
        format!("score {} {} {}", score.time.as_millis(), score.hints, score.mistakes),
        format!("won {} solved {}", game.is_won(), game.is_solved()),
        format!("rating {rating} cleaning {}", game.is_cleaning()),
    ]);
    lines
}

#[test]
fn each_save_opens_as_it_was_left() {
    let expected = read_pin("saves.txt");
    let saves = pin_file::blocks(&expected);
    assert_eq!(saves.len(), fs::read_dir(pin_path("saves")).unwrap().count());
    for (name, lines) in saves {
        assert_eq!(describe(&open(name)), lines, "{name}");
    }
}

#[test]
fn the_saves_use_every_event() {
    const EVENTS: &str = "place erase note-on note-off box-on box-off color fill clear restart \
        apply import undo redo bookmark-on bookmark-off cleaning-on cleaning-off hint-clue \
        hint-name hint-picture check rating clock";
    let mut used = BTreeSet::new();
    for file in fs::read_dir(pin_path("saves")).unwrap() {
        for line in fs::read_to_string(file.unwrap().path()).unwrap().lines().skip(3) {
            let words: Vec<_> = line.split(' ').collect();
            used.insert(match words[1..] {
                [verb @ ("note" | "box"), _, variant, _]
                | [verb @ ("bookmark" | "cleaning" | "hint"), variant, ..] => {
                    format!("{verb}-{variant}")
                }
                _ => words[1].to_owned(),
            });
        }
    }
    assert_eq!(used, EVENTS.split(' ').map(String::from).collect());
}
