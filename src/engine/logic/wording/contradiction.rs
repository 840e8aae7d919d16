//! Proofs by contradiction in a variant, line by line.

use std::collections::HashMap;

use super::lines::{self, RuledOut, citation, cited_cells, cited_digits, cited_lines};
use super::{conflicts, either, houses, list, so};
use crate::general::{Candidate, CellSet, Condition, Link, Picture, Rules, Step};
use crate::logic::Role;
use crate::logic::families::contradiction::{Cause, Check, Failure, Line, Proof, Source};
use crate::logic::model::General;
use crate::logic::step::Evidence;

impl Evidence<General> for Proof {
    fn picture(&self, step: &Step) -> Picture {
        let Candidate { cell, digit } = self.supposed;
        let summary = match &self.failure {
            Failure::NoCandidate(other) => {
                format!("If {cell} were {digit}, {other} would have no candidate left.")
            }
            Failure::NoPlace(house, other) => {
                format!("If {cell} were {digit}, {house} would have no place for {other}.")
            }
            Failure::Broken(check) => {
                format!("If {cell} were {digit}, {} would be broken.", name(step.rules(), check))
            }
        };
        let last = self.write(step.rules()).pop().unwrap_or_default();
        let text = format!("{summary} {}", so(step.eliminations()));
        Picture { text, link: None, cites: Vec::new(), ..last }
    }

    fn walk(&self, step: &Step) -> Vec<Picture> {
        let mut walk = self.write(step.rules());
        if let Some(last) = walk.last_mut() {
            last.marks.extend(step.result_marks());
        }
        walk
    }

    fn notation(&self, step: &Step) -> Option<String> {
        let placements = self.lines.iter().filter_map(|line| line.cause.placement());
        let mut parts = Vec::from_iter(placements.map(|placed| format!("{placed:?}")));
        parts.push(match &self.failure {
            Failure::NoCandidate(cell) => format!("{cell} empty"),
            Failure::NoPlace(house, digit) => format!("no {digit} in {house}"),
            Failure::Broken(check) => format!("{} broken", name(step.rules(), check)),
        });
        Some(parts.join(" -> "))
    }
}

impl Proof {
    fn write(&self, rules: &Rules) -> Vec<Picture> {
        let mut writer = Writer { rules, pictures: Vec::new(), known: Known::default() };
        writer.write_proof(self, 0);
        writer.pictures
    }
}

struct Writer<'a> {
    rules: &'a Rules,
    pictures: Vec<Picture>,
    known: Known,
}

/// What the lines so far have shown. An inner proof adds to it only while it lasts.
#[derive(Clone, Default)]
struct Known {
    /// The number of the line that rules each candidate out.
    ruled_out_by: HashMap<Candidate, usize>,
    /// The digit that a line places, by its number.
    placed_by: HashMap<usize, Candidate>,
    marks: Vec<(Candidate, Role)>,
}

