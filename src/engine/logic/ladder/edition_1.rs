//! Edition 1 of the teaching ladder. It has been released, so its steps must never change.

use super::{BASICS, Ladder, Rung};
use crate::logic::Technique::*;
use crate::logic::families::chains;
use crate::logic::families::fish::{self, FishShape};

pub(super) const LADDER: Ladder = Ladder {
    edition: 1,
    rungs: &RUNGS,
    basics: &BASICS,
    steps_compared: 24,
    lists_only_new_results_from: XChain,
};

/// A special case comes before the technique that includes it, or it would never be used.
static RUNGS: [Rung; 47] = [
    Rung::of(FullHouse),
    Rung::of(HiddenSingle),
    Rung::of(NakedSingle),
    Rung::of(Pointing),
    Rung::of(Claiming),
    Rung::of(NakedPair),
    Rung::of(HiddenPair),
    Rung::of(NakedTriple),
    Rung::of(HiddenTriple),
    Rung::of(XWing),
    Rung::of(NakedQuad),
    Rung::of(Swordfish),
    Rung::of(HiddenQuad),
    Rung::of(RemotePair),
    Rung::of(Skyscraper),
    Rung::of(TwoStringKite),
    Rung::of(TurbotFish),
    Rung::of(XyWing),
    Rung::of(XyzWing),
    Rung::of(WWing),
    Rung::of(EmptyRectangle),
    Rung::of(UniqueRectangle),
    Rung::of(Bug),
    Rung::of(AvoidableRectangle),
    Rung::of(HiddenRectangle),
    Rung::of(UniqueLoop),
    Rung::of(FinnedXWing),
    Rung::of(Jellyfish),
    Rung::of(SimpleColoring),
    Rung::of(MultiColoring),
    Rung::of(XChain),
    Rung::of(FinnedSwordfish),
    Rung::of(XyChain),
    Rung::of(FinnedJellyfish),
    Rung::of(SueDeCoq),
    Rung::of(Aic),
    // Chains through almost locked sets are left to the rung of ALS chains.
    Rung::of(GroupedAic).with_search(chains::with_groups),
    Rung::of(AlsXz),
    Rung::of(FrankenFish),
    Rung::of(AlsXyWing),
    Rung::of(DeathBlossom),
    // Fish of five and six houses are slow to find, and no help to a person.
    Rung::of(MutantFish).with_search(|context, on_step| {
        fish::with_fins(MutantFish, FishShape::Mutant, 2..=4, context, on_step)
    }),
    Rung::of(AlsChain),
    Rung::of(Nishio),
    Rung::of(ForcingChain),
    Rung::of(DynamicChain),
    // With several solutions there is often no such chain, and finding that out takes seconds.
    Rung::of(NestedChain).only_with_one_solution(),
];
