//! Following a teaching ladder: hints, lists of steps, and paths to the solution.

mod choice;
mod shortest;
mod step_list;
mod trim;

use std::iter;

use self::step_list::StepList;
use super::definition::Searchable;
use super::model::*;
use super::{Context, Ladder, Step, Technique};
use crate::search::{self, Verdict};
use crate::{Cancel, Cancelled, Grid, Position};

/// Finds steps in the positions of one puzzle, simplest first.
///
/// ```
/// use gridwise::logic::{Technique, Tutor};
/// use gridwise::{Cancel, Position};
///
/// let line = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
/// let puzzle = line.parse()?;
/// let tutor = Tutor::new(&puzzle, &Cancel::new());
/// let mut position = Position::new(&puzzle);
///
/// let hint = tutor.next_step(&position)?.unwrap();
/// assert_eq!(hint.technique(), Technique::HiddenSingle);
/// println!("{}", hint.text());
///
/// for step in tutor.path(&position)? {
///     step.apply(&mut position);
/// }
/// assert!(position.empty_cells().is_empty());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Tutor<M: Model = Classic> {
    ladder: Ladder<M>,
    has_one_solution: bool,
    marked_start: Option<Box<M::Position>>,
    cancel: Cancel,
}

impl Tutor {
    /// The techniques of edition 1 of the [`Ladder`], in the order that it tries them.
    pub const LADDER: &[Technique] = &{
        let mut techniques = [Technique::FullHouse; Ladder::FIRST.rungs.len()];
        let mut index = 0;
        while index < techniques.len() {
            techniques[index] = Ladder::FIRST.rungs[index].technique;
            index += 1;
        }
        techniques
    };

    /// A tutor for this puzzle, which follows edition 1 of the [`Ladder`]. It uses uniqueness
    /// techniques only if there is one solution.
    pub fn new(puzzle: &Grid, cancel: &Cancel) -> Self {
        let has_one_solution = matches!(search::solve(puzzle), Verdict::Unique(_));
        Self { ladder: Ladder::FIRST, has_one_solution, marked_start: None, cancel: cancel.clone() }
    }

    /// A tutor for a puzzle whose clues are the digits and the candidates of `start`, such as a
    /// Sukaku. It uses uniqueness techniques only where they hold under those clues.
    pub fn from_position(start: &Position, cancel: &Cancel) -> Self {
        Self {
            ladder: Ladder::FIRST,
            has_one_solution: matches!(search::solve_position(start), Verdict::Unique(_)),
            marked_start: Some(Box::new(start.clone())),
            cancel: cancel.clone(),
        }
    }

    /// A tutor for any puzzle that is known to have one solution.
    pub(crate) fn for_one_solution(ladder: Ladder, cancel: &Cancel) -> Self {
        Self { ladder, has_one_solution: true, marked_start: None, cancel: cancel.clone() }
    }
}

impl Tutor<General> {
    /// A tutor for any variant. None of their techniques asks how many solutions there are.
    pub(crate) fn for_variants(cancel: &Cancel) -> Self {
        Self {
            ladder: Ladder::VARIANTS,
            has_one_solution: false,
            marked_start: None,
            cancel: cancel.clone(),
        }
    }
}

#[expect(private_bounds, reason = "both models have the trait")]
impl<M: Searchable> Tutor<M> {
    /// The first of [`Tutor::steps_using`]. For the hardest chains it comes much sooner.
    pub fn step_using(
        &self,
        technique: Technique,
        position: &M::Position,
    ) -> Result<Option<Step<M>>, Cancelled> {
        let step = technique.first_step(&self.context(position));
        self.cancel.check().map(|()| step)
    }

    /// The steps of one technique, whether or not a simpler step is there. Together they make
    /// every elimination and placement that the technique can, and no two have the same result.
    pub fn steps_using(
        &self,
        technique: Technique,
        position: &M::Position,
    ) -> Result<Vec<Step<M>>, Cancelled> {
        let mut list = StepList::new();
        let _ = technique.find(&self.context(position), &mut |step| list.add(step));
        self.cancel.check().map(|()| list.steps)
    }
}

