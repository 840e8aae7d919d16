//! `--notation`, and steps written for a forum.

use gridwise::general::{Position, Step};
use gridwise::logic::Technique;

use crate::export::Fragment;
use crate::game::record_of_position;
use crate::print::Illustration;

/// How steps are written.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum StepNotation {
    /// In sentences
    #[default]
    Words,
    /// As the forums do, with a pencil-mark grid before each hard step
    Eureka,
}

/// Writes the steps of a path from `start`, each after its number. A run of singles takes one line.
pub fn write_eureka_path(start: &Position, steps: &[Step], out: &mut Fragment) {
    let (mut position, mut first) = (start.clone(), 1);
    for run in steps.chunk_by(|one, next| is_single(one) && is_single(next)) {
        let (step, last) = (&run[0], first + run.len() - 1);
        if is_hard(step) {
            out.gap();
            out.marks(&record_of_position(&position));
        }
        if is_single(step) {
            let placements = run.iter().flat_map(Step::placements);
            let placed: Vec<String> =
                placements.map(|c| format!("{}={}", c.cell, c.digit)).collect();
            match run.len() {
                1 => out.line(format_args!("{first}. Single: {}", placed[0])),
                _ => out.line(format_args!("{first}-{last}. Singles: {}", placed.join(", "))),
            }
        } else {
            out.line(format_args!("{first}. {}", step.eureka()));
        }
        run.iter().for_each(|step| step.apply(&mut position));
        first = last + 1;
    }
}

/// Writes steps that are all available in one position, after one grid if any of them is hard.
pub fn write_eureka_hints(position: &Position, steps: &[Step], out: &mut Fragment) {
    if steps.iter().any(is_hard) {
        out.marks(&record_of_position(position));
    }
    steps.iter().for_each(|step| out.line(step.eureka()));
}

fn is_single(step: &Step) -> bool {
    use Technique::*;
    matches!(step.technique(), FullHouse | HiddenSingle | NakedSingle)
}

/// Whether it goes beyond what the forums call the basics: singles, locked candidates and subsets.
fn is_hard(step: &Step) -> bool {
    use Technique::*;
    let is_locked =
        matches!(step.technique(), Pointing | Claiming | DirectPointing | DirectClaiming);
    let is_subset = matches!(
        step.technique(),
        NakedPair
            | NakedTriple
            | NakedQuad
            | HiddenPair
            | HiddenTriple
            | HiddenQuad
            | DirectHiddenPair
            | DirectHiddenTriple
    );
    !(is_single(step) || is_locked || is_subset)
}

/// A step drawn on its position, with its text in this notation.
pub fn illustration(position: &Position, step: &Step, notation: StepNotation) -> Illustration {
    let mut illustration = Illustration::of_step(position, step);
    if notation == StepNotation::Eureka {
        illustration.picture.text = step.eureka();
        illustration.proof.clear();
    }
    illustration
}

/// Each step of a path with its number, and then the position that the path ends in.
pub fn illustrated_path(
    mut position: Position,
    steps: &[Step],
    notation: StepNotation,
) -> Vec<Illustration> {
    let mut illustrations = Vec::new();
    for (step, number) in steps.iter().zip(1..) {
        let title = format!("{number}. {}", step.title());
        illustrations.push(Illustration { title, ..illustration(&position, step, notation) });
        step.apply(&mut position);
    }
    illustrations.push(last_illustration(&position));
    illustrations
}

/// A position that has no next step.
pub fn last_illustration(position: &Position) -> Illustration {
    let is_solved =
        position.empty_cells().is_empty() && position.rules().clashes(position.grid()).is_empty();
    Illustration::of_position(position, if is_solved { "Solved" } else { "No step was found here" })
}
