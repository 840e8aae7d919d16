//! The command line, as a script sees it.

mod batches;
#[cfg(unix)]
mod completions;
mod counting;
mod explaining;
mod files;
mod ladders;
mod manual;
#[cfg(target_os = "linux")]
mod memory;
mod positions;
mod readme;
mod searches;
mod solving;
#[cfg(unix)]
mod unix_files;
mod variants;
mod warnings;
