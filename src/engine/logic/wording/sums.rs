//! The arithmetic of a step about a sum, written out so that a reader can check it.

use super::{common_peers, either, houses, list, marked, so, title_on};
use crate::general::derived::AreaSum;
use crate::general::{
    CellSet, Condition, Constraint, Digit, DigitSet, HouseSet, Picture, Rules, Step,
};
use crate::logic::Role;
use crate::logic::families::sums::{
    Bound, Combined, Deduction, Extreme, Fit, Misfit, OpenSum, Origin, Reason, Term, union,
};
use crate::logic::model::General;
use crate::logic::step::Evidence;

/// A longer list of combinations is only counted. No cage in a 9x9 grid has more.
const MOST_LISTED: usize = 12;

impl Evidence<General> for Deduction {
    fn title(&self, step: &Step) -> String {
        match self.reason {
            Reason::Needed(_, digit, _) => title_on(step, digit),
            _ => step.technique().title().to_owned(),
        }
    }

    fn picture(&self, step: &Step) -> Picture {
        let (sum, rules) = (&self.sum, step.rules());
        let mut sentences = vec![premise(sum, rules)];
        match &self.reason {
            Reason::Remainder => {}
            Reason::Combinations(all) => sentences.push(all_combinations(all)),
            Reason::Fit(fit) => {
                sentences.push(fitting_combinations(sum, fit, rules));
                let used = union(&fit.fitting);
                sentences
                    .extend(sum.terms.iter().filter_map(|&term| no_way(sum, term, used, step)));
            }
            &Reason::Needed(ref fit, digit, places) => {
                sentences.push(fitting_combinations(sum, fit, rules));
                sentences.push(format!(
                    "Whatever fits has the digit {digit}, which must be in {}.",
                    either(places)
                ));
                let Picture { text, marks, .. } =
                    common_peers::picture(sentences.join(" "), places, digit, step);
                return Picture { marks, ..picture(sum, text, rules) };
            }
            Reason::Bounds(bounds) => sentences.extend(bounds.iter().map(|one| bound(sum, one))),
            Reason::Options => {
                let all = rules.digits();
                sentences.extend(sum.terms.iter().filter_map(|&term| no_way(sum, term, all, step)));
            }
        }
        sentences.push(match step.placements() {
            [placed] => format!("So {} is {}.", placed.cell, placed.digit),
            _ => so(step.eliminations()),
        });
        picture(sum, sentences.join(" "), rules)
    }

    fn notation(&self, _: &Step) -> Option<String> {
        Some(equation(&self.sum))
    }
}

/// Shows a sum's cells and houses. The candidates of outies have a role of their own.
pub(crate) fn picture(sum: &OpenSum, text: String, rules: &Rules) -> Picture {
    let mut picture = Picture { text, ..Default::default() };
    let mut outside = CellSet::EMPTY;
    match sum.origin {
        Origin::Rule(index) => {
            picture.cells = rules.constraints()[index].cells.iter().copied().collect();
        }
        Origin::Area(area) => {
            (picture.houses, picture.cells) = (area.houses, area.innies | area.outies);
            outside = area.outies;
        }
        Origin::Combined(ref combined) => {
            let constraints = combined.constraints.iter().map(|&index| &rules.constraints()[index]);
            picture.houses = combined.houses;
            picture.cells = constraints.flat_map(|one| one.cells.iter().copied()).collect();
        }
    }
    for term in &sum.terms {
        let role = if outside.contains(term.cell) { Role::Fin } else { Role::Pattern };
        for digit in term.candidates {
            picture.marks.extend(marked(CellSet::from(term.cell), digit, role));
        }
    }
    picture
}

/// Where a sum comes from, ending in the equation of its empty cells.
pub(crate) fn premise(sum: &OpenSum, rules: &Rules) -> String {
    let origin = match sum.origin {
        Origin::Rule(index) => rules.explain(&rules.constraints()[index]),
        Origin::Area(area) => innies_and_outies(&area, rules),
        Origin::Combined(ref combined) => combined_sums(combined, rules),
    };
    let placed = list(sum.placed.iter().map(|placed| placed.digit.get()));
    match sum.origin {
        _ if !placed.is_empty() => {
            format!("{origin} With {placed} in place, that leaves {}.", equation(sum))
        }
        Origin::Rule(_) if sum.terms.iter().all(|term| term.weight.abs() == 1) => origin,
        Origin::Area(area) if area.innies.is_empty() || area.outies.is_empty() => origin,
        _ => format!("{origin} That makes {}.", equation(sum)),
    }
}

