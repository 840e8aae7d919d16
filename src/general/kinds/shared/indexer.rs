//! Indexers. In some house, a digit v in place p puts p in place v.

use crate::general::lowering::Lowering;
use crate::general::{Condition, Constraint, Digit, HouseKind, Rule, RuleError, Shape};

/// Lowers indexers that point into their house of one of these kinds.
pub fn lower(rule: &Rule, lowering: &mut Lowering, kinds: &[HouseKind]) -> Result<(), RuleError> {
    let name = rule.name();
    if lowering.shape.is_samurai() {
        return Err(RuleError::new(format!("{name} needs a single grid, not a samurai")));
    }
    let houses = Vec::from_iter(kinds.iter().flat_map(|&kind| lowering.houses_of_kind(kind)));
    for &indexer in &rule.cells {
        let Some(house) = houses.iter().find(|house| house.contains(indexer)) else {
            return Err(RuleError::new(format!("{name} has {indexer}, which is in no box")));
        };
        let own_place = house.iter().filter(|&cell| cell <= indexer).count() as u32;
        for (target, place) in house.iter().zip(1..).filter(|&(cell, _)| cell != indexer) {
            // The house holds the indexer's number only once, so this holds in both directions.
            lowering.pair(indexer, target, |a, b| (a == place) == (b == own_place))?;
        }
    }
    Ok(())
}

/// Words for one of the pairs that [`lower`] adds.
pub fn explain(rule: &Rule, constraint: &Constraint, _: Shape) -> Option<String> {
    let (Condition::Pair(partners), [indexer, target]) =
        (&constraint.condition, &constraint.cells[..])
    else {
        return None;
    };
    let index = partners.iter().position(|digits| digits.len() == 1)?;
    let (place, own_place) = (Digit::from_index(index), partners[index].first()?);
    let title = rule.kind.definition().title;
    Some(format!("{indexer} is a {title}, so it is {place} exactly when {target} is {own_place}."))
}
