//! Unique rectangles and loops, hidden and avoidable rectangles, and BUG.

use super::subsets::number;
use super::{either, list, one_of_these, so, the_candidate};
use crate::logic::families::uniqueness::{
    DeadlyPattern, Deduction, PatternShape, UniquenessEvidence,
};
use crate::logic::model::{AnyRules, Classic};
use crate::logic::step::Evidence;
use crate::logic::{Picture, Role, Step, Technique, eureka};
use crate::{DigitSet, HouseSet};

impl Evidence for UniquenessEvidence {
    fn title(&self, step: &Step) -> String {
        let name = step.technique().title();
        let kind = self.type_number(step);
        match (self.pattern.shape, self.deduction) {
            (PatternShape::Bug, Deduction::OneCell) if self.pattern.extras.len() == 1 => {
                format!("{name}+1")
            }
            (PatternShape::Bug, _) => format!("{name} Type {kind}"),
            (PatternShape::Extended(rectangle), _) => {
                format!("{name} Type {kind} on {}", list(rectangle.digits))
            }
            (PatternShape::Loop(pair), Deduction::Corner { .. }) => {
                format!("{name} on {}", list(pair))
            }
            (PatternShape::Loop(pair) | PatternShape::Avoidable(pair), _) => {
                format!("{name} Type {kind} on {}", list(pair))
            }
        }
    }

    fn picture(&self, step: &Step) -> Picture {
        let Self { pattern, deduction, candidates } = self;
        let mut cells =
            if pattern.shape == PatternShape::Bug { pattern.roof() } else { pattern.cells };
        if let Deduction::Naked { cells: subset, .. } | Deduction::Hidden { cells: subset, .. } =
            *deduction
        {
            cells |= subset;
        }
        let core = candidates.iter().map(|&candidate| (candidate, Role::Pattern));
        let extras = pattern.extras.iter().map(|&candidate| (candidate, Role::Fin));
        Picture {
            text: format!(
                "{} {}",
                deadly_sentence(pattern),
                deduction_sentence(pattern, *deduction, step)
            ),
            houses: houses(*deduction),
            cells,
            marks: core.chain(extras).collect(),
            ..Picture::default()
        }
    }

    /// The pattern's digits and cells or, for a BUG, its extra candidates after a `+`.
    fn notation(&self, step: &Step) -> Option<String> {
        let DeadlyPattern { shape, cells, extras } = &self.pattern;
        let kind = match self.deduction {
            Deduction::Corner { .. } => String::new(),
            _ => format!("type {}, ", self.type_number(step)),
        };
        if *shape == PatternShape::Bug {
            return Some(format!("{kind}+{}", eureka::node(extras)));
        }
        let own = self.candidates.iter().filter(|candidate| cells.contains(candidate.cell));
        let digits: DigitSet = own.map(|candidate| candidate.digit).collect();
        let digits = match *shape {
            PatternShape::Avoidable(pair) => pair,
            _ => digits,
        };
        Some(format!("{kind}{} in {}", eureka::joined(digits, "/"), eureka::cells(*cells)))
    }
}

impl UniquenessEvidence {
    /// The type that players know it by.
    fn type_number(&self, step: &Step) -> u8 {
        let is_scattered = Classic.shared_houses(self.pattern.roof()).is_empty();
        match (step.technique(), self.deduction.number()) {
            (Technique::UniqueRectangle, 2) if is_scattered => 5,
            (_, number) => number,
        }
    }
}

fn deadly_sentence(pattern: &DeadlyPattern) -> String {
    let cells = list(pattern.cells);
    match pattern.shape {
        PatternShape::Loop(pair) => format!(
            "If {cells} held only {}, those digits could swap, and the puzzle would have two \
             solutions.",
            list(pair)
        ),
        PatternShape::Avoidable(pair) => format!(
            "None of {cells} is a given. If they ended up holding only {}, those digits could \
             swap, and the puzzle would have two solutions.",
            list(pair)
        ),
        PatternShape::Extended(rectangle) => {
            let [one, other] = rectangle.sides().map(list);
            format!(
                "{one} face {other}. If all six held only {}, each could swap with the cell that \
                 it faces, and the puzzle would have two solutions.",
                list(rectangle.digits)
            )
        }
        PatternShape::Bug => format!(
            "Without {}, every empty cell would have two candidates, each twice in its row, \
             column and box. Such a grid never has just one solution.",
            list(pattern.extras.iter().map(the_candidate))
        ),
    }
}

/// What avoids the deadly pattern, and what follows from that.
fn deduction_sentence(pattern: &DeadlyPattern, deduction: Deduction, step: &Step) -> String {
    let (roof, result) = (pattern.roof(), so(step.eliminations()));
    let extra_digits = either(pattern.extra_digits());
    let must = format!("To avoid that, {} must be {extra_digits}.", either(roof));
    let lines = super::houses(houses(deduction));
    match deduction {
        Deduction::OneCell => format!("{must} {result}"),
        Deduction::OneDigit(digit) if pattern.shape == PatternShape::Bug => {
            one_of_these(roof, digit, step)
        }
        Deduction::OneDigit(digit) => format!(
            "The only other candidate in those cells is {digit}. {}",
            one_of_these(roof, digit, step)
        ),
        Deduction::Naked { house, cells, digits } => format!(
            "{must} Together with {}, that cell uses up {} in {house}. {result}",
            list(cells),
            list(digits)
        ),
        Deduction::Hidden { house, cells, digits } => format!(
            "{must} Then those cells have room for only one of {}, and in {house} the other {} \
             must fill {}. {result}",
            list(digits),
            number(cells.len()),
            list(cells)
        ),
        Deduction::Locked { house, digit } => format!(
            "{must} The other of the two must be {digit}, which fits nowhere else in {house}. \
             {result}"
        ),
        Deduction::Parallel { digit, .. } => format!(
            "In {lines}, the {digit} fits only in those corners. Putting it in {} would force it \
             into the other, and complete the pattern. {result}",
            either(roof)
        ),
        Deduction::Corner { corner, digit } => {
            let other = step.eliminations()[0].digit;
            let opposite = list(pattern.cells - corner.peers() - corner.into());
            format!(
                "{opposite} has only those two candidates. In {lines}, the {digit} fits only in the \
                 rectangle. Putting {other} in {corner} would force {digit} into both corners next \
                 to it, and then {other} into {opposite}, which completes the pattern. {result}"
            )
        }
    }
}

fn houses(deduction: Deduction) -> HouseSet {
    match deduction {
        Deduction::OneCell | Deduction::OneDigit(_) => HouseSet::EMPTY,
        Deduction::Naked { house, .. }
        | Deduction::Hidden { house, .. }
        | Deduction::Locked { house, .. } => house.into(),
        Deduction::Parallel { lines, .. } => lines.into_iter().collect(),
        Deduction::Corner { corner, .. } => corner.houses().into_iter().take(2).collect(),
    }
}
