//! The commands for setters: analyze, transform, select and check. Their results are compared with
//! those of the plain reference solver.

mod analyze;
mod canonical;
mod check;
#[cfg(unix)]
mod desk;
mod select;
mod transform;

use crate::support::program::run;

/// The same line with another character in one cell.
fn with_cell(line: &str, index: usize, symbol: char) -> String {
    line.chars().enumerate().map(|(at, old)| if at == index { symbol } else { old }).collect()
}

fn cell_name(index: usize) -> String {
    format!("r{}c{}", index / 9 + 1, index % 9 + 1)
}

fn given_cells(line: &str) -> impl Iterator<Item = usize> {
    line.bytes().enumerate().filter(|(_, cell)| !b".0".contains(cell)).map(|(index, _)| index)
}

/// The lines of a run that succeeds.
fn output(args: &[&str], stdin: &str) -> Vec<String> {
    let run = run(args, stdin);
    assert_eq!(run.status, 0, "{run:?}");
    run.stdout.lines().map(String::from).collect()
}
