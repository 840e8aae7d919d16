//! Parts of the sentences that explain a rule.

use crate::general::{Cell, Condition, Constraint, Digit};
pub(crate) use crate::logic::{either, list};

/// "first" for 0, and so on.
pub fn ordinal(index: usize) -> &'static str {
    const ORDINALS: [&str; Digit::COUNT] = [
        "first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth",
        "tenth", "11th", "12th", "13th", "14th", "15th", "16th",
    ];
    ORDINALS[index]
}

/// "row 3" or "column 5", for the cells of one.
pub fn line(cells: &[Cell]) -> String {
    if cells[0].row() == cells[1].row() {
        format!("row {}", cells[0].row() + 1)
    } else {
        format!("column {}", cells[0].column() + 1)
    }
}

/// Whether a constraint on two cells lets both be 1.
pub fn allows_a_repeat(constraint: &Constraint) -> bool {
    let one = Digit::from_index(0);
    matches!(&constraint.condition, Condition::Pair(partners) if partners[0].contains(one))
}

/// "r1c1 + r1c2 = r2c4", for a constraint that two sums are equal.
pub fn equation(constraint: &Constraint) -> Option<String> {
    let Condition::Sum { weights, .. } = &constraint.condition else { return None };
    let side = |sign: i32| {
        let mut terms = Vec::new();
        for (cell, weight) in constraint.cells.iter().zip(weights) {
            terms.extend((0..weight * sign).map(|_| cell.to_string()));
        }
        terms.join(" + ")
    };
    Some(format!("{} = {}", side(1), side(-1)))
}
