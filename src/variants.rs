//! Other sizes, and variants such as killer, jigsaw and samurai.
//!
//! The items here are named after the classic ones, and take classic puzzles too.
//!
//! # Reading and solving
//!
//! A [`Puzzle`] parses from the line that `gridwise generate` prints. [`Reader::with_variants`] reads
//! that and every other format, and [`Record::puzzle`] gives the puzzle that it read.
//!
//! ```
//! use gridwise::Cancel;
//! use gridwise::formats::Reader;
//! use gridwise::variants::{Verdict, solve};
//!
//! let file = "\
//! . 2 4 .
//! . 3 . .
//! . . 1 .
//! . 1 3 .
//! ";
//! let puzzle = Reader::with_variants(file.as_bytes()).next().unwrap()?.puzzle();
//! assert_eq!(puzzle.to_string(), "4x4/.24..3....1..13.");
//!
//! let Verdict::Unique(solution) = solve(&puzzle.start(), &Cancel::new())? else {
//!     panic!("it has one solution");
//! };
//! assert_eq!(solution.to_string(), "1243432134122134");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Explaining
//!
//! ```
//! use gridwise::Cancel;
//! use gridwise::logic::Ladder;
//! use gridwise::variants::{Cell, Digit, Puzzle, Tutor};
//!
//! let puzzle: Puzzle = "4x4/1.............3./cage=3:r1c1r1c2".parse()?;
//! let tutor = Tutor::new(&puzzle, Ladder::default(), &Cancel::new());
//! let mut position = puzzle.start();
//!
//! let hint = tutor.next_step(&position)?.unwrap();
//! println!("{}", hint.text());
//!
//! for step in tutor.path(&position)? {
//!     step.apply(&mut position);
//! }
//! assert_eq!(position.grid().get(Cell::new(0, 1).unwrap()), Digit::new(2));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Generating
//!
//! ```
//! use gridwise::Cancel;
//! use gridwise::logic::Level;
//! use gridwise::variants::{Generator, Variety, Verdict, solve};
//!
//! let generator = Generator::new(&Variety::new(6, &["killer"])?, &Level::Medium.into())?;
//! let cancel = Cancel::new();
//! let made = generator.generate(42, 0, &cancel)?;
//! assert_eq!(solve(&made.puzzle().start(), &cancel)?, Verdict::Unique(made.solution()));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! [`Reader::with_variants`]: crate::formats::Reader::with_variants
//! [`Record::puzzle`]: crate::formats::Record::puzzle

// This list publishes a part of `general`. Each of its types keeps the methods that are not API in a
// hidden `impl`.

#[doc(inline)]
pub use crate::general::{
    Candidate, Cell, Digit, Grid, Position, Puzzle, RuleError, Shape, Step, Tutor,
    generate::{Generated, Generator, Variety},
    search::{Verdict, solve},
};
