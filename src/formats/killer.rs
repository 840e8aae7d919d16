//! The two strings that hold a 9x9 killer with no givens.

use super::error::Cause;
use super::{Parsed, labels, variant};
use crate::general::{Cell, CellSet, Kind, Rule, Shape};

/// Each pointer, with its step down and to the right.
const POINTERS: [(char, (isize, isize)); 8] = [
    ('<', (0, -1)),
    ('>', (0, 1)),
    ('^', (-1, 0)),
    ('v', (1, 0)),
    ('`', (-1, -1)),
    ('\'', (-1, 1)),
    (',', (1, -1)),
    ('.', (1, 1)),
];

/// The characters for the sums from 0 to 45.
const SUMS: &str = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghij";

/// Reads a line that has a character for each cell: the sum of its cage, or a pointer to another
/// cell of the cage. Anything else on the line is the puzzle's name or its solution.
pub(super) fn read_pointers(text: &str) -> Option<Parsed> {
    let words = || text.split([' ', '\t', '"', ';']).filter(|word| is_pointers(word));
    // A comma is a pointer, and also parts the fields of a table.
    let fields = words().flat_map(|word| word.split(','));
    let whole = words().chain(fields).find(|word| word.len() == 81);
    let word = whole.filter(|word| is_pointers(word)).or_else(|| words().next())?;
    let cages = follow_pointers(word).map_err(|cause| cause.in_variant(9));
    Some(cages.and_then(killer))
}

/// Whether it has many of the pointers that no classic notation has, and few foreign characters.
fn is_pointers(word: &str) -> bool {
    let foreign = || word.chars().filter(|&c| step(c).is_none() && !SUMS.contains(c)).count();
    let is_bracketed = || {
        word.matches('<').count() == word.matches('>').count() && !word.contains(['^', 'v', '`'])
    };
    word.len() >= 60
        && word.matches(['<', '>', '^', 'v', '`']).count() >= 20
        && !is_bracketed()
        && foreign() * 20 < word.len()
}

fn step(pointer: char) -> Option<(isize, isize)> {
    POINTERS.iter().find(|&&(own, _)| own == pointer).map(|&(_, step)| step)
}

fn follow_pointers(word: &str) -> Result<Vec<Rule>, Cause> {
    let characters: Vec<char> = word.chars().collect();
    if characters.len() != 81 {
        return Err(Cause::Cells(characters.len()));
    }
    let character = |cell: Cell| characters[cell.row() * 9 + cell.column()];
    let find_sum = |start: Cell| {
        let mut cell = start;
        // A longer way has come round in a circle.
        for _ in 0..81 {
            let Some((down, right)) = step(character(cell)) else { return Some(cell) };
            cell = cell.offset(down, right).filter(|&next| Shape::CLASSIC.contains(next))?;
        }
        None
    };
    let (mut heads, mut sums) = (Vec::new(), Vec::new());
    for cell in Shape::CLASSIC.cells() {
        heads.push(Some(find_sum(cell).ok_or(Cause::PointsAtNoSum(cell))?));
        let sum = SUMS.find(character(cell)).or(step(character(cell)).map(|_| 0));
        sums.push(sum.ok_or(Cause::NotASumOrPointer(character(cell), cell))? as u32);
    }
    labels::cages(9, &labels::groups(9, &heads), &sums)
}

/// Reads JSudoku's and SumoCue's `3x3::k:`, which has a number for each cell: 256 times the sum of
/// its cage, plus the number of the cage. A `d` between the first colons adds both diagonals.
pub(super) fn read_numbers(word: &str) -> Option<Parsed> {
    let (flags, numbers) = word.strip_prefix("3x3:")?.split_once(":k:")?;
    let has_diagonals = match flags {
        "" => false,
        "d" => true,
        _ => return Some(Err(Cause::KillerFlags.in_variant(9))),
    };
    let rules = cages_from_numbers(numbers).map_err(|cause| cause.in_variant(9));
    Some(rules.and_then(|mut rules| {
        rules.extend(variant::diagonals().filter(|_| has_diagonals));
        killer(rules)
    }))
}

fn cages_from_numbers(numbers: &str) -> Result<Vec<Rule>, Cause> {
    let read = |number: &str| number.parse().map_err(|_| Cause::not_a_cell(number));
    let numbers: Vec<u32> = numbers.split_terminator(':').map(read).collect::<Result<_, _>>()?;
    if numbers.len() != 81 {
        return Err(Cause::Cells(numbers.len()));
    }
    let caged =
        Vec::from_iter(numbers.iter().map(|&number| Some(number).filter(|&number| number >= 256)));
    let cage = |cells: CellSet| {
        let sum = cells.first().map(|cell| numbers[cell.row() * 9 + cell.column()] / 256);
        Rule::new(Kind::Cage, cells, sum)
    };
    Ok(labels::groups(9, &caged).into_iter().map(cage).collect())
}

fn killer(rules: Vec<Rule>) -> Parsed {
    variant::from_values(Shape::CLASSIC, &[0; 81], rules).map_err(|cause| cause.in_variant(9))
}
