//! Aligned exclusion: try every combination of digits for two or three cells, and discard those
//! that would leave no candidate in an excluder, which is a cell that sees them all. A candidate
//! that is in no remaining combination is false.

use std::hint::select_unpredictable;
use std::ops::ControlFlow;

use crate::logic::model::Classic;
use crate::logic::queries::{bit_count, open_candidates};
use crate::logic::{Context, OnStep, Step, Technique};
use crate::{Candidate, Cell, CellSet, Digit, DigitSet, Position};

#[derive(Debug)]
pub(crate) struct Exclusion {
    pub cells: CellSet,
    /// Each way to fill the cells that uses an eliminated candidate, and repeats no digit.
    pub combinations: Vec<Combination>,
}

#[derive(Debug)]
pub(crate) struct Combination {
    /// The eliminated candidate, then the digits of the other cells.
    pub filling: Vec<Candidate>,
    /// The candidates of the cell that it would empty.
    pub emptied: Vec<Candidate>,
}

pub(crate) fn pairs(context: &Context, on_step: OnStep) -> ControlFlow<()> {
    let search = ExclusionSearch::new(context.position, 2);
    if !search.undecided.iter().any(|cell| search.can_be_left_nothing(cell)) {
        return ControlFlow::Continue(());
    }
    search.each_pair(|first, second, excluders| {
        let (mut kept_first, mut kept_second) = (DigitSet::EMPTY, DigitSet::EMPTY);
        for digit in search.position.candidates(first) {
            let left = search.left_for(second, &[Candidate::new(first, digit)], excluders);
            if !left.is_empty() {
                kept_first.insert(digit);
                kept_second |= left;
            }
        }
        search.report([(first, kept_first), (second, kept_second)], excluders, on_step)
    })
}

/// As in Sudoku Explainer, the third cell has at most three candidates and sees one of the others.
pub(crate) fn triples(context: &Context, on_step: OnStep) -> ControlFlow<()> {
    let search = ExclusionSearch::new(context.position, 3);
    search.each_pair(|first, second, excluders| {
        context.stop_if_cancelled()?;
        let thirds = (first.peers() | second.peers()) & search.small;
        for third in thirds - first.into() - second.into() {
            let excluders = excluders & third.peers();
            if has_two(excluders) && !search.was_tried([first, second], third) {
                search.report(
                    search.kept([first, second, third], excluders),
                    excluders,
                    on_step,
                )?;
            }
        }
        ControlFlow::Continue(())
    })
}

struct ExclusionSearch<'a> {
    position: &'a Position,
    /// The cells with two candidates or more.
    undecided: CellSet,
    /// Those with few enough candidates to be excluders.
    small: CellSet,
}

impl<'a> ExclusionSearch<'a> {
    fn new(position: &'a Position, size: usize) -> Self {
        let with = |counts: std::ops::RangeInclusive<usize>| {
            let cells = position.empty_cells().iter();
            cells.filter(|&c| counts.contains(&bit_count(position.candidates(c).bits()))).collect()
        };
        Self { position, undecided: with(2..=9), small: with(2..=size) }
    }

    /// Visits each pair of cells that has two excluders or more, with those excluders.
    fn each_pair(
        &self,
        mut visit: impl FnMut(Cell, Cell, CellSet) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let mut earlier = CellSet::EMPTY;
        for second in self.undecided {
            let seen = second.peers() & self.small;
            if !has_two(seen) {
                continue;
            }
            for first in earlier {
                if has_two(seen & first.peers()) {
                    visit(first, second, seen & first.peers())?;
                }
            }
            earlier.insert(second);
        }
        ControlFlow::Continue(())
    }

    /// Whether some candidate of another cell rules out every digit of this one, each with the help
    /// of a cell that has just the two. Any pair that excludes something has such a cell, and this
    /// is far quicker than trying the pairs.
    fn can_be_left_nothing(&self, cell: Cell) -> bool {
        let digits = self.position.candidates(cell);
        // By two digits, the cells in which the first would rule out the second.
        let mut ruling_out = [[CellSet::EMPTY; 9]; 9];
        let mut helped = DigitSet::EMPTY;
        for excluder in cell.peers() & self.small {
            let both = self.position.candidates(excluder);
            for own in both & digits {
                for other in both - own.into() {
                    ruling_out[other.index()][own.index()] |= excluder.peers();
                    helped.insert(other);
                }
            }
        }
        helped.iter().any(|other| {
            ruling_out[other.index()][other.index()] = cell.peers();
            let places = self.position.places(other) - cell.into();
            let by_own = digits.iter().map(|own| ruling_out[other.index()][own.index()]);
            !by_own.fold(places, |places, cells| places & cells).is_empty()
        })
    }

