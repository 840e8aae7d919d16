//! A few candidates of which one is true, and each of which rules out the same others.

use super::{conflicts, so};
use crate::general::{Candidate, CellSet, Digit, Picture, Step};
use crate::logic::Role;
use crate::logic::queries::as_candidates;

/// The picture of a step whose premise has shown that one of the places holds the digit.
pub(crate) fn picture(premise: String, places: CellSet, digit: Digit, step: &Step) -> Picture {
    picture_of_options(premise, &Vec::from_iter(as_candidates(places, digit)), step)
}

/// The picture of a step whose premise has shown that one of the options is true.
pub(crate) fn picture_of_options(premise: String, options: &[Candidate], step: &Step) -> Picture {
    let mut sentences = vec![premise];
    for &option in options {
        sentences.extend(conflicts::explain_all(step.rules(), option, step.eliminations()));
    }
    if !step.eliminations().is_empty() {
        sentences.push("The result is the same in each case.".to_owned());
        sentences.push(so(step.eliminations()));
    }
    Picture {
        text: sentences.join(" "),
        cells: options.iter().map(|option| option.cell).collect(),
        marks: options.iter().map(|&option| (option, Role::Fin)).collect(),
        ..Picture::default()
    }
}
