//! Collecting the steps that are available in one position.

use std::collections::HashSet;
use std::ops::ControlFlow;

use crate::logic::Step;
use crate::logic::model::*;

/// Steps, no two of which have the same result.
pub(super) struct StepList<M: Model> {
    pub steps: Vec<Step<M>>,
    /// While this is set, a step is added only if it concludes something that no earlier one does.
    pub only_new_results: bool,
    /// Every candidate that one of the steps places or eliminates.
    concluded: HashSet<M::Candidate>,
}

impl<M: Model> StepList<M> {
    pub fn new() -> Self {
        Self { steps: Vec::new(), only_new_results: false, concluded: HashSet::new() }
    }

    /// Adds a step if it belongs in the list. It always asks the search to go on.
    pub fn add(&mut self, step: Step<M>) -> ControlFlow<()> {
        let known = self.concluded.len();
        self.concluded.extend(step.placements().iter().chain(step.eliminations()));
        let has_new_result = self.concluded.len() > known;
        let is_same = |other: &Step<M>| {
            other.placements() == step.placements() && other.eliminations() == step.eliminations()
        };
        if has_new_result || (!self.only_new_results && !self.steps.iter().any(is_same)) {
            self.steps.push(step);
        }
        ControlFlow::Continue(())
    }
}
