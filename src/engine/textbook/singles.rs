use crate::Position;
use crate::logic::Step;
use crate::logic::families::singles::{hidden_at, naked_at};
use crate::logic::model::*;

/// Which singles a method places.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Singles {
    /// Only a cell's one remaining candidate.
    Naked,
    /// Also a digit with one place left in a house.
    NakedAndHidden,
}

/// The singles method: it sweeps the grid in row order, filling each cell that has a single, until
/// a whole sweep places nothing.
///
/// ```
/// use gridwise::Position;
/// use gridwise::textbook::{Singles, Sweeps};
///
/// let line = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
/// let mut sweeps = Sweeps::new(&Position::new(&line.parse()?), Singles::Naked);
/// assert_eq!(sweeps.by_ref().count(), 51);
/// assert!(sweeps.position().empty_cells().is_empty());
/// # Ok::<(), gridwise::ParseGridError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Sweeps<M: Model = Classic> {
    position: M::Position,
    singles: Singles,
    last_placed: Option<M::Cell>,
    passes: u64,
}

impl Sweeps {
    /// Starts at the top left.
    pub fn new(position: &Position, singles: Singles) -> Self {
        Self::starting_from(position, singles)
    }
}

impl<M: Model> Sweeps<M> {
    pub(super) fn starting_from(position: &M::Position, singles: Singles) -> Self {
        Self { position: position.clone(), singles, last_placed: None, passes: 0 }
    }

    /// How far it has got.
    pub fn position(&self) -> &M::Position {
        &self.position
    }

    /// How many sweeps have placed a digit; so also, from 1, the sweep of the latest step.
    pub fn passes(&self) -> u64 {
        self.passes
    }

    fn single_at(&self, cell: M::Cell) -> Option<(M::Cell, Step<M>)> {
        let step = naked_at(&self.position, cell).or_else(|| match self.singles {
            Singles::Naked => None,
            Singles::NakedAndHidden => hidden_at(&self.position, cell),
        });
        Some((cell, step?))
    }
}

impl<M: Model> Iterator for Sweeps<M> {
    type Item = Step<M>;

    fn next(&mut self) -> Option<Step<M>> {
        let in_this_sweep = |cell: &M::Cell| self.last_placed.is_some_and(|last| *cell > last);
        let empty = self.position.empty_cells();
        let ahead = empty.iter().filter(in_this_sweep);
        let behind = empty.iter().filter(|cell| !in_this_sweep(cell));
        let (cell, step) = ahead.chain(behind).find_map(|cell| self.single_at(cell))?;
        self.passes += u64::from(!in_this_sweep(&cell));
        self.last_placed = Some(cell);
        step.apply(&mut self.position);
        Some(step)
    }
}
