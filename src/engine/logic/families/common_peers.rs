//! What follows in a variant once a digit is known to be in one of a few cells.

use super::chains::Node;
use crate::general::{Candidate, CellSet, Digit, Position};
use crate::logic::model::{AnyRules, General};
use crate::logic::queries::as_candidates;

/// The candidates that are false whichever of the places holds the digit.
pub(crate) fn ruled_out_by_each(
    position: &Position,
    places: CellSet,
    digit: Digit,
) -> Vec<Candidate> {
    let rules = position.rules();
    let Some(first) = places.first() else { return Vec::new() };
    let node = |cell| Node::<General>::single(cell, digit);
    let is_always_false = |&target: &Candidate| {
        places.iter().all(|cell| node(cell).excludes(Node::of(target), rules))
    };
    let of_same_digit = as_candidates(position.places(digit) & rules.seeing_all(places), digit);
    let of_other_digits = node(first).conflicts_of_other_digits(position).filter(is_always_false);
    of_same_digit.chain(of_other_digits).collect()
}
