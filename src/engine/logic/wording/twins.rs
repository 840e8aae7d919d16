//! Twin cells, with a line for each two that are found to be equal.

use std::collections::BTreeMap;

use super::lines::citation;
use super::{conflicts, either, list, so};
use crate::general::{Cell, CellSet, DigitSet, House, Link, Picture, Position, Step};
use crate::logic::families::twins::{Equality, Reason, TwinCells, Twins};
use crate::logic::model::General;
use crate::logic::queries::open_candidates;
use crate::logic::step::Evidence;
use crate::logic::{Role, eureka};

impl Evidence<General> for TwinCells {
    fn picture(&self, step: &Step) -> Picture {
        let writer = self.writer_after_equalities(step);
        let (twins, digits) = (writer.twins.of(self.cell), lost_digits(step));
        let reason = match self.house {
            Some(house) => {
                format!("If it were {}, {house} would have no place for it.", either(digits))
            }
            None => writer.lacking(twins, digits),
        };
        let text =
            format!("{} hold the same digit. {reason} {}", list(twins), so(step.eliminations()));
        writer.picture(text, self.cell, self.house)
    }

    fn walk(&self, step: &Step) -> Vec<Picture> {
        let writer = self.writer_after_equalities(step);
        let (twins, digits) = (writer.twins.of(self.cell), lost_digits(step));
        let mut relied_on = twins;
        let mut sentences = vec![writer.twins_of(self.cell)];
        if let Some(house) = self.house {
            let places = writer.places(house, digits);
            let (digits, cells) = (either(digits), either(places));
            sentences.push(format!("In {house}, {digits} can only be in {cells}."));
            sentences.extend(writer.kept_apart(self.cell, places, &mut relied_on));
            sentences.push("Those places can't hold the twins' digit.".to_owned());
        } else {
            sentences.push(writer.lacking(twins, digits));
        }
        sentences.push(so(step.eliminations()));
        let mut last = writer.picture(sentences.join(" "), self.cell, self.house);
        last.marks.extend(step.result_marks());
        last.cites = writer.lines_about(relied_on);
        writer.lines.into_iter().chain([last]).collect()
    }

    fn notation(&self, step: &Step) -> Option<String> {
        Some(eureka::joined(self.writer_after_equalities(step).twins.of(self.cell), " = "))
    }
}

fn lost_digits(step: &Step) -> DigitSet {
    step.eliminations().iter().map(|lost| lost.digit).collect()
}

impl TwinCells {
    fn writer_after_equalities(&self, step: &Step) -> Writer<'_> {
        let position = &self.position;
        let twins = Twins::new(position);
        let mut writer = Writer { position, twins, equalities: Vec::new(), lines: Vec::new() };
        self.equalities_for(step.eliminations()).into_iter().for_each(|one| writer.write(one));
        writer
    }
}

/// The lines so far, each of which shows one equality.
struct Writer<'a> {
    position: &'a Position,
    twins: Twins<'a>,
    equalities: Vec<Equality>,
    lines: Vec<Picture>,
}

impl Writer<'_> {
    fn write(&mut self, equality: Equality) {
        let ([one, other], rules) = (equality.cells, self.position.rules());
        let mut relied_on = CellSet::EMPTY;
        let (text, house) = match equality.reason {
            Reason::Rule(index) => (rules.explain(&rules.constraints()[index]), None),
            Reason::OnlyPlace(house) => {
                (self.only_place(one, other, house, &mut relied_on), Some(house))
            }
        };
        let cites = self.lines_about(relied_on);
        self.twins.add(&equality);
        self.equalities.push(equality);
        let link = Some(Link { from: one.into(), to: other.into() });
        self.lines.push(Picture { cites, link, ..self.picture(text, one, house) });
    }

    fn only_place(&self, cell: Cell, place: Cell, house: House, relied_on: &mut CellSet) -> String {
        let digits = self.twins.digits(cell);
        let mut sentences =
            vec![format!("{place} is the only place in {house} for the digit of {cell}.")];
        if self.twins.of(cell).len() > 1 {
            *relied_on |= self.twins.of(cell);
            sentences.push(self.twins_of(cell));
        }
        let others = self.places(house, digits) - place.into();
        if others.len() + 1 < self.position.rules().cells_of(house).len() {
            sentences.push(format!("That digit is {}.", either(digits)));
        }
        sentences.extend(self.kept_apart(cell, others, relied_on));
        sentences.push(format!("So {cell} and {place} are twins."));
        sentences.join(" ")
    }

    /// The cells of a house that may hold one of these digits.
    fn places(&self, house: House, digits: DigitSet) -> CellSet {
        let cells = self.position.rules().cells_of(house).iter();
        cells.filter(|&cell| self.position.possible(cell).intersects(digits)).collect()
    }

    /// Why the other cells can't hold the digit of this one. It adds their twins to `relied_on`.
    fn kept_apart(&self, cell: Cell, others: CellSet, relied_on: &mut CellSet) -> Vec<String> {
        let (rules, twins) = (self.position.rules(), self.twins.of(cell));
        let with_seen = |seeing: Cell| Some((seeing, (rules.peers(seeing) & twins).first()?));
        let (mut sentences, mut pairs) = (Vec::new(), Vec::new());
        let mut seeing_each: BTreeMap<Cell, CellSet> = BTreeMap::new();
        for other in others {
            let pair = with_seen(other).or_else(|| self.twins.of(other).iter().find_map(with_seen));
            let Some((seeing, seen)) = pair else { continue };
            pairs.push((seen, seeing));
            if seeing == other {
                seeing_each.entry(seen).or_default().insert(other);
            } else {
                *relied_on |= self.twins.of(other);
                let cited = citation(&self.lines_about(self.twins.of(other)));
                sentences
                    .push(format!("{other} is a twin of {seeing} {cited}, which sees {seen}."));
            }
        }
        let direct =
            seeing_each.iter().map(|(seen, &cells)| format!("{seen} sees {}.", list(cells)));
        direct.chain(sentences).chain(conflicts::explain_seeing(rules, pairs)).collect()
    }

    /// For each of the digits, a twin that can't hold it.
    fn lacking(&self, twins: CellSet, mut digits: DigitSet) -> String {
        let mut sentences = Vec::new();
        for twin in twins {
            let lacking = digits - self.position.candidates(twin);
            if !lacking.is_empty() {
                sentences.push(format!("{twin} can't be {}.", either(lacking)));
                digits -= lacking;
            }
        }
        sentences.join(" ")
    }

    fn twins_of(&self, cell: Cell) -> String {
        let twins = self.twins.of(cell);
        format!("{} are twins {}.", list(twins), citation(&self.lines_about(twins)))
    }

    /// The numbers of the lines that made twins of these cells.
    fn lines_about(&self, cells: CellSet) -> Vec<usize> {
        let numbered = self.equalities.iter().zip(1..);
        numbered.filter(|(one, _)| cells.contains(one.cells[0])).map(|(_, line)| line).collect()
    }

    /// Shows a cell and its twins in one role, and all other twins so far in another.
    fn picture(&self, text: String, cell: Cell, house: Option<House>) -> Picture {
        let (cells, position) = (self.twins.of(cell), self.position);
        let all: CellSet = self.equalities.iter().flat_map(|equality| equality.cells).collect();
        let marks = open_candidates(position, all, position.rules().digits()).map(|candidate| {
            (candidate, if cells.contains(candidate.cell) { Role::Pattern } else { Role::Fin })
        });
        let houses = house.into_iter().collect();
        Picture { text, cells, houses, marks: marks.collect(), ..Picture::default() }
    }
}