fn total_of(area: HouseSet, rules: &Rules) -> String {
    let (count, each, area) = (area.len() as u32, rules.digits().total(), houses(area));
    match count {
        1 => format!("The digits of {area} add up to {each}."),
        _ => format!("The digits of {area} add up to {count} x {each} = {}.", count * each),
    }
}

fn combined_sums(Combined { houses, constraints }: &Combined, rules: &Rules) -> String {
    let each = constraints.iter().map(|&index| rules.explain(&rules.constraints()[index]));
    let sums = Vec::from_iter(each).join(" ");
    match constraints.len() {
        _ if houses.is_empty() => format!("{sums} Add those sums together."),
        1 => format!("{} {sums} Take that sum from the total.", total_of(*houses, rules)),
        _ => format!("{} {sums} Take those sums from the total.", total_of(*houses, rules)),
    }
}

fn innies_and_outies(sum: &AreaSum, rules: &Rules) -> String {
    let area_total = sum.houses.len() as i32 * rules.digits().total() as i32;
    let cages = addition(rules.area_sums().cage_totals(sum, rules).iter().map(|&t| (1, t)), 0);
    let caged = area_total - sum.total;
    let (innies, outies) = (list(sum.innies), list(sum.outies));
    let rest = if sum.outies.is_empty() {
        let left = format!("{area_total} - {caged} = {}", sum.total);
        format!("The cages wholly inside make {cages}, which leaves {left} for {innies}.")
    } else if sum.innies.is_empty() {
        let over = format!("{caged} - {area_total} = {}", -sum.total);
        format!(
            "The cages there make {cages}, and stick out at {outies}, where the extra {over} must be."
        )
    } else {
        format!(
            "The cages that cover all of that but {innies} make {cages}, and stick out at {outies}."
        )
    };
    let is_other_sum = |constraint: &Constraint| {
        let cells = constraint.cells.iter().copied().collect();
        matches!(&constraint.condition, Condition::Sum { weights, .. } if !weights.contains(&-1))
            && rules.cells_of_any(sum.houses).intersects(cells)
            && !rules.are_distinct(cells)
    };
    let start = total_of(sum.houses, rules);
    match rules.constraints().iter().any(is_other_sum) {
        true => format!("{start} Any cells with a given sum count as a cage here. {rest}"),
        false => format!("{start} {rest}"),
    }
}

/// "r1c1 + r1c2 = r2c1 + 3".
pub(crate) fn equation(sum: &OpenSum) -> String {
    let [left, right] = [1, -1].map(|sign| side(&sum.terms, sign, constant_on(sign, sum.total)));
    format!("{left} = {right}")
}

/// The number on the side of an equation whose terms have weights of this sign.
fn constant_on(sign: i32, total: i32) -> i32 {
    (-sign * total).max(0)
}

/// "r1c1 + 10 x r1c2 + 3": the terms whose weights have this sign, and a number.
fn side(terms: &[Term], sign: i32, constant: i32) -> String {
    let terms = terms.iter().filter(|term| term.weight.signum() == sign);
    let mut parts = Vec::from_iter(terms.map(|term| times(term.weight, term.cell)));
    if constant != 0 || parts.is_empty() {
        parts.push(constant.to_string());
    }
    parts.join(" + ")
}

fn times(weight: i32, value: impl ToString) -> String {
    match weight.abs() {
        1 => value.to_string(),
        weight => format!("{weight} x {}", value.to_string()),
    }
}

/// "1 + 2 + 3 = 6", or only "6" if there is nothing to work out.
fn addition(weighted: impl Iterator<Item = (i32, i32)>, constant: i32) -> String {
    let weighted = Vec::from_iter(weighted.chain((constant != 0).then_some((1, constant))));
    let total: i32 = weighted.iter().map(|(weight, value)| weight.abs() * value).sum();
    let parts = Vec::from_iter(weighted.iter().map(|&(weight, value)| times(weight, value)));
    let (working, total) = (parts.join(" + "), total.to_string());
    if working == total { total } else { format!("{working} = {total}") }
}

/// "1+2+4".
pub(crate) fn combination(digits: &DigitSet) -> String {
    Vec::from_iter(digits.iter().map(|digit| digit.get().to_string())).join("+")
}

