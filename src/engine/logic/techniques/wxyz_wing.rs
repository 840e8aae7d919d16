//! WXYZ-Wing.

use std::ops::ControlFlow;

use crate::logic::definition::{Chapter, Definition, Lesson, on_any_puzzle};
use crate::logic::model::*;
use crate::logic::queries::{as_candidates, candidates_in, digits_in, subsets_of};
use crate::logic::step::Evidence;
use crate::logic::wording::{list, one_of_these, so, title_on};
use crate::logic::{Context, NewEliminations, OnStep, Picture, Rating, Role, Step, Technique};

pub(super) const DEFINITION: Definition = Definition {
    name: "wxyz-wing",
    title: "WXYZ-Wing",
    summary: "Four cells of two houses with four digits, three of which fit only once",
    difficulty: Rating::from_tenths(55),
    chapter: Some(Chapter::Wings),
    search: on_any_puzzle!(search),
    legend: &[(Role::Pattern, "fits once"), (Role::Fin, "one is true")],
    lesson: Lesson {
        idea: "Four cells in two crossing houses have only four digits between them. If all of a \
               digit's candidates in those cells share a house, it can fill only one of them. \
               When that is so for three of the digits, they fill at most three cells, and the \
               fourth digit, Z, must fill another. A cell that sees every Z of the four can't be \
               Z.",
        spotting: "Start where a line crosses a box, and gather cells of the two houses that have \
                   few candidates, until four cells have four digits. Z is the one digit whose \
                   candidates don't all see each other. If there is none, each of the four digits \
                   works as Z.",
    },
    example: "..68...5..49.67.1..........1....2.3..68...57..3.1....6..........8.79.32..5...64..",
    practice_puzzles: &[
        "9.6.74.3..2.9...6.5.....8.......2.14....3....27.8.......2.....3.6...7.4..1.38.6.9",
        "..32.9.8..24.8..7.6....31.......8.3...9...5...1.4.......79....5.8..2.39..3.8.46..",
        "...8...9.6...3..2...2..476..1.4..9.....5.8.....3..6.5..786..3...4..1...2.6...9...",
        "..9.1............4518....32.5..83.6.8.......3.4.75..1.96....3517............3.8..",
        "...9...1.2.6...85....86.3.4...17.5..5..4.9..1..1.58...6.2.93....74...6.2.5...2...",
    ],
    ..Definition::DEFAULTS
};

/// How many cells the wing has, and how many digits.
const SIZE: usize = 4;

#[derive(Debug)]
struct WxyzWing<M: Model> {
    cells: M::CellSet,
    digits: M::DigitSet,
    candidates: Vec<M::Candidate>,
    /// The digit whose places share no house. With none, every digit must fill one of the cells.
    unconfined: Option<M::Digit>,
}

fn search<M: Model>(context: &Context<M>, on_step: OnStep<M>) -> ControlFlow<()> {
    let position = context.position;
    let rules = position.rules();
    let small_cells: M::CellSet = (position.empty_cells().iter())
        .filter(|&cell| position.candidates(cell).len() <= SIZE)
        .collect();
    let mut sets = Vec::new();
    for one in rules.houses() {
        for other in rules.houses().filter(|&other| other > one) {
            if rules.cells_of(one).intersects(rules.cells_of(other)) {
                let available = small_cells & (rules.cells_of(one) | rules.cells_of(other));
                grow(position, (M::CellSet::EMPTY, M::DigitSet::EMPTY), SIZE, available, &mut sets);
            }
        }
    }
    let mut wings: Vec<_> = sets.into_iter().filter_map(|cells| wing_in(position, cells)).collect();
    wings.sort_by_cached_key(|(wing, _)| wing.candidates.len());
    let mut new_eliminations = NewEliminations::new(on_step);
    wings.into_iter().try_for_each(|(wing, eliminations)| {
        new_eliminations.offer(Step::eliminating(rules, Technique::WxyzWing, eliminations, wing))
    })
}

