//! Dividing a solution into a killer's cages: compact ones of mixed sizes, and none of one cell.

use super::Draft;
use crate::general::{Cell, CellSet, DigitSet};

/// No cage grows past this, even by taking in a cell that was left over.
const LARGEST: usize = 6;

/// Cages that cover the grid. The sparser the draft, the larger they are.
pub fn divide(draft: &mut Draft) -> Vec<CellSet> {
    loop {
        if let Some(cages) = try_to_divide(draft) {
            return cages;
        }
    }
}

/// The places in the list of two random cages that can be joined into one, unless there are none.
pub fn pair_to_join(draft: &mut Draft, cages: &[CellSet]) -> Option<(usize, usize)> {
    let mut pairs = Vec::new();
    for (later, &cage) in cages.iter().enumerate() {
        let beside: CellSet = cage.iter().flat_map(Cell::neighbors).collect();
        for earlier in (0..later).filter(|&earlier| cages[earlier].intersects(beside)) {
            let joined = cage | cages[earlier];
            let digits: DigitSet =
                joined.iter().filter_map(|cell| draft.solution.get(cell)).collect();
            if joined.len() <= LARGEST && digits.len() == joined.len() {
                pairs.push((earlier, later));
            }
        }
    }
    draft.random.pick(pairs.into_iter())
}

/// Fails if a cell is left over that no cage beside it can take.
fn try_to_divide(draft: &mut Draft) -> Option<Vec<CellSet>> {
    let mut free = draft.shape().cells();
    let order = draft.shuffled(free);
    let mut cages: Vec<CellSet> = Vec::new();
    loop {
        // Starting with the cell that is most hemmed in leaves few cells alone.
        let free_cells = order.iter().copied().filter(|&cell| free.contains(cell));
        let Some(start) = free_cells.min_by_key(|&cell| neighbors_in(free, cell)) else {
            return Some(cages);
        };
        let cage = grow(draft, start, free);
        free -= cage;
        if cage.len() > 1 {
            cages.push(cage);
        } else {
            let hosts = cages.iter_mut().filter(|cage| can_join(draft, **cage, start));
            hosts.min_by_key(|cage| cage.len())?.insert(start);
        }
    }
}

fn grow(draft: &mut Draft, start: Cell, free: CellSet) -> CellSet {
    let mut cage = CellSet::from(start);
    for _ in 1..random_size(draft) {
        let beside: CellSet = cage.iter().flat_map(Cell::neighbors).collect();
        let mut options = draft.shuffled(beside & (free - cage));
        options.retain(|&cell| can_join(draft, cage, cell));
        // Cages that keep to a box make its sum useful, which makes a puzzle easier.
        let keeps_to_box =
            draft.random.below(2 * Draft::SPARSEST) > Draft::SPARSEST / 2 + draft.sparseness;
        let leaves_box =
            |cell| keeps_to_box && draft.layout.box_of(cell) != draft.layout.box_of(start);
        let cost = |&cell: &Cell| (leaves_box(cell), neighbors_in(cage, cell) < 2);
        match options.into_iter().min_by_key(cost) {
            Some(cell) => cage.insert(cell),
            None => break,
        }
    }
    cage
}

fn random_size(draft: &mut Draft) -> usize {
    let sparseness = draft.sparseness;
    let weights = [
        (2, 14 - sparseness),
        (3, 4 + sparseness / 2),
        (4, 1 + sparseness / 2),
        (5, sparseness / 3),
    ];
    let sizes = Vec::from_iter(weights.into_iter().flat_map(|(size, weight)| vec![size; weight]));
    sizes[draft.random.below(sizes.len())].min(draft.shape().side() - 1)
}

fn can_join(draft: &Draft, cage: CellSet, cell: Cell) -> bool {
    neighbors_in(cage, cell) > 0
        && cage.len() < LARGEST
        && cage.iter().all(|member| draft.digit(member) != draft.digit(cell))
}

pub(super) fn neighbors_in(cells: CellSet, cell: Cell) -> usize {
    cell.neighbors().filter(|&neighbor| cells.contains(neighbor)).count()
}
