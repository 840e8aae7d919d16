//! The lines that begin a saved game: its version, its puzzle and when it was started.
//!
//! A game has the lowest version that can hold it, so that as many releases as possible open it.
//! Version 2 adds `rule` lines before the puzzle, one for each thing that makes it other than
//! classic. A variant's solution follows its puzzle, so that opening the game never waits for a
//! solver. Version 3 adds only events.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Seek, SeekFrom, Write};
use std::str::FromStr;

use gridwise::Cancel;
use gridwise::general::{Candidate, Digit, DigitSet, Grid, Kind, Puzzle, Shape};
use jiff::Timestamp;

use super::format::Undecodable;
use crate::game::Checker;

const SIGNATURE: &str = "gridwise game, version ";
const NEWEST_VERSION: u8 = 3;
const RULE: &str = "rule ";
/// The only rule of a Sukaku, which gives all its clues.
const MARKS: &str = "marks ";
/// The first rule of a variant. The others are the parts of its puzzle's line.
const SHAPE: &str = "shape ";
/// The part of a published puzzle's line that has its title, prose and drawings.
const SOURCE: &str = "source";
const SOLUTION: &str = "solution ";
/// Stands for the solution of a puzzle that has more than one.
const SEVERAL: &str = "several";

pub struct Heading {
    pub version: u8,
    pub checker: Checker,
    pub started: Timestamp,
}

/// The lowest version whose heading can hold this puzzle.
pub fn version_for(puzzle: &Puzzle) -> u8 {
    if is_variant(puzzle) || puzzle.is_sukaku() { 2 } else { 1 }
}

/// Overwrites the version's digit in a file. No other byte moves, so the change can't be left half
/// done, and another copy of the program that has the file open keeps its lock and its place.
pub fn raise_version(mut file: &File, version: u8) -> io::Result<()> {
    let mut first_line = Vec::new();
    file.rewind()?;
    BufReader::new(file).read_until(b'\n', &mut first_line)?;
    let digit = first_line.iter().rposition(u8::is_ascii_digit);
    file.seek(SeekFrom::Start(digit.ok_or(io::ErrorKind::InvalidData)? as u64))?;
    file.write_all(&[b'0' + version])
}

pub fn write(checker: &Checker, version: u8, started: Timestamp) -> String {
    let puzzle = checker.puzzle();
    let (rules, givens) = (rule_lines(puzzle), puzzle.givens());
    let mut text = format!("{SIGNATURE}{version}\n{rules}puzzle {givens}\n");
    if is_variant(puzzle) {
        let solution = checker.solution().map_or(SEVERAL.to_owned(), Grid::to_string);
        text += &format!("{SOLUTION}{solution}\n");
    }
    text + &format!("started {started:.0}\n")
}

/// Takes the heading from the start of `lines`, each of which ends with its newline.
pub fn read<'a>(lines: &mut impl Iterator<Item = &'a str>) -> Result<Heading, Undecodable> {
    let version: u64 = field(lines.next(), SIGNATURE)?;
    let Ok(version @ ..=NEWEST_VERSION) = u8::try_from(version) else {
        return Err(Undecodable::Newer);
    };
    let (mut line, mut rules) = (lines.next(), Vec::new());
    while version >= 2
        && let Ok(rule) = field::<String>(line, RULE)
    {
        if !is_known(&rule) {
            return Err(Undecodable::Newer);
        }
        rules.push(rule);
        line = lines.next();
    }
    let givens: String = field(line, "puzzle ")?;
    let checker = match &rules[..] {
        // This release writes version 2 only for a rule, so a later one had some other reason.
        [] if version == 2 => return Err(Undecodable::Newer),
        [] => classic(&givens).and_then(solved),
        [rule] if let Some(marks) = rule.strip_prefix(MARKS) => {
            sukaku(&givens, marks).and_then(solved)
        }
        [shape, others @ ..] => {
            variant(shape, &givens, others, &field::<String>(lines.next(), SOLUTION)?)
        }
    };
    let checker = checker.ok_or(Undecodable::Damaged)?;
    Ok(Heading { version, checker, started: field(lines.next(), "started ")? })
}

