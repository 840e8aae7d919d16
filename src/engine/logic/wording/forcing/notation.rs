//! A forcing chain as the forums write it.

use super::outline::{self, Line, Statement};
use crate::Candidate;
use crate::logic::families::forcing::{
    Branch, Constraint, Fact, Proof, Reason, Requirement, Split,
};
use crate::logic::{CandidateLink, eureka};

/// Cases that are each a plain chain are written as a kraken: a chain for each, with `||` between
/// them. Eureka has no standard form for anything else, so that is written as numbered lines.
pub(super) fn of(proof: &Proof) -> String {
    let chains: Option<Vec<String>> = proof.branches.iter().map(plain_chain).collect();
    let has_contradiction = proof.branches.iter().any(|branch| proof.ends_in_contradiction(branch));
    match (proof.split, chains) {
        (Split::Cases(_), Some(chains)) => chains.join(" || "),
        (Split::Guardians, Some(chains)) if !has_contradiction => chains.join(" || "),
        _ => numbered(&outline::lines(proof)),
    }
}

/// The branch as a chain, if each inference follows from the one before alone.
fn plain_chain(Branch(inferences): &Branch) -> Option<String> {
    let mut links: Vec<CandidateLink> = Vec::new();
    for pair in inferences.windows(2) {
        let (from, to) = ([pair[0].fact.candidate()], [pair[1].fact.candidate()]);
        links.push(match pair[1].reason {
            _ if pair[1].premises != [pair[0].fact] => return None,
            Reason::Taken => CandidateLink::weak(from, to),
            Reason::Last(_) => CandidateLink::strong(from, to),
            _ => return None,
        });
    }
    // The link to an eliminated candidate is left for the reader to see.
    links.pop_if(|link| !link.is_strong);
    eureka::chain(&links).or_else(|| Some(eureka::node(&[inferences[0].fact.candidate()])))
}

/// "[1] if r1c1=5; [2] r1c4=3 (1); [3] r4c5=7 in r4 (1,2)", with each side chain in braces.
fn numbered(lines: &[Line]) -> String {
    let mut items = Vec::new();
    // The last line says only what the step's result does.
    for (index, pair) in lines.windows(2).enumerate() {
        let (line, next) = (&pair[0], &pair[1]);
        let open = if line.begins_side_chain { "{" } else { "" };
        let close = if next.depth < line.depth { "}" } else { "" };
        let cites: Vec<String> = line.cites().iter().map(usize::to_string).collect();
        let cites =
            if cites.is_empty() { String::new() } else { format!(" ({})", cites.join(",")) };
        items.push(format!("{open}[{}] {}{cites}{close}", index + 1, statement(line)));
    }
    items.join("; ")
}

fn statement(line: &Line) -> String {
    match line.statement {
        Statement::OfPattern => String::new(),
        Statement::Cases(_, ref cases) | Statement::Guardians { guardians: ref cases, .. } => {
            eureka::node(cases)
        }
        Statement::Either(candidate) => {
            format!("{} or {}", fact(Fact::on(candidate)), fact(Fact::on(candidate).opposite()))
        }
        Statement::Case { fact: supposed, .. } | Statement::Supposition(supposed) => {
            format!("if {}", fact(supposed))
        }
        Statement::Placement(constraint, candidate) => match constraint.requirement() {
            Requirement::Digit(_) => fact(Fact::on(candidate)),
            Requirement::Place(house, _) => {
                format!("{} in {}", fact(Fact::on(candidate)), eureka::houses([house]))
            }
        },
        Statement::Pattern { ref members, ref eliminated, .. } => {
            format!("{} -> {}", eureka::digits_in_cells(members), eureka::result(&[], eliminated))
        }
        Statement::Emptied(constraint) => emptied(constraint),
        Statement::Clash { .. } => "contradiction".to_owned(),
        Statement::Refutation { fact: proved, .. }
        | Statement::CommonResult { fact: proved, .. }
        | Statement::RemainingResult { fact: proved, .. } => fact(proved),
        Statement::Loop { .. } => "loop".to_owned(),
    }
}

fn emptied(constraint: Constraint) -> String {
    match constraint.requirement() {
        Requirement::Digit(cell) => format!("{cell} empty"),
        Requirement::Place(house, digit) => {
            format!("no {digit} in {}", eureka::houses([house]))
        }
    }
}

fn fact(fact: Fact) -> String {
    let Candidate { cell, digit } = fact.candidate();
    if fact.is_on() { format!("{cell}={digit}") } else { format!("{cell}<>{digit}") }
}
