//! The solving methods that have steps to show. The Solve screen and `gridwise solve` share them.

use gridwise::general::Rules;
use gridwise::logic::Ladder;
use gridwise::textbook::{Algorithm, Order, Singles};

/// A way to solve that can be followed step by step. The fast solver is not one of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    /// The steps of an edition of the teaching ladder.
    Logic(Ladder),
    /// The same techniques, with the hard steps chosen by what they unlock.
    Shortest(Ladder),
    Singles(Singles),
    Search(Algorithm),
}

impl Default for Method {
    fn default() -> Self {
        Self::Logic(Ladder::NEWEST)
    }
}

impl Method {
    /// Every method, in the order that the Solve screen lists them.
    pub const ALL: [Self; 9] = [
        Self::Logic(Ladder::NEWEST),
        Self::Singles(Singles::NakedAndHidden),
        Self::Singles(Singles::Naked),
        Self::Search(Algorithm::Backtrack(Order::Row)),
        Self::Search(Algorithm::Backtrack(Order::Box)),
        Self::Search(Algorithm::Backtrack(Order::Fewest)),
        Self::Search(Algorithm::Propagate),
        Self::Search(Algorithm::DancingLinks),
        Self::Shortest(Ladder::NEWEST),
    ];

    /// The edition of the teaching ladder whose techniques it uses, if it is a method of logic.
    pub const fn ladder(self) -> Option<Ladder> {
        match self {
            Self::Logic(ladder) | Self::Shortest(ladder) => Some(ladder),
            _ => None,
        }
    }

    /// Whether it can solve a puzzle with these rules.
    pub fn works_with(self, rules: &Rules) -> bool {
        match self {
            Self::Search(algorithm) => rules.is_classic() || algorithm.works_on_variants(),
            _ => true,
        }
    }

    pub const fn title(self) -> &'static str {
        match self {
            Self::Logic(_) => "Logic",
            Self::Shortest(_) => "Logic: shortest",
            Self::Singles(Singles::NakedAndHidden) => "Singles",
            Self::Singles(Singles::Naked) => "Naked singles",
            Self::Search(Algorithm::Backtrack(Order::Box)) => "Backtrack: boxes",
            Self::Search(Algorithm::Backtrack(Order::Fewest)) => "Backtrack: fewest",
            Self::Search(Algorithm::Backtrack(_)) => "Backtrack: rows",
            Self::Search(Algorithm::Propagate) => "Propagate",
            Self::Search(Algorithm::DancingLinks) => "Dancing links",
            Self::Search(_) => "Search",
        }
    }

    /// One line that says how the method works.
    pub const fn summary(self) -> &'static str {
        match self {
            Self::Logic(_) => "The simplest technique first, and never a guess",
            Self::Shortest(_) => "Fewer hard steps, chosen by what they unlock",
            Self::Singles(Singles::NakedAndHidden) => {
                "One digit for a cell, or one cell for a digit"
            }
            Self::Singles(Singles::Naked) => "Only cells with one candidate left",
            Self::Search(Algorithm::Backtrack(Order::Box)) => "Trial and error, box by box",
            Self::Search(Algorithm::Backtrack(Order::Fewest)) => {
                "Trial and error, fewest candidates first"
            }
            Self::Search(Algorithm::Backtrack(_)) => "Trial and error, row by row",
            Self::Search(Algorithm::Propagate) => "Singles, and a guess when they run out",
            Self::Search(Algorithm::DancingLinks) => "Exact cover, fewest options first",
            Self::Search(_) => "Trial and error",
        }
    }
}
