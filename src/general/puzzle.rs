use std::collections::BTreeMap;
use std::sync::Arc;

use super::{Candidate, Cell, DigitSet, Grid, Kind, Position, Rule, Rules, Shape};

/// Rules and givens. Two puzzles are equal if both are. Nothing says that it has a solution.
///
/// It parses from, and displays as, the line that `gridwise generate` prints: its shape, its givens
/// and each rule, as in `4x4/1.........3...../diagonal=1/cage=7:r1c2r1c3`. A classic puzzle is only
/// its 81 givens.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Puzzle {
    rules: Arc<Rules>,
    givens: Grid,
}

/// A puzzle as far as someone has played it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameState {
    /// The puzzle as it was set.
    pub puzzle: Puzzle,
    /// The givens and the player's digits.
    pub grid: Grid,
    /// The pencil marks of each empty cell that has any.
    pub marks: BTreeMap<Cell, DigitSet>,
}

impl Puzzle {
    /// The digits that are filled from the start.
    pub const fn givens(&self) -> &Grid {
        &self.givens
    }

    /// The position before any step.
    pub fn start(&self) -> Position {
        Position::new(self)
    }
}

#[doc(hidden)]
impl Puzzle {
    /// These givens under these rules.
    ///
    /// # Panics
    ///
    /// If the two have different shapes.
    pub fn new(rules: Arc<Rules>, givens: Grid) -> Self {
        assert_eq!(rules.shape(), givens.shape(), "the givens must have the shape of the rules");
        Self { rules, givens }
    }

    /// The puzzle whose clues are the digits and the candidates of this position. If the candidates
    /// say no more than the digits do, it has the position's own rules.
    pub fn sukaku(clues: &Position) -> Self {
        let rules = clues.rules();
        let unmarked = Self::new(rules.without(Kind::Marks), *clues.grid());
        let start = unmarked.start();
        let mut list = unmarked.rules.list().to_vec();
        for cell in clues.empty_cells() {
            let forbidden = start.candidates(cell) - clues.candidates(cell);
            if !forbidden.is_empty() {
                let allowed = (rules.digits() - forbidden).iter().map(|digit| digit.get().into());
                list.push(Rule::new(Kind::Marks, [cell], allowed));
            }
        }
        if list.len() == unmarked.rules.list().len() {
            return unmarked;
        }
        Self::new(Rules::trusted(rules.shape(), list), unmarked.givens)
    }

    /// Its rules.
    #[inline]
    pub fn rules(&self) -> &Arc<Rules> {
        &self.rules
    }

    /// Its shape.
    pub const fn shape(&self) -> Shape {
        self.givens.shape()
    }

    /// Whether its clues include the candidates that some cells may take.
    pub fn is_sukaku(&self) -> bool {
        self.rules.of_kind(Kind::Marks).next().is_some()
    }

    /// The position in which the digits of `grid` have been placed, and nothing else is known.
    pub fn position_with(&self, grid: &Grid) -> Position {
        let mut position = self.start();
        position.place_all(grid);
        position
    }
}

impl GameState {
    /// The puzzle before any move.
    pub fn new(puzzle: Puzzle) -> Self {
        Self { grid: *puzzle.givens(), puzzle, marks: BTreeMap::new() }
    }

    /// The position in which the player's digits are placed, and a cell with marks has no other
    /// candidates.
    pub fn position(&self) -> Position {
        let mut position = self.puzzle.position_with(&self.grid);
        for (&cell, &marks) in &self.marks {
            for digit in position.candidates(cell) - marks {
                position.eliminate(Candidate::new(cell, digit));
            }
        }
        position
    }
}
