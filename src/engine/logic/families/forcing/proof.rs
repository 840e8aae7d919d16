//! A chain spelled out, inference by inference: the evidence of its step.

use std::sync::Arc;

use super::claim::Split;
use super::facts::{Constraint, Fact};
use super::patterns::Pattern;
use super::trace::{Cause, Trace, TraceNode};
use crate::Candidate;
use crate::logic::model::Classic;
use crate::logic::{Rating, Step, Technique};

#[derive(Debug)]
pub(crate) struct Proof {
    pub rating: Rating,
    pub split: Split,
    /// One placement, or eliminations.
    pub conclusions: Vec<Fact>,
    pub branches: Vec<Branch>,
}

/// An assumption, then inferences that each rest on earlier ones.
#[derive(Debug)]
pub(crate) struct Branch(pub Vec<Inference>);

#[derive(Debug)]
pub(crate) struct Inference {
    pub fact: Fact,
    pub reason: Reason,
    pub premises: Vec<Fact>,
}

#[derive(Clone, Debug)]
pub(crate) enum Reason {
    Assumed,
    /// A candidate that shares a constraint with it is on.
    Taken,
    /// The constraint's other candidates are off.
    Last(Constraint),
    Pattern(Pattern, Vec<Candidate>),
    Chain(Arc<Proof>),
}

impl Proof {
    /// Whether one of its branches shows that the branch's assumption is impossible.
    pub fn ends_in_contradiction(&self, Branch(inferences): &Branch) -> bool {
        match self.split {
            Split::Contradiction => true,
            Split::Guardians => inferences[inferences.len() - 1].fact != self.conclusions[0],
            Split::Either(_) | Split::Cases(_) | Split::Cycle => false,
        }
    }

    pub(super) fn step(self, technique: Technique) -> Step {
        let candidates: Vec<_> = self.conclusions.iter().map(|fact| fact.candidate()).collect();
        let rating = self.rating;
        let step = if self.conclusions.iter().any(|fact| fact.is_on()) {
            Step::placing(&Classic, technique, candidates, self)
        } else {
            Step::eliminating(&Classic, technique, candidates, self)
        };
        step.with_difficulty(rating)
    }
}

impl Branch {
    /// The part of a trace that leads to `goals`. It is told depth first, so that each line of
    /// reasoning is finished before the next begins.
    pub(super) fn to(goals: &[Fact], trace: &Trace) -> Option<Self> {
        let mut branch = Self(Vec::new());
        for &goal in [trace.nodes[0].fact].iter().chain(goals) {
            branch.reach(goal, trace)?;
        }
        Some(branch)
    }

    fn reach(&mut self, fact: Fact, trace: &Trace) -> Option<()> {
        if self.0.iter().all(|known| known.fact != fact) {
            let inference = Inference::of(trace.nodes[trace.place(fact)?], trace)?;
            inference.premises.iter().try_for_each(|&premise| self.reach(premise, trace))?;
            self.0.push(inference);
        }
        Some(())
    }
}

impl Inference {
    fn of(node: TraceNode, trace: &Trace) -> Option<Self> {
        let reason = match node.cause {
            Cause::Assumed => Reason::Assumed,
            Cause::Conflict(_) => Reason::Taken,
            Cause::Last(constraint) => Reason::Last(constraint),
            Cause::Lemma(index) => {
                trace.lemmas[usize::from(index)].support(trace.start, trace.cancel)?.reason.clone()
            }
        };
        let mut premises = Vec::new();
        trace.each_premise(node, |premise| premises.push(premise))?;
        premises.sort_by_key(|&premise| trace.place(premise));
        premises.dedup();
        Some(Self { fact: node.fact, reason, premises })
    }
}

impl Reason {
    /// Visits each constraint that the reason assumes to have no candidates left but those that it
    /// names.
    pub(super) fn each_exhausted(&self, visit: &mut impl FnMut(Constraint)) {
        match self {
            Self::Assumed | Self::Taken => {}
            Self::Last(constraint) => visit(*constraint),
            Self::Pattern(pattern, _) => pattern.bases().iter().copied().for_each(visit),
            Self::Chain(proof) => {
                if let Split::Cases(constraint) = proof.split {
                    visit(constraint);
                }
                for inference in proof.branches.iter().flat_map(|branch| &branch.0) {
                    inference.reason.each_exhausted(visit);
                }
            }
        }
    }
}
