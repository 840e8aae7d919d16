//! The bivalue universal grave (BUG): a board that, but for a few extras, has two candidates in
//! every empty cell and two places for every digit that a house lacks. For each solution of such a
//! board, the other candidate of every cell makes a second solution.

use super::deductions::Deductions;
use super::{DeadlyPattern, Finding, PatternShape, bivalue_and_larger};
use crate::logic::model::{AnyRules, Classic};
use crate::{Candidate, Digit, House, Position};

pub(crate) fn search(position: &Position) -> Vec<Finding> {
    let mut findings = Vec::new();
    if let Some(pattern) = &pattern(position) {
        Deductions { position, pattern, findings: &mut findings }.find_all();
    }
    findings
}

fn pattern(position: &Position) -> Option<DeadlyPattern> {
    let (_, roof) = bivalue_and_larger(position);
    // Every deduction needs a cell that sees the whole roof.
    if roof.is_empty() || Classic.seeing_all(roof).is_empty() {
        return None;
    }
    let mut extras = Vec::new();
    let mut bug = position.clone();
    for (house, digit) in house_digits() {
        let places = position.places(digit) & house.cells();
        if let Some(cell) = (places & roof).only()
            && places.len() != 2
            && bug.has(Candidate::new(cell, digit))
        {
            extras.push(Candidate::new(cell, digit));
            bug.eliminate(Candidate::new(cell, digit));
        }
    }
    let cells = position.empty_cells();
    let paired =
        |(house, digit): (House, Digit)| matches!((bug.places(digit) & house.cells()).len(), 0 | 2);
    let deadly = bivalue_and_larger(&bug).0 == cells && house_digits().all(paired);
    deadly.then_some(DeadlyPattern { shape: PatternShape::Bug, cells, extras })
}

fn house_digits() -> impl Iterator<Item = (House, Digit)> {
    House::all().flat_map(|house| Digit::all().map(move |digit| (house, digit)))
}
