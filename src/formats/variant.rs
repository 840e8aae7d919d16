//! Records of any shape and rules, in the types of [`crate::general`].

use std::collections::BTreeMap;

use super::error::Cause;
use super::record::is_full;
use super::{Parsed, Record};
use crate::general::{Digit, DigitSet, GameState, Grid, Kind, Puzzle, Rule, Rules, Shape};

impl Record {
    /// Whether it is a classic puzzle or a Sukaku, and nothing more. Only then do [`Self::givens`]
    /// and the other methods with classic types describe it.
    #[inline]
    pub fn is_classic(&self) -> bool {
        self.variant().is_none()
    }

    /// The puzzle as it was set, without any player's progress.
    pub fn puzzle(&self) -> Puzzle {
        match self.variant() {
            Some(state) => state.puzzle.clone(),
            None if self.is_sukaku() => Puzzle::sukaku(&(&self.position()).into()),
            None => (*self.givens()).into(),
        }
    }
}

#[doc(hidden)]
impl Record {
    /// The puzzle with the player's digits and marks, as they were written.
    pub fn game_state(&self) -> GameState {
        if let Some(state) = self.variant() {
            return state.clone();
        }
        let mut state = GameState::new(self.puzzle());
        if !self.is_sukaku() {
            state.grid = self.grid().into();
            for cell in !self.grid().filled() {
                if let Some(marks) = self.marks(cell) {
                    state.marks.insert(cell.into(), marks.into());
                }
            }
        }
        state
    }

    /// Whether every cell has a given, as in a solution.
    pub(super) fn is_filled(&self) -> bool {
        match self.variant() {
            Some(state) => state.puzzle.givens().empty_cells().is_empty(),
            None => is_full(self.givens()),
        }
    }

    /// Adds a variant's digits and marks as the program writes them in JSON and CSV.
    pub(super) fn add_variant_progress(&mut self, grid: Option<&str>, marks: Option<&str>) {
        let mut state = self.game_state();
        let shape = state.puzzle.shape();
        for (cell, digit) in
            grid.and_then(|grid| Grid::parse(shape, grid).ok()).iter().flat_map(Grid::digits)
        {
            state.grid.set(cell, Some(digit));
        }
        let marks: Option<BTreeMap<String, Vec<u8>>> =
            marks.and_then(|json| serde_json::from_str(json).ok());
        for (name, values) in marks.unwrap_or_default() {
            let digits: DigitSet = values.into_iter().filter_map(Digit::new).collect();
            if let Some(cell) =
                name.parse().ok().filter(|&cell| state.grid.empty_cells().contains(cell))
            {
                state.marks.insert(cell, digits & shape.digits());
            }
        }
        *self = Self::from(&state).with_place_of(self);
    }

    /// The same as a classic record, if that loses no more than a title and the like.
    pub(super) fn to_classic(&self) -> Option<Self> {
        match self.variant() {
            Some(state) if state.puzzle.may_lack_rules() => None,
            Some(state) => Some(classic_record(state)?.with_place_of(self)),
            None => Some(self.clone()),
        }
    }
}

#[doc(hidden)]
impl From<&Puzzle> for Record {
    fn from(puzzle: &Puzzle) -> Self {
        Self::from(&GameState::new(puzzle.clone()))
    }
}

#[doc(hidden)]
impl From<&GameState> for Record {
    fn from(state: &GameState) -> Self {
        // A classic record would take the marks of a Sukaku that needs none for a player's notes.
        let keeps_all = |record: &Self| {
            state.puzzle.source().is_empty() && record.is_sukaku() == state.puzzle.is_sukaku()
        };
        classic_record(state).filter(keeps_all).unwrap_or_else(|| Self::from_variant(state.clone()))
    }
}

fn classic_record(state: &GameState) -> Option<Record> {
    if !state.puzzle.rules().is_classic() {
        return None;
    }
    if state.puzzle.is_sukaku() {
        return Some(Record::from(&state.position().as_classic()?));
    }
    let marks = |cell: crate::Cell| state.marks.get(&cell.into())?.as_classic();
    Some(Record::from_game(&state.puzzle.givens().as_classic()?, &state.grid.as_classic()?, marks))
}

/// The record of a puzzle that has a value for each cell, in row order, with 0 for a blank.
pub(super) fn from_values(shape: Shape, values: &[u8], rules: Vec<Rule>) -> Parsed {
    let givens = grid_from_values(shape, values)?;
    Ok(Record::from(&Puzzle::new(Rules::new(shape, rules)?, givens)))
}

pub(super) fn grid_from_values(shape: Shape, values: &[u8]) -> Result<Grid, Cause> {
    let (cells, side) = (shape.cells(), shape.side());
    if values.len() != cells.len() {
        return Err(Cause::CellsOfShape { found: values.len(), wanted: cells.len() });
    }
    let mut grid = Grid::empty(shape);
    for (cell, &value) in cells.iter().zip(values) {
        if usize::from(value) > side {
            return Err(Cause::NotADigitOfSize { symbol: value.to_string(), side });
        }
        grid.set(cell, Digit::new(value));
    }
    Ok(grid)
}

/// The rules of Sudoku X.
pub(super) fn diagonals() -> impl Iterator<Item = Rule> {
    [1, 2].into_iter().map(|diagonal| Rule::new(Kind::Diagonal, [], [diagonal]))
}

/// Whether it is a variant, or the fault of one.
pub(super) fn is_variant(parsed: &Parsed) -> bool {
    match parsed {
        Ok(record) => !record.is_classic(),
        Err(cause) => matches!(cause, Cause::InVariant { .. }),
    }
}
