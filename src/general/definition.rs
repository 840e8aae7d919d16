//! What the file of a kind of rule says about it.

use std::ops::RangeInclusive;

use super::fpuzzles::FPuzzles;
use super::lowering::Lowering;
use super::{Decoration, Kind, Rule, RuleError, Shape};

/// All that the rest of the program knows about one kind of rule.
pub(crate) struct Definition {
    /// Its name in a puzzle's line and in saved games.
    pub name: &'static str,
    /// The name of the variant that it belongs to, in flags and output. Kinds may share one.
    pub variant: &'static str,
    /// Its name in a sentence, after "the".
    pub title: &'static str,
    /// The rule in a sentence, for someone who knows only classic Sudoku.
    pub sentence: &'static str,
    pub placement: Placement,
    /// How many values a rule of this kind may have.
    pub value_count: RangeInclusive<usize>,
    /// Adds the houses and constraints that the rule amounts to, or says why no digits can obey it.
    /// Its cells are known to be on the grid, and to fit `placement`.
    pub lower: fn(&Rule, &mut Lowering) -> Result<(), RuleError>,
    pub decorations: fn(&Rule, Shape) -> Vec<Decoration>,
    pub fpuzzles: FPuzzles,
}

impl Definition {
    /// A rule for the whole grid that has no values and is not drawn.
    pub const DEFAULTS: Self = Self {
        name: "",
        variant: "",
        title: "",
        sentence: "",
        placement: Placement::WholeGrid,
        value_count: 0..=0,
        lower: |_, _| Ok(()),
        decorations: |_, _| Vec::new(),
        fpuzzles: FPuzzles::None,
    };
}

/// Which cells a rule lists.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Placement {
    /// None. Such a rule needs a single grid.
    WholeGrid,
    /// One.
    Cell,
    /// One or more, whose order means nothing.
    Area,
}

impl Kind {
    /// Its name in a puzzle's line, such as `cage`.
    pub const fn name(self) -> &'static str {
        self.definition().name
    }

    /// The name of the variant that it belongs to, such as `killer`.
    pub const fn variant(self) -> &'static str {
        self.definition().variant
    }

    /// The rule in a sentence.
    pub const fn sentence(self) -> &'static str {
        self.definition().sentence
    }
}

impl Rule {
    /// Puts its cells in row order if their order means nothing, so that equal rules compare equal.
    pub(super) fn normalize(&mut self) {
        if self.kind.definition().placement == Placement::Area {
            self.cells.sort_unstable();
            self.cells.dedup();
        }
    }

    /// Checks that its cells and values are as many as its kind takes, and fit the shape.
    pub(super) fn check(&self, shape: Shape) -> Result<(), RuleError> {
        let (definition, name) = (self.kind.definition(), self.name());
        let mut all_cells = self.cells.iter().chain(&self.other_cells);
        if let Some(cell) = all_cells.find(|&&cell| !shape.contains(cell)) {
            return Err(RuleError::new(format!("{name} has {cell}, which is not on the grid")));
        }
        if definition.placement == Placement::WholeGrid && shape.is_samurai() {
            return Err(RuleError::new(format!("{name} needs a single grid, not a samurai")));
        }
        let has_right_cells = self.other_cells.is_empty()
            && match definition.placement {
                Placement::WholeGrid => self.cells.is_empty(),
                Placement::Cell => self.cells.len() == 1,
                Placement::Area => !self.cells.is_empty(),
            };
        if !has_right_cells {
            return Err(RuleError::new(format!("{name} has the wrong number of cells")));
        }
        if !definition.value_count.contains(&self.values.len()) {
            return Err(RuleError::new(format!("{name} has the wrong number of values")));
        }
        Ok(())
    }
}
