//! Rules that the user names, for text that can't carry them.

use std::mem;
use std::str::FromStr;
use std::sync::Arc;

use super::error::Cause;
use super::record::locate;
use super::sizes::samurai;
use super::{Item, Parsed, Record};
use crate::general::fpuzzles::FPuzzles;
use crate::general::{GameState, Grid, Kind, Puzzle, Rule, RuleError, Rules, Shape};

const SAMURAI: &str = "samurai";

/// The variants that every puzzle of an input belongs to, such as `x,anti-knight`.
///
/// A rule for the whole grid is added to each puzzle. Cages and the like can't be, so a puzzle that
/// lacks them is an error. `samurai` joins each five classic grids into one puzzle.
#[doc(hidden)]
#[derive(Clone, Debug, Default)]
pub struct AddedRules {
    variants: Vec<&'static str>,
    /// The grids of a samurai that is not yet whole, and the line of the first.
    grids: Vec<Grid>,
    first_line: u64,
    /// The last puzzle's own rules, and those with the added ones. The next puzzle most often has the
    /// same, and then shares them.
    last_rules: Option<(Arc<Rules>, Arc<Rules>)>,
}

impl FromStr for AddedRules {
    type Err = RuleError;

    fn from_str(names: &str) -> Result<Self, RuleError> {
        let mut known =
            Vec::from_iter(Kind::ALL.iter().map(|kind| kind.variant()).chain([SAMURAI]));
        known.sort_unstable();
        known.dedup();
        let variant = |name: &str| {
            let found = known.iter().copied().find(|known| known.eq_ignore_ascii_case(name.trim()));
            let list = known.join(", ");
            found.ok_or_else(|| {
                RuleError::new(format!("no variant is named {name:?}; there are {list}"))
            })
        };
        let variants = names.split(',').map(variant).collect::<Result<_, _>>()?;
        Ok(Self { variants, ..Self::default() })
    }
}

impl AddedRules {
    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.variants.is_empty()
    }

    /// Adds the rules to a batch. It may keep the last grids back for the next, unless `is_last`.
    pub(super) fn apply(&mut self, batch: Vec<Item>, is_last: bool) -> Vec<Item> {
        let mut joined = Vec::new();
        for item in batch {
            match item {
                Ok(record) if self.variants.contains(&SAMURAI) && record.is_classic() => {
                    joined.extend(self.add_grid(&record));
                }
                item => joined.extend(self.take_unfinished().into_iter().chain([item])),
            }
        }
        joined.extend(is_last.then(|| self.take_unfinished()).flatten());
        let mut with_rules = |record: Record| {
            let changed =
                self.add_to(record.game_state()).map_err(|cause| cause.at(record.line()))?;
            Ok(changed.with_place_of(&record))
        };
        joined.into_iter().map(|item| with_rules(item?)).collect()
    }

    /// Returns the samurai, if this is its fifth grid.
    fn add_grid(&mut self, record: &Record) -> Option<Item> {
        if self.grids.is_empty() {
            self.first_line = record.line();
        }
        self.grids.push((*record.givens()).into());
        let is_whole = self.grids.len() == Shape::SAMURAI.grids().len();
        is_whole.then(|| locate(samurai::from_grids(&mem::take(&mut self.grids)), self.first_line))
    }

    fn take_unfinished(&mut self) -> Option<Item> {
        let count = mem::take(&mut self.grids).len();
        (count > 0).then(|| Err(Cause::SamuraiGrids(count).at(self.first_line)))
    }

    fn add_to(&mut self, state: GameState) -> Parsed {
        let own = state.puzzle.rules();
        let rules = match self.last_rules.take_if(|(last, _)| last == own) {
            Some((_, rules)) => rules,
            None => self.added_to(own)?,
        };
        self.last_rules = Some((own.clone(), rules.clone()));
        let puzzle = Puzzle::new(rules, *state.puzzle.givens());
        Ok(Record::from(&GameState { puzzle, ..state }))
    }

    fn added_to(&self, rules: &Rules) -> Result<Arc<Rules>, Cause> {
        let mut list = rules.list().to_vec();
        for &variant in &self.variants {
            match whole_grid_rules(variant) {
                Some(added) => list.extend(added),
                None if rules.variants().contains(&variant) => {}
                None => return Err(Cause::LacksVariant(variant)),
            }
        }
        Ok(Rules::new(rules.shape(), list)?.with_source(rules.source().clone()))
    }
}

/// The rules of a variant, if its name says all that there is to know of them.
fn whole_grid_rules(variant: &str) -> Option<Vec<Rule>> {
    let mut rules = Vec::new();
    for &kind in Kind::ALL.iter().filter(|kind| kind.variant() == variant) {
        match kind.definition().fpuzzles {
            FPuzzles::Flag(_) | FPuzzles::Houses => rules.push(Rule::new(kind, [], [])),
            FPuzzles::Flags(keys) => {
                rules.extend((1..=keys.len() as u32).map(|value| Rule::new(kind, [], [value])));
            }
            _ => return None,
        }
    }
    (!rules.is_empty()).then_some(rules)
}
