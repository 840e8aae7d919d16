//! How a kind of rule is laid out in f-puzzles' JSON.

/// The key that a kind of rule has in f-puzzles' JSON, and what is under it. Each variant also says
/// which cells and values the [`Rule`](super::Rule) has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum FPuzzles {
    /// The format can't hold it.
    None,
    /// `true`, for a rule with no cells or values.
    Flag(&'static str),
    /// `true` under one of these keys. The rule's value is the key's place in the list, from 1.
    Flags(&'static [&'static str]),
    /// This word in the list `negative`, for a rule with no cells or values.
    Negative(&'static str),
    /// Items with one `cell`.
    Cell(&'static str),
    /// Items with `cells`, and perhaps a `value`.
    Cells(&'static str),
    /// Items with `cells`, and a `value` that is `V` for 5 or `X` for 10.
    Letter(&'static str),
    /// Items with `cells` and a list of `values`.
    Digits(&'static str),
    /// Items with `lines`, and perhaps a `value`. Each line is a rule.
    Lines(&'static str),
    /// Items with `cells`, and `lines` that start in one of those. Each line is a rule, whose other
    /// cells are the rest of the line.
    Bulb(&'static str),
    /// Items with `cells`, and as many `cloneCells`, which are the rule's other cells.
    Pairs(&'static str),
    /// Items with a `cell` in the margin and a `value`. The rule has the whole row or column,
    /// starting from that side.
    Outside(&'static str),
    /// The same with a `direction`, along which the rule's cells lie.
    Diagonal(&'static str),
    /// The cells of the grid that have the same `region`.
    Region,
    /// The `givenPencilMarks` of a cell of the grid, which are the rule's values.
    Marks,
    /// An `extraregion` for each house that the rule adds. It has no cells or values.
    Houses,
}

impl FPuzzles {
    /// The key, if a list of items is under it.
    pub fn list_key(self) -> Option<&'static str> {
        match self {
            Self::Cell(key)
            | Self::Cells(key)
            | Self::Letter(key)
            | Self::Digits(key)
            | Self::Lines(key)
            | Self::Bulb(key)
            | Self::Pairs(key)
            | Self::Outside(key)
            | Self::Diagonal(key) => Some(key),
            _ => None,
        }
    }
}
