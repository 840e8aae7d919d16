//! MSLS: a multi-sector locked set where some rows cross some columns.
//!
//! There are about 100,000 such crossings. To get through them quickly, the search counts for all
//! nine digits at once, and adds up counts that it has made beforehand for each band and stack.

use std::array;
use std::ops::{ControlFlow, RangeInclusive};

use crate::logic::definition::{Chapter, Cost, Definition, Lesson, Occurs, Scope};
use crate::logic::families::covers::cells_in;
use crate::logic::families::multi_sector::{FEWEST_CELLS, Layout, Reporter};
use crate::logic::wording::multi_sector::LEGEND;
use crate::logic::{Context, OnStep, Rating, Technique};
use crate::{Cell, DigitSet, House, HouseSet, Position};

pub(super) const DEFINITION: Definition = Definition {
    name: "msls",
    title: "MSLS",
    summary: "A multi-sector locked set, where three to five rows and columns cross",
    difficulty: Rating::from_tenths(82),
    chapter: Some(Chapter::RarePatterns),
    cost: Cost::Slow,
    search: Scope::Classic(search),
    legend: LEGEND,
    occurs: Occurs::ByDesign,
    lesson: Lesson {
        idea: "A multi-sector locked set (MSLS) is a naked subset spread over many houses. Take \
               the empty cells where some rows cross some columns. For each digit, count how many \
               houses it takes to hold its candidates in those cells. A house has a digit only \
               once, so the digit fills no more cells than that. If the counts add up to the \
               number of cells, none can be spared: each counted house has its digit in the set, \
               and nowhere else.",
        spotting: "Look for four or five rows whose givens come from one group of digits, and for \
                   columns whose givens come from the other digits. Where they cross, count the \
                   first group by rows and the second by columns.",
    },
    example: "..7.......5..2.9...2.....1.....5928....4....7.1.....9...17....3.8..1..2.4..6.2...",
    practice_puzzles: &[
        "59.21.........5.....136....7......8.....3.4...6.....97..2...1..9....8.7...612....",
        "..7.......5..2.9...2.....1.....5928....4....7.1.....9...17....3.8..1..2.4..6.2...",
        "..5..9..71...56....84.......46...8..7....4..9...2...4.5...13.....7..5..1..26.....",
        "7.....59..62.5...4..8.....6....379..82.6......7.8.9..52....1....845...1.1...7....",
        ".3.96....6....1...2......86.9.7..3....6....2....54.7....8.....4.43.9........3.5..",
    ],
    ..Definition::DEFAULTS
};

/// How many rows a set may have, and how many columns.
const LINE_COUNTS: RangeInclusive<u32> = 3..=5;

/// A choice of rows, or of columns, as a bit for each.
type Lines = usize;

/// For each digit, a number of houses. The unused entries let it be handled as one number.
type Counts = [u8; 16];

/// What a choice of lines holds in one crossing line.
#[derive(Clone, Copy, Default)]
struct Part {
    cells: u8,
    /// The candidates in each of the crossing line's three boxes.
    digits_by_box: [DigitSet; 3],
}

/// What a choice of lines holds in one band of crossing lines, or in several.
#[derive(Clone, Copy, Default)]
struct Tally {
    cells: u8,
    /// For each digit, how many of the crossing lines have it as a candidate there.
    lines: Counts,
    /// For each digit, how many boxes do.
    boxes: Counts,
}

/// A choice of parallel lines, with a tally for each choice of crossing lines in each band.
struct Choice {
    lines: Lines,
    houses: HouseSet,
    tallies: [[Tally; 8]; 3],
}

