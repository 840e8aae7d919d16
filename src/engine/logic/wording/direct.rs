//! Locked candidates and hidden subsets that uncover a hidden single.

use super::{intersections, list, subsets};
use crate::Candidate;
use crate::logic::families::direct::{Cause, Direct};
use crate::logic::queries::as_candidates;
use crate::logic::step::Evidence;
use crate::logic::{Picture, Role, Step, eureka};

impl Evidence for Direct {
    fn picture(&self, step: &Step) -> Picture {
        let Candidate { cell, digit } = step.placements()[0];
        let mut picture = match &self.cause {
            Cause::Locked(locked) => intersections::pattern(locked),
            Cause::Subset(subset) => subsets::pattern(step.rules(), subset),
        };
        picture.text += &format!(
            " So {} can't be {digit}. That leaves {cell} as the only place for {digit} in {}.",
            list(self.lost),
            self.house
        );
        picture.houses.insert(self.house);
        picture.marks.extend(self.lost.iter().map(|cell| (Candidate::new(cell, digit), Role::Off)));
        picture
    }

    fn notation(&self, _: &Step) -> Option<String> {
        Some(match &self.cause {
            Cause::Locked(locked) => eureka::digits_in_cells(
                &as_candidates(locked.cells, locked.digit).collect::<Vec<_>>(),
            ),
            Cause::Subset(subset) => eureka::digits_in_cells(&subset.candidates),
        })
    }
}
