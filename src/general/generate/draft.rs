//! A solved grid, and the rules that have been drawn on it so far.

use std::sync::Arc;

use crate::general::{Candidate, Cell, CellSet, Grid, Kind, Puzzle, Rule, Rules, Shape, search};
use crate::generate::Random;
use crate::{Cancel, Cancelled};

/// What a kind's [`Proposal`](super::Proposal) works on.
pub(crate) struct Draft {
    pub random: Random,
    /// The rules that the grid was filled under: those for the whole grid, and any regions.
    pub layout: Arc<Rules>,
    pub solution: Grid,
    /// The rules that have been drawn on the solution.
    pub clues: Vec<Rule>,
    /// The cells that have a line in them. No other line or figure is drawn there.
    pub drawn_on: CellSet,
    /// From 0 to [`Draft::SPARSEST`]. The higher it is, the less the clues give away.
    pub sparseness: usize,
    /// How many variants draw clues. The more there are, the fewer each draws.
    pub(super) variant_count: usize,
}

impl Draft {
    pub const SPARSEST: usize = 10;

    /// A draft that has yet to be filled.
    pub(super) fn new(
        layout: Arc<Rules>,
        random: Random,
        sparseness: usize,
        variant_count: usize,
    ) -> Self {
        let (solution, clues) = (Grid::empty(layout.shape()), Vec::new());
        Self {
            random,
            layout,
            solution,
            clues,
            drawn_on: CellSet::EMPTY,
            sparseness,
            variant_count,
        }
    }

    pub fn shape(&self) -> Shape {
        self.layout.shape()
    }

    /// The value of a cell's digit in the solution.
    pub fn digit(&self, cell: Cell) -> u32 {
        self.solution.get(cell).map_or(0, |digit| digit.get().into())
    }

    /// What the digits of some cells add up to.
    pub fn sum(&self, cells: &[Cell]) -> u32 {
        cells.iter().map(|&cell| self.digit(cell)).sum()
    }

    /// Fills the grid at random, under a layout that is known to have a solution.
    pub(super) fn fill(&mut self, layout: Arc<Rules>, cancel: &Cancel) -> Result<(), Cancelled> {
        let mut preferred = Vec::new();
        for cell in layout.cells() {
            let digits = self.shuffled(layout.digits());
            preferred.extend(digits.into_iter().map(|digit| Candidate::new(cell, digit)));
        }
        let start = Puzzle::new(layout.clone(), Grid::empty(layout.shape())).start();
        let solution = search::first_solution(&start, &preferred, cancel)?;
        (self.layout, self.solution) = (layout, solution.expect("the layout has a solution"));
        Ok(())
    }

    /// The layout and the clues together.
    pub(super) fn rules(&self) -> Arc<Rules> {
        if self.clues.is_empty() {
            return self.layout.clone();
        }
        let list = [self.layout.list(), &self.clues].concat();
        Rules::new(self.shape(), list).expect("the solution obeys the clues")
    }

    /// The items in a random order.
    pub fn shuffled<T>(&mut self, items: impl IntoIterator<Item = T>) -> Vec<T> {
        let mut items = Vec::from_iter(items);
        self.random.shuffle(&mut items);
        items
    }

    /// How many to draw of something that the easiest puzzles with no other variant have `most` of.
    pub fn share_of(&self, most: usize) -> usize {
        let by_sparseness = most * (2 * Self::SPARSEST - self.sparseness);
        by_sparseness.div_ceil(Self::SPARSEST * (1 + self.variant_count))
    }

    /// Adds a random [share](Self::share_of) of some rules that the solution obeys, counting from
    /// this percentage of them.
    pub fn add_some(&mut self, rules: Vec<Rule>, percent: usize) {
        let count = self.share_of(rules.len() * percent / 100);
        let rules = self.shuffled(rules);
        self.clues.extend(rules.into_iter().take(count));
    }

    /// Marks some of the free cells whose digit passes a test.
    pub fn mark_cells(&mut self, kind: Kind, percent: usize, test: impl Fn(u32) -> bool) {
        let free = self.shape().cells() - self.drawn_on;
        let cells = free.iter().filter(|&cell| test(self.digit(cell)));
        self.add_some(cells.map(|cell| Rule::new(kind, [cell], [])).collect(), percent);
    }

    /// Marks some of the free edges whose two digits pass a test.
    pub fn mark_edges(
        &mut self,
        kind: Kind,
        value: Option<u32>,
        percent: usize,
        test: impl Fn(u32, u32) -> bool,
    ) {
        let mut rules = Vec::new();
        for (one, other) in self.shape().edges() {
            let is_taken = self.drawn_on.contains(one) && self.drawn_on.contains(other)
                || self
                    .clues
                    .iter()
                    .any(|rule| rule.kind != Kind::Cage && rule.cells == [one, other]);
            if !is_taken && test(self.digit(one), self.digit(other)) {
                rules.push(Rule::new(kind, [one, other], value));
            }
        }
        self.add_some(rules, percent);
    }
}
