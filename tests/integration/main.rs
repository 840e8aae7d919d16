//! The tests, by feature. Those marked `#[ignore]` take long, or need the public data sets or
//! another program; `.ci/run` runs them too.

mod formats;
mod general;
mod generate;
mod layers;
mod rating;
mod release_1;
mod release_2;
mod search;
mod support;
mod teaching;
mod textbook;

#[cfg(feature = "cli")]
mod commands;
#[cfg(all(feature = "cli", unix))]
mod play;
#[cfg(feature = "cli")]
mod print;
#[cfg(feature = "cli")]
mod setting;
#[cfg(all(feature = "cli", unix))]
mod terminal;
