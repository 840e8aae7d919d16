//! Why something could not be read.

use std::io;

use crate::general::{Cell, RuleError, Rules, Shape};

/// Why a record, or the rest of the input, could not be read.
///
/// It displays as the cause alone, so that the caller can put the file and line in front.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{cause}")]
pub struct ReadError {
    line: u64,
    cause: Cause,
}

impl ReadError {
    /// The line of the fault, from 1.
    pub const fn line(&self) -> u64 {
        self.line
    }

    /// Whether it ends the input, as a failed read or a passed limit does. Any other error stands
    /// in the place of one puzzle, and more may follow.
    pub const fn is_fatal(&self) -> bool {
        matches!(
            self.cause,
            Cause::Io(_)
                | Cause::Binary
                | Cause::Workbook
                | Cause::LongLine
                | Cause::LongDocument { .. }
                | Cause::ManyElements
        )
    }

    /// The error as a reader of classic puzzles gives it: any variant is simply not supported.
    pub(super) fn for_classic_reader(self) -> Self {
        match self.cause {
            Cause::InVariant { side, .. } => Cause::unsupported(side).at(self.line),
            Cause::ShortLink => Cause::LinkWithoutPuzzle.at(self.line),
            _ => self,
        }
    }

    /// The error as a reader of variants gives it: another size is no fault in itself.
    pub(super) fn for_variant_reader(self) -> Self {
        let Cause::Size(side) = self.cause else { return self };
        let cause = Shape::new(side).map_or_else(Cause::from, |_| Cause::UnknownGridOfSize(side));
        cause.at(self.line)
    }

    pub(super) fn in_variant(self, side: usize) -> Self {
        self.cause.in_variant(side).at(self.line)
    }

