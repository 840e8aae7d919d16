//! One deduction, as hints, paths and ratings all pass it around.

mod converted;

use std::sync::Arc;
use std::{fmt, slice};

use super::{Picture, Rating, Role, Technique, eureka};
use crate::logic::model::*;

/// One deduction: the technique, its evidence, and what it places and eliminates.
#[derive(Clone, Debug)]
pub struct Step<M: Model = Classic> {
    technique: Technique,
    difficulty: Rating,
    placements: Vec<M::Candidate>,
    eliminations: Vec<M::Candidate>,
    evidence: Arc<dyn Evidence<M>>,
    rules: M::Rules,
}

/// Why a step holds. A search fills in a plain struct, and this trait turns it into words and
/// pictures, so that no sentence is built until someone asks for one. Nothing here affects which
/// steps are chosen, so the wording is free to change.
pub(crate) trait Evidence<M: Model = Classic>: fmt::Debug + Send + Sync {
    /// A heading such as "X-Wing on 5".
    fn title(&self, step: &Step<M>) -> String {
        step.technique.title().to_owned()
    }

    /// The explanation and the pattern. [`Step::picture`] adds the conclusions' marks.
    fn picture(&self, step: &Step<M>) -> Picture<M>;

    /// For reasoning too long to take in at once, the whole proof, with a picture for each line.
    /// The first is line 1. The text of [`Evidence::picture`] is then only a summary.
    fn walk(&self, _step: &Step<M>) -> Vec<Picture<M>> {
        Vec::new()
    }

    /// The pattern as the forums write it, without the technique's name or the result. By default
    /// it is made from the picture: from its chain, or else its sets, or else its digits and cells.
    fn notation(&self, _step: &Step<M>) -> Option<String> {
        None
    }

    /// The whole of [`Step::eureka`].
    fn eureka(&self, step: &Step<M>) -> String {
        let pattern = self.notation(step).unwrap_or_else(|| eureka::pattern(&step.picture()));
        let result = eureka::result(&step.placements, &step.eliminations);
        format!("{}: {pattern} => {result}", step.technique.title())
    }
}

impl<M: Model> Step<M> {
    /// A step that places digits. It starts with its technique's difficulty.
    pub(crate) fn placing(
        rules: &impl AnyRules<M>,
        technique: Technique,
        placements: impl IntoIterator<Item = M::Candidate>,
        evidence: impl Evidence<M> + 'static,
    ) -> Self {
        Self {
            technique,
            difficulty: technique.definition().difficulty,
            placements: sorted(placements),
            eliminations: Vec::new(),
            evidence: Arc::new(evidence),
            rules: rules.shared(),
        }
    }

    /// A step that eliminates candidates. It starts with its technique's difficulty.
    pub(crate) fn eliminating(
        rules: &impl AnyRules<M>,
        technique: Technique,
        eliminations: impl IntoIterator<Item = M::Candidate>,
        evidence: impl Evidence<M> + 'static,
    ) -> Self {
        Self { eliminations: sorted(eliminations), ..Self::placing(rules, technique, [], evidence) }
    }

    /// Sets the difficulty, where it depends on more than the technique. Steps are chosen by their
    /// difficulty, so it is part of what an edition of the ladder promises.
    pub(crate) fn with_difficulty(self, difficulty: Rating) -> Self {
        Self { difficulty, ..self }
    }

    /// Adds to the difficulty, for a step that is larger than the simplest of its technique.
    pub(crate) fn harder_by(self, tenths: u8) -> Self {
        let difficulty = Rating::from_tenths(self.difficulty.tenths() + tenths);
        self.with_difficulty(difficulty)
    }

    /// The rules of its puzzle, for the explanation.
    pub(crate) fn rules(&self) -> &M::Rules {
        &self.rules
    }

    /// The technique that it uses.
    pub fn technique(&self) -> Technique {
        self.technique
    }

    /// The digits that it places, in row order.
    pub fn placements(&self) -> &[M::Candidate] {
        &self.placements
    }

    /// The candidates that it removes, in row order, not counting what a placement removes.
    pub fn eliminations(&self) -> &[M::Candidate] {
        &self.eliminations
    }

    /// How hard it is, roughly on the scale of [`rate`](super::rate). A longer chain is harder.
    pub fn difficulty(&self) -> Rating {
        self.difficulty
    }

    /// Takes the step.
    pub fn apply(&self, position: &mut M::Position) {
        self.eliminations.iter().for_each(|&candidate| position.eliminate(candidate));
        self.placements.iter().for_each(|&candidate| position.place(candidate));
    }

    /// A short heading, such as "X-Wing on 5".
    pub fn title(&self) -> String {
        self.evidence.title(self)
    }

    /// The heading, then why the step holds and what follows, all on one line. A proof that has a
    /// [walk](Self::walk) is written out, with each line after its number in brackets.
    pub fn text(&self) -> String {
        let mut text = format!("{}. {}", self.title(), self.picture().text);
        for (index, line) in self.walk().iter().enumerate() {
            let heading = if index == 0 { " Proof:" } else { "" };
            text += &format!("{heading} [{}] {}", index + 1, line.text);
        }
        text
    }

    /// The step on one line as the Sudoku forums write it, with a chain in Eureka notation:
    /// `XY-Wing: (3=1)r1c5 - (1=2)r1c1 - (2=3)r5c1 => r5c5<>3`.
    pub fn eureka(&self) -> String {
        self.evidence.eureka(self)
    }

    /// The whole step at a glance. If it has a [walk](Self::walk), the text is only a summary.
    pub fn picture(&self) -> Picture<M> {
        let mut picture = self.evidence.picture(self);
        picture.marks.extend(self.result_marks());
        M::explain_conflicts(self, slice::from_mut(&mut picture));
        picture
    }

    /// The marks of what it eliminates and places.
    pub(crate) fn result_marks(&self) -> impl Iterator<Item = (M::Candidate, Role)> {
        let eliminated = self.eliminations.iter().map(|&c| (c, Role::Eliminated));
        eliminated.chain(self.placements.iter().map(|&c| (c, Role::Placed)))
    }

    /// What a role stands for in this step's pictures, in a word or two for a legend.
    pub fn label(&self, role: Role) -> &'static str {
        super::wording::label(self.technique, role)
    }

    /// The proof, with a picture for each line. Lines cite each other by number, and the first is
    /// line 1. It is empty for a step seen at a glance.
    pub fn walk(&self) -> Vec<Picture<M>> {
        let mut walk = self.evidence.walk(self);
        M::explain_conflicts(self, &mut walk);
        walk
    }

    /// Where to look for it, without giving it away: a sentence and some houses.
    pub fn clue(&self) -> Picture<M> {
        super::wording::clue(self)
    }
}

fn sorted<T: Ord>(candidates: impl IntoIterator<Item = T>) -> Vec<T> {
    let mut candidates: Vec<_> = candidates.into_iter().collect();
    candidates.sort_unstable();
    candidates.dedup();
    candidates
}
