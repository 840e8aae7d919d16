use super::filling::{Filling, SearchModel};
use super::{Choice, Constraint, Counts, SearchEvent};
use crate::logic::model::*;
use crate::{Candidate, Cell, Grid, Position};

/// The order in which backtracking visits the empty cells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Order {
    /// Row by row.
    #[default]
    Row,
    /// Box by box, and row by row within each.
    Box,
    /// The cell with the fewest candidates; of several, the first in row order.
    Fewest,
}

impl Order {
    /// The empty cells in the order of visiting, as far as it is known beforehand.
    fn empty_cells<M: Model>(self, start: &M::Position) -> Vec<M::Cell> {
        let mut cells = Vec::from_iter(start.empty_cells());
        if self == Self::Box {
            cells.sort_by_key(|&cell| start.rules().box_of(cell));
        }
        cells
    }
}

/// One thing that a [`Backtracker`] does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// It writes the smallest digit that fits and that it has not yet tried here.
    Place(Candidate),
    /// Going forward, it meets a cell where nothing fits.
    DeadEnd(Cell),
    /// Going back, it takes a digit out.
    Undo(Candidate),
    /// The grid is full. If asked for more, it backs out and looks for the next solution.
    Solved,
}

/// Backtracking as an iterator of [`Event`]s. It goes on past each solution, so it also
/// lists them all. A clone takes a few hundred bytes, and can serve as a checkpoint.
///
/// Finding out this way that a grid has no solution can take years, so ask
/// [`search`](crate::search) first.
///
/// ```
/// use gridwise::textbook::{Backtracker, Event, Order};
///
/// let line = "002300500400080010009004006020070108600509003103040070900800200080060009007001300";
/// let mut search = Backtracker::new(&line.parse()?, Order::Row);
/// assert!(search.any(|event| event == Event::Solved));
/// assert_eq!(search.counts().passes(), 39);
/// # Ok::<(), gridwise::ParseGridError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Backtracker<M: SearchModel = Classic> {
    filling: M::Filling,
    order: Order,
    /// The puzzle's empty cells. The first `depth` of them are filled, and are in the order in
    /// which they were filled.
    blanks: Vec<Blank<M>>,
    depth: usize,

    direction: Direction,
    counts: Counts,
}

/// A cell to fill, and the digits that fit there but have not been tried yet.
#[derive(Clone, Copy, Debug)]
struct Blank<M: SearchModel> {
    cell: M::Cell,
    houses: <M::Filling as Filling<M>>::Houses,
    /// The cell's candidates at the start. No other digit is ever tried.
    candidates: M::DigitSet,
    /// The digits that fitted when the search last came to the cell going forward.
    fitting: M::DigitSet,
    untried: M::DigitSet,
}

impl<M: SearchModel> Blank<M> {
    #[inline]
    fn choice(&self) -> Choice<M> {
        Choice::of_cell(self.cell, self.fitting)
    }
}

/// Which way the next event goes.
#[derive(Clone, Copy, Debug)]
enum Direction {
    Forward,
    Back,
    /// A digit has just come out of the cell at `depth`, which has another to try.
    Retry,
}

impl Backtracker {
    /// Starts on a puzzle. If its givens clash, there are no events.
    pub fn new(puzzle: &Grid, order: Order) -> Self {
        Self::from_position(&Position::new(puzzle), order)
    }

    /// Starts on a position. It keeps the digits that are there, and tries only the candidates.
    pub fn from_position(start: &Position, order: Order) -> Self {
        Self::starting_from(start, order)
    }
}

impl<M: SearchModel> Backtracker<M> {
    pub(super) fn starting_from(start: &M::Position, order: Order) -> Self {
        let filling = M::Filling::new(start);
        let blank = |cell| Blank {
            cell,
            houses: M::Filling::houses(cell),
            candidates: start.candidates(cell),
            fitting: M::DigitSet::EMPTY,
            untried: M::DigitSet::EMPTY,
        };
        Self {
            direction: if filling.breaks_a_rule() { Direction::Back } else { Direction::Forward },
            filling,
            order,
            blanks: order.empty_cells::<M>(start).into_iter().map(blank).collect(),
            depth: 0,
            counts: Counts::default(),
        }
    }