    pub(super) fn into_cause(self) -> Cause {
        self.cause
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum Cause {
    #[error("{0}")]
    Io(String),
    #[error("this is not text in UTF-8, or in UTF-16 with a byte order mark")]
    Binary,
    #[error("this is a spreadsheet or an archive, not text; save the sheet as CSV")]
    Workbook,
    #[error("the line is over the limit of 1 MiB")]
    LongLine,
    #[error("the {name} is over the limit of {mebibytes} MiB")]
    LongDocument { name: &'static str, mebibytes: usize },
    #[error("the XML is over the limit of 3,000,000 games or 100,000 other elements")]
    ManyElements,
    #[error("the JSON is over the limit of 32 levels")]
    DeepJson,
    #[error("the JSON list is over the limit of 2,000 variants; give each a line of its own")]
    ManyVariants,
    #[error("{}, not 81", counted(*.0, "cell"))]
    Cells(usize),
    #[error("{} in this row, not 9", counted(*.0, "cell"))]
    RowCells(usize),
    #[error("{}, not 9", counted(*.0, "row"))]
    Rows(usize),
    #[error("a {0}x{0} puzzle ({cells} cells, not 81); only 9x9 is supported", cells = .0.saturating_mul(*.0))]
    Size(usize),
    #[error("the cells are in uneven groups, so some may be a number or a rating")]
    UnevenGroups,
    #[error(
        "this looks like a grid, but in no known notation; write nine rows, with . for a blank"
    )]
    UnknownGrid,
    #[error("givens in the form r1c3=4 can't be read; write the grid's rows, with . for a blank")]
    Placements,
    #[error("{0:?} is not a digit or a blank")]
    NotACell(String),
    #[error("a byte here is not UTF-8; save the file as UTF-8")]
    Encoding,
    #[error("a spreadsheet has rounded the puzzle to {0:?}; format its column as text")]
    Rounded(String),
    #[error("empty rows or columns hide where the grid starts; put 0 in its blank corners")]
    UnknownStart,
    #[error("{0:?} stands where a puzzle should be")]
    Status(String),
    #[error("no puzzle on this line; start it with # if it is a title")]
    NoPuzzleOnLine,
    #[error("this record has no puzzle")]
    NoPuzzleInRecord,
    #[error("{0:?} is not a candidate: a digit, a row and a column, each from 1 to 9")]
    Candidate(String),
    #[error("the saved state does not keep the puzzle's givens")]
    ForeignState,
    #[error("the link does not hold the puzzle in a form that can be read; links are not fetched")]
    UnknownLink,
    #[error("the link does not hold its puzzle, and links are not fetched; copy the puzzle itself")]
    LinkWithoutPuzzle,
    #[error("this is a save of another game than Solo")]
    ForeignSave,
    #[error("this is a Solo seed, not a grid; use the game ID, which has a colon")]
    Seed,
    #[error("this is a variant; only classic Sudoku is supported")]
    Variant,
    /// A fault in a puzzle that is known to be a variant, with this side.
    #[error("{cause}")]
    InVariant { side: usize, cause: Box<Cause> },
    #[error("{0}")]
    Rule(#[from] RuleError),
    #[error("{}, not {wanted}", counted(*.found, "cell"))]
    CellsOfShape { found: usize, wanted: usize },
    #[error("{symbol:?} is not a digit of a {side}x{side} puzzle")]
    NotADigitOfSize { symbol: String, side: usize },
    #[error(
        "this looks like a {0}x{0} puzzle, but can't be read; write {0} rows of {0} cells, with . for a blank"
    )]
    UnknownGridOfSize(usize),
    #[error("{} in this row, not {side}", counted(*.found, "cell"))]
    RowOfSize { found: usize, side: usize },
    #[error("{}, not {side}", counted(*.found, "row"))]
    RowsOfSize { found: usize, side: usize },
    #[error("0 may be a blank or a digit here; write . for a blank, or use the digits 1 to G")]
    ZeroOrBlank,
    #[error("{} in this row of the samurai, not {wanted}, or 21 with the gaps", counted(*.found, "cell"))]
    SamuraiRow { found: usize, wanted: usize },
    #[error("a samurai has 21 rows, not {0}")]
    SamuraiRows(usize),
    #[error("a samurai has 5 grids, not {0}")]
    SamuraiGrids(usize),
    #[error("two grids of the samurai disagree about {0}")]
    SamuraiOverlap(Cell),
    #[error("{0} has a digit, but is between the grids of a samurai; no other layout is supported")]
    DigitInGap(Cell),
    #[error("the puzzle has no {0} clues, and a name can't add them; use a format that holds them")]
    LacksVariant(&'static str),
    #[error("{0} has a sum, but is in no cage")]
    SumWithoutCage(Cell),
    #[error("one cage has two sums, in {0} and {1}")]
    TwoSums(Cell, Cell),
    #[error("the pointers from {0} lead off the grid or in a circle, and not to a sum")]
    PointsAtNoSum(Cell),
    #[error("{0:?} in {1} is neither a sum nor a pointer")]
    NotASumOrPointer(char, Cell),
    #[error("this killer has a rule that is not supported; only 3x3::k: and 3x3:d:k: are")]
    KillerFlags,
    #[error("the Solo ID has {} after its colon, not {wanted}", counted(*.found, "part"))]
    SoloParts { found: usize, wanted: usize },
    #[error("the walls in the Solo ID do not fit its size")]
    SoloWalls,
    #[error("the puzzle's {0:?} is not in the form that f-puzzles gives it")]
    BadKey(&'static str),
    #[error("the puzzle's grid is not {0} rows of {0} cells")]
    NotASquare(usize),
    #[error("{0:?} is not the name of a cell, such as R3C4")]
    NotACellName(String),
    #[error("an item of {key:?} has r{row}c{column}, which is not on the grid")]
    OffGrid { key: &'static str, row: i16, column: i16 },
    #[error("the clue of {key:?} at r{row}c{column} is not in the margin, facing the grid")]
    NotFacingGrid { key: &'static str, row: i16, column: i16 },
    #[error("the puzzle is over the limit of 1 MiB")]
    LongPuzzle,
    #[error("the puzzle is over the limit of {0} drawings")]
    ManyDrawings(usize),
    #[error("the puzzle's drawn lines are over the limit of {0} points")]
    ManyPoints(usize),
    #[error("the puzzle is over the limit of {} rules", Rules::MOST_RULES)]
    ManyRules,
    #[error("the link is cut short or damaged; copy all of it again")]
    DamagedLink,
    #[error(
        "this is a short link, which can't be opened offline; open it in a browser, and copy the \
         long link or the f-puzzles JSON that the site's share or export menu gives"
    )]
    ShortLink,
    #[error("bad JSON: {0}")]
    Json(String),
    #[error("bad XML: {0}")]
    Xml(String),
    #[error("OpenSudoku cells of version {0:?} are not supported; versions 1 to 5 are")]
    OpenSudokuVersion(String),
    #[error("this XML is not an OpenSudoku file")]
    ForeignXml,
}

impl Cause {
    pub fn at(self, line: u64) -> ReadError {
        ReadError { line, cause: self }
    }

    /// Notes that the fault is in a variant with this side.
    pub fn in_variant(self, side: usize) -> Self {
        Self::InVariant { side, cause: Box::new(self) }
    }

    /// Why a reader of classic puzzles refuses a variant with this side.
    pub fn unsupported(side: usize) -> Self {
        if side == 9 { Self::Variant } else { Self::Size(side) }
    }

    /// The fault of a puzzle that has this many cells, and not 81.
    pub fn cells(count: usize) -> Self {
        let side = count.isqrt();
        if side * side == count && OTHER_SIZES.contains(&side) {
            Self::Size(side)
        } else {
            Self::Cells(count)
        }
    }

    /// The fault of text that stands where a cell should be.
    pub fn not_a_cell(text: &str) -> Self {
        if text.contains(char::REPLACEMENT_CHARACTER) {
            Self::Encoding
        } else {
            Self::NotACell(excerpt(text))
        }
    }
}

impl From<io::Error> for Cause {
    fn from(error: io::Error) -> Self {
        Self::Io(error.to_string())
    }
}

/// The sides of the other grids that people have.
pub(super) const OTHER_SIZES: [usize; 6] = [4, 6, 8, 12, 16, 25];

/// As much of the input as a message should quote.
pub(super) fn excerpt(text: &str) -> String {
    text.chars().take(24).collect()
}

fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
