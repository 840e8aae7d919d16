//! The course on the screen: its menus, its drills, and the player's progress through it.

mod learner;
pub mod menus;
mod practice;
mod round;

pub use learner::Learner;
pub use practice::Practice;
