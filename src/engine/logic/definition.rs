//! What a technique's file says about it.

use std::ops::ControlFlow;

use super::context::Search;
use super::model::{Classic, General, Model};
use super::{Rating, Role};

/// All that the rest of the engine knows about one technique.
///
/// Every technique sets the fields down to `example`. The rest may come from
/// [`Definition::DEFAULTS`].
pub(crate) struct Definition {
    /// Its name in commands, output and saved games.
    pub name: &'static str,
    /// Its name in a sentence.
    pub title: &'static str,
    /// Its pattern in a few words, for the table in docs/solving.md.
    #[cfg_attr(not(test), expect(dead_code, reason = "a test writes the table"))]
    pub summary: &'static str,
    /// How hard its simplest steps are. Where Sudoku Explainer lacks the technique, this is an
    /// estimate on the same scale.
    pub difficulty: Rating,
    /// Where the course teaches it. Every technique that has a rung on a ladder has a chapter.
    pub chapter: Option<Chapter>,
    pub search: Scope,
    pub lesson: Lesson,
    /// The puzzle of the lesson's example, which is the first position on the way through it where
    /// the technique is used. It is 81 characters or, for a technique of variants only, a variant's line.
    pub example: &'static str,

    pub cost: Cost,
    /// Whether it is sound only in a puzzle with one solution. Its search runs in no other.
    pub needs_one_solution: bool,
    /// What the roles in its pictures stand for, where the general words would not do.
    pub legend: &'static [(Role, &'static str)],
    pub occurs: Occurs,
    /// Puzzles that need it, if random puzzles need it too seldom for practice to start at once.
    /// Practice shuffles them, so that a few are enough.
    pub practice_puzzles: &'static [&'static str],
    /// The lowest rating of a step of the rating ladder that rests on it. It is set only for the
    /// techniques up to the wings, which reach the same position in whatever order they are used.
    /// The generator refuses impossible requests with it.
    pub rated_from: Option<Rating>,
}

impl Definition {
    /// A quick technique that does not need one solution. A test finds the required fields that a
    /// technique has left empty.
    pub const DEFAULTS: Self = Self {
        name: "",
        title: "",
        summary: "",
        difficulty: Rating::from_tenths(0),
        chapter: None,
        search: Scope::Classic(|_, _| ControlFlow::Continue(())),
        lesson: Lesson { idea: "", spotting: "" },
        example: "",
        cost: Cost::Quick,
        needs_one_solution: false,
        legend: &[],
        occurs: Occurs::Commonly,
        practice_puzzles: &[],
        rated_from: None,
    };
}

/// The puzzles in which a technique holds, with its search for them.
#[derive(Clone, Copy)]
pub(crate) enum Scope {
    /// Classic puzzles and Sukakus. It relies on their geometry or, like every uniqueness
    /// technique, on their having no other rules.
    Classic(Search<Classic>),
    /// Every puzzle. [`on_any_puzzle`] makes both from one generic search.
    Any(Search<Classic>, Search<General>),
    /// The puzzles that are not classic.
    Variants(Search<General>),
}

impl Scope {
    pub const fn on_classic(self) -> Option<Search<Classic>> {
        match self {
            Self::Classic(search) | Self::Any(search, _) => Some(search),
            Self::Variants(_) => None,
        }
    }

    pub const fn on_variants(self) -> Option<Search<General>> {
        match self {
            Self::Any(_, search) | Self::Variants(search) => Some(search),
            Self::Classic(_) => None,
        }
    }
}

/// A model that can pick its search from a [`Scope`].
pub(crate) trait Searchable: Model {
    fn search_in(scope: Scope) -> Option<Search<Self>>;
}

impl Searchable for Classic {
    fn search_in(scope: Scope) -> Option<Search<Self>> {
        scope.on_classic()
    }
}

impl Searchable for General {
    fn search_in(scope: Scope) -> Option<Search<Self>> {
        scope.on_variants()
    }
}

/// The [`Scope`] of a search that is generic over the model.
macro_rules! on_any_puzzle {
    ($search:expr) => {
        $crate::logic::definition::Scope::Any($search, $search)
    };
}
pub(crate) use on_any_puzzle;

/// A technique in words, for someone who has not met it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Lesson {
    /// What it is and why it holds, in a paragraph.
    pub idea: &'static str,
    /// How to spot it, in a paragraph.
    pub spotting: &'static str,
}

impl Lesson {
    /// The definitions of the words that all lessons and explanations use.
    pub const TERMS: &[&str] = &[
        "r4c3 is the cell in row 4 and column 3, counted from the top left.",
        "A house is a row, a column or a box. Boxes are numbered in reading order. A line is a row \
         or a column.",
        "Two cells see each other if they share a house.",
        "A candidate is a digit that a cell may still hold, and that cell is a place for the \
         digit. It is true if the cell does hold it, and false if not.",
    ];
}

/// Techniques that are learned together. The course takes the chapters in this order, and the
/// techniques of each in the order of their ladder.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Chapter {
    Singles,
    LockedCandidates,
    Subsets,
    Fish,
    OneDigit,
    Wings,
    Uniqueness,
    HarderFish,
    Coloring,
    Chains,
    AlmostLockedSets,
    RarePatterns,
    ForcingChains,
    Cages,
    Regions,
    LinesAndDots,
    HardVariants,
}

/// How much work a technique's search is, from least to most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Cost {
    /// It places a single, so its steps can be taken in bulk without a search.
    Single,
    /// It takes microseconds.
    Quick,
    /// It can take milliseconds.
    Slow,
    /// It is slower still, and it almost always finds something. Its first step is taken as it is,
    /// and is never searched for a second time.
    LastResort,
}

/// Where a technique's pattern turns up. The generator uses this to steer towards it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Occurs {
    /// Nothing special is known. If the search is slow, nearly every hard position has the pattern.
    Commonly,
    /// Even hard positions seldom have it, so its search is worth running although it is slow.
    Rarely,
    /// It is needed only in a house whose nine cells are all empty.
    InAnEmptyHouse,
    /// A random search would hardly ever find a puzzle that needs it, so the generator starts from
    /// its practice puzzles. A seed's puzzle then depends on that list.
    ByDesign,
}
