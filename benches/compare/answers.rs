//! Whether two programs gave the same answers.

/// What the programs are asked to do.
#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum Task {
    /// Solve and prove unique. Every answer must agree
    Solve,
    /// Rate. Raters differ, so agreement is only reported
    Rate,
    /// Give the minlex form. Every answer must agree
    Canonical,
}

impl Task {
    pub fn command(self) -> &'static [&'static str] {
        match self {
            Self::Solve => &["solve"],
            Self::Rate => &["rate"],
            Self::Canonical => &["transform", "--canonical"],
        }
    }

    /// On how many lines two outputs agree. None do if they differ in length.
    pub fn agreeing(self, ours: &str, theirs: &str) -> usize {
        if ours.lines().count() != theirs.lines().count() {
            return 0;
        }
        let pairs = ours.lines().zip(theirs.lines());
        pairs.filter(|&(our, their)| self.answer(our) == self.answer(their)).count()
    }

    fn answer(self, line: &str) -> Option<&str> {
        let mut words = line.split_whitespace();
        match self {
            // Other solvers print "none" for clashing givens too.
            Self::Solve => words.next().map(|word| if word == "invalid" { "none" } else { word }),
            Self::Rate => words.nth(1),
            Self::Canonical => words.next(),
        }
    }
}
