//! Puzzle text as other programs read and write it.
//!
//! [`Reader`] takes any of the formats, and knows each by its content. [`Notation`] writes them.

// Reading, in the order of the work. `reader` cuts the `input` into lines and whole `document`s.
// `parser` finds what each line holds: puzzles on `one_line`, one of a grid's `rows`, or `titles`.
// `sizes` reads the grids that are not 9x9. `sequence` decides which of the grids are puzzles, and
// which only belong to one. Last come any `added_rules`.
mod added_rules;
mod clean;
mod document;
mod input;
mod one_line;
mod parser;
mod reader;
mod rows;
mod sequence;
mod sizes;
mod titles;

// What is read.
mod entry;
mod error;
mod labels;
mod record;
mod remarks;
mod variant;

// The notations, each with its reading and its writing.
mod fpuzzles;
mod hodoku;
mod json;
mod killer;
mod line;
mod link;
mod marks;
mod notation;
mod opensudoku;
mod sdk;
mod simple_sudoku;
mod solo;
mod sudokuwiki;
mod table;
mod variant_line;

#[doc(hidden)]
pub use added_rules::AddedRules;
pub use error::ReadError;
pub use notation::Notation;
pub use reader::Reader;
pub use record::Record;
#[doc(hidden)]
pub use remarks::Remarks;

/// One place in a batch: a puzzle, or why there is none.
type Item = Result<Record, ReadError>;

/// An [`Item`] that has no line number yet.
type Parsed = Result<Record, error::Cause>;
