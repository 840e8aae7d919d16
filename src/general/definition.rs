//! What the file of a kind of rule says about it.

use std::ops::RangeInclusive;

use super::fpuzzles::FPuzzles;
use super::generate::Proposal;
use super::lowering::Lowering;
use super::placement::Placement;
use super::{Constraint, Decoration, DigitSet, Kind, Rule, RuleError, Rules, Shape};

/// No sum on any grid comes near this, and arithmetic on values up to it can't overflow.
const GREATEST_VALUE: u32 = 99_999;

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
    /// The sentence for one rule, if it can give numbers that depend on the rule or the shape.
    pub exact_sentence: Option<fn(&Rule, Shape) -> String>,
    /// A short paragraph on how to reason with the rule. Each kind that can be generated has one.
    pub advice: &'static str,
    pub placement: Placement,
    /// How many values a rule of this kind may have.
    pub value_count: RangeInclusive<usize>,
    /// Adds the houses and constraints that the rule amounts to, or says why no digits can obey it.
    /// Its cells are known to be on the grid, and to fit `placement`.
    pub lower: fn(&Rule, &mut Lowering) -> Result<(), RuleError>,
    /// What one of the rule's constraints demands, in whole sentences that name its cells.
    pub explain: fn(&Rule, &Constraint, Shape) -> Option<String>,
    /// The ways to meet one of its constraints, given what each of its cells may hold, in whole
    /// sentences. It is for a condition on many cells, whose ways a reader can't see at a glance.
    pub ways: fn(&Constraint, &[DigitSet]) -> Option<String>,
    /// How the rule looks in print.
    pub decorations: fn(&Rule, &Rules) -> Vec<Decoration>,
    pub fpuzzles: FPuzzles,
    /// How the generator makes puzzles with it, if it does.
    pub proposal: Option<Proposal>,
}

impl Definition {
    /// A rule for the whole grid that has no values and is not drawn.
    pub const DEFAULTS: Self = Self {
        name: "",
        variant: "",
        title: "",
        sentence: "",
        exact_sentence: None,
        advice: "",
        placement: Placement::WholeGrid,
        value_count: 0..=0,
        lower: |_, _| Ok(()),
        explain: |_, _, _| None,
        ways: |_, _| None,
        decorations: |_, _| Vec::new(),
        fpuzzles: FPuzzles::None,
        proposal: None,
    };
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

    /// A short paragraph on how to reason with the rule. It is empty for the rarer kinds.
    pub const fn advice(self) -> &'static str {
        self.definition().advice
    }
}

impl Rule {
    /// Puts its cells in row order if their order means nothing, so that equal rules compare equal.
    pub(super) fn normalize(&mut self) {
        if self.kind.definition().placement.is_unordered() {
            self.cells.sort_unstable();
            self.cells.dedup();
        }
    }

    /// Checks that its cells and values are as many as its kind takes, and fit the shape.
    pub(super) fn check(&self, shape: Shape) -> Result<(), RuleError> {
        let definition = self.kind.definition();
        definition.placement.check(self, shape)?;
        if !definition.value_count.contains(&self.values.len()) {
            return Err(RuleError::new(format!("{} has the wrong number of values", self.name())));
        }
        if let Some(value) = self.values.iter().find(|&&value| value > GREATEST_VALUE) {
            return Err(RuleError::new(format!("{} has {value}, which is too large", self.name())));
        }
        Ok(())
    }

    /// The rule in a sentence, with the numbers that hold on this shape.
    pub fn sentence(&self, shape: Shape) -> String {
        match self.kind.definition().exact_sentence {
            Some(exact_sentence) => exact_sentence(self, shape),
            None => self.kind.sentence().to_owned(),
        }
    }
}

impl Rules {
    /// The ways to meet a constraint with these digits in its cells, if its kind puts them in words.
    pub(crate) fn ways_to_meet(
        &self,
        constraint: &Constraint,
        possible: &[DigitSet],
    ) -> Option<String> {
        (self.rule_of(constraint).kind.definition().ways)(constraint, possible)
    }
}
