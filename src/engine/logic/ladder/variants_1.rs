//! Edition 1 of the ladder for other sizes and for variants. It decides their levels, and so the
//! puzzles that their seeds give.

use super::{Ladder, Rung};
use crate::logic::Technique::*;
use crate::logic::families::chains;
use crate::logic::model::General;

pub(super) const LADDER: Ladder<General> = Ladder {
    edition: 1,
    rungs: &RUNGS,
    basics: RUNGS.split_at(BASIC_COUNT).0,
    steps_compared: 24,
    lists_only_new_results_from: XChain,
};

/// The rungs are in the order of their levels, so that a path takes no step above its puzzle's.
static RUNGS: [Rung<General>; 56] = [
    // Easy
    Rung::on_variants(FullHouse),
    Rung::on_variants(HiddenSingle),
    Rung::on_variants(SumRemainder),
    Rung::on_variants(RestrictedCell),
    Rung::on_variants(MissingPartner),
    Rung::on_variants(CageCombinations),
    // Medium
    Rung::on_variants(NakedSingle),
    Rung::on_variants(SumBounds),
    Rung::on_variants(InnieOrOutie),
    Rung::on_variants(CageFit),
    Rung::on_variants(Pointing),
    Rung::on_variants(Claiming),
    Rung::on_variants(RuleOptions),
    Rung::on_variants(CageDigit),
    Rung::on_variants(SumOptions),
    // Hard
    Rung::on_variants(NakedPair),
    Rung::on_variants(HiddenPair),
    Rung::on_variants(CommonPeer),
    Rung::on_variants(LawOfLeftovers),
    Rung::on_variants(InniesAndOuties),
    Rung::on_variants(RequiredDigit),
    Rung::on_variants(NakedTriple),
    Rung::on_variants(HiddenTriple),
    Rung::on_variants(CageConflict),
    Rung::on_variants(XWing),
    Rung::on_variants(Swordfish),
    Rung::on_variants(Skyscraper),
    Rung::on_variants(TwoStringKite),
    Rung::on_variants(TurbotFish),
    Rung::on_variants(XyWing),
    Rung::on_variants(ForcingCell),
    Rung::on_variants(XyzWing),
    Rung::on_variants(WWing),
    Rung::on_variants(FinnedXWing),
    // Expert
    Rung::on_variants(NakedQuad),
    Rung::on_variants(HiddenQuad),
    Rung::on_variants(RemotePair),
    Rung::on_variants(EmptyRectangle),
    Rung::on_variants(BrokenRule),
    Rung::on_variants(WxyzWing),
    Rung::on_variants(Jellyfish),
    Rung::on_variants(SimpleColoring),
    Rung::on_variants(MultiColoring),
    Rung::on_variants(FinnedSwordfish),
    Rung::on_variants(XChain),
    Rung::on_variants(XyChain),
    // Extreme
    Rung::on_variants(CrowdedCells),
    Rung::on_variants(TwinCells),
    Rung::on_variants(CombinedSums),
    Rung::on_variants(Aic),
    Rung::on_variants(GroupedAic).with_search(chains::with_groups),
    Rung::on_variants(RuleChain),
    Rung::on_variants(AlsXz),
    Rung::on_variants(AlsChain),
    Rung::on_variants(Contradiction),
    Rung::on_variants(NestedContradiction),
];

/// The basics are the rungs before the first fish.
const BASIC_COUNT: usize = {
    let mut count = 0;
    while !matches!(RUNGS[count].technique, XWing) {
        count += 1;
    }
    count
};
