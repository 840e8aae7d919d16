//! The `gridwise` program. Its modules use only the library's public API.

mod cli;
mod config;
mod drawing;
mod export;
mod game;
mod method;
mod print;
#[cfg(test)]
mod release_1;
#[cfg(test)]
mod release_2;
mod spec;
mod store;
mod tui;

fn main() -> std::process::ExitCode {
    cli::run()
}
