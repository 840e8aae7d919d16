//! The limits on what is held in memory whole: pages, a book, a batch or a list to choose from.

use gridwise::general::Rules;

const MOST_PUZZLES: u64 = 10_000;
const MOST_VARIANTS: u64 = Rules::MOST_IN_MEMORY as u64;

/// How many puzzles there are, and how many of them are variants or of another size.
#[derive(Clone, Copy, Default)]
pub struct PuzzleCount {
    puzzles: u64,
    variants: u64,
}

impl PuzzleCount {
    pub fn of(puzzles: u64, are_classic: bool) -> Self {
        Self { puzzles, variants: if are_classic { 0 } else { puzzles } }
    }

    /// How many may be held, if all are of one sort.
    pub fn most(are_classic: bool) -> u64 {
        if are_classic { MOST_PUZZLES } else { MOST_VARIANTS }
    }

    pub fn add(&mut self, is_classic: bool) {
        self.puzzles += 1;
        self.variants += u64::from(!is_classic);
    }

    /// If they are too many, the limit that they pass, such as "2000 variants".
    pub fn passed_limit(self) -> Option<String> {
        if self.variants > MOST_VARIANTS {
            Some(format!("{MOST_VARIANTS} variants"))
        } else {
            (self.puzzles > MOST_PUZZLES).then(|| format!("{MOST_PUZZLES} puzzles"))
        }
    }
}
