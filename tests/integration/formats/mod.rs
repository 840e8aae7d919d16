//! Reading and writing puzzle text.

mod code;
mod faults;
mod files;
mod grids;
mod json;
mod lines;
mod mangled;
mod progress;
#[cfg(feature = "cli")]
mod round_trip;
mod samples;
mod sheets;
mod streams;
mod sukaku;
mod vanishing;
mod variants;
mod writing;

use gridwise::formats::{Reader, Record};
use gridwise::{Digit, DigitSet, Grid};

use crate::support::grid;

/// Two puzzles with empty rows: the first and last, and the middle one.
const EMPTY_ENDS: &str =
    ".........6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5.........";
const EMPTY_MIDDLE: &str =
    "53..7....6..195....98....6.8...6...3.........7...2...6.6....28....419..5....8..79";

/// Each item as its givens, or as `LINE: CAUSE`.
fn read(input: impl AsRef<[u8]>) -> Vec<String> {
    read_from(input.as_ref())
}

fn read_from(input: impl std::io::Read) -> Vec<String> {
    let describe = |item: Result<Record, gridwise::formats::ReadError>| match item {
        Ok(record) => record.givens().to_string(),
        Err(error) => format!("{}: {error}", error.line()),
    };
    Reader::new(input).map(describe).collect()
}

#[track_caller]
fn assert_reads(text: &str, expected: &[&str]) {
    let dotted = |item: &&str| item.parse::<Grid>().map_or(item.to_string(), |g| g.to_string());
    assert_eq!(read(text), expected.iter().map(dotted).collect::<Vec<_>>(), "from:\n{text}");
}

#[track_caller]
fn only_record(text: &str) -> Record {
    let items: Vec<_> = Reader::new(text.as_bytes()).collect();
    let [item] = items.try_into().unwrap_or_else(|items| panic!("{items:?} from:\n{text}"));
    item.unwrap_or_else(|error| panic!("{error} in:\n{text}"))
}

/// Stands for any error among the items that [`assert_places`] expects.
const ERROR: &str = "an error";

/// Like [`assert_reads`], for when only the place of an error matters.
#[track_caller]
fn assert_places(text: &str, expected: &[&str]) {
    let items = read(text);
    let places: Vec<_> = items.iter().map(|item| item.parse::<Grid>().ok()).collect();
    let expected: Vec<_> = expected.iter().map(|item| item.parse::<Grid>().ok()).collect();
    assert_eq!(places, expected, "{items:#?} from:\n{text}");
}

/// Nine lines from a template, in which `@` takes the row's cells and `§` its number. In `digit`,
/// `@` takes the digit.
fn rows_of(puzzle: &str, template: &str, [blank, separator, digit]: [&str; 3]) -> String {
    let cell = |c: char| if c == '.' { blank.into() } else { digit.replace('@', &c.to_string()) };
    let cells: Vec<String> = grid(puzzle).to_string().chars().map(cell).collect();
    let line = |(row, number): (&[String], u8)| {
        template.replace('§', &number.to_string()).replace('@', &row.join(separator)) + "\n"
    };
    cells.chunks(9).zip(1..).map(line).collect()
}

/// The value of each cell, with 0 for a blank.
fn values(puzzle: &str) -> Vec<u32> {
    puzzle.chars().map(|c| c.to_digit(10).unwrap_or(0)).collect()
}

fn matrix(puzzle: &str) -> Vec<Vec<u32>> {
    values(puzzle).chunks(9).map(<[u32]>::to_vec).collect()
}

fn digits(text: &str) -> DigitSet {
    text.bytes().filter_map(|byte| Digit::new(byte - b'0')).collect()
}