impl<M: Model> Tutor<M> {
    /// The same tutor, following another edition of the ladder.
    #[must_use]
    pub fn with_ladder(self, ladder: Ladder<M>) -> Self {
        Self { ladder, ..self }
    }

    /// The simplest step, unless the position is finished or logic can go no further. Of several
    /// that are as simple, it prefers one that leads to a placement.
    pub fn next_step(&self, position: &M::Position) -> Result<Option<Step<M>>, Cancelled> {
        if position.empty_cells().is_empty() {
            return self.cancel.check().map(|()| None);
        }
        let context = self.context(position);
        for rung in self.ladder.rungs {
            let step = choice::best_step(rung, self.ladder.steps_compared, &context);
            self.cancel.check()?;
            if step.is_some() {
                return Ok(step);
            }
        }
        Ok(None)
    }

    /// Every step available now, simplest first, and no two with the same result.
    ///
    /// Nearly any false candidate has some long chain against it. So a chain, or anything harder,
    /// is listed only if it does something that no simpler step does, and forcing chains only if
    /// there is nothing else.
    pub fn all_steps(&self, position: &M::Position) -> Result<Vec<Step<M>>, Cancelled> {
        let context = self.context(position);
        let mut list = StepList::new();
        for rung in self.ladder.rungs {
            list.only_new_results |= rung.technique == self.ladder.lists_only_new_results_from;
            if !rung.technique.is_last_resort() || list.steps.is_empty() {
                let _ = rung.find(&context, &mut |step| list.add(step));
            }
            self.cancel.check()?;
        }
        Ok(list.steps)
    }

    /// The steps from here to the solution, or as far as logic goes. They are those of
    /// [`Tutor::next_step`], less any elimination that the next placement can do without.
    pub fn path(&self, position: &M::Position) -> Result<Vec<Step<M>>, Cancelled> {
        self.steps(position).collect()
    }

    /// The steps of [`Tutor::path`], found as they are asked for. An error is the last item.
    pub fn steps(
        &self,
        position: &M::Position,
    ) -> impl Iterator<Item = Result<Step<M>, Cancelled>> + use<M> {
        let (tutor, mut next_position) = (self.clone(), Some(position.clone()));
        let runs = iter::from_fn(move || {
            let mut position = next_position.take()?;
            let steps = match tutor.steps_to_placement(&position) {
                Ok(steps) => steps,
                Err(cancelled) => return Some(vec![Err(cancelled)]),
            };
            steps.iter().for_each(|step| step.apply(&mut position));
            next_position = (!steps.is_empty()).then_some(position);
            Some(steps.into_iter().map(Ok).collect())
        });
        runs.flatten()
    }

    /// Like [`Tutor::path`], but each step beyond singles, locked candidates and subsets is chosen
    /// by how much it unlocks, and not by how simple it is. It never has more of those steps than
    /// `path`, nor a harder kind of forcing chain.
    ///
    /// It is the shortest path that a limited search finds, and a shorter one may exist. A position
    /// always gives the same path, but a later release may find another.
    pub fn shortest_path(&self, position: &M::Position) -> Result<Vec<Step<M>>, Cancelled> {
        shortest::path(self, position)
    }

    /// The steps up to the first that leads to a placement. If logic gets stuck before that, it
    /// gives all that there were.
    fn steps_to_placement(&self, start: &M::Position) -> Result<Vec<Step<M>>, Cancelled> {
        let mut position = start.clone();
        let mut steps = Vec::new();
        while let Some(step) = self.next_step(&position)? {
            let is_last = choice::leads_to_placement(&step, &position);
            step.apply(&mut position);
            steps.push(step);
            if is_last {
                return Ok(trim::drop_needless_steps(self.ladder, &self.context(start), steps));
            }
        }
        Ok(steps)
    }

    fn context<'a>(&'a self, position: &'a M::Position) -> Context<'a, M> {
        Context {
            has_one_solution: self.has_one_solution,
            marked_start: self.marked_start.as_deref(),
            ..Context::new(position, &self.cancel)
        }
    }
}
