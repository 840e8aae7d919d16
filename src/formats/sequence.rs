//! Decides which grids are puzzles. The others are the solution or the progress of a neighbor.

use std::mem;

use super::error::Cause;
use super::record::{extends, is_full, locate, solves};
use super::sdk::Section;
use super::{Item, Parsed, ReadError, Record, simple_sudoku};
use crate::{Grid, general};

/// The words that introduce a solution, or part of one.
const ANSWER_WORDS: [&str; 5] = ["solution", "answer", "solved", "result", "progress"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Layout {
    OneLine,
    Rows,
}

/// What the text before a grid says of it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
enum Label {
    #[default]
    None,
    /// One of [`ANSWER_WORDS`] is somewhere in it, as in `int solution[9][9] =`.
    MentionsAnswer,
    /// It is one of [`ANSWER_WORDS`].
    Answer,
    /// The `[Puzzle]` and `[State]` headings of an `.sdk` file.
    PuzzleSection,
    StateSection,
}

impl Label {
    fn names_answer(self) -> bool {
        matches!(self, Self::MentionsAnswer | Self::Answer)
    }
}

#[derive(Debug, Default)]
pub(super) struct Sequence {
    pub ready: Vec<Item>,
    /// A solution is an item like any other, for a caller that is going to check it.
    pub keeps_answers: bool,
    /// The last item, with its label, while the next lines may still add to it.
    held: Option<(Item, Label)>,
    /// The held item is known to need the next, so a pause does not release it.
    waits_for_more: bool,
    /// The givens of the last puzzle that was read.
    last_puzzle: Option<Grid>,
    /// The same, if it was a variant and nothing but its solution has come since.
    last_variant: Option<Box<general::Grid>>,
    last_was_error: bool,
    label: Label,
    /// The last line on which a grid of Simple Sudoku's began or ended.
    frame_line: Option<u64>,
    /// The last puzzle had that frame, and only the rest of a clipboard has come since.
    is_in_clipboard: bool,
    /// A framed grid that adds digits to the last puzzle. It is that puzzle's progress if pencil
    /// marks follow, as on Simple Sudoku's clipboard, and otherwise a puzzle of its own.
    clipboard_digits: Option<Record>,
}

impl Sequence {
    pub fn has_read_a_puzzle(&self) -> bool {
        self.last_puzzle.is_some()
    }

    /// Whether there has been no item at all.
    pub fn is_empty(&self) -> bool {
        !self.has_read_a_puzzle() && !self.last_was_error
    }

    /// Whether [`Self::push_plain`] may be called.
    pub fn is_idle(&self) -> bool {
        self.held.is_none()
            && self.last_variant.is_none()
            && self.clipboard_digits.is_none()
            && !self.last_was_error
    }

    /// A one-line puzzle that directly follows another.
    #[inline]
    pub fn push_plain(&mut self, record: Record) {
        self.last_puzzle = Some(*record.givens());
        self.ready.push(Ok(record));
    }

    pub fn push_errors(&mut self, errors: Option<ReadError>) {
        errors.into_iter().for_each(|error| self.push(Err(error), Layout::OneLine));
    }

    pub fn push(&mut self, item: Item, layout: Layout) {
        let label = mem::take(&mut self.label);
        if label == Label::StateSection && self.is_in_sections() {
            return self.add_state(item);
        }
        if let Ok(record) = &item
            && !self.keeps_answers
        {
            if self.take_clipboard_part(record, layout) || self.take_answer(record, label, layout) {
                return;
            }
            // A solution that is named as one may come before its puzzle.
            self.held.take_if(|(held, label)| {
                label.names_answer()
                    && held.as_ref().is_ok_and(|held| solves(held.givens(), record.givens()))
            });
        }
        self.release();
        self.last_puzzle = item.as_ref().ok().map(|record| *record.givens()).or(self.last_puzzle);
        let variant = item.as_ref().ok().and_then(Record::variant);
        self.last_variant = variant.map(|state| Box::new(*state.puzzle.givens()));
        self.last_was_error = item.is_err();
        self.is_in_clipboard = item.as_ref().is_ok_and(|record| self.is_framed(record, layout));
        let is_named_solution =
            label.names_answer() && item.as_ref().is_ok_and(|record| is_full(record.givens()));
        self.waits_for_more =
            label == Label::PuzzleSection || is_named_solution && layout == Layout::Rows;
        if layout == Layout::Rows || label != Label::None {
            self.held = Some((item, label));
        } else {
            self.ready.push(item);
        }
    }

    /// Changes the last puzzle, unless it has been handed out.
    pub fn amend(&mut self, change: impl FnOnce(&mut Record)) {
        if let Some(record) = &mut self.clipboard_digits {
            change(record);
        } else if let Some((Ok(record), _)) = &mut self.held
            && record.is_classic()
        {
            change(record);
        }
    }

    /// The side of the last puzzle, unless it has been handed out.
    pub fn held_side(&self) -> Option<usize> {
        let record = self.held.as_ref()?.0.as_ref().ok()?;
        Some(record.variant().map_or(9, |state| state.puzzle.shape().side()))
    }

    /// Makes another puzzle, or a fault, of the last one.
    pub fn replace_held(&mut self, change: impl FnOnce(&Record) -> Parsed) {
        if let Some((Ok(record), label)) = &self.held {
            let side = self.held_side().unwrap_or(9);
            let changed = change(record).map_err(|cause| cause.in_variant(side));
            self.held = Some((locate(changed, record.line()), *label));
        }
    }

    pub fn add_move(&mut self, played: simple_sudoku::Move) {
        self.amend(|record| played.apply(record));
        self.is_in_clipboard = false;
    }

    /// Puts an error in the place of the puzzle under `[Puzzle]`, unless there is one already.
    pub fn fail_section(&mut self, error: ReadError) {
        if let Some((held @ Ok(_), Label::PuzzleSection)) = &mut self.held {
            *held = Err(error);
        }
    }

    /// The input has paused, and its writer may be waiting for an answer.
    pub fn pause(&mut self) {
        if !self.waits_for_more {
            self.ready.extend(self.held.take().map(|(item, _)| item));
        }
    }

    /// Makes every item ready.
    pub fn release(&mut self) {
        self.ready.extend(self.held.take().map(|(item, _)| item));
        self.ready.extend(self.clipboard_digits.take().map(Ok));
    }

    pub fn note_section(&mut self, section: Section) {
        self.label = match section {
            Section::Puzzle => Label::PuzzleSection,
            Section::State => Label::StateSection,
            Section::PencilMarks | Section::Colors => Label::None,
        };
    }

    /// Notes a line that has no grid. `Solved in 3 ms` is no label, so it must be one word.
    pub fn note_title(&mut self, text: &str) {
        self.is_in_clipboard = false;
        if self.label <= Label::Answer {
            self.label = Label::None;
        }
        self.note_mention(text);
        if words(text).count() == 1 {
            self.note_label(text);
        }
    }

    /// Notes the first word of a line, as in `Solution: 534678…`.
    pub fn note_label(&mut self, text: &str) {
        if starts_with_answer_word(text) {
            self.label = self.label.max(Label::Answer);
        }
    }

    pub fn note_mention(&mut self, text: &str) {
        if words(text).any(is_answer_word) {
            self.label = self.label.max(Label::MentionsAnswer);
        }
    }

    pub fn note_simple_sudoku_frame(&mut self, line: u64) {
        self.frame_line = Some(line);
    }

    fn is_in_sections(&self) -> bool {
        matches!(self.held, Some((_, Label::PuzzleSection)))
    }

    fn is_framed(&self, record: &Record, layout: Layout) -> bool {
        layout == Layout::Rows && self.frame_line.is_some_and(|line| line + 1 >= record.line())
    }

    fn extends_last_puzzle(&self, record: &Record) -> bool {
        self.last_puzzle.is_some_and(|last| last != Grid::EMPTY && extends(record.givens(), &last))
    }

    fn solves_last_variant(&self, record: &Record) -> bool {
        self.last_variant.as_ref().is_some_and(|last| {
            let grid = *record.puzzle().givens();
            record.is_filled()
                && grid.shape().cells() == last.shape().cells()
                && !last.empty_cells().is_empty()
                && last.digits().all(|(cell, digit)| grid.get(cell) == Some(digit))
        })
    }

    fn add_state(&mut self, state: Item) {
        match (&mut self.held, state) {
            (Some((Ok(puzzle), _)), Ok(state)) if extends(state.givens(), puzzle.givens()) => {
                puzzle.advance_to(state.givens());
            }
            (_, Ok(state)) => self.fail_section(Cause::ForeignState.at(state.line())),
            (_, Err(error)) => self.fail_section(error),
        }
    }

    /// Takes the second or third grid of Simple Sudoku's clipboard.
    fn take_clipboard_part(&mut self, record: &Record, layout: Layout) -> bool {
        if !self.is_in_clipboard || layout != Layout::Rows || !self.extends_last_puzzle(record) {
            return false;
        }
        if record.has_marks() {
            let digits = self.clipboard_digits.take();
            self.amend(|puzzle| simple_sudoku::add_clipboard(puzzle, digits.as_ref(), record));
            self.is_in_clipboard = false;
            return true;
        }
        let may_be_digits = self.is_framed(record, layout)
            && self.clipboard_digits.is_none()
            && !is_full(record.givens());
        if may_be_digits {
            self.clipboard_digits = Some(record.clone());
        }
        may_be_digits
    }

    /// Takes the solution or the progress of the last puzzle. In a list of lines only a label makes
    /// it so, since there line N of the output must answer line N of the input.
    fn take_answer(&mut self, record: &Record, label: Label, layout: Layout) -> bool {
        if self.solves_last_variant(record) {
            return layout == Layout::Rows || label == Label::Answer;
        }
        let grid = record.givens();
        let is_solution = self.last_puzzle.is_some_and(|last| solves(grid, &last));
        match label {
            Label::PuzzleSection => false,
            Label::StateSection if self.extends_last_puzzle(record) => {
                self.amend(|puzzle| puzzle.advance_to(grid));
                true
            }
            // The solution of a puzzle that could not be read must not pass for a puzzle.
            Label::Answer => {
                self.extends_last_puzzle(record) || self.last_was_error && record.is_filled()
            }
            _ => layout == Layout::Rows && is_solution,
        }
    }
}

pub(super) fn starts_with_answer_word(text: &str) -> bool {
    let text = text.trim_start_matches(|c: char| !c.is_alphanumeric());
    text.split(|c: char| !c.is_alphabetic()).next().is_some_and(is_answer_word)
}

fn is_answer_word(word: &str) -> bool {
    ANSWER_WORDS.iter().any(|answer| word.eq_ignore_ascii_case(answer))
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty())
}
