//! A diagonal of Sudoku X. Its value is 1 if it falls from the top left, and 2 if it rises from the
//! bottom left.

use crate::general::definition::Definition;
use crate::general::fpuzzles::FPuzzles;
use crate::general::generate::{Method, Proposal, Variety};
use crate::general::lowering::Lowering;
use crate::general::{Cell, Decoration, HouseKind, Ink, Kind, Point, Rule, RuleError, Rules};

const FALLING: u32 = 1;
const RISING: u32 = 2;

pub(super) const DEFINITION: Definition = Definition {
    name: "diagonal",
    variant: "x",
    title: "diagonal",
    sentence: "Each marked diagonal holds every digit once.",
    value_count: 1..=1,
    advice: "Treat each diagonal as one more row. A cell off the diagonals can see two cells of \
        one, along its row and its column, so a digit with only those two places is ruled \
        out of it.",
    fpuzzles: FPuzzles::Flags(&["diagonal-", "diagonal+"]),
    lower,
    decorations,
    proposal: Some(Proposal { sizes: Variety::SIZES, ..Proposal::new(Method::Fixed(both)) }),
    ..Definition::DEFAULTS
};

fn lower(rule: &Rule, lowering: &mut Lowering) -> Result<(), RuleError> {
    let last = lowering.shape.side() - 1;
    let (number, cells) = match rule.values[0] {
        FALLING => (0, (0..=last).map(|index| Cell::at(index, index)).collect()),
        RISING => (1, (0..=last).map(|index| Cell::at(last - index, index)).collect()),
        other => return Err(RuleError::new(format!("there is no diagonal {other}"))),
    };
    lowering.house(HouseKind::Diagonal, number, cells);
    Ok(())
}

fn decorations(rule: &Rule, rules: &Rules) -> Vec<Decoration> {
    let side = rules.shape().side();
    let (first_row, last_row) = if rule.values[0] == FALLING { (0, side) } else { (side, 0) };
    let points = vec![Point::corner(first_row, 0), Point::corner(last_row, side)];
    vec![Decoration::Line { points, width: 4, ink: Ink::Blue, has_arrowhead: false }]
}

fn both() -> Vec<Rule> {
    [FALLING, RISING].map(|value| Rule::new(Kind::Diagonal, [], [value])).into()
}