impl Writer<'_> {
    fn write_proof(&mut self, proof: &Proof, depth: usize) {
        let first_line = self.pictures.len() + 1;
        for line in &proof.lines {
            if let Cause::Refuted(inner) = &line.cause {
                let outer = self.known.clone();
                self.write_proof(inner, depth + 1);
                self.known = outer;
                self.known.marks.push((inner.supposed, Role::Off));
            } else {
                self.write_line(line, depth);
            }
            let number = self.pictures.len();
            self.known.ruled_out_by.extend(line.ruled_out.iter().map(|&lost| (lost, number)));
        }

        let lost = self.cited(&proof.premises);
        let mut picture = self.failure(&proof.failure, &lost);
        let Candidate { cell, digit } = proof.supposed;
        picture.text += &self.unusual_conflicts(&lost);
        picture.text += &format!(" So line {first_line} is wrong, and {cell} can't be {digit}.");
        picture.cites.push(first_line);
        self.push(picture, &lost, depth);
    }

    fn write_line(&mut self, line: &Line, depth: usize) {
        let lost = self.cited(&line.premises);
        let mut picture = self.inference(line, &lost);
        picture.text += &self.unusual_conflicts(&lost);
        if let Some(placed) = line.cause.placement() {
            picture.cells = placed.cell.into();
            self.known.placed_by.insert(self.pictures.len() + 1, placed);
            self.known.marks.push((placed, Role::On));
        } else {
            self.known.marks.extend(line.ruled_out.iter().map(|&lost| (lost, Role::Off)));
        }
        self.push(picture, &lost, depth);
    }

    fn inference(&self, line: &Line, lost: &[RuledOut<General>]) -> Picture {
        let mut picture = Picture::default();
        picture.text = match &line.cause {
            Cause::Supposed(Candidate { cell, digit }) => format!("Suppose {cell} is {digit}."),
            Cause::LastCandidate(Candidate { cell, digit }) if lost.is_empty() => {
                format!("{cell} is {digit}: it has no other candidate.")
            }
            &Cause::LastCandidate(Candidate { cell, digit }) => {
                lines::last_candidate(cell, digit, lost)
            }
            &Cause::LastPlace(Candidate { cell, digit }, house) => {
                picture.houses.insert(house);
                match lost {
                    [] => format!("{cell} is {digit}: the {digit} of {house} has no other place."),
                    _ => lines::last_place(cell.into(), digit, house, lost),
                }
            }
            &Cause::Locked(house, digit, places) => {
                (picture.houses, picture.cells) = (house.into(), places);
                let (others, result) = (cited_cells(lost), so(&line.ruled_out));
                format!(
                    "The {digit} of {house} can't be in {others}, and must be in {}. {result}",
                    either(places)
                )
            }
            Cause::Constraint(check) => {
                picture.cells = check.cell_set;
                format!("{} {}", self.state_of(check, lost), so(&line.ruled_out))
            }
            Cause::Refuted(_) => unreachable!("an inner proof is written out in lines of its own"),
        };
        picture
    }

    fn failure(&self, failure: &Failure, lost: &[RuledOut<General>]) -> Picture {
        let mut picture = Picture::default();
        picture.text = match failure {
            &Failure::NoCandidate(cell) => {
                picture.cells = cell.into();
                format!("{cell} has no candidate left: it can't be {}.", cited_digits(lost))
            }
            &Failure::NoPlace(house, digit) => {
                picture.houses.insert(house);
                format!(
                    "The {digit} of {house} has no place left: it can't be in {}.",
                    cited_cells(lost)
                )
            }
            Failure::Broken(check) => {
                picture.cells = check.cell_set;
                format!("{} No digits that are left can do that.", self.state_of(check, lost))
            }
        };
        picture
    }

    /// What a constraint asks, and what earlier lines have shown of its cells.
    fn state_of(&self, check: &Check, lost: &[RuledOut<General>]) -> String {
        let demand = demand(self.rules, check);
        let cells: CellSet = lost.iter().map(|item| item.candidate.cell).collect();
        let fact = |cell| {
            let in_cell =
                Vec::from_iter(lost.iter().copied().filter(|item| item.candidate.cell == cell));
            let placement = |item: &RuledOut<General>| {
                Some((
                    self.known
                        .placed_by
                        .get(&item.line)
                        .filter(|placed| placed.cell == cell)?
                        .digit,
                    item.line,
                ))
            };
            match in_cell.iter().find_map(placement) {
                Some((digit, line)) => format!("{cell} is {digit} {}", citation(&[line])),
                None => format!("{cell} can't be {}", cited_digits(&in_cell)),
            }
        };
        if lost.is_empty() {
            demand
        } else {
            format!("{demand} Here {}.", list(cells.iter().map(fact)))
        }
    }

    /// A sentence for each premise that a placement rules out through a rule, and not a house.
    fn unusual_conflicts(&self, lost: &[RuledOut<General>]) -> String {
        let explain = |item: &RuledOut<General>| {
            conflicts::explain(self.rules, *self.known.placed_by.get(&item.line)?, item.candidate)
        };
        lost.iter().filter_map(explain).map(|sentence| format!(" {sentence}")).collect()
    }

    fn cited(&self, premises: &[Candidate]) -> Vec<RuledOut<General>> {
        let cite = |&candidate: &Candidate| RuledOut {
            candidate,
            line: self.known.ruled_out_by[&candidate],
        };
        premises.iter().map(cite).collect()
    }

    /// Adds a line, drawn with all that came before it.
    fn push(&mut self, mut picture: Picture, lost: &[RuledOut<General>], depth: usize) {
        picture.cites.extend(cited_lines(lost));
        picture.cites.sort_unstable();
        picture.cites.dedup();
        picture.marks.extend(lost.iter().map(|item| (item.candidate, Role::Off)));
        picture.marks.extend(&self.known.marks);
        let source = |item: &RuledOut<General>| {
            self.known.placed_by.get(&item.line).unwrap_or(&item.candidate).cell
        };
        let from: CellSet = lost.iter().map(source).collect();
        if !from.is_empty() && !picture.cells.is_empty() {
            picture.link = Some(Link { from, to: picture.cells });
        }
        self.pictures.push(Picture { depth, ..picture });
    }
}

fn name(rules: &Rules, check: &Check) -> String {
    match check.source {
        Source::Constraint(index) => rules.rule_of(&rules.constraints()[index]).name(),
        Source::Area(area) => format!("the total of {}", houses(area)),
    }
}

/// What a check asks, in whole sentences.
fn demand(rules: &Rules, check: &Check) -> String {
    match (check.source, &check.condition) {
        (Source::Constraint(index), _) => rules.explain(&rules.constraints()[index]),
        (Source::Area(area), Condition::Sum { weights, total }) => {
            let mut terms = check.cells[0].to_string();
            for (cell, &weight) in check.cells.iter().zip(weights).skip(1) {
                terms += &format!(" {} {cell}", if weight > 0 { '+' } else { '-' });
            }
            format!("The innies and outies of {} show that {terms} = {total}.", houses(area))
        }
        (Source::Area(_), _) => unreachable!("an area gives a sum"),
    }
}
