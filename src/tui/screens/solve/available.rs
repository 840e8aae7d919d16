//! Every step that is available in one position, to look through and choose from.

use gridwise::general::{Position, Puzzle, Step, Tutor};
use gridwise::logic::Ladder;

use crate::tui::jobs::{Job, Jobs};
use crate::tui::widgets::Explanation;

pub struct AvailableSteps {
    pub position: Position,
    /// The steps, once the job has found them.
    pub steps: Option<Vec<Step>>,
    /// The index of the selected step.
    pub current: usize,
    pub explanation: Option<Explanation>,
    job: Job<Vec<Step>>,
}

impl AvailableSteps {
    pub fn find(puzzle: &Puzzle, position: Position, ladder: Ladder, jobs: &Jobs) -> Self {
        let (puzzle, searched) = (puzzle.clone(), position.clone());
        let job = jobs.spawn(move |cancel| {
            Tutor::new(&puzzle, ladder, cancel).all_steps(&searched).unwrap_or_default()
        });
        Self { position, steps: None, current: 0, explanation: None, job }
    }

    pub fn poll_job(&mut self) {
        if let Some(steps) = self.job.take_result() {
            self.steps = Some(steps);
            self.select(0);
        }
    }

    pub fn selected(&self) -> Option<&Step> {
        self.steps.as_ref()?.get(self.current)
    }

    /// Selects the step with this index, or the last step if there are fewer.
    pub fn select(&mut self, index: usize) {
        self.current = index.min(self.steps.as_ref().map_or(0, Vec::len).saturating_sub(1));
        self.explanation = self.selected().map(Explanation::new);
    }

    /// Selects the first step of the next technique, wrapping around after the last.
    pub fn select_next_technique(&mut self) {
        let technique = self.selected().map(Step::technique);
        let mut later = self.steps.iter().flatten().enumerate().skip(self.current);
        let next = later.find(|(_, step)| Some(step.technique()) != technique);
        self.select(next.map_or(0, |(index, _)| index));
    }
}
