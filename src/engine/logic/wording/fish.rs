//! Fish of every size and shape.

use super::subsets::number;
use super::{either, either_way, houses, list, marked, so};
use crate::logic::families::fish::Fish;
use crate::logic::model::*;
use crate::logic::step::Evidence;
use crate::logic::{Picture, Role, Step, Technique, eureka};

impl<M: Model> Evidence<M> for Fish<M> {
    fn title(&self, step: &Step<M>) -> String {
        let rules = step.rules();
        let name = ["X-Wing", "Swordfish", "Jellyfish", "Squirmbag", "Whale"][self.bases.len() - 2];
        let shape = match step.technique() {
            Technique::FrankenFish => "Franken ",
            Technique::MutantFish => "Mutant ",
            _ => "",
        };
        let thin = |base: M::House| ((self.body - self.fins) & rules.cells_of(base)).len() < 2;
        let fins = match self.fins.len() {
            0 => "",
            _ if shape.is_empty() && self.bases.iter().any(thin) => "Sashimi ",
            _ => "Finned ",
        };
        format!("{fins}{shape}{name} on {}", self.digit)
    }

    fn picture(&self, step: &Step<M>) -> Picture<M> {
        let Self { digit, body, fins, .. } = *self;
        let marks = marked(body, digit, Role::Pattern).chain(marked(fins, digit, Role::Fin));
        Picture {
            text: self.sentences(step).join(" "),
            houses: self.bases,
            cover: self.covers,
            cells: body,
            marks: marks.collect(),
            ..Default::default()
        }
    }

    /// The digit, the bases and the covers, and then `f` before fins and `ef` before endo fins.
    fn notation(&self, _: &Step<M>) -> Option<String> {
        let (bases, covers) = (eureka::houses(self.bases), eureka::houses(self.covers));
        let mut text = format!("{} {bases} {covers}", self.digit);
        for (prefix, fins) in [("f", self.fins - self.shared), ("ef", self.shared)] {
            if !fins.is_empty() {
                text += &format!(" {prefix}{}", eureka::cells(fins));
            }
        }
        Some(text)
    }
}

impl<M: Model> Fish<M> {
    fn sentences(&self, step: &Step<M>) -> Vec<String> {
        let Self { digit, body, fins, .. } = *self;
        let (bases, covers) = (houses(self.bases), houses(self.covers));
        let count = number(self.bases.len());
        let mut sentences = vec![match fins.len() {
            0 => format!("The {digit}s of {bases} must be in {covers}."),
            1 => format!(
                "The {digit}s of {bases} must be in {covers}, or in the fin, {}.",
                list(fins)
            ),
            _ => format!(
                "The {digit}s of {bases} must be in {covers}, or in a fin: {}.",
                either(fins)
            ),
        }];
        for cell in self.shared {
            sentences.push(format!("{cell} counts as a fin, since it is in two of {bases}."));
        }
        sentences.push(match fins.len() {
            0 => format!("These {count} {digit}s are all that {covers} can hold."),
            1 => format!(
                "If the fin isn't {digit}, these {count} {digit}s are all that {covers} can hold."
            ),
            _ => format!(
                "If no fin is {digit}, these {count} {digit}s are all that {covers} can hold."
            ),
        });
        for target in step.eliminations().iter().filter(|target| body.contains(target.cell())) {
            sentences.push(format!(
                "{} is in two of those houses, so it would leave too few for the other {digit}s.",
                target.cell()
            ));
        }
        match fins.len() {
            0 => return [sentences, vec![so(step.eliminations())]].concat(),
            1 => sentences.push(format!("If the fin is {digit}, no cell that sees it is.")),
            _ => sentences.push(format!("If a fin is {digit}, no cell that sees every fin is.")),
        }
        sentences.push(either_way(step.eliminations()));
        sentences
    }
}
