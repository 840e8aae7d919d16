//! Pointing and claiming.

use super::{either, so, title_on};
use crate::logic::families::intersections::Locked;
use crate::logic::model::*;
use crate::logic::step::Evidence;
use crate::logic::{Picture, Role, Step, eureka};

impl<M: Model> Evidence<M> for Locked<M> {
    fn title(&self, step: &Step<M>) -> String {
        title_on(step, self.digit)
    }

    fn picture(&self, step: &Step<M>) -> Picture<M> {
        let mut picture = pattern(self);
        picture.text += &format!(" {}", so(step.eliminations()));
        picture
    }

    fn notation(&self, _: &Step<M>) -> Option<String> {
        Some(format!("{} in {}", self.digit, eureka::houses([self.base])))
    }
}

/// The pattern, without its conclusion.
pub(super) fn pattern<M: Model>(locked: &Locked<M>) -> Picture<M> {
    let Locked { digit, base, cover, cells, .. } = *locked;
    Picture {
        text: format!(
            "The {digit} of {base} must be in {}. Wherever it is, it is also the {digit} of {cover}.",
            either(cells)
        ),
        houses: base.into(),
        cover: cover.into(),
        cells,
        marks: cells.iter().map(|cell| (digit.in_cell(cell), Role::Pattern)).collect(),
        ..Default::default()
    }
}
