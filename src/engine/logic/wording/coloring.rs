//! Simple coloring and multi-coloring. Each color is a named set: A and B, and then C and D for a
//! second network.

use super::{list, marked, so};
use crate::logic::families::coloring::{Coloring, ColoringRule, Colors};
use crate::logic::model::*;
use crate::logic::step::Evidence;
use crate::logic::{CandidateLink, NamedSet, Picture, Role, Step, eureka};

impl<M: Model> Evidence<M> for Coloring<M> {
    fn title(&self, step: &Step<M>) -> String {
        super::title_on(step, self.digit)
    }

    fn picture(&self, step: &Step<M>) -> Picture<M> {
        let digit = self.digit;
        let reason = match self.rule {
            ColoringRule::Trap => format!("Either color A or color B is {digit} throughout."),
            ColoringRule::Wing(_) => format!("Either color B or color D is {digit} throughout."),
            ColoringRule::Wrap | ColoringRule::SeesBothColors(_) => {
                format!("If one cell of color A is {digit}, they all are, and that is impossible.")
            }
        };
        let text = format!("{reason} {}", so(step.eliminations()));
        Picture { text, ..self.colored(step.rules(), &self.networks()) }
    }

    /// The colors by themselves come first, since the result may strike one out.
    fn walk(&self, step: &Step<M>) -> Vec<Picture<M>> {
        let (digit, networks) = (self.digit, self.networks());
        let mut walk = Vec::new();
        for count in 1..=networks.len() {
            let picture = self.colored(step.rules(), &networks[..count]);
            let [one, other] = [picture.sets[2 * count - 2], picture.sets[2 * count - 1]];
            let text = format!(
                "Where a house has just two places for {digit}, they get opposite colors. So either \
                 color {} ({}) or color {} ({}) is {digit} throughout.",
                one.name,
                list(one.cells),
                other.name,
                list(other.cells)
            );
            walk.push(Picture { text, ..picture });
        }
        let text = format!("{} {}", self.reason(step.rules()), so(step.eliminations()));
        walk.push(Picture { text, cites: (1..=networks.len()).collect(), ..step.picture() });
        walk
    }

    fn notation(&self, _: &Step<M>) -> Option<String> {
        let network = |[one, other]: Colors<M>| {
            format!("({}) / ({})", eureka::cells(one), eureka::cells(other))
        };
        Some(format!(
            "{} {}",
            self.digit,
            eureka::joined(self.networks().into_iter().map(network), ", ")
        ))
    }
}

impl<M: Model> Coloring<M> {
    fn networks(&self) -> Vec<Colors<M>> {
        match self.rule {
            ColoringRule::Trap | ColoringRule::Wrap => vec![self.colors],
            ColoringRule::Wing(other) | ColoringRule::SeesBothColors(other) => {
                vec![self.colors, other]
            }
        }
    }

    fn colored(&self, rules: &M::Rules, networks: &[Colors<M>]) -> Picture<M> {
        let digit = self.digit;
        let mut picture = Picture::<M>::default();
        let roles = [Role::On, Role::Off, Role::Pattern, Role::Fin];
        for (index, (&cells, role)) in networks.iter().flatten().zip(roles).enumerate() {
            picture.cells |= cells;
            picture.marks.extend(marked(cells, digit, role));
            picture.sets.push(NamedSet::new(index, cells, digit.into()));
        }
        for &[one, other] in networks {
            for cell in one {
                let link =
                    |peer| CandidateLink::strong([digit.in_cell(cell)], [digit.in_cell(peer)]);
                picture.links.extend((other & rules.peers(cell)).iter().map(link));
            }
        }
        picture
    }

    fn reason(&self, rules: &M::Rules) -> String {
        let (digit, a) = (self.digit, self.colors[0]);
        match self.rule {
            ColoringRule::Trap => {
                format!("A cell that sees both A and B (line 1) sees one that is {digit}.")
            }
            ColoringRule::Wrap => {
                let [one, other] = cells_in_sight(rules, a, a);
                format!("But {one} sees {other}, and both have color A (line 1), so A is false.")
            }
            ColoringRule::Wing([c, _]) => {
                let [in_a, in_c] = cells_in_sight(rules, a, c);
                format!(
                    "But {in_a} sees {in_c}, so A and C can't both be true (lines 1 and 2). Then B or \
                     D is, and a cell that sees both of those sees one that is {digit}."
                )
            }
            ColoringRule::SeesBothColors([c, d]) => {
                let ([one, in_c], [other, in_d]) =
                    (cells_in_sight(rules, a, c), cells_in_sight(rules, a, d));
                format!(
                    "But {one} sees {in_c} and {other} sees {in_d}, so A would rule out both C and D \
                     (lines 1 and 2). That makes A false."
                )
            }
        }
    }
}

/// The names of two cells that see each other, one from each set.
fn cells_in_sight<M: Model>(
    rules: &impl AnyRules<M>,
    from: M::CellSet,
    to: M::CellSet,
) -> [String; 2] {
    let first: M::CellSet = (from & rules.seeing_any(to)).first().into_iter().collect();
    [list(first), list((to & rules.seeing_any(first)).first())]
}
