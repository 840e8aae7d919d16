use super::{Cell, CellSet, Kind};

/// One rule beyond rows, columns and boxes, such as a cage. The file of its [`Kind`] says what its
/// cells and values mean.
///
/// It parses from, and displays as, its part of a puzzle's line.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rule {
    /// What kind of rule it is.
    pub kind: Kind,
    /// The cells that it is about. A rule for the whole grid has none.
    pub cells: Vec<Cell>,
    /// Cells that play a second part, for the few kinds that have any.
    pub other_cells: Vec<Cell>,
    /// Its numbers, such as a cage's sum.
    pub values: Vec<u32>,
}

/// Why some rules, or the line that they are written on, make no puzzle.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct RuleError(String);

impl RuleError {
    pub(crate) fn new(message: impl Into<String>) -> Self {
        Self(message.into())
    }
}

impl Rule {
    /// A rule with no `other_cells`. [`Rules::new`](super::Rules::new) checks it.
    pub fn new(
        kind: Kind,
        cells: impl IntoIterator<Item = Cell>,
        values: impl IntoIterator<Item = u32>,
    ) -> Self {
        let (cells, values) = (Vec::from_iter(cells), Vec::from_iter(values));
        Self { kind, cells, other_cells: Vec::new(), values }
    }

    /// Its first value, which is the only one of most kinds.
    pub fn value(&self) -> Option<u32> {
        self.values.first().copied()
    }

    /// Its `cells`, as a set.
    pub fn cell_set(&self) -> CellSet {
        self.cells.iter().copied().collect()
    }

    /// What a sentence calls it, such as "the cage at r3c4".
    pub fn name(&self) -> String {
        let title = self.kind.definition().title;
        match self.cells.first() {
            Some(cell) => format!("the {title} at {cell}"),
            None => format!("the {title}"),
        }
    }
}
