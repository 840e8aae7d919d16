//! A save of Solo's has the two halves of a game ID, and then the moves.

use std::io::{self, BufReader, Read};

use super::read_id;
use crate::formats::Record;
use crate::formats::document::Document;
use crate::formats::error::Cause;
use crate::general::{Cell, Digit, DigitSet, GameState};

pub(in crate::formats) fn starts_save(text: &[u8]) -> bool {
    text.starts_with(b"SAVEFILE:")
}

/// Reads the lines of a save, up to its last move.
pub(in crate::formats) fn read_save(input: impl Read) -> Document {
    let mut lines = SaveLines { bytes: BufReader::new(input).bytes(), bytes_read: 0 };
    let (mut parameters, mut parsed) = (String::new(), Err(Cause::NoPuzzleInRecord));
    // The first state is the start, and each move makes another. Those after the current state have
    // been undone.
    let (mut states, mut current_state, mut states_read) = (usize::MAX, None, 1);
    let (mut is_solo, mut length) = (true, 0);
    while let Some((key, value)) = lines.next_line() {
        match key.trim_end() {
            "SAVEFILE" if length > 0 => break,
            "GAME" => is_solo = value == "Solo",
            "PARAMS" | "CPARAMS" => parameters = value,
            "DESC" => {
                let record = read_id(&format!("{parameters}:{value}"));
                parsed = record.map_or(parsed, |record| Ok(record?.game_state()));
            }
            "NSTATES" => states = value.parse().unwrap_or(states),
            "STATEPOS" => current_state = value.parse().ok(),
            kind @ ("MOVE" | "SOLVE" | "RESTART") => {
                states_read += 1;
                if let Ok(state) = &mut parsed
                    && current_state.is_none_or(|current| states_read <= current)
                {
                    apply_move(state, if kind == "RESTART" { kind } else { &value });
                }
            }
            _ => {}
        }
        length = lines.bytes_read;
        if states_read >= states && current_state.is_some() {
            break;
        }
    }
    let parsed =
        if is_solo { parsed.map(|state| Record::from(&state)) } else { Err(Cause::ForeignSave) };
    Document { length, puzzles: (length > 0).then(|| vec![(0, parsed)]), fault: None }
}

struct SaveLines<R> {
    bytes: io::Bytes<BufReader<R>>,
    bytes_read: usize,
}

impl<R: Read> SaveLines<R> {
    /// Each line is a key of eight characters, a colon, the value's length, a colon and the value.
    fn next_line(&mut self) -> Option<(String, String)> {
        let bytes = self.bytes.by_ref().map_while(Result::ok).inspect(|_| self.bytes_read += 1);
        let mut text = bytes.map(char::from).skip_while(char::is_ascii_whitespace);
        let key: String = text.by_ref().take(9).take_while(|&c| c != ':').collect();
        if key.len() != 8 {
            return None;
        }
        let rest: String = text.take_while(|c| !matches!(c, '\n' | '\r')).collect();
        let (_, value) =
            rest.split_once(':').filter(|(length, _)| length.parse::<u32>().is_ok())?;
        Some((key, value.trim_end().to_owned()))
    }
}

/// `R` and `P` with a column, a row and a digit put that digit in the cell or toggle its pencil
/// mark. `M` marks every digit in every empty cell, and `S` lists the whole solution.
fn apply_move(state: &mut GameState, text: &str) {
    let (open, digits) = (state.puzzle.givens().empty_cells(), state.puzzle.shape().digits());
    let digit = |value: u8| Digit::new(value).filter(|&digit| digits.contains(digit));
    let (letter, numbers) = text.split_at_checked(1).unwrap_or_default();
    let numbers: Vec<u8> = numbers.split(',').map_while(|number| number.parse().ok()).collect();
    match (letter, &numbers[..]) {
        _ if text == "RESTART" => *state = GameState::new(state.puzzle.clone()),
        ("R" | "P", &[column, row, value]) => {
            let cell = Cell::new(row.into(), column.into()).filter(|&cell| open.contains(cell));
            let Some(cell) = cell else { return };
            let marks = state.marks.remove(&cell).unwrap_or(DigitSet::EMPTY);
            match (letter, digit(value)) {
                ("P", Some(digit)) => {
                    let toggled = (marks | digit.into()) - (marks & digit.into());
                    state.marks.extend((!toggled.is_empty()).then_some((cell, toggled)));
                }
                (_, digit) => state.grid.set(cell, digit),
            }
        }
        ("M", _) => state.marks.extend(open.iter().map(|cell| (cell, digits))),
        ("S", values) => {
            let solution = state.puzzle.shape().cells().iter().zip(values);
            for (cell, &value) in solution.filter(|&(cell, _)| open.contains(cell)) {
                state.grid.set(cell, digit(value));
            }
        }
        _ => {}
    }
    state.marks.retain(|&cell, _| state.grid.get(cell).is_none());
}
