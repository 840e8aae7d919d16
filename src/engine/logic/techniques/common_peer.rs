//! Common Peer.

use std::ops::ControlFlow;

use crate::general::{CellSet, Digit, House, Picture, Step};
use crate::logic::definition::{Chapter, Definition, Lesson, Scope};
use crate::logic::families::common_peers::ruled_out_by_each;
use crate::logic::model::General;
use crate::logic::step::Evidence;
use crate::logic::wording::{common_peers, either, title_on};
use crate::logic::{Context, OnStep, Rating, Role, Technique};

pub(super) const DEFINITION: Definition = Definition {
    name: "common-peer",
    title: "Common Peer",
    summary: "A candidate that rules out all of a house's places for a digit",
    difficulty: Rating::from_tenths(30),
    chapter: Some(Chapter::Regions),
    search: Scope::Variants(search),
    legend: &[(Role::Fin, "one is true")],
    lesson: Lesson {
        idea: "A house must have each digit somewhere. A candidate that would rule out every one \
               of the house's places for a digit is false. In classic Sudoku that is only \
               Pointing and Claiming. In a variant a cell may see one place through a row, and \
               another through a diagonal, a cage or a knight's move. A dot or a line may also \
               make it rule out a place of another digit.",
        spotting: "Where a digit has two or three places in a house, suppose each in turn, and look \
                   for a candidate that is ruled out every time.",
    },
    example: "9x9/\
        .......1.............1..79..5..8...3.8.9.5.2.3...1..7..62..1.............1......./\
        anti-knight",
    ..Definition::DEFAULTS
};

#[derive(Debug)]
struct CommonPeer {
    house: House,
    digit: Digit,
    places: CellSet,
}

fn search(context: &Context<General>, on_step: OnStep<General>) -> ControlFlow<()> {
    let (position, rules) = (context.position, context.position.rules());
    for digit in rules.digits() {
        for &house in rules.houses() {
            context.stop_if_cancelled()?;
            let places = position.places(digit) & rules.cells_of(house);
            if places.len() < 2 {
                continue;
            }
            let eliminations = ruled_out_by_each(position, places, digit);
            if !eliminations.is_empty() {
                let evidence = CommonPeer { house, digit, places };
                on_step(Step::eliminating(rules, Technique::CommonPeer, eliminations, evidence))?;
            }
        }
    }
    ControlFlow::Continue(())
}

impl Evidence<General> for CommonPeer {
    fn title(&self, step: &Step) -> String {
        title_on(step, self.digit)
    }

    fn picture(&self, step: &Step) -> Picture {
        let Self { house, digit, places } = *self;
        let premise = format!("The {digit} of {house} must be in {}.", either(places));
        Picture { houses: house.into(), ..common_peers::picture(premise, places, digit, step) }
    }
}
