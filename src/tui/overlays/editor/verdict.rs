//! How many solutions the puzzle in the editor has, and what to do about it. Jobs find that out,
//! since a variant may take long to solve.

use gridwise::Cancel;
use gridwise::general::search::{self, Verdict};
use gridwise::general::{Cell, CellSet, Kind, Puzzle, Rule, Rules};
use ratatui::style::Style;

use crate::tui::canvas::Canvas;
use crate::tui::jobs::{Job, Jobs};
use crate::tui::rating::PendingRating;

/// No classic puzzle with fewer clues has exactly one solution.
const FEWEST_CLUES: usize = 17;

pub struct PendingVerdict {
    puzzle: Puzzle,
    solving: Option<Job<Option<Verdict>>>,
    verdict: Option<Verdict>,
    rating: Option<PendingRating>,
    /// If there is no solution, the givens or cages that may have been mistyped.
    possible_typos: Option<Job<Vec<Cell>>>,
}

impl PendingVerdict {
    pub fn start(puzzle: Puzzle, jobs: &Jobs) -> Self {
        let mut pending =
            Self { puzzle, solving: None, verdict: None, rating: None, possible_typos: None };
        let start = pending.puzzle.start();
        if start.rules().is_classic() {
            // The fast solver takes less time than starting a thread.
            pending.set_verdict(search::solve(&start, &Cancel::new()).ok(), jobs);
        } else {
            pending.solving = Some(jobs.spawn(move |cancel| search::solve(&start, cancel).ok()));
        }
        pending
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The verdict, once it is known.
    pub fn get(&self) -> Option<Verdict> {
        self.verdict
    }

    pub fn poll_job(&mut self, jobs: &Jobs) {
        if let Some(verdict) = Job::take_finished(&mut self.solving) {
            self.set_verdict(verdict, jobs);
        }
    }

    fn set_verdict(&mut self, verdict: Option<Verdict>, jobs: &Jobs) {
        self.verdict = verdict;
        let puzzle = self.puzzle.clone();
        match verdict {
            Some(Verdict::Unique(_)) => self.rating = Some(PendingRating::start(puzzle, jobs)),
            Some(Verdict::None) => {
                self.possible_typos =
                    Some(jobs.spawn(move |cancel| possible_typos(&puzzle, cancel)));
            }
            _ => {}
        }
    }

    /// Whether it is known that there is no solution.
    pub fn is_faulty(&self) -> bool {
        matches!(self.verdict, Some(Verdict::None | Verdict::Invalid))
    }

    pub fn draw_rating(&self, canvas: &mut Canvas) {
        if let Some(rating) = &self.rating {
            canvas.line(rating.line(canvas.theme));
        }
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let (theme, puzzle) = (canvas.theme, &self.puzzle);
        let is_barely_begun = puzzle.rules().constraints().is_empty()
            && puzzle.givens().filled().len() < FEWEST_CLUES;
        let (headline, style, advice) = match self.verdict {
            None => ("Solving…", theme.dim, String::new()),
            Some(Verdict::Unique(_)) => ("One solution", theme.good, String::new()),
            Some(Verdict::Multiple) if is_barely_begun => {
                let advice =
                    "Type the digits row by row, with 0 or . for a blank. Or paste a puzzle.";
                ("Many solutions", theme.dim, advice.into())
            }
            Some(Verdict::Multiple) => {
                ("Many solutions", theme.warning, "A clue may be missing.".into())
            }
            Some(Verdict::None) => ("No solution", theme.error, self.advice_on_typos()),
            Some(Verdict::Invalid) => {
                let clashes = puzzle.rules().clashes(puzzle.givens());
                let first: Vec<_> =
                    clashes.iter().take(3).map(|clash| format!("{clash}.")).collect();
                ("Clues clash", theme.error, first.join("\n"))
            }
        };
        canvas.text(headline, style);
        match &self.rating {
            Some(rating) => canvas.line(rating.line(theme)),
            None => canvas.text(&advice, Style::new()),
        }
    }

    fn advice_on_typos(&self) -> String {
        let mut advice = match wrong_cage_total(&self.puzzle) {
            Some((found, needed)) => {
                format!("The cages add up to {found}, but the grid's digits add up to {needed}.")
            }
            None => "Nothing clashes, but some clue is wrong.".to_string(),
        };
        let typos = self.possible_typos.as_ref().and_then(Job::result);
        if let Some(cells) = typos.filter(|cells| !cells.is_empty()) {
            let names: Vec<String> = cells.iter().map(Cell::to_string).collect();
            advice += &format!("\nCheck {} first.", names.join(", "));
        }
        advice
    }
}

/// The clues for which another digit would give exactly one solution. After a typo there are
/// usually only a few.
fn possible_typos(puzzle: &Puzzle, cancel: &Cancel) -> Vec<Cell> {
    if let Some((found, needed)) = wrong_cage_total(puzzle) {
        return mistyped_cages(puzzle, needed.cast_signed() - found.cast_signed(), cancel);
    }
    let is_correctable = |&cell: &Cell| {
        let mut givens = *puzzle.givens();
        puzzle.rules().digits().iter().any(|digit| {
            givens.set(cell, Some(digit));
            let corrected = Puzzle::new(puzzle.rules().clone(), givens);
            matches!(search::solve(&corrected.start(), cancel), Ok(Verdict::Unique(_)))
        })
    };
    let clues = puzzle.givens().filled().iter();
    clues.take_while(|_| cancel.check().is_ok()).filter(is_correctable).collect()
}

/// The first cells of the cages that would give exactly one solution if they took what the cages'
/// total lacks.
fn mistyped_cages(puzzle: &Puzzle, shortfall: i32, cancel: &Cancel) -> Vec<Cell> {
    let list = puzzle.rules().list();
    let correctable_cell = |index: usize| {
        let mut corrected = list.to_vec();
        corrected[index].values = vec![list[index].value()?.checked_add_signed(shortfall)?];
        let rules = Rules::new(puzzle.shape(), corrected).ok()?;
        let verdict = search::solve(&Puzzle::new(rules, *puzzle.givens()).start(), cancel);
        list[index].cell_set().first().filter(|_| matches!(verdict, Ok(Verdict::Unique(_))))
    };
    let cages = (0..list.len()).filter(|&index| list[index].kind == Kind::Cage);
    cages.take_while(|_| cancel.check().is_ok()).filter_map(correctable_cell).collect()
}

/// If cages with sums fill the grid, and add up to another total than its digits do, both totals.
fn wrong_cage_total(puzzle: &Puzzle) -> Option<(u32, u32)> {
    let rules = puzzle.rules();
    let caged: Vec<Cell> = rules.of_kind(Kind::Cage).flat_map(|cage| cage.cells.clone()).collect();
    let fill_the_grid =
        caged.len() == rules.cells().len() && CellSet::from_iter(caged) == rules.cells();
    let found = rules.of_kind(Kind::Cage).map(Rule::value).sum::<Option<u32>>()?;
    let needed = rules.digits().total() * (rules.cells().len() / rules.digits().len()) as u32;
    (fill_the_grid && found != needed).then_some((found, needed))
}
