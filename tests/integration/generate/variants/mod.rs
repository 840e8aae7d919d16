//! Generating other sizes and variants.

#[cfg(feature = "cli")]
mod command;
mod library;
pub mod reference;
