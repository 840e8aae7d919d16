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
    let (rules, targets) = (step.rules(), step.eliminations());
    let mut sentences = vec![premise];
    sentences.extend(conflicts::explain_all(rules, options, targets));
    if sentences.len() == 1 && !targets.is_empty() {
        sentences.push("A cell that sees them all can't hold that digit.".to_owned());
    } else {
        let is_plain = |&one| targets.iter().any(|&other| conflicts::is_plain(rules, one, other));
        if options.iter().any(is_plain) {
            sentences.push("In the other cases, a shared cell or house does the same.".to_owned());
        }
    }
    sentences.extend((!targets.is_empty()).then(|| so(targets)));
    Picture {
        text: sentences.join(" "),
        cells: options.iter().map(|option| option.cell).collect(),
        marks: options.iter().map(|&option| (option, Role::Fin)).collect(),
        ..Picture::default()
    }
}
