//! Practice: one position, one technique, and whether an answer follows from it.

use gridwise::general::search::{self, Verdict};
use gridwise::general::{Candidate, Grid, Position, Step, Tutor, practice};
use gridwise::logic::{Chapter, Ladder, Technique};
use gridwise::{Cancel, Cancelled};

/// A position in which the player is to find a use of one technique.
#[derive(Clone, Debug)]
pub struct Drill {
    technique: Technique,
    position: Position,
    /// It is kept so that judging an answer needs no solver.
    solution: Grid,
    /// Further techniques whose steps count, in a drill that does not say which one to look for.
    alternatives: Vec<Technique>,
    /// The steps that count: at least one of the technique, and all of them if `has_all_steps`.
    steps: Vec<Step>,
    has_all_steps: bool,
}

/// What the player says that the technique shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    Place(Candidate),
    Eliminate(Candidate),
}

/// Whether an answer is right.
#[derive(Clone, Debug)]
pub enum Judgment {
    /// It is a conclusion of this step.
    Follows(Step),
    /// It is true, but the technique does not show it.
    Unproven,
    /// It is true, but the drill has not yet found every use of the technique, so it may or may
    /// not follow from one.
    Undecided,
    /// It contradicts the solution.
    False,
    /// The cell does not have that candidate.
    NoSuchCandidate,
}

impl Drill {
    /// A drill on this position, if it has one solution and the technique applies. Finding every use of
    /// the hardest techniques takes long, so it may know only one until [`Self::with_all_steps`].
    pub fn new(
        technique: Technique,
        position: Position,
        cancel: &Cancel,
    ) -> Result<Option<Self>, Cancelled> {
        let Verdict::Unique(solution) = search::solve(&position, cancel)? else { return Ok(None) };
        let next = tutor(&position, cancel).next_step(&position)?;
        let steps: Vec<_> = next.into_iter().filter(|step| step.technique() == technique).collect();
        let alternatives = Vec::new();
        let drill =
            Self { technique, position, solution, alternatives, steps, has_all_steps: false };
        let drill = if drill.steps.is_empty() { drill.with_all_steps(cancel)? } else { drill };
        Ok((!drill.steps.is_empty()).then_some(drill))
    }

    /// The same drill, in which a step of any of these techniques is right too. Forcing chains are
    /// left out, since they prove nearly anything and take long to list.
    pub fn accepting(mut self, techniques: &[Technique]) -> Self {
        let counts = |other: &&Technique| {
            let chapter = other.chapter();
            **other != self.technique
                && !matches!(chapter, Some(Chapter::ForcingChains | Chapter::HardVariants))
        };
        self.alternatives = techniques.iter().filter(counts).copied().collect();
        self.has_all_steps &= self.alternatives.is_empty();
        self
    }

    /// The same drill, knowing every step that counts.
    pub fn with_all_steps(mut self, cancel: &Cancel) -> Result<Self, Cancelled> {
        if !self.has_all_steps {
            let tutor = tutor(&self.position, cancel);
            self.steps.extend(tutor.steps_using(self.technique, &self.position)?);
            let is_placing = self.is_placing();
            for &technique in &self.alternatives {
                let steps = tutor.steps_using(technique, &self.position)?.into_iter();
                self.steps
                    .extend(steps.filter(|step| step.eliminations().is_empty() == is_placing));
            }
        }
        Ok(Self { has_all_steps: true, ..self })
    }

    pub fn technique(&self) -> Technique {
        self.technique
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The step to show someone who gives up.
    pub fn model_answer(&self) -> &Step {
        &self.steps[0]
    }

    /// Whether that step places a digit, rather than eliminating one.
    pub fn is_placing(&self) -> bool {
        self.model_answer().eliminations().is_empty()
    }

    /// Whether the technique both places and eliminates here.
    pub fn has_both_kinds(&self) -> bool {
        self.steps.iter().any(|step| !step.placements().is_empty())
            && self.steps.iter().any(|step| !step.eliminations().is_empty())
    }

    pub fn judge(&self, answer: Answer) -> Judgment {
        let (Answer::Place(candidate) | Answer::Eliminate(candidate)) = answer;
        if !self.position.has(candidate) {
            return Judgment::NoSuchCandidate;
        }
        if let Some(step) = self.steps.iter().find(|step| concludes(step, answer)) {
            return Judgment::Follows(step.clone());
        }
        let is_in_solution = self.solution.get(candidate.cell) == Some(candidate.digit);
        let is_true = is_in_solution == matches!(answer, Answer::Place(_));
        match (is_true, self.has_all_steps) {
            (false, _) => Judgment::False,
            (true, true) => Judgment::Unproven,
            (true, false) => Judgment::Undecided,
        }
    }
}

/// An example for a lesson: a position in which the technique applies, and its step there.
pub fn worked_example(
    technique: Technique,
    seed: u64,
    cancel: &Cancel,
) -> Option<(Position, Step)> {
    let position = practice(technique, seed, cancel).ok()??;
    let step = tutor(&position, cancel).step_using(technique, &position).ok()??;
    Some((position, step))
}

fn tutor(position: &Position, cancel: &Cancel) -> Tutor {
    Tutor::new(&position.puzzle(), Ladder::NEWEST, cancel)
}

fn concludes(step: &Step, answer: Answer) -> bool {
    match answer {
        Answer::Place(candidate) => step.placements().contains(&candidate),
        Answer::Eliminate(candidate) => step.eliminations().contains(&candidate),
    }
}
