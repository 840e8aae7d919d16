use super::{Decoration, Grid, Puzzle};

/// What came with a published puzzle besides its rules and givens. The texts are a stranger's, with
/// control characters taken out; they are empty if there were none.
///
/// It parses from, and displays as, its part of a puzzle's line.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Source {
    /// The title, on one line.
    pub title: String,
    /// The setter's name, on one line.
    pub author: String,
    /// The rules in the setter's words, perhaps on several lines.
    pub prose: String,
    /// The setter's solution. It may break the rules that were read, if the prose changes them.
    pub solution: Option<Grid>,
    /// Drawings that belong to no rule that was read. The prose may give them a meaning.
    pub drawings: Vec<Decoration>,
    /// The keys of the file that were not understood.
    pub unknown_keys: Vec<String>,
    /// All of the above as an f-puzzles object, so that it can be written back as it came.
    pub(crate) json: String,
}

impl Source {
    /// Whether nothing came with the puzzle.
    pub fn is_empty(&self) -> bool {
        self.json.is_empty()
    }
}

#[doc(hidden)]
impl Puzzle {
    /// What came with it, if it was published.
    pub fn source(&self) -> &Source {
        self.rules().source()
    }

    /// Whether it came with drawings or keys that may stand for rules that it lacks.
    pub fn may_lack_rules(&self) -> bool {
        !self.source().drawings.is_empty() || !self.source().unknown_keys.is_empty()
    }

    /// A sentence that says why a rule may be missing, if one may be.
    pub fn missing_rules_warning(&self) -> Option<String> {
        const MOST_NAMED: usize = 5;
        let keys = self.source().unknown_keys.iter().take(MOST_NAMED);
        let keys = Vec::from_iter(keys.map(|key| format!("{key:?}"))).join(", ");
        self.may_lack_rules().then(|| {
            if keys.is_empty() {
                "A rule may be missing: the puzzle has drawings that only its text explains.".into()
            } else {
                format!(
                    "A rule may be missing: these keys of the puzzle were not understood: {keys}."
                )
            }
        })
    }
}
