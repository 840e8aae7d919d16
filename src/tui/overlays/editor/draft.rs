//! A puzzle while it is being typed in.

use gridwise::general::{Cell, CellSet, Grid, Kind, Puzzle, Rule, RuleError, Rules, Shape};

/// Givens and rules. Unlike a puzzle, it may have only some of a jigsaw's regions.
#[derive(Clone, Debug, PartialEq)]
pub struct Draft {
    pub givens: Grid,
    /// In the order that they were drawn. Together they pass the checks of [`Rules::new`].
    rules: Vec<Rule>,
}

impl Default for Draft {
    fn default() -> Self {
        Self::empty(Shape::CLASSIC)
    }
}

impl From<&Puzzle> for Draft {
    fn from(puzzle: &Puzzle) -> Self {
        Self { givens: *puzzle.givens(), rules: puzzle.rules().list().to_vec() }
    }
}

impl Draft {
    pub fn empty(shape: Shape) -> Self {
        Self { givens: Grid::empty(shape), rules: Vec::new() }
    }

    /// Whether a draft can hold all that matters of a puzzle. It has no place for a Sukaku's marks,
    /// nor for drawings and keys that may stand for rules. And its rules must do without the
    /// regions while one of those is drawn again.
    pub fn can_hold(puzzle: &Puzzle) -> bool {
        let mut without_regions = Self::from(puzzle);
        without_regions.rules.retain(|rule| rule.kind != Kind::Region);
        !puzzle.is_sukaku() && !puzzle.may_lack_rules() && without_regions.checked().is_ok()
    }

    pub fn shape(&self) -> Shape {
        self.givens.shape()
    }

    /// The puzzle so far. It keeps its boxes until every cell is in a region.
    pub fn puzzle(&self) -> Puzzle {
        self.checked().expect("each rule was checked when it was added")
    }

    fn checked(&self) -> Result<Puzzle, RuleError> {
        let mut rules = self.rules.clone();
        if self.lacks_regions() {
            rules.retain(|rule| rule.kind != Kind::Region);
        }
        Ok(Puzzle::new(Rules::new(self.shape(), rules)?, self.givens))
    }

    /// Whether some regions have been drawn, but not all.
    pub fn lacks_regions(&self) -> bool {
        self.has(Kind::Region) && !self.cells_outside(Kind::Region).is_empty()
    }

    pub fn of_kind(&self, kind: Kind) -> impl Iterator<Item = &Rule> {
        self.rules.iter().filter(move |rule| rule.kind == kind)
    }

    pub fn has(&self, kind: Kind) -> bool {
        self.of_kind(kind).next().is_some()
    }

    /// The cells that are in no rule of this kind.
    pub fn cells_outside(&self, kind: Kind) -> CellSet {
        self.of_kind(kind).fold(self.shape().cells(), |cells, rule| cells - rule.cell_set())
    }

    /// Adds a rule, unless no puzzle can have it.
    pub fn add(&mut self, rule: Rule) -> Result<(), RuleError> {
        self.rules.push(rule);
        self.checked().map(drop).inspect_err(|_| drop(self.rules.pop()))
    }

    /// Takes out the rule of this kind that has the cell, if there is one.
    pub fn remove_at(&mut self, kind: Kind, cell: Cell) -> Option<Rule> {
        let has_cell = |rule: &Rule| rule.kind == kind && rule.cells.contains(&cell);
        let index = self.rules.iter().position(has_cell)?;
        Some(self.rules.remove(index))
    }

    /// Takes out the rule of this kind that was added last.
    pub fn remove_last(&mut self, kind: Kind) -> Option<Rule> {
        let index = self.rules.iter().rposition(|rule| rule.kind == kind)?;
        Some(self.rules.remove(index))
    }

    /// Goes from no extra houses to both diagonals, to windows, to both of those, and back to none.
    pub fn cycle_extra_houses(&mut self) -> Result<(), RuleError> {
        let (had_diagonals, had_windows) = (self.has(Kind::Diagonal), self.has(Kind::Windows));
        self.rules.retain(|rule| !matches!(rule.kind, Kind::Diagonal | Kind::Windows));
        if had_diagonals != had_windows {
            self.add(Rule::new(Kind::Windows, [], []))?;
        }
        if !had_diagonals {
            self.add(Rule::new(Kind::Diagonal, [], [1]))?;
            self.add(Rule::new(Kind::Diagonal, [], [2]))?;
        }
        Ok(())
    }
}