    /// Whether the three were tried already, with a later one of them as the third.
    fn was_tried(&self, [first, second]: [Cell; 2], third: Cell) -> bool {
        let could_be_third = |cell: Cell, other: Cell| {
            cell > third && self.small.contains(cell) && (cell.sees(other) || cell.sees(third))
        };
        could_be_third(first, second) || could_be_third(second, first)
    }

    /// The digits of each cell that some way of filling all three uses.
    fn kept(&self, cells: [Cell; 3], excluders: CellSet) -> [(Cell, DigitSet); 3] {
        let [first, second, third] = cells;
        let all = cells.map(|cell| self.position.candidates(cell));
        let mut kept = [DigitSet::EMPTY; 3];
        for one in all[0] {
            let one = Candidate::new(first, one);
            for two in self.left_for(second, &[one], CellSet::EMPTY) {
                if kept[0].contains(one.digit) && kept[1].contains(two) && kept[2] == all[2] {
                    continue;
                }
                let left = self.left_for(third, &[one, Candidate::new(second, two)], excluders);
                if !left.is_empty() {
                    kept[0].insert(one.digit);
                    kept[1].insert(two);
                    kept[2] |= left;
                }
            }
        }
        [0, 1, 2].map(|index| (cells[index], kept[index]))
    }

    /// The digits that `cell` can take together with `filled`, without emptying an excluder.
    #[inline]
    fn left_for(&self, cell: Cell, filled: &[Candidate], excluders: CellSet) -> DigitSet {
        let used: DigitSet = filled.iter().map(|candidate| candidate.digit).collect();
        let seen = filled.iter().filter(|other| other.cell.sees(cell)).map(|other| other.digit);
        let mut left = self.position.candidates(cell) - seen.collect();
        for excluder in excluders {
            // The cell must not take an excluder's last digit, and has no way to save an empty one.
            let needed = self.position.candidates(excluder) - used;
            let lost = if needed.is_empty() { DigitSet::ALL } else { needed };
            left -= select_unpredictable(bit_count(needed.bits()) < 2, lost, DigitSet::EMPTY);
        }
        left
    }

    /// Reports a step if some candidate of the cells is not among those `kept`.
    fn report<const N: usize>(
        &self,
        kept: [(Cell, DigitSet); N],
        excluders: CellSet,
        on_step: OnStep,
    ) -> ControlFlow<()> {
        if kept.iter().all(|&(cell, digits)| digits == self.position.candidates(cell)) {
            return ControlFlow::Continue(());
        }
        let cells: CellSet = kept.iter().map(|&(cell, _)| cell).collect();
        let lost = |(cell, digits): (Cell, DigitSet)| self.candidates(cell, !digits);
        let eliminated: Vec<_> = kept.into_iter().flat_map(lost).collect();
        let mut combinations = Vec::new();
        for &target in &eliminated {
            self.list_combinations(
                vec![target],
                cells - target.cell.into(),
                excluders,
                &mut combinations,
            );
        }
        let technique = match N {
            2 => Technique::AlignedPairExclusion,
            _ => Technique::AlignedTripleExclusion,
        };
        on_step(Step::eliminating(
            &Classic,
            technique,
            eliminated,
            Exclusion { cells, combinations },
        ))
    }

    /// Extends `filling` over the `rest` of the cells, and records each way that empties an
    /// excluder.
    fn list_combinations(
        &self,
        filling: Vec<Candidate>,
        rest: CellSet,
        excluders: CellSet,
        combinations: &mut Vec<Combination>,
    ) {
        let used: DigitSet = filling.iter().map(|candidate| candidate.digit).collect();
        let emptied = excluders.iter().find(|&cell| self.position.candidates(cell).is_subset(used));
        if let Some(cell) = emptied {
            combinations
                .push(Combination { filling, emptied: self.candidates(cell, used).collect() });
        } else if let Some(cell) = rest.first() {
            let longer = |digit: Digit| [&filling[..], &[Candidate::new(cell, digit)]].concat();
            for digit in self.left_for(cell, &filling, CellSet::EMPTY) {
                self.list_combinations(longer(digit), rest - cell.into(), excluders, combinations);
            }
        }
    }

    fn candidates(&self, cell: Cell, digits: DigitSet) -> impl Iterator<Item = Candidate> {
        open_candidates(self.position, cell.into(), digits)
    }
}

/// Whether there are two cells or more, without counting them all.
fn has_two(cells: CellSet) -> bool {
    cells.bits() & cells.bits().wrapping_sub(1) != 0
}
