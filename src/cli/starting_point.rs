//! Where a command starts in a record: from its givens, or from its digits and pencil marks too.

use std::fmt;

use gridwise::Cancel;
use gridwise::formats::Record;
use gridwise::general::search::{self, Verdict};
use gridwise::general::{Candidate, GameState, Grade, Grid, Position, Puzzle, grade};
use gridwise::logic::Unrated;

use super::status::{self, Problem, Status};
use crate::export::{self, Format, PuzzleFields};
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
    /// Stops all work on it. What the methods here return after that means nothing.
    pub cancel: Cancel,
}

impl<'a> StartingPoint<'a> {
    pub fn new(record: &'a Record, with_progress: bool) -> Self {
        let puzzle = record.puzzle();
        let has_progress =
            with_progress && !has_marks_as_clues(record, &puzzle) && record.has_progress();
        Self { record, puzzle, has_progress, cancel: Cancel::new() }
    }

    /// The same record, from the start of its puzzle.
    pub fn without_progress(&self) -> Self {
        Self { has_progress: false, ..self.clone() }
    }

    /// The start of another puzzle, which was made from this one.
    pub fn with_puzzle(&self, puzzle: Puzzle) -> Self {
        Self { puzzle, ..self.without_progress() }
    }

    /// Whether nothing but the givens counts.
    pub fn is_from_givens(&self) -> bool {
        !has_marks_as_clues(self.record, &self.puzzle) && !self.has_progress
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
        self.verdict(&self.position())
    }

    pub fn verdict(&self, position: &Position) -> Verdict {
        search::solve(position, &self.cancel).unwrap_or(Verdict::None)
    }

    /// A warning, if the verdict shows that the setter meant other rules than were read.
    pub fn disagreement_with_setter(&self, verdict: &Verdict) -> Option<&'static str> {
        let source = self.puzzle.source();
        match (verdict, source.solution) {
            _ if self.has_progress || self.puzzle.may_lack_rules() => None,
            (Verdict::Unique(found), stored) => stored.filter(|stored| stored != found).map(|_| {
                "A rule may be missing: the puzzle's stored solution is not the one that its rules give."
            }),
            (_, None) if source.prose.is_empty() => None,
            _ => Some("A rule may be missing: it may be told only in the puzzle's text."),
        }
    }

    pub fn fields(&self) -> PuzzleFields {
        (&self.puzzle).into()
    }

    pub fn grade(&self) -> Result<Grade, Unrated> {
        grade(&self.remaining_puzzle(), &self.cancel)
    }

    /// The puzzle whose clues logic reasons from, and the position that it starts in.
    pub fn for_logic(&self) -> (Puzzle, Position) {
        // A player's digits are not clues, and the avoidable rectangle depends on knowing that. So
        // they count as clues only where the givens alone have several solutions.
        if self.has_progress && self.verdict(&self.puzzle.start()) == Verdict::Multiple {
            let remaining = self.remaining_puzzle();
            return (remaining.clone(), remaining.start());
        }
        (self.puzzle.clone(), self.position())
    }

    /// What is wrong, unless there is exactly one solution from here.
    pub fn problem(&self, verdict: &Verdict) -> Option<Problem> {
        if self.has_progress && matches!(verdict, Verdict::None | Verdict::Invalid) {
            let of_givens = self.verdict(&self.puzzle.start());
            return match of_givens {
                Verdict::None | Verdict::Invalid => Problem::of(&self.puzzle, &of_givens),
                _ => self.find_mistake(&of_givens),
            };
        }
        Problem::of(&self.puzzle, verdict)
    }

    /// Looks for a wrong digit or a wrongly erased mark in a game whose puzzle has a solution.
    /// `verdict` is that of the puzzle.
    pub fn find_mistake(&self, verdict: &Verdict) -> Option<Problem> {
        let game = &self.record.game_state();
        if let Some(cause) = broken_rule(game) {
            return Some(Problem::new(Status::Invalid, cause));
        }
        let position = game.position();
        if search::is_solvable(&position, &self.cancel).unwrap_or(true) {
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

    pub fn unsolved_sheet(&self) -> Sheet {
        let progress = (!self.is_from_givens()).then(|| self.record.clone());
        Sheet { progress, ..Sheet::new(self.puzzle.clone()) }
    }

    /// The puzzle with its solution and, where the format shows one, its rating.
    pub fn sheet(&self, verdict: &Verdict, format: Format) -> Sheet {
        let mut sheet = self.unsolved_sheet();
        if let Verdict::Unique(solution) = verdict {
            sheet.solution = Some(*solution);
            if let Some(Ok(grade)) = format.shows_rating().then(|| self.grade()) {
                (sheet.rating, sheet.level) = (grade.rating, Some(grade.level));
            }
        }
        sheet
    }
}

impl fmt::Display for StartingPoint<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&export::puzzle_line(&self.puzzle))
    }
}

/// Whether the record's marks are its puzzle, and not a player's.
fn has_marks_as_clues(record: &Record, puzzle: &Puzzle) -> bool {
    record.is_classic() && puzzle.is_sukaku()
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
