//! A killer's cage. Its value, if it has one, is the sum.

use crate::general::definition::Definition;
use crate::general::fpuzzles::FPuzzles;
use crate::general::generate::{Draft, Method, Proposal, cages};
use crate::general::lowering::Lowering;
use crate::general::placement::Placement;
use crate::general::{
    CellSet, Condition, Constraint, Decoration, Kind, Rule, RuleError, Rules, Shape,
};

pub(super) const DEFINITION: Definition = Definition {
    name: "cage",
    variant: "killer",
    title: "cage",
    sentence: "The digits in a cage add up to its number, and don't repeat.",
    placement: Placement::Area,
    value_count: 0..=1,
    advice: "Start with cages that have few combinations, such as 3 or 17 in two cells. Every \
        house of a 9x9 grid adds up to 45, so when cages almost fill one, subtracting gives \
        the cells that are left over or that stick out.",
    fpuzzles: FPuzzles::Cells("killercage"),
    lower,
    explain,
    decorations,
    proposal: Some(Proposal {
        sizes: &[4, 6, 8, 9],
        loosen: Some(join_two),
        ..Proposal::new(Method::Clues(propose))
    }),
    ..Definition::DEFAULTS
};

fn lower(rule: &Rule, lowering: &mut Lowering) -> Result<(), RuleError> {
    lowering.distinct(rule.cell_set())?;
    let Some(total) = rule.value() else { return Ok(()) };
    // Distinct digits can make every total from that of the lowest ones to that of the highest.
    let (size, side) = (rule.cells.len(), lowering.shape.side());
    let least = size * (size + 1) / 2;
    if !(least..=least + size * (side - size)).contains(&(total as usize)) {
        let name = rule.name();
        return Err(RuleError::new(format!("no digits that fill {name} add up to {total}")));
    }
    lowering.sum(rule.cells.iter().map(|&cell| (cell, 1)), total as i32)
}

fn explain(rule: &Rule, constraint: &Constraint, _: Shape) -> Option<String> {
    let Condition::Sum { total, .. } = constraint.condition else { return None };
    Some(format!("The cage at {} adds up to {total}.", rule.cells[0]))
}

fn decorations(rule: &Rule, _: &Rules) -> Vec<Decoration> {
    let label = rule.value().map(|total| total.to_string()).unwrap_or_default();
    vec![Decoration::Cage { cells: rule.cell_set(), label }]
}

fn propose(draft: &mut Draft) {
    for cells in cages::divide(draft) {
        add_cage(draft, cells);
    }
}

fn join_two(draft: &mut Draft) {
    let is_cage = |rule: &&Rule| rule.kind == Kind::Cage;
    let all = Vec::from_iter(draft.clues.iter().filter(is_cage).map(Rule::cell_set));
    if let Some((one, other)) = cages::pair_to_join(draft, &all) {
        let joined = all[one] | all[other];
        draft.clues.retain(|rule| rule.kind != Kind::Cage || !joined.contains(rule.cells[0]));
        add_cage(draft, joined);
    }
}

fn add_cage(draft: &mut Draft, cells: CellSet) {
    let total = draft.sum(&Vec::from_iter(cells));
    draft.clues.push(Rule::new(Kind::Cage, cells, [total]));
}
