//! The course: its chapters, how far a player has come, and what they should do next.

mod chapters;
mod progress;
mod puzzle;
mod search;

pub use chapters::{CHAPTERS, chapter_of, topics};
pub use progress::{CourseEvent, DRILLS_TO_PASS, Entry, Outcome, Part, Progress, Standing};
pub use puzzle::puzzle_for;
pub use search::search;
