//! Avoidable Rectangle.

use crate::logic::Rating;
use crate::logic::definition::{Chapter, Definition, Lesson, Scope};
use crate::logic::families::uniqueness::rectangles::rectangles;
use crate::logic::families::uniqueness::{self, DeadlyPattern, Deductions, Finding, PatternShape};
use crate::logic::queries::open_candidates;
use crate::{DigitSet, Position};

pub(super) const DEFINITION: Definition = Definition {
    name: "avoidable-rectangle",
    title: "Avoidable Rectangle",
    summary: "A rectangle with corners already solved, types 1 and 2",
    difficulty: Rating::from_tenths(47),
    chapter: Some(Chapter::Uniqueness),
    needs_one_solution: true,
    search: Scope::Classic(|context, on_step| {
        uniqueness::report(findings(context.position), context, on_step)
    }),
    lesson: Lesson {
        idea: "Four cells in two rows, two columns and two boxes can't end up holding just two \
               digits, unless one of them is a given: the digits could be swapped, and the puzzle \
               would have two solutions. That holds even when you have filled some of the four \
               yourself. So a candidate that would complete such a rectangle is false.",
        spotting: "Among the digits that you placed, look for three corners of a rectangle in two \
                   boxes, with the same digit in two opposite corners. The fourth corner can't \
                   match the one opposite it.",
    },
    example: "....9..3.71...3..4....1..5.......4.68.6....2.1.5.....9.58.7.......4.9....31..6...",
    practice_puzzles: &[
        "..13.58.654.............1.2..39.6...9.......1...7.13..4.8.............951.96.37..",
        "....9..86...1..2.5..7.83...2......9..9.2.7.1..1......3...95.4..1.9..4...45..2....",
        "..3...62.......8...9.31.....7..5..39.........51..8..7.....76.4...1.......24...3..",
        "4.........8..3..75...7....2..9..1.4..6.....8..3.2..9..6....8...85..9..2.........3",
        "...6.52..........8....4..75....6.14..17...96..69.2....75..8....8..........31.4...",
    ],
    ..Definition::DEFAULTS
};

/// Types 1 and 2.
fn findings(position: &Position) -> Vec<Finding> {
    let mut findings = Vec::new();
    let (grid, empty) = (position.grid(), position.empty_cells());
    let solved = !(position.givens() | empty);
    for rectangle in solved.iter().flat_map(|start| rectangles(start, !position.givens())) {
        let beside = rectangle.sides.into_iter().find_map(|side| grid.get(side));
        let (Some(first), Some(second)) = (grid.get(rectangle.start), beside) else { continue };
        let deadly = rectangle.filled_with(first, second);
        if !deadly.iter().all(|&c| position.has(c) || grid.get(c.cell) == Some(c.digit)) {
            continue;
        }
        let cells = rectangle.cells();
        let extras = open_candidates(position, cells, DigitSet::ALL);
        let pattern = &DeadlyPattern {
            shape: PatternShape::Avoidable([first, second].into_iter().collect()),
            cells,
            extras: extras.filter(|candidate| !deadly.contains(candidate)).collect(),
        };
        if pattern.roof().len() == 1 || pattern.extra_digits().len() == 1 {
            Deductions { position, pattern, findings: &mut findings }.find_all();
        }
    }
    findings.retain(|finding| finding.deduction.number() <= 2);
    findings
}
