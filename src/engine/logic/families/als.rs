//! Almost locked sets (ALS): cells of one house with one more digit than cells. A set that loses
//! a digit holds all its others. Longer chains of them are in [`chains`](super::chains).

use super::chains::{LinkKind, Node, StrongLink};
use crate::logic::model::*;
use crate::logic::queries::{digits_in, subsets_of};

/// All the cells of a classic house.
const MOST_CELLS_SEARCHED: usize = 9;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Als<M: Model = Classic> {
    pub cells: M::CellSet,
    pub digits: M::DigitSet,
}

impl<M: Model> Als<M> {
    pub fn new(position: &impl AnyPosition<M>, cells: M::CellSet) -> Self {
        Self { cells, digits: digits_in(position, cells) }
    }

    /// The strong link between two of its digits: if it doesn't hold `off`, it holds `on`.
    pub fn link(
        self,
        position: &impl AnyPosition<M>,
        off: M::Digit,
        on: M::Digit,
    ) -> StrongLink<M> {
        let node = |digit| Node { digit, cells: self.cells & position.places(digit) };
        let kind = self.cells.only().map_or(LinkKind::Set(self.cells, self.digits), LinkKind::Cell);
        StrongLink { off: node(off), on: node(on), kind }
    }
}

/// Every set once, smallest first.
pub(super) fn all<M: Model>(position: &impl AnyPosition<M>) -> Vec<Als<M>> {
    let rules = position.rules();
    let mut sets: Vec<Als<M>> = Vec::new();
    for house in rules.houses() {
        for (cells, digits) in subsets_of(position, searched_cells(position, house)) {
            if digits.len() == cells.len() + 1 && rules.house_of(cells) == Some(house) {
                sets.push(Als { cells, digits });
            }
        }
    }
    sets.sort_by_cached_key(|set| set.cells.len());
    sets
}

/// The empty cells of a house that its sets are chosen from. A large house has too many subsets to
/// try, so there it is those with the fewest candidates.
fn searched_cells<M: Model>(position: &impl AnyPosition<M>, house: M::House) -> M::CellSet {
    let cells = position.rules().cells_of(house) & position.empty_cells();
    if cells.len() <= MOST_CELLS_SEARCHED {
        return cells;
    }
    let mut cells = Vec::from_iter(cells);
    cells.sort_by_cached_key(|&cell| position.candidates(cell).len());
    cells.into_iter().take(MOST_CELLS_SEARCHED).collect()
}

/// A set together with its common peers: for each digit, the places outside the set that see every
/// place of that digit within it.
pub(crate) struct AlsWithPeers<M: Model = Classic> {
    pub set: Als<M>,
    pub common_peers: M::PerDigit<M::CellSet>,
}

/// Every set once, smallest first.
pub(crate) fn all_with_peers<M: Model>(position: &impl AnyPosition<M>) -> Vec<AlsWithPeers<M>> {
    let rules = position.rules();
    let with_peers = |set: Als<M>| {
        let mut common_peers = M::PerDigit::<M::CellSet>::default();
        for digit in set.digits {
            let places = position.places(digit);
            common_peers[digit.index()] = places & rules.seeing_all(places & set.cells);
        }
        AlsWithPeers { set, common_peers }
    };
    all(position).into_iter().map(with_peers).collect()
}
