//! A digit that is in one of a few cells, each of which rules out the same candidates.

use super::{conflicts, marked, so};
use crate::general::{CellSet, Digit, Picture, Step};
use crate::logic::Role;
use crate::logic::queries::as_candidates;

/// The picture of a step whose premise has shown that one of the places holds the digit.
pub(crate) fn picture(premise: String, places: CellSet, digit: Digit, step: &Step) -> Picture {
    let mut sentences = vec![premise];
    for &target in step.eliminations() {
        let explain = |place| conflicts::explain(step.rules(), target, place);
        sentences.extend(as_candidates(places, digit).filter_map(explain));
    }
    if !step.eliminations().is_empty() {
        sentences.push("Wherever it is, it rules out the same candidates.".to_owned());
        sentences.push(so(step.eliminations()));
    }
    let marks = marked(places, digit, Role::Fin).collect();
    Picture { text: sentences.join(" "), cells: places, marks, ..Picture::default() }
}
