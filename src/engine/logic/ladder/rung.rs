//! One place on a teaching ladder.

use std::ops::ControlFlow;

use crate::logic::context::Search;
use crate::logic::model::{Classic, General, Model};
use crate::logic::{Context, OnStep, Technique};

/// A technique, and how much of it an edition searches for.
#[derive(Clone, Copy)]
pub(crate) struct Rung<M: Model = Classic> {
    pub technique: Technique,
    search: Search<M>,
    needs_one_solution: bool,
}

impl Rung {
    /// A rung that finds all the steps of the technique in a classic puzzle.
    pub const fn of(technique: Technique) -> Self {
        let search = technique.definition().search.on_classic();
        Self::new(technique, search.expect("the technique must hold in classic puzzles"))
    }
}

impl Rung<General> {
    /// The same for a variant. Ladders are constants, so one with a technique that does not hold in
    /// variants does not compile.
    pub const fn on_variants(technique: Technique) -> Self {
        let search = technique.definition().search.on_variants();
        Self::new(technique, search.expect("the technique must hold in variants"))
    }
}

impl<M: Model> Rung<M> {
    const fn new(technique: Technique, search: Search<M>) -> Self {
        Self { technique, search, needs_one_solution: technique.definition().needs_one_solution }
    }

    /// Replaces the technique's own search. This narrows a rung, and it is also how a released
    /// edition keeps its steps when the technique's search is improved.
    pub const fn with_search(self, search: Search<M>) -> Self {
        Self { search, ..self }
    }

    /// Leaves the rung out for puzzles that have several solutions.
    pub const fn only_with_one_solution(self) -> Self {
        Self { needs_one_solution: true, ..self }
    }

    /// Reports the rung's steps, easiest first.
    pub fn find(&self, context: &Context<M>, on_step: OnStep<M>) -> ControlFlow<()> {
        if self.needs_one_solution && !context.has_one_solution {
            return ControlFlow::Continue(());
        }
        (self.search)(context, on_step)
    }
}
