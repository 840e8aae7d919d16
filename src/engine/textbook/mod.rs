//! The textbook methods, exactly as they are taught and one event at a time, so that a learner can
//! watch them or check a program of their own against the counts.
//!
//! `gridwise::classic` is another name for this module.

mod backtrack;
mod completions;
mod constraint;
mod counts;
mod dancing_links;
mod depth_first;
mod filling;
#[doc(hidden)]
pub mod general;
mod propagate;
mod singles;
mod tree_search;
mod wording;

pub use backtrack::{Backtracker, Event, Order};
pub use completions::{completions, completions_of_position};
pub use constraint::{Choice, Constraint};
pub use counts::Counts;
pub use singles::{Singles, Sweeps};
pub use tree_search::{Algorithm, SearchEvent, TreeSearch};
