//! Hidden Rectangle.

use crate::Position;
use crate::logic::Rating;
use crate::logic::definition::{Chapter, Definition, Lesson, Scope};
use crate::logic::families::uniqueness::rectangles::deadly_rectangles;
use crate::logic::families::uniqueness::{self, Deduction, Deductions, Finding};
use crate::logic::queries::open_candidates;

pub(super) const DEFINITION: Definition = Definition {
    name: "hidden-rectangle",
    title: "Hidden Rectangle",
    summary: "A rectangle with one two-candidate corner and two strong links",
    difficulty: Rating::from_tenths(48),
    chapter: Some(Chapter::Uniqueness),
    needs_one_solution: true,
    search: Scope::Classic(|context, on_step| {
        uniqueness::report(findings(context.position), context, on_step)
    }),
    lesson: Lesson {
        idea: "Four cells in two rows, two columns and two boxes can't end up holding just two \
               digits, X and Y: those could be swapped, and the puzzle would have two solutions. \
               Suppose that one corner has only the candidates X and Y, and that in the row and the \
               column of the opposite corner, X fits only within the rectangle. Then that opposite \
               corner can't be Y: the two corners next to it would be X, and the first corner Y.",
        spotting: "From a two-candidate cell, find a rectangle with both digits in all four \
                   corners, whatever else they have. At the opposite corner, count each digit's \
                   places in the row and the column.",
    },
    example: "...1.6.4..1....3....6.948.5.....96..8...7...1..72.....7.562.1....1....2..3.9.7...",
    ..Definition::DEFAULTS
};

fn findings(position: &Position) -> Vec<Finding> {
    let mut findings = Vec::new();
    for (rectangle, pair, pattern) in deadly_rectangles(position) {
        let corner = rectangle.opposite;
        let [row, column, _] = corner.houses();
        for digit in pair {
            if pattern.roof().len() > 1 && rectangle.confines(position, [row, column], digit) {
                let eliminated = open_candidates(position, corner.into(), pair - digit.into());
                Deductions { position, pattern: &pattern, findings: &mut findings }
                    .add(Deduction::Corner { corner, digit }, eliminated);
            }
        }
    }
    findings
}
