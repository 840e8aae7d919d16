//! Where a command starts in a record: from its givens, or from its digits and pencil marks too.

use std::fmt;

use gridwise::Cancel;
use gridwise::formats::Record;
use gridwise::general::search::Verdict;
use gridwise::general::{Candidate, GameState, Grade, Grid, Position, Puzzle, grade};
use gridwise::logic::Unrated;

use super::status::{self, Problem, Status};
use crate::export::{self, Format};
use crate::game::{is_solvable, solve};
use crate::print::Sheet;

pub const PROGRESS_LEFT_OUT: &str =
    "the player's digits and marks were left out; add --progress to use them";

/// A record, and how much of it counts. It displays as its puzzle on one line.
#[derive(Clone)]
pub struct StartingPoint<'a> {
    pub record: &'a Record,
    /// The record's puzzle. A Sukaku's marks are part of it, so they count without `--progress`.
    pub puzzle: Puzzle,
    /// The record has digits or marks of a player's, and `--progress` was given.
    has_progress: bool,
}

impl<'a> StartingPoint<'a> {
    pub fn new(record: &'a Record, with_progress: bool) -> Self {
        let puzzle = record.puzzle();
        let has_progress = with_progress && !puzzle.is_sukaku() && record.has_progress();
        Self { record, puzzle, has_progress }
    }

    /// The same record, from the start of its puzzle.
    pub fn without_progress(&self) -> Self {
        Self { has_progress: false, ..self.clone() }
    }

    /// Whether nothing but the givens counts.
    pub fn is_from_givens(&self) -> bool {
        !self.puzzle.is_sukaku() && !self.has_progress
    }

    /// Whether the record has digits or marks that would have made a difference. A full grid is an
    /// answer rather than progress, and `solve` writes one into each of its records.
    pub fn leaves_out_progress(&self) -> bool {
        self.is_from_givens() && self.record.has_progress() && {
            let position = self.record.game_state().position();
            !position.empty_cells().is_empty() && position != self.puzzle.start()
        }
    }

    pub fn position(&self) -> Position {
        if self.has_progress { self.record.game_state().position() } else { self.puzzle.start() }
    }

    /// The puzzle that is left: the player's digits and marks count as clues, if they count at all.
    pub fn remaining_puzzle(&self) -> Puzzle {
        if self.has_progress { Puzzle::sukaku(&self.position()) } else { self.puzzle.clone() }
    }

    pub fn solve(&self) -> Verdict {
        if self.has_progress && broken_rule(&self.record.game_state()).is_some() {
            return Verdict::Invalid;
        }
        solve(&self.position())
    }

    pub fn grade(&self) -> Result<Grade, Unrated> {
        grade(&self.remaining_puzzle(), &Cancel::new())
    }

    /// The puzzle whose clues logic reasons from, and the position that it starts in.
    pub fn for_logic(&self) -> (Puzzle, Position) {
        // A player's digits are not clues, and the avoidable rectangle depends on knowing that. So
        // they count as clues only where the givens alone have several solutions.
        if self.has_progress && solve(&self.puzzle.start()) == Verdict::Multiple {
            let remaining = self.remaining_puzzle();
            return (remaining.clone(), remaining.start());
        }
        (self.puzzle.clone(), self.position())
    }

    /// What is wrong, unless there is exactly one solution from here.
    pub fn problem(&self, verdict: &Verdict) -> Option<Problem> {
        if self.has_progress && matches!(verdict, Verdict::None | Verdict::Invalid) {
            let of_givens = solve(&self.puzzle.start());
            return match of_givens {
                Verdict::None | Verdict::Invalid => Problem::of(&self.puzzle, &of_givens),
                _ => find_mistake(&self.record.game_state(), &of_givens),
            };
        }
        Problem::of(&self.puzzle, verdict)
    }

    pub fn unsolved_sheet(&self) -> Sheet {
        let progress = (!self.is_from_givens()).then(|| self.record.clone());
        Sheet { progress, ..Sheet::new(self.puzzle.clone()) }
    }

    /// The puzzle with its solution and, where the format shows one, its rating.
    pub fn sheet(&self, verdict: &Verdict, format: Format) -> Sheet {
        let mut sheet = self.unsolved_sheet();
        if let Verdict::Unique(solution) = verdict {
            sheet.solution = Some(*solution);
            if format.shows_rating() {
                sheet.rating = self.grade().ok().and_then(|grade| grade.rating);
            }
        }
        sheet
    }
}

impl fmt::Display for StartingPoint<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&export::puzzle_field(self.record))
    }
}

/// Looks for a wrong digit or a wrongly erased mark in a game whose puzzle has a solution.
/// `verdict` is that of the puzzle.
pub fn find_mistake(game: &GameState, verdict: &Verdict) -> Option<Problem> {
    if let Some(cause) = broken_rule(game) {
        return Some(Problem::new(Status::Invalid, cause));
    }
    let position = game.position();
    if is_solvable(&position) {
        return None;
    }
    let cause = match verdict {
        Verdict::Unique(solution) => {
            format!("there is a mistake: {}", mistakes(&position, solution).join("; "))
        }
        _ => "no solution fits the digits and marks so far".to_owned(),
    };
    Some(Problem::new(Status::None, cause))
}

/// How the player's digits break the rules: by clashing, or by replacing a given.
fn broken_rule(GameState { puzzle, grid, .. }: &GameState) -> Option<String> {
    let clashes = puzzle.rules().clashes(grid);
    if !clashes.is_empty() {
        return Some(status::describe_clashes(&clashes));
    }
    let (cell, given) =
        puzzle.givens().digits().find(|&(cell, given)| grid.get(cell) != Some(given))?;
    Some(format!("{cell} is given as {given}, but holds another digit"))
}

/// The wrong digits or, if there are none, the cells whose marks lack the right digit.
fn mistakes(position: &Position, solution: &Grid) -> Vec<String> {
    let wrong = position.grid().digits().filter(|&(cell, digit)| solution.get(cell) != Some(digit));
    let mut mistakes: Vec<_> =
        wrong.map(|(cell, digit)| format!("{cell} is not {digit}")).collect();
    if mistakes.is_empty() {
        let open = solution.digits().filter(|&(cell, _)| position.empty_cells().contains(cell));
        let erased = open.filter(|&(cell, digit)| !position.has(Candidate::new(cell, digit)));
        mistakes.extend(erased.map(|(cell, _)| format!("the marks of {cell} lack its digit")));
    }
    mistakes
}