fn search(context: &Context, on_step: OnStep) -> ControlFlow<()> {
    let position = context.position;
    let row_choices = choices(position, House::row, Cell::at);
    let column_choices = choices(position, House::column, |column, row| Cell::at(row, column));
    let mut sets = Vec::new();
    for rows in &row_choices {
        context.stop_if_cancelled()?;
        for columns in column_choices.iter().filter(|columns| is_locked(rows, columns)) {
            let (rows, columns) = (rows.houses, columns.houses);
            let cells = cells_in(rows) & cells_in(columns) & position.empty_cells();
            // A line with one cell or none is no real part of the crossing.
            if (rows | columns).iter().all(|line| (line.cells() & cells).len() >= 2) {
                sets.push((cells, Layout::Crossing { rows, columns }));
            }
        }
    }
    sets.sort_by_cached_key(|(cells, _)| cells.len());
    let mut reporter = Reporter::new(Technique::Msls, position, on_step);
    for (cells, layout) in sets {
        context.stop_if_cancelled()?;
        reporter.offer(layout, cells, HouseSet::ALL)?;
    }
    ControlFlow::Continue(())
}

/// Whether the crossing has enough cells, and as many as the houses that cover it when each digit
/// takes rows, columns or boxes, whichever are fewest.
fn is_locked(rows: &Choice, columns: &Choice) -> bool {
    let by_column = rows.tally(columns.lines);
    if usize::from(by_column.cells) < FEWEST_CELLS {
        return false;
    }
    let by_row = columns.tally(rows.lines);
    let fewest: Counts = array::from_fn(|digit| {
        by_row.lines[digit].min(by_column.lines[digit]).min(by_row.boxes[digit])
    });
    fewest.iter().sum::<u8>() == by_row.cells
}

/// Every choice of lines of one kind. `cell_at` gives the cell where a line meets a crossing line.
fn choices(
    position: &Position,
    house: fn(usize) -> House,
    cell_at: fn(usize, usize) -> Cell,
) -> Vec<Choice> {
    let mut choices = Vec::new();
    for lines in (0..1 << 9).filter(|lines: &Lines| LINE_COUNTS.contains(&lines.count_ones())) {
        let numbers = (0..9).filter(|number| lines >> number & 1 == 1);
        let mut parts = [Part::default(); 9];
        for (crossing_line, part) in parts.iter_mut().enumerate() {
            for line in numbers.clone() {
                let cell = cell_at(line, crossing_line);
                part.cells += u8::from(position.empty_cells().contains(cell));
                part.digits_by_box[line / 3] |= position.candidates(cell);
            }
        }
        let tallies = array::from_fn(|band| tallies_in_band(&parts[3 * band..]));
        choices.push(Choice { lines, houses: numbers.map(house).collect(), tallies });
    }
    choices
}

/// A tally for each choice among the first three of these parts, which lie in one band.
fn tallies_in_band(parts: &[Part]) -> [Tally; 8] {
    array::from_fn(|chosen| {
        let mut tally = Tally::default();
        let mut digits_by_box = [DigitSet::EMPTY; 3];
        for part in (0..3).filter(|index| chosen >> index & 1 == 1).map(|index| parts[index]) {
            let [first, second, third] = part.digits_by_box;
            tally.cells += part.cells;
            tally.lines = add(tally.lines, one_for_each(first | second | third));
            digits_by_box =
                array::from_fn(|index| digits_by_box[index] | part.digits_by_box[index]);
        }
        tally.boxes = digits_by_box.into_iter().map(one_for_each).fold(Counts::default(), add);
        tally
    })
}

impl Choice {
    /// The tally of its crossing with these lines.
    fn tally(&self, crossing_lines: Lines) -> Tally {
        let mut sum = Tally::default();
        for (band, tallies) in self.tallies.iter().enumerate() {
            let tally = &tallies[crossing_lines >> (3 * band) & 0b111];
            sum.cells += tally.cells;
            sum.lines = add(sum.lines, tally.lines);
            sum.boxes = add(sum.boxes, tally.boxes);
        }
        sum
    }
}

fn one_for_each(digits: DigitSet) -> Counts {
    array::from_fn(|index| u8::from(digits.bits() >> index & 1 == 1))
}

/// No count is above 9, so adding the counts as one long number carries nothing between them.
fn add(one: Counts, other: Counts) -> Counts {
    (u128::from_le_bytes(one) + u128::from_le_bytes(other)).to_le_bytes()
}