/// How a program lays a grid out.
#[derive(Clone, Copy)]
struct Layout {
    /// Each `@` takes a cell, and a `§` the row's number.
    row: &'static str,
    blank: &'static str,
    /// Above the first row, between bands, and below the last row.
    rules: [&'static str; 3],
}

const fn layout(row: &'static str, blank: &'static str, between: &'static str) -> Layout {
    Layout { row, blank, rules: ["", between, ""] }
}

const fn framed(row: &'static str, blank: &'static str, rule: &'static str) -> Layout {
    Layout { row, blank, rules: [rule; 3] }
}

const PLAIN: Layout = layout("@@@@@@@@@", ".", "");
const COMMAS: Layout = layout("@,@,@,@,@,@,@,@,@", "", "");

const LAYOUTS: &[Layout] = &[
    PLAIN,
    COMMAS,
    layout("@@@@@@@@@", "0", ""),
    layout("@@@@@@@@@", "X", ""),
    layout("@@@@@@@@@", "-", ""),
    layout("@@@@@@@@@", "_", ""),
    layout("@@@@@@@@@", "*", ""),
    layout("@@@@@@@@@", "?", ""),
    layout("@@@@@@@@@", ".", "---------\n"),
    layout("@@@@@@@@@\n", ".", ""),
    layout("@@@ @@@ @@@", ".", "\n"),
    layout("\t@@@\t@@@\t@@@", "x", ""),
    layout("@@@|@@@|@@@", ".", "-----------\n"),
    layout("@@@|@@@|@@@", "-", "---+---+---\n"),
    layout("@@@!@@@!@@@", ".", "---!---!---\n"),
    layout(" @ @ @ | @ @ @ | @ @ @", ".", "-------|-------|-------\n"),
    layout("@ @ @ @ @ @ @ @ @", "0", ""),
    layout("@ @ @  @ @ @  @ @ @", "-", "\n"),
    layout("@\u{a0}@\u{a0}@\u{a0}@\u{a0}@\u{a0}@\u{a0}@\u{a0}@\u{a0}@", "·", ""),
    layout("> @@@@@@@@@ # row §", ".", ""),
    layout("Row §: @@@@@@@@@", ".", ""),
    layout("§) @@@ @@@ @@@", "0", ""),
    layout("'@@@@@@@@@' +", ".", ""),
    layout("@ @ @ + @ @ @ + @ @ @", ".", ""),
    layout("@|@|@|@|@|@|@|@|@", "", ""),
    layout("§ | @ @ @ | @ @ @ | @ @ @", ".", "  +-------+-------+------\n"),
    layout("@;@;@;@;@;@;@;@;@", "", ""),
    layout("@\t@\t@\t@\t@\t@\t@\t@\t@", "", ""),
    layout("@, @, @, @, @, @, @, @, @,", "0", ""),
    layout("\"@\",\"@\",\"@\",\"@\",\"@\",\"@\",\"@\",\"@\",\"@\"", "", ""),
    layout(",@,@,@,@,@,@,@,@,@", "", ""),
    layout("§,@,@,@,@,@,@,@,@,@", "", ""),
    layout("r§,@,@,@,@,@,@,@,@,@", "", ""),
    layout(" [@ @ @ @ @ @ @ @ @]", "0", ""),
    layout("[@][@][@][@][@][@][@][@][@]", " ", ""),
    Layout { row: "  [@, @, @, @, @, @, @, @, @],", blank: "0", rules: ["board = [\n", "", "]\n"] },
    Layout { row: "  [@,@,@,@,@,@,@,@,@],", blank: "null", rules: ["{\"board\": [\n", "", "]}\n"] },
    Layout { row: "  [@, @, @, @, @, @, @, @, @],", blank: "None", rules: ["[\n", "", "]\n"] },
    Layout { row: "  \"@@@@@@@@@\",", blank: ".", rules: ["{\"rows\": [\n", "", "]}\n"] },
    framed("| @ @ @ | @ @ @ | @ @ @ |", ".", "+-------+-------+-------+\n"),
    framed("| @ @ @ | @ @ @ | @ @ @ |", " ", "+-------+-------+-------+\n"),
    framed("| @ @ @ | @ @ @ | @ @ @ | §", "0", ".-------.-------.-------.\n"),
    framed("|@@@|@@@|@@@|", ".", "*-----------*\n"),
    framed(
        "│ \x1b[1m@\x1b[0m @ @ │ @ @ @ │ @ @ \x1b[38;5;12m@\x1b[m │",
        ".",
        "├───────┼───────┤\n",
    ),
    framed("║ @ │ @ │ @ ║ @ │ @ │ @ ║ @ │ @ │ @ ║\n╟───┼───╢", " ", ""),
    Layout {
        row: "§ | @ @ @ | @ @ @ | @ @ @ |",
        blank: ".",
        rules: ["    1 2 3   4 5 6   7 8 9\n  +-------+\n", "  +-------+\n", "  +-------+\n"],
    },
    Layout {
        row: "| @ | @ | @ | @ | @ | @ | @ | @ | @ |",
        blank: " ",
        rules: [
            "| A | B | C | D | E | F | G | H | I |\n|---|---|---|---|---|---|---|---|---|\n",
            "",
            "",
        ],
    },
];

impl Layout {
    fn draw(self, puzzle: &str) -> String {
        self.frame(&self.rows(puzzle))
    }

    fn rows(self, puzzle: &str) -> Vec<String> {
        let cells = grid(puzzle).to_string();
        let row = |index: usize| {
            let row = self.row.replace('§', &(index + 1).to_string());
            let cells = cells[index * 9..][..9].chars();
            cells.fold(row, |row, c| row.replacen('@', &c.to_string().replace('.', self.blank), 1))
        };
        (0..9).map(|index| row(index) + "\n").collect()
    }

    fn frame(self, rows: &[String]) -> String {
        let [top, between, bottom] = self.rules;
        let bands: Vec<String> = rows.chunks(3).map(<[String]>::concat).collect();
        format!("{top}{}{bottom}", bands.join(between))
    }
}
