//! Edition 2 of the teaching ladder. It keeps the order of edition 1, and adds named patterns that
//! spare a learner general chains.

use super::{BASICS, Ladder, Rung};
use crate::logic::Technique::*;
use crate::logic::families::chains;
use crate::logic::families::fish::{self, FishShape};
use crate::logic::families::tridagon;

pub(super) const LADDER: Ladder = Ladder {
    edition: 2,
    rungs: &RUNGS,
    basics: &BASICS,
    steps_compared: 24,
    lists_only_new_results_from: XChain,
};

/// A special case comes before the technique that includes it, or it would never be used.
static RUNGS: [Rung; 59] = [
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
    Rung::of(WxyzWing),
    Rung::of(WWing),
    Rung::of(EmptyRectangle),
    Rung::of(UniqueRectangle),
    Rung::of(Bug),
    Rung::of(AvoidableRectangle),
    Rung::of(HiddenRectangle),
    Rung::of(UniqueLoop),
    Rung::of(ExtendedRectangle),
    Rung::of(FinnedXWing),
    Rung::of(Jellyfish),
    Rung::of(SimpleColoring),
    Rung::of(MultiColoring),
    Rung::of(XChain),
    // Wings with groups are left to the rung of grouped AICs.
    Rung::of(MWing).with_search(|context, on_step| chains::plain_wings(MWing, context, on_step)),
    Rung::of(SWing).with_search(|context, on_step| chains::plain_wings(SWing, context, on_step)),
    Rung::of(HWing).with_search(|context, on_step| chains::plain_wings(HWing, context, on_step)),
    Rung::of(LWing).with_search(|context, on_step| chains::plain_wings(LWing, context, on_step)),
    Rung::of(FinnedSwordfish),
    Rung::of(XyChain),
    Rung::of(FinnedJellyfish),
    Rung::of(Fireworks),
    Rung::of(Medusa3d),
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
    // Dynamic chains from guardians would come before simpler forcing chains.
    Rung::of(Tridagon).with_search(tridagon::search_with_plain_chains),
    Rung::of(SkLoop),
    Rung::of(Msls),
    Rung::of(JuniorExocet),
    Rung::of(Nishio),
    Rung::of(ForcingChain),
    Rung::of(DynamicChain),
    // With several solutions there is often no such chain, and finding that out takes seconds.
    Rung::of(NestedChain).only_with_one_solution(),
];
