//! The program's own line for a variant: what a [`Puzzle`] displays as, and then any progress.
//!
//! ```text
//! 4x4/1.........3...../diagonal=1/grid=12........3...../notes=34:r1c3/notes=34:r1c4
//! ```

use super::error::Cause;
use super::{Parsed, Record};
use crate::general::{Cell, Digit, DigitSet, GameState, Grid, Puzzle};

pub(super) fn read(word: &str) -> Option<Parsed> {
    let (shape, rest) = word.split_once('/')?;
    let side = shape.split_once('x').and_then(|(side, _)| side.parse().ok());
    let side = side.or((shape == "samurai").then_some(9))?;
    // `9x9/easy/12.txt` is the name of a file.
    let givens = rest.split('/').next()?;
    let has_blanks_or_digits =
        givens.matches(|c: char| c == '.' || c.is_ascii_digit()).count() >= 12;
    has_blanks_or_digits.then(|| read_parts(word).map_err(|cause| cause.in_variant(side)))
}

fn read_parts(line: &str) -> Parsed {
    let is_progress = |part: &&str| part.starts_with("grid=") || part.starts_with("notes=");
    let (progress, puzzle): (Vec<&str>, Vec<&str>) = line.split('/').partition(is_progress);
    let puzzle: Puzzle = puzzle.join("/").parse()?;
    let mut state = GameState::new(puzzle);
    for part in progress {
        if let Some(digits) = part.strip_prefix("grid=") {
            state.grid = Grid::parse(state.puzzle.shape(), digits)?;
        } else {
            let (cell, marks) = read_notes(part, &state).ok_or_else(|| Cause::not_a_cell(part))?;
            state.marks.insert(cell, marks);
        }
    }
    state.marks.retain(|&cell, _| state.grid.get(cell).is_none());
    let keeps_givens =
        state.puzzle.givens().digits().all(|(cell, _)| state.grid.get(cell).is_some());
    if keeps_givens { Ok(Record::from(&state)) } else { Err(Cause::ForeignState) }
}

fn read_notes(part: &str, state: &GameState) -> Option<(Cell, DigitSet)> {
    let (symbols, name) = part.strip_prefix("notes=")?.split_once(':')?;
    let marks: DigitSet = symbols.chars().map(Digit::from_symbol).collect::<Option<_>>()?;
    let (cell, shape) = (name.parse().ok()?, state.puzzle.shape());
    (shape.contains(cell) && marks.is_subset(shape.digits())).then_some((cell, marks))
}

pub(super) fn write(state: &GameState) -> String {
    let mut line = state.puzzle.to_string();
    if state.grid != *state.puzzle.givens() {
        line += &format!("/grid={}", state.grid);
    }
    for (cell, marks) in &state.marks {
        let symbols: String = marks.iter().map(Digit::symbol).collect();
        line += &format!("/notes={symbols}:{cell}");
    }
    line
}