    /// The grid after the latest event.
    pub fn grid(&self) -> &<M::Filling as Filling<M>>::Grid {
        self.filling.grid()
    }

    /// The counts after the latest event.
    #[inline]
    pub fn counts(&self) -> Counts {
        self.counts
    }

    /// The next event, with the choice that it belongs to. A call would take longer than the event
    /// does, so it is always inlined, and so is all that leads from here to a screen's loop.
    #[inline(always)]
    pub(super) fn next_search_event(&mut self) -> Option<SearchEvent<M>> {
        match self.direction {
            Direction::Forward => Some(self.go_forward()),
            Direction::Retry => Some(self.try_next_digit()),
            Direction::Back => self.go_back(),
        }
    }

    #[inline]
    fn allowed(&self, blank: &Blank<M>) -> M::DigitSet {
        self.filling.fitting(blank.cell, blank.houses, blank.candidates)
    }

    #[inline(always)]
    fn go_forward(&mut self) -> SearchEvent<M> {
        if self.depth == self.blanks.len() {
            self.direction = Direction::Back;
            self.counts.solutions += 1;
            return SearchEvent::Solved;
        }
        if self.order == Order::Fewest {
            self.visit_fewest_candidates_next();
        }
        let fitting = self.allowed(&self.blanks[self.depth]);
        let blank = &mut self.blanks[self.depth];
        (blank.fitting, blank.untried) = (fitting, fitting);
        self.try_next_digit()
    }

    fn visit_fewest_candidates_next(&mut self) {
        let rank =
            |&index: &usize| (self.allowed(&self.blanks[index]).len(), self.blanks[index].cell);
        if let Some(fewest) = (self.depth..self.blanks.len()).min_by_key(rank) {
            self.blanks.swap(self.depth, fewest);
        }
    }

    #[inline(always)]
    fn try_next_digit(&mut self) -> SearchEvent<M> {
        let blank = &mut self.blanks[self.depth];
        let Some(digit) = blank.untried.first() else {
            self.direction = Direction::Back;
            self.counts.dead_ends += 1;
            return SearchEvent::DeadEnd(Constraint::Cell(blank.cell));
        };
        blank.untried.remove(digit);
        let (cell, choice) = (blank.cell, blank.choice());
        self.counts.guesses += u64::from(choice.is_guess());
        self.filling.place(cell, blank.houses, digit);
        self.depth += 1;
        self.direction = Direction::Forward;
        self.counts.placements += 1;
        SearchEvent::Place(digit.in_cell(cell), choice)
    }

    #[inline(always)]
    fn go_back(&mut self) -> Option<SearchEvent<M>> {
        self.depth = self.depth.checked_sub(1)?;
        let blank = &self.blanks[self.depth];
        let digit = self.filling.clear(blank.cell, blank.houses)?;
        if !blank.untried.is_empty() {
            self.direction = Direction::Retry;
        }
        self.counts.undos += 1;
        Some(SearchEvent::Undo(digit.in_cell(blank.cell), blank.choice()))
    }
}

impl Iterator for Backtracker {
    type Item = Event;

    #[inline]
    fn next(&mut self) -> Option<Event> {
        Some(match self.next_search_event()? {
            SearchEvent::Place(placed, _) => Event::Place(placed),
            SearchEvent::Undo(removed, _) => Event::Undo(removed),
            SearchEvent::Solved => Event::Solved,
            // It covers no constraint, and its dead ends are at the cell that it has come to.
            SearchEvent::DeadEnd(_) | SearchEvent::Choose(_) => {
                Event::DeadEnd(self.blanks[self.depth].cell)
            }
        })
    }
}
