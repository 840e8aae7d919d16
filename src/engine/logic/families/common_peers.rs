//! What follows in a variant once one of a few candidates is known to be true.

use super::chains::Node;
use crate::general::{Candidate, CellSet, Digit, Position};
use crate::logic::model::General;
use crate::logic::queries::as_candidates;

/// The candidates that are false whichever of the places holds the digit.
pub(crate) fn ruled_out_by_each(
    position: &Position,
    places: CellSet,
    digit: Digit,
) -> Vec<Candidate> {
    ruled_out_by_all(position, as_candidates(places, digit))
}

/// The candidates that are false whichever of the options is true.
pub(crate) fn ruled_out_by_all(
    position: &Position,
    mut options: impl Iterator<Item = Candidate>,
) -> Vec<Candidate> {
    let rules = position.rules();
    let Some(first) = options.next() else { return Vec::new() };
    let mut targets = Vec::from_iter(Node::<General>::of(first).conflicts(position));
    for option in options {
        if targets.is_empty() {
            break;
        }
        targets.retain(|&target| rules.rule_each_other_out(option, target));
    }
    targets
}