/// Adds to `sets` each way to add `missing` of the available cells and have four digits at most.
fn grow<M: Model>(
    position: &impl AnyPosition<M>,
    (cells, digits): (M::CellSet, M::DigitSet),
    missing: usize,
    mut available: M::CellSet,
    sets: &mut Vec<M::CellSet>,
) {
    if missing == 0 {
        return sets.push(cells);
    }
    let fits =
        |&cell: &M::Cell| M::bit_count(M::digit_mask(digits | position.candidates(cell))) <= SIZE;
    available = available.iter().filter(fits).collect();
    // The last few cells have too few after them to start with.
    for cell in available.iter().take((available.len() + 1).saturating_sub(missing)) {
        available.remove(cell);
        let larger = (cells | cell.into(), digits | position.candidates(cell));
        grow(position, larger, missing - 1, available, sets);
    }
}

/// The wing that four cells make and its eliminations, if there are any.
fn wing_in<M: Model>(
    position: &impl AnyPosition<M>,
    cells: M::CellSet,
) -> Option<(WxyzWing<M>, Vec<M::Candidate>)> {
    let rules = position.rules();
    if rules.house_of(cells).is_some() {
        return None;
    }
    let digits = digits_in(position, cells);
    let places = |digit| position.places(digit) & cells;
    let unconfined: M::DigitSet =
        digits.iter().filter(|&digit| rules.house_of(places(digit)).is_none()).collect();
    if unconfined.len() > 1 {
        return None;
    }
    let certain = if unconfined.is_empty() { digits } else { unconfined };
    let eliminations: Vec<_> = (certain.iter())
        .flat_map(|digit| {
            as_candidates(position.places(digit) & rules.seeing_all(places(digit)), digit)
        })
        .collect();
    if eliminations.is_empty() || has_smaller_pattern(position, cells) {
        return None;
    }
    let candidates = candidates_in(position, cells).collect();
    Some((WxyzWing { cells, digits, candidates, unconfined: unconfined.only() }, eliminations))
}

/// Whether some of the cells make a subset or a smaller wing without the others.
fn has_smaller_pattern<M: Model>(position: &impl AnyPosition<M>, cells: M::CellSet) -> bool {
    let parts = subsets_of(position, cells);
    parts.into_iter().any(|(part, digits)| part != cells && digits.len() <= part.len())
}

impl<M: Model> WxyzWing<M> {
    fn places(&self, digit: M::Digit) -> M::CellSet {
        let of_digit = self.candidates.iter().filter(|candidate| candidate.digit() == digit);
        of_digit.map(|candidate| candidate.cell()).collect()
    }

    /// Each digit that can fill only one of the cells, with the house that makes it so.
    fn confined(&self, rules: &M::Rules) -> impl Iterator<Item = (M::Digit, M::House)> {
        self.digits.iter().filter_map(|digit| Some((digit, rules.house_of(self.places(digit))?)))
    }
}

impl<M: Model> Evidence<M> for WxyzWing<M> {
    fn title(&self, step: &Step<M>) -> String {
        match self.unconfined {
            Some(digit) => title_on(step, digit),
            None => format!("{} on {}", step.technique().title(), list(self.digits)),
        }
    }

    fn picture(&self, step: &Step<M>) -> Picture<M> {
        let mut premise =
            format!("{} have only {} between them.", list(self.cells), list(self.digits));
        for (digit, house) in self.confined(step.rules()) {
            premise += &format!(" Their {digit}s are all in {house}, so only one can be {digit}.");
        }
        let conclusion = match self.unconfined {
            Some(digit) => format!(
                "That leaves a cell for Z, which is {digit}. {}",
                one_of_these(self.places(digit), digit, step)
            ),
            None => format!(
                "It takes all four digits to fill the four cells. {}",
                so(step.eliminations())
            ),
        };
        let role = |digit| if Some(digit) == self.unconfined { Role::Fin } else { Role::Pattern };
        Picture {
            text: format!("{premise} {conclusion}"),
            houses: self.confined(step.rules()).map(|(_, house)| house).collect(),
            cells: self.cells,
            marks: self.candidates.iter().map(|&mark| (mark, role(mark.digit()))).collect(),
            ..Default::default()
        }
    }
}
