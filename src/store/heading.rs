//! The lines that begin a saved game: its version, its puzzle and when it was started.
//!
//! A classic game is written as version 1, so that every release opens it. Version 2 adds `rule`
//! lines before the puzzle, one for each thing that makes it other than classic.

use std::str::FromStr;

use gridwise::general::{Candidate, Digit, DigitSet, Puzzle};
use jiff::Timestamp;

use super::format::Undecodable;

const SIGNATURE: &str = "gridwise game, version ";
const NEWEST_VERSION: u64 = 2;
const RULE: &str = "rule ";
/// The rule that gives a Sukaku's clues.
const MARKS: &str = "marks";

pub fn write(puzzle: &Puzzle, started: Timestamp) -> String {
    let (rules, givens) = (rule_lines(puzzle), puzzle.givens());
    let version = if rules.is_empty() { 1 } else { 2 };
    format!("{SIGNATURE}{version}\n{rules}puzzle {givens}\nstarted {started:.0}\n")
}

/// Takes the heading from the start of `lines`, each of which ends with its newline.
pub fn read<'a>(
    lines: &mut impl Iterator<Item = &'a str>,
) -> Result<(Puzzle, Timestamp), Undecodable> {
    let version: u64 = field(lines.next(), SIGNATURE)?;
    if version > NEWEST_VERSION {
        return Err(Undecodable::Newer);
    }
    let (mut line, mut marks) = (lines.next(), None);
    while version >= 2
        && let Ok(rule) = field::<String>(line, RULE)
    {
        match rule.split_once(' ').unwrap_or((&rule, "")) {
            (MARKS, cells) => marks = Some(parse_marks(cells).ok_or(Undecodable::Damaged)?),
            _ => return Err(Undecodable::Newer),
        }
        line = lines.next();
    }
    let givens = Puzzle::from(field::<gridwise::Grid>(line, "puzzle ")?);
    let puzzle = match marks {
        Some(marks) => sukaku(&givens, &marks),
        // This release writes version 2 only for a rule, so a later one had some other reason.
        None if version >= 2 => return Err(Undecodable::Newer),
        None => givens,
    };
    Ok((puzzle, field(lines.next(), "started ")?))
}

/// A puzzle's FNV-1a hash, over its 81 characters and then its rule lines. It is part of a game's
/// file name, so that the games of one puzzle can be found without opening the others.
pub fn fingerprint(puzzle: &Puzzle) -> String {
    let text = puzzle.givens().to_string() + &rule_lines(puzzle);
    let mix = |hash: u32, byte: u8| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
    format!("{:08x}", text.bytes().fold(0x811c_9dc5, mix))
}

fn rule_lines(puzzle: &Puzzle) -> String {
    if !puzzle.is_sukaku() {
        return String::new();
    }
    let start = puzzle.start();
    let word = |cell| -> String {
        let digits = start.grid().get(cell).into_iter().chain(start.candidates(cell));
        digits.map(|digit| digit.to_string()).collect()
    };
    let words: Vec<_> = puzzle.rules().cells().iter().map(word).collect();
    format!("{RULE}{MARKS} {}\n", words.join(" "))
}

/// Reads 81 words, each the digits that one cell may take.
fn parse_marks(cells: &str) -> Option<[DigitSet; 81]> {
    let digit = |byte: u8| Digit::new(byte.checked_sub(b'0')?);
    let marks = cells.split_ascii_whitespace().map(|word| word.bytes().map(digit).collect());
    marks.collect::<Option<Vec<DigitSet>>>()?.try_into().ok()
}

fn sukaku(givens: &Puzzle, marks: &[DigitSet; 81]) -> Puzzle {
    let mut clues = givens.start();
    for (cell, &marks) in givens.rules().cells().iter().zip(marks) {
        for digit in clues.candidates(cell) - marks {
            clues.eliminate(Candidate::new(cell, digit));
        }
    }
    Puzzle::sukaku(&clues)
}

/// The value in a line of the heading, after its `name`.
fn field<T: FromStr>(line: Option<&str>, name: &str) -> Result<T, Undecodable> {
    let value = line.and_then(|line| line.strip_suffix('\n')?.strip_prefix(name));
    value.and_then(|value| value.trim().parse().ok()).ok_or(Undecodable::Damaged)
}
