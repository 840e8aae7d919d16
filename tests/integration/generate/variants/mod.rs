//! Generating other sizes and variants.

#[cfg(feature = "cli")]
mod command;
mod library;
mod reference;
