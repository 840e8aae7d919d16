//! Full houses, hidden singles and naked singles.

use crate::logic::families::singles::Single;
use crate::logic::model::*;
use crate::logic::step::Evidence;
use crate::logic::{Picture, Step, eureka};

impl<M: Model> Evidence<M> for Single<M> {
    fn picture(&self, step: &Step<M>) -> Picture<M> {
        let rules = step.rules();
        let (cell, digit) = step.placements()[0].parts();
        let (houses, text) = match *self {
            Self::LastCell(house) => (
                house.into(),
                format!(
                    "{cell} is the last empty cell of {house}, and {digit} is the digit missing."
                ),
            ),
            Self::Hidden(house) => {
                (house.into(), format!("In {house}, the only place left for {digit} is {cell}."))
            }
            Self::Naked => (
                rules.houses_of(cell).collect(),
                format!("{cell} must be {digit}: every other digit is ruled out there."),
            ),
        };
        Picture { text, houses, cells: cell.into(), ..Default::default() }
    }

    fn notation(&self, step: &Step<M>) -> Option<String> {
        let (cell, digit) = step.placements()[0].parts();
        Some(match *self {
            Self::LastCell(house) | Self::Hidden(house) => {
                format!("{digit} in {}", eureka::houses([house]))
            }
            Self::Naked => format!("{digit} in {cell}"),
        })
    }
}
