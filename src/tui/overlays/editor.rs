//! The editor for typing in a puzzle. After every key it says how many solutions the puzzle has.

use gridwise::Cancel;
use gridwise::general::search::Verdict;
use gridwise::general::{Cell, Digit, Puzzle};
use keybinds::{Key, KeyInput};
use ratatui::style::Style;
use ratatui::text::Line;

use super::reply::Reply;
use crate::config::{Action, Theme};
use crate::game::solve;
use crate::tui::canvas::Canvas;
use crate::tui::jobs::{Job, Jobs};
use crate::tui::rating::PendingRating;
use crate::tui::widgets::{Board, chrome};

/// No puzzle with fewer clues has exactly one solution.
const FEWEST_CLUES: usize = 17;

pub struct Editor {
    pub puzzle: Puzzle,
    pub cursor: Cell,
    /// The puzzle on the screen underneath, which the edit key copies into the editor.
    shown_puzzle: Option<Puzzle>,
    verdict: Verdict,
    rating: Option<PendingRating>,
    /// If there is no solution, the clues that may have been mistyped.
    possible_typos: Option<Job<Vec<Cell>>>,
    /// Enter was pressed on a puzzle without exactly one solution, and the warning is showing.
    is_warning_shown: bool,
    jobs: Jobs,
}

impl Editor {
    pub fn new(puzzle: Puzzle, shown_puzzle: Option<Puzzle>, jobs: &Jobs) -> Self {
        let mut editor = Self {
            puzzle: puzzle.clone(),
            cursor: Cell::at(0, 0),
            shown_puzzle,
            verdict: Verdict::Multiple,
            rating: None,
            possible_typos: None,
            is_warning_shown: false,
            jobs: jobs.clone(),
        };
        editor.set_puzzle(puzzle);
        editor
    }

    pub fn set_puzzle(&mut self, puzzle: Puzzle) {
        (self.puzzle, self.verdict) = (puzzle.clone(), solve(&puzzle.start()));
        let rate = || PendingRating::start(puzzle.clone(), &self.jobs);
        self.rating = matches!(self.verdict, Verdict::Unique(_)).then(rate);
        let find_typos = || self.jobs.spawn(move |cancel| possible_typos(&puzzle, cancel));
        self.possible_typos = (self.verdict == Verdict::None).then(find_typos);
    }

    /// Whether `text` is one line of cells, and typing it now would fill an empty grid from its
    /// start.
    pub fn could_be_typed(&self, text: &str) -> bool {
        let is_cell = |character: char| character.is_ascii_digit() || character == '.';
        self.puzzle.givens().filled().is_empty()
            && self.cursor.index() == 0
            && text.trim_end().chars().all(is_cell)
    }

    pub(super) fn handle_action<M>(&mut self, action: Action, key: KeyInput) -> Reply<M> {
        let is_warning_shown = std::mem::take(&mut self.is_warning_shown);
        match action {
            Action::Digit(digit) => self.write(Some(digit), 1),
            Action::Erase if key.key() == Key::Backspace => {
                // On a digit, Backspace erases it. On a blank, it erases the cell typed just
                // before.
                if self.puzzle.givens().get(self.cursor).is_none() && self.cursor.index() > 0 {
                    self.advance(-1);
                }
                self.write(None, 0);
            }
            Action::Erase if key.key() == Key::Delete => self.write(None, 0),
            Action::Erase | Action::Blank => self.write(None, 1),
            Action::Left => self.advance(-1),
            Action::Right => self.advance(1),
            Action::Up => self.advance(-9),
            Action::Down => self.advance(9),
            Action::First => self.cursor = Cell::at(0, 0),
            Action::Last => self.cursor = Cell::at(8, 8),
            Action::ClearGrid => {
                *self =
                    Self::new(gridwise::Grid::EMPTY.into(), self.shown_puzzle.take(), &self.jobs)
            }
            Action::Edit => {
                self.set_puzzle(self.shown_puzzle.as_ref().unwrap_or(&self.puzzle).clone())
            }
            Action::Confirm => match self.verdict {
                Verdict::Multiple if is_warning_shown => {
                    return Reply::Puzzle(Box::new(self.puzzle.clone()));
                }
                Verdict::Unique(_) => return Reply::Puzzle(Box::new(self.puzzle.clone())),
                _ => self.is_warning_shown = true,
            },
            _ => return Reply::Unhandled,
        }
        Reply::Handled
    }

