//! The pins of what release 2 added, which `release_1`'s code checks.
//!
//! Each expected value came from a build of release 2. If one of these tests fails, a promise to
//! users is broken, so mend the code and leave the pin as it is. `src/release_2.rs` checks the pins of
//! the configuration. The saves of the new versions are in `play`, and more seeds in `generate`.

mod library;

#[cfg(feature = "cli")]
mod program;
