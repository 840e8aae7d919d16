//! Steps for any puzzle. A classic one gets exactly those of the classic tutor.

use super::{Position, Puzzle};
use crate::logic::model::General;
use crate::logic::{self, Ladder, Technique};
use crate::{Cancel, Cancelled};

/// One deduction. It is a [`logic::Step`] whose cells, digits, candidates and positions are those of
/// [`variants`](crate::variants).
///
/// Its technique may be one that only variants have. [`Technique::ALL`] lacks those, so tell them by
/// their [names](Technique::name). Of its [pictures](logic::Picture), the `text` and the `marks` are
/// API, and the other fields are not.
pub type Step = logic::Step<General>;
/// One view of a [`Step`].
pub type Picture = logic::Picture<General>;
/// One inference of a chain.
pub type Link = logic::Link<General>;
/// Cells that an explanation names by a letter.
pub type NamedSet = logic::NamedSet<General>;
/// A strong or weak link between candidates.
pub type CandidateLink = logic::CandidateLink<General>;

/// Finds steps in the positions of one puzzle, simplest first, as [`logic::Tutor`] does.
///
/// # Panics
///
/// The methods of a classic puzzle's tutor panic if they are given a position of a variant.
#[derive(Clone, Debug)]
pub struct Tutor(BackEnd);

#[derive(Clone, Debug)]
enum BackEnd {
    Classic(logic::Tutor),
    Variant(logic::Tutor<General>),
}

impl Tutor {
    /// A tutor for this puzzle. `ladder` is for a classic puzzle or Sukaku; the others have a ladder
    /// of their own. It is quick, since it solves no variant.
    pub fn new(puzzle: &Puzzle, ladder: Ladder, cancel: &Cancel) -> Self {
        let tutor = match puzzle.givens().as_classic().filter(|_| puzzle.rules().is_classic()) {
            None => return Self(BackEnd::Variant(logic::Tutor::for_variants(cancel))),
            Some(_) if puzzle.is_sukaku() => {
                logic::Tutor::from_position(&classic(&puzzle.start()), cancel)
            }
            Some(givens) => logic::Tutor::new(&givens, cancel),
        };
        Self(BackEnd::Classic(tutor.with_ladder(ladder)))
    }

    /// The simplest step, unless the position is finished or logic can go no further.
    pub fn next_step(&self, position: &Position) -> Result<Option<Step>, Cancelled> {
        match &self.0 {
            BackEnd::Classic(tutor) => Ok(tutor.next_step(&classic(position))?.map(Step::from)),
            BackEnd::Variant(tutor) => tutor.next_step(position),
        }
    }

    /// The steps from here to the solution, or as far as logic goes.
    pub fn path(&self, position: &Position) -> Result<Vec<Step>, Cancelled> {
        self.steps(position).collect()
    }
}

#[doc(hidden)]
impl Tutor {
    /// The techniques of the ladder for variants, in the order that it tries them.
    pub fn variant_techniques() -> impl Iterator<Item = Technique> {
        Ladder::VARIANTS.techniques()
    }

    /// Every step available now, simplest first, and no two with the same result.
    pub fn all_steps(&self, position: &Position) -> Result<Vec<Step>, Cancelled> {
        match &self.0 {
            BackEnd::Classic(tutor) => tutor.all_steps(&classic(position)).map(converted),
            BackEnd::Variant(tutor) => tutor.all_steps(position),
        }
    }

    /// The first of [`Tutor::steps_using`].
    pub fn step_using(
        &self,
        technique: Technique,
        position: &Position,
    ) -> Result<Option<Step>, Cancelled> {
        match &self.0 {
            BackEnd::Classic(tutor) => {
                Ok(tutor.step_using(technique, &classic(position))?.map(Step::from))
            }
            BackEnd::Variant(tutor) => tutor.step_using(technique, position),
        }
    }

    /// The steps of one technique. There are none if it does not hold in this kind of puzzle.
    pub fn steps_using(
        &self,
        technique: Technique,
        position: &Position,
    ) -> Result<Vec<Step>, Cancelled> {
        match &self.0 {
            BackEnd::Classic(tutor) => {
                tutor.steps_using(technique, &classic(position)).map(converted)
            }
            BackEnd::Variant(tutor) => tutor.steps_using(technique, position),
        }
    }

    /// The steps of [`Tutor::path`], found as they are asked for. An error is the last item.
    pub fn steps(
        &self,
        position: &Position,
    ) -> Box<dyn Iterator<Item = Result<Step, Cancelled>> + Send> {
        match &self.0 {
            BackEnd::Classic(tutor) => {
                Box::new(tutor.steps(&classic(position)).map(|step| step.map(Step::from)))
            }
            BackEnd::Variant(tutor) => Box::new(tutor.steps(position)),
        }
    }

    /// Like [`Tutor::path`], but each step beyond the basics is chosen by how much it unlocks.
    pub fn shortest_path(&self, position: &Position) -> Result<Vec<Step>, Cancelled> {
        match &self.0 {
            BackEnd::Classic(tutor) => tutor.shortest_path(&classic(position)).map(converted),
            BackEnd::Variant(tutor) => tutor.shortest_path(position),
        }
    }
}

fn classic(position: &Position) -> crate::Position {
    position.as_classic().expect("a classic puzzle's positions are classic")
}

fn converted(steps: Vec<logic::Step>) -> Vec<Step> {
    steps.into_iter().map(Step::from).collect()
}