fn all_combinations(all: &[DigitSet]) -> String {
    match all {
        [only] => format!("With no digit repeated, that can only be {}.", combination(only)),
        _ if all.len() > MOST_LISTED => {
            format!("The {} combinations that make that use only {}.", all.len(), list(union(all)))
        }
        _ => {
            format!("With no digit repeated, that can be {}.", either(all.iter().map(combination)))
        }
    }
}

/// The combinations of a cage's candidates, and why some of them fail.
pub(crate) fn fitting_combinations(cage: &OpenSum, fit: &Fit, rules: &Rules) -> String {
    let mut sentences = Vec::new();
    let usable = cage.combinations(cage.unplaced_digits(rules)).unwrap_or_default();
    let missing = union(&usable) - cage.digits();
    if !missing.is_empty() {
        sentences.push(format!("None of these cells can be {}.", either(missing)));
    }
    let all = cage.combinations(cage.digits()).unwrap_or_default();
    sentences.push(all_combinations(&all));
    let failing = |cause| {
        let misfits = fit.misfits.iter().filter(|misfit| misfit.1 == cause);
        Some(either(misfits.map(|misfit| combination(&misfit.0)))).filter(|text| !text.is_empty())
    };
    for cell in cage.cells() {
        let misfits = failing(Misfit::NoDigitFor(cell));
        sentences.extend(misfits.map(|misfits| format!("No digit of {misfits} can go in {cell}.")));
    }
    if let Some(misfits) = failing(Misfit::NoArrangement) {
        sentences.push(format!("The candidates can't give each digit of {misfits} its own cell."));
    }
    sentences.join(" ")
}

/// Why the step removes digits that some of these combinations do have.
pub(crate) fn unarranged(combinations: &[DigitSet], step: &Step) -> Option<String> {
    let is_used = |digit| combinations.iter().any(|digits| digits.contains(digit));
    let candidates = step.eliminations().iter().filter(|candidate| is_used(candidate.digit));
    let candidates = either(candidates.map(|one| format!("{} in {}", one.digit, one.cell)));
    (!candidates.is_empty()).then(|| {
        format!("With {candidates}, the other cells can't hold the rest of a combination.")
    })
}

fn bound(sum: &OpenSum, bound: &Bound) -> String {
    let sign = bound.term.weight.signum();
    let fact = |chosen: &[(Term, Digit)], sign, extreme| {
        let terms = Vec::from_iter(chosen.iter().map(|&(term, _)| term));
        let constant = constant_on(sign, sum.total);
        let values = chosen.iter().map(|&(term, digit)| (term.weight, i32::from(digit.get())));
        (!terms.is_empty())
            .then(|| limit(side(&terms, sign, constant), extreme, addition(values, constant)))
    };
    let other_side = fact(&bound.other_side, -sign, bound.extreme);
    let same_side = fact(&bound.same_side, sign, bound.extreme.opposite());
    let facts = list(other_side.into_iter().chain(same_side));
    let result = limit(times(bound.term.weight, bound.term.cell), bound.extreme, bound.limit);
    format!("As {facts}, {result}.")
}

fn limit(what: String, extreme: Extreme, amount: impl std::fmt::Display) -> String {
    match extreme {
        Extreme::Least => format!("{what} is at least {amount}"),
        Extreme::Most => format!("{what} is at most {amount}"),
    }
}

/// What the other cells would have to make, for each of these digits that the step takes from this
/// one.
fn no_way(sum: &OpenSum, term: Term, digits: DigitSet, step: &Step) -> Option<String> {
    let lost = step.eliminations().iter().filter(|candidate| candidate.cell == term.cell);
    let digits = digits & lost.map(|candidate| candidate.digit).collect();
    let mut others = sum.terms.clone();
    others.retain(|other| other.cell != term.cell);
    // A difference is written the way round that makes it positive.
    let wanted = (sum.total - term.worth(digits.first()?)).signum();
    let signs = others.iter().map(|other| other.weight.signum());
    let sign = signs.max_by_key(|&sign| sign == wanted)?;
    let mut rest = side(&others, sign, 0);
    for other in others.iter().filter(|other| other.weight.signum() != sign) {
        rest += &format!(" - {}", times(other.weight, other.cell));
    }
    let totals = either(digits.iter().map(|digit| sign * (sum.total - term.worth(digit))));
    let (cell, choice) = (term.cell, either(digits));
    Some(format!("With {choice} in {cell}, {rest} would be {totals}, which is not possible."))
}
