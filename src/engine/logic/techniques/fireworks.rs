//! Fireworks.

use std::ops::ControlFlow;

use crate::logic::definition::{Chapter, Definition, Lesson, Scope};
use crate::logic::model::Classic;
use crate::logic::queries::{digits_in, open_candidates};
use crate::logic::step::Evidence;
use crate::logic::wording::{either, list, so};
use crate::logic::{Context, NewEliminations, OnStep, Picture, Rating, Role, Step, Technique};
use crate::{Candidate, Cell, CellSet, DigitSet, House, Position};

pub(super) const DEFINITION: Definition = Definition {
    name: "fireworks",
    title: "Fireworks",
    summary: "Digits that leave a box by one cell of a row and one of a column: triples and quads",
    difficulty: Rating::from_tenths(70),
    chapter: Some(Chapter::RarePatterns),
    search: Scope::Classic(search),
    legend: &[(Role::Pattern, "corner"), (Role::Fin, "tip")],
    lesson: Lesson {
        idea: "A row and a column cross at a cell, the corner. Outside the corner's box, a digit \
               has only one place in the row and one in the column, the tips. If it is in neither \
               tip, both lines have it inside the box, and only the corner can serve both. So the \
               digit is in the corner or a tip. Three such digits fill those three cells, and \
               their other candidates are false. Two pairs of such digits, at opposite corners \
               with the same tips, fill four cells.",
        spotting: "Look for a row where three digits are confined to one box and one more cell. \
                   Then check the three columns of that box for the same three digits. The digits \
                   also leave the cells of the box that are on neither line.",
    },
    example: ".5..9.1.....2..7.5...5...49..6....275.......878....6..83...6...2.9..1.....4.5..6.",
    practice_puzzles: &[
        ".57..28..1.67..3......91..4.74....2...........8....54.7..14......8..64.3..18..97.",
        "4..6.7....6..5.....3...1...8.4..6..167.....849..7..5.6...4...6.....8..3....2.3..7",
        ".....7...84....2....9..1...6..98...7.9.1.5.3.1...34..8...2..4....3....65...4.....",
        "...7.5..4.4...9.31.8.........3.76..2.1.....7.7..45.3.........9.15.2...6.9..6.4...",
        "...3...5.6.14.....8.3.71....97.....23..5.4..91.....58....15.4.6.....92.5.1...6...",
    ],
    ..Definition::DEFAULTS
};

/// Digits that must each be in the corner or in one of the two tips.
#[derive(Clone, Copy, Debug)]
struct Firework {
    corner: Cell,
    /// Their only place in the corner's row, outside its box.
    row_tip: Cell,
    /// Their only place in the corner's column, outside its box.
    column_tip: Cell,
    digits: DigitSet,
}

/// One firework of three digits, or two of two digits each.
#[derive(Debug)]
struct Fireworks {
    parts: Vec<Firework>,
    /// The candidates of each firework's digits in its three cells.
    candidates: Vec<Candidate>,
}

fn search(context: &Context, on_step: OnStep) -> ControlFlow<()> {
    let position = context.position;
    let fireworks = fireworks(position);
    let mut new_eliminations = NewEliminations::new(on_step);
    for &triple in fireworks.iter().filter(|firework| firework.digits.len() == 3) {
        new_eliminations.offer(step(position, vec![triple]))?;
    }
    for (index, &one) in fireworks.iter().enumerate() {
        for &other in fireworks[index + 1..].iter().filter(|other| one.makes_quad_with(other)) {
            new_eliminations.offer(step(position, vec![one, other]).harder_by(2))?;
        }
    }
    ControlFlow::Continue(())
}

/// Every firework with two digits or more.
fn fireworks(position: &Position) -> Vec<Firework> {
    let mut fireworks = Vec::new();
    for corner in position.empty_cells() {
        let [row, column, block] = corner.houses();
        let column_tips = tips(position, column, block);
        for (row_tip, row_digits) in tips(position, row, block) {
            for &(column_tip, column_digits) in &column_tips {
                let digits = row_digits & column_digits;
                if digits.len() >= 2 {
                    fireworks.push(Firework { corner, row_tip, column_tip, digits });
                }
            }
        }
    }
    fireworks
}

/// Each empty cell of a line outside a box, with the digits that the line still needs and that fit
/// in no other cell of it outside the box.
fn tips(position: &Position, line: House, block: House) -> Vec<(Cell, DigitSet)> {
    let needed = digits_in(position, line.cells());
    let outside = (line.cells() - block.cells()) & position.empty_cells();
    outside.iter().map(|tip| (tip, needed - digits_in(position, outside - tip.into()))).collect()
}

