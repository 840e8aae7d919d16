//! What to draw on a board to show a step, in terms that any board can draw.

use crate::logic::model::*;

/// One view of a [`Step`](super::Step): words, and what to mark beside them.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Picture<M: Model = Classic> {
    /// What it shows, in a sentence or a few.
    pub text: String,
    /// The houses that the reasoning starts from.
    pub houses: M::HouseSet,
    /// The houses that it acts on, such as a fish's cover sets.
    pub cover: M::HouseSet,
    /// The cells of the pattern, filled ones too.
    pub cells: M::CellSet,
    /// Candidates and the part that each plays. Of two marks on one candidate, the later counts.
    pub marks: Vec<(M::Candidate, Role)>,
    /// In a walk along a chain, the link just taken.
    pub link: Option<Link<M>>,
    /// The sets of cells that the text names by a letter.
    pub sets: Vec<NamedSet<M>>,
    /// The strong and weak links between its candidates. Those of a chain are in the chain's order.
    pub links: Vec<CandidateLink<M>>,
    /// In a walk, the numbers of the earlier lines that this one uses, counting from 1.
    pub cites: Vec<usize>,
    /// In a walk, how many side chains this line is inside.
    pub depth: usize,
}

impl<M: Model> Default for Picture<M> {
    fn default() -> Self {
        Self {
            text: String::new(),
            houses: AnySet::EMPTY,
            cover: AnySet::EMPTY,
            cells: AnySet::EMPTY,
            marks: Vec::new(),
            link: None,
            sets: Vec::new(),
            links: Vec::new(),
            cites: Vec::new(),
            depth: 0,
        }
    }
}

impl Picture {
    /// A picture of nothing. Unlike the trait's method, it needs no model to be named.
    #[expect(clippy::should_implement_trait, reason = "it implements the trait too")]
    pub fn default() -> Self {
        Default::default()
    }
}

/// The part that a candidate plays in a [`Picture`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Role {
    /// It makes up the pattern.
    Pattern,
    /// It is the pattern's exception: a fin, a rectangle's extra digit, the digit two sets share.
    Fin,
    /// It is true in this line of reasoning, or has the first of two colors.
    On,
    /// It is false in this line of reasoning, or has the second of two colors.
    Off,
    /// The step removes it.
    Eliminated,
    /// The step places it.
    Placed,
}

/// One inference of a chain.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Link<M: Model = Classic> {
    /// The cells that it follows from.
    pub from: M::CellSet,
    /// The cells that it is about.
    pub to: M::CellSet,
}

/// Cells that an explanation names by a letter, such as an almost locked set.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct NamedSet<M: Model = Classic> {
    /// Its letter, from `A` on.
    pub name: char,
    /// Its cells. Two sets may share some.
    pub cells: M::CellSet,
    /// The digits that matter in those cells.
    pub digits: M::DigitSet,
}

impl<M: Model> NamedSet<M> {
    /// The set with this index among those of its step: A for 0, B for 1, and so on.
    pub(crate) fn new(index: usize, cells: M::CellSet, digits: M::DigitSet) -> Self {
        Self { name: ('A'..='Z').nth(index).unwrap_or('?'), cells, digits }
    }
}

/// A link between two ends, each of which is a candidate or a group of them. A group is true if
/// any of its candidates is.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct CandidateLink<M: Model = Classic> {
    /// The end that the reasoning comes from.
    pub from: Vec<M::Candidate>,
    /// The end that it leads to.
    pub to: Vec<M::Candidate>,
    /// A strong link says that at least one end is true, and a weak link that at most one is.
    pub is_strong: bool,
}

impl<M: Model> CandidateLink<M> {
    pub(crate) fn strong(
        from: impl IntoIterator<Item = M::Candidate>,
        to: impl IntoIterator<Item = M::Candidate>,
    ) -> Self {
        Self { from: Vec::from_iter(from), to: Vec::from_iter(to), is_strong: true }
    }

    pub(crate) fn weak(
        from: impl IntoIterator<Item = M::Candidate>,
        to: impl IntoIterator<Item = M::Candidate>,
    ) -> Self {
        Self { is_strong: false, ..Self::strong(from, to) }
    }

    /// The links of a chain through these ends: strong, weak, strong, and so on.
    pub(crate) fn alternating(ends: &[Vec<M::Candidate>]) -> Vec<Self> {
        let link = |(index, pair): (usize, &[Vec<M::Candidate>])| Self {
            from: pair[0].clone(),
            to: pair[1].clone(),
            is_strong: index % 2 == 0,
        };
        ends.windows(2).enumerate().map(link).collect()
    }
}
