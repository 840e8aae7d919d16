//! The notations that can be written.

use super::record::FEWEST_GIVENS;
use super::{
    Record, fpuzzles, line, link, marks, opensudoku, sdk, simple_sudoku, sudokuwiki, variant_line,
};
use crate::{Grid, Position, general};

/// A way to write puzzles that other programs read. A file is the header, any number of puzzles
/// and the footer.
///
/// ```
/// use gridwise::Position;
/// use gridwise::formats::Notation;
///
/// let line = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
/// let text = Notation::Ss.write(&Position::new(&line.parse()?));
/// assert!(text.starts_with("53.|.7.|...\n6..|195|...\n"));
/// # Ok::<(), gridwise::ParseGridError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Notation {
    /// SadMan's and SudoCue's `.sdk`: nine rows of nine characters.
    Sdk,
    /// SudoCue's `.sdm`: a line of 81 digits, with `0` for a blank.
    Sdm,
    /// Simple Sudoku's `.ss`: nine rows, with rules between the boxes.
    Ss,
    /// OpenSudoku's XML.
    OpenSudoku,
    /// A pencil-mark grid, as forums use.
    Marks,
    /// A link that opens a puzzle at Sudoku Exchange, or a position at SudokuWiki. A variant
    /// opens at SudokuPad.
    Url,
    /// One line: 81 cells, with `+` before a digit that the player placed. A position with marks is
    /// a HoDoKu library line, and a Sukaku is 729 characters.
    Line,
    /// An object of f-puzzles' JSON on one line.
    FPuzzles,
}

impl Notation {
    /// What goes before the first puzzle.
    pub const fn header(self) -> &'static str {
        match self {
            Self::OpenSudoku => opensudoku::HEADER,
            _ => "",
        }
    }

    /// One puzzle, ending in a newline. Only [`Self::Marks`] shows the position's progress; the
    /// others write its givens.
    pub fn write(self, position: &Position) -> String {
        let puzzle = position.puzzle();
        match self {
            Self::Sdk => sdk::write_rows(&puzzle, "", "") + "\n",
            Self::Sdm => with_zeros(&puzzle) + "\n",
            Self::Ss => sdk::write_rows(&puzzle, "|", "-----------\n") + "\n",
            Self::OpenSudoku => opensudoku::write_game(&with_zeros(&puzzle)),
            Self::Marks => marks::write(position),
            Self::Url => link::write(&with_zeros(&puzzle)) + "\n",
            Self::Line => format!("{puzzle}\n"),
            Self::FPuzzles => self.write_record(&Record::new(puzzle, 0)),
        }
    }

    /// One puzzle with its digits and marks, ending in a newline. It reads back as the same
    /// position, provided that the notation [keeps it](Self::keeps).
    ///
    /// ```
    /// use gridwise::formats::{Notation, Reader};
    ///
    /// let line = "53+4.7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
    /// let record = Reader::new(line.as_bytes()).next().unwrap()?;
    /// assert!(Notation::Ss.write_record(&record).ends_with("\nI024\n\n"));
    /// # Ok::<(), gridwise::formats::ReadError>(())
    /// ```
    pub fn write_record(self, record: &Record) -> String {
        self.write_with_solution(record, None)
    }

    /// The same, with the solution if the notation has room for one.
    #[doc(hidden)]
    pub fn write_with_solution(self, record: &Record, solution: Option<&general::Grid>) -> String {
        if record.is_classic() && self != Self::FPuzzles {
            return self.write_classic(record);
        }
        let state = record.game_state();
        // The prose may tell a rule, so a line keeps it even for a classic puzzle. Only 81
        // characters are worth the loss of a title.
        let source = state.puzzle.source();
        let has_more = !source.prose.is_empty() || state.puzzle.is_sukaku() && !source.is_empty();
        let keeps_source = self == Self::Line && has_more;
        let text = match self {
            Self::FPuzzles if self.holds(record) => fpuzzles::write(&state, solution),
            Self::Url if self.holds(record) => {
                fpuzzles::link::write(&fpuzzles::write(&state, solution))
            }
            Self::FPuzzles | Self::Url => variant_line::write(&state),
            _ => match record.to_classic().filter(|_| !keeps_source) {
                Some(classic) => return self.write_classic(&classic),
                None => variant_line::write(&state),
            },
        };
        text + "\n"
    }

    fn write_classic(self, record: &Record) -> String {
        let is_sukaku = record.is_sukaku();
        match self {
            _ if !record.has_progress() => self.write(&record.position()),
            Self::Marks => marks::write(&record.position()),
            Self::FPuzzles => self.write_record(record),
            Self::Line => line::write(record) + "\n",
            Self::Sdm if is_sukaku => marks::write_729(&record.position(), '0') + "\n",
            Self::Sdm => with_zeros(record.position().grid()) + "\n",
            _ if is_sukaku && record.givens().filled().len() >= FEWEST_GIVENS => {
                self.write_record(&record.with_givens_as_marks())
            }
            Self::Sdk => sdk::write_sections(record) + "\n",
            Self::Ss => self.write(&record.position()) + &simple_sudoku::write_moves(record) + "\n",
            Self::OpenSudoku => opensudoku::write_saved_game(record),
            Self::Url => sudokuwiki::write_link(&record.position()) + "\n",
        }
    }

    /// Whether [`Self::write_record`] keeps the record's position. [`Self::Sdm`] has no room for a
    /// player's marks, and writes their digits as givens.
    pub fn keeps(self, record: &Record) -> bool {
        self != Self::Sdm || !record.has_progress() || record.is_sukaku()
    }

    /// Whether it can hold the record's shape and rules. If not, [`Self::write_record`] writes what
    /// [`Self::Line`] does.
    #[doc(hidden)]
    pub fn holds(self, record: &Record) -> bool {
        match self {
            _ if record.is_classic() => true,
            Self::Line => true,
            Self::FPuzzles | Self::Url => fpuzzles::holds(&record.puzzle()),
            _ => record.to_classic().is_some(),
        }
    }

    /// What goes after the last puzzle.
    pub const fn footer(self) -> &'static str {
        match self {
            Self::OpenSudoku => opensudoku::FOOTER,
            _ => "",
        }
    }
}

fn with_zeros(grid: &Grid) -> String {
    grid.to_string().replace('.', "0")
}
