//! Steps as the Sudoku forums write them: chains in Eureka notation, and other patterns by their
//! digits, cells and houses.
//!
//! In `(4=3)r1c6 - (3)r5c6 = (3)r5c78`, digits come before their cells, `=` is a strong link and `-`
//! a weak one. A link within one cell, or within one set of cells, goes inside the brackets.

use super::{CandidateLink, NamedSet, Picture, Role};
use crate::HouseKind;
use crate::logic::model::*;

/// The pattern of a step that has no notation of its own.
pub(super) fn pattern<M: Model>(picture: &Picture<M>) -> String {
    if let Some(chain) = chain(&picture.links) {
        return chain;
    }
    if !picture.sets.is_empty() {
        return sets(&picture.sets);
    }
    let is_result = |role| matches!(role, Role::Eliminated | Role::Placed);
    let marks = picture.marks.iter().filter(|&&(_, role)| !is_result(role));
    digits_in_cells(&marks.map(|&(candidate, _)| candidate).collect::<Vec<_>>())
}

/// The links as a chain, if there are any, they alternate, and each starts where the last ended.
pub(crate) fn chain<M: Model>(links: &[CandidateLink<M>]) -> Option<String> {
    let (first, last) = (links.first()?, links.last()?);
    let follows = |pair: &[CandidateLink<M>]| {
        pair[0].to == pair[1].from && pair[0].is_strong != pair[1].is_strong
    };
    if !links.windows(2).all(follows) {
        return None;
    }
    let is_loop = !last.is_strong && last.to == first.from;
    let links = if is_loop { &links[..links.len() - 1] } else { links };

    let mut text = String::new();
    let mut index = 0;
    while index <= links.len() {
        if index > 0 {
            text += &format!(" {} ", sign(&links[index - 1]));
        }
        match bracketed(&links[index..]) {
            Some(both_ends) => (text, index) = (text + &both_ends, index + 2),
            None => {
                let end = links.get(index).map_or_else(|| &links[index - 1].to, |link| &link.from);
                (text, index) = (text + &node(end), index + 1);
            }
        }
    }
    Some(if is_loop { text + " - loop" } else { text })
}

/// Both ends of the first link in one pair of brackets, if they are in the same cells. An end can
/// be in only one pair, so a weak link gives way to a strong one that follows it.
fn bracketed<M: Model>(links: &[CandidateLink<M>]) -> Option<String> {
    let is_within_cells = |link: &CandidateLink<M>| cells_of(&link.from) == cells_of(&link.to);
    let link = links.first().filter(|link| is_within_cells(link))?;
    if !link.is_strong && links.get(1).is_some_and(is_within_cells) {
        return None;
    }
    let (from, to) = (digits(digits_of(&link.from)), digits(digits_of(&link.to)));
    Some(format!("({from}{}{to}){}", sign(link), cells(cells_of(&link.from))))
}

fn sign<M: Model>(link: &CandidateLink<M>) -> char {
    if link.is_strong { '=' } else { '-' }
}

/// Candidates of which one is true: `(3)r5c78`, `(3|4)r1c1` or `(3)r1c1|(4)r2c2`.
pub(crate) fn node<M: Model>(candidates: &[impl AnyCandidate<M>]) -> String {
    if let Some(cell) = cells_of(candidates).only() {
        return format!("({}){cell}", joined(digits_of(candidates), "|"));
    }
    let of_digit = |digit| format!("({digit}){}", cells(places(candidates, digit)));
    joined(digits_of(candidates).iter().map(of_digit), "|")
}

/// `2,5 in r9c27`.
pub(crate) fn digits_in_cells<M: Model>(candidates: &[impl AnyCandidate<M>]) -> String {
    format!("{} in {}", joined(digits_of(candidates), ","), cells(cells_of(candidates)))
}

/// `A=r1c3 {89}, B=r238c2 {2789}`.
pub(crate) fn sets<M: Model>(sets: &[NamedSet<M>]) -> String {
    let set =
        |set: &NamedSet<M>| format!("{}={} {{{}}}", set.name, cells(set.cells), digits(set.digits));
    joined(sets.iter().map(set), ", ")
}

/// What a step does: `r1c1=5, r23c4<>7`.
pub(crate) fn result<M: Model, C: AnyCandidate<M>>(placements: &[C], eliminations: &[C]) -> String {
    let mut parts: Vec<String> =
        placements.iter().map(|c| format!("{}={}", c.cell(), c.digit())).collect();
    for digit in digits_of(eliminations) {
        let blocks = blocks(places(eliminations, digit));
        parts.extend(blocks.iter().map(|block| format!("{block}<>{digit}")));
    }
    parts.join(", ")
}

/// `r79c4,r8c6`.
pub(crate) fn cells<M: Model>(cells: impl IntoIterator<Item: AnyCell<M>>) -> String {
    blocks(cells).join(",")
}

/// The cells as blocks such as `r28c79`, each of which is all the cells where some rows cross some
/// columns.
fn blocks<M: Model>(cells: impl IntoIterator<Item: AnyCell<M>>) -> Vec<String> {
    let cells = Vec::from_iter(cells);
    if !M::HAS_SHORT_NAMES {
        return cells.iter().map(ToString::to_string).collect();
    }
    let mut blocks: Vec<(String, String)> = Vec::new();
    for row in 0..9 {
        let in_row = cells.iter().filter(|cell| cell.row() == row);
        let columns = joined(in_row.map(|cell| cell.column() + 1), "");
        match blocks.iter_mut().find(|(_, other)| *other == columns) {
            Some((rows, _)) => *rows += &(row + 1).to_string(),
            None if columns.is_empty() => {}
            None => blocks.push(((row + 1).to_string(), columns)),
        }
    }
    blocks.iter().map(|(rows, columns)| format!("r{rows}c{columns}")).collect()
}

/// `r27`, or `r1c4b9` for houses of several kinds.
pub(crate) fn houses<M: Model>(houses: impl IntoIterator<Item: AnyHouse<M>>) -> String {
    let houses = Vec::from_iter(houses);
    if !M::HAS_SHORT_NAMES {
        return format!("({})", joined(houses, ", "));
    }
    let mut text = String::new();
    for (kind, letter) in [(HouseKind::Row, 'r'), (HouseKind::Column, 'c'), (HouseKind::Box, 'b')] {
        let of_kind = houses.iter().filter(|house| house.basic_kind() == Some(kind));
        let numbers = joined(of_kind.map(|house| house.number() + 1), "");
        if !numbers.is_empty() {
            text += &format!("{letter}{numbers}");
        }
    }
    text
}

/// `259`.
pub(crate) fn digits<M: Model>(digits: impl IntoIterator<Item: AnyDigit<M>>) -> String {
    joined(digits, if M::HAS_SHORT_NAMES { "" } else { "," })
}

pub(crate) fn joined(items: impl IntoIterator<Item = impl ToString>, separator: &str) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(separator)
}

fn cells_of<M: Model>(candidates: &[impl AnyCandidate<M>]) -> M::CellSet {
    candidates.iter().map(|candidate| candidate.cell()).collect()
}

fn digits_of<M: Model>(candidates: &[impl AnyCandidate<M>]) -> M::DigitSet {
    candidates.iter().map(|candidate| candidate.digit()).collect()
}

fn places<M: Model>(candidates: &[impl AnyCandidate<M>], digit: M::Digit) -> M::CellSet {
    candidates.iter().filter(|c| c.digit() == digit).map(|candidate| candidate.cell()).collect()
}