    /// Sets the cursor's cell, and then moves the cursor on by `advance` cells.
    fn write(&mut self, digit: Option<Digit>, advance: isize) {
        if self.puzzle.givens().get(self.cursor) != digit {
            self.set_puzzle(with_given(&self.puzzle, self.cursor, digit));
        }
        // Typing stops at the last cell, so that one key too many can't overwrite the first.
        if self.cursor != Cell::at(8, 8) {
            self.advance(advance);
        }
    }

    /// Moves the cursor in reading order, wrapping around at both ends.
    fn advance(&mut self, cells: isize) {
        let index = ((self.cursor.row() * 9 + self.cursor.column()) as isize + cells).rem_euclid(81)
            as usize;
        self.cursor = Cell::at(index / 9, index % 9);
    }

    /// A headline for the verdict, its style, and advice on what to do.
    fn verdict_text(&self, theme: &Theme) -> (&'static str, Style, String) {
        match self.verdict {
            Verdict::Unique(_) => ("One solution", theme.good, String::new()),
            Verdict::Multiple if self.puzzle.givens().filled().len() < FEWEST_CLUES => {
                let advice =
                    "Type the digits row by row, with 0 or . for a blank. Or paste a puzzle.";
                ("Many solutions", theme.dim, advice.into())
            }
            Verdict::Multiple => ("Many solutions", theme.warning, "A clue may be missing.".into()),
            Verdict::None => {
                let mut advice = "Nothing clashes, but some clue is wrong.".to_string();
                let typos = self.possible_typos.as_ref().and_then(Job::result);
                if let Some(cells) = typos.filter(|cells| !cells.is_empty()) {
                    let names: Vec<String> = cells.iter().map(Cell::to_string).collect();
                    advice += &format!("\nCheck {} first.", names.join(", "));
                }
                ("No solution", theme.error, advice)
            }
            Verdict::Invalid => {
                let clashes: Vec<_> = self
                    .puzzle
                    .rules()
                    .clashes(self.puzzle.givens())
                    .iter()
                    .take(3)
                    .map(|clash| format!("{clash}."))
                    .collect();
                ("Clues clash", theme.error, clashes.join("\n"))
            }
        }
    }

    pub(super) fn draw(&self, canvas: &mut Canvas) {
        chrome::draw_title(canvas, "Your puzzle");
        let board = Board { cursor: Some(self.cursor), guides: true, ..Board::new(&self.puzzle) };
        board.with_clashes().draw(canvas);
        canvas.field("Clues", self.puzzle.givens().filled().len());
        canvas.gap();
        let (headline, style, advice) = self.verdict_text(canvas.theme);
        canvas.text(headline, style);
        match &self.rating {
            Some(rating) => canvas.line(rating.line(canvas.theme)),
            None => canvas.text(&advice, Style::new()),
        }
        if self.is_warning_shown {
            let enter = canvas.config.keys.label(Action::Confirm);
            let warning = match self.verdict {
                Verdict::Multiple => {
                    format!("It has many solutions. {enter} again takes it anyway.")
                }
                _ => "It can't be solved as it is: mend it first.".into(),
            };
            canvas.status(Line::styled(warning, canvas.theme.warning));
        }
        let mut hints: Vec<(&[Action], _)> = vec![
            (&[Action::Confirm], "done"),
            (&[Action::Cancel], "cancel"),
            (&[Action::Blank], "blank"),
            (&[Action::ClearGrid], "clear"),
        ];
        hints.extend(self.shown_puzzle.as_ref().map(|_| (&[Action::Edit][..], "edit current")));
        canvas.key_hints(&hints);
    }
}

/// The clues for which another digit would give exactly one solution. After a typo there are
/// usually only a few.
fn possible_typos(puzzle: &Puzzle, cancel: &Cancel) -> Vec<Cell> {
    let is_correctable = |&cell: &Cell| {
        puzzle.rules().digits().iter().any(|digit| {
            matches!(solve(&with_given(puzzle, cell, Some(digit)).start()), Verdict::Unique(_))
        })
    };
    let clues = puzzle.givens().filled().iter();
    clues.take_while(|_| cancel.check().is_ok()).filter(is_correctable).collect()
}

fn with_given(puzzle: &Puzzle, cell: Cell, digit: Option<Digit>) -> Puzzle {
    let mut givens = *puzzle.givens();
    givens.set(cell, digit);
    Puzzle::new(puzzle.rules().clone(), givens)
}
