//! Forcing chains: assume that a candidate is true or false, and follow the consequences. They
//! range from simple chains to chains within chains. Sudoku Explainer's ratings depend on their
//! exact lengths.
//!
//! | File | Job |
//! |---|---|
//! | `facts` | Candidates, constraints and the links between them |
//! | `graph`, `trace` | Consequences: of all candidates at once, and of one with its causes |
//! | `simple`, `cell_and_region`, `dynamic`, `guardians` | The searches |
//! | `lemmas`, `patterns` | What dynamic chains may use inside |
//! | `claim`, `proof` | A chain as it is ranked, and as it is explained |

mod cell_and_region;
mod claim;
mod dynamic;
mod facts;
mod graph;
mod guardians;
mod lemmas;
mod patterns;
mod proof;
mod simple;
mod trace;

use std::ops::ControlFlow;

use self::claim::{BestClaims, Claim};
use self::facts::OpenCandidates;
use crate::logic::{Context, OnStep, Step, Technique};

pub(crate) use cell_and_region::Branching;
pub(crate) use claim::Split;
pub(crate) use dynamic::refuted;
pub(crate) use facts::{Constraint, Fact, Requirement};
pub(crate) use guardians::{GuardianChains, from_guardians};
pub(crate) use lemmas::Nesting;
pub(crate) use patterns::Pattern;
pub(crate) use proof::{Branch, Inference, Proof, Reason};
pub(crate) use simple::best as best_simple_chain;

/// A kind of chain with branches.
#[derive(Clone, Copy, Debug)]
pub(crate) enum ChainKind {
    Nishio,
    Forcing(Branching),
    Dynamic(Nesting),
}

/// Reports the shortest chain for each conclusion, from the first of the kinds that has any.
pub(crate) fn report(context: &Context, kinds: &[ChainKind], on_step: OnStep) -> ControlFlow<()> {
    let open = OpenCandidates::new(context.position);
    for &kind in kinds {
        // Most callers want only the best, which is much quicker to find.
        let Some(best) = kind.claims(&open, context, BestClaims::overall()).pop() else { continue };
        kind.step(&best, &open, context).into_iter().try_for_each(&mut *on_step)?;
        let mut rest = kind.claims(&open, context, BestClaims::per_conclusion());
        rest.retain(|claim| claim.conclusion != best.conclusion);
        return rest
            .iter()
            .map_while(|claim| kind.step(claim, &open, context))
            .try_for_each(on_step);
    }
    ControlFlow::Continue(())
}

impl ChainKind {
    /// The shortest chain of this kind.
    pub fn best(self, context: &Context) -> Option<Step> {
        let open = OpenCandidates::new(context.position);
        let claim = self.claims(&open, context, BestClaims::overall()).pop()?;
        self.step(&claim, &open, context)
    }

    fn claims(
        self,
        open: &OpenCandidates,
        context: &Context,
        mut best_claims: BestClaims,
    ) -> Vec<Claim> {
        match self {
            Self::Nishio => dynamic::nishio(open, context, &mut best_claims),
            Self::Forcing(branching) => cell_and_region::search(open, branching, &mut best_claims),
            Self::Dynamic(nesting) => {
                dynamic::search(open, nesting, context.cancel, &mut best_claims)
            }
        }
        best_claims.ranked()
    }

    fn step(self, claim: &Claim, open: &OpenCandidates, context: &Context) -> Option<Step> {
        context.cancel.check().ok()?;
        let proof = claim.prove(open, context.cancel)?;
        // A trace that was cut short may have come to another end.
        context.cancel.check().ok()?;
        Some(proof.step(match self {
            Self::Nishio => Technique::Nishio,
            Self::Forcing(_) => Technique::ForcingChain,
            Self::Dynamic(Nesting::None | Nesting::Patterns) => Technique::DynamicChain,
            Self::Dynamic(_) => Technique::NestedChain,
        }))
    }
}
