//! A request for a variant that has passed its checks.

use std::sync::Arc;

use super::{Draft, Method, Variety};
use crate::general::grade::fewest_givens;
use crate::general::{CellSet, Rules, Shape};
use crate::generate::{Refusal, Request, Symmetry};
use crate::logic::{Level, list};

#[derive(Clone, Debug)]
pub(super) struct Target {
    pub variety: Variety,
    pub level: Level,
    /// The rules that every puzzle of the variety has.
    pub fixed_rules: Arc<Rules>,
    /// The groups of cells that the symmetry makes all givens or all blank. There are none if the
    /// puzzle has no givens.
    pub orbits: Vec<CellSet>,
    /// What takes the place of digging, if the puzzle has no givens.
    pub loosen: Option<fn(&mut Draft)>,
}

impl Target {
    pub fn new(variety: &Variety, request: &Request) -> Result<Self, Refusal> {
        if let Some(target) = classic_only_target(request) {
            return Err(Refusal(format!(
                "only a classic 9x9 puzzle can be made to {target}; {variety} takes a level and a symmetry"
            )));
        }
        let level = request.level.unwrap_or(Variety::DEFAULT_LEVEL);
        if !variety.levels().contains(&level) {
            let levels = list(variety.levels());
            return Err(Refusal(format!(
                "{variety} has no {level} puzzles; its levels are {levels}"
            )));
        }
        let symmetry = request.effective_symmetry();
        if symmetry == Symmetry::Rot90 && variety.size() <= 6 {
            let shape = variety.shape();
            return Err(Refusal(format!(
                "rot90 places clues in fours, which is too coarse for the levels of a {shape} grid"
            )));
        }

        let mut rules = Vec::new();
        let mut loosen = None;
        for (_, proposal) in variety.proposals() {
            if let Method::Fixed(fixed) = proposal.method {
                rules.extend(fixed());
            }
            loosen = loosen.or(proposal.loosen.filter(|_| level > Level::Easy));
        }
        Ok(Self {
            variety: variety.clone(),
            level,
            fixed_rules: Rules::trusted(variety.shape(), rules),
            orbits: if loosen.is_none() { orbits(variety.shape(), symmetry) } else { Vec::new() },
            loosen,
        })
    }

    /// Digging leaves a puzzle with these rules at least this many givens. An easy one keeps enough
    /// that there is nearly always more than one way to go on.
    pub fn fewest_givens(&self, rules: &Rules) -> usize {
        let side = rules.shape().side();
        let percent = match self.level {
            Level::Easy if !rules.constraints().is_empty() => 42 - 2 * side,
            Level::Easy if !self.fixed_rules.list().is_empty() => 30 + side / 2,
            Level::Easy => 32 + side,
            _ => 0,
        };
        fewest_givens(rules, self.level).max(rules.cells().len() * percent / 100)
    }
}

fn classic_only_target(request: &Request) -> Option<&'static str> {
    let targets = [
        (request.rating.is_some(), "have a rating"),
        (request.technique.is_some(), "need a technique"),
        (request.hard_steps > 0, "have a number of hard steps"),
        (request.clues.is_some(), "have a number of clues"),
        (request.solvable_by.is_some(), "be solvable by a method"),
        (request.minimal, "be minimal"),
        (request.pattern.is_some(), "fit a pattern"),
        (request.full, "be a solved grid"),
    ];
    targets.into_iter().find_map(|(is_asked, target)| is_asked.then_some(target))
}

/// The shape divided into orbits, in row order.
fn orbits(shape: Shape, symmetry: Symmetry) -> Vec<CellSet> {
    let mut orbits = Vec::new();
    for cell in shape.cells() {
        let orbit = symmetry.orbit_in(shape, cell);
        if orbit.first() == Some(cell) {
            orbits.push(orbit);
        }
    }
    orbits
}
