//! A step as a JSON object.

use std::collections::BTreeMap;

use gridwise::general::{
    Candidate, CandidateLink, Cell, CellSet, Digit, House, HouseSet, NamedSet, Picture, Step,
};
use gridwise::logic::Role;
use serde::Serialize;

use super::notation::StepNotation;

#[derive(Serialize)]
pub struct StepRecord {
    technique: &'static str,
    text: String,
    placements: Vec<CandidateRecord>,
    eliminations: Vec<CandidateRecord>,
    /// The text of each line of `proof`.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    links: Vec<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    proof: Vec<LineRecord>,
    pattern: PatternRecord,
    #[serde(skip_serializing_if = "Option::is_none")]
    eureka: Option<String>,
}

#[derive(Serialize)]
struct LineRecord {
    line: usize,
    depth: usize,
    cites: Vec<usize>,
    text: String,
}

#[derive(Serialize)]
struct PatternRecord {
    cells: Vec<CellRecord>,
    houses: Vec<HouseRecord>,
    cover: Vec<HouseRecord>,
    candidates: Vec<MarkRecord>,
    sets: Vec<SetRecord>,
    links: Vec<LinkRecord>,
}

#[derive(Serialize)]
struct CellRecord {
    row: usize,
    col: usize,
}

#[derive(Serialize)]
pub struct CandidateRecord {
    row: usize,
    col: usize,
    digit: u8,
}

#[derive(Serialize)]
struct HouseRecord {
    kind: String,
    number: usize,
}

#[derive(Serialize)]
struct MarkRecord {
    #[serde(flatten)]
    candidate: CandidateRecord,
    role: &'static str,
}

#[derive(Serialize)]
struct SetRecord {
    name: char,
    cells: Vec<CellRecord>,
    digits: Vec<u8>,
}

#[derive(Serialize)]
struct LinkRecord {
    from: Vec<CandidateRecord>,
    to: Vec<CandidateRecord>,
    kind: &'static str,
}

impl StepRecord {
    pub fn new(step: &Step, notation: StepNotation) -> Self {
        let line =
            |(Picture { depth, cites, text, .. }, line)| LineRecord { line, depth, cites, text };
        let proof: Vec<LineRecord> = step.walk().into_iter().zip(1..).map(line).collect();
        Self {
            technique: step.technique().name(),
            text: step.text(),
            placements: candidates(step.placements()),
            eliminations: candidates(step.eliminations()),
            links: proof.iter().map(|line| line.text.clone()).collect(),
            proof,
            pattern: PatternRecord::from(&step.picture()),
            eureka: (notation == StepNotation::Eureka).then(|| step.eureka()),
        }
    }
}

impl From<&Picture> for PatternRecord {
    fn from(picture: &Picture) -> Self {
        // Of two marks on one candidate, the later counts.
        let roles: BTreeMap<Candidate, Role> = picture.marks.iter().copied().collect();
        let mark = |(candidate, role): (Candidate, Role)| MarkRecord {
            candidate: candidate.into(),
            role: role_name(role),
        };
        Self {
            cells: cells(picture.cells),
            houses: houses(picture.houses),
            cover: houses(picture.cover),
            candidates: roles.into_iter().map(mark).collect(),
            sets: picture.sets.iter().map(SetRecord::from).collect(),
            links: picture.links.iter().map(LinkRecord::from).collect(),
        }
    }
}

impl From<Candidate> for CandidateRecord {
    fn from(Candidate { cell, digit }: Candidate) -> Self {
        Self { row: cell.row() + 1, col: cell.column() + 1, digit: digit.get() }
    }
}

impl From<&NamedSet> for SetRecord {
    fn from(set: &NamedSet) -> Self {
        let digits = set.digits.iter().map(Digit::get).collect();
        Self { name: set.name, cells: cells(set.cells), digits }
    }
}

impl From<&CandidateLink> for LinkRecord {
    fn from(link: &CandidateLink) -> Self {
        let kind = if link.is_strong { "strong" } else { "weak" };
        Self { from: candidates(&link.from), to: candidates(&link.to), kind }
    }
}

fn candidates(candidates: &[Candidate]) -> Vec<CandidateRecord> {
    candidates.iter().copied().map(CandidateRecord::from).collect()
}

fn cells(cells: CellSet) -> Vec<CellRecord> {
    let record = |cell: Cell| CellRecord { row: cell.row() + 1, col: cell.column() + 1 };
    cells.iter().map(record).collect()
}

fn houses(houses: HouseSet) -> Vec<HouseRecord> {
    let record =
        |house: House| HouseRecord { kind: house.kind().to_string(), number: house.number() + 1 };
    houses.iter().map(record).collect()
}

fn role_name(role: Role) -> &'static str {
    match role {
        Role::Fin => "fin",
        Role::On => "on",
        Role::Off => "off",
        Role::Eliminated => "eliminated",
        Role::Placed => "placed",
        _ => "pattern",
    }
}
