//! The pins: what release 1 did, and every later release must still do.
//!
//! Each expected value came from a build of release 1. If one of these tests fails, a promise to
//! users is broken, so mend the code and leave the pin as it is. Saved games and the configuration
//! are private to the program, so `src/release_1` checks their pins, which are in this folder too.

pub mod library;

#[cfg(feature = "cli")]
pub mod command_line;
#[cfg(feature = "cli")]
pub mod pin_file;
#[cfg(feature = "cli")]
mod ratings;
#[cfg(feature = "cli")]
pub mod seeds;
#[cfg(feature = "cli")]
pub mod steps;

/// Runs a command whose arguments are separated by spaces.
#[cfg(feature = "cli")]
fn run(command: &str, stdin: &str) -> crate::support::program::Run {
    crate::support::program::run(&command.split(' ').collect::<Vec<_>>(), stdin)
}

/// Release 1's teaching ladder, from the first rung to the last.
#[cfg(feature = "cli")]
fn teaching_ladder() -> Vec<&'static str> {
    pin_file::lines(include_str!("teaching-ladder.txt")).collect()
}
