//! Where on the grid a rule may lie.

use super::{Cell, CellSet, Rule, RuleError, Shape};

/// Which cells a rule lists. Only two placements have other cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Placement {
    /// None. Such a rule needs a single grid.
    WholeGrid,
    /// One.
    Cell,
    /// One or more, whose order means nothing.
    Area,
    /// Two that share a side.
    Edge,
    /// The four around a corner.
    Corner,
    /// Two or more in order. A path may come back to a cell, as a loop does.
    Path,
    /// A whole row or column of a single grid, starting from the side that has the clue.
    Line,
    /// A whole diagonal of a single grid, of any length, starting from the end that has the clue.
    Diagonal,
    /// An area, and other cells that are a path away from it.
    AreaAndPath,
    /// One or more, and as many other cells, which go with them in order.
    Pairs,
}

impl Placement {
    /// Whether the order of the cells means nothing.
    pub(super) fn is_unordered(self) -> bool {
        matches!(self, Self::Area | Self::Edge | Self::Corner | Self::AreaAndPath)
    }

    /// Checks that a rule's cells are on the grid, and lie this way.
    pub(super) fn check(self, rule: &Rule, shape: Shape) -> Result<(), RuleError> {
        let (cells, other_cells) = (&rule.cells[..], &rule.other_cells[..]);
        let refuse = |message: fn(&str) -> String| Err(RuleError::new(message(&rule.name())));
        if let Some(cell) = cells.iter().chain(other_cells).find(|&&cell| !shape.contains(cell)) {
            let name = rule.name();
            return Err(RuleError::new(format!("{name} has {cell}, which is not on the grid")));
        }
        if matches!(self, Self::WholeGrid | Self::Line | Self::Diagonal) && shape.is_samurai() {
            return refuse(|name| format!("{name} needs a single grid, not a samurai"));
        }
        if !self.takes(cells.len(), other_cells.len()) {
            return refuse(|name| format!("{name} has the wrong number of cells"));
        }
        match self {
            Self::Edge if !cells[0].neighbors().any(|neighbor| neighbor == cells[1]) => {
                refuse(|name| format!("{name} must join two cells that share a side"))
            }
            Self::Corner if !is_square(cells) => {
                refuse(|name| format!("{name} must have the four cells around a corner"))
            }
            Self::Line if !crosses_grid(cells, shape, &[(0, 1), (0, -1), (1, 0), (-1, 0)]) => {
                refuse(|name| format!("{name} must have a whole row or column"))
            }
            Self::Diagonal
                if !crosses_grid(cells, shape, &[(1, 1), (1, -1), (-1, 1), (-1, -1)]) =>
            {
                refuse(|name| format!("{name} must run diagonally from edge to edge"))
            }
            _ => Ok(()),
        }
    }

    fn takes(self, count: usize, other_count: usize) -> bool {
        let has_right_count = match self {
            Self::WholeGrid => count == 0,
            Self::Cell => count == 1,
            Self::Edge => count == 2,
            Self::Corner => count == 4,
            Self::Path => (2..=Cell::COUNT).contains(&count),
            _ => (1..=Cell::COUNT).contains(&count),
        };
        has_right_count
            && match self {
                Self::AreaAndPath => other_count <= Cell::COUNT,
                Self::Pairs => other_count == count,
                _ => other_count == 0,
            }
    }
}

/// Whether four cells, in row order, are two by two.
fn is_square(cells: &[Cell]) -> bool {
    let others = [(0, 1), (1, 0), (1, 1)].map(|(down, right)| cells[0].offset(down, right));
    others.into_iter().eq(cells[1..].iter().copied().map(Some))
}

/// Whether the cells go from one edge of the grid to another, always by the same one of these steps.
fn crosses_grid(cells: &[Cell], shape: Shape, steps: &[(isize, isize)]) -> bool {
    steps.iter().any(|&(down, right)| {
        let is_at_edge = cells[0].offset(-down, -right).is_none_or(|cell| !shape.contains(cell));
        is_at_edge && shape.ray(cells[0], (down, right)).eq(cells.iter().copied())
    })
}

impl Shape {
    /// The cells from this one to the edge, by steps of so many rows down and columns to the right.
    pub(super) fn ray(
        self,
        start: Cell,
        (down, right): (isize, isize),
    ) -> impl Iterator<Item = Cell> {
        let cells = std::iter::successors(Some(start), move |cell| cell.offset(down, right));
        cells.take_while(move |&cell| self.contains(cell))
    }

    /// Every two cells that are one of these steps apart.
    pub(super) fn pairs_apart(self, steps: &[(isize, isize)]) -> Vec<(Cell, Cell)> {
        let mut pairs = Vec::new();
        for cell in self.cells() {
            let others = steps.iter().filter_map(|&(down, right)| cell.offset(down, right));
            pairs.extend(others.filter(|&other| self.contains(other)).map(|other| (cell, other)));
        }
        pairs
    }

    /// Every two cells that share a side, the earlier one first.
    pub(super) fn edges(self) -> Vec<(Cell, Cell)> {
        self.pairs_apart(&[(0, 1), (1, 0)])
    }
}

impl Rule {
    /// The first cell of a path with the last, the second with the last but one, and so on.
    pub(super) fn mirrored_cells(&self) -> impl Iterator<Item = [Cell; 2]> {
        let pairs = self.cells.iter().zip(self.cells.iter().rev());
        pairs.take(self.cells.len() / 2).map(|(&one, &other)| [one, other])
    }

    /// The cells beside this rule's first that have no rule of its kind among `all`.
    pub(super) fn unmarked_neighbors(&self, all: &[Rule], shape: Shape) -> CellSet {
        let same_kind = all.iter().filter(|other| other.kind == self.kind);
        let marked: CellSet = same_kind.flat_map(|other| other.cells.iter().copied()).collect();
        self.cells[0]
            .neighbors()
            .filter(|&cell| shape.contains(cell) && !marked.contains(cell))
            .collect()
    }
}
