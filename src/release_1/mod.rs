//! The pins of release 1 that need the program's private types: saved games and the configuration.
//! Their files are with the other pins, in `tests/integration/release_1`.

pub mod config;
#[path = "../../tests/integration/release_1/pin_file.rs"]
pub mod pin_file;
mod saves;

use std::fs;
use std::path::{Path, PathBuf};

fn pin_path(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/integration/release_1").join(name)
}

fn read_pin(name: &str) -> String {
    fs::read_to_string(pin_path(name)).unwrap()
}
