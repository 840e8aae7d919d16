//! What should have gone into a cell where the player made a mistake, and why.

use gridwise::general::{Candidate, Cell, Digit, Position, Step, Tutor};
use gridwise::logic::{Ladder, Technique};
use gridwise::{Cancel, Cancelled};

use super::{Board, Checker};

#[derive(Clone, Debug)]
pub struct Correction {
    /// The step that shows the right digit.
    pub step: Step,
    /// The position in which that step is taken.
    pub position: Position,
    /// How many other steps lead from the player's board to that position.
    pub steps_before: usize,
}

impl Correction {
    /// Reasons from a board with no mistake. There is none if logic does not get to the cell.
    pub fn find(
        cell: Cell,
        board: &Board,
        checker: &Checker,
        cancel: &Cancel,
    ) -> Result<Option<Self>, Cancelled> {
        if checker.right_digit(cell).is_none() || !checker.rules_hold() {
            return Ok(None);
        }
        let tutor = Tutor::new(checker.puzzle(), Ladder::NEWEST, cancel);
        let mut position = board.position();
        let mut path = tutor.steps(&position);
        let fills_cell = |step: &Step| step.placements().iter().any(|placed| placed.cell == cell);
        for steps_before in 0.. {
            // The path takes singles in its own order, and may come to this one much later.
            for technique in [Technique::FullHouse, Technique::HiddenSingle, Technique::NakedSingle]
            {
                let singles = tutor.steps_using(technique, &position)?;
                if let Some(step) = singles.into_iter().find(fills_cell) {
                    return Ok(Some(Self { step, position, steps_before }));
                }
            }
            match path.next().transpose()? {
                Some(step) if fills_cell(&step) => {
                    return Ok(Some(Self { step, position, steps_before }));
                }
                Some(step) => step.apply(&mut position),
                None => break,
            }
        }
        Ok(None)
    }
}

/// Whether a wrong digit, or the removal of the right one, was only to be expected on a board that
/// was wrong already. That is so if the mistakes on it had ruled out the cell's right digit, or the
/// right place of the wrong digit in one of the cell's houses.
pub(super) fn follows_from_mistake(
    cell: Cell,
    entered: Option<Digit>,
    before: &Board,
    checker: &Checker,
) -> bool {
    let Some(solution) = checker.solution() else { return false };
    let (position, rules) = (before.position(), before.rules());
    let is_lost = |right: Candidate| !position.possible(right.cell).contains(right.digit);
    let houses = rules.houses_of(cell).iter();
    let in_houses = houses.flat_map(|&house| rules.cells_of(house));
    let places = in_houses.filter(|&other| other == cell || solution.get(other) == entered);
    places.filter_map(|place| Some(Candidate::new(place, solution.get(place)?))).any(is_lost)
}