/// A puzzle's FNV-1a hash, over its givens and then its rule lines. It is part of a game's file
/// name, so that the games of one puzzle can be found without opening the others.
pub fn fingerprint(puzzle: &Puzzle) -> String {
    let text = puzzle.givens().to_string() + &rule_lines(puzzle);
    let mix = |hash: u32, byte: u8| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
    format!("{:08x}", text.bytes().fold(0x811c_9dc5, mix))
}

/// Whether it is more than givens and a Sukaku's marks on a classic grid.
fn is_variant(puzzle: &Puzzle) -> bool {
    !puzzle.rules().is_classic() || !puzzle.source().is_empty()
}

fn rule_lines(puzzle: &Puzzle) -> String {
    if is_variant(puzzle) {
        let mut lines = format!("{RULE}{SHAPE}{}\n", puzzle.shape());
        // The first two parts of the line are the shape and the givens.
        for part in puzzle.to_string().split('/').skip(2) {
            lines += &format!("{RULE}{part}\n");
        }
        lines
    } else if puzzle.is_sukaku() {
        let start = puzzle.start();
        let word = |cell| start.possible(cell).iter().map(Digit::symbol).collect();
        let words: Vec<String> = puzzle.rules().cells().iter().map(word).collect();
        format!("{RULE}{MARKS}{}\n", words.join(" "))
    } else {
        String::new()
    }
}

/// Whether this release has the rule's kind, or its shape.
fn is_known(rule: &str) -> bool {
    if let Some(shape) = rule.strip_prefix(SHAPE) {
        return shape.parse::<Shape>().is_ok();
    }
    let name = rule.split([' ', '=', ':']).next().unwrap_or_default();
    name == SOURCE || Kind::ALL.iter().any(|kind| kind.name() == name)
}

fn classic(givens: &str) -> Option<Puzzle> {
    givens.parse::<gridwise::Grid>().ok().map(Puzzle::from)
}

/// `marks` is 81 words, each the digits that one cell may take.
fn sukaku(givens: &str, marks: &str) -> Option<Puzzle> {
    let mut clues = classic(givens)?.start();
    let mut words = marks.split_ascii_whitespace();
    for cell in Shape::CLASSIC.cells() {
        let allowed: DigitSet =
            words.next()?.chars().map(Digit::from_symbol).collect::<Option<_>>()?;
        for digit in clues.candidates(cell) - allowed {
            clues.eliminate(Candidate::new(cell, digit));
        }
    }
    words.next().is_none().then(|| Puzzle::sukaku(&clues))
}

/// The fast solver takes microseconds over a classic puzzle or a Sukaku.
fn solved(puzzle: Puzzle) -> Option<Checker> {
    Checker::new(puzzle, &Cancel::new()).ok()
}

fn variant(shape: &str, givens: &str, rules: &[String], solution: &str) -> Option<Checker> {
    let mut parts = vec![shape.strip_prefix(SHAPE)?, givens];
    parts.extend(rules.iter().map(String::as_str));
    let puzzle: Puzzle = parts.join("/").parse().ok()?;
    let solution = match solution {
        SEVERAL => None,
        digits => Some(Grid::parse(puzzle.shape(), digits).ok()?),
    };
    Checker::with_solution(puzzle, solution)
}

/// The value in a line of the heading, after its `name`.
pub fn field<T: FromStr>(line: Option<&str>, name: &str) -> Result<T, Undecodable> {
    let value = line.and_then(|line| line.strip_suffix('\n')?.strip_prefix(name));
    value.and_then(|value| value.trim().parse().ok()).ok_or(Undecodable::Damaged)
}
