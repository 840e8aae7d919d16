//! Multi-Coloring.

use std::ops::ControlFlow;

use crate::logic::definition::{Chapter, Definition, Lesson, on_any_puzzle};
use crate::logic::families::coloring::{Coloring, ColoringRule, both_ways, clusters};
use crate::logic::model::*;
use crate::logic::{Context, OnStep, Rating, Role, Technique};

pub(super) const DEFINITION: Definition = Definition {
    name: "multi-coloring",
    title: "Multi-Coloring",
    summary: "Two networks of a digit's two-place houses",
    difficulty: Rating::from_tenths(60),
    chapter: Some(Chapter::Coloring),
    search: on_any_puzzle!(search),
    legend: &[
        (Role::On, "color A"),
        (Role::Off, "color B"),
        (Role::Pattern, "color C"),
        (Role::Fin, "color D"),
    ],
    lesson: Lesson {
        idea: "Simple Coloring gives opposite colors to a digit's only two places in a house, and \
               spreads them into a network in which one whole color is true. Color one network A \
               and B, and a second C and D. If an A sees a C, those colors can't both be true, so \
               B or D is: a cell that sees both a B and a D can't have the digit. And if A sees \
               both C and D, then A is false.",
        spotting: "When Simple Coloring gives nothing, color a second network of the same digit, \
                   and look for a house where the two meet.",
    },
    example: "........13.8.1.....1.4.5.8...1.86.5.6.......9.2.79.4...6.9.7.4.....6.7.24........",
    practice_puzzles: &[
        "......5..19...4....7...124394..18..2.........2..47..514236...7....1...24..7......",
        ".1..5.9....6..9.8..9..7...4..35......51...37......21..4...6..1..8.7..6....7.2..3.",
        "8....31...2...4.....658..7.1.....9...47...35...3.....6.5..478.....9...6...98....3",
        "85...912...4.27.......5...4..3....59..9...7..54....8..3...6.......21.9...917...82",
        "..4..1.....7.8......642..1.268.....3.43.1.96.5.....284.9..743......5.8.....8..6..",
    ],
    ..Definition::DEFAULTS
};

fn search<M: Model>(context: &Context<M>, on_step: OnStep<M>) -> ControlFlow<()> {
    let rules = context.position.rules();
    for digit in rules.digits() {
        let mut offer = |colors, rule, eliminated| {
            Coloring { digit, colors, rule }.offer(
                rules,
                Technique::MultiColoring,
                eliminated,
                on_step,
            )
        };
        let clusters = clusters(context.position, digit);
        for (one, other) in clusters.iter().flat_map(|one| clusters.iter().map(move |o| (one, o))) {
            for [a, b] in both_ways(*one).into_iter().filter(|_| one != other) {
                let seen = rules.seeing_any(a);
                if other.iter().all(|&color| seen.intersects(color)) {
                    offer([a, b], ColoringRule::SeesBothColors(*other), a)?;
                }
                for [c, d] in both_ways(*other) {
                    if one < other && seen.intersects(c) {
                        let uncolored = context.position.places(digit) - a - b - c - d;
                        let eliminated = uncolored & rules.seeing_any(b) & rules.seeing_any(d);
                        offer([a, b], ColoringRule::Wing([c, d]), eliminated)?;
                    }
                }
            }
        }
    }
    ControlFlow::Continue(())
}
