//! Unique Rectangle.

use crate::Position;
use crate::logic::Rating;
use crate::logic::definition::{Chapter, Definition, Lesson, Scope};
use crate::logic::families::uniqueness::rectangles::deadly_rectangles;
use crate::logic::families::uniqueness::{self, Deduction, Deductions, Finding};
use crate::logic::queries::open_candidates;

pub(super) const DEFINITION: Definition = Definition {
    name: "unique-rectangle",
    title: "Unique Rectangle",
    summary: "Four cells that would swap two digits: types 1 to 6",
    difficulty: Rating::from_tenths(45),
    chapter: Some(Chapter::Uniqueness),
    needs_one_solution: true,
    search: Scope::Classic(|context, on_step| {
        uniqueness::report(findings(context.position), context, on_step)
    }),
    lesson: Lesson {
        idea: "Four cells in two rows, two columns and two boxes can't end up holding just two \
               digits: those could be swapped, and the puzzle would have two solutions. So one of \
               their other candidates, the extras, is true. If only one corner has extras, it \
               can't be either of the two digits: that is type 1. Types 2 to 6 have extras in more \
               corners, and remove whatever would rule them all out.",
        spotting: "Find two cells of a line with the same two candidates, and look across for two \
                   more cells that have both digits. If more than one corner has extras, see what \
                   the extras have in common.",
    },
    example: "...7.6..16....5.4.8.5......1.72..........3.........2175.........2..58.39.4..31...",
    ..Definition::DEFAULTS
};

/// Types 1 to 6, also where a corner has lost one of the two digits.
fn findings(position: &Position) -> Vec<Finding> {
    let mut findings = Vec::new();
    for (rectangle, pair, pattern) in deadly_rectangles(position) {
        let mut deductions = Deductions { position, pattern: &pattern, findings: &mut findings };
        let roof = pattern.roof();
        if roof.len() <= 2 || pattern.extra_digits().len() == 1 {
            deductions.find_all();
        }
        if roof != rectangle.sides.into_iter().collect() {
            continue;
        }
        for (digit, kind) in pair.iter().flat_map(|digit| [(digit, 0), (digit, 1)]) {
            let lines = rectangle.sides.map(|corner| corner.houses()[kind]);
            if rectangle.confines(position, lines, digit) {
                let eliminated = open_candidates(position, roof, digit.into());
                deductions.add(Deduction::Parallel { lines, digit }, eliminated);
            }
        }
    }
    // Each hidden subset comes with a naked one, and players know type 3 by the naked one.
    findings.retain(|finding| !matches!(finding.deduction, Deduction::Hidden { .. }));
    findings
}
