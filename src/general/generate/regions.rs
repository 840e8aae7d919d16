//! Reshaping the boxes of a solved grid into a jigsaw's regions.
//!
//! Many layouts that are drawn at random have no solution, and proving that can take very long. So
//! two regions trade cells that hold the same digit, which keeps the grid solved.

use super::Draft;
use super::cages::neighbors_in;
use crate::general::{Cell, CellSet, Digit, House, HouseKind, Kind, Rule, Rules};
use crate::{Cancel, Cancelled};

/// Gives the draft regions in place of its boxes.
pub fn reshape(draft: &mut Draft, cancel: &Cancel) -> Result<(), Cancelled> {
    let plain = draft.layout.clone();
    let is_box = |house: &&House| house.kind() == HouseKind::Box;
    let boxes =
        Vec::from_iter(plain.houses().iter().filter(is_box).map(|&house| plain.cells_of(house)));
    let mut regions = boxes.clone();
    loop {
        trade_cells(draft, &mut regions, &boxes);
        let rules = regions.iter().map(|&cells| Rule::new(Kind::Region, cells, []));
        let layout =
            Rules::trusted(plain.shape(), rules.chain(plain.list().iter().cloned()).collect());
        if looks_like_jigsaw(&regions, &boxes) {
            draft.layout = layout;
            return Ok(());
        }
        // Another solution allows other trades. Finding one is slow on a large jigsaw, so that starts
        // again from its boxes.
        if plain.shape().side() <= 9 && draft.random.below(ROUNDS_BEFORE_RESTART) > 0 {
            draft.fill(layout, cancel)?;
        } else {
            regions.clone_from(&boxes);
            draft.fill(plain.clone(), cancel)?;
        }
    }
}

/// Some layouts allow no trade with any of their solutions. They are given up after about this many.
const ROUNDS_BEFORE_RESTART: usize = 8;

/// Whether hardly any box is left, and enough cells have moved.
fn looks_like_jigsaw(regions: &[CellSet], boxes: &[CellSet]) -> bool {
    let side = regions.len();
    let moved =
        Vec::from_iter(regions.iter().zip(boxes).map(|(&region, &cells)| (region - cells).len()));
    let unchanged_count = moved.iter().filter(|&&count| count == 0).count();
    // One trade on a 4x4 grid changes two of its four boxes, and often no second one is possible.
    let most_unchanged = if side == 4 { 2 } else { side / 8 };
    let fewest_moved = side * side.min(9) / 5 - 1;
    unchanged_count <= most_unchanged && moved.iter().sum::<usize>() >= fewest_moved
}

/// Makes every trade that it can, in a random order, unless it takes cells back to their boxes.
fn trade_cells(draft: &mut Draft, regions: &mut [CellSet], boxes: &[CellSet]) {
    let side = regions.len();
    let mut places = [CellSet::EMPTY; Digit::COUNT];
    draft.solution.digits().for_each(|(cell, digit)| places[digit.index()].insert(cell));
    let edges = draft.shape().edges();
    for _ in 0..side {
        let before = regions.to_vec();
        let sides = edges.iter().flat_map(|&(one, other)| [(one, other), (other, one)]);
        for (given, beside) in draft.shuffled(sides) {
            let region_of = |cell| regions.iter().position(|region| region.contains(cell));
            let (Some(giver), Some(taker)) = (region_of(given), region_of(beside)) else {
                continue;
            };
            if giver == taker || boxes[taker].contains(given) {
                continue;
            }
            let twins = places[draft.digit(given) as usize - 1];
            let new_giver = (regions[giver] - twins) | (regions[taker] & twins);
            let new_taker = (regions[taker] - twins) | given.into();
            if is_well_shaped(new_giver) && is_well_shaped(new_taker) {
                (regions[giver], regions[taker]) = (new_giver, new_taker);
            }
        }
        if before == regions {
            break;
        }
    }
}

/// Whether a region is in one piece and, unless it is tiny, has a body and not only thin arms.
fn is_well_shaped(region: CellSet) -> bool {
    let inner_edges = region.iter().map(|cell| neighbors_in(region, cell)).sum::<usize>() / 2;
    // Cells in one piece have at least one edge fewer than cells. Each square of four adds one.
    if inner_edges + 1 < region.len() + region.len() / 8 {
        return false;
    }
    let mut reached: CellSet = region.first().into_iter().collect();
    loop {
        let next = reached | (region & reached.iter().flat_map(Cell::neighbors).collect());
        if next == reached {
            return reached == region;
        }
        reached = next;
    }
}