/// The step from fireworks that have as many digits as cells.
fn step(position: &Position, parts: Vec<Firework>) -> Step {
    let (mut candidates, mut eliminations) = (Vec::new(), Vec::new());
    let all_digits: DigitSet = parts.iter().flat_map(|part| part.digits).collect();
    for part in &parts {
        candidates.extend(open_candidates(position, part.cells(), part.digits));
        eliminations.extend(open_candidates(position, part.corner.into(), !part.digits));
        eliminations.extend(open_candidates(position, part.tips(), !all_digits));
        eliminations.extend(open_candidates(position, part.off_the_lines(), part.digits));
    }
    Step::eliminating(&Classic, Technique::Fireworks, eliminations, Fireworks { parts, candidates })
}

impl Firework {
    fn tips(&self) -> CellSet {
        CellSet::from_iter([self.row_tip, self.column_tip])
    }

    fn cells(&self) -> CellSet {
        self.tips() | self.corner.into()
    }

    /// The cells of the corner's box that are in neither its row nor its column.
    fn off_the_lines(&self) -> CellSet {
        let [row, column, block] = self.corner.houses();
        block.cells() - row.cells() - column.cells()
    }

    fn makes_quad_with(&self, other: &Self) -> bool {
        let are_pairs = self.digits.len() == 2 && other.digits.len() == 2;
        are_pairs && self.tips() == other.tips() && !self.digits.intersects(other.digits)
    }

    /// Why each of its digits is in one of its cells.
    fn argument(&self) -> String {
        let Self { corner, row_tip, column_tip, digits } = *self;
        let [row, column, block] = corner.houses();
        format!(
            "The digits {} have no place outside {block} in {row} but {row_tip}, and none in \
             {column} but {column_tip}. If one of them is in neither of those tips, both lines \
             have it inside the box, which puts it in the corner, {corner}. So each of them is in \
             {}.",
            list(digits),
            either(self.cells()),
        )
    }
}

impl Fireworks {
    fn cells(&self) -> CellSet {
        self.parts.iter().flat_map(Firework::cells).collect()
    }

    fn digits(&self) -> DigitSet {
        self.parts.iter().flat_map(|part| part.digits).collect()
    }

    /// What follows once the digits are known to fill the cells.
    fn conclusion(&self, step: &Step) -> String {
        let cells = self.cells();
        let (inside, outside): (Vec<Candidate>, Vec<Candidate>) =
            step.eliminations().iter().partition(|candidate| cells.contains(candidate.cell));
        let mut text = match self.parts.len() {
            1 => "The three digits fill the three cells, one each.".to_owned(),
            _ => "The four digits fill the four cells, one each.".to_owned(),
        };
        if !inside.is_empty() {
            text += &format!(" {}", so(&inside));
        }
        if !outside.is_empty() {
            text += &format!(
                " If one of them were in its corner's box but on neither line, it would need both \
                 tips. {}",
                so(&outside)
            );
        }
        text
    }

    /// A picture of some of its parts.
    fn picture_of(&self, parts: &[Firework], text: String) -> Picture {
        let mut picture = Picture { text, ..Picture::default() };
        for part in parts {
            let [row, column, _] = part.corner.houses();
            picture.houses.insert(row);
            picture.houses.insert(column);
            picture.cells |= part.cells();
            for &mark in self.candidates.iter().filter(|mark| part.digits.contains(mark.digit)) {
                let role = if mark.cell == part.corner { Role::Pattern } else { Role::Fin };
                picture.marks.push((mark, role));
            }
        }
        picture
    }
}

impl Evidence for Fireworks {
    fn title(&self, _: &Step) -> String {
        let digits = self.digits();
        match self.parts.len() {
            1 => format!("Triple Fireworks on {}", list(digits)),
            _ => format!("Quadruple Fireworks on {}", list(digits)),
        }
    }

    fn picture(&self, step: &Step) -> Picture {
        let premise = match self.parts[..] {
            [triple] => triple.argument(),
            _ => format!("Each of {} must be in {}.", list(self.digits()), either(self.cells())),
        };
        self.picture_of(&self.parts, format!("{premise} {}", self.conclusion(step)))
    }

    /// A quadruple is shown one firework at a time. A triple needs no walk.
    fn walk(&self, step: &Step) -> Vec<Picture> {
        let [one, other] = self.parts[..] else { return Vec::new() };
        let text = format!("The two share their tips (lines 1 and 2). {}", self.conclusion(step));
        vec![
            self.picture_of(&[one], one.argument()),
            self.picture_of(&[other], other.argument()),
            Picture { text, cites: vec![1, 2], ..step.picture() },
        ]
    }
}
