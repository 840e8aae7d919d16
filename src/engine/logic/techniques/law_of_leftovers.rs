//! Law of Leftovers.

use std::ops::ControlFlow;

use crate::general::derived::Leftovers;
use crate::general::{Candidate, CellSet, Digit, DigitSet, Picture, Position, Step};
use crate::logic::definition::{Chapter, Definition, Lesson, Scope};
use crate::logic::families::common_peers::ruled_out_by_each;
use crate::logic::model::General;
use crate::logic::queries::candidates_in;
use crate::logic::step::Evidence;
use crate::logic::wording::{common_peers, either, houses, list, so};
use crate::logic::{Context, OnStep, Rating, Role, Technique};

pub(super) const DEFINITION: Definition = Definition {
    name: "law-of-leftovers",
    title: "Law of Leftovers",
    summary: "A jigsaw's cells that stick into and out of some lines hold the same digits",
    difficulty: Rating::from_tenths(32),
    chapter: Some(Chapter::Regions),
    search: Scope::Variants(search),
    legend: &[(Role::Fin, "one is true")],
    lesson: Lesson {
        idea: "Three rows of a jigsaw hold each digit three times, and so do three regions. Take \
               away the cells that the rows and the regions share. What is left over of the \
               rows, the innies, must hold the same digits as what is left over of the regions, \
               the outies. So a digit that one side can't have is impossible on the other, and a \
               digit on one side must be on the other too. This holds for any number of rows or \
               columns.",
        spotting: "Follow a straight line between two rows or columns, and look for one that the \
                   regions' walls leave for only two or three cells.",
    },
    example: "\
        9x9/...95.6.33........5...7.....1.............5.4...4.1..9..9.......7.5.9..82..6..7../\
        region:r1c1r2c1r2c2r2c3r2c4r3c1r3c2r3c3r3c4/region:r1c2r1c3r1c4r1c5r1c6r2c5r2c6r3c5r3c6/\
        region:r1c7r1c8r1c9r2c7r2c8r2c9r3c7r3c9r4c7/region:r3c8r4c8r4c9r5c7r5c8r5c9r6c7r6c9r7c9/\
        region:r4c1r4c2r4c3r5c1r5c2r5c3r6c1r6c2r6c3/region:r4c4r4c5r4c6r5c4r5c5r5c6r6c4r6c5r6c6/\
        region:r6c8r7c7r7c8r8c7r8c8r8c9r9c7r9c8r9c9/region:r7c1r7c2r7c3r8c1r8c2r8c3r9c1r9c2r9c3/\
        region:r7c4r7c5r7c6r8c4r8c5r8c6r9c4r9c5r9c6",
    ..Definition::DEFAULTS
};

#[derive(Debug)]
struct LawOfLeftovers {
    leftovers: Leftovers,
    /// The side that tells something about the other.
    known: CellSet,
    fact: Fact,
}

#[derive(Debug)]
enum Fact {
    /// The known side can't hold these.
    Lacks(DigitSet),
    /// The known side holds the digit more often than the other, which has these places for it.
    Holds(Digit, CellSet),
}

/// A step is a tenth harder for each cell that a side has after its first.
fn search(context: &Context<General>, on_step: OnStep<General>) -> ControlFlow<()> {
    for &leftovers in context.position.rules().leftovers() {
        let Leftovers { innies, outies, .. } = leftovers;
        for (known, other) in [(innies, outies), (outies, innies)] {
            if let Some(step) = step(context.position, leftovers, known, other) {
                on_step(step.harder_by((known.len() - 1).min(10) as u8))?;
            }
        }
    }
    ControlFlow::Continue(())
}

fn step(position: &Position, leftovers: Leftovers, known: CellSet, other: CellSet) -> Option<Step> {
    let (rules, technique) = (position.rules(), Technique::LawOfLeftovers);
    let evidence = |fact| LawOfLeftovers { leftovers, known, fact };
    let possible = known.iter().fold(DigitSet::EMPTY, |all, cell| all | position.possible(cell));
    let lacking =
        Vec::from_iter(candidates_in(position, other).filter(|c| !possible.contains(c.digit)));
    if !lacking.is_empty() {
        let fact = Fact::Lacks(lacking.iter().map(|candidate| candidate.digit).collect());
        return Some(Step::eliminating(rules, technique, lacking, evidence(fact)));
    }
    for digit in possible {
        let count_in = |cells: CellSet| {
            cells.iter().filter(|&c| position.grid().get(c) == Some(digit)).count()
        };
        let places = position.places(digit) & other;
        if places.is_empty() || count_in(known) <= count_in(other) {
            continue;
        }
        let evidence = evidence(Fact::Holds(digit, places));
        let eliminations = ruled_out_by_each(position, places, digit);
        if let Some(cell) = places.only() {
            return Some(Step::placing(rules, technique, [Candidate::new(cell, digit)], evidence));
        } else if !eliminations.is_empty() {
            return Some(Step::eliminating(rules, technique, eliminations, evidence));
        }
    }
    None
}

impl Evidence<General> for LawOfLeftovers {
    fn picture(&self, step: &Step) -> Picture {
        let Leftovers { lines, regions, innies, outies } = self.leftovers;
        let law = format!(
            "The digits of {} are the same as those of {}. Without the cells that they share, the \
             digits of {} are the same as those of {}.",
            houses(lines),
            houses(regions),
            list(innies),
            list(outies),
        );
        let known = either(self.known);
        let picture = match self.fact {
            Fact::Lacks(digits) => {
                let (digits, result) = (either(digits), so(step.eliminations()));
                let text = format!("{law} There can be no {digits} in {known}. {result}");
                Picture { text, ..Default::default() }
            }
            Fact::Holds(digit, places) => {
                let others = either(places);
                let premise = format!("{law} The {digit} in {known} needs a match in {others}.");
                common_peers::picture(premise, places, digit, step)
            }
        };
        Picture { houses: lines, cells: innies | outies, ..picture }
    }
}
