//! Template.

use std::ops::ControlFlow;

use crate::logic::definition::{Definition, Lesson, Scope};
use crate::logic::families::templates::{complete, open_rows, used_places};
use crate::logic::model::Classic;
use crate::logic::queries::as_candidates;
use crate::logic::step::Evidence;
use crate::logic::wording::{list, marked, so};
use crate::logic::{Context, OnStep, Picture, Rating, Role, Step, Technique};
use crate::{Cell, CellSet, Digit, Position};

pub(super) const DEFINITION: Definition = Definition {
    name: "template",
    title: "Template",
    summary: "The ways to lay out a digit, around the cells that other digits need",
    difficulty: Rating::from_tenths(76),
    search: Scope::Classic(search),
    lesson: Lesson {
        idea: "A template is one way to lay out all nine copies of a digit, one in each row, \
               column and box. A place that no template uses can't have the digit, and a place \
               that all use must. This finds everything that any pattern on one digit can.",
        spotting: "Take a digit with few places left. Try each place in turn, and see whether \
                   every other box still has a place for it.",
    },
    example: "9.38...4...8....1.....9.8.3.6.1........723........4.5.7.6.4.....9....2...1...27.5",
    ..Definition::DEFAULTS
};

/// What the templates of one digit have in common.
#[derive(Clone, Copy, Debug)]
struct Templates {
    digit: Digit,
    /// The open places that some template uses.
    used: CellSet,
    /// Those that every template uses.
    needed: CellSet,
    /// The places left out because another digit needs them.
    taken: CellSet,
}

/// Looks at each digit by itself, and then again whenever another digit turns out to need one of
/// its places.
fn search(context: &Context, on_step: OnStep) -> ControlFlow<()> {
    let position = context.position;
    let mut known: [Option<Templates>; 9] = [None; 9];
    let mut changed = true;
    while std::mem::take(&mut changed) {
        context.stop_if_cancelled()?;
        let before = known;
        for digit in Digit::all() {
            let others = before.iter().flatten().filter(|templates| templates.digit != digit);
            let taken = others.flat_map(|templates| templates.needed).collect();
            let Some(templates) = Templates::of(position, digit, taken) else {
                return ControlFlow::Continue(());
            };
            if before[digit.index()].is_none_or(|before| before.used != templates.used) {
                (known[digit.index()], changed) = (Some(templates), true);
                templates.offer(position, on_step)?;
            }
        }
    }
    ControlFlow::Continue(())
}

impl Templates {
    /// Nothing if the digit can't be laid out, as in a position with no solution.
    fn of(position: &Position, digit: Digit, taken: CellSet) -> Option<Self> {
        let (places, rows) = (position.places(digit) - taken, open_rows(position, digit));
        let is_needed = |&cell: &Cell| complete(places - cell.into(), rows).is_none();
        let needed = complete(places, rows)?.iter().filter(is_needed).collect();
        let taken = taken & position.places(digit);
        Some(Self { digit, used: used_places(places, rows), needed, taken })
    }

    fn offer(self, position: &Position, on_step: OnStep) -> ControlFlow<()> {
        let unused = position.places(self.digit) - self.used;
        if !unused.is_empty() {
            on_step(Step::eliminating(
                &Classic,
                Technique::Template,
                as_candidates(unused, self.digit),
                self,
            ))?;
        }
        if !self.needed.is_empty() {
            on_step(Step::placing(
                &Classic,
                Technique::Template,
                as_candidates(self.needed, self.digit),
                self,
            ))?;
        }
        ControlFlow::Continue(())
    }
}

impl Evidence for Templates {
    fn title(&self, _: &Step) -> String {
        format!("Template on {}", self.digit)
    }

    fn picture(&self, step: &Step) -> Picture {
        let Self { digit, used, taken, .. } = *self;
        let mut text = format!(
            "Try every way to lay out the missing {digit}s, one in each row, column and box. "
        );
        if !taken.is_empty() {
            text += &format!("Leave out {}, which other digits can't do without. ", list(taken));
        }
        text += &if step.placements().is_empty() {
            format!("Those ways use only {}. {}", list(used), so(step.eliminations()))
        } else {
            let cells = list(step.placements().iter().map(|placement| placement.cell));
            format!("Every way uses {cells}, so {digit} goes there.")
        };
        let marks = marked(used, digit, Role::Pattern).collect();
        Picture { text, cells: used, marks, ..Picture::default() }
    }
}
