//! Which sizes and variants can be generated, and at which levels.

use std::fmt;

use super::{Method, Proposal};
use crate::general::{Kind, Shape};
use crate::generate::Refusal;
use crate::logic::{Level, either, list};

const SAMURAI: &str = "samurai";

/// Rules for the whole grid leave few ways to fill it, and most mixes of them leave none. These mixes
/// leave enough on a 9x9 grid.
const WHOLE_GRID_MIXES: [[&str; 2]; 4] =
    [["x", "windoku"], ["x", "anti-knight"], ["x", "anti-king"], ["anti-knight", "anti-king"]];

/// Expert steps need cells with few candidates. Where a killer with no givens stalls it has few such
/// cells, so one that is beyond hard is nearly always extreme.
const LEVELS_WITHOUT_GIVENS: &[Level] = &[Level::Easy, Level::Medium, Level::Hard, Level::Extreme];

/// A size and some variants that can be generated together. The default is classic Sudoku.
///
/// It displays as players would say it, such as `6x6 killer`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Variety {
    shape: Shape,
    /// In the order of [`Kind::ALL`]. Each has a proposal.
    kinds: Vec<Kind>,
}

impl Default for Variety {
    fn default() -> Self {
        Self { shape: Shape::CLASSIC, kinds: Vec::new() }
    }
}

impl Variety {
    /// Checks a size and the names of some variants, in any order, as `gridwise generate` does with
    /// `--size` and `--variant`. A samurai has size 9.
    pub fn new(size: usize, variants: &[&str]) -> Result<Self, Refusal> {
        let all = Self::all_variants();
        if let Some(name) = variants.iter().find(|name| !all.contains(name)) {
            let all = list(all);
            return Err(Refusal(format!("{name:?} can't be generated; the variants are {all}")));
        }
        let Some(shape) = Shape::new(size).ok().filter(|_| Self::SIZES.contains(&size)) else {
            let sizes = list(Self::SIZES);
            return Err(Refusal(format!("size {size} can't be generated; the sizes are {sizes}")));
        };
        let kinds =
            Vec::from_iter(proposed_kinds().filter(|kind| variants.contains(&kind.variant())));
        if !variants.contains(&SAMURAI) {
            let variety = Self { shape, kinds };
            variety.check_sizes()?;
            variety.check_mix()?;
            Ok(variety)
        } else if shape != Shape::CLASSIC {
            Err(Refusal("a samurai is made of 9x9 grids, so its size is 9".into()))
        } else if let Some(kind) = kinds.first() {
            let other = kind.variant();
            Err(Refusal(format!(
                "samurai can't be mixed with {other}, which is made on a single grid"
            )))
        } else {
            Ok(Self { shape: Shape::SAMURAI, kinds })
        }
    }
}

#[doc(hidden)]
impl Variety {
    /// The sides of the grids that can be generated.
    pub const SIZES: &[usize] = &[4, 6, 8, 9, 12, 16];

    /// The level of a variant's puzzle when none is asked for.
    pub const DEFAULT_LEVEL: Level = Level::Medium;

    /// The names of the variants that can be generated, the traditional ones first.
    pub fn all_variants() -> Vec<&'static str> {
        let mut names = Vec::from_iter(proposed_kinds().map(Kind::variant));
        names.dedup();
        let traditional_count = proposed_kinds().filter(|&kind| kind <= Kind::Cage).count();
        names.insert(traditional_count, SAMURAI);
        names
    }

    fn check_sizes(&self) -> Result<(), Refusal> {
        for (name, proposal) in self.proposals() {
            if !proposal.sizes.contains(&self.size()) {
                let (sizes, size) = (either(proposal.sizes), self.size());
                return Err(Refusal(format!("{name} is made in size {sizes}, not {size}")));
            }
        }
        Ok(())
    }

    fn check_mix(&self) -> Result<(), Refusal> {
        let variants = self.variants();
        // A puzzle must need each of its variants, and with more than this few do.
        let (shape, most) = (self.shape, (self.size() / 2 - 1).min(3));
        if variants.len() > most {
            let count = variants.len();
            return Err(Refusal(format!(
                "a {shape} puzzle can't need {count} variants at once; the most is {most}"
            )));
        }
        for (name, proposal) in self.proposals() {
            if let Some((other, why)) =
                proposal.refuses.iter().find(|(other, _)| variants.contains(other))
            {
                return Err(Refusal(format!("{name} can't be mixed with {other}: {why}")));
            }
        }
        let is_fixed = |(_, proposal): &(_, &Proposal)| matches!(proposal.method, Method::Fixed(_));
        let fixed = Vec::from_iter(self.proposals().filter(is_fixed).map(|(name, _)| name));
        let is_known_mix = self.size() == 9 && WHOLE_GRID_MIXES.iter().any(|mix| mix[..] == fixed);
        if fixed.len() > 1 && !is_known_mix {
            let fixed = list(fixed);
            return Err(Refusal(format!(
                "{fixed} are not mixed on a {shape} grid, since together they leave few ways to fill it, or none"
            )));
        }
        Ok(())
    }

    /// Whether it is the plain 9x9 grid.
    pub fn is_classic(&self) -> bool {
        *self == Self::default()
    }

    /// The shape of its puzzles.
    pub const fn shape(&self) -> Shape {
        self.shape
    }

    /// The side of its grid, or of each of a samurai's.
    pub const fn size(&self) -> usize {
        self.shape.side()
    }

    /// The names of its variants. A plain grid has none.
    pub fn variants(&self) -> Vec<&'static str> {
        let mut names = Vec::from_iter(self.shape.is_samurai().then_some(SAMURAI));
        names.extend(self.kinds.iter().map(|kind| kind.variant()));
        names.dedup();
        names
    }

    /// The levels that it has, easiest first. Hard techniques hardly ever occur on a small grid.
    pub fn levels(&self) -> &'static [Level] {
        let easiest = self.proposals().map(|(_, proposal)| proposal.easiest).max();
        let hardest = match self.size() {
            4 if self.clue_variant_count() > 0 => Level::Medium,
            4 | 6 => Level::Hard,
            _ => Level::Extreme,
        };
        let lacks_givens = self.proposals().any(|(_, proposal)| proposal.loosen.is_some());
        let levels = if lacks_givens { LEVELS_WITHOUT_GIVENS } else { &Level::ALL };
        let start = levels.partition_point(|&level| Some(level) < easiest);
        &levels[start..levels.partition_point(|&level| level <= hardest)]
    }

    /// The variant's name and the proposal of each of its kinds.
    pub(super) fn proposals(&self) -> impl Iterator<Item = (&'static str, &'static Proposal)> {
        self.kinds
            .iter()
            .filter_map(|kind| Some((kind.variant(), kind.definition().proposal.as_ref()?)))
    }

    /// How many of its variants draw clues on the solution.
    pub(super) fn clue_variant_count(&self) -> usize {
        let draws_clues =
            |(_, proposal): &(_, &Proposal)| matches!(proposal.method, Method::Clues(_));
        let mut names = Vec::from_iter(self.proposals().filter(draws_clues).map(|(name, _)| name));
        names.dedup();
        names.len()
    }
}

fn proposed_kinds() -> impl Iterator<Item = Kind> {
    Kind::ALL.iter().copied().filter(|kind| kind.definition().proposal.is_some())
}

impl fmt::Display for Variety {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let variants = self.variants().join(" + ");
        match self.size() {
            _ if self.is_classic() => f.write_str("classic"),
            _ if variants.is_empty() => self.shape.fmt(f),
            9 => f.write_str(&variants),
            _ => write!(f, "{} {variants}", self.shape),
        }
    }
}
